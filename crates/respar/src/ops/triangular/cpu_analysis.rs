//! The analysis of a triangle on the CPU.
//!
//! Within a task, rows are sorted by level and then by length. Neighbours are then independent, so that a core overlaps
//! their sums and divisions, and it foresees where each ends.

use std::ops::Range;

use respar_runtime::fallible::{self, zeroed_vec};
use respar_runtime::{Buffer, Planner, Result, Workers};

use super::cpu::Solve;
use super::cpu_cuts::Cut;
use super::cpu_tasks::{Tasks, Timed};
use super::schedule::{Layout, Side};
use crate::numeric::sums::take;
use crate::numeric::{Index, absent};
use crate::primitives::partition::{span, try_map, update_each};

pub(super) fn analyse<I: Index>(planner: &Planner, side: Side<'_, I>) -> Result<(Layout<I>, Solve<I>)> {
    let Side { matrix, is_lower, is_unit } = side;
    let arguments = (&matrix.pattern.offsets, &matrix.pattern.columns, matrix.sources.as_deref());
    let ((arrays, tasks, levels), reaches_far) =
        planner.compute_on_cpu(arguments, move |workers, (offsets, columns, sources)| {
            let mut edges = zeroed_vec(offsets.len() - 1)?;
            update_each(workers, &mut edges, |row, edge| {
                let (entries, first) = (span(offsets, row), row + usize::from(!is_lower));
                *edge =
                    I::from_position(entries.start + columns[entries].partition_point(|at| at.as_position() < first));
            });
            let side = StrictTriangle { offsets, columns, sources, edges: &edges, is_lower };
            arrange(workers, side, is_unit).map(|arranged| (arranged, side.share_of_far_needs() > 0.125))
        })??;
    let buffer = |items| Buffer::from_vec(planner.device(), items);
    let Arrays { order, offsets, needs, sources } = arrays;
    let layout = Layout { order: buffer(order)?, needs: buffer(needs)?, sources: buffer(sources)?, levels };
    Ok((layout, Solve { offsets: buffer(offsets)?, tasks: tasks.into(), reaches_far }))
}

/// One side of a square pattern, without the diagonal. A step is a row, counted in the order of substitution.
#[derive(Clone, Copy)]
pub(super) struct StrictTriangle<'a, I> {
    offsets: &'a [I],
    columns: &'a [I],
    sources: Option<&'a [I]>,
    /// Where each row's entries on this side end, or begin.
    edges: &'a [I],
    is_lower: bool,
}

impl<I: Index> StrictTriangle<'_, I> {
    pub fn rows(self) -> usize {
        self.edges.len()
    }

    /// The row of a step, and the step of a row.
    #[inline(always)]
    fn turned(self, index: usize) -> usize {
        if self.is_lower { index } else { self.rows() - 1 - index }
    }

    #[inline(always)]
    fn entries(self, step: usize) -> Range<usize> {
        let row = self.turned(step);
        let (all, edge) = (span(self.offsets, row), self.edges[row].as_position());
        if self.is_lower { all.start..edge } else { edge..all.end }
    }

    /// The steps that a step needs.
    #[inline(always)]
    pub fn needs(self, step: usize) -> impl Iterator<Item = usize> {
        self.columns[self.entries(step)].iter().map(move |column| self.turned(column.as_position()))
    }

    #[inline(always)]
    pub fn work(self, step: usize) -> usize {
        self.entries(step).len() + 1
    }

    #[inline(always)]
    fn source(self, entry: usize) -> I {
        self.sources.map_or(I::from_position(entry), |sources| sources[entry])
    }

    fn diagonal_source(self, step: usize) -> I {
        let (row, entries) = (self.turned(step), self.entries(step));
        let entry = if self.is_lower { entries.end } else { entries.start.wrapping_sub(1) };
        let is_there = span(self.offsets, row).contains(&entry) && self.columns[entry].as_position() == row;
        if is_there { self.source(entry) } else { absent() }
    }

    /// Of a sample of needs, those that were solved so long before that they have left the nearest caches.
    pub fn share_of_far_needs(self) -> f64 {
        const SAMPLED_ROWS: usize = 1024;
        const FAR: usize = 8 << 10;
        let sampled = (0..self.rows()).step_by((self.rows() / SAMPLED_ROWS) | 1);
        let distances = sampled.flat_map(|step| self.needs(step).map(move |need| step - need));
        let (far, all) = distances.fold((0, 0), |(far, all), distance| (far + usize::from(distance > FAR), all + 1));
        far as f64 / all.max(1) as f64
    }

    /// The level of each of some steps, if the earlier ones were done.
    fn levels(self, steps: Range<usize>) -> Result<Vec<I>> {
        let mut levels = zeroed_vec::<I>(steps.len())?;
        for step in steps.clone() {
            let after = |need: usize| levels.get(need.wrapping_sub(steps.start)).map_or(0, |at| at.as_position() + 1);
            levels[step - steps.start] = I::from_position(self.needs(step).map(after).fold(0, usize::max));
        }
        Ok(levels)
    }
}

