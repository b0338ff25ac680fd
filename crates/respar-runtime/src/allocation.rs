//! Reference-counted device memory, and the ways in which a batch touches it.

use std::{mem, ops::Range, sync::Arc};

use crate::backend::{Backend, Memory, cpu};
use crate::order::Tracking;
use crate::retire::Retired;
use crate::{Device, Element, ErrorKind, Result, ensure};

pub(crate) struct Allocation {
    pub device: Device,
    pub address: usize,
    pub is_pinned: bool,
    /// `None` once moved out.
    pub memory: Option<Memory>,
    pub tracking: Tracking,
}

impl Allocation {
    /// Allocates `len` elements of `size` bytes with `allocate`. If memory is short, waits for what
    /// was dropped but is still in use, and tries again.
    pub fn new(device: &Device, len: usize, size: usize, allocate: impl Fn() -> Result<Memory>) -> Result<Arc<Self>> {
        let (bytes, capacity) = (len as u128 * size as u128, device.memory());
        ensure!(
            bytes <= capacity.into(),
            OutOfMemory,
            "cannot allocate {bytes} bytes on {device}, which has {capacity} in all"
        );
        let shared = device.shared();
        shared.make_room()?;
        let memory = match allocate() {
            Err(e) if e.kind() == ErrorKind::OutOfMemory => {
                shared.drain_retired()?;
                allocate()
            }
            outcome => outcome,
        };
        Ok(Self::adopt(device, memory?))
    }

    /// Zeros in host memory that the device can reach.
    pub fn on_host<T: Element>(device: &Device, len: usize) -> Result<Arc<Self>> {
        const { assert!(size_of::<T>() > 0 && align_of::<T>() <= 256, "pinned elements have a size and a small alignment") };
        let (bytes, capacity) = (len as u128 * size_of::<T>() as u128, cpu::host_memory());
        ensure!(bytes <= capacity.into(), OutOfMemory, "cannot pin {bytes} bytes on a host that has {capacity} in all");
        let mut allocation = Self::new(device, 0, 0, || match device.shared().backend {
            Backend::Cpu(_) => cpu::zeroed_vec::<T>(len).map(cpu::adopt),
            Backend::Gpu(gpu) => gpu.allocate_pinned(bytes as usize),
        })?;
        Arc::get_mut(&mut allocation).expect("the allocation is new").is_pinned = true;
        Ok(allocation)
    }

    pub fn adopt(device: &Device, memory: Memory) -> Arc<Self> {
        Arc::new(Self {
            device: device.clone(),
            address: memory.address,
            is_pinned: false,
            memory: Some(memory),
            tracking: Tracking::default(),
        })
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if let Some(memory) = self.memory.take() {
            let uses = mem::take(self.tracking.get_mut());
            self.device.shared().retire(Retired::Memory(memory, uses));
        }
    }
}

/// A range of addresses within an allocation, which it keeps alive.
#[derive(Clone)]
pub(crate) struct Region {
    pub allocation: Arc<Allocation>,
    pub addresses: Range<usize>,
}

impl Region {
    /// Whether it is all of an allocation that the device owns.
    pub fn is_whole(&self) -> bool {
        self.allocation.memory.as_ref().is_some_and(|memory| memory.bytes == self.addresses.len())
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let (a, b) = (&self.addresses, &other.addresses);
        a.start.max(b.start) < a.end.min(b.end)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Input,
    Output,
    /// Written, but no part of the result.
    Scratch,
}

#[derive(Clone)]
pub(crate) struct Access {
    pub region: Region,
    pub role: Role,
}

impl Access {
    /// An access that stands for an object, and keeps it alive as it would memory.
    pub fn keeping<T: ?Sized + Send + Sync + 'static>(device: &Device, object: Arc<T>, role: Role) -> Self {
        let address = Arc::as_ptr(&object).cast::<u8>().expose_provenance();
        let allocation = Allocation::adopt(device, Memory { address, bytes: 0, owner: Box::new(object) });
        Self { region: Region { allocation, addresses: address..address + 1 }, role }
    }

    /// Tells allocations apart while they live.
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.region.allocation).addr()
    }

    pub fn writes(&self) -> bool {
        self.role != Role::Input
    }
}
