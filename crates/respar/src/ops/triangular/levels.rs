//! Sorts a triangle's rows into levels, each of which needs only those before it.

use std::ops::Range;

use respar_runtime::Result;
use respar_runtime::fallible::zeroed_vec;

use crate::matrix::HostPattern;
use crate::numeric::Index;
use crate::primitives::sort_into_buckets;

/// One side of a square pattern, without the diagonal.
#[derive(Clone, Copy)]
pub(crate) struct StrictTriangle<'a, I> {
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

pub(crate) struct Levels<I> {
    /// The row at each position.
    pub order: Vec<I>,
    /// Each level's first position, and then the number of rows.
    bounds: Vec<I>,
}

impl<I: Index> Levels<I> {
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

    pub fn row(&self, position: usize) -> usize {
        self.order[position].as_position()
    }

    /// A position that is done shortly before what this one needs. Thousands of GPU warps wait at once,
    /// and each watches only that until then, so that they leave the L2 cache to those who can work.
    pub fn herald(&self, level: usize, position: usize) -> Option<usize> {
        const LEVELS_AHEAD: usize = 3;
        let (own, earlier) = (self.positions(level), self.positions(level.checked_sub(LEVELS_AHEAD)?));
        Some(earlier.start + ((position - own.start) as u128 * earlier.len() as u128 / own.len() as u128) as usize)
    }
}
