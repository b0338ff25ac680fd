//! Restarted GMRES, preconditioned on the right. gmres.cu mirrors the steps.
//!
//! Each new vector is orthogonalized by classical Gram-Schmidt, twice: that is as stable as the modified
//! form, and takes two reductions instead of one for each vector of the basis.

use respar_runtime::{Batch, Result, Workers};

use super::Stop;
use super::frame::{Frame, Phase, RESIDUAL, SPARE, State};
use super::program::{Program, step};
use super::verdict::CYCLE_END;
use crate::numeric::sums::{CHUNK, inner_product, norm_of, reduce_columns, reduce_partials, squares, take};
use crate::numeric::{Value, hypotenuse, simd};
use crate::primitives::partition::task_size;
use crate::primitives::sweep::sweep;

/// The residual's place holds each new vector w. The operators read this one, whose place is fixed.
const CURRENT: usize = 2;
/// The first vector of the basis.
pub(super) const BASIS: usize = 3;

pub(super) fn add_pass<T: Value>(program: &mut Program<'_, T>, batch: &mut Batch) -> Result<()> {
    program.add(batch, step!(Elements, gmres_extend))?;
    program.multiply_preconditioned(batch, [CURRENT, SPARE, RESIDUAL])?;
    for _ in 0..2 {
        program.add(batch, step!(Elements, gmres_project))?;
        program.add(batch, step!(Totals, gmres_collect))?;
        program.add(batch, step!(Elements, gmres_subtract))?;
    }
    program.add(batch, step!(Sweep, gmres_measure))?;
    program.add(batch, step!(Decision, gmres_rotate))
}

/// Adds what a cycle has found to x, ahead of the check.
pub(super) fn add_update<T: Value>(program: &mut Program<'_, T>, batch: &mut Batch) -> Result<()> {
    program.add(batch, step!(Elements, gmres_combine))?;
    program.precondition(batch, Phase::Checking, CURRENT, SPARE)?;
    program.add(batch, step!(Elements, gmres_advance))
}

/// The least-squares problem, after the rotations so far.
struct Small<'a, T> {
    /// The triangle, column by column, `restart` apart.
    triangle: &'a mut [T],
    cosines: &'a mut [T],
    sines: &'a mut [T],
    /// w's last projections on the basis.
    projections: &'a mut [T],
    /// The right-hand side, and at a cycle's end the solution.
    weights: &'a mut [T],
}

impl<'a, T> Small<'a, T> {
    fn new(mut small: &'a mut [T], restart: usize) -> Self {
        let [triangle, cosines, sines, projections] =
            [restart * restart, restart, restart, restart].map(|len| take(&mut small, len));
        Self { triangle, cosines, sines, projections, weights: small }
    }
}

/// The next vector of the basis is w over its norm, which beta keeps.
fn gmres_extend<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if !f.state.is_iterating() {
        return;
    }
    let (step, [w, _, current]) = (f.state.counters.steps as usize, f.vectors.take());
    let norm = if step == 0 { f.state.numbers.checked } else { f.state.numbers.beta }.real_part();
    Small::new(f.small, f.restart).triangle[step * f.restart..][..=step].fill(T::ZERO);
    sweep(
        workers,
        f.rows,
        [current, f.vectors.get_mut(step)],
        &mut [],
        #[inline(always)]
        |at, [current, next]| {
            current.iter_mut().zip(&w[at]).for_each(|(current, w)| *current = w.map_parts(|part| part / norm));
            next.copy_from_slice(current);
            []
        },
    );
}

fn gmres_project<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if !f.state.is_iterating() {
        return;
    }
    let (width, [w, _, _]) = (f.state.counters.steps as usize + 1, f.vectors.take());
    let per_task = task_size(workers, f.rows * width).div_ceil(CHUNK * width);
    let tasks = f.partials[..f.rows.div_ceil(CHUNK) * width].chunks_mut(per_task * width).enumerate();
    workers.for_each(tasks, |(task, partials)| {
        simd::vectorized(
            #[inline(always)]
            || {
                for (chunk, partials) in (task * per_task..).zip(partials.chunks_mut(width)) {
                    let at = chunk * CHUNK..f.rows.min((chunk + 1) * CHUNK);
                    for (vector, partial) in partials.iter_mut().enumerate() {
                        *partial = inner_product(&f.vectors.get(vector)[at.clone()], &w[at.clone()]);
                    }
                }
            },
        )
    });
}

