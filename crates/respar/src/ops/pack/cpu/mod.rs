//! The packed layout of the CPU.
//!
//! Rows are grouped into windows, each one thread's task, whose values lie together in the order in
//! which the product reads them. Eight rows are summed side by side, one to a vector lane:
//!
//! - Eight consecutive rows that share their diagonals need no indices, and read x in vectors.
//! - Other short rows are sorted by length, so that eight at a time have nearly the same.
//! - Long rows, and the few left over, are summed singly.

mod plan;
mod product;

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Result, View};

pub(super) use product::multiply;

use crate::{Index, Value};

const LANES: usize = 8;

pub(super) struct Layout<I> {
    windows: Vec<Window<I>>,
}

/// Row numbers count from `first_row`. Values and columns follow the order of the fields.
struct Window<I> {
    first_row: usize,
    rows: usize,
    diagonal_slices: Vec<DiagonalSlice>,
    /// The slices' tables. Slices with equal tables share one.
    diagonals: Vec<Diagonal>,
    jagged_slices: Vec<JaggedSlice>,
    single_rows: Vec<SingleRow<I>>,
    /// Those of the jagged slices and single rows.
    columns: Columns<I>,
    /// Where each value comes from. Padding has an index past the end.
    sources: Vec<I>,
}

/// Eight consecutive rows, with eight values for each of its diagonals.
#[derive(Clone, Copy)]
struct DiagonalSlice {
    row: u16,
    width: u16,
    table: u32,
}

/// Lane `l` multiplies `x[first row + l + offset]`. All eight of those exist.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Diagonal {
    offset: i32,
    /// The lanes that have an entry.
    mask: u32,
}

/// Eight rows, longest first. Entries are interleaved as far as the shortest row goes; then each
/// row's remainder follows in turn.
struct JaggedSlice {
    rows: [u16; LANES],
    lengths: [u16; LANES],
}

struct SingleRow<I> {
    row: u16,
    length: I,
}

enum Columns<I> {
    Near { base: usize, offsets: Vec<u16> },
    Far(Vec<I>),
}

impl<I: Index> Layout<I> {
    /// The number of values, with padding.
    pub fn slots(&self) -> usize {
        self.windows.iter().map(|window| window.sources.len()).sum()
    }

    pub fn bytes(&self) -> usize {
        let bytes = |window: &Window<I>| {
            let columns = match &window.columns {
                Columns::Near { offsets, .. } => size_of_val(&offsets[..]),
                Columns::Far(columns) => size_of_val(&columns[..]),
            };
            let diagonal = size_of_val(&window.diagonal_slices[..]) + size_of_val(&window.diagonals[..]);
            let others = size_of_val(&window.jagged_slices[..]) + size_of_val(&window.single_rows[..]);
            size_of_val(window) + diagonal + others + columns
        };
        self.windows.iter().map(bytes).sum()
    }

    pub fn parts(&self) -> Vec<&'static str> {
        let jagged =
            |w: &Window<I>, near| !w.jagged_slices.is_empty() && near == matches!(w.columns, Columns::Near { .. });
        let parts = [
            ("diagonal", self.windows.iter().any(|w| !w.diagonal_slices.is_empty())),
            ("near", self.windows.iter().any(|w| jagged(w, true))),
            ("far", self.windows.iter().any(|w| jagged(w, false))),
            ("rows", self.windows.iter().any(|w| !w.single_rows.is_empty())),
        ];
        parts.into_iter().filter_map(|(name, used)| used.then_some(name)).collect()
    }
}

pub(super) fn refresh<T: Value, I: Index>(
    batch: &mut Batch,
    layout: &Arc<Layout<I>>,
    from: View<'_, T>,
    conjugate: bool,
    to: &mut Buffer<T>,
) -> Result<()> {
    let layout = layout.clone();
    batch.run_on_cpu((from, to), move |workers, (from, mut to)| {
        let tasks = layout.windows.iter().map(|window| (window, to.split_off_mut(..window.sources.len())));
        workers.for_each(tasks, |(window, to)| {
            for (slot, source) in to.into_iter().flatten().zip(&window.sources) {
                *slot = from.get(source.as_position()).map_or(T::NIL, |value| value.conjugate_if(conjugate));
            }
        });
    })
}
