//! The product of two sparse matrices on the GPU. `pattern.cu` and `values.cu` say how rows are binned.

use std::sync::Arc;

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Buffer, Grid, Planner, Result, parameters};

use super::{Limit, NumericPlan, Operands};
use crate::matrix::{MatrixParameter, Pattern, PatternParameter};
use crate::numeric::{Index, Value};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::indexing;
use crate::primitives::module::kernels;
use crate::primitives::scan::exclusive_scan;

kernels! {
    SpgemmPlanKernels<I: Index> = [
        "primitives/scan.cuh", "matrix/pattern.cuh", "ops/spgemm/merge.cuh", "ops/spgemm/pattern.cu",
    ];

    count_short_rows: fn(
        rows: usize, a: PatternParameter<I>, b: PatternParameter<I>, counts: *mut I, others: *mut I,
        other_count: *mut I,
    );
    fill_short_rows: fn(
        rows: usize, capacity: usize, a: PatternParameter<I>, b: PatternParameter<I>, offsets: *const I,
        columns: *mut I,
    );
    count_by_hashing: fn(
        count: usize, listed: *const I, a: PatternParameter<I>, b: PatternParameter<I>, counts: *mut I,
        long_rows: *mut I, long_count: *mut I,
    );
    fill_by_hashing: fn(
        count: usize, listed: *const I, a: PatternParameter<I>, b: PatternParameter<I>, offsets: *const I,
        columns: *mut I,
    );
    mark_long_rows: fn(
        long_rows: *const I, a: PatternParameter<I>, b: PatternParameter<I>, cols: usize, offsets: *mut I,
        columns: *mut I,
    );
    list_segments: fn(count: usize, listed: *const I, offsets: *const I, segments: *mut I, segment_count: *mut I);
}

kernels! {
    SpgemmKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "matrix/pattern.cuh", "matrix/matrix.cuh", "ops/spgemm/merge.cuh",
        "ops/spgemm/values.cu",
    ];

    multiply_short_rows: fn(rows: usize, capacity: usize, product: ProductParameters<T, I>);
    multiply_segments: fn(count: usize, capacity: usize, segments: *const I, product: ProductParameters<T, I>);
    multiply_blocks: fn(count: usize, block_size: usize, entry_rows: *const I, product: ProductParameters<T, I>);
}

type ProductParameters<T, I> = parameters!(
    a: MatrixParameter<T, I>, b: MatrixParameter<T, I>, c: PatternParameter<I>, alpha: Coefficient<T>,
    beta: Coefficient<T>, values: *mut T,
);

// As in the kernels.
const THREADS: usize = 256;
const GROUP_WARPS: usize = 4;
const SEGMENT: usize = 512;
const TILE: usize = 4;
/// The most that a warp of short rows stages before it writes.
const STAGED_BYTES: usize = 8 << 10;

/// The parts of the rows that are not short.
pub(crate) struct Plan<I> {
    /// Each one's row and first entry.
    segments: Buffer<I>,
    count: usize,
    has_short_rows: bool,
}

/// A warp for each item, with some shared memory.
fn warps_with(items: usize, bytes: usize) -> Grid {
    Grid::new(items.div_ceil(GROUP_WARPS), GROUP_WARPS * WARP).with_shared_bytes(GROUP_WARPS * bytes)
}

/// The elements that a warp of short rows stages.
fn staged<T>(longest_row: usize) -> usize {
    (WARP * longest_row).min(STAGED_BYTES / size_of::<T>())
}

