//! cuSPARSE's triangular solve and its incomplete factorization.

use std::{ffi::c_void, ptr};

use anyhow::Result;
use cudarc::cusparse::sys::{self, cusparseFillMode_t, cusparseSolvePolicy_t, cusparseSpMatAttribute_t};
use cudarc::driver::sys::cuMemcpyAsync;
use respar::{Buffer, Csr};

use super::{Cusparse, Descriptors, F64, PLAIN, address, check, describe};
use crate::peers::{Algorithm, Cleanup, Product};

/// One operation's plan. Its calls are sound as long as the promise that it was made under holds.
struct Plan<'a> {
    workspace_size: usize,
    analyse: Box<dyn Fn(*mut c_void) -> Result<()> + 'a>,
    run: Box<dyn Fn(*mut c_void) -> Result<()> + 'a>,
}

impl<'a> Plan<'a> {
    /// Analyses once, for a call that runs.
    fn analysed(self, peer: &Cusparse) -> Result<impl Fn() -> Result<()> + use<'a>> {
        let workspace = Buffer::<u8>::zeros(peer.stream.device(), self.workspace_size)?;
        (self.analyse)(address(workspace.view()))?;
        Ok(move || {
            let plan = &self;
            (plan.run)(address(workspace.view()))
        })
    }
}

/// Each call analyses with a new plan. Allocating the workspace and destroying the plans are left out of its time.
fn analysing<'a>(peer: &'a Cusparse, name: &str, new: impl Fn() -> Result<Plan<'a>> + 'a) -> Result<Algorithm<'a>> {
    let (workspace, mut used) = (Buffer::<u8>::zeros(peer.stream.device(), new()?.workspace_size)?, Vec::new());
    Ok(Algorithm::new(name, move || {
        let plan = new()?;
        (plan.analyse)(address(workspace.view()))?;
        used.push(plan);
        Ok(peer.stream.synchronize()?)
    }))
}

/// # Safety
/// As for `Peer::lower_solve`.
pub(super) unsafe fn spsv<'a>(peer: &'a Cusparse, solve: Product<'a>) -> Result<Algorithm<'a>> {
    // SAFETY: the caller's promise.
    Ok(Algorithm::new("SpSV", unsafe { plan_spsv(peer, solve) }?.analysed(peer)?))
}

/// # Safety
/// As for `Peer::lower_analysis`.
pub(super) unsafe fn spsv_analysis<'a>(peer: &'a Cusparse, solve: Product<'a>) -> Result<Algorithm<'a>> {
    // SAFETY: the caller's promise.
    analysing(peer, "SpSV_analysis", move || unsafe { plan_spsv(peer, solve) })
}

/// # Safety
/// As for `Peer::lower_solve`.
unsafe fn plan_spsv<'a>(peer: &'a Cusparse, solve: Product<'a>) -> Result<Plan<'a>> {
    static ONE: f64 = 1.0;
    let (handle, alpha) = (peer.handle, ptr::from_ref(&ONE).cast());
    let algorithm = sys::cusparseSpSVAlg_t::CUSPARSE_SPSV_ALG_DEFAULT;
    let (mut lower, mut plan, mut size) = (cusparseFillMode_t::CUSPARSE_FILL_MODE_LOWER, ptr::null_mut(), 0);
    // SAFETY: the caller's promise. The plan owns its descriptors.
    unsafe {
        let descriptors = Descriptors::new(describe(solve.a)?, solve)?;
        let Descriptors { matrix, x, y } = descriptors;
        let fill_mode = cusparseSpMatAttribute_t::CUSPARSE_SPMAT_FILL_MODE;
        check(sys::cusparseSpMatSetAttribute(matrix, fill_mode, (&raw mut lower).cast(), size_of_val(&lower)))?;
        check(sys::cusparseSpSV_createDescr(&mut plan))?;
        let cleanup = Cleanup(move || _ = sys::cusparseSpSV_destroyDescr(plan));
        check(sys::cusparseSpSV_bufferSize(handle, PLAIN, alpha, matrix, x, y, F64, algorithm, plan, &mut size))?;
        let analyse = move |space| {
            check(sys::cusparseSpSV_analysis(handle, PLAIN, alpha, matrix, x, y, F64, algorithm, plan, space))
        };
        let run = move |_| {
            let _owned = (&cleanup, &descriptors);
            check(sys::cusparseSpSV_solve(handle, PLAIN, alpha, matrix, x, y, F64, algorithm, plan))
        };
        Ok(Plan { workspace_size: size, analyse: Box::new(analyse), run: Box::new(run) })
    }
}

