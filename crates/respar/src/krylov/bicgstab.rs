//! BiCGSTAB, preconditioned on the right. bicgstab.cu mirrors the steps.

use respar_runtime::{Batch, Result, Workers};

use super::Stop;
use super::frame::{Frame, RESIDUAL, SPARE, State};
use super::program::{Program, step};
use super::verdict::RETRY;
use crate::numeric::sums::{inner_product, norm_of, reduce_partials, squares};
use crate::numeric::{Real, Value};
use crate::primitives::sweep::sweep;

/// The residual r, which is s halfway, and t = A·z; the direction p and v = A·y; the shadow residual; and
/// the preconditioned p and s, which are y and z.
pub(super) const VECTORS: usize = 7;
const P: usize = 2;
const V: usize = 3;
const Y: usize = 5;
const Z: usize = 6;

pub(super) fn add_pass<T: Value>(program: &mut Program<'_, T>, batch: &mut Batch) -> Result<()> {
    program.add(batch, step!(Sweep, bicgstab_turn))?;
    program.multiply_preconditioned(batch, [P, Y, V])?;
    program.add(batch, step!(Sweep, bicgstab_project))?;
    program.add(batch, step!(Decision, bicgstab_choose_alpha))?;
    program.add(batch, step!(Sweep, bicgstab_halve))?;
    program.multiply_preconditioned(batch, [RESIDUAL, Z, SPARE])?;
    program.add(batch, step!(Sweep, bicgstab_weigh))?;
    program.add(batch, step!(Decision, bicgstab_choose_omega))?;
    program.add(batch, step!(Sweep, bicgstab_advance))?;
    program.add(batch, step!(Decision, bicgstab_choose_beta))
}

/// p = r + beta·(p − omega·v). After a check, r /= unit, and p and the shadow are r.
fn bicgstab_turn<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if !f.state.is_iterating() {
        return;
    }
    let (beta, omega, per_unit) = (f.state.numbers.beta, f.state.numbers.omega, T::Real::from(1) / f.state.unit());
    let ([r, _, p, v, shadow], is_first) = (f.vectors.take(), f.state.counters.steps == 0);
    sweep(
        workers,
        f.rows,
        [r, p, shadow],
        &mut [],
        #[inline(always)]
        |at, [r, p, shadow]| {
            if is_first {
                r.iter_mut().for_each(|r| *r = r.times_real(per_unit));
                p.copy_from_slice(r);
                shadow.copy_from_slice(r);
            } else {
                p.iter_mut()
                    .zip(r.iter().zip(&v[at]))
                    .for_each(|(p, (r, &v))| *p = r.plus(beta.times(p.minus(omega.times(v)))));
            }
            []
        },
    );
}

fn bicgstab_project<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_iterating() {
        let [_, _, _, v, shadow] = f.vectors.take();
        sweep(
            workers,
            f.rows,
            [],
            f.partials,
            #[inline(always)]
            |at, []| [inner_product(&shadow[at.clone()], &v[at])],
        );
    }
}

/// A new shadow residual can help only if the residual has moved since the last.
fn breakdown<T: Value>(state: &State<'_, T>) -> u64 {
    if state.counters.steps > 0 { RETRY } else { Stop::Breakdown as u64 }
}

fn bicgstab_choose_alpha<T: Value>(_: &Workers, Frame { rows, partials, mut state, .. }: Frame<'_, T>) {
    if !state.is_iterating() {
        return;
    }
    if state.counters.steps == 0 {
        let norm = state.numbers.checked.real_part() / state.unit();
        state.numbers.rho = T::from_real(norm * norm);
    }
    let ([projection], reason) = (reduce_partials(partials, rows, T::plus), breakdown(&state));
    let alpha = state.numbers.rho.over(projection);
    if state.accepts_divisor(projection, reason) && state.accepts_divisor(alpha, reason) {
        state.numbers.alpha = alpha;
    }
}

/// s = r − alpha·v.
fn bicgstab_halve<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_iterating() {
        let ([r, _, _, v], alpha) = (f.vectors.take(), f.state.numbers.alpha);
        sweep(
            workers,
            f.rows,
            [r],
            &mut [],
            #[inline(always)]
            |at, [r]| {
                r.iter_mut().zip(&v[at]).for_each(|(r, &v)| *r = r.minus(alpha.times(v)));
                []
            },
        );
    }
}

/// t has the size of the matrix's entries, whose squares may be out of range.
fn bicgstab_weigh<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_iterating() {
        let [s, t] = f.vectors.take();
        sweep(
            workers,
            f.rows,
            [],
            f.partials,
            #[inline(always)]
            |at, []| {
                let (s, t) = (&s[at.clone()], &t[at]);
                let [large, middling, small] = squares(t);
                [inner_product(t, s), large, middling, small]
            },
        );
    }
}

/// A zero t, as when the half step has solved the system, leaves just that half step.
fn bicgstab_choose_omega<T: Value>(_: &Workers, Frame { rows, partials, mut state, .. }: Frame<'_, T>) {
    if state.is_iterating() {
        let [product, large, middling, small] = reduce_partials(partials, rows, T::plus);
        let norm = T::from_real(norm_of([large, middling, small]));
        state.numbers.omega = if norm == T::ZERO { norm } else { product.over(norm).over(norm) };
        if !(state.numbers.omega.has_finite_parts() && norm.has_finite_parts()) {
            state.pause(Stop::NotFinite as u64);
        }
    }
}

/// x += alpha·y + omega·z, and r = s − omega·t.
fn bicgstab_advance<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if !f.state.is_iterating() {
        return;
    }
    let (alpha, omega, unit) = (f.state.numbers.alpha, f.state.numbers.omega, f.state.unit());
    let [r, t, p, _, shadow, y, z] = f.vectors.take();
    sweep(
        workers,
        f.rows,
        [f.x, r],
        f.partials,
        #[inline(always)]
        |at, [x, r]| {
            let (y, z) = if f.is_preconditioned { (&y[at.clone()], &z[at.clone()]) } else { (&p[at.clone()], &*r) };
            for (x, (&y, &z)) in x.iter_mut().zip(y.iter().zip(z)) {
                *x = x.plus(alpha.times(y).plus(omega.times(z)).times_real(unit));
            }
            r.iter_mut().zip(&t[at.clone()]).for_each(|(r, &t)| *r = r.minus(omega.times(t)));
            [inner_product(r, r), inner_product(&shadow[at], r)]
        },
    );
}

fn bicgstab_choose_beta<T: Value>(_: &Workers, Frame { rows, partials, mut state, .. }: Frame<'_, T>) {
    if !state.is_iterating() {
        return;
    }
    let ([square, rho], last) = (reduce_partials(partials, rows, T::plus), *state.numbers);
    let goes_on = state.count_iteration(square.real_part().sqrt() * state.unit());
    if goes_on && state.accepts_divisor(last.omega, RETRY) && state.accepts_divisor(rho, RETRY) {
        (state.numbers.beta, state.numbers.rho) = (rho.over(last.rho).times(last.alpha.over(last.omega)), rho);
    }
}
