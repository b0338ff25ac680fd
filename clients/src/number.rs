//! Writing one test or command for every value type and index type.

use std::ops::{Add, Mul, Sub};

use respar::{Complex32, Complex64, Convertible, Index, Value};
use respar_inputs::Random;

/// A value type, with the standard operators rather than respar's own arithmetic.
pub trait Number:
    Value + Convertible + Random + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    /// A short name, as in `c64`.
    const NAME: &str;
    /// The spacing of numbers near one.
    const EPSILON: f64;
    /// Whether it has an imaginary part.
    const IS_COMPLEX: bool = size_of::<Self>() > size_of::<Self::Real>();

    /// The nearest value. A real type drops the imaginary part.
    fn narrow(value: Complex64) -> Self;

    /// The same value, exactly.
    fn widen(self) -> Complex64;

    /// The nearest value to a real number.
    fn real(value: f64) -> Self {
        Self::narrow(value.into())
    }

    /// Its complex conjugate.
    fn conjugate(self) -> Self {
        Self::narrow(self.widen().conj())
    }

    /// A real number, rounded to this type's precision. After one operation in `f64`, that is the
    /// operation's own rounding.
    fn rounded(value: f64) -> f64 {
        Self::real(value).widen().re
    }

    /// The nearest tolerance.
    fn narrow_real(value: f64) -> Self::Real;
}

macro_rules! numbers {
    ($($real:ty, $complex:ty, $complex_name:literal;)*) => {$(
        impl Number for $real {
            const NAME: &str = stringify!($real);
            const EPSILON: f64 = <$real>::EPSILON as f64;

            fn narrow(value: Complex64) -> Self {
                value.re as Self
            }

            fn narrow_real(value: f64) -> $real {
                value as $real
            }

            fn widen(self) -> Complex64 {
                f64::from(self).into()
            }
        }

        impl Number for $complex {
            const NAME: &str = $complex_name;
            const EPSILON: f64 = <$real>::EPSILON as f64;

            fn narrow(value: Complex64) -> Self {
                Self::new(value.re as $real, value.im as $real)
            }

            fn narrow_real(value: f64) -> $real {
                value as $real
            }

            fn widen(self) -> Complex64 {
                Complex64::new(self.re.into(), self.im.into())
            }
        }
    )*};
}

numbers! {
    f32, Complex32, "c32";
    f64, Complex64, "c64";
}

/// An index type, with conversions.
pub trait Position: Index + TryFrom<usize> {
    /// The index at a position that is known to fit.
    fn at(position: usize) -> Self {
        position.try_into().ok().expect("the position fits the index type")
    }

    /// The position of a valid index.
    fn position(self) -> usize {
        self.into() as usize
    }
}

impl Position for i32 {}
impl Position for i64 {}

/// The first position at which two arrays differ in length or in bits. NaN equals NaN.
pub fn first_difference<T: Number>(a: &[T], b: &[T]) -> Option<usize> {
    // The usual answer, without a loop that crawls unoptimized.
    if bytemuck::cast_slice::<T, u8>(a) == bytemuck::cast_slice::<T, u8>(b) {
        return None;
    }
    let bits = |value: &T| {
        let Complex64 { re, im } = value.widen();
        [re, im].map(|part| (!part.is_nan()).then_some(part.to_bits()))
    };
    (0..a.len().max(b.len())).find(|&at| a.get(at).map(bits) != b.get(at).map(bits))
}
