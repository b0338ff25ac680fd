//! Opening and closing captures and graph tests on a handle.
//!
//! Only the outermost bracket records or replays; those inside it join it.

use std::mem;

use respar_runtime::{Capture, CaptureStatus, Graph, Result, Scope, Snapshots, Stream, ensure, error, graph_test};

use super::{GraphTest, Handle};

pub(super) struct Bracket {
    name: String,
    /// Opened by `begin_graph_test`, rather than around a closure.
    is_pair: bool,
    /// The handle's stream before.
    original: Stream,
    role: Role,
}

enum Role {
    /// Its label names the nodes recorded inside it.
    Joined(Scope),
    /// A graph test with the mode off, which only refuses blocking calls.
    Direct(Scope),
    /// `before` is strict mode's.
    Recording { capture: Capture, before: Option<Snapshots> },
    /// The body of a loop, a condition or an operation, with the stream that records it.
    Body(Stream),
}

impl Handle {
    /// Records the operations that `record` enqueues, without running them.
    ///
    /// No warm-up is needed. Calls that may block, such as making a buffer, downloading or packing,
    /// are errors that fail the capture, as its [mode](Self::capture_mode) says. On an error or a panic the recording is discarded and the
    /// stream works as before. Captures do not nest.
    #[track_caller]
    pub fn capture(&mut self, record: impl FnOnce(&mut Self) -> Result<()>) -> Result<Graph> {
        ensure!(self.brackets.is_empty(), Capture, "a capture cannot begin inside a capture or a graph test");
        let name = String::from("the capture");
        let is_default = self.stream == self.device().default_stream();
        let stream = if is_default { Stream::new(self.device())? } else { self.stream.clone() };
        let capture = stream.begin_capture(self.capture_mode)?;
        let (recorded, bracket) = self.within(name, Role::Recording { capture, before: None }, record)?;
        recorded?;
        match bracket.role {
            Role::Recording { capture, .. } => capture.end(),
            _ => Err(error!(Capture, "the handle was replaced inside a capture")),
        }
    }

    /// Runs `work` as one graph-tested operation; `name` appears in errors.
    ///
    /// With the mode on, what `work` enqueues is captured on a fresh stream, replayed and waited
    /// for. With the mode off it is enqueued directly. Inside another bracket or a capture it joins
    /// that one. In every mode, calls that may block are errors, and what `work` enqueued before
    /// returning an error of its own still runs.
    #[track_caller]
    pub fn graph_test<R>(&mut self, name: &str, work: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        let (name, role) = self.graph_test_role(name)?;
        let (outcome, bracket) = self.within(name, role, work)?;
        let finished = self.finish(bracket, 1);
        outcome.and_then(|value| finished.map(|()| value))
    }

    /// Opens a bracket like [`graph_test`](Self::graph_test)'s, which lasts until
    /// [`end_graph_test`](Self::end_graph_test) on the same thread. Beginning twice is an error
    /// that leaves the first one open.
    pub fn begin_graph_test(&mut self, name: &str) -> Result<()> {
        if let Some(open) = self.brackets.iter().find(|bracket| bracket.is_pair) {
            return Err(error!(Capture, "begin_graph_test was called again before {} ended", open.name));
        }
        let (name, role) = self.graph_test_role(name)?;
        self.push_bracket(name, true, role);
        Ok(())
    }

    /// Closes the bracket that [`begin_graph_test`](Self::begin_graph_test) opened. With the mode
    /// on it replays `replays` times, at least twice in strict mode, and restores the outputs
    /// between replays, so that they amount to one run. Host functions, stream values and other
    /// libraries' work cannot be undone, so with those it replays once. Zero is an error that
    /// leaves the bracket open.
    #[track_caller]
    pub fn end_graph_test(&mut self, replays: usize) -> Result<()> {
        let is_open = self.brackets.last().is_some_and(|bracket| bracket.is_pair);
        ensure!(is_open, Capture, "end_graph_test was called without a matching begin_graph_test");
        ensure!(replays > 0, InvalidArgument, "end_graph_test needs at least one replay");
        let Some(bracket) = self.pop_bracket() else { return Ok(()) };
        self.finish(bracket, replays)
    }

    /// Runs `work` with the handle on the stream that records a body.
    pub(super) fn record_on<R>(&mut self, stream: &Stream, work: &mut dyn FnMut(&mut Self) -> Result<R>) -> Result<R> {
        self.within(String::new(), Role::Body(stream.clone()), work)?.0
    }

    /// The streams that the handle had outside each open bracket.
    pub(super) fn enclosing_streams(&self) -> Vec<Stream> {
        self.brackets.iter().map(|bracket| bracket.original.clone()).collect()
    }

    pub(crate) fn is_in_bracket(&self) -> Result<bool> {
        Ok(!self.brackets.is_empty() || self.stream.capture_status()? != CaptureStatus::None)
    }

    fn graph_test_role(&self, label: &str) -> Result<(String, Role)> {
        let name = format!("the graph test {label:?}");
        let role = if self.is_in_bracket()? {
            Role::Joined(Scope::label(label.into(), &self.stream)?)
        } else if self.mode == GraphTest::Off {
            Role::Direct(Scope::open(name.clone(), &self.stream)?)
        } else {
            let is_strict = self.mode == GraphTest::Strict;
            let (capture, before) = graph_test::begin_after(&self.stream, self.capture_mode, name.clone(), is_strict)?;
            Role::Recording { capture, before }
        };
        Ok((name, role))
    }

    #[track_caller]
    fn finish(&mut self, Bracket { name, role, .. }: Bracket, replays: usize) -> Result<()> {
        match role {
            Role::Joined(scope) | Role::Direct(scope) => scope.close(),
            Role::Recording { capture, before } => self.replay(&name, capture, before, replays),
            Role::Body(_) => Ok(()),
        }
    }

    /// Runs `work` inside a bracket, and returns that bracket closed but not finished.
    fn within<R>(&mut self, name: String, role: Role, work: impl FnOnce(&mut Self) -> R) -> Result<(R, Bracket)> {
        /// Discards the brackets above a depth, on a panic too.
        struct Unwind<'a>(&'a mut Handle, usize);
        impl Drop for Unwind<'_> {
            fn drop(&mut self) {
                while self.0.brackets.len() > self.1 {
                    self.0.pop_bracket();
                }
            }
        }

        let depth = self.brackets.len();
        self.push_bracket(name, false, role);
        let guard = Unwind(self, depth);
        let outcome = work(guard.0);
        match guard.0.pop_bracket() {
            Some(pair) if pair.is_pair => {
                Err(error!(Capture, "{} began inside a closure but did not end there", pair.name))
            }
            Some(bracket) => Ok((outcome, bracket)),
            None => Err(error!(Capture, "the handle was replaced inside a capture or a graph test")),
        }
    }

    fn push_bracket(&mut self, name: String, is_pair: bool, role: Role) {
        let inside = match &role {
            Role::Recording { capture, .. } => capture.stream().clone(),
            Role::Body(stream) => stream.clone(),
            _ => self.stream.clone(),
        };
        let original = mem::replace(&mut self.stream, inside);
        self.brackets.push(Bracket { name, is_pair, original, role });
    }

    fn pop_bracket(&mut self) -> Option<Bracket> {
        let bracket = self.brackets.pop()?;
        self.stream = bracket.original.clone();
        Some(bracket)
    }
}
