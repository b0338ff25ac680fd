//! Dense matrices to and from `ndarray`, with the feature of that name.

use ndarray::{Array2, ArrayRef, Dimension};
use respar_runtime::{Buffer, Device, Result, ensure, error, fallible};

use crate::handle::Handle;
use crate::matrix::{Dense, DenseLayout, check_batches};
use crate::numeric::{Arithmetic, Storage};

/// Copies a matrix, or a vector as one column, to a device. Whatever its strides, the copy is row-major.
#[track_caller]
pub fn to_device<T: Storage, D: Dimension>(
    device: &Device,
    array: &ArrayRef<T, D>,
) -> Result<(Buffer<T>, DenseLayout)> {
    let axes = array.ndim();
    ensure!(axes == 1 || axes == 2, InvalidArgument, "an array has 1 or 2 axes to be a dense matrix, not {axes}");
    let layout = DenseLayout::row_major(array.shape()[0], array.shape().get(1).copied().unwrap_or(1));
    let buffer = match array.as_slice() {
        Some(elements) => Buffer::from_slice(device, elements)?,
        None => Buffer::from_vec(device, fallible::collect(array.iter().copied())?)?,
    };
    Ok((buffer, layout))
}

/// Waits for a dense matrix, as [`Handle::download`] does. A buffer gives one column.
#[track_caller]
pub fn to_host<'a, T: Storage>(handle: &Handle, matrix: impl Into<Dense<'a, T>>) -> Result<Array2<T>> {
    let Dense { data, layout, conjugate } = matrix.into();
    check_batches(("to_host", "the matrix"), layout.batches(), 1)?;
    let (shape, (row_stride, column_stride, _)) = ((layout.rows(), layout.cols()), layout.kernel_strides());
    ensure!(shape.0.max(shape.1) <= isize::MAX as usize, Overflow, "to_host: ndarray cannot have a shape of {shape:?}");
    let elements = handle.download(data.slice(..layout.span())?)?;
    let element = |at: usize| {
        let element = elements[at / shape.1 * row_stride + at % shape.1 * column_stride];
        if conjugate { T::stored(element.loaded().conjugate_if(true)) } else { element }
    };
    let by_rows = fallible::collect((0..shape.0.saturating_mul(shape.1)).map(element))?;
    Array2::from_shape_vec(shape, by_rows).map_err(|e| error!(Overflow, "to_host: {e}"))
}
