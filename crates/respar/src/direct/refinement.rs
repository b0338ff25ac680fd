//! Solving with a factorization: iterative refinement that the device ends, and what it reports.

use std::fmt;

use respar_runtime::{Buffer, Claim, Device, Flag, Result, Scope, View, ViewMut, ensure, fallible};

use super::residual::{B, BACKWARD_ERROR, MEASURES, RESIDUAL, Trial};
use super::substitute::Vectors;
use super::{FactorView, Factorization, epsilon};
use crate::handle::Handle;
use crate::numeric::Value;

const MOST_STEPS: usize = 100;

/// The settings, the working memory and the report of [`Handle::solve_direct`], for a number of right-hand sides.
///
/// A *system* is one right-hand side of one matrix. Those of the first matrix come first.
pub struct Refinement<T: Value> {
    rows: usize,
    columns: usize,
    tolerance: f64,
    most_steps: usize,
    trial: Trial<T>,
    // The rest have an element for each system.
    solved: Buffer<u64>,
    passes: Buffer<u64>,
    backward_errors: Buffer<f64>,
    relative_residuals: Buffer<f64>,
    /// One or zero: whether it goes on, and whether the last trial was its best.
    going: Buffer<f64>,
    improved: Buffer<u64>,
    most_going: Buffer<f64>,
    is_going: Flag,
}

/// How the solve of one system ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DirectOutcome {
    /// Whether x can be trusted: it solves a system that differs from the given one only by rounding.
    pub is_solved: bool,
    /// The least relative change in the entries of A and b that would make x exact: the greatest `|b − A·x| / (|A|·|x| + |b|)`
    /// of any row. A row whose terms are all far smaller than they could be is measured against a small part of that.
    pub backward_error: f64,
    /// The largest element of `b − A·x` over the largest of b.
    pub relative_max_residual: f64,
    /// The steps of refinement after the first solve.
    pub steps: usize,
}

impl<T: Value> Refinement<T> {
    /// For this many right-hand sides for each matrix. It suits any factorization of this size. This may block, so it is
    /// an error during a capture.
    #[track_caller]
    pub fn new(factorization: &Factorization<T>, columns: usize) -> Result<Self> {
        Scope::check_may_block("Refinement::new")?;
        let (device, rows) = (factorization.device(), factorization.rows());
        let systems = columns.saturating_mul(factorization.summary.batch);
        let vector = || Buffer::zeros(device, systems.saturating_mul(rows));
        let (counts, numbers) = (|| Buffer::zeros(device, systems), || Buffer::zeros(device, systems));
        let measures = Buffer::zeros(device, systems.saturating_mul(MEASURES))?;
        Ok(Self {
            rows,
            columns,
            tolerance: 64.0 * epsilon::<T>(),
            most_steps: 10,
            trial: Trial { x: vector()?, correction: vector()?, residual: vector()?, measures },
            solved: counts()?,
            passes: counts()?,
            backward_errors: numbers()?,
            relative_residuals: numbers()?,
            going: numbers()?,
            improved: counts()?,
            most_going: Buffer::zeros(device, 1)?,
            is_going: Flag::new(device)?,
        })
    }

    /// The backward error at which refinement ends. The default is 64 times the precision's epsilon.
    #[must_use]
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// The most steps after the first solve, up to 100. The default is 10. With none, the solution is still checked.
    #[must_use]
    pub fn max_steps(self, most_steps: usize) -> Self {
        Self { most_steps, ..self }
    }

    /// The device that holds its memory.
    pub fn device(&self) -> &Device {
        self.solved.device()
    }

