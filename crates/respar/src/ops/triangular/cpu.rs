//! Triangular solves on the CPU. Threads share the right-hand sides, or else each wide level.

use std::ops::Range;
use std::sync::Arc;

use respar_runtime::fallible::{self, Grow};
use respar_runtime::{Batch, Buffer, Device, Result, View};

use super::PivotStatus;
use super::cpu_analysis::{Levels, StrictTriangle};
use super::schedule::{Operands, SHORT_ROW, Schedule};
use crate::numeric::simd::prefetch_line;
use crate::numeric::sums::{LANES, fold_lanes};
use crate::numeric::{Index, Value, scaled};

/// The rows and entries of one task, which repay waking a thread.
const TASK: usize = 8 << 10;
const ROWS_AHEAD: usize = 48;

/// Whether threads gain more from the levels than they lose by leaving the rows' own order.
pub(super) fn has_wide_levels<I: Index>(device: &Device, side: StrictTriangle<'_, I>, levels: &Levels<I>) -> bool {
    let work = side.pattern.columns.len() / 2 + side.pattern.rows();
    device.threads() > Some(1) && work >= 8 * TASK * levels.count()
}

pub(super) struct Stages<I> {
    /// The bounds of each position's entries.
    offsets: Buffer<I>,
    /// Each stage's tasks, which are independent.
    stages: Arc<Vec<Vec<Range<usize>>>>,
}

impl<I: Index> Stages<I> {
    pub fn plan(device: &Device, levels: &Levels<I>, offsets: &[usize]) -> Result<Self> {
        let mut stages = Vec::<Vec<Range<usize>>>::new();
        for level in (0..levels.count()).map(|level| levels.positions(level)) {
            let count = (offsets[level.end] - offsets[level.start] + level.len()) / TASK;
            match stages.last_mut().map(Vec::as_mut_slice) {
                Some([serial]) if count < 2 => serial.end = level.end,
                _ => {
                    let size = level.len().div_ceil(count.max(1));
                    stages.try_push(fallible::collect(
                        level.clone().step_by(size).map(|first| first..level.end.min(first + size)),
                    )?)?;
                }
            }
        }
        let offsets =
            Buffer::from_vec(device, fallible::collect(offsets.iter().map(|&offset| I::from_position(offset)))?)?;
        Ok(Self { offsets, stages: stages.into() })
    }

    pub fn solve<T: Value>(
        &self,
        batch: &mut Batch,
        schedule: &Schedule<T, I>,
        operands: Operands<'_, T>,
    ) -> Result<()> {
        let Operands { alpha, b, x } = operands;
        let (stages, is_unit, cols) = (self.stages.clone(), schedule.is_unit, x.layout.cols());
        let (x_strides, b_strides) = (x.layout.strides(), b.map_or(x.layout, |b| b.layout).strides());
        let triangle = (&schedule.order, &self.offsets, &schedule.needs, &schedule.values);
        if b.is_some() {
            x.is_overwritten_by(batch);
        }
        let arguments = (triangle, alpha, b.map(|b| b.data), x.data);
        batch.run_on_cpu(arguments, move |workers, ((order, offsets, needs, values), alpha, b, x)| {
            let (values, diagonal) = values.split_at(needs.len());
            let substitution =
                Substitution { order, offsets, needs, values, diagonal: (!is_unit).then_some(diagonal), alpha };
            let x = SharedDense { start: x.as_mut_ptr(), strides: x_strides };
            let b = b.map_or(x, |b| SharedDense { start: b.as_ptr().cast_mut(), strides: b_strides });
            // SAFETY: both layouts fit their slices. Each element of x is written once, by the task
            // that has its row and column, and is read only later in that task or in a later stage.
            let solve =
                |positions, column| unsafe { substitution.solve(positions, b.column(column), x.column(column)) };
            if cols >= workers.count() && needs.len() + order.len() >= TASK {
                return workers.for_each(0..cols, |column| solve(0..order.len(), column));
            }
            for (column, tasks) in (0..cols).flat_map(|column| stages.iter().map(move |tasks| (column, tasks))) {
                workers.for_each(tasks.iter(), |task| solve(task.clone(), column));
            }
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
}

struct Substitution<'a, T, I> {
    order: &'a [I],
    offsets: &'a [I],
    needs: &'a [I],
    values: &'a [T],
    diagonal: Option<&'a [T]>,
    alpha: T,
}

impl<T: Value, I: Index> Substitution<'_, T, I> {
    /// # Safety
    /// `b` and `x` give each row's element. Nothing else uses these rows' meanwhile, or writes those
    /// that they need.
    unsafe fn solve(&self, positions: Range<usize>, b: impl Fn(usize) -> *mut T, x: impl Fn(usize) -> *mut T) {
        for position in positions {
            let row = self.order[position].as_position();
            let entries = self.offsets[position].as_position()..self.offsets[position + 1].as_position();
            // The processor's own prefetching cannot follow the order of levels.
            if let Some(later) = self.order.get(position + ROWS_AHEAD).map(|row| row.as_position()) {
                [b(later), x(later)].into_iter().for_each(|element| prefetch_line(element));
            }
            // SAFETY: the caller's promise.
            unsafe {
                if self.alpha == T::ZERO {
                    *x(row) = T::ZERO;
                    continue;
                }
                let terms = self.values[entries.clone()].iter().zip(&self.needs[entries]);
                let products = terms.map(|(value, need)| value.times(*x(need.as_position())));
                let sum =
                    if products.len() <= SHORT_ROW { products.fold(T::ZERO, T::plus) } else { sum_in_lanes(products) };
                let rest = scaled(self.alpha, *b(row)).minus(sum);
                *x(row) = self.diagonal.map_or(rest, |diagonal| rest.over(diagonal[position]));
            }
        }
    }
}

#[inline(never)]
fn sum_in_lanes<T: Value>(products: impl Iterator<Item = T>) -> T {
    let mut lanes = [T::ZERO; LANES];
    products.enumerate().for_each(|(at, product)| lanes[at % LANES] = lanes[at % LANES].plus(product));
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
