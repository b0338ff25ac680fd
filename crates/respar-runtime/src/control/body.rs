//! Records a closure's work as a body.

use super::Record;
use crate::backend::CaptureMode;
use crate::error::{Call, Result};
use crate::graph::Capture;
use crate::memory::Device;
use crate::order::{Body, BodyState, LaneSet, Purpose, Recording, Scope, Surroundings};
use crate::stream::Stream;

/// How a body is recorded.
pub(crate) struct BodyRules {
    /// What it is, for errors.
    pub name: String,
    /// Those of the work in it.
    pub surroundings: Surroundings,
    /// Streams that refuse this thread's work meanwhile.
    pub closed_streams: Vec<LaneSet>,
    /// As in [`BodyState`].
    pub may_mingle: bool,
}

impl Body {
    /// Records what `record` enqueues on a private stream. `call` is the operation that the body is for.
    pub fn record(device: &Device, call: Call, rules: BodyRules, record: Record) -> Result<Self> {
        let stream = Stream::new(device)?;
        let scope = Scope::for_body(rules.name, &stream.0, rules.closed_streams)?;
        let state = BodyState::new(Surroundings { is_in_body: true, ..rules.surroundings }, rules.may_mingle);
        let capture = Capture::begin(&stream, CaptureMode::ThreadLocal, scope, Purpose::Body(state))?;
        record(&stream)?;
        capture.finish(call).map(Recording::into_body)
    }
}
