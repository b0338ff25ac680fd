//! Where a triangle or a factorization broke down.

use std::fmt;

use respar_runtime::{Buffer, Device, Result, View};

use crate::handle::Handle;

/// The lowest row with an unusable pivot, in device memory. Each refresh writes it anew.
pub struct PivotStatus(pub(crate) Buffer<i64>);

impl PivotStatus {
    /// As a row, kernels read it as the largest unsigned number.
    pub(crate) const NONE: i64 = -1;

    pub(crate) fn new(device: &Device) -> Result<Self> {
        Buffer::from_slice(device, &[Self::NONE]).map(Self)
    }

    /// One element, for later kernels: the row, or −1 if there is none.
    pub fn view(&self) -> View<'_, i64> {
        self.0.view()
    }

    /// Waits for the row, as [`Handle::download`] does.
    #[track_caller]
    pub fn read(&self, handle: &Handle) -> Result<Option<usize>> {
        Ok(usize::try_from(handle.download(&self.0)?[0]).ok())
    }
}

impl fmt::Debug for PivotStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PivotStatus(on {})", self.0.device())
    }
}
