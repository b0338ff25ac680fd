//! Starting a vendor's driver, which happens once and does not survive a fork.

use std::sync::OnceLock;

use once_cell::race::OnceBox;

use super::{Gpu, cuda, no_back_end};
use crate::backend::DeviceKind;
use crate::ensure;
use crate::error::Result;
use crate::fork::Process;

struct Start {
    begun_by: OnceBox<Process>,
    devices: OnceLock<Result<usize>>,
}

fn start_of(kind: DeviceKind) -> &'static Start {
    static STARTS: [Start; DeviceKind::ALL.len()] =
        [const { Start { begun_by: OnceBox::new(), devices: OnceLock::new() } }; _];
    &STARTS[kind as usize]
}

impl Gpu {
    pub fn count(kind: DeviceKind) -> Result<usize> {
        let start = start_of(kind);
        start.begun_by.get_or_init(|| Process::current().into());
        Self::check_not_inherited(kind)?;
        let start_driver = || match kind {
            DeviceKind::Cuda => cuda::start(),
            #[cfg(feature = "hip")]
            DeviceKind::Hip => super::hip::start(),
            _ => Err(no_back_end(kind)),
        };
        start.devices.get_or_init(start_driver).clone()
    }

    /// Refuses a driver that was started before a fork, unless it had no device.
    pub fn check_not_inherited(kind: DeviceKind) -> Result<()> {
        let Start { begun_by, devices } = start_of(kind);
        ensure!(
            begun_by.get().is_none_or(|process| process.is_current()) || matches!(devices.get(), Some(Err(_))),
            DeviceUnavailable,
            "this process was made by fork after its parent had started the {kind} driver, which a child cannot use; \
             open the CPU, or start the process with exec or spawn"
        );
        Ok(())
    }
}
