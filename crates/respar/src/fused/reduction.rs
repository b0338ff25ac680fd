//! Sums, norms and extremes over a formula's items.
//!
//! A reduction takes two kernels: the formula leaves a result for each chunk of items, and a later one combines those.

use std::fmt;

use respar_runtime::{Buffer, Claim, Device, Result, Scope, View, ViewMut, ensure};

use super::formula::Node;
use super::listing::{Instruction, Operation, ReductionKind, Shape};
use super::memory::Memory;
use super::{Expr, Formula, IntoExpr};
use crate::numeric::sums::CHUNK;
use crate::numeric::{Real, Type, Value};

/// A GPU's block combines all of a formula's totals at once in its shared memory, and each may take two arguments.
const MOST_PLANES: usize = 48;

/// A reduction that one formula begins and another ends: the first [accumulates](Formula::accumulate) its terms, and
/// the second takes the [total](Formula::total) and acts on it in the same kernel.
///
/// It holds a partial result for every 256 items, which lasts until it is accumulated again.
pub struct Reduction<T> {
    partials: Buffer<T>,
    extent: Extent,
}

#[derive(Clone, Copy)]
struct Extent {
    kind: ReductionKind,
    element: Type,
    items: usize,
    count: usize,
}

impl Extent {
    fn len(self) -> usize {
        self.items.div_ceil(CHUNK).saturating_mul(self.kind.planes()).saturating_mul(self.count)
    }
}

/// A reduction into a view, which a second kernel ends at once.
pub(super) struct PendingTotal {
    partials: Claim,
    extent: Extent,
    result: Memory,
    finish: for<'f> fn(Node<'f>) -> Node<'f>,
}

impl<T: Value> Reduction<T> {
    /// One reduction over `items` items. This may block, so it is an error during a capture.
    #[track_caller]
    pub fn new(device: &Device, kind: ReductionKind, items: usize) -> Result<Self> {
        Self::several(device, kind, items, 1)
    }

    /// `count` reductions of one kind, for [`Formula::accumulate_at`].
    #[track_caller]
    pub fn several(device: &Device, kind: ReductionKind, items: usize, count: usize) -> Result<Self> {
        Scope::check_may_block("Reduction::new")?;
        ensure!(count > 0, InvalidArgument, "Reduction::several: the count is 0, but must be at least 1");
        let extent = Extent { kind, element: T::TERM_TYPE, items, count };
        Ok(Self { partials: Buffer::zeros(device, extent.len())?, extent })
    }

    pub(crate) fn partials(&self) -> View<'_, T> {
        self.partials.view()
    }

    /// Each chunk's sum, for a kernel that makes them on its way. `None` unless this is one sum of `items` terms.
    pub(crate) fn chunk_sums(&mut self, items: usize) -> Option<ViewMut<'_, T>> {
        let Extent { kind, items: own, count, .. } = self.extent;
        ((kind, own, count) == (ReductionKind::Sum, items, 1)).then(|| self.partials.view_mut())
    }
}

