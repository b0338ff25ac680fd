//! A GPU's streams, events and graphs. Each owns its driver handle, which is valid until it drops.

use std::sync::Arc;

use super::{Gpu, RawHandle};
use crate::Result;
use crate::backend::{Command, Commands, Executable, Fence, Queue, Recording, own};
use crate::order::Ticket;

pub(crate) struct GpuQueue {
    gpu: &'static Gpu,
    pub stream: RawHandle,
}

impl GpuQueue {
    pub(super) fn new(gpu: &'static Gpu) -> Result<Self> {
        Ok(Self { gpu, stream: gpu.driver.create_stream()? })
    }
}

impl Queue for GpuQueue {
    unsafe fn enqueue(&self, commands: &Commands, _: Ticket) -> Result<()> {
        let (driver, stream) = (&self.gpu.driver, self.stream);
        // SAFETY: the caller vouches for the memory, and modules are never unloaded.
        commands.iter().try_for_each(|command| unsafe {
            match command {
                Command::Gpu { kernel, grid, parameters } => {
                    driver.launch(kernel.0, *grid, &mut parameters.pointers(), stream)
                }
                &Command::Copy { from, to, bytes } => driver.copy(from, to, bytes, stream),
                Command::Replay(graph) => driver.replay(own::<GpuExecutable>(&**graph).executable, stream),
                Command::Cpu { .. } => unreachable!("a batch refuses CPU kernels on a GPU"),
            }
        })
    }

    fn record(&self) -> Result<Arc<dyn Fence>> {
        let spare = self.gpu.spare_events.lock().pop();
        let event = spare.map_or_else(|| self.gpu.driver.create_event(), Ok)?;
        let fence = GpuFence { gpu: self.gpu, event };
        // SAFETY: both handles are live.
        unsafe { self.gpu.driver.record_event(event, self.stream) }?;
        Ok(Arc::new(fence))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        // SAFETY: both handles are live.
        unsafe { self.gpu.driver.wait_for_event(self.stream, own::<GpuFence>(&**fence).event) }
    }

    fn begin_capture(&self) -> Result<()> {
        // SAFETY: the stream is live.
        unsafe { self.gpu.driver.begin_capture(self.stream) }
    }

    fn end_capture(&self) -> Result<Box<dyn Recording>> {
        // SAFETY: the stream is live.
        let graph = unsafe { self.gpu.driver.end_capture(self.stream) }?;
        Ok(Box::new(GpuRecording { gpu: self.gpu, graph }))
    }
}

impl Drop for GpuQueue {
    fn drop(&mut self) {
        // SAFETY: this is the stream's last use.
        let _ = unsafe { self.gpu.driver.destroy_stream(self.stream) };
    }
}

struct GpuFence {
    gpu: &'static Gpu,
    event: RawHandle,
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
}

impl Drop for GpuFence {
    /// Recording an event again does not affect the waits already enqueued on it.
    fn drop(&mut self) {
        self.gpu.spare_events.lock().push(self.event);
    }
}

struct GpuRecording {
    gpu: &'static Gpu,
    graph: RawHandle,
}

impl Recording for GpuRecording {
    fn node_count(&self) -> Result<usize> {
        // SAFETY: the graph is live.
        unsafe { self.gpu.driver.count_nodes(self.graph) }
    }

    fn instantiate(self: Box<Self>) -> Result<Arc<dyn Executable>> {
        // SAFETY: the graph is live.
        let executable = unsafe { self.gpu.driver.instantiate(self.graph) }?;
        Ok(Arc::new(GpuExecutable { gpu: self.gpu, executable }))
    }
}

impl Drop for GpuRecording {
    fn drop(&mut self) {
        // SAFETY: this is the graph's last use; its executables are independent of it.
        let _ = unsafe { self.gpu.driver.destroy_graph(self.graph) };
    }
}

struct GpuExecutable {
    gpu: &'static Gpu,
    executable: RawHandle,
}

impl Executable for GpuExecutable {}

impl Drop for GpuExecutable {
    fn drop(&mut self) {
        // SAFETY: this is its last use, and the driver lets replays in flight finish.
        let _ = unsafe { self.gpu.driver.destroy_executable(self.executable) };
    }
}
