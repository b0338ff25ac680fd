//! Sums, dot products and norms, whose results stay in device memory.

use respar_runtime::{Element, Result, View, ViewMut};

use crate::handle::Handle;
use crate::numeric::Value;

/// A measure of a vector's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Norm {
    /// The sum of the moduli. For complex values that is not BLAS's `asum`, which adds the parts.
    One,
    /// The Euclidean length.
    Two,
    /// The largest modulus.
    Maximum,
}

impl Handle {
    /// Enqueues `result = Σ x[i]`, where `result` has one element.
    ///
    /// # Order of summation
    /// The terms are cut into chunks of 256, and each chunk's are dealt out to 32 lanes in turn. A lane
    /// adds its terms in order, from zero. Then the upper half of the lanes is added to the lower until
    /// one is left. The chunks' sums are summed in the same way. Every reduction follows this order.
    #[track_caller]
    pub fn sum<'a, T: Value>(&mut self, x: impl Into<View<'a, T>>, result: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let (x, result) = (x.into(), result.into());
        self.check_reduction("sum", (x, x), &result)?;
        self.for_each("sum", x.len(), |f| f.sum(f.load(x), result))
    }

    /// Enqueues `result = Σ x[i]·y[i]`, in the order of [`sum`](Self::sum).
    #[track_caller]
    pub fn dot<'a, T: Value>(
        &mut self,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let (x, y, result) = (x.into(), y.into(), result.into());
        self.check_reduction("dot", (x, y), &result)?;
        self.for_each("dot", x.len(), |f| f.sum(f.load(x) * f.load(y), result))
    }

    /// Enqueues `result = Σ conj(x[i])·y[i]`, in the order of [`sum`](Self::sum).
    #[track_caller]
    pub fn conjugate_dot<'a, T: Value>(
        &mut self,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let (x, y, result) = (x.into(), y.into(), result.into());
        self.check_reduction("conjugate_dot", (x, y), &result)?;
        self.for_each("conjugate_dot", x.len(), |f| f.conjugate_dot(f.load(x), f.load(y), result))
    }

    /// Enqueues a norm of `x` into `result`, which has one real element.
    ///
    /// It overflows or underflows only if the norm itself does. It is NaN if any element has a NaN, and
    /// zero for an empty vector.
    #[track_caller]
    pub fn norm<'a, T: Value>(
        &mut self,
        norm: Norm,
        x: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T::Real>>,
    ) -> Result<()> {
        let (x, result) = (x.into(), result.into());
        self.check_reduction("norm", (x, x), &result)?;
        self.for_each("norm", x.len(), |f| match norm {
            Norm::One => f.sum(f.load(x).abs(), result),
            Norm::Two => f.norm(f.load(x), result),
            Norm::Maximum => f.maximum_norm(f.load(x), result),
        })
    }

    fn check_reduction<T: Value, R: Element>(
        &self,
        call: &str,
        (x, y): (View<'_, T>, View<'_, T>),
        result: &ViewMut<'_, R>,
    ) -> Result<()> {
        self.check_device(call, "x", x.device())?;
        self.check_vector((call, "y"), y, x.len(), "as many as x has")?;
        self.check_vector((call, "the result"), result, 1, "it is a scalar")
    }
}
