//! A large matrix with the local structure of a small one.

use anyhow::{Result, ensure};
use respar::HostCsr;

use super::rows::from_typed_rows;
use super::within_limits;
use crate::number::Number;

/// The Kronecker product of an upper bidiagonal of ones, with `copies` rows, and `tile`.
pub(crate) fn tiled<T: Number>(name: &str, copies: usize, tile: &HostCsr<T>) -> Result<HostCsr<T>> {
    let [rows, cols] = [tile.rows(), tile.cols()].map(|extent| extent.saturating_mul(copies));
    ensure!(i32::try_from(rows.max(cols)).is_ok(), "{name} has too many rows or columns for 32-bit indices");
    within_limits::<T, _>(name, rows as f64, (2.0 * copies as f64 - 1.0) * tile.nnz() as f64, || {
        from_typed_rows((rows, cols), &|row, out| {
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
        let a = tiled("tiled", 3, &tile).unwrap();
        assert_eq!((a.rows(), a.cols()), (3, 6));
        assert!(a.entries().eq([(0, 1), (0, 3), (1, 3), (1, 5), (2, 5)].map(|(row, column)| (row, column, 7.0))));
        assert_eq!(tiled("tiled", 0, &tile).unwrap().rows(), 0);
        assert!(tiled("tiled", usize::MAX, &tile).unwrap_err().to_string().contains("32-bit"));
    }
}
