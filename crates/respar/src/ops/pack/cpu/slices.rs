//! Runs of entries with indices, which are summed eight at a time, one to a vector lane.
//!
//! A slice is eight runs, and a step is the next entry of each. Rows with equal columns, as the unknowns of one node
//! have, are stacked in one lane, where they share the indices and the loads of x.

use std::array;

use respar_runtime::{Result, fallible};

use super::runs::{Kind, Run, first_and_last_column};
use super::{LANES, STREAMS, Streams, take};
use crate::numeric::simd::{prefetch, settled};
use crate::numeric::{Index, Scaling, Value, absent, scaled};

/// Slices of one kind and height.
pub(super) struct Slices<I> {
    /// The rows in each stack: one, two or three.
    height: usize,
    slices: Vec<Slice<I>>,
    columns: Columns<I>,
    streams: Streams,
}

struct Slice<I> {
    outputs: [u16; LANES],
    /// What its columns are counted from.
    base: I,
    steps: u16,
    /// The lanes that have a run.
    lanes: u16,
}

/// Those of each step.
enum Columns<I> {
    Near(Vec<[u16; LANES]>),
    Far(Vec<[I; LANES]>),
    /// With a mask, which is all ones for each lane that has an entry.
    Ragged(Vec<([I; LANES], [i8; LANES])>),
}

/// Single rows wait for x more than for their values, and more streams would take room from it.
const fn streams_for(height: usize) -> usize {
    if height == 1 { STREAMS / 2 } else { STREAMS }
}

impl<I: Index> Slices<I> {
    /// Makes a slice of each eight runs, and of any that are left. Appends each value's entry to `order`.
    pub fn plan(columns: &[I], runs: &[Run], kind: Kind, height: usize, order: &mut Vec<I>) -> Result<Self> {
        assert!(kind != Kind::Ragged || height == 1);
        let steps: usize = runs.chunks(LANES).map(|runs| usize::from(runs[0].len)).sum();
        let mut listed = match kind {
            Kind::Near => Columns::Near(fallible::with_capacity(steps)?),
            Kind::Far => Columns::Far(fallible::with_capacity(steps)?),
            Kind::Ragged => Columns::Ragged(fallible::with_capacity(steps)?),
        };
        let mut slices = fallible::with_capacity(runs.len().div_ceil(LANES))?;
        let mut entries: Vec<[I; LANES]> = fallible::with_capacity(steps * height)?;
        for runs in runs.chunks(LANES) {
            let (base, len) = (first_and_last_column(columns, runs).0, usize::from(runs[0].len));
            let lanes: [Run; LANES] = array::from_fn(|lane| runs.get(lane).copied().unwrap_or_default());
            let starts = lanes.map(|run| run.first_entry);
            let column = |entry: usize| columns[entry].as_position() - base;
            for step in 0..len {
                match &mut listed {
                    Columns::Near(near) => near.push(starts.map(|start| column(start + step) as u16)),
                    Columns::Far(far) => far.push(starts.map(|start| I::from_position(column(start + step)))),
                    Columns::Ragged(ragged) => {
                        let own = lanes.map(|run| (step < run.len.into()).then_some(run.first_entry + step));
                        let masks = own.map(|entry| -i8::from(entry.is_some()));
                        ragged.push((own.map(|entry| I::from_position(entry.map_or(0, column))), masks));
                        entries.push(own.map(|entry| entry.map_or(absent(), I::from_position)));
                        continue;
                    }
                }
                for row in 0..height {
                    entries.push(starts.map(|start| I::from_position(start + row * len + step)));
                }
            }
            let (outputs, base) = (lanes.map(|run| run.output), I::from_position(base));
            slices.push(Slice { outputs, base, steps: len as u16, lanes: runs.len() as u16 });
        }
        Ok(Self {
            height,
            slices,
            columns: listed,
            streams: Streams::deal(&entries, height, streams_for(height), order)?,
        })
    }

    pub fn slots(&self) -> usize {
        self.streams.slots(self.height)
    }

