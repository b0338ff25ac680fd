//! Reading and writing matrices and vectors in any type of file, chosen by its name.
//!
//! | name | what it is | feature |
//! | --- | --- | --- |
//! | `.tar.gz`, `.tgz`, `.tar` | An archive of the SuiteSparse collection, for reading only | `tar` |
//! | `.npz` | A sparse matrix, as SciPy's `save_npz` writes it | `numpy` |
//! | `.npy` | A vector or a dense matrix, as NumPy's `save` writes it | `numpy` |
//! | `.txt`, `.csv`, `.tsv` | A vector or a dense matrix, as a table of numbers | `csv` |
//! | `-` | Matrix Market on standard input or output | |
//! | any other | [Matrix Market](crate::matrix_market) | |
//!
//! A file that has the Matrix Market banner is read as that, whatever its name. Without a type's feature, reading or
//! writing it is an [`Unsupported`](crate::ErrorKind::Unsupported) error.
//!
//! ```
//! use respar::files::{Reader, Writer};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("b.mtx");
//! Writer::new().write_dense(&path, (1, 2), &[0.5, 2.0])?;
//!
//! let reader = Reader::open(&path)?;
//! assert_eq!((reader.shape(), reader.is_complex()), ((1, 2), false));
//! assert_eq!(reader.read_vector::<f64>()?, [0.5, 2.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The limits are [those of Matrix Market](crate::matrix_market#limits), but a table's lines may have any length.

#[cfg(feature = "tar")]
mod archive;
mod names;
#[cfg(feature = "numpy")]
mod numpy;
mod other;
mod read;
#[cfg(feature = "csv")]
mod table;
mod write;

#[doc(hidden)]
pub use super::{draft::DRAFT_WATCHER, output::Output};
pub use read::Reader;
pub use write::{FileType, Writer};

/// Rounds a value that was read in double precision.
#[cfg(any(feature = "csv", feature = "numpy"))]
fn narrow<T: crate::numeric::Value>(value: num_complex::Complex64) -> respar_runtime::Result<T> {
    let part = |wide: f64| {
        let part: T::Real = crate::numeric::Real::rounded(wide);
        let (fits, name) = (part.into().is_finite() == wide.is_finite(), std::any::type_name::<T::Real>());
        respar_runtime::ensure!(fits, Overflow, "the value {wide:e} is too large for {name}");
        Ok(part)
    };
    Ok(T::from_re_im(part(value.re)?, part(value.im)?))
}
