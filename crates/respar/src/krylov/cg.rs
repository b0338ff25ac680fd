//! Conjugate gradients. cg.cuh and cg.cu mirror the steps.
//!
//! A pass finishes one iteration and begins the next, so that x and the direction change in one sweep.

use respar_runtime::{Batch, Result, Workers};

use super::Stop;
use super::frame::{Frame, Phase, RESIDUAL, SPARE, State};
use super::program::{Program, step};
use crate::numeric::sums::{CHUNK, inner_product, reduce_partials};
use crate::numeric::{Real, Value};
use crate::primitives::sweep::sweep;

/// The residual r, the preconditioned z, the direction p and its product q.
pub(super) const VECTORS: usize = 4;
const DIRECTION: usize = 2;
const PRODUCT: usize = 3;

pub(super) fn add_pass<T: Value>(program: &mut Program<'_, T>, batch: &mut Batch) -> Result<()> {
    program.add(batch, step!(Sweep, cg_move_residual))?;
    if program.precondition(batch, Phase::Iterating, RESIDUAL, SPARE)? {
        program.add(batch, step!(Sweep, cg_weigh_residual))?;
    }
    program.add(batch, step!(Decision, cg_choose_direction))?;
    program.add(batch, step!(Sweep, cg_advance))?;
    if !program.multiply_and_sum(batch, DIRECTION, PRODUCT)? {
        program.add(batch, step!(Sweep, cg_measure_curvature))?;
    }
    program.add(batch, step!(Decision, cg_choose_step))
}

/// One chunk of z, where that is not a vector of its own.
#[inline(always)]
fn precondition<'a, T: Value>(inverse_diagonal: &[T], r: &[T], z: &'a mut [T; CHUNK]) -> &'a [T] {
    z.iter_mut().zip(inverse_diagonal.iter().zip(r)).for_each(|(z, (inverse, &r))| *z = inverse.times(r));
    &z[..r.len()]
}

/// r −= alpha·q, or after a check r /= unit. It sums r·r and, where it can, r·z.
fn cg_move_residual<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if !f.state.is_iterating() {
        return;
    }
    let (is_pending, alpha) = (f.state.counters.pending != 0, f.state.numbers.alpha.real_part());
    let ([r, _, _, q], per_unit) = (f.vectors.take(), T::Real::from(1) / f.state.unit());
    sweep(
        workers,
        f.rows,
        [r],
        f.partials,
        #[inline(always)]
        |at, [r]| {
            match is_pending {
                true => r.iter_mut().zip(&q[at.clone()]).for_each(|(r, q)| *r = r.minus(q.times_real(alpha))),
                false => r.iter_mut().for_each(|r| *r = r.times_real(per_unit)),
            }
            let square = inner_product(r, r);
            match f.inverse_diagonal {
                Some(inverse) => [square, inner_product(r, precondition(&inverse[at], r, &mut [T::ZERO; CHUNK]))],
                None => [square; 2],
            }
        },
    );
}

fn cg_weigh_residual<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_iterating() {
        let [r, z] = f.vectors.take();
        sweep(
            workers,
            f.rows,
            [],
            f.partials,
            #[inline(always)]
            |at, []| {
                let (r, z) = (&r[at.clone()], &z[at]);
                [inner_product(r, r), inner_product(r, z)]
            },
        );
    }
}

/// A definite form keeps its sign, which may be negative.
fn accepts_form<T: Value>(state: &mut State<'_, T>, form: T::Real, last: T) -> bool {
    let has_turned = state.counters.steps > 0 && (form < 0.into()) != (last.real_part() < 0.into());
    if state.accepts_divisor(T::from_real(form), Stop::Breakdown as u64) && has_turned {
        state.pause(Stop::Indefinite as u64);
    }
    state.is_iterating()
}

fn cg_choose_direction<T: Value>(_: &Workers, Frame { rows, partials, mut state, .. }: Frame<'_, T>) {
    if !state.is_iterating() {
        return;
    }
    let ([square, rho], last) = (reduce_partials(partials, rows, T::plus).map(T::real_part), state.numbers.rho);
    let goes_on = state.counters.pending == 0 || state.count_iteration(square.sqrt() * state.unit());
    if goes_on && accepts_form(&mut state, rho, last) {
        (state.numbers.beta, state.numbers.rho) = (T::from_real(rho / last.real_part()), T::from_real(rho));
    }
}

/// x += alpha·p, and p = z + beta·p. After a check, p = z.
fn cg_advance<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    let (is_pending, is_iterating) = (f.state.counters.pending != 0, f.state.is_iterating());
    if !is_pending && !is_iterating {
        return;
    }
    let (length, beta) = (f.state.numbers.alpha.real_part() * f.state.unit(), f.state.numbers.beta.real_part());
    let [r, z, p] = f.vectors.take();
    let z = if f.is_preconditioned { &*z } else { &*r };
    sweep(
        workers,
        f.rows,
        [f.x, p],
        &mut [],
        #[inline(always)]
        |at, [x, p]| {
            let mut chunk;
            let z = match f.inverse_diagonal {
                Some(inverse) => {
                    chunk = [T::ZERO; CHUNK];
                    precondition(&inverse[at.clone()], &z[at], &mut chunk)
                }
                None => &z[at],
            };
            if is_pending {
                for ((x, p), z) in x.iter_mut().zip(p).zip(z) {
                    (*x, *p) = (x.plus(p.times_real(length)), z.plus(p.times_real(beta)));
                }
            } else {
                p.copy_from_slice(z);
            }
            []
        },
    );
}

fn cg_measure_curvature<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_iterating() {
        let [_, _, p, q] = f.vectors.take();
        sweep(
            workers,
            f.rows,
            [],
            f.partials,
            #[inline(always)]
            |at, []| [inner_product(&p[at.clone()], &q[at])],
        );
    }
}

/// Omega keeps the last curvature.
fn cg_choose_step<T: Value>(_: &Workers, Frame { rows, partials, mut state, .. }: Frame<'_, T>) {
    state.counters.pending = 0;
    if !state.is_iterating() {
        return;
    }
    let ([curvature], last) = (reduce_partials(partials, rows, T::plus).map(T::real_part), state.numbers.omega);
    let alpha = T::from_real(state.numbers.rho.real_part() / curvature);
    if accepts_form(&mut state, curvature, last) && state.accepts_divisor(alpha, Stop::Breakdown as u64) {
        (state.numbers.alpha, state.numbers.omega, state.counters.pending) = (alpha, T::from_real(curvature), 1);
    }
}
