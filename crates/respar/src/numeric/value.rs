//! The value types and their arithmetic, which `arithmetic.cuh` mirrors operation for operation.

use std::fmt::{Debug, Display};
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::str::FromStr;

use num_complex::Complex;
use respar_runtime::Element;

use super::{Number, Storage};

/// The type of a matrix's entries: `f32`, `f64`, [`Complex32`](crate::Complex32) or
/// [`Complex64`](crate::Complex64).
pub trait Value: Storage<Sum = Self> + Number + Arithmetic<Part = <Self as Value>::Real> {
    /// The type of its norms and tolerances: `f32` or `f64`.
    type Real: Real + Value<Real = <Self as Value>::Real>;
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
    + PartialOrd
    + Into<f64>
    + From<u8>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// Up to this magnitude, any count of squares can be added.
    const BIG: Self;
    /// Brings any larger magnitude below `BIG`, and any below `BIG / SHIFT` to where its square is normal.
    const SHIFT: Self;
    /// A relative residual that the precision reaches with room to spare.
    const DEFAULT_TOLERANCE: Self;

    fn rounded(value: f64) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    fn copysign(self, sign: Self) -> Self;
    /// `self·factor + term`, rounded once.
    fn mul_add(self, factor: Self, term: Self) -> Self;
    fn is_nan(self) -> bool;
    fn is_finite(self) -> bool;
    /// Itself if `mask` is all ones, and +0 if it is zero.
    fn masked(self, mask: i8) -> Self;
}

/// Each sum and product is rounded on its own. Rust never fuses them, and the GPU compiler is told
/// not to.
#[doc(hidden)]
pub trait Arithmetic: Copy + PartialEq {
    type Part: Real;
    const HAS_IMAGINARY: bool;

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

    #[inline(always)]
    fn negated(self) -> Self {
        let (re, im) = self.re_im();
        Self::from_re_im(-re, -im)
    }

    #[inline(always)]
    fn from_real(re: Self::Part) -> Self {
        Self::from_re_im(re, 0.into())
    }

    #[inline(always)]
    fn real_part(self) -> Self::Part {
        self.re_im().0
    }

    #[inline(always)]
    fn map_parts(self, map: impl Fn(Self::Part) -> Self::Part) -> Self {
        let (re, im) = self.re_im();
        Self::from_re_im(map(re), if Self::HAS_IMAGINARY { map(im) } else { im })
    }

    /// Itself if `mask` is all ones, and +0 if it is zero.
    #[inline(always)]
    fn masked_parts(self, mask: i8) -> Self {
        self.map_parts(|part| part.masked(mask))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let ((a, b), (c, d)) = (self.re_im(), other.re_im());
        Self::from_re_im(a - c, b - d)
    }

    #[inline(always)]
    fn times_real(self, factor: Self::Part) -> Self {
        self.map_parts(|part| part * factor)
    }

    /// `self − x·y` by fused multiply-adds: first the terms of y's real part, and then those of its imaginary part.
    #[inline(always)]
    fn minus_product(self, x: Self, y: Self) -> Self {
        let ((re, im), (a, b), (c, d)) = (self.re_im(), x.re_im(), y.re_im());
        if !Self::HAS_IMAGINARY {
            return Self::from_real((-a).mul_add(c, re));
        }
        Self::from_re_im(b.mul_add(d, (-a).mul_add(c, re)), (-a).mul_add(d, (-b).mul_add(c, im)))
    }

    /// Smith's division, which squares nothing.
    #[inline(always)]
    fn over(self, other: Self) -> Self {
        let ((a, b), (c, d)) = (self.re_im(), other.re_im());
        if !Self::HAS_IMAGINARY || d == 0.into() {
            self.map_parts(|part| part / c)
        } else if c.abs() >= d.abs() {
            let ratio = d / c;
            Self::from_re_im(a + b * ratio, b - a * ratio).map_parts(|part| part / (c + d * ratio))
        } else {
            let ratio = c / d;
            Self::from_re_im(a * ratio + b, b * ratio - a).map_parts(|part| part / (c * ratio + d))
        }
    }

