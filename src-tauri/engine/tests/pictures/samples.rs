//! The pictures in ../shared, as they are and as they might be passed on.

use std::fs;
use std::path::Path;

use bfs_maze_engine::Cell;
use bfs_maze_engine::formats::{self, ReadOptions};
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use crate::canvas::jpeg;
use crate::{read, steps};

fn shared(name: &str) -> Option<Vec<u8>> {
    let file = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name)).ok();
    if file.is_none() {
        eprintln!("skipped: ../shared/{name} is not there");
    }
    file
}

#[test]
fn each_has_its_known_answer() {
    let Some(table) = shared("cases/files.tsv") else { return };
    for line in String::from_utf8(table).unwrap().lines().filter(|line| line.starts_with("pictures/")) {
        let [name, flags, answer, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let pixel = |index| {
            let (row, col) = flags.split(' ').nth(index)?.split_once(',')?;
            Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
        };
        let options = ReadOptions { from: pixel(1), to: pixel(3), ..Default::default() };
        let found = formats::read(&shared(name).unwrap(), &options).map(|found| steps(&found.maze).unwrap());
        match answer.strip_prefix("about ") {
            Some(about) => assert!(found.unwrap().abs_diff(about.parse().unwrap()) < 40, "{name}"),
            None => assert_eq!(found.ok(), answer.parse().ok(), "{name}"),
        }
    }
}

#[test]
fn enlarged_with_a_margin_and_saved_as_jpeg() {
    for name in ["tiny.png", "normal.png", "braid200.png", "thin-walls.png", "green-to-red.jpg"] {
        let Some(bytes) = shared(&format!("pictures/{name}")) else { return };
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
            assert!(found == maze, "{name} at {scale}: {} × {}", found.grid.rows(), found.grid.cols());
        }
    }
}
