//! The values of a product, on the CPU.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use num_complex::Complex64;
use respar_runtime::{Batch, GrowingScratch, Result};

use super::Operands;
use crate::numeric::simd::prefetch_line;
use crate::numeric::{Index, Scaling, Value};
use crate::primitives::lookahead::{ROWS_AHEAD, prefetch_row};
use crate::primitives::partition::{Disjoint, row_tasks, span};

/// Any product may use this many elements of scratch, however small its result.
const SMALL_SCRATCH: usize = 1 << 16;

/// A thread sums a row in a dense window that starts at the row's first column. Where that would outweigh the
/// result, or there are blocks, it sums in the row's own order, and finds each column by searching.
pub(crate) struct Plan {
    /// From a row's first column to its last.
    widest: usize,
    /// Zero between calls.
    sums: GrowingScratch<Complex64>,
}

/// A matrix on the CPU, as `SparseView::as_argument` gives it.
#[derive(Clone, Copy)]
struct Matrix<'a, T, I> {
    offsets: &'a [I],
    columns: &'a [I],
    sources: Option<&'a [I]>,
    values: &'a [T],
    conjugate: bool,
}

impl<T: Value, I: Index> Matrix<'_, T, I> {
    #[inline(always)]
    fn in_block(&self, entry: usize, size: usize, (row, column): (usize, usize)) -> T {
        let at = match self.sources {
            Some(sources) => (sources[entry].as_position() * size + column) * size + row,
            None => (entry * size + row) * size + column,
        };
        self.values[at].conjugate_if(self.conjugate)
    }

    /// Each entry of a row, with the entries of `b` that it multiplies.
    #[inline(always)]
    fn pairs(&self, row: usize, b: &Self) -> impl Iterator<Item = (usize, Range<usize>)> {
        span(self.offsets, row).map(|at| (at, span(b.offsets, self.columns[at].as_position())))
    }
}

impl Plan {
    pub fn new(widest: usize) -> Self {
        Self { widest, sums: GrowingScratch::default() }
    }

    pub(super) fn multiply<T: Value, I: Index>(&self, batch: &mut Batch, operands: Operands<'_, T, I>) -> Result<()> {
        let Operands { alpha, a, b, beta, c, values } = operands;
        let (size, allowed) = (a.block_size, values.len().max(SMALL_SCRATCH));
        let threads = batch.device().threads().unwrap_or(1);
        let is_windowed = size == 1 && self.widest * threads.div_ceil(4) <= allowed;
        let per_thread = if is_windowed { self.widest } else { c.longest_row * size * size }.max(1);
        let threads = threads.min(allowed / per_thread);
        let sums = self
            .sums
            .at_least(batch.device(), (threads * per_thread * size_of::<T>()).div_ceil(size_of::<Complex64>()))?;

        batch.overwrites_if_zero(&values, beta);
        let arguments = (alpha, a.as_argument()?, b.as_argument()?, beta, c.as_argument(), values, &*sums);
        batch.run_on_cpu(arguments, move |workers, (alpha, a, b, beta, (offsets, columns), values, sums)| {
            let scaling = Scaling { alpha, beta };
            if !scaling.uses_sums() {
                return scaling.scale(values);
            }
            let [a, b] = [a, b].map(|(offsets, columns, sources, values, conjugate)| Matrix {
                offsets,
                columns,
                sources,
                values,
                conjugate,
            });
            let (tasks, next, values) =
                (row_tasks(workers, offsets, 4 * size * size), AtomicUsize::new(0), Disjoint::new(values));
            let lanes = bytemuck::cast_slice_mut(sums).chunks_exact_mut(per_thread).take(threads.min(tasks.len()));
            workers.for_each(lanes, |sums: &mut [T]| {
                for row in std::iter::from_fn(|| tasks.get(next.fetch_add(1, Ordering::Relaxed)).cloned()).flatten() {
                    let entries = span(offsets, row);
                    // SAFETY: each task is taken once, and a row's values are its own.
                    let (columns, values) = (&columns[entries.clone()], unsafe {
                        values.part(entries.start * size * size, entries.len() * size * size)
                    });
                    match size {
                        _ if columns.is_empty() => {}
                        1 if is_windowed => sum_in_window((&a, &b, row), columns, sums, scaling, values),
                        1 => sum_in_order((&a, &b, row), 1, columns, sums, scaling, values),
                        3 => sum_in_order((&a, &b, row), 3, columns, sums, scaling, values),
                        _ => sum_in_order((&a, &b, row), size, columns, sums, scaling, values),
                    }
                }
            });
        })
    }
}

type Row<'a, T, I> = (&'a Matrix<'a, T, I>, &'a Matrix<'a, T, I>, usize);

#[inline(always)]
fn sum_in_window<T: Value, I: Index>(
    (a, b, row): Row<'_, T, I>,
    columns: &[I],
    sums: &mut [T],
    scaling: Scaling<T>,
    values: &mut [T],
) {
    let first = columns[0].as_position();
    for (at, entries) in a.pairs(row, b) {
        if let Some(later) = a.columns.get(at + ROWS_AHEAD) {
            prefetch_row((b.offsets, b.columns), b.values, later.as_position());
        }
        if let Some(source) = a.sources.and_then(|sources| sources.get(at + ROWS_AHEAD)) {
            prefetch_line(a.values.as_ptr().wrapping_add(source.as_position()));
        }
        let factor = a.in_block(at, 1, (0, 0));
        let mut add = |column: I, value: T| {
            // SAFETY: the row's pattern has this column, and the window spans the row.
            let sum = unsafe { sums.get_unchecked_mut(column.as_position() - first) };
            *sum = sum.plus(factor.times(value));
        };
        if b.sources.is_some() {
            entries.for_each(|at| add(b.columns[at], b.in_block(at, 1, (0, 0))));
        } else {
            b.columns[entries.clone()].iter().zip(&b.values[entries]).for_each(|(&column, &value)| add(column, value));
        }
    }
    for (value, column) in values.iter_mut().zip(columns) {
        scaling.store(value, std::mem::replace(&mut sums[column.as_position() - first], T::ZERO));
    }
}

#[inline(always)]
fn sum_in_order<T: Value, I: Index>(
    (a, b, row): Row<'_, T, I>,
    size: usize,
    columns: &[I],
    sums: &mut [T],
    scaling: Scaling<T>,
    values: &mut [T],
) {
    for (left, entries) in a.pairs(row, b) {
        let mut place = 0;
        for right in entries {
            if columns[place] != b.columns[right] {
                place += columns[place..].partition_point(|&column| column < b.columns[right]);
            }
            let block = &mut sums[place * size * size..][..size * size];
            for (down, inner) in (0..size).flat_map(|down| (0..size).map(move |inner| (down, inner))) {
                let factor = a.in_block(left, size, (down, inner));
                for (across, sum) in block[down * size..][..size].iter_mut().enumerate() {
                    *sum = sum.plus(factor.times(b.in_block(right, size, (inner, across))));
                }
            }
            place += 1;
        }
    }
    values.iter_mut().zip(sums).for_each(|(value, sum)| scaling.store(value, std::mem::replace(sum, T::ZERO)));
}
