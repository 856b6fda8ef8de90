//! The maps and problems to measure on.

use std::fs;
use std::path::{Path, PathBuf};

use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::{Cell, Grid};
use bfs_maze_formats::{moving_ai, scen};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const PROBLEMS: usize = 60;

pub struct Map {
    pub name: String,
    pub grid: Grid,
    pub problems: Vec<(Cell, Cell)>,
}

/// The Moving AI maps in `../shared/maps`, or generated ones where those are missing.
pub fn all() -> Vec<Map> {
    let Ok(folder) = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/maps")) else {
        println!("No ../shared/maps: measuring on generated maps.");
        return generated();
    };
    let mut paths: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    paths.sort();
    paths.iter().map(|path| read(path)).filter(|map| !["arena", "AR0011SR"].contains(&&*map.name)).collect()
}

fn read(path: &Path) -> Map {
    let problems = scen::read(&fs::read_to_string(path.with_extension("map.scen")).unwrap()).unwrap();
    Map {
        name: path.file_stem().unwrap().to_string_lossy().into_owned(),
        grid: moving_ai::read(&fs::read_to_string(path).unwrap()).unwrap(),
        problems: problems.iter().step_by(problems.len() / PROBLEMS).map(|it| (it.start, it.end)).collect(),
    }
}

fn generated() -> Vec<Map> {
    let mut rng = Pcg64::seed_from_u64(1);
    let map = |(name, kind, density): (&str, Kind, Option<u8>)| {
        let recipe = Recipe { kind, rows: 512, cols: 512, seed: 1, density, loops: 10 };
        let grid = generate(&recipe).unwrap();
        let mut cell = || grid.open().nth(rng.random_range(0..grid.open_count())).unwrap();
        let problems = (0..PROBLEMS).map(|_| (cell(), cell())).collect();
        Map { name: name.to_owned(), grid, problems }
    };
    [
        ("obstacles-1", Kind::Obstacles, Some(1)),
        ("obstacles-25", Kind::Obstacles, Some(25)),
        ("caves", Kind::Caves, Some(35)),
        ("backtracker", Kind::Backtracker, None),
    ]
    .map(map)
    .into()
}
