//! The value types and their arithmetic, which `gpu/arithmetic.cuh` mirrors operation for operation.

use std::fmt::{Debug, Display};
use std::ops::{Add, Mul, Neg, Sub};
use std::str::FromStr;

use num_complex::Complex;
use respar_runtime::Element;

/// The type of a matrix's entries: `f32`, `f64`, [`Complex32`](crate::Complex32) or
/// [`Complex64`](crate::Complex64).
pub trait Value: Element + Debug + PartialEq + Arithmetic {
    /// Zero.
    const ZERO: Self;
    /// One.
    const ONE: Self;
}

pub trait Real:
    Element
    + Debug
    + Display
    + FromStr
    + PartialEq
    + Into<f64>
    + From<u8>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
{
    /// Itself if `mask` is all ones, and +0 if it is zero.
    fn masked(self, mask: i8) -> Self;
}

/// Each sum and product is rounded on its own. Rust never fuses them, and the GPU compiler is told
/// not to.
#[doc(hidden)]
pub trait Arithmetic: Copy + PartialEq {
    type Part: Real;
    const HAS_IMAGINARY: bool;
    const GPU_DEFINE: &'static str;

    /// A real type ignores `im`.
    fn from_re_im(re: Self::Part, im: Self::Part) -> Self;
    fn re_im(self) -> (Self::Part, Self::Part);
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    #[inline(always)]
    fn conjugate_if(self, conjugate: bool) -> Self {
        let (re, im) = self.re_im();
        Self::from_re_im(re, if conjugate { -im } else { im })
    }

    fn negated(self) -> Self {
        let (re, im) = self.re_im();
        Self::from_re_im(-re, -im)
    }
}

macro_rules! values {
    ($($real:ty: $bits:ty => $gpu:literal),*) => {$(
        impl Real for $real {
            #[inline(always)]
            fn masked(self, mask: i8) -> Self {
                Self::from_bits(self.to_bits() & mask as $bits)
            }
        }

        impl Value for $real {
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;
        }

        impl Arithmetic for $real {
            type Part = Self;
            const HAS_IMAGINARY: bool = false;
            const GPU_DEFINE: &'static str = concat!("VALUE=", $gpu);

            #[inline(always)]
            fn from_re_im(re: Self, _: Self) -> Self {
                re
            }

            #[inline(always)]
            fn re_im(self) -> (Self, Self) {
                (self, 0.0)
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self * other
            }
        }

        impl Value for Complex<$real> {
            const ZERO: Self = Self::new(0.0, 0.0);
            const ONE: Self = Self::new(1.0, 0.0);
        }

        impl Arithmetic for Complex<$real> {
            type Part = $real;
            const HAS_IMAGINARY: bool = true;
            const GPU_DEFINE: &'static str = concat!("VALUE=Complex<", $gpu, ">");

            #[inline(always)]
            fn from_re_im(re: $real, im: $real) -> Self {
                Self::new(re, im)
            }

            #[inline(always)]
            fn re_im(self) -> ($real, $real) {
                (self.re, self.im)
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                Self::new(self.re + other.re, self.im + other.im)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                Self::new(self.re * other.re - self.im * other.im, self.re * other.im + self.im * other.re)
            }
        }
    )*};
}

values!(f32: u32 => "float", f64: u64 => "double");

/// Multiplying by a complex one would turn an infinite part into NaN in the other.
#[inline(always)]
pub(crate) fn scaled<T: Value>(coefficient: T, value: T) -> T {
    if T::HAS_IMAGINARY && coefficient == T::ONE { value } else { coefficient.times(value) }
}

/// The alpha and beta of `y = alpha·sum + beta·y`.
#[derive(Clone, Copy)]
pub(crate) struct Scaling<T> {
    pub alpha: T,
    pub beta: T,
}

impl<T: Value> Scaling<T> {
    /// If not, the sums need not be computed, and [`store`](Self::store) must not be called.
    pub fn uses_sums(self) -> bool {
        self.alpha != T::ZERO
    }

    #[inline(always)]
    pub fn store(self, y: &mut T, sum: T) {
        let term = scaled(self.alpha, sum);
        *y = if self.beta == T::ZERO { term } else { term.plus(scaled(self.beta, *y)) };
    }

    /// As `store`, with the test of beta outside the loop, so that it vectorizes.
    #[inline(always)]
    pub fn store_all(self, y: &mut [T], sums: &[T]) {
        if self.beta == T::ZERO {
            y.iter_mut().zip(sums).for_each(|(y, &sum)| *y = scaled(self.alpha, sum));
        } else {
            y.iter_mut().zip(sums).for_each(|(y, &sum)| self.store(y, sum));
        }
    }

    /// The whole operation when alpha is zero.
    pub fn scale(self, y: &mut [T]) {
        if self.beta == T::ZERO {
            y.fill(T::ZERO);
        } else {
            y.iter_mut().for_each(|y| *y = scaled(self.beta, *y));
        }
    }
}
