//! Incomplete factorizations with no fill.
//!
//! IC(0) is ILU(0) of the Hermitian matrix that the lower triangle defines. That gives L and D·Lᴴ, with
//! no square roots.

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, DeviceKind, Planner, Result, View, ViewMut, fallible};

use super::pivot::PivotRule;
use super::{cpu, gpu};
use crate::matrix::{HostPattern, Oriented, Pattern, orient};
use crate::numeric::{Index, Value, absent, check_fits};
use crate::ops::triangular::PivotStatus;
use crate::ops::triangular::levels::{Levels, StrictTriangle};
use crate::ops::triangular::schedule::{Operands, Schedule, Side};

/// Both factors in one matrix, whose diagonal is full and belongs to the upper.
pub(super) struct Factors<T, I> {
    pub pattern: Arc<Pattern<I>>,
    /// Where each entry is in the matrix, if not at its own position.
    pub sources: Option<Arc<Buffer<I>>>,
    /// Each row's diagonal entry.
    pub pivots: Buffer<I>,
    pub values: Buffer<T>,
}

pub(super) struct Incomplete<T, I> {
    factors: Factors<T, I>,
    on_gpu: Option<gpu::SyncFreeFactorization<T, I>>,
    lower: Schedule<T, I>,
    upper: Schedule<T, I>,
}

impl<T: Value, I: Index> Incomplete<T, I> {
    pub fn plan(planner: &Planner, of: &Arc<Pattern<I>>, is_hermitian: bool) -> Result<Self> {
        let (device, rows) = (planner.device(), of.rows());
        let mut host = HostPattern::download(planner, &orient(of, false)?)?;
        if is_hermitian {
            host = complete(&host, &HostPattern::download(planner, &orient(of, true)?)?)?;
        } else if (0..rows).any(|row| host.split(row).1.is_none()) {
            host = complete(&host, &host)?;
        }
        let sources = host.sources.take();
        let pivots = fallible::collect((0..rows).map(|row| I::from_position(host.split(row).0.end)))?;

        let on_gpu = (device.kind() != DeviceKind::Cpu).then(|| {
            let levels = Levels::of(StrictTriangle { pattern: &host, is_lower: true })?;
            gpu::SyncFreeFactorization::plan(device, &host, &pivots, &levels)
        });
        let Oriented { pattern, sources } =
            if sources.is_some() { HostPattern { sources, ..host }.upload(device, rows)? } else { orient(of, false)? };
        let matrix = &Oriented { pattern: pattern.clone(), sources: None };
        let lower = Schedule::plan(planner, Side { matrix, is_lower: true, is_unit: true })?;
        let upper = Schedule::plan(planner, Side { matrix, is_lower: false, is_unit: false })?;
        let (pivots, values) = (Buffer::from_vec(device, pivots)?, planner.zeros(pattern.nnz())?);
        Ok(Self { factors: Factors { pattern, sources, pivots, values }, on_gpu: on_gpu.transpose()?, lower, upper })
    }

    pub fn factor(
        &mut self,
        batch: &mut Batch,
        values: View<'_, T>,
        rule: PivotRule<T::Real>,
        status: &mut PivotStatus,
    ) -> Result<()> {
        match &self.on_gpu {
            Some(tasks) => tasks.factor(batch, &mut self.factors, values, rule, status)?,
            None => cpu::factor(batch, &mut self.factors, values, rule, status)?,
        }
        self.lower.take_values(batch, self.factors.values.view(), false)?;
        self.upper.take_values(batch, self.factors.values.view(), false)
    }

    pub fn apply(&self, batch: &mut Batch, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        self.lower.solve(batch, Operands { alpha: T::ONE.into(), b: Some(x.into()), x: (&mut y).into() })?;
        self.upper.solve(batch, Operands { alpha: T::ONE.into(), b: None, x: (&mut y).into() })
    }
}

/// What `lower` has below and on the diagonal, what `upper` has above it, and the rest of the diagonal.
fn complete<I: Index>(lower: &HostPattern<I>, upper: &HostPattern<I>) -> Result<HostPattern<I>> {
    let rows = 0..lower.rows();
    let count: usize = rows.clone().map(|row| lower.split(row).0.len() + 1 + upper.split(row).2.len()).sum();
    check_fits::<I>(count as u128, "entries of the factors")?;
    let mut whole = HostPattern::with_capacity(lower.rows(), count)?;
    for row in rows {
        let (before, diagonal, _) = lower.split(row);
        let diagonal = (I::from_position(row), diagonal.map_or(absent(), |entry| lower.source(entry)));
        let after = upper.split(row).2.map(|entry| (upper.columns[entry], upper.source(entry)));
        whole.push_row(before.map(|entry| (lower.columns[entry], lower.source(entry))).chain([diagonal]).chain(after));
    }
    Ok(whole)
}
