//! `axpby`, `scale`, `fill`, and the operations on `Operand`s.

use std::cmp::Ordering;

use proptest::prelude::{BoxedStrategy, Just, Strategy, prop_oneof};
use proptest::sample::select;
use respar::{Buffer, Comparison, Complex64, Handle, InPlace, Operand, Result};

use crate::harness::{Case, Passed, Prepared, Reference, Site, serial_results};
use crate::number::{Number, Position};
use crate::patterns::{Coefficient, Values};
use crate::reference::{Expected, arithmetic};

#[derive(Clone, Debug)]
pub(super) struct Elementwise {
    function: Function,
    len: usize,
    inputs: [Input; 3],
    /// The output's starting contents.
    out: Values,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Function {
    Axpby,
    Scale,
    Fill,
    Add,
    Subtract,
    Multiply,
    Divide,
    SquareRoot,
    Modulus,
    Minimum,
    Maximum,
    Compare(Comparison),
    Select,
}

#[derive(Clone, Debug)]
enum Input {
    Vector(Values),
    Scalar(Coefficient),
    InPlace,
}

impl Function {
    fn all() -> Vec<Self> {
        use Comparison::*;
        use Function::*;
        let comparisons = [Less, LessOrEqual, Equal, NotEqual, GreaterOrEqual, Greater].map(Compare);
        [
            &[Axpby, Scale, Fill, Add, Subtract, Multiply, Divide, SquareRoot, Modulus, Minimum, Maximum, Select][..],
            &comparisons,
        ]
        .concat()
    }

    fn input_names(self) -> &'static [&'static str] {
        match self {
            Self::Axpby => &["alpha", "x", "beta"],
            Self::Scale => &["alpha"],
            Self::Fill => &["the value"],
            Self::SquareRoot | Self::Modulus => &["a"],
            Self::Select => &["the condition", "a", "b"],
            _ => &["a", "b"],
        }
    }

    fn evaluate<T: Number>(self, [a, b, c]: [T; 3], out: T) -> T {
        let has_nan = |value: T| value.widen().is_nan();
        let parts = |value: T| (value.widen().re, value.widen().im);
        let order = parts(a).partial_cmp(&parts(b)).filter(|_| !has_nan(a) && !has_nan(b));
        match self {
            Self::Axpby => arithmetic::axpby(a, b, c, out),
            Self::Scale => arithmetic::axpby(T::ZERO, out, a, out),
            Self::Fill => a,
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => arithmetic::divide(a, b),
            Self::SquareRoot => {
                if T::IS_COMPLEX {
                    T::narrow(a.widen().sqrt())
                } else {
                    T::real(a.widen().re.sqrt())
                }
            }
            Self::Modulus => T::real(a.widen().norm()),
            Self::Minimum => {
                if has_nan(b) || order == Some(Ordering::Greater) {
                    b
                } else {
                    a
                }
            }
            Self::Maximum => {
                if has_nan(b) || order == Some(Ordering::Less) {
                    b
                } else {
                    a
                }
            }
            Self::Select => {
                if a == T::ZERO {
                    c
                } else {
                    b
                }
            }
            Self::Compare(comparison) => T::real(f64::from(match comparison {
                Comparison::Less => order.is_some_and(Ordering::is_lt),
                Comparison::LessOrEqual => order.is_some_and(Ordering::is_le),
                Comparison::Equal => order.is_some_and(Ordering::is_eq),
                Comparison::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
                Comparison::Greater => order.is_some_and(Ordering::is_gt),
                _ => !order.is_some_and(Ordering::is_eq),
            })),
        }
    }
}

impl Elementwise {
    /// `scalars` go where the function takes nothing else.
    fn new(function: Function, len: usize, mut inputs: [Input; 3], scalars: [Coefficient; 2], out: Values) -> Self {
        if matches!(function, Function::Axpby | Function::Scale | Function::Fill) {
            let x = if let Input::Vector(x) = &inputs[1] { x.clone() } else { Values::plain(8) };
            inputs = [Input::Scalar(scalars[0]), Input::Vector(x), Input::Scalar(scalars[1])];
        }
        Self { function, len, inputs, out }
    }

    fn plain(function: Function, len: usize) -> Self {
        Self::new(
            function,
            len,
            [1, 2, 3].map(|seed| Input::Vector(Values::plain(seed))),
            [Coefficient::ORDINARY; 2],
            Values::plain(4),
        )
    }
}

impl Case for Elementwise {
    const NAME: &str = "elementwise";
    const FORMS: &[&str] = &["plain"];
    const HAS_INDICES: bool = false;

    fn strategy() -> BoxedStrategy<Self> {
        let input = || {
            prop_oneof![
                2 => Values::strategy().prop_map(Input::Vector),
                1 => Coefficient::strategy().prop_map(Input::Scalar),
                1 => Just(Input::InPlace)
            ]
        };
        let scalars = [Coefficient::strategy(), Coefficient::strategy()];
        (select(Function::all()), super::vector_length(), [input(), input(), input()], scalars, Values::strategy())
            .prop_map(|(function, len, inputs, scalars, out)| Self::new(function, len, inputs, scalars, out))
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        Function::all().into_iter().map(|function| Self::plain(function, 5)).collect()
    }

