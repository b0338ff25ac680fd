//! Building a matrix from its rows, in parallel.

use std::ops::Range;

use anyhow::Result;
use rayon::prelude::*;
use respar::{HostCsr, IndexBase};
use respar_runtime::fallible::{self, Grow};

use crate::number::Number;

/// Takes a row's columns, in any order, and their values.
pub(super) type Emit<'a, T = f64> = &'a mut dyn FnMut(usize, T) -> respar::Result<()>;

/// The rows of a matrix that are to be made, and its columns.
pub(super) struct Part {
    pub rows: Range<usize>,
    pub cols: usize,
}

impl Part {
    pub fn whole((rows, cols): (usize, usize)) -> Self {
        Self { rows: 0..rows, cols }
    }
}

pub(super) fn from_rows<T: Number>(
    part: Part,
    row_entries: impl Fn(usize, Emit) -> respar::Result<()> + Sync,
) -> Result<HostCsr<T>> {
    from_typed_rows(part, &|row, out| row_entries(row, &mut |column, value| out(column, T::real(value))))
}

pub(super) fn from_typed_rows<T: Number>(
    part: Part,
    row_entries: &(dyn Fn(usize, Emit<T>) -> respar::Result<()> + Sync),
) -> Result<HostCsr<T>> {
    const PIECE: usize = 4096;
    let (first, rows, cols) = (part.rows.start, part.rows.len(), part.cols);
    let mut pieces = fallible::filled((Vec::new(), Vec::new(), Vec::new()), rows.div_ceil(PIECE))?;
    pieces.par_iter_mut().enumerate().try_for_each(|(piece, (ends, columns, values))| {
        let mut entries = Vec::new();
        (piece * PIECE..rows.min((piece + 1) * PIECE)).try_for_each(|row| {
            entries.clear();
            row_entries(first + row, &mut |column, value| entries.try_push((column as i32, value)))?;
            // `from_csr` would sort too, but on one thread.
            entries.sort_unstable_by_key(|&(column, _)| column);
            columns.try_extend(entries.iter().map(|&(column, _)| column))?;
            values.try_extend(entries.iter().map(|&(_, value)| value))?;
            ends.try_push(columns.len())
        })
    })?;
    let nnz = pieces.iter().map(|(_, columns, _)| columns.len()).sum();
    let (mut offsets, mut columns, mut values) =
        (fallible::with_capacity(rows + 1)?, fallible::zeroed_vec(nnz)?, fallible::zeroed_vec(nnz)?);
    offsets.push(0);
    let mut start = 0;
    for (ends, piece_columns, piece_values) in pieces {
        offsets.extend(ends.iter().map(|end| (start + end) as i32));
        columns[start..][..piece_columns.len()].copy_from_slice(&piece_columns);
        values[start..][..piece_values.len()].copy_from_slice(&piece_values);
        start += piece_columns.len();
    }
    Ok(HostCsr::from_csr((rows, cols), &offsets, &columns, &values, IndexBase::Zero)?)
}

/// The distinct positions of a matrix's entries, sorted. Each has its row in the upper half and its column in the lower.
pub(super) struct Edges(Vec<u64>);

impl Edges {
    pub fn encode(row: usize, column: usize) -> u64 {
        (row as u64) << 32 | column as u64
    }

    pub fn new(mut edges: Vec<u64>) -> Self {
        edges.par_sort_unstable();
        edges.dedup();
        Self(edges)
    }

    /// Those of `count` edges that are in a part's rows. `draw` fills the chunk with a number.
    pub fn drawn(
        part: &Part,
        count: usize,
        chunk_len: usize,
        draw: impl Fn(usize, &mut [u64]) + Sync,
    ) -> respar::Result<Self> {
        let batch_len = (1 << 20) / chunk_len * chunk_len;
        let (mut kept, mut batch) = (Vec::new(), fallible::zeroed_vec(batch_len.min(count))?);
        for start in (0..count).step_by(batch_len) {
            batch.truncate(count - start);
            batch.par_chunks_mut(chunk_len).enumerate().for_each(|(at, edges)| draw(start / chunk_len + at, edges));
            kept.make_room(batch.len())?;
            kept.extend(batch.iter().filter(|&edge| part.rows.contains(&((edge >> 32) as usize))));
        }
        Ok(Self::new(kept))
    }

    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> + Clone {
        let first = self.0.partition_point(|&edge| edge < Self::encode(row, 0));
        self.0[first..].iter().take_while(move |&&edge| edge >> 32 == row as u64).map(|&edge| edge as u32 as usize)
    }
}
