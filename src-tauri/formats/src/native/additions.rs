//! The lines that version 2 adds to the header: stops, further goals, the route's rules and a world frame.

use std::num::NonZeroUsize;

use bfs_maze_engine::{Cell, Grid, Query, Rules};

use crate::lines::{Header, Line, cell};
use crate::{Maze, Result, World};

const VIA: &str = "via ROW,COL ...";
const OR_END: &str = "or-end ROW,COL ...";
const UNIT_SIZE: &str = "unit-size N";
const RADIUS: &str = "radius CELLS";
const TURN_COST: &str = "turn-cost COST";
const WORLD: &str = "world RESOLUTION X Y YAW";
const ANY_ORDER: &str = "any-order";
const NEAREST: &str = "nearest";
const FEWEST_TURNS: &str = "fewest-turns";
const ANY_ANGLE: &str = "any-angle";

pub const FORMS: &[&str] =
    &[VIA, OR_END, UNIT_SIZE, RADIUS, TURN_COST, WORLD, ANY_ORDER, NEAREST, FEWEST_TURNS, ANY_ANGLE];

/// Rules that do not go together are read as they stand, so that whatever was saved opens again.
pub fn read(header: &Header, maze: &mut Maze) -> Result<()> {
    let Maze { map, query } = maze;
    query.via = places(header, VIA, &map.grid)?;
    query.goals.extend(places(header, OR_END, &map.grid)?);

    let rules = &mut query.rules;
    rules.size = optional(header, UNIT_SIZE, Line::values)?.map_or(1, |[size]: [NonZeroUsize; 1]| size.get());
    rules.radius = optional(header, RADIUS, amount)?.unwrap_or(0.0);
    rules.turn_cost = optional(header, TURN_COST, amount)?.unwrap_or(0.0);
    for (form, switch) in switches(rules) {
        *switch = optional(header, form, Line::values::<String, 0>)?.is_some();
    }
    map.world = optional(header, WORLD, |line| world(line, map.grid.rows()))?;
    Ok(())
}

/// A line for each thing that version 1 cannot say.
pub fn lines(maze: &Maze) -> Vec<String> {
    let Query { via, goals, rules, .. } = &maze.query;
    let mut lines = Vec::new();
    for (key, cells) in [("via", &via[..]), ("or-end", &goals[1..])] {
        let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
        lines.extend((!cells.is_empty()).then(|| format!("{key} {}", cells.join(" "))));
    }
    lines.extend((rules.size > 1).then(|| format!("unit-size {}", rules.size)));
    lines.extend((rules.radius > 0.0).then(|| format!("radius {}", rules.radius)));
    lines.extend((rules.turn_cost > 0.0).then(|| format!("turn-cost {}", rules.turn_cost)));
    let mut rules = *rules;
    lines.extend(switches(&mut rules).into_iter().filter(|(_, on)| **on).map(|(form, _)| form.to_owned()));
    if let Some(World { resolution, origin: [x, y, yaw], .. }) = maze.map.world {
        lines.push(format!("world {resolution} {x} {y} {yaw}"));
    }
    lines
}

/// The rules that a line of one word turns on.
fn switches(rules: &mut Rules) -> [(&'static str, &mut bool); 4] {
    [
        (ANY_ORDER, &mut rules.any_order),
        (NEAREST, &mut rules.nearest),
        (FEWEST_TURNS, &mut rules.fewest_turns),
        (ANY_ANGLE, &mut rules.any_angle),
    ]
}

/// A line may be left out, but one that is there must parse.
fn optional<'a, T>(
    header: &Header<'a>,
    form: &str,
    parse: impl Fn(Line<'a>) -> Option<T>,
) -> Result<Option<T>> {
    header.find(form).map(|line| parse(line).ok_or_else(|| line.is_not(form))).transpose()
}

fn places(header: &Header, form: &str, grid: &Grid) -> Result<Vec<Cell>> {
    let places = optional(header, form, cells)?.unwrap_or_default();
    for &place in &places {
        Query::new(place, place).check(grid).map_err(|error| header.blame(form, error))?;
    }
    Ok(places)
}

fn cells(line: Line) -> Option<Vec<Cell>> {
    let mut numbers = line.words().skip(1).map(|word| word.parse().ok());
    let mut cells = Vec::new();
    while let Some(row) = numbers.next() {
        cells.push(cell(row?, numbers.next()??)?);
    }
    Some(cells)
}

fn amount(line: Line) -> Option<f64> {
    line.values().map(|[amount]| amount).filter(|amount| (0.0..f64::INFINITY).contains(amount))
}

fn world(line: Line, rows: usize) -> Option<World> {
    let numbers @ [resolution, x, y, yaw] = line.values::<f64, 4>()?;
    let is_frame = resolution > 0.0 && numbers.iter().all(|number| number.is_finite());
    is_frame.then_some(World { resolution, origin: [x, y, yaw], rows })
}
