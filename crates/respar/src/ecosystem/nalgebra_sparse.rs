//! `nalgebra-sparse`.

use nalgebra_sparse::{CooMatrix, CscMatrix, CsrMatrix};
use respar_runtime::{Error, Result};

use super::sparse::{Export, infallible_export};
use crate::matrix::HostCsr;
use crate::numeric::{Index, Storage};

macro_rules! imports {
    ($($matrix:ident),*) => {$(
        /// It fails if the matrix overflows `I`.
        impl<T: Storage, I: Index> TryFrom<&$matrix<T>> for HostCsr<T, I> {
            type Error = Error;

            fn try_from(matrix: &$matrix<T>) -> Result<Self> {
                let entries = matrix.triplet_iter().map(|(row, column, &value)| (row, column, value));
                Self::from_entries((matrix.nrows(), matrix.ncols()), entries)
            }
        }
    )*};
}

imports!(CsrMatrix, CscMatrix, CooMatrix);

impl<T: Storage> Export<T> for CsrMatrix<T> {
    fn copy_of<I: Index>(matrix: &HostCsr<T, I>) -> Result<Self> {
        let (offsets, columns, values) = matrix.by_rows()?;
        Ok(Self::try_from_csr_data(matrix.rows(), matrix.cols(), offsets, columns, values).expect("a HostCsr is valid"))
    }
}

impl<T: Storage> Export<T> for CscMatrix<T> {
    fn copy_of<I: Index>(matrix: &HostCsr<T, I>) -> Result<Self> {
        let (offsets, rows, values) = matrix.by_columns()?;
        Ok(Self::try_from_csc_data(matrix.rows(), matrix.cols(), offsets, rows, values).expect("a HostCsr is valid"))
    }
}

infallible_export!(CsrMatrix<T>);
infallible_export!(CscMatrix<T>);
