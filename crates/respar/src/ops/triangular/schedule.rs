//! A triangle's rows in the order of their solution, with their values.

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Device, DeviceKind, Planner, Result, Scalar, View};

use super::cpu_tasks::Tasks;
use super::gpu_analysis::Levelled;
use super::{PivotStatus, cpu, cpu_analysis, gpu};
use crate::matrix::{Dense, DenseMut, Oriented, gather};
use crate::numeric::{Index, Value};
use crate::primitives::precompiled::precompiled;

/// A row of up to this many entries is summed in order, and a longer one in lanes. task.cuh repeats it.
pub(super) const SHORT_ROW: usize = 64;

pub(crate) struct Schedule<T, I> {
    /// The row at each position.
    pub(super) order: Buffer<I>,
    /// What each entry multiplies: a row on the CPU, and a position on a GPU. Either comes earlier.
    pub(super) needs: Buffer<I>,
    /// The entries', position by position, and then any diagonal's.
    pub(super) values: Buffer<T>,
    /// Where each of those is in the matrix.
    sources: Buffer<I>,
    pub(super) is_unit: bool,
    pub levels: usize,
    plan: Plan<T, I>,
}

enum Plan<T, I> {
    Cpu(cpu::Solve<I>),
    Gpu(gpu::SyncFreeSolve<T, I>),
}

/// `x = alpha·T⁻¹·b`, where both have a row for each of the triangle's and equally many columns.
pub(crate) struct Operands<'a, T: Value> {
    pub alpha: Scalar<'a, T>,
    /// `None` if it is in x.
    pub b: Option<Dense<'a, T>>,
    pub x: DenseMut<'a, T>,
}

/// The part of a square matrix that is analysed.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a, I> {
    pub matrix: &'a Oriented<I>,
    pub is_lower: bool,
    pub is_unit: bool,
}

/// What an analysis gives on any device. [`Schedule`] describes the fields.
pub(super) struct Layout<I> {
    pub order: Buffer<I>,
    pub needs: Buffer<I>,
    pub sources: Buffer<I>,
    pub levels: usize,
}

impl<T: Value, I: Index> Schedule<T, I> {
    pub fn plan(planner: &Planner, side: Side<'_, I>) -> Result<Self> {
        if planner.device().kind() != DeviceKind::Cpu {
            return Self::plan_on_gpu(planner, &Levelled::new(planner, side)?);
        }
        let (layout, solve) = cpu_analysis::analyse(planner, side)?;
        Self::new(planner, layout, side.is_unit, Plan::Cpu(solve))
    }

    pub fn plan_on_gpu(planner: &Planner, levelled: &Levelled<'_, I>) -> Result<Self> {
        let (layout, tasks) = levelled.analyse(planner)?;
        Self::new(planner, layout, levelled.side().is_unit, Plan::Gpu(tasks))
    }

    fn new(planner: &Planner, layout: Layout<I>, is_unit: bool, plan: Plan<T, I>) -> Result<Self> {
        let Layout { order, needs, sources, levels } = layout;
        Ok(Self { order, needs, values: planner.unfilled(sources.len())?, sources, is_unit, levels, plan })
    }

    pub fn rows(&self) -> usize {
        self.order.len()
    }

    pub fn device(&self) -> &Device {
        self.order.device()
    }

    /// The row at each position, and the tasks that share the positions, of a schedule on the CPU.
    pub fn cpu_tasks(&self) -> (&Buffer<I>, Arc<Tasks>) {
        let Plan::Cpu(solve) = &self.plan else { unreachable!("a GPU's schedule has no such tasks") };
        (&self.order, solve.tasks.clone())
    }

    pub fn take_values(&mut self, batch: &mut Batch, from: View<'_, T>, conjugate: bool) -> Result<()> {
        gather(batch, Some(self.sources.view()), from, conjugate, self.values.view_mut())
    }

    pub fn find_zero_pivot(&self, batch: &mut Batch, status: &mut PivotStatus) -> Result<()> {
        let diagonal = self.values.slice(self.needs.len()..)?;
        match self.plan {
            Plan::Cpu(_) => cpu::find_zero_pivot(batch, diagonal, &self.order, status),
            Plan::Gpu(_) => gpu::find_zero_pivot(batch, diagonal, &self.order, status),
        }
    }

    pub fn solve(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()> {
        let schedule = self;
        precompiled!(T, I, |schedule: &Schedule<T, I>, batch: &mut Batch, operands: Operands<T>| -> Result<()> {
            match &schedule.plan {
                Plan::Cpu(solve) => solve.solve(batch, schedule, operands),
                Plan::Gpu(tasks) => tasks.solve(batch, schedule, operands),
            }
        })
    }
}
