//! The rules in force, in enough detail that two students get the same answer.

use bfs_maze_engine::search::{Algorithm, Order, Report, Ties};
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Diagonal, FLOOR};

use super::words;
use crate::Language;

/// Each rule's name, and its lines.
pub fn rules(
    recording: &Recording,
    report: &Report,
    diagonal: Diagonal,
    language: Language,
) -> Vec<(&'static str, String)> {
    let search = report.algorithm;
    let has_estimate = recording.trace().next().is_some_and(|node| node.h.is_some());
    let rules = [
        ("Algorithm", "算法", Some(method(search, language).into())),
        ("Cells", "格子", Some(ends(recording, language))),
        ("Neighbour order", "邻格顺序", search.uses_order().then(|| order(report, diagonal, language))),
        ("Ties", "平局规则", search.uses_ties().then(|| ties(report.ties, language).into())),
        ("Diagonals", "斜向移动", Some(diagonals(diagonal, language).into())),
        ("Costs", "代价", Some(costs(recording, search, diagonal, language))),
        ("Heuristic", "启发函数", has_estimate.then(|| estimate(report, diagonal, language))),
    ];
    rules
        .into_iter()
        .filter_map(|(english, chinese, rule)| Some((language.pick(english, chinese), rule?)))
        .collect()
}

fn method(algorithm: Algorithm, language: Language) -> &'static str {
    let (english, chinese) = match algorithm {
        Algorithm::Bfs => (
            "Take the cell at the front of the queue, and add its new neighbours at the back.",
            "从队首取出格子，把它未见过的邻格加入队尾。",
        ),
        Algorithm::Wavefront => (
            "Breadth-first search from the end, until the start is reached.",
            "从终点开始广度优先搜索，直到到达起点。",
        ),
        Algorithm::BidirectionalBfs => (
            "Breadth-first search from both ends, until the two sides meet.",
            "从两端同时广度优先搜索，直到两侧相遇。",
        ),
        Algorithm::Dfs => (
            "Go on to the first neighbour not yet taken. With none, back up.",
            "前往第一个未取出的邻格；没有这样的邻格就回退。",
        ),
        Algorithm::Dijkstra => (
            "Take the waiting cell with the least g, until the end is taken.",
            "每次取出 g 最小的待访问格，直到取出终点。",
        ),
        Algorithm::Auto | Algorithm::Astar => (
            "Take the waiting cell with the least f, until the end is taken.",
            "每次取出 f 最小的待访问格，直到取出终点。",
        ),
        Algorithm::BidirectionalAstar => (
            "A* from both ends, until no cheaper meeting is possible.",
            "从两端同时进行 A*，直到不可能有代价更小的相遇。",
        ),
        Algorithm::Greedy => (
            "Take the waiting cell with the least h, until the end is taken.",
            "每次取出 h 最小的待访问格，直到取出终点。",
        ),
        Algorithm::Jps => (
            "Take the waiting jump point with the least f, until the end is taken.",
            "每次取出 f 最小的待访问跳点，直到取出终点。",
        ),
        Algorithm::WallFollower => (
            "Keep your right hand on the wall: try right, ahead, left, and then back.",
            "右手扶墙：依次尝试右转、直行、左转、掉头。",
        ),
        Algorithm::DeadEndFilling => {
            ("Fill in every dead end, and then walk what is left.", "先填掉所有死路，再沿剩下的路走。")
        }
        Algorithm::IdaStar => (
            "Go depth-first while f is within the bound; then raise it and begin again.",
            "在 f 不超过上限时深度优先；然后提高上限，重新开始。",
        ),
    };
    language.pick(english, chinese)
}

/// The flag may hide the cost of its cell, so that is given here.
fn ends(recording: &Recording, language: Language) -> String {
    let [start, end] = recording.ends().map(words::place);
    match (language, recording.grid().cost(recording.ends()[1])) {
        (Language::En, FLOOR) => format!("(row, column). The start is {start} and the end is {end}."),
        (Language::En, cost) => {
            format!("(row, column). The start is {start} and the end is {end}, which costs {cost}.")
        }
        (Language::Zh, FLOOR) => format!("记作（行，列）。起点为 {start}，终点为 {end}。"),
        (Language::Zh, cost) => format!("记作（行，列）。起点为 {start}，终点为 {end}，其代价为 {cost}。"),
    }
}

fn order(report: &Report, diagonal: Diagonal, language: Language) -> String {
    let diagonals =
        language.pick("; then down-right, down-left, up-left, up-right", "，然后是右下、左下、左上、右上");
    words::order(report.order, language) + if diagonal == Diagonal::Never { "" } else { diagonals }
}

fn ties(ties: Ties, language: Language) -> &'static str {
    match ties {
        Ties::Newest => language.pick(
            "Newest first: of equals, take the one that got its priority last.",
            "新加入的优先：优先值相同时，取最后得到该值的格子。",
        ),
        Ties::Oldest => language.pick(
            "Oldest first: of equals, take the one that got its priority first.",
            "先加入的优先：优先值相同时，取最先得到该值的格子。",
        ),
    }
}

fn diagonals(diagonal: Diagonal, language: Language) -> &'static str {
    match diagonal {
        Diagonal::Never => language.pick("Not allowed.", "不允许。"),
        Diagonal::NoCorners => {
            language.pick("Allowed if both cells beside the move are free.", "两侧都为空时允许。")
        }
        Diagonal::OneCorner => {
            language.pick("Allowed if a cell beside the move is free.", "至少一侧为空时允许。")
        }
        Diagonal::Always => language.pick("Always allowed.", "总是允许。"),
    }
}

fn costs(recording: &Recording, algorithm: Algorithm, diagonal: Diagonal, language: Language) -> String {
    let mut parts = vec![language.pick("Entering a cell costs 1", "进入一格的代价为 1")];
    parts.extend(
        recording.grid().has_terrain().then_some(language.pick(" or the number in it", " 或格中的数字")),
    );
    parts.extend(
        (diagonal != Diagonal::Never).then_some(language.pick(", times √2 on a diagonal", "，斜向再乘以 √2")),
    );
    parts.push(if recording.order() == Some(Order::Priority) || algorithm == Algorithm::IdaStar {
        language.pick(". g is the cost so far.", "。g 是已知代价。")
    } else {
        language.pick(". g counts moves.", "。g 是已走步数。")
    });
    parts.concat()
}

fn estimate(report: &Report, diagonal: Diagonal, language: Language) -> String {
    let (name, distance) = words::heuristic(report.heuristic, diagonal, language);
    let (h, f) = match report.algorithm {
        Algorithm::Greedy => (distance.into(), String::new()),
        Algorithm::BidirectionalAstar => {
            let half = language.pick("(ahead − behind) / 2, each", "（前方 − 后方）/ 2，各为");
            (format!("{half} {distance}"), "; f = g + h".into())
        }
        _ if words::weight(report, language).is_some() => {
            (distance.into(), format!("; f = g + {} × h", report.weight))
        }
        _ => (distance.to_owned(), "; f = g + h".into()),
    };
    let terms = language.pick(
        "dr and dc are the rows and the columns between a cell and the goal.",
        "dr 和 dc 是格子与目标相差的行数和列数。",
    );
    format!("{name}{}h = {h}{f}\n{terms}", language.pick(": ", "："))
}
