//! The product from compressed rows, on the CPU.

use std::ops::Range;

use respar_runtime::{Batch, Result, Workers};

use super::Operands;
use crate::matrix::Entries;
use crate::numeric::{Index, Scaling, Value, simd, sums};
use crate::ops::runs::RUN;
use crate::primitives::lookahead::{GROUP, Lookahead};
use crate::primitives::neighbours::Neighbours;
use crate::primitives::partition::{row_tasks, span};

/// How many entries ahead x is asked for, where rows are scattered.
const AHEAD: usize = 64;
/// Sums are stored together. Large vectors often begin equally far into a page, and a load from x would then wait for
/// the last row's store to y, which the processor takes for the same address.
const ROWS_AT_ONCE: usize = 64;

pub(super) fn multiply<T: Value, I: Index>(
    batch: &mut Batch,
    a: Entries<'_, T, I>,
    operands: Operands<'_, T>,
) -> Result<()> {
    let (Operands { alpha, x, beta, y }, conjugate) = (operands, a.conjugate);
    batch.overwrites_if_zero(&y, beta);
    let arguments = (&a.pattern.offsets, &a.pattern.columns, a.sources, a.values, alpha, x, beta, y);
    batch.run_on_cpu(arguments, move |workers, (offsets, columns, sources, values, alpha, x, beta, y)| {
        let (sums, scaling) = (Sums { offsets, columns, x }, Scaling { alpha, beta });
        match sources {
            _ if !scaling.uses_sums() => scaling.scale(y),
            None => sums.multiply(workers, values, (scaling, y), move |entry| {
                // SAFETY: there is a value for each entry.
                unsafe { values.get_unchecked(entry) }.conjugate_if(conjugate)
            }),
            Some(sources) => sums.multiply(workers, sources, (scaling, y), move |entry| {
                values[sources[entry].as_position()].conjugate_if(conjugate)
            }),
        }
    })
}

/// The sums of a pattern's rows. `x` must have an element for each of its columns.
#[derive(Clone, Copy)]
pub(crate) struct Sums<'a, T, I> {
    pub offsets: &'a [I],
    pub columns: &'a [I],
    pub x: &'a [T],
}

