//! What a graph test does with its recording.

use respar_runtime::{Capture, Result, Scope, Snapshots, error, graph_test};

use super::Handle;

impl Handle {
    /// Ends the capture and replays it, with the net effect of one run. `before` holds the outputs
    /// as they were when first listed, and asks for strict mode's checks.
    #[track_caller]
    pub(super) fn replay(
        &mut self,
        name: &str,
        capture: Capture,
        before: Option<Snapshots>,
        replays: usize,
    ) -> Result<()> {
        let stream = capture.stream().clone();
        let graph = capture.end()?;
        let strict = before.is_some();
        let replays = if graph_test::is_repeatable(&graph) { replays.max(1 + usize::from(strict)) } else { 1 };
        let mut replay = || {
            graph.launch(&stream)?;
            self.graphs_replayed += 1;
            stream.synchronize()
        };

        // Another handle may have a capture open on this thread, which these waits do not concern.
        Scope::exempt(|| {
            let before = match before {
                Some(before) => match before.first_changed()? {
                    Some(batch) => {
                        return Err(error!(
                            GraphTest,
                            "{name}: an output of {batch} changed before the replay, so some work escaped the capture"
                        ));
                    }
                    None => before,
                },
                None if replays > 1 => Snapshots::of_outputs(&graph)?,
                None => Snapshots::default(),
            };
            replay()?;
            let first = if strict && replays > 1 { Snapshots::of_outputs(&graph)? } else { Snapshots::default() };
            for count in 2..=replays {
                before.restore()?;
                replay()?;
                if first.first_changed()?.is_some() {
                    return Err(error!(
                        GraphTest,
                        "{name}: replay {count} gave other bits than the first, from the same inputs, so some state outlives a run"
                    ));
                }
            }
            Ok(())
        })
    }
}
