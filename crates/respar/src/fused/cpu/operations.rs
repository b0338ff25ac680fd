//! Each operation's step, for each type.

use half::{bf16, f16};

use super::tile::{Step, Widely, Wire, Wiring};
use crate::fused::listing::Operation;
use crate::numeric::{Rounding, Type, Value, greater, lesser};

/// `a ± b·c` in one step, rounded twice as it would be in two.
#[derive(Clone, Copy)]
pub(super) struct Update {
    pub subtracts: bool,
    /// Whether `c` is real, though the others are complex.
    pub scales: bool,
}

/// Calls a generic function with the value type that a [`Type`] names.
macro_rules! with_value_type {
    ($type:expr, $function:ident($($argument:expr),*)) => {
        match $type {
            Type::F32 => $function::<f32>($($argument),*),
            Type::F64 => $function::<f64>($($argument),*),
            Type::Complex32 => $function::<num_complex::Complex32>($($argument),*),
            Type::Complex64 => $function::<num_complex::Complex64>($($argument),*),
            other => unreachable!("{other:?} is not a value type"),
        }
    };
}

/// Calls a generic function with a type that has the size of a [`Type`].
macro_rules! with_bits_type {
    ($type:expr, $function:ident($($argument:expr),*)) => {
        match $type.size() {
            1 => $function::<u8>($($argument),*),
            2 => $function::<u16>($($argument),*),
            4 => $function::<u32>($($argument),*),
            8 => $function::<u64>($($argument),*),
            _ => $function::<[u64; 2]>($($argument),*),
        }
    };
}

pub(super) use {with_bits_type, with_value_type};

/// `operand` is the type of the first operand.
pub(super) fn operation(operation: Operation, operand: Type, result: Type, wiring: Wiring) -> Step {
    match (operation, operand) {
        (Operation::Select, _) => with_bits_type!(result, select(wiring)),
        (Operation::Reinterpret, _) => Widely(wiring).unary(|bits: u64| bits),
        (Operation::Cast, _) => cast(operand, result, wiring),
        (Operation::FromParts, _) => with_value_type!(result, on_values(operation, wiring)),
        (Operation::MultiplyAdd, Type::F64) => Widely(wiring).ternary(f64::mul_add),
        (Operation::And, Type::Bool) => Widely(wiring).binary(|a: bool, b: bool| a & b),
        (Operation::Or, Type::Bool) => Widely(wiring).binary(|a: bool, b: bool| a | b),
        (Operation::Xor, Type::Bool) => Widely(wiring).binary(|a: bool, b: bool| a ^ b),
        (Operation::And, Type::U64) => Widely(wiring).binary(|a: u64, b: u64| a & b),
        (Operation::Or, Type::U64) => Widely(wiring).binary(|a: u64, b: u64| a | b),
        (Operation::Xor, Type::U64) => Widely(wiring).binary(|a: u64, b: u64| a ^ b),
        (Operation::ShiftLeft, Type::U64) => Widely(wiring).binary(|a: u64, count: u64| a << (count % 64)),
        (Operation::ShiftRight, Type::U64) => Widely(wiring).binary(|a: u64, count: u64| a >> (count % 64)),
        (_, Type::I32 | Type::I64 | Type::U32 | Type::U64) => on_integers(operation, operand, wiring),
        _ => with_value_type!(operand, on_values(operation, wiring)),
    }
}

pub(super) fn update(update: Update, result: Type, wiring: Wiring) -> Step {
    fn of<T: Value>(Update { subtracts, scales }: Update, wiring: Wiring) -> Step {
        if const { T::HAS_IMAGINARY } && scales {
            return match subtracts {
                false => Widely(wiring).ternary(|a: T, b: T, c: T::Real| a.plus(b.times_real(c))),
                true => Widely(wiring).ternary(|a: T, b: T, c: T::Real| a.minus(b.times_real(c))),
            };
        }
        match subtracts {
            false => Widely(wiring).ternary(|a: T, b: T, c: T| a.plus(b.times(c))),
            true => Widely(wiring).ternary(|a: T, b: T, c: T| a.minus(b.times(c))),
        }
    }
    with_value_type!(result, of(update, wiring))
}

fn select<Bits: Copy>(wiring: Wiring) -> Step {
    Widely(wiring).ternary(|holds: bool, a: Bits, b: Bits| if holds { a } else { b })
}

