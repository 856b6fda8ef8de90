//! Pictures with a lattice give back the very grid and ends that were drawn.

use bfs_maze_engine::Cell;
use bfs_maze_engine::generate::Kind;
use bfs_maze_formats::{Maze, Origin, ReadOptions};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbaImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::drawing::{BLACK, Colour, Drawing, GREEN, RED, WHITE, generated, jpeg, pick, save, walled};
use crate::{between, for_seeds, read, reading, steps, walls};

const SIZES: [[u32; 2]; 9] = [[1, 9], [2, 14], [3, 8], [4, 4], [5, 5], [9, 9], [6, 20], [10, 5], [2, 6]];
const THIN: [[u32; 2]; 2] = [[2, 10]; 2];

pub fn compare(bytes: Vec<u8>, maze: &Maze, how: &str) -> (Vec<u8>, Option<String>) {
    let describe = |maze: &Maze| {
        let (grid, start, end) = (maze.grid(), maze.start(), maze.end());
        format!("{}x{} {start} to {end} in {:?}", grid.rows(), grid.cols(), steps(maze))
    };
    // Either entrance may be the start.
    let reversed = between(maze, maze.end(), maze.start());
    let failure = match read(&bytes) {
        Ok(found) if found.maze == *maze || found.start_origin == Origin::Gap && found.maze == reversed => {
            None
        }
        Ok(found) => Some(format!("{}, inverted {}", describe(&found.maze), reading(&found).inverted)),
        Err(error) => Some(error.to_string()),
    };
    (bytes, failure.map(|failure| format!("{how}: drew {}, got {failure}", describe(maze))))
}

/// Perhaps at another scale, and perhaps as a JPEG.
fn roughen(rng: &mut Pcg64, mut image: RgbaImage, how: &str, maze: &Maze) -> (Vec<u8>, Option<String>) {
    let filter = pick(rng, &[FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3]);
    let (scale, quality) =
        (pick(rng, &[1.0, 1.0, 1.13, 1.37, 1.5, 2.0, 2.71]), pick(rng, &[0, 0, 60, 75, 90]));
    let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
    image = imageops::resize(&image, width, height, filter);
    let bytes = if quality == 0 { save(image, ImageFormat::Png) } else { jpeg(image, quality) };
    compare(bytes, maze, &format!("{how} x{scale} {filter:?} q{quality}"))
}

#[test]
fn any_thickness_scale_margin_and_title() {
    for_seeds("walls", 200, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (maze, across, margin) = (walled(rng, true), pick(rng, &SIZES), pick(rng, &[0, 3, 20, 33]));
        let down = if rng.random_bool(0.2) { pick(rng, &SIZES) } else { across };
        let mut drawing = Drawing::new(maze.grid(), [across, down], margin, [BLACK, WHITE]);
        if margin >= 20 && rng.random() {
            drawing.caption(3, BLACK);
            drawing.caption(drawing.image.height() - 13, BLACK);
        }
        roughen(rng, drawing.image, &format!("{across:?} {down:?} margin {margin}"), &maze)
    });
}

#[test]
fn a_margin_as_dark_as_the_walls() {
    for_seeds("mount", 20, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (maze, sizes) = (walled(rng, true), pick(rng, &[[5, 5], [9, 9], [2, 14]]));
        let image = Drawing::new(maze.grid(), [sizes; 2], 0, [BLACK, WHITE]).image;
        let mut page =
            RgbaImage::from_pixel(image.width() + 60, image.height() + 44, [30, 30, 30, 255].into());
        imageops::replace(&mut page, &image, 23, 19);
        compare(save(page, ImageFormat::Png), &maze, &format!("{sizes:?}"))
    });
}

