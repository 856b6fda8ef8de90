//! A* from both ends.

use super::Path;
use super::best_first::Tree;
use super::cost::Cost;
use super::order::Arrange;
use super::run::{Observer, Run, Side};
use crate::Result;

/// Each side takes memory for the rows that it enters. So that the two never hold a large grid twice,
/// the end's side rests once its rows have more cells than this.
const MOST_CELLS_FROM_END: usize = 4096 * 4096;

/// Finds a least-cost path.
///
/// The first contact need not be the best one. The search goes on until the two sides' priorities
/// show that no path that is still unknown can be cheaper than the best one found.
pub fn search(
    mut trees: [Tree; 2],
    order: impl Arrange,
    run: &mut Run<impl Observer>,
) -> Result<Option<Path>> {
    let leg = trees[0].leg;
    if leg.start == leg.end {
        run.arrive(leg.end);
        return Ok(Some(vec![leg.end]));
    }
    let mut latest_priorities = [0; 2];
    let (mut least_cost, mut meeting) = (Cost::MAX, None);
    let (mut top, mut bottom) = (leg.end.row(), leg.end.row());

    loop {
        let [this, other] =
            trees.get_disjoint_mut([run.side as usize, run.side.other() as usize]).expect("two sides");
        let Some(current) = this.take() else { break };
        latest_priorities[run.side as usize] = current.priority;
        if latest_priorities.iter().sum::<Cost>() / 2 >= least_cost {
            break;
        }
        run.expand(current.cell)?;
        this.offer_neighbours(current, order, |next, cost| {
            run.offer(next);
            if let Some(rest) = other.cost_of(next).filter(|rest| cost + rest < least_cost) {
                (least_cost, meeting) = (cost + rest, Some(next));
            }
        });
        if run.side == Side::End {
            (top, bottom) = (top.min(current.cell.row()), bottom.max(current.cell.row()));
        }
        let end_rests = (bottom - top) * leg.grid.cols() > MOST_CELLS_FROM_END;
        run.side = if end_rests { Side::Start } else { run.side.other() };
    }

    Ok(meeting.map(|cell| {
        let mut path = trees[Side::Start as usize].path_to(cell);
        path.extend(trees[Side::End as usize].path_to(cell).iter().rev().skip(1));
        path
    }))
}
