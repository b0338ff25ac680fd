//! The values inside a formula, and their arithmetic.

use std::marker::PhantomData;
use std::{fmt, ops};

use num_complex::{Complex32, Complex64};

use super::Formula;
use super::formula::Node;
use super::listing::Operation;
use crate::numeric::{Integer, Number, Term, Type, Value};

/// A value of type `T` inside a formula: one for each item, or one that all items share.
///
/// `+`, `-`, `*` and `/` take another expression of the same type, or a plain value. Each is rounded on its own. An
/// integer wraps around, and gives zero when divided by zero. `&`, `|`, `^` and `!` combine conditions.
#[must_use = "an expression does nothing until it is stored or reduced"]
#[derive(Clone, Copy)]
pub struct Expr<'f, T> {
    pub(super) node: Node<'f>,
    result: PhantomData<T>,
}

/// An [`Expr`] of type `T`, or a plain `T`, which stands for [`Formula::value`] of it.
pub trait IntoExpr<'f, T>: Copy + sealed::Operand<T> {
    /// The expression in this formula.
    #[track_caller]
    fn into_expr(self, formula: &'f Formula) -> Expr<'f, T>;
}

mod sealed {
    pub trait Operand<T> {}

    impl<T: super::Term> Operand<T> for super::Expr<'_, T> {}
    impl<T: super::Term> Operand<T> for T {}
}

impl<'f, T: Term> IntoExpr<'f, T> for Expr<'f, T> {
    fn into_expr(self, _: &'f Formula) -> Self {
        self
    }
}

impl<'f, T: Term> IntoExpr<'f, T> for T {
    fn into_expr(self, formula: &'f Formula) -> Expr<'f, T> {
        formula.value(self)
    }
}

impl Formula {
    /// A value from the host. A capture freezes it, and another value in its place needs no new kernel.
    #[track_caller]
    pub fn value<T: Term>(&self, value: T) -> Expr<'_, T> {
        Expr::of(self.host_value(T::TERM_TYPE, value.term_bits(), false))
    }

    /// A value that is compiled into the kernel, so that each new one compiles another. It pays where the compiler can
    /// use it, as for an integer divisor.
    #[track_caller]
    pub fn constant<T: Term>(&self, value: T) -> Expr<'_, T> {
        Expr::of(self.host_value(T::TERM_TYPE, value.term_bits(), true))
    }
}

impl<'f, T: Term> Expr<'f, T> {
    /// The node has type `T`.
    pub(super) fn of(node: Node<'f>) -> Self {
        Self { node, result: PhantomData }
    }

    /// The formula that this is a part of, for a function of your own that needs a value or a variable.
    pub fn formula(self) -> &'f Formula {
        self.node.formula
    }

    #[track_caller]
    pub(super) fn unary<R: Term>(self, operation: Operation) -> Expr<'f, R> {
        Expr::of(self.formula().apply(operation, R::TERM_TYPE, &[self.node]))
    }

    #[track_caller]
    pub(super) fn binary<U: Term, R: Term>(self, operation: Operation, other: impl IntoExpr<'f, U>) -> Expr<'f, R> {
        Expr::of(self.formula().apply(operation, R::TERM_TYPE, &[self.node, other.into_expr(self.formula()).node]))
    }

    /// Converts as Rust's `as` does: to the nearest floating-point number, or towards zero and within an integer's
    /// range. A real type takes a complex number's real part, and a half type is reached by way of `f32`. `true` is
    /// one, and any number but zero is `true`.
    #[track_caller]
    pub fn cast<U: Term>(self) -> Expr<'f, U> {
        Expr::of(self.node.cast(U::TERM_TYPE))
    }
}

impl<'f> Node<'f> {
    #[track_caller]
    fn apply(self, operation: Operation, result: Type) -> Self {
        self.formula.apply(operation, result, &[self])
    }

    #[track_caller]
    pub(super) fn zero(self) -> Self {
        self.formula.host_value(self.result, [0, 0], true)
    }

    #[track_caller]
    pub(super) fn real_part(self) -> Self {
        if self.result.is_complex() { self.apply(Operation::RealPart, self.result.part()) } else { self }
    }

