//! The packed layout of the CPU.
//!
//! Rows are grouped into windows, each one thread's task, whose values lie together. A window has
//! three parts, and each row is in the one that suits it:
//!
//! - [`Diagonals`]: eight consecutive rows that share their diagonals need no indices.
//! - [`ByColumn`]: rows that reach all over x are walked together, column by column.
//! - [`ByRow`]: the others are summed eight at a time, with an index for each entry or stack of entries.

mod by_column;
mod by_row;
mod diagonals;
mod runs;
mod slices;
mod streams;
#[cfg(test)]
mod tests;
mod window;

use std::ops::Range;
use std::sync::Arc;

use respar_runtime::fallible::Grow;
use respar_runtime::{Batch, Buffer, Planner, Result, View, ViewMut, Workers};

use crate::matrix::Oriented;
use crate::numeric::sums::{self, CHUNK};
use crate::numeric::{Index, Scaling, Value};
use crate::ops::spmv::Operands;
use crate::primitives::neighbours::Neighbours;
use crate::primitives::partition::{end_of_task, task_size, try_map};
use by_column::ByColumn;
use by_row::ByRow;
use diagonals::Diagonals;
use streams::{STREAMS, Streams};
use window::Window;

/// The rows that are summed side by side, one to a vector lane.
const LANES: usize = 8;
/// A window's sums stay in the L2 cache while its entries add to them in any order.
const MOST_ROWS: usize = 16 << 10;
const MOST_WORK: usize = 256 << 10;
/// Values of this many bytes push y out of the caches before anything can read it again.
const BEYOND_CACHES: usize = 64 << 20;

pub(super) struct Layout<I> {
    windows: Vec<Window<I>>,
}

/// The pattern being packed.
#[derive(Clone, Copy)]
struct PatternSlices<'a, I> {
    cols: usize,
    offsets: &'a [I],
    columns: &'a [I],
}

impl<I: Index> PatternSlices<'_, I> {
    fn entries(self, row: usize) -> Range<usize> {
        self.offsets[row].as_position()..self.offsets[row + 1].as_position()
    }

    fn column(self, entry: usize) -> usize {
        self.columns[entry].as_position()
    }

    /// The most rows in a window, and the most rows and entries together.
    fn window_size(self, workers: &Workers) -> (usize, usize) {
        let total = self.columns.len() + self.offsets.len() - 1;
        let usual = task_size(workers, total).min(MOST_WORK);
        if !(Neighbours { offsets: self.offsets, columns: self.columns }).are_scattered(size_of::<f64>()) {
            return (MOST_ROWS, usual);
        }
        // Each window reads all of x, so there are fewer: down to two for each thread.
        let wanted = (self.cols / 4).clamp(MOST_WORK, 4 * MOST_WORK);
        (2 * MOST_ROWS, wanted.min(total.div_ceil(2 * workers.count())).max(usual))
    }

    /// Whether a row has entries, in just the columns of the row before.
    fn repeats_previous(self, row: usize) -> bool {
        let (previous, own) = (&self.columns[self.entries(row - 1)], &self.columns[self.entries(row)]);
        !own.is_empty() && own.first() == previous.first() && own == previous
    }
}

/// Removes and returns the first `count` items.
#[inline(always)]
fn take<'a, T>(items: &mut &'a [T], count: usize) -> &'a [T] {
    let taken;
    (taken, *items) = items.split_at(count);
    taken
}

/// Adds up each row's runs, whose `sums` follow one another. A row comes with its number of runs.
#[inline(always)]
fn store_totals<T: Value>(rows: impl Iterator<Item = (u16, usize)>, mut sums: &[T], scaling: Scaling<T>, y: &mut [T]) {
    for (row, runs) in rows {
        let total = take(&mut sums, runs).iter().fold(T::ZERO, |total, &run| total.plus(run));
        scaling.store(&mut y[usize::from(row)], total);
    }
}

impl<I: Index> Layout<I> {
    pub fn plan(planner: &Planner, Oriented { pattern, sources }: &Oriented<I>) -> Result<Self> {
        let (cols, arguments) = (pattern.cols, (&pattern.offsets, &pattern.columns, sources.as_deref()));
        planner.compute_on_cpu(arguments, move |workers, (offsets, columns, sources)| {
            Self::new(workers, PatternSlices { cols, offsets, columns }, sources)
        })?
    }

