//! A case with its types chosen and hidden, so that the properties are compiled once. Results are
//! widened, which keeps their bits apart.

use std::{any::type_name, marker::PhantomData};

use respar::{Complex32, Complex64, Handle, Result};

use super::{Case, Prepared, Reference, Site};
use crate::number::{Number, Position};

/// As [`Case`].
pub(super) trait Subject {
    fn forms(&self) -> &'static [&'static str];
    fn reference(&self, round: usize) -> Reference<Complex64>;
    fn verify(&self, results: &[Complex64]) -> anyhow::Result<()>;
    fn prepare(&self, form: &str, site: &mut Site) -> Result<Box<dyn Ready + '_>>;
}

/// As [`Prepared`].
pub(super) trait Ready {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()>;
    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64>;
    fn results(&mut self, handle: &Handle) -> Result<Vec<Complex64>>;
    fn plan(&self) -> Option<String>;
    /// On the output's own device, whatever that is.
    fn read_output(&mut self) -> Result<Vec<Complex64>>;
    /// Fills the output with what no operation would leave there.
    fn mark_output(&mut self) -> Result<()>;
}

/// One value type and one index type.
pub(super) struct Types<C> {
    pub value: &'static str,
    pub index: &'static str,
    /// Another for each pair.
    pub seed: u64,
    pub subject: fn(C) -> Box<dyn Subject>,
}

impl<C: Case> Types<C> {
    pub fn all() -> Vec<Self> {
        macro_rules! for_values {
            ($($value:ty),*) => {
                vec![$(Self::of::<$value, i32>(), Self::of::<$value, i64>()),*]
            };
        }
        for_values!(f32, f64, Complex32, Complex64)
    }

    fn of<T: Number, I: Position>() -> Self {
        let seed = (size_of::<T>() * 10 + size_of::<I>() + usize::from(T::IS_COMPLEX)) as u64;
        Self {
            value: T::NAME,
            index: type_name::<I>(),
            seed,
            subject: |case| Box::new(Typed::<C, T, I>(case, PhantomData)),
        }
    }
}

struct Typed<C, T, I>(C, PhantomData<(T, I)>);

fn widen<T: Number>(values: Vec<T>) -> Vec<Complex64> {
    values.into_iter().map(T::widen).collect()
}

impl<C: Case, T: Number, I: Position> Subject for Typed<C, T, I> {
    fn forms(&self) -> &'static [&'static str] {
        C::FORMS
    }

    fn reference(&self, round: usize) -> Reference<Complex64> {
        let Reference { close, exact } = self.0.reference::<T>(round);
        Reference { close, exact: widen(exact) }
    }

    fn verify(&self, results: &[Complex64]) -> anyhow::Result<()> {
        self.0.verify(&results.iter().map(|&result| T::narrow(result)).collect::<Vec<_>>())
    }

    fn prepare(&self, form: &str, site: &mut Site) -> Result<Box<dyn Ready + '_>> {
        Ok(Box::new(self.0.prepare::<T, I>(form, site)?))
    }
}

impl<T: Number> Ready for Box<dyn Prepared<T> + '_> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        (**self).load(handle, round)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        (**self).enqueue(handle)
    }

    fn results(&mut self, handle: &Handle) -> Result<Vec<Complex64>> {
        (**self).results(handle).map(widen)
    }

    fn plan(&self) -> Option<String> {
        (**self).plan()
    }

    fn read_output(&mut self) -> Result<Vec<Complex64>> {
        Handle::new(self.output().device())?.download(self.output().view()).map(widen)
    }

    fn mark_output(&mut self) -> Result<()> {
        let output = self.output();
        Handle::new(output.device())?.upload(&vec![T::real(7.0); output.len()], output)
    }
}
