//! A GPU's graphs: ours, and those that another library is capturing.

use std::{ffi::c_void, sync::Arc};

use super::{Gpu, GpuQueue, RawHandle};
use crate::backend::{CaptureStatus, Command, Executable};
use crate::error::Result;

/// What the driver recorded.
pub(crate) struct NativeGraph {
    pub(super) gpu: &'static Gpu,
    pub(super) graph: RawHandle,
}

impl NativeGraph {
    pub fn node_count(&self) -> Result<usize> {
        // SAFETY: the graph is live.
        unsafe { self.gpu.driver.count_nodes(self.graph) }
    }

    pub fn instantiate(&self) -> Result<Arc<dyn Executable>> {
        // SAFETY: the graph is live.
        let executable = unsafe { self.gpu.driver.instantiate(self.graph) }?;
        Ok(Arc::new(GpuExecutable { gpu: self.gpu, executable }))
    }
}

impl Drop for NativeGraph {
    fn drop(&mut self) {
        // SAFETY: this is the graph's last use; its executables are independent of it.
        let _ = unsafe { self.gpu.driver.destroy_graph(self.graph) };
    }
}

pub(super) struct GpuExecutable {
    gpu: &'static Gpu,
    pub executable: RawHandle,
}

impl Executable for GpuExecutable {}

impl Drop for GpuExecutable {
    fn drop(&mut self) {
        // SAFETY: this is its last use, and its replays are done.
        let _ = unsafe { self.gpu.driver.destroy_executable(self.executable) };
    }
}

/// A capture as the driver sees it.
pub(crate) struct ForeignCapture<'a> {
    pub(super) queue: &'a GpuQueue,
    pub(super) status: CaptureStatus,
    pub(super) graph: RawHandle,
    pub(super) id: u64,
}

/// One native stream within one of another library's captures. Its work runs in order.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ForeignBranch {
    capture: u64,
    stream: usize,
}

unsafe extern "C" fn release<Kept>(kept: *mut c_void) {
    // SAFETY: the driver hands back the box from `record`, once.
    drop(unsafe { Box::from_raw(kept.cast::<Kept>()) });
}

impl ForeignCapture<'_> {
    pub fn status(&self) -> CaptureStatus {
        self.status
    }

    pub fn branch(&self) -> ForeignBranch {
        ForeignBranch { capture: self.id, stream: self.queue.stream().pointer::<c_void>().addr() }
    }

    /// Adds the commands to the graph, which then owns `kept`.
    ///
    /// # Safety
    /// The capture is active, and `kept` keeps alive all that the commands touch. Dropping it calls no driver function,
    /// which the driver's callback must not.
    pub unsafe fn record<Kept: Send + 'static>(&self, commands: &[Command], kept: Kept) -> Result<()> {
        let kept = Box::into_raw(Box::new(kept));
        // SAFETY: the graph is being captured, and whoever began that orders its replays.
        unsafe {
            self.queue.gpu.driver.attach(self.graph, release::<Kept>, kept.cast())?;
            self.queue.issue_all(commands)
        }
    }
}
