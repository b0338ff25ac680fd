//! The host's side of stream values: a thread that waits for one sleeps.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use std::time::Duration;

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
