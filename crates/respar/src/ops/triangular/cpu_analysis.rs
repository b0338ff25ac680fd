//! The analysis of a triangle on the CPU.

use std::ops::Range;

use respar_runtime::fallible::{self, zeroed_vec};
use respar_runtime::{Buffer, Planner, Result};

use super::cpu::{Stages, has_wide_levels};
use super::schedule::{Layout, Side};
use crate::matrix::HostPattern;
use crate::numeric::{Index, absent};
use crate::primitives::sort_into_buckets;

pub(super) fn analyse<I: Index>(planner: &Planner, side: Side<'_, I>) -> Result<(Layout<I>, Stages<I>)> {
    let (device, pattern) = (planner.device(), &HostPattern::download(planner, side.matrix)?);
    let triangle = StrictTriangle { pattern, is_lower: side.is_lower };
    let levels = Levels::of(triangle)?;
    let count = levels.count();
    let sorted = if has_wide_levels(device, triangle, &levels) { levels } else { Levels::row_by_row(triangle)? };

    let rows = pattern.rows();
    let entries: usize = (0..rows).map(|row| triangle.entries(row).len()).sum();
    let mut offsets = fallible::with_capacity(rows + 1)?;
    let mut needs = fallible::with_capacity(entries)?;
    let mut sources: Vec<I> = zeroed_vec(entries + if side.is_unit { 0 } else { rows })?;
    offsets.push(0);
    for (position, row) in sorted.order.iter().enumerate() {
        let (lower, middle, upper) = pattern.split(row.as_position());
        for entry in if side.is_lower { lower } else { upper } {
            sources[needs.len()] = pattern.source(entry);
            needs.push(pattern.columns[entry]);
        }
        if !side.is_unit {
            sources[entries + position] = middle.map_or(absent(), |entry| pattern.source(entry));
        }
        offsets.push(needs.len());
    }
    let stages = Stages::plan(device, &sorted, &offsets)?;
    let layout = Layout {
        order: Buffer::from_vec(device, sorted.order)?,
        needs: Buffer::from_vec(device, needs)?,
        sources: Buffer::from_vec(device, sources)?,
        levels: count,
    };
    Ok((layout, stages))
}

/// One side of a square pattern, without the diagonal.
#[derive(Clone, Copy)]
pub(super) struct StrictTriangle<'a, I> {
    pub pattern: &'a HostPattern<I>,
    pub is_lower: bool,
}

impl<I: Index> StrictTriangle<'_, I> {
    /// Each row, after those that it needs.
    fn rows(self) -> impl Iterator<Item = usize> {
        let (rows, is_lower) = (self.pattern.rows(), self.is_lower);
        (0..rows).map(move |step| if is_lower { step } else { rows - 1 - step })
    }

    pub fn entries(self, row: usize) -> Range<usize> {
        let (lower, _, upper) = self.pattern.split(row);
        if self.is_lower { lower } else { upper }
    }
}

pub(super) struct Levels<I> {
    /// The row at each position.
    pub order: Vec<I>,
    /// Each level's first position, and then the number of rows.
    bounds: Vec<I>,
}

impl<I: Index> Levels<I> {
    /// A level for each row.
    pub fn row_by_row(side: StrictTriangle<'_, I>) -> Result<Self> {
        let bounds = fallible::collect((0..=side.pattern.rows()).map(I::from_position))?;
        Ok(Self { order: fallible::collect(side.rows().map(I::from_position))?, bounds })
    }

    /// The fewest levels.
    pub fn of(side: StrictTriangle<'_, I>) -> Result<Self> {
        let rows = side.pattern.rows();
        let (mut levels, mut count) = (zeroed_vec::<I>(rows)?, 0);
        for row in side.rows() {
            let after = side.entries(row).map(|entry| levels[side.pattern.column(entry)].as_position() + 1);
            let level = after.fold(0, usize::max);
            (levels[row], count) = (I::from_position(level), count.max(level + 1));
        }
        let (mut order, mut bounds) = (zeroed_vec(rows)?, zeroed_vec(count + 1)?);
        let buckets = levels.iter().map(|level| level.as_position());
        sort_into_buckets(&mut bounds, buckets, 0..rows, |position, row| order[position] = I::from_position(row));
        Ok(Self { order, bounds })
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn positions(&self, level: usize) -> Range<usize> {
        self.bounds[level].as_position()..self.bounds[level + 1].as_position()
    }
}
