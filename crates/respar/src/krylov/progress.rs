//! A solve's counters, and the decisions that stop it. They are formulas on scalars, so the device makes them.

use std::fmt;

use respar_runtime::{Buffer, Device, Flag, Result};

use super::system::Goal;
use super::{Report, Stop};
use crate::fused::{Expr, Formula};
use crate::numeric::Value;

/// A method that fails this many checks after asking for a new start, or after claiming convergence, is stopped.
pub(super) const MOST_RETRIES: usize = 5;

/// The reasons for a check of the true residual, beside the numbers of [`Stop`].
const FIRST_CHECK: u64 = 0;
const CYCLE_END: u64 = 7;
const RETRY: u64 = 8;

/// Each buffer has one element.
pub(super) struct State<T: Value> {
    /// Set until a check ends the solve.
    pub solving: Flag,
    /// Set from a check until the method stops.
    pub iterating: Flag,
    /// The iterations since the last check.
    steps: Buffer<u64>,
    retries: Buffer<u64>,
    /// Why the next check is due.
    reason: Buffer<u64>,
    pub b_norm: Buffer<T::Real>,
    /// The residual that counts as converged.
    threshold: Buffer<T::Real>,
    /// The last true residual's norm.
    checked: Buffer<T::Real>,
    pub unit: Buffer<T::Real>,
}

impl<T: Value> State<T> {
    pub fn new(device: &Device) -> Result<Self> {
        Ok(Self {
            solving: Flag::new(device)?,
            iterating: Flag::new(device)?,
            steps: Buffer::zeros(device, 1)?,
            retries: Buffer::zeros(device, 1)?,
            reason: Buffer::zeros(device, 1)?,
            b_norm: Buffer::zeros(device, 1)?,
            threshold: Buffer::zeros(device, 1)?,
            checked: Buffer::zeros(device, 1)?,
            unit: Buffer::zeros(device, 1)?,
        })
    }
}

/// How far a solve has come, for a [`Method`](super::Method)'s formulas.
///
/// Any formula may read it, and only one [on scalars](crate::Handle::on_scalars) may change it. Once the method has
/// stopped, further calls change nothing, so the first reason is the one that counts.
pub struct Progress<'a, T: Value> {
    pub(super) state: &'a mut State<T>,
    pub(super) report: &'a mut Report<T>,
    pub(super) max_iterations: usize,
}

impl<T: Value> Progress<'_, T> {
    /// Whether the method has yet to stop.
    #[track_caller]
    pub fn is_iterating<'f>(&self, f: &'f Formula) -> Expr<'f, bool> {
        f.is_set(&self.state.iterating)
    }

    /// The iterations that have been counted since the method started.
    #[track_caller]
    pub fn steps<'f>(&self, f: &'f Formula) -> Expr<'f, u64> {
        f.scalar(&self.state.steps)
    }

    /// The power of two that the residual was divided by at the start, which keeps its squares in range. Multiply each
    /// change of `x` by it.
    #[track_caller]
    pub fn unit<'f>(&self, f: &'f Formula) -> Expr<'f, T::Real> {
        f.scalar(&self.state.unit)
    }

    /// The norm of the residual that the method started from, in that unit.
    #[track_caller]
    pub fn first_norm<'f>(&self, f: &'f Formula) -> Expr<'f, T::Real> {
        f.scalar(&self.state.checked) / self.unit(f)
    }

    /// Counts an iteration that has left a residual of about this norm, in the method's unit. It stops the method if
    /// that meets the tolerance or is not finite, or if the iterations have run out.
    #[track_caller]
    pub fn count_iteration(&mut self, f: &Formula, norm: Expr<'_, T::Real>) {
        let estimate = norm * self.unit(f);
        f.when(self.is_iterating(f), || {
            let one = f.constant(1u64);
            let (iterations, steps) = (f.scalar(self.report.iterations()) + one, self.steps(f) + one);
            f.store(self.report.iterations_mut(), iterations);
            f.store(&mut self.state.steps, steps);
            f.scatter(&mut self.report.history, iterations, estimate);
            self.stop_if(f, !estimate.is_finite(), Stop::NotFinite);
            self.stop_if(f, estimate.le(f.scalar(&self.state.threshold)), Stop::Converged);
            self.stop_if(f, iterations.ge(self.max_iterations as u64), Stop::IterationLimit);
        });
    }

    /// Stops the method if the condition holds. The solve still reports [`Converged`](Stop::Converged) exactly if the
    /// true residual meets the tolerance.
    #[track_caller]
    pub fn stop_if(&mut self, f: &Formula, condition: Expr<'_, bool>, stop: Stop) {
        f.when(condition, || self.pause(f, f.constant(stop as u64)));
    }

    /// If the condition holds, has the method start anew from the true residual. That cannot help before an iteration
    /// has been counted, so then it is a [`Breakdown`](Stop::Breakdown).
    #[track_caller]
    pub fn restart_if(&mut self, f: &Formula, condition: Expr<'_, bool>) {
        f.when(condition, || {
            self.pause(f, self.steps(f).is_zero().select(f.constant(Stop::Breakdown as u64), f.constant(RETRY)));
        });
    }

    /// Stops the method unless it can divide by this: with a [`Breakdown`](Stop::Breakdown) at zero, and as
    /// [`NotFinite`](Stop::NotFinite) if it is that.
    #[track_caller]
    pub fn check_divisor<D: Value>(&mut self, f: &Formula, divisor: Expr<'_, D>) {
        self.stop_if(f, !divisor.is_finite(), Stop::NotFinite);
        self.stop_if(f, divisor.is_zero(), Stop::Breakdown);
    }

    #[track_caller]
    fn pause(&mut self, f: &Formula, reason: Expr<'_, u64>) {
        f.when(self.is_iterating(f), || {
            f.set_flag(&self.state.iterating, f.constant(false));
            f.store(&mut self.state.reason, reason);
        });
    }
}

