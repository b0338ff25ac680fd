//! Operations in which each element of the output depends on the same element of the inputs.

use std::ops::{Add, Div, Mul, Sub};

use respar_runtime::{Result, Scalar, View, ViewMut};

use crate::fused::{Expr, Formula};
use crate::handle::Handle;
use crate::matrix::Operand;
use crate::numeric::Value;

/// A test of two values. Complex ones are ordered by real part, and then by imaginary part. With a NaN,
/// only `NotEqual` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comparison {
    /// `a < b`
    Less,
    /// `a ≤ b`
    LessOrEqual,
    /// `a = b`
    Equal,
    /// `a ≠ b`
    NotEqual,
    /// `a ≥ b`
    GreaterOrEqual,
    /// `a > b`
    Greater,
}

/// An operand with its name.
type Named<'a, T> = (&'static str, Operand<'a, T>);

macro_rules! binary_operations {
    ($($(#[$doc:meta])* $name:ident = $function:expr;)*) => {$(
        $(#[$doc])*
        #[track_caller]
        pub fn $name<'a, T: Value>(
            &mut self,
            a: impl Into<Operand<'a, T>>,
            b: impl Into<Operand<'a, T>>,
            out: impl Into<ViewMut<'a, T>>,
        ) -> Result<()> {
            let operands = [("a", a.into()), ("b", b.into())];
            self.elementwise(stringify!($name), &operands, ("out", out.into()), &|it| $function(it[0], it[1]))
        }
    )*};
}

impl Handle {
    /// Enqueues `y = alpha·x + beta·y`. The coefficients behave as in [`spmv`](Self::spmv).
    #[track_caller]
    pub fn axpby<'a, T: Value>(
        &mut self,
        alpha: impl Into<Scalar<'a, T>>,
        x: impl Into<View<'a, T>>,
        beta: impl Into<Scalar<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let (alpha, x, beta, mut y) = (alpha.into(), x.into(), beta.into(), y.into());
        self.check_scalar(("axpby", "alpha"), alpha)?;
        self.check_scalar(("axpby", "beta"), beta)?;
        self.check_vector(("axpby", "x"), x, y.len(), "as many as y has")?;
        self.check_device("axpby", "y", y.device())?;
        self.for_each("axpby", y.len(), |f| {
            branch_on_zero(f, alpha, &mut |alpha| match alpha {
                None => store_scaled(f, beta, &mut y),
                Some(alpha) => branch_on_zero(f, beta, &mut |beta| {
                    let term = scaled(alpha, f.load(x));
                    let sum = beta.map_or(term, |beta| term + scaled(beta, f.load(&y)));
                    f.store(&mut y, sum);
                }),
            });
            f.overwrites_if_zero((&y).into(), beta);
        })
    }

    /// Enqueues `x = alpha·x`. A zero `alpha` gives zeros, even in place of NaN.
    #[track_caller]
    pub fn scale<'a, T: Value>(&mut self, alpha: impl Into<Scalar<'a, T>>, x: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let (alpha, mut x) = (alpha.into(), x.into());
        self.check_scalar(("scale", "alpha"), alpha)?;
        self.check_device("scale", "x", x.device())?;
        self.for_each("scale", x.len(), |f| store_scaled(f, alpha, &mut x))
    }

    /// Enqueues `x[i] = value`.
    #[track_caller]
    pub fn fill<'a, T: Value>(&mut self, value: impl Into<Scalar<'a, T>>, x: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let value = value.into();
        self.check_scalar(("fill", "the value"), value)?;
        self.elementwise("fill", &[("the value", value.into())], ("x", x.into()), &|it| it[0])
    }

    binary_operations! {
        /// Enqueues `out[i] = a[i] + b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`](crate::InPlace).
        add = Add::add;
        /// Enqueues `out[i] = a[i] − b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`](crate::InPlace).
        subtract = Sub::sub;
        /// Enqueues `out[i] = a[i]·b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`](crate::InPlace).
        multiply = Mul::mul;
        /// Enqueues `out[i] = a[i] / b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`](crate::InPlace).
        divide = Div::div;
        /// Enqueues the lesser of `a[i]` and `b[i]`, as [`Comparison`] orders them: `a[i]` if they are
        /// equal, and NaN if either is. Each [`Operand`] is a vector, a scalar or [`InPlace`](crate::InPlace).
        minimum = Expr::min;
        /// As [`minimum`](Self::minimum), for the greater.
        maximum = Expr::max;
    }

    /// Enqueues `out[i] = √a[i]`: the principal root of a complex value, and NaN for a negative real one.
    #[track_caller]
    pub fn square_root<'a, T: Value>(
        &mut self,
        a: impl Into<Operand<'a, T>>,
        out: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.elementwise("square_root", &[("a", a.into())], ("out", out.into()), &|it| it[0].sqrt())
    }

    /// Enqueues `out[i] = |a[i]|`.
    #[track_caller]
    pub fn modulus<'a, T: Value>(
        &mut self,
        a: impl Into<Operand<'a, T>>,
        out: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.elementwise("modulus", &[("a", a.into())], ("out", out.into()), &|it| it[0].abs().cast())
    }

    /// Enqueues `out[i] = 1` where the comparison of `a[i]` with `b[i]` holds, and `0` elsewhere.
    #[track_caller]
    pub fn compare<'a, T: Value>(
        &mut self,
        a: impl Into<Operand<'a, T>>,
        comparison: Comparison,
        b: impl Into<Operand<'a, T>>,
        out: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.elementwise("compare", &[("a", a.into()), ("b", b.into())], ("out", out.into()), &|it| {
            let (a, b) = (it[0], it[1]);
            let holds = match comparison {
                Comparison::Less => a.lt(b),
                Comparison::LessOrEqual => a.le(b),
                Comparison::Equal => a.eq(b),
                Comparison::NotEqual => a.ne(b),
                Comparison::GreaterOrEqual => a.ge(b),
                Comparison::Greater => a.gt(b),
            };
            holds.select(T::ONE, T::ZERO)
        })
    }

    /// Enqueues `out[i] = a[i]` where `condition[i]` is not zero, and `b[i]` where it is.
    #[track_caller]
    pub fn select<'a, T: Value>(
        &mut self,
        condition: impl Into<Operand<'a, T>>,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        out: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let operands = [("the condition", condition.into()), ("a", a.into()), ("b", b.into())];
        self.elementwise("select", &operands, ("out", out.into()), &|it| it[0].is_zero().select(it[2], it[1]))
    }

    #[track_caller]
    fn elementwise<T: Value>(
        &mut self,
        call: &'static str,
        operands: &[Named<'_, T>],
        (out_name, mut out): (&str, ViewMut<'_, T>),
        function: &dyn for<'f> Fn(&[Expr<'f, T>]) -> Expr<'f, T>,
    ) -> Result<()> {
        self.check_device(call, out_name, out.device())?;
        for &(name, Operand(operand)) in operands {
            match operand {
                Some(Scalar::Device(view)) if view.len() != 1 => {
                    self.check_vector((call, name), view, out.len(), "as many as out has, or one")?;
                }
                Some(scalar) => self.check_scalar((call, name), scalar)?,
                None => {}
            }
        }
        self.for_each(call, out.len(), |f| {
            let load = |&(_, Operand(operand)): &Named<'_, T>| match operand {
                Some(Scalar::Device(view)) if view.len() != 1 => f.load(view),
                Some(scalar) => f.scalar(scalar),
                None => f.load(&out),
            };
            let result = function(&operands.iter().map(load).collect::<Vec<_>>());
            f.store(&mut out, result);
        })
    }
}

