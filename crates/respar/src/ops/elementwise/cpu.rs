//! Elementwise operations on the CPU.

use respar_runtime::Workers;

use super::Function;
use crate::numeric::sums::CHUNK;
use crate::numeric::{Scaling, Value};
use crate::primitives::sweep::sweep;

/// A vector, or else the output if the flag is set, or else a scalar.
pub(super) type Operand<'a, T> = (Option<&'a [T]>, bool, T);

pub(super) fn evaluate<T: Value>(
    workers: &Workers,
    function: Function,
    operands: [Operand<'_, T>; 3],
    scaling: Scaling<T>,
    out: &mut [T],
) {
    // Loops over whole chunks, whatever the kinds of operand.
    let broadcast = operands.map(|(.., scalar)| [scalar; CHUNK]);
    let is_in_place = operands.iter().any(|&(_, in_place, _)| in_place) && !matches!(function, Function::Axpby);
    sweep(
        workers,
        out.len(),
        [out],
        &mut [],
        #[inline(always)]
        |at, [out]| {
            let mut before;
            let mut own: &[T] = &[];
            if is_in_place {
                before = [T::ZERO; CHUNK];
                before[..out.len()].copy_from_slice(out);
                own = &before;
            }
            let [a, b, c] = [0, 1, 2].map(|operand| match operands[operand] {
                (Some(vector), ..) => &vector[at.clone()],
                (None, true, _) => own,
                (None, false, _) => &broadcast[operand],
            });
            evaluate_chunk(function, (a, b, c), scaling, out);
            []
        },
    );
}

#[inline(always)]
fn evaluate_chunk<T: Value>(function: Function, (a, b, c): (&[T], &[T], &[T]), scaling: Scaling<T>, out: &mut [T]) {
    macro_rules! each {
        (|$a:pat_param, $b:pat_param| $value:expr) => {
            for (out, (&$a, &$b)) in out.iter_mut().zip(a.iter().zip(b)) {
                *out = $value;
            }
        };
    }
    let truth = |holds: bool| if holds { T::ONE } else { T::ZERO };
    match function {
        Function::Copy => each!(|a, _| a),
        Function::Axpby if scaling.uses_sums() => scaling.store_all(out, a),
        Function::Axpby => scaling.scale(out),
        Function::Add => each!(|a, b| a.plus(b)),
        Function::Subtract => each!(|a, b| a.minus(b)),
        Function::Multiply => each!(|a, b| a.times(b)),
        Function::Divide => each!(|a, b| a.over(b)),
        Function::Root => each!(|a, _| a.square_root()),
        Function::Modulus => each!(|a, _| T::from_real(a.modulus())),
        Function::Minimum => each!(|a, b| if b.has_nan() || b.precedes(a) { b } else { a }),
        Function::Maximum => each!(|a, b| if b.has_nan() || a.precedes(b) { b } else { a }),
        Function::Select => {
            for (out, (&a, (&b, &c))) in out.iter_mut().zip(a.iter().zip(b.iter().zip(c))) {
                *out = if a == T::ZERO { c } else { b };
            }
        }
        Function::Less => each!(|a, b| truth(a.precedes(b))),
        Function::LessOrEqual => each!(|a, b| truth(a.precedes(b) || a == b)),
        Function::Equal => each!(|a, b| truth(a == b)),
        Function::NotEqual => each!(|a, b| truth(a != b)),
    }
}
