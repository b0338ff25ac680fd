//! The tickets that an allocation remembers.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicUsize, Ordering};

use smallvec::SmallVec;

use crate::backend::Ticket;

/// The batches that may still be using an allocation.
#[derive(Default)]
pub(crate) struct Uses {
    writer: Option<Ticket>,
    /// By rising lane.
    readers: SmallVec<[Ticket; 2]>,
}

impl Uses {
    pub fn conflicts(&self, writes: bool) -> impl Iterator<Item = Ticket> {
        let readers = if writes { &self.readers[..] } else { &[] };
        self.writer.into_iter().chain(readers.iter().copied())
    }

    pub fn publish(&mut self, ticket: Ticket, writes: bool) {
        if writes {
            self.writer = Some(ticket);
            return self.readers.clear();
        }
        match self.readers.binary_search_by_key(&ticket.lane, |reader| reader.lane) {
            Ok(own) => self.readers[own] = ticket,
            Err(place) => self.readers.insert(place, ticket),
        }
    }
}

/// An allocation's uses, which its device's ordering lock guards. A lock of their own would be most
/// of what a launch costs beyond the driver's call.
#[derive(Default)]
pub(crate) struct Tracking {
    uses: UnsafeCell<Uses>,
    /// The copies that the host is making to or from the memory. Raised only under the ordering lock.
    pub host_copies: AtomicUsize,
}

// SAFETY: the cell is reached only through `&mut self`, or under the ordering lock.
unsafe impl Sync for Tracking {}

impl Tracking {
    pub fn get_mut(&mut self) -> &mut Uses {
        self.uses.get_mut()
    }

    /// # Safety
    /// The caller holds the ordering lock of the allocation's device, and `work` does not come back here.
    pub unsafe fn with<R>(&self, work: impl FnOnce(&mut Uses) -> R) -> R {
        // SAFETY: the caller's promise.
        work(unsafe { &mut *self.uses.get() })
    }

    /// The host's copies wait for nothing, so this is brief.
    pub fn outlast_host_copies(&self) {
        while self.host_copies.load(Ordering::Acquire) > 0 {
            std::thread::yield_now();
        }
    }
}
