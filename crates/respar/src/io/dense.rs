//! Between a sparse matrix and all its elements, row by row.

use respar_runtime::Result;
use respar_runtime::fallible::zeroed_vec;

use crate::matrix::{HostCsr, check_shape};
use crate::numeric::{Index, Value};

pub(super) fn to_sparse<T: Value, I: Index>(
    (rows, cols): (usize, usize),
    mut values: Vec<T>,
    is_stored: impl Fn(T) -> bool,
) -> Result<HostCsr<T, I>> {
    let nnz = values.iter().filter(|&&value| is_stored(value)).count();
    check_shape::<I>((rows, cols), nnz)?;
    let (mut offsets, mut columns, mut kept) = (zeroed_vec(rows + 1)?, zeroed_vec(nnz)?, 0);
    for row in 0..rows {
        for column in 0..cols {
            let value = values[row * cols + column];
            if is_stored(value) {
                (columns[kept], values[kept]) = (I::from_position(column), value);
                kept += 1;
            }
        }
        offsets[row + 1] = I::from_position(kept);
    }
    values.truncate(nnz);
    values.shrink_to_fit();
    Ok(HostCsr::from_sorted_rows(cols, offsets, columns, values, false))
}

pub(super) fn from_sparse<T: Value, I: Index>(matrix: &HostCsr<T, I>) -> Result<Vec<T>> {
    let mut elements = zeroed_vec(matrix.rows().saturating_mul(matrix.cols()))?;
    matrix.entries().for_each(|(row, column, value)| elements[row * matrix.cols() + column] = value);
    Ok(elements)
}
