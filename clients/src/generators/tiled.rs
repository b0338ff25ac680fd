//! A large matrix with the local structure of a small one.

use std::ops::Range;

use anyhow::{Result, ensure};
use respar::HostCsr;

use super::rows::{Part, from_typed_rows};
use super::within_limits;
use crate::number::Number;

pub(crate) fn tiled_shape(name: &str, copies: usize, (rows, cols): (usize, usize)) -> Result<(usize, usize)> {
    let [rows, cols] = [rows, cols].map(|extent| extent.saturating_mul(copies));
    ensure!(i32::try_from(rows.max(cols)).is_ok(), "{name} has too many rows or columns for 32-bit indices");
    Ok((rows, cols))
}

/// Some rows of the Kronecker product of an upper bidiagonal of ones, with `copies` rows, and `tile`.
pub(crate) fn tiled<T: Number>(name: &str, copies: usize, tile: &HostCsr<T>, rows: Range<usize>) -> Result<HostCsr<T>> {
    let (total, cols) = tiled_shape(name, copies, (tile.rows(), tile.cols()))?;
    let entries = (2.0 * copies as f64 - 1.0) * tile.nnz() as f64 * rows.len() as f64 / total.max(1) as f64;
    within_limits::<T, _>(name, rows.len() as f64, entries, || {
        from_typed_rows(Part { rows, cols }, &|row, out| {
            let (copy, row) = (row / tile.rows(), row % tile.rows());
            for across in copy..copies.min(copy + 2) {
                for entry in tile.row_offsets()[row] as usize..tile.row_offsets()[row + 1] as usize {
                    out(across * tile.cols() + tile.column_indices()[entry] as usize, tile.values()[entry])?;
                }
            }
            Ok(())
        })
    })
}

#[cfg(test)]
mod tests {
    use respar::IndexBase;

    use super::*;

    #[test]
    fn copies_stand_on_and_above_the_diagonal() {
        let tile = HostCsr::from_csr((1, 2), &[0, 1], &[1], &[7.0], IndexBase::Zero).unwrap();
        let a = tiled("tiled", 3, &tile, 0..3).unwrap();
        assert_eq!((a.rows(), a.cols()), (3, 6));
        assert!(a.entries().eq([(0, 1), (0, 3), (1, 3), (1, 5), (2, 5)].map(|(row, column)| (row, column, 7.0))));
        assert_eq!(tiled("tiled", 0, &tile, 0..0).unwrap().rows(), 0);
        assert!(tiled("tiled", usize::MAX, &tile, 0..0).unwrap_err().to_string().contains("32-bit"));
    }
}