    /// Every function on every pair of special values.
    fn large() -> Vec<(&'static str, Self)> {
        let specials = [0.0, -0.0, 1.0, -4.0, 1e-40, 1e-310, 3e38, 1e308, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
        let count = specials.len();
        let list = |pick: fn(usize, usize) -> usize| {
            Input::Vector(Values {
                seed: 1,
                specials: (0..count * count).map(|at| (at, specials[pick(at, count)])).collect(),
            })
        };
        let inputs = [list(|at, count| at / count), list(|at, count| at % count), Input::InPlace];
        let case = |function| Self::new(function, 200, inputs.clone(), [Coefficient::ORDINARY; 2], Values::plain(4));
        Function::all().into_iter().map(|function| ("specials", case(function))).collect()
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let out = self.out.generate::<T>(self.len, round);
        let inputs = self.inputs.each_ref().map(|input| match input {
            Input::Vector(values) => values.generate(self.len, round),
            Input::Scalar(coefficient) => vec![coefficient.in_round(round); self.len],
            Input::InPlace => out.clone(),
        });
        let exact: Vec<T> =
            (0..self.len).map(|at| self.function.evaluate(inputs.each_ref().map(|it| it[at]), out[at])).collect();
        let near = |value: Complex64| {
            let tolerance = if value.is_finite() { 8.0 * T::EPSILON * value.norm() + 1e-22 } else { f64::INFINITY };
            Expected { value, tolerance }
        };
        match self.function {
            Function::SquareRoot | Function::Modulus if T::IS_COMPLEX => Reference {
                close: exact.iter().map(|value| near(value.widen())).collect(),
                exact: serial_results(self, round),
            },
            _ => Reference { close: Vec::new(), exact },
        }
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let allocate = |(&name, input): (&&'static str, &Input)| match input {
            Input::Vector(_) => site.vector(name, self.len).map(Argument::Vector),
            Input::Scalar(coefficient) => site.coefficient(name, *coefficient).map(Argument::Scalar),
            Input::InPlace => Ok(Argument::InPlace),
        };
        let inputs = self.function.input_names().iter().zip(&self.inputs).map(allocate).collect::<Result<_>>()?;
        let out = match self.function {
            Function::Scale | Function::Fill => Buffer::zeros(&site.device_for("x"), self.len)?,
            Function::Axpby => site.vector("y", self.len)?,
            _ => site.vector("out", self.len)?,
        };
        Ok(Box::new(Call { case: self, inputs, out }))
    }
}

enum Argument<T> {
    Vector(Buffer<T>),
    Scalar(Passed<T>),
    InPlace,
}

struct Call<'a, T> {
    case: &'a Elementwise,
    inputs: Vec<Argument<T>>,
    out: Buffer<T>,
}

impl<T: Number> Prepared<T> for Call<'_, T> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        for pair in self.inputs.iter_mut().zip(&self.case.inputs) {
            match pair {
                (Argument::Vector(buffer), Input::Vector(values)) => {
                    handle.upload(&values.generate(buffer.len(), round), buffer)?
                }
                (Argument::Scalar(passed), _) => passed.load(handle, round)?,
                _ => {}
            }
        }
        handle.upload(&self.case.out.generate(self.out.len(), round), &mut self.out)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        use Argument::{Scalar, Vector};
        let [a, b, c] = [0, 1, 2].map(|at| match self.inputs.get(at) {
            Some(Vector(buffer)) => Operand::from(buffer),
            Some(Scalar(passed)) => passed.scalar().into(),
            _ => InPlace.into(),
        });
        let out = &mut self.out;
        match (self.case.function, &self.inputs[..]) {
            (Function::Axpby, [Scalar(alpha), Vector(x), Scalar(beta)]) => {
                handle.axpby(alpha.scalar(), x, beta.scalar(), out)
            }
            (Function::Scale, [Scalar(alpha)]) => handle.scale(alpha.scalar(), out),
            (Function::Fill, [Scalar(value)]) => handle.fill(value.scalar(), out),
            (Function::Add, _) => handle.add(a, b, out),
            (Function::Subtract, _) => handle.subtract(a, b, out),
            (Function::Multiply, _) => handle.multiply(a, b, out),
            (Function::Divide, _) => handle.divide(a, b, out),
            (Function::SquareRoot, _) => handle.square_root(a, out),
            (Function::Modulus, _) => handle.modulus(a, out),
            (Function::Minimum, _) => handle.minimum(a, b, out),
            (Function::Maximum, _) => handle.maximum(a, b, out),
            (Function::Compare(comparison), _) => handle.compare(a, comparison, b, out),
            (Function::Select, _) => handle.select(a, b, c, out),
            (function, _) => unreachable!("{function:?} has the wrong inputs"),
        }
        .map(|()| 1)
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.out
    }
}