/// The solver's own decisions.
impl<T: Value> Progress<'_, T> {
    pub(super) fn begin(&mut self, f: &Formula, b_norm: Expr<'_, T::Real>, goal: Goal<'_, T>) {
        let tolerances = [f.scalar(goal.relative) * b_norm, f.scalar(goal.absolute)];
        // A negative tolerance, or NaN, counts as zero.
        let threshold = tolerances.into_iter().fold(f.constant(T::Real::ZERO), |most, it| it.gt(most).select(it, most));
        f.store(&mut self.state.threshold, threshold);
        f.store(&mut self.state.b_norm, b_norm);
        f.store(&mut self.state.reason, f.constant(FIRST_CHECK));
        f.store(&mut self.state.retries, f.constant(0));
        f.store(self.report.iterations_mut(), f.constant(0));
    }

    /// Reports a true residual, and either ends the solve or lets the method start.
    pub(super) fn judge(&mut self, f: &Formula, residual: Expr<'_, T::Real>) {
        let stop = self.verdict(f, residual);
        let (Self { state, report, .. }, goes_on) = (self, stop.is_zero());
        f.set_flag(&state.solving, goes_on);
        f.set_flag(&state.iterating, goes_on);
        f.store(&mut state.steps, f.constant(0));
        f.store(&mut state.reason, f.constant(CYCLE_END));
        f.store(&mut state.checked, residual);
        f.store(&mut state.unit, residual.power_of_two());

        // Only a method that miscounts leaves a solve that goes on.
        f.store(report.stop_mut(), goes_on.select(f.constant(Stop::IterationLimit as u64), stop));
        f.store(report.residual_mut(), residual);
        f.store(
            report.relative_residual_mut(),
            residual.is_zero().select(residual, residual / f.scalar(&state.b_norm)),
        );
        let iterations = f.scalar(report.iterations());
        f.scatter(&mut report.history, iterations, residual);
    }

    /// A [`Stop`]'s number, or zero to go on.
    fn verdict<'f>(&mut self, f: &'f Formula, residual: Expr<'f, T::Real>) -> Expr<'f, u64> {
        let number = |stop: Stop| f.constant(stop as u64);
        let reason = f.scalar(&self.state.reason);
        let is_retry = reason.eq(f.constant(RETRY));
        let retries = f.scalar(&self.state.retries) + (is_retry | reason.eq(number(Stop::Converged))).cast::<u64>();
        f.store(&mut self.state.retries, retries);

        let is_spent = retries.gt(f.constant(MOST_RETRIES as u64));
        let has_stalled = reason.ne(f.constant(FIRST_CHECK)) & residual.ge(f.scalar(&self.state.checked));
        let has_given_up = reason.gt(number(Stop::Converged)) & reason.lt(f.constant(CYCLE_END));
        let first_that_holds = [
            (!(residual.is_finite() & f.scalar(&self.state.b_norm).is_finite()), number(Stop::NotFinite)),
            (residual.le(f.scalar(&self.state.threshold)), number(Stop::Converged)),
            (has_given_up, reason),
            (f.scalar(self.report.iterations()).ge(self.max_iterations as u64), number(Stop::IterationLimit)),
            (is_retry & is_spent, number(Stop::Breakdown)),
            (!is_retry & (is_spent | has_stalled), number(Stop::Stagnation)),
        ];
        first_that_holds.into_iter().rfold(f.constant(0), |otherwise, (holds, stop)| holds.select(stop, otherwise))
    }
}

impl<T: Value> fmt::Debug for Progress<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Progress(of up to {} iterations)", self.max_iterations)
    }
}
