//! Runs each approach, and keeps the best x.

use std::time::{Duration, Instant};

use respar_runtime::{Buffer, Error, ErrorKind, Result, View, ViewMut};

use super::kept::{Kept, PlannedInverse};
use super::{Approach, Attempt, AutoOptions, AutoOutcome, Solved, survey};
use crate::direct::{Analysis, FactorKind, Factorization, Flaw, Refinement, acceptable_error, epsilon};
use crate::handle::Handle;
use crate::krylov::{Outcome, Report, Solver, SolverMethod, System};
use crate::matrix::Csr;
use crate::multigrid::graph::scrambled_index;
use crate::numeric::{Index, Real, Value};
use crate::operator::Operator;
use crate::ops::spmv::SpmvMatrix;
use crate::precondition::PreconditionerKind;

const MULTIGRID_ITERATIONS: usize = 200;
/// These take about as long as multigrid's set-up and solve.
const JACOBI_ITERATIONS: usize = 600;
/// As many as a graph with no loops can hold.
const INCOMPLETE_ITERATIONS: usize = 2000;
/// Each replaced pivot costs GMRES about one iteration.
const MENDING_RESTART: usize = 30;
/// No method is likely to better a relative residual of this many times epsilon.
const ROUNDING: f64 = 16.0;
const SHIFTS: [f64; 3] = [0.01, 0.1, 1.0];

fn mending(rows: usize) -> (SolverMethod, usize) {
    (SolverMethod::Fgmres(MENDING_RESTART.min(rows.max(1))), 2 * MENDING_RESTART)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// It converged, or no other approach could do better.
    Final,
    /// The factors were good, but x is so large that its rounding misses the tolerance. An iteration may find a smaller x.
    IllConditioned,
    PoorPivots,
}

pub(super) struct Attempts<'a, T: Value, I> {
    pub handle: &'a mut Handle,
    pub a: &'a Csr<T, I>,
    pub options: AutoOptions<'a, T>,
    pub outcome: AutoOutcome,
    /// An entry of the matrix or of b is infinite or NaN, so one attempt is enough.
    pub is_hopeless: bool,
    is_regular: bool,
    /// The best x is the exact solution of a regular system within rounding of this one.
    is_best_accurate: bool,
    b: View<'a, T>,
    best: ViewMut<'a, T>,
    trial: Buffer<T>,
    clock: Instant,
    /// Why the last choice that was passed over did not fit.
    refusal: Option<Error>,
    /// Dropped before the next attempt allocates.
    last_plan: Option<Kept<T, I>>,
}

/// Some right-hand sides, and when they count as solved.
#[derive(Clone, Copy)]
struct Goal<'a, T: Value> {
    b: View<'a, T>,
    tolerance: T::Real,
    row_scales: Option<View<'a, T::Real>>,
}

impl<T: Value> Goal<'_, T> {
    fn columns(self, rows: usize) -> usize {
        (self.b.len() / rows.max(1)).max(1)
    }

    /// A limit of zero only measures x.
    fn iterate(
        self,
        h: &mut Handle,
        (a, preconditioner): (impl SpmvMatrix<T> + Operator<T>, &mut dyn Operator<T>),
        (method, limit, has_guess): (SolverMethod, usize, bool),
        x: &mut Buffer<T>,
    ) -> Result<Vec<Outcome>> {
        let mut solver = Solver::new(a.device(), method, a.rows())?;
        let mut reports = (0..self.columns(a.rows())).map(|_| Report::new(a.device())).collect::<Result<Vec<_>>>()?;
        let system = System::new(a, self.b).preconditioner(preconditioner).relative_tolerance(self.tolerance);
        let system = self.row_scales.into_iter().fold(system, System::row_scales);
        h.solve_columns(&mut solver, system.max_iterations(limit).start_from_x(has_guess), x, &mut reports)?;
        reports.iter().map(|report| report.read(h)).collect()
    }

    fn solve_directly<I: Index>(
        self,
        h: &mut Handle,
        (a, mut factors, is_regular): (&Csr<T, I>, &Factorization<T>, bool),
        x: &mut Buffer<T>,
    ) -> Result<DirectSolve> {
        let mut refinement = Refinement::new(factors, self.columns(a.rows()))?;
        h.solve_direct(factors, self.b, &mut *x, &mut refinement)?;
        let refined = refinement.read(h)?;
        let mut solve = DirectSolve {
            outcomes: self.iterate(h, (a, &mut factors), (SolverMethod::Richardson, 0, true), x)?,
            backward_error: refined.iter().map(|it| it.backward_error).fold(0.0, f64::max),
            is_solved: refined.iter().all(|it| it.is_solved),
            is_accurate: is_regular && refined.iter().all(|it| it.backward_error <= acceptable_error::<T>()),
        };
        if !solve.outcomes.iter().all(Outcome::converged) {
            let has_guess = solve.outcomes.iter().all(|outcome| outcome.relative_residual < 1.0);
            let (gmres, limit) = mending(a.rows());
            let mended = self.iterate(h, (a, &mut factors), (gmres, limit, has_guess), x)?;
            if solve.is_accurate && !has_guess && !mended.iter().all(Outcome::converged) {
                h.solve_direct(factors, self.b, x, &mut refinement)?;
            } else {
                solve.outcomes = mended;
            }
        }
        Ok(solve)
    }
}