fn on_values<T: Value>(operation: Operation, wiring: Wiring) -> Step {
    match operation {
        Operation::Add => Widely(wiring).binary(T::plus),
        Operation::Subtract => Widely(wiring).binary(T::minus),
        Operation::Multiply => Widely(wiring).binary(T::times),
        // A constant condition leaves the other branch uncompiled.
        _ => {
            if const { T::HAS_IMAGINARY } {
                on_complex::<T>(operation, wiring)
            } else {
                on_either::<T>(operation, Widely(wiring))
            }
        }
    }
}

/// Complex numbers branch in most of these.
fn on_either<T: Value>(operation: Operation, wiring: impl Wire) -> Step {
    match operation {
        Operation::Negate => wiring.unary(T::negated),
        Operation::Modulus => wiring.unary(T::modulus),
        Operation::SquareRoot => wiring.unary(T::square_root),
        Operation::Divide => wiring.binary(T::over),
        Operation::Minimum => wiring.binary(lesser::<T>),
        Operation::Maximum => wiring.binary(greater::<T>),
        Operation::Less => wiring.binary(T::precedes),
        Operation::Equal => wiring.binary(|a: T, b: T| a == b),
        other => unreachable!("{other:?} is not recorded for {:?}", T::TERM_TYPE),
    }
}

fn on_complex<T: Value>(operation: Operation, wiring: Wiring) -> Step {
    match operation {
        Operation::Conjugate => wiring.unary(|a: T| a.conjugate_if(true)),
        Operation::RealPart => wiring.unary(T::real_part),
        Operation::ImaginaryPart => wiring.unary(|a: T| a.re_im().1),
        Operation::Scale => Widely(wiring).binary(T::times_real),
        Operation::FromParts => wiring.binary(T::from_re_im),
        _ => on_either::<T>(operation, wiring),
    }
}

fn on_integers(operation: Operation, operand: Type, wiring: Wiring) -> Step {
    macro_rules! of {
        ($integer:ty, $unsigned:ty) => {
            match operation {
                Operation::Negate => wiring.unary(<$unsigned>::wrapping_neg),
                Operation::Add => wiring.binary(<$unsigned>::wrapping_add),
                Operation::Subtract => wiring.binary(<$unsigned>::wrapping_sub),
                Operation::Multiply => wiring.binary(<$unsigned>::wrapping_mul),
                Operation::Divide => wiring.binary(|a: $integer, b| if b == 0 { 0 } else { a.wrapping_div(b) }),
                Operation::Minimum => wiring.binary(<$integer>::min),
                Operation::Maximum => wiring.binary(<$integer>::max),
                Operation::Less => wiring.binary(|a: $integer, b: $integer| a < b),
                Operation::Equal => wiring.binary(|a: $integer, b: $integer| a == b),
                other => unreachable!("{other:?} is not recorded for {operand:?}"),
            }
        };
    }
    match operand {
        // Indices and the elementary functions use these.
        Type::U64 if operation == Operation::Add => Widely(wiring).binary(u64::wrapping_add),
        Type::U64 if operation == Operation::Subtract => Widely(wiring).binary(u64::wrapping_sub),
        Type::U64 if operation == Operation::Equal => Widely(wiring).binary(|a: u64, b: u64| a == b),
        Type::I32 => of!(i32, u32),
        Type::I64 => of!(i64, u64),
        Type::U32 => of!(u32, u32),
        _ => of!(u64, u64),
    }
}

fn cast(from: Type, to: Type, wiring: Wiring) -> Step {
    macro_rules! from {
        ($from:ty) => {
            match to {
                Type::I32 => wiring.unary(|a: $from| a as i32),
                Type::I64 => wiring.unary(|a: $from| a as i64),
                Type::U32 => wiring.unary(|a: $from| a as u32),
                Type::U64 => wiring.unary(|a: $from| a as u64),
                Type::F32 => wiring.unary(|a: $from| a as f32),
                _ => wiring.unary(|a: $from| a as f64),
            }
        };
    }
    match (from, to) {
        (Type::F32, Type::F64) => Widely(wiring).unary(|a: f32| f64::from(a)),
        (Type::F64, Type::F32) => Widely(wiring).unary(|a: f64| a as f32),
        (Type::I32, Type::U64) => Widely(wiring).unary(|a: i32| a as u64),
        (Type::F16, _) => Widely(wiring).unary(f16::loaded),
        (Type::Bf16, _) => Widely(wiring).unary(bf16::loaded),
        (_, Type::F16) => wiring.unary(f16::stored),
        (_, Type::Bf16) => wiring.unary(bf16::stored),
        (Type::I32, _) => from!(i32),
        (Type::I64, _) => from!(i64),
        (Type::U32, _) => from!(u32),
        (Type::U64, _) => from!(u64),
        (Type::F32, _) => from!(f32),
        _ => from!(f64),
    }
}
