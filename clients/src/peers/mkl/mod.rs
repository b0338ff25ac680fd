//! Intel's MKL, through its inspector-executor interface with 32-bit integers.

mod matrix;
mod pardiso;
mod products;

use std::{ffi::c_void, fmt, time::Duration};

use anyhow::{Context, Result, ensure};
use libloading::Library;
use respar::{Csr, Element, FactorKind, View};

use super::{Algorithm, DenseProduct, DirectSolver, Iterations, Peer, Product, SparseResult};
use matrix::MANY_CALLS;

const NAMES: [&str; 6] =
    ["libmkl_rt.so", "libmkl_rt.so.3", "libmkl_rt.so.2", "mkl_rt.3.dll", "mkl_rt.2.dll", "libmkl_rt.2.dylib"];

// From mkl_spblas.h.
const PLAIN: i32 = 10;
const TRANSPOSED: i32 = 11;
const ROW_MAJOR: i32 = 101;
const COLUMN_MAJOR: i32 = 102;
const GENERAL: Descriptor = Descriptor { kind: 20, fill: 42, diagonal: 50 };
const LOWER: Descriptor = Descriptor { kind: 23, fill: 40, diagonal: 50 };

#[repr(C)]
#[derive(Clone, Copy)]
struct Descriptor {
    kind: i32,
    fill: i32,
    diagonal: i32,
}

type Matrix = *mut c_void;
type SetHint = unsafe extern "C" fn(Matrix, i32, Descriptor, i32) -> i32;
type OnMatrix = unsafe extern "C" fn(Matrix) -> i32;
type Multiply = unsafe extern "C" fn(i32, f64, Matrix, Descriptor, *const f64, f64, *mut f64) -> i32;
type MultiplyAndDot = unsafe extern "C" fn(i32, f64, Matrix, Descriptor, *const f64, f64, *mut f64, *mut f64) -> i32;
type Solve = unsafe extern "C" fn(i32, f64, Matrix, Descriptor, *const f64, *mut f64) -> i32;
type CopyVector = unsafe extern "C" fn(i32, *const f64, i32, *mut f64, i32);
type Dot = unsafe extern "C" fn(i32, *const f64, i32, *const f64, i32) -> f64;
type Axpy = unsafe extern "C" fn(i32, f64, *const f64, i32, *mut f64, i32);
type Axpby = unsafe extern "C" fn(i32, f64, *const f64, i32, f64, *mut f64, i32);
type SetNumber = unsafe extern "C" fn(i32);

pub(super) struct Mkl {
    /// Never unloaded, since its threads run on.
    library: &'static Library,
    settling_time: Duration,
}

fn pointer<T: Element>(view: View<'_, T>) -> *mut T {
    view.as_ptr().cast_mut()
}

/// A status other than success.
#[derive(Debug)]
struct Status(i32);

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MKL returned status {}", self.0)
    }
}

fn check(status: i32) -> Result<()> {
    ensure!(status == 0, Status(status));
    Ok(())
}

impl Mkl {
    pub fn load(threads: usize) -> Result<Self> {
        // SAFETY: the libraries run only their own initializers, and the signatures are their headers'.
        unsafe {
            let library = NAMES.into_iter().find_map(|name| Library::new(name).ok()).context(
                "MKL (libmkl_rt) was not found; run `pip install mkl` and put its lib folder on LD_LIBRARY_PATH",
            )?;
            let library = &*Box::leak(Box::new(library));
            library.get::<SetNumber>("MKL_Set_Num_Threads")?(threads as i32);

            // Its OpenMP threads spin for 200 ms after a call, on the cores that the next contender
            // needs. They stay hot between its own calls with far less.
            let shorten = |openmp: Library| {
                openmp.get::<SetNumber>("kmp_set_blocktime").ok()?(2);
                std::mem::forget(openmp);
                Some(5)
            };
            let settling = Library::new("libiomp5.so").ok().and_then(shorten).unwrap_or(250);
            Ok(Self { library, settling_time: Duration::from_millis(settling) })
        }
    }

    /// The hint that a function of this name gives for a product with a vector, or a solve.
    fn hint(&self, function: &str, op: i32, descriptor: Descriptor) -> impl Fn(Matrix) -> Result<()> {
        // SAFETY: the signature is the header's for each such function, and hints are given to live matrices.
        move |matrix| check(unsafe { self.library.get::<SetHint>(function)?(matrix, op, descriptor, MANY_CALLS) })
    }
}

