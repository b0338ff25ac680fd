//! From one level to the next. With a symmetric pattern, the coarse points, the weights and the coarse matrix are those
//! of one device.

use std::sync::Arc;

use respar::foreign::spanning::{self, CoarsePoints, Overlap, Weights};
use respar::{Buffer, Csr, Handle, MultigridOptions, Result, Value};
use respar_runtime::fallible::collect;

use super::stack::{Slice, Stack};
use crate::halo::Halo;
use crate::matrix::block::{Multiplier, RowBlock, matrix_bytes};
use crate::partition::Partition;
use crate::route::Transfer;

pub struct Coarsening<T: Value> {
    /// P, and Pᴴ.
    pub interpolation: Multiplier<T>,
    pub restriction: Multiplier<T>,
    /// The matrix with its neighbours' rows, and the interpolation that is made from that.
    neighbourhood: Stack<T>,
    weights: Weights<T>,
    wide_p: Csr<T>,
    p_rows: Slice,
    /// P's entries in this rank's columns, and their transpose.
    p_columns: Stack<T>,
    wide_restriction: Csr<T>,
    restriction_rows: Slice,
    /// A·P, and the right factors of that and of Pᴴ·(A·P).
    half_product: RowBlock<T>,
    factors: [Stack<T>; 2],
}

/// The points of a square stack.
struct Points<'a> {
    halo: &'a Halo,
    transfer: Transfer<u64>,
}

impl Overlap for Points<'_> {
    fn shift(&self) -> u64 {
        (self.halo.partition.own().start - self.halo.own.start) as u64
    }

    fn share(&self, h: &mut Handle, items: &mut Buffer<u64>) -> Result<()> {
        self.halo.partition.communicator().operate(h, "share the points", |h| self.halo.fill(h, &self.transfer, items))
    }

    fn any(&self, holds: bool) -> Result<bool> {
        self.halo.partition.communicator().0.agreement.any("a round of coarsening", holds)
    }
}

impl Points<'_> {
    /// Splits the coarse points among the ranks, and lists the global numbers of those that are ghosts.
    fn number<T: Value>(&self, h: &mut Handle, coarse: &CoarsePoints<T>) -> Result<(Partition, Vec<usize>)> {
        const FINE: u64 = u64::MAX;
        let (before, own) = (coarse.before(), &self.halo.own);
        let count_before = |point: usize| h.download(before.slice(point..=point)?).map(|count| count[0] as usize);
        let (below, count) = (count_before(own.start)?, count_before(own.end)?);
        let partition = self.halo.partition.communicator().partition_by_counts(count - below)?;

        let (mut numbers, shift) = (Buffer::zeros(h.device(), self.halo.width())?, partition.own().start - below);
        let (starts, ends) = (before.slice(..numbers.len())?, before.slice(1..)?);
        h.for_each("number the coarse points", numbers.len(), |f| {
            let (start, end) = (f.load(starts), f.load(ends));
            f.store(&mut numbers, start.eq(end).select(FINE, start.cast::<u64>() + f.value(shift as u64)));
        })?;
        self.share(h, &mut numbers)?;
        let ghosts = [h.download(numbers.slice(..own.start)?)?, h.download(numbers.slice(own.end..)?)?];
        Ok((
            partition,
            collect(ghosts.into_iter().flatten().filter(|&number| number != FINE).map(|number| number as usize))?,
        ))
    }
}

/// `None` if it would have too many entries on any rank. Also returns the right factor's rows that this rank needs.
fn multiply<T: Value>(
    h: &mut Handle,
    left: &RowBlock<T>,
    right: &RowBlock<T>,
    most_entries: usize,
) -> Result<Option<(RowBlock<T>, Stack<T>)>> {
    let factor = Stack::of_rows(h, right, &left.columns)?;
    let local = spanning::product_within(h, &left.local, &factor.matrix, most_entries)?;
    let is_refused = left.comm().0.agreement.any("a product's size", local.is_none())?;
    Ok(local
        .filter(|_| !is_refused)
        .map(|local| (RowBlock { rows: left.rows.clone(), columns: factor.columns.clone(), local }, factor)))
}