/// # Safety
/// As for `Peer::ilu0`.
pub(super) unsafe fn csrilu02<'a>(
    peer: &'a Cusparse,
    a: &'a Csr<f64>,
    factors: &'a Buffer<f64>,
) -> Result<Vec<Algorithm<'a>>> {
    let (to, from, bytes) = (factors.view().as_ptr() as u64, a.values().as_ptr() as u64, a.nnz() * size_of::<f64>());
    let stream = peer.stream.as_raw()?;
    // SAFETY: the caller's promise.
    let (copy, factor) = unsafe {
        let copy = move || Ok(cuMemcpyAsync(to, from, bytes, stream.cast()).result()?);
        (copy, plan_csrilu02(peer, a, factors)?.analysed(peer)?)
    };
    Ok(vec![
        Algorithm::new("csrilu02", move || copy().and_then(|()| factor())),
        Algorithm::new("copy", copy).in_other_format(),
    ])
}

/// # Safety
/// As for `Peer::ilu0_analysis`.
pub(super) unsafe fn csrilu02_analysis<'a>(
    peer: &'a Cusparse,
    a: &'a Csr<f64>,
    factors: &'a Buffer<f64>,
) -> Result<Algorithm<'a>> {
    // SAFETY: the caller's promise.
    analysing(peer, "csrilu02_analysis", move || unsafe { plan_csrilu02(peer, a, factors) })
}

/// # Safety
/// As for `Peer::ilu0`.
unsafe fn plan_csrilu02<'a>(peer: &'a Cusparse, a: &'a Csr<f64>, factors: &'a Buffer<f64>) -> Result<Plan<'a>> {
    let (handle, rows, nnz) = (peer.handle, a.rows() as i32, a.nnz() as i32);
    let (offsets, columns, values) =
        (a.row_offsets().as_ptr(), a.column_indices().as_ptr(), factors.view().as_ptr().cast_mut());
    let (policy, mut matrix, mut plan, mut size) =
        (cusparseSolvePolicy_t::CUSPARSE_SOLVE_POLICY_USE_LEVEL, ptr::null_mut(), ptr::null_mut(), 0);
    // SAFETY: the caller's promise. The plan owns its descriptors.
    unsafe {
        check(sys::cusparseCreateMatDescr(&mut matrix))?;
        check(sys::cusparseCreateCsrilu02Info(&mut plan))?;
        let cleanup =
            Cleanup(move || _ = (sys::cusparseDestroyCsrilu02Info(plan), sys::cusparseDestroyMatDescr(matrix)));
        check(sys::cusparseDcsrilu02_bufferSize(handle, rows, nnz, matrix, values, offsets, columns, plan, &mut size))?;
        let analyse = move |space| {
            check(sys::cusparseDcsrilu02_analysis(
                handle, rows, nnz, matrix, values, offsets, columns, plan, policy, space,
            ))
        };
        let run = move |space| {
            let _owned = &cleanup;
            check(sys::cusparseDcsrilu02(handle, rows, nnz, matrix, values, offsets, columns, plan, policy, space))
        };
        Ok(Plan { workspace_size: size as usize, analyse: Box::new(analyse), run: Box::new(run) })
    }
}
