//! The checks of arguments that operations share. `call` and `name` are for the error.

use respar_runtime::{Device, Element, Result, Scalar, View, ensure};

use super::Handle;

impl Handle {
    pub(crate) fn check_device(&self, call: &str, what: &str, owner: &Device) -> Result<()> {
        let own = self.device();
        own.check_not_inherited()?;
        owner.check_not_inherited()?;
        ensure!(owner == own, WrongDevice, "{call}: {what} belongs to {owner:?}, but the handle to {own:?}");
        Ok(())
    }

    /// `reason` says why the vector needs that length.
    pub(crate) fn check_vector<'a, T: Element>(
        &self,
        (call, name): (&str, &str),
        view: impl Into<View<'a, T>>,
        needed: usize,
        reason: &str,
    ) -> Result<()> {
        let view = view.into();
        self.check_device(call, name, view.device())?;
        let len = view.len();
        ensure!(len == needed, InvalidArgument, "{call}: {name} has {len} elements, but needs {needed}: {reason}");
        Ok(())
    }

    pub(crate) fn check_scalar<T: Element>(&self, argument: (&str, &str), scalar: Scalar<'_, T>) -> Result<()> {
        match scalar {
            Scalar::Device(view) => self.check_vector(argument, view, 1, "it is a scalar"),
            _ => Ok(()),
        }
    }
}
