//! Triangular solves on the CPU. Threads share the right-hand sides, or else the tasks of each.

use std::ops::Range;
use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Result, View};

use super::PivotStatus;
use super::cpu_tasks::Tasks;
use super::schedule::{Operands, SHORT_ROW, Schedule};
use crate::numeric::simd::prefetch_line;
use crate::numeric::sums::{LANES, fold_lanes};
use crate::numeric::{Index, Value, scaled};
use crate::primitives::lookahead::{GROUP, Lookahead};
use crate::primitives::partition::span;

/// The rows and entries that repay waking a thread.
const LEAST_SHARED: usize = 8 << 10;
const ROWS_AHEAD: usize = 32;
const ENTRIES_AHEAD: usize = 48;

pub(super) struct Solve<I> {
    /// The bounds of each position's entries.
    pub offsets: Buffer<I>,
    pub tasks: Arc<Tasks>,
    /// Whether x is worth prefetching.
    pub reaches_far: bool,
}

impl<I: Index> Solve<I> {
    pub fn solve<T: Value>(
        &self,
        batch: &mut Batch,
        schedule: &Schedule<T, I>,
        operands: Operands<'_, T>,
    ) -> Result<()> {
        let Operands { alpha, b, x } = operands;
        let (tasks, is_unit, cols) = (self.tasks.clone(), schedule.is_unit, x.layout.cols());
        let (x_strides, b_strides) = (x.layout.strides(), b.map_or(x.layout, |b| b.layout).strides());
        let ahead = self.reaches_far.then_some(ENTRIES_AHEAD);
        let triangle = (&schedule.order, &self.offsets, &schedule.needs, &schedule.values);
        if b.is_some() {
            x.is_overwritten_by(batch);
        }
        let arguments = (triangle, alpha, b.map(|b| b.data), x.data);
        batch.run_on_cpu(arguments, move |workers, ((order, offsets, needs, values), alpha, b, x)| {
            let (values, diagonal) = values.split_at(needs.len());
            let substitution =
                Substitution { order, offsets, needs, values, diagonal: (!is_unit).then_some(diagonal), alpha, ahead };
            let x = SharedDense { start: x.as_mut_ptr(), strides: x_strides };
            let b = b.map_or(x, |b| SharedDense { start: b.as_ptr().cast_mut(), strides: b_strides });
            // SAFETY: both layouts fit their slices. Each element of x is written once, by the task
            // that has its row and column, and is read only later in that task or in one that waits for it.
            let solve = |positions, column| unsafe {
                match x_strides.0 {
                    // A constant stride saves a multiplication for each entry.
                    1 => substitution.solve(positions, b.column(column), x.contiguous_column(column)),
                    _ => substitution.solve(positions, b.column(column), x.column(column)),
                }
            };
            if cols >= workers.count() && needs.len() + order.len() >= LEAST_SHARED {
                return workers.for_each(0..cols, |column| solve(0..order.len(), column));
            }
            (0..cols).for_each(|column| tasks.run(workers, &|positions| solve(positions, column)));
        })
    }
}

/// A dense matrix whose elements several threads use, as the schedule allows.
#[derive(Clone, Copy)]
struct SharedDense<T> {
    start: *mut T,
    strides: (usize, usize),
}

// SAFETY: it only computes addresses.
unsafe impl<T> Sync for SharedDense<T> {}

impl<T> SharedDense<T> {
    fn column(&self, column: usize) -> impl Fn(usize) -> *mut T + Copy {
        let (start, stride) = (self.start.wrapping_add(column * self.strides.1), self.strides.0);
        move |row| start.wrapping_add(row * stride)
    }

    /// As `column`, where the rows' stride is one.
    fn contiguous_column(&self, column: usize) -> impl Fn(usize) -> *mut T + Copy {
        let start = self.column(column)(0);
        move |row| start.wrapping_add(row)
    }
}

#[derive(Clone, Copy)]
struct Substitution<'a, T, I> {
    order: &'a [I],
    offsets: &'a [I],
    needs: &'a [I],
    values: &'a [T],
    diagonal: Option<&'a [T]>,
    alpha: T,
    /// As for a [`Lookahead`].
    ahead: Option<usize>,
}

impl<T: Value, I: Index> Substitution<'_, T, I> {
    /// # Safety
    /// `b` and `x` give each row's element. Nothing else uses these rows' meanwhile, or writes those
    /// that they need.
    #[inline(never)]
    unsafe fn solve(self, positions: Range<usize>, b: impl Fn(usize) -> *mut T, x: impl Fn(usize) -> *mut T + Copy) {
        let Self { order, offsets, needs, values, diagonal, alpha, ahead } = self;
        if alpha == T::ZERO {
            // SAFETY: the caller's promise.
            return order[positions].iter().for_each(|row| unsafe { *x(row.as_position()) = T::ZERO });
        }
        let (lookahead, input) = (Lookahead::new(values, needs, ahead), move |row| x(row).cast_const());
        // SAFETY: an entry has a value and a need, which is a row that is done.
        let product = move |entry| unsafe {
            T::times(*values.get_unchecked(entry), *x(I::as_position(*needs.get_unchecked(entry))))
        };
        let rows = order[positions.clone()].iter().zip(offsets[positions.start..=positions.end].windows(2));
        for (position, (row, bounds)) in positions.zip(rows) {
            let (row, entries) = (row.as_position(), span(bounds, 0));
            // The processor's own prefetching cannot follow the order of levels.
            if let Some(later) = order.get(position + ROWS_AHEAD) {
                prefetch_line(b(later.as_position()));
                prefetch_line(x(later.as_position()));
            }
            let sum = if entries.end <= entries.start + SHORT_ROW {
                lookahead.fold(entries, input, T::ZERO, |sum, entry| sum.plus(product(entry)))
            } else {
                sum_in_lanes(entries, move |entry| lookahead.prepare(entry, input), product)
            };
            // SAFETY: the caller's promise.
            unsafe {
                let rest = scaled(alpha, *b(row)).minus(sum);
                *x(row) = diagonal.map_or(rest, |diagonal| rest.over(diagonal[position]));
            }
        }
    }
}

#[inline(never)]
fn sum_in_lanes<T: Value>(entries: Range<usize>, prepare: impl Fn(usize), product: impl Fn(usize) -> T) -> T {
    let (mut lanes, whole) = ([T::ZERO; LANES], entries.len() / LANES * LANES);
    for first in (entries.start..entries.start + whole).step_by(LANES) {
        for (lane, sum) in lanes.iter_mut().enumerate() {
            if lane % GROUP == 0 {
                prepare(first + lane);
            }
            *sum = sum.plus(product(first + lane));
        }
    }
    lanes.iter_mut().zip(entries.skip(whole)).for_each(|(sum, entry)| *sum = sum.plus(product(entry)));
    fold_lanes(lanes, T::plus)
}

pub(super) fn find_zero_pivot<T: Value, I: Index>(
    batch: &mut Batch,
    diagonal: View<'_, T>,
    order: &Buffer<I>,
    status: &mut PivotStatus,
) -> Result<()> {
    batch.overwrites(&status.0);
    batch.run_on_cpu((diagonal, order, &mut status.0), |_, (diagonal, order, status)| {
        let rows = diagonal.iter().zip(order).filter(|&(&pivot, _)| pivot == T::ZERO).map(|(_, &row)| row.into());
        status[0] = rows.min().unwrap_or(PivotStatus::NONE);
    })
}
