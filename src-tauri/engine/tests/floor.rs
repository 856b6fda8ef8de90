//! Where a unit can stand, regions, reach and distances.

mod support;

use std::cmp::Reverse;
use std::collections::HashSet;

use bfs_maze_engine::{Cell, Diagonal, Grid, Prepared, Query, Region, Rules, WALL};
use support::{assert_close, cells, maze, random_maze, slow, small_mazes, under_every_rule, with_terrain};

fn unit(size: usize, radius: f64) -> Rules {
    let mut rules = Rules::default();
    (rules.size, rules.radius) = (size, radius);
    rules
}

#[test]
fn a_unit_stands_where_the_definitions_say() {
    for seed in 0..40 {
        let maze = random_maze(seed);
        let mut grid = if seed % 2 == 0 { maze.grid } else { with_terrain(maze, seed).grid };
        // Few walls leave room for large units.
        for (index, cell) in cells(&grid).enumerate() {
            if !grid.is_open(cell) && index % [1, 7, 61, 499][seed as usize / 2 % 4] != 0 {
                grid.set(cell, 1).unwrap();
            }
        }
        let squares = [1, 2, 3, 7, 65].map(|size| unit(size, 0.0));
        let discs = [0.5, 1.0, 1.5, 2.3, 5.0, 70.0].map(|radius| unit(1, radius));
        for rules in squares.into_iter().chain(discs) {
            assert!(grid.standable(rules).unwrap() == slow::standable(&grid, rules), "{seed} {rules:?}");
        }
    }
}

#[test]
fn a_radius_from_metres_reaches_the_cell_that_it_names() {
    let ground = maze(&["#...."]).grid.standable(unit(1, 0.15 / 0.05)).unwrap();
    assert_eq!((ground.get((0, 3)), ground.get((0, 4))), (Some(WALL), Some(1)));
}

#[test]
fn regions_and_reach_are_those_of_a_plain_flood() {
    for maze in (0..60).map(random_maze).flat_map(under_every_rule) {
        let (mut seen, mut regions) = (HashSet::new(), Vec::new());
        for cell in cells(&maze.grid).filter(|&cell| maze.grid.is_open(cell)) {
            if !seen.contains(&cell) {
                let region = slow::reach(&maze, cell);
                regions.push(Region { cells: region.len(), cell });
                seen.extend(region);
            }
        }
        regions.sort_by_key(|region| Reverse(region.cells));
        assert_eq!(maze.grid.regions(maze.diagonal), regions);

        let (reach, expected) =
            (maze.grid.reach(maze.start, maze.diagonal).unwrap(), slow::reach(&maze, maze.start));
        assert!(reach.count() == expected.len() && expected.iter().all(|&cell| reach.contains(cell)));
    }
}

#[test]
fn nothing_is_reached_from_a_wall() {
    let grid = Grid::from_fn(2, 2, |_| WALL).unwrap();
    assert_eq!(grid.reach((0, 0), Diagonal::Never).unwrap().count(), 0);
    assert_eq!(grid.regions(Diagonal::Never), []);
    assert!(grid.reach((2, 0), Diagonal::Never).is_err());
}

#[test]
fn distances_are_the_least_cost_of_each_cell() {
    for (index, maze) in small_mazes(10).enumerate() {
        let mut query = maze.query();
        query.rules.turn_cost = [0.0, 0.0, 1.5][index % 3];
        query.rules.size = if index % 5 == 4 { 2 } else { 1 };
        let distances = Prepared::new(&maze.grid).distances(maze.start, query.rules).unwrap();
        for cell in cells(&maze.grid) {
            let mut to_cell = Query::new(maze.start, cell);
            to_cell.rules = query.rules;
            let expected = slow::best(&maze.grid, &to_cell).map_or(-1.0, |(cost, _)| cost);
            assert_close(distances.get(cell).unwrap_or(-1.0), expected, &format!("{index} {cell}"));
        }
        assert_eq!(distances.get(Cell::new(0, maze.grid.cols())), None);
    }
}
