//! Panics in kernels and host functions, kept for whoever waits.

use std::panic::{self, AssertUnwindSafe};

use parking_lot::Mutex;

use crate::order::Ticket;
use crate::{Error, Result, error};

/// Those that no wait has reported yet. Work that another library replayed has no ticket.
#[derive(Default)]
pub(crate) struct Panics(Mutex<Vec<(Option<Ticket>, Error)>>);

impl Panics {
    pub fn catch(&self, name: &str, ticket: Option<Ticket>, work: impl FnOnce()) {
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(work)) {
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
            self.report(ticket, error!(Kernel, "{name} panicked: {message}"));
        }
    }

    pub fn report(&self, ticket: Option<Ticket>, error: Error) {
        self.0.lock().push((ticket, error));
    }

    /// Forgets the panics that the caller has waited for, and reports the first.
    pub fn take(&self, waited_for: impl Fn(Ticket) -> bool) -> Result<()> {
        let waited: Vec<_> = self.0.lock().extract_if(.., |(at, _)| at.is_none_or(&waited_for)).collect();
        waited.into_iter().next().map_or(Ok(()), |(_, error)| Err(error))
    }
}

/// Drops what may own a user's closure, whose destructor is the user's code too.
pub(crate) fn drop_quietly<T>(object: T) {
    let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(object)));
}
