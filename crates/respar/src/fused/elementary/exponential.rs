//! `exp`, `tanh`, `ln` and `pow`.

use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

use super::wide::Wide;
use super::{Bits, EXPONENT_BIAS, FRACTION_BITS, Float, ROUNDER, inverse_factorial, polynomial};
use crate::fused::Expr;

/// ln 2, less `LN_2`.
const LN_2_LOW: f64 = 2.319_046_813_846_299_6e-17;
/// 1/3, less the nearest `f64`.
const THIRD_LOW: f64 = 1.850_371_707_708_594e-17;
/// 1/5, less the nearest `f64`.
const FIFTH_LOW: f64 = -1.1102230246251566e-17;
/// Beyond this, e to the power is infinite or zero.
const EXP_LIMIT: f64 = 750.0;
/// Beyond this, the hyperbolic tangent rounds to one.
const TANH_LIMIT: f64 = 20.0;
const TWO_TO_52: f64 = (1u64 << 52) as f64;

/// `e^x = 2^k·(1 + excess)`
struct Reduced<'f> {
    k: Float<'f>,
    excess: Wide<'f>,
}

/// For x within `EXP_LIMIT`, plus a correction as small as its rounding error.
fn reduce<'f>(x: Float<'f>, correction: Option<Float<'f>>) -> Reduced<'f> {
    let k = x.mul_add(LOG2_E, ROUNDER) - ROUNDER;
    // x = k·ln 2 + r, with |r| < 0.35. The first difference is exact.
    let low = correction.map_or_else(|| k * -LN_2_LOW, |correction| k.mul_add(-LN_2_LOW, correction));
    let r = Wide::sum(k.mul_add(-LN_2, x), low);
    let higher_terms = r.high * r.high * polynomial(r.high, (2..=14).map(inverse_factorial));
    Reduced { k, excess: Wide::ordered_sum(r.high, higher_terms).corrected(r.low.mul_add(r.high, r.low)) }
}

/// For a whole k in the range of normal numbers' exponents.
fn two_to(k: Float<'_>) -> Float<'_> {
    (k + (ROUNDER + EXPONENT_BIAS as f64)).to_bits().shifted_left(FRACTION_BITS).to_float()
}

fn exp_corrected<'f>(x: Float<'f>, correction: Option<Float<'f>>) -> Float<'f> {
    let Reduced { k, excess } = reduce(x.max(-EXP_LIMIT).min(EXP_LIMIT), correction);
    // In two factors, so that the product overflows or underflows by itself.
    let half_of_k = k.mul_add(0.5, ROUNDER) - ROUNDER;
    excess.added_to(1.0).rounded() * two_to(half_of_k) * two_to(k - half_of_k)
}

pub(super) fn exp(x: Float<'_>) -> Float<'_> {
    exp_corrected(x, None)
}

/// `tanh |x| = t/(t + 2)`, where `t = e^(2|x|) − 1`.
pub(super) fn tanh(x: Float<'_>) -> Float<'_> {
    let Reduced { k, excess } = reduce(x.abs().min(TANH_LIMIT) * 2.0, None);
    let scale = two_to(k);
    let t = Wide::sum(scale - 1.0, scale * excess.high).corrected(scale * excess.low);
    let divisor = Wide::sum(t.high, x.formula().constant(2.0)).corrected(t.low);
    t.over(divisor).rounded().flipped_by(x.to_bits())
}

/// `log x = exponent·ln 2 + 2·atanh s`, with |s| < 0.172.
struct Split<'f> {
    exponent: Float<'f>,
    s: Wide<'f>,
}

/// For a finite x above zero.
fn split(x: Float<'_>) -> Split<'_> {
    let is_subnormal = x.lt(f64::MIN_POSITIVE);
    let bits = is_subnormal.select(x * TWO_TO_52, x).to_bits();
    // The mantissa m lies between √½ and √2.
    let biased: Bits = (bits + (1f64.to_bits() - FRAC_1_SQRT_2.to_bits())).shifted_right(FRACTION_BITS);
    let m = (bits - (biased - EXPONENT_BIAS).shifted_left(FRACTION_BITS)).to_float();
    let bias = TWO_TO_52 + EXPONENT_BIAS as f64;
    let exponent = biased.or(TWO_TO_52.to_bits()).to_float() - is_subnormal.select(bias + 52.0, bias);
    let numerator = Wide { high: m - 1.0, low: x.formula().constant(0.0) };
    Split { exponent, s: numerator.over(Wide::ordered_sum(1.0, m)) }
}

/// `1/first + z/(first + 2) + …`, the tail of the series of `atanh s / s` in `z = s²`.
fn atanh_series(z: Float<'_>, first: u32, last: u32) -> Float<'_> {
    polynomial(z, (first / 2..=last / 2).map(|n| 1.0 / f64::from(2 * n + 1)))
}

fn join<'f>(exponent: Float<'f>, atanh: Wide<'f>) -> Wide<'f> {
    let whole = Wide::product(exponent, LN_2);
    let low = atanh.low.mul_add(2.0, exponent.mul_add(LN_2_LOW, whole.low));
    Wide::ordered_sum(whole.high, atanh.high * 2.0).corrected(low)
}

/// Gives zero, infinity and NaN their logarithms.
fn or_special<'f>(x: Float<'f>, logarithm: Float<'f>) -> Float<'f> {
    x.is_zero().select(f64::NEG_INFINITY, x.lt(f64::INFINITY).select(logarithm, x))
}

pub(super) fn log(x: Float<'_>) -> Float<'_> {
    let Split { exponent, s } = split(x);
    let z = s.high * s.high;
    let atanh = s.corrected(s.high * z * atanh_series(z, 3, 23));
    x.lt(0.0).select(f64::NAN, or_special(x, join(exponent, atanh).rounded()))
}

/// To about 65 bits, since a power multiplies its error by up to `EXP_LIMIT`.
fn wide_log(x: Float<'_>) -> Wide<'_> {
    let Split { exponent, s } = split(x);
    let z = s.times(s);
    let series = z.times_float(atanh_series(z.high, 7, 29)).added_to(0.2).corrected(x.formula().constant(FIFTH_LOW));
    let series = z.times(series).added_to(1.0 / 3.0).corrected(x.formula().constant(THIRD_LOW));
    let Wide { high, low } = join(exponent, s.times(z.times(series).added_to(1.0))).normalized();
    Wide { high: or_special(x, high), low }
}

/// For a number that is not negative.
fn is_whole(x: Float<'_>) -> Expr<'_, bool> {
    !x.lt(TWO_TO_52) | (x + TWO_TO_52 - TWO_TO_52).eq(x)
}

pub(super) fn pow<'f>(x: Float<'f>, y: Float<'f>) -> Float<'f> {
    let power = wide_log(x.abs()).times_float(y);
    let size = exp_corrected(power.high, Some(power.high.abs().lt(EXP_LIMIT).select(power.low, 0.0)));
    let is_y_whole = is_whole(y.abs());
    let is_y_odd = is_y_whole & !is_whole(y.abs() * 0.5);
    let signed = is_y_odd.select(size.flipped_by(x.to_bits()), size);
    let is_complex = x.lt(0.0) & x.is_finite() & !is_y_whole;
    let is_one = y.is_zero() | x.eq(1.0) | (x.eq(-1.0) & y.abs().eq(f64::INFINITY));
    is_one.select(1.0, is_complex.select(f64::NAN, signed))
}
