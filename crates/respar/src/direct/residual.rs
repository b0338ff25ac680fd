//! The two passes of a step of refinement that measure each system: the corrected x, and its residual.

use respar_runtime::{Batch, Buffer, DeviceKind, Result, View};

use super::layout::Counters;
use super::scaling::{Rows, RowsParameter};
use super::substitute::Operation;
use super::{Factorization, size};
use crate::numeric::{Value, simd};
use crate::primitives::grid::{WARP, warps};
use crate::primitives::module::kernels;
use crate::primitives::partition::{Disjoint, task_size};

kernels! {
    ResidualKernels<T: Value> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/turns.cuh", "direct/layout/layout.cuh",
        "direct/rows.cuh", "direct/residual.cu",
    ];

    correct: fn(
        systems: usize, columns: usize, rows: usize, sides: usize, side: usize, scales: *const f64, correction: *const T,
        x: *mut T, measures: respar_runtime::Cast<*mut f64, *mut [f64; MEASURES]>,
    );
    find_residual: fn(
        systems: usize, columns: usize, a: RowsParameter<T>, sides: usize, side: usize, conjugates: bool,
        scales: *const f64, b: *const T, x: *const T, residual: *mut T,
        measures: respar_runtime::Cast<*mut f64, *mut [f64; MEASURES]>,
    );
}

/// Each system has these, which start as zeros. All are maxima over the rows.
const X: usize = 0;
const SCALED_X: usize = 1;
pub(super) const BACKWARD_ERROR: usize = 2;
pub(super) const RESIDUAL: usize = 3;
pub(super) const B: usize = 4;
pub(super) const MEASURES: usize = 5;

/// The CPU sums this many rows, and then divides for them all in vectors.
const RUN: usize = 64;

/// A row whose terms are all zero in the true solution has only noise for them, and so counts this part of the largest
/// term that it could have.
fn floor<T: Value>() -> f64 {
    1.0 / if size_of::<T::Real>() == 4 { 1 << 8 } else { 1 << 20 } as f64
}

/// Numbers that are not negative have the order of their bits. NaN counts as infinite.
#[inline(always)]
fn ordered(number: f64) -> u64 {
    (number.to_bits() & u64::MAX >> 1).min(f64::INFINITY.to_bits())
}

/// The vectors of a refinement, each with a column for each system.
pub(super) struct Trial<T> {
    pub x: Buffer<T>,
    pub correction: Buffer<T>,
    pub residual: Buffer<T>,
    pub measures: Buffer<f64>,
}

