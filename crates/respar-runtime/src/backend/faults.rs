//! Failures of work that was already enqueued, such as a kernel's panic, kept for whoever waits.
//!
//! The next wait on the work's stream reports one. On the CPU it also spoils the work's outputs, and all that is
//! computed from them, so that no read of those passes for a result. What is overwritten is sound again.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use rustc_hash::FxHashMap;

use crate::backend::{Extent, Footprint, LaneId, Ticket, Touch};
use crate::error;
use crate::error::{Error, Result};
use crate::sync::Mutex;

pub(crate) struct Fault {
    /// `None` for work that another library replayed.
    ticket: Option<Ticket>,
    error: Error,
    was_reported: AtomicBool,
}

impl Fault {
    fn report(&self) -> Error {
        self.was_reported.store(true, SeqCst);
        self.error.clone()
    }
}

#[derive(Default)]
pub(crate) struct Faults {
    /// Until then, nothing here takes the lock.
    has_had_any: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// By their lane, oldest first.
    unreported: FxHashMap<Option<LaneId>, Vec<Arc<Fault>>>,
    /// By the allocation's address.
    spoiled: FxHashMap<usize, Spoiled>,
}

/// Disjoint ranges of addresses, by their end, each with its start and its cause.
#[derive(Default)]
struct Spoiled(BTreeMap<usize, (usize, Arc<Fault>)>);

impl Spoiled {
    fn first_within(&self, addresses: &Range<usize>) -> Option<(Range<usize>, Arc<Fault>)> {
        let (&end, (start, cause)) = self.0.range(addresses.start + 1..).next()?;
        (*start < addresses.end && !addresses.is_empty()).then(|| (*start..end, cause.clone()))
    }

    fn set(&mut self, addresses: &Range<usize>, cause: Option<&Arc<Fault>>) {
        while let Some((old, old_cause)) = self.first_within(addresses) {
            self.0.remove(&old.end);
            let rests = [old.start..addresses.start, addresses.end..old.end].into_iter().filter(|it| !it.is_empty());
            self.0.extend(rests.map(|rest| (rest.end, (rest.start, old_cause.clone()))));
        }
        self.0.extend(cause.map(|cause| (addresses.end, (addresses.start, cause.clone()))));
    }
}

impl State {
    fn cause_in(&self, extent: &Extent) -> Option<Arc<Fault>> {
        self.spoiled.get(&extent.allocation)?.first_within(&extent.addresses).map(|(_, cause)| cause)
    }

    fn mend(&mut self, extent: &Extent) {
        self.spoiled.entry(extent.allocation).and_modify(|spoiled| spoiled.set(&extent.addresses, None));
    }
}

impl Faults {
    /// Runs a kernel or a host function, and returns its fault if it panics.
    pub fn catch(&self, name: &str, ticket: Option<Ticket>, work: impl FnOnce()) -> Option<Arc<Fault>> {
        let payload = panic::catch_unwind(AssertUnwindSafe(work)).err()?;
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        let fault = self.add(ticket, error!(Kernel, "{name} panicked: {message}"));
        drop_quietly(payload);
        Some(fault)
    }

    pub fn report(&self, ticket: Option<Ticket>, error: Error) {
        self.add(ticket, error);
    }

    fn add(&self, ticket: Option<Ticket>, error: Error) -> Arc<Fault> {
        let fault = Arc::new(Fault { ticket, error, was_reported: false.into() });
        self.has_had_any.store(true, SeqCst);
        self.state.lock().unreported.entry(ticket.map(|at| at.lane)).or_default().push(fault.clone());
        fault
    }

    #[inline]
    fn with_state<R: Default>(&self, work: impl FnOnce(&mut State) -> R) -> R {
        if self.has_had_any.load(SeqCst) { work(&mut self.state.lock()) } else { R::default() }
    }

    /// After a batch, passes its `own` fault, or that of anything that it read, to its outputs.
    ///
    /// # Safety
    /// The batch's memory is alive, and nothing else writes it.
    #[inline]
    pub unsafe fn settle(&self, own: Option<Arc<Fault>>, Footprint { touches, overwrites }: &Footprint) {
        self.with_state(|state| {
            // SAFETY: the caller's promise.
            let happened = overwrites.iter().filter(|overwrite| unsafe { overwrite.has_happened() });
            happened.for_each(|overwrite| state.mend(&overwrite.extent));
            let mut read = touches.iter().filter(|(_, touch)| *touch != Touch::WritesInside);
            let Some(cause) = own.or_else(|| read.find_map(|(extent, _)| state.cause_in(extent))) else { return };
            for (extent, _) in touches.iter().filter(|(_, touch)| *touch != Touch::Reads) {
                state.spoiled.entry(extent.allocation).or_default().set(&extent.addresses, Some(&cause));
            }
        });
    }

    /// What has spoiled any of this memory.
    #[inline]
    pub fn cause_in(&self, extent: &Extent) -> Option<Arc<Fault>> {
        self.with_state(|state| state.cause_in(extent))
    }

    /// Reports the first unreported fault of the work that the caller has waited for: up to `done`, and all on the lanes
    /// that it `gathers`.
    pub fn check_work(&self, done: Ticket, gathers: &[LaneId]) -> Result<()> {
        let first = self.with_state(|State { unreported, .. }| {
            let mut first = None;
            for lane in [None, Some(done.lane)].into_iter().chain(gathers.iter().copied().map(Some)) {
                let is_later = |at: Ticket| at.lane == done.lane && at.sequence > done.sequence;
                let Some(faults) = unreported.get_mut(&lane) else { continue };
                for fault in faults.extract_if(.., |fault| !fault.ticket.is_some_and(is_later)) {
                    if !fault.was_reported.load(SeqCst) {
                        first.get_or_insert(fault.report());
                    }
                }
            }
            first
        });
        first.map_or(Ok(()), Err)
    }

    /// Reports what spoiled any of an allocation that the caller has waited for.
    pub fn check_memory(&self, address: usize) -> Result<()> {
        let first = |state: &mut State| Some(state.spoiled.get(&address)?.0.values().next()?.1.report());
        self.with_state(first).map_or(Ok(()), Err)
    }

    pub fn forget_memory(&self, address: usize) {
        self.with_state(|state| drop(state.spoiled.remove(&address)));
    }

    /// Nobody can wait on a closed lane any more.
    pub fn forget_lane(&self, lane: LaneId) {
        self.with_state(|state| drop(state.unreported.remove(&Some(lane))));
    }
}

/// Drops what may own a user's closure, whose destructor is the user's code too.
pub(crate) fn drop_quietly<T>(object: T) {
    std::mem::forget(panic::catch_unwind(AssertUnwindSafe(|| drop(object))));
}
