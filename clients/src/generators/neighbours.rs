//! Random points in the unit square or cube, each joined to its nearest.

use rand::RngExt;
use rayon::prelude::*;
use respar::Result;
use respar_runtime::fallible;

use super::random;
use super::rows::Edges;

/// In a square, the last coordinate is zero.
pub(super) type Point = [f64; 3];

/// Points in the order of the cells of a grid, so that neighbours are close in memory too.
pub(super) struct Cloud {
    pub points: Vec<Point>,
    /// The cells along each axis.
    sides: [usize; 3],
    /// Each cell's first point, and then the number of points.
    cell_starts: Vec<u32>,
}

/// The number of a point's cell, where the first axis runs fastest.
pub(super) fn cell_of(point: Point, sides: [usize; 3]) -> usize {
    (0..3).rev().fold(0, |cell, axis| cell * sides[axis] + (point[axis] * sides[axis] as f64) as usize)
}

impl Cloud {
    pub fn new(count: usize, dimensions: u32) -> Result<Self> {
        // With this many, a point's nearest are mostly in the cells that touch its own.
        let points_in_cell = 2 * dimensions as usize - 1;
        let side = (1..).find(|side: &usize| side.pow(dimensions) * points_in_cell >= count).unwrap_or(1);
        let sides = [side, side, if dimensions == 3 { side } else { 1 }];
        let draw = |number: usize| -> Point {
            let mut rng = random(12, number);
            [rng.random(), rng.random(), if dimensions == 3 { rng.random() } else { 0.0 }]
        };
        let mut order = fallible::zeroed_vec::<[u32; 2]>(count)?;
        order.par_iter_mut().enumerate().for_each(|(at, key)| *key = [cell_of(draw(at), sides) as u32, at as u32]);
        order.par_sort_unstable();

        let mut points = fallible::zeroed_vec::<Point>(count)?;
        points.par_iter_mut().zip(&order).for_each(|(point, &[_, number])| *point = draw(number as usize));
        let mut cell_starts = fallible::zeroed_vec::<u32>(side.pow(dimensions) + 1)?;
        cell_starts.par_iter_mut().enumerate().for_each(|(cell, start)| {
            *start = order.partition_point(|key| (key[0] as usize) < cell) as u32;
        });
        Ok(Self { points, sides, cell_starts })
    }

    /// Joins each point to its `count` nearest, both ways.
    pub fn join_nearest(&self, count: usize) -> Result<Edges> {
        let count = count.min(self.points.len().saturating_sub(1));
        let mut edges = fallible::zeroed_vec::<u64>(2 * count * self.points.len())?;
        edges.par_chunks_mut(2 * count.max(1)).enumerate().for_each_init(Vec::new, |nearest, (point, edges)| {
            self.find_nearest(point, count, nearest);
            for (pair, &(_, other)) in edges.chunks_mut(2).zip(&*nearest) {
                pair.copy_from_slice(&[Edges::encode(point, other), Edges::encode(other, point)]);
            }
        });
        Ok(Edges::new(edges))
    }

    /// Lists the squared distances and the numbers of the nearest, searching ever more cells until none can be missed.
    fn find_nearest(&self, point: usize, count: usize, nearest: &mut Vec<(f64, usize)>) {
        let (own, [nx, ny, _]) = (self.points[point], self.sides);
        for reach in 1.. {
            let [xs, ys, zs] = [0, 1, 2].map(|axis| {
                let cell = (own[axis] * self.sides[axis] as f64) as usize;
                cell.saturating_sub(reach)..self.sides[axis].min(cell + reach + 1)
            });
            // Every point within this distance is in those cells.
            let radius = reach as f64 / nx as f64;
            nearest.clear();
            for line in zs.flat_map(|z| ys.clone().map(move |y| (z * ny + y) * nx)) {
                let others = self.cell_starts[line + xs.start] as usize..self.cell_starts[line + xs.end] as usize;
                let measured = others.map(|other| (squared_length(difference(own, self.points[other])), other));
                nearest.extend(measured.filter(|&(distance, other)| distance <= radius * radius && other != point));
            }
            if nearest.len() >= count {
                nearest.sort_unstable_by_key(|&(distance, other)| (distance.to_bits(), other));
                return nearest.truncate(count);
            }
        }
    }
}

pub(super) fn difference(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

pub(super) fn squared_length([x, y, z]: Point) -> f64 {
    x * x + y * y + z * z
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_cells_find_what_a_search_of_all_points_does() {
        for (dimensions, count) in [(2, 6), (3, 13)] {
            let (cloud, mut expected) = (Cloud::new(400, dimensions).unwrap(), BTreeSet::new());
            for (point, &own) in cloud.points.iter().enumerate() {
                let mut others: Vec<_> = (0..400).filter(|&other| other != point).collect();
                others.sort_by_key(|&other| squared_length(difference(own, cloud.points[other])).to_bits());
                expected.extend(others[..count].iter().flat_map(|&other| [(point, other), (other, point)]));
            }
            let edges = cloud.join_nearest(count).unwrap();
            assert!((0..400).flat_map(|row| edges.columns(row).map(move |column| (row, column))).eq(expected));
        }
    }
}
