//! The product of two sparse matrices on the GPU.
//!
//! Rows are binned by their work. A thread merges a short row, and a team of a few lanes takes a row that fits its share
//! of shared memory. Warps take the values of a longer row in segments.

mod pattern;

pub(crate) use pattern::SpgemmPlanKernels;
pub(super) use pattern::plan;
use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Buffer, Grid, Planner, Result, parameters};

use super::Operands;
use crate::matrix::{MatrixParameter, Pattern, PatternParameter};
use crate::numeric::{Index, Value};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::indexing;
use crate::primitives::module::kernels;

kernels! {
    SpgemmKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "matrix/pattern.cuh", "matrix/matrix.cuh", "ops/spgemm/merge.cuh",
        "ops/spgemm/teams.cuh", "ops/spgemm/values.cu",
    ];

    multiply_short_rows: fn(rows: usize, capacity: usize, product: ProductParameters<T, I>);
    multiply_rows: fn(count: usize, listed: *const I, team_bits: usize, longest: usize, product: ProductParameters<T, I>);
    multiply_segments: fn(count: usize, segments: *const I, longest: usize, product: ProductParameters<T, I>);
    multiply_blocks: fn(count: usize, block_size: usize, entry_rows: *const I, product: ProductParameters<T, I>);
}

type ProductParameters<T, I> = parameters!(
    a: MatrixParameter<T, I>, b: MatrixParameter<T, I>, c: PatternParameter<I>, alpha: Coefficient<T>,
    beta: Coefficient<T>, values: *mut T,
);

// As in the kernels.
const SEGMENT: usize = 512;
const TILE: usize = 4;
/// The most that a warp of short rows stages before it writes.
const STAGED_BYTES: usize = 8 << 10;

/// The values that a team sums, for each of its lanes. So a whole warp takes a segment.
const VALUES_PER_LANE: usize = SEGMENT / WARP;

/// Who computes the values of the rows that are not short.
pub(crate) struct Plan<I> {
    rows: List<I>,
    teams: Teams,
    /// The parts of the rows that exceed the teams' capacity. Each has two items: its row and its first entry.
    segments: List<I>,
}

#[derive(Clone, Copy, PartialEq)]
struct Teams {
    lanes: usize,
    /// The most that each has room for: words of the pattern, or values.
    capacity: usize,
}

/// What a kernel has listed.
struct List<I> {
    items: Buffer<I>,
    len: usize,
}

impl<I: Index> List<I> {
    /// `fill` gets room for that many items, and a counter.
    fn make(
        planner: &Planner,
        room: usize,
        fill: impl FnOnce(&mut Buffer<I>, &mut Buffer<I>) -> Result<()>,
    ) -> Result<Self> {
        let mut items = planner.unfilled::<I>(room)?;
        if room == 0 {
            return Ok(Self { items, len: 0 });
        }
        let mut len = planner.zeros::<I>(1)?;
        fill(&mut items, &mut len)?;
        Ok(Self { items, len: indexing::read_item(planner, len.view(), 0)?.as_position() })
    }
}

fn mean_row_len<I: Index>(pattern: &Pattern<I>) -> f64 {
    pattern.nnz() as f64 / pattern.rows().max(1) as f64
}

/// The smallest team with this many lanes.
fn team_of(lanes: f64) -> usize {
    (lanes.ceil() as usize).next_power_of_two().clamp(4, WARP)
}

/// A team for each item, with some shared memory.
fn teams_with(items: usize, team: usize, bytes: usize) -> Grid {
    /// Every GPU has this much for a block.
    const SHARED_BYTES: usize = 48 << 10;
    const MOST_WARPS: usize = 4;
    let warps = (SHARED_BYTES / (WARP / team * bytes).max(1)).min(MOST_WARPS);
    Grid::covering(items * team, warps * WARP).with_shared_bytes(warps * WARP / team * bytes)
}

/// The grid for short rows, and the elements that each of its warps stages.
fn merging<T>(rows: usize, longest_row: usize) -> (Grid, usize) {
    let capacity = (WARP * longest_row).min(STAGED_BYTES / size_of::<T>());
    (teams_with(rows.div_ceil(WARP), WARP, capacity * size_of::<T>()), capacity)
}

impl<I: Index> Plan<I> {
    /// C's `rows` are those that are not short.
    fn new(planner: &Planner, b: &Pattern<I>, c: &Pattern<I>, rows: List<I>) -> Result<Self> {
        // A team takes most rows of B in one step or two, and has room for most rows of C.
        let lanes = team_of((0.6 * mean_row_len(b)).max(1.5 * mean_row_len(c) / VALUES_PER_LANE as f64));
        let capacity = VALUES_PER_LANE * lanes;
        let most = if c.longest_row > capacity { rows.len.min(c.nnz() / capacity) + c.nnz() / SEGMENT } else { 0 };
        let segments = List::make(planner, 2 * most, |segments, count| {
            let arguments = (rows.len, &rows.items, capacity + 1, &c.offsets, segments, count);
            // SAFETY: a row has at most one segment that is not full, so the list has room for all.
            unsafe { planner.launch(SpgemmPlanKernels::list_segments(), threads(rows.len), arguments) }
        })?;
        Ok(Self { rows, teams: Teams { lanes, capacity }, segments })
    }

    pub(super) fn multiply<T: Value>(&self, batch: &mut Batch, operands: Operands<'_, T, I>) -> Result<()> {
        let Operands { alpha, a, b, beta, c, mut values } = operands;
        let Self { rows, teams, segments } = self;
        let (size, inputs) = (a.block_size, (a.as_argument()?, b.as_argument()?, c.as_argument(), alpha, beta));
        let bytes_for = |longest: usize| (longest | 1) * (size_of::<T>() + size_of::<I>());
        // SAFETY: C's pattern is the product's, the plan is C's, and each value has one writer.
        unsafe {
            if size > 1 {
                let count = c.nnz() * size.div_ceil(TILE).pow(2);
                let arguments = (count, size, c.entry_rows()?, inputs, values);
                return batch.launch(SpgemmKernels::multiply_blocks(), threads(count), arguments);
            }
            let (grid, capacity) = merging::<T>(if rows.len < c.rows() { c.rows() } else { 0 }, c.longest_row);
            batch.launch(SpgemmKernels::multiply_short_rows(), grid, (c.rows(), capacity, inputs, &mut values))?;

            let (lanes, longest) = (teams.lanes, c.longest_row.min(teams.capacity));
            let arguments = (rows.len, &rows.items, lanes.ilog2() as usize, longest, inputs, &mut values);
            batch.launch(SpgemmKernels::multiply_rows(), teams_with(rows.len, lanes, bytes_for(longest)), arguments)?;

            let longest = c.longest_row.min(SEGMENT);
            let grid = teams_with(segments.len, WARP, bytes_for(longest));
            batch.launch(
                SpgemmKernels::multiply_segments(),
                grid,
                (segments.len, &segments.items, longest, inputs, values),
            )
        }
    }
}
