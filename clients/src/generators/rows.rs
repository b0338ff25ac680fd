//! Building a matrix from its rows, in parallel.

use anyhow::Result;
use rayon::prelude::*;
use respar::{HostCsr, IndexBase};
use respar_runtime::fallible::{self, Grow};

use crate::number::Number;

/// Takes a row's columns, in any order, and their values.
pub(super) type Emit<'a, T = f64> = &'a mut dyn FnMut(usize, T) -> respar::Result<()>;

pub(super) fn from_rows<T: Number>(
    shape: (usize, usize),
    row_entries: impl Fn(usize, Emit) -> respar::Result<()> + Sync,
) -> Result<HostCsr<T>> {
    from_typed_rows(shape, &|row, out| row_entries(row, &mut |column, value| out(column, T::real(value))))
}

pub(super) fn from_typed_rows<T: Number>(
    (rows, cols): (usize, usize),
    row_entries: &(dyn Fn(usize, Emit<T>) -> respar::Result<()> + Sync),
) -> Result<HostCsr<T>> {
    const PIECE: usize = 4096;
    let mut pieces = fallible::filled((Vec::new(), Vec::new(), Vec::new()), rows.div_ceil(PIECE))?;
    pieces.par_iter_mut().enumerate().try_for_each(|(piece, (ends, columns, values))| {
        let mut entries = Vec::new();
        (piece * PIECE..rows.min((piece + 1) * PIECE)).try_for_each(|row| {
            entries.clear();
            row_entries(row, &mut |column, value| entries.try_push((column as i32, value)))?;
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

    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> + Clone {
        let first = self.0.partition_point(|&edge| edge < Self::encode(row, 0));
        self.0[first..].iter().take_while(move |&&edge| edge >> 32 == row as u64).map(|&edge| edge as u32 as usize)
    }
}
