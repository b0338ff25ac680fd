//! Where a case allocates its arguments, and where the harness spoils one.

use respar::{Buffer, Device, Element, ErrorKind, Result};

/// A way to get an argument wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    Foreign,
    Short,
    Long,
}

impl Fault {
    pub fn error(self) -> ErrorKind {
        if self == Self::Foreign { ErrorKind::WrongDevice } else { ErrorKind::InvalidArgument }
    }
}

/// Allocates arguments under the names that errors must call them by.
pub struct Site {
    device: Device,
    fault: Option<(&'static str, Fault)>,
    /// Every fault that the arguments so far could have had.
    pub(super) possible_faults: Vec<(&'static str, Fault)>,
}

impl Site {
    pub(super) fn new(device: &Device, fault: Option<(&'static str, Fault)>) -> Self {
        Self { device: device.clone(), fault, possible_faults: Vec::new() }
    }

    /// The device for an argument that the case makes itself.
    pub fn device_for(&mut self, name: &'static str) -> Device {
        if !self.spoils(name, Fault::Foreign) {
            return self.device.clone();
        }
        Device::cpu(self.device.threads().map_or(1, |threads| threads % 4 + 1)).expect("a small CPU device opens")
    }

    /// A vector of `len` zeros.
    pub fn vector<T: Element>(&mut self, name: &'static str, len: usize) -> Result<Buffer<T>> {
        let len = len + usize::from(self.spoils(name, Fault::Long)) - usize::from(self.spoils(name, Fault::Short));
        Buffer::zeros(&self.device_for(name), len)
    }

    fn spoils(&mut self, name: &'static str, fault: Fault) -> bool {
        self.possible_faults.push((name, fault));
        self.fault == Some((name, fault))
    }
}
