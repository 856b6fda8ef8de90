//! Tables with a bar between cells, as in Markdown. Elsewhere a bar is a wall.

use super::split::{commonest, is_one_value};
use super::symbols::Kind;

/// Whether nearly all of these lines have the same bars, with one value between two.
pub fn is_table(sample: &[&str]) -> bool {
    let bars = |line: &str| line.matches('|').count();
    let rows = without_rules(sample);
    let usual = commonest(rows.iter().map(|row| bars(row)));
    let is_even = |row: &str| bars(row) == usual && cells(row).all(is_one_value);
    // Between the bars of line art there is only floor, and a mark or two.
    let could_be_wall = |cell| !matches!(Kind::of(cell), Kind::Floor | Kind::Start | Kind::End);
    let even: Vec<&str> = rows.iter().copied().filter(|row| usual > 2 && is_even(row)).collect();
    4 * even.len() >= 3 * rows.len() && even.iter().any(|row| cells(row).any(could_be_wall))
}

pub fn cells(row: &str) -> impl Iterator<Item = &str> {
    let row = row.trim();
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).split('|').map(|cell| {
        // Markdown's bold, code and escapes.
        let cell = cell.trim().trim_start_matches("**").trim_end_matches("**");
        cell.trim_matches('`').trim_start_matches('\\')
    })
}

/// All but lines such as `|---|:-:|` and `+---+---+`.
pub fn without_rules<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_ruled = |line: &str| {
        line.contains('-') && !line.contains("+ ") && line.chars().all(|symbol| "-|:+ ".contains(symbol))
    };
    // Where floor is a dash, `|-|-|` is a row.
    let dash_is_cell = lines.iter().any(|line| !is_ruled(line) && line.contains('|') && line.contains('-'));
    let is_rule = |line: &str| is_ruled(line) && (!dash_is_cell || line.contains("--") || line.contains(':'));
    lines.iter().copied().filter(|line| !is_rule(line)).collect()
}
