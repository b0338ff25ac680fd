//! The accuracy and the special values of a formula's elementary functions.

use std::f64::consts::{FRAC_PI_2, LN_2};

use astro_float::{BigFloat, Consts, RoundingMode};
use respar::fused::Expr;
use respar::{Buffer, Device, Handle, Result, Value};
use respar_tests::*;

const PRECISION: usize = 128;
/// Of the arguments, this many are also compared with the slow reference.
const PRECISE_SAMPLES: usize = 60;
const SAMPLES: usize = 6000;

#[derive(Clone, Copy, Debug)]
enum Function {
    Exp,
    Log,
    Sin,
    Cos,
    Tanh,
    Pow,
}

use Function::*;

const FUNCTIONS: [Function; 6] = [Exp, Log, Sin, Cos, Tanh, Pow];

impl Function {
    fn in_formula<'f, R: Value<Real = R>>(self, x: Expr<'f, R>, y: Expr<'f, R>) -> Expr<'f, R> {
        match self {
            Exp => x.exp(),
            Log => x.ln(),
            Sin => x.sin(),
            Cos => x.cos(),
            Tanh => x.tanh(),
            Pow => x.pow(y),
        }
    }

    fn of_the_system(self, [x, y]: [f64; 2]) -> f64 {
        match self {
            Exp => x.exp(),
            Log => x.ln(),
            Sin => x.sin(),
            Cos => x.cos(),
            Tanh => x.tanh(),
            Pow => x.powf(y),
        }
    }

    fn precisely(self, arguments: [f64; 2], constants: &mut Consts) -> BigFloat {
        let ([x, y], mode) = (arguments.map(|it| BigFloat::from_f64(it, PRECISION)), RoundingMode::None);
        match self {
            Exp => x.exp(PRECISION, mode, constants),
            Log => x.ln(PRECISION, mode, constants),
            Sin => x.sin(PRECISION, mode, constants),
            Cos => x.cos(PRECISION, mode, constants),
            Tanh => x.tanh(PRECISION, mode, constants),
            Pow => x.pow(&y, PRECISION, mode, constants),
        }
    }

    /// Spread evenly over the ranges that take different paths, with the places where digits cancel.
    fn arguments(self) -> Vec<[f64; 2]> {
        let argument = |at: usize| {
            let [u, v] =
                [0.754_877_666_246_692_8, 0.569_840_290_998_053_2].map(|step| (at as f64 * step).fract() * 2.0 - 1.0);
            let (tiny, huge) = (u * (-60.0 * v.abs()).exp2(), (1020.0 * u).exp2());
            let x = match (self, at % 4) {
                (Exp, 0) => 745.0 * u - 35.0 * v.abs(),
                (Exp, 1) => ((40.0 * u).round() + 0.5) * LN_2 + tiny,
                (Tanh, 0) => 22.0 * u,
                (Log | Pow, 0) => huge,
                (Log | Pow, 1) => 1.0 + 0.4 * tiny,
                (Log, 2) => f64::MIN_POSITIVE * tiny.abs().max(1e-15),
                (Log | Pow, _) => 2.0 + 1.9 * u,
                (Sin | Cos, 0) => huge * v,
                (Sin | Cos, 1) => (34.0 * u.abs()).exp2().round() * FRAC_PI_2,
                (_, 2) => tiny,
                _ => 4.0 * u,
            };
            [x, 700.0 * v / x.abs().ln().abs().max(1e-20)]
        };
        (1..=SAMPLES).map(argument).collect()
    }

    fn evaluate<R: Value<Real = R>>(self, device: &Device, arguments: &[[R; 2]]) -> Result<Vec<R>> {
        let (mut handle, inputs) = (Handle::new(device)?, Buffer::from_slice(device, arguments.as_flattened())?);
        let mut results = Buffer::zeros(device, arguments.len())?;
        handle.for_each("function", arguments.len(), |f| {
            let [x, y] = f.load_group(&inputs);
            f.store(&mut results, self.in_formula(x, y));
        })?;
        handle.download(&results)
    }
}

/// The numbers from one to the other, or none from NaN to NaN.
fn distance(a: f64, b: f64) -> u64 {
    if a.is_nan() && b.is_nan() { 0 } else { a.to_bits().abs_diff(b.to_bits()) }
}

#[test]
fn each_function_is_within_one_unit_of_the_exact_result() -> Result<()> {
    let mut constants = Consts::new().expect("the constants are made");
    for function in FUNCTIONS {
        let arguments = &function.arguments()[..PRECISE_SAMPLES];
        for (&argument, result) in arguments.iter().zip(function.evaluate(&device(), arguments)?) {
            // The reference has no subnormal numbers.
            if result.is_normal() && argument[0].is_normal() {
                let exact = function.precisely(argument, &mut constants);
                let [below, above] = [result.next_down(), result.next_up()].map(|it| BigFloat::from_f64(it, PRECISION));
                assert!(below < exact && exact < above, "{function:?} of {argument:?} is {exact}, not {result:e}");
            }
        }
    }
    Ok(())
}

#[test]
fn each_function_is_near_the_system_s_and_has_the_bits_of_the_cpu() -> Result<()> {
    for function in FUNCTIONS {
        let arguments = function.arguments();
        let (results, on_cpu) =
            (function.evaluate(&device(), &arguments)?, function.evaluate(&Device::cpu(1)?, &arguments)?);
        for ((&argument, result), on_cpu) in arguments.iter().zip(results).zip(on_cpu) {
            // Systems' own hyperbolic tangents are up to 3 units off.
            let (known, slack) = (function.of_the_system(argument), if matches!(function, Tanh) { 3 } else { 1 });
            assert!(distance(result, known) <= slack, "{function:?} of {argument:?} is {known:e}, not {result:e}");
            assert_eq!(distance(result, on_cpu), 0, "{function:?} of {argument:?}");
        }

        let arguments: Vec<_> = arguments.iter().map(|argument| argument.map(|it| it as f32)).collect();
        for (argument, result) in arguments.iter().zip(function.evaluate(&device(), &arguments)?) {
            let known = function.of_the_system(argument.map(f64::from)) as f32;
            let is_near = result.to_bits().abs_diff(known.to_bits()) <= 1 || (result.is_nan() && known.is_nan());
            assert!(is_near, "{function:?} of {argument:?} is {known:e}, not {result:e}");
        }
    }
    Ok(())
}

#[test]
fn special_values_are_those_of_c() -> Result<()> {
    let sizes =
        [0.0, 5e-324, 0.5, 1.0, 2.0, 3.0, 709.7, 710.0, 745.1, 746.0, 2f64.powi(53), f64::MAX, f64::INFINITY, f64::NAN];
    let specials: Vec<f64> = sizes.into_iter().flat_map(|size| [size, -size]).collect();
    let pairs: Vec<_> = specials.iter().flat_map(|&x| specials.iter().map(move |&y| [x, y])).collect();
    for function in FUNCTIONS {
        for (&pair, result) in pairs.iter().zip(function.evaluate(&device(), &pairs)?) {
            let known = function.of_the_system(pair);
            let slack = u64::from(known.is_finite() && known.fract() != 0.0 || known.abs() > 1e15 && known.is_finite());
            assert!(distance(result, known) <= slack, "{function:?} of {pair:?} is {known:e}, not {result:e}");
        }
    }
    Ok(())
}
