//! Compressed sparse rows on a device.

use std::fmt;
use std::sync::Arc;

use respar_runtime::{Buffer, Device, Result, Scope, View, ViewMut};

use super::{Derivation, HostCsr, Pattern};
use crate::handle::Handle;
use crate::numeric::{Index, Storage};
use crate::primitives::indexing;

/// A matrix in compressed sparse row form, on a device.
///
/// Its pattern is fixed. Its values are live: each operation, and each replay, sees them as they
/// are at that point.
pub struct Csr<T, I = i32> {
    pub(crate) pattern: Arc<Pattern<I>>,
    pub(crate) values: Buffer<T>,
    /// If it was made from another matrix.
    pub(crate) derivation: Option<Derivation<I>>,
}

impl<T: Storage, I: Index> Csr<T, I> {
    /// Moves a matrix to a device. On the CPU nothing is copied.
    #[track_caller]
    pub fn new(device: &Device, matrix: HostCsr<T, I>) -> Result<Self> {
        Scope::check_may_block("Csr::new")?;
        let HostCsr { cols, offsets, columns, values } = matrix;
        let longest_row = indexing::longest_of(&offsets);
        let pattern =
            Pattern::new(cols, Buffer::from_vec(device, offsets)?, Buffer::from_vec(device, columns)?, longest_row);
        Ok(Self { pattern, values: Buffer::from_vec(device, values)?, derivation: None })
    }

    /// A matrix of zeros, of any type, that shares this one's pattern and the plans kept with it.
    #[track_caller]
    pub fn zeros_like<U: Storage>(&self) -> Result<Csr<U, I>> {
        Ok(Csr { pattern: self.pattern.clone(), values: Buffer::zeros(self.device(), self.nnz())?, derivation: None })
    }

    /// Waits for the values, as [`Handle::download`] does, and copies the matrix to the host.
    #[track_caller]
    pub fn to_host(&self, handle: &Handle) -> Result<HostCsr<T, I>> {
        let (offsets, columns) = (handle.download(self.row_offsets())?, handle.download(self.column_indices())?);
        Ok(HostCsr { cols: self.cols(), offsets, columns, values: handle.download(self.values())? })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.pattern.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.pattern.cols
    }

    /// The number of stored entries.
    pub fn nnz(&self) -> usize {
        self.pattern.nnz()
    }

    /// The device that holds the matrix.
    pub fn device(&self) -> &Device {
        self.pattern.device()
    }

    /// Where each row's entries start, and then [`nnz`](Self::nnz).
    pub fn row_offsets(&self) -> View<'_, I> {
        self.pattern.offsets.view()
    }

    /// Each entry's column, from zero and rising within a row.
    pub fn column_indices(&self) -> View<'_, I> {
        self.pattern.columns.view()
    }

    /// Each entry's value, in the order of [`column_indices`](Self::column_indices).
    pub fn values(&self) -> View<'_, T> {
        self.values.view()
    }

    /// The values, for an upload, a copy or an operation to write.
    pub fn values_mut(&mut self) -> ViewMut<'_, T> {
        self.values.view_mut()
    }

    /// The transpose, as an operand.
    pub fn transposed(&self) -> CsrView<'_, T, I> {
        CsrView { matrix: self, transpose: true, conjugate: false }
    }

    /// The conjugate transpose, as an operand. For real values, the transpose.
    pub fn conjugate_transposed(&self) -> CsrView<'_, T, I> {
        CsrView { matrix: self, transpose: true, conjugate: true }
    }
}

impl<T: Storage, I: Index> fmt::Debug for Csr<T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Csr({} × {}, {:?})", self.rows(), self.cols(), self.values())
    }
}

/// A [`Csr`] matrix as it is, transposed or conjugate-transposed. `&matrix` converts to one.
#[derive(Clone, Copy)]
pub struct CsrView<'a, T, I = i32> {
    pub(crate) matrix: &'a Csr<T, I>,
    pub(crate) transpose: bool,
    pub(crate) conjugate: bool,
}

impl<T: Storage, I: Index> CsrView<'_, T, I> {
    /// The number of rows, after any transposition.
    pub fn rows(&self) -> usize {
        if self.transpose { self.matrix.cols() } else { self.matrix.rows() }
    }

    /// The number of columns, after any transposition.
    pub fn cols(&self) -> usize {
        if self.transpose { self.matrix.rows() } else { self.matrix.cols() }
    }
}

impl<'a, T, I> From<&'a Csr<T, I>> for CsrView<'a, T, I> {
    fn from(matrix: &'a Csr<T, I>) -> Self {
        Self { matrix, transpose: false, conjugate: false }
    }
}

impl<T: Storage, I: Index> fmt::Debug for CsrView<'_, T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { matrix, transpose, conjugate } = self;
        write!(
            f,
            "{matrix:?}{}",
            if *conjugate {
                "ᴴ"
            } else if *transpose {
                "ᵀ"
            } else {
                ""
            }
        )
    }
}
