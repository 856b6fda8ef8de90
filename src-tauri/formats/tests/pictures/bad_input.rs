//! What is no maze gets a message that says why, and nothing panics.

use bfs_maze_formats::picture::Fault;
use bfs_maze_formats::{Doubt, Error};
use image::ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, WebP};
use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::drawing::{BLACK, Drawing, GREEN, RED, WHITE, pick, save, walled};
use crate::{read, walls};

fn files() -> [Vec<u8>; 6] {
    let maze = walled(&mut Pcg64::seed_from_u64(0), true);
    let image =
        DynamicImage::from(Drawing::new(maze.grid(), [[1, 4]; 2], 3, [BLACK, WHITE]).image).into_rgb8();
    [Png, Jpeg, Gif, Bmp, WebP, Pnm].map(|format| save(image.clone(), format))
}

#[test]
fn a_file_cut_short_is_damaged() {
    for file in files() {
        for length in [40, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(
                read(&file[..length]).err(),
                Some(Fault::Damaged.into()),
                "{:?} at {length}",
                &file[..4]
            );
        }
    }
}

#[test]
fn a_declared_size_is_refused_before_any_pixel_is_read() {
    let fault = Fault::TooLarge { width: 60_000, height: 50_000 };
    assert_eq!(read(b"P5 60000 50000 255 ").err(), Some(fault.into()));
}

#[test]
fn a_blank_picture_and_a_photograph_are_no_mazes() {
    let blank = GrayImage::from_pixel(50, 40, Luma([250]));
    assert_eq!(read(&save(blank, Png)).err(), Some(Fault::Blank.into()));
    let hills = RgbImage::from_fn(300, 200, |x, y| {
        let wave = |scale: f32| 128.0 + 60.0 * (x as f32 / scale).sin() + 60.0 * (y as f32 / 23.0).cos();
        Rgb([31.0, 37.0, 11.0].map(|scale| wave(scale) as u8))
    });
    let error = read(&save(hills, Jpeg)).unwrap_err();
    let is_doubted = matches!(&error, Error::Question { question } if question.doubt == Doubt::Walls);
    assert!(is_doubted || error == Fault::Photograph.into(), "{error}");
}

#[test]
fn mutated_files_never_panic() {
    let rng = &mut Pcg64::seed_from_u64(0);
    let mut refused = 0;
    for mut file in files().into_iter().cycle().take(300) {
        for _ in 0..rng.random_range(1..6) {
            let at = rng.random_range(0..file.len());
            file[at] = rng.random();
        }
        refused += usize::from(read(&file).is_err());
    }
    assert!((1..300).contains(&refused));
}

#[test]
fn any_scribble_is_a_maze_or_an_error() {
    let rng = &mut Pcg64::seed_from_u64(0);
    let mut mazes = 0;
    for _ in 0..3000 {
        let [width, height] = [(); 2].map(|()| pick(rng, &[1, 2, 3, 8, 30, 70]));
        let mut image = image::RgbaImage::from_pixel(width, height, pick(rng, &[WHITE, BLACK]).into());
        for _ in 0..rng.random_range(0..12) {
            let [xs, ys] = [width, height].map(|side| {
                let start = rng.random_range(0..side);
                start..=rng.random_range(start..side)
            });
            let colour = pick(rng, &[BLACK, BLACK, WHITE, WHITE, GREEN, RED, [150; 4]]);
            ys.for_each(|y| xs.clone().for_each(|x| image.put_pixel(x, y, colour.into())));
        }
        mazes += usize::from(walls(&save(image, Bmp)).is_some());
    }
    assert!(mazes > 1000);
}
