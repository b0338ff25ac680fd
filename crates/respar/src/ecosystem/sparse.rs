//! What the conversions of sparse matrices share.

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use crate::matrix::{HostCsr, check_shape};
use crate::numeric::{Index, IndexBase, Storage};

/// Offsets, indices and values.
pub(super) type Compressed<T> = (Vec<usize>, Vec<usize>, Vec<T>);

/// Another crate's matrix, which [`HostCsr::export`] can make.
pub trait Export<T>: Sized {
    fn copy_of<I: Index>(matrix: &HostCsr<T, I>) -> Result<Self>;
}

/// Implements `From` with [`Export`].
macro_rules! infallible_export {
    ($matrix:ty) => {
        /// It panics if memory runs out. [`HostCsr::export`] gives an error instead.
        impl<T: Storage, I: Index> From<&HostCsr<T, I>> for $matrix {
            fn from(matrix: &HostCsr<T, I>) -> Self {
                matrix.export().unwrap_or_else(|error| panic!("{error}"))
            }
        }
    };
}
pub(super) use infallible_export;

impl<T: Storage, I: Index> HostCsr<T, I> {
    /// Copies the matrix into one of `sprs`, `faer` or `nalgebra-sparse`, with the feature of that name. It makes what
    /// `M::from` does, but too little memory is an error.
    pub fn export<M: Export<T>>(&self) -> Result<M> {
        M::copy_of(self)
    }

    /// The entries are within the shape.
    pub(super) fn from_entries(
        shape: (usize, usize),
        entries: impl Iterator<Item = (usize, usize, T)>,
    ) -> Result<Self> {
        check_shape::<I>(shape, 0)?;
        let (mut rows, mut columns, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for (row, column, value) in entries {
            rows.try_push(I::from_position(row))?;
            columns.try_push(I::from_position(column))?;
            values.try_push(value)?;
        }
        Self::from_triplets(shape, &rows, &columns, &values, IndexBase::Zero)
    }

    pub(super) fn by_rows(&self) -> Result<Compressed<T>> {
        let values = fallible::collect(self.values().iter().copied())?;
        Ok((widened(self.row_offsets())?, widened(self.column_indices())?, values))
    }

    #[cfg(any(feature = "faer", feature = "nalgebra-sparse"))]
    pub(super) fn by_columns(&self) -> Result<Compressed<T>> {
        use fallible::zeroed_vec;

        let mut offsets: Vec<I> = zeroed_vec(self.cols() + 1)?;
        let (mut rows, mut values) = (zeroed_vec(self.nnz())?, zeroed_vec(self.nnz())?);
        let columns = self.column_indices().iter().map(|at| at.as_position());
        crate::primitives::sort_into_buckets(&mut offsets, columns, self.entries(), |at, (row, _, value)| {
            (rows[at], values[at]) = (row, value);
        });
        Ok((widened(&offsets)?, rows, values))
    }
}

fn widened<I: Index>(indices: &[I]) -> Result<Vec<usize>> {
    fallible::collect(indices.iter().map(|index| index.as_position()))
}
