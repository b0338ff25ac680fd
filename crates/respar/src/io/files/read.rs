//! Opening a file by its name and its first bytes.

use std::fmt;
use std::path::Path;

use respar_runtime::{Result, error};

use super::names::{OTHER_TYPES, split_name};
use super::other::{Other, Summary};
use crate::io::input::{Input, within};
use crate::io::limits::check_is_vector;
use crate::io::matrix_market::{self, Field, Format, Header, Symmetry, has_banner};
use crate::io::triplets::Triplets;
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};

/// How far into a file of another name the banner is looked for.
const BANNER_WITHIN: usize = 4096;

/// An open file whose shape is known. Any file can be read as a sparse matrix or as a dense one. Errors name the file
/// and the cause.
pub struct Reader {
    name: String,
    summary: Summary,
    source: Source,
}

enum Source {
    MatrixMarket(Box<matrix_market::Reader>),
    Other(Box<Other>),
}

impl Reader {
    /// Opens a file, or standard input for `-`, and reads its header. A table has none, and so is read whole.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if path == Path::new("-") {
            return Self::matrix_market(Input::new("standard input".into(), Box::new(std::io::stdin()))?, "");
        }
        let input = Input::open(path)?;
        let Some(split) = split_name(path) else { return Self::matrix_market(input, OTHER_TYPES) };
        let (start, input) = input.peek(BANNER_WITHIN)?;
        match split {
            _ if has_banner(start) => Self::matrix_market(input, ""),
            #[cfg(feature = "tar")]
            (stem, super::names::Extension::Tar) => Self::matrix_market(super::archive::open_member(input, stem)?, ""),
            (_, extension) => {
                let name = input.name.clone();
                let (summary, other) = Other::open(path, input, extension)?;
                Ok(Self { name, summary, source: Source::Other(other.into()) })
            }
        }
    }

    fn matrix_market(input: Input, other_types: &str) -> Result<Self> {
        let (name, reader) = (input.name.clone(), matrix_market::Reader::new(input, other_types)?);
        let Header { format, field, symmetry, rows, cols, entries } = reader.header();
        let max_entries = match (format, symmetry) {
            (Format::Array, _) => rows * cols,
            (Format::Coordinate, Symmetry::General) => entries,
            (Format::Coordinate, _) => entries.saturating_mul(2),
        };
        let summary =
            Summary { shape: (rows, cols), is_complex: field == Field::Complex, max_entries, vector_hint: "" };
        Ok(Self { name, summary, source: Source::MatrixMarket(reader.into()) })
    }

    /// Sets the most threads to use. The default is 0, which means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        let Source::MatrixMarket(reader) = self.source else { return self };
        Self { source: Source::MatrixMarket(reader.threads(threads).into()), ..self }
    }

    /// The rows and the columns. An array with one dimension is one column.
    pub fn shape(&self) -> (usize, usize) {
        self.summary.shape
    }

    /// Whether the values need a complex type.
    pub fn is_complex(&self) -> bool {
        self.summary.is_complex
    }

    /// The most entries that [`read_matrix`](Self::read_matrix) can give. With the shape, it decides the index type.
    pub fn max_entries(&self) -> usize {
        self.summary.max_entries
    }

    /// The header, if the file is in Matrix Market form or is an archive.
    pub fn matrix_market_header(&self) -> Option<Header> {
        let Source::MatrixMarket(reader) = &self.source else { return None };
        Some(reader.header())
    }

    /// Reads a sparse matrix. Duplicates are summed in the file's order. Explicit zeros are kept, except those of a
    /// `.npy` file, a table or SciPy's DIA format. A complex file needs a complex type.
    pub fn read_matrix<T: Value, I: Index>(self) -> Result<HostCsr<T, I>> {
        match self.source {
            Source::MatrixMarket(reader) => reader.read_matrix(),
            Source::Other(other) => other.read_matrix(self.summary).map_err(|e| within(&self.name, e)),
        }
    }

    /// The rows, the columns and the values in one of `parts` runs of the entries. Only Matrix Market and `.npy` can be cut, so
    /// of any other type the first part has all.
    #[doc(hidden)]
    pub fn read_part<T: Value>(self, (part, parts): (usize, usize)) -> Result<(Vec<i64>, Vec<i64>, Vec<T>)> {
        let Triplets { rows, columns, values } = match self.source {
            Source::MatrixMarket(reader) => reader.read_part((part, parts))?,
            Source::Other(other) => other.read_part(self.summary, (part, parts)).map_err(|e| within(&self.name, e))?,
        };
        Ok((rows, columns, values))
    }

    /// Reads a vector, or a matrix with one column or one row.
    pub fn read_vector<T: Value>(self) -> Result<Vec<T>> {
        if let Source::MatrixMarket(reader) = self.source {
            return reader.read_vector();
        }
        check_is_vector(self.shape()).map_err(|e| error!(Parse, "{}: {e}{}", self.name, self.summary.vector_hint))?;
        self.read_dense()
    }

    /// Reads every element, row by row, with zeros where the file has none.
    pub fn read_dense<T: Value>(self) -> Result<Vec<T>> {
        match self.source {
            Source::MatrixMarket(reader) => reader.read_dense(),
            Source::Other(other) => other.read_dense(self.summary).map_err(|e| within(&self.name, e)),
        }
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("name", &self.name).field("shape", &self.shape()).finish_non_exhaustive()
    }
}