pub(super) fn plan<I: Index>(
    planner: &Planner,
    a: &Pattern<I>,
    b: &Pattern<I>,
    limit: Limit,
) -> Result<(Arc<Pattern<I>>, NumericPlan<I>)> {
    let (rows, factors, no_columns) = (a.rows(), (a.as_argument(), b.as_argument()), None::<&mut Buffer<I>>);
    let (mut counts, mut listed) = (planner.zeros::<I>(rows + 1)?, planner.unfilled::<I>(rows)?);
    let mut lengths = planner.zeros::<I>(3)?;
    let length = |lengths: &Buffer<I>, at| indexing::read_item(planner, lengths.view(), at).map(I::as_position);
    let measure = |counts: &Buffer<I>| {
        let (total, longest) = indexing::measure_on_gpu(planner, counts.view(), None)?;
        limit.check(total).map(|()| (total as usize, longest))
    };
    // SAFETY: B has a row for each column of A. A list has room for every row that can join it, and each row's
    // columns are as many as were counted.
    unsafe {
        let arguments = (rows, factors, &mut counts, &mut listed, lengths.slice_mut(..1)?);
        planner.launch(SpgemmPlanKernels::count_short_rows(), threads(rows), arguments)?;
        // So far the other rows have lower bounds, which refuse a hopeless product at once.
        let (mut measured, others) = (measure(&counts)?, length(&lengths, 0)?);
        let (mut long_rows, mut long_count) = (planner.unfilled::<I>(others)?, 0);
        if others > 0 {
            let arguments = (others, &listed, factors, &mut counts, &mut long_rows, lengths.slice_mut(1..2)?);
            planner.launch(SpgemmPlanKernels::count_by_hashing(), warps_with(others, 0), arguments)?;
            long_count = length(&lengths, 1)?;
            let arguments = (&long_rows, factors, b.cols, &mut counts, no_columns);
            planner.launch(SpgemmPlanKernels::mark_long_rows(), Grid::new(long_count, THREADS), arguments)?;
            measured = measure(&counts)?;
        }
        let ((nnz, longest), mut offsets) = (measured, counts);
        exclusive_scan(planner, &mut offsets)?;

        let (mut columns, capacity) = (planner.unfilled::<I>(nnz)?, staged::<I>(longest));
        let short_warps = if others < rows { rows.div_ceil(WARP) } else { 0 };
        let grid = warps_with(short_warps, capacity * size_of::<I>());
        planner.launch(
            SpgemmPlanKernels::fill_short_rows(),
            grid,
            (rows, capacity, factors, &offsets, &mut columns),
        )?;
        let arguments = (others, &listed, factors, &offsets, &mut columns);
        planner.launch(SpgemmPlanKernels::fill_by_hashing(), warps_with(others, 0), arguments)?;
        let arguments = (&long_rows, factors, b.cols, &mut offsets, Some(&mut columns));
        planner.launch(SpgemmPlanKernels::mark_long_rows(), Grid::new(long_count, THREADS), arguments)?;

        let most_segments = if long_count > 0 { others + nnz / SEGMENT } else { others };
        let mut segments = planner.unfilled::<I>(2 * most_segments)?;
        let arguments = (others, &listed, &offsets, &mut segments, lengths.slice_mut(2..)?);
        planner.launch(SpgemmPlanKernels::list_segments(), threads(others), arguments)?;
        let count = if others > 0 { length(&lengths, 2)? } else { 0 };
        let plan = Plan { segments, count, has_short_rows: others < rows };
        Ok((Pattern::new(b.cols, offsets, columns, longest), NumericPlan::Gpu(plan)))
    }
}

impl<I: Index> Plan<I> {
    pub(super) fn multiply<T: Value>(&self, batch: &mut Batch, operands: Operands<'_, T, I>) -> Result<()> {
        let Operands { alpha, a, b, beta, c, mut values } = operands;
        let (size, inputs) = (a.block_size, (a.as_argument()?, b.as_argument()?, c.as_argument(), alpha, beta));
        // SAFETY: C's pattern is the product's, the plan is C's, and each value has one writer.
        unsafe {
            if size > 1 {
                let count = c.nnz() * size.div_ceil(TILE).pow(2);
                return batch.launch(
                    SpgemmKernels::multiply_blocks(),
                    threads(count),
                    (count, size, c.entry_rows()?, inputs, values),
                );
            }
            let (capacity, warps) =
                (staged::<T>(c.longest_row), if self.has_short_rows { c.rows().div_ceil(WARP) } else { 0 });
            let grid = warps_with(warps, capacity * size_of::<T>());
            batch.launch(SpgemmKernels::multiply_short_rows(), grid, (c.rows(), capacity, inputs, &mut values))?;
            let capacity = c.longest_row.min(SEGMENT).next_multiple_of(4);
            let grid = warps_with(self.count, capacity * (size_of::<T>() + size_of::<I>()));
            batch.launch(
                SpgemmKernels::multiply_segments(),
                grid,
                (self.count, capacity, &self.segments, inputs, values),
            )
        }
    }
}
