//! Stream values on the CPU: a stream that waits for one sleeps.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use parking_lot::{Condvar, Mutex};

use crate::values::{Slot, Until};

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

    /// # Safety
    /// The values are alive.
    pub(super) unsafe fn wait(&self, slot: Slot, until: Until<u64>) {
        // SAFETY: the caller's promise.
        let is_met = || slot.satisfies(unsafe { slot.load() }, until);
        if !super::spin_until(is_met) {
            // Announce, then look: a writer stores, then looks, so one sees the other.
            self.sleepers.fetch_add(1, SeqCst);
            self.changed.wait_while(&mut self.lock.lock(), |()| !is_met());
            self.sleepers.fetch_sub(1, SeqCst);
        }
    }
}
