//! The steps of a cycle on the CPU.

use std::ops::Range;

use respar_runtime::{Batch, Result, View, ViewMut, Workers};

use super::steps::{Kind, OUTPUT, Role, Step};
use super::{Cycle, parts};
use crate::numeric::sums::take;
use crate::numeric::{Index, Real, Value};
use crate::ops::spmv::cpu::Sums;
use crate::primitives::partition::{row_tasks, update_each};

pub(super) fn enqueue<T: Value, I: Index>(
    batch: &mut Batch,
    cycle: &Cycle<T, I>,
    step: Step,
    x: View<'_, T>,
    y: ViewMut<'_, T>,
) -> Result<()> {
    let (matrix, places) = (cycle.matrix(step), cycle.places.clone());
    let pattern = (matrix.map(|it| &it.pattern.offsets), matrix.map(|it| &it.pattern.columns));
    let entries = cycle.entries.slice(matrix.map_or(0, |it| it.first_entry) * parts::<T>()..)?;
    let unit = (step.kind.matrix() == Some(Role::Operator)).then_some(&cycle.unit);
    let scalings = cycle.scalings.slice(cycle.levels[step.level].clone())?;
    let coefficients = cycle.coefficients.slice(2 * step.sweep..)?;
    let arguments = (pattern, (entries, unit, &cycle.inverse), (scalings, coefficients), (&cycle.vectors, x, y));
    batch.run_on_cpu(
        arguments,
        move |workers, (pattern, (entries, unit, inverse), (scalings, coefficients), vectors)| {
            let (input, output, rhs) = split(step, &places, vectors);
            let finish =
                Finish { kind: step.kind, scalings, momentum: coefficients[0], length: coefficients[1], input };
            let (Some(offsets), Some(columns)) = pattern else {
                return update_each(workers, output, |row, output| *output = finish.correction(row, rhs.read()[row]));
            };
            let (sums, unit) = (Sums { offsets, columns, x: input }, unit.map_or(T::Real::ONE, |unit| unit[0]));
            if step.kind == Kind::Solve {
                return finish.multiply(workers, sums, inverse, move |entry| inverse[entry], output, rhs);
            }
            let entry = move |entry: usize| {
                // SAFETY: each entry of the pattern has its parts.
                let stored = unsafe { entries.get_unchecked(entry * parts::<T>()..(entry + 1) * parts::<T>()) };
                let [re, im] = [0, parts::<T>() - 1].map(|part| T::Real::rounded(stored[part].into()));
                T::from_re_im(re, im).times_real(unit)
            };
            finish.multiply(workers, sums, entries, entry, output, rhs);
        },
    )
}

/// A restriction writes its right-hand side, and other steps read theirs.
enum Rhs<'a, T> {
    Read(&'a [T]),
    Written(&'a mut [T]),
}

impl<'a, T> Rhs<'a, T> {
    fn read(&self) -> &[T] {
        match self {
            Self::Read(vector) => vector,
            Self::Written(vector) => vector,
        }
    }
}

/// The step's input, output and right-hand side.
fn split<'a, T>(
    step: Step,
    places: &[Range<usize>],
    (mut own, x, y): (&'a mut [T], &'a [T], &'a mut [T]),
) -> (&'a [T], &'a mut [T], Rhs<'a, T>) {
    let (mut input, mut output, mut rhs) = (x, Default::default(), Rhs::Read(x));
    let vectors = [y].into_iter().chain(places[OUTPUT + 1..].iter().map(|place| take(&mut own, place.len())));
    for (vector, number) in vectors.zip(OUTPUT..) {
        match number {
            _ if number == step.output => output = vector,
            _ if number == step.input => input = vector,
            _ if number == step.rhs && step.kind == Kind::Restrict => rhs = Rhs::Written(vector),
            _ if number == step.rhs => rhs = Rhs::Read(vector),
            _ => {}
        }
    }
    (input, output, rhs)
}

/// What a step does with its sums.
#[derive(Clone, Copy)]
struct Finish<'a, T: Value> {
    kind: Kind,
    scalings: &'a [T],
    momentum: T::Real,
    length: T::Real,
    input: &'a [T],
}

impl<T: Value> Finish<'_, T> {
    #[inline(always)]
    fn correction(self, row: usize, residual: T) -> T {
        self.scalings[row].times(residual).times_real(self.length)
    }

    fn multiply<S: Copy + Sync, I: Index>(
        self,
        workers: &Workers,
        sums: Sums<'_, T, I>,
        streamed: &[S],
        value: impl Fn(usize) -> T + Sync + Copy,
        mut output: &mut [T],
        rhs: Rhs<'_, T>,
    ) {
        let (read, mut written) = match rhs {
            Rhs::Read(rhs) => (rhs, None),
            Rhs::Written(rhs) => (&[][..], Some(rhs)),
        };
        let tasks = row_tasks(workers, sums.offsets, 1).into_iter();
        let tasks =
            tasks.map(|rows| (take(&mut output, rows.len()), written.as_mut().map(|rhs| take(rhs, rows.len())), rows));
        workers.for_each(tasks, |(output, mut written, rows)| {
            sums.for_rows(rows.clone(), streamed, value, |done, sums| {
                written.iter_mut().for_each(|rhs| rhs[done..][..sums.len()].copy_from_slice(sums));
                self.store(rows.start + done, sums, read, &mut output[done..]);
            });
        });
    }

    #[inline(never)]
    fn store(self, first: usize, sums: &[T], rhs: &[T], output: &mut [T]) {
        macro_rules! each {
            (|$row:ident, $sum:ident, $old:pat_param| $new:expr) => {
                for (($row, &$sum), output) in (first..).zip(sums).zip(output) {
                    let $old = *output;
                    *output = $new;
                }
            };
        }
        let sweep = |row: usize, sum: T| self.input[row].plus(self.correction(row, rhs[row].minus(sum)));
        let push = |row: usize, sum: T, change: T| sweep(row, sum).plus(change.times_real(self.momentum));
        match self.kind {
            Kind::Start | Kind::Restrict => each!(|row, sum, _| self.correction(row, sum)),
            Kind::Residual => each!(|row, sum, _| rhs[row].minus(sum)),
            Kind::Interpolate => each!(|_row, sum, old| old.plus(sum)),
            Kind::Solve | Kind::Substitute => each!(|_row, sum, _| sum),
            Kind::Sweep => each!(|row, sum, _| sweep(row, sum)),
            Kind::SweepAfterZero => each!(|row, sum, _| push(row, sum, self.input[row])),
            Kind::SweepWithMomentum => each!(|row, sum, old| push(row, sum, self.input[row].minus(old))),
        }
    }
}
