//! Sums, dot products and norms, whose results stay in device memory.

mod cpu;

use respar_runtime::{DeviceKind, Element, Result, View, ViewMut};

use crate::handle::Handle;
use crate::numeric::Value;
use crate::numeric::sums::partials_len;
use crate::primitives::module::module;
use crate::primitives::sweep::{sweep_grid, total_grid};

module!(REDUCE: DenseModule = ["numeric/arithmetic.cuh", "numeric/functions.cuh", "numeric/sums.cuh", "primitives/sweep.cuh", "ops/reduce/kernels.cu"]);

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

/// As in kernels.cu.
#[derive(Clone, Copy)]
pub(super) enum Reduction {
    Sum,
    Dot,
    ConjugateDot,
    OneNorm,
    TwoNorm,
    MaximumNorm,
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
        let x = x.into();
        self.reduce("sum", Reduction::Sum, (x, x), result.into(), |sum| sum)
    }

    /// Enqueues `result = Σ x[i]·y[i]`, in the order of [`sum`](Self::sum).
    #[track_caller]
    pub fn dot<'a, T: Value>(
        &mut self,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.reduce("dot", Reduction::Dot, (x.into(), y.into()), result.into(), |sum| sum)
    }

    /// Enqueues `result = Σ conj(x[i])·y[i]`, in the order of [`sum`](Self::sum).
    #[track_caller]
    pub fn conjugate_dot<'a, T: Value>(
        &mut self,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.reduce("conjugate_dot", Reduction::ConjugateDot, (x.into(), y.into()), result.into(), |sum| sum)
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
        let kind = match norm {
            Norm::One => Reduction::OneNorm,
            Norm::Two => Reduction::TwoNorm,
            Norm::Maximum => Reduction::MaximumNorm,
        };
        let x = x.into();
        self.reduce("norm", kind, (x, x), result.into(), T::real_part)
    }

    /// `R` is the type that kernels.cu stores for `kind`.
    #[track_caller]
    fn reduce<T: Value, R: Element>(
        &mut self,
        call: &'static str,
        kind: Reduction,
        (x, y): (View<'_, T>, View<'_, T>),
        result: ViewMut<'_, R>,
        narrow: fn(T) -> R,
    ) -> Result<()> {
        let len = x.len();
        self.check_device(call, "x", x.device())?;
        self.check_vector((call, "y"), y, len, "as many as x has")?;
        self.check_vector((call, "the result"), &result, 1, "it is a scalar")?;
        let partials = self.partials.at_least(self.device(), 3 * partials_len(len))?;
        self.enqueue(call, |batch| {
            let device = batch.device();
            if device.kind() == DeviceKind::Cpu {
                return batch.run_on_cpu((x, y, &*partials, result), move |workers, (x, y, partials, result)| {
                    result[0] = narrow(cpu::reduce(workers, kind, (x, y), bytemuck::cast_slice_mut(partials)));
                });
            }
            let kernel = |entry| REDUCE.kernel::<T>(device, entry);
            // SAFETY: x and y have `len` elements, and the scratch has room for three sums of any type.
            unsafe {
                batch.launch(kernel("reduce_chunks")?, sweep_grid(len), (kind as usize, len, x, y, &*partials))?;
                batch.launch(kernel("reduce_partials")?, total_grid(1, len), (kind as usize, len, &*partials, result))
            }
        })
    }
}
