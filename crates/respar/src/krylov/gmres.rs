//! Restarted GMRES, preconditioned on the right.
//!
//! Y. Saad and M. H. Schultz, "GMRES: a generalized minimal residual algorithm for solving nonsymmetric linear systems",
//! SIAM Journal on Scientific and Statistical Computing 7(3), 1986.

use respar_runtime::{Device, Result};

use super::arnoldi::Arnoldi;
use super::{Method, Solve};
use crate::handle::Handle;
use crate::matrix::Dense;
use crate::numeric::Value;

pub(super) struct Gmres<T: Value> {
    arnoldi: Arnoldi<T>,
}

impl<T: Value> Gmres<T> {
    pub fn new(device: &Device, rows: usize, restart: usize) -> Result<Self> {
        Ok(Self { arnoldi: Arnoldi::new(device, rows, restart)? })
    }
}

impl<T: Value> Method<T> for Gmres<T> {
    fn cycle(&self) -> Option<usize> {
        Some(self.arnoldi.layout.cols())
    }

    fn start(&mut self, h: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.arnoldi.start(h, &mut solve)
    }

    /// w = A·M⁻¹·v
    fn iterate(&mut self, h: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.arnoldi.add_vector(h, &mut solve)?;
        let z = solve.preconditioner.apply(h, &self.arnoldi.v, solve.spare)?;
        solve.a.apply(h, z, solve.r.view_mut())?;
        self.arnoldi.orthogonalize(h, &mut solve)
    }

    /// x = x + M⁻¹·V·y
    fn finish(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, mut preconditioner, mut x, spare, progress, .. } = solve;
        let Arnoldi { basis, layout, v, problem, .. } = &mut self.arnoldi;
        problem.solve(h, &progress)?;
        let (basis, is_preconditioned) = (Dense::new(&*basis, *layout)?, preconditioner.operator().is_some());
        h.for_each("gmres: V·y", rows, |f| {
            f.store(&mut *v, Arnoldi::operand(problem.combine(f, &progress, basis), &progress, is_preconditioned));
        })?;
        let change = preconditioner.apply(h, v, spare)?;
        h.for_each("gmres: x", rows, |f| {
            f.when(!progress.steps(f).is_zero(), || {
                let new_x = f.load(&x) + f.load(change).scale(progress.scales(f).step);
                f.store(&mut x, new_x);
            });
        })
    }
}