impl Peer for Mkl {
    fn name(&self) -> &'static str {
        "MKL"
    }

    fn settling_time(&self) -> Duration {
        self.settling_time
    }

    unsafe fn spmv<'a>(&'a self, product: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        let Product { a, blocks, transpose, x, y, .. } = product;
        let (op, x, y) = (if transpose { TRANSPOSED } else { PLAIN }, pointer(x.view()), pointer(y.view()));
        let hint = self.hint("mkl_sparse_set_mv_hint", op, GENERAL);
        // SAFETY: the signature is the header's, and the caller keeps other work off the vectors.
        unsafe {
            let multiply = *self.library.get::<Multiply>("mkl_sparse_d_mv")?;
            let call = move |matrix| check(multiply(op, 1.0, matrix, GENERAL, x, 0.0, y));
            self.algorithms((a, blocks), &[("plain", None), ("optimized", Some(&hint))], call)
        }
    }

    unsafe fn lower_solve<'a>(&'a self, Product { a, x, y, .. }: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        let (hint, x, y) = (self.hint("mkl_sparse_set_sv_hint", PLAIN, LOWER), pointer(x.view()), pointer(y.view()));
        // SAFETY: the signature is the header's, and the caller keeps other work off the vectors.
        unsafe {
            let solve = *self.library.get::<Solve>("mkl_sparse_d_trsv")?;
            let call = move |matrix| check(solve(PLAIN, 1.0, matrix, LOWER, x, y));
            self.algorithms((a, None), &[("plain", None), ("optimized", Some(&hint))], call)
        }
    }

    unsafe fn lower_analysis<'a>(&'a self, Product { a, .. }: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        let hint = self.hint("mkl_sparse_set_sv_hint", PLAIN, LOWER);
        // SAFETY: the matrix outlives the call.
        Ok(vec![Algorithm::new("optimized", move || self.optimize(&unsafe { self.rows(a) }?, &hint))])
    }

    unsafe fn spmm<'a>(&'a self, product: DenseProduct<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { products::spmm(self, product) }
    }

    unsafe fn direct<'a>(&'a self, solve: Product<'a>, kind: FactorKind) -> Option<Result<DirectSolver<'a>>> {
        // SAFETY: the caller's promise.
        Some(unsafe { pardiso::plan(self, solve, kind) })
    }

    unsafe fn spgemm<'a>(&'a self, a: &'a Csr<f64>, c: &'a SparseResult) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { products::spgemm(self, a, c) }
    }

    unsafe fn cg<'a>(&'a self, iterations: Iterations<'a>) -> Result<Vec<Algorithm<'a>>> {
        let (Product { a, blocks, .. }, [b, zeros, x, r, p, q]) = (iterations.product, iterations.pointers());
        let n = a.rows() as i32;
        // SAFETY: the signatures are the headers', every vector has n elements, and the caller keeps other
        // work off them.
        unsafe {
            let multiply = *self.library.get::<Multiply>("mkl_sparse_d_mv")?;
            let multiply_and_dot = *self.library.get::<MultiplyAndDot>("mkl_sparse_d_dotmv")?;
            let (copy, dot) =
                (*self.library.get::<CopyVector>("cblas_dcopy")?, *self.library.get::<Dot>("cblas_ddot")?);
            let (axpy, axpby) =
                (*self.library.get::<Axpy>("cblas_daxpy")?, *self.library.get::<Axpby>("cblas_daxpby")?);
            let iterate = move |matrix, is_fused| {
                [(zeros, x), (b, r), (b, p)].into_iter().for_each(|(from, to)| copy(n, from, 1, to, 1));
                let (mut rho, mut curvature) = (dot(n, r, 1, r, 1), 0.0);
                for _ in 0..iterations.count {
                    if is_fused {
                        check(multiply_and_dot(PLAIN, 1.0, matrix, GENERAL, p, 0.0, q, &mut curvature))?;
                    } else {
                        check(multiply(PLAIN, 1.0, matrix, GENERAL, p, 0.0, q))?;
                        curvature = dot(n, p, 1, q, 1);
                    }
                    axpy(n, rho / curvature, p, 1, x, 1);
                    axpy(n, -rho / curvature, q, 1, r, 1);
                    let last = std::mem::replace(&mut rho, dot(n, r, 1, r, 1));
                    axpby(n, 1.0, r, 1, rho / last, p, 1);
                }
                Ok(())
            };
            let [apart, fused] =
                ["mkl_sparse_set_mv_hint", "mkl_sparse_set_dotmv_hint"].map(|name| self.hint(name, PLAIN, GENERAL));
            let modes = [("plain", None), ("optimized", Some(&apart as _))];
            let mut algorithms = self.algorithms((a, blocks), &modes, move |matrix| iterate(matrix, false))?;
            let modes = [("optimized dotmv", Some(&fused as _))];
            // On blocks, MKL's fused inner product takes only as many terms as there are rows of blocks.
            algorithms.extend(self.algorithms((a, None), &modes, move |matrix| iterate(matrix, true))?);
            Ok(algorithms)
        }
    }
}
