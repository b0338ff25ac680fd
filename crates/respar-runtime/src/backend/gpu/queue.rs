//! A GPU's streams. The driver's handles are valid until the queue drops.

use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::sync::{Arc, Weak};

use once_cell::sync::OnceCell;

use super::feeder::{Deferred, Feeder};
use super::fence::GpuFence;
use super::graph::{ForeignCapture, GpuExecutable, NativeGraph};
use super::{Gpu, RawHandle};
use crate::backend::{
    CaptureMode, CaptureStatus, Command, Fence, Footprint, Fork, HostFunction, Launch, Queue, Ticket, own,
};
use crate::error::Result;

pub(crate) struct GpuQueue {
    pub(super) gpu: &'static Gpu,
    pub(super) itself: Weak<Self>,
    pub(super) feeder: Feeder,
    /// Changed only under the ordering lock.
    stream: AtomicPtr<c_void>,
    /// If not, the stream is another library's, which keeps it alive through each of our calls.
    is_owned: bool,
    /// Then it may have work that we know nothing of, so it is neither held nor reused.
    was_handed_out: AtomicBool,
    /// Where captures are brittle: a stream that never captures and is never destroyed, on which this
    /// one's fences are recorded.
    relay: Option<RawHandle>,
    /// Where collectives run.
    side: OnceCell<RawHandle>,
}

unsafe extern "C" fn call_host_function(function: *mut c_void) {
    // SAFETY: the driver calls this as part of the batch.
    unsafe { HostFunction::call(function.addr()) }
}

impl GpuQueue {
    pub(super) fn new(gpu: &'static Gpu, borrowed: Option<*mut c_void>) -> Result<Arc<Self>> {
        let take_relay = || {
            let spare = gpu.spares.relays.lock().pop();
            spare.map_or_else(|| gpu.take_stream(), Ok)
        };
        let relay = gpu.description.has_brittle_captures.then(take_relay).transpose()?;
        let stream = borrowed.map_or_else(|| gpu.take_stream().map(RawHandle::pointer), Ok)?;
        Ok(Arc::new_cyclic(|itself| Self {
            gpu,
            itself: itself.clone(),
            feeder: Feeder::default(),
            stream: stream.into(),
            is_owned: borrowed.is_none(),
            was_handed_out: false.into(),
            relay,
            side: OnceCell::new(),
        }))
    }

    pub(super) fn stream(&self) -> RawHandle {
        RawHandle::new(self.stream.load(Ordering::Relaxed))
    }

    /// The queue must not be held.
    pub fn hand_out(&self) -> *mut c_void {
        self.was_handed_out.store(true, Ordering::Relaxed);
        self.stream().pointer()
    }

    /// Gives the driver a command, which it runs or, during a capture, records.
    ///
    /// # Safety
    /// As for [`Queue::enqueue`].
    pub unsafe fn issue(&self, command: &Command) -> Result<()> {
        let (driver, stream) = (&self.gpu.driver, self.stream());
        // SAFETY: the caller vouches for the memory, and modules are never unloaded.
        unsafe {
            match *command {
                Command::Gpu(Launch { function, grid, ref parameters }) => {
                    driver.launch(function.0, grid, &mut parameters.pointers(), stream)
                }
                Command::Copy { from, to, bytes } => driver.copy(from, to, bytes, stream),
                Command::Host(function) => driver.call_on_host(call_host_function, function as *mut c_void, stream),
                Command::WriteValue(slot, value) => driver.write_value(slot, value, stream),
                Command::WaitValue(slot, until) => driver.wait_value(slot, until, stream),
                Command::Replay(ref graph) => driver.replay(own::<GpuExecutable>(&**graph).executable, stream),
                Command::Control(ref control) => self.issue_control(control),
                Command::Child(ref child) => driver.add_child(stream, child.graph),
                Command::Fork(ref fork) => self.fork(fork),
                Command::Join => self.side.get().map_or(Ok(()), |&side| self.chain(side, stream)),
                Command::Cpu { .. } | Command::Settle(_) => unreachable!("a batch refuses CPU kernels on a GPU"),
            }
        }
    }

    /// # Safety
    /// As for [`Queue::enqueue`].
    pub unsafe fn issue_all(&self, commands: &[Command]) -> Result<()> {
        // SAFETY: the caller's promise.
        commands.iter().try_for_each(|command| unsafe { self.issue(command) })
    }

    /// # Safety
    /// As for [`Queue::enqueue`].
    unsafe fn fork(&self, fork: &Fork) -> Result<()> {
        let &side = self.side.get_or_try_init(|| self.gpu.take_stream())?;
        self.chain(self.stream(), side)?;
        match fork {
            // SAFETY: the batch keeps the function alive, and ends only after its join.
            Fork::Host(function) => unsafe {
                let address = std::ptr::from_ref(function).expose_provenance();
                self.gpu.driver.call_on_host(call_host_function, address as *mut c_void, side)
            },
            Fork::Stream(enqueue) => self.gpu.as_current(&mut || enqueue(side.pointer())),
        }
    }

    /// Blocks until all that the driver has been given is done.
    pub(super) fn drain(&self) -> Result<()> {
        // SAFETY: the stream is live.
        unsafe { self.gpu.driver.synchronize_stream(self.stream()) }
    }