#[test]
fn rooms_with_no_outer_wall_or_no_entrance() {
    for_seeds("rooms", 60, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let mut maze = if seed % 2 == 0 { walled(rng, false) } else { generated(rng, Kind::Backtracker) };
        // A small closed maze in white looks just like a black one with a few entrances and a margin.
        let is_large = maze.grid().rows().min(maze.grid().cols()) > 17;
        let colours = if seed % 4 == 0 && is_large { [WHITE, BLACK] } else { [BLACK, WHITE] };
        let (side, inset) = (pick(rng, &[4, 7]), usize::from(seed % 2 == 0));
        maze.query.from = Cell::new(inset, inset);
        maze.query.goals[0] = Cell::new(maze.grid().rows() - 1 - inset, maze.grid().cols() - 1 - inset);
        let drawing = Drawing::new(maze.grid(), [[side; 2]; 2], 0, colours);
        roughen(rng, drawing.image, &format!("side {side} {:?}", colours[0]), &maze)
    });
}

#[test]
fn any_colours() {
    const COLOURS: [[Colour; 2]; 6] = [
        [WHITE, BLACK],
        [[250, 220, 60, 255], [10, 20, 70, 255]],
        [[190, 20, 20, 255], WHITE],
        [[20, 110, 30, 255], [250, 240, 200, 255]],
        [[30, 60, 200, 255], [200, 240, 200, 255]],
        [[170, 170, 170, 255], WHITE],
    ];
    for_seeds("colours", 190, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (maze, sizes, margin) = (walled(rng, true), pick(rng, &SIZES[1..]), pick(rng, &[0, 5, 25]));
        let colours = pick(rng, &COLOURS);
        let drawing = Drawing::new(maze.grid(), [sizes; 2], margin, colours);
        roughen(rng, drawing.image, &format!("{sizes:?} {:?} margin {margin}", colours[0]), &maze)
    });
}

#[test]
fn marks_inside_or_just_outside_an_entrance() {
    let shapes: [fn(f32, f32) -> bool; 3] =
        [|x, y| x.hypot(y) < 0.8, |_, _| true, |x, y| x.abs() < if y < 0.0 { 0.3 } else { 0.9 - y }];
    for_seeds("marks", 90, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let outside = rng.random();
        let (mut maze, sizes) = (walled(rng, outside), pick(rng, &[[2, 14], [9, 9], [6, 20], [3, 10]]));
        let colours = pick(rng, &[[BLACK, WHITE], [BLACK, WHITE], [WHITE, BLACK]]);
        let margin = if outside { 30 } else { pick(rng, &[0, 12]) };
        let mut drawing = Drawing::new(maze.grid(), [sizes; 2], margin, colours);
        let (mut upper, mut lower) = (drawing.place(maze.start()), drawing.place(maze.end()));
        if outside {
            (upper, lower) =
                ([upper[0], 12, upper[2], 15], [lower[0], lower[1] + lower[3] + 3, lower[2], 15]);
        }
        let shape = pick(rng, &shapes);
        drawing.fill(upper, RED, shape);
        drawing.fill(lower, GREEN, shape);
        maze = between(&maze, maze.end(), maze.start());
        roughen(rng, drawing.image, &format!("{sizes:?} {:?} margin {margin}", colours[0]), &maze)
    });
}

#[test]
fn blocks_with_no_outer_wall() {
    for_seeds("blocks", 90, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (maze, side) = (generated(rng, Kind::Obstacles), pick(rng, &[3, 4, 7, 12]));
        // Without marks, an empty outer row cannot be told from the margin.
        let margin = if side > 4 { pick(rng, &[0, 17]) } else { 0 };
        let mut drawing = Drawing::new(maze.grid(), [[side; 2]; 2], margin, [BLACK, WHITE]);
        if side > 4 {
            drawing.fill(drawing.place(maze.start()), GREEN, |_, _| true);
            drawing.fill(drawing.place(maze.end()), RED, |_, _| true);
        }
        roughen(rng, drawing.image, &format!("side {side} margin {margin}"), &maze)
    });
}

