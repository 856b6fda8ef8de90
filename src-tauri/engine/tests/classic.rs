//! The classic page's own paths.

mod support;

use bfs_maze_engine::Prepared;
use bfs_maze_engine::search::Algorithm;

#[test]
fn every_path_is_the_one_that_the_classic_page_takes() {
    let cases = include_str!("../../../tests/fixtures/classic-paths.jsonl");
    assert_eq!(cases.lines().count(), 120);
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<&str> =
            case["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let maze = support::maze(&rows);
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Wavefront] {
            let route = Prepared::new(&maze.grid).with_options(algorithm).route(&maze.query()).unwrap();
            let moves = route.map(|route| support::moves(&route.cells().collect::<Vec<_>>()));
            assert_eq!(moves.as_deref(), case["moves"].as_str(), "{algorithm}: {line}");
        }
    }
}
