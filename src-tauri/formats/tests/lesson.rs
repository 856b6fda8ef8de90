//! Slides and GIFs of a search, read back by other code than wrote them.

mod support;

use std::io::Cursor;
use std::sync::Arc;

use bfs_maze_engine::draw::palette::{self, CURRENT, FRONTIER, VISITED};
use bfs_maze_engine::draw::{Frame, Viewport};
use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::search::Algorithm;
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Cell, Progress};
use bfs_maze_formats::drawing::{Anchor, Drawing, INK, Lettering};
use bfs_maze_formats::export::{Export, Fault, Paused, Target};
use bfs_maze_formats::{Language, Maze, Result};
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, RgbImage};
use strum::VariantArray;
use support::{cells, maze};

fn record(maze: &Maze, algorithm: Algorithm) -> Arc<Recording> {
    Recording::of_search(maze.grid(), &maze.query, &algorithm.into(), &Progress::default()).unwrap().into()
}

fn write(export: &Export, target: Target) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    assert_eq!(export.write(target, &mut file, &Progress::default())?, []);
    Ok(file)
}

fn paused<'a>(maze: &'a Maze, recordings: &'a [Arc<Recording>], step: u32) -> Export<'a> {
    Export { paused: Some(Paused { recordings, step }), ..Export::of(maze) }
}

/// The words of an SVG.
fn texts(export: &Export) -> Vec<String> {
    let svg = String::from_utf8(write(export, Target::Svg).unwrap()).unwrap();
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.rsplit_once('>')?.1.into())).collect()
}

/// Finds a board by its top edge, the first long dark line. Gives the colour at a share of a cell's sides.
fn board(picture: &RgbImage, cols: usize) -> impl Fn(Cell, f32, f32) -> [u8; 3] {
    let dark = |y| (0..picture.width()).filter(move |&x| picture[(x, y)].0 == INK);
    let top = (0..picture.height()).find(|&y| dark(y).count() > picture.width() as usize / 2).unwrap();
    let side = (dark(top).count() as f32 / cols as f32).round();
    let left =
        (dark(top).next().unwrap() + dark(top).next_back().unwrap()) as f32 / 2.0 - side * cols as f32 / 2.0;
    move |cell, across, down| {
        let (x, y) =
            (left + (cell.col() as f32 + across) * side, top as f32 + (cell.row() as f32 + down) * side);
        picture[(x.round() as u32, y as u32 + 1)].0
    }
}

#[test]
fn a_paused_step_has_its_names_count_legend_axes_and_numbers() {
    let maze = maze(&["S.#..", ".3#9.", "....E"]);
    let recordings = [Algorithm::Astar, Algorithm::Bfs].map(|it| record(&maze, it));
    let export = paused(&maze, &recordings, 1);
    let english = texts(&export);
    let legend = ["start", "end", "visited", "frontier", "current", "path"];
    for text in ["A* · Manhattan", "Breadth-first search", "Step 1 of 7", "×9", "4"].iter().chain(&legend) {
        assert!(english.contains(&(*text).into()), "{text} in {english:?}");
    }
    // The start's two neighbours have f = 6, g = 1 and h = 5.
    assert_eq!(english[..6], ["6", "1", "5", "6", "1", "5"]);

    let chinese = Export { language: Language::Zh, ..export };
    assert!(texts(&chinese).contains(&"第 1 步，共 7 步".into()));
    assert!(image::load_from_memory(&write(&chinese, Target::Png).unwrap()).is_ok());
    let past_the_end = texts(&paused(&maze, &recordings[..1], 99));
    assert!(past_the_end.contains(&"Step 7 of 7 · Path: 6 moves, cost 6, the least".into()));
    assert_eq!(write(&paused(&maze, &[], 1), Target::Png), Err(Fault::NoPlayback.into()));
}

