//! What the conversions of sparse matrices share.

use respar_runtime::Result;

use crate::matrix::{HostCsr, check_shape};
use crate::numeric::{Index, IndexBase, Storage};

/// Offsets, indices and values.
pub(super) type Compressed<T> = (Vec<usize>, Vec<usize>, Vec<T>);

impl<T: Storage, I: Index> HostCsr<T, I> {
    /// The entries are within the shape.
    pub(super) fn from_entries(
        shape: (usize, usize),
        entries: impl Iterator<Item = (usize, usize, T)>,
    ) -> Result<Self> {
        check_shape::<I>(shape, 0)?;
        let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) =
            entries.map(|(row, column, value)| (I::from_position(row), I::from_position(column), value)).collect();
        Self::from_triplets(shape, &rows, &columns, &values, IndexBase::Zero)
    }

    pub(super) fn by_rows(&self) -> Compressed<T> {
        let widened = |indices: &[I]| indices.iter().map(|index| index.as_position()).collect();
        (widened(self.row_offsets()), widened(self.column_indices()), self.values().to_vec())
    }

    #[cfg(any(feature = "faer", feature = "nalgebra-sparse"))]
    pub(super) fn by_columns(&self) -> Compressed<T> {
        let (mut offsets, mut rows) = (vec![I::from_position(0); self.cols() + 1], vec![0; self.nnz()]);
        let (columns, mut values) = (self.column_indices().iter().map(|at| at.as_position()), self.values().to_vec());
        crate::primitives::sort_into_buckets(&mut offsets, columns, self.entries(), |at, (row, _, value)| {
            (rows[at], values[at]) = (row, value);
        });
        (offsets.into_iter().map(I::as_position).collect(), rows, values)
    }
}
