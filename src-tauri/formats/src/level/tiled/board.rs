//! Laying a map's layers on a grid.

use std::collections::HashSet;

use bfs_maze_engine::{Cell, Grid, Progress, WALL};

use super::model::{Document, Layer};
use super::shape::{Shape, View};
use super::tiles;
use crate::level::{Fault, cell_at, names};
use crate::{Map, Marks, Result};

/// A layer that is no group, with what its groups hand down.
pub struct Leaf {
    pub layer: Layer,
    /// Its groups' names, and last its own.
    pub names: Vec<String>,
    pub offset: [f64; 2],
}

pub fn leaves(layers: Vec<Layer>, groups: &[String], [x, y]: [f64; 2]) -> Vec<Leaf> {
    let open = |layer: Layer| {
        let names = groups.iter().chain([&layer.name]).cloned().collect::<Vec<_>>();
        let offset = [x + layer.offsetx, y + layer.offsety];
        if layer.layers.is_empty() {
            vec![Leaf { layer, names, offset }]
        } else {
            leaves(layer.layers, &names, offset)
        }
    };
    layers.into_iter().flat_map(open).collect()
}

pub struct Board<'a> {
    leaves: &'a [Leaf],
    view: View,
    /// The x and y that Tiled gives the top left cell.
    corner: [i64; 2],
    /// All floor.
    blank: Grid,
    progress: &'a Progress,
}

impl<'a> Board<'a> {
    /// An infinite map is the box round the tiles of all its layers.
    pub fn new(document: &Document, leaves: &'a [Leaf], view: View, progress: &'a Progress) -> Result<Self> {
        let (corner, [cols, rows]) = if document.infinite {
            extent(leaves, progress)?
        } else {
            ([0, 0], [document.width, document.height])
        };
        Ok(Self { leaves, view, corner, blank: Grid::new(rows, cols)?, progress })
    }

    /// The layers that have tiles or shapes, each name once.
    pub fn layers_with_area(&self) -> Vec<String> {
        let has_area =
            |leaf: &&Leaf| leaf.layer.pieces().next().is_some() || self.shapes(leaf).any(|it| it.has_area());
        let mut seen = HashSet::new();
        let names = self.leaves.iter().filter(has_area).map(|leaf| &leaf.layer.name);
        names.filter(|&name| seen.insert(name)).cloned().collect()
    }

    /// With all that is in these layers or groups as wall.
    pub fn with_layers(&self, chosen: &[String]) -> Result<Map> {
        let mut grid = self.blank.clone();
        for leaf in self.leaves.iter().filter(|leaf| leaf.names.iter().any(|name| chosen.contains(name))) {
            self.lay_tiles(&mut grid, leaf, |_| true)?;
            for shape in self.shapes(leaf).filter(Shape::has_area) {
                self.progress.report(0, 1)?;
                self.lay_shape(&mut grid, &shape)?;
            }
        }
        Ok(self.with_places(grid))
    }

    /// With these tiles as wall, in any layer.
    pub fn with_tiles(&self, walls: &HashSet<u32>) -> Result<Map> {
        let mut grid = self.blank.clone();
        for leaf in self.leaves {
            self.lay_tiles(&mut grid, leaf, |tile| walls.contains(&tile))?;
        }
        Ok(self.with_places(grid))
    }

    fn lay_tiles(&self, grid: &mut Grid, leaf: &Leaf, is_wall: impl Fn(u32) -> bool) -> Result<()> {
        tiles::each(&leaf.layer, self.progress, |at, tile| {
            if let Some(cell) = self.cell_at(at.map(|it| it as f64)).filter(|_| is_wall(tile)) {
                grid.set(cell, WALL).expect("the cell is inside");
            }
        })
    }

    fn lay_shape(&self, grid: &mut Grid, shape: &Shape) -> Result<()> {
        let [least, most] = shape.reach();
        let [left, top] = self.corner.map(|it| it as f64);
        for row in (least[1] - top) as usize..((most[1] - top).ceil() as usize).min(grid.rows()) {
            for col in (least[0] - left) as usize..((most[0] - left).ceil() as usize).min(grid.cols()) {
                if shape.contains([left + col as f64 + 0.5, top + row as f64 + 0.5]) {
                    grid.set(Cell::new(row, col), WALL)?;
                }
            }
        }
        Ok(())
    }

    fn with_places(&self, grid: Grid) -> Map {
        let objects = self.leaves.iter().flat_map(|leaf| leaf.layer.objects.iter().zip(self.shapes(leaf)));
        let named = objects.filter_map(|(object, shape)| {
            Some((object.name.clone().filter(|name| !name.is_empty())?, self.cell_at(shape.centre())?))
        });
        Map { marks: Marks { named: names::numbered(named.collect()), ..Marks::default() }, ..grid.into() }
    }

    fn shapes<'b>(&self, leaf: &'b Leaf) -> impl Iterator<Item = Shape<'b>> {
        leaf.layer.objects.iter().map(|object| Shape::new(object, leaf.offset, self.view))
    }

    fn cell_at(&self, [x, y]: [f64; 2]) -> Option<Cell> {
        cell_at([x - self.corner[0] as f64, y - self.corner[1] as f64], self.blank.rows(), self.blank.cols())
    }
}

/// The top left corner of the box round all tiles, and its width and height.
fn extent(leaves: &[Leaf], progress: &Progress) -> Result<([i64; 2], [usize; 2])> {
    let (mut least, mut most) = ([i64::MAX; 2], [i64::MIN; 2]);
    for leaf in leaves {
        tiles::each(&leaf.layer, progress, |[x, y], _| {
            (least, most) = ([least[0].min(x), least[1].min(y)], [most[0].max(x), most[1].max(y)]);
        })?;
    }
    if least > most {
        return Err(Fault::NoLayers.into());
    }
    Ok((least, [0, 1].map(|axis| (most[axis] - least[axis] + 1) as usize)))
}