    pub(super) fn record_now(&self, fence: &GpuFence) -> Result<()> {
        self.relay.map_or(Ok(()), |relay| self.chain(self.stream(), relay))?;
        self.record_on(self.relay.unwrap_or(self.stream()), fence)
    }

    pub(super) fn wait_now(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        // SAFETY: both handles are live.
        unsafe { self.gpu.driver.wait_for_event(self.stream(), own::<GpuFence>(&**fence).event) }
    }

    fn record_on(&self, stream: RawHandle, fence: &GpuFence) -> Result<()> {
        // SAFETY: both handles are live.
        unsafe { self.gpu.driver.record_event(fence.event, stream) }
    }

    /// Holds `later` back behind all that `earlier` has been given.
    fn chain(&self, earlier: RawHandle, later: RawHandle) -> Result<()> {
        let fence = GpuFence::new(self.gpu, false)?;
        // SAFETY: the handles are live.
        self.record_on(earlier, &fence).and_then(|()| unsafe { self.gpu.driver.wait_for_event(later, fence.event) })
    }

    /// The queue to capture on: another, if this one is still being fed.
    pub fn for_capture(&self) -> Result<Arc<Self>> {
        self.itself.upgrade().filter(|_| !self.is_held()).map_or_else(|| Self::new(self.gpu, None), Ok)
    }

    pub fn begin_capture(&self, mode: CaptureMode) -> Result<()> {
        // SAFETY: the stream is live.
        unsafe { self.gpu.driver.begin_capture(self.stream(), mode) }
    }

    pub fn record_in_capture(&self) -> Result<Arc<dyn Fence>> {
        let fence = GpuFence::new(self.gpu, false)?;
        self.record_on(self.stream(), &fence).map(|()| Arc::new(fence) as _)
    }

    /// `via` is the capture's origin, if neither this queue nor the fence's is.
    pub fn wait_in_capture(&self, fence: &Arc<dyn Fence>, via: Option<&Self>) -> Result<()> {
        match via.filter(|_| self.gpu.description.has_brittle_captures) {
            Some(origin) => origin.wait_now(fence).and_then(|()| self.chain(origin.stream(), self.stream())),
            None => self.wait_now(fence),
        }
    }

    pub fn end_capture(&self) -> Result<NativeGraph> {
        // SAFETY: the stream is live.
        let graph = unsafe { self.gpu.driver.end_capture(self.stream()) }?;
        Ok(NativeGraph { gpu: self.gpu, graph })
    }

    /// Replaces a stream that a failed capture has left unusable. Its earlier work has been fenced.
    /// Only another library can fail a driver's capture, so that has the old one, which must live on.
    pub fn recover(&self) -> Result<()> {
        let Some(relay) = self.relay.filter(|_| self.is_owned) else { return Ok(()) };
        if self.foreign_capture()?.is_some() {
            let new = self.gpu.take_stream()?;
            self.chain(relay, new)?;
            self.stream.store(new.pointer(), Ordering::Relaxed);
        }
        Ok(())
    }

    /// The capture that the driver says the stream is in.
    pub fn foreign_capture(&self) -> Result<Option<ForeignCapture<'_>>> {
        // SAFETY: the stream is live.
        let (status, graph, id) = unsafe { self.gpu.driver.capture_status(self.stream()) }?;
        Ok((status != CaptureStatus::None).then_some(ForeignCapture { queue: self, status, graph, id }))
    }
}

impl Queue for GpuQueue {
    unsafe fn enqueue(&self, commands: &[Command], ticket: Ticket, _: &dyn Fn() -> Footprint) -> Result<()> {
        commands.iter().try_for_each(|command| {
            let stalls = matches!(command, Command::Host(_) | Command::WaitValue(..));
            let is_fed = matches!(command, Command::Control(control) if control.is_fed());
            if self.is_held() || is_fed || (stalls && !self.was_handed_out.load(Ordering::Relaxed)) {
                return self.hold(Deferred::Command(Box::new(command.clone()), ticket));
            }
            // SAFETY: the caller's promise.
            unsafe { self.issue(command) }
        })
    }

    fn record(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        let fence = Arc::new(GpuFence::new(self.gpu, timed)?);
        if self.is_held() {
            self.hold(Deferred::Record(fence.clone()))?;
        } else {
            self.record_now(&fence)?;
            fence.set_recorded(Ok(()));
        }
        Ok(fence)
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        if self.is_held() || fence.is_held() { self.hold(Deferred::Wait(fence.clone())) } else { self.wait_now(fence) }
    }

    fn native(&self) -> Option<&GpuQueue> {
        Some(self)
    }
}

impl Drop for GpuQueue {
    fn drop(&mut self) {
        self.gpu.spares.relays.lock().extend(self.relay);
        self.gpu.spares.streams.lock().extend(self.side.take());
        if self.is_owned && *self.was_handed_out.get_mut() {
            // SAFETY: this is the stream's last use.
            let _ = unsafe { self.gpu.driver.destroy_stream(self.stream()) };
        } else if self.is_owned {
            self.gpu.spares.streams.lock().push(self.stream());
        }
    }
}
