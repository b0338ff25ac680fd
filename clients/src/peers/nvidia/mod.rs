//! NVIDIA's cuSPARSE, through its generic interface.

mod blocks;
mod cg;
mod products;
mod sliced_ell;
mod spgemm;
mod spmv;
mod transpose;
mod triangular;
mod tridiagonal;

use std::{ffi::c_void, ptr, time::Instant};

use anyhow::{Result, ensure};
use cudarc::cusparse::sys::{self, cusparseOperation_t, cusparseStatus_t};
use cudarc::driver::result::{ctx, device, primary_ctx};
use respar::{Buffer, Csr, Element, Storage, Stream, View};

use super::{Algorithm, DenseProduct, Iterations, Peer, Product, SparseResult, Tridiagonals};

const F64: sys::cudaDataType = sys::cudaDataType::CUDA_R_64F;
const PLAIN: cusparseOperation_t = cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE;
const I32: sys::cusparseIndexType_t = sys::cusparseIndexType_t::CUSPARSE_INDEX_32I;
const BASE: sys::cusparseIndexBase_t = sys::cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ZERO;

pub(super) struct Cusparse {
    handle: sys::cusparseHandle_t,
    stream: Stream,
}

fn check(status: cusparseStatus_t) -> Result<()> {
    ensure!(status == cusparseStatus_t::CUSPARSE_STATUS_SUCCESS, "cuSPARSE returned {status:?}");
    Ok(())
}

fn address<T: Element>(view: View<'_, T>) -> *mut c_void {
    view.as_ptr().cast_mut().cast()
}

impl Cusparse {
    /// Makes the stream's device the thread's current one, as cuSPARSE and the driver's bare calls need.
    pub fn load(stream: &Stream) -> Result<Self> {
        // SAFETY: the context is never released, the library is there before anything calls it, and `Self` keeps the
        // stream alive.
        unsafe {
            ctx::set_current(primary_ctx::retain(device::get(stream.device().index() as i32)?)?)?;
            ensure!(sys::is_culib_present(), "cuSPARSE (libcusparse) was not found; install the CUDA toolkit");
            let mut handle = ptr::null_mut();
            check(sys::cusparseCreate(&mut handle))?;
            let peer = Self { handle, stream: stream.clone() };
            check(sys::cusparseSetStream(handle, stream.as_raw()?.cast()))?;
            Ok(peer)
        }
    }

    /// Prepares an algorithm twice, and times the second, since the first loads the library's kernels.
    fn timed<'a>(&self, prepare: impl Fn() -> Result<Algorithm<'a>>) -> Result<Algorithm<'a>> {
        let prepare_and_wait = || {
            let algorithm = prepare();
            self.stream.synchronize().map_err(anyhow::Error::from).and(algorithm)
        };
        drop(prepare_and_wait()?);
        let start = Instant::now();
        let algorithm = prepare_and_wait()?;
        Ok(Algorithm { plan_time: Some(start.elapsed().as_secs_f64() * 1e6), ..algorithm })
    }
}

