//! What lies round a maze is no part of it: axes, the rest of a screen, text, labels, a scanner's edge.

use bfs_maze_engine::Cell;
use bfs_maze_formats::{Maze, Origin};
use image::{ImageFormat, Rgba, RgbaImage, imageops};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::drawing::{BLACK, Colour, Drawing, RED, WHITE, pick, save, walled};
use crate::lattice::compare;
use crate::{between, for_seeds, read, steps};

const SOLID: fn(f32, f32) -> bool = |_, _| true;
const ARROW: fn(f32, f32) -> bool = |x, y| x.abs() < if y < 0.3 { 0.25 } else { 1.3 - y };

/// An arrow at each entrance, which reaches `depth` pixels into the maze.
fn point(drawing: &mut Drawing, maze: &Maze, depth: u32, colour: Colour) {
    let ([x, y, width, _], [end_x, end_y, _, line]) =
        (drawing.place(maze.start()), drawing.place(maze.end()));
    drawing.fill([x + 4, y + depth - 30, width - 8, 30], colour, ARROW);
    drawing.fill([end_x + 4, end_y + line - depth, width - 8, 30], colour, ARROW);
}

#[test]
fn axes_with_ticks_and_a_colour_bar() {
    for_seeds("plot", 30, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let maze = walled(rng, true);
        // Lines stand clear of the axes, and blocks fill them.
        let (sizes, colours, clear) = pick(
            rng,
            &[
                ([2, 14], [BLACK, WHITE], 6 + seed as u32),
                ([9, 9], [BLACK, WHITE], 0),
                ([9, 9], [WHITE, BLACK], 0),
            ],
        );
        let plot = Drawing::new(maze.grid(), [sizes; 2], clear, colours).image;
        let (width, height) = (plot.width() + 2, plot.height() + 2);
        let mut page = Drawing::new(maze.grid(), [[1; 2]; 2], 300, [WHITE; 2]);
        page.fill([40, 30, width, height], BLACK, SOLID);
        page.fill([width + 60, 30, 14, height], BLACK, SOLID);
        (40..height).step_by(50).for_each(|y| page.fill([36, y, 4, 1], BLACK, SOLID));
        page.caption(10, BLACK);
        imageops::replace(&mut page.image, &plot, 41, 31);
        compare(save(page.image, ImageFormat::Png), &maze, &format!("{sizes:?} {:?}", colours[0]))
    });
}

#[test]
fn a_card_in_a_screenshot() {
    for_seeds("screen", 24, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (maze, sizes) = (walled(rng, seed % 3 > 0), pick(rng, &[[2, 14], [9, 9]]));
        let colours = pick(rng, &[[BLACK, WHITE], [WHITE, BLACK]]);
        let card = Drawing::new(maze.grid(), [sizes; 2], 25, colours).image;
        let mut page = RgbaImage::from_pixel(card.width() + 150, card.height() + 90, Rgba(colours[0]));
        imageops::replace(&mut page, &RgbaImage::from_pixel(90, 24, Rgba(colours[1])), 30, 15);
        imageops::replace(&mut page, &card, 30, 60);
        let (bottom, right) = (maze.grid().rows() - 2, maze.grid().cols() - 2);
        let corners = between(&maze, Cell::new(1, 1), Cell::new(bottom, right));
        compare(save(page, ImageFormat::Png), if seed % 3 > 0 { &maze } else { &corners }, "")
    });
}

#[test]
fn a_page_of_text_and_arrows_in_the_entrances() {
    for_seeds("worksheet", 73, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let maze = walled(rng, true);
        let mut drawing = Drawing::new(maze.grid(), [[2, 20]; 2], 240, [BLACK, WHITE]);
        (5..190).step_by(13).for_each(|top| drawing.caption(top, BLACK));
        point(&mut drawing, &maze, pick(rng, &[0, 4]), pick(rng, &[BLACK, RED]));
        compare(save(drawing.image, ImageFormat::Png), &maze, "")
    });
}

#[test]
fn a_scan_with_arrows_and_dark_edges() {
    for_seeds("edges", 12, |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let maze = walled(rng, true);
        let mut drawing = Drawing::new(maze.grid(), [[3, 20]; 2], 90, [BLACK, WHITE]);
        point(&mut drawing, &maze, pick(rng, &[0, 6]), BLACK);
        let (width, height) = drawing.image.dimensions();
        drawing.fill([0, 0, width, height], BLACK, |x, y| x < -0.96 || y > 0.96);
        let drop = |x: u32| 0.03 * x as f32;
        let scan = RgbaImage::from_fn(width, height, |x, y| {
            imageops::interpolate_bilinear(&drawing.image, x as f32, y as f32 + drop(x))
                .unwrap_or(Rgba(BLACK))
        });
        let bytes = save(scan, ImageFormat::Png);
        let found = read(&bytes).unwrap();
        let is_reached = |entrance| {
            let [x, y, ..] = drawing.place(entrance);
            let pixel = Cell::new((y as f32 - drop(x)) as usize, x as usize + 10);
            let offsets = [found.maze.start(), found.maze.end()].map(|end| end.offset_to(pixel));
            offsets.iter().any(|(down, right)| down.abs().max(right.abs()) < 15)
        };
        let is_right = found.start_origin == Origin::Gap
            && [maze.start(), maze.end()].into_iter().all(is_reached)
            && steps(&found.maze).is_some();
        (bytes, (!is_right).then(|| format!("{} to {}", found.maze.start(), found.maze.end())))
    });
}
