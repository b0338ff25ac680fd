//! Stream values by their addresses, and the host's list of what waits for them.

use std::collections::{BTreeMap, hash_map::Entry};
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

/// One value's, by the operand of their condition, so that a write finds those that it releases without a search.
struct Waiters<W> {
    equal: BTreeMap<u64, Vec<W>>,
    at_least: BTreeMap<u64, Vec<W>>,
    any_bit: BTreeMap<u64, Vec<W>>,
}

impl<W> Waiters<W> {
    fn new() -> Self {
        Self { equal: BTreeMap::new(), at_least: BTreeMap::new(), any_bit: BTreeMap::new() }
    }

    fn add(&mut self, until: Until<u64>, waiter: W) {
        let (waiters, operand) = match until {
            Until::Equal(wanted) => (&mut self.equal, wanted),
            Until::AtLeast(wanted) => (&mut self.at_least, wanted),
            Until::AnyBit(bits) => (&mut self.any_bit, bits),
        };
        waiters.entry(operand).or_default().push(waiter);
    }

    fn release(&mut self, slot: Slot, value: u64, released: &mut Vec<W>) {
        released.extend(self.equal.remove(&value).into_iter().flatten());
        released.extend(self.any_bit.extract_if(.., |bits, _| value & bits != 0).flat_map(|(_, waiters)| waiters));
        // Those that the value has reached lie just below it, in a range that may wrap.
        while let Some((&nearest, _)) = self.at_least.range(..=value).next_back().or(self.at_least.last_key_value())
            && slot.satisfies(value, Until::AtLeast(nearest))
        {
            released.extend(self.at_least.remove(&nearest).into_iter().flatten());
        }
    }

    fn is_empty(&self) -> bool {
        self.equal.is_empty() && self.at_least.is_empty() && self.any_bit.is_empty()
    }
}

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
        by_slot.entry(slot).or_insert_with(Waiters::new).add(until, waiter);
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
        let before = released.len();
        // SAFETY: the value has waiters.
        waiters.release(slot, unsafe { slot.load() }, released);
        self.count.fetch_sub(released.len() - before, SeqCst);
        !waiters.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        /// The numbers lie around the places where a counter wraps, and where it is half its range away.
        #[test]
        fn a_value_releases_exactly_those_that_it_satisfies(
            is_wide: bool,
            conditions in vec((0..3usize, 0..4u64, -2..3i64), 0..20),
            (quarter, offset) in (0..4u64, -2..3i64),
        ) {
            let (slot, bits) = (Slot { address: 0, is_wide }, if is_wide { 64 } else { 32 });
            let number = |quarter: u64, offset| (quarter << (bits - 2)).wrapping_add_signed(offset) & u64::MAX >> (64 - bits);
            let kinds = [Until::Equal, Until::AtLeast, Until::AnyBit];
            let conditions: Vec<_> = conditions.into_iter().map(|(kind, at, by)| kinds[kind](number(at, by))).collect();
            let (value, mut waiters, mut released) = (number(quarter, offset), Waiters::new(), Vec::new());
            conditions.iter().enumerate().for_each(|(at, &until)| waiters.add(until, at));
            waiters.release(slot, value, &mut released);
            released.sort_unstable();
            let expected: Vec<_> = (0..conditions.len()).filter(|&at| slot.satisfies(value, conditions[at])).collect();
            prop_assert_eq!(released, expected);
        }
    }
}
