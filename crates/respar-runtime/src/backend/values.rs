//! Stream values by their addresses, and the host's side of them: a thread that waits for one sleeps.

use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::{ptr, time::Duration};

use parking_lot::{Condvar, Mutex};

/// What a stream waits for a value to become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Until<T> {
    /// Equal to this.
    Equal(T),
    /// This or up to half the type's range beyond it, so that a counter may wrap.
    AtLeast(T),
    /// With any of these bits set.
    AnyBit(T),
}

/// One value, by its address.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub address: usize,
    pub is_wide: bool,
}

impl Slot {
    /// # Safety
    /// The values are alive.
    pub unsafe fn load(self) -> u64 {
        // SAFETY: the address is aligned, and every access to it is atomic.
        unsafe {
            match self.is_wide {
                true => AtomicU64::from_ptr(ptr::with_exposed_provenance_mut(self.address)).load(SeqCst),
                false => AtomicU32::from_ptr(ptr::with_exposed_provenance_mut(self.address)).load(SeqCst).into(),
            }
        }
    }

    /// # Safety
    /// The values are alive.
    pub unsafe fn store(self, value: u64) {
        // SAFETY: the address is aligned, and every access to it is atomic.
        unsafe {
            match self.is_wide {
                true => AtomicU64::from_ptr(ptr::with_exposed_provenance_mut(self.address)).store(value, SeqCst),
                false => {
                    AtomicU32::from_ptr(ptr::with_exposed_provenance_mut(self.address)).store(value as u32, SeqCst)
                }
            }
        }
    }

    pub fn satisfies(self, value: u64, until: Until<u64>) -> bool {
        match until {
            Until::Equal(wanted) => value == wanted,
            Until::AtLeast(wanted) if self.is_wide => value.wrapping_sub(wanted) as i64 >= 0,
            Until::AtLeast(wanted) => value.wrapping_sub(wanted) as i32 >= 0,
            Until::AnyBit(bits) => value & bits != 0,
        }
    }
}

/// The host's threads that wait for a device's values.
#[derive(Default)]
pub(crate) struct Values {
    sleepers: AtomicUsize,
    lock: Mutex<()>,
    changed: Condvar,
}

impl Values {
    /// # Safety
    /// The values are alive.
    pub unsafe fn write(&self, slot: Slot, value: u64) {
        // SAFETY: the caller's promise.
        unsafe { slot.store(value) };
        if self.sleepers.load(SeqCst) > 0 {
            let _lock = self.lock.lock();
            self.changed.notify_all();
        }
    }

    /// Looks every `poll` for a write that did not come through [`write`](Self::write).
    ///
    /// # Safety
    /// The values are alive.
    pub unsafe fn wait(&self, slot: Slot, until: Until<u64>, poll: Duration) {
        // SAFETY: the caller's promise.
        let is_met = || slot.satisfies(unsafe { slot.load() }, until);
        if !super::cpu::spin_until(is_met) {
            // Announce, then look: a writer stores, then looks, so one sees the other.
            self.sleepers.fetch_add(1, SeqCst);
            while self.changed.wait_while_for(&mut self.lock.lock(), |()| !is_met(), poll).timed_out() {}
            self.sleepers.fetch_sub(1, SeqCst);
        }
    }
}
