//! The ends are what the picture shows, and where it leaves them open they are asked for.

use bfs_maze_engine::{Cell, FLOOR, Grid, Prepared, Progress, Query, WALL};
use bfs_maze_formats::export::{Export, Target};
use bfs_maze_formats::{Doubt, Maze, Origin};
use image::{GrayImage, ImageFormat, Luma};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::drawing::{BLACK, Colour, Drawing, GREEN, RED, WHITE, save, walled};
use crate::{question, read, reading, steps, with_ends};

const BLUE: Colour = [30, 40, 220, 255];
const ROOM: (usize, usize) = (5, 7);

/// A closed maze with these cells opened, and a dot in each of the `marked` rooms.
fn picture(opened: &[(usize, usize)], marked: &[((usize, usize), Colour)]) -> (Vec<u8>, Drawing) {
    let mut grid = Grid::clone(walled(&mut Pcg64::seed_from_u64(1), false).grid());
    for &cell in opened {
        grid.set(cell, FLOOR).unwrap();
    }
    let mut drawing = Drawing::new(&grid, [[3, 20]; 2], 30, [BLACK, WHITE]);
    for &(room, colour) in marked {
        drawing.fill(drawing.place(room.into()), colour, |x, y| x.hypot(y) < 0.7);
    }
    (save(drawing.image.clone(), ImageFormat::Png), drawing)
}

fn ends(bytes: &[u8]) -> [(Cell, Origin); 2] {
    let found = read(bytes).unwrap();
    [(found.maze.start(), found.start_origin), (found.maze.end(), found.end_origin)]
}

#[test]
fn marks_of_any_two_colours() {
    let (bytes, _) = picture(&[], &[((1, 3), RED), (ROOM, BLUE)]);
    assert_eq!(ends(&bytes), [(ROOM.into(), Origin::Mark), ((1, 3).into(), Origin::Mark)]);
}

#[test]
fn one_mark_and_one_gap() {
    let (gap, mark) = (((0, 1).into(), Origin::Gap), (ROOM.into(), Origin::Mark));
    assert_eq!(ends(&picture(&[(0, 1)], &[(ROOM, RED)]).0), [gap, mark]);
    assert_eq!(ends(&picture(&[(0, 1)], &[(ROOM, GREEN)]).0), [mark, gap]);
}

#[test]
fn the_corners_serve_only_where_nothing_is_shown() {
    assert_eq!(ends(&picture(&[], &[]).0)[0], ((1, 1).into(), Origin::Corner));
    let unclear = [
        (picture(&[(0, 3)], &[]), Doubt::Ends { gaps: 1, marks: 0 }),
        (picture(&[], &[(ROOM, RED)]), Doubt::Ends { gaps: 0, marks: 1 }),
        (picture(&[(0, 1), (0, 9), (9, 0)], &[]), Doubt::Ends { gaps: 3, marks: 0 }),
    ];
    for ((bytes, _), doubt) in unclear {
        let question = question(read(&bytes));
        assert_eq!(question.doubt, doubt);
        assert!(!question.choices.is_empty() && !question.places.is_empty());
        for choice in &question.choices {
            assert!(steps(&bfs_maze_formats::read(&bytes, choice).unwrap().maze).is_some());
        }
    }
}

#[test]
fn one_entrance_leads_to_the_centre_of_a_round_maze() {
    let rings = GrayImage::from_fn(241, 241, |x, y| {
        let (right, down) = (x as f32 - 120.0, y as f32 - 120.0);
        let ring = (right.hypot(down) / 22.0) as u32;
        let is_door = right.abs() < 9.0 && (down < 0.0) == (ring % 2 == 1);
        Luma([if (1..=5).contains(&ring) && right.hypot(down) % 22.0 < 3.0 && !is_door { 0 } else { 255 }])
    });
    let [(start, start_origin), (end, end_origin)] = ends(&save(rings, ImageFormat::Png));
    assert_eq!((start_origin, end_origin), (Origin::Gap, Origin::Centre));
    assert!(start.steps_to((10, 120).into()) < 8 && end.steps_to((120, 120).into()) < 8, "{start} to {end}");
}

#[test]
fn a_given_pixel_on_a_wall_means_its_room_and_digs_nothing() {
    let (bytes, drawing) = picture(&[], &[]);
    let [x, y, ..] = drawing.place(Cell::new(1, 3)).map(|at| at as usize);
    let found = with_ends(&bytes, (y - 1, x + 9), (y + 32, x + 9)).unwrap();
    assert_eq!(
        (found.maze.start(), found.start_origin),
        ((1, 3).into(), Origin::NearGiven { pixel: (y - 1, x + 9).into() })
    );
    assert_eq!(found.maze.grid(), read(&bytes).unwrap().maze.grid());
}

#[test]
fn clear_marks_with_no_route_are_an_answer() {
    let (_, mut drawing) = picture(&[], &[((1, 1), GREEN), (ROOM, RED)]);
    for wall in [(1, 2), (2, 1), (2, 2)] {
        drawing.fill(drawing.place(wall.into()), BLACK, |_, _| true);
    }
    assert_eq!(steps(&read(&save(drawing.image, ImageFormat::Png)).unwrap().maze), None);
}

#[test]
fn a_collision_mask_is_no_lattice() {
    let mask = GrayImage::from_fn(120, 96, |x, y| {
        let is_hall =
            (30..90).contains(&x) && (12..84).contains(&y) || (15..105).contains(&x) && (24..72).contains(&y);
        Luma([if is_hall && !((45..60).contains(&x) && (36..42).contains(&y)) { 255 } else { 0 }])
    });
    let found = with_ends(&save(mask, ImageFormat::Png), (30, 20), (60, 100)).unwrap();
    assert_eq!((reading(&found).lattice, steps(&found.maze)), (false, Some(110)));
}

#[test]
fn our_answer_reopens_with_the_costs_under_its_path() {
    for cols in [9, 700, 2100] {
        let grid =
            Grid::from_fn(
                3,
                cols,
                |cell| if cell == Cell::new(1, 4) { WALL } else { 1 + (cell.col() % 9) as u8 },
            );
        let maze = Maze::new(grid.unwrap(), Query::new((1, 1), (1, cols - 1))).unwrap();
        let solution = Prepared::new(maze.grid()).solve(&maze.query).unwrap();
        let mut file = Vec::new();
        Export { solution: Some(&solution), ..Export::of(&maze) }
            .write(Target::Png, &mut file, &Progress::default())
            .unwrap();
        assert!(read(&file).unwrap().maze == maze, "{cols} columns");
    }
}
