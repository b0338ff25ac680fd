//! What `respar-mpi` needs to spread matrices and solvers over several processes.

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Planner, Result, View, ViewMut};

use super::SharedPattern;
use crate::fused::Reduction;
pub use crate::handle::team::{Partials, Team};
use crate::handle::{GraphTest, Handle};
use crate::matrix::{Csr, Oriented, Pattern};
pub use crate::multigrid::parts::{
    CoarsePoints, Overlap, Sweeps, Weights, empty_summary, is_classical, is_worth_a_level, level_size,
    most_entries_for, product_within,
};
pub use crate::numeric::Type;
use crate::numeric::{Value, sums};
use crate::ops::pack::Packed;
use crate::precondition::Preconditioner;

/// The terms in a chunk of a reduction.
pub const CHUNK: usize = sums::CHUNK;

/// Submits all that `record` enqueues as one operation. It follows the rules of a loop's body.
#[track_caller]
pub fn as_one_operation(
    h: &mut Handle,
    name: &'static str,
    record: &mut dyn FnMut(&mut Handle) -> Result<()>,
) -> Result<()> {
    h.as_one_batch(name, record)
}

/// Runs `work` with every reduction taken over a team, or with none over this process alone.
pub fn with_team<R>(h: &mut Handle, team: Option<Arc<dyn Team>>, work: impl FnOnce(&mut Handle) -> R) -> R {
    h.with_team(team, work)
}

/// Runs one operation as one batch.
#[track_caller]
pub fn enqueue(h: &mut Handle, name: &'static str, fill: impl FnOnce(&mut Batch) -> Result<()>) -> Result<()> {
    h.enqueue(name, fill)
}

/// A handle on the same stream for planning, which is never graph-tested.
pub fn untested(h: &Handle) -> Handle {
    Handle::on(h.stream().clone(), GraphTest::Off)
}

/// Whether what is enqueued now will be part of a graph.
pub fn ends_up_in_a_graph(h: &Handle) -> Result<bool> {
    h.ends_up_in_a_graph()
}

/// Each chunk's sum. `None` unless the reduction is one sum of `items` terms.
pub fn chunk_sums<T: Value>(reduction: &mut Reduction<T>, items: usize) -> Option<ViewMut<'_, T>> {
    reduction.chunk_sums(items)
}

/// The sums of `conj(x)·y` in as many chunks as `partials` has room for.
pub fn inner_products<T: Value>(x: &[T], y: &[T], partials: &mut [T]) {
    sums::inner_products(x, y, partials);
}

/// Each of its reductions' results for each chunk.
pub fn partials<T: Value>(reduction: &Reduction<T>) -> View<'_, T> {
    reduction.partials()
}

/// As [`Operator::as_diagonal`](crate::Operator::as_diagonal), for as long as the preconditioner lives.
pub fn diagonal_of<T: Value>(m: &Preconditioner<T>) -> Option<View<'_, T>> {
    m.diagonal()
}

/// A pattern of arrays that are on the device. It waits for them.
///
/// # Safety
/// The offsets rise from zero to the number of columns given, and each row's columns rise strictly, below `cols`.
/// Nothing writes the arrays again.
pub unsafe fn pattern(h: &Handle, cols: usize, [offsets, columns]: [Buffer<i32>; 2]) -> Result<SharedPattern<i32>> {
    Planner::on_stream(h.stream(), |planner| Pattern::measured(planner, cols, offsets, columns)).map(SharedPattern)
}

/// Packs some of a matrix's entries as a matrix of another pattern. A refresh takes them from `a`.
///
/// # Safety
/// `sources` has one of `a`'s entries for each of the pattern's, with none twice. Nothing writes it again.
pub unsafe fn pack_part<T: Value>(
    h: &mut Handle,
    a: &Csr<T>,
    SharedPattern(pattern): SharedPattern<i32>,
    sources: Buffer<i32>,
) -> Result<Packed<T>> {
    h.pack_part(a.into(), Some(Oriented { pattern, sources: Some(Arc::new(sources)) }))
}
