//! A sheet with a line for each room, such as `"(2, 1)",0,0,1,1` below `cell,E,W,N,S`, as pyamaze saves it.

/// The rooms as rows of hexadecimal wall masks. Nothing unless they fill a rectangle.
pub fn as_masks(text: &str) -> Option<String> {
    let mut lines = text.lines().filter(|line| !line.is_empty());
    if !fields(lines.next()?).eq(["cell", "E", "W", "N", "S"]) {
        return None;
    }
    let mut rooms: Vec<_> = lines.map(room).collect::<Option<_>>()?;
    rooms.sort_unstable();
    let &((_, cols), _) =
        rooms.last().filter(|((rows, cols), _)| rows.checked_mul(*cols) == Some(rooms.len()))?;
    let mut masks = String::new();
    for (at, (place, mask)) in rooms.into_iter().enumerate() {
        if place != (at / cols + 1, at % cols + 1) {
            return None;
        }
        masks.push(mask);
        masks.extend((place.1 == cols).then_some('\n'));
    }
    Some(masks)
}

/// Its row and column, from 1, and its mask.
fn room(line: &str) -> Option<((usize, usize), char)> {
    let numbers: Vec<usize> = fields(line).take(7).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let [row, col, sides @ ..] = <[usize; 6]>::try_from(numbers).ok()?;
    let mask = sides.iter().fold(0, |mask, &side| 2 * mask + u32::from(side > 0));
    Some(((row, col), char::from_digit(mask, 16)?))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t', ' ', '"', '(', ')']).filter(|field| !field.is_empty())
}