/// Each of these writes `result`, a view of one element, when the formula has ended.
impl Formula {
    /// The sum of every item's term, in the order of [`Handle::sum`](crate::Handle::sum).
    #[track_caller]
    pub fn sum<'a, T: Value>(&self, term: Expr<'_, T>, result: impl Into<ViewMut<'a, T>>) {
        self.reduce_into(ReductionKind::Sum, term.node, Memory::writing(result.into()), |total| total);
    }

    /// `Σ conj(x)·y`, with the bits of [`Handle::conjugate_dot`](crate::Handle::conjugate_dot).
    #[track_caller]
    pub fn conjugate_dot<'f, 'a, T: Value>(&self, x: Expr<'f, T>, y: Expr<'f, T>, result: impl Into<ViewMut<'a, T>>) {
        self.sum(x.conj() * y, result);
    }

    /// The Euclidean norm of the terms, with the bits of [`Handle::norm`](crate::Handle::norm).
    #[track_caller]
    pub fn norm<'a, T: Value>(&self, term: Expr<'_, T>, result: impl Into<ViewMut<'a, T::Real>>) {
        self.reduce_into(ReductionKind::Norm, term.node, Memory::writing(result.into()), |total| total.real_part());
    }

    /// The least term: NaN if any is, and +∞ if there are no items.
    #[track_caller]
    pub fn minimum<'a, T: Value>(&self, term: Expr<'_, T>, result: impl Into<ViewMut<'a, T>>) {
        self.reduce_into(ReductionKind::Minimum, term.node, Memory::writing(result.into()), |total| total);
    }

    /// The greatest term: NaN if any is, and −∞ if there are no items.
    #[track_caller]
    pub fn maximum<'a, T: Value>(&self, term: Expr<'_, T>, result: impl Into<ViewMut<'a, T>>) {
        self.reduce_into(ReductionKind::Maximum, term.node, Memory::writing(result.into()), |total| total);
    }

    /// The greatest modulus, or zero if there are no items.
    #[track_caller]
    pub(crate) fn maximum_norm<T: Value>(&self, term: Expr<'_, T>, result: ViewMut<'_, T::Real>) {
        self.reduce_into(ReductionKind::Maximum, term.abs().node, Memory::writing(result), |total| {
            total.formula.apply(Operation::Maximum, total.result, &[total, total.zero()])
        });
    }

    #[track_caller]
    fn reduce_into(&self, kind: ReductionKind, term: Node<'_>, result: Memory, finish: fn(Node<'_>) -> Node<'_>) {
        let is_unconditional = self.trace.borrow().open_blocks.is_empty();
        let cause = "a reduction into a view takes one term from each item, outside any `when` or `repeat`";
        self.require(is_unconditional, format_args!("{cause}"));
        self.check_scalar(&result);

        let extent = Extent { kind, element: term.result, items: self.items.unwrap_or(1), count: 1 };
        let number = self.trace.borrow().pending_totals.len();
        if !self.counts_total(kind) {
            return;
        }
        match self.scratch.claim(number, extent.len().saturating_mul(term.result.size()), &self.stream) {
            Ok(partials) => {
                self.add_terms(partials.clone(), extent, self.constant(0u64).node, term);
                self.trace.borrow_mut().pending_totals.push(PendingTotal { partials, extent, result, finish });
            }
            Err(error) => self.fail(error.kind(), format_args!("{error}")),
        }
    }

    /// Adds what ends the reduction, to a formula on scalars.
    pub(super) fn complete(&self, PendingTotal { partials, extent, result, finish }: PendingTotal) {
        self.store_items(result, &[finish(self.combine(partials, extent))]);
    }
}

/// The two steps of a [`Reduction`].
impl Formula {
    /// Replaces the reduction's terms with one from each item.
    #[track_caller]
    pub fn accumulate<T: Value>(&self, reduction: &mut Reduction<T>, term: Expr<'_, T>) {
        let count = reduction.extent.count;
        self.require(count == 1, format_args!("there are {count} reductions here; choose one with `accumulate_at`"));
        self.accumulate_at(reduction, self.constant(0), term);
    }

