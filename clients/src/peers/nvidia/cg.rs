//! Conjugate gradients from cuSPARSE and cuBLAS, captured in one graph with the scalars on the device.

use std::{ptr, rc::Rc};

use anyhow::{Result, ensure};
use cudarc::cublas::sys::{self, cublasOperation_t::CUBLAS_OP_N, cublasPointerMode_t, cublasStatus_t};
use respar::kernel::{Coefficient, Out};
use respar::{Buffer, CaptureMode, Kernel};

use super::{Cusparse, address};
use crate::peers::{Algorithm, Cleanup, Iterations, Peer};

/// What cuBLAS recommends for Hopper. With it, a capture allocates nothing.
const WORKSPACE_BYTES: usize = 32 << 20;

const SCALARS: &str = "KERNEL next_scalars(u64, Scalar<u32> is_alpha, double* scalars) {
    double &one = scalars[0], &rho = scalars[1], &sum = scalars[2], &ratio = scalars[3], &negated = scalars[4];
    if (thread_index() > 0) return;
    if (is_alpha.get()) ratio = rho / sum, negated = -ratio;
    else ratio = sum / rho, rho = sum;
}";

fn check(status: cublasStatus_t) -> Result<()> {
    ensure!(status == cublasStatus_t::CUBLAS_STATUS_SUCCESS, "cuBLAS returned {status:?}");
    Ok(())
}

/// A graph for each product, with the direction updated in two calls and in one.
///
/// # Safety
/// As for `Peer::cg`.
pub(super) unsafe fn graphs<'a>(peer: &'a Cusparse, iterations: Iterations<'a>) -> Result<Vec<Algorithm<'a>>> {
    let (stream, n, [b, zeros, x, r, p, q]) = (&peer.stream, iterations.b.len() as i32, iterations.pointers());
    let mut scalars = Buffer::from_slice(stream.device(), &[1.0, 0.0, 0.0, 0.0, 0.0])?;
    let [one, rho, sum, ratio, negated] = [0, 1, 2, 3, 4].map(|at| scalars.view().as_ptr().cast_mut().wrapping_add(at));
    let (workspace, mut blas, mut graphs) =
        (Buffer::<u8>::zeros(stream.device(), WORKSPACE_BYTES)?, ptr::null_mut(), Vec::new());
    // SAFETY: the caller's promise. The kernel touches only the five scalars, every vector has n elements,
    // and each call owns all that its graph uses.
    unsafe {
        let next = Kernel::<(Coefficient<u32>, Out<f64>)>::new("next_scalars", |_, _| ()).with_source(SCALARS);
        ensure!(sys::is_culib_present(), "cuBLAS (libcublas) was not found; install the CUDA toolkit");
        check(sys::cublasCreate_v2(&mut blas))?;
        let cleanup = Cleanup(move || _ = sys::cublasDestroy_v2(blas));
        check(sys::cublasSetStream_v2(blas, stream.as_raw()?.cast()))?;
        check(sys::cublasSetWorkspace_v2(blas, address(workspace.view()), WORKSPACE_BYTES))?;
        check(sys::cublasSetPointerMode_v2(blas, cublasPointerMode_t::CUBLAS_POINTER_MODE_DEVICE))?;

        let mut products = peer.spmv(iterations.product)?;
        for product in &mut products {
            for (update, uses_geam) in [("scal and axpy", false), ("geam", true)] {
                let mut enqueue = |count| -> Result<()> {
                    for (from, to) in [(zeros, x), (b, r), (b, p)] {
                        check(sys::cublasDcopy_v2(blas, n, from, 1, to, 1))?;
                    }
                    check(sys::cublasDdot_v2(blas, n, r, 1, r, 1, rho))?;
                    for _ in 0..count {
                        (product.call)()?;
                        check(sys::cublasDdot_v2(blas, n, p, 1, q, 1, sum))?;
                        next.launch(stream, 5, (1, &mut scalars))?;
                        check(sys::cublasDaxpy_v2(blas, n, ratio, p, 1, x, 1))?;
                        check(sys::cublasDaxpy_v2(blas, n, negated, q, 1, r, 1))?;
                        check(sys::cublasDdot_v2(blas, n, r, 1, r, 1, sum))?;
                        next.launch(stream, 5, (0, &mut scalars))?;
                        if uses_geam {
                            check(sys::cublasDgeam(
                                blas,
                                CUBLAS_OP_N,
                                CUBLAS_OP_N,
                                n,
                                1,
                                ratio,
                                p,
                                n,
                                one,
                                r,
                                n,
                                p,
                                n,
                            ))?;
                        } else {
                            check(sys::cublasDscal_v2(blas, n, ratio, p, 1))?;
                            check(sys::cublasDaxpy_v2(blas, n, one, r, 1, p, 1))?;
                        }
                    }
                    Ok(())
                };
                enqueue(1)?;
                let capture = stream.begin_capture(CaptureMode::Relaxed)?;
                enqueue(iterations.count)?;
                graphs.push((
                    format!("{}, {update}", product.name),
                    product.takes_csr,
                    product.plan_time,
                    capture.end()?,
                ));
            }
        }
        let owned = Rc::new((cleanup, products, workspace));
        let algorithm = |(name, takes_csr, plan_time, graph): (_, _, _, respar::Graph)| {
            let owned = owned.clone();
            let call = move || {
                let _owned = &owned;
                Ok(graph.launch(stream)?)
            };
            Algorithm { name, takes_csr, plan_time, call: Box::new(call) }
        };
        Ok(graphs.into_iter().map(algorithm).collect())
    }
}
