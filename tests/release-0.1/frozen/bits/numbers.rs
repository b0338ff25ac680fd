//! One way to make and read the numbers of every type.

use respar::{Complex32, Complex64, Convertible, Element, Storage, Value, bf16, f16};

pub trait Parts: Element {
    const IS_COMPLEX: bool = false;
    /// The least denormal, the least normal and the greatest magnitude.
    const LIMITS: [f64; 3];

    /// A real type ignores `im`.
    fn of(re: f64, im: f64) -> Self;

    /// Widening keeps different bits apart.
    fn parts(self) -> [f64; 2];
}

pub trait Stored: Parts + Storage<Sum: Parts> + Convertible {}
impl<T: Parts + Storage<Sum: Parts> + Convertible> Stored for T {}

pub trait Number: Stored + Value<Real: Parts> {}
impl<T: Stored + Value<Real: Parts>> Number for T {}

macro_rules! types {
    ($($real:ty, $complex:ty, $half:ty;)*) => {$(
        impl Parts for $real {
            const LIMITS: [f64; 3] = [Self::from_bits(1) as f64, Self::MIN_POSITIVE as f64, Self::MAX as f64];

            fn of(re: f64, _: f64) -> Self {
                re as Self
            }

            fn parts(self) -> [f64; 2] {
                [self.into(), 0.0]
            }
        }

        impl Parts for $complex {
            const IS_COMPLEX: bool = true;
            const LIMITS: [f64; 3] = <$real>::LIMITS;

            fn of(re: f64, im: f64) -> Self {
                Self::new(re as $real, im as $real)
            }

            fn parts(self) -> [f64; 2] {
                [self.re.into(), self.im.into()]
            }
        }

        impl Parts for $half {
            const LIMITS: [f64; 3] =
                [Self::from_bits(1).to_f64_const(), Self::MIN_POSITIVE.to_f64_const(), Self::MAX.to_f64_const()];

            fn of(re: f64, _: f64) -> Self {
                Self::from_f32(re as f32)
            }

            fn parts(self) -> [f64; 2] {
                [self.to_f64(), 0.0]
            }
        }
    )*};
}

types! {
    f32, Complex32, f16;
    f64, Complex64, bf16;
}

/// Zeros, ones, limits, infinities and NaN: for a complex type, every pair of them.
pub fn special<T: Parts>() -> Vec<T> {
    let [denormal, least, greatest] = T::LIMITS;
    let finite = [0.0, -0.0, 1.0, -1.0, 0.3, -2.5, denormal, -least, greatest];
    let parts = [&finite[..], &[f64::INFINITY, f64::NEG_INFINITY, f64::NAN]].concat();
    let imaginary = if T::IS_COMPLEX { &parts[..] } else { &[0.0] };
    parts.iter().flat_map(|&re| imaginary.iter().map(move |&im| T::of(re, im))).collect()
}

/// An ordinary coefficient, and those that operations treat apart.
pub fn coefficients<T: Parts>() -> [T; 3] {
    [T::of(0.7, -1.3), T::of(0.0, 0.0), T::of(1.0, 0.0)]
}
