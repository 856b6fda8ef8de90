//! The classic page's own paths.

mod support;

use bfs_maze_engine::{Progress, search};

#[test]
fn every_path_is_the_one_that_the_classic_page_takes() {
    let cases = include_str!("../../../tests/fixtures/classic-paths.jsonl");
    assert_eq!(cases.lines().count(), 120);
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<&str> =
            case["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let path = search::find_path(&support::maze(&rows), &Progress::default()).unwrap();
        assert_eq!(path.as_deref().map(support::moves).as_deref(), case["moves"].as_str(), "{line}");
    }
}

#[test]
fn paths_are_as_short_as_those_of_the_pathfinding_crate() {
    for seed in 0..300 {
        let maze = support::random_maze(seed);
        let neighbours = |&cell: &_| maze.moves(cell).map(move |direction| cell.step(direction));
        let expected = pathfinding::prelude::bfs(&maze.start, neighbours, |&cell| cell == maze.end);
        let path = search::find_path(&maze, &Progress::default()).unwrap();
        assert_eq!(path, expected, "seed {seed}");
    }
}
