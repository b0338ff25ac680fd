//! Rows whose entries are sorted together by column.
//!
//! x is then read once, in order, and the random accesses go to the runs' sums, which fit the L2
//! cache. Each run still meets its entries by rising column.

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::{LANES, PatternSlices, store_totals, take};
use crate::numeric::simd::prefetch;
use crate::numeric::{Index, Scaling, Value};
use crate::ops::runs::RUN;
use crate::primitives::sort_into_buckets;

/// A longer row reads x densely enough alone, and its runs could overflow 16 bits.
const LONGEST_ROW: usize = 64 * RUN;
/// The pieces of x, of `LANES` elements, that the L2 cache holds.
const CACHED_PIECES: usize = 8192;
/// Sorting pays once one entry in this many would miss that cache.
const ENTRIES_PER_MISS: usize = 8;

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
        order: &mut Vec<I>,
    ) -> Result<Self> {
        let qualifies = |row: usize| pattern.entries(row).len() <= LONGEST_ROW;
        let rows = others.iter().filter(|&&row| qualifies(row)).map(|&row| &pattern.columns[pattern.entries(row)]);
        let (mut part, entries) = (Self::default(), rows.clone().map(<[I]>::len).sum::<usize>());
        if entries <= CACHED_PIECES || misses(rows)? <= CACHED_PIECES.max(entries / ENTRIES_PER_MISS) {
            return Ok(part);
        }

        let mut sorted = fallible::with_capacity(entries)?;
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
        sort_by_column(&mut sorted, pattern.cols)?;
        let panel = |column: I| column.as_position() >> u16::BITS << u16::BITS;
        part.panels = fallible::collect(
            sorted.chunk_by(|a, b| panel(a.0) == panel(b.0)).map(|same| [panel(same[0].0), same.len()]),
        )?;
        part.entries = fallible::collect(sorted.iter().map(|&(column, run, _)| [run, column.as_position() as u16]))?;
        order.try_extend(sorted.iter().map(|&(.., entry)| entry))?;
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
                prefetch(entries, 512);
                values.iter().zip(entries).for_each(&mut add);
            }
            last_values.iter().zip(last_entries).for_each(add);
        }
        store_totals(self.rows.iter().map(|&[row, runs]| (row, runs.into())), &sums, scaling, y);
    }
}

/// How often a direct-mapped cache would miss x, if the rows were walked one by one.
fn misses<'a, I: Index>(rows: impl Iterator<Item = &'a [I]>) -> Result<usize> {
    let (mut held, mut misses) = (fallible::filled(usize::MAX, CACHED_PIECES)?, 0);
    for row in rows {
        for piece in row.iter().map(|column| column.as_position() / LANES) {
            // Skewed, so that columns a power of two apart do not collide.
            let place = &mut held[(piece + piece / CACHED_PIECES * 1237) % CACHED_PIECES];
            misses += usize::from(*place != piece);
            *place = piece;
        }
    }
    Ok(misses)
}

/// A radix sort by the first field, which is below `cols`.
fn sort_by_column<I: Index>(entries: &mut Vec<(I, u16, I)>, cols: usize) -> Result<()> {
    const DIGIT_BITS: usize = 11;
    let mut spare = fallible::collect(entries.iter().copied())?;
    for shift in (0..=cols.ilog2()).step_by(DIGIT_BITS) {
        let digits = entries.iter().map(|entry| (entry.0.as_position() >> shift) % (1 << DIGIT_BITS));
        let bounds = &mut [0i64; (1 << DIGIT_BITS) + 1];
        sort_into_buckets(bounds, digits, entries.iter(), |position, &entry| spare[position] = entry);
        std::mem::swap(entries, &mut spare);
    }
    Ok(())
}
