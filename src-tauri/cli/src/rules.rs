//! The flags for a route's rules. Each overrides the rule that a `.maze` file has.

use bfs_maze_engine::{MAX_SIDE, Rules};
use bfs_maze_formats::Map;
use clap::value_parser;

pub const HEADING: &str = "For the route";

#[derive(clap::Args)]
pub struct UnitFlags {
    /// The unit is N × N cells, and its place is its top left cell
    #[arg(long, value_name = "N", help_heading = HEADING, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=MAX_SIDE as i64))]
    size: Option<u16>,
    /// Keep further than this from every wall's centre; in cells, or in metres on a robot map
    #[arg(long, value_name = "R", help_heading = HEADING, value_parser = amount, allow_negative_numbers = true)]
    radius: Option<f64>,
}

impl UnitFlags {
    pub fn apply(&self, rules: &mut Rules, map: &Map) {
        // 0.15 m is three cells of 0.05 m, though their quotient falls just short of 3.
        let in_cells = |radius: f64| (radius / map.cell_side() * 1e12).round() / 1e12;
        rules.size = self.size.map_or(rules.size, usize::from);
        rules.radius = self.radius.map_or(rules.radius, in_cells);
    }
}

#[derive(clap::Args)]
pub struct MoveFlags {
    #[command(flatten)]
    unit: UnitFlags,
    /// Added to the cost for each quarter turn
    #[arg(long, value_name = "C", help_heading = HEADING, value_parser = amount, allow_negative_numbers = true)]
    turn_cost: Option<f64>,
    /// Of the least-cost paths, one with the fewest changes of direction
    #[arg(long, value_name = "BOOL", help_heading = HEADING)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    fewest_turns: Option<bool>,
    /// The shortest line at any angle, as a few waypoints
    #[arg(long, value_name = "BOOL", help_heading = HEADING)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    any_angle: Option<bool>,
}

impl MoveFlags {
    pub fn apply(&self, rules: &mut Rules, map: &Map) {
        self.unit.apply(rules, map);
        rules.turn_cost = self.turn_cost.unwrap_or(rules.turn_cost);
        rules.fewest_turns = self.fewest_turns.unwrap_or(rules.fewest_turns);
        rules.any_angle = self.any_angle.unwrap_or(rules.any_angle);
    }
}

fn amount(text: &str) -> Result<f64, &'static str> {
    let amount = text.parse().ok().filter(|amount| (0.0..f64::INFINITY).contains(amount));
    amount.ok_or("write a number that is 0 or more, such as 1.5")
}
