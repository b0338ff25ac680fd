//! Puts a solve's steps, operators and loops into one batch.

use std::sync::Arc;

use respar_runtime::{Batch, DeviceKind, Grid, LoopCache, Result, Scalar, View, ViewMut, Workers, ensure};

use super::frame::{Bindings, Frame, Phase, SPARE, Workspace};
use super::verdict::{MOST_RETRIES, begin, clear_guess, find_residual, judge, measure_b};
use super::{Report, Solver, SolverMethod, System, bicgstab, cg, gmres};
use crate::handle::{GraphTest, Handle, Partials};
use crate::numeric::Value;
use crate::numeric::sums::CHUNK;
use crate::operator::{Builtin, Operator};
use crate::ops::spmv::Operands;
use crate::primitives::module::module;
use crate::primitives::sweep::{sweep_grid, total_grid};

/// Where loops are unrolled, the iterations between two chances of a check. GMRES has its cycle.
const BLOCK: usize = 8;

/// A kernel on the frame. The GPU's has the name of the CPU's function.
pub(super) struct Step<T: Value> {
    pub name: &'static str,
    pub shape: Shape,
    pub on_cpu: fn(&Workers, Frame<'_, T>),
}

/// A step's grid.
pub(super) enum Shape {
    /// A warp for each chunk.
    Sweep,
    /// A block for each chunk.
    Elements,
    /// One block.
    Decision,
    /// A block for each vector of GMRES's basis.
    Totals,
}

macro_rules! step {
    ($shape:ident, $name:ident) => {
        super::program::Step { name: stringify!($name), shape: super::program::Shape::$shape, on_cpu: $name }
    };
}
pub(super) use step;

module!(SOLVERS: DenseModule = ["numeric/arithmetic.cuh", "numeric/functions.cuh", "numeric/sums.cuh", "primitives/sweep.cuh", "krylov/frame.cuh", "krylov/verdict.cuh", "krylov/verdict.cu", "krylov/cg.cuh", "krylov/cg.cu", "krylov/bicgstab.cu", "krylov/gmres.cu"]);

pub(super) struct Program<'a, T: Value> {
    bindings: Bindings<'a, T>,
    a: Use<'a, T>,
    /// `None` too if CG's own steps apply it.
    preconditioner: Option<Use<'a, T>>,
}

enum Use<'a, T: Value> {
    Builtin(Builtin<'a, T>),
    Recorded(&'a mut dyn Operator<T>, &'a Partials),
}

impl<'a, T: Value> Use<'a, T> {
    fn of(operator: &'a mut dyn Operator<T>, partials: &'a Partials) -> Self {
        if (*operator).builtin().is_none() {
            return Self::Recorded(operator, partials);
        }
        Self::Builtin((*operator).builtin().expect("it was just there"))
    }

    fn add(
        &mut self,
        batch: &mut Batch,
        what: &str,
        gate: Scalar<'_, T>,
        x: View<'_, T>,
        y: ViewMut<'_, T>,
    ) -> Result<()> {
        match self {
            Self::Builtin(Builtin::Matrix(a)) => {
                a.multiply(batch, Operands { alpha: gate, x, beta: T::ZERO.into(), y })
            }
            Self::Builtin(Builtin::Preconditioner(m)) => m.invert(batch, gate, x, y),
            Self::Recorded(operator, partials) => {
                let has_work = batch.include(what, |stream| {
                    operator.apply(&mut Handle::on(stream.clone(), GraphTest::Off, Arc::clone(partials)), x, y)
                })?;
                ensure!(
                    has_work || x.is_empty(),
                    InvalidArgument,
                    "solve: {what} enqueued nothing on the handle that it was given"
                );
                Ok(())
            }
        }
    }
}

const OPERATOR: &str = "a solver's operator";

pub(super) fn add_solve<'a, T: Value>(
    batch: &mut Batch,
    &mut Solver { method, ref mut workspace, ref mut cache, ref partials }: &'a mut Solver<T>,
    system: &'a mut System<'_, T>,
    x: ViewMut<'a, T>,
    report: &'a mut Report<T>,
) -> Result<()> {
    let System { b, relative, absolute, max_iterations, has_guess, .. } = *system;
    let preconditioner = system.preconditioner.as_mut().map(|inverse| Use::of(&mut **inverse, partials));
    let inverse_diagonal = match preconditioner {
        Some(Use::Builtin(Builtin::Preconditioner(m))) if method == SolverMethod::Cg => m.inverse_diagonal(),
        _ => None,
    };
    let preconditioner = preconditioner.filter(|_| inverse_diagonal.is_none());
    let (tolerances, is_preconditioned) = ((relative, absolute), preconditioner.is_some());
    let bindings = Bindings {
        workspace,
        report,
        b,
        x,
        tolerances,
        max_iterations,
        has_guess,
        is_preconditioned,
        inverse_diagonal,
    };
    Program { bindings, a: Use::of(&mut *system.a, partials), preconditioner }.add_all(batch, method, cache)
}

