//! The order in which a vector is summed, which `sums.cuh` mirrors.
//!
//! A chunk of 256 terms is dealt out to 32 lanes in turn. Each lane adds its terms in order, from zero,
//! and then the upper half of the lanes is added to the lower until one is left. The chunks' sums are
//! summed in the same way.

use super::{Real, Value, hypotenuse, simd};

pub(crate) const CHUNK: usize = 256;
pub(crate) const LANES: usize = 32;

/// Reduces the terms of one chunk, of which `x` and `y` are the operands. `start` is what `add` leaves unchanged.
#[inline(always)]
pub(crate) fn reduce_chunk<T: Value>(
    x: &[T],
    y: &[T],
    start: T,
    term: impl Fn(T, T) -> T,
    add: impl Fn(T, T) -> T,
) -> T {
    let ((x_rows, x_rest), (y_rows, y_rest)) = (x.as_chunks::<LANES>(), y.as_chunks::<LANES>());
    let mut lanes = [start; LANES];
    for (x, y) in x_rows.iter().zip(y_rows) {
        for lane in 0..LANES {
            lanes[lane] = add(lanes[lane], term(x[lane], y[lane]));
        }
    }
    // Apart, so that the lanes of a whole chunk stay in registers.
    if !x_rest.is_empty() {
        let mut rest = [start; LANES];
        rest.iter_mut().zip(x_rest.iter().zip(y_rest)).for_each(|(rest, (&x, &y))| *rest = term(x, y));
        (0..LANES).for_each(|lane| lanes[lane] = add(lanes[lane], rest[lane]));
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
    if !x.iter().fold(false, |any, x| any | is_extreme(x.re_im().0) | is_extreme(x.re_im().1)) {
        return [T::ZERO, reduce_chunk(x, x, T::ZERO, |x, _| x.map_parts(|part| part * part), T::plus), T::ZERO];
    }
    [
        reduce_chunk(x, x, T::ZERO, |x, _| squares_of(x)[0], T::plus),
        reduce_chunk(x, x, T::ZERO, |x, _| squares_of(x)[1], T::plus),
        reduce_chunk(x, x, T::ZERO, |x, _| squares_of(x)[2], T::plus),
    ]
}

/// The 2-norm, from the sums of [`squares`].
pub(crate) fn norm_of<T: Value>(squares: [T; 3]) -> T::Real {
    let [large, middling, small] = squares.map(|sum| (sum.re_im().0 + sum.re_im().1).sqrt());
    hypotenuse(hypotenuse(large * T::Real::SHIFT, middling), small * (T::Real::from(1) / T::Real::SHIFT))
}

/// Reduces the chunks' results.
#[inline(always)]
pub(crate) fn reduce_partials<T: Value>(partials: &[T], start: T, add: impl Fn(T, T) -> T + Copy) -> T {
    let (mut level, mut upper_level) = (partials, Vec::new());
    while level.len() > CHUNK {
        let mut results = Vec::with_capacity(level.len().div_ceil(CHUNK));
        for chunk in level.chunks(CHUNK) {
            results.push(reduce_chunk(chunk, chunk, start, |term, _| term, add));
        }
        upper_level = results;
        level = &upper_level;
    }
    let total = reduce_chunk(level, level, start, |term, _| term, add);
    drop(upper_level);
    total
}

/// Removes and returns the first `count` items.
#[inline(always)]
pub(crate) fn take<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count).expect("the items are enough")
}
