//! `sin` and `cos`.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::wide::Wide;
use super::{Bits, FRACTION_BITS, Float, ROUNDER, inverse_factorial, polynomial};
use crate::fused::listing::Operation;

/// What π/2 has beyond `FRAC_PI_2`, and beyond that.
const HALF_PI_REST: [f64; 2] = [6.123233995736766e-17, -1.4973849048591698e-33];
/// Up to here, those three parts leave enough bits of any angle.
const MODERATE: f64 = (1u64 << 30) as f64;
/// The binary digits of 2/π, from 63 places before the point.
const TWO_OVER_PI: [u64; 20] = [
    0,
    0xa2f9_836e_4e44_1529,
    0xfc27_57d1_f534_ddc0,
    0xdb62_9599_3c43_9041,
    0xfe51_63ab_debb_c561,
    0xb724_6e3a_424d_d2e0,
    0x0649_2eea_09d1_921c,
    0xfe1d_eb1c_b129_a73e,
    0xe882_35f5_2ebb_4484,
    0xe99c_7026_b45f_7e41,
    0x3991_d639_8353_39f4,
    0x9c84_5f8b_bdf9_283b,
    0x1ff8_97ff_de05_980f,
    0xef2f_118b_5a0a_6d1f,
    0x6d36_7ecf_27cb_09b7,
    0x4f46_3f66_9e5f_ea2d,
    0x7527_bac7_ebe5_f17b,
    0x3d07_39f7_8a52_92ea,
    0x6bfb_5fb1_1f8d_5d08,
    0x5603_3046_fc7b_6bab,
];

/// `quadrant·π/2 + angle`, with the angle within about π/4. Only the quadrant's two lowest bits count.
struct Reduced<'f> {
    quadrant: Bits<'f>,
    angle: Wide<'f>,
}

/// Subtracts a multiple of π/2 in three parts, after Cody and Waite.
fn reduce_moderate(x: Float<'_>) -> Reduced<'_> {
    let rounded = x.mul_add(FRAC_2_PI, ROUNDER);
    let k = rounded - ROUNDER;
    // The first difference is exact.
    let (first, second) = (k.mul_add(-FRAC_PI_2, x), Wide::product(k, -HALF_PI_REST[0]));
    let angle = Wide::sum(first, second.high).corrected(k.mul_add(-HALF_PI_REST[1], second.low));
    Reduced { quadrant: rounded.to_bits(), angle: angle.normalized() }
}

/// The 192 digits of 2/π from a position in the table on, highest word first.
fn digits_from(position: Bits<'_>) -> [Bits<'_>; 3] {
    let mut words = TWO_OVER_PI.map(|word| position.formula().constant(word)).to_vec();
    for distance in [16, 8, 4, 2, 1] {
        let stays = position.and(64 * distance as u64).is_zero();
        let moved = |at: usize| words.get(at + distance).map_or(words[at], |&later| stays.select(words[at], later));
        words = (0..distance + 3).map(moved).collect();
    }
    let shift = position.and(63);
    // In two steps, since a shift by 64 is one by zero.
    [0, 1, 2].map(|at| words[at].shifted_left(shift).or(words[at + 1].shifted_right(1).shifted_right(63 - shift)))
}

/// The upper 64 bits of a product.
fn high_product<'f>(a: Bits<'f>, b: Bits<'f>) -> Bits<'f> {
    let (high, low) = (|word: Bits<'f>| word.shifted_right(32), |word: Bits<'f>| word.and(u64::from(u32::MAX)));
    let first_cross = high(a) * low(b) + high(low(a) * low(b));
    let second_cross = low(a) * high(b) + low(first_cross);
    high(a) * high(b) + high(first_cross) + high(second_cross)
}

/// Multiplies the mantissa by just those digits of 2/π that decide the quadrant and the angle, after Payne and Hanek
/// (ACM SIGNUM Newsletter 18(1), 1983).
fn reduce_large<'f>(x: Float<'f>) -> Reduced<'f> {
    let bits = x.to_bits();
    let mantissa = bits.and((1 << FRACTION_BITS) - 1).or(1 << FRACTION_BITS);
    // Earlier digits add only whole turns.
    let [first, second, third] = digits_from(bits.shifted_right(FRACTION_BITS) - 1013);
    let carried = high_product(mantissa, third);
    let lower = mantissa * second + carried;
    let upper = mantissa * first + high_product(mantissa, second) + lower.lt(carried).cast::<u64>();

    // The top two bits count quadrants. Adding a half rounds to the nearest, and leaves 126 bits of the fraction plus
    // that half, which go into three pieces that each convert exactly.
    let upper = upper + (1 << 61);
    let piece = |bits: Bits<'f>| bits.and((1 << 42) - 1).cast::<f64>();
    let unit = 1.0 / (1u64 << 42) as f64;
    let coarse = piece(upper.shifted_right(20)).mul_add(unit, -0.5);
    let middle = piece(upper.shifted_left(22).or(lower.shifted_right(42))) * (unit * unit);
    let leading = Wide::sum(coarse, middle);
    let fraction = Wide::sum(leading.high, piece(lower) * (unit * unit * unit)).corrected(leading.low);
    let half_pi = Wide { high: x.formula().constant(FRAC_PI_2), low: x.formula().constant(HALF_PI_REST[0]) };
    Reduced { quadrant: upper.shifted_right(62), angle: fraction.times(half_pi).normalized() }
}

