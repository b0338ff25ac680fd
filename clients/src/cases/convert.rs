//! `convert`.

use proptest::prelude::{BoxedStrategy, Strategy};
use respar::{Buffer, Complex32, Complex64, Convertible, Handle, Result};

use crate::harness::{Case, Prepared, Reference, Site};
use crate::number::{Number, Position};
use crate::patterns::Values;

const SOURCES: usize = 7;

#[derive(Clone, Debug)]
pub(super) struct Convert {
    /// The number of x's type.
    source: usize,
    len: usize,
    x: Values,
}

/// Evaluates `body` with the functions that make x's type from a number, and that widen it.
macro_rules! with_source {
    ($case:expr, |$narrow:pat_param, $widen:pat_param| $body:expr) => {
        with_source!($case, $narrow, $widen, $body;
            0 => f32::narrow, f32::widen;
            1 => f64::narrow, f64::widen;
            2 => Complex32::narrow, Complex32::widen;
            3 => Complex64::narrow, Complex64::widen;
            4 => |x: Complex64| (x.re * 1e7) as i32, |x: i32| Complex64::from(f64::from(x));
            5 => |x: Complex64| (x.re * 1e16) as i64 | 1, |x: i64| Complex64::from(x as f64);
            _ => |x: Complex64| (x.re * 1e17) as u64 | 1, |x: u64| Complex64::from(x as f64))
    };
    ($case:expr, $narrow:pat_param, $widen:pat_param, $body:expr; $($number:pat => $from:expr, $to:expr);*) => {
        match $case.source {
            $($number => {
                let ($narrow, $widen) = ($from, $to);
                $body
            })*
        }
    };
}

impl Case for Convert {
    const NAME: &str = "convert";
    const FORMS: &[&str] = &["plain"];
    const HAS_INDICES: bool = false;

    fn strategy() -> BoxedStrategy<Self> {
        (0..SOURCES, super::vector_length(), Values::strategy())
            .prop_map(|(source, len, x)| Self { source, len, x })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        (0..SOURCES).map(|source| Self { source, len: 5, x: Values::plain(1) }).collect()
    }

    fn large() -> Vec<(&'static str, Self)> {
        Vec::new()
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let x = self.x.generate::<Complex64>(self.len, round).into_iter();
        Reference {
            close: Vec::new(),
            exact: with_source!(self, |narrow, widen| x.map(narrow).map(widen).map(T::narrow).collect()),
        }
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let y = site.vector("y", self.len)?;
        with_source!(self, |narrow, _| Ok(Box::new(Call { case: self, narrow, x: site.vector("x", self.len)?, y })))
    }
}

struct Call<'a, S, T> {
    case: &'a Convert,
    narrow: fn(Complex64) -> S,
    x: Buffer<S>,
    y: Buffer<T>,
}

impl<S: Convertible, T: Number> Prepared<T> for Call<'_, S, T> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        let x: Vec<S> = self.case.x.generate(self.x.len(), round).into_iter().map(self.narrow).collect();
        handle.upload(&x, &mut self.x)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        handle.convert(&self.x, &mut self.y).map(|()| 1)
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.y
    }
}
