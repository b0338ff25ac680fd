//! Files of one or more vectors. A file is read and written row by row, and a solve takes column after column.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use respar::files::Reader;
use respar_clients::coordinates::Coordinates;
use respar_clients::number::Number;
use respar_runtime::fallible;

/// Vectors of one length, one after another.
pub struct Columns<T> {
    pub count: usize,
    pub elements: Vec<T>,
}

/// How a file's vectors must fit the matrix, for errors.
pub struct Fit {
    what: &'static str,
    len: usize,
    side: &'static str,
}

impl Fit {
    pub fn right_hand_side(rows: usize) -> Self {
        Self { what: "the right-hand side", len: rows, side: "rows" }
    }

    pub fn null_space(cols: usize) -> Self {
        Self { what: "the null space", len: cols, side: "columns" }
    }

    /// How many vectors a file has. One may also be written as a row.
    pub fn count_in(&self, reader: &Reader, path: &Path) -> Result<usize> {
        let (Self { what, len, side }, path, (rows, cols)) = (self, path.display(), reader.shape());
        if rows == *len && cols > 1 {
            return Ok(cols);
        }
        ensure!(rows <= 1 || cols <= 1, "{path}: {what} is {rows} × {cols}, but the matrix has {len} {side}");
        ensure!(rows * cols == *len, "{path}: {what} has {} elements, but the matrix has {len} {side}", rows * cols);
        Ok(1)
    }
}

impl<T: Number> Columns<T> {
    pub fn read(reader: Reader, path: &Path, fit: Fit) -> Result<Self> {
        let count = fit.count_in(&reader, path)?;
        let elements =
            if count > 1 { transposed(&reader.read_dense()?, (fit.len, count))? } else { reader.read_vector()? };
        Ok(Self { count, elements })
    }

    pub fn rows(&self) -> usize {
        self.elements.len() / self.count
    }

    pub fn row_by_row(&self) -> respar::Result<Vec<T>> {
        transposed(&self.elements, (self.count, self.rows()))
    }
}

/// A file with a node in each row, or in each column.
pub fn read_coordinates(reader: Reader, path: &Path, unknowns: usize) -> Result<Coordinates> {
    let (path, shape @ (rows, cols)) = (path.display(), reader.shape());
    ensure!(!reader.is_complex(), "{path}: coordinates must be real");
    let dimension = [cols, rows].into_iter().find(|side| matches!(side, 2 | 3));
    let Some(dimension) = dimension.filter(|_| rows.checked_mul(cols) == Some(unknowns)) else {
        bail!(
            "{path}: the coordinates are {rows} × {cols}, but must be 2 or 3 for each node, and one for each of {unknowns} unknowns"
        );
    };
    let values = reader.read_dense::<f64>()?;
    Ok(Coordinates { dimension, values: if dimension == cols { values } else { transposed(&values, shape)? } })
}

fn transposed<T: Number>(elements: &[T], (rows, cols): (usize, usize)) -> respar::Result<Vec<T>> {
    fallible::collect((0..elements.len()).map(|at| elements[at % rows * cols + at / rows]))
}
