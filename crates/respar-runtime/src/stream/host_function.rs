//! Users' functions that a stream calls on the host.
//!
//! A function belongs to an allocation that its batch writes. So it lives as long as any graph or
//! pending call needs it, and its calls come one at a time, in the order of their tickets.

use std::sync::Arc;

use crate::backend::{Command, Commands, HostFunction};
use crate::error::{Call, Result};
use crate::memory::{Access, Role};
use crate::order::{Effect, Work};
use crate::stream::Stream;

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
        let host = Arc::new(HostFunction::new(function, self.device().faults()));
        let calls = host.calls.clone();
        let access = Access::keeping(self.device(), host, Role::Scratch);
        let commands = Commands::from_buf([Command::Host(access.region.addresses.start)]);
        let work = Work {
            effect: Effect::CallsHost,
            host_functions: &[calls],
            ..Work::new(Call::here("host function"), std::slice::from_ref(&access), &commands)
        };
        // SAFETY: the command touches only the function.
        unsafe { self.0.submit(&work) }
    }
}
