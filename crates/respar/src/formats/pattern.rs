//! Sparsity patterns on a device, and the plans cached with them.

use std::sync::Arc;

use once_cell::sync::OnceCell;
use respar_runtime::{Buffer, Device, View};

use crate::ops::SplitRows;
use crate::{Index, Value};

/// Compressed rows without values.
///
/// Kernels index without checks on the strength of these invariants: the buffers never change, the
/// offsets rise from 0 to the number of entries, and each row's columns rise strictly, below `cols`.
pub(crate) struct Pattern<I> {
    pub cols: usize,
    pub offsets: Buffer<I>,
    pub columns: Buffer<I>,
    pub longest_row: usize,
    pub transposed: OnceCell<Oriented<I>>,
    pub split_rows: OnceCell<SplitRows<I>>,
}

impl<I: Index> Pattern<I> {
    pub fn new(cols: usize, offsets: Buffer<I>, columns: Buffer<I>, longest_row: usize) -> Arc<Self> {
        Arc::new(Self { cols, offsets, columns, longest_row, transposed: OnceCell::new(), split_rows: OnceCell::new() })
    }

    pub fn longest_of(offsets: &[I]) -> usize {
        offsets.windows(2).map(|row| row[1].as_position() - row[0].as_position()).max().unwrap_or(0)
    }

    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn nnz(&self) -> usize {
        self.columns.len()
    }

    pub fn device(&self) -> &Device {
        self.offsets.device()
    }
}

/// The pattern of a matrix or of its transpose.
#[derive(Clone)]
pub(crate) struct Oriented<I> {
    pub pattern: Arc<Pattern<I>>,
    /// Where each entry's value is in the matrix. `None` if at the entry's own position.
    pub sources: Option<Arc<Buffer<I>>>,
}

/// A matrix as kernels take it. Entry `k` is `values[sources[k]]`, or `values[k]` with no sources.
#[derive(Clone, Copy)]
pub(crate) struct Entries<'a, T: Value, I: Index> {
    pub pattern: &'a Pattern<I>,
    pub sources: Option<View<'a, I>>,
    pub values: View<'a, T>,
    pub conjugate: bool,
}
