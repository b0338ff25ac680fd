//! A GPU's graphs: ours, and those that another library is capturing.

use std::{ffi::c_void, sync::Arc};

use super::{Gpu, GpuQueue, RawHandle};
use crate::allocation::Access;
use crate::backend::Executable;
use crate::order::Work;
use crate::scratch::Branch;
use crate::{CaptureStatus, Result, ensure};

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

/// Dropping only retires, so it calls no driver function, which a callback must not.
unsafe extern "C" fn release(accesses: *mut c_void) {
    // SAFETY: the driver hands back the box from `record`, once.
    drop(unsafe { Box::from_raw(accesses.cast::<Vec<Access>>()) });
}

impl ForeignCapture<'_> {
    pub fn status(&self) -> CaptureStatus {
        self.status
    }

    pub fn branch(&self) -> Branch {
        Branch { capture: self.id, stream: self.queue.stream().pointer::<c_void>().addr() }
    }

    /// Adds the work to the graph, which then keeps its memory alive.
    ///
    /// # Safety
    /// The work's accesses cover all that its commands touch.
    pub unsafe fn record(&self, work: &Work) -> Result<()> {
        work.check_capturable()?;
        ensure!(self.status == CaptureStatus::Active, Capture, "{}: the stream's capture has failed", work.call);
        let accesses = Box::into_raw(Box::new(work.accesses.to_vec()));
        // SAFETY: the graph is being captured, and whoever began that orders its replays.
        unsafe {
            self.queue.gpu.driver.attach(self.graph, release, accesses.cast())?;
            self.queue.issue_all(work.commands)
        }
    }
}
