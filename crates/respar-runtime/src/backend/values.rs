//! Stream values by their addresses, and the host's list of what waits for them.

use std::collections::hash_map::Entry;
use std::ptr;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::SeqCst};

use rustc_hash::FxHashMap;

use crate::sync::Mutex;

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

    /// # Safety
    /// The values are alive.
    pub unsafe fn is_met(self, until: Until<u64>) -> bool {
        // SAFETY: the caller's promise.
        self.satisfies(unsafe { self.load() }, until)
    }

    fn satisfies(self, value: u64, until: Until<u64>) -> bool {
        match until {
            Until::Equal(wanted) => value == wanted,
            Until::AtLeast(wanted) if self.is_wide => value.wrapping_sub(wanted) as i64 >= 0,
            Until::AtLeast(wanted) => value.wrapping_sub(wanted) as i32 >= 0,
            Until::AnyBit(bits) => value & bits != 0,
        }
    }
}

/// What waits on the host for a device's values. A value is alive while anything here waits for it.
pub(super) struct ValueWaits<W> {
    count: AtomicUsize,
    by_slot: Mutex<FxHashMap<Slot, Waiters<W>>>,
}

type Waiters<W> = Vec<(Until<u64>, W)>;

impl<W> Default for ValueWaits<W> {
    fn default() -> Self {
        Self { count: AtomicUsize::new(0), by_slot: Mutex::default() }
    }
}

impl<W> ValueWaits<W> {
    pub fn is_empty(&self) -> bool {
        self.count.load(SeqCst) == 0
    }

    /// Returns the waiter if it need not wait.
    ///
    /// # Safety
    /// The value is alive until the waiter has been returned.
    pub unsafe fn add(&self, slot: Slot, until: Until<u64>, waiter: W) -> Option<W> {
        let mut by_slot = self.by_slot.lock();
        // Announce, then look: a writer stores, then looks, so one sees the other.
        self.count.fetch_add(1, SeqCst);
        // SAFETY: the caller's promise.
        if unsafe { slot.is_met(until) } {
            self.count.fetch_sub(1, SeqCst);
            return Some(waiter);
        }
        by_slot.entry(slot).or_default().push((until, waiter));
        None
    }

    /// Returns the waiters that the new value releases.
    ///
    /// # Safety
    /// The value is alive.
    pub unsafe fn write(&self, slot: Slot, value: u64) -> Vec<W> {
        // SAFETY: the caller's promise.
        unsafe { slot.store(value) };
        let mut released = Vec::new();
        if !self.is_empty()
            && let Entry::Occupied(mut waiters) = self.by_slot.lock().entry(slot)
            && !self.release(slot, waiters.get_mut(), &mut released)
        {
            waiters.remove();
        }
        released
    }

    /// Returns the waiters that were released by writes which did not come through [`write`](Self::write).
    pub fn take_met(&self) -> Vec<W> {
        let mut released = Vec::new();
        self.by_slot.lock().retain(|&slot, waiters| self.release(slot, waiters, &mut released));
        released
    }

    /// Returns whether any still waits.
    fn release(&self, slot: Slot, waiters: &mut Waiters<W>, released: &mut Vec<W>) -> bool {
        // SAFETY: the value has waiters.
        let (value, before) = (unsafe { slot.load() }, waiters.len());
        released.extend(waiters.extract_if(.., |(until, _)| slot.satisfies(value, *until)).map(|(_, waiter)| waiter));
        self.count.fetch_sub(before - waiters.len(), SeqCst);
        !waiters.is_empty()
    }
}
