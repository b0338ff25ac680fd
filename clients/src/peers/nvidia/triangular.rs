//! cuSPARSE's triangular solve and its incomplete factorization.

use std::ptr;

use anyhow::Result;
use cudarc::cusparse::sys::{self, cusparseFillMode_t, cusparseSolvePolicy_t, cusparseSpMatAttribute_t};
use cudarc::driver::sys::cuMemcpyAsync;
use respar::{Buffer, Csr};

use super::{Cusparse, Descriptors, F64, address, check, describe};
use crate::peers::{Algorithm, Cleanup, Product};

/// # Safety
/// As for `Peer::lower_solve`.
pub(super) unsafe fn spsv<'a>(peer: &'a Cusparse, solve: Product<'a>) -> Result<Algorithm<'a>> {
    static ONE: f64 = 1.0;
    let (handle, alpha) = (peer.handle, ptr::from_ref(&ONE).cast());
    let (op, algorithm) =
        (sys::cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE, sys::cusparseSpSVAlg_t::CUSPARSE_SPSV_ALG_DEFAULT);
    let (mut lower, mut plan, mut size) = (cusparseFillMode_t::CUSPARSE_FILL_MODE_LOWER, ptr::null_mut(), 0);
    // SAFETY: the caller's promise. The call owns its descriptors and workspace.
    unsafe {
        let descriptors = Descriptors::new(describe(solve.a)?, solve)?;
        let Descriptors { matrix, x, y } = descriptors;
        let fill_mode = cusparseSpMatAttribute_t::CUSPARSE_SPMAT_FILL_MODE;
        check(sys::cusparseSpMatSetAttribute(matrix, fill_mode, (&raw mut lower).cast(), size_of_val(&lower)))?;
        check(sys::cusparseSpSV_createDescr(&mut plan))?;
        let cleanup = Cleanup(move || _ = sys::cusparseSpSV_destroyDescr(plan));
        check(sys::cusparseSpSV_bufferSize(handle, op, alpha, matrix, x, y, F64, algorithm, plan, &mut size))?;
        let workspace = Buffer::<u8>::zeros(peer.stream.device(), size)?;
        check(sys::cusparseSpSV_analysis(
            handle,
            op,
            alpha,
            matrix,
            x,
            y,
            F64,
            algorithm,
            plan,
            address(workspace.view()),
        ))?;
        let call = move || {
            let _owned = (&cleanup, &descriptors, &workspace);
            check(sys::cusparseSpSV_solve(handle, op, alpha, matrix, x, y, F64, algorithm, plan))
        };
        Ok(Algorithm::new("SpSV", call))
    }
}

/// # Safety
/// As for `Peer::ilu0`.
pub(super) unsafe fn csrilu02<'a>(
    peer: &'a Cusparse,
    a: &'a Csr<f64>,
    factors: &'a Buffer<f64>,
) -> Result<Vec<Algorithm<'a>>> {
    let (handle, rows, nnz, stream) = (peer.handle, a.rows() as i32, a.nnz() as i32, peer.stream.as_raw()?);
    let (offsets, columns, values) =
        (a.row_offsets().as_ptr(), a.column_indices().as_ptr(), factors.view().as_ptr().cast_mut());
    let (policy, mut matrix, mut plan, mut size) =
        (cusparseSolvePolicy_t::CUSPARSE_SOLVE_POLICY_USE_LEVEL, ptr::null_mut(), ptr::null_mut(), 0);
    // SAFETY: the caller's promise. The call owns its descriptors and workspace.
    unsafe {
        let copy = move || {
            let bytes = a.nnz() * size_of::<f64>();
            Ok(cuMemcpyAsync(values as u64, a.values().as_ptr() as u64, bytes, stream.cast()).result()?)
        };
        check(sys::cusparseCreateMatDescr(&mut matrix))?;
        check(sys::cusparseCreateCsrilu02Info(&mut plan))?;
        let cleanup =
            Cleanup(move || _ = (sys::cusparseDestroyCsrilu02Info(plan), sys::cusparseDestroyMatDescr(matrix)));
        check(sys::cusparseDcsrilu02_bufferSize(handle, rows, nnz, matrix, values, offsets, columns, plan, &mut size))?;
        let workspace = Buffer::<u8>::zeros(peer.stream.device(), size as usize)?;
        let space = address(workspace.view());
        check(sys::cusparseDcsrilu02_analysis(
            handle, rows, nnz, matrix, values, offsets, columns, plan, policy, space,
        ))?;
        let factor = move || {
            let _owned = (&cleanup, &workspace);
            copy().and_then(|()| {
                check(sys::cusparseDcsrilu02(handle, rows, nnz, matrix, values, offsets, columns, plan, policy, space))
            })
        };
        Ok(vec![Algorithm::new("csrilu02", factor), Algorithm::new("copy", copy).in_other_format()])
    }
}