    fn new(workers: &Workers, pattern: PatternSlices<'_, I>, sources: Option<&[I]>) -> Result<Self> {
        let rows = pattern.offsets.len() - 1;
        let (most_rows, work) = pattern.window_size(workers);
        let (mut windows, mut first) = (Vec::new(), 0);
        while first < rows {
            let end = end_of_task(pattern.offsets, first, work).next_multiple_of(LANES);
            let end = end.min(first + most_rows).min(rows);
            windows.try_push(first..end)?;
            first = end;
        }
        Ok(Self { windows: try_map(workers, windows.into_iter(), |rows| Window::plan(pattern, sources, rows))? })
    }

    /// The number of values, with padding.
    pub fn slots(&self) -> usize {
        self.windows.iter().map(|window| window.sources.len()).sum()
    }

    pub fn bytes(&self) -> usize {
        self.windows.iter().map(Window::bytes).sum()
    }

    pub fn parts(&self) -> Vec<&'static str> {
        let mut parts: Vec<_> = self.windows.iter().flat_map(Window::parts).collect();
        parts.sort_unstable();
        parts.dedup();
        parts
    }
}

pub(super) fn multiply<T: Value, I: Index>(
    batch: &mut Batch,
    layout: &Arc<Layout<I>>,
    values: &Buffer<T>,
    Operands { alpha, x, beta, y }: Operands<'_, T>,
    partials: Option<ViewMut<'_, T>>,
) -> Result<()> {
    batch.overwrites_if_zero(&y, beta);
    partials.iter().for_each(|partials| batch.overwrites(partials));
    let (layout, arguments) = (layout.clone(), (values, alpha, x, beta, y, partials));
    batch.run_on_cpu(arguments, move |workers, (mut values, alpha, x, beta, y, mut partials)| {
        let scaling = Scaling { alpha, beta };
        if !scaling.uses_sums() {
            return scaling.scale(y);
        }
        let bypass_caches = size_of_val(values) >= BEYOND_CACHES;
        let (mut rest_of_y, mut rest_of_partials) = (&mut *y, partials.as_deref_mut());
        let tasks = layout.windows.iter().map(|window| {
            // A window has the chunks that begin in it.
            let chunks = window.rows.end.div_ceil(CHUNK) - window.rows.start.div_ceil(CHUNK);
            let partials = rest_of_partials.as_mut().map(|rest| sums::take(rest, chunks));
            (window, take(&mut values, window.sources.len()), sums::take(&mut rest_of_y, window.rows.len()), partials)
        });
        // SAFETY: x has an element for each column of the pattern that was packed, and y is the window's part.
        workers.for_each(tasks, |(window, values, y, partials)| unsafe {
            match partials {
                Some(partials) => window.multiply_and_sum(values, x, scaling, (y, partials), bypass_caches),
                None => window.multiply(values, x, scaling, y, bypass_caches),
            }
        });
        // The chunks that a window's start cuts are summed whole.
        let cut = layout.windows.iter().map(|window| window.rows.start).filter(|start| start % CHUNK > 0);
        if let Some(partials) = partials {
            for chunk in cut.map(|start| start / CHUNK) {
                sums::inner_products(&x[chunk * CHUNK..], &y[chunk * CHUNK..], &mut partials[chunk..=chunk]);
            }
        }
    })
}

pub(super) fn refresh<T: Value, I: Index>(
    batch: &mut Batch,
    layout: &Arc<Layout<I>>,
    from: View<'_, T>,
    conjugate: bool,
    to: &mut Buffer<T>,
) -> Result<()> {
    let layout = layout.clone();
    batch.overwrites(&*to);
    batch.run_on_cpu((from, to), move |workers, (from, mut to)| {
        let tasks = layout.windows.iter().map(|window| (window, to.split_off_mut(..window.sources.len())));
        workers.for_each(tasks, |(window, to)| {
            for (slot, source) in to.into_iter().flatten().zip(&window.sources) {
                *slot = from.get(source.as_position()).map_or(T::ZERO, |value| value.conjugate_if(conjugate));
            }
        });
    })
}
