//! A polynomial in W·A as a preconditioner: the smoother of a hierarchy with one level, aimed at the whole spectrum.
//!
//! Y. Saad, "Iterative Methods for Sparse Linear Systems", second edition, SIAM, 2003, section 12.3.

use respar_runtime::{Batch, Buffer, Planner, Result, View, ViewMut};

use super::cycle::Cycle;
use super::hierarchy::Hierarchy;
use super::scaling::Scaling;
use crate::handle::Handle;
use crate::matrix::Csr;
use crate::numeric::{Index, Real, Value};

pub(crate) struct Chebyshev<T: Value, I> {
    degree: usize,
    hierarchy: Hierarchy<T, I>,
    cycle: Cycle<T, I>,
}

impl<T: Value, I: Index> Chebyshev<T, I> {
    /// It is ready after an update.
    pub fn plan(planner: &Planner, a: &Csr<T, I>, degree: usize) -> Result<Self> {
        let hierarchy = Hierarchy::flat(planner, a, true)?;
        let cycle = Cycle::plan(planner, &hierarchy, a, &vec![[0.0; 2]; degree], true)?;
        Ok(Self { degree, hierarchy, cycle })
    }

    pub fn update(&mut self, h: &mut Handle, a: &Csr<T, I>) -> Result<()> {
        self.hierarchy.update(h, a)?;
        self.cycle.update(h, &self.hierarchy, a)?;
        choose_coefficients(h, &self.hierarchy.finest, self.degree, &mut self.cycle.coefficients)
    }

    pub fn apply(&self, batch: &mut Batch, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.cycle.apply(batch, None, x, y)
    }
}

/// Enqueues each sweep's momentum and step.
pub(super) fn choose_coefficients<T: Value>(
    h: &mut Handle,
    scaling: &Scaling<T>,
    degree: usize,
    coefficients: &mut Buffer<T::Real>,
) -> Result<()> {
    let spectrum = scaling.spectrum.as_ref().expect("it was planned with one");
    let degree = degree as u64;
    h.on_scalars("chebyshev: coefficients", |f| {
        // The interval ends at one. A polynomial of low degree gains nothing from one that starts near zero.
        let least = T::Real::rounded(0.25 / (degree * degree) as f64);
        let [one, two] = [1, 2].map(|number| f.constant(T::Real::from(number)));
        let low = (f.scalar(&spectrum.lowest) / f.scalar(&spectrum.highest)).max(least).min(T::Real::rounded(0.9));
        let (middle, radius) = ((one + low) / two, (one - low) / two);
        let rho = f.variable(radius / middle);
        f.scatter(&mut *coefficients, f.constant(0u64), T::Real::ZERO);
        f.scatter(&mut *coefficients, f.constant(1u64), one / middle);
        f.repeat(degree - 1, |earlier| {
            let next = one / (two * middle / radius - rho.get());
            f.scatter(&mut *coefficients, earlier * 2 + 2, next * rho.get());
            f.scatter(&mut *coefficients, earlier * 2 + 3, two * next / radius);
            rho.set(next);
        });
    })
}
