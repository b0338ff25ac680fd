//! The loops around any method: start from the true residual, iterate, and check the true residual again.

use respar_runtime::{Buffer, Claim, Device, Flag, Result, View, ViewMut, ensure};

use super::optimality::Gradient;
use super::pace::{Look, Pace, is_set};
use super::recorded::Recorded;
use super::state::{BACK_TO_CANDIDATE, ITERATIONS_PER_PRECAUTION, MOST_RETRIES, State};
use super::system::{Goal, Problem};
use super::verdict::Norms;
use super::{Method, NullSpace, Preconditioning, Progress, Report, Solve};
use crate::fused::{Expr, Formula, Reduction, ReductionKind};
use crate::handle::Handle;
use crate::numeric::Value;

/// The iterations that a graph may hold where it has no loops.
const MOST_UNROLLED: usize = 2000;
/// Where loops are unrolled, the iterations between two chances of a check.
const BLOCK: usize = 8;
/// One for each copy of x.
const MOST_WAYS_BACK: usize = 2;

/// What any solve needs, beside its method's own memory.
pub(super) struct Workspace<T: Value> {
    r: Buffer<T>,
    spare: Buffer<T>,
    norms: NormSums<T>,
    state: State<T>,
    /// Only for least squares.
    gradient: Option<Gradient<T>>,
    /// Where iterations come in blocks: whether the last block was the method's last.
    has_stopped: Flag,
}

impl<T: Value> Workspace<T> {
    /// `cols` is given for least squares.
    pub fn new(device: &Device, rows: usize, cols: Option<usize>) -> Result<Self> {
        let norm = || Reduction::new(device, ReductionKind::Norm, rows);
        Ok(Self {
            r: Buffer::zeros(device, rows)?,
            spare: Buffer::zeros(device, rows)?,
            norms: NormSums { plain: norm()?, scaled: norm()? },
            state: State::new(device, cols.unwrap_or(rows))?,
            gradient: cols.map(|cols| Gradient::new(device, cols)).transpose()?,
            has_stopped: Flag::new(device)?,
        })
    }
}

/// The two steps to a vector's [`Norms`].
struct NormSums<T> {
    plain: Reduction<T>,
    scaled: Reduction<T>,
}

impl<T: Value> NormSums<T> {
    fn accumulate(&mut self, goal: Goal<'_, T>, term: Expr<'_, T>) {
        let f = term.formula();
        f.accumulate(&mut self.plain, term);
        if let Some(scales) = goal.row_scales {
            f.accumulate(&mut self.scaled, term.scale(f.load(scales)));
        }
    }

    fn totals<'f>(&self, f: &'f Formula, goal: Goal<'_, T>) -> Norms<'f, T::Real> {
        let plain = f.total(&self.plain).re();
        Norms { scaled: if goal.row_scales.is_some() { f.total(&self.scaled).re() } else { plain }, for_unit: plain }
    }
}

/// One solve, while it is recorded.
pub(super) struct Driver<'a, T: Value> {
    workspace: &'a mut Workspace<T>,
    a: Recorded<'a, T>,
    preconditioner: Option<Recorded<'a, T>>,
    null_space: Option<&'a NullSpace<T>>,
    goal: Goal<'a, T>,
    pub b: View<'a, T>,
    x: ViewMut<'a, T>,
    report: &'a mut Report<T>,
    pace: Option<Pace<'a, T>>,
}

impl<'a, T: Value> Driver<'a, T> {
    pub fn new(
        workspace: &'a mut Workspace<T>,
        problem: &'a mut Problem<'_, T>,
        (b, x): (View<'a, T>, ViewMut<'a, T>),
        report: &'a mut Report<T>,
    ) -> Self {
        // Least squares needs no help with a singular matrix, so there only x is projected.
        let projection = problem.null_space.filter(|_| workspace.gradient.is_none());
        let pace = problem.pace.as_mut().map(|Pace { block, look }| Pace { block: *block, look: &mut **look });
        let a = Recorded::new("a solver's operator", &mut *problem.a, projection, pace.is_some());
        let preconditioner = problem.preconditioner.as_mut();
        let preconditioner =
            preconditioner.map(|m| Recorded::new("a solver's preconditioner", &mut **m, projection, pace.is_some()));
        Self { workspace, a, preconditioner, null_space: problem.null_space, goal: problem.goal, b, x, report, pace }
    }

