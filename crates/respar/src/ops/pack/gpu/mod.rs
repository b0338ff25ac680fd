//! The packed layouts of the GPU. None pads its values.

mod diagonal;
mod jagged;
mod paged;
mod panels;
mod strategy;

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Element, GpuProperties, Planner, Result, View, ViewMut, parameters};

use crate::matrix::{Entries, Oriented, Pattern, gather};
use crate::numeric::{Index, Value};
use crate::ops::runs::Runs;
use crate::ops::spmv::gpu::OutputParameters;
use crate::ops::spmv::gpu::tiles::{RunTile, TileParameters, TiledRows};
use crate::ops::spmv::{self, Operands, fits_on_chip};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::module::kernels;
use diagonal::{Diagonal, DiagonalChoice, DiagonalPart, DiagonalSlice};
use jagged::Jagged;
use paged::{Codes, Pages, Scatter};
use panels::Panels;
use strategy::{Choice, Survey};

kernels! {
    PackKernels<I: Index> = [
        "ops/runs/runs.cuh", "ops/pack/gpu/layout.cuh", "ops/pack/gpu/diagonal.cu", "ops/pack/gpu/jagged.cu",
        "ops/pack/gpu/maps.cu",
    ];

    count_diagonals: fn(
        rows: usize, offsets: *const I, columns: *const I, taken: *mut u8, widths: *mut I, sizes: *mut I,
    );
    fill_diagonals: fn(
        rows: usize, offsets: *const I, columns: *const I, origins: *const I, taken: *const u8, tables: *const I,
        first_values: *const I, diagonals: *mut Diagonal, sources: *mut I, bucket_count: usize, buckets: *mut I,
        slice_buckets: *mut u32,
    );
    describe_diagonal_slices: fn(
        count: usize, taken: *const u8, tables: *const I, first_values: *const I, diagonals: *const Diagonal,
        buckets: *const I, slice_buckets: *const u32, slices: *mut DiagonalSlice,
    );
    survey_windows: fn(runs: usize, starts: *const I, ends: *const I, columns: *const I, surveys: *mut Survey);
    count_column_uses: fn(nnz: usize, columns: *const I, uses: *mut I);
    rank_column_uses: fn(cols: usize, most: usize, uses: *mut I);
    mark_hot_columns: fn(count: usize, hot_columns: *const I, places: *mut I);
    sort_runs: fn(
        runs: usize, starts: *const I, ends: *const I, targets: *const I, lane_starts: *mut I, lane_lengths: *mut u16,
        lane_targets: *mut I, sizes: *mut I,
    );
    find_leaders: fn(
        count: usize, lane_starts: *const I, lane_lengths: *const u16, columns: *const I, leaders: *mut u32,
        sizes: *mut I,
    );
    rank_slices: fn(count: usize, lane_lengths: *const u16, keys: *mut I);
    fill_near_slices: fn(slices: FillParameters<I>, bases: *const I, packed_columns: *mut u16);
    fill_hot_slices: fn(slices: FillParameters<I>, hot_places: *const I, packed_columns: *mut I);
    invert_map: fn(count: usize, map: *const I, inverse: *mut I);
    compose_maps: fn(count: usize, outer: *const I, inner: *const I, composed: *mut I);
}

kernels! {
    PackedKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/sums.cuh", "ops/runs/runs.cuh", "ops/spmv/gpu/output.cuh",
        "ops/pack/gpu/layout.cuh", "ops/pack/gpu/product.cu",
    ];

    multiply_diagonal: fn(product: DiagonalParameters<T>);
    multiply_diagonal_and_sum: fn(product: DiagonalParameters<T>, partials: *mut T);
    multiply_near: fn(
        slices: SliceParameters<T, I>, columns: *const u16, bases: *const I, x: *const T, output: OutputParameters<T>,
    );
    multiply_staged: fn(
        slices: SliceParameters<T, I>, columns: *const u16, bases: *const I, spans: *const I, x: *const T,
        output: OutputParameters<T>,
    );
    multiply_hot: fn(
        slices: SliceParameters<T, I>, columns: *const I, order: *const I, hot_count: usize, hot_columns: *const I,
        x: *const T, output: OutputParameters<T>,
    );
}

