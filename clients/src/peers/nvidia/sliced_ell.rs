//! cuSPARSE's sliced ELL format.

use std::ptr;

use anyhow::Result;
use cudarc::cusparse::sys;
use rayon::prelude::*;
use respar::{Buffer, Device, HostCsr};

use super::{BASE, F64, I32, address, check};

const SLICE: usize = 32;

/// A descriptor and its arrays, or `None` if padding would more than triple the matrix.
pub(super) fn describe_sliced_ell(
    device: &Device,
    a: &HostCsr<f64>,
) -> Result<Option<(sys::cusparseSpMatDescr_t, impl Sized + use<>)>> {
    let Some((offsets, columns, values)) = sliced_ell(a) else { return Ok(None) };
    let [rows, cols, nnz, size, slice] = [a.rows(), a.cols(), a.nnz(), values.len(), SLICE].map(|count| count as i64);
    let arrays =
        (Buffer::from_vec(device, offsets)?, Buffer::from_vec(device, columns)?, Buffer::from_vec(device, values)?);
    let (offsets, columns, values) = (address(arrays.0.view()), address(arrays.1.view()), address(arrays.2.view()));
    let mut matrix = ptr::null_mut();
    // SAFETY: the arrays are a matrix of this shape.
    check(unsafe {
        sys::cusparseCreateSlicedEll(
            &mut matrix,
            rows,
            cols,
            nnz,
            size,
            slice,
            offsets,
            columns,
            values,
            I32,
            I32,
            BASE,
            F64,
        )
    })?;
    Ok(Some((matrix, arrays)))
}

/// Slice offsets, columns and values.
fn sliced_ell(a: &HostCsr<f64>) -> Option<(Vec<i32>, Vec<i32>, Vec<f64>)> {
    let lengths: Vec<_> = a.row_offsets().windows(2).map(|row| (row[1] - row[0]) as usize).collect();
    let (mut offsets, mut size) = (vec![0], 0);
    for slice in lengths.chunks(SLICE) {
        size += SLICE * slice.iter().max()?;
        offsets.push(i32::try_from(size).ok().filter(|_| size <= 3 * a.nnz())?);
    }
    let (mut columns, mut values) = (vec![0; size], vec![0.0; size]);
    // A step holds one entry of each of a slice's rows.
    let steps = columns.par_chunks_mut(SLICE).zip(values.par_chunks_mut(SLICE));
    steps.enumerate().for_each(|(step, (columns, values))| {
        let slice = offsets.partition_point(|&offset| offset as usize <= step * SLICE) - 1;
        let place = step - offsets[slice] as usize / SLICE;
        for (lane, row) in (slice * SLICE..).take(SLICE).enumerate() {
            let entry = (lengths.get(row) > Some(&place)).then(|| a.row_offsets()[row] as usize + place);
            (columns[lane], values[lane]) = entry.map_or((-1, 0.0), |at| (a.column_indices()[at], a.values()[at]));
        }
    });
    Some((offsets, columns, values))
}