impl Peer for Cusparse {
    fn name(&self) -> &'static str {
        "cuSPARSE"
    }

    unsafe fn spmv<'a>(&'a self, product: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { spmv::algorithms(self, product) }
    }

    unsafe fn coo_spmv<'a>(&'a self, product: Product<'a>, rows: &'a Buffer<i32>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { spmv::from_triplets(self, product, rows) }
    }

    unsafe fn lower_analysis<'a>(&'a self, solve: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        Ok(vec![unsafe { triangular::spsv_analysis(self, solve) }?])
    }

    unsafe fn ilu0_analysis<'a>(&'a self, a: &'a Csr<f64>, factors: &'a Buffer<f64>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        Ok(vec![unsafe { triangular::csrilu02_analysis(self, a, factors) }?])
    }

    unsafe fn lower_solve<'a>(&'a self, solve: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        Ok(vec![unsafe { triangular::spsv(self, solve) }?])
    }

    unsafe fn ilu0<'a>(&'a self, a: &'a Csr<f64>, factors: &'a Buffer<f64>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { triangular::csrilu02(self, a, factors) }
    }

    unsafe fn spmm<'a>(&'a self, product: DenseProduct<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { products::spmm(self, product) }
    }

    unsafe fn sddmm<'a>(&'a self, product: DenseProduct<'a>, out: View<'a, f32>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { products::sddmm(self, product, out) }
    }

    unsafe fn spgemm<'a>(&'a self, a: &'a Csr<f64>, c: &'a SparseResult) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { spgemm::spgemm(self, a, c) }
    }

    unsafe fn transpose<'a>(&'a self, a: &'a Csr<f64>, c: &'a SparseResult) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        Ok(vec![unsafe { transpose::csr2csc(self, a, c) }?])
    }

    unsafe fn tridiagonal<'a>(&'a self, systems: Tridiagonals<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { tridiagonal::solvers(self, systems) }
    }

    fn peak_memory(&self, work: &mut dyn FnMut() -> Result<()>) -> Option<Result<usize>> {
        Some(spgemm::peak_memory(self.stream.device(), work))
    }

    unsafe fn cg<'a>(&'a self, iterations: Iterations<'a>) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: the caller's promise.
        unsafe { cg::graphs(self, iterations) }
    }
}

impl Drop for Cusparse {
    fn drop(&mut self) {
        // SAFETY: this is the handle's last use.
        unsafe { sys::cusparseDestroy(self.handle) };
    }
}

struct Descriptors {
    matrix: sys::cusparseSpMatDescr_t,
    x: sys::cusparseDnVecDescr_t,
    y: sys::cusparseDnVecDescr_t,
}

/// # Safety
/// The matrix is of `f32` or `f64`, and outlives the descriptor.
unsafe fn describe<T: Storage>(a: &Csr<T>) -> Result<sys::cusparseSpMatDescr_t> {
    // SAFETY: the caller's promise.
    unsafe { describe_with(a, a.values()) }
}

/// # Safety
/// As for `describe`, and so do the values, of which each entry has one.
unsafe fn describe_with<T: Storage>(a: &Csr<T>, values: View<'_, T>) -> Result<sys::cusparseSpMatDescr_t> {
    let kind = if size_of::<T>() == 4 { sys::cudaDataType::CUDA_R_32F } else { F64 };
    let ([rows, cols, nnz], mut matrix) = ([a.rows(), a.cols(), a.nnz()].map(|count| count as i64), ptr::null_mut());
    let (offsets, columns, values) = (address(a.row_offsets()), address(a.column_indices()), address(values));
    // SAFETY: the caller's promise.
    check(unsafe {
        sys::cusparseCreateCsr(&mut matrix, rows, cols, nnz, offsets, columns, values, I32, I32, BASE, kind)
    })?;
    Ok(matrix)
}

impl Descriptors {
    /// # Safety
    /// `matrix` is live and now belongs to the result, which the product's vectors outlive.
    unsafe fn new(matrix: sys::cusparseSpMatDescr_t, product: Product<'_>) -> Result<Self> {
        let mut descriptors = Self { matrix, x: ptr::null_mut(), y: ptr::null_mut() };
        for (descriptor, vector) in [(&mut descriptors.x, product.x), (&mut descriptors.y, product.y)] {
            // SAFETY: the caller's promise.
            check(unsafe { sys::cusparseCreateDnVec(descriptor, vector.len() as i64, address(vector.view()), F64) })?;
        }
        Ok(descriptors)
    }
}

impl Drop for Descriptors {
    fn drop(&mut self) {
        // SAFETY: this is each descriptor's last use.
        unsafe {
            sys::cusparseDestroySpMat(self.matrix);
            [self.x, self.y]
                .into_iter()
                .filter(|vector| !vector.is_null())
                .for_each(|vector| _ = sys::cusparseDestroyDnVec(vector));
        }
    }
}
