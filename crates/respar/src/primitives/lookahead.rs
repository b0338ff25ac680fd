//! Walks a compressed row on the CPU, and asks the caches for what later entries need.

use std::ops::Range;

use crate::numeric::Index;
use crate::numeric::simd::prefetch_line;

/// The entries between two rounds of prefetching.
pub(crate) const GROUP: usize = 4;
/// How many entries ahead the matrix's own arrays are asked for.
const STREAMED_AHEAD: usize = 256;

/// A matrix's arrays, which have an element for each entry.
#[derive(Clone, Copy)]
pub(crate) struct Lookahead<'a, T, I> {
    values: &'a [T],
    columns: &'a [I],
    /// For each entry, the column whose input is asked for.
    later_columns: &'a [I],
}

impl<'a, T, I: Index> Lookahead<'a, T, I> {
    /// Inputs are asked for `ahead` entries before their use, or else left to the processor.
    #[inline(always)]
    pub fn new(values: &'a [T], columns: &'a [I], ahead: Option<usize>) -> Self {
        Self { values, columns, later_columns: ahead.and_then(|ahead| columns.get(ahead..)).unwrap_or_default() }
    }

    /// Prefetches for the group that begins at `entry`. `input` gives the address that a column stands for.
    #[inline(always)]
    pub fn prepare<X>(&self, entry: usize, input: impl Fn(usize) -> *const X) {
        // Every line is asked for: with gaps, the processor's own prefetcher loses the stream.
        prefetch_line(self.values.as_ptr().wrapping_add(entry + STREAMED_AHEAD));
        prefetch_line(self.columns.as_ptr().wrapping_add(entry + STREAMED_AHEAD));
        if let Some(later) = self.later_columns.get(entry..entry + GROUP) {
            for column in later {
                prefetch_line(input(column.as_position()));
            }
        }
    }

    /// Folds `add` over the entries in order. `input` is as for `prepare`.
    #[inline(always)]
    pub fn fold<X, S>(
        &self,
        Range { mut start, end }: Range<usize>,
        input: impl Fn(usize) -> *const X + Copy,
        mut sum: S,
        add: impl Fn(S, usize) -> S,
    ) -> S {
        while start + GROUP <= end {
            self.prepare(start, input);
            for within in 0..GROUP {
                sum = add(sum, start + within);
            }
            start += GROUP;
        }
        if start < end {
            self.prepare(start, input);
            // A fixed count, so that it unrolls.
            for within in 0..GROUP - 1 {
                if start + within >= end {
                    break;
                }
                sum = add(sum, start + within);
            }
        }
        sum
    }
}

/// How far ahead a loop over some of a matrix's rows asks for them.
pub(crate) const ROWS_AHEAD: usize = 12;

/// Asks for the first and the last of a row's columns and values, which for a short row is all of them.
#[inline(always)]
pub(crate) fn prefetch_row<T, I: Index>((offsets, columns): (&[I], &[I]), values: &[T], row: usize) {
    for at in [offsets[row], offsets[row + 1]].map(I::as_position) {
        prefetch_line(columns.as_ptr().wrapping_add(at));
        prefetch_line(values.as_ptr().wrapping_add(at));
    }
}
