//! The calls that the GPU back end needs from a vendor's driver.

use std::{ffi::CStr, ffi::c_void, ptr};

use crate::{GpuProperties, Grid, Result};

/// A driver's stream, event, graph, module or function.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RawHandle(usize);

impl RawHandle {
    pub fn new<T>(pointer: *mut T) -> Self {
        Self(pointer.expose_provenance())
    }

    pub fn pointer<T>(self) -> *mut T {
        ptr::with_exposed_provenance_mut(self.0)
    }
}

pub(crate) struct Description {
    pub name: String,
    pub memory: u64,
    /// The compiler's name for the processor.
    pub architecture: String,
    pub properties: GpuProperties,
}

/// One device, through its driver. Any thread may call it, and no call may disturb a capture that
/// is open on another stream, whatever its thread and mode.
///
/// Every `unsafe` method requires handles and addresses that this driver made and has not
/// destroyed, and that sizes stay within their allocations.
pub(crate) trait Driver: Send + Sync {
    fn describe(&self) -> Result<Description>;

    /// A stream that never synchronizes with the driver's own default stream.
    fn create_stream(&self) -> Result<RawHandle>;
    unsafe fn destroy_stream(&self, stream: RawHandle) -> Result<()>;
    unsafe fn synchronize_stream(&self, stream: RawHandle) -> Result<()>;

    /// Allocates in stream order, from a pool that keeps freed memory until `trim`.
    unsafe fn allocate(&self, bytes: usize, stream: RawHandle) -> Result<usize>;
    unsafe fn free(&self, address: usize, stream: RawHandle) -> Result<()>;
    fn trim(&self) -> Result<()>;

    /// Never captured.
    unsafe fn zero(&self, address: usize, bytes: usize, stream: RawHandle) -> Result<()>;
    unsafe fn copy(&self, from: usize, to: usize, bytes: usize, stream: RawHandle) -> Result<()>;
    /// May block. `from` stays alive until the stream is synchronized.
    unsafe fn copy_from_host(&self, from: &[u8], to: usize, stream: RawHandle) -> Result<()>;
    /// May block. `to` stays alive and unread until the stream is synchronized.
    unsafe fn copy_to_host(&self, from: usize, to: &mut [u8], stream: RawHandle) -> Result<()>;

    fn create_event(&self) -> Result<RawHandle>;
    unsafe fn record_event(&self, event: RawHandle, stream: RawHandle) -> Result<()>;
    unsafe fn wait_for_event(&self, stream: RawHandle, event: RawHandle) -> Result<()>;
    unsafe fn query_event(&self, event: RawHandle) -> Result<bool>;
    unsafe fn synchronize_event(&self, event: RawHandle) -> Result<()>;

    /// `code` is the compiler's output for this device.
    unsafe fn load_module(&self, code: &[u8]) -> Result<RawHandle>;
    /// The function may use all the shared memory that a block can have.
    unsafe fn function(&self, module: RawHandle, name: &CStr) -> Result<RawHandle>;
    unsafe fn launch(
        &self,
        function: RawHandle,
        grid: Grid,
        parameters: &mut [*mut c_void],
        stream: RawHandle,
    ) -> Result<()>;

    /// Begins a thread-local capture.
    unsafe fn begin_capture(&self, stream: RawHandle) -> Result<()>;
    unsafe fn end_capture(&self, stream: RawHandle) -> Result<RawHandle>;
    unsafe fn count_nodes(&self, graph: RawHandle) -> Result<usize>;
    unsafe fn destroy_graph(&self, graph: RawHandle) -> Result<()>;
    unsafe fn instantiate(&self, graph: RawHandle) -> Result<RawHandle>;
    unsafe fn replay(&self, executable: RawHandle, stream: RawHandle) -> Result<()>;
    unsafe fn destroy_executable(&self, executable: RawHandle) -> Result<()>;
}
