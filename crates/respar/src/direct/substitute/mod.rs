//! The forward and the backward substitution, one task for each block. kernels.cu and cpu.rs make the same steps.
//!
//! Going forward, a row starts from the right-hand side, adds its children's sums in their order, and subtracts the terms
//! of its front's pivots from the first. Going back, a pivot subtracts the terms of its front's later rows from the last.

mod cpu;

use respar_runtime::{Batch, DeviceKind, GrowingScratch, Result, Scratch, View, ViewMut, parameters};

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
    substitute_forward: fn(count: usize, tasks: *const i32, sweep: SweepParameters<T>, b: *const T, shared: *mut T, first: usize);
    substitute_backward: fn(count: usize, tasks: *const i32, sweep: SweepParameters<T>, x: *mut T, shared: *mut T, first: usize);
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

/// A right-hand side, and where its solution goes.
pub(crate) enum Vectors<'a, T: Value> {
    Views(View<'a, T>, ViewMut<'a, T>),
    /// Where each starts.
    Within(&'a Scratch<T>, [usize; 2]),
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
    /// Enqueues `x = A⁻¹·b` for one vector of a single matrix.
    pub(crate) fn substitute(&self, batch: &mut Batch, vectors: Vectors<'_, T>) -> Result<()> {
        self.substitute_with(batch, Operation::default(), vectors)
    }

    /// Views have any number of columns for each matrix.
    pub(super) fn substitute_with(
        &self,
        batch: &mut Batch,
        operation: Operation,
        vectors: Vectors<'_, T>,
    ) -> Result<()> {
        let (Self { layout, factors, scaling, workspace, .. }, device, rows) = (self, self.device(), self.rows());
        let (b, x, shared, [first_b, first_x]) = match vectors {
            Vectors::Views(b, x) => (Some(b), Some(x), None, [0; 2]),
            Vectors::Within(scratch, firsts) => (None, None, Some(scratch), firsts),
        };
        let len = b.map_or(rows, |b| b.len());
        if len == 0 {
            return Ok(());
        }
        let (systems, shape) = (len / rows, layout.shape);
        assert!(x.as_ref().is_none_or(|x| x.len() == len) && len.is_multiple_of(rows * self.summary.batch));
        assert!(shared.is_none_or(
            |it| first_b.abs_diff(first_x) >= rows && (first_b.max(first_x) + rows) * size_of::<T>() <= it.bytes()
        ));
        let (columns, (side, conjugates)) = (systems / self.summary.batch, operation.on(self));
        let vectors =
            workspace.vectors.at_least(device, systems.saturating_mul(self.rows() + shape.border_len as usize))?;
        let count = TICKETS + systems * COUNTERS_PER_FRONT * shape.fronts as usize;
        let counters = workspace.counters.at_least(device, count)?;
        let factors = (layout.as_argument(), &factors.strips, &factors.pivots, &factors.links, &scaling.scales);
        let sweep = ((systems, columns, side, conjugates), factors, &*vectors, &*counters);
        let (forward, backward) = (&layout.forward, &layout.backward);

        if device.kind() == DeviceKind::Cpu {
            x.iter().for_each(|x| batch.overwrites(x));
            let jobs = ((&forward.tasks, &forward.jobs), (&backward.tasks, &backward.jobs));
            return batch.run_on_cpu((jobs, sweep, b, x, shared), move |workers, (jobs, sweep, b, x, shared)| {
                let within =
                    shared.map(|all| all.get_disjoint_mut([first_b, first_x].map(|first| first..first + rows)));
                let (b, x) =
                    b.zip(x).or(within.and_then(Result::ok).map(|[b, x]| (&*b, x))).expect("there are two vectors");
                sweep.3[..count].fill(0);
                cpu::substitute(workers, jobs, sweep, b, x);
            });
        }
        // SAFETY: the scratch and the vectors have the layout's sizes for each system. Each block has one task, which
        // reads what others write only after their counters say so.
        unsafe {
            batch.launch(SubstitutionKernels::<T>::clear_counters(), threads(count), (count, &*counters))?;
            let arguments = (forward.tasks.len(), &forward.tasks, sweep, b, shared, first_b);
            batch.launch(SubstitutionKernels::substitute_forward(), forward.grid(systems)?, arguments)?;
            let arguments = (backward.tasks.len(), &backward.tasks, sweep, x, shared, first_x);
            batch.launch(SubstitutionKernels::substitute_backward(), backward.grid(systems)?, arguments)
        }
    }
}
