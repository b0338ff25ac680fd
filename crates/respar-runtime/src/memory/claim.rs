//! Accesses, as other crates name them.

use crate::backend::Element;
use crate::memory::{Access, Device, Region, Role, View, ViewMut};

/// Memory that a generated kernel, or an operation, reads or writes. It borrows nothing, and keeps the memory alive.
#[derive(Clone)]
pub struct Claim(pub(crate) Access);

impl Claim {
    /// A claim to read a view.
    pub fn reading<T: Element>(view: View<'_, T>) -> Self {
        Self(Access { region: view.region(), role: Role::Input })
    }

    /// A claim to read and write a view.
    pub fn writing<T: Element>(view: ViewMut<'_, T>) -> Self {
        Self(Access { region: view.0.region(), role: Role::Output })
    }

    /// The memory, to be read.
    pub fn bytes(&self) -> View<'_, u8> {
        let Region { allocation, addresses } = &self.0.region;
        let whole = View::new(allocation, addresses.end - allocation.address);
        whole.slice(addresses.start - allocation.address..).expect("a region lies within its allocation")
    }

    /// The address of the first byte, in the device's memory.
    pub fn address(&self) -> usize {
        self.0.region.addresses.start
    }

    /// The device that holds the memory.
    pub fn device(&self) -> &Device {
        &self.0.region.allocation.device
    }

    /// Whether the memory may be written.
    pub fn writes(&self) -> bool {
        self.0.writes()
    }

    /// Whether both are for the same bytes of the same buffer.
    pub fn is_same_memory(&self, other: &Self) -> bool {
        self.0.identity() == other.0.identity() && self.0.region.addresses == other.0.region.addresses
    }

    /// Whether the two have a byte in common, and one of them may write it.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        (self.writes() || other.writes()) && self.0.region.overlaps(&other.0.region)
    }
}
