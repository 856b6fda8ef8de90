//! What the names in a level say.

use std::collections::HashMap;

const STARTS: [&str; 9] = [
    "start",
    "startpoint",
    "startingpoint",
    "player",
    "playerstart",
    "playerspawn",
    "spawn",
    "spawnpoint",
    "entrance",
];
const GOALS: [&str; 5] = ["end", "endpoint", "goal", "exit", "finish"];
const WALLS: [&str; 6] = ["colli", "wall", "bound", "block", "solid", "obstacle"];

/// Tells apart those that share a name: `Coin#1`, `Coin#2`.
pub fn numbered<T>(mut named: Vec<(String, T)>) -> Vec<(String, T)> {
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, (name, _)) in named.iter().enumerate() {
        namesakes.entry(name.clone()).or_default().push(index);
    }
    for (name, indices) in namesakes.into_iter().filter(|(_, indices)| indices.len() > 1) {
        for (number, index) in (1..).zip(indices) {
            named[index].0 = format!("{name}#{number}");
        }
    }
    named
}

pub fn unnumbered(name: &str) -> &str {
    name.rsplit_once('#').map_or(name, |(name, _)| name)
}

pub fn is_start(name: &str) -> bool {
    STARTS.contains(&plain(name).as_str())
}

pub fn is_goal(name: &str) -> bool {
    GOALS.contains(&plain(name).as_str())
}

/// Only a reason to offer a layer first.
pub fn suggests_walls(name: &str) -> bool {
    WALLS.iter().any(|word| plain(name).contains(word))
}

fn plain(name: &str) -> String {
    unnumbered(name).to_lowercase().replace([' ', '_', '-'], "")
}
