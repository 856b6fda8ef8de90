//! The native window: its title, the ways that a file reaches it, and closing.

use std::path::{Path, PathBuf};
use std::{env, thread};

use bfs_maze_session::{Session, Source};
use tauri::menu::MenuItem;
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, WebviewWindow, WindowEvent};

use crate::preferences::Preferences;
use crate::state::{keeper, shared};
use crate::{arguments, size};

const QUIT: &str = "quit";

pub fn main_window(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window("main")
}

/// The way in for every file: from the dialog, a drop, the command line or a second start.
pub fn open(app: &AppHandle, path: PathBuf) {
    in_background(app, move |app| shared(app).announce(|session| session.open(Source::Path(path))));
}

/// The window's thread never waits for the session or the disk.
fn in_background(app: &AppHandle, work: impl FnOnce(&AppHandle) + Send + 'static) {
    let app = app.clone();
    thread::spawn(move || work(&app));
}

pub fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Ready => on_ready(app),
        RunEvent::WindowEvent { event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }), .. } => {
            if let Some(path) = paths.into_iter().next() {
                open(app, path);
            }
        }
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            if let Some(path) = urls.iter().find_map(|url| url.to_file_path().ok()) {
                open(app, path);
            }
        }
        RunEvent::WindowEvent { event: WindowEvent::CloseRequested { api, .. }, .. } => {
            api.prevent_close();
            in_background(app, close);
        }
        RunEvent::MenuEvent(item) if item.id() == QUIT => in_background(app, close),
        RunEvent::WindowEvent { event: WindowEvent::Focused(true), .. } => {
            in_background(app, |app| shared(app).check_file());
        }
        // The system is ending the app, and cannot be asked to wait.
        RunEvent::Exit => _ = keeper(app).may_close(),
        _ => {}
    }
}

/// Another start of the app has handed over its command line and ended.
pub fn on_second_start(app: &AppHandle, args: Vec<String>, folder: String) {
    if let Some(file) = args.get(1) {
        open(app, arguments::file(file.as_ref(), folder.as_ref()));
    }
    if let Some(window) = main_window(app) {
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}

fn on_ready(app: &AppHandle) {
    if let Some(file) = env::args_os().nth(1) {
        open(app, arguments::file(&file, Path::new("")));
    }
    in_background(app, |app| shared(app).check_file());
    if cfg!(target_os = "macos") {
        quit_by_closing(app).ok();
    }
    if let Some(window) = main_window(app) {
        #[cfg(target_os = "linux")]
        reload_after_crash(&window);
        thread::spawn(move || follow_title(&window));
    }
}

fn follow_title(window: &WebviewWindow) {
    let mut shown = String::new();
    loop {
        shown = shared(window.app_handle()).next(&shown, |session| title(window.app_handle(), session));
        window.set_title(&shown).ok();
    }
}

fn title(app: &AppHandle, session: &Session) -> String {
    let document = session.document();
    match (&document.file, document.is_unsaved()) {
        (None, false) => "BFS Maze".into(),
        (None, true) => {
            format!("{}* – BFS Maze", Preferences::current(app).language.pick("Untitled", "未命名"))
        }
        (Some(file), is_unsaved) => format!("{}{} – BFS Maze", file.name, if is_unsaved { "*" } else { "" }),
    }
}

/// The Quit item of macOS ends the app whether or not the work could be kept, so ours takes its place.
fn quit_by_closing(app: &AppHandle) -> tauri::Result<()> {
    let Some(menus) = app.menu().map(|bar| bar.items()).transpose()? else { return Ok(()) };
    let Some(menu) = menus.first().and_then(|first| first.as_submenu()) else { return Ok(()) };
    let text = Preferences::current(app).language.pick("Quit BFS Maze", "退出 BFS Maze");
    let quit = MenuItem::with_id(app, QUIT, text, true, Some("Cmd+Q"))?;
    menu.remove_at(menu.items()?.len() - 1)?;
    menu.append(&quit)
}

fn close(app: &AppHandle) {
    main_window(app).and_then(|window| size::remember(&window).ok());
    if keeper(app).may_close() {
        app.exit(0);
    }
}

/// The page holds nothing of the maze, so a new one shows the same. Tauri has no hook for this on Linux.
#[cfg(target_os = "linux")]
fn reload_after_crash(window: &WebviewWindow) {
    use webkit2gtk::WebViewExt;
    window.with_webview(|view| _ = view.inner().connect_web_process_terminated(|view, _| view.reload())).ok();
}
