//! The forward and the backward substitution, one task for each block. kernels.cu and cpu.rs make the same steps.
//!
//! Going forward, a row starts from the right-hand side, adds its children's sums in their order, and subtracts the terms
//! of its front's pivots from the first. Going back, a pivot subtracts the terms of its front's later rows from the last.

mod cpu;

use respar_runtime::{Batch, DeviceKind, GrowingScratch, Result, View, ViewMut, parameters};

use super::Factorization;
use super::layout::{LayoutParameter, Link, Pivot};
use crate::numeric::Value;
use crate::primitives::grid::threads;
use crate::primitives::module::kernels;

kernels! {
    SubstitutionKernels<T: Value> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/turns.cuh", "direct/layout/layout.cuh",
        "direct/substitute/kernels.cu",
    ];

    clear_counters: fn(count: usize, counters: *mut u64);
    substitute_forward: fn(count: usize, tasks: *const i32, sweep: SweepParameters<T>, b: *const T);
    substitute_backward: fn(count: usize, tasks: *const i32, sweep: SweepParameters<T>, x: *mut T);
}

type SweepParameters<T> = parameters!(
    systems: usize, columns: usize, side: usize, conjugates: bool, layout: LayoutParameter, strips: *const T,
    pivots: *const Pivot<T>, links: *const Link, scales: *const f64, vectors: *mut T, counters: *mut u64,
);

/// The counters begin with a ticket for each direction. Each system then has these for each front.
const TICKETS: usize = 2;
const CHILD_BLOCKS: usize = 0;
const FORWARD_PANELS: usize = 1;
const BACKWARD_PANELS: usize = 2;
const COUNTERS_PER_FRONT: usize = 3;

/// Which of a matrix's relatives is solved with.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct Operation {
    pub transposes: bool,
    pub conjugates: bool,
}

impl Operation {
    /// The side of the factors that goes forward, and whether the vectors are conjugated on their way in and out.
    pub fn on<T: Value>(self, factorization: &Factorization<T>) -> (usize, bool) {
        let kind = factorization.summary.kind;
        (usize::from(self.transposes) % kind.sides(), self.conjugates != (self.transposes && kind.is_hermitian()))
    }
}

/// For each system, its unknowns in the order of elimination, and then the sums of each front's border.
pub(super) struct Workspace<T> {
    vectors: GrowingScratch<T>,
    counters: GrowingScratch<u64>,
}

impl<T> Workspace<T> {
    pub fn new() -> Self {
        Self { vectors: GrowingScratch::default(), counters: GrowingScratch::default() }
    }
}

impl<T: Value> Factorization<T> {
    /// `b` and `x` have this many columns for each matrix.
    pub(crate) fn substitute(&self, batch: &mut Batch, b: View<'_, T>, x: ViewMut<'_, T>) -> Result<()> {
        self.substitute_with(batch, Operation::default(), b, x)
    }

    pub(super) fn substitute_with(
        &self,
        batch: &mut Batch,
        operation: Operation,
        b: View<'_, T>,
        x: ViewMut<'_, T>,
    ) -> Result<()> {
        let (Self { layout, factors, scaling, workspace, .. }, device) = (self, self.device());
        if b.is_empty() {
            return Ok(());
        }
        let (systems, shape) = (b.len() / self.rows(), layout.shape);
        assert!(b.len() == x.len() && b.len().is_multiple_of(self.rows() * self.summary.batch));
        let (columns, (side, conjugates)) = (systems / self.summary.batch, operation.on(self));
        let vectors =
            workspace.vectors.at_least(device, systems.saturating_mul(self.rows() + shape.border_len as usize))?;
        let count = TICKETS + systems * COUNTERS_PER_FRONT * shape.fronts as usize;
        let counters = workspace.counters.at_least(device, count)?;
        let factors = (layout.as_argument(), &factors.strips, &factors.pivots, &factors.links, &scaling.scales);
        let sweep = ((systems, columns, side, conjugates), factors, &*vectors, &*counters);
        let (forward, backward) = (&layout.forward, &layout.backward);

        if device.kind() == DeviceKind::Cpu {
            batch.overwrites(&x);
            let jobs = ((&forward.tasks, &forward.jobs), (&backward.tasks, &backward.jobs));
            return batch.run_on_cpu((jobs, sweep, b, x), move |workers, (jobs, sweep, b, x)| {
                sweep.3[..count].fill(0);
                cpu::substitute(workers, jobs, sweep, b, x);
            });
        }
        // SAFETY: the scratch and the vectors have the layout's sizes for each system. Each block has one task, which
        // reads what others write only after their counters say so.
        unsafe {
            batch.launch(SubstitutionKernels::<T>::clear_counters(), threads(count), (count, &*counters))?;
            let arguments = (forward.tasks.len(), &forward.tasks, sweep, b);
            batch.launch(SubstitutionKernels::substitute_forward(), forward.grid(systems)?, arguments)?;
            let arguments = (backward.tasks.len(), &backward.tasks, sweep, x);
            batch.launch(SubstitutionKernels::substitute_backward(), backward.grid(systems)?, arguments)
        }
    }
}
