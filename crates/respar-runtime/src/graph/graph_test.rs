//! What `respar`'s graph testing needs beyond the public side of captures.

use crate::backend::CaptureMode;
use crate::error::Result;
use crate::graph::{Capture, Graph, Snapshots};
use crate::order::{Effect, Purpose, Scope, Timeline};
use crate::stream::Stream;

/// Begins a graph test's capture on a new stream, which first waits for the work on `original`.
/// `name` says what it is, in errors. If `watching`, also returns every output that this thread lists
/// until the capture ends, as it was just before.
pub fn begin_after(
    original: &Stream,
    mode: CaptureMode,
    name: String,
    watching: bool,
) -> Result<(Capture, Option<Snapshots>)> {
    let fresh = Stream::with_order(original.device(), original.order())?;
    let mut timelines = original.tracker().lock()?;
    let tail = timelines.tail_of(&original.0, &name)?;
    timelines.lanes.hold_back(&fresh.0, tail)?;
    drop(timelines);
    let scope = Scope::open(name, &fresh)?;
    let before = watching.then(|| Snapshots::watching(&scope));
    Ok((Capture::begin(&fresh, mode, scope, Purpose::GraphTest)?, before))
}

/// Runs `work`, which may not block, and returns each output that it lists as it was just before.
pub fn watch_outputs(name: String, stream: &Stream, work: impl FnOnce() -> Result<()>) -> Result<Snapshots> {
    let scope = Scope::open(name, stream)?;
    let before = Snapshots::watching(&scope);
    work().and(scope.close()).map(|()| before)
}

/// Whether a replay does nothing but write respar's buffers, so that restoring them undoes it.
pub fn is_repeatable(graph: &Graph) -> bool {
    graph.effect() == Effect::None
}
