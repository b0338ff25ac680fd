//! Transposed patterns. Values stay where they are, and are reached through a map.

use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result};

use super::cpu_transpose::{self, Transpose};
use super::{Oriented, Pattern, PatternParameter};
use crate::numeric::Index;
use crate::primitives::grid::threads;
use crate::primitives::indexing::{self, ENTRIES_PER_THREAD};
use crate::primitives::module::kernels;
use crate::primitives::precompiled::precompiled;
use crate::primitives::rows_at::rows_at;
use crate::primitives::sort::sort;

kernels! {
    TransposeKernels<I: Index> = ["primitives/indexing.cuh", "matrix/pattern.cuh", "matrix/transpose.cu"];

    mirror: fn(entries: usize, rows: usize, a: PatternParameter<I>, sources: *mut I, has_failed: *mut u32);
}

/// The pattern or its transpose, which is not kept with it unless it already was.
pub(crate) fn orient<I: Index>(pattern: &Arc<Pattern<I>>, is_transposed: bool) -> Result<Oriented<I>> {
    match (is_transposed, pattern.transposed.get()) {
        (false, _) => Ok(Oriented { pattern: pattern.clone(), sources: None }),
        (true, Some(cached)) => Ok(cached.clone()),
        (true, None) => transpose(pattern),
    }
}

type Transposed<I> = (Arc<Pattern<I>>, Buffer<I>);

pub(crate) fn transpose<I: Index>(pattern: &Pattern<I>) -> Result<Oriented<I>> {
    let (pattern, sources) = precompiled!(I, |pattern: &Pattern<I>| -> Result<Transposed<I>> {
        Planner::run(pattern.device(), "a transposed pattern", |planner| match indexing::is_cpu(planner) {
            true => by_counting(planner, pattern),
            false => by_mirroring(planner, pattern)?.map_or_else(|| by_sorting(planner, pattern), Ok),
        })
    })?;
    Ok(Oriented { pattern, sources: Some(Arc::new(sources)) })
}

fn by_counting<I: Index>(planner: &Planner, pattern: &Pattern<I>) -> Result<Transposed<I>> {
    let mut offsets = planner.zeros::<I>(pattern.cols + 1)?;
    let (mut rows, mut sources) = (planner.zeros::<I>(pattern.nnz())?, planner.zeros::<I>(pattern.nnz())?);
    let arguments = (pattern.as_argument(), &mut offsets, &mut rows, &mut sources);
    planner.compute_on_cpu(arguments, |workers, (pattern, offsets, rows, sources)| {
        cpu_transpose::by_counting(workers, pattern, Transpose { offsets, rows, sources })
    })??;
    Ok((Pattern::measured(planner, pattern.rows(), offsets, rows)?, sources))
}

/// A symmetric pattern, as a mesh or an undirected graph has, is its own transpose, and each entry's source
/// is one search away. The kernel gives up early on any other.
fn by_mirroring<I: Index>(planner: &Planner, pattern: &Pattern<I>) -> Result<Option<Transposed<I>>> {
    let (rows, nnz) = (pattern.rows(), pattern.nnz());
    if rows != pattern.cols {
        return Ok(None);
    }
    let (mut sources, mut has_failed) = (planner.unfilled::<I>(nnz)?, planner.zeros::<u32>(1)?);
    let (kernel, grid) = (TransposeKernels::mirror(), threads(nnz.div_ceil(ENTRIES_PER_THREAD)));
    // SAFETY: the pattern is square, so each column is a row, and there is a source for each entry.
    unsafe { planner.launch(kernel, grid, (nnz, rows, pattern.as_argument(), &mut sources, &mut has_failed)) }?;
    let same = || Pattern::new(rows, pattern.offsets.share(), pattern.columns.share(), pattern.longest_row);
    Ok((planner.download(has_failed.view())?[0] == 0).then(|| (same(), sources)))
}

fn by_sorting<I: Index>(planner: &Planner, pattern: &Pattern<I>) -> Result<Transposed<I>> {
    let sorted = sort(planner, pattern.columns.view(), pattern.cols)?;
    let offsets = indexing::offsets_of(planner, sorted.keys.view(), pattern.cols)?;
    // SAFETY: the origins are a permutation of the entries.
    let rows = unsafe { rows_at(planner, pattern.offsets.view(), sorted.origins.view()) }?;
    Ok((Pattern::measured(planner, pattern.rows(), offsets, rows)?, sorted.origins))
}
