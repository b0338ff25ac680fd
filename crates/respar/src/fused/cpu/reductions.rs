//! The steps that reduce a tile's values.

use std::slice;

use super::tile::{Cell, Step, Tile};
use crate::fused::listing::ReductionKind;
use crate::numeric::sums::{self, CHUNK, reduce_chunk, reduce_partials};
use crate::numeric::{Real, Value, greater, lesser, simd};

/// A reduction's terms, as the addresses of consecutive values.
#[derive(Clone, Copy)]
pub(super) enum Terms<Operand> {
    Plain(Operand),
    /// Only in a sum: `x·y`.
    Products(Operand, Operand),
    /// Only in a sum: `conj(x)·y`.
    ConjugateProducts(Operand, Operand),
}

impl<Operand> Terms<Operand> {
    pub fn map<Other>(self, mut map: impl FnMut(Operand) -> Other) -> Terms<Other> {
        match self {
            Self::Plain(x) => Terms::Plain(map(x)),
            Self::Products(x, y) => Terms::Products(map(x), map(y)),
            Self::ConjugateProducts(x, y) => Terms::ConjugateProducts(map(x), map(y)),
        }
    }
}

/// The tile's values at an address.
#[inline(always)]
fn values<'a, T>(tile: &'a Tile, address: Cell) -> &'a [T] {
    // SAFETY: there is a value for each item, and a step that takes this slice writes only partial results.
    unsafe { slice::from_raw_parts(tile.pointer(address), tile.len) }
}

pub(super) fn any(conditions: Cell, result: Cell) -> Step {
    Box::new(move |tile| tile.set(result, values::<u8>(tile, conditions).contains(&1)))
}

/// `argument` is the cell with the address of the partial results, which their extents follow.
pub(super) fn accumulate<T: Value>(kind: ReductionKind, argument: Cell, slot: Cell, terms: Terms<Cell>) -> Step {
    let (x, y) = match terms {
        Terms::Plain(x) => (x, x),
        Terms::Products(x, y) | Terms::ConjugateProducts(x, y) => (x, y),
    };
    macro_rules! with {
        (|$x:ident, $y:pat_param| $results:expr) => {
            for_each_chunk(
                argument,
                slot,
                [x, y],
                #[inline(always)]
                move |$x: &[T], $y: &[T]| $results,
            )
        };
    }
    if const { T::HAS_IMAGINARY } && matches!(terms, Terms::ConjugateProducts(..)) {
        return with!(|x, y| [sums::inner_product(x, y)]);
    }
    match (kind, terms) {
        (_, Terms::Products(..) | Terms::ConjugateProducts(..)) => {
            with!(|x, y| [reduce_chunk(x, y, T::ZERO, T::times, T::plus)])
        }
        (ReductionKind::Sum, _) => with!(|x, _| [reduce_chunk(x, x, T::ZERO, |x, _| x, T::plus)]),
        (ReductionKind::Norm, _) => with!(|x, _| sums::squares(x)),
        _ if const { T::HAS_IMAGINARY } => with!(|x, _| [combine(kind, x)]),
        (ReductionKind::Minimum, _) => with!(|x, _| [reduce_chunk(x, x, infinity(), |x, _| x, lesser)]),
        (ReductionKind::Maximum, _) => with!(|x, _| [reduce_chunk(x, x, minus_infinity(), |x, _| x, greater)]),
    }
}

#[inline(never)]
fn combine<T: Value>(kind: ReductionKind, partials: &[T]) -> T {
    match kind {
        ReductionKind::Sum | ReductionKind::Norm => reduce_partials(partials, T::ZERO, T::plus),
        ReductionKind::Minimum => reduce_partials(partials, infinity(), lesser),
        ReductionKind::Maximum => reduce_partials(partials, minus_infinity(), greater),
    }
}

#[inline(always)]
fn infinity<T: Value>() -> T {
    T::from_re_im(Real::rounded(f64::INFINITY), Real::rounded(f64::INFINITY))
}

#[inline(always)]
fn minus_infinity<T: Value>() -> T {
    infinity::<T>().negated()
}

fn for_each_chunk<T: Value, const PLANES: usize>(
    argument: Cell,
    slot: Cell,
    [x, y]: [Cell; 2],
    reduce: impl Fn(&[T], &[T]) -> [T; PLANES] + Copy + Send + Sync + 'static,
) -> Step {
    Box::new(move |tile| {
        let (slot, slots, chunks) = (tile.size(slot), tile.size(argument.after(1)), tile.size(argument.after(2)));
        if slot >= slots {
            return;
        }
        let partials = tile.pointer::<T>(argument).wrapping_add(slot * PLANES * chunks + tile.first / CHUNK);
        simd::vectorized(
            #[inline(always)]
            || {
                for (chunk, (x, y)) in values(tile, x).chunks(CHUNK).zip(values(tile, y).chunks(CHUNK)).enumerate() {
                    for (plane, result) in reduce(x, y).into_iter().enumerate() {
                        // SAFETY: each plane of each slot has a result for each chunk, and this one is the tile's.
                        unsafe { partials.add(plane * chunks + chunk).write(result) };
                    }
                }
            },
        );
    })
}

/// `result` is the address of the tile's totals if they vary, and otherwise the one total.
pub(super) fn total<T: Value>(kind: ReductionKind, argument: Cell, plane: usize, result: Cell, varies: bool) -> Step {
    Box::new(move |tile| {
        let chunks = tile.size(argument.after(2));
        for item in 0..tile.len {
            let start = ((tile.first + item) * kind.planes() + plane) * chunks;
            // SAFETY: there is a reduction for each item, and the formula only reads them.
            let partials = unsafe { slice::from_raw_parts(tile.pointer::<T>(argument).add(start), chunks) };
            let total = combine(kind, partials);
            if varies {
                // SAFETY: the register has room for the tile.
                unsafe { tile.pointer::<T>(result).add(item).write(total) };
            } else {
                tile.set(result, total);
            }
        }
    })
}
