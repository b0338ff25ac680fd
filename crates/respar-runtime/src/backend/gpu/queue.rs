//! A GPU's streams and events. Each has a driver's handle, which is valid until it drops.

use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::{ffi::c_void, sync::Arc, time::Duration};

use super::graph::{ForeignCapture, GpuExecutable, NativeGraph};
use super::{Gpu, RawHandle};
use crate::backend::{Command, Commands, Fence, Queue, own};
use crate::host_function::HostFunction;
use crate::order::Ticket;
use crate::{CaptureMode, CaptureStatus, Result};

pub(crate) struct GpuQueue {
    pub(super) gpu: &'static Gpu,
    /// Changed only under the ordering lock.
    stream: AtomicPtr<c_void>,
    /// If not, the stream is another library's, which keeps it alive through each of our calls.
    is_owned: bool,
    /// Then it may have work that we know nothing of, and is not reused.
    was_handed_out: AtomicBool,
    /// Where captures are brittle: a stream that never captures and is never destroyed, on which this
    /// one's fences are recorded.
    relay: Option<RawHandle>,
}

unsafe extern "C" fn call_host_function(function: *mut c_void) {
    // SAFETY: the driver calls this as part of the batch.
    unsafe { HostFunction::call(function.addr()) }
}

impl GpuQueue {
    pub(super) fn new(gpu: &'static Gpu, borrowed: Option<*mut c_void>) -> Result<Self> {
        let stream = borrowed.map_or_else(|| gpu.take_stream().map(RawHandle::pointer), Ok)?;
        let mut queue = Self {
            gpu,
            stream: stream.into(),
            is_owned: borrowed.is_none(),
            was_handed_out: false.into(),
            relay: None,
        };
        if gpu.description.has_brittle_captures {
            let spare = gpu.spares.relays.lock().pop();
            queue.relay = Some(spare.map_or_else(|| gpu.take_stream(), Ok)?);
        }
        Ok(queue)
    }

    fn stream(&self) -> RawHandle {
        RawHandle::new(self.stream.load(Ordering::Relaxed))
    }

    fn record_on(&self, stream: RawHandle, timed: bool) -> Result<GpuFence> {
        let spare = self.gpu.spare_events[usize::from(timed)].lock().pop();
        let event = spare.map_or_else(|| self.gpu.driver.create_event(timed), Ok)?;
        let fence = GpuFence { gpu: self.gpu, event, timed };
        // SAFETY: both handles are live.
        unsafe { self.gpu.driver.record_event(event, stream) }.map(|()| fence)
    }

    /// Holds `later` back behind all that `earlier` has been given.
    fn chain(&self, earlier: RawHandle, later: RawHandle) -> Result<()> {
        // SAFETY: the handles are live.
        unsafe { self.gpu.driver.wait_for_event(later, self.record_on(earlier, false)?.event) }
    }

    pub fn record_in_capture(&self) -> Result<Arc<dyn Fence>> {
        Ok(Arc::new(self.record_on(self.stream(), false)?))
    }

    /// `via` is the capture's origin, if neither this queue nor the fence's is.
    pub fn wait_in_capture(&self, fence: &Arc<dyn Fence>, via: Option<&Self>) -> Result<()> {
        match via.filter(|_| self.gpu.description.has_brittle_captures) {
            Some(origin) => origin.wait(fence).and_then(|()| self.chain(origin.stream(), self.stream())),
            None => self.wait(fence),
        }
    }

    /// Replaces a stream that a failed capture has left unusable. Its earlier work has been fenced.
    pub fn recover(&self) -> Result<()> {
        let Some(relay) = self.relay.filter(|_| self.is_owned) else { return Ok(()) };
        if self.foreign_capture()?.is_some() {
            let (old, new) = (self.stream(), self.gpu.take_stream()?);
            self.chain(relay, new)?;
            self.stream.store(new.pointer(), Ordering::Relaxed);
            // SAFETY: this is the old stream's last use.
            unsafe { self.gpu.driver.destroy_stream(old) }?;
        }
        Ok(())
    }

