//! Parts of a matrix: its large entries, or a triangle.

mod dense;

use std::sync::Arc;

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Buffer, Planner, Result, Scalar, View, ensure};

use crate::handle::Handle;
use crate::matrix::{Csr, Origin, Pattern, PatternParameter, ValueMap, derived};
use crate::numeric::{Index, Value};
use crate::ops::triangular::Triangle;
use crate::primitives::grid::threads;
use crate::primitives::indexing::{self, Kept, pick, tabulate};
use crate::primitives::module::kernels;

kernels! {
    ExtractPlanKernels<I: Index> = ["primitives/indexing.cuh", "ops/extract/plan.cu"];

    flag_triangle: fn(
        count: usize, rows: *const I, columns: *const I, is_lower: bool, has_diagonal: bool, flags: *mut I,
    );
}

kernels! {
    ExtractKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "matrix/pattern.cuh", "ops/extract/kernels.cu",
    ];

    diagonal: fn(count: usize, a: PatternParameter<I>, values: *const T, out: *mut T);
    to_dense: fn(
        rows: usize, cols: usize, row_stride: usize, column_stride: usize, a: PatternParameter<I>, values: *const T,
        out: *mut T,
    );
    flag_above: fn(count: usize, values: *const T, places: *const I, threshold: Coefficient<T::Real>, flags: *mut I);
}

impl Handle {
    /// Makes a matrix of the entries whose modulus, at this point in the stream, exceeds `threshold` or is NaN.
    /// [`refresh`](Self::refresh) gives those entries new values, whatever their size.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn prune<T: Value, I: Index>(&mut self, a: &Csr<T, I>, threshold: T::Real) -> Result<Csr<T, I>> {
        self.check_may_plan("prune", a)?;
        ensure!(
            threshold >= 0.into(),
            InvalidArgument,
            "prune: the threshold is {threshold}, but must be zero or more"
        );
        // SAFETY: there are no places.
        self.submatrix("prune", a, |planner| unsafe { flag_above(planner, a.values(), None, threshold) })
    }

    /// Makes a matrix of the entries in a triangle, with the values that they have at this point in the stream.
    /// A unit triangle leaves the diagonal out. [`refresh`](Self::refresh) gives the result new values.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn triangle<T: Value, I: Index>(&mut self, a: &Csr<T, I>, triangle: Triangle) -> Result<Csr<T, I>> {
        self.check_may_plan("triangle", a)?;
        let is_lower = matches!(triangle, Triangle::Lower | Triangle::UnitLower);
        let has_diagonal = matches!(triangle, Triangle::Lower | Triangle::Upper);
        self.submatrix("triangle", a, |planner| {
            let (rows, mut flags) = (a.pattern.expand(planner)?, planner.zeros::<I>(a.nnz() + 1)?);
            let arguments = (&rows, a.column_indices(), (is_lower, has_diagonal), &mut flags);
            // SAFETY: each entry has a row, a column and a flag.
            unsafe {
                indexing::run(
                    planner,
                    ExtractPlanKernels::flag_triangle(),
                    a.nnz(),
                    arguments,
                    |(rows, columns, kind, flags)| {
                        let is_kept = |at: usize| {
                            if rows[at] == columns[at] { kind.1 } else { (columns[at] < rows[at]) == kind.0 }
                        };
                        tabulate(&mut flags[..rows.len()], |at| is_kept(at).into());
                    },
                )
            }?;
            Ok(flags)
        })
    }

    #[track_caller]
    fn submatrix<T: Value, I: Index>(
        &self,
        call: &'static str,
        a: &Csr<T, I>,
        flag: impl FnOnce(&Planner) -> Result<Buffer<I>>,
    ) -> Result<Csr<T, I>> {
        let part = Planner::run(self.device(), call, |planner| {
            let (pattern, kept) = select(planner, &a.pattern, flag(planner)?)?;
            derived(planner, pattern, Origin::of(a), ValueMap::picking(Some(kept.bounds)))
        })?;
        self.take_first_values(call, part, a)
    }
}

/// Flags for [`select`]: one for each value, or for the value at each place.
///
/// # Safety
/// The places are among the values.
pub(super) unsafe fn flag_above<T: Value, I: Index>(
    planner: &Planner,
    values: View<'_, T>,
    places: Option<View<'_, I>>,
    threshold: T::Real,
) -> Result<Buffer<I>> {
    let count = places.map_or(values.len(), |places| places.len());
    let mut flags = planner.zeros::<I>(count + 1)?;
    let arguments = (values, places, Scalar::Host(threshold), &mut flags);
    if indexing::is_cpu(planner) {
        planner.compute_on_cpu(arguments, move |_, (values, places, threshold, flags)| {
            let value = |at: usize| values[places.map_or(at, |places| places[at].as_position())];
            tabulate(&mut flags[..count], |at| (value(at).has_nan() || value(at).modulus() > threshold).into());
        })?;
    } else {
        let kernel = ExtractKernels::flag_above();
        // SAFETY: the caller's promise, and there is a flag for each thread.
        unsafe { planner.launch(kernel, threads(count), (count, arguments)) }?;
    }
    Ok(flags)
}

/// The pattern of the flagged entries. The flags are as for [`Kept::of`].
pub(crate) fn select<I: Index>(
    planner: &Planner,
    pattern: &Pattern<I>,
    flags: Buffer<I>,
) -> Result<(Arc<Pattern<I>>, Kept<I>)> {
    assert_eq!(flags.len(), pattern.nnz() + 1);
    let kept = Kept::of(planner, flags)?;
    // SAFETY: there is a count for each entry and the end, and the kept positions are entries.
    let (offsets, columns) = unsafe {
        (
            pick(planner, pattern.offsets.view(), kept.before.view())?,
            pick(planner, kept.positions(), pattern.columns.view())?,
        )
    };
    Ok((Pattern::measured(planner, pattern.cols, offsets, columns)?, kept))
}