#[test]
fn ruled_lines_are_not_walls_or_ways() {
    for_seeds("ruled", 12, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let maze = generated(rng, Kind::Obstacles);
        let mut image = Drawing::new(maze.grid(), [[12; 2]; 2], 0, [BLACK, WHITE]).image;
        let grey = pick(rng, &[90, 200, 235]);
        for (_, _, pixel) in image.enumerate_pixels_mut().filter(|(x, y, _)| x % 12 == 0 || y % 12 == 0) {
            pixel.0 = [grey, grey, grey, 255];
        }
        compare(save(image, ImageFormat::Png), &maze, &format!("grey {grey}"))
    });
}

#[test]
fn a_walled_maze_of_outlined_squares() {
    for_seeds("squares", 18, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (maze, grey, margin) = (walled(rng, false), pick(rng, &[0, 128, 235]), pick(rng, &[0, 20]));
        let mut drawing = Drawing::new(maze.grid(), [[20; 2]; 2], margin, [BLACK, WHITE]);
        drawing.fill(drawing.place(maze.start()), GREEN, |_, _| true);
        drawing.fill(drawing.place(maze.end()), RED, |_, _| true);
        for (row, col) in
            (0..maze.grid().rows()).flat_map(|row| (0..maze.grid().cols()).map(move |col| (row, col)))
        {
            drawing.fill(drawing.place(Cell::new(row, col)), [grey, grey, grey, 255], |x, y| {
                x.abs().max(y.abs()) > 0.9
            });
        }
        compare(save(drawing.image, ImageFormat::Png), &maze, &format!("grey {grey} margin {margin}"))
    });
}

#[test]
fn red_and_green_stretches_of_wall_stay_wall() {
    const RAINBOW: [Colour; 6] =
        [RED, [255, 140, 0, 255], [255, 255, 0, 255], GREEN, [0, 90, 255, 255], [150, 0, 200, 255]];
    for_seeds("hues", 64, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let maze = walled(rng, true);
        let mut image = Drawing::new(maze.grid(), [[3, 14]; 2], 10, [BLACK, WHITE]).image;
        let (width, height) = image.dimensions();
        for (x, y, pixel) in image.enumerate_pixels_mut().filter(|(_, _, pixel)| pixel.0 == BLACK) {
            let is_outer = !(13..width - 13).contains(&x) || !(13..height - 13).contains(&y);
            pixel.0 = match seed % 2 {
                0 => RAINBOW[(x * 6 / width) as usize],
                _ if is_outer => RED,
                _ => BLACK,
            };
        }
        compare(save(image, ImageFormat::Png), &maze, "")
    });
}

#[test]
fn the_floor_of_a_walled_room_is_no_light_wall() {
    let room = image::GrayImage::from_fn(200, 160, |x, y| {
        let is_obstacle = (50..90).contains(&x) && (40..70).contains(&y);
        [if (10..190).contains(&x) && (10..150).contains(&y) && !is_obstacle { 255 } else { 0 }].into()
    });
    assert!(walls(&save(room, ImageFormat::Png)).unwrap().grid.is_open((100, 100)));
}

#[test]
fn one_pixel_a_cell_stays_as_it_is() {
    for_seeds("pixels", 150, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let kind = pick(rng, &[Kind::Obstacles, Kind::Caves, Kind::Backtracker, Kind::Division]);
        let maze = if seed % 4 == 0 { walled(rng, true) } else { generated(rng, kind) };
        let bytes = save(Drawing::new(maze.grid(), [[1; 2]; 2], 0, [BLACK, WHITE]).image, ImageFormat::Png);
        let is_same = walls(&bytes).is_some_and(|map| map.grid == *maze.grid());
        (bytes, (!is_same).then(|| kind.to_string()))
    });
}

