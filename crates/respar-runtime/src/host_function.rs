//! Users' functions that a stream calls on the host.
//!
//! A function belongs to an allocation that its batch writes. So it lives as long as any graph or
//! pending call needs it, and its calls come one at a time, in the order of their tickets.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;

use crate::allocation::{Access, Role};
use crate::backend::{Command, Commands};
use crate::faults::Faults;
use crate::order::{Effect, Ticket, Work};
use crate::{Call, Result, Stream, scope};

/// The tickets of the calls still to come, so that a panic reaches those who wait for it.
#[derive(Default)]
pub(crate) struct Calls(Mutex<VecDeque<Ticket>>);

impl Calls {
    pub fn expect(&self, ticket: Ticket) {
        self.0.lock().push_back(ticket);
    }
}

pub(crate) struct HostFunction {
    function: Mutex<Box<dyn FnMut() + Send>>,
    calls: Arc<Calls>,
    faults: &'static Faults,
}

impl HostFunction {
    /// # Safety
    /// `address` is that of a `Command::Host` whose batch has not finished.
    pub unsafe fn call(address: usize) {
        // SAFETY: the batch lists the allocation that owns the function.
        let host = unsafe { &*std::ptr::with_exposed_provenance::<Self>(address) };
        let ticket = host.calls.0.lock().pop_front();
        scope::with_flag(&scope::ON_DEVICE, || {
            host.faults.catch("a host function", ticket, false, || host.function.lock()())
        });
    }
}

impl Stream {
    /// Enqueues a call of `function` on a thread of the host. Later work waits for it to return, and
    /// a graph that captures it calls it in each replay.
    ///
    /// It may set and get [stream values](crate::StreamValues) and drop things; respar's other calls
    /// fail there. In a graph, and on a stream that is shared with another library, a GPU's driver
    /// calls it, and it must then not wait for anything that uses the GPU. A panic becomes an error
    /// for whoever waits.
    #[track_caller]
    pub fn call_on_host(&self, function: impl FnMut() + Send + 'static) -> Result<()> {
        let (calls, faults) = (Arc::<Calls>::default(), self.device().shared().faults);
        let host = Arc::new(HostFunction { function: Mutex::new(Box::new(function)), calls: calls.clone(), faults });
        let access = Access::keeping(self.device(), host, Role::Scratch);
        let work = Work {
            call: Call::here("host function"),
            commands: &Commands::from_buf([Command::Host(access.region.addresses.start)]),
            accesses: &[access],
            effect: Effect::CallsHost,
            host_functions: &[calls],
            bodies: &[],
        };
        // SAFETY: the command touches only the function.
        unsafe { self.submit(&work) }
    }
}
