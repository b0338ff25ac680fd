//! The types that a formula computes with.

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

/// A type that a formula can hold: a [`Number`], `bool`, [`f16`](struct@f16) or [`bf16`]. The half types are only
/// loaded, converted, selected and stored.
pub trait Term: Encoding {}

/// A type that a formula has arithmetic for: a [`Value`](crate::Value) or an [`Integer`].
pub trait Number: Term {}

/// `i32`, `i64`, `u32` or `u64`.
pub trait Integer: Number {}

#[doc(hidden)]
pub trait Encoding: Copy + 'static {
    const TERM_TYPE: Type;

    /// The bits of the real and the imaginary part.
    fn term_bits(self) -> [u64; 2];
}

/// A [`Term`], named at run time.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Bool,
    I32,
    I64,
    U32,
    U64,
    F16,
    Bf16,
    F32,
    F64,
    Complex32,
    Complex64,
}

impl Type {
    pub(crate) fn size(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::F16 | Self::Bf16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 | Self::Complex32 => 8,
            Self::Complex64 => 16,
        }
    }

    /// The type of a complex type's parts, and otherwise the type itself.
    pub(crate) fn part(self) -> Self {
        match self {
            Self::Complex32 => Self::F32,
            Self::Complex64 => Self::F64,
            other => other,
        }
    }

    pub(crate) fn is_complex(self) -> bool {
        self.part() != self
    }

    pub(crate) fn is_half(self) -> bool {
        matches!(self, Self::F16 | Self::Bf16)
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self, Self::I32 | Self::I64 | Self::U32 | Self::U64)
    }
}

macro_rules! terms {
    ($($type:ty: $name:ident [$($kind:ident),*] |$it:ident| $bits:expr;)*) => {$(
        impl Term for $type {}
        $(impl $kind for $type {})*

        impl Encoding for $type {
            const TERM_TYPE: Type = Type::$name;

            fn term_bits(self) -> [u64; 2] {
                let $it = self;
                $bits
            }
        }
    )*};
}

terms! {
    bool: Bool [] |it| [it.into(), 0];
    i32: I32 [Number, Integer] |it| [it.cast_unsigned().into(), 0];
    i64: I64 [Number, Integer] |it| [it.cast_unsigned(), 0];
    u32: U32 [Number, Integer] |it| [it.into(), 0];
    u64: U64 [Number, Integer] |it| [it, 0];
    f16: F16 [] |it| [it.to_bits().into(), 0];
    bf16: Bf16 [] |it| [it.to_bits().into(), 0];
    f32: F32 [Number] |it| [it.to_bits().into(), 0];
    f64: F64 [Number] |it| [it.to_bits(), 0];
    Complex32: Complex32 [Number] |it| [it.re.to_bits().into(), it.im.to_bits().into()];
    Complex64: Complex64 [Number] |it| [it.re.to_bits(), it.im.to_bits()];
}
