//! Flexible GMRES, whose preconditioner may differ at each call, as an inner solve does. It keeps each `M⁻¹·v`.
//!
//! Y. Saad, "A flexible inner-outer preconditioned GMRES algorithm", SIAM Journal on Scientific Computing 14(2), 1993.

use respar_runtime::{Buffer, Device, Result};

use super::arnoldi::Arnoldi;
use super::{Method, Solve};
use crate::handle::Handle;
use crate::matrix::{Dense, DenseMut};
use crate::numeric::Value;

pub(super) struct Fgmres<T: Value> {
    arnoldi: Arnoldi<T>,
    /// Z, laid out as the basis is.
    directions: Buffer<T>,
}

impl<T: Value> Fgmres<T> {
    pub fn new(device: &Device, rows: usize, restart: usize) -> Result<Self> {
        let arnoldi = Arnoldi::new(device, rows, restart)?;
        Ok(Self { directions: Buffer::zeros(device, arnoldi.basis.len())?, arnoldi })
    }
}

impl<T: Value> Method<T> for Fgmres<T> {
    fn cycle(&self) -> Option<usize> {
        Some(self.arnoldi.layout.cols())
    }

    fn start(&mut self, h: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.arnoldi.start(h, &mut solve)
    }

    /// z = M⁻¹·v is Z's next column, and w = A·z.
    fn iterate(&mut self, h: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.arnoldi.add_vector(h, &mut solve)?;
        let z = solve.preconditioner.apply(h, &self.arnoldi.v, solve.spare)?;
        let directions = DenseMut::new(&mut self.directions, self.arnoldi.layout)?;
        h.for_each("fgmres: z", solve.rows, |f| f.store_column(directions, solve.progress.steps(f), f.load(z)))?;
        solve.a.apply(h, z, solve.r.view_mut())?;
        self.arnoldi.orthogonalize(h, &mut solve)
    }

    /// x = x + Z·y
    fn finish(&mut self, h: &mut Handle, Solve { rows, mut x, progress, .. }: Solve<'_, T>) -> Result<()> {
        let Arnoldi { layout, problem, .. } = &mut self.arnoldi;
        problem.solve(h, &progress)?;
        let directions = Dense::new(&self.directions, *layout)?;
        h.for_each("fgmres: x", rows, |f| {
            let new_x = f.load(&x) + problem.combine(f, &progress, directions).scale(progress.scales(f).step);
            f.store(&mut x, new_x);
        })
    }
}
