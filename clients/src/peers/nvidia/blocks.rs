//! cuSPARSE's BSR format, which has both generic and typed products.

use std::ptr;

use anyhow::Result;
use cudarc::cusparse::sys::{self, cusparseDirection_t::CUSPARSE_DIRECTION_ROW};
use respar::{Bsr, Storage};

use super::{BASE, Cusparse, F64, I32, PLAIN, address, check};
use crate::peers::{Algorithm, Cleanup, DenseProduct, Product};

/// The rows and columns of blocks, the stored blocks, and their size.
fn counts<T: Storage>(a: &Bsr<T>) -> [i32; 4] {
    let size = a.block_size();
    [a.rows() / size, a.cols() / size, a.column_indices().len(), size].map(|count| count as i32)
}

/// # Safety
/// The matrix is of `f32` or `f64`, and outlives the descriptor.
pub(super) unsafe fn describe<T: Storage>(a: &Bsr<T>) -> Result<sys::cusparseSpMatDescr_t> {
    let kind = if size_of::<T>() == 4 { sys::cudaDataType::CUDA_R_32F } else { F64 };
    let ([rows, cols, stored, size], order) = (counts(a).map(i64::from), sys::cusparseOrder_t::CUSPARSE_ORDER_ROW);
    let (offsets, columns, values) = (address(a.row_offsets()), address(a.column_indices()), address(a.values()));
    let mut matrix = ptr::null_mut();
    // SAFETY: the caller's promise.
    check(unsafe {
        sys::cusparseCreateBsr(
            &mut matrix,
            rows,
            cols,
            stored,
            size,
            size,
            offsets,
            columns,
            values,
            I32,
            I32,
            BASE,
            kind,
            order,
        )
    })?;
    Ok(matrix)
}

/// What the generic calls take of BSR depends on the library's version, and may show only at the first call.
pub(super) fn if_supported(prepared: Result<Algorithm<'_>>) -> Option<Algorithm<'_>> {
    let mut algorithm = prepared.ok()?;
    (algorithm.call)().is_ok().then(|| algorithm.in_other_format())
}

/// The typed calls' descriptor of a general matrix, which lives as long as the second result.
fn general() -> Result<(sys::cusparseMatDescr_t, impl Sized)> {
    let mut descriptor = ptr::null_mut();
    // SAFETY: it is destroyed once, after it has been made.
    unsafe {
        check(sys::cusparseCreateMatDescr(&mut descriptor))?;
        Ok((descriptor, Cleanup(move || _ = sys::cusparseDestroyMatDescr(descriptor))))
    }
}

/// # Safety
/// As for `Peer::spmv`, and `a` is the product's matrix.
pub(super) unsafe fn bsrmv<'a>(peer: &'a Cusparse, a: &'a Bsr<f64>, product: Product<'a>) -> Result<Algorithm<'a>> {
    let ([rows, cols, stored, size], (kind, owner)) = (counts(a), general()?);
    let (offsets, columns, values) = (a.row_offsets().as_ptr(), a.column_indices().as_ptr(), a.values().as_ptr());
    let (x, y) = (product.x.view().as_ptr(), product.y.view().as_ptr().cast_mut());
    let call = move || {
        let _owned = &owner;
        // SAFETY: the caller's promise.
        check(unsafe {
            sys::cusparseDbsrmv(
                peer.handle,
                CUSPARSE_DIRECTION_ROW,
                PLAIN,
                rows,
                cols,
                stored,
                &1.0,
                kind,
                values,
                offsets,
                columns,
                size,
                x,
                &0.0,
                y,
            )
        })
    };
    Ok(Algorithm::new("bsrmv", call).in_other_format())
}

/// # Safety
/// As for `Peer::spmm`, `a` is the product's matrix, and the product is column-major.
pub(super) unsafe fn bsrmm<'a>(
    peer: &'a Cusparse,
    a: &'a Bsr<f32>,
    product: DenseProduct<'a>,
) -> Result<Algorithm<'a>> {
    let ([rows, cols, stored, size], (kind, owner)) = (counts(a), general()?);
    let (offsets, columns, values) = (a.row_offsets().as_ptr(), a.column_indices().as_ptr(), a.values().as_ptr());
    let (x, y, width) = (product.x.as_ptr(), product.y.as_ptr().cast_mut(), product.width as i32);
    let call = move || {
        let _owned = &owner;
        // SAFETY: the caller's promise.
        check(unsafe {
            sys::cusparseSbsrmm(
                peer.handle,
                CUSPARSE_DIRECTION_ROW,
                PLAIN,
                PLAIN,
                rows,
                width,
                cols,
                stored,
                &1.0,
                kind,
                values,
                offsets,
                columns,
                size,
                x,
                cols * size,
                &0.0,
                y,
                rows * size,
            )
        })
    };
    Ok(Algorithm::new("bsrmm", call).in_other_format())
}
