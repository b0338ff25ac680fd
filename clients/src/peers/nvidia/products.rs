//! cuSPARSE's products of a sparse matrix with dense ones, in `f32`.

use std::ptr;

use anyhow::Result;
use cudarc::cusparse::sys::{self, cusparseOrder_t, cusparseSpMMAlg_t};
use respar::{Buffer, View};

use super::{Cusparse, PLAIN, address, blocks, check, describe, describe_with};
use crate::peers::{Algorithm, Cleanup, DenseProduct};

const F32: sys::cudaDataType = sys::cudaDataType::CUDA_R_32F;
static ONE_AND_ZERO: [f32; 2] = [1.0, 0.0];

/// # Safety
/// The data outlives the descriptor, which lives as long as the second result.
unsafe fn dense(
    data: View<'_, f32>,
    (rows, cols): (usize, usize),
    is_row_major: bool,
) -> Result<(sys::cusparseDnMatDescr_t, impl Sized + use<>)> {
    let (order, leading) = if is_row_major {
        (cusparseOrder_t::CUSPARSE_ORDER_ROW, cols)
    } else {
        (cusparseOrder_t::CUSPARSE_ORDER_COL, rows)
    };
    let mut matrix = ptr::null_mut();
    // SAFETY: the caller's promise.
    unsafe {
        check(sys::cusparseCreateDnMat(
            &mut matrix,
            rows as i64,
            cols as i64,
            leading as i64,
            address(data),
            F32,
            order,
        ))?;
        Ok((matrix, Cleanup(move || _ = sys::cusparseDestroyDnMat(matrix))))
    }
}

/// # Safety
/// As for `Peer::spmm`.
pub(super) unsafe fn spmm<'a>(peer: &'a Cusparse, product: DenseProduct<'a>) -> Result<Vec<Algorithm<'a>>> {
    use cusparseSpMMAlg_t::*;
    let (DenseProduct { a, width, is_row_major, x, y, .. }, handle) = (product, peer.handle);
    let [alpha, beta] = [0, 1].map(|at| ptr::from_ref(&ONE_AND_ZERO[at]).cast());
    // SAFETY: the caller's promise. The call owns its descriptors and workspace.
    let prepare = |name, algorithm, matrix| unsafe {
        let mut size = 0;
        let cleanup = Cleanup(move || _ = sys::cusparseDestroySpMat(matrix));
        let ((b, keep_b), (c, keep_c)) =
            (dense(x, (a.cols(), width), is_row_major)?, dense(y, (a.rows(), width), is_row_major)?);
        check(sys::cusparseSpMM_bufferSize(
            handle, PLAIN, PLAIN, alpha, matrix, b, beta, c, F32, algorithm, &mut size,
        ))?;
        let workspace = Buffer::<u8>::zeros(a.device(), size)?;
        let space = address(workspace.view());
        if algorithm != CUSPARSE_SPMM_BSR_ALG1 {
            check(sys::cusparseSpMM_preprocess(
                handle, PLAIN, PLAIN, alpha, matrix, b, beta, c, F32, algorithm, space,
            ))?;
        }
        Ok(Algorithm::new(name, move || {
            let _owned = (&cleanup, &keep_b, &keep_c, &workspace);
            check(sys::cusparseSpMM(handle, PLAIN, PLAIN, alpha, matrix, b, beta, c, F32, algorithm, space))
        }))
    };
    let mut algorithms = Vec::new();
    // SAFETY: the caller's promise.
    unsafe {
        for (number, algorithm) in (1..).zip([CUSPARSE_SPMM_CSR_ALG1, CUSPARSE_SPMM_CSR_ALG2, CUSPARSE_SPMM_CSR_ALG3]) {
            algorithms.push(peer.timed(|| prepare(format!("CSR_ALG{number}"), algorithm, describe(a)?))?);
        }
        if let Some(a) = product.blocks {
            let generic = prepare("BSR_ALG1".into(), CUSPARSE_SPMM_BSR_ALG1, blocks::describe(a)?);
            algorithms.extend(blocks::if_supported(generic));
            algorithms.extend((!is_row_major).then(|| blocks::bsrmm(peer, a, product)).transpose()?);
        }
    }
    Ok(algorithms)
}

/// # Safety
/// As for `Peer::sddmm`.
pub(super) unsafe fn sddmm<'a>(
    peer: &'a Cusparse,
    product: DenseProduct<'a>,
    out: View<'a, f32>,
) -> Result<Vec<Algorithm<'a>>> {
    let (DenseProduct { a, width, x, y, .. }, handle) = (product, peer.handle);
    let [alpha, beta] = [0, 1].map(|at| ptr::from_ref(&ONE_AND_ZERO[at]).cast());
    let algorithm = sys::cusparseSDDMMAlg_t::CUSPARSE_SDDMM_ALG_DEFAULT;
    // SAFETY: the caller's promise. The call owns its descriptors and workspace.
    let prepare = |(name, op, shape, is_row_major)| unsafe {
        let (matrix, mut size) = (describe_with(a, out)?, 0);
        let cleanup = Cleanup(move || _ = sys::cusparseDestroySpMat(matrix));
        let ((left, keep_left), (right, keep_right)) =
            (dense(y, (a.rows(), width), true)?, dense(x, shape, is_row_major)?);
        check(sys::cusparseSDDMM_bufferSize(
            handle, PLAIN, op, alpha, left, right, beta, matrix, F32, algorithm, &mut size,
        ))?;
        let workspace = Buffer::<u8>::zeros(a.device(), size)?;
        let space = address(workspace.view());
        check(sys::cusparseSDDMM_preprocess(
            handle, PLAIN, op, alpha, left, right, beta, matrix, F32, algorithm, space,
        ))?;
        Ok(Algorithm::new(name, move || {
            let _owned = (&cleanup, &keep_left, &keep_right, &workspace);
            check(sys::cusparseSDDMM(handle, PLAIN, op, alpha, left, right, beta, matrix, F32, algorithm, space))
        }))
    };
    // Two descriptions of the same elements.
    let transposed = sys::cusparseOperation_t::CUSPARSE_OPERATION_TRANSPOSE;
    [("transposed", transposed, (a.cols(), width), true), ("column-major", PLAIN, (width, a.cols()), false)]
        .into_iter()
        .map(prepare)
        .collect()
}
