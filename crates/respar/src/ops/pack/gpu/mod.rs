//! The packed layouts of the GPU, which layout.cuh describes. None has padding.

mod diagonal;
mod jagged;
mod strategy;

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Element, GpuProperties, Planner, Result, View, ViewMut, parameters};

use crate::matrix::{Entries, Oriented, Pattern, gather};
use crate::numeric::{Index, Value};
use crate::ops::runs::SplitRows;
use crate::ops::spmv::gpu::OutputParameters;
use crate::ops::spmv::{self, Operands, fits_on_chip};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::module::kernels;
use diagonal::{Diagonal, DiagonalPart, DiagonalSlice};
use jagged::JaggedPart;
use strategy::Survey;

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
    survey_windows: fn(
        runs: usize, starts: *const I, ends: *const I, columns: *const I, far: usize, surveys: *mut Survey,
    );
    count_column_uses: fn(nnz: usize, columns: *const I, uses: *mut I);
    rank_column_uses: fn(cols: usize, most: usize, uses: *mut I);
    mark_hot_columns: fn(count: usize, hot_columns: *const I, places: *mut I);
    sort_runs: fn(
        runs: usize, starts: *const I, ends: *const I, targets: *const I, columns: *const I, panel_begin: usize,
        panel_end: usize, group: usize, lane_starts: *mut I, lane_lengths: *mut u16, lane_targets: *mut I,
        sizes: *mut I,
    );
    rank_slices: fn(count: usize, lane_lengths: *const u16, keys: *mut I);
    fill_near_slices: fn(slices: FillParameters<I>, bases: *const I, packed_columns: *mut u16);
    fill_far_slices: fn(slices: FillParameters<I>, hot_places: *const I, packed_columns: *mut I);
    invert_map: fn(count: usize, map: *const I, inverse: *mut I);
    compose_maps: fn(count: usize, outer: *const I, inner: *const I, composed: *mut I);
}

kernels! {
    PackedKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/sums.cuh", "ops/runs/runs.cuh", "ops/spmv/output.cuh",
        "ops/pack/gpu/layout.cuh", "ops/pack/gpu/product.cu",
    ];

    multiply_diagonal: fn(product: DiagonalParameters<T>);
    multiply_diagonal_and_sum: fn(product: DiagonalParameters<T>, partials: *mut T);
    multiply_far: fn(slices: SweepParameters<T, I>, columns: *const I, x: *const T, output: OutputParameters<T>);
    multiply_near: fn(
        slices: SweepParameters<T, I>, columns: *const u16, bases: *const I, x: *const T, output: OutputParameters<T>,
    );
    multiply_staged: fn(
        slices: SweepParameters<T, I>, columns: *const u16, bases: *const I, spans: *const I, x: *const T,
        output: OutputParameters<T>,
    );
    multiply_hot: fn(
        slices: SweepParameters<T, I>, columns: *const I, order: *const I, hot_count: usize, hot_columns: *const I,
        x: *const T, output: OutputParameters<T>,
    );
}

type FillParameters<I> = parameters!(
    count: usize, first_values: *const I, lane_starts: *const I, lane_lengths: *const u16, columns: *const I,
    origins: *const I, sources: *mut I,
);

type DiagonalParameters<T> = parameters!(
    slices: *const DiagonalSlice, diagonals: *const Diagonal, values: *const T, x: *const T,
    output: OutputParameters<T>,
);

type SweepParameters<T, I> = parameters!(
    count: usize, first_values: *const I, lane_lengths: *const u16, lane_targets: *const I, values: *const T,
    resumes: bool, suspends: bool, carried: *mut T,
);

pub(super) struct Layout<T, I> {
    format: Format<T, I>,
    /// Where each value comes from. `None` if from its own position.
    sources: Option<Arc<Buffer<I>>>,
}