    /// As [`accumulate`](Self::accumulate), for one of [several](Reduction::several). All items choose the same, and a
    /// number past the last does nothing.
    #[track_caller]
    pub fn accumulate_at<'f, T: Value>(
        &'f self,
        reductions: &mut Reduction<T>,
        number: impl IntoExpr<'f, u64>,
        term: Expr<'_, T>,
    ) {
        let partials = Claim::writing(reductions.partials.view_mut());
        self.add_terms(partials, reductions.extent, number.into_expr(self).node, term.node);
    }

    /// The result of the terms that an earlier formula accumulated. A norm is in the real part.
    ///
    /// A formula on scalars takes the total of one reduction. Of [several](Reduction::several), a formula with an item
    /// for each takes that item's.
    #[track_caller]
    pub fn total<T: Value>(&self, reduction: &Reduction<T>) -> Expr<'_, T> {
        Expr::of(self.combine(Claim::reading(reduction.partials.view()), reduction.extent))
    }

    #[track_caller]
    fn add_terms(&self, partials: Claim, extent: Extent, slot: Node<'_>, term: Node<'_>) {
        self.require(self.items.is_some(), format_args!("a formula on scalars has no items to reduce"));
        let (expected, items) = (extent.items, self.items.unwrap_or(1));
        self.require(expected == items, format_args!("the reduction is for {expected} items, not {items}"));
        self.require(!slot.varies, format_args!("all items must accumulate into the same reduction"));
        self.refuse_both_steps(|instruction| matches!(instruction, Instruction::Total { .. }));
        let argument = self.partials(partials, extent);
        let accumulate = Instruction::Accumulate { argument, slot: self.operand(slot), term: self.operand(term) };
        self.push(accumulate, term.result, true);
        let mut trace = self.trace.borrow_mut();
        if extent.count == 1 && trace.open_blocks.is_empty() {
            trace.overwritten.push(argument);
        }
    }

    #[track_caller]
    fn combine(&self, partials: Claim, extent: Extent) -> Node<'_> {
        let (count, items) = (extent.count, self.items.unwrap_or(1));
        let advice = "a formula on scalars takes the total of one, and otherwise each item takes its own";
        self.require(count == items, format_args!("there are {count} reductions but {items} items; {advice}"));
        self.refuse_both_steps(|instruction| matches!(instruction, Instruction::Accumulate { .. }));
        self.counts_total(extent.kind);
        let argument = self.partials(partials, extent);
        let levels = levels_of(extent.items.div_ceil(CHUNK));
        let plane = |plane| self.push(Instruction::Total { argument, plane, levels }, extent.element, true);
        match (extent.kind, extent.element.part()) {
            (ReductionKind::Norm, Type::F32) => norm_of::<f32>([0, 1, 2].map(plane)).cast(extent.element),
            (ReductionKind::Norm, _) => norm_of::<f64>([0, 1, 2].map(plane)).cast(extent.element),
            _ => plane(0),
        }
    }

    /// Returns whether there is room for one more.
    #[track_caller]
    fn counts_total(&self, kind: ReductionKind) -> bool {
        self.trace.borrow_mut().total_planes += kind.planes();
        let has_room = self.trace.borrow().total_planes <= MOST_PLANES;
        self.require(
            has_room,
            format_args!("a formula has at most {MOST_PLANES} totals, where a norm counts as three"),
        );
        has_room
    }

    #[track_caller]
    fn refuse_both_steps(&self, is_other_step: fn(Instruction) -> bool) {
        let has_other = self.trace.borrow().listing.instructions().any(|(_, instruction)| is_other_step(instruction));
        self.require(!has_other, format_args!("a formula either reduces its items or takes totals, but not both"));
    }

    #[track_caller]
    fn partials(&self, claim: Claim, Extent { kind, element, items, count }: Extent) -> usize {
        self.argument(claim, element, Shape::Partials(kind), &[count, items.div_ceil(CHUNK)])
    }
}

/// How often so many chunks' results must be reduced in chunks to leave one, and at least once.
pub(super) fn levels_of(chunks: usize) -> u32 {
    1 + chunks.saturating_sub(1).max(1).ilog(CHUNK)
}

/// The norm, from its three sums of squares.
pub(crate) fn norm_from_squares<T: Value>(squares: [Expr<'_, T>; 3]) -> Expr<'_, T::Real> {
    Expr::of(norm_of::<T::Real>(squares.map(|sum| sum.node)))
}

/// As [`sums::norm_of`](crate::numeric::sums::norm_of).
fn norm_of<R: Real + Value<Real = R>>(squares: [Node<'_>; 3]) -> Node<'_> {
    let [large, middling, small] = squares.map(|sum| {
        let re = Expr::<R>::of(sum.real_part());
        if sum.result.is_complex() { re + Expr::of(sum.imaginary_part()) } else { re }.sqrt()
    });
    let (up, down) = (large.formula().constant(R::SHIFT), large.formula().constant(R::ONE / R::SHIFT));
    (large * up).hypot(middling).hypot(small * down).node
}

impl<T: Value> fmt::Debug for Reduction<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Extent { kind, items, count, .. } = self.extent;
        write!(f, "Reduction({count} × {kind:?} of {items} items on {})", self.partials.device())
    }
}
