//! cuSPARSE's products with a vector, in each of its formats.

use std::ptr;

use anyhow::Result;
use cudarc::cusparse::sys::{self, cusparseOperation_t, cusparseSpMVAlg_t};
use respar::Buffer;

use super::sliced_ell::describe_sliced_ell;
use super::{BASE, Cusparse, Descriptors, F64, I32, PLAIN, address, blocks, check, describe};
use crate::peers::{Algorithm, Product, SLICED_ELL};

/// # Safety
/// As for `Peer::spmv`.
pub(super) unsafe fn algorithms<'a>(peer: &'a Cusparse, product: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
    use cusparseSpMVAlg_t::*;
    let mut algorithms = Vec::new();
    // SAFETY: the caller's promise; each descriptor is of arrays that outlive it.
    unsafe {
        for (name, algorithm) in [("CSR_ALG1", CUSPARSE_SPMV_CSR_ALG1), ("CSR_ALG2", CUSPARSE_SPMV_CSR_ALG2)] {
            algorithms.push(peer.timed(|| prepare(peer, name, algorithm, (describe(product.a)?, ()), product))?);
        }
        if product.transpose {
            return Ok(algorithms);
        }
        if let Some(matrix) = describe_sliced_ell(product.a.device(), product.host)? {
            algorithms.push(prepare(peer, SLICED_ELL, CUSPARSE_SPMV_SELL_ALG1, matrix, product)?.in_other_format());
        }
        if let Some(a) = product.blocks {
            let generic = prepare(peer, "BSR_ALG1", CUSPARSE_SPMV_BSR_ALG1, (blocks::describe(a)?, ()), product);
            algorithms.extend(blocks::if_supported(generic));
            algorithms.push(blocks::bsrmv(peer, a, product)?);
        }
    }
    Ok(algorithms)
}

/// # Safety
/// As for `Peer::coo_spmv`.
pub(super) unsafe fn from_triplets<'a>(
    peer: &'a Cusparse,
    product: Product<'a>,
    rows: &'a Buffer<i32>,
) -> Result<Vec<Algorithm<'a>>> {
    use cusparseSpMVAlg_t::{CUSPARSE_SPMV_COO_ALG1, CUSPARSE_SPMV_COO_ALG2};
    let a = product.a;
    let [height, width, nnz] = [a.rows(), a.cols(), a.nnz()].map(|count| count as i64);
    let (rows, columns, values) = (address(rows.view()), address(a.column_indices()), address(a.values()));
    // SAFETY: the caller's promise; each descriptor is of arrays that outlive it.
    let prepared = |(name, algorithm)| unsafe {
        let mut matrix = ptr::null_mut();
        check(sys::cusparseCreateCoo(&mut matrix, height, width, nnz, rows, columns, values, I32, BASE, F64))?;
        prepare(peer, name, algorithm, (matrix, ()), product)
    };
    [("COO_ALG1", CUSPARSE_SPMV_COO_ALG1), ("COO_ALG2", CUSPARSE_SPMV_COO_ALG2)].into_iter().map(prepared).collect()
}

/// # Safety
/// As for `Peer::spmv`. `matrix` describes the product's, in arrays that live as long as `arrays`.
unsafe fn prepare<'a>(
    peer: &'a Cusparse,
    name: &str,
    algorithm: cusparseSpMVAlg_t,
    (matrix, arrays): (sys::cusparseSpMatDescr_t, impl Sized + 'a),
    product: Product<'a>,
) -> Result<Algorithm<'a>> {
    use cusparseSpMVAlg_t::{CUSPARSE_SPMV_CSR_ALG1, CUSPARSE_SPMV_CSR_ALG2};
    static ONE_AND_ZERO: [f64; 2] = [1.0, 0.0];
    let [alpha, beta] = [0, 1].map(|at| ptr::from_ref(&ONE_AND_ZERO[at]).cast());
    let op = if product.transpose { cusparseOperation_t::CUSPARSE_OPERATION_TRANSPOSE } else { PLAIN };
    // SAFETY: the caller's promise. The call owns its descriptors, arrays and workspace.
    unsafe {
        let descriptors = Descriptors::new(matrix, product)?;
        let (handle, x, y, mut size) = (peer.handle, descriptors.x, descriptors.y, 0);
        check(sys::cusparseSpMV_bufferSize(handle, op, alpha, matrix, x, beta, y, F64, algorithm, &mut size))?;
        let workspace = Buffer::<u8>::zeros(peer.stream.device(), size)?;
        let space = address(workspace.view());
        if matches!(algorithm, CUSPARSE_SPMV_CSR_ALG1 | CUSPARSE_SPMV_CSR_ALG2) {
            check(sys::cusparseSpMV_preprocess(handle, op, alpha, matrix, x, beta, y, F64, algorithm, space))?;
        }
        Ok(Algorithm::new(name, move || {
            let _owned = (&descriptors, &arrays, &workspace);
            check(sys::cusparseSpMV(handle, op, alpha, matrix, x, beta, y, F64, algorithm, space))
        }))
    }
}