fn gmres_collect<T: Value>(_: &Workers, f: Frame<'_, T>) {
    if f.state.is_iterating() {
        let (step, small) = (f.state.counters.steps as usize, Small::new(f.small, f.restart));
        reduce_columns(f.partials, step + 1, f.rows, T::plus);
        small.projections[..=step].copy_from_slice(&f.partials[..=step]);
        let column = &mut small.triangle[step * f.restart..][..=step];
        column.iter_mut().zip(f.partials).for_each(|(entry, projection)| *entry = entry.plus(*projection));
    }
}

fn gmres_subtract<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_iterating() {
        let projections = &Small::new(f.small, f.restart).projections[..=f.state.counters.steps as usize];
        let [w, _, _] = f.vectors.take();
        sweep(
            workers,
            f.rows,
            [w],
            &mut [],
            #[inline(always)]
            |at, [w]| {
                for (vector, projection) in projections.iter().enumerate() {
                    w.iter_mut()
                        .zip(&f.vectors.get(vector)[at.clone()])
                        .for_each(|(w, &v)| *w = w.minus(projection.times(v)));
                }
                []
            },
        );
    }
}

fn gmres_measure<T: Value>(workers: &Workers, f: Frame<'_, T>) {
    if f.state.is_iterating() {
        sweep(
            workers,
            f.rows,
            [],
            f.partials,
            #[inline(always)]
            |at, []| squares(&f.vectors.get(RESIDUAL)[at]),
        );
    }
}

/// Rotates the new column into the triangle, and solves with that if the cycle ends.
fn gmres_rotate<T: Value>(_: &Workers, Frame { rows, restart, small, partials, mut state, .. }: Frame<'_, T>) {
    if !state.is_iterating() {
        return;
    }
    let (norm, mut small) = (norm_of(reduce_partials(partials, rows, T::plus)), Small::new(small, restart));
    rotate(&mut state, &mut small, restart, norm);
    for step in (0..state.counters.steps as usize).rev().take_while(|_| !state.is_iterating()) {
        let column = &small.triangle[step * restart..];
        let weight = small.weights[step].over(column[step]);
        small.weights[step] = weight;
        small.weights[..step]
            .iter_mut()
            .zip(column)
            .for_each(|(earlier, entry)| *earlier = earlier.minus(entry.times(weight)));
    }
}

fn rotate<T: Value>(state: &mut State<'_, T>, small: &mut Small<'_, T>, restart: usize, norm: T::Real) {
    let step = state.counters.steps as usize;
    let column = &mut small.triangle[step * restart..];
    let mut last = column[0];
    for row in 0..step {
        let (cosine, sine, below) = (small.cosines[row], small.sines[row].real_part(), column[row + 1]);
        column[row] = cosine.conjugate_if(true).times(last).plus(below.times_real(sine));
        last = cosine.times(below).minus(last.times_real(sine));
    }
    let length = hypotenuse(last.modulus(), norm);
    if !state.accepts_divisor(T::from_real(length), Stop::Breakdown as u64) {
        return;
    }
    let (cosine, sine) = (last.over(T::from_real(length)), norm / length);
    let weight = if step == 0 { state.numbers.checked } else { small.weights[step] };
    (column[step], small.cosines[step], small.sines[step]) = (T::from_real(length), cosine, T::from_real(sine));
    (small.weights[step], small.weights[step + 1]) =
        (cosine.conjugate_if(true).times(weight), weight.times_real(-sine));
    state.numbers.beta = T::from_real(norm);
    if state.count_iteration(small.weights[step + 1].modulus()) && step + 1 == restart {
        state.pause(CYCLE_END);
    }
}

/// Before the first cycle this gives zeros, for the preconditioner.
fn gmres_combine<T: Value>(workers: &Workers, mut f: Frame<'_, T>) {
    if f.state.is_checking() {
        let weights = &Small::new(f.small, f.restart).weights[..f.state.counters.steps as usize];
        let [_, _, current] = f.vectors.take();
        sweep(
            workers,
            f.rows,
            [current],
            &mut [],
            #[inline(always)]
            |at, [sum]| {
                sum.fill(T::ZERO);
                for (vector, weight) in weights.iter().enumerate() {
                    sum.iter_mut()
                        .zip(&f.vectors.get(vector)[at.clone()])
                        .for_each(|(sum, &v)| *sum = sum.plus(weight.times(v)));
                }
                []
            },
        );
    }
}

fn gmres_advance<T: Value>(workers: &Workers, f: Frame<'_, T>) {
    if f.state.is_checking() && f.state.counters.steps > 0 {
        let change = f.vectors.get(if f.is_preconditioned { SPARE } else { CURRENT });
        sweep(
            workers,
            f.rows,
            [f.x],
            &mut [],
            #[inline(always)]
            |at, [x]| {
                x.iter_mut().zip(&change[at]).for_each(|(x, &change)| *x = x.plus(change));
                []
            },
        );
    }
}
