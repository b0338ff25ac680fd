//! `sprs`.

use std::ops::Deref;

use respar_runtime::{Error, Result};
use sprs::{CsMat, CsMatBase, SpIndex};

use super::sparse::{Export, infallible_export};
use crate::matrix::HostCsr;
use crate::numeric::{Index, Storage};

/// With the feature `sprs`. From compressed rows or columns, owned or a view. It fails if they overflow `I`.
impl<T: Storage, I: Index, J: SpIndex, P: SpIndex, Offsets, Indices, Values>
    TryFrom<&CsMatBase<T, J, Offsets, Indices, Values, P>> for HostCsr<T, I>
where
    Offsets: Deref<Target = [P]>,
    Indices: Deref<Target = [J]>,
    Values: Deref<Target = [T]>,
{
    type Error = Error;

    fn try_from(matrix: &CsMatBase<T, J, Offsets, Indices, Values, P>) -> Result<Self> {
        Self::from_entries(matrix.shape(), matrix.iter().map(|(&value, (row, col))| (row.index(), col.index(), value)))
    }
}

impl<T: Storage> Export<T> for CsMat<T> {
    fn copy_of<I: Index>(matrix: &HostCsr<T, I>) -> Result<Self> {
        let (offsets, columns, values) = matrix.by_rows()?;
        Ok(Self::new((matrix.rows(), matrix.cols()), offsets, columns, values))
    }
}

infallible_export!(CsMat<T>);
