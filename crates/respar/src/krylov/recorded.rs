//! A solve's operators, as its method gets them.

use respar_runtime::{Claim, Result, View, ViewMut, ensure};

use super::NullSpace;
use crate::fused::Reduction;
use crate::handle::Handle;
use crate::numeric::Value;
use crate::operator::{Builtin, Operator, accumulate_dot};

/// Records a user's operator as one piece, which may hold another library's work.
pub(super) struct Recorded<'a, T> {
    /// For errors.
    name: &'static str,
    operator: &'a mut dyn Operator<T>,
    /// What is projected out of each product.
    null_space: Option<&'a NullSpace<T>>,
    /// In a solve that the host paces, it is only called.
    is_direct: bool,
    /// What it has written beside its results.
    pub state: Vec<Claim>,
}

type Apply<'a, T> = &'a mut dyn FnMut(&mut dyn Operator<T>, &mut Handle, ViewMut<'_, T>) -> Result<()>;

impl<'a, T: Value> Recorded<'a, T> {
    pub fn new(
        name: &'static str,
        operator: &'a mut dyn Operator<T>,
        null_space: Option<&'a NullSpace<T>>,
        is_direct: bool,
    ) -> Self {
        Self { name, operator, null_space, is_direct, state: Vec::new() }
    }

    /// An operator's own reductions are over this process, unless it brings a team of its own.
    fn record(&mut self, handle: &mut Handle, y: ViewMut<'_, T>, apply: Apply<'_, T>) -> Result<()> {
        handle.with_team(None, |handle| self.record_alone(handle, y, apply))
    }

    fn record_alone(&mut self, handle: &mut Handle, mut y: ViewMut<'_, T>, apply: Apply<'_, T>) -> Result<()> {
        if self.is_direct || (*self.operator).builtin().is_some() {
            return apply(self.operator, handle, y);
        }
        let (name, operator) = (self.name, &mut *self.operator);
        let outputs = handle.include_opaque(name, |handle| apply(operator, handle, (&mut y).into()))?;
        ensure!(
            outputs.is_some() || y.is_empty(),
            InvalidArgument,
            "solve: {name} enqueued nothing on the handle that it was given"
        );
        let result = Claim::writing(y);
        self.state.extend(outputs.into_iter().flatten().filter(|output| !output.conflicts_with(&result)));
        Ok(())
    }
}

impl<T: Value> Operator<T> for Recorded<'_, T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        self.record(handle, (&mut y).into(), &mut |operator, handle, y| operator.apply(handle, x, y))?;
        self.null_space.map_or(Ok(()), |null_space| null_space.project(handle, y))
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.record(handle, y, &mut |operator, handle, y| operator.apply_adjoint(handle, x, y))
    }

    fn apply_and_dot(
        &mut self,
        handle: &mut Handle,
        x: View<'_, T>,
        mut y: ViewMut<'_, T>,
        dot: &mut Reduction<T>,
    ) -> Result<()> {
        if self.null_space.is_some() {
            self.apply(handle, x, (&mut y).into())?;
            return accumulate_dot(handle, x, (&y).into(), dot);
        }
        self.record(handle, y, &mut |operator, handle, y| operator.apply_and_dot(handle, x, y, dot))
    }

    fn shape(&self) -> Option<(usize, usize)> {
        (*self.operator).shape()
    }

    fn as_diagonal(&self) -> Option<View<'_, T>> {
        (*self.operator).as_diagonal().filter(|_| self.null_space.is_none())
    }

    fn builtin(&self) -> Option<Builtin<'_, T>> {
        (*self.operator).builtin().filter(|_| self.null_space.is_none())
    }
}
