//! Reductions on the CPU.

use respar_runtime::Workers;

use super::Reduction;
use crate::numeric::Value;
use crate::numeric::sums::{larger, norm_of, reduce_chunk, reduce_partials, squares};
use crate::primitives::sweep::sweep;

/// A norm is the result's real part.
pub(super) fn reduce<T: Value>(workers: &Workers, kind: Reduction, (x, y): (&[T], &[T]), partials: &mut [T]) -> T {
    let modulus = |x: T, _| T::from_real(x.modulus());
    match kind {
        Reduction::Sum => reduce_terms(workers, (x, y), partials, |x, _| x, T::plus),
        Reduction::Dot => reduce_terms(workers, (x, y), partials, T::times, T::plus),
        Reduction::ConjugateDot => {
            reduce_terms(workers, (x, y), partials, |x, y| x.conjugate_if(true).times(y), T::plus)
        }
        Reduction::OneNorm => reduce_terms(workers, (x, y), partials, modulus, T::plus),
        Reduction::MaximumNorm => reduce_terms(workers, (x, y), partials, modulus, larger),
        Reduction::TwoNorm => {
            sweep(
                workers,
                x.len(),
                [],
                partials,
                #[inline(always)]
                |at, []| squares(&x[at]),
            );
            T::from_real(norm_of(reduce_partials(partials, x.len(), T::plus)))
        }
    }
}

fn reduce_terms<T: Value>(
    workers: &Workers,
    (x, y): (&[T], &[T]),
    partials: &mut [T],
    term: impl Fn(T, T) -> T + Copy + Sync,
    add: impl Fn(T, T) -> T + Copy + Sync,
) -> T {
    sweep(
        workers,
        x.len(),
        [],
        partials,
        #[inline(always)]
        |at, []| [reduce_chunk(&x[at.clone()], &y[at], term, add)],
    );
    reduce_partials::<T, 1>(partials, x.len(), add)[0]
}
