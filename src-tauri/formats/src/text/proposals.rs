//! Whole readings of one grid: each legend with each way to choose the ends, and the evidence for it.

use std::cmp::Reverse;

use bfs_maze_engine::{Cell, Prepared, Progress, Query};

use super::Meaning;
use super::blocks::Block;
use super::draft::Draft;
use super::ends::{self, Ends};
use super::evidence::{Evidence, score};
use super::legend::{self, Basis, Legend};
use super::trial::Trial;
use crate::{Doubt, Error, Imported, Maze, Origin, ReadOptions, Reading, Result};

pub type Proposal = crate::judge::Proposal<Evidence>;

/// The grids of all legends together have at most this many cells, or else there are only two.
const CELL_BUDGET: usize = 4_000_000;

/// The readings, and the cells that could be ends.
pub fn propose(
    block: &Block,
    given: &ReadOptions,
    progress: &Progress,
) -> Result<(Vec<Proposal>, Vec<Cell>)> {
    let affordable = CELL_BUDGET / block.table.area();
    let (mut proposals, mut places) = (Vec::new(), (i32::MIN, Vec::new()));
    let mut refusal = (i32::MIN, Error::UnknownFormat);
    for legend in likeliest_legends(block, given)?.into_iter().take(affordable.max(2)) {
        let draft = Draft::new(block, legend)?;
        let merit = score(&draft.legend.evidence);
        let tried: Result<Vec<Proposal>> = ends::propose(&draft, given)
            .and_then(|ways| ways.into_iter().map(|ends| proposal(&draft, ends, given, progress)).collect());
        progress.report(1, 1)?;
        match tried {
            Ok(more) => {
                proposals.extend(more);
                if merit > places.0 {
                    places = (merit, draft.places());
                }
            }
            Err(Error::NoFloor) if !proposals.is_empty() => {}
            Err(error) if merit > refusal.0 => refusal = (merit, error),
            Err(_) => {}
        }
        let is_settled = |it: &Proposal| it.evidence.contains(&Evidence::Border) && it.doubt().is_none();
        if affordable < 2 && proposals.iter().any(is_settled) {
            break;
        }
    }
    // An end that is given on the likeliest wall is a mistake, and no reason to turn the maze inside out.
    if proposals.is_empty() || places.0 < refusal.0 && proposals.iter().all(|it| it.score() < refusal.0) {
        return Err(refusal.1);
    }
    Ok((proposals, places.1))
}

/// In order, as far as can be told without a grid.
fn likeliest_legends<'a>(block: &'a Block, given: &'a ReadOptions) -> Result<Vec<Legend<'a>>> {
    let mut legends = legend::propose(&block.table, &given.text)?;
    // With both ends given, a lone digit that can be a cost need not be an end.
    let is_plain = |legend: &Legend| {
        !legend
            .evidence
            .iter()
            .any(|it| matches!(it, Evidence::LoneEnd | Evidence::LoneEnds | Evidence::Unexplained(_)))
    };
    if given.from.is_some() && given.to.is_some() && legends.iter().any(is_plain) {
        legends.retain(is_plain);
    }
    let edge = block.table.edge();
    legends.sort_by_cached_key(|legend| {
        let walls = legend.all(|entry| entry.meaning == Some(Meaning::Wall) && entry.basis == Basis::Guess);
        let on_edge = edge.iter().filter(|&&id| walls.iter().any(|wall| wall.id == id)).count();
        Reverse((score(&legend.evidence), on_edge))
    });
    Ok(legends)
}

fn proposal(draft: &Draft, ends: Ends, given: &ReadOptions, progress: &Progress) -> Result<Proposal> {
    let ((start, start_origin), (goals, mut end_origin)) =
        ends.start.zip(ends.goals).ok_or(Error::NoFloor)?;
    let map = draft.map_between([start, goals[0]])?;
    let mut query = Query::new(start, goals[0]).diagonal(given.diagonal.unwrap_or_default());
    if goals.len() > 1 {
        (end_origin, query.goals) = (Origin::NearestMark { of: goals.len() }, goals);
        let nearest = Prepared::new(&map.grid).with_progress(progress).route(&query)?;
        query.goals = vec![nearest.map_or(query.goals[0], |route| route.end())];
    }
    let (maze, reading) = (Maze::new(map, query)?, Reading::Text(draft.reading()));
    let imported = Imported { maze, reading, start_origin, end_origin };
    let trial = Trial { draft, imported: &imported, ends_are_shown: ends.are_shown };
    let mut evidence = trial.evidence(progress)?;

    let mut options = ReadOptions { text: draft.legend.options(), ..given.clone() };
    if !ends.are_shown || evidence.contains(&Evidence::NoPath) && !trial.has_usual_corners() {
        (options.from, options.to) = (Some(start), Some(imported.maze.end()));
    }
    // To name the grid by its line is to take it as it is.
    if let Some(doubt) = draft.block.missing_rows.clone().filter(|_| given.text.line.is_none()) {
        evidence.insert(0, Evidence::MissingRows(doubt));
        options.text.line = Some(*draft.block.lines.start());
    }
    Ok(Proposal { imported, evidence, options })
}

/// In what two readings differ, if they give different answers.
pub fn difference(first: &Proposal, second: &Proposal) -> Option<Doubt> {
    if first.options.text.line != second.options.text.line {
        return Some(Doubt::WhichGrid);
    }
    let (one, other) = (&first.imported.maze, &second.imported.maze);
    let ends = |maze: &Maze| [maze.start().min(maze.end()), maze.start().max(maze.end())];
    if one.grid() == other.grid() {
        return (ends(one) != ends(other)).then(|| ends::doubt(&one.map));
    }
    let (Reading::Text(one), Reading::Text(other)) = (&first.imported.reading, &second.imported.reading)
    else {
        return None;
    };
    let differing = one.symbols.iter().filter(|symbol| !other.symbols.contains(symbol));
    let mut values: Vec<String> = differing.map(|symbol| symbol.value.clone()).collect();
    values.sort();
    let is_about_walls = values.len() > 1 && one.walls != other.walls;
    Some(if is_about_walls { Doubt::WhichWall { values } } else { Doubt::Unexplained { values } })
}
