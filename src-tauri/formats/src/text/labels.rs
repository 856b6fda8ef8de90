//! Row numbers beside a grid of characters, and those that R prints as `[1,]`.
//! Numbers in a column of separated values are left to `table`.

/// Fewer lines could count up by chance.
const LEAST_ROWS: usize = 3;

/// A line's number, and how many bytes it takes up.
type Label = Option<(usize, usize)>;

pub fn stripped(mut lines: Vec<&str>) -> Vec<&str> {
    if let Some((rows, _)) = counted(&mut lines, right) {
        for row in rows {
            *row = &row[..row.len() - right(row).map_or(0, |(_, bytes)| bytes)];
        }
    }
    if let Some((rows, widest)) = counted(&mut lines, left) {
        for row in rows {
            // Spaces after a short number only keep the rows in line.
            let (_, bytes) = left(row).unwrap_or_default();
            let padding = row[bytes..].bytes().take(widest - bytes).take_while(|&byte| byte == b' ').count();
            *row = &row[bytes + padding..];
        }
    }
    lines
}

/// The lines whose labels count up or down, if they are half of all, and the widest label.
fn counted<'a, 'b>(lines: &'b mut [&'a str], label: fn(&str) -> Label) -> Option<(&'b mut [&'a str], usize)> {
    let fewest = LEAST_ROWS.max(lines.len() / 2);
    let follows =
        |one: &&str, next: &&str| label(one).zip(label(next)).is_some_and(|(a, b)| a.0.abs_diff(b.0) == 1);
    let run = lines.chunk_by_mut(follows).find(|run| run.len() >= fewest)?;
    let ((first, _), (last, _)) = (label(run[0])?, label(run[run.len() - 1])?);
    let widest = run.iter().filter_map(|line| Some(label(line)?.1)).max()?;
    (first.min(last) <= 1 && first.abs_diff(last) == run.len() - 1).then_some((run, widest))
}

fn left(line: &str) -> Label {
    let start = line.trim_start().trim_start_matches('[');
    let rest = start.trim_start_matches(|it: char| it.is_ascii_digit());
    let number = start[..start.len() - rest.len()].parse().ok()?;
    let row =
        rest.strip_prefix(",]").or_else(|| rest.strip_prefix([' ', '\t', ':']).filter(|it| is_drawn(it)))?;
    Some((number, line.len() - row.len()))
}

fn right(line: &str) -> Label {
    let end = line.trim_end();
    let rest = end.trim_end_matches(|it: char| it.is_ascii_digit());
    let number = end[rest.len()..].parse().ok()?;
    (rest.ends_with([' ', '\t']) && is_drawn(rest)).then_some((number, line.len() - rest.trim_end().len()))
}

/// Whether this is a row of characters, and no list of numbers.
fn is_drawn(row: &str) -> bool {
    let mut words = row.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).take(8);
    words.clone().nth(1).is_none() && row.trim().len() > 2 || words.all(|word| word.parse::<f64>().is_err())
}
