//! Finding the grids in JSON, however it is laid out.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::array::{is_grid, is_row_of_characters};
use super::split::{Rows, Split};

/// A grid lies no deeper than this.
const MAX_DEPTH: usize = 8;

/// JSON with the characters themselves for escapes such as `\u2588`. Any other text is left as it is.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let value = text.contains("\\u").then(|| serde_json::from_str::<Value>(text).ok()).flatten();
    value.map_or(text.into(), |value| value.to_string().into())
}

/// Nothing if the text is not JSON, or may hold its grid as the lines of one string.
pub fn find(text: &str) -> Option<Vec<Rows<'_>>> {
    let mut grids = Vec::new();
    collect(text.trim_start(), 0, &mut grids);
    grids.sort_by_key(|rows| rows.lines[0].as_ptr());
    let is_object = || text.trim_start().starts_with('{') && serde_json::from_str::<&RawValue>(text).is_ok();
    (!grids.is_empty() || is_object() && !text.contains("\\n")).then_some(grids)
}

/// Values stay slices of the text, since a tree of them would take many times its memory.
fn collect<'a>(json: &'a str, depth: usize, grids: &mut Vec<Rows<'a>>) {
    let holds_lists = |list: &str| list.trim_start().starts_with(['[', '{', '"']);
    let items: Vec<&RawValue> = match json.split_at_checked(1) {
        Some(("{", _)) if depth < MAX_DEPTH => {
            serde_json::from_str::<BTreeMap<String, _>>(json).unwrap_or_default().into_values().collect()
        }
        Some(("[", list)) if depth < MAX_DEPTH && holds_lists(list) => {
            serde_json::from_str(json).unwrap_or_default()
        }
        _ => return,
    };
    let unwrapped: Vec<&RawValue> = items.iter().map(|&item| only_value(item).unwrap_or(item)).collect();
    match rooms(&unwrapped).or_else(|| rows(&unwrapped)).filter(|_| json.starts_with('[')) {
        Some(rows) => grids.push(rows),
        None => items.iter().for_each(|item| collect(item.get(), depth + 1, grids)),
    }
}

/// A list of strings, or a list of flat lists.
fn rows<'a>(items: &[&'a RawValue]) -> Option<Rows<'a>> {
    let inside = |open, close| {
        items
            .iter()
            .map(|item| item.get().strip_prefix(open)?.strip_suffix(close))
            .collect::<Option<Vec<_>>>()
    };
    let strings =
        inside('"', '"').filter(|rows| rows.len() > 1 && rows.iter().all(|it| is_row_of_characters(it)));
    let lists =
        || inside('[', ']').filter(|rows| !rows.iter().any(|row| row.contains('[') || row.contains('{')));
    let (lines, split) =
        strings.map(|it| (it, Split::Characters)).or_else(|| Some((lists()?, Split::Code)))?;
    (split.cells(lines.first()?).nth(1).is_some() && is_grid(&lines, split)).then(|| Rows::new(lines, split))
}

/// The row in `{"row": [1, 0]}`.
fn only_value(item: &RawValue) -> Option<&RawValue> {
    let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(item.get()).ok()?;
    fields.pop_first().filter(|_| fields.is_empty()).map(|(_, value)| value)
}

/// A list of lists of rooms.
fn rooms<'a>(items: &[&'a RawValue]) -> Option<Rows<'a>> {
    masks(items.first()?.get()).filter(|masks| masks.len() > 1)?;
    Some(Rows::new(items.iter().map(|item| item.get()).collect(), Split::Rooms))
}

/// The wall mask of each room in a list such as `[{"north": true, "east": false, …}, …]`.
pub fn masks(list: &str) -> Option<Vec<&'static str>> {
    const SIDES: [&[&str]; 4] = [
        &["north", "n", "top", "up"],
        &["east", "e", "right"],
        &["south", "s", "bottom", "down"],
        &["west", "w", "left"],
    ];
    const DIGITS: &str = "0123456789abcdef";
    let mask = |room: &Value| {
        let fields = room.get("walls").unwrap_or(room).as_object()?;
        let mask = SIDES.iter().try_fold(0, |mask, names| {
            let (_, side) = fields.iter().find(|(key, _)| names.contains(&key.to_lowercase().as_str()))?;
            Some(2 * mask + usize::from(side.as_bool().or(side.as_u64().map(|bit| bit > 0))?))
        })?;
        Some(&DIGITS[mask..=mask])
    };
    list.strip_prefix('[')?.trim_start().strip_prefix('{')?;
    serde_json::from_str::<Vec<Value>>(list).ok()?.iter().map(mask).collect()
}