impl<T: Value, I: Index> Sums<'_, T, I> {
    fn multiply<S: Copy + Sync>(
        self,
        workers: &Workers,
        streamed: &[S],
        (scaling, mut y): (Scaling<T>, &mut [T]),
        value: impl Fn(usize) -> T + Sync + Copy,
    ) {
        let tasks = row_tasks(workers, self.offsets, 1).into_iter().map(|rows| (sums::take(&mut y, rows.len()), rows));
        workers.for_each(tasks, |(y, rows)| {
            self.for_rows(
                rows,
                streamed,
                value,
                #[inline(always)]
                move |done, sums| scaling.store_all(&mut y[done..][..sums.len()], sums),
            );
        });
    }

    /// `value` is called with entries alone, and reads that element of `streamed`. `store` gets some sums at a time, and
    /// how many came before them.
    pub fn for_rows<S: Copy>(
        self,
        rows: Range<usize>,
        streamed: &[S],
        value: impl Fn(usize) -> T + Copy,
        store: impl FnMut(usize, &[T]),
    ) {
        let may_overrun = self.offsets[rows.end].as_position() + GROUP <= self.entries();
        let task = Self { offsets: &self.offsets[rows.start..=rows.end], ..self };
        // Each loop is a function, with its own registers.
        macro_rules! sum_rows {
            ($is_masked:literal, $ahead:expr) => {
                simd::vectorized_to_256_bits(
                    #[inline(always)]
                    move || {
                        task.sum_rows::<S, $is_masked>(Lookahead::new(streamed, task.columns, $ahead), value, store)
                    },
                )
            };
        }
        let neighbours = Neighbours { offsets: task.offsets, columns: task.columns };
        if neighbours.are_scattered(size_of::<T>()) {
            sum_rows!(false, Some(AHEAD));
        } else if may_overrun && neighbours.are_ragged() {
            sum_rows!(true, None);
        } else {
            sum_rows!(false, None);
        }
    }

    fn entries(self) -> usize {
        self.offsets[self.offsets.len() - 1].as_position()
    }

    /// If `IS_MASKED`, the matrix has a group of entries after these rows.
    #[inline(always)]
    fn sum_rows<S: Copy, const IS_MASKED: bool>(
        self,
        lookahead: Lookahead<'_, S, I>,
        value: impl Fn(usize) -> T + Copy,
        mut store: impl FnMut(usize, &[T]),
    ) {
        let Self { offsets, columns, x } = self;
        let input = move |column| x.as_ptr().wrapping_add(column);
        // SAFETY: the pattern's columns are below `cols`, and x has `cols` elements.
        let product = move |entry| value(entry).times(unsafe { *input(columns.get_unchecked(entry).as_position()) });
        let (mut sums, rows) = ([T::ZERO; ROWS_AT_ONCE], offsets.len() - 1);
        for first in (0..rows).step_by(ROWS_AT_ONCE) {
            for (sum, bounds) in sums.iter_mut().zip(offsets[first..].windows(2)) {
                let entries = span(bounds, 0);
                *sum = if entries.end > entries.start + RUN {
                    std::hint::cold_path();
                    sum_long_row(entries, lookahead, input, product)
                } else if IS_MASKED {
                    sum_masked(entries, |entry| lookahead.prepare(entry, input), product)
                } else {
                    lookahead.fold(entries, input, T::ZERO, |sum, entry| sum.plus(product(entry)))
                };
            }
            store(first, &sums[..ROWS_AT_ONCE.min(rows - first)]);
        }
    }
}

/// Sums a run in whole groups, with fewer branches to guess. It computes up to a group of products past the run's end.
#[inline(always)]
fn sum_masked<T: Value>(
    Range { mut start, end }: Range<usize>,
    prepare: impl Fn(usize),
    product: impl Fn(usize) -> T,
) -> T {
    // Comparisons in place of this table would compile to branches.
    static MASKS: [i8; 2 * GROUP] = [-1, -1, -1, -1, 0, 0, 0, 0];
    let mut sum = T::ZERO;
    while start + GROUP < end {
        prepare(start);
        for within in 0..GROUP {
            sum = sum.plus(product(start + within));
        }
        start += GROUP;
    }
    prepare(start);
    let masks = &MASKS[GROUP - (end - start)..][..GROUP];
    // A sum from zero is never a negative zero, so adding zero changes nothing.
    for (within, &mask) in masks.iter().enumerate() {
        sum = sum.plus(product(start + within).masked_parts(mask));
    }
    sum
}

/// Sums a row of several runs.
#[inline(never)]
fn sum_long_row<T: Value, S, I: Index>(
    row: Range<usize>,
    lookahead: Lookahead<'_, S, I>,
    input: impl Fn(usize) -> *const T + Copy,
    product: impl Fn(usize) -> T,
) -> T {
    let (mut total, mut start) = (T::ZERO, row.start);
    // Two runs are summed side by side, since one alone waits on each addition.
    while row.end - start >= 2 * RUN {
        let mut sums = [T::ZERO; 2];
        for group in (start..start + RUN).step_by(GROUP) {
            for (run, sum) in sums.iter_mut().enumerate() {
                lookahead.prepare(group + run * RUN, input);
                *sum = (0..GROUP).fold(*sum, |sum, within| sum.plus(product(group + run * RUN + within)));
            }
        }
        total = sums.into_iter().fold(total, T::plus);
        start += 2 * RUN;
    }
    (start..row.end).step_by(RUN).fold(total, |total, start| {
        total.plus(lookahead.fold(start..row.end.min(start + RUN), input, T::ZERO, |sum, at| sum.plus(product(at))))
    })
}
