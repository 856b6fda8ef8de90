//! Getting as near as one can, where there is no route.

use std::cmp::Ordering;

use crate::{Cell, Progress, Query, Reach, Result};

/// The query that ends as near as it can to the first stop that is out of reach, or else to a goal. Nothing if
/// the unit cannot stand on the start.
pub fn query(query: &Query, reach: &Reach, progress: &Progress) -> Result<Option<Query>> {
    if !reach.contains(query.from) {
        return Ok(None);
    }
    let (via, targets) = match query.via.iter().position(|&stop| !reach.contains(stop)) {
        None => (&query.via[..], &query.goals[..]),
        Some(missed) if query.rules.any_order => (&query.via[..], &query.via[missed..=missed]),
        Some(missed) => (&query.via[..missed], &query.via[missed..=missed]),
    };
    let via = via.iter().copied().filter(|&stop| reach.contains(stop)).collect();
    Ok(Some(Query { via, goals: nearest_cells(reach, targets, progress)?, ..*query }))
}

/// All the reachable cells that are nearest to a target. It looks round the targets in growing squares.
fn nearest_cells(reach: &Reach, targets: &[Cell], progress: &Progress) -> Result<Vec<Cell>> {
    let (mut nearest, mut least, mut radius) = (Vec::new(), i32::MAX, 1);
    while radius * radius <= least {
        for &target in targets {
            progress.report(0, 1)?;
            for cell in square_round(target, radius).filter(|&cell| reach.contains(cell)) {
                match target.squared_distance(cell).cmp(&least) {
                    Ordering::Less => (nearest, least) = (vec![cell], target.squared_distance(cell)),
                    Ordering::Equal => nearest.push(cell),
                    Ordering::Greater => {}
                }
            }
        }
        radius += 1;
    }
    Ok(nearest)
}

fn square_round(centre: Cell, radius: i32) -> impl Iterator<Item = Cell> {
    let sides = move |along: i32| [(-radius, along), (along, radius), (radius, -along), (-along, -radius)];
    (-radius..radius).flat_map(sides).map(move |(down, right)| centre.shifted(down, right))
}
