//! The numeric factorization, one task for each tile of each side. kernels.cu and cpu.rs make the same steps.
//!
//! A tile starts from the matrix's entries and adds the children's updates in their order. It then subtracts the term of
//! each earlier pivot of its front, in order, with fused multiply-adds. So the size of a step changes no bit.

mod cpu;
mod diagonal;
mod product;

use respar_runtime::{Batch, Buffer, Device, DeviceKind, Result, Scratch};

use super::layout::{Layout, LayoutParameter, Link, Pivot, Shape};
use crate::numeric::Value;
use crate::primitives::module::kernels;

kernels! {
    FrontKernels<T: Value> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/turns.cuh", "direct/layout/layout.cuh",
        "direct/factor/diagonal.cuh", "direct/factor/kernels.cu",
    ];

    factor_tiles: fn(
        count: usize, tasks: *const i32, copies: usize, layout: LayoutParameter, codes: *const u16, scaled: *const T,
        strips: *mut T, pivots: *mut Pivot<T>, links: *mut Link, updates: *mut T, counters: *mut u64,
    );
}

/// The counters begin with a ticket. Each matrix then has these, one for each front, and one for each strip.
pub(super) const FIRST_FLAW: usize = 0;
pub(super) const PERTURBED: usize = 1;
const FIRST_FRONT: usize = 2;

pub(super) fn counters_per_matrix(shape: Shape) -> usize {
    FIRST_FRONT + shape.fronts as usize + shape.sides as usize * shape.blocks as usize
}

/// The factors of each matrix of a batch, one after another.
pub(super) struct Factors<T: Value> {
    pub strips: Buffer<T>,
    pub pivots: Buffer<Pivot<T>>,
    pub links: Buffer<Link>,
    updates: Scratch<T>,
    pub counters: Buffer<u64>,
}

impl<T: Value> Factors<T> {
    pub fn new(device: &Device, shape: Shape, batch: usize) -> Result<Self> {
        let for_each = |len: u64| usize::try_from(len).unwrap_or(usize::MAX).saturating_mul(batch);
        Ok(Self {
            strips: Buffer::zeros(device, for_each(u64::from(shape.sides) * shape.side_len))?,
            pivots: Buffer::zeros(device, for_each(shape.rows.into()))?,
            links: Buffer::zeros(device, for_each(shape.rows.into()))?,
            updates: Scratch::zeros(device, for_each(shape.update_len))?,
            counters: Buffer::zeros(device, for_each(counters_per_matrix(shape) as u64).saturating_add(1))?,
        })
    }

    /// The counters are zero. `scaled` has room for each matrix's entries, in the order of the layout's slots.
    pub fn enqueue(&mut self, batch: &mut Batch, layout: &Layout, scaled: &Buffer<T>, copies: usize) -> Result<()> {
        let Self { strips, pivots, links, updates, counters } = self;
        let (schedule, outputs) = (&layout.factoring, (strips, pivots, links, &*updates, counters));
        let inputs = (layout.as_argument(), &layout.codes, scaled);
        if batch.device().kind() == DeviceKind::Cpu {
            let arguments = ((&schedule.tasks, &schedule.jobs), inputs, outputs);
            return batch.run_on_cpu(arguments, move |workers, (jobs, inputs, outputs)| {
                cpu::factor(workers, jobs, copies, inputs, outputs);
            });
        }
        let arguments = (schedule.tasks.len(), &schedule.tasks, copies, inputs, outputs);
        // SAFETY: the buffers have the layout's sizes for each copy. Each tile has one task, which reads what others
        // write only after their counters say so.
        unsafe { batch.launch(FrontKernels::factor_tiles(), schedule.grid(copies)?, arguments) }
    }
}
