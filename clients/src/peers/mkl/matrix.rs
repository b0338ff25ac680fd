//! MKL's matrices: as rows or as blocks, and each plain or optimized.

use std::{ptr, time::Instant};

use anyhow::Result;
use respar::{Bsr, Csr, Storage};

use super::{Matrix, Mkl, OnMatrix, ROW_MAJOR, Status, check, pointer};
use crate::peers::Algorithm;

// From mkl_spblas.h.
const BASE_ZERO: i32 = 0;
const NOT_SUPPORTED: i32 = 6;
/// The calls that a hint promises.
pub(super) const MANY_CALLS: i32 = 1_000_000;

type CreateCsr<T> = unsafe extern "C" fn(*mut Matrix, i32, i32, i32, *mut i32, *mut i32, *mut i32, *mut T) -> i32;
type CreateBsr<T> =
    unsafe extern "C" fn(*mut Matrix, i32, i32, i32, i32, i32, *mut i32, *mut i32, *mut i32, *mut T) -> i32;

/// Tells MKL which calls will follow.
pub(super) type Hint<'a> = &'a dyn Fn(Matrix) -> Result<()>;

pub(super) struct OwnedMatrix(pub Matrix, pub OnMatrix);

impl Drop for OwnedMatrix {
    fn drop(&mut self) {
        // SAFETY: this is the matrix's last use.
        unsafe { self.1(self.0) };
    }
}

/// The name of the function that makes a matrix of `f32` or `f64`.
fn creator<T>(format: &str) -> String {
    format!("mkl_sparse_{}_create_{format}", if size_of::<T>() == 4 { 's' } else { 'd' })
}

impl Mkl {
    /// # Safety
    /// The matrix is of `f32` or `f64`, and outlives the result.
    pub(super) unsafe fn rows<T: Storage>(&self, a: &Csr<T>) -> Result<OwnedMatrix> {
        let (offsets, columns, values) = (pointer(a.row_offsets()), pointer(a.column_indices()), pointer(a.values()));
        let (rows, cols, mut matrix) = (a.rows() as i32, a.cols() as i32, ptr::null_mut());
        // SAFETY: the signatures are the header's, and the arrays are a valid matrix that MKL only reads.
        unsafe {
            let create = self.library.get::<CreateCsr<T>>(creator::<T>("csr").as_str())?;
            check(create(&mut matrix, BASE_ZERO, rows, cols, offsets, offsets.add(1), columns, values))?;
            Ok(OwnedMatrix(matrix, *self.library.get("mkl_sparse_destroy")?))
        }
    }

    /// # Safety
    /// As for `rows`.
    unsafe fn blocks<T: Storage>(&self, a: &Bsr<T>) -> Result<OwnedMatrix> {
        let (offsets, columns, values) = (pointer(a.row_offsets()), pointer(a.column_indices()), pointer(a.values()));
        let (size, mut matrix) = (a.block_size() as i32, ptr::null_mut());
        let (rows, cols) = (a.rows() as i32 / size, a.cols() as i32 / size);
        // SAFETY: as in `rows`.
        unsafe {
            let create = self.library.get::<CreateBsr<T>>(creator::<T>("bsr").as_str())?;
            let ends = offsets.add(1);
            check(create(&mut matrix, BASE_ZERO, ROW_MAJOR, rows, cols, size, offsets, ends, columns, values))?;
            Ok(OwnedMatrix(matrix, *self.library.get("mkl_sparse_destroy")?))
        }
    }

    pub(super) fn optimize(&self, matrix: &OwnedMatrix, hint: Hint) -> Result<()> {
        hint(matrix.0)?;
        // SAFETY: the signature is the header's.
        check(unsafe { self.library.get::<OnMatrix>("mkl_sparse_optimize")?(matrix.0) })
    }

    /// An algorithm for each format and each mode, which is a name and any hint to optimize for. `call` runs one.
    ///
    /// # Safety
    /// As for `rows`, and `call` may be called now.
    pub(super) unsafe fn algorithms<'a, T: Storage>(
        &self,
        (a, blocks): (&'a Csr<T>, Option<&'a Bsr<T>>),
        modes: &[(&str, Option<Hint>)],
        call: impl Fn(Matrix) -> Result<()> + Copy + 'a,
    ) -> Result<Vec<Algorithm<'a>>> {
        let prepare = |name: String, matrix: OwnedMatrix, hint: Option<Hint>| -> Result<_> {
            let start = Instant::now();
            hint.map_or(Ok(()), |hint| self.optimize(&matrix, hint))?;
            let plan_time = Some(start.elapsed().as_secs_f64() * 1e6);
            Ok(Algorithm { plan_time, ..Algorithm::new(name, move || call({ &matrix }.0)) })
        };
        let mut algorithms = Vec::new();
        for &(name, hint) in modes {
            // SAFETY: the caller's promise.
            algorithms.push(prepare(name.into(), unsafe { self.rows(a) }?, hint)?);
            let Some(blocks) = blocks else { continue };
            // SAFETY: the caller's promise.
            let prepared = prepare(format!("BSR {name}"), unsafe { self.blocks(blocks) }?, hint);
            // Which operations take blocks depends on the version.
            match prepared.and_then(|mut algorithm| (algorithm.call)().map(|()| algorithm)) {
                Err(error) if matches!(error.downcast_ref(), Some(Status(NOT_SUPPORTED))) => {}
                algorithm => algorithms.push(algorithm?.in_other_format()),
            }
        }
        Ok(algorithms)
    }
}
