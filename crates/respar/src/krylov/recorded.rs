//! A solve's operators, as its method gets them.

use respar_runtime::{Result, View, ViewMut, ensure};

use crate::fused::Reduction;
use crate::handle::Handle;
use crate::numeric::Value;
use crate::operator::{Builtin, Operator};

/// Records a user's operator as one piece, which may hold another library's work.
pub(super) struct Recorded<'a, T> {
    /// For errors.
    name: &'static str,
    operator: &'a mut dyn Operator<T>,
}

type Apply<'a, T> = &'a mut dyn FnMut(&mut dyn Operator<T>, &mut Handle) -> Result<()>;

impl<'a, T: Value> Recorded<'a, T> {
    pub fn new(name: &'static str, operator: &'a mut dyn Operator<T>) -> Self {
        Self { name, operator }
    }

    fn record(&mut self, handle: &mut Handle, is_empty: bool, apply: Apply<'_, T>) -> Result<()> {
        if (*self.operator).builtin().is_some() {
            return apply(self.operator, handle);
        }
        let (name, operator) = (self.name, &mut *self.operator);
        let has_work = handle.include_opaque(name, |handle| apply(operator, handle))?;
        ensure!(
            has_work || is_empty,
            InvalidArgument,
            "solve: {name} enqueued nothing on the handle that it was given"
        );
        Ok(())
    }
}

impl<T: Value> Operator<T> for Recorded<'_, T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        self.record(handle, x.is_empty(), &mut |operator, handle| operator.apply(handle, x, (&mut y).into()))
    }

    fn apply_and_dot(
        &mut self,
        handle: &mut Handle,
        x: View<'_, T>,
        mut y: ViewMut<'_, T>,
        dot: &mut Reduction<T>,
    ) -> Result<()> {
        self.record(handle, x.is_empty(), &mut |operator, handle| {
            operator.apply_and_dot(handle, x, (&mut y).into(), dot)
        })
    }

    fn dimensions(&self) -> Option<(usize, usize)> {
        (*self.operator).dimensions()
    }

    fn as_diagonal(&self) -> Option<View<'_, T>> {
        (*self.operator).as_diagonal()
    }

    fn builtin(&self) -> Option<Builtin<'_, T>> {
        (*self.operator).builtin()
    }
}
