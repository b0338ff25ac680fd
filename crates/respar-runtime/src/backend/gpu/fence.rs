//! A GPU's events. They are reused, and never destroyed.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::{Gpu, GpuQueue, RawHandle};
use crate::backend::{Fence, own};
use crate::error::Result;
use crate::fork::Process;
use crate::sync::Mutex;

pub(super) struct GpuFence {
    gpu: &'static Gpu,
    pub event: RawHandle,
    timed: bool,
    /// Set once the driver has been told, which a held queue puts off.
    recording: OnceLock<Result<()>>,
    /// The held queues that wait for that.
    followers: Mutex<Vec<Arc<GpuQueue>>>,
    process: Process,
}

impl GpuFence {
    pub fn new(gpu: &'static Gpu, timed: bool) -> Result<Self> {
        let spare = gpu.spare_events[usize::from(timed)].lock().pop();
        let event = spare.map_or_else(|| gpu.driver.create_event(timed), Ok)?;
        Ok(Self {
            gpu,
            event,
            timed,
            recording: OnceLock::new(),
            followers: Mutex::default(),
            process: Process::current(),
        })
    }

    pub fn set_recorded(&self, outcome: Result<()>) {
        self.recording.get_or_init(|| outcome);
        self.followers.lock().drain(..).for_each(|follower| self.gpu.runners.schedule(follower));
    }

    pub fn schedule_once_recorded(&self, follower: Arc<GpuQueue>) {
        let mut followers = self.followers.lock();
        if self.is_held() { followers.push(follower) } else { self.gpu.runners.schedule(follower) }
    }

    pub fn await_recording(&self) -> Result<()> {
        self.recording.wait().clone()
    }
}

impl Fence for GpuFence {
    fn is_held(&self) -> bool {
        self.recording.get().is_none()
    }

    fn await_release(&self) {
        self.recording.wait();
    }

    fn is_done(&self) -> Result<bool> {
        // SAFETY: the event is live.
        Ok(!self.is_held()
            && self.await_recording().and_then(|()| unsafe { self.gpu.driver.query_event(self.event) })?)
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: the event is live.
        self.await_recording().and_then(|()| unsafe { self.gpu.driver.synchronize_event(self.event) })
    }

    fn elapsed_since(&self, start: &dyn Fence) -> Result<Duration> {
        // SAFETY: the events are live.
        let milliseconds = unsafe { self.gpu.driver.milliseconds_between(own::<Self>(start).event, self.event) }?;
        Ok(Duration::try_from_secs_f64(f64::from(milliseconds) / 1e3).unwrap_or_default())
    }
}

impl Drop for GpuFence {
    /// Recording an event again does not affect the waits already enqueued on it.
    fn drop(&mut self) {
        // Users' events own fences, so this is not only the collector's call.
        if self.process.is_current() {
            self.gpu.spare_events[usize::from(self.timed)].lock().push(self.event);
        }
    }
}
