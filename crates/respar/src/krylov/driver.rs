//! The loops around any method: start from the true residual, iterate, and check the true residual again.

use respar_runtime::{Buffer, Claim, Device, Flag, Result, View, ViewMut, ensure};

use super::progress::{MOST_RETRIES, Progress, State};
use super::recorded::Recorded;
use super::system::{Goal, Problem};
use super::{Method, Preconditioning, Report, Solve};
use crate::fused::{Reduction, ReductionKind};
use crate::handle::Handle;
use crate::numeric::Value;
use crate::operator::Operator;

/// The iterations that a graph may hold where it has no loops.
const MOST_UNROLLED: usize = 2000;
/// Where loops are unrolled, the iterations between two chances of a check.
const BLOCK: usize = 8;

/// What any solve needs, beside its method's own memory.
pub(super) struct Workspace<T: Value> {
    r: Buffer<T>,
    spare: Buffer<T>,
    norm: Reduction<T>,
    state: State<T>,
    /// Where iterations come in blocks: whether the last block was the method's last.
    has_stopped: Flag,
}

impl<T: Value> Workspace<T> {
    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        Ok(Self {
            r: Buffer::zeros(device, rows)?,
            spare: Buffer::zeros(device, rows)?,
            norm: Reduction::new(device, ReductionKind::Norm, rows)?,
            state: State::new(device)?,
            has_stopped: Flag::new(device)?,
        })
    }
}

/// One solve, while it is recorded.
pub(super) struct Driver<'a, T: Value> {
    workspace: &'a mut Workspace<T>,
    a: Recorded<'a, T>,
    preconditioner: Option<Recorded<'a, T>>,
    goal: Goal<'a, T>,
    pub b: View<'a, T>,
    x: ViewMut<'a, T>,
    report: &'a mut Report<T>,
}

impl<'a, T: Value> Driver<'a, T> {
    pub fn new(
        workspace: &'a mut Workspace<T>,
        problem: &'a mut Problem<'_, T>,
        (b, x): (View<'a, T>, ViewMut<'a, T>),
        report: &'a mut Report<T>,
    ) -> Self {
        let a = Recorded::new("a solver's operator", &mut *problem.a);
        let preconditioner =
            problem.preconditioner.as_mut().map(|inverse| Recorded::new("a solver's preconditioner", &mut **inverse));
        Self { workspace, a, preconditioner, goal: problem.goal, b, x, report }
    }

    pub fn for_method(&mut self) -> Solve<'_, T> {
        let Workspace { r, spare, state, .. } = self.workspace;
        Solve {
            rows: r.len(),
            a: &mut self.a,
            preconditioner: Preconditioning(self.preconditioner.as_mut().map(|inverse| inverse as _)),
            x: (&mut self.x).into(),
            r,
            spare,
            progress: Progress { state, report: self.report, max_iterations: self.goal.max_iterations },
        }
    }

    /// Enqueues what comes before the first check: the tolerance, and the first `x`.
    pub fn begin(&mut self, h: &mut Handle) -> Result<()> {
        let (Workspace { norm, state, .. }, goal, rows) = (&mut *self.workspace, self.goal, self.b.len());
        ensure!(
            goal.max_iterations <= MOST_UNROLLED || h.has_device_loops() || !h.ends_up_in_a_graph()?,
            Unsupported,
            "solve: a graph on {} has no loops and holds at most {MOST_UNROLLED} iterations, but the limit is {}",
            h.device(),
            goal.max_iterations
        );
        h.for_each("solve: norm of b", rows, |f| f.accumulate(norm, f.load(self.b)))?;
        h.on_scalars("solve: tolerance", |f| {
            let mut progress = Progress { state, report: self.report, max_iterations: goal.max_iterations };
            progress.begin(f, f.total(norm).re(), goal);
        })?;
        h.for_each("solve: first x", rows, |f| {
            let is_cleared = f.value(!goal.has_guess) | f.scalar(&state.b_norm).is_zero();
            f.when(is_cleared, || f.store(&mut self.x, T::ZERO));
        })
    }

    /// Enqueues the rest.
    pub fn run(&mut self, h: &mut Handle, method: &mut dyn Method<T>) -> Result<()> {
        let State { solving, iterating, .. } = &self.workspace.state;
        let (solving, iterating, has_stopped) =
            (solving.clone(), iterating.clone(), self.workspace.has_stopped.clone());
        let (limit, cycle) = (self.goal.max_iterations, method.cycle());
        ensure!(cycle != Some(0), InvalidArgument, "solve: a method's cycle has at least 1 iteration, not 0");
        // Unrolled, each of the outer loop's passes would hold the whole limit.
        let is_in_blocks = cycle.is_none() && !h.has_device_loops();
        let block = if is_in_blocks { BLOCK } else { cycle.unwrap_or(limit) }.min(limit).max(1);
        // Each new start may waste the rest of a block.
        let blocks = limit.div_ceil(block).saturating_add(MOST_RETRIES + 1);

        self.check(h)?;
        if !is_in_blocks {
            return h.repeat_while_tolerant(&solving, blocks, |h| {
                self.start(h, method)?;
                h.repeat_while_tolerant(&iterating, block, |h| method.iterate(h, self.for_method()))?;
                self.finish(h, method)
            });
        }
        h.on_scalars("solve: first block", |f| f.set_flag(&has_stopped, true))?;
        h.repeat_while_tolerant(&solving, blocks, |h| {
            h.run_if_tolerant(&has_stopped, |h| self.start(h, method))?;
            h.repeat_while_tolerant(&iterating, block, |h| method.iterate(h, self.for_method()))?;
            h.on_scalars("solve: end of block", |f| f.set_flag(&has_stopped, !f.is_set(&iterating)))?;
            h.run_if_tolerant(&has_stopped, |h| self.finish(h, method))
        })?;
        // A method that does not count its iterations runs out of blocks before its check.
        h.run_if_tolerant(&iterating, |h| self.finish(h, method))
    }

    /// The outputs that are not the solve's own to overwrite: a first guess, and the state of users' operators.
    pub fn updated(&self) -> Vec<Claim> {
        let operators = self.preconditioner.iter().chain([&self.a]).flat_map(|operator| operator.state.iter().cloned());
        operators.chain(self.goal.has_guess.then(|| Claim::reading((&self.x).into()))).collect()
    }

    fn start(&mut self, h: &mut Handle, method: &mut dyn Method<T>) -> Result<()> {
        let Workspace { r, state, .. } = self.workspace;
        h.for_each("solve: r in its unit", r.len(), |f| {
            let scaled = f.load(&*r).scale(f.constant(T::Real::ONE) / f.scalar(&state.unit));
            f.store(r, scaled);
        })?;
        method.start(h, self.for_method())
    }

    fn finish(&mut self, h: &mut Handle, method: &mut dyn Method<T>) -> Result<()> {
        method.finish(h, self.for_method())?;
        self.check(h)
    }

    fn check(&mut self, h: &mut Handle) -> Result<()> {
        let Workspace { r, spare: product, norm, state, .. } = self.workspace;
        self.a.apply(h, (&self.x).into(), product.view_mut())?;
        h.for_each("solve: true residual", r.len(), |f| {
            let residual = f.load(self.b) - f.load(product);
            f.store(r, residual);
            f.accumulate(norm, residual);
        })?;
        let mut progress = Progress { state, report: self.report, max_iterations: self.goal.max_iterations };
        h.on_scalars("solve: verdict", |f| progress.judge(f, f.total(norm).re()))
    }
}