#[test]
fn every_format_depth_and_transparency() {
    use ImageFormat::{Bmp, Gif, Png, Pnm, WebP};
    let maze = walled(&mut Pcg64::seed_from_u64(1), true);
    let draw = |colours| DynamicImage::from(Drawing::new(maze.grid(), THIN, 9, colours).image);
    let plain = draw([BLACK, WHITE]);
    let mut files = Vec::from([Png, Gif, Bmp, WebP].map(|format| save(plain.clone(), format)));
    files.extend([save(plain.to_luma8(), Pnm), save(plain.to_luma16(), Png), save(plain.to_rgba16(), Png)]);
    for colours in [[BLACK, [0; 4]], [WHITE, [0; 4]], [WHITE, [255, 255, 255, 0]]] {
        files.extend([Png, Gif, WebP].map(|format| save(draw(colours), format)));
    }
    for_seeds("formats", files.len() as u64, |index| compare(files[index as usize].clone(), &maze, ""));
}

#[test]
fn exif_rotation_comes_before_given_pixels() {
    let maze = walled(&mut Pcg64::seed_from_u64(2), true);
    let drawing = Drawing::new(maze.grid(), THIN, 20, [BLACK, WHITE]);
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    let turn_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(turn_right.to_vec()).unwrap();
    DynamicImage::from(drawing.image.clone()).rotate270().into_rgb8().write_with_encoder(encoder).unwrap();
    assert_eq!(compare(bytes.clone(), &maze, "").1, None);

    let room = Cell::new(3, 5);
    let [x, y, ..] = drawing.place(room).map(|at| at as usize + 4);
    let options =
        ReadOptions { from: Some(Cell::new(y, x)), to: Some(Cell::new(2, 2)), ..Default::default() };
    let found = bfs_maze_formats::read(&bytes, &options).unwrap();
    assert_eq!((found.maze.start(), found.start_origin), (room, Origin::Given));
    assert_eq!(found.maze.end(), maze.start(), "a pixel in the margin is the nearest entrance");
}

#[test]
fn a_frame_round_the_page_and_a_faint_wall_change_nothing() {
    let maze = walled(&mut Pcg64::seed_from_u64(3), true);
    let mut drawing = Drawing::new(maze.grid(), THIN, 40, [BLACK, WHITE]);
    drawing.caption(15, BLACK);
    for cell in
        (1..maze.grid().cols() - 1).map(|col| Cell::new(4, col)).filter(|&cell| !maze.grid().is_open(cell))
    {
        drawing.fill(drawing.place(cell), [200, 200, 200, 255], |_, _| true);
    }
    let (width, height) = drawing.image.dimensions();
    drawing.fill([4, 4, width - 8, height - 8], BLACK, |x, y| x.abs().max(y.abs()) > 0.98);
    assert_eq!(compare(save(drawing.image, ImageFormat::Png), &maze, "").1, None);
}

#[test]
fn a_thin_frame_and_a_yellow_path_are_no_part_of_a_block_maze() {
    use image::{Rgb, RgbImage};
    let cells = ["S*#....", "#*#.##.", ".***#..", ".##*#.#", "...***E"];
    let picture = RgbImage::from_fn(7 * 24 + 40, 5 * 24 + 40, |x, y| {
        let (across, down) = (x.wrapping_sub(20) as usize, y.wrapping_sub(20) as usize);
        let symbol = cells.get(down / 24).and_then(|row| row.as_bytes().get(across / 24));
        let is_frame = (18..7 * 24 + 22).contains(&x) && (18..5 * 24 + 22).contains(&y);
        let is_middle = (5..19).contains(&(across % 24)) && (5..19).contains(&(down % 24));
        Rgb(match symbol {
            Some(b'#') => [40; 3],
            Some(b'*') => [255, 255, 0],
            Some(b'S') if is_middle => [20, 160, 70],
            Some(b'E') if is_middle => [220, 40, 40],
            None if is_frame => [40; 3],
            _ => [255; 3],
        })
    });
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let maze = crate::read(file.get_ref()).unwrap().maze;
    assert_eq!((maze.grid().rows(), maze.grid().cols(), crate::steps(&maze)), (5, 7, Some(10)));
}