impl<T: Value> Program<'_, T> {
    fn add_all(&mut self, batch: &mut Batch, method: SolverMethod, cache: &mut LoopCache) -> Result<()> {
        self.add(batch, step!(Sweep, measure_b))?;
        self.add(batch, step!(Decision, begin))?;
        self.add(batch, step!(Elements, clear_guess))?;
        if let (SolverMethod::Cg, Use::Builtin(Builtin::Matrix(a)), None) = (method, &self.a, &self.preconditioner)
            && let Some(rows) = a.short_rows()?
        {
            return super::resident::solve(batch, rows, &mut self.bindings);
        }

        // Each start may waste the rest of a block, and CG's takes a pass of its own.
        let (limit, starts) = (self.bindings.max_iterations, MOST_RETRIES + 1);
        let (block, passes) = match method {
            SolverMethod::Gmres(_) => (self.bindings.workspace.restart.min(limit.max(1)), limit),
            _ => (BLOCK, limit.saturating_add(starts)),
        };
        let blocks = passes.div_ceil(block).saturating_add(starts + 1);
        let solving = batch.flag(self.bindings.workspace.flag(Phase::Checking))?;
        let iterating = batch.flag(self.bindings.workspace.flag(Phase::Iterating))?;
        // SAFETY: both flags were just listed, and users' operators never see the batch.
        unsafe {
            batch.repeat(solving, blocks, Some(cache), |batch| {
                if let SolverMethod::Gmres(_) = method {
                    gmres::add_update(self, batch)?;
                }
                self.add_check(batch)?;
                batch.repeat(iterating, block, None, |batch| match method {
                    SolverMethod::Cg => cg::add_pass(self, batch),
                    SolverMethod::BiCgStab => bicgstab::add_pass(self, batch),
                    SolverMethod::Gmres(_) => gmres::add_pass(self, batch),
                })
            })
        }
    }

    fn add_check(&mut self, batch: &mut Batch) -> Result<()> {
        let Workspace { rows, stride, numbers, vectors, .. } = &mut *self.bindings.workspace;
        let product = vectors.slice_mut(SPARE * *stride..SPARE * *stride + *rows)?;
        self.a.add(batch, OPERATOR, Phase::Checking.gate(numbers), (&self.bindings.x).into(), product)?;
        self.add(batch, step!(Sweep, find_residual))?;
        self.add(batch, step!(Decision, judge))
    }

    pub fn add(&mut self, batch: &mut Batch, Step { name, shape, on_cpu }: Step<T>) -> Result<()> {
        let (&Workspace { rows, restart, .. }, device) = (&*self.bindings.workspace, batch.device());
        if device.kind() == DeviceKind::Cpu {
            return batch
                .run_on_cpu(self.bindings.arguments(), move |workers, slices| on_cpu(workers, Frame::new(slices)));
        }
        let grid = match shape {
            Shape::Sweep => sweep_grid(rows),
            Shape::Elements => Grid::covering(rows, CHUNK),
            Shape::Decision => total_grid(1, rows),
            Shape::Totals => total_grid(restart, rows),
        };
        // SAFETY: the workspace was made for the method of this step, b and x have its size, and the
        // steps keep the counters within its arrays.
        unsafe { batch.launch(SOLVERS.kernel::<T>(device, name)?, grid, self.bindings.arguments()) }
    }

    /// Returns whether the preconditioner has steps of its own. If not, nothing is added.
    pub fn precondition(&mut self, batch: &mut Batch, phase: Phase, from: usize, to: usize) -> Result<bool> {
        let Some(preconditioner) = &mut self.preconditioner else { return Ok(false) };
        let (gate, x, y, _) = operands(self.bindings.workspace, phase, from, to)?;
        preconditioner.add(batch, "a solver's preconditioner", gate, (&x).into(), y).map(|()| true)
    }

    /// `to = A·M⁻¹·from`. `via` keeps `M⁻¹·from`, if there is a preconditioner.
    pub fn multiply_preconditioned(&mut self, batch: &mut Batch, [from, via, to]: [usize; 3]) -> Result<()> {
        let from = if self.precondition(batch, Phase::Iterating, from, via)? { via } else { from };
        let (gate, x, y, _) = operands(self.bindings.workspace, Phase::Iterating, from, to)?;
        self.a.add(batch, OPERATOR, gate, (&x).into(), y)
    }

    /// `to = A·from`. Returns whether that also leaves the partial sums of their inner product.
    pub fn multiply_and_sum(&mut self, batch: &mut Batch, from: usize, to: usize) -> Result<bool> {
        let (alpha, x, y, partials) = operands(self.bindings.workspace, Phase::Iterating, from, to)?;
        let x = (&x).into();
        match &self.a {
            Use::Builtin(Builtin::Matrix(a)) => {
                a.multiply_and_sum(batch, Operands { alpha, x, beta: T::ZERO.into(), y }, partials)
            }
            _ => self.a.add(batch, OPERATOR, alpha, x, y).map(|()| false),
        }
    }
}

/// A phase's gate, two distinct vectors, and the partial sums.
type Parts<'a, T> = (Scalar<'a, T>, ViewMut<'a, T>, ViewMut<'a, T>, ViewMut<'a, T>);

fn operands<T: Value>(workspace: &mut Workspace<T>, phase: Phase, from: usize, to: usize) -> Result<Parts<'_, T>> {
    let &mut Workspace { rows, stride, ref numbers, ref mut vectors, ref mut partials, .. } = workspace;
    let (before, after) = vectors.view_mut().split_at(from.max(to) * stride)?;
    let (earlier, later) = (before.slice(from.min(to) * stride..)?.slice(..rows)?, after.slice(..rows)?);
    let (x, y) = if from < to { (earlier, later) } else { (later, earlier) };
    Ok((phase.gate(numbers), x, y, partials.view_mut()))
}