/// As [`numeric::scaled`](crate::numeric::scaled).
pub(super) fn scaled<'f, T: Value>(coefficient: Expr<'f, T>, value: Expr<'f, T>) -> Expr<'f, T> {
    let product = coefficient * value;
    if T::HAS_IMAGINARY { coefficient.eq(T::ONE).select(value, product) } else { product }
}

/// `y = coefficient·y`, where a zero coefficient never reads `y`.
pub(super) fn store_scaled<T: Value>(f: &Formula, coefficient: Scalar<'_, T>, y: &mut ViewMut<'_, T>) {
    branch_on_zero(f, coefficient, &mut |coefficient| {
        let product = coefficient.map_or_else(|| f.constant(T::ZERO), |it| scaled(it, f.load(&*y)));
        f.store(&mut *y, product);
    });
    f.overwrites_if_zero((&*y).into(), coefficient);
}

/// Records each branch that the coefficient can take. `branch` gets `None` for zero.
pub(super) fn branch_on_zero<'f, T: Value>(
    f: &'f Formula,
    coefficient: Scalar<'_, T>,
    branch: &mut dyn FnMut(Option<Expr<'f, T>>),
) {
    if let Scalar::Host(value) = coefficient {
        return branch((value != T::ZERO).then(|| f.value(value)));
    }
    let coefficient = f.scalar(coefficient);
    let is_zero = coefficient.is_zero();
    f.when(is_zero, || branch(None));
    f.when(!is_zero, || branch(Some(coefficient)));
}
