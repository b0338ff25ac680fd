//! The order in which a vector is summed, which `sums.cuh` mirrors.
//!
//! A chunk of 256 terms is dealt out to 32 lanes in turn. Each lane adds its terms in order, from zero,
//! and then the upper half of the lanes is added to the lower until one is left. The chunks' sums are
//! summed in the same way.

use super::{Real, Value, hypotenuse, simd};

pub(crate) const CHUNK: usize = 256;
pub(crate) const LANES: usize = 32;

/// How a [`Reduction`](crate::fused::Reduction) combines its terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReductionKind {
    /// Their sum, in the order of [`Handle::sum`](crate::Handle::sum).
    Sum,
    /// The least, or NaN if any is. It is +∞ for no terms.
    Minimum,
    /// The greatest, or NaN if any is. It is −∞ for no terms.
    Maximum,
    /// Their Euclidean norm, which overflows or underflows only if its own value does.
    Norm,
}

impl ReductionKind {
    /// A norm sums the squares of large, middling and small parts apart.
    pub(crate) fn planes(self) -> usize {
        if self == Self::Norm { 3 } else { 1 }
    }
}

/// Reduces the terms of one chunk, of which `x` and `y` are the operands. `start` is what `add` leaves unchanged.
#[inline(always)]
pub(crate) fn reduce_chunk<T: Value>(
    x: &[T],
    y: &[T],
    start: T,
    term: impl Fn(T, T) -> T,
    add: impl Fn(T, T) -> T,
) -> T {
    let mut lanes = [start; LANES];
    if let (Some(x), Some(y)) = (x.first_chunk::<CHUNK>(), y.first_chunk::<CHUNK>()) {
        // With the lanes outermost, the compiler vectorizes this in every caller.
        for (lane, result) in lanes.iter_mut().enumerate() {
            let mut sum = start;
            for row in 0..CHUNK / LANES {
                sum = add(sum, term(x[row * LANES + lane], y[row * LANES + lane]));
            }
            *result = sum;
        }
    } else {
        for (x, y) in x.chunks(LANES).zip(y.chunks(LANES)) {
            lanes.iter_mut().zip(x.iter().zip(y)).for_each(|(sum, (&x, &y))| *sum = add(*sum, term(x, y)));
        }
    }
    fold_lanes(lanes, add)
}

#[inline(always)]
pub(crate) fn fold_lanes<T: Value>(lanes: [T; LANES], add: impl Fn(T, T) -> T) -> T {
    let lanes: [T; 16] = halve(&lanes, &add);
    let lanes: [T; 8] = halve(&lanes, &add);
    let lanes: [T; 4] = halve(&lanes, &add);
    add(add(lanes[0], lanes[2]), add(lanes[1], lanes[3]))
}

#[inline(always)]
fn halve<T: Value, const HALF: usize>(lanes: &[T], add: &impl Fn(T, T) -> T) -> [T; HALF] {
    let mut half = [T::ZERO; HALF];
    for lane in 0..HALF {
        half[lane] = add(lanes[lane], lanes[lane + HALF]);
    }
    half
}

/// One chunk's share of `conj(x)·y`.
#[inline(always)]
pub(crate) fn inner_product<T: Value>(x: &[T], y: &[T]) -> T {
    reduce_chunk(x, y, T::ZERO, |x, y| x.conjugate_if(true).times(y), T::plus)
}

/// The shares of as many chunks as `partials` has room for.
pub(crate) fn inner_products<T: Value>(x: &[T], y: &[T], partials: &mut [T]) {
    simd::vectorized(
        #[inline(always)]
        || {
            for (partial, (x, y)) in partials.iter_mut().zip(x.chunks(CHUNK).zip(y.chunks(CHUNK))) {
                *partial = inner_product(x, y);
            }
        },
    );
}

/// A value's squares of large, middling and small parts, which are scaled apart so that none overflows or
/// underflows.
#[inline(always)]
pub(crate) fn squares_of<T: Value>(x: T) -> [T; 3] {
    let (big, up, zero) = (T::Real::BIG, T::Real::SHIFT, T::Real::from(0));
    let (small, down) = (big / up, T::Real::from(1) / up);
    let square = |part: T::Real, is_in_range: bool, factor: T::Real| {
        let moved = if is_in_range { part } else { zero } * factor;
        moved * moved
    };
    let is_middling = |part: T::Real| !(part.abs() > big || part.abs() < small);
    [
        x.map_parts(|part| square(part, part.abs() > big, down)),
        x.map_parts(|part| square(part, is_middling(part), 1.into())),
        x.map_parts(|part| square(part, part.abs() < small, up)),
    ]
}

/// One chunk's sums of [`squares_of`].
#[inline(always)]
pub(crate) fn squares<T: Value>(x: &[T]) -> [T; 3] {
    let (big, small) = (T::Real::BIG, T::Real::BIG / T::Real::SHIFT);
    let is_extreme = |part: T::Real| (part.abs() > big) | ((part.abs() < small) & (part != 0.into()));
    // Such parts are rare. They spoil the plain sum, which shows that they are there.
    let square = |part: T::Real| if is_extreme(part) { Real::rounded(f64::NAN) } else { part * part };
    let plain = reduce_chunk(x, x, T::ZERO, |x, _| x.map_parts(square), T::plus);
    if plain.has_nan() { squares_by_range(x) } else { [T::ZERO, plain, T::ZERO] }
}

#[cold]
fn squares_by_range<T: Value>(x: &[T]) -> [T; 3] {
    [0, 1, 2].map(|range| reduce_chunk(x, x, T::ZERO, |x, _| squares_of(x)[range], T::plus))
}

/// The 2-norm, from the sums of [`squares`].
pub(crate) fn norm_of<T: Value>(squares: [T; 3]) -> T::Real {
    let [large, middling, small] = squares.map(|sum| (sum.re_im().0 + sum.re_im().1).sqrt());
    hypotenuse(hypotenuse(large * T::Real::SHIFT, middling), small * (T::Real::from(1) / T::Real::SHIFT))
}

/// Reduces the chunks' results.
pub(crate) fn reduce_partials<T: Value>(partials: &[T], start: T, add: impl Fn(T, T) -> T + Copy) -> T {
    if partials.len() <= CHUNK {
        return reduce_chunk(partials, partials, start, |term, _| term, add);
    }
    let upper_level: Vec<T> = partials.chunks(CHUNK).map(|chunk| reduce_partials(chunk, start, add)).collect();
    reduce_partials(&upper_level, start, add)
}

/// Removes and returns the first `count` items.
#[inline(always)]
pub(crate) fn take<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count).expect("the items are enough")
}