/// As in `Schedule` and `Solve`.
struct Arrays<I> {
    order: Vec<I>,
    offsets: Vec<I>,
    needs: Vec<I>,
    sources: Vec<I>,
}

/// Also returns the number of levels.
fn arrange<I: Index>(
    workers: &Workers,
    side: StrictTriangle<'_, I>,
    is_unit: bool,
) -> Result<(Arrays<I>, Tasks, usize)> {
    let rows = side.rows();
    let (mut levels, mut cut) = (Ok(Vec::new()), None);
    // One thread must find the levels, and the others cut tasks meanwhile.
    let passes: [&mut (dyn FnMut() + Send); 2] =
        [&mut || cut = Some(Cut::consecutive(workers, side)), &mut || levels = side.levels(0..rows)];
    workers.for_each(passes.into_iter(), |pass| pass());
    let (levels, cut) = (levels?, cut.expect("both passes have run")?);
    let count = levels.iter().map(|level| level.as_position() + 1).max().unwrap_or(0);
    let Cut { steps: by_level, tasks: timed, .. } = cut.or_by_level(workers, side, &levels, count)?;

    let entries_of = |task: &Timed| task.time.len() - task.rows.len();
    let entries = timed.iter().map(entries_of).sum();
    let mut arrays = Arrays {
        order: zeroed_vec(rows)?,
        offsets: zeroed_vec(rows + 1)?,
        needs: zeroed_vec(entries)?,
        sources: zeroed_vec(entries + if is_unit { 0 } else { rows })?,
    };
    let (sources, diagonal) = arrays.sources.split_at_mut(entries);
    let (order, ends, needs) = (&mut arrays.order[..], &mut arrays.offsets[1..], &mut arrays.needs[..]);
    let mut rest = Part { first_entry: 0, order, ends, needs, sources, diagonal };
    try_map(workers, timed.iter().map(|task| (task, rest.take(task.rows.len(), entries_of(task)))), |(task, part)| {
        let with_level = |step: usize, level: I| (level, side.entries(step).len() as u8, I::from_position(step));
        let mut sorted = match &by_level {
            Some(steps) => fallible::collect(
                steps[task.rows.clone()].iter().map(|step| with_level(step.as_position(), levels[step.as_position()])),
            ),
            None => {
                let levels = side.levels(task.rows.clone())?;
                fallible::collect(task.rows.clone().zip(levels).map(|(step, level)| with_level(step, level)))
            }
        }?;
        // A task is short enough for a stable sort to allocate.
        sorted.sort_by_key(|&(level, length, _)| (level.as_position() as u64) << u8::BITS | u64::from(length));
        part.fill(side, sorted.iter().map(|&(.., step)| step.as_position()));
        Ok(())
    })?;
    Ok((arrays, Tasks::new(&timed)?, count))
}

/// What consecutive positions have of the [`Arrays`].
struct Part<'a, I> {
    first_entry: usize,
    order: &'a mut [I],
    ends: &'a mut [I],
    needs: &'a mut [I],
    sources: &'a mut [I],
    /// Empty if the diagonal is ones.
    diagonal: &'a mut [I],
}

impl<I: Index> Part<'_, I> {
    fn take(&mut self, rows: usize, entries: usize) -> Self {
        let pivots = rows.min(self.diagonal.len());
        self.first_entry += entries;
        Self {
            first_entry: self.first_entry - entries,
            order: take(&mut self.order, rows),
            ends: take(&mut self.ends, rows),
            needs: take(&mut self.needs, entries),
            sources: take(&mut self.sources, entries),
            diagonal: take(&mut self.diagonal, pivots),
        }
    }

    fn fill(self, side: StrictTriangle<'_, I>, steps: impl Iterator<Item = usize>) {
        let mut end = 0;
        for (position, step) in steps.enumerate() {
            for entry in side.entries(step) {
                self.needs[end] = side.columns[entry];
                self.sources[end] = side.source(entry);
                end += 1;
            }
            self.order[position] = I::from_position(side.turned(step));
            self.ends[position] = I::from_position(self.first_entry + end);
            if let Some(source) = self.diagonal.get_mut(position) {
                *source = side.diagonal_source(step);
            }
        }
    }
}
