//! Choosing what type of file to write.

use std::path::Path;

use respar_runtime::Result;

use super::names::Extension;
use crate::io::contents::{Contents, Fetch};
use crate::io::limits::check_dense_size;
use crate::io::matrix_market;
use crate::io::output::Output;
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};

/// A type of file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileType {
    /// A sparse matrix is in general coordinate form, and anything else is an array.
    MatrixMarket,
    /// NumPy's array. A vector has one dimension, and a sparse matrix is written with all its zeros.
    Npy,
    /// SciPy's compressed sparse matrix: CSR for a sparse matrix, and COO with every element for anything else.
    Npz,
    /// A line for each row, with spaces between the numbers. A sparse matrix is written with all its zeros.
    Text,
    /// The same, with commas.
    Csv,
}

/// How to write a file. By default a name that ends in `.npy` or `.npz` gets that type, and any other Matrix Market.
///
/// The name `-` is standard output, and one that ends in `.gz` is compressed. A file appears whole or not at all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Writer {
    file_type: Option<FileType>,
    threads: usize,
}

impl Writer {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the type, whatever the name.
    pub fn file_type(self, file_type: FileType) -> Self {
        Self { file_type: Some(file_type), ..self }
    }

    /// Sets the most threads to use. The default is 0, which means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Writes a matrix.
    pub fn write_matrix<T: Value, I: Index>(&self, path: impl AsRef<Path>, matrix: &HostCsr<T, I>) -> Result<()> {
        self.write(path.as_ref(), &Contents::sparse(matrix), &[matrix.rows(), matrix.cols()])
    }

    /// Writes a vector. Except in a `.npy` file, it is a matrix with one column.
    pub fn write_vector<T: Value>(&self, path: impl AsRef<Path>, vector: &[T]) -> Result<()> {
        self.write(path.as_ref(), &Contents::dense((vector.len(), 1), vector)?, &[vector.len()])
    }

    /// Writes a dense matrix, whose elements are given row by row. `shape` is (rows, columns).
    pub fn write_dense<T: Value>(&self, path: impl AsRef<Path>, shape: (usize, usize), elements: &[T]) -> Result<()> {
        self.write(path.as_ref(), &Contents::dense(shape, elements)?, &[shape.0, shape.1])
    }

    /// As `write_dense` in double precision, or for one column as `write_vector`. It asks for elements as it goes, on
    /// this thread, in runs of rising rows.
    #[doc(hidden)]
    pub fn write_fetched(&self, path: &Path, shape: (usize, usize), is_complex: bool, fetch: Fetch<'_>) -> Result<()> {
        let dimensions = &[shape.0, shape.1][..if shape.1 == 1 { 1 } else { 2 }];
        self.threads(1).write(path, &Contents::fetched(shape, is_complex, fetch), dimensions)
    }

    #[cfg_attr(not(feature = "numpy"), expect(unused_variables))]
    fn write(&self, path: &Path, contents: &Contents, dimensions: &[usize]) -> Result<()> {
        let is_named = |extension: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        let named =
            [("npy", FileType::Npy), ("npz", FileType::Npz)].into_iter().find(|(extension, _)| is_named(extension));
        let file_type = self.file_type.or(named.map(|(_, file_type)| file_type)).unwrap_or(FileType::MatrixMarket);
        let output = Output::new(path);
        let refuse = |error: respar_runtime::Error| output.refusal(error.kind(), error);
        if contents.is_sparse() && matches!(file_type, FileType::Npy | FileType::Text | FileType::Csv) {
            // With its zeros a sparse matrix could fill the disk, and this machine could not read it back.
            check_dense_size((contents.rows, contents.cols), contents.value_bytes()).map_err(refuse)?;
        }
        match file_type {
            FileType::MatrixMarket => matrix_market::Writer::new().threads(self.threads).write(output, contents),
            #[cfg(feature = "numpy")]
            FileType::Npy => output.write(|out| super::numpy::write_npy(out, contents, dimensions)),
            #[cfg(feature = "numpy")]
            FileType::Npz => output.write(|out| super::numpy::write_npz(out, contents)),
            #[cfg(feature = "csv")]
            FileType::Text => output.write(|out| super::table::write(out, contents, b' ', self.threads)),
            #[cfg(feature = "csv")]
            FileType::Csv => output.write(|out| super::table::write(out, contents, b',', self.threads)),
            #[allow(unreachable_patterns, reason = "the feature may be on")]
            FileType::Npy | FileType::Npz => Err(refuse(Extension::Npy.missing_feature())),
            #[allow(unreachable_patterns, reason = "the feature may be on")]
            FileType::Text | FileType::Csv => Err(refuse(Extension::Table.missing_feature())),
        }
    }
}
