//! `faer`.

use faer::sparse::{
    SparseColMat, SparseColMatRef, SparseRowMat, SparseRowMatRef, SymbolicSparseColMat, SymbolicSparseRowMat,
};
use respar_runtime::{Error, Result};

use super::sparse::{Export, infallible_export};
use crate::matrix::HostCsr;
use crate::numeric::{Index, Storage};

macro_rules! conversions {
    ($($matrix:ident, $view:ident, $pattern:ident, $compress:ident;)*) => {$(
        /// It fails if the matrix overflows `I`.
        impl<T: Storage, I: Index, J: faer::Index> TryFrom<$view<'_, J, T>> for HostCsr<T, I> {
            type Error = Error;

            fn try_from(matrix: $view<'_, J, T>) -> Result<Self> {
                let entries = matrix.triplet_iter().map(|entry| (entry.row, entry.col, *entry.val));
                Self::from_entries((matrix.nrows(), matrix.ncols()), entries)
            }
        }

        /// It fails if the matrix overflows `I`.
        impl<T: Storage, I: Index, J: faer::Index> TryFrom<&$matrix<J, T>> for HostCsr<T, I> {
            type Error = Error;

            fn try_from(matrix: &$matrix<J, T>) -> Result<Self> {
                $view::new(matrix.symbolic(), matrix.val()).try_into()
            }
        }

        impl<T: Storage> Export<T> for $matrix<usize, T> {
            fn copy_of<I: Index>(matrix: &HostCsr<T, I>) -> Result<Self> {
                let (offsets, indices, values) = matrix.$compress()?;
                Ok(Self::new($pattern::new_checked(matrix.rows(), matrix.cols(), offsets, None, indices), values))
            }
        }

        infallible_export!($matrix<usize, T>);
    )*};
}

conversions! {
    SparseRowMat, SparseRowMatRef, SymbolicSparseRowMat, by_rows;
    SparseColMat, SparseColMatRef, SymbolicSparseColMat, by_columns;
}
