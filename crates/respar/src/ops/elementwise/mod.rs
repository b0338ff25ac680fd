//! Operations in which each element of the output depends on the same element of the inputs.

mod cpu;

use respar_runtime::{DeviceKind, Result, Scalar, View, ViewMut};

use crate::handle::Handle;
use crate::matrix::{InPlace, Operand};
use crate::numeric::{Scaling, Value};
use crate::primitives::grid::threads;
use crate::primitives::module::module;

module!(ELEMENTWISE: DenseModule = ["numeric/arithmetic.cuh", "numeric/functions.cuh", "numeric/sums.cuh", "primitives/sweep.cuh", "ops/elementwise/kernels.cu"]);

/// As in kernels.cu.
const ELEMENTS_PER_THREAD: usize = 4;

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

/// As in kernels.cu.
#[derive(Clone, Copy)]
enum Function {
    Copy,
    /// Its second operand is the output.
    Axpby,
    Add,
    Subtract,
    Multiply,
    Divide,
    Root,
    Modulus,
    Minimum,
    Maximum,
    Select,
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
}

/// An operand with its name.
type Named<'a, T> = (&'static str, Operand<'a, T>);

macro_rules! binary_operations {
    ($($(#[$doc:meta])* $name:ident = $function:ident;)*) => {$(
        $(#[$doc])*
        #[track_caller]
        pub fn $name<'a, T: Value>(
            &mut self,
            a: impl Into<Operand<'a, T>>,
            b: impl Into<Operand<'a, T>>,
            out: impl Into<ViewMut<'a, T>>,
        ) -> Result<()> {
            let operands = [("a", a.into()), ("b", b.into())];
            self.elementwise(stringify!($name), Function::$function, &operands, None, ("out", out.into()))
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
        let (alpha, x, beta, y) = (alpha.into(), x.into(), beta.into(), y.into());
        self.check_scalar(("axpby", "alpha"), alpha)?;
        self.check_scalar(("axpby", "beta"), beta)?;
        self.check_vector(("axpby", "x"), x, y.len(), "as many as y has")?;
        self.elementwise(
            "axpby",
            Function::Axpby,
            &[("x", x.into()), ("y", InPlace.into())],
            Some((alpha, beta)),
            ("y", y),
        )
    }

    /// Enqueues `x = alpha·x`. A zero `alpha` gives zeros, even in place of NaN.
    #[track_caller]
    pub fn scale<'a, T: Value>(&mut self, alpha: impl Into<Scalar<'a, T>>, x: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let (alpha, operands) = (alpha.into(), [("zero", T::ZERO.into()), ("x", InPlace.into())]);
        self.check_scalar(("scale", "alpha"), alpha)?;
        self.elementwise("scale", Function::Axpby, &operands, Some((T::ZERO.into(), alpha)), ("x", x.into()))
    }

    /// Enqueues `x[i] = value`.
    #[track_caller]
    pub fn fill<'a, T: Value>(&mut self, value: impl Into<Scalar<'a, T>>, x: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let value = value.into();
        self.check_scalar(("fill", "the value"), value)?;
        self.elementwise("fill", Function::Copy, &[("the value", value.into())], None, ("x", x.into()))
    }

    binary_operations! {
        /// Enqueues `out[i] = a[i] + b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`].
        add = Add;
        /// Enqueues `out[i] = a[i] − b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`].
        subtract = Subtract;
        /// Enqueues `out[i] = a[i]·b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`].
        multiply = Multiply;
        /// Enqueues `out[i] = a[i] / b[i]`. Each [`Operand`] is a vector, a scalar or [`InPlace`].
        divide = Divide;
        /// Enqueues the lesser of `a[i]` and `b[i]`, as [`Comparison`] orders them: `a[i]` if they are
        /// equal, and NaN if either is. Each [`Operand`] is a vector, a scalar or [`InPlace`].
        minimum = Minimum;
        /// As [`minimum`](Self::minimum), for the greater.
        maximum = Maximum;
    }

    /// Enqueues `out[i] = √a[i]`: the principal root of a complex value, and NaN for a negative real one.
    #[track_caller]
    pub fn square_root<'a, T: Value>(
        &mut self,
        a: impl Into<Operand<'a, T>>,
        out: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.elementwise("square_root", Function::Root, &[("a", a.into())], None, ("out", out.into()))
    }

    /// Enqueues `out[i] = |a[i]|`.
    #[track_caller]
    pub fn modulus<'a, T: Value>(
        &mut self,
        a: impl Into<Operand<'a, T>>,
        out: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.elementwise("modulus", Function::Modulus, &[("a", a.into())], None, ("out", out.into()))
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
        let (a, b) = (("a", a.into()), ("b", b.into()));
        let (function, operands) = match comparison {
            Comparison::Less => (Function::Less, [a, b]),
            Comparison::LessOrEqual => (Function::LessOrEqual, [a, b]),
            Comparison::Equal => (Function::Equal, [a, b]),
            Comparison::NotEqual => (Function::NotEqual, [a, b]),
            Comparison::GreaterOrEqual => (Function::LessOrEqual, [b, a]),
            Comparison::Greater => (Function::Less, [b, a]),
        };
        self.elementwise("compare", function, &operands, None, ("out", out.into()))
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
        self.elementwise("select", Function::Select, &operands, None, ("out", out.into()))
    }

    #[track_caller]
    fn elementwise<T: Value>(
        &mut self,
        call: &'static str,
        function: Function,
        operands: &[Named<'_, T>],
        scaling: Option<(Scalar<'_, T>, Scalar<'_, T>)>,
        (out_name, out): (&str, ViewMut<'_, T>),
    ) -> Result<()> {
        self.check_device(call, out_name, out.device())?;
        let (len, unused) = (out.len(), Scalar::Host(T::ZERO));
        let mut arguments = [(None, false, unused); 3];
        for (argument, &(name, Operand(operand))) in arguments.iter_mut().zip(operands) {
            *argument = match operand {
                None => (None, true, unused),
                Some(Scalar::Device(view)) if view.len() != 1 => {
                    self.check_vector((call, name), view, len, "as many as out has, or one")?;
                    (Some(view), false, unused)
                }
                Some(scalar) => self.check_scalar((call, name), scalar).map(|()| (None, false, scalar))?,
            };
        }
        let ([a, b, c], (alpha, beta)) = (arguments, scaling.unwrap_or((T::ONE.into(), T::ONE.into())));
        self.enqueue(call, |batch| {
            if batch.device().kind() == DeviceKind::Cpu {
                return batch.run_on_cpu((a, b, c, alpha, beta, out), move |workers, (a, b, c, alpha, beta, out)| {
                    cpu::evaluate(workers, function, [a, b, c], Scaling { alpha, beta }, out)
                });
            }
            let (kernel, grid) =
                (ELEMENTWISE.kernel::<T>(batch.device(), "elementwise")?, threads(len.div_ceil(ELEMENTS_PER_THREAD)));
            // SAFETY: every vector has `len` elements, and each thread touches only its own.
            unsafe { batch.launch(kernel, grid, (function as usize, len, a, b, c, alpha, beta, out)) }
        })
    }
}
