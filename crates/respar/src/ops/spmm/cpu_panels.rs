//! Copies columns of B to row-major panels, so that an entry reads one cache line of B and not one for each column.

use std::sync::Arc;

use num_complex::Complex64;
use respar_runtime::{ErrorKind, GrowingScratch, Result, Scratch, Workers};

use super::Input;
use crate::matrix::{Dense, SparseView};
use crate::numeric::{Index, Storage, simd};
use crate::primitives::partition::for_each_part;

/// The columns in a panel.
pub(super) const PANEL: usize = 8;
/// The copy pays if a row of B is read this often.
const LEAST_READS: usize = 3;

/// The plan that a pattern keeps. Its elements are aligned for any type.
#[derive(Default)]
struct Panel(GrowingScratch<Complex64>);

/// Room for a panel, if the product gains from one and there is memory for it.
pub(super) fn scratch<T: Storage, I: Index>(
    a: SparseView<'_, T, I>,
    b: Dense<'_, T>,
) -> Result<Option<Arc<Scratch<Complex64>>>> {
    let (rows, reads) = (b.layout.rows(), a.pattern.nnz() * a.block_size);
    if b.layout.kernel_strides().1 == 1 || b.layout.cols() < PANEL || rows == 0 || reads / LEAST_READS < rows {
        return Ok(None);
    }
    let Panel(scratch) = a.pattern.plans.get_or_plan(|| Ok(Panel::default()))?;
    match scratch.at_least(a.pattern.device(), rows * size_of::<[T; PANEL]>().div_ceil(size_of::<Complex64>())) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => Ok(None),
        scratch => scratch.map(Some),
    }
}

/// The panel of B, which has `rows`, from a column on.
pub(super) fn copy<'a, T: Storage>(
    workers: &Workers,
    (b, rows): (Input<'_, T>, usize),
    first_column: usize,
    scratch: &'a mut [Complex64],
) -> Input<'a, T> {
    let panel = &mut bytemuck::cast_slice_mut::<_, T>(scratch)[..rows * PANEL];
    for_each_part(workers, panel.as_chunks_mut::<PANEL>().0, |rows, part| {
        // A matrix whose rows are not contiguous has contiguous columns.
        let columns: [&[T]; PANEL] =
            std::array::from_fn(|at| &b.data[(first_column + at) * b.column_stride + rows.start..][..part.len()]);
        simd::vectorized_to_256_bits(
            #[inline(always)]
            move || {
                for (row, to) in part.iter_mut().enumerate() {
                    for at in 0..PANEL {
                        to[at] = columns[at][row];
                    }
                }
            },
        );
    });
    Input { data: panel, row_stride: PANEL, column_stride: 1, conjugate: b.conjugate }
}
