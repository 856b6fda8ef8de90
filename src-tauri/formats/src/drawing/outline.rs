//! Places and shapes in a drawing.

use std::fmt::{self, Write};

/// x, then y, from the top left.
pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn square((x, y): Point, side: f32) -> Self {
        Self { left: x - side / 2.0, top: y - side / 2.0, width: side, height: side }
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Point {
        (self.left + across * self.width, self.top + down * self.height)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }
}

/// Any number of shapes, as an SVG path's data.
#[derive(Default)]
pub struct Outline(String);

impl Outline {
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let mut data = String::new();
        for (x, y) in points {
            let command = if data.is_empty() { 'M' } else { 'L' };
            write!(data, "{command}{x:.2} {y:.2}").expect("a string has room");
        }
        Self(data)
    }

    pub fn circle((x, y): Point, radius: f32) -> Self {
        let half = |across: f32| format!("a{radius} {radius} 0 0 0 {across} 0");
        Self(format!("M{} {y}{}{}z", x - radius, half(2.0 * radius), half(-2.0 * radius)))
    }
}

impl From<Area> for Outline {
    fn from(Area { left, top, width, height }: Area) -> Self {
        Self(format!("M{left} {top}h{width}v{height}h-{width}z"))
    }
}

impl<Shape: Into<Self>> FromIterator<Shape> for Outline {
    fn from_iter<Shapes: IntoIterator<Item = Shape>>(shapes: Shapes) -> Self {
        Self(shapes.into_iter().map(|shape| shape.into().0).collect())
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
