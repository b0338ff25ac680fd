//! Native streams are made ahead and reused, so that a new queue can be had while the GPU waits on a value.

use super::{Gpu, RawHandle};
use crate::backend::StallLock;
use crate::error::Result;
use crate::sync::Mutex;

const RESERVE: usize = 64;
/// The most that one stream takes: a queue and a relay for each lane.
const MOST_AT_ONCE: usize = 8;

#[derive(Default)]
pub(super) struct Spares {
    pub streams: Mutex<Vec<RawHandle>>,
    /// Apart, since they must never capture.
    pub relays: Mutex<Vec<RawHandle>>,
}

impl Gpu {
    /// Call before making queues.
    pub fn top_up_streams(&self, stalls: &dyn StallLock) -> Result<()> {
        let spare = self.spares.streams.lock().len();
        let no_stalls = match spare {
            ..MOST_AT_ONCE => Some(stalls.exclude_stalls("make this many streams")?),
            _ if spare < RESERVE / 2 => stalls.try_exclude_stalls(),
            _ => None,
        };
        while no_stalls.is_some() && self.spares.streams.lock().len() < RESERVE {
            let stream = self.driver.create_stream()?;
            self.spares.streams.lock().push(stream);
        }
        Ok(())
    }

    pub(super) fn take_stream(&self) -> Result<RawHandle> {
        let spare = self.spares.streams.lock().pop();
        spare.map_or_else(|| self.driver.create_stream(), Ok)
    }
}