impl<T: Value> Coarsening<T> {
    /// Also returns the coarse matrix. `None` if the level does not coarsen, or if a rank's matrix would have more than
    /// `most_entries`.
    pub fn plan(
        h: &mut Handle,
        a: &RowBlock<T>,
        options: MultigridOptions<'_, T>,
        most_entries: usize,
    ) -> Result<Option<(Self, RowBlock<T>)>> {
        let neighbourhood = Stack::square(h, a, &a.columns)?;
        let points = Points { halo: &neighbourhood.columns, transfer: neighbourhood.columns.transfer()? };
        let chosen = CoarsePoints::choose(h, &neighbourhood.matrix, options, &points)?;
        let (coarse_rows, coarse_ghosts) = points.number(h, &chosen)?;
        if !spanning::is_worth_a_level(coarse_rows.total(), a.rows.total()) {
            return Ok(None);
        }
        // SAFETY: the points were chosen for this matrix.
        let planned = unsafe { chosen.interpolation(h, &neighbourhood.matrix, most_entries) }?;
        let is_refused = points.any(planned.is_none())?;
        let Some((weights, wide_p)) = planned.filter(|_| !is_refused) else { return Ok(None) };
        let (p_rows, local) = Slice::new(h, &wide_p, &points.halo.own)?;
        let p = RowBlock { rows: a.rows.clone(), columns: Arc::new(Halo::new(&coarse_rows, coarse_ghosts)?), local };

        let (p_columns, fine_points) = Stack::of_columns(h, &p)?;
        let wide_restriction = h.conjugate_transpose(&p_columns.matrix)?;
        let (restriction_rows, local) = Slice::new(h, &wide_restriction, &p.columns.own)?;
        let restriction = RowBlock { rows: coarse_rows, columns: fine_points, local };

        let Some((half_product, first)) = multiply(h, a, &p, most_entries)? else { return Ok(None) };
        let Some((coarse, second)) = multiply(h, &restriction, &half_product, most_entries)? else { return Ok(None) };
        let coarsening = Self {
            interpolation: Multiplier::new(p)?,
            restriction: Multiplier::new(restriction)?,
            neighbourhood,
            weights,
            wide_p,
            p_rows,
            p_columns,
            wide_restriction,
            restriction_rows,
            half_product,
            factors: [first, second],
        };
        Ok(Some((coarsening, coarse)))
    }

    /// Enqueues the arithmetic of `plan` anew, in an operation.
    pub fn update(&mut self, h: &mut Handle, a: &RowBlock<T>, coarse: &mut RowBlock<T>) -> Result<()> {
        let (p, restriction, [first, second]) =
            (&mut self.interpolation.block, &mut self.restriction.block, &mut self.factors);
        self.neighbourhood.refresh(h, a)?;
        // SAFETY: both matrices are the planned ones.
        unsafe { self.weights.update(h, &self.neighbourhood.matrix, &mut self.wide_p) }?;
        self.p_rows.refresh(h, &self.wide_p, &mut p.local)?;

        self.p_columns.refresh(h, p)?;
        h.refresh(&mut self.wide_restriction, &self.p_columns.matrix)?;
        self.restriction_rows.refresh(h, &self.wide_restriction, &mut restriction.local)?;

        first.refresh(h, p)?;
        h.spgemm(T::ONE, &a.local, &first.matrix, T::ZERO, &mut self.half_product.local)?;
        second.refresh(h, &self.half_product)?;
        h.spgemm(T::ONE, &restriction.local, &second.matrix, T::ZERO, &mut coarse.local)
    }

    /// What only a refresh needs, apart from the weights' own.
    pub fn refresh_bytes(&self) -> usize {
        let stacks =
            [&self.neighbourhood, &self.p_columns, &self.factors[0], &self.factors[1]].map(|stack| &stack.matrix);
        stacks
            .into_iter()
            .chain([&self.wide_p, &self.wide_restriction, &self.half_product.local])
            .map(matrix_bytes)
            .sum()
    }
}