kernels! {
    TilePackKernels<I: Index> = [
        "ops/spmv/gpu/chunk.cuh", "ops/spmv/gpu/tile.cuh", "ops/pack/gpu/paging.cu", "ops/pack/gpu/panels.cu",
    ];

    page_tiles: fn(
        tiles: *const RunTile<I>, columns: *const I, line: usize, far: usize, pages: *mut I, codes: *mut Codes,
        scatter: *mut Scatter,
    );
    clip_runs: fn(
        runs: usize, starts: *const I, ends: *const I, columns: *const I, panel_begin: usize, panel_end: usize,
        clipped_starts: *mut I, lengths: *mut I,
    );
    copy_clipped: fn(
        entries: usize, entry_runs: *const I, offsets: *const I, clipped_starts: *const I, columns: *const I,
        origins: *const I, panel_columns: *mut I, sources: *mut I,
    );
}

kernels! {
    PackedTileKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "ops/spmv/gpu/output.cuh", "ops/spmv/gpu/chunk.cuh", "ops/spmv/gpu/tile.cuh",
        "ops/spmv/gpu/tile_product.cuh", "ops/pack/gpu/tile_products.cu",
    ];

    multiply_paged: fn(
        tiles: TileParameters<I>, pages: *const I, codes: *const Codes, columns: *const I, values: *const T,
        x: *const T, output: OutputParameters<T>,
    );
    multiply_panel: fn(
        tiles: TileParameters<I>, columns: *const I, values: *const T, resumes: bool, suspends: bool, carried: *mut T,
        x: *const T, output: OutputParameters<T>,
    );
}

type FillParameters<I> = parameters!(
    count: usize, first_values: *const I, first_columns: *const I, leaders: *const u32, lane_starts: *const I,
    lane_lengths: *const u16, columns: *const I, origins: *const I, sources: *mut I,
);

type DiagonalParameters<T> = parameters!(
    slices: *const DiagonalSlice, diagonals: *const Diagonal, values: *const T, x: *const T,
    output: OutputParameters<T>,
);

type SliceParameters<T, I> = parameters!(
    count: usize, first_values: *const I, first_columns: *const I, leaders: *const u32, lane_lengths: *const u16,
    lane_targets: *const I, values: *const T,
);

pub(super) struct Layout<T, I> {
    format: Format<T, I>,
    /// Where each value comes from. `None` if from its own position.
    sources: Option<Arc<Buffer<I>>>,
    /// For a system small enough to be solved on the chip, whose values were moved: its pattern, and each entry's place.
    moved_rows: Option<(Arc<Pattern<I>>, Buffer<I>)>,
}

enum Format<T, I> {
    /// Compressed rows, for a matrix that no other layout would speed up.
    Rows(Arc<Pattern<I>>),
    Paged(Arc<Pattern<I>>, Pages<I>),
    /// The diagonal slices' values come before those of the other rows.
    Diagonal(DiagonalPart, Option<Panels<T, I>>),
    Jagged(Jagged<I>),
    Panels(Panels<T, I>),
}

fn bytes<T: Element>(buffer: &Buffer<T>) -> usize {
    buffer.len() * size_of::<T>()
}

/// Where each entry is among the packed values, given where both are in the matrix.
fn find_places<I: Index>(planner: &Planner, origins: Option<&Buffer<I>>, sources: &Buffer<I>) -> Result<Buffer<I>> {
    let count = sources.len();
    let mut places = planner.zeros(count)?;
    // SAFETY: both maps are permutations of `count` positions.
    unsafe {
        planner.launch(PackKernels::invert_map(), threads(count), (count, sources, &mut places))?;
        let Some(origins) = origins else { return Ok(places) };
        let mut composed = planner.zeros(count)?;
        planner.launch(PackKernels::compose_maps(), threads(count), (count, &places, origins, &mut composed))?;
        Ok(composed)
    }
}

