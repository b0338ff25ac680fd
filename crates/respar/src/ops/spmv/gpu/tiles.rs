//! Runs gathered into tiles, so that every block has a chunk of entries however uneven the rows are.

use respar_runtime::{Batch, Buffer, Grid, Planner, Result, View, parameters};

use super::{EntryParameters, OutputParameters};
use crate::matrix::{Entries, Pattern};
use crate::numeric::{Index, Value};
use crate::ops::runs::{CHUNK, LongRows, RUN, Runs, THREADS};
use crate::ops::spmv::Operands;
use crate::primitives::grid::{threads, warps};
use crate::primitives::module::kernels;

kernels! {
    TilingKernels<I: Index> = ["ops/spmv/gpu/chunk.cuh", "ops/spmv/gpu/tile.cuh", "ops/spmv/gpu/tiling.cu"];

    describe_tiles: fn(
        count: usize, stride: usize, runs_per_entry: usize, runs: usize, starts: *const I, ends: *const I,
        targets: *const I, tiles: *mut RunTile<I>,
    );
    shorten_bounds: fn(runs: usize, starts: *const I, ends: *const I, bounds: *mut u16);
}

kernels! {
    TileKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "ops/spmv/gpu/output.cuh", "ops/spmv/gpu/chunk.cuh", "ops/spmv/gpu/tile.cuh",
        "ops/spmv/gpu/entries.cuh", "ops/spmv/gpu/tile_product.cuh", "ops/spmv/gpu/tiles.cu",
    ];

    multiply_tiles, multiply_mapped_tiles: fn(
        tiles: TileParameters<I>, entries: EntryParameters<T, I>, output: OutputParameters<T>,
    );
    finish_long_rows: fn(count: usize, long_rows: *const I, offsets: *const I, output: OutputParameters<T>);
}

/// tile.cuh's struct, which only the GPU reads.
pub(crate) type RunTile<I> = [I; 4];
/// tile_product.cuh's `TILE_PARAMETERS`.
pub(crate) type TileParameters<I> = parameters!(tiles: *const RunTile<I>, bounds: *const u16, targets: *const I);

pub(crate) struct Tiles<I> {
    pub tiles: Buffer<RunTile<I>>,
    /// The low bits of the runs' bounds.
    pub bounds: Buffer<u16>,
}

impl<I: Index> Tiles<I> {
    /// Each run starts where the one before it ends, and has at most `longest` entries. With no `targets`, run i is row i.
    pub fn plan(
        planner: &Planner,
        [starts, ends]: [View<'_, I>; 2],
        targets: Option<&Buffer<I>>,
        entries: usize,
        longest: usize,
    ) -> Result<Self> {
        /// Few enough that a tile counts its runs in 16 bits.
        const RUNS_PER_ENTRY: usize = 4;
        // The last run to start in a tile must end within its chunk.
        let (runs, stride) = (starts.len(), CHUNK - longest.min(RUN));
        let count = (entries + runs / RUNS_PER_ENTRY) / stride + 1;
        let (mut tiles, mut bounds) = (planner.unfilled(count)?, planner.unfilled(runs + 1)?);
        // SAFETY: the lengths are the buffers' own.
        unsafe {
            let arguments = (count, stride, RUNS_PER_ENTRY, runs, starts, ends, targets, &mut tiles);
            planner.launch(TilingKernels::describe_tiles(), warps(count), arguments)?;
            planner.launch(TilingKernels::shorten_bounds(), threads(runs), (runs, starts, ends, &mut bounds))?;
        }
        Ok(Self { tiles, bounds })
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.len(), THREADS)
    }

    pub fn bytes(&self) -> usize {
        self.len() * size_of::<RunTile<I>>() + self.bounds.len() * size_of::<u16>()
    }
}

/// The tiles of a whole pattern.
pub(crate) struct TiledRows<I> {
    pub tiles: Tiles<I>,
    /// Each run's, if some row has several.
    targets: Option<Buffer<I>>,
    pub long_rows: Option<LongRows<I>>,
}

impl<I: Index> TiledRows<I> {
    /// The first call plans, and keeps the result with the pattern.
    pub fn of(pattern: &Pattern<I>) -> Result<&Self> {
        pattern.plans.get_or_plan(|| Planner::run(pattern.device(), "tiles", |planner| Self::plan(planner, pattern)))
    }

    fn plan(planner: &Planner, pattern: &Pattern<I>) -> Result<Self> {
        let (entries, longest) = (pattern.nnz(), pattern.longest_row);
        if longest <= RUN {
            let rows = [pattern.offsets.slice(..pattern.rows())?, pattern.offsets.slice(1..)?];
            let tiles = Tiles::plan(planner, rows, None, entries, longest)?;
            return Ok(Self { tiles, targets: None, long_rows: None });
        }
        let Runs { starts, ends, targets, long_rows } = Runs::plan(planner, pattern, None)?;
        let tiles = Tiles::plan(planner, [starts.view(), ends.view()], Some(&targets), entries, longest)?;
        Ok(Self { tiles, targets: Some(targets), long_rows })
    }

    /// For [`TileParameters`].
    pub fn arguments(&self) -> (&Buffer<RunTile<I>>, &Buffer<u16>, Option<&Buffer<I>>) {
        (&self.tiles.tiles, &self.tiles.bounds, self.targets.as_ref())
    }

    /// The pattern must be the one that was tiled.
    pub(super) fn multiply<T: Value>(
        &self,
        batch: &mut Batch,
        Entries { pattern, sources, values, conjugate }: Entries<'_, T, I>,
        mut operands: Operands<'_, T>,
    ) -> Result<()> {
        let kernel = match sources {
            Some(_) => TileKernels::multiply_mapped_tiles(),
            None => TileKernels::multiply_tiles(),
        };
        let (long_rows, entries) =
            (self.long_rows.as_ref(), (&pattern.columns, sources, values, conjugate, operands.x));
        let arguments = (self.arguments(), entries, LongRows::output(long_rows, &mut operands));
        // SAFETY: the tiles lie within the pattern, which x and y fit.
        unsafe { batch.launch(kernel, self.tiles.grid(), arguments) }?;
        LongRows::finish(long_rows, batch, operands)
    }

    pub fn bytes(&self) -> usize {
        let targets = self.targets.as_ref().map_or(0, Buffer::len) * size_of::<I>();
        self.tiles.bytes() + targets + self.long_rows.as_ref().map_or(0, LongRows::bytes)
    }
}
