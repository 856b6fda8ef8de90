//! Something drawn on a maze that is neither wall nor floor, and so could be an end.

use super::colour::{Colour, Tint};
use crate::picture::area::Area;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// In the sheet's own pixels.
    pub area: Area,
    pub colour: Colour,
    pub kind: SpotKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpotKind {
    /// In a colour that neither walls nor floor have.
    Mark,
    /// A letter, an arrow, a sprite, or the tip of a drawn solution.
    Symbol,
}

impl Spot {
    pub fn is_green(&self) -> bool {
        self.hue().is_some_and(|hue| (75.0..170.0).contains(&hue))
    }

    /// Orange, brown and purple are not red.
    pub fn is_red(&self) -> bool {
        self.hue().is_some_and(|hue| !(20.0..335.0).contains(&hue))
    }

    /// Nothing for a grey.
    fn hue(&self) -> Option<f32> {
        let tint = Tint::of(self.colour);
        (tint.strength() > 30.0).then(|| tint.hue())
    }
}

/// Makes one spot of those that lie on each other, as a sprite's colours do. Marks go first, and then the largest.
pub fn merged(mut spots: Vec<Spot>) -> Vec<Spot> {
    spots.sort_by_key(|spot| (spot.kind, std::cmp::Reverse(spot.area.size())));
    let mut kept: Vec<Spot> = Vec::new();
    for spot in spots {
        let shares_much =
            |area: Area| 3 * area.intersection(spot.area).size() > area.size().min(spot.area.size());
        match kept.iter_mut().find(|other| shares_much(other.area)) {
            Some(other) => other.area = other.area.union(spot.area),
            None => kept.push(spot),
        }
    }
    // A speck of colour beside two plain marks is no third.
    let second = kept.get(1).filter(|spot| spot.kind == SpotKind::Mark).map_or(0, |spot| spot.area.size());
    kept.retain(|spot| spot.kind == SpotKind::Symbol || spot.area.size() * 4 > second);
    kept
}
