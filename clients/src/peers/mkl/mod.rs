//! Intel's MKL, through its inspector-executor interface with 32-bit integers.

mod products;

use std::{ffi::c_void, ptr, time::Duration};

use anyhow::{Context, Result, ensure};
use libloading::Library;
use respar::{Csr, Element, Storage, View};

use super::{Algorithm, DenseProduct, Iterations, Peer, Product, SparseResult};

const NAMES: [&str; 6] =
    ["libmkl_rt.so", "libmkl_rt.so.3", "libmkl_rt.so.2", "mkl_rt.3.dll", "mkl_rt.2.dll", "libmkl_rt.2.dylib"];

// From mkl_spblas.h.
const PLAIN: i32 = 10;
const TRANSPOSED: i32 = 11;
const BASE_ZERO: i32 = 0;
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
type CreateCsr<T> = unsafe extern "C" fn(*mut Matrix, i32, i32, i32, *mut i32, *mut i32, *mut i32, *mut T) -> i32;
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

fn check(status: i32) -> Result<()> {
    ensure!(status == 0, "MKL returned status {status}");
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

    /// With the name of a hint's function, the matrix is optimized for many such calls.
    ///
    /// # Safety
    /// The matrix is of `f32` or `f64`, and outlives the result.
    unsafe fn matrix<T: Storage>(
        &self,
        a: &Csr<T>,
        hint: Option<&str>,
        op: i32,
        descriptor: Descriptor,
    ) -> Result<OwnedMatrix> {
        let (offsets, columns, values) = (pointer(a.row_offsets()), pointer(a.column_indices()), pointer(a.values()));
        let (rows, cols, mut matrix) = (a.rows() as i32, a.cols() as i32, ptr::null_mut());
        // SAFETY: the signatures are the header's, and the arrays are a valid matrix that MKL only reads.
        unsafe {
            let create = self.library.get::<CreateCsr<T>>(if size_of::<T>() == 4 {
                "mkl_sparse_s_create_csr"
            } else {
                "mkl_sparse_d_create_csr"
            })?;
            check(create(&mut matrix, BASE_ZERO, rows, cols, offsets, offsets.add(1), columns, values))?;
            let matrix = OwnedMatrix(matrix, *self.library.get("mkl_sparse_destroy")?);
            if let Some(hint) = hint {
                check(self.library.get::<SetHint>(hint)?(matrix.0, op, descriptor, 1_000_000))?;
                check(self.library.get::<OnMatrix>("mkl_sparse_optimize")?(matrix.0))?;
            }
            Ok(matrix)
        }
    }

    /// A product or, with a triangle's descriptor, a solve: plain, and optimized.
    ///
    /// # Safety
    /// As for [`Peer::spmv`].
    unsafe fn in_both_modes<'a>(
        &'a self,
        Product { a, x, y, .. }: Product<'a>,
        [hint, function]: [&str; 2],
        op: i32,
        descriptor: Descriptor,
    ) -> Result<Vec<Algorithm<'a>>> {
        let (x, y) = (pointer(x.view()), pointer(y.view()));
        // SAFETY: the signatures are the header's, and the caller keeps other work off the vectors.
        let algorithm = |name, hint| unsafe {
            let matrix = self.matrix(a, hint, op, descriptor)?;
            let (multiply, solve) = (*self.library.get::<Multiply>(function)?, *self.library.get::<Solve>(function)?);
            let call = move || {
                let matrix = &matrix;
                check(match descriptor.kind == LOWER.kind {
                    true => solve(op, 1.0, matrix.0, descriptor, x, y),
                    false => multiply(op, 1.0, matrix.0, descriptor, x, 0.0, y),
                })
            };
            Ok(Algorithm::new(name, call))
        };
        [algorithm("plain", None), algorithm("optimized", Some(hint))].into_iter().collect()
    }
}

struct OwnedMatrix(Matrix, OnMatrix);

impl Drop for OwnedMatrix {
    fn drop(&mut self) {
        // SAFETY: this is the matrix's last use.
        unsafe { self.1(self.0) };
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
        let op = if product.transpose { TRANSPOSED } else { PLAIN };
        // SAFETY: the caller's promise.
        unsafe { self.in_both_modes(product, ["mkl_sparse_set_mv_hint", "mkl_sparse_d_mv"], op, GENERAL) }
    }

    unsafe fn lower_solve<'a>(&'a self, solve: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { self.in_both_modes(solve, ["mkl_sparse_set_sv_hint", "mkl_sparse_d_trsv"], PLAIN, LOWER) }
    }

    unsafe fn spmm<'a>(&'a self, product: DenseProduct<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { products::spmm(self, product) }
    }

    unsafe fn spgemm<'a>(&'a self, a: &'a Csr<f64>, c: &'a SparseResult) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { products::spgemm(self, a, c) }
    }

    unsafe fn cg<'a>(&'a self, iterations: Iterations<'a>) -> Result<Vec<Algorithm<'a>>> {
        let (a, [b, zeros, x, r, p, q]) = (iterations.product.a, iterations.pointers());
        let n = a.rows() as i32;
        // SAFETY: the signatures are the headers', every vector has n elements, and the caller keeps other
        // work off them.
        let algorithm = |name, hint, is_fused| unsafe {
            let matrix = self.matrix(a, hint, PLAIN, GENERAL)?;
            let multiply = *self.library.get::<Multiply>("mkl_sparse_d_mv")?;
            let multiply_and_dot = *self.library.get::<MultiplyAndDot>("mkl_sparse_d_dotmv")?;
            let (copy, dot) =
                (*self.library.get::<CopyVector>("cblas_dcopy")?, *self.library.get::<Dot>("cblas_ddot")?);
            let (axpy, axpby) =
                (*self.library.get::<Axpy>("cblas_daxpy")?, *self.library.get::<Axpby>("cblas_daxpby")?);
            let call = move || {
                let matrix = &matrix;
                [(zeros, x), (b, r), (b, p)].into_iter().for_each(|(from, to)| copy(n, from, 1, to, 1));
                let (mut rho, mut curvature) = (dot(n, r, 1, r, 1), 0.0);
                for _ in 0..iterations.count {
                    if is_fused {
                        check(multiply_and_dot(PLAIN, 1.0, matrix.0, GENERAL, p, 0.0, q, &mut curvature))?;
                    } else {
                        check(multiply(PLAIN, 1.0, matrix.0, GENERAL, p, 0.0, q))?;
                        curvature = dot(n, p, 1, q, 1);
                    }
                    axpy(n, rho / curvature, p, 1, x, 1);
                    axpy(n, -rho / curvature, q, 1, r, 1);
                    let last = std::mem::replace(&mut rho, dot(n, r, 1, r, 1));
                    axpby(n, 1.0, r, 1, rho / last, p, 1);
                }
                Ok(())
            };
            Ok(Algorithm::new(name, call))
        };
        let optimized =
            [("optimized", "mkl_sparse_set_mv_hint", false), ("optimized dotmv", "mkl_sparse_set_dotmv_hint", true)];
        let optimized = optimized.map(|(name, hint, is_fused)| algorithm(name, Some(hint), is_fused));
        [algorithm("plain", None, false)].into_iter().chain(optimized).collect()
    }
}
