//! MKL's products with a dense matrix and with a sparse one.

use std::{cell::RefCell, ptr, slice};

use anyhow::Result;
use respar::Csr;

use super::matrix::{MANY_CALLS, OwnedMatrix};
use super::{COLUMN_MAJOR, Descriptor, GENERAL, Matrix, Mkl, OnMatrix, PLAIN, ROW_MAJOR, check, pointer};
use crate::peers::{Algorithm, DenseProduct, SparseResult};

type SetHint = unsafe extern "C" fn(Matrix, i32, Descriptor, i32, i32, i32) -> i32;
type Multiply =
    unsafe extern "C" fn(i32, f32, Matrix, Descriptor, i32, *const f32, i32, i32, f32, *mut f32, i32) -> i32;
type MultiplySparse = unsafe extern "C" fn(i32, Matrix, Matrix, *mut Matrix) -> i32;
type Export = unsafe extern "C" fn(
    Matrix,
    *mut i32,
    *mut i32,
    *mut i32,
    *mut *mut i32,
    *mut *mut i32,
    *mut *mut i32,
    *mut *mut f64,
) -> i32;

/// # Safety
/// As for `Peer::spmm`.
pub(super) unsafe fn spmm<'a>(mkl: &'a Mkl, product: DenseProduct<'a>) -> Result<Vec<Algorithm<'a>>> {
    let DenseProduct { a, blocks, width, is_row_major, x, y } = product;
    let (layout, width, x, y) =
        (if is_row_major { ROW_MAJOR } else { COLUMN_MAJOR }, width as i32, x.as_ptr(), pointer(y));
    let [x_leading, y_leading] = [a.cols(), a.rows()].map(|rows| if is_row_major { width } else { rows as i32 });
    // SAFETY: the signatures are the header's, and the caller keeps other work off the operands.
    unsafe {
        let (set_hint, multiply) =
            (*mkl.library.get::<SetHint>("mkl_sparse_set_mm_hint")?, *mkl.library.get::<Multiply>("mkl_sparse_s_mm")?);
        let hint = |matrix| check(set_hint(matrix, PLAIN, GENERAL, layout, width, MANY_CALLS));
        let call =
            move |matrix| check(multiply(PLAIN, 1.0, matrix, GENERAL, layout, x, width, x_leading, 0.0, y, y_leading));
        mkl.algorithms((a, blocks), &[("plain", None), ("optimized", Some(&hint))], call)
    }
}

/// MKL leaves a product's rows unsorted. The timed calls do not sort them, though respar does.
///
/// # Safety
/// As for `Peer::spgemm`.
pub(super) unsafe fn spgemm<'a>(mkl: &'a Mkl, a: &'a Csr<f64>, c: &'a SparseResult) -> Result<Vec<Algorithm<'a>>> {
    // SAFETY: the signatures are the header's. The exported arrays have the lengths that their offsets give,
    // and the caller keeps other work off `c`.
    unsafe {
        let (matrix, multiply) = (mkl.rows(a)?, *mkl.library.get::<MultiplySparse>("mkl_sparse_spmm")?);
        let square = move || {
            let mut product = ptr::null_mut();
            check(multiply(PLAIN, matrix.0, matrix.0, &mut product)).map(|()| OwnedMatrix(product, { &matrix }.1))
        };
        let first = square()?;
        check(mkl.library.get::<OnMatrix>("mkl_sparse_order")?(first.0))?;
        let (mut base, mut rows, mut cols, mut values) = (0, 0, 0, ptr::null_mut());
        let [mut starts, mut ends, mut columns] = [ptr::null_mut(); 3];
        let export = mkl.library.get::<Export>("mkl_sparse_d_export_csr")?;
        check(export(first.0, &mut base, &mut rows, &mut cols, &mut starts, &mut ends, &mut columns, &mut values))?;
        let ends = slice::from_raw_parts(ends, rows as usize);
        let nnz = c.check_entries(ends[ends.len() - 1] as usize)?;
        ptr::copy_nonoverlapping(ends.as_ptr(), pointer(c.offsets.view()).add(1), ends.len());
        ptr::copy_nonoverlapping(columns, pointer(c.columns.view()), nnz);
        ptr::copy_nonoverlapping(values, pointer(c.values.view()), nnz);

        let last = RefCell::new(Some(first));
        Ok(vec![Algorithm::new("spmm, unsorted", move || {
            drop(last.take());
            square().map(|product| drop(last.replace(Some(product))))
        })])
    }
}
