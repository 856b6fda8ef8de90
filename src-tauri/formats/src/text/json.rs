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

/// Nothing if the text is not JSON, or has no list of rows.
pub fn find(text: &str) -> Option<Vec<Rows<'_>>> {
    let mut grids = Vec::new();
    collect(text.trim_start(), 0, &mut grids);
    grids.sort_by_key(|rows| rows.lines[0].as_ptr());
    (!grids.is_empty()).then_some(grids)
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
    match rows(&items).filter(|_| json.starts_with('[')) {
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