    #[track_caller]
    pub(super) fn imaginary_part(self) -> Self {
        if self.result.is_complex() { self.apply(Operation::ImaginaryPart, self.result.part()) } else { self.zero() }
    }

    /// Takes any conversion apart into those that the devices have.
    #[track_caller]
    pub(super) fn cast(self, to: Type) -> Self {
        let (formula, from) = (self.formula, self.result);
        if from == to {
            self
        } else if from.is_half() {
            self.apply(Operation::Cast, Type::F32).cast(to)
        } else if to.is_half() {
            self.cast(Type::F32).apply(Operation::Cast, to)
        } else if to == Type::Bool {
            (!Expr::<bool>::of(formula.apply(Operation::Equal, to, &[self, self.zero()]))).node
        } else if from == Type::Bool {
            Expr::of(self).select(formula.constant(1u32), formula.constant(0u32)).node.cast(to)
        } else if to.is_complex() {
            let parts = [self.real_part().cast(to.part()), self.imaginary_part().cast(to.part())];
            formula.apply(Operation::FromParts, to, &parts)
        } else if from.is_complex() {
            self.real_part().cast(to)
        } else {
            self.apply(Operation::Cast, to)
        }
    }
}

impl<'f> Expr<'f, bool> {
    /// `when_true` where this holds, and `when_false` elsewhere. Both are computed.
    #[track_caller]
    pub fn select<T: Term>(self, when_true: impl IntoExpr<'f, T>, when_false: impl IntoExpr<'f, T>) -> Expr<'f, T> {
        let formula = self.formula();
        let operands = [self.node, when_true.into_expr(formula).node, when_false.into_expr(formula).node];
        Expr::of(formula.apply(Operation::Select, T::TERM_TYPE, &operands))
    }
}

/// Complex numbers are ordered by real part, and then by imaginary part. With a NaN, only [`ne`](Self::ne) holds.
impl<'f, T: Number> Expr<'f, T> {
    /// `self < other`
    #[track_caller]
    pub fn lt(self, other: impl IntoExpr<'f, T>) -> Expr<'f, bool> {
        self.binary(Operation::Less, other)
    }

    /// `self ≤ other`
    #[track_caller]
    pub fn le(self, other: impl IntoExpr<'f, T>) -> Expr<'f, bool> {
        let other = other.into_expr(self.formula());
        self.lt(other) | self.eq(other)
    }

    /// `self > other`
    #[track_caller]
    pub fn gt(self, other: impl IntoExpr<'f, T>) -> Expr<'f, bool> {
        other.into_expr(self.formula()).lt(self)
    }

    /// `self ≥ other`
    #[track_caller]
    pub fn ge(self, other: impl IntoExpr<'f, T>) -> Expr<'f, bool> {
        other.into_expr(self.formula()).le(self)
    }

    /// `self = other`
    #[track_caller]
    pub fn eq(self, other: impl IntoExpr<'f, T>) -> Expr<'f, bool> {
        self.binary(Operation::Equal, other)
    }

    /// `self ≠ other`
    #[track_caller]
    pub fn ne(self, other: impl IntoExpr<'f, T>) -> Expr<'f, bool> {
        !self.eq(other)
    }

    /// Whether this is zero, of either sign.
    #[track_caller]
    pub fn is_zero(self) -> Expr<'f, bool> {
        self.eq(Self::of(self.node.zero()))
    }

    /// The lesser: `self` if they are equal, and NaN if either is.
    #[track_caller]
    pub fn min(self, other: impl IntoExpr<'f, T>) -> Self {
        self.binary(Operation::Minimum, other)
    }

    /// The greater: `self` if they are equal, and NaN if either is.
    #[track_caller]
    pub fn max(self, other: impl IntoExpr<'f, T>) -> Self {
        self.binary(Operation::Maximum, other)
    }
}

impl<'f, T: Value> Expr<'f, T> {
    /// A number from its parts. A real type takes `re` alone.
    #[track_caller]
    pub fn from_parts(re: Expr<'f, T::Real>, im: impl IntoExpr<'f, T::Real>) -> Self {
        if T::HAS_IMAGINARY { re.binary(Operation::FromParts, im) } else { Self::of(re.node) }
    }

    /// The real part.
    #[track_caller]
    pub fn re(self) -> Expr<'f, T::Real> {
        Expr::of(self.node.real_part())
    }

    /// The imaginary part, which is zero for a real type.
    #[track_caller]
    pub fn im(self) -> Expr<'f, T::Real> {
        Expr::of(self.node.imaginary_part())
    }

    /// The complex conjugate.
    #[track_caller]
    pub fn conj(self) -> Self {
        if T::HAS_IMAGINARY { self.unary(Operation::Conjugate) } else { self }
    }

    /// The absolute value or modulus, which overflows only if its own value does.
    #[track_caller]
    pub fn abs(self) -> Expr<'f, T::Real> {
        self.unary(Operation::Modulus)
    }

    /// The square root: the principal one of a complex number, and NaN for a negative real one.
    #[track_caller]
    pub fn sqrt(self) -> Self {
        self.unary(Operation::SquareRoot)
    }

    /// Multiplies each part by a real number.
    #[track_caller]
    pub fn scale(self, factor: impl IntoExpr<'f, T::Real>) -> Self {
        self.binary(if T::HAS_IMAGINARY { Operation::Scale } else { Operation::Multiply }, factor)
    }

    /// Whether any part is NaN.
    #[track_caller]
    pub fn is_nan(self) -> Expr<'f, bool> {
        self.ne(self)
    }

    /// Whether no part is infinite or NaN.
    #[track_caller]
    pub fn is_finite(self) -> Expr<'f, bool> {
        let zero_or_nan: Self = self.binary(Operation::Subtract, self);
        zero_or_nan.is_zero()
    }
}

