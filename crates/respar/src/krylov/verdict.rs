//! The steps that every method shares: the start, the true residual, and when to stop. verdict.cuh and
//! verdict.cu mirror them.

use bytemuck::Zeroable;
use respar_runtime::Workers;

use super::Stop;
use super::frame::{Counters, Frame, Numbers, State};
use crate::numeric::sums::{norm_of, reduce_partials, squares};
use crate::numeric::{Real, Value};
use crate::primitives::sweep::sweep;

/// A method that fails this many checks after giving up, or after claiming convergence, is stopped.
pub(super) const MOST_RETRIES: usize = 5;

/// The reasons for a check, beside the numbers of [`Stop`].
const START: u64 = 0;
pub(super) const CYCLE_END: u64 = 7;
/// A breakdown that a new start may get past.
pub(super) const RETRY: u64 = 8;

impl<T: Value> State<'_, T> {
    pub fn is_iterating(&self) -> bool {
        self.counters.iterating != 0
    }

    pub fn is_checking(&self) -> bool {
        self.counters.checking != 0
    }

    pub fn unit(&self) -> T::Real {
        self.numbers.unit.real_part()
    }

    /// Ends the inner loop, and asks for a check.
    pub fn pause(&mut self, reason: u64) {
        (self.counters.iterating, self.numbers.iterate_gate) = (0, T::ZERO);
        (self.counters.checking, self.numbers.check_gate, self.counters.reason) = (1, T::ONE, reason);
    }

    /// Counts an iteration that left this residual, and returns whether to go on.
    pub fn count_iteration(&mut self, estimate: T::Real) -> bool {
        self.counters.iterations += 1;
        self.counters.steps += 1;
        self.note(estimate);
        if !estimate.is_finite() {
            self.pause(Stop::NotFinite as u64);
        } else if estimate <= self.numbers.threshold.real_part() {
            self.pause(Stop::Converged as u64);
        } else if self.counters.iterations >= self.max_iterations {
            self.pause(Stop::IterationLimit as u64);
        }
        self.is_iterating()
    }

    /// Pauses unless the method can divide by this, for the given reason if it is zero.
    pub fn accepts_divisor(&mut self, divisor: T, reason: u64) -> bool {
        if !divisor.has_finite_parts() {
            self.pause(Stop::NotFinite as u64);
        } else if divisor == T::ZERO {
            self.pause(reason);
        }
        self.is_iterating()
    }

    fn note(&mut self, residual: T::Real) {
        self.history.get_mut(self.counters.iterations as usize).into_iter().for_each(|slot| *slot = residual);
    }

    fn verdict(&mut self, residual: T::Real) -> Option<u64> {
        let (reason, Numbers { b_norm, threshold, checked, .. }) = (self.counters.reason, *self.numbers);
        self.counters.retries += u64::from(reason == RETRY || reason == Stop::Converged as u64);
        let is_spent = self.counters.retries > MOST_RETRIES as u64;
        let stop = if !residual.is_finite() || !b_norm.has_finite_parts() {
            Stop::NotFinite
        } else if residual <= threshold.real_part() {
            Stop::Converged
        } else if (Stop::Breakdown as u64..=Stop::NotFinite as u64).contains(&reason) {
            return Some(reason);
        } else if self.counters.iterations >= self.max_iterations {
            Stop::IterationLimit
        } else if reason == RETRY {
            is_spent.then_some(Stop::Breakdown)?
        } else {
            (is_spent || (reason != START && residual >= checked.real_part())).then_some(Stop::Stagnation)?
        };
        Some(stop as u64)
    }
}

pub(super) fn measure_b<T: Value>(workers: &Workers, f: Frame<'_, T>) {
    sweep(
        workers,
        f.rows,
        [],
        f.partials,
        #[inline(always)]
        |at, []| squares(&f.b[at]),
    );
}

pub(super) fn begin<T: Value>(_: &Workers, Frame { rows, partials, mut state, .. }: Frame<'_, T>) {
    let (b_norm, (relative, absolute)) = (norm_of(reduce_partials(partials, rows, T::plus)), state.tolerances);
    let threshold =
        [relative * b_norm, absolute].into_iter().fold(0.into(), |most, it| if it > most { it } else { most });
    *state.counters = Counters { solving: 1, ..Counters::zeroed() };
    *state.numbers = Numbers { b_norm: T::from_real(b_norm), threshold: T::from_real(threshold), ..Numbers::zeroed() };
    state.pause(START);
}

pub(super) fn clear_guess<T: Value>(workers: &Workers, f: Frame<'_, T>) {
    if !f.has_guess || f.state.numbers.b_norm == T::ZERO {
        sweep(workers, f.rows, [f.x], &mut [], |_, [x]| {
            x.fill(T::ZERO);
            []
        });
    }
}

/// The spare vector holds A·x.
pub(super) fn find_residual<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_checking() {
        let [r, product] = f.vectors.take();
        sweep(
            workers,
            f.rows,
            [r],
            f.partials,
            #[inline(always)]
            |at, [r]| {
                r.iter_mut()
                    .zip(f.b[at.clone()].iter().zip(&product[at]))
                    .for_each(|(r, (b, &product))| *r = b.minus(product));
                squares(r)
            },
        );
    }
}

pub(super) fn judge<T: Value>(_: &Workers, Frame { rows, partials, mut state, .. }: Frame<'_, T>) {
    if !state.is_checking() {
        return;
    }
    let residual = norm_of(reduce_partials(partials, rows, T::plus));
    state.note(residual);
    let verdict = state.verdict(residual);
    let State { counters, numbers, counts, residuals, .. } = state;
    (counters.checking, numbers.check_gate, counters.steps) = (0, T::ZERO, 0);
    if let Some(stop) = verdict {
        let relative = if residual == 0.into() { residual } else { residual / numbers.b_norm.real_part() };
        (counters.solving, counts[0], counts[1], residuals[0], residuals[1]) =
            (0, stop, counters.iterations, residual, relative);
    } else {
        (counters.iterating, numbers.iterate_gate) = (1, T::ONE);
        (numbers.checked, numbers.unit) = (T::from_real(residual), T::from_real(residual.power_of_two()));
    }
}
