//! What the choice of a method asks of a matrix that is split among ranks.

use anyhow::Result;
use rand::RngExt;
use respar::{Buffer, Handle, Norm};
use respar_clients::generators::random;
use respar_clients::number::Number;
use respar_clients::ranks::holds_everywhere;
use respar_mpi::Matrix;
use respar_runtime::fallible;

use crate::solve::method::Survey;

pub struct Surveyor<'a, T> {
    pub handle: &'a mut Handle,
    pub a: &'a Matrix<T>,
}

impl<T: Number> Survey for Surveyor<'_, T> {
    const IS_COMPLEX: bool = T::IS_COMPLEX;

    fn shape(&self) -> (usize, usize) {
        (self.a.rows().total(), self.a.cols().total())
    }

    /// No rank sees both triangles, so it compares the matrix's and the adjoint's products with a random vector.
    fn is_hermitian(&mut self) -> Result<bool> {
        let (h, a, rows) = (&mut *self.handle, self.a, self.a.rows());
        let probe = fallible::collect(rows.own().map(|row| T::real(random(14, row).random_range(0.5..1.0))))?;
        let (probe, mut difference, mut sizes) = (Buffer::from_vec(h.device(), probe)?, rows.zeros()?, rows.zeros()?);
        a.spmv(h, T::ONE, &probe, T::ZERO, &mut difference)?;
        a.conjugate_transpose(h)?.spmv(h, T::real(-1.0), &probe, T::ONE, &mut difference)?;
        a.row_norms(h, Norm::One, &mut sizes)?;
        let mut each_row = h.download(&difference)?.into_iter().zip(h.download(&sizes)?);
        let holds =
            each_row.all(|(difference, size): (T, T::Real)| difference.widen().l1_norm() <= 1e-13 * size.into());
        holds_everywhere(rows.communicator(), holds)
    }

    fn diagonal_has_sign(&mut self, sign: f64) -> Result<bool> {
        let (block, mut diagonal) = (self.a.diagonal_block(self.handle)?, self.a.rows().zeros::<T>()?);
        self.handle.diagonal(&block, &mut diagonal)?;
        let holds = self.handle.download(&diagonal)?.iter().all(|entry| sign * entry.widen().re > 0.0);
        holds_everywhere(self.a.rows().communicator(), holds)
    }
}
