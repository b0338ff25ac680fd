//! The array format, which lists its elements column by column.

use respar_runtime::Result;
use respar_runtime::fallible::zeroed_vec;

use super::{Header, Symmetry};
use crate::io::parallel;
use crate::numeric::Value;

/// Every element, row by row, from those that the file lists.
pub(super) fn by_rows<T: Value>(header: Header, listed: Vec<T>, threads: usize) -> Result<Vec<T>> {
    let Header { symmetry, rows, cols, .. } = header;
    if rows.min(cols) == 0 || (symmetry == Symmetry::General && rows.min(cols) == 1) {
        return Ok(listed);
    }
    let listed_at = |row: usize, column: usize| {
        // Each column of a triangle leaves out one element more than the column before.
        let left_out = match symmetry {
            Symmetry::General => 0,
            _ => column * (column + 1) / 2 + symmetry.first_stored_row(0) * (column + 1),
        };
        listed[column * rows + row - left_out]
    };
    let element = |row: usize, column: usize| match row >= symmetry.first_stored_row(column) {
        true => listed_at(row, column),
        false if row == column => T::ZERO,
        false => symmetry.mirror(listed_at(column, row)).unwrap_or(T::ZERO),
    };
    // A band of rows uses the whole of each cache line that it reads.
    let (mut elements, height) = (zeroed_vec(rows * cols)?, (8192 / cols).max(8));
    parallel::for_each(threads, elements.chunks_mut(height * cols).enumerate(), |(number, band)| {
        let band_rows = band.len() / cols;
        for column in 0..cols {
            (0..band_rows).for_each(|row| band[row * cols + column] = element(number * height + row, column));
        }
        Ok(())
    })?;
    Ok(elements)
}
