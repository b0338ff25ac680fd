//! Conversions to and from dense matrices.

use std::{ffi::c_void, mem::MaybeUninit};

use respar::foreign::{self, Canonical};
use respar::{Csr, Index, Result, Value};
use respar_runtime::sync::MutexGuard;
use respar_runtime::{ensure, error};

use super::ask_for_buffer;
use crate::call::{Call, call, enqueue};
use crate::descriptors::{Layout, READ, State, WRITE, resparDnMatDescr, resparSpMatDescr};
use crate::descriptors::{resparConstDnMatDescr_t, resparConstSpMatDescr_t, resparDnMatDescr_t, resparSpMatDescr_t};
use crate::enums::resparFormat_t::RESPAR_FORMAT_CSC;
use crate::enums::resparOperation_t::{self, RESPAR_OPERATION_NON_TRANSPOSE, RESPAR_OPERATION_TRANSPOSE};
use crate::enums::{Known, resparDenseToSparseAlg_t, resparSparseToDenseAlg_t};
use crate::handle::resparHandle_t;
use crate::pointers::required;
use crate::status::resparStatus_t;
use crate::types::{ValueType, resparDataType, with_types};

/// Each operand comes with its name.
unsafe fn checked<'a>(
    sparse: (resparConstSpMatDescr_t, &str), dense: (resparConstDnMatDescr_t, &str),
) -> Result<(MutexGuard<'a, State>, resparDnMatDescr)> {
    let (state, matrix) = (resparSpMatDescr::lock(sparse.0, sparse.1)?, *required(dense.0, dense.1)?);
    let layout = state.layout.plain(sparse.1)?;
    matrix.check_shape(dense.1, RESPAR_OPERATION_NON_TRANSPOSE, layout.shape(), 1)?;
    ValueType::check_uniform(layout.value_type as resparDataType, &[layout.value_type, matrix.value_type])?;
    Ok((state, matrix))
}

/// What makes the sparse matrix compressed rows.
fn orientation(sparse: &Layout) -> resparOperation_t {
    if sparse.format == RESPAR_FORMAT_CSC { RESPAR_OPERATION_TRANSPOSE } else { RESPAR_OPERATION_NON_TRANSPOSE }
}

unsafe fn to_dense<T: Value, I: Index>(call: &mut Call, sparse: &mut State, dense: &resparDnMatDescr) -> Result<()> {
    let transpose = orientation(&sparse.layout).transposes();
    let (values, mut dense) = (sparse.layout.values::<T>(call, 0, READ)?, dense.borrow::<T>(call, None, WRITE)?);
    sparse.rows::<I>(call, transpose)?.to_dense(call.handle, values.view(), dense.as_output(transpose)?)
}

/// The analysis of a dense matrix.
pub(crate) trait Conversion {
    unsafe fn convert(&mut self, call: &mut Call, dense: &resparDnMatDescr, sparse: &Layout) -> Result<()>;
}

impl<T: Value, I: Index> Conversion for Csr<T, I> {
    unsafe fn convert(&mut self, call: &mut Call, dense: &resparDnMatDescr, sparse: &Layout) -> Result<()> {
        let (dense, mut values) = (dense.borrow::<T>(call, None, READ)?, sparse.values::<T>(call, 0, WRITE)?);
        call.handle.refresh(self, &dense.as_input(orientation(sparse))?)?;
        call.handle.copy(self.values(), &mut values)?;
        sparse.export(call, &Canonical::of(self))
    }
}

unsafe fn analyse<T: Value, I: Index>(call: &mut Call, dense: &resparDnMatDescr, sparse: &mut State) -> Result<()> {
    ensure!(!foreign::is_recording(call.handle)?, Unsupported, "counting a matrix's entries cannot be captured");
    let csr = call.plan(|call| {
        let dense = dense.borrow::<T>(call, None, READ)?;
        let csr = call.handle.to_csr::<T, I>(&dense.as_input(orientation(&sparse.layout))?)?;
        Layout { nnz: 0, ..sparse.layout }.export(call, &Canonical::of(&csr)).map(|()| csr)
    })?;
    sparse.set_nnz(csr.nnz());
    sparse.conversion = Some(Box::new(csr));
    Ok(())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSparseToDense_bufferSize(
    handle: resparHandle_t, mat_a: resparConstSpMatDescr_t, mat_b: resparDnMatDescr_t,
    alg: MaybeUninit<resparSparseToDenseAlg_t>, buffer_size: *mut usize,
) -> resparStatus_t {
    call("resparSparseToDense_bufferSize", handle, &mut |_| {
        alg.known("alg")?;
        let _checked = checked((mat_a, "matA"), (mat_b, "matB"))?;
        ask_for_buffer(buffer_size)
    })
}

/// B = A
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSparseToDense(
    handle: resparHandle_t, mat_a: resparConstSpMatDescr_t, mat_b: resparDnMatDescr_t,
    alg: MaybeUninit<resparSparseToDenseAlg_t>, _external_buffer: *mut c_void,
) -> resparStatus_t {
    enqueue("resparSparseToDense", handle, &mut |call| {
        alg.known("alg")?;
        let (mut sparse, dense) = checked((mat_a, "matA"), (mat_b, "matB"))?;
        with_types!(dense.value_type, sparse.layout.index_type, to_dense(call, &mut sparse, &dense))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparDenseToSparse_bufferSize(
    handle: resparHandle_t, mat_a: resparConstDnMatDescr_t, mat_b: resparSpMatDescr_t,
    alg: MaybeUninit<resparDenseToSparseAlg_t>, buffer_size: *mut usize,
) -> resparStatus_t {
    call("resparDenseToSparse_bufferSize", handle, &mut |_| {
        alg.known("alg")?;
        let _checked = checked((mat_b, "matB"), (mat_a, "matA"))?;
        ask_for_buffer(buffer_size)
    })
}

/// Finds the elements of A that are not zero. It sets B's `nnz`, and writes B's offsets if it has that array. It blocks,
/// and cannot be captured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparDenseToSparse_analysis(
    handle: resparHandle_t, mat_a: resparConstDnMatDescr_t, mat_b: resparSpMatDescr_t,
    alg: MaybeUninit<resparDenseToSparseAlg_t>, _external_buffer: *mut c_void,
) -> resparStatus_t {
    call("resparDenseToSparse_analysis", handle, &mut |call| {
        alg.known("alg")?;
        let (mut sparse, dense) = checked((mat_b, "matB"), (mat_a, "matA"))?;
        with_types!(dense.value_type, sparse.layout.index_type, analyse(call, &dense, &mut sparse))
    })
}

/// Writes B's indices, sorted, and the values that A now has there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparDenseToSparse_convert(
    handle: resparHandle_t, mat_a: resparConstDnMatDescr_t, mat_b: resparSpMatDescr_t,
    alg: MaybeUninit<resparDenseToSparseAlg_t>, _external_buffer: *mut c_void,
) -> resparStatus_t {
    enqueue("resparDenseToSparse_convert", handle, &mut |call| {
        alg.known("alg")?;
        let (mut sparse, dense) = checked((mat_b, "matB"), (mat_a, "matA"))?;
        let State { layout, conversion, .. } = &mut *sparse;
        let unanalysed = || error!(InvalidArgument, "matB has not been through resparDenseToSparse_analysis");
        conversion.as_mut().ok_or_else(unanalysed)?.convert(call, &dense, layout)
    })
}
