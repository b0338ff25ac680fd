//! The solver's own decisions, which it makes from true residuals. They are formulas on scalars.

use super::state::{self, MOST_RETRIES};
use super::{Progress, Stop};
use crate::fused::{Expr, Formula};
use crate::numeric::{Real, Value};

/// A vector's norm with any row scales, and the norm that its unit is taken from.
#[derive(Clone, Copy)]
pub(super) struct Norms<'f, R> {
    pub scaled: Expr<'f, R>,
    pub for_unit: Expr<'f, R>,
}

/// How near a solve of least squares is to the minimum.
#[derive(Clone, Copy)]
pub(super) struct Optimality<'f, R> {
    /// As in [`Outcome::optimality`](super::Outcome::optimality).
    pub figure: Expr<'f, R>,
    /// How much of that may be the rounding of the residual.
    pub rounding: Expr<'f, R>,
}

impl<'f, R: Copy> Norms<'f, R> {
    pub fn same(norm: Expr<'f, R>) -> Self {
        Self { scaled: norm, for_unit: norm }
    }
}

fn infinity<R: Real + Value>(f: &Formula) -> Expr<'_, R> {
    f.constant(R::rounded(f64::INFINITY))
}

impl<T: Value> Progress<'_, T> {
    pub(super) fn begin(&mut self, f: &Formula, b: Norms<'_, T::Real>) {
        let (Self { state, report, goal }, zero) = (self, f.constant(T::Real::ZERO));
        let (relative, absolute) = (f.scalar(goal.relative), f.scalar(goal.absolute));
        // A negative tolerance, or NaN, counts as zero.
        let threshold = [relative * b.scaled, absolute].into_iter().fold(zero, |most, it| it.gt(most).select(it, most));
        f.store(&mut state.relative, relative.gt(zero).select(relative, zero));
        f.store(&mut state.threshold, threshold);
        f.store(&mut state.b_norm, b.scaled);
        f.store(&mut state.unit, b.for_unit.power_of_two());
        f.store(&mut state.matrix_norm, zero);
        f.store(&mut state.doubt, zero);
        f.store(&mut state.best, infinity(f));
        f.store(&mut state.candidate, infinity(f));
        f.store(&mut state.reason, f.constant(state::FIRST_CHECK));
        f.store(&mut state.retries, f.constant(0));
        f.store(&mut state.precautions, f.constant(0));
        f.store(report.iterations_mut(), f.constant(0));
        f.store(report.optimality_mut(), -f.constant(T::Real::ONE));
    }

    /// `size` is the norm of the matrix's product with b in its unit. Half of its exponent goes on each side of the
    /// matrix, and a preconditioner is taken to have the opposite size.
    pub(super) fn choose_scales(&mut self, f: &Formula, size: Expr<'_, T::Real>, is_preconditioned: bool) {
        let one = f.constant(T::Real::ONE);
        let huge = one / f.constant(T::Real::ZERO).power_of_two();
        let root = size.is_zero().select(one, size.is_finite().select(size, huge)).sqrt().power_of_two();
        let operand = f.value(is_preconditioned).select(root, one / root);
        f.store(&mut self.state.operand, operand);
        f.store(&mut self.state.per_operand, one / operand);
        f.store(&mut self.state.product, one / root);
    }

    /// Reports a true residual, and either ends the solve or lets the method start.
    pub(super) fn judge<'f>(
        &mut self,
        f: &'f Formula,
        norms: Norms<'f, T::Real>,
        optimality: Option<Optimality<'f, T::Real>>,
    ) {
        let residual = norms.scaled;
        let stop = self.verdict(f, residual, optimality);
        self.choose_iterate(f, residual, stop);

        let (Self { state, report, .. }, goes_on) = (self, stop.is_zero());
        f.set_flag(&state.solving, goes_on);
        f.set_flag(&state.iterating, goes_on);
        f.store(&mut state.steps, f.constant(0));
        f.store(&mut state.checked, residual);
        f.store(&mut state.bound, residual);
        let (unit, norm_unit) = (norms.for_unit.power_of_two(), residual.power_of_two());
        f.store(&mut state.unit, unit);
        f.store(&mut state.norm_unit, norm_unit);
        f.store(&mut state.row_factor, unit / norm_unit);

        // Only a method that miscounts leaves a solve that goes on.
        f.store(report.stop_mut(), goes_on.select(f.constant(Stop::IterationLimit as u64), stop));
        f.store(report.residual_mut(), residual);
        f.store(
            report.relative_residual_mut(),
            residual.is_zero().select(residual, residual / f.scalar(&state.b_norm)),
        );
        if let Some(Optimality { figure, .. }) = optimality {
            f.store(report.optimality_mut(), figure);
        }
        let iterations = f.scalar(report.iterations());
        f.scatter(&mut report.history, iterations, residual);
    }

    /// A [`Stop`]'s number, or zero to go on.
    fn verdict<'f>(
        &mut self,
        f: &'f Formula,
        residual: Expr<'f, T::Real>,
        optimality: Option<Optimality<'f, T::Real>>,
    ) -> Expr<'f, u64> {
        let Self { state, report, goal } = self;
        let (number, reason) = (|stop: Stop| f.constant(stop as u64), f.scalar(&state.reason));
        let is = |it: u64| reason.eq(f.constant(it));
        let (is_claim, is_retry, is_precaution) = (is(Stop::Converged as u64), is(state::RETRY), is(state::PRECAUTION));
        let retries = f.scalar(&state.retries) + (is_retry | is_claim).cast::<u64>();
        let precautions = f.scalar(&state.precautions) + is_precaution.cast::<u64>();
        f.store(&mut state.retries, retries);
        f.store(&mut state.precautions, precautions);

        let is_finite = residual.is_finite() & f.scalar(&state.b_norm).is_finite();
        let mut is_met = residual.le(f.scalar(&state.threshold));
        let mut has_fallen = residual.lt(f.scalar(&state.checked));
        if let Some(Optimality { figure, rounding }) = optimality {
            let relative = f.scalar(&state.relative);
            is_met = is_met | figure.le(relative) | (is_claim & figure.le(relative + rounding));
            has_fallen = has_fallen | figure.lt(f.scalar(report.optimality()));
        }
        // An unnoticed near-breakdown may be behind a first false claim, so that one gets a new start in any case.
        let must_have_fallen = is(state::CYCLE_END) | (is_claim & retries.gt(f.constant(1u64)));
        let is_spent = retries.gt(f.constant(MOST_RETRIES as u64));
        let has_given_up = reason.gt(number(Stop::Converged)) & reason.lt(f.constant(state::CYCLE_END));
        let first_that_holds = [
            (is_finite & is_met, number(Stop::Converged)),
            (reason.ge(f.constant(state::BACK_TO_CANDIDATE)), f.scalar(report.stop())),
            (!is_finite, number(Stop::NotFinite)),
            (has_given_up, reason),
            (f.scalar(report.iterations()).ge(goal.max_iterations as u64), number(Stop::IterationLimit)),
            (is_retry & is_spent, number(Stop::Breakdown)),
            (is_spent | (must_have_fallen & !has_fallen), number(Stop::Stagnation)),
        ];
        first_that_holds.into_iter().rfold(f.constant(0), |otherwise, (holds, stop)| holds.select(stop, otherwise))
    }

    /// A solve that ends without converging checks its candidate, if that promises more, and then goes back to the best
    /// x that it has checked. So it goes back at most twice.
    fn choose_iterate(&mut self, f: &Formula, residual: Expr<'_, T::Real>, stop: Expr<'_, u64>) {
        let Self { state, goal, .. } = self;
        let (reason, last_best) = (f.scalar(&state.reason), f.scalar(&state.best));
        let is_best = residual.lt(last_best);
        let best = is_best.select(residual, last_best);
        f.set_flag(&state.is_best, is_best);
        f.store(&mut state.best, best);
        // An x that is worse than the candidate may be so large that nothing after it can be believed either.
        let is_sound = is_best & residual.lt(f.scalar(&state.candidate));
        f.when(is_sound, || f.store(&mut state.doubt, f.constant(T::Real::ZERO)));

        let is_wanted = f.value(goal.keeps_last_iterate) & stop.eq(f.constant(Stop::IterationLimit as u64));
        let has_failed = stop.gt(f.constant(Stop::Converged as u64)) & !is_wanted;
        let has_candidate = reason.lt(f.constant(state::BACK_TO_CANDIDATE)) & f.scalar(&state.candidate).lt(best);
        let has_better = reason.lt(f.constant(state::BACK_TO_BEST)) & best.is_finite() & !is_best;
        let is_going_back = has_failed & (has_candidate | has_better);
        let back = has_candidate.select(f.constant(state::BACK_TO_CANDIDATE), f.constant(state::BACK_TO_BEST));
        f.set_flag(&state.going_back, is_going_back);
        f.store(&mut state.reason, is_going_back.select(back, f.constant(state::CYCLE_END)));
    }
}