    pub fn hand_out(&self) -> *mut c_void {
        self.was_handed_out.store(true, Ordering::Relaxed);
        self.stream().pointer()
    }

    pub fn begin_capture(&self, mode: CaptureMode) -> Result<()> {
        // SAFETY: the stream is live.
        unsafe { self.gpu.driver.begin_capture(self.stream(), mode) }
    }

    pub fn end_capture(&self) -> Result<NativeGraph> {
        // SAFETY: the stream is live.
        let graph = unsafe { self.gpu.driver.end_capture(self.stream()) }?;
        Ok(NativeGraph { gpu: self.gpu, graph })
    }

    /// The capture that the driver says the stream is in.
    pub fn foreign_capture(&self) -> Result<Option<ForeignCapture<'_>>> {
        // SAFETY: the stream is live.
        let (status, graph) = unsafe { self.gpu.driver.capture_status(self.stream()) }?;
        Ok((status != CaptureStatus::None).then_some(ForeignCapture { queue: self, status, graph }))
    }

    /// # Safety
    /// As for [`Queue::enqueue`].
    pub(super) unsafe fn issue(&self, commands: &Commands) -> Result<()> {
        let (driver, stream) = (&self.gpu.driver, self.stream());
        // SAFETY: the caller vouches for the memory, and modules are never unloaded.
        commands.iter().try_for_each(|command| unsafe {
            match *command {
                Command::Gpu { function, grid, ref parameters } => {
                    driver.launch(function.0, grid, &mut parameters.pointers(), stream)
                }
                Command::Copy { from, to, bytes } => driver.copy(from, to, bytes, stream),
                Command::Host(function) => driver.call_on_host(call_host_function, function as *mut c_void, stream),
                Command::WriteValue(slot, value) => driver.write_value(slot, value, stream),
                Command::WaitValue(slot, until) => driver.wait_value(slot, until, stream),
                Command::Replay(ref graph) => driver.replay(own::<GpuExecutable>(&**graph).executable, stream),
                Command::Cpu { .. } => unreachable!("a batch refuses CPU kernels on a GPU"),
            }
        })
    }
}

impl Queue for GpuQueue {
    unsafe fn enqueue(&self, commands: &Commands, _: Ticket) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.issue(commands) }
    }

    fn record(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        self.relay.map_or(Ok(()), |relay| self.chain(self.stream(), relay))?;
        Ok(Arc::new(self.record_on(self.relay.unwrap_or(self.stream()), timed)?))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        // SAFETY: both handles are live.
        unsafe { self.gpu.driver.wait_for_event(self.stream(), own::<GpuFence>(&**fence).event) }
    }

    fn native(&self) -> Option<&GpuQueue> {
        Some(self)
    }
}

impl Drop for GpuQueue {
    fn drop(&mut self) {
        self.gpu.spares.relays.lock().extend(self.relay);
        if !*self.was_handed_out.get_mut() && self.is_owned {
            self.gpu.spares.streams.lock().push(self.stream());
        } else if self.is_owned {
            // SAFETY: this is the stream's last use.
            let _ = unsafe { self.gpu.driver.destroy_stream(self.stream()) };
        }
    }
}

struct GpuFence {
    gpu: &'static Gpu,
    event: RawHandle,
    timed: bool,
}

impl Fence for GpuFence {
    fn is_done(&self) -> Result<bool> {
        // SAFETY: events are never destroyed.
        unsafe { self.gpu.driver.query_event(self.event) }
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: events are never destroyed.
        unsafe { self.gpu.driver.synchronize_event(self.event) }
    }

    fn elapsed_since(&self, start: &dyn Fence) -> Result<Duration> {
        // SAFETY: events are never destroyed.
        let milliseconds = unsafe { self.gpu.driver.milliseconds_between(own::<Self>(start).event, self.event) }?;
        Ok(Duration::try_from_secs_f64(f64::from(milliseconds) / 1e3).unwrap_or_default())
    }
}

impl Drop for GpuFence {
    /// Recording an event again does not affect the waits already enqueued on it.
    fn drop(&mut self) {
        self.gpu.spare_events[usize::from(self.timed)].lock().push(self.event);
    }
}