macro_rules! operators {
    (@one [$($generics:tt)*] $type:ty: $trait:ident $method:ident $operation:ident) => {
        impl<'f, $($generics)* Other: IntoExpr<'f, $type>> ops::$trait<Other> for Expr<'f, $type> {
            type Output = Self;

            #[track_caller]
            fn $method(self, other: Other) -> Self {
                self.binary(Operation::$operation, other)
            }
        }
    };
    (@plain $trait:ident $method:ident: $($type:ty),*) => {$(
        impl<'f> ops::$trait<Expr<'f, $type>> for $type {
            type Output = Expr<'f, $type>;

            #[track_caller]
            fn $method(self, other: Self::Output) -> Self::Output {
                other.formula().value(self).$method(other)
            }
        }
    )*};
    (numbers: $($trait:ident $method:ident $operation:ident),*; conditions: $($logic:ident $how:ident $gate:ident),*) => {
        $(
            operators!(@one [T: Number,] T: $trait $method $operation);
            operators!(@plain $trait $method: f32, f64, Complex32, Complex64, i32, i64, u32, u64);
        )*
        $(operators!(@one [] bool: $logic $how $gate);)*
    };
}

operators! {
    numbers: Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide;
    conditions: BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor
}

/// The remainder has the sign of the dividend, and is the dividend itself if the divisor is zero.
impl<'f, T: Integer, Other: IntoExpr<'f, T>> ops::Rem<Other> for Expr<'f, T> {
    type Output = Self;

    #[track_caller]
    fn rem(self, divisor: Other) -> Self {
        let divisor = divisor.into_expr(self.formula());
        self - self / divisor * divisor
    }
}

impl<T: Number> ops::Neg for Expr<'_, T> {
    type Output = Self;

    #[track_caller]
    fn neg(self) -> Self {
        self.unary(Operation::Negate)
    }
}

impl ops::Not for Expr<'_, bool> {
    type Output = Self;

    #[track_caller]
    fn not(self) -> Self {
        self.binary(Operation::Xor, self.formula().constant(true))
    }
}

impl<T> fmt::Debug for Expr<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Node { result, varies, .. } = self.node;
        write!(f, "Expr({result:?}, {})", if varies { "one for each item" } else { "shared by all items" })
    }
}
