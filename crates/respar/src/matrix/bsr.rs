//! Block compressed sparse rows on a device.

use std::fmt;
use std::sync::Arc;

use respar_runtime::{Buffer, Device, Result, View, ViewMut, ensure};

use super::{Derivation, Pattern, SparseView};
use crate::numeric::{Index, Storage};

/// GPU kernels keep a few whole blocks on the chip.
const LARGEST_BLOCK: usize = 32;

/// A matrix of dense square blocks in compressed rows, on a device. A block has 1 to 32 rows, and is
/// stored row by row.
///
/// As with [`Csr`](crate::Csr), its pattern is fixed and its values are live.
/// [`Handle::to_bsr`](crate::Handle::to_bsr) makes one.
pub struct Bsr<T, I = i32> {
    /// Of the blocks. The rows, the columns and the values fit `I`.
    pub(crate) pattern: Arc<Pattern<I>>,
    pub(crate) block_size: usize,
    pub(crate) values: Buffer<T>,
    pub(crate) derivation: Option<Derivation<I>>,
}

pub(crate) fn check_block_size(call: &str, (rows, cols): (usize, usize), size: usize) -> Result<()> {
    ensure!(
        (1..=LARGEST_BLOCK).contains(&size),
        InvalidArgument,
        "{call}: the block size is {size}, but must be from 1 to {LARGEST_BLOCK}"
    );
    ensure!(
        rows % size == 0 && cols % size == 0,
        InvalidArgument,
        "{call}: a block size of {size} does not divide a {rows} × {cols} matrix"
    );
    Ok(())
}

impl<T: Storage, I: Index> Bsr<T, I> {
    /// A matrix of zeros, of any type, that shares this one's pattern and the plans kept with it.
    #[track_caller]
    pub fn zeros_like<U: Storage>(&self) -> Result<Bsr<U, I>> {
        let values = Buffer::zeros(self.device(), self.nnz())?;
        Ok(Bsr { pattern: self.pattern.clone(), block_size: self.block_size, values, derivation: None })
    }

    /// The number of rows of scalars.
    pub fn rows(&self) -> usize {
        self.pattern.rows() * self.block_size
    }

    /// The number of columns of scalars.
    pub fn cols(&self) -> usize {
        self.pattern.cols * self.block_size
    }

    /// The number of stored scalars.
    pub fn nnz(&self) -> usize {
        self.values.len()
    }

    /// The rows and the columns of one block.
    pub fn block_size(&self) -> usize {
        self.block_size
    }

    /// The device that holds the matrix.
    pub fn device(&self) -> &Device {
        self.pattern.device()
    }

    /// Where each row of blocks starts, counted in blocks, and then the number of blocks.
    pub fn row_offsets(&self) -> View<'_, I> {
        self.pattern.offsets.view()
    }

    /// Each block's column, counted in blocks from zero and rising within a row.
    pub fn column_indices(&self) -> View<'_, I> {
        self.pattern.columns.view()
    }

    /// Each block's values, in the order of [`column_indices`](Self::column_indices).
    pub fn values(&self) -> View<'_, T> {
        self.values.view()
    }

    /// The values, for an upload, a copy or an operation to write.
    pub fn values_mut(&mut self) -> ViewMut<'_, T> {
        self.values.view_mut()
    }

    /// The transpose, as an operand.
    pub fn transposed(&self) -> SparseView<'_, T, I> {
        SparseView { transpose: true, ..self.into() }
    }

    /// The conjugate transpose, as an operand. For real values, the transpose.
    pub fn conjugate_transposed(&self) -> SparseView<'_, T, I> {
        SparseView { conjugate: true, ..self.transposed() }
    }
}

impl<T: Storage, I: Index> fmt::Debug for Bsr<T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bsr({} × {} in blocks of {}, {:?})", self.rows(), self.cols(), self.block_size, self.values())
    }
}