#[expect(clippy::large_enum_variant, reason = "the layout is boxed")]
enum Format<T, I> {
    /// Compressed rows, for a matrix too small to hide the latency of a thread to a row.
    Csr(Arc<Pattern<I>>),
    /// The diagonal part's values come first.
    Slices {
        diagonal: Option<DiagonalPart>,
        jagged: Option<JaggedPart<T, I>>,
        /// For a system small enough to be solved on the chip: its pattern, and each entry's place.
        rows: Option<(Arc<Pattern<I>>, Buffer<I>)>,
    },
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
    pub fn plan(planner: &Planner, Oriented { pattern, sources }: Oriented<I>) -> Result<Self> {
        if strategy::prefers_rows(&pattern, GpuProperties::of(planner.device())?) {
            spmv::gpu::analysis(&pattern)?;
            return Ok(Self { format: Format::Csr(pattern), sources });
        }
        let (origins, mut sources) = (sources.as_deref(), planner.zeros(pattern.nnz())?);
        let diagonal = DiagonalPart::plan(planner, &pattern, origins, &mut sources)?;
        let (diagonal, taken) = diagonal.unzip();
        let covered = diagonal.as_ref().map_or(0, |part| part.entries);
        let complete = taken.as_ref().is_some_and(|taken| taken.count == pattern.rows().div_ceil(WARP));
        let skipped = taken.as_ref().map(|taken| &taken.flags);
        let rest = sources.slice_mut(covered..)?;
        let jagged = (!complete).then(|| JaggedPart::plan(planner, &pattern, origins, skipped, rest)).transpose()?;
        let rows = fits_on_chip(&pattern)?.then(|| find_places(planner, origins, &sources)).transpose()?;
        let rows = rows.map(|places| (pattern, places));
        Ok(Self { format: Format::Slices { diagonal, jagged, rows }, sources: Some(Arc::new(sources)) })
    }

    pub fn refresh(&self, batch: &mut Batch, from: View<'_, T>, conjugate: bool, to: &mut Buffer<T>) -> Result<()> {
        gather(batch, self.sources.as_deref().map(Buffer::view), from, conjugate, to.into())
    }

    /// The pattern and where each entry's value is, if they were kept.
    pub fn rows(&self) -> Option<(&Pattern<I>, Option<View<'_, I>>)> {
        match &self.format {
            Format::Csr(pattern) => Some((pattern, None)),
            Format::Slices { rows, .. } => rows.as_ref().map(|(pattern, slots)| (&**pattern, Some(slots.view()))),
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
            Format::Slices { diagonal: Some(diagonal), jagged: None, .. } => {
                diagonal.multiply::<T, I>(batch, values.view(), &mut operands, Some(partials)).map(|()| true)
            }
            _ => self.multiply(batch, values, operands).map(|()| false),
        }
    }

    pub fn multiply(&self, batch: &mut Batch, values: &Buffer<T>, mut operands: Operands<'_, T>) -> Result<()> {
        match &self.format {
            Format::Csr(pattern) => {
                let a = Entries { pattern, sources: None, values: values.view(), conjugate: false };
                spmv::multiply_rows(batch, a, operands)
            }
            Format::Slices { diagonal, jagged, .. } => {
                let mut covered = 0;
                if let Some(diagonal) = diagonal {
                    diagonal.multiply::<T, I>(batch, values.view(), &mut operands, None)?;
                    covered = diagonal.entries;
                }
                jagged.as_ref().map_or(Ok(()), |jagged| jagged.multiply(batch, values.slice(covered..)?, operands))
            }
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.format {
            Format::Csr(pattern) => {
                let analysis = pattern.plans.get::<SplitRows<I>>();
                bytes(&pattern.offsets) + bytes(&pattern.columns) + analysis.map_or(0, SplitRows::bytes)
            }
            Format::Slices { diagonal, jagged, .. } => {
                diagonal.as_ref().map_or(0, DiagonalPart::bytes) + jagged.as_ref().map_or(0, JaggedPart::bytes)
            }
        }
    }

    pub fn parts(&self) -> Vec<&'static str> {
        match &self.format {
            Format::Csr(_) => vec!["rows"],
            Format::Slices { diagonal, jagged, .. } => {
                diagonal.iter().map(|_| "diagonal").chain(jagged.iter().map(JaggedPart::name)).collect()
            }
        }
    }
}
