//! Failures of work that was already enqueued, such as a kernel's panic, kept for whoever waits.
//!
//! The next wait on the work's stream reports one. On the CPU it also spoils the work's outputs, and
//! all that is computed from them, so that no read of those passes for a result.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::backend::{Footprint, Ticket};
use crate::error;
use crate::error::{Error, Result};

struct Fault {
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
    /// Those whose batch has not settled.
    running: Vec<Arc<Fault>>,
    unreported: Vec<Arc<Fault>>,
    /// By the allocation's address.
    spoiled: FxHashMap<usize, Arc<Fault>>,
}

impl Faults {
    /// Runs a kernel, whose batch will [settle](Self::settle), or a host function. Returns whether
    /// it returned.
    pub fn catch(&self, name: &str, ticket: Option<Ticket>, is_kernel: bool, work: impl FnOnce()) -> bool {
        let Err(payload) = panic::catch_unwind(AssertUnwindSafe(work)) else { return true };
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        let fault = self.add(ticket, error!(Kernel, "{name} panicked: {message}"));
        self.state.lock().running.extend(is_kernel.then_some(fault));
        drop_quietly(payload);
        false
    }

    pub fn report(&self, ticket: Option<Ticket>, error: Error) {
        self.add(ticket, error);
    }

    fn add(&self, ticket: Option<Ticket>, error: Error) -> Arc<Fault> {
        let fault = Arc::new(Fault { ticket, error, was_reported: false.into() });
        self.has_had_any.store(true, SeqCst);
        self.state.lock().unreported.push(fault.clone());
        fault
    }

    fn with_state<R: Default>(&self, work: impl FnOnce(&mut State) -> R) -> R {
        if self.has_had_any.load(SeqCst) { work(&mut self.state.lock()) } else { R::default() }
    }

    /// After a batch, passes its own fault or an input's to its outputs. A kernel may read its outputs
    /// or write only part of them, so only a batch that `replaces` them makes them sound again.
    pub fn settle(&self, ticket: Option<Ticket>, Footprint { allocations, replaces }: &Footprint) {
        self.with_state(|State { running, spoiled, .. }| {
            let own = running.extract_if(.., |fault| fault.ticket == ticket).reduce(|first, _| first);
            let mut inputs = allocations.iter().filter(|(_, is_output)| !is_output);
            let cause = own.or_else(|| inputs.find_map(|(address, _)| spoiled.get(address).cloned()));
            for &(address, _) in allocations.iter().filter(|(_, is_output)| *is_output) {
                if let Some(cause) = &cause {
                    spoiled.insert(address, cause.clone());
                } else if *replaces {
                    spoiled.remove(&address);
                }
            }
        });
    }

    /// Reports the first unreported fault of the work that the caller has waited for.
    pub fn check_work(&self, waited_for: impl Fn(Ticket) -> bool) -> Result<()> {
        let first = self.with_state(|State { unreported, .. }| {
            unreported.retain(|fault| !fault.was_reported.load(SeqCst));
            let waited = unreported.iter().filter(|fault| fault.ticket.is_none_or(&waited_for));
            waited.map(|fault| fault.report()).reduce(|first, _| first)
        });
        first.map_or(Ok(()), Err)
    }

    /// Reports what spoiled an allocation that the caller has waited for.
    pub fn check_memory(&self, address: usize) -> Result<()> {
        self.with_state(|state| state.spoiled.get(&address).map(|fault| fault.report())).map_or(Ok(()), Err)
    }

    pub fn forget_memory(&self, address: usize) {
        self.with_state(|state| drop(state.spoiled.remove(&address)));
    }

    /// Nobody can wait on a closed lane any more.
    pub fn forget_lane(&self, lane: usize) {
        self.with_state(|state| state.unreported.retain(|fault| fault.ticket.is_none_or(|at| at.lane != lane)));
    }
}

/// Drops what may own a user's closure, whose destructor is the user's code too.
pub(crate) fn drop_quietly<T>(object: T) {
    std::mem::forget(panic::catch_unwind(AssertUnwindSafe(|| drop(object))));
}
