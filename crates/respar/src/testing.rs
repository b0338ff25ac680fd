//! Helpers for testing your own code under capture.

use std::mem;

use respar_runtime::{Capture, CaptureMode, Graph, Result, Scope, Snapshots, Stream, ensure, error, graph_test};

use crate::handle::{GraphTest, Handle};

/// What [`GraphHelper::end`] does with the new graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Then {
    /// Nothing.
    Keep,
    /// Enqueues one replay.
    Launch,
    /// Enqueues one replay and waits for it.
    LaunchAndWait,
}

/// One stream's graph through its life: captured, launched any number of times, reset and captured
/// anew. A step out of turn is an error that changes nothing.
#[derive(Debug)]
pub struct GraphHelper {
    stream: Stream,
    state: State,
}

#[derive(Debug)]
enum State {
    Empty,
    Capturing(Capture),
    Ready(Graph),
}

impl GraphHelper {
    /// A helper with no graph.
    pub fn new(stream: &Stream) -> Self {
        Self { stream: stream.clone(), state: State::Empty }
    }

    /// Begins to capture the stream.
    pub fn begin(&mut self, mode: CaptureMode) -> Result<()> {
        ensure!(
            !matches!(self.state, State::Ready(_)),
            Capture,
            "the helper has a graph: reset it before capturing anew"
        );
        self.state = State::Capturing(self.stream.begin_capture(mode)?);
        Ok(())
    }

    /// Ends the capture. If it has failed, the helper is left with no graph.
    #[track_caller]
    pub fn end(&mut self, then: Then) -> Result<()> {
        match mem::replace(&mut self.state, State::Empty) {
            State::Capturing(capture) => self.state = State::Ready(capture.end()?),
            unchanged => {
                self.state = unchanged;
                return Err(error!(Capture, "the helper has no capture to end"));
            }
        }
        if then != Then::Keep {
            self.launch()?;
        }
        if then == Then::LaunchAndWait { self.stream.synchronize() } else { Ok(()) }
    }

    /// Enqueues one replay on the stream.
    #[track_caller]
    pub fn launch(&self) -> Result<()> {
        self.graph()?.launch(&self.stream)
    }

    /// The graph, for its [nodes](Graph::node_count), its [picture](Graph::to_dot) or another stream.
    pub fn graph(&self) -> Result<&Graph> {
        match &self.state {
            State::Ready(graph) => Ok(graph),
            _ => Err(error!(Capture, "the helper has no graph: end a capture first")),
        }
    }

    /// Drops the graph, or discards the open capture. Replays that are enqueued still run.
    pub fn reset(&mut self) {
        self.state = State::Empty;
    }
}

/// Checks that replays of `run` do what calls of it do while the inputs change, which finds a host
/// value that a capture freezes.
///
/// `run` is captured once, after round 0 is loaded. In each round, `load` sets that round's inputs in
/// `state`; then `run` is called, its outputs are put back, the graph is replayed, and the outputs'
/// bits are compared. A difference is an error of the kind [`GraphTest`](crate::ErrorKind::GraphTest).
#[track_caller]
pub fn compare_calls_with_replays<S>(
    handle: &Handle,
    rounds: usize,
    state: &mut S,
    mut load: impl FnMut(&mut Handle, &mut S, usize) -> Result<()>,
    mut run: impl FnMut(&mut Handle, &mut S) -> Result<()>,
) -> Result<()> {
    Scope::check_may_read("compare_calls_with_replays", Some(handle.stream()))?;
    ensure!(rounds > 1, InvalidArgument, "inputs change only between rounds, so {rounds} is too few");
    let mut direct = Handle::new(handle.device())?;
    direct.set_stream(handle.stream())?;
    direct.set_capture_mode(handle.capture_mode());
    direct.set_graph_test_mode(GraphTest::Off);

    load(&mut direct, state, 0)?;
    let graph = direct.capture(|handle| run(handle, state))?;
    for round in 0..rounds {
        if round > 0 {
            load(&mut direct, state, round)?;
        }
        let stream = direct.stream().clone();
        let before = graph_test::watch_outputs("the compared call".into(), &stream, || run(&mut direct, state))?;
        ensure!(
            !before.is_empty(),
            InvalidArgument,
            "the captured work writes no buffer, so there is nothing to compare"
        );
        let called = Snapshots::of_outputs(&graph)?;
        before.restore()?;
        graph.launch(direct.stream())?;
        ensure!(
            called.has_same_outputs(&before) && called.first_changed()?.is_none(),
            GraphTest,
            "in round {round} a replay gave other bits than a call; if a value or a choice of buffer changes on the \
             host, the capture has frozen it"
        );
    }
    Ok(())
}