/// For a number that is not negative.
fn reduce(x: Float<'_>) -> Reduced<'_> {
    let (formula, moderate) = (x.formula(), reduce_moderate(x));
    let quadrant = formula.declare(moderate.quadrant, x.node.varies);
    let [high, low] = [moderate.angle.high, moderate.angle.low].map(|part| formula.declare(part, x.node.varies));
    let is_large = x.gt(MODERATE) & x.lt(f64::INFINITY);
    formula.when(is_large.unary(Operation::AnyNearby), || {
        let large = reduce_large(x);
        quadrant.set(is_large.select(large.quadrant, moderate.quadrant));
        high.set(is_large.select(large.angle.high, moderate.angle.high));
        low.set(is_large.select(large.angle.low, moderate.angle.low));
    });
    Reduced { quadrant: quadrant.get(), angle: Wide { high: high.get(), low: low.get() } }
}

fn sine_of<'f>(quadrant: Bits<'f>, Wide { high, low }: Wide<'f>) -> Float<'f> {
    let square = Wide::product(high, high);
    let (z, half_z) = (square.high, square.high * 0.5);
    let taylor = |powers: [u32; 8]| polynomial(-z, powers.into_iter().map(inverse_factorial));
    // sin = x − x³·(1/3! − z/5! + …), and cos = 1 − z/2 + z²·(1/4! − z/6! + …), each with the slope times `low`.
    let leading = Wide::ordered_sum(1.0, -half_z);
    let sine = high + (-high * z).mul_add(taylor([3, 5, 7, 9, 11, 13, 15, 17]), low * leading.high);
    let rest = (z * z).mul_add(taylor([4, 6, 8, 10, 12, 14, 16, 18]), -high.mul_add(low, square.low * 0.5));
    let cosine = leading.corrected(rest).rounded();
    quadrant.and(1).is_zero().select(sine, cosine).flipped_by(quadrant.shifted_left(62))
}

pub(super) fn sin(x: Float<'_>) -> Float<'_> {
    let Reduced { quadrant, angle } = reduce(x.abs());
    sine_of(quadrant, angle).flipped_by(x.to_bits())
}

pub(super) fn cos(x: Float<'_>) -> Float<'_> {
    let Reduced { quadrant, angle } = reduce(x.abs());
    sine_of(quadrant + 1, angle)
}