    #[inline(always)]
    fn modulus(self) -> Self::Part {
        let (re, im) = self.re_im();
        if Self::HAS_IMAGINARY { hypotenuse(re, im) } else { re.abs() }
    }

    /// The principal root.
    #[inline(always)]
    fn square_root(self) -> Self {
        let ((re, im), two) = (self.re_im(), Self::Part::from(2));
        if !Self::HAS_IMAGINARY {
            return Self::from_real(re.sqrt());
        }
        let major = match im == 0.into() {
            true => re.abs().sqrt(),
            false => (re.abs() / two + hypotenuse(re / two, im / two)).sqrt(),
        };
        let minor = if im == 0.into() || major == 0.into() { 0.into() } else { im.abs() / (two * major) };
        let (root_re, root_im) = if re < 0.into() { (minor, major) } else { (major, minor) };
        Self::from_re_im(root_re, root_im.copysign(im))
    }

    #[inline(always)]
    fn has_nan(self) -> bool {
        let (re, im) = self.re_im();
        re.is_nan() || im.is_nan()
    }

    fn has_finite_parts(self) -> bool {
        let (re, im) = self.re_im();
        re.is_finite() && im.is_finite()
    }

    /// By real part, and then by imaginary part. False if either has a NaN.
    #[inline(always)]
    fn precedes(self, other: Self) -> bool {
        let ((a, b), (c, d)) = (self.re_im(), other.re_im());
        if Self::HAS_IMAGINARY { (a < c && !b.is_nan() && !d.is_nan()) || (a == c && b < d) } else { a < c }
    }
}

/// `a` if they are equal, and NaN if either is.
#[inline(always)]
pub(crate) fn lesser<T: Value>(a: T, b: T) -> T {
    if b.has_nan() || b.precedes(a) { b } else { a }
}

/// As [`lesser`].
#[inline(always)]
pub(crate) fn greater<T: Value>(a: T, b: T) -> T {
    if b.has_nan() || a.precedes(b) { b } else { a }
}

/// √(a² + b²), which overflows only if the result does.
#[inline(always)]
pub(crate) fn hypotenuse<R: Real>(a: R, b: R) -> R {
    let (a, b) = (a.abs(), b.abs());
    let (large, small) = if a < b { (b, a) } else { (a, b) };
    if small == 0.into() || !large.is_finite() {
        return large + small;
    }
    let ratio = small / large;
    large * (R::from(1) + ratio * ratio).sqrt()
}

macro_rules! inherent {
    ($($name:ident($($other:ident)?) -> $result:ty),*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)?) -> $result {
            self.$name($($other)?)
        }
    )*};
}

macro_rules! values {
    ($($real:ty: $bits:ty => $big:literal, $shift:literal, $tolerance:literal;)*) => {$(
        impl Real for $real {
            const BIG: Self = Self::from_bits((Self::MAX_EXP as $bits - 1 + $big) << (Self::MANTISSA_DIGITS - 1));
            const SHIFT: Self = Self::from_bits((Self::MAX_EXP as $bits - 1 + $shift) << (Self::MANTISSA_DIGITS - 1));
            const DEFAULT_TOLERANCE: Self = $tolerance;

            inherent!(abs() -> Self, sqrt() -> Self, copysign(sign) -> Self, is_nan() -> bool, is_finite() -> bool);

            #[inline(always)]
            fn mul_add(self, factor: Self, term: Self) -> Self {
                self.mul_add(factor, term)
            }

            #[inline(always)]
            fn rounded(value: f64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn masked(self, mask: i8) -> Self {
                Self::from_bits(self.to_bits() & mask as $bits)
            }
        }

        impl Value for $real {
            type Real = Self;
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;
        }

        impl Arithmetic for $real {
            type Part = Self;
            const HAS_IMAGINARY: bool = false;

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
            type Real = $real;
            const ZERO: Self = Self::new(0.0, 0.0);
            const ONE: Self = Self::new(1.0, 0.0);
        }

        impl Arithmetic for Complex<$real> {
            type Part = $real;
            const HAS_IMAGINARY: bool = true;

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

values! {
    f32: u32 => 40, 88, 1e-5;
    f64: u64 => 424, 600, 1e-8;
}