impl<T: Value, I: Index> Layout<T, I> {
    /// If it `is_whole`, any sources are a permutation.
    pub fn plan(planner: &Planner, Oriented { pattern, sources }: Oriented<I>, is_whole: bool) -> Result<Self> {
        let in_order = |format| Ok(Self { format, sources: sources.clone(), moved_rows: None });
        let as_rows = || spmv::gpu::analysis(&pattern).and_then(|_| in_order(Format::Rows(pattern.clone())));
        if strategy::prefers_rows(&pattern, GpuProperties::of(planner.device())?) {
            return as_rows();
        }
        let origins = sources.as_deref();
        let moved = |format, sources| {
            let places =
                (is_whole && fits_on_chip(&pattern)?).then(|| find_places(planner, origins, &sources)).transpose()?;
            let moved_rows = places.map(|places| (pattern.clone(), places));
            Ok(Self { format, sources: Some(Arc::new(sources)), moved_rows })
        };
        if let Some((diagonal, taken)) = DiagonalPart::plan(planner, &pattern, origins)? {
            let DiagonalChoice { flags, count, mut sources } = taken;
            let mut rest = None;
            if count < pattern.rows().div_ceil(WARP) {
                let runs = Runs::plan(planner, &pattern, Some(&flags))?;
                rest = Some(Panels::plan(planner, &pattern, origins, runs, 1, sources.slice_mut(diagonal.entries..)?)?);
            }
            return moved(Format::Diagonal(diagonal, rest), sources);
        }
        let pages = Pages::plan::<T>(planner, &pattern)?;
        match strategy::choose::<T, I>(planner, &pattern, pages.scatter)? {
            Choice::Rows => as_rows(),
            Choice::Paged => in_order(Format::Paged(pattern.clone(), pages)),
            Choice::Jagged(runs, reach) => {
                let mut sources = planner.unfilled(pattern.nnz())?;
                let jagged = Jagged::plan(planner, &pattern, origins, runs, reach, (&mut sources).into())?;
                moved(Format::Jagged(jagged), sources)
            }
            Choice::Panels(runs, count) => {
                let mut sources = planner.unfilled(pattern.nnz())?;
                let panels = Panels::plan(planner, &pattern, origins, runs, count, (&mut sources).into())?;
                moved(Format::Panels(panels), sources)
            }
        }
    }

    pub fn refresh(&self, batch: &mut Batch, from: View<'_, T>, conjugate: bool, to: &mut Buffer<T>) -> Result<()> {
        gather(batch, self.sources.as_deref().map(Buffer::view), from, conjugate, to.into())
    }

    /// The pattern and where each entry's value is, if they were kept.
    pub fn rows(&self) -> Option<(&Pattern<I>, Option<View<'_, I>>)> {
        match &self.format {
            Format::Rows(pattern) | Format::Paged(pattern, _) => Some((pattern, None)),
            _ => self.moved_rows.as_ref().map(|(pattern, places)| (&**pattern, Some(places.view()))),
        }
    }

    /// As `Multiply::multiply_and_sum`.
    pub fn multiply_and_sum(
        &self,
        batch: &mut Batch,
        values: &Buffer<T>,
        mut operands: Operands<'_, T>,
        partials: ViewMut<'_, T>,
    ) -> Result<bool> {
        match &self.format {
            Format::Diagonal(diagonal, None) => {
                diagonal.multiply::<T, I>(batch, values.view(), &mut operands, Some(partials)).map(|()| true)
            }
            _ => self.multiply(batch, values, operands).map(|()| false),
        }
    }

    pub fn multiply(&self, batch: &mut Batch, values: &Buffer<T>, mut operands: Operands<'_, T>) -> Result<()> {
        match &self.format {
            Format::Rows(pattern) => {
                let a = Entries { pattern, sources: None, values: values.view(), conjugate: false };
                spmv::multiply_rows(batch, a, operands)
            }
            Format::Paged(pattern, pages) => pages.multiply(batch, pattern, values.view(), operands),
            Format::Diagonal(diagonal, rest) => {
                diagonal.multiply::<T, I>(batch, values.view(), &mut operands, None)?;
                rest.as_ref().map_or(Ok(()), |rest| rest.multiply(batch, values.slice(diagonal.entries..)?, operands))
            }
            Format::Jagged(jagged) => jagged.multiply(batch, values.view(), operands),
            Format::Panels(panels) => panels.multiply(batch, values.view(), operands),
        }
    }

    pub fn bytes(&self) -> usize {
        let tiles = |pattern: &Pattern<I>| pattern.plans.get::<TiledRows<I>>().map(TiledRows::bytes);
        match &self.format {
            Format::Rows(pattern) => bytes(&pattern.columns) + tiles(pattern).unwrap_or(bytes(&pattern.offsets)),
            Format::Paged(pattern, pages) => pages.bytes() + tiles(pattern).unwrap_or(0),
            Format::Diagonal(diagonal, rest) => diagonal.bytes() + rest.as_ref().map_or(0, Panels::bytes),
            Format::Jagged(jagged) => jagged.bytes(),
            Format::Panels(panels) => panels.bytes(),
        }
    }

    pub fn parts(&self) -> Vec<&'static str> {
        match &self.format {
            Format::Rows(_) => vec!["rows"],
            Format::Paged(..) => vec!["paged"],
            Format::Diagonal(_, rest) => ["diagonal"].into_iter().chain(rest.iter().map(Panels::name)).collect(),
            Format::Jagged(jagged) => vec![jagged.name()],
            Format::Panels(panels) => vec![panels.name()],
        }
    }
}
