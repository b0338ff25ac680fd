//! Stretches of a thread's work in which it must not block: captures, and brackets that may be.
//!
//! The drivers refuse only some such calls, and differ in which. Refusing them here gives every
//! device one behaviour, and lets the library plan inside a capture.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};

use crate::backend::{check_on_host, with_flag};
use crate::error::{Call, Error, Result};
use crate::memory::Access;
use crate::order::{LaneSet, Work};
use crate::{ensure, error};

thread_local! {
    /// May hold closed scopes, since one can be dropped on another thread.
    static OPENED: RefCell<Vec<Arc<ScopeState>>> = const { RefCell::new(Vec::new()) };
    static EXEMPT: Cell<bool> = const { Cell::new(false) };
}

/// What a scope refuses. Each level includes the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Rules {
    /// Nothing: it only gives its name to the nodes recorded in it.
    Label,
    /// Reading buffers, whose captured writes have not happened, and replays on its stream.
    Relaxed,
    /// Every call that may block.
    Strict,
}

/// What sees a scope's batches before they can run.
pub(crate) trait Watcher: Send + Sync {
    fn before_batch(&self, name: &'static str, accesses: &[Access]) -> Result<()>;
}

pub(crate) struct ScopeState {
    name: String,
    rules: Rules,
    thread: ThreadId,
    stream: LaneSet,
    /// If it records a body: the streams around that, which refuse this thread's work.
    closed_streams: Option<Vec<LaneSet>>,
    watcher: OnceLock<Box<dyn Watcher>>,
    open: AtomicBool,
    failure: OnceLock<Error>,
}

impl ScopeState {
    /// Fails the scope with its first cause, and returns this one.
    pub fn fail(&self, cause: Error) -> Error {
        self.failure.get_or_init(|| cause.clone());
        cause
    }

    /// Fails a body with a call that no device can repeat or skip.
    pub fn refuse_in_body(&self, call: Call) -> Error {
        self.fail(error!(
            Unsupported,
            "{} may enqueue only kernels, copies and fills, and loops and conditions of those, but enqueued: {call}",
            self.name
        ))
    }

    /// Whether it records a body that promises users to hold all of their closure's work.
    fn closes_streams(&self) -> bool {
        self.closed_streams.as_ref().is_some_and(|streams| !streams.is_empty())
    }

    pub fn check_healthy(&self) -> Result<()> {
        match self.failure.get() {
            Some(cause) => Err(error!(Capture, "{} failed: {cause}", self.name)),
            None => Ok(()),
        }
    }

    pub fn is_enforced_here(&self) -> bool {
        !EXEMPT.get() && self.is_on_this_thread()
    }

    pub fn is_on_this_thread(&self) -> bool {
        self.thread == thread::current().id()
    }
}

/// While a scope is open, blocking calls on its thread, and replays on its stream, are errors that
/// fail it.
pub struct Scope(pub(crate) Arc<ScopeState>);

impl Scope {
    pub(crate) fn with_rules(name: String, stream: &LaneSet, rules: Rules) -> Result<Self> {
        Self::new(name, stream, rules, None)
    }

    /// Opens the scope of a body that `stream` records.
    pub(crate) fn for_body(name: String, stream: &LaneSet, closed_streams: Vec<LaneSet>) -> Result<Self> {
        Self::new(name, stream, Rules::Strict, Some(closed_streams))
    }

    fn new(name: String, stream: &LaneSet, rules: Rules, closed_streams: Option<Vec<LaneSet>>) -> Result<Self> {
        check_on_host(&name)?;
        stream.device().check_not_inherited()?;
        let state = Arc::new(ScopeState {
            name,
            rules,
            thread: thread::current().id(),
            stream: stream.clone(),
            closed_streams,
            watcher: OnceLock::new(),
            open: AtomicBool::new(true),
            failure: OnceLock::new(),
        });
        let _ = OPENED.try_with(|opened| opened.borrow_mut().push(state.clone()));
        Ok(Self(state))
    }

