//! The calls that the GPU back end needs from a vendor's driver.

use std::{ffi::CStr, ffi::c_void, ptr};

use crate::backend::{CaptureMode, CaptureStatus, Function, Grid, Module, Slot, Until};
use crate::error::{ErrorKind, Result};

/// Calls a function whose first parameter receives the result, through the driver's own `call!`.
macro_rules! get {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        let mut result = std::mem::zeroed();
        call!($function(&mut result, $($argument),*)).map(|()| result)
    }};
}

pub(super) use get;

// CUDA and HIP number their statuses alike.

impl ErrorKind {
    pub(super) fn of_driver_status(status: u32) -> Self {
        match status {
            2 => Self::OutOfMemory,
            900..=908 => Self::Capture,
            _ => Self::Driver,
        }
    }
}

impl CaptureStatus {
    pub(super) fn of_driver_status(status: u32) -> Self {
        match status {
            0 => Self::None,
            1 => Self::Active,
            _ => Self::Failed,
        }
    }
}

/// What a driver calls back, on a thread of its own.
pub(crate) type Callback = unsafe extern "C" fn(*mut c_void);

/// A driver's stream, event, graph, module or function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RawHandle(usize);

impl RawHandle {
    pub fn new<T>(pointer: *mut T) -> Self {
        Self(pointer.expose_provenance())
    }

    pub fn pointer<T>(self) -> *mut T {
        ptr::with_exposed_provenance_mut(self.0)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum ConditionalNode {
    If,
    While,
}

/// What plans need to know of a GPU.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GpuProperties {
    /// The number of multiprocessors.
    pub processors: usize,
    /// The most shared memory that one block can have, in bytes. It is at least 48 KB.
    pub shared_bytes: usize,
    /// The size of the L2 cache, in bytes.
    pub l2_bytes: usize,
    /// The prelude's `WAVE`.
    pub wave: usize,
    /// Whether a grid can be [cooperative](crate::Grid::cooperative), in a graph too. Count on one block for each
    /// multiprocessor.
    pub has_cooperative_launch: bool,
}

/// What is known of a GPU without opening it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Card {
    /// The maker's name for it.
    pub name: String,
    /// The size of its memory, in bytes.
    pub memory: u64,
    /// The compiler's name for its processor, such as `sm_86`.
    pub architecture: String,
}

pub(crate) struct Description {
    pub card: Card,
    /// The compiler's name, version and options.
    pub compiler: String,
    /// The size of the widest stream value, in bytes.
    pub widest_value: usize,
    /// If not, freeing waits for the whole device.
    pub has_memory_pool: bool,
    /// HIP's captures need three detours, which `GpuQueue` takes:
    /// - Using an event fails if its stream is capturing by then, even one from before the capture.
    /// - Forked streams that wait for each other send the end of the capture into endless recursion.
    /// - A stream may stay unusable after a capture that the driver has failed.
    pub has_brittle_captures: bool,
    pub has_conditional_nodes: bool,
    /// Whether a conditional node may hold a cooperative launch, which it may not under MPS.
    pub has_cooperative_bodies: bool,
    pub properties: GpuProperties,
}

/// One device, through its driver. Any thread may call it, and no call may disturb a capture that
/// is open on another stream, whatever its thread and mode.
///
/// Every `unsafe` method requires handles and addresses that this driver made and has not
/// destroyed, and that sizes stay within their allocations.
pub(crate) trait Driver: GraphDriver + Send + Sync {
    /// Whether another library has reset the device. Every other call then fails, and touches no handle.
    fn was_reset(&self) -> bool {
        false
    }
    /// Frees what has outlived a reset. Called once, after the reset.
    unsafe fn free_after_reset(&self) -> Result<()> {
        Ok(())
    }

