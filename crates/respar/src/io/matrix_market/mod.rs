//! Reading and writing Matrix Market files.
//!
//! Matrices and vectors, in coordinate and array form, with every field and symmetry, plain or
//! compressed with gzip. Values survive a round trip exactly. Large files are read and written on every core, with
//! the same results and the same errors as on one.
//!
//! ```
//! use respar::matrix_market::{Reader, Symmetry, Writer};
//! use respar::{HostCsr, IndexBase};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("a.mtx.gz");
//! let a = HostCsr::from_triplets((2, 2), &[0, 0, 1], &[0, 1, 0], &[4.0, 0.1, 0.1], IndexBase::Zero)?;
//! Writer::new().symmetry(Symmetry::Symmetric).write_matrix(&path, &a)?;
//!
//! let reader = Reader::open(&path)?;
//! assert_eq!(reader.header().entries, 2);
//! assert_eq!(reader.read_matrix::<f64, i32>()?, a);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Limits
//! A line has at most 1 MiB. The rows, the columns and the entries must fit the index type. A header
//! that breaks these limits, or whose matrix and one vector on each side would not fit the machine's
//! memory, is refused before any entry is read. A gzipped file may expand to 64 MiB, plus 200 times its size, plus
//! 256 bytes for each entry that it declares.

mod array;
mod entries;
mod fields;
mod header;
mod plain;
mod read;
mod write;

#[cfg(feature = "csv")]
pub(super) use header::is_banner;
pub use header::{Field, Format, Header, Symmetry};
pub use read::Reader;
pub(super) use read::has_banner;
pub use write::Writer;
