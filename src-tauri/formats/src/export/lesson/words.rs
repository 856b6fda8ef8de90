//! A search's name and figures, as the window words them.

use bfs_maze_engine::search::{Algorithm, Heuristic, NeighbourOrder, Report, Ties};
use bfs_maze_engine::{Cell, Diagonal};

use crate::Language;
use crate::export::trace::rounded;

pub fn algorithm(algorithm: Algorithm, language: Language) -> &'static str {
    let (english, chinese) = match algorithm {
        Algorithm::Auto => ("Automatic", "自动"),
        Algorithm::Bfs => ("Breadth-first search", "广度优先搜索"),
        Algorithm::Wavefront => ("Wavefront", "波前搜索"),
        Algorithm::BidirectionalBfs => ("Two-way breadth-first search", "双向广度优先搜索"),
        Algorithm::Dfs => ("Depth-first search", "深度优先搜索"),
        Algorithm::Dijkstra => ("Dijkstra", "Dijkstra"),
        Algorithm::Astar => ("A*", "A*"),
        Algorithm::BidirectionalAstar => ("Two-way A*", "双向 A*"),
        Algorithm::Greedy => ("Greedy search", "贪心搜索"),
        Algorithm::Jps => ("Jump point search", "跳点搜索"),
        Algorithm::WallFollower => ("Wall follower", "沿墙走"),
        Algorithm::DeadEndFilling => ("Dead-end filling", "死路填充"),
        Algorithm::IdaStar => ("IDA*", "IDA*"),
    };
    language.pick(english, chinese)
}

/// Its name and its formula.
pub fn heuristic(
    heuristic: Heuristic,
    diagonal: Diagonal,
    language: Language,
) -> (&'static str, &'static str) {
    let (english, chinese, formula) = match (heuristic, diagonal) {
        (Heuristic::Manhattan, _) | (Heuristic::Auto, Diagonal::Never) => {
            ("Manhattan", "曼哈顿距离", "dr + dc")
        }
        (Heuristic::Octile | Heuristic::Auto, _) => {
            ("Octile", "八方向距离", "max(dr, dc) + (√2 − 1) × min(dr, dc)")
        }
        (Heuristic::Euclidean, _) => ("Euclidean", "欧几里得距离", "√(dr² + dc²)"),
        (Heuristic::Chebyshev, _) => ("Chebyshev", "切比雪夫距离", "max(dr, dc)"),
    };
    (language.pick(english, chinese), formula)
}

/// The letters of the order, each as a word.
pub fn order(order: NeighbourOrder, language: Language) -> String {
    let names = language.pick(["right", "down", "left", "up"], ["右", "下", "左", "上"]);
    order.directions().map(|direction| names[direction as usize]).join(language.pick(", ", "、"))
}

/// Nothing for a weight of 1.
pub fn weight(report: &Report, language: Language) -> Option<String> {
    let is_weighted = (report.weight - 1.0).abs() > f64::EPSILON;
    is_weighted.then(|| format!("{} {}", language.pick("weight", "权重"), report.weight))
}

/// The algorithm, with the settings that tell it from another pane's.
pub fn title(report: &Report, diagonal: Diagonal, language: Language) -> String {
    let search = report.algorithm;
    let parts = [
        Some(algorithm(search, language).into()),
        (search == Algorithm::Astar).then(|| heuristic(report.heuristic, diagonal, language).0.into()),
        weight(report, language),
        (search.uses_order() && report.order != NeighbourOrder::default())
            .then(|| order(report.order, language)),
        (search.uses_ties() && report.ties == Ties::Oldest)
            .then(|| language.pick("oldest first", "先加入的优先").into()),
        report.finished_by.map(|other| {
            let name = algorithm(other, language);
            language.pick(format!("finished by {name}"), format!("由 {name} 完成"))
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}

pub fn step(step: u32, last: u32, language: Language) -> String {
    language.pick(format!("Step {step} of {last}"), format!("第 {step} 步，共 {last} 步"))
}

pub fn verdict(report: &Report, language: Language) -> String {
    let (Some(moves), Some(cost)) = (report.steps, report.cost.map(figure)) else {
        let (english, chinese) = match report.gave_up {
            Some(_) => ("It goes round an island, though a path exists", "一直绕着孤岛转圈，但路径是存在的"),
            None => ("There is no path", "不存在路径"),
        };
        return language.pick(english, chinese).into();
    };
    let (excess, s) = (figure(report.excess), if moves == 1 { "" } else { "s" });
    match (language, report.shortest) {
        (Language::En, true) => format!("Path: {moves} move{s}, cost {cost}, the least"),
        (Language::En, false) => format!("Path: {moves} move{s}, cost {cost}, {excess} above the least"),
        (Language::Zh, true) => format!("路径：移动 {moves} 次，代价 {cost}，是最小代价"),
        (Language::Zh, false) => format!("路径：移动 {moves} 次，代价 {cost}，比最小代价多 {excess}"),
    }
}

pub fn place(cell: Cell) -> String {
    format!("({}, {})", cell.row(), cell.col())
}

pub fn figure(value: f64) -> String {
    rounded(value, 2).to_string()
}
