//! Files of one or more vectors. A file is read and written row by row, and a solve takes column after column.

use std::path::Path;

use anyhow::{Result, ensure};
use respar::files::Reader;
use respar_clients::number::Number;
use respar_runtime::fallible;

/// Vectors of one length, one after another.
pub struct Columns<T> {
    pub count: usize,
    pub elements: Vec<T>,
}

/// How a file's vectors must fit the matrix, for errors.
pub struct Fit {
    pub what: &'static str,
    pub len: usize,
    pub side: &'static str,
}

impl<T: Number> Columns<T> {
    /// One vector may also be written as a row.
    pub fn read(reader: Reader, path: &Path, Fit { what, len, side }: Fit) -> Result<Self> {
        let (path, (rows, count)) = (path.display(), reader.shape());
        if rows == len && count > 1 {
            return Ok(Self { count, elements: transposed(&reader.read_dense()?, (rows, count))? });
        }
        ensure!(rows <= 1 || count <= 1, "{path}: {what} is {rows} × {count}, but the matrix has {len} {side}");
        let elements = reader.read_vector::<T>()?;
        ensure!(
            elements.len() == len,
            "{path}: {what} has {} elements, but the matrix has {len} {side}",
            elements.len()
        );
        Ok(Self { count: 1, elements })
    }

    pub fn rows(&self) -> usize {
        self.elements.len() / self.count
    }

    pub fn row_by_row(&self) -> respar::Result<Vec<T>> {
        transposed(&self.elements, (self.count, self.rows()))
    }
}

fn transposed<T: Number>(elements: &[T], (rows, cols): (usize, usize)) -> respar::Result<Vec<T>> {
    fallible::collect((0..elements.len()).map(|at| elements[at % rows * cols + at / rows]))
}
