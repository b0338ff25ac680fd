//! The incomplete factorization on a GPU.

use respar_runtime::fallible::Grow;
use respar_runtime::{Batch, Buffer, Device, Result, Scalar, Scratch, View};

use super::FactorKernels;
use super::incomplete::Factors;
use super::pivot::PivotRule;
use crate::matrix::HostPattern;
use crate::numeric::{Index, Value, absent};
use crate::ops::triangular::PivotStatus;
use crate::ops::triangular::gpu::{clear_status, marking_grid, task_grid};
use crate::ops::triangular::levels::Levels;
use crate::primitives::grid::WARP;
use crate::primitives::indexing;

/// As in incomplete.cu.
const PER_MEMBER: usize = 4;

pub(super) struct SyncFreeFactorization<T, I> {
    /// The lanes that share a row: a power of two.
    group_size: usize,
    rows: Buffer<I>,
    /// A pivot's entry for each task.
    heralds: Buffer<I>,
    long_rows: Option<Scratch<T>>,
    ticket: Scratch<u64>,
}

impl<T: Value, I: Index> SyncFreeFactorization<T, I> {
    pub fn plan(device: &Device, pattern: &HostPattern<I>, pivots: &[I], levels: &Levels<I>) -> Result<Self> {
        let nnz = pattern.columns.len();
        let group_size = (nnz / 2 / pattern.rows().max(1)).next_power_of_two().clamp(2, WARP);
        let (per_task, mut rows, mut heralds) = (WARP / group_size, Vec::new(), Vec::new());
        // A row has work long before its level's turn, as soon as its first entry's row is done.
        let first_need = |row: usize| Some(pattern.column(pattern.entries(row).start)).filter(|&column| column < row);
        let herald = |row| first_need(row).map_or(absent(), |need| pivots[first_need(need).unwrap_or(need)]);
        for level in 0..levels.count() {
            let positions = levels.positions(level);
            rows.make_room(positions.len() + per_task)?;
            rows.extend_from_slice(&levels.order[positions.clone()]);
            rows.resize(rows.len().next_multiple_of(per_task), absent());
            heralds.try_extend(positions.step_by(per_task).map(|position| herald(levels.row(position))))?;
        }
        let has_long_rows = indexing::longest_of(&pattern.offsets) > group_size * PER_MEMBER;
        Ok(Self {
            group_size,
            rows: Buffer::from_vec(device, rows)?,
            heralds: Buffer::from_vec(device, heralds)?,
            long_rows: has_long_rows.then(|| Scratch::zeros(device, nnz)).transpose()?,
            ticket: Scratch::zeros(device, 1)?,
        })
    }

    pub fn factor(
        &self,
        batch: &mut Batch,
        Factors { pattern, sources, pivots, values: factors }: &mut Factors<T, I>,
        values: View<'_, T>,
        rule: PivotRule<T::Real>,
        status: &mut PivotStatus,
    ) -> Result<()> {
        let (device, count, nnz) = (batch.device(), self.heralds.len(), factors.len());
        clear_status::<T, I>(batch, status)?;
        let tasks = (count, self.group_size, &self.rows, &self.heralds);
        let matrix = (&pattern.offsets, &pattern.columns, &*pivots, sources.as_deref(), values);
        // SAFETY: the tasks were planned for this pattern, in an order that lets every wait end.
        unsafe {
            let marked = (Scalar::Host(T::ONE), nnz, &mut *factors, &self.ticket);
            batch.launch(FactorKernels::<T, I>::mark_unready(), marking_grid(nnz), marked)?;
            let outputs = (factors, self.long_rows.as_ref(), &self.ticket, rule.arguments(), &mut status.0);
            batch.launch(FactorKernels::factor_rows(), task_grid(device, count, 1)?, (tasks, matrix, outputs))
        }
    }
}
