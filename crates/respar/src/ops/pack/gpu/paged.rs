//! Compressed rows in tiles, with 16-bit codes in place of columns. The values keep their order.

use respar_runtime::{Batch, Buffer, GpuProperties, Planner, Result, View};

use super::{PackedTileKernels, TilePackKernels, bytes};
use crate::matrix::Pattern;
use crate::numeric::{Index, Value};
use crate::ops::runs::{LongRows, THREADS};
use crate::ops::spmv::Operands;
use crate::ops::spmv::gpu::tiles::TiledRows;
use crate::primitives::grid::WARP;

/// tile.cuh's struct, which only the GPU reads.
pub(super) type Codes = [u32; 4];

/// How a pattern reads x, in entries. paging.cu describes the fields.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Scatter {
    pub wide: u64,
    pub far: u64,
    pub sampled: u64,
    pub lines: u64,
}

pub(super) struct Pages<I> {
    pages: Buffer<I>,
    codes: Buffer<Codes>,
    pub scatter: Scatter,
}

impl<I: Index> Pages<I> {
    pub fn plan<T: Value>(planner: &Planner, pattern: &Pattern<I>) -> Result<Self> {
        const LINE_BYTES: usize = 128;
        let tiles = &TiledRows::of(pattern)?.tiles;
        // What lies nearer than this stays in the L2 cache from one tile to the next.
        let far = GpuProperties::of(planner.device())?.l2_bytes / 16 / size_of::<T>();
        let (mut pages, mut codes) = (planner.unfilled(tiles.len() * WARP)?, planner.unfilled(tiles.len() * THREADS)?);
        let mut scatter = planner.zeros::<Scatter>(1)?;
        let outputs = (&mut pages, &mut codes, &mut scatter);
        let arguments = (&tiles.tiles, &pattern.columns, LINE_BYTES / size_of::<T>(), far, outputs);
        // SAFETY: the tiles lie within the columns. Each has a page for each lane, and codes for each thread.
        unsafe { planner.launch(TilePackKernels::page_tiles(), tiles.grid(), arguments) }?;
        Ok(Self { pages, codes, scatter: planner.download(scatter.view())?[0] })
    }

    /// The pattern must be the one that was paged.
    pub fn multiply<T: Value>(
        &self,
        batch: &mut Batch,
        pattern: &Pattern<I>,
        values: View<'_, T>,
        mut operands: Operands<'_, T>,
    ) -> Result<()> {
        let tiled = TiledRows::of(pattern)?;
        let (long_rows, entries) = (tiled.long_rows.as_ref(), (&self.pages, &self.codes, &pattern.columns, values));
        let arguments = (tiled.arguments(), entries, operands.x, LongRows::output(long_rows, &mut operands));
        // SAFETY: the tiles lie within the pattern, which x and y fit, and every code stands for one of its columns.
        unsafe { batch.launch(PackedTileKernels::multiply_paged(), tiled.tiles.grid(), arguments) }?;
        LongRows::finish(long_rows, batch, operands)
    }

    /// With the columns of the tiles that have no pages.
    pub fn bytes(&self) -> usize {
        bytes(&self.pages) + bytes(&self.codes) + self.scatter.wide as usize * size_of::<I>()
    }
}
