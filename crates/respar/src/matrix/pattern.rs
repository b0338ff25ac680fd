//! Sparsity patterns on a device, and the plans cached with them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use once_cell::sync::OnceCell;
use respar_runtime::{Buffer, Device, Fields, Planner, Result, View, parameters};

use super::plan_cache::PlanCache;
use crate::numeric::{Index, Storage};
use crate::primitives::indexing;
use crate::primitives::partition::span;

/// Tells sets of indices apart, without keeping them alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Identity(u64);

impl Identity {
    pub fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Compressed rows without values.
///
/// Kernels index without checks on the strength of these invariants: the buffers never change, the
/// offsets rise from 0 to the number of entries, and each row's columns rise strictly, below `cols`.
/// The exceptions stay inside [`foreign::UnsortedRows`](crate::foreign::UnsortedRows). There a C program may rewrite
/// the columns of a pattern that is not live, so what a product keeps in `plans` stays right only if the offsets decide it.
pub(crate) struct Pattern<I> {
    pub identity: Identity,
    pub cols: usize,
    pub offsets: Buffer<I>,
    pub columns: Buffer<I>,
    pub longest_row: usize,
    /// Whether the arrays may be rewritten before any run, so that nothing can be analysed. `longest_row` is then a bound.
    pub is_live: bool,
    pub(super) transposed: OnceCell<Oriented<I>>,
    entry_rows: OnceCell<Buffer<I>>,
    /// What operations have planned from this pattern, or for it.
    pub plans: PlanCache,
}

/// pattern.cuh's `Pattern`.
pub(crate) type PatternParameter<I> = Fields<parameters!(offsets: *const I, columns: *const I)>;

impl<I: Index> Pattern<I> {
    pub fn new(cols: usize, offsets: Buffer<I>, columns: Buffer<I>, longest_row: usize) -> Arc<Self> {
        Arc::new(Self::unshared(cols, offsets, columns, longest_row))
    }

    pub fn live(cols: usize, offsets: Buffer<I>, columns: Buffer<I>, entry_rows: Option<Buffer<I>>) -> Arc<Self> {
        let longest_row = columns.len();
        let entry_rows = entry_rows.map_or_else(OnceCell::new, OnceCell::from);
        Arc::new(Self { is_live: true, entry_rows, ..Self::unshared(cols, offsets, columns, longest_row) })
    }

    fn unshared(cols: usize, offsets: Buffer<I>, columns: Buffer<I>, longest_row: usize) -> Self {
        Self {
            identity: Identity::new(),
            cols,
            offsets,
            columns,
            longest_row,
            is_live: false,
            transposed: OnceCell::new(),
            entry_rows: OnceCell::new(),
            plans: PlanCache::default(),
        }
    }

    /// As `new`, for arrays that a plan has just made on the device.
    pub fn measured(planner: &Planner, cols: usize, offsets: Buffer<I>, columns: Buffer<I>) -> Result<Arc<Self>> {
        let longest_row = indexing::longest_row(planner, offsets.view())?;
        Ok(Self::new(cols, offsets, columns, longest_row))
    }

    /// Each entry's row. The first call plans, and keeps the result.
    pub fn entry_rows(&self) -> Result<&Buffer<I>> {
        self.entry_rows
            .get_or_try_init(|| Planner::run(self.device(), "the rows of entries", |planner| self.expand(planner)))
    }

    /// As `entry_rows`, for a plan that does not need them kept.
    pub fn expand(&self, planner: &Planner) -> Result<Buffer<I>> {
        let list = || indexing::expand(planner, self.offsets.view(), self.nnz());
        self.entry_rows.get().map_or_else(list, |kept| Ok(kept.share()))
    }

    /// For a [`PatternParameter`].
    pub fn as_argument(&self) -> Fields<(&Buffer<I>, &Buffer<I>)> {
        Fields((&self.offsets, &self.columns))
    }

    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn nnz(&self) -> usize {
        self.columns.len()
    }

    pub fn device(&self) -> &Device {
        self.offsets.device()
    }
}

/// The pattern of a matrix or of its transpose.
#[derive(Clone)]
pub(crate) struct Oriented<I> {
    pub pattern: Arc<Pattern<I>>,
    /// Where each entry's value is in the matrix. `None` if at the entry's own position.
    pub sources: Option<Arc<Buffer<I>>>,
}

/// A matrix as kernels take it. Entry `k` is `values[sources[k]]`, or `values[k]` with no sources.
#[derive(Clone, Copy)]
pub(crate) struct Entries<'a, T: Storage, I: Index> {
    pub pattern: &'a Pattern<I>,
    pub sources: Option<View<'a, I>>,
    pub values: View<'a, T>,
    pub conjugate: bool,
}

/// Where a row has a column, if it does.
#[inline]
pub(crate) fn find_entry<I: Index>((offsets, columns): (&[I], &[I]), row: usize, column: usize) -> Option<usize> {
    let entries = span(offsets, row);
    columns[entries.clone()].binary_search(&I::from_position(column)).ok().map(|at| entries.start + at)
}
