//! The packed layouts of the GPU, which layout.cuh describes. None has padding.

mod diagonal;
mod jagged;
mod strategy;

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, GpuProperties, Planner, Result, View};

use crate::formats::{Entries, Oriented, Pattern};
use crate::gpu::{PACKED, WARP, threads};
use crate::ops::spmv::{self, Operands};
use crate::{Element, Index, Value};
use diagonal::DiagonalPart;
use jagged::JaggedPart;

pub(super) struct Layout<T, I> {
    form: Form<T, I>,
    /// Where each value comes from. `None` if from its own position.
    sources: Option<Arc<Buffer<I>>>,
}

enum Form<T, I> {
    /// Compressed rows, for a matrix too small to hide the latency of a thread to a row.
    Rows(Arc<Pattern<I>>),
    /// The diagonal part's values come first.
    Slices { diagonal: Option<DiagonalPart>, jagged: Option<JaggedPart<T, I>> },
}

fn bytes<T: Element>(buffer: &Buffer<T>) -> usize {
    buffer.len() * size_of::<T>()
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
        Ok(Self { form: Form::Slices { diagonal, jagged }, sources: Some(Arc::new(sources)) })
    }

    pub fn refresh(&self, batch: &mut Batch, from: View<'_, T>, conjugate: bool, to: &mut Buffer<T>) -> Result<()> {
        let (kernel, count) = (PACKED.kernel::<T, I>(batch.device(), "refresh_values")?, to.len());
        // SAFETY: the sources are a permutation of the `count` values.
        unsafe { batch.launch(kernel, threads(count), (count, self.sources.as_deref(), from, conjugate, to)) }
    }

    pub fn multiply(&self, batch: &mut Batch, values: &Buffer<T>, mut operands: Operands<'_, T>) -> Result<()> {
        match &self.form {
            Form::Rows(pattern) => {
                let a = Entries { pattern, sources: None, values: values.view(), conjugate: false };
                spmv::multiply_rows(batch, a, operands)
            }
            Form::Slices { diagonal, jagged } => {
                let mut covered = 0;
                if let Some(diagonal) = diagonal {
                    diagonal.multiply::<T, I>(batch, values.view(), &mut operands)?;
                    covered = diagonal.entries;
                }
                jagged.as_ref().map_or(Ok(()), |jagged| jagged.multiply(batch, values.slice(covered..)?, operands))
            }
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.form {
            Form::Rows(pattern) => {
                bytes(&pattern.offsets) + bytes(&pattern.columns) + pattern.split_rows.get().map_or(0, |s| s.bytes())
            }
            Form::Slices { diagonal, jagged } => {
                diagonal.as_ref().map_or(0, DiagonalPart::bytes) + jagged.as_ref().map_or(0, JaggedPart::bytes)
            }
        }
    }

    pub fn parts(&self) -> Vec<&'static str> {
        match &self.form {
            Form::Rows(_) => vec!["rows"],
            Form::Slices { diagonal, jagged } => {
                diagonal.iter().map(|_| "diagonal").chain(jagged.iter().map(JaggedPart::name)).collect()
            }
        }
    }
}
