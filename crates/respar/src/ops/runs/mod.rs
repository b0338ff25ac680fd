//! Rows cut into runs. That fixes the order in which SpMV and SpMM sum, and lets GPU threads share a long row.

use num_complex::Complex64;
use respar_runtime::{Buffer, GrowingScratch, Planner, Result, Scratch};

use crate::matrix::Pattern;
use crate::numeric::Index;
use crate::primitives::grid::threads;
use crate::primitives::module::kernels;
use crate::primitives::scan::exclusive_scan;

kernels! {
    RunKernels<I: Index> = ["ops/runs/runs.cuh", "ops/runs/kernels.cu"];

    count_runs: fn(rows: usize, offsets: *const I, skipped: *const u8, runs: *mut I, long_rows: *mut I, sums: *mut I);
    list_runs: fn(
        rows: usize, offsets: *const I, runs_before: *const I, long_before: *const I, sums_before: *const I,
        starts: *mut I, ends: *mut I, targets: *mut I, long_rows: *mut I, long_offsets: *mut I,
    );
    find_tiles: fn(count: usize, tile_cost: usize, run_cost: usize, runs: usize, starts: *const I, tiles: *mut I);
}

/// A row is summed in runs of this many entries. Every kernel follows this, and runs.cuh repeats it.
///
/// Sums start from +0 and so are never −0. Adding +0 therefore changes nothing, which lets a kernel
/// replace both factors of an absent entry with zero.
pub(crate) const RUN: usize = 256;

/// The threads of a block that takes a tile of runs, in the kernels of both products.
pub(crate) const THREADS: usize = 256;
/// The entries that such a block takes at a time.
pub(crate) const CHUNK: usize = 2048;

/// The runs of some rows, in order. An empty row has one empty run.
pub(crate) struct Runs<I> {
    pub starts: Buffer<I>,
    pub ends: Buffer<I>,
    /// Where each run's sum goes: its row or, in a long row, `rows` + a place in [`LongRows`].
    pub targets: Buffer<I>,
    pub long_rows: Option<LongRows<I>>,
}

/// The rows with several runs, whose sums a second kernel adds.
pub(crate) struct LongRows<I> {
    pub rows: Buffer<I>,
    /// The bounds of each row's sums.
    pub offsets: Buffer<I>,
    /// Sized for the largest value type.
    pub sums: Scratch<Complex64>,
    pub run_count: usize,
}

impl<I: Index> Runs<I> {
    /// `skipped` has a flag for each slice of 32 rows, which leaves those rows out.
    pub fn plan(planner: &Planner, pattern: &Pattern<I>, skipped: Option<&Buffer<u8>>) -> Result<Self> {
        let (rows, offsets) = (pattern.rows(), &pattern.offsets);
        let counter = || planner.zeros::<I>(rows + 1);
        let (mut runs_before, mut long_before, mut sums_before) = (counter()?, counter()?, counter()?);
        let counts = (&mut runs_before, &mut long_before, &mut sums_before);
        // SAFETY: each counter has an item for each row.
        unsafe { planner.launch(RunKernels::count_runs(), threads(rows), (rows, offsets, skipped, counts)) }?;
        let count = exclusive_scan(planner, &mut runs_before)?;
        let (long_count, run_count) = match pattern.longest_row > RUN {
            true => (exclusive_scan(planner, &mut long_before)?, exclusive_scan(planner, &mut sums_before)?),
            false => (0, 0),
        };

        let (mut starts, mut ends, mut targets) = (planner.zeros(count)?, planner.zeros(count)?, planner.zeros(count)?);
        let (mut long_rows, mut long_offsets) = (planner.zeros(long_count)?, planner.zeros(long_count + 1)?);
        let counts = (&runs_before, &long_before, &sums_before);
        let lists = (&mut starts, &mut ends, &mut targets, &mut long_rows, &mut long_offsets);
        // SAFETY: the lists have the sizes that the counts add up to.
        unsafe { planner.launch(RunKernels::list_runs(), threads(rows), (rows, offsets, counts, lists)) }?;
        let sums = (long_count > 0).then(|| Scratch::zeros(planner.device(), run_count)).transpose()?;
        let long_rows = sums.map(|sums| LongRows { rows: long_rows, offsets: long_offsets, sums, run_count });
        Ok(Self { starts, ends, targets, long_rows })
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }
}

impl<I: Index> LongRows<I> {
    pub fn bytes(&self) -> usize {
        (self.rows.len() + self.offsets.len()) * size_of::<I>() + self.sums.bytes()
    }
}

/// The analysis behind a product from compressed rows of very uneven lengths.
pub(crate) struct SplitRows<I> {
    pub runs: Runs<I>,
    /// The bounds of each block's runs.
    pub tiles: Buffer<I>,
    /// For the sums of long rows' runs in a product with many columns.
    pub wide_sums: GrowingScratch<Complex64>,
}

impl<I: Index> SplitRows<I> {
    /// The first call plans, and keeps the result with the pattern.
    pub fn of(pattern: &Pattern<I>) -> Result<&Self> {
        pattern
            .plans
            .get_or_plan(|| Planner::run(pattern.device(), "uneven rows", |planner| Self::plan(planner, pattern)))
    }

    fn plan(planner: &Planner, pattern: &Pattern<I>) -> Result<Self> {
        // A run costs its entries plus `RUN_COST`, and belongs to the tile in which it starts. So a
        // tile has at most `THREADS` runs, and its entries fit one chunk.
        const TILE_COST: usize = CHUNK - RUN;
        const RUN_COST: usize = TILE_COST / THREADS;
        const _: () = assert!(TILE_COST.is_multiple_of(THREADS));

        let runs = Runs::plan(planner, pattern, None)?;
        let count = (pattern.nnz() + RUN_COST * runs.len()).div_ceil(TILE_COST);
        let mut tiles = planner.zeros(count + 1)?;
        let kernel = RunKernels::find_tiles();
        let arguments = (count, TILE_COST, RUN_COST, runs.len(), &runs.starts, &mut tiles);
        // SAFETY: the lengths are the buffers' own.
        unsafe { planner.launch(kernel, threads(count + 1), arguments) }?;
        Ok(Self { runs, tiles, wide_sums: GrowingScratch::default() })
    }
}
