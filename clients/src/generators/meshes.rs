//! Unstructured meshes, numbered as their users number them.

use anyhow::Result;
use rand::Rng;
use rayon::prelude::*;
use respar::{Csr, Device, GraphTest, Handle, HostCsr, Reordering};
use respar_runtime::fallible;

use super::neighbours::{Cloud, cell_of, difference, squared_length};
use super::random;
use super::rows::{Edges, Part, from_rows};
use crate::number::Number;

const NEIGHBOURS_IN_2D: usize = 6;
const NEIGHBOURS_IN_3D: usize = 13;

pub(super) fn mesh2<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    let edges = Cloud::new(n, 2)?.join_nearest(NEIGHBOURS_IN_2D)?;
    laplacian(&edges, &Numbering::reverse_cuthill_mckee(&edges, n)?, part)
}

/// Numbered cell by cell of a coarse grid, as a partitioner leaves a mesh, and at random within a cell.
pub(super) fn mesh3<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    const CELLS: [usize; 3] = [24; 3];
    let (cloud, mut keys) = (Cloud::new(n, 3)?, fallible::zeroed_vec::<[u32; 3]>(n)?);
    keys.par_iter_mut().zip(&cloud.points).enumerate().for_each(|(number, (key, &point))| {
        *key = [cell_of(point, CELLS) as u32, random(13, number).next_u32(), number as u32];
    });
    keys.par_sort_unstable();
    let numbering = Numbering::new(fallible::collect(keys.into_iter().map(|[.., number]| number as i32))?)?;
    laplacian(&cloud.join_nearest(NEIGHBOURS_IN_3D)?, &numbering, part)
}

/// A bar of stiffness one joins each pair of neighbours, and springs hold the points near one face.
pub(super) fn elastic<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    const HELD_DEPTH: f64 = 0.05;
    let (cloud, edges, numbering) = truss(n)?;
    from_rows(part, |row, out| {
        let (point, axis, mut own_block) = (numbering.point(row / 3), row % 3, [0.0; 3]);
        own_block[axis] = if cloud.points[point][0] < HELD_DEPTH { 1.0 } else { 0.0 };
        for other in edges.columns(point) {
            let bar = difference(cloud.points[point], cloud.points[other]);
            for (across, own) in own_block.iter_mut().enumerate() {
                let stiffness = bar[axis] * bar[across] / squared_length(bar);
                *own += stiffness;
                out(3 * numbering.number(other) + across, -stiffness)?;
            }
        }
        (0..3).try_for_each(|across| out(row - axis + across, own_block[across]))
    })
}

/// The coordinates of [`elastic`]'s nodes, in its order.
pub(super) fn places_in_truss(n: usize) -> Result<Vec<f64>> {
    let (cloud, _, numbering) = truss(n)?;
    Ok(fallible::collect((0..3 * n).map(|row| cloud.points[numbering.point(row / 3)][row % 3]))?)
}

fn truss(n: usize) -> Result<(Cloud, Edges, Numbering)> {
    let cloud = Cloud::new(n, 3)?;
    let edges = cloud.join_nearest(NEIGHBOURS_IN_3D)?;
    let numbering = Numbering::reverse_cuthill_mckee(&edges, n)?;
    Ok((cloud, edges, numbering))
}

fn laplacian<T: Number>(edges: &Edges, numbering: &Numbering, part: Part) -> Result<HostCsr<T>> {
    /// Makes the matrix definite.
    const SHIFT: f64 = 1e-4;
    from_rows(part, |row, out| {
        let mut neighbours = edges.columns(numbering.point(row));
        out(row, neighbours.clone().count() as f64 + SHIFT)?;
        neighbours.try_for_each(|other| out(numbering.number(other), -1.0))
    })
}

/// The point that has each number, and the number of each point.
struct Numbering {
    points: Vec<i32>,
    numbers: Vec<i32>,
}

impl Numbering {
    fn new(points: Vec<i32>) -> Result<Self> {
        let mut numbers = fallible::zeroed_vec(points.len())?;
        points.iter().zip(0..).for_each(|(&point, number)| numbers[point as usize] = number);
        Ok(Self { points, numbers })
    }

    fn reverse_cuthill_mckee(edges: &Edges, n: usize) -> Result<Self> {
        let graph = from_rows::<f32>(Part::whole((n, n)), |row, out| {
            edges.columns(row).try_for_each(|column| out(column, 1.0))
        })?;
        let mut handle = Handle::new(&Device::cpu(rayon::current_num_threads())?)?;
        handle.set_graph_test_mode(GraphTest::Off);
        let order = handle.plan_reordering(&Csr::new(handle.device(), graph)?, Reordering::ReverseCuthillMcKee)?;
        Self::new(handle.download(order.indices())?)
    }

    fn point(&self, number: usize) -> usize {
        self.points[number] as usize
    }

    fn number(&self, point: usize) -> usize {
        self.numbers[point] as usize
    }
}
