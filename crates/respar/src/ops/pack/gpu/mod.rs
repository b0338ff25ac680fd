//! The packed layouts of the GPU, which layout.cuh describes. None has padding.

mod diagonal;
mod jagged;
mod strategy;

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Element, GpuProperties, Planner, Result, View, ViewMut};

use crate::matrix::{Entries, Oriented, Pattern, gather};
use crate::numeric::{Index, Value};
use crate::ops::runs::SplitRows;
use crate::ops::spmv::{self, Operands, fits_on_chip};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::module::module;
use diagonal::DiagonalPart;
use jagged::JaggedPart;

module!(PACK: IndexModule = ["ops/runs/runs.cuh", "ops/pack/gpu/layout.cuh", "ops/pack/gpu/diagonal.cu", "ops/pack/gpu/jagged.cu", "ops/pack/gpu/maps.cu"]);

module!(PACKED: ValueModule = ["numeric/arithmetic.cuh", "numeric/sums.cuh", "ops/runs/runs.cuh", "ops/spmv/output.cuh", "ops/pack/gpu/layout.cuh", "ops/pack/gpu/product.cu"]);

pub(super) struct Layout<T, I> {
    form: Form<T, I>,
    /// Where each value comes from. `None` if from its own position.
    sources: Option<Arc<Buffer<I>>>,
}

#[expect(clippy::large_enum_variant, reason = "the layout is boxed")]
enum Form<T, I> {
    /// Compressed rows, for a matrix too small to hide the latency of a thread to a row.
    Rows(Arc<Pattern<I>>),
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
    let (kernel, count) = (|entry| PACK.kernel::<I>(planner.device(), entry), sources.len());
    let mut places = planner.zeros(count)?;
    // SAFETY: both maps are permutations of `count` positions.
    unsafe {
        planner.launch(kernel("invert_map")?, threads(count), (count, sources, &mut places))?;
        let Some(origins) = origins else { return Ok(places) };
        let mut composed = planner.zeros(count)?;
        planner.launch(kernel("compose_maps")?, threads(count), (count, &places, origins, &mut composed))?;
        Ok(composed)
    }
}

impl<T: Value, I: Index> Layout<T, I> {
    pub fn plan(planner: &Planner, Oriented { pattern, sources }: Oriented<I>) -> Result<Self> {
        if strategy::prefers_rows(&pattern, GpuProperties::of(planner.device())?) {
            spmv::gpu::analysis(&pattern)?;
            return Ok(Self { form: Form::Rows(pattern), sources });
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
        Ok(Self { form: Form::Slices { diagonal, jagged, rows }, sources: Some(Arc::new(sources)) })
    }

    pub fn refresh(&self, batch: &mut Batch, from: View<'_, T>, conjugate: bool, to: &mut Buffer<T>) -> Result<()> {
        gather(batch, self.sources.as_deref().map(Buffer::view), from, conjugate, to.into())
    }

    /// The pattern and where each entry's value is, if they were kept.
    pub fn rows(&self) -> Option<(&Pattern<I>, Option<View<'_, I>>)> {
        match &self.form {
            Form::Rows(pattern) => Some((pattern, None)),
            Form::Slices { rows, .. } => rows.as_ref().map(|(pattern, slots)| (&**pattern, Some(slots.view()))),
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
        match &self.form {
            Form::Slices { diagonal: Some(diagonal), jagged: None, .. } => {
                diagonal.multiply::<T, I>(batch, values.view(), &mut operands, Some(partials)).map(|()| true)
            }
            _ => self.multiply(batch, values, operands).map(|()| false),
        }
    }

    pub fn multiply(&self, batch: &mut Batch, values: &Buffer<T>, mut operands: Operands<'_, T>) -> Result<()> {
        match &self.form {
            Form::Rows(pattern) => {
                let a = Entries { pattern, sources: None, values: values.view(), conjugate: false };
                spmv::multiply_rows(batch, a, operands)
            }
            Form::Slices { diagonal, jagged, .. } => {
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
        match &self.form {
            Form::Rows(pattern) => {
                let analysis = pattern.plans.get::<SplitRows<I>>();
                bytes(&pattern.offsets) + bytes(&pattern.columns) + analysis.map_or(0, SplitRows::bytes)
            }
            Form::Slices { diagonal, jagged, .. } => {
                diagonal.as_ref().map_or(0, DiagonalPart::bytes) + jagged.as_ref().map_or(0, JaggedPart::bytes)
            }
        }
    }

    pub fn parts(&self) -> Vec<&'static str> {
        match &self.form {
            Form::Rows(_) => vec!["rows"],
            Form::Slices { diagonal, jagged, .. } => {
                diagonal.iter().map(|_| "diagonal").chain(jagged.iter().map(JaggedPart::name)).collect()
            }
        }
    }
}
