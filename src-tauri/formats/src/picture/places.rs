//! Where a given pixel or a spot lies in a plan.

use bfs_maze_engine::{Cell, Error};

use super::plan::{Cells, Plan, distance};
use super::sheet::{Spot, SpotKind};
use crate::{Origin, Result};

/// A spot, and the cell that it stands for.
#[derive(Clone, Copy)]
pub struct Place {
    pub cell: Cell,
    pub spot: Spot,
    pub site: Site,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Inside,
    /// In this gap or in front of it.
    Gap(Cell),
    /// Outside, close to a stretch of wall with no gap.
    ClosedDoor,
}

impl Place {
    pub fn is_mark(&self) -> bool {
        self.spot.kind == SpotKind::Mark && self.site != Site::ClosedDoor
    }

    pub fn origin(&self) -> Origin {
        if self.is_mark() { Origin::Mark } else { Origin::Symbol }
    }
}

/// The spots that have to do with the maze. Their areas are in the whole picture.
pub fn of_spots(plan: &Plan, spots: &[Spot]) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    // In an open field of cells, a loose piece of ink is just an obstacle.
    let is_field = plan.outline.is_none() && matches!(plan.cells, Cells::Exact | Cells::Lattice);
    let spots = spots.iter().filter(|spot| spot.kind == SpotKind::Mark || !is_field);
    for place in spots.filter_map(|&spot| of_spot(plan, spot)) {
        // The parts of one sprite or word are one place, but a green and a red mark may be neighbours.
        let is_same = |other: &Place| {
            let is_close = other.cell == place.cell
                || other.spot.area.grown(plan.corridor / 2).overlaps(place.spot.area);
            is_close && !(place.is_mark() && other.is_mark() && !are_alike(&place.spot, &other.spot))
        };
        if !places.iter().any(is_same) {
            places.push(place);
        }
    }
    places
}

/// Whether two spots have the same colour, give or take a JPEG.
pub fn are_alike(a: &Spot, b: &Spot) -> bool {
    a.colour.iter().zip(b.colour).all(|(a, b)| a.abs_diff(b) < 80)
}

fn of_spot(plan: &Plan, spot: Spot) -> Option<Place> {
    let (middle, radius) = (spot.area.centre(), spot.area.long_side() / 2);
    let gap_within = |reach| {
        plan.nearest_gap(middle).filter(|&gap| distance(plan.placement.pixel(gap), middle) <= radius + reach)
    };
    let (cell, site) = if plan.holds(middle) {
        // The middle of a spot may be on a wall that it overlaps.
        (
            plan.floor_near(middle, radius + plan.corridor / 2)?,
            gap_within(plan.corridor).map_or(Site::Inside, Site::Gap),
        )
    } else if let Some(gap) = gap_within(plan.area().long_side() / 5) {
        (gap, Site::Gap(gap))
    } else {
        (plan.floor_near(middle, radius + plan.corridor * 3 / 2)?, Site::ClosedDoor)
    };
    Some(Place { cell, spot, site })
}

/// A pixel on a wall means the nearest floor, and one in the margin the nearest entrance. No wall is changed.
pub fn of_given(plan: &Plan, pixel: Cell) -> Result<(Cell, Origin)> {
    if let Some(cell) = plan.floor_near(pixel, 0) {
        return Ok((cell, Origin::Given));
    }
    let entrance = || {
        let is_in_margin = !plan.holds(pixel) && plan.floor_near(pixel, plan.corridor / 2).is_none();
        plan.nearest_gap(pixel).filter(|_| is_in_margin)
    };
    let cell = entrance()
        .or_else(|| plan.floor_near(pixel, 2 * plan.corridor))
        .ok_or(Error::OnWall { cell: pixel })?;
    Ok((cell, Origin::NearGiven { pixel }))
}