    /// For each system, one if [it is solved](DirectOutcome::is_solved), and otherwise zero.
    pub fn solved(&self) -> View<'_, u64> {
        self.solved.view()
    }

    /// For each system, as in [`DirectOutcome::backward_error`].
    pub fn backward_errors(&self) -> View<'_, f64> {
        self.backward_errors.view()
    }

    /// Waits for the last solve's outcome for each system, as [`Handle::download`] does.
    #[track_caller]
    pub fn read(&self, handle: &Handle) -> Result<Vec<DirectOutcome>> {
        let (solved, passes) = (handle.download(&self.solved)?, handle.download(&self.passes)?);
        ensure!(!passes.contains(&0), InvalidArgument, "no solve has written this report");
        let (errors, residuals) = (handle.download(&self.backward_errors)?, handle.download(&self.relative_residuals)?);
        fallible::collect((0..solved.len()).map(|at| DirectOutcome {
            is_solved: solved[at] != 0,
            backward_error: errors[at],
            relative_max_residual: residuals[at],
            steps: passes[at] as usize - 1,
        }))
    }

    fn record(&mut self, h: &mut Handle, a: FactorView<'_, T>, b: View<'_, T>, x: &mut ViewMut<'_, T>) -> Result<()> {
        let (systems, rows) = (self.solved.len(), self.rows as u64);
        h.for_each("refinement: first residual", b.len(), |f| {
            f.store(&mut self.trial.residual, f.load(b));
            f.store(&mut self.trial.x, f.constant(T::ZERO));
        })?;
        h.for_each("refinement: begin", systems, |f| {
            f.store_group(&mut self.trial.measures, &[f.constant(0.0); MEASURES]);
            f.store(&mut self.passes, f.constant(0));
            f.store(&mut self.going, f.constant(1.0));
        })?;
        // The first pass needs no loop, and is mostly the last.
        let (is_going, most_steps) = (self.is_going.clone(), self.most_steps);
        let mut pass = |h: &mut Handle| {
            h.enqueue("solve_direct", |batch| {
                let Trial { residual, correction, .. } = &mut self.trial;
                a.factorization.substitute_with(
                    batch,
                    a.operation,
                    Vectors::Views(residual.view(), correction.view_mut()),
                )?;
                self.trial.step(batch, a.factorization, a.operation, b)
            })?;
            self.judge(h)?;
            h.for_each("refinement: keep the best", b.len(), |f| {
                let is_better = !f.gather(&self.improved, f.index() / f.value(rows)).is_zero();
                let best = is_better.select(f.load(&self.trial.x), f.load(&*x));
                f.store(&mut *x, best);
            })
        };
        pass(h)?;
        if most_steps == 0 { Ok(()) } else { h.repeat_while(&is_going, most_steps, pass) }
    }

    /// A system goes on while each step at least halves its error.
    fn judge(&mut self, h: &mut Handle) -> Result<()> {
        let acceptable = self.tolerance.max(acceptable_error::<T>());
        h.for_each("refinement: judge", self.solved.len(), |f| {
            let measures: [_; MEASURES] = f.load_group(&self.trial.measures);
            let (error, residual) = (measures[BACKWARD_ERROR], measures[RESIDUAL]);
            let (passes, best, was_going) =
                (f.load(&self.passes), f.load(&self.backward_errors), !f.load(&self.going).is_zero());
            let is_better = was_going & (passes.is_zero() | error.lt(best));
            let has_gained = error.is_finite() & (passes.is_zero() | (error + error).le(best));
            let going = (is_better & has_gained & error.gt(f.value(self.tolerance))).cast::<f64>();
            let relative = residual.is_zero().select(residual, residual / measures[B]);
            let relative = is_better.select(relative, f.load(&self.relative_residuals));
            let best = is_better.select(error, best);
            f.store(&mut self.solved, (best.le(f.value(acceptable)) & relative.lt(1.0)).cast::<u64>());
            f.store(&mut self.backward_errors, best);
            f.store(&mut self.relative_residuals, relative);
            f.store(&mut self.passes, passes + was_going.cast::<u64>());
            f.store(&mut self.improved, is_better.cast::<u64>());
            f.store(&mut self.going, going);
            f.store_group(&mut self.trial.measures, &[f.constant(0.0); MEASURES]);
            f.maximum(going, &mut self.most_going);
        })?;
        h.on_scalars("refinement: go on", |f| f.set_flag(&self.is_going, f.scalar(&self.most_going).gt(0.0)))
    }
}

impl Handle {
    /// Enqueues the solution of `A·x = b` with A's factors, refined until its backward error is small or stops falling. It
    /// is one operation, which the device ends by itself.
    ///
    /// `a` is a factorization, or its [transpose](Factorization::transposed) or its adjoint. `b` holds the right-hand sides
    /// one after another, those of a batch's first matrix first, and `x` gets the solutions. Each has the bits of a solve by
    /// itself. A poor solution is no error here: [`refinement`](Refinement::read) says whether each can be trusted.
    #[track_caller]
    pub fn solve_direct<'a, T: Value>(
        &mut self,
        a: impl Into<FactorView<'a, T>>,
        b: impl Into<View<'a, T>>,
        x: impl Into<ViewMut<'a, T>>,
        refinement: &mut Refinement<T>,
    ) -> Result<()> {
        const CALL: &str = "solve_direct";
        let (a, b, mut x) = (a.into(), b.into(), x.into());
        let Refinement { rows, columns, tolerance, most_steps, .. } = *refinement;
        self.check_device(CALL, "the factorization", a.factorization.device())?;
        self.check_device(CALL, "the refinement", refinement.device())?;
        let fits = rows == a.factorization.rows()
            && refinement.solved.len() == columns.saturating_mul(a.factorization.summary.batch);
        ensure!(fits, InvalidArgument, "{CALL}: the refinement was made for a factorization of another size");
        ensure!(tolerance >= 0.0, InvalidArgument, "{CALL}: the tolerance is {tolerance}, but must be zero or more");
        ensure!(
            most_steps <= MOST_STEPS,
            InvalidArgument,
            "{CALL}: refinement has at most {MOST_STEPS} steps, not {most_steps}"
        );
        let (len, reason) = (refinement.trial.x.len(), "one for each row of each right-hand side");
        self.check_vector((CALL, "b"), b, len, reason)?;
        self.check_vector((CALL, "x"), &x, len, reason)?;
        let overlaps = Claim::reading(b).conflicts_with(&Claim::writing((&mut x).into()));
        ensure!(!overlaps, InvalidArgument, "{CALL}: an output overlaps another argument: x shares memory with b");
        self.as_one_operation(CALL, &mut |h| refinement.record(h, a, b, &mut x).map(|()| Vec::new()))
    }
}

/// Rounding in the residual of a long row can stop refinement above its tolerance, but not above this.
pub(crate) fn acceptable_error<T: Value>() -> f64 {
    if size_of::<T::Real>() == 4 { 2e-5 } else { 1e-11 }
}

impl<T: Value> fmt::Debug for Refinement<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Refinement({} systems of {} rows on {})", self.solved.len(), self.rows, self.device())
    }
}
