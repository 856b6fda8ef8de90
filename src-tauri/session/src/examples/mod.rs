//! Built-in mazes, each made to show one thing with one algorithm.

use bfs_maze_engine::search::Algorithm;
use bfs_maze_formats::{Maze, native};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Example {
    Rings,
    Trap,
    LongWay,
    Swamp,
    OpenGround,
    NoPath,
}

impl Example {
    pub fn load(self) -> (Maze, Algorithm) {
        let (text, algorithm) = match self {
            Self::Rings => (include_str!("rings.maze"), Algorithm::Bfs),
            Self::Trap => (include_str!("trap.maze"), Algorithm::Greedy),
            Self::LongWay => (include_str!("long-way.maze"), Algorithm::Dfs),
            Self::Swamp => (include_str!("swamp.maze"), Algorithm::Bfs),
            Self::OpenGround => (include_str!("open-ground.maze"), Algorithm::Jps),
            Self::NoPath => (include_str!("no-path.maze"), Algorithm::Bfs),
        };
        (native::read(text).expect("examples are tested"), algorithm)
    }
}

#[test]
fn each_example_shows_what_its_line_says() {
    let report = |example: Example| {
        let (maze, algorithm) = example.load();
        crate::answer::solve(&maze, algorithm.into(), &bfs_maze_engine::Progress::default()).unwrap().report
    };
    assert!(report(Example::Rings).shortest);
    assert!(report(Example::Trap).excess >= 4.0);
    assert!(report(Example::LongWay).excess >= 20.0);
    assert_eq!((report(Example::Swamp).steps, report(Example::Swamp).shortest), (Some(10), false));
    assert!(report(Example::OpenGround).shortest && report(Example::OpenGround).expanded < 15);
    assert_eq!(report(Example::NoPath).steps, None);
}
