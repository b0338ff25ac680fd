//! A triangle's rows in the order of their solution, with their values.

use respar_runtime::fallible::{self, zeroed_vec};
use respar_runtime::{Batch, Buffer, Device, DeviceKind, Result, Scalar, View};

use super::levels::{Levels, StrictTriangle};
use super::{PivotStatus, cpu, gpu};
use crate::matrix::{Dense, DenseMut, gather};
use crate::numeric::{Index, Value, absent};
use crate::primitives::precompiled::precompiled;

/// A row of up to this many entries is summed in order, and a longer one in lanes. kernels.cu repeats it.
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
    Cpu(cpu::Stages<I>),
    Gpu(gpu::SyncFreeSolve<T, I>),
}

/// `x = alpha·T⁻¹·b`, where both have a row for each of the triangle's and equally many columns.
pub(crate) struct Operands<'a, T: Value> {
    pub alpha: Scalar<'a, T>,
    /// `None` if it is in x.
    pub b: Option<Dense<'a, T>>,
    pub x: DenseMut<'a, T>,
}

impl<T: Value, I: Index> Schedule<T, I> {
    /// `levels` are the side's.
    pub fn plan(device: &Device, side: StrictTriangle<'_, I>, levels: &Levels<I>, is_unit: bool) -> Result<Self> {
        let (pattern, is_on_cpu) = (side.pattern, device.kind() == DeviceKind::Cpu);
        let serial =
            (is_on_cpu && !cpu::has_wide_levels(device, side, levels)).then(|| Levels::row_by_row(side)).transpose()?;
        let sorted = serial.as_ref().unwrap_or(levels);

        let rows = pattern.rows();
        let mut positions: Vec<I> = zeroed_vec(if is_on_cpu { 0 } else { rows })?;
        (0..positions.len()).for_each(|position| positions[sorted.row(position)] = I::from_position(position));
        let need = |column: I| if is_on_cpu { column } else { positions[column.as_position()] };
        let count: usize = (0..rows).map(|row| side.entries(row).len()).sum();
        let mut offsets = fallible::with_capacity(rows + 1)?;
        let mut needs = fallible::with_capacity(count)?;
        let mut sources: Vec<I> = zeroed_vec(count + if is_unit { 0 } else { rows })?;
        offsets.push(0);
        for (position, row) in sorted.order.iter().enumerate() {
            let (lower, middle, upper) = pattern.split(row.as_position());
            for entry in if side.is_lower { lower } else { upper } {
                sources[needs.len()] = pattern.source(entry);
                needs.push(need(pattern.columns[entry]));
            }
            if !is_unit {
                sources[count + position] = middle.map_or(absent(), |entry| pattern.source(entry));
            }
            offsets.push(needs.len());
        }
        Ok(Self {
            plan: match is_on_cpu {
                true => Plan::Cpu(cpu::Stages::plan(device, sorted, &offsets)?),
                false => Plan::Gpu(gpu::SyncFreeSolve::plan(device, sorted, &offsets)?),
            },
            order: Buffer::from_slice(device, &sorted.order)?,
            needs: Buffer::from_vec(device, needs)?,
            values: Buffer::zeros(device, sources.len())?,
            sources: Buffer::from_vec(device, sources)?,
            is_unit,
            levels: levels.count(),
        })
    }

    pub fn rows(&self) -> usize {
        self.order.len()
    }

    pub fn device(&self) -> &Device {
        self.order.device()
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
                Plan::Cpu(stages) => stages.solve(batch, schedule, operands),
                Plan::Gpu(tasks) => tasks.solve(batch, schedule, operands),
            }
        })
    }
}
