//! Rows whose entries are sorted together by column.
//!
//! x is then read once, in order, and the random accesses go to the runs' sums, which fit the L2
//! cache. Each run still meets its entries by rising column.

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::{LANES, PatternSlices, take};
use crate::numeric::simd::prefetch;
use crate::numeric::{Index, Scaling, Value};
use crate::ops::runs::RUN;

/// A longer row reads x densely enough alone, and its runs could overflow 16 bits.
const LONGEST_ROW: usize = 64 * RUN;
/// Rows that touch more of x than this, in pieces of `LANES`, push it out of the L2 cache.
const MOST_CACHED_PIECES: usize = 8192;

#[derive(Default)]
pub(super) struct ByColumn {
    /// Each row within the window, and its number of runs. Runs are numbered in this order.
    rows: Vec<[u16; 2]>,
    runs: usize,
    /// The first column and the number of entries of each span of 65,536 columns.
    panels: Vec<[usize; 2]>,
    /// Each entry's run, and its column within its panel.
    entries: Vec<[u16; 2]>,
}

impl ByColumn {
    /// Takes from `others` if they are scattered, and appends each value's entry to `order`.
    pub fn plan<I: Index>(
        pattern: PatternSlices<'_, I>,
        first_row: usize,
        others: &mut Vec<usize>,
        order: &mut Vec<usize>,
    ) -> Result<Self> {
        let qualifies = |row: usize| pattern.entries(row).len() <= LONGEST_ROW;
        let entries = others.iter().filter(|&&row| qualifies(row)).flat_map(|&row| pattern.entries(row));
        let (mut part, mut pieces) = (Self::default(), rustc_hash::FxHashSet::default());
        let mut touched = entries.filter(|&entry| pieces.insert(pattern.column(entry) / LANES));
        if touched.nth(MOST_CACHED_PIECES).is_none() {
            return Ok(part);
        }

        let mut sorted = Vec::new();
        for row in others.extract_if(.., |row| qualifies(*row)) {
            let (entries, runs) = (pattern.entries(row), pattern.entries(row).len().div_ceil(RUN));
            sorted.try_extend(
                entries.enumerate().map(|(at, entry)| {
                    (pattern.columns[entry], (part.runs + at / RUN) as u16, I::from_position(entry))
                }),
            )?;
            part.rows.try_push([(row - first_row) as u16, runs as u16])?;
            part.runs += runs;
        }
        // A run has each column once, so ties can go any way.
        sorted.sort_unstable_by_key(|&(column, ..)| column);
        let panel = |column: I| column.as_position() >> u16::BITS << u16::BITS;
        part.panels = fallible::collect(
            sorted.chunk_by(|a, b| panel(a.0) == panel(b.0)).map(|same| [panel(same[0].0), same.len()]),
        )?;
        part.entries = fallible::collect(sorted.iter().map(|&(column, run, _)| [run, column.as_position() as u16]))?;
        order.try_extend(sorted.iter().map(|&(.., entry)| entry.as_position()))?;
        Ok(part)
    }

    pub fn slots(&self) -> usize {
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + size_of_val(&self.panels[..]) + size_of_val(&self.entries[..])
    }

    /// # Safety
    /// `x` has an element for each column of the matrix.
    #[inline(always)]
    pub unsafe fn multiply<T: Value>(&self, mut values: &[T], x: &[T], scaling: Scaling<T>, y: &mut [T]) {
        let (mut sums, mut entries) = (vec![T::ZERO; self.runs], &self.entries[..]);
        for &[first_column, count] in &self.panels {
            let x = &x[first_column..];
            // SAFETY: the layout names only its own runs, and columns of the matrix.
            let mut add = |(&value, &[run, column]): (&T, &[u16; 2])| unsafe {
                let sum = sums.get_unchecked_mut(usize::from(run));
                *sum = sum.plus(value.times(*x.get_unchecked(usize::from(column))));
            };
            let (values, last_values) = take(&mut values, count).as_chunks::<LANES>();
            let (entries, last_entries) = take(&mut entries, count).as_chunks::<LANES>();
            for (values, entries) in values.iter().zip(entries) {
                prefetch(values, 1024);
                values.iter().zip(entries).for_each(&mut add);
            }
            last_values.iter().zip(last_entries).for_each(add);
        }
        let mut sums = &sums[..];
        for &[row, runs] in &self.rows {
            let sum = take(&mut sums, runs.into()).iter().fold(T::ZERO, |total, &run| total.plus(run));
            scaling.store(&mut y[usize::from(row)], sum);
        }
    }
}
