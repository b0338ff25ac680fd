//! An incomplete factorization of a matrix whose rows are first exchanged, to put large entries on the diagonal.

use respar_runtime::{Buffer, Result, View, ViewMut, fallible};

use crate::direct::matched_rows;
use crate::handle::Handle;
use crate::matrix::{Csr, Permutation};
use crate::numeric::{Index, IndexBase, Value};
use crate::operator::Operator;
use crate::precondition::{Preconditioner, PreconditionerKind};

/// The exchange is chosen from the first values, as the direct solver's is.
pub struct MatchedFactors<T: Value, I> {
    /// Row i of the factors is for this row of the matrix.
    pub rows: Permutation<I>,
    /// Those of the exchanged matrix.
    pub factors: Preconditioner<T, I>,
    exchanged: Csr<T, I>,
    room: Buffer<T>,
}

impl<T: Value, I: Index> MatchedFactors<T, I> {
    /// It blocks. `None` if the diagonal is good as it is.
    pub fn plan(handle: &mut Handle, a: &Csr<T, I>, kind: PreconditionerKind) -> Result<Option<Self>> {
        const CALL: &str = "plan_preconditioner";
        handle.check_square_to_plan(CALL, a)?;
        let order = matched_rows(CALL, &a.to_host(handle)?)?;
        if order.is_sorted() {
            return Ok(None);
        }
        let permutation = |indices: &[I]| Permutation::new(a.device(), indices, IndexBase::Zero);
        let rows = permutation(&fallible::collect(order.iter().map(|&row| I::from_position(row as usize)))?)?;
        let columns = permutation(&fallible::collect((0..a.rows()).map(I::from_position))?)?;
        let exchanged = handle.permute_matrix(&rows, a, &columns)?;
        let (factors, room) = (handle.plan_preconditioner(&exchanged, kind)?, Buffer::zeros(a.device(), a.rows())?);
        Ok(Some(Self { rows, factors, exchanged, room }))
    }

    pub(super) fn refresh(&mut self, handle: &mut Handle, a: &Csr<T, I>) -> Result<()> {
        handle.refresh(&mut self.exchanged, a)?;
        handle.refresh(&mut self.factors, &self.exchanged)
    }
}

// Each is one operation, since all who apply it share the room.
impl<T: Value, I: Index> Operator<T> for &MatchedFactors<T, I> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        let mut room = self.room.share();
        handle.as_one_operation("apply_preconditioner", &mut |h| {
            h.permute(&self.rows, x, &mut room)?;
            h.apply_preconditioner(&self.factors, &room, &mut y).map(|()| Vec::new())
        })
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        let mut room = self.room.share();
        handle.as_one_operation("apply_adjoint", &mut |h| {
            (&self.factors).apply_adjoint(h, x, room.view_mut())?;
            h.permute(&self.rows.inverse(), &room, &mut y).map(|()| Vec::new())
        })
    }

    fn shape(&self) -> Option<(usize, usize)> {
        (&self.factors).shape()
    }
}
