//! The pictures in ../shared, as they are and as they might be passed on.

use std::fs;
use std::path::Path;

use bfs_maze_engine::Cell;
use bfs_maze_formats::ReadOptions;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use crate::drawing::jpeg;
use crate::{read, steps};

fn shared(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name);
    fs::read(path).unwrap_or_else(|error| panic!("../shared/{name}: {error}"))
}

#[test]
#[ignore = "needs ../shared"]
fn each_has_its_known_answer() {
    let table = String::from_utf8(shared("cases/files.tsv")).unwrap();
    let lines: Vec<&str> = table.lines().filter(|line| line.starts_with("pictures/")).collect();
    assert!(!lines.is_empty(), "the table lists no pictures");
    for line in lines {
        let [name, flags, answer, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let pixel = |index| {
            let (row, col) = flags.split(' ').nth(index)?.split_once(',')?;
            Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
        };
        let options = ReadOptions { from: pixel(1), to: pixel(3), ..Default::default() };
        let found = bfs_maze_formats::read(&shared(name), &options).map(|found| steps(&found.maze).unwrap());
        match answer.strip_prefix("about ") {
            Some(about) => assert!(found.unwrap().abs_diff(about.parse().unwrap()) < 40, "{name}"),
            None => assert_eq!(found.ok(), answer.parse().ok(), "{name}"),
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn enlarged_with_a_margin_and_saved_as_jpeg() {
    for name in ["tiny.png", "normal.png", "braid200.png", "thin-walls.png", "green-to-red.jpg"] {
        let bytes = shared(&format!("pictures/{name}"));
        let (maze, image) =
            (read(&bytes).unwrap().maze, image::load_from_memory(&bytes).unwrap().into_rgb8());
        for (scale, filter) in [
            (1.0, FilterType::Nearest),
            (3.0, FilterType::Nearest),
            (4.3, FilterType::Triangle),
            (2.5, FilterType::CatmullRom),
        ] {
            // Blur leaves a 10 × 10 maze too few straight edges to show its lattice.
            let filter = if name == "tiny.png" { FilterType::Nearest } else { filter };
            let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
            let mut page = RgbImage::from_pixel(width + 50, height + 30, Rgb([255; 3]));
            imageops::replace(&mut page, &imageops::resize(&image, width, height, filter), 21, 13);
            let found = read(&jpeg(page, 85)).unwrap().maze;
            assert!(found == maze, "{name} at {scale}: {} × {}", found.grid().rows(), found.grid().cols());
        }
    }
}
