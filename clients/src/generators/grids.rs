//! Laplacians on regular grids.

use anyhow::Result;
use rand::seq::SliceRandom;
use respar::HostCsr;
use respar_runtime::fallible;

use super::random;
use super::rows::{Emit, Part, from_rows};
use crate::number::Number;

pub(super) fn stencil5<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    from_rows(part, |row, out| stencil([n, n, 1], false, 4.0, row, out))
}

pub(super) fn stencil7<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    from_rows(part, |row, out| stencil([n; 3], false, 6.0, row, out))
}

pub(super) fn stencil27<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    from_rows(part, |row, out| stencil([n; 3], true, 26.0, row, out))
}

pub(super) fn fem3<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    from_rows(part, |row, out| {
        stencil([n; 3], true, 26.0, row / 3, &mut |node, value| {
            (0..3).try_for_each(|axis| out(3 * node + axis, value * if axis == row % 3 { 4.0 } else { 1.0 }))
        })
    })
}

pub(super) fn aniso7<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    const WEAK: f64 = 1e-3;
    from_rows(part, |row, out| {
        stencil([n; 3], false, 4.0 + 2.0 * WEAK, row, &mut |node, value| {
            out(node, if node / (n * n) == row / (n * n) { value } else { -WEAK })
        })
    })
}

/// Finite volumes, with harmonic means on the faces. An outer face adds its cell's coefficient to the diagonal.
pub(super) fn jump7<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    const BLOCK: usize = 8;
    let coefficient =
        |cell: usize| [1.0, 1e4][[cell % n, cell / n % n, cell / n / n].iter().map(|at| at / BLOCK).sum::<usize>() % 2];
    from_rows(part, |row, out| {
        let (own, mut diagonal, mut outer_faces) = (coefficient(row), 0.0, 6.0);
        stencil([n; 3], false, 0.0, row, &mut |cell, _| {
            if cell == row {
                return Ok(());
            }
            let mean = 2.0 * own * coefficient(cell) / (own + coefficient(cell));
            diagonal += mean;
            outer_faces -= 1.0;
            out(cell, -mean)
        })?;
        out(row, diagonal + outer_faces * own)
    })
}

pub(super) fn shuffled<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    let rows = n.pow(3);
    let (mut nodes, mut row_of) = (fallible::collect(0..rows as u32)?, fallible::zeroed_vec::<u32>(rows)?);
    nodes.shuffle(&mut random(10, rows));
    nodes.iter().zip(0..).for_each(|(&node, row)| row_of[node as usize] = row);
    from_rows(part, |row, out| {
        stencil([n; 3], false, 6.0, nodes[row] as usize, &mut |node, value| out(row_of[node] as usize, value))
    })
}

fn stencil([nx, ny, nz]: [usize; 3], with_corners: bool, centre: f64, node: usize, out: Emit) -> respar::Result<()> {
    let (x, y, z) = (node % nx, node / nx % ny, node / nx / ny);
    let around = |at: usize, extent: usize| at.saturating_sub(1)..extent.min(at + 2);
    for k in around(z, nz) {
        for j in around(y, ny) {
            for i in around(x, nx) {
                let distance = i.abs_diff(x) + j.abs_diff(y) + k.abs_diff(z);
                if with_corners || distance <= 1 {
                    out((k * ny + j) * nx + i, if distance == 0 { centre } else { -1.0 })?;
                }
            }
        }
    }
    Ok(())
}