#[test]
fn the_states_of_a_cell_differ_in_shape_and_lightness() {
    let maze = maze(&["S......E"]);
    let png = write(&paused(&maze, &[record(&maze, Algorithm::Bfs)], 3), Target::Png).unwrap();
    let picture = image::load_from_memory(&png).unwrap().into_rgb8();
    let at = board(&picture, 8);
    let [visited, current, frontier] = [1, 2, 3].map(|col| Cell::new(0, col));
    let colours = [visited, current, frontier].map(|cell| at(cell, 0.25, 0.25));
    assert_eq!(colours, [VISITED[0], CURRENT, FRONTIER[0]].map(palette::colour));
    let ink = |cell| (1..20).filter(|&share| at(cell, 0.5, share as f32 / 130.0)[1] < 80).count();
    assert!(ink(visited) == 0 && (1..5).contains(&ink(frontier)) && ink(current) > 7);
    assert_eq!(at(visited, 0.98, 0.5), INK, "the path has an arrowhead");
}

#[test]
fn any_recording_fits_a_slide() {
    let made = |rows, cols| Maze::across(generate(&Recipe::new(Kind::Obstacles, rows, cols, 1)).unwrap());
    let small = maze(&["S..#.", ".#...", "...#E"]);
    let open = Maze::across(bfs_maze_engine::Grid::new(4096, 4096).unwrap());
    let growing = Recording::of_generator(&Recipe::new(Kind::Prim, 9, 9, 1), &Progress::default()).unwrap();
    let mut recordings: Vec<_> = Algorithm::VARIANTS.iter().map(|&it| record(&small, it)).collect();
    recordings
        .extend([open, made(1, 16_384), made(300, 1), maze(&["."])].map(|it| record(&it, Algorithm::Astar)));
    recordings.extend([
        record(&Maze::across(bfs_maze_engine::Grid::new(301, 300).unwrap()), Algorithm::Dfs),
        growing.into(),
    ]);
    for recording in recordings {
        let (step, pair) = (recording.last_step() / 2, [recording.clone(), recording]);
        let picture =
            image::load_from_memory(&write(&paused(&small, &pair, step), Target::Png).unwrap()).unwrap();
        assert!(picture.width() <= 1920 && picture.height() <= 1200);
    }
}

#[test]
fn a_gif_of_a_short_search_shows_every_step() {
    let maze = Maze::across(bfs_maze_engine::Grid::new(11, 13).unwrap());
    let recording = record(&maze, Algorithm::Bfs);
    let file = write(&Export { search: Algorithm::Bfs.into(), ..Export::of(&maze) }, Target::Gif).unwrap();
    assert!(file.windows(11).any(|bytes| bytes == b"NETSCAPE2.0"), "it loops");
    let frames = GifDecoder::new(Cursor::new(file)).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(frames.len(), 11 * 13 + 1);
    assert_eq!(frames.last().unwrap().delay().numer_denom_ms(), (3000, 1));
    for (step, frame) in (0..).zip(frames) {
        let picture = DynamicImage::from(frame.into_buffer()).into_rgb8();
        let mut expected = Frame::of_grid(maze.grid(), Viewport::whole(maze.grid(), 800, 800));
        recording.paint_cells(&mut expected, step);
        let at = board(&picture, 13);
        for (cell, paint) in cells(maze.grid()).zip(expected.paints) {
            if ![maze.start(), maze.end()].contains(&cell) {
                assert_eq!(at(cell, 0.22, 0.22), palette::colour(paint), "{cell} at step {step}");
            }
        }
        assert_eq!(at(maze.start(), 0.5, 0.5), palette::colour(palette::START));
        assert_eq!(at(maze.end(), 0.5, 0.35), palette::colour(palette::END));
    }
}

#[test]
fn words_stay_text_and_are_never_printed_as_boxes() {
    let with = |text| {
        let mut drawing = Drawing::white(100.0, 20.0, Language::En);
        drawing.text((0.0, 10.0), text, Lettering::new(10.0, Anchor::Start));
        drawing
    };
    assert!(with("<a> & b").svg().contains(">&lt;a&gt; &amp; b</text>"));
    assert!(with("<a> & b").png().is_ok());
    assert_eq!(with("a\u{10fffd}").png(), Err(Fault::NoFont { language: Language::En }.into()));
}
