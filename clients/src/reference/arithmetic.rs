//! The arithmetic and the order of summation that respar documents.

use respar::Complex64;

use crate::number::Number;

/// A coefficient of one multiplies nothing.
pub fn scaled<T: Number>(coefficient: T, value: T) -> T {
    if coefficient == T::ONE { value } else { coefficient * value }
}

/// `alpha·x + beta·y`, where a zero coefficient leaves its term out.
pub fn axpby<T: Number>(alpha: T, x: T, beta: T, y: T) -> T {
    match (alpha == T::ZERO, beta == T::ZERO) {
        (true, true) => T::ZERO,
        (true, false) => scaled(beta, y),
        (false, true) => scaled(alpha, x),
        (false, false) => scaled(alpha, x) + scaled(beta, y),
    }
}

/// Smith's division.
pub fn divide<T: Number>(numerator: T, denominator: T) -> T {
    let (Complex64 { re: a, im: b }, Complex64 { re: c, im: d }, round) =
        (numerator.widen(), denominator.widen(), T::rounded);
    let (re, im, divisor) = if d == 0.0 {
        (a, b, c)
    } else if c.abs() >= d.abs() {
        let ratio = round(d / c);
        (a + round(b * ratio), b - round(a * ratio), c + round(d * ratio))
    } else {
        let ratio = round(c / d);
        (round(a * ratio) + b, round(b * ratio) - a, round(c * ratio) + d)
    };
    T::narrow(Complex64::new(round(re) / round(divisor), round(im) / round(divisor)))
}

/// The larger part times √(1 + ratio²).
pub fn modulus<T: Number>(value: T) -> f64 {
    let (Complex64 { re, im }, round) = (value.widen(), T::rounded);
    let (large, small) = if re.abs() < im.abs() { (im.abs(), re.abs()) } else { (re.abs(), im.abs()) };
    if small == 0.0 || !large.is_finite() {
        return large + small;
    }
    let ratio = round(small / large);
    round(large * round(round(1.0 + round(ratio * ratio)).sqrt()))
}

/// Deals the terms out to 32 lanes, and folds those in halves.
pub fn sum_in_lanes<T: Number>(terms: &[T]) -> T {
    let lane = |lane| terms.iter().skip(lane).step_by(32).fold(T::ZERO, |sum, &term| sum + term);
    let mut lanes: Vec<T> = (0..32).map(lane).collect();
    while lanes.len() > 1 {
        let upper = lanes.split_off(lanes.len() / 2);
        lanes.iter_mut().zip(upper).for_each(|(lower, upper)| *lower = *lower + upper);
    }
    lanes[0]
}

/// The order of `Handle::sum`.
pub fn sum<T: Number>(terms: &[T]) -> T {
    if terms.len() <= 256 { sum_in_lanes(terms) } else { sum(&terms.chunks(256).map(sum_in_lanes).collect::<Vec<_>>()) }
}

/// The 2-norm in double precision, for any finite values.
pub fn norm(vector: impl Iterator<Item = Complex64> + Clone) -> f64 {
    // Scaling by a power of two is exact, and keeps the squares in range.
    let largest = vector.clone().map(|value| value.l1_norm()).fold(0.0, f64::max);
    let scale = largest.log2().floor().clamp(-1000.0, 1000.0).exp2();
    vector.fold(0.0, |sum, value| sum + (value / scale).norm_sqr()).sqrt() * scale
}