    /// Runs `work` with this as the thread's current device.
    fn as_current(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()>;

    /// A stream that never synchronizes with the driver's own default stream.
    fn create_stream(&self) -> Result<RawHandle>;
    unsafe fn destroy_stream(&self, stream: RawHandle) -> Result<()>;
    unsafe fn synchronize_stream(&self, stream: RawHandle) -> Result<()>;

    /// Allocates in stream order, from a pool that keeps freed memory until `trim`. With no pool, it allocates at once.
    unsafe fn allocate(&self, bytes: usize, stream: RawHandle) -> Result<usize>;
    unsafe fn free(&self, address: usize, stream: RawHandle) -> Result<()>;
    fn trim(&self) -> Result<()>;

    /// Host memory that the device reaches at the same address.
    fn allocate_pinned(&self, bytes: usize) -> Result<usize>;
    /// Waits for the whole device.
    unsafe fn free_pinned(&self, address: usize) -> Result<()>;

    /// Never captured.
    unsafe fn zero(&self, address: usize, bytes: usize, stream: RawHandle) -> Result<()>;
    /// Either side may be pinned.
    unsafe fn copy(&self, from: usize, to: usize, bytes: usize, stream: RawHandle) -> Result<()>;
    /// May block. `from` stays alive until the stream is synchronized.
    unsafe fn copy_from_host(&self, from: &[u8], to: usize, stream: RawHandle) -> Result<()>;
    /// May block. `to` stays alive and unread until the stream is synchronized.
    unsafe fn copy_to_host(&self, from: usize, to: &mut [u8], stream: RawHandle) -> Result<()>;

    fn create_event(&self, timed: bool) -> Result<RawHandle>;
    unsafe fn record_event(&self, event: RawHandle, stream: RawHandle) -> Result<()>;
    unsafe fn wait_for_event(&self, stream: RawHandle, event: RawHandle) -> Result<()>;
    unsafe fn query_event(&self, event: RawHandle) -> Result<bool>;
    unsafe fn synchronize_event(&self, event: RawHandle) -> Result<()>;
    unsafe fn milliseconds_between(&self, start: RawHandle, end: RawHandle) -> Result<f32>;

    unsafe fn call_on_host(&self, callback: Callback, data: *mut c_void, stream: RawHandle) -> Result<()>;
    /// Called before any stream value is used, where loading a kernel is allowed.
    fn prepare_values(&self, _load: &dyn Fn(Module, &'static str) -> Result<Function>) -> Result<()> {
        Ok(())
    }
    unsafe fn write_value(&self, slot: Slot, value: u64, stream: RawHandle) -> Result<()>;
    unsafe fn wait_value(&self, slot: Slot, until: Until<u64>, stream: RawHandle) -> Result<()>;

    /// Uses a compiler that suits this device and its driver.
    fn compile(&self, name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>>;
    /// `code` is the compiler's output for this device. Waits for the whole device.
    unsafe fn load_module(&self, code: &[u8]) -> Result<RawHandle>;
    /// The function may use `shared_bytes` of shared memory in all, which a block can have.
    unsafe fn function(&self, module: RawHandle, name: &CStr, shared_bytes: usize) -> Result<RawHandle>;
    unsafe fn launch(
        &self,
        function: RawHandle,
        grid: Grid,
        parameters: &mut [*mut c_void],
        stream: RawHandle,
    ) -> Result<()>;
}

/// The part of a [`Driver`] that captures and replays, under the same rules.
pub(crate) trait GraphDriver {
    unsafe fn begin_capture(&self, stream: RawHandle, mode: CaptureMode) -> Result<()>;
    /// The stream's status, and its graph and the capture's unique number if that is `Active`.
    unsafe fn capture_status(&self, stream: RawHandle) -> Result<(CaptureStatus, RawHandle, u64)>;
    /// Has `release` called with `data` once the graph, its executables and their replays are gone.
    unsafe fn attach(&self, graph: RawHandle, release: Callback, data: *mut c_void) -> Result<()>;
    /// Adds a copy of `child` to the stream's capture.
    unsafe fn add_child(&self, stream: RawHandle, child: RawHandle) -> Result<()>;
    /// A condition for a node in the stream's capture. Only where there are conditional nodes.
    unsafe fn create_condition(&self, _stream: RawHandle) -> Result<u64> {
        unreachable!("the driver has no conditional nodes")
    }
    /// Adds a conditional node to the stream's capture, and begins to capture what it holds on `body`.
    unsafe fn begin_conditional(
        &self,
        _stream: RawHandle,
        _node: ConditionalNode,
        _condition: u64,
        _body: RawHandle,
    ) -> Result<()> {
        unreachable!("the driver has no conditional nodes")
    }
    unsafe fn end_capture(&self, stream: RawHandle) -> Result<RawHandle>;
    unsafe fn count_nodes(&self, graph: RawHandle) -> Result<usize>;
    unsafe fn destroy_graph(&self, graph: RawHandle) -> Result<()>;
    unsafe fn instantiate(&self, graph: RawHandle) -> Result<RawHandle>;
    unsafe fn replay(&self, executable: RawHandle, stream: RawHandle) -> Result<()>;
    unsafe fn destroy_executable(&self, executable: RawHandle) -> Result<()>;
}
