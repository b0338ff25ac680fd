//! Rows with indices, dealt out to slices whose runs are equally long.

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::runs::{Run, arrange};
use super::slices::Slices;
use super::{PatternSlices, store_totals, take};
use crate::numeric::{Index, Scaling, Value};
use crate::ops::runs::RUN;

/// The runs that 16 bits can tell apart.
const MOST_RUNS: usize = 1 << u16::BITS;

pub(super) struct ByRow<I> {
    /// With the first of the long rows' runs that they sum, unless they sum whole rows. Values follow this order.
    parts: Vec<(Slices<I>, Option<usize>)>,
    /// Each row of several runs, within the window, and their number. Runs are numbered in this order.
    long_rows: Vec<(u16, usize)>,
}

impl<I: Index> ByRow<I> {
    /// `rows` rise. Appends each value's entry to `order`.
    pub fn plan(pattern: PatternSlices<'_, I>, first_row: usize, rows: &[usize], order: &mut Vec<I>) -> Result<Self> {
        let (mut singles, mut stacks) = (fallible::with_capacity(rows.len())?, [(3, Vec::new()), (2, Vec::new())]);
        let (mut long_rows, mut long_runs) = (Vec::new(), Vec::new());
        for mut alike in rows.chunk_by(|&row, &next| next == row + 1 && pattern.repeats_previous(next)) {
            while let Some(&row) = alike.first() {
                let (entries, output) = (pattern.entries(row), (row - first_row) as u16);
                let run = Run { first_entry: entries.start, len: entries.len() as u16, output };
                let height = match alike.len() {
                    _ if entries.len() > RUN => 1,
                    4 => 2,
                    count => count.min(3),
                };
                take(&mut alike, height);
                if let Some((_, stacks)) = stacks.iter_mut().find(|stacks| stacks.0 == height) {
                    stacks.try_push(run)?;
                } else if entries.len() <= RUN {
                    singles.push(run);
                } else {
                    long_rows.try_push((output, entries.len().div_ceil(RUN)))?;
                    for first_entry in entries.clone().step_by(RUN) {
                        let (len, output) = (RUN.min(entries.end - first_entry), long_runs.len() % MOST_RUNS);
                        long_runs.try_push(Run { first_entry, len: len as u16, output: output as u16 })?;
                    }
                }
            }
        }

        let mut parts = Vec::new();
        let mut add = |(kind, runs): (_, Vec<Run>), height, first_run| match runs.is_empty() {
            true => Ok(()),
            false => parts.try_push((Slices::plan(pattern.columns, &runs, kind, height, order)?, first_run)),
        };
        for (height, stacks) in stacks {
            let [near, far, (_, ragged)] = arrange(pattern.columns, &stacks)?;
            add(near, height, None)?;
            add(far, height, None)?;
            // Padding a stack would cost more than its rows' own indices.
            for stack in ragged {
                singles.extend((0..height).map(|row| Run {
                    first_entry: stack.first_entry + row * usize::from(stack.len),
                    output: stack.output + row as u16,
                    ..stack
                }));
            }
        }
        arrange(pattern.columns, &singles)?.into_iter().try_for_each(|runs| add(runs, 1, None))?;
        for (first, runs) in (0..).step_by(MOST_RUNS).zip(long_runs.chunks(MOST_RUNS)) {
            arrange(pattern.columns, runs)?.into_iter().try_for_each(|runs| add(runs, 1, Some(first)))?;
        }
        Ok(Self { parts, long_rows })
    }

    pub fn slots(&self) -> usize {
        self.parts.iter().map(|(slices, _)| slices.slots()).sum()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.long_rows[..]) + self.parts.iter().map(|(slices, _)| slices.bytes()).sum::<usize>()
    }

    pub fn parts(&self) -> impl Iterator<Item = &'static str> {
        self.parts.iter().flat_map(|(slices, first_run)| slices.parts().chain(first_run.map(|_| "long")))
    }

    /// # Safety
    /// `x` has an element for each column of the matrix, and `y` for each row of the window.
    #[inline(always)]
    pub unsafe fn multiply<T: Value>(&self, mut values: &[T], x: &[T], scaling: Scaling<T>, y: &mut [T]) {
        let mut sums = vec![T::ZERO; self.long_rows.iter().map(|&(_, runs)| runs).sum()];
        for (slices, first_run) in &self.parts {
            let (scaling, output) = match *first_run {
                None => (scaling, &mut *y),
                Some(first) => (Scaling { alpha: T::ONE, beta: T::ZERO }, &mut sums[first..]),
            };
            // SAFETY: the caller's promise.
            unsafe { slices.multiply(take(&mut values, slices.slots()), x, scaling, output) };
        }
        store_totals(self.long_rows.iter().copied(), &sums, scaling, y);
    }
}
