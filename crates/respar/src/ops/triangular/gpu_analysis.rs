//! The analysis of a triangle for a GPU.

use respar_runtime::fallible::{self, zeroed_vec};
use respar_runtime::{Buffer, Planner, Result};

use super::gpu::SyncFreeSolve;
use super::levels::{Levels, StrictTriangle};
use super::schedule::{Layout, Side};
use crate::matrix::HostPattern;
use crate::numeric::{Index, Value, absent};

pub(super) fn analyse<T: Value, I: Index>(
    planner: &Planner,
    side: Side<'_, I>,
) -> Result<(Layout<I>, SyncFreeSolve<T, I>)> {
    let (device, pattern) = (planner.device(), &HostPattern::download(planner, side.matrix)?);
    let triangle = StrictTriangle { pattern, is_lower: side.is_lower };
    let (sorted, rows) = (Levels::of(triangle)?, pattern.rows());
    let mut positions: Vec<I> = zeroed_vec(rows)?;
    (0..rows).for_each(|position| positions[sorted.row(position)] = I::from_position(position));
    let entries: usize = (0..rows).map(|row| triangle.entries(row).len()).sum();
    let mut offsets = fallible::with_capacity(rows + 1)?;
    let mut needs = fallible::with_capacity(entries)?;
    let mut sources: Vec<I> = zeroed_vec(entries + if side.is_unit { 0 } else { rows })?;
    offsets.push(0);
    for (position, row) in sorted.order.iter().enumerate() {
        let (lower, middle, upper) = pattern.split(row.as_position());
        for entry in if side.is_lower { lower } else { upper } {
            sources[needs.len()] = pattern.source(entry);
            needs.push(positions[pattern.column(entry)]);
        }
        if !side.is_unit {
            sources[entries + position] = middle.map_or(absent(), |entry| pattern.source(entry));
        }
        offsets.push(needs.len());
    }
    let layout = Layout {
        order: Buffer::from_slice(device, &sorted.order)?,
        needs: Buffer::from_vec(device, needs)?,
        sources: Buffer::from_vec(device, sources)?,
        levels: sorted.count(),
    };
    Ok((layout, SyncFreeSolve::plan(device, &sorted, &offsets)?))
}