    /// Closes the scope, and reports the first call that failed it.
    pub fn close(self) -> Result<()> {
        self.0.check_healthy()?;
        let name = &self.0.name;
        ensure!(self.0.is_on_this_thread(), Capture, "{name} must end on the thread that began it");
        Ok(())
    }

    /// From now on, shows the watcher each batch that this thread submits, on any stream.
    pub(crate) fn watch(&self, watcher: impl Watcher + 'static) {
        self.0.watcher.get_or_init(|| Box::new(watcher));
    }

    /// Runs the library's own planning or waiting, which open scopes neither refuse nor watch.
    pub fn exempt<R>(work: impl FnOnce() -> R) -> R {
        with_flag(&EXEMPT, work)
    }

    /// Refuses a call that may block if this thread has a scope open, and fails that scope.
    #[track_caller]
    pub fn check_may_block(call: &'static str) -> Result<()> {
        refuse_blocking(Call::here(call))
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        self.0.open.store(false, Ordering::Release);
        drop(open_scopes());
    }
}

/// This thread's open scopes, outermost first. Forgets the closed ones, and those from before a fork.
fn open_scopes() -> Vec<Arc<ScopeState>> {
    let scopes = OPENED.try_with(|opened| {
        let mut opened = opened.borrow_mut();
        opened.retain(|scope| scope.open.load(Ordering::Acquire) && scope.stream.device().state().process.is_current());
        opened.clone()
    });
    scopes.unwrap_or_default()
}

fn enforced_scopes() -> Vec<Arc<ScopeState>> {
    if EXEMPT.get() { Vec::new() } else { open_scopes() }
}

fn refuse(call: Call, reason: &str, applies: impl Fn(&ScopeState) -> bool) -> Result<()> {
    let mut outcome = check_on_host(call.name);
    for scope in enforced_scopes().iter().filter(|scope| applies(scope)) {
        outcome = Err(scope.fail(error!(Capture, "{call} {reason}, which is not allowed inside {}", scope.name)));
    }
    outcome
}

pub(crate) fn refuse_blocking(call: Call) -> Result<()> {
    refuse(call, "may block", |scope| scope.rules == Rules::Strict)
}

pub(crate) fn refuse_reading(call: Call) -> Result<()> {
    refuse(call, "waits for a buffer's contents", |scope| scope.rules >= Rules::Relaxed)
}

pub(crate) fn refuse_replay(call: Call, stream: &LaneSet) -> Result<()> {
    if let Some(body) = enforced_scopes().iter().find(|scope| scope.closes_streams() && scope.stream == *stream) {
        return Err(body.refuse_in_body(call));
    }
    refuse(call, "replays a graph", |scope| scope.rules >= Rules::Relaxed && scope.stream == *stream)
}

/// Shows a batch to the open scopes, before it is submitted.
pub(crate) fn announce(stream: &LaneSet, work: &Work) -> Result<()> {
    check_on_host(work.call.name)?;
    for scope in enforced_scopes() {
        if scope.closed_streams.as_ref().is_some_and(|closed| closed.contains(stream)) {
            return Err(scope.fail(error!(
                Capture,
                "{} is on a stream outside {}, where it would run once; use the handle that the closure is given",
                work.call,
                scope.name
            )));
        }
        let Some(watcher) = scope.watcher.get() else { continue };
        let recorder = stream.tracker().lock()?.capture_of(stream).map(|capture| capture.scope.clone());
        // What another capture records has not escaped this one.
        if recorder.is_none_or(|recorder| Arc::ptr_eq(&recorder, &scope)) {
            watcher.before_batch(work.call.name, work.accesses)?;
        }
    }
    Ok(())
}

/// A node's name, after those of the labels around it in the same body or graph.
pub(crate) fn label(name: &str) -> String {
    let scopes = open_scopes();
    let innermost_body = scopes.iter().rposition(|scope| scope.closed_streams.is_some()).unwrap_or(0);
    let labels =
        scopes[innermost_body..].iter().filter(|scope| scope.rules == Rules::Label).map(|scope| scope.name.as_str());
    labels.chain([name]).collect::<Vec<_>>().join(" / ")
}