/// How factors did on all the right-hand sides.
struct DirectSolve {
    outcomes: Vec<Outcome>,
    /// The greatest, after refinement.
    backward_error: f64,
    /// By refinement alone.
    is_solved: bool,
    /// Rounding in large rows can leave such an x with a greater residual than zero has. It is still the better answer.
    is_accurate: bool,
}

impl<'a, T: Value, I: Index> Attempts<'a, T, I> {
    pub fn new(
        handle: &'a mut Handle,
        a: &'a Csr<T, I>,
        b: View<'a, T>,
        best: ViewMut<'a, T>,
        options: AutoOptions<'a, T>,
    ) -> Result<Self> {
        let trial = Buffer::zeros(a.device(), b.len())?;
        let (clock, is_hopeless) = (Instant::now(), !survey::is_finite(handle, b)?);
        Ok(Self {
            handle,
            a,
            options,
            outcome: AutoOutcome {
                attempts: Vec::new(),
                kept: 0,
                is_singular: false,
                setup_time: Duration::ZERO,
                solve_time: Duration::ZERO,
            },
            is_hopeless,
            is_regular: false,
            is_best_accurate: false,
            b,
            best,
            trial,
            refusal: None,
            last_plan: None,
            clock,
        })
    }

    /// `None` if the work is too large for the memory or for its indices.
    pub fn if_it_fits<R>(&mut self, work: impl FnOnce(&mut Self) -> Result<R>) -> Result<Option<R>> {
        match work(self) {
            Err(error) if matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::Overflow) => {
                self.refusal = Some(error);
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    /// It is an error only if no choice fitted.
    pub fn finish(self) -> Result<Solved<T, I>> {
        self.refusal.filter(|_| self.outcome.attempts.is_empty()).map_or(Ok((self.outcome, self.last_plan)), Err)
    }

    fn lap(&mut self) -> Result<Duration> {
        self.handle.stream().synchronize()?;
        Ok(std::mem::replace(&mut self.clock, Instant::now()).elapsed())
    }

    /// Ends an attempt's set-up.
    fn begin_solve(&mut self) -> Result<Goal<'a, T>> {
        let time = self.lap()?;
        self.outcome.setup_time += time;
        Ok(Goal { b: self.b, tolerance: self.options.tolerance, row_scales: self.options.row_scales })
    }

    /// Returns whether the search is over.
    fn record(&mut self, attempt: Attempt, is_accurate: bool) -> Result<bool> {
        let outcome = &mut self.outcome;
        let is_better_than = |kept: &Attempt| {
            let is_nearer =
                (!is_accurate, attempt.relative_residual()) < (!self.is_best_accurate, kept.relative_residual());
            !kept.converged() && (attempt.converged() || is_nearer)
        };
        if outcome.attempts.is_empty() || is_better_than(outcome.kept()) {
            (outcome.kept, self.is_best_accurate) = (outcome.attempts.len(), is_accurate);
            self.handle.copy(&self.trial, &mut self.best)?;
        }
        outcome.attempts.push(attempt);
        let time = self.lap()?;
        self.outcome.solve_time += time;
        let is_only_rounding = self.outcome.kept().relative_residual() < ROUNDING * epsilon::<T>();
        Ok(self.outcome.converged() || is_only_rounding || self.is_hopeless)
    }

    pub fn factor(&mut self, analysis: Analysis, reason: String) -> Result<Verdict> {
        self.last_plan = None;
        let lacks_pivots = analysis.is_structurally_singular && !self.is_hopeless;
        let factors = self.handle.factor(analysis, self.a)?;
        let (summary, status, goal) = (*factors.summary(), factors.status().read(self.handle)?[0], self.begin_solve()?);
        let flaw = status.flaw.map(|(flaw, _)| flaw);
        // One factorization that can solve it shows that the matrix is not singular. One that overflowed shows nothing.
        if !self.is_regular && !self.is_hopeless && flaw != Some(Flaw::NotFinite) {
            // The factors' scales even out rows of different sizes, but can also turn uneven columns into uneven rows.
            self.is_regular = !lacks_pivots
                && (self.solves_any_system(&factors, Some(factors.row_scales()?))?
                    || self.solves_any_system(&factors, None)?);
            self.outcome.is_singular = !self.is_regular;
        }
        let DirectSolve { outcomes, backward_error, is_solved, is_accurate } =
            goal.solve_directly(self.handle, (self.a, &factors, self.is_regular), &mut self.trial)?;
        let is_at_the_limit = outcomes.iter().all(|outcome| outcome.relative_residual < 1e4 * epsilon::<T>());
        let approach = Approach::Direct { summary, status, backward_error };
        let is_over = self.record(Attempt { approach, reason, outcomes }, is_accurate)?;
        let is_semidefinite =
            summary.kind == FactorKind::Cholesky && flaw == Some(Flaw::Singular) && self.is_semidefinite(&factors)?;
        // Pivots too poor for GMRES to mend can solve an easy b, and still make the matrix look singular.
        let are_poor = flaw == Some(Flaw::NotPositiveDefinite) || status.perturbed_pivots > MENDING_RESTART / 2;
        let is_in_doubt = self.outcome.is_singular && are_poor && !is_semidefinite && !lacks_pivots;
        let iteration = (!is_solved).then(|| mending(self.a.rows()));
        self.last_plan = Some(Kept { inverse: PlannedInverse::Factors(Box::new(factors)), iteration });
        Ok(match is_solved || is_accurate {
            _ if is_in_doubt && self.outcome.converged() => Verdict::PoorPivots,
            _ if is_over || is_at_the_limit || is_semidefinite || lacks_pivots => Verdict::Final,
            true if self.outcome.is_singular => Verdict::Final,
            true => Verdict::IllConditioned,
            false => Verdict::PoorPivots,
        })
    }

    fn is_semidefinite(&self, factors: &Factorization<T>) -> Result<bool> {
        Ok(self.outcome.is_singular && factors.inertia(self.handle)?[0].negative == 0)
    }

    /// Whether a right-hand side that looks random can be solved for. Of that, about 1/√n lies outside a singular matrix's range.
    fn solves_any_system(&mut self, factors: &Factorization<T>, row_scales: Option<View<'_, f64>>) -> Result<bool> {
        let (device, rows) = (self.a.device(), self.a.rows());
        let (mut b, mut x, mut scales) =
            (Buffer::zeros(device, rows)?, Buffer::zeros(device, rows)?, Buffer::zeros(device, rows)?);
        self.handle.for_each("a right-hand side at random", rows, |f| {
            let scale = row_scales.map_or_else(|| f.constant(1.0), |scales| f.load(scales));
            let random = scrambled_index(f).cast::<f64>() / f64::from(u32::MAX);
            f.store(&mut b, ((random - 0.25) / scale).cast::<T>());
            f.store(&mut scales, scale.cast::<T::Real>());
        })?;
        let tolerance = T::Real::rounded(0.01 / (rows.max(1) as f64).sqrt());
        let goal = Goal { b: b.view(), tolerance, row_scales: Some(scales.view()) };
        Ok(goal.solve_directly(self.handle, (self.a, factors, false), &mut x)?.outcomes[0].converged())
    }

    /// These two return whether the search is over.
    pub fn multigrid(&mut self, reason: String) -> Result<bool> {
        self.last_plan = None;
        let (multigrid, method) =
            (self.handle.plan_multigrid(self.a, self.options.multigrid.unwrap_or_default())?, SolverMethod::Cg);
        let settings = (method, MULTIGRID_ITERATIONS, false);
        let outcomes =
            self.begin_solve()?.iterate(self.handle, (self.a, &mut &multigrid), settings, &mut self.trial)?;
        let approach = Approach::Multigrid { method, summary: multigrid.summary().clone() };
        let inverse = PlannedInverse::Multigrid(Box::new(multigrid));
        self.last_plan = Some(Kept { inverse, iteration: Some((method, MULTIGRID_ITERATIONS)) });
        self.record(Attempt { approach, reason, outcomes }, false)
    }

    pub fn jacobi(&mut self, reason: String) -> Result<bool> {
        self.precondition((SolverMethod::Cg, JACOBI_ITERATIONS), PreconditionerKind::Jacobi, reason)
    }

    pub fn incomplete(&mut self, method: SolverMethod, kind: PreconditionerKind, reason: String) -> Result<bool> {
        self.precondition((method, INCOMPLETE_ITERATIONS), kind, reason)
    }

    fn precondition(
        &mut self,
        (method, iterations): (SolverMethod, usize),
        kind: PreconditionerKind,
        reason: String,
    ) -> Result<bool> {
        self.last_plan = None;
        let (mut factors, mut shift) = (self.handle.plan_preconditioner(self.a, kind)?, None);
        for next in SHIFTS {
            if factors.status().read(self.handle)?.is_some() {
                factors.set_diagonal_shift(T::Real::rounded(*shift.insert(next)))?;
                self.handle.refresh(&mut factors, self.a)?;
            }
        }
        let settings = (method, iterations, false);
        // With Jacobi, products are most of the work.
        let packed = (kind == PreconditionerKind::Jacobi).then(|| self.handle.pack(self.a)).transpose()?;
        let outcomes = match (self.begin_solve()?, &packed) {
            (goal, Some(packed)) => goal.iterate(self.handle, (packed, &mut &factors), settings, &mut self.trial),
            (goal, None) => goal.iterate(self.handle, (self.a, &mut &factors), settings, &mut self.trial),
        }?;
        let inverse = PlannedInverse::Preconditioner(Box::new(factors));
        self.last_plan = Some(Kept { inverse, iteration: Some((method, iterations)) });
        self.record(Attempt { approach: Approach::Preconditioned { method, kind, shift }, reason, outcomes }, false)
    }
}
