//! cuSPARSE's product of sparse matrices. Its workspace and result are allocated beforehand.

use std::io::{self, Write};
use std::{ffi::c_void, ptr};

use anyhow::Result;
use cudarc::cusparse::sys::{self, cusparseSpGEMMAlg_t};
use cudarc::driver::sys::{self as driver, CUmemPool_attribute};
use respar::{Buffer, Csr, Device};

use super::{BASE, Cusparse, F64, I32, PLAIN, address, check, describe};
use crate::peers::{Algorithm, Cleanup, SparseResult};

/// A buffer that keeps the largest size asked of it.
struct Workspace(Buffer<u8>);

impl Workspace {
    fn of(&mut self, size: usize) -> Result<*mut c_void> {
        if size > self.0.len() {
            self.0 = Buffer::zeros(&self.0.device().clone(), size)?;
        }
        Ok(address(self.0.view()))
    }
}

/// The fastest algorithm that completes. The later ones trade speed for memory.
///
/// # Safety
/// As for `Peer::spgemm`.
pub(super) unsafe fn spgemm<'a>(
    peer: &'a Cusparse,
    a: &'a Csr<f64>,
    c: &'a SparseResult,
) -> Result<Vec<Algorithm<'a>>> {
    use cusparseSpGEMMAlg_t::{CUSPARSE_SPGEMM_ALG1, CUSPARSE_SPGEMM_ALG2, CUSPARSE_SPGEMM_ALG3};
    for (name, algorithm) in
        [("ALG1", CUSPARSE_SPGEMM_ALG1), ("ALG2", CUSPARSE_SPGEMM_ALG2), ("ALG3", CUSPARSE_SPGEMM_ALG3)]
    {
        let empty = || Buffer::zeros(a.device(), 0).map(Workspace);
        let mut workspaces = [empty()?, empty()?, empty()?];
        // SAFETY: the caller's promise.
        let mut call = move || unsafe { square(peer, a, c, algorithm, &mut workspaces) };
        let outcome = call();
        peer.stream.synchronize()?;
        match outcome {
            Ok(()) => return Ok(vec![Algorithm::new(name, call)]),
            Err(error) => _ = writeln!(io::stderr(), "note: cuSPARSE's {name} did not complete: {error:#}"),
        }
    }
    Ok(Vec::new())
}

/// # Safety
/// As for `spgemm`.
unsafe fn square(
    peer: &Cusparse,
    a: &Csr<f64>,
    c: &SparseResult,
    algorithm: cusparseSpGEMMAlg_t,
    [first, second, third]: &mut [Workspace; 3],
) -> Result<()> {
    static ONE_AND_ZERO: [f64; 2] = [1.0, 0.0];
    const CHUNK_FRACTION: f32 = 0.2;
    let ([alpha, beta], handle) = ([0, 1].map(|at| ptr::from_ref(&ONE_AND_ZERO[at]).cast()), peer.handle);
    let (rows, offsets, null) = (a.rows() as i64, address(c.offsets.view()), ptr::null_mut());
    // SAFETY: the caller's promise. Each step is called to learn its workspace, and then with it.
    unsafe {
        let (matrix, mut product, mut plan) = (describe(a)?, ptr::null_mut(), ptr::null_mut());
        check(sys::cusparseCreateCsr(&mut product, rows, rows, 0, offsets, null, null, I32, I32, BASE, F64))?;
        check(sys::cusparseSpGEMM_createDescr(&mut plan))?;
        let _cleanup = Cleanup(move || {
            _ = (
                sys::cusparseSpGEMM_destroyDescr(plan),
                sys::cusparseDestroySpMat(product),
                sys::cusparseDestroySpMat(matrix),
            );
        });
        macro_rules! step {
            ($function:ident($($rest:expr),*)) => {
                check(sys::$function(handle, PLAIN, PLAIN, alpha, matrix, matrix, beta, product, F64, algorithm, plan $(, $rest)*))
            };
        }
        let (mut size, mut main_size) = (0, 0);
        step!(cusparseSpGEMM_workEstimation(&mut size, null))?;
        step!(cusparseSpGEMM_workEstimation(&mut size, first.of(size)?))?;
        if algorithm == cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_ALG1 {
            step!(cusparseSpGEMM_compute(&mut main_size, null))?;
        } else {
            step!(cusparseSpGEMM_estimateMemory(CHUNK_FRACTION, &mut size, null, ptr::null_mut()))?;
            step!(cusparseSpGEMM_estimateMemory(CHUNK_FRACTION, &mut size, third.of(size)?, &mut main_size))?;
        }
        step!(cusparseSpGEMM_compute(&mut main_size, second.of(main_size)?))?;
        let [mut rows, mut cols, mut nnz] = [0; 3];
        check(sys::cusparseSpMatGetSize(product, &mut rows, &mut cols, &mut nnz))?;
        c.check_entries(nnz as usize)?;
        check(sys::cusparseCsrSetPointers(product, offsets, address(c.columns.view()), address(c.values.view())))?;
        step!(cusparseSpGEMM_copy())
    }
}

/// The most that `work` adds to the memory in use in respar's pool, by the driver's own count.
pub(super) fn peak_memory(device: &Device, work: &mut dyn FnMut() -> Result<()>) -> Result<usize> {
    // Allocating also frees what has been dropped.
    let (probe, mut pool): (_, driver::CUmemoryPool) = (Buffer::<u8>::zeros(device, 1)?, ptr::null_mut());
    let (mut before, mut peak, high) = (0u64, 0u64, CUmemPool_attribute::CU_MEMPOOL_ATTR_USED_MEM_HIGH);
    // SAFETY: the probe is from a pool, and each attribute has the type of its variable.
    unsafe {
        let of_pool = driver::CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE;
        driver::cuPointerGetAttribute((&raw mut pool).cast(), of_pool, probe.view().as_ptr() as u64).result()?;
        driver::cuMemPoolGetAttribute(
            pool,
            CUmemPool_attribute::CU_MEMPOOL_ATTR_USED_MEM_CURRENT,
            (&raw mut before).cast(),
        )
        .result()?;
        driver::cuMemPoolSetAttribute(pool, high, (&raw mut peak).cast()).result()?;
        work()?;
        driver::cuMemPoolGetAttribute(pool, high, (&raw mut peak).cast()).result()?;
    }
    Ok(peak.saturating_sub(before) as usize)
}