impl<T: Value> Trial<T> {
    /// Enqueues `x = x + correction`, and then its residual and its measures. `b` has the length of `x`.
    pub fn step(
        &mut self,
        batch: &mut Batch,
        factorization: &Factorization<T>,
        operation: Operation,
        b: View<'_, T>,
    ) -> Result<()> {
        let (rows, systems, sides) =
            (factorization.rows(), self.measures.len() / MEASURES, factorization.summary.kind.sides());
        let (columns, (side, conjugates)) = (systems / factorization.summary.batch, operation.on(factorization));
        assert!(
            b.len() == systems * rows && self.x.len() == b.len() && columns * factorization.summary.batch == systems
        );
        let (a, scales) = (factorization.scaling.rows(side), &factorization.scaling.scales);
        if batch.device().kind() != DeviceKind::Cpu {
            let grid = warps(systems * rows.div_ceil(WARP));
            // SAFETY: the vectors and the measures have room for each system, and the scales for each matrix.
            return unsafe {
                let vectors = (&self.correction, &mut self.x, &mut self.measures);
                batch.launch(
                    ResidualKernels::correct(),
                    grid,
                    (systems, columns, rows, sides, side, scales, vectors),
                )?;
                let vectors = (b, &self.x, &mut self.residual, &mut self.measures);
                batch.launch(
                    ResidualKernels::find_residual(),
                    grid,
                    (systems, columns, a, sides, side, conjugates, scales, vectors),
                )
            };
        }

        let arguments = (scales, &self.correction, &mut self.x, &mut self.measures);
        batch.run_on_cpu(arguments, move |workers, (scales, correction, x, measures)| {
            let (measures, x, len) =
                (Counters::new(bytemuck::cast_slice_mut(measures)), Disjoint::new(x), task_size(workers, rows));
            let parts = rows.div_ceil(len);
            workers.for_each(0..systems * parts, |task| {
                let (system, first) = (task / parts, task % parts * len);
                let (scales, at) =
                    (&scales[((system / columns + 1) * sides - 1 - side) * rows + first..], system * rows + first);
                let (mut most, mut most_scaled) = (0, 0);
                // SAFETY: each task has its own rows.
                let own = unsafe { x.part(at, len.min(rows - first)) };
                for ((x, &change), scale) in own.iter_mut().zip(&correction[at..]).zip(scales) {
                    *x = x.plus(change);
                    most = most.max(ordered(size(*x)));
                    most_scaled = most_scaled.max(ordered(size(*x) / scale));
                }
                measures.raise(system * MEASURES + X, most);
                measures.raise(system * MEASURES + SCALED_X, most_scaled);
            });
        })?;

        let arguments = (a, scales, b, &self.x, &mut self.residual, &mut self.measures);
        batch.run_on_cpu(arguments, move |workers, (a, scales, b, x, residual, measures)| {
            let (a, residual, measures) =
                (Rows::new(a), Disjoint::new(residual), Counters::new(bytemuck::cast_slice_mut(measures)));
            a.for_each(workers, systems, |system, part| {
                let (matrix, first) = (system / columns, system * rows);
                let (b, x, scales) = (&b[first..], &x[first..], &scales[(matrix * sides + side) * rows..]);
                let [norm, scaled_norm] =
                    [X, SCALED_X].map(|which| f64::from_bits(measures.get(system * MEASURES + which)));
                // SAFETY: each task has its own rows.
                let residual = unsafe { residual.part(first + part.start, part.len()) };
                let mut most = [0; 3];
                simd::vectorized_to_256_bits(
                    #[inline(always)]
                    || {
                        for (first, residual) in part.step_by(RUN).zip(residual.chunks_mut(RUN)) {
                            let (b, scales) = (&b[first..][..residual.len()], &scales[first..][..residual.len()]);
                            let (mut terms, mut largest) = ([0.0; RUN], [0.0; RUN]);
                            for (at, &b) in b.iter().enumerate() {
                                let (mut sum, mut own_terms, mut own_largest) = (b, size(b), 0.0);
                                a.visit(
                                    matrix,
                                    first + at,
                                    #[inline(always)]
                                    |_, column, value| {
                                        sum = sum.minus_product(value.conjugate_if(conjugates), x[column]);
                                        own_terms += size(value) * size(x[column]);
                                        own_largest = if own_largest < size(value) { size(value) } else { own_largest };
                                    },
                                );
                                (residual[at], terms[at], largest[at]) = (sum, own_terms, own_largest);
                            }
                            let [mut most_error, mut most_left, mut most_wanted] = most;
                            for (at, &sum) in residual.iter().enumerate().take(RUN) {
                                let bound =
                                    terms[at] + floor::<T>() * (largest[at] * norm).min(scaled_norm / scales[at]);
                                let error = if sum == T::ZERO { 0.0 } else { size(sum) / bound };
                                most_error = ordered(error).max(most_error);
                                most_left = ordered(size(sum)).max(most_left);
                                most_wanted = ordered(size(b[at])).max(most_wanted);
                            }
                            most = [most_error, most_left, most_wanted];
                        }
                    },
                );
                for (which, most) in [BACKWARD_ERROR, RESIDUAL, B].into_iter().zip(most) {
                    measures.raise(system * MEASURES + which, most);
                }
            });
        })
    }
}
