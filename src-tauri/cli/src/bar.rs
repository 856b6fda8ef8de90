//! A progress bar for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use bfs_maze_engine::Progress;
use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

/// Runs `work`. On a terminal, a second thread shows how far it is.
pub fn while_running<T>(label: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    thread::scope(|scope| {
        // Dropping `_running` wakes the other thread at once, so quick work never waits for it.
        let (_running, finished) = mpsc::channel();
        if io::stderr().is_terminal() {
            scope.spawn(move || show(label, progress, &finished));
        }
        work(progress)
    })
}

fn show(label: &'static str, progress: &Progress, finished: &Receiver<()>) {
    let runs_for = |time| finished.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    if !runs_for(DELAY) {
        return;
    }
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos:>3}%").expect("a valid template");
    let bar = ProgressBar::new(100).with_style(style).with_message(label);
    loop {
        bar.set_position(progress.percent().into());
        if !runs_for(TICK) {
            return bar.finish_and_clear();
        }
    }
}
