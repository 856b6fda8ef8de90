//! What is neither a mark nor a wall: floor, a cost, or unexplained.

use super::Meaning;
use super::evidence::Evidence;
use super::legend::{Basis, Entry, Legend, names};
use super::symbols::{Kind, number};
use super::table::BLANK;

/// With more unknown symbols than this, a maze uses each for several cells on average.
const FEW_UNKNOWN: usize = 3;
const CELLS_PER_SYMBOL: usize = 3;

/// One legend if all is explained, and otherwise one for each thing that the unexplained could be.
pub fn propose(mut legend: Legend) -> Vec<Legend> {
    let explained: Vec<_> = legend.open().iter().map(|entry| (entry.id, explain(&legend, entry))).collect();
    for (id, explanation) in explained {
        if let Some((meaning, basis)) = explanation {
            legend.set(id, meaning, basis);
        }
    }
    let open = legend.open();
    if open.is_empty() {
        return vec![legend];
    }
    if is_noise(&legend) {
        return Vec::new();
    }
    let all_as = |meaning: &dyn Fn(&Entry) -> Meaning| {
        let mut legend = legend.clone().because([Evidence::Unexplained(names(&open))]);
        for entry in &open {
            legend.set(entry.id, meaning(entry), Basis::Unexplained);
        }
        legend
    };
    let mut legends = vec![all_as(&|_| Meaning::Floor), all_as(&|_| Meaning::Wall)];
    if open.iter().any(|entry| entry.kind == Kind::Terrain) {
        legends.push(all_as(&|entry| cost(entry).unwrap_or(Meaning::Floor)));
    }
    if open.len() == 1 && legend.meaning(Meaning::End).is_empty() && open[0].count <= legend.table.cols() {
        legends.push(all_as(&|_| Meaning::End));
    }
    legends
}

fn explain(legend: &Legend, entry: &Entry) -> Option<(Meaning, Basis)> {
    let (open, walls) = (legend.open(), legend.meaning(Meaning::Wall));
    let count = |kind| open.iter().filter(|other| other.kind == kind).count();
    let wall_is_number = walls.iter().any(|wall| wall.kind == Kind::Either || number(wall.name).is_some());
    let has_floor = !legend.meaning(Meaning::Floor).is_empty();
    let is_only_floor = open.len() == 1 && !has_floor;
    let is_usual_floor = match entry.kind {
        // Where both wall and floor are spelt out, an empty cell is neither.
        Kind::Floor => entry.id != BLANK || !wall_is_number || count(Kind::Either) == 0,
        Kind::LikelyFloor => true,
        Kind::Either if entry.count == 1 && count(Kind::Floor) > 0 => false,
        Kind::Either if entry.name == "1" && count(Kind::Terrain) > 0 => count(Kind::Either) == 1,
        Kind::Either => count(Kind::Either) == 1 && !open.iter().any(|other| other.name == "."),
        Kind::Terrain => is_only_floor && wall_is_number,
        // Something must be floor, and floor is common.
        _ => is_only_floor || !has_floor && 2 * entry.count > open.iter().map(|other| other.count).sum(),
    };
    let is_fraction = number(entry.name).is_some_and(|number| number.fract() != 0.0);
    if is_usual_floor && (is_only_floor || !is_fraction) {
        Some((Meaning::Floor, Basis::Custom))
    } else if entry.kind == Kind::Terrain && (legend.is_named() || shows_costs(legend, wall_is_number)) {
        Some((cost(entry)?, Basis::Custom))
    } else {
        (legend.is_named() && !is_fraction).then_some((Meaning::Floor, Basis::Assumed))
    }
}

/// Costs begin at 1, so beside a floor of 0 nothing says that 2 is one. Nor do a few digits among 0s and 1s.
fn shows_costs(legend: &Legend, wall_is_number: bool) -> bool {
    match legend.named("0") {
        None => !wall_is_number,
        Some(zero) => {
            let digits = legend.all(|entry| entry.meaning.is_none() && entry.kind == Kind::Terrain);
            zero.meaning == Some(Meaning::Wall)
                && (digits.len() > 3 || digits.len() > 1 && digits[0].count > 2)
        }
    }
}

fn cost(entry: &Entry) -> Option<Meaning> {
    (entry.kind == Kind::Terrain).then(|| Meaning::Cost { cost: entry.id - b'0' })
}

/// Whether so few values repeat that this is some other kind of table.
fn is_noise(legend: &Legend) -> bool {
    let unknown = legend.all(|entry| entry.kind == Kind::Unknown && entry.basis != Basis::Given).len();
    unknown > FEW_UNKNOWN && CELLS_PER_SYMBOL * unknown > legend.table.area() && !legend.is_named()
}