    pub fn for_method(&mut self) -> Solve<'_, T> {
        self.parts().0
    }

    fn parts(&mut self) -> (Solve<'_, T>, &mut NormSums<T>, Option<&mut Gradient<T>>) {
        let Workspace { r, spare, norms, state, gradient, .. } = self.workspace;
        let solve = Solve {
            rows: r.len(),
            cols: self.x.len(),
            a: &mut self.a,
            preconditioner: Preconditioning(self.preconditioner.as_mut().map(|inverse| inverse as _)),
            damping: self.goal.damping,
            x: (&mut self.x).into(),
            r,
            spare,
            progress: Progress { state, report: self.report, goal: self.goal },
        };
        (solve, norms, gradient.as_mut())
    }

    /// Enqueues the tolerance, and the first `x`.
    pub fn begin(&mut self, h: &mut Handle) -> Result<()> {
        let (b, goal) = (self.b, self.goal);
        ensure!(
            goal.max_iterations <= MOST_UNROLLED || h.has_device_loops()? || !h.ends_up_in_a_graph()?,
            Unsupported,
            "solve: a graph on {} has no loops and holds at most {MOST_UNROLLED} iterations, but the limit is {}",
            h.device(),
            goal.max_iterations
        );
        let (Solve { rows, cols, mut x, mut progress, .. }, norms, gradient) = self.parts();
        h.for_each("solve: norm of b", rows, |f| norms.accumulate(goal, f.load(b)))?;
        h.on_scalars("solve: tolerance", |f| {
            let norms = norms.totals(f, goal);
            progress.begin(f, if gradient.is_some() { Norms::same(norms.scaled) } else { norms });
        })?;
        h.for_each("solve: first x", cols, |f| {
            let is_cleared = f.value(!goal.has_guess) | f.scalar(&progress.state.b_norm).is_zero();
            f.when(is_cleared, || f.store(&mut x, T::ZERO));
        })
    }

    /// Enqueues the rest.
    pub fn run(&mut self, h: &mut Handle, method: &mut dyn Method<T>) -> Result<()> {
        self.measure_matrix(h)?;
        self.check(h)?;
        if let Some(pace) = self.pace.take() {
            return self.iterate_from_host(h, method, pace);
        }
        self.iterate(h, method)?;
        h.repeat_while_tolerant(&self.workspace.state.going_back.clone(), MOST_WAYS_BACK, |h| self.go_back(h))
    }

    /// The outputs that are not the solve's own to overwrite: a first guess, and the state of users' operators.
    pub fn updated(&self) -> Vec<Claim> {
        let operators = self.preconditioner.iter().chain([&self.a]).flat_map(|operator| operator.state.iter().cloned());
        operators.chain(self.goal.has_guess.then(|| Claim::reading((&self.x).into()))).collect()
    }

    fn measure_matrix(&mut self, h: &mut Handle) -> Result<()> {
        let (b, is_preconditioned) = (self.b, self.preconditioner.is_some());
        let (solve, norms, gradient) = self.parts();
        if let Some(gradient) = gradient {
            return gradient.measure_matrix(h, solve, b);
        }
        let Solve { rows, a, r, spare, mut progress, .. } = solve;
        h.for_each("solve: b in its unit", rows, |f| {
            f.store(&mut *r, f.load(b).scale(f.constant(T::Real::ONE) / progress.unit(f)));
        })?;
        a.apply(h, r.view(), spare.view_mut())?;
        h.for_each("solve: norm of A·b", rows, |f| f.accumulate(&mut norms.plain, f.load(spare)))?;
        h.on_scalars("solve: scales", |f| progress.choose_scales(f, f.total(&norms.plain).re(), is_preconditioned))
    }

    fn iterate(&mut self, h: &mut Handle, method: &mut dyn Method<T>) -> Result<()> {
        let State { solving, iterating, .. } = &self.workspace.state;
        let (solving, iterating, has_stopped) =
            (solving.clone(), iterating.clone(), self.workspace.has_stopped.clone());
        let (limit, cycle) = (self.goal.max_iterations, method.cycle());
        ensure!(cycle != Some(0), InvalidArgument, "solve: a method's cycle has at least 1 iteration, not 0");
        // Unrolled, each of the outer loop's passes would hold the whole limit.
        let is_in_blocks = cycle.is_none() && !h.has_device_loops()?;
        let block = if is_in_blocks { BLOCK } else { cycle.unwrap_or(limit) }.min(limit).max(1);
        // Each new start may waste the rest of a block, and comes after an iteration.
        let new_starts = (2 * MOST_RETRIES + limit / ITERATIONS_PER_PRECAUTION).min(limit);
        let blocks = limit.div_ceil(block).saturating_add(new_starts + 1);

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

    fn iterate_from_host(&mut self, h: &mut Handle, method: &mut dyn Method<T>, pace: Pace<'_, T>) -> Result<()> {
        let State { solving, iterating, going_back, .. } = &self.workspace.state;
        let (solving, iterating, going_back) = (solving.clone(), iterating.clone(), going_back.clone());
        let (cycle, block) = (method.cycle().unwrap_or(usize::MAX), pace.block.max(1));
        while is_set(h, &solving)? {
            self.start(h, method)?;
            for done in (0..cycle).step_by(block) {
                // A block tests the flag itself, and is recorded while the device works.
                if (block == 1 || done > 0) && !is_set(h, &iterating)? {
                    break;
                }
                let mut iterate = |h: &mut Handle| method.iterate(h, self.for_method());
                if block == 1 { iterate(h) } else { h.repeat_while(&iterating, block.min(cycle - done), iterate) }?;
                (pace.look)(h, Look { x: (&self.x).into(), estimate: Some(self.report.residual()) })?;
            }
            self.finish(h, method)?;
            (pace.look)(h, Look { x: (&self.x).into(), estimate: None })?;
        }
        for _ in 0..MOST_WAYS_BACK {
            if !is_set(h, &going_back)? {
                break;
            }
            self.go_back(h)?;
        }
        Ok(())
    }

    fn start(&mut self, h: &mut Handle, method: &mut dyn Method<T>) -> Result<()> {
        let Workspace { r, state, .. } = self.workspace;
        h.for_each("solve: keep the best x", self.x.len(), |f| keep_if_best(f, state, &self.x))?;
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

    fn go_back(&mut self, h: &mut Handle) -> Result<()> {
        let state = &mut self.workspace.state;
        h.for_each("solve: an earlier x", self.x.len(), |f| {
            keep_if_best(f, state, &self.x);
            let is_candidate = f.scalar(&state.reason).eq(f.constant(BACK_TO_CANDIDATE));
            f.store(&mut self.x, is_candidate.select(f.load(&state.candidate_x), f.load(&state.best_x)));
        })?;
        self.check(h)
    }

    fn check(&mut self, h: &mut Handle) -> Result<()> {
        let (b, goal, null_space) = (self.b, self.goal, self.null_space);
        let (mut solve, norms, gradient) = self.parts();
        let Solve { rows, a, x, r, spare: product, progress, .. } = &mut solve;
        null_space.iter().try_for_each(|null_space| null_space.project(h, &mut *x))?;
        a.apply(h, (&*x).into(), product.view_mut())?;
        let projection = null_space.filter(|_| gradient.is_none());
        h.for_each("solve: true residual", *rows, |f| {
            let residual = f.load(b) - f.load(&**product);
            f.store(&mut **r, residual);
            if projection.is_none() {
                norms.accumulate(goal, residual);
            }
        })?;
        if let Some(null_space) = projection {
            // The second projection removes the rounding of the first, which a large part in the null space leaves.
            (0..2).try_for_each(|_| null_space.project(h, &mut **r))?;
            h.for_each("solve: norm of r", *rows, |f| norms.accumulate(goal, f.load(&**r)))?;
        }
        match gradient {
            Some(gradient) => gradient.judge(h, solve, &|f| norms.totals(f, goal).scaled),
            None => h.on_scalars("solve: verdict", |f| progress.judge(f, norms.totals(f, goal), None)),
        }
    }
}

fn keep_if_best<T: Value>(f: &Formula, state: &mut State<T>, x: &ViewMut<'_, T>) {
    f.when(f.is_set(&state.is_best), || f.store(&mut state.best_x, f.load(x)));
}
