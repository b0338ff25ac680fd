//! NVIDIA's cuSPARSE, through its generic interface.

mod cg;
mod products;
mod sliced_ell;
mod spgemm;
mod transpose;
mod triangular;
mod tridiagonal;

use std::{ffi::c_void, ptr};

use anyhow::{Result, ensure};
use cudarc::cusparse::sys::{self, cusparseOperation_t, cusparseSpMVAlg_t, cusparseStatus_t};
use cudarc::driver::result::{ctx, device, primary_ctx};
use respar::{Buffer, Csr, Element, Storage, Stream, View};

use super::{Algorithm, DenseProduct, Iterations, Peer, Product, SparseResult, Tridiagonals};
use sliced_ell::{SLICE, sliced_ell};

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

    /// # Safety
    /// As for [`Peer::spmv`]. `matrix` describes the product's, in arrays that live as long as `arrays`.
    unsafe fn algorithm<'a>(
        &'a self,
        name: &'static str,
        algorithm: cusparseSpMVAlg_t,
        (matrix, arrays): (sys::cusparseSpMatDescr_t, impl Sized + 'a),
        product: Product<'a>,
    ) -> Result<Algorithm<'a>> {
        static ONE_AND_ZERO: [f64; 2] = [1.0, 0.0];
        let [alpha, beta] = [0, 1].map(|at| ptr::from_ref(&ONE_AND_ZERO[at]).cast());
        let op = match product.transpose {
            true => cusparseOperation_t::CUSPARSE_OPERATION_TRANSPOSE,
            false => PLAIN,
        };
        let takes_csr = algorithm != cusparseSpMVAlg_t::CUSPARSE_SPMV_SELL_ALG1;
        // SAFETY: the caller's promise. The call owns its descriptors, arrays and workspace.
        unsafe {
            let descriptors = Descriptors::new(matrix, product)?;
            let (handle, x, y, mut size) = (self.handle, descriptors.x, descriptors.y, 0);
            check(sys::cusparseSpMV_bufferSize(handle, op, alpha, matrix, x, beta, y, F64, algorithm, &mut size))?;
            let workspace = Buffer::<u8>::zeros(self.stream.device(), size)?;
            let space = address(workspace.view());
            if takes_csr {
                check(sys::cusparseSpMV_preprocess(handle, op, alpha, matrix, x, beta, y, F64, algorithm, space))?;
            }
            let call = move || {
                let _owned = (&descriptors, &arrays, &workspace);
                check(sys::cusparseSpMV(handle, op, alpha, matrix, x, beta, y, F64, algorithm, space))
            };
            Ok(Algorithm { name, takes_csr, call: Box::new(call) })
        }
    }
}

impl Peer for Cusparse {
    fn name(&self) -> &'static str {
        "cuSPARSE"
    }

    unsafe fn spmv<'a>(&'a self, product: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        use cusparseSpMVAlg_t::{CUSPARSE_SPMV_CSR_ALG1, CUSPARSE_SPMV_CSR_ALG2, CUSPARSE_SPMV_SELL_ALG1};
        let (a, mut matrix, mut algorithms) = (product.a, ptr::null_mut(), Vec::new());
        let [rows, cols, nnz] = [a.rows(), a.cols(), a.nnz()].map(|count| count as i64);
        // SAFETY: the caller's promise; each descriptor is of arrays that outlive it.
        unsafe {
            for (name, algorithm) in [("CSR_ALG1", CUSPARSE_SPMV_CSR_ALG1), ("CSR_ALG2", CUSPARSE_SPMV_CSR_ALG2)] {
                algorithms.push(self.algorithm(name, algorithm, (describe(a)?, ()), product)?);
            }
            if let Some((offsets, columns, values)) = (!product.transpose).then(|| sliced_ell(product.host)).flatten() {
                let (device, size) = (a.device(), values.len() as i64);
                let arrays = (
                    Buffer::from_vec(device, offsets)?,
                    Buffer::from_vec(device, columns)?,
                    Buffer::from_vec(device, values)?,
                );
                let (offsets, columns, values) =
                    (address(arrays.0.view()), address(arrays.1.view()), address(arrays.2.view()));
                check(sys::cusparseCreateSlicedEll(
                    &mut matrix,
                    rows,
                    cols,
                    nnz,
                    size,
                    SLICE as i64,
                    offsets,
                    columns,
                    values,
                    I32,
                    I32,
                    BASE,
                    F64,
                ))?;
                algorithms.push(self.algorithm("sliced ELL", CUSPARSE_SPMV_SELL_ALG1, (matrix, arrays), product)?);
            }
        }
        Ok(algorithms)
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
