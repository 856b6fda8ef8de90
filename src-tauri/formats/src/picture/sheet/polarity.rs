//! Whether the walls are the dark pixels or the light ones. Dark, unless the picture shows otherwise.

use super::hairlines;
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::corridors;
use crate::picture::figure::Figure;
use crate::picture::ink::{Ink, inverted};
use crate::picture::profile::Profile;

/// Lines are this many times thinner than the floor between them, at least.
const LINE_TO_FLOOR: f64 = 2.5;

/// Dark lines up to `hairline` wide may be the seams between light tiles.
pub fn has_light_walls(dark: &Ink, hairline: usize) -> bool {
    let whole = dark.whole();
    // Thin lines are walls, unless their colour is also round the edge: then they may be narrow corridors.
    if dark.rim_share(whole) < 0.5 && is_line_drawing(dark) {
        return false;
    }
    let is_walled_in = gaps(dark, whole) <= 2 && is_framed(dark);
    let is_dark_ground = dark.rim_share(whole) > 0.5 && !is_walled_in;
    let seamless = (hairline > 0).then(|| hairlines::cleared(dark.clone(), hairline));
    (is_dark_ground && is_line_drawing(&dark.inverted())
        || has_light_outline(seamless.as_ref().unwrap_or(dark)))
        && !is_tiled(dark)
}

/// Whether thin lines wind about the middle of the picture.
fn is_line_drawing(ink: &Ink) -> bool {
    let middle = ink.whole().middle((ink.whole().short_side() / 3).clamp(1, 500));
    let Profile { wall, edges, .. } = Profile::across(&ink.by_row, middle);
    let crossings_a_row = edges[0].iter().sum::<usize>() / middle.rows().len().clamp(1, 400);
    crossings_a_row >= 1
        && ink.share(middle) < 0.3
        && corridors::width(&inverted(&ink.by_row), ink.whole())
            .is_some_and(|floor| wall.usual as f64 * LINE_TO_FLOOR <= floor as f64)
}

/// Whether light lines rule the ink into separate squares, which as floor would lead nowhere.
fn is_tiled(dark: &Ink) -> bool {
    let blobs = Blobs::find(&dark.by_row, dark.whole().middle(200)).all;
    let is_tile = |blob: &&Blob| blob.area.short_side() > 3 && blob.pixels * 10 > blob.area.size() * 9;
    let tiles = blobs.iter().filter(is_tile).map(|blob| blob.pixels);
    tiles.clone().count() > 8
        && tiles.sum::<usize>() * 4 > blobs.iter().map(|blob| blob.pixels).sum::<usize>() * 3
}

fn has_light_outline(dark: &Ink) -> bool {
    let whole = dark.whole();
    let dark_edge = dark.rim_share(whole);
    if dark_edge > 0.7 {
        // A dark edge is the outer wall, or the margin round light walls.
        let has_entrances = dark_edge < 1.0 && gaps(dark, whole) <= 2 && is_framed(dark);
        if has_entrances {
            return false;
        }
        let light = dark.inverted();
        Figure::find(&light).is_some_and(|figure| is_drawn_in(&light, &figure))
    } else if dark_edge < 0.3 {
        let light = dark.inverted();
        if dark_edge > 0.0 {
            gaps(&light, whole) <= 2 && is_framed(&light) && dark.share(whole) > 0.2
        } else {
            Figure::find(dark).is_some_and(|figure| is_floor(dark, &figure))
        }
    } else {
        false
    }
}

fn gaps(ink: &Ink, area: Area) -> usize {
    ink.gaps(area).iter().sum()
}

/// Whether the ink at the edge is an outer wall, with the other colour close behind it on every side.
fn is_framed(ink: &Ink) -> bool {
    let whole = ink.whole();
    let inside = ink.trimmed(whole, |inked, length| inked * 2 < length);
    let Some(inside) = inside else { return false };
    let widths = whole.margins(inside);
    let thinnest = widths.into_iter().min().unwrap_or(0);
    // A much thinner line than the ink within is the edge of a screenshot.
    let is_wall = 2 * (thinnest + 1) > Profile::across(&ink.by_row, inside).wall.usual;
    is_wall && widths.iter().all(|&width| width <= 2 * thinnest + 1)
}

/// Whether a figure is made of walls: it has an outer wall with a few entrances, or is a line drawing.
fn is_drawn_in(ink: &Ink, figure: &Figure) -> bool {
    // An unbroken rim round little else is the floor of a room with a few obstacles.
    let is_room = gaps(ink, figure.area) == 0 && ink.share(figure.area) > 0.7;
    let has_outer_wall = figure.is_boxed && gaps(ink, figure.area) <= 2 && !is_room;
    has_outer_wall || figure.is_joined && ink.share(figure.area) < if figure.is_boxed { 0.36 } else { 0.3 }
}

/// Whether a figure is the floor inside a closed outer wall: walls cut into its rim from several sides.
fn is_floor(ink: &Ink, figure: &Figure) -> bool {
    let cut_sides = ink.gaps(figure.area).iter().filter(|&&gaps| gaps > 0).count();
    let margins = ink.whole().margins(figure.area);
    let wall = Profile::across(&ink.by_row, figure.area).floor.usual;
    let is_wall = |&margin: &usize| margin.abs_diff(margins[0]) <= 1 + margin / 4 && margin <= 3 * wall;
    let share = ink.share(figure.area);
    let most_entrances = if share > 0.7 { 2 } else { 4 };
    figure.is_boxed
        && margins.iter().all(is_wall)
        && share > 0.45
        && cut_sides >= 2
        && gaps(ink, figure.area) > most_entrances
}
