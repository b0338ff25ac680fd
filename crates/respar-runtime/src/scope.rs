//! Stretches of a thread's work in which it must not block: captures, and brackets that may be.
//!
//! The drivers refuse only some such calls, and differ in which. Refusing them here gives every
//! device one behaviour, and lets the library plan inside a capture.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};

use crate::allocation::Access;
use crate::{Error, Result, Snapshots, Stream, ensure, error};

thread_local! {
    /// May hold closed scopes, since one can be dropped on another thread.
    static OPENED: RefCell<Vec<Arc<State>>> = const { RefCell::new(Vec::new()) };
    static EXEMPT: Cell<bool> = const { Cell::new(false) };
}

pub(crate) struct State {
    name: String,
    thread: ThreadId,
    stream: Stream,
    snapshots: OnceLock<Snapshots>,
    open: AtomicBool,
    failure: OnceLock<Error>,
}

impl State {
    /// Fails the scope with its first cause, and returns this one.
    pub fn fail(&self, cause: Error) -> Error {
        self.failure.get_or_init(|| cause.clone());
        cause
    }

    pub fn check_healthy(&self) -> Result<()> {
        match self.failure.get() {
            Some(cause) => Err(error!(Capture, "{} failed: {cause}", self.name)),
            None => Ok(()),
        }
    }

    pub fn is_on_this_thread(&self) -> bool {
        self.thread == thread::current().id()
    }
}

/// While a scope is open, blocking calls on its thread, and replays on its stream, are errors that
/// fail it.
pub struct Scope(pub(crate) Arc<State>);

impl Scope {
    /// Opens a scope on this thread. `name` says what it is, as in "the capture".
    pub fn open(name: String, stream: &Stream) -> Self {
        let state = Arc::new(State {
            name,
            thread: thread::current().id(),
            stream: stream.clone(),
            snapshots: OnceLock::new(),
            open: AtomicBool::new(true),
            failure: OnceLock::new(),
        });
        let _ = OPENED.try_with(|opened| opened.borrow_mut().push(state.clone()));
        Self(state)
    }

    /// Closes the scope, and reports the first call that failed it.
    pub fn close(self) -> Result<()> {
        self.0.check_healthy()?;
        let name = &self.0.name;
        ensure!(self.0.is_on_this_thread(), Capture, "{name} must end on the thread that began it");
        Ok(())
    }

    /// From now on, saves each output that this thread lists, on any stream, before it is written.
    pub(crate) fn watch(&self) -> &Snapshots {
        self.0.snapshots.get_or_init(Snapshots::default)
    }

    /// Runs the library's own planning or waiting, which open scopes neither refuse nor watch.
    pub fn exempt<R>(work: impl FnOnce() -> R) -> R {
        struct Restore(bool);
        impl Drop for Restore {
            fn drop(&mut self) {
                EXEMPT.set(self.0);
            }
        }
        let _restore = Restore(EXEMPT.replace(true));
        work()
    }

    /// Refuses a call that may block if this thread has a scope open, and fails that scope.
    #[track_caller]
    pub fn check_may_block(call: &str) -> Result<()> {
        refuse(call, "may block", |_| true)
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        self.0.open.store(false, Ordering::Release);
        drop(open_scopes());
    }
}

/// This thread's open scopes, outermost first. Forgets the closed ones.
fn open_scopes() -> Vec<Arc<State>> {
    let scopes = OPENED.try_with(|opened| {
        let mut opened = opened.borrow_mut();
        opened.retain(|scope| scope.open.load(Ordering::Acquire));
        opened.clone()
    });
    scopes.unwrap_or_default()
}

fn enforced_scopes() -> Vec<Arc<State>> {
    if EXEMPT.get() { Vec::new() } else { open_scopes() }
}

#[track_caller]
fn refuse(call: &str, reason: &str, applies: impl Fn(&State) -> bool) -> Result<()> {
    let at = Location::caller();
    let mut outcome = Ok(());
    for scope in enforced_scopes().iter().filter(|scope| applies(scope)) {
        let cause = error!(Capture, "{call} at {at} {reason}, which is not allowed inside {}", scope.name);
        outcome = Err(scope.fail(cause));
    }
    outcome
}

#[track_caller]
pub(crate) fn check_may_replay(stream: &Stream) -> Result<()> {
    refuse("Graph::launch", "replays a graph", |scope| scope.stream == *stream)
}

/// Shows a batch to the scopes that watch, before it is submitted.
pub(crate) fn announce(name: &'static str, accesses: &[Access]) -> Result<()> {
    let scopes = enforced_scopes();
    let mut watching = scopes.iter().filter_map(|scope| scope.snapshots.get());
    watching.try_for_each(|snapshots| snapshots.save(name, accesses))
}
