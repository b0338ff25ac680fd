//! An open file that is not in Matrix Market form.

use std::path::Path;

use respar_runtime::Result;

use super::names::Extension;
use crate::io::dense;
use crate::io::input::{Input, within};
use crate::io::limits::{check_dense_size, check_sparse_size, check_value_type};
use crate::io::triplets::Triplets;
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};

/// What is known of any file once it is open.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub shape: (usize, usize),
    pub is_complex: bool,
    pub max_entries: usize,
    /// Ends the message that the file is not a vector.
    pub vector_hint: &'static str,
}

pub(super) enum Other {
    #[cfg(feature = "numpy")]
    Npy(super::numpy::Npy),
    #[cfg(feature = "numpy")]
    Npz(super::numpy::Npz),
    #[cfg(feature = "csv")]
    Table(super::table::Table),
}

impl Other {
    #[cfg_attr(not(feature = "numpy"), expect(unused_variables))]
    pub fn open(path: &Path, input: Input, extension: Extension) -> Result<(Summary, Self)> {
        let name = input.name.clone();
        let opened = match extension {
            #[cfg(feature = "numpy")]
            Extension::Npy => super::numpy::Npy::open(input).map(|(summary, npy)| (summary, Self::Npy(npy))),
            #[cfg(feature = "numpy")]
            Extension::Npz => super::numpy::Npz::open(path).map(|(summary, npz)| (summary, Self::Npz(npz))),
            // Its errors have a line, and so the name too.
            #[cfg(feature = "csv")]
            Extension::Table => {
                return super::table::Table::read(input).map(|(summary, it)| (summary, Self::Table(it)));
            }
            _ => Err(extension.missing_feature()),
        };
        opened.map_err(|e| within(&name, e))
    }

    pub fn read_matrix<T: Value, I: Index>(self, summary: Summary) -> Result<HostCsr<T, I>> {
        check_value_type::<T>(summary.is_complex)?;
        #[cfg(feature = "numpy")]
        if let Self::Npz(npz) = self {
            return npz.read_matrix();
        }
        check_sparse_size::<T, I>(summary.shape, 0)?;
        dense::to_sparse(summary.shape, self.read_dense(summary)?, |value| value != T::ZERO)
    }

    /// Only a `.npy` file can be cut, so of any other the first part has all.
    pub fn read_part<T: Value>(self, summary: Summary, part: (usize, usize)) -> Result<Triplets<T, i64>> {
        #[cfg(feature = "numpy")]
        if let Self::Npy(npy) = self {
            return check_value_type::<T>(summary.is_complex).and_then(|()| npy.read_part(part, summary.shape.1));
        }
        if part.0 == 0 {
            Triplets::collect(self.read_matrix::<T, i64>(summary)?.entries())
        } else {
            Ok(Triplets::default())
        }
    }

    pub fn read_dense<T: Value>(self, summary: Summary) -> Result<Vec<T>> {
        check_value_type::<T>(summary.is_complex)?;
        if check_dense_size(summary.shape, size_of::<T>())? == 0 && summary.max_entries == 0 {
            return Ok(Vec::new());
        }
        match self {
            #[cfg(feature = "numpy")]
            Self::Npy(npy) => npy.read_elements(),
            #[cfg(feature = "numpy")]
            Self::Npz(npz) => dense::from_sparse(&npz.read_matrix::<T, i64>()?),
            #[cfg(feature = "csv")]
            Self::Table(table) => table.elements(),
        }
    }
}