    pub fn bytes(&self) -> usize {
        let columns = match &self.columns {
            Columns::Near(columns) => size_of_val(&columns[..]),
            Columns::Far(columns) => size_of_val(&columns[..]),
            Columns::Ragged(columns) => size_of_val(&columns[..]),
        };
        size_of_val(self) + size_of_val(&self.slices[..]) + columns
    }

    pub fn parts(&self) -> impl Iterator<Item = &'static str> {
        let kind = match self.columns {
            Columns::Near(_) => "near",
            Columns::Far(_) => "far",
            Columns::Ragged(_) => "ragged",
        };
        [kind].into_iter().chain((self.height > 1).then_some("stacked"))
    }

    /// # Safety
    /// `x` has an element for each column of the matrix, and `output` has those that the runs name.
    #[inline(always)]
    pub unsafe fn multiply<T: Value>(&self, values: &[T], x: &[T], scaling: Scaling<T>, output: &mut [T]) {
        let operands = (values, x, scaling, output);
        // SAFETY: the caller's promise, and the layout names only columns of the matrix.
        unsafe {
            let near = |x: &[T], step: &[u16; LANES], lane: usize| *x.get_unchecked(usize::from(step[lane]));
            let far = |x: &[T], step: &[I; LANES], lane: usize| *x.get_unchecked(step[lane].as_position());
            match (&self.columns, self.height) {
                (Columns::Near(columns), 1) => self.sum::<T, _, 1>(columns, near, operands),
                (Columns::Near(columns), 2) => self.sum::<T, _, 2>(columns, near, operands),
                (Columns::Near(columns), _) => self.sum::<T, _, 3>(columns, near, operands),
                (Columns::Far(columns), 1) => self.sum::<T, _, 1>(columns, far, operands),
                (Columns::Far(columns), 2) => self.sum::<T, _, 2>(columns, far, operands),
                (Columns::Far(columns), _) => self.sum::<T, _, 3>(columns, far, operands),
                // Padding times an infinite input would be NaN.
                (Columns::Ragged(columns), _) => self.sum::<T, _, 1>(
                    columns,
                    |x, (step, masks), lane| far(x, step, lane).masked_parts(masks[lane]),
                    operands,
                ),
            }
        }
    }

    /// `input` reads a step's element for a lane, from the slice's part of x.
    ///
    /// # Safety
    /// As for `multiply`.
    #[inline(always)]
    unsafe fn sum<T: Value, C, const HEIGHT: usize>(
        &self,
        mut columns: &[C],
        input: impl Fn(&[T], &C, usize) -> T,
        (values, x, Scaling { alpha, beta }, output): (&[T], &[T], Scaling<T>, &mut [T]),
    ) {
        let values = values.as_chunks::<LANES>().0.as_chunks::<HEIGHT>().0;
        let (streams, mut step) = (self.streams, 0);
        for slice in &self.slices {
            let (x, mut sums) = (&x[slice.base.as_position()..], [[T::ZERO; LANES]; HEIGHT]);
            for columns in take(&mut columns, slice.steps.into()) {
                prefetch(columns, 512);
                let (values, mut inputs) = (streams.read(values, streams_for(HEIGHT), step), [T::ZERO; LANES]);
                step += 1;
                for (lane, element) in inputs.iter_mut().enumerate() {
                    *element = input(x, columns, lane);
                }
                for row in 0..HEIGHT {
                    for lane in 0..LANES {
                        sums[row][lane] = sums[row][lane].plus(values[row][lane].times(inputs[lane]));
                    }
                }
            }
            let sums = settled(sums);
            let is_plain = beta == T::ZERO && usize::from(slice.lanes) == LANES;
            let mut update = |lane: usize, is_added: bool| {
                for (row, sums) in sums.iter().enumerate() {
                    // SAFETY: the caller's promise.
                    let y = unsafe { output.get_unchecked_mut(usize::from(slice.outputs[lane]) + row) };
                    let term = scaled(alpha, sums[lane]);
                    *y = if is_added { term.plus(scaled(beta, *y)) } else { term };
                }
            };
            if is_plain {
                (0..LANES).for_each(|lane| update(lane, false));
            } else {
                (0..slice.lanes.into()).for_each(|lane| update(lane, beta != T::ZERO));
            }
        }
    }
}
