//! The elementary functions, as formulas. So each is written once, from correctly rounded operations, and has the same
//! bits on every device. Single precision is computed in double, and rounded.

mod exponential;
mod trigonometric;
mod wide;

use super::listing::Operation;
use super::{Expr, IntoExpr};
use crate::numeric::{Encoding, Type, Value};

type Float<'f> = Expr<'f, f64>;
type Bits<'f> = Expr<'f, u64>;

/// Adding this to a number below 2⁵¹ rounds it to an integer, whose two's complement is then in the sum's low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
const FRACTION_BITS: u64 = 52;
const EXPONENT_BIAS: u64 = 1023;
const SIGN: u64 = 1 << 63;

/// Each function is within one unit in the last place of the exact result, and has the special values of C's.
impl<'f, R: Value<Real = R>> Expr<'f, R> {
    /// e to this power.
    #[track_caller]
    pub fn exp(self) -> Self {
        in_double(self.cast(), exponential::exp).cast()
    }

    /// The natural logarithm: −∞ for zero, and NaN for a negative number.
    #[doc(alias = "log")]
    #[track_caller]
    pub fn ln(self) -> Self {
        in_double(self.cast(), exponential::log).cast()
    }

    /// This to a power. A negative number gives NaN unless the power is whole.
    #[doc(alias = "powf")]
    #[track_caller]
    pub fn pow(self, power: impl IntoExpr<'f, R>) -> Self {
        let power = power.into_expr(self.formula()).cast();
        self.formula().operand(power.node);
        in_double(self.cast(), |base| exponential::pow(base, power)).cast()
    }

    /// The hyperbolic tangent.
    #[track_caller]
    pub fn tanh(self) -> Self {
        in_double(self.cast(), exponential::tanh).cast()
    }

    /// The sine of any number of radians.
    #[track_caller]
    pub fn sin(self) -> Self {
        in_double(self.cast(), trigonometric::sin).cast()
    }

    /// The cosine of any number of radians.
    #[track_caller]
    pub fn cos(self) -> Self {
        in_double(self.cast(), trigonometric::cos).cast()
    }
}

impl<'f, R: Value<Real = R>> Expr<'f, R> {
    /// `√(self² + other²)`, which overflows only if its own value does.
    #[track_caller]
    pub fn hypot(self, other: impl IntoExpr<'f, R>) -> Self {
        let formula = self.formula();
        let pair = if R::TERM_TYPE == Type::F32 { Type::Complex32 } else { Type::Complex64 };
        let pair = formula.apply(Operation::FromParts, pair, &[self.node, other.into_expr(formula).node]);
        Self::of(formula.apply(Operation::Modulus, R::TERM_TYPE, &[pair]))
    }

    /// The greatest power of two that is at most this finite magnitude, and at least the least normal number.
    pub(crate) fn power_of_two(self) -> Self {
        let least = if R::TERM_TYPE == Type::F32 { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
        in_double(self.cast(), |x| x.to_bits().and(f64::INFINITY.to_bits()).to_float().max(least)).cast()
    }
}

/// Records a function, all of whose plain numbers are constants.
#[track_caller]
fn in_double<'f>(x: Float<'f>, function: impl FnOnce(Float<'f>) -> Float<'f>) -> Float<'f> {
    let formula = x.formula();
    // Here, so that a mistake points at the caller.
    formula.operand(x.node);
    let before = formula.compiles_values.replace(true);
    let result = function(x);
    formula.compiles_values.set(before);
    result
}

/// Evaluates the polynomial with these coefficients, lowest power first.
fn polynomial(x: Float<'_>, coefficients: impl DoubleEndedIterator<Item = f64>) -> Float<'_> {
    let coefficients = coefficients.rev().map(|coefficient| x.formula().constant(coefficient));
    coefficients.reduce(|sum, coefficient| sum.mul_add(x, coefficient)).expect("a polynomial has a term")
}

/// Up to 22, the factorial is exact, and so this is correctly rounded.
fn inverse_factorial(n: u32) -> f64 {
    1.0 / (1..=n).map(f64::from).product::<f64>()
}

impl<'f> Float<'f> {
    /// `self·factor + term`, rounded once.
    fn mul_add(self, factor: impl IntoExpr<'f, f64>, term: impl IntoExpr<'f, f64>) -> Self {
        let formula = self.formula();
        let operands = [self.node, factor.into_expr(formula).node, term.into_expr(formula).node];
        Self::of(formula.apply(Operation::MultiplyAdd, f64::TERM_TYPE, &operands))
    }

    fn to_bits(self) -> Bits<'f> {
        self.unary(Operation::Reinterpret)
    }

    /// Negates this if the sign bit of `signs` is set.
    fn flipped_by(self, signs: Bits<'f>) -> Self {
        self.to_bits().binary::<u64, u64>(Operation::Xor, signs.and(SIGN)).to_float()
    }
}

impl<'f> Bits<'f> {
    fn to_float(self) -> Float<'f> {
        self.unary(Operation::Reinterpret)
    }

    fn and(self, other: impl IntoExpr<'f, u64>) -> Self {
        self.binary(Operation::And, other)
    }

    fn or(self, other: impl IntoExpr<'f, u64>) -> Self {
        self.binary(Operation::Or, other)
    }

    fn shifted_left(self, count: impl IntoExpr<'f, u64>) -> Self {
        self.binary(Operation::ShiftLeft, count)
    }

    fn shifted_right(self, count: impl IntoExpr<'f, u64>) -> Self {
        self.binary(Operation::ShiftRight, count)
    }
}
