//! The classic page's own paths.

mod support;

use bfs_maze_engine::Progress;
use bfs_maze_engine::search::{Algorithm, Searcher};

#[test]
fn every_path_is_the_one_that_the_classic_page_takes() {
    let cases = include_str!("../../../tests/fixtures/classic-paths.jsonl");
    assert_eq!(cases.lines().count(), 120);
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<&str> =
            case["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Wavefront] {
            let search =
                Searcher::default().search(&support::maze(&rows), &algorithm.into(), &Progress::default());
            let moves = search.unwrap().path.as_deref().map(support::moves);
            assert_eq!(moves.as_deref(), case["moves"].as_str(), "{algorithm}: {line}");
        }
    }
}
