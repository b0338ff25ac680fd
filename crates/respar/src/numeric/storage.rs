//! The types that matrices can be stored in, which `arithmetic.cuh` mirrors.

use std::fmt::Debug;

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};
use respar_runtime::Element;

use super::{Term, Value};

/// A type that SpMV, SpMM and SDDMM read: a [`Value`], [`f16`](struct@f16) or [`bf16`].
pub trait Storage: Element + Term + Debug + PartialEq + Yields<Self> + Rounding<Wide = <Self as Storage>::Sum> {
    /// The type of products, sums and coefficients: `f32` for the half types, and otherwise the type itself.
    type Sum: Value;
}

/// Says that a product of this type can be written as `O`: the type itself, or `f32` for a half type.
// Programs rely on inferring `O` for a value type, so more pairs need a method of their own.
pub trait Yields<O>: sealed::Pair<O> {}

mod sealed {
    pub trait Pair<O> {}
}

#[doc(hidden)]
pub trait Rounding: Copy {
    type Wide;
    const GPU_DEFINE: &'static str;

    fn loaded(self) -> Self::Wide;
    /// Rounds to nearest, with ties to even.
    fn stored(sum: Self::Wide) -> Self;
}

macro_rules! storage_types {
    ($($type:ty: $sum:ty, $gpu:literal, $load:expr, $store:expr $(, or $wide:ty)?;)*) => {$(
        impl Storage for $type {
            type Sum = $sum;
        }

        impl Yields<Self> for $type {}
        impl sealed::Pair<Self> for $type {}
        $(
            impl Yields<$wide> for $type {}
            impl sealed::Pair<$wide> for $type {}
        )?

        impl Rounding for $type {
            type Wide = $sum;
            const GPU_DEFINE: &'static str = concat!("VALUE=", $gpu);

            #[inline(always)]
            fn loaded(self) -> $sum {
                $load(self)
            }

            #[inline(always)]
            fn stored(sum: $sum) -> Self {
                $store(sum)
            }
        }
    )*};
}

storage_types! {
    f32: f32, "float", Self::from, Self::from;
    f64: f64, "double", Self::from, Self::from;
    Complex32: Complex32, "Complex<float>", Self::from, Self::from;
    Complex64: Complex64, "Complex<double>", Self::from, Self::from;
    f16: f32, "Half", widen, Self::from_f32, or f32;
    bf16: f32, "Brain", Self::to_f32, Self::from_f32, or f32;
}

/// `f16::to_f32` tests the processor's features at each call, which keeps a loop from being vectorized.
#[inline(always)]
fn widen(half: f16) -> f32 {
    const REBIAS: f32 = (1u128 << 112) as f32;
    let bits = u32::from(half.to_bits());
    let magnitude = (f32::from_bits((bits & 0x7fff) << 13) * REBIAS).to_bits();
    let not_finite = if bits & 0x7c00 == 0x7c00 { f32::INFINITY.to_bits() } else { 0 };
    f32::from_bits(magnitude | not_finite | (bits & 0x8000) << 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_half_widens_exactly() {
        for half in (0..=u16::MAX).map(f16::from_bits) {
            let (ours, theirs) = (widen(half), half.to_f32());
            assert!(ours.to_bits() == theirs.to_bits() || (ours.is_nan() && theirs.is_nan()), "{half:?}");
        }
    }
}
