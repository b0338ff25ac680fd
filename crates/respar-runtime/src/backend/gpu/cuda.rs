//! The CUDA driver, loaded at run time.

use std::ffi::{CStr, c_void};
use std::{mem, ptr};

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUresult, CUstreamCaptureMode};
use once_cell::sync::Lazy;

use super::driver::{Callback, ConditionalNode, Description, Driver, RawHandle, get};
use super::nvrtc;
use crate::values::{Slot, Until};
use crate::{CaptureMode, CaptureStatus, Error, ErrorKind, GpuProperties, Grid, Result, ensure, error};

/// `cudarc` panics on a function that the driver lacks. CUDA 12.3 has all that are used here, but
/// the timing of events.
const OLDEST_DRIVER: i32 = 12_030;

/// Calls a driver function, and names it in the error.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        check(stringify!($function), sys::$function($($argument),*))
    };
}

fn check(function: &str, status: CUresult) -> Result<()> {
    match status {
        CUresult::CUDA_SUCCESS => Ok(()),
        _ => Err(Error::new(ErrorKind::of_driver_status(status as u32), format!("{function} failed: {status:?}"))),
    }
}

pub(super) fn count() -> Result<usize> {
    // SAFETY: the library is there before anything calls it, and each result is an integer.
    static COUNT: Lazy<Result<usize>> = Lazy::new(|| unsafe {
        let none = |cause: Error| error!(DeviceUnavailable, "no cuda device: {cause}");
        ensure!(
            sys::is_culib_present(),
            DeviceUnavailable,
            "no cuda device: NVIDIA's driver (libcuda) is not installed"
        );
        let version = get!(cuDriverGetVersion()).map_err(none)?;
        ensure!(
            version >= OLDEST_DRIVER,
            DeviceUnavailable,
            "no cuda device: NVIDIA's driver supports CUDA {}.{}, and respar needs 12.3 or later",
            version / 1000,
            version % 1000 / 10
        );
        call!(cuInit(0)).map_err(none)?;
        let count = get!(cuDeviceGetCount()).map_err(none)?;
        ensure!(count > 0, DeviceUnavailable, "no cuda device: the driver finds no GPU");
        Ok(count as usize)
    });
    COUNT.clone()
}

/// After [`count`] has succeeded.
pub(super) fn current() -> Option<usize> {
    // SAFETY: the driver is initialized, and the result is an integer.
    unsafe { get!(cuCtxGetDevice()) }.ok().map(|device| device as usize)
}

pub(super) struct Cuda {
    device: sys::CUdevice,
    /// The primary context, which the CUDA runtime and other libraries share.
    context: RawHandle,
    pool: RawHandle,
}

impl Cuda {
    /// `index` is less than [`count`].
    pub fn open(index: usize) -> Result<Self> {
        let (compiler, _) = nvrtc::version()?;
        // SAFETY: the driver is initialized, and zeros are valid pool properties.
        unsafe {
            let driver = get!(cuDriverGetVersion())? / 1000;
            ensure!(
                compiler <= driver,
                DeviceUnavailable,
                "NVRTC {compiler} makes code that this CUDA {driver} driver cannot load: install NVRTC {driver} or a newer driver"
            );
            let device = get!(cuDeviceGet(index as i32))?;
            let context = RawHandle::new(relaxed(|| get!(cuDevicePrimaryCtxRetain(device)))?);
            let mut cuda = Self { device, context, pool: RawHandle::new(ptr::null_mut::<c_void>()) };
            cuda.pool = cuda.outside_capture(|| {
                let mut properties: sys::CUmemPoolProps = mem::zeroed();
                properties.allocType = sys::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
                properties.location.type_ = sys::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE;
                properties.location.id = device;
                let pool = get!(cuMemPoolCreate(&properties))?;
                let threshold = sys::CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
                let mut keep_all = u64::MAX;
                call!(cuMemPoolSetAttribute(pool, threshold, (&raw mut keep_all).cast()))?;
                Ok(RawHandle::new(pool))
            })?;
            Ok(cuda)
        }
    }

    /// Runs `work` in our context, and gives the thread back the one it had.
    fn in_context<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        // SAFETY: our context is never released, and the previous one was current a moment ago.
        unsafe {
            let previous = get!(cuCtxGetCurrent())?;
            if previous == self.context.pointer() {
                return work();
            }
            call!(cuCtxSetCurrent(self.context.pointer()))?;
            let outcome = work();
            if !previous.is_null() {
                call!(cuCtxSetCurrent(previous))?;
            }
            outcome
        }
    }

    fn outside_capture<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        self.in_context(|| relaxed(work))
    }

    /// Adds a node at the tail of a stream's capture.
    ///
    /// # Safety
    /// The stream is live, and the parameters are valid for their type.
    unsafe fn add_node(&self, stream: RawHandle, parameters: *mut sys::CUgraphNodeParams) -> Result<()> {
        let (mut status, mut graph) = (sys::CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE, ptr::null_mut());
        let (stream, id, mut tail, mut edges, mut count) =
            (stream.pointer(), ptr::null_mut(), ptr::null(), ptr::null(), 0);
        let replace = sys::CUstreamUpdateCaptureDependencies_flags::CU_STREAM_SET_CAPTURE_DEPENDENCIES as u32;
        // SAFETY: the caller's promise. The driver's lists last until the next call on the stream.
        self.outside_capture(|| unsafe {
            call!(cuStreamGetCaptureInfo_v3(stream, &mut status, id, &mut graph, &mut tail, &mut edges, &mut count))?;
            let mut node = get!(cuGraphAddNode_v2(graph, tail, edges, count, parameters))?;
            call!(cuStreamUpdateCaptureDependencies_v2(stream, &mut node, ptr::null(), 1, replace))
        })
    }

    fn attribute(&self, attribute: Attribute) -> Result<usize> {
        // SAFETY: the result is an integer.
        unsafe { get!(cuDeviceGetAttribute(attribute, self.device)).map(|value| value as usize) }
    }
}

/// Runs `work` in relaxed capture mode, in which allocating and waiting fail no open capture.
fn relaxed<R>(work: impl FnOnce() -> Result<R>) -> Result<R> {
    let mut mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
    // SAFETY: the call swaps the thread's mode with `mode`, so the second one undoes the first.
    let mut swap = || unsafe { call!(cuThreadExchangeStreamCaptureMode(&mut mode)) };
    swap()?;
    let outcome = work();
    swap().and(outcome)
}

#[expect(unsafe_op_in_unsafe_fn, reason = "each method passes on the trait's contract")]
impl Driver for Cuda {
    fn describe(&self) -> Result<Description> {
        let mut name = [0u8; 256];
        // SAFETY: the name's buffer has the stated size, and the other result is an integer.
        let memory = unsafe {
            call!(cuDeviceGetName(name.as_mut_ptr().cast(), name.len() as i32, self.device))?;
            get!(cuDeviceTotalMem_v2(self.device))?
        };
        let major = self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor = self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        Ok(Description {
            name: CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into(),
            memory: memory as u64,
            architecture: format!("sm_{major}{minor}"),
            compiler: format!("NVRTC {:?} {:?}", nvrtc::version()?, nvrtc::OPTIONS),
            widest_value: if self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS)? > 0 {
                8
            } else {
                4
            },
            has_brittle_captures: false,
            // SAFETY: the result is an integer.
            has_conditional_nodes: unsafe { get!(cuDriverGetVersion()) }? >= 12_040,
            has_cooperative_bodies: self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MPS_ENABLED)? == 0,
            properties: GpuProperties {
                processors: self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
                shared_bytes: self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?,
                l2_bytes: self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE)?,
                wave: 32,
                has_cooperative_launch: self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH)? > 0,
            },
        })
    }

    fn create_stream(&self) -> Result<RawHandle> {
        let flags = sys::CUstream_flags::CU_STREAM_NON_BLOCKING as u32;
        // SAFETY: the result is a handle.
        self.outside_capture(|| unsafe { get!(cuStreamCreate(flags)) }).map(RawHandle::new)
    }

    unsafe fn destroy_stream(&self, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuStreamDestroy_v2(stream.pointer())))
    }

    unsafe fn synchronize_stream(&self, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuStreamSynchronize(stream.pointer())))
    }

    unsafe fn allocate(&self, bytes: usize, stream: RawHandle) -> Result<usize> {
        let address =
            self.outside_capture(|| get!(cuMemAllocFromPoolAsync(bytes, self.pool.pointer(), stream.pointer())));
        address.map(|address| address as usize)
    }

    unsafe fn free(&self, address: usize, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuMemFreeAsync(address as u64, stream.pointer())))
    }

    fn trim(&self) -> Result<()> {
        // SAFETY: the pool is never destroyed.
        self.outside_capture(|| unsafe { call!(cuMemPoolTrimTo(self.pool.pointer(), 0)) })
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<usize> {
        // SAFETY: the result is a pointer.
        let allocate = || unsafe { get!(cuMemHostAlloc(bytes, sys::CU_MEMHOSTALLOC_DEVICEMAP)) };
        self.outside_capture(allocate).map(|start| start.expose_provenance())
    }

    unsafe fn free_pinned(&self, address: usize) -> Result<()> {
        self.outside_capture(|| call!(cuMemFreeHost(ptr::with_exposed_provenance_mut(address))))
    }

    unsafe fn zero(&self, address: usize, bytes: usize, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuMemsetD8Async(address as u64, 0, bytes, stream.pointer())))
    }

    unsafe fn copy(&self, from: usize, to: usize, bytes: usize, stream: RawHandle) -> Result<()> {
        self.in_context(|| call!(cuMemcpyAsync(to as u64, from as u64, bytes, stream.pointer())))
    }

    unsafe fn copy_from_host(&self, from: &[u8], to: usize, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| {
            call!(cuMemcpyHtoDAsync_v2(to as u64, from.as_ptr().cast(), from.len(), stream.pointer()))
        })
    }

    unsafe fn copy_to_host(&self, from: usize, to: &mut [u8], stream: RawHandle) -> Result<()> {
        self.outside_capture(|| {
            call!(cuMemcpyDtoHAsync_v2(to.as_mut_ptr().cast(), from as u64, to.len(), stream.pointer()))
        })
    }

    fn create_event(&self, timed: bool) -> Result<RawHandle> {
        let flags = if timed { 0 } else { sys::CUevent_flags::CU_EVENT_DISABLE_TIMING as u32 };
        // SAFETY: the result is a handle.
        self.outside_capture(|| unsafe { get!(cuEventCreate(flags)) }).map(RawHandle::new)
    }

    unsafe fn record_event(&self, event: RawHandle, stream: RawHandle) -> Result<()> {
        self.in_context(|| call!(cuEventRecord(event.pointer(), stream.pointer())))
    }

    unsafe fn wait_for_event(&self, stream: RawHandle, event: RawHandle) -> Result<()> {
        self.in_context(|| call!(cuStreamWaitEvent(stream.pointer(), event.pointer(), 0)))
    }

    unsafe fn query_event(&self, event: RawHandle) -> Result<bool> {
        self.outside_capture(|| match sys::cuEventQuery(event.pointer()) {
            CUresult::CUDA_ERROR_NOT_READY => Ok(false),
            status => check("cuEventQuery", status).map(|()| true),
        })
    }

    unsafe fn synchronize_event(&self, event: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuEventSynchronize(event.pointer())))
    }

    unsafe fn milliseconds_between(&self, start: RawHandle, end: RawHandle) -> Result<f32> {
        ensure!(
            get!(cuDriverGetVersion())? >= 12_080,
            Unsupported,
            "timing events needs a driver for CUDA 12.8 or later"
        );
        self.outside_capture(|| get!(cuEventElapsedTime_v2(start.pointer(), end.pointer())))
    }

    unsafe fn call_on_host(&self, callback: Callback, data: *mut c_void, stream: RawHandle) -> Result<()> {
        self.in_context(|| call!(cuLaunchHostFunc(stream.pointer(), Some(callback), data)))
    }

    unsafe fn write_value(&self, slot: Slot, value: u64, stream: RawHandle) -> Result<()> {
        self.in_context(|| match slot.is_wide {
            true => call!(cuStreamWriteValue64_v2(stream.pointer(), slot.address as u64, value, 0)),
            false => call!(cuStreamWriteValue32_v2(stream.pointer(), slot.address as u64, value as u32, 0)),
        })
    }

    unsafe fn wait_value(&self, slot: Slot, until: Until<u64>, stream: RawHandle) -> Result<()> {
        use sys::CUstreamWaitValue_flags as Flags;
        let (value, flags) = match until {
            Until::Equal(value) => (value, Flags::CU_STREAM_WAIT_VALUE_EQ as u32),
            Until::AtLeast(value) => (value, Flags::CU_STREAM_WAIT_VALUE_GEQ as u32),
            Until::AnyBit(bits) => (bits, Flags::CU_STREAM_WAIT_VALUE_AND as u32),
        };
        self.in_context(|| match slot.is_wide {
            true => call!(cuStreamWaitValue64_v2(stream.pointer(), slot.address as u64, value, flags)),
            false => call!(cuStreamWaitValue32_v2(stream.pointer(), slot.address as u64, value as u32, flags)),
        })
    }

    unsafe fn load_module(&self, code: &[u8]) -> Result<RawHandle> {
        self.outside_capture(|| get!(cuModuleLoadData(code.as_ptr().cast()))).map(RawHandle::new)
    }

    unsafe fn function(&self, module: RawHandle, name: &CStr) -> Result<RawHandle> {
        use sys::CUfunction_attribute::{
            CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
        };
        let limit = self.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
        self.outside_capture(|| {
            let function = get!(cuModuleGetFunction(module.pointer(), name.as_ptr()))?;
            let dynamic = limit as i32 - get!(cuFuncGetAttribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function))?;
            call!(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, dynamic))?;
            Ok(RawHandle::new(function))
        })
    }

    unsafe fn launch(
        &self,
        function: RawHandle,
        grid: Grid,
        parameters: &mut [*mut c_void],
        stream: RawHandle,
    ) -> Result<()> {
        let [blocks, threads, shared] = [grid.blocks, grid.threads, grid.shared_bytes].map(|n| n as u32);
        let (function, stream, parameters) = (function.pointer(), stream.pointer(), parameters.as_mut_ptr());
        self.in_context(|| match grid.is_cooperative {
            true => call!(cuLaunchCooperativeKernel(function, blocks, 1, 1, threads, 1, 1, shared, stream, parameters)),
            false => call!(cuLaunchKernel(
                function,
                blocks,
                1,
                1,
                threads,
                1,
                1,
                shared,
                stream,
                parameters,
                ptr::null_mut()
            )),
        })
    }

    unsafe fn begin_capture(&self, stream: RawHandle, mode: CaptureMode) -> Result<()> {
        let mode = match mode {
            CaptureMode::Global => CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL,
            CaptureMode::ThreadLocal => CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL,
            CaptureMode::Relaxed => CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED,
        };
        self.in_context(|| call!(cuStreamBeginCapture_v2(stream.pointer(), mode)))
    }

    unsafe fn capture_status(&self, stream: RawHandle) -> Result<(CaptureStatus, RawHandle, u64)> {
        use sys::CUstreamCaptureStatus as Status;
        let (mut status, mut id, mut graph) = (Status::CU_STREAM_CAPTURE_STATUS_NONE, 0, ptr::null_mut());
        self.in_context(|| {
            let (nodes, edges, count) = (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            call!(cuStreamGetCaptureInfo_v3(stream.pointer(), &mut status, &mut id, &mut graph, nodes, edges, count))
        })?;
        Ok((CaptureStatus::of_driver_status(status as u32), RawHandle::new(graph), id))
    }

    unsafe fn attach(&self, graph: RawHandle, release: Callback, data: *mut c_void) -> Result<()> {
        let unsynchronized = sys::CUuserObject_flags::CU_USER_OBJECT_NO_DESTRUCTOR_SYNC as u32;
        let moved = sys::CUuserObjectRetain_flags::CU_GRAPH_USER_OBJECT_MOVE as u32;
        self.outside_capture(|| {
            let object = get!(cuUserObjectCreate(data, Some(release), 1, unsynchronized))?;
            call!(cuGraphRetainUserObject(graph.pointer(), object, 1, moved))
        })
    }

    unsafe fn add_child(&self, stream: RawHandle, child: RawHandle) -> Result<()> {
        let mut node: sys::CUgraphNodeParams = mem::zeroed();
        node.type_ = sys::CUgraphNodeType::CU_GRAPH_NODE_TYPE_GRAPH;
        node.__bindgen_anon_1.graph.graph = child.pointer();
        self.add_node(stream, &mut node)
    }

    unsafe fn create_condition(&self, stream: RawHandle) -> Result<u64> {
        let (_, graph, _) = self.capture_status(stream)?;
        self.outside_capture(|| get!(cuGraphConditionalHandleCreate(graph.pointer(), self.context.pointer(), 0, 0)))
    }

    unsafe fn begin_conditional(
        &self,
        stream: RawHandle,
        kind: ConditionalNode,
        condition: u64,
        body: RawHandle,
    ) -> Result<()> {
        let mut node: sys::CUgraphNodeParams = mem::zeroed();
        node.type_ = sys::CUgraphNodeType::CU_GRAPH_NODE_TYPE_CONDITIONAL;
        let conditional = &mut node.__bindgen_anon_1.conditional;
        conditional.type_ = match kind {
            ConditionalNode::If => sys::CUgraphConditionalNodeType::CU_GRAPH_COND_TYPE_IF,
            ConditionalNode::While => sys::CUgraphConditionalNodeType::CU_GRAPH_COND_TYPE_WHILE,
        };
        (conditional.handle, conditional.size, conditional.ctx) = (condition, 1, self.context.pointer());
        self.add_node(stream, &mut node)?;
        let (graph, relaxed) =
            (*node.__bindgen_anon_1.conditional.phGraph_out, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED);
        self.in_context(|| {
            call!(cuStreamBeginCaptureToGraph(body.pointer(), graph, ptr::null(), ptr::null(), 0, relaxed))
        })
    }

    unsafe fn end_capture(&self, stream: RawHandle) -> Result<RawHandle> {
        let mut graph = ptr::null_mut();
        self.in_context(|| call!(cuStreamEndCapture(stream.pointer(), &mut graph)))?;
        Ok(RawHandle::new(graph))
    }

    unsafe fn count_nodes(&self, graph: RawHandle) -> Result<usize> {
        let mut count = 0;
        self.in_context(|| call!(cuGraphGetNodes(graph.pointer(), ptr::null_mut(), &mut count)))?;
        Ok(count)
    }

    unsafe fn destroy_graph(&self, graph: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuGraphDestroy(graph.pointer())))
    }

    unsafe fn instantiate(&self, graph: RawHandle) -> Result<RawHandle> {
        self.outside_capture(|| get!(cuGraphInstantiateWithFlags(graph.pointer(), 0))).map(RawHandle::new)
    }

    unsafe fn replay(&self, executable: RawHandle, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuGraphLaunch(executable.pointer(), stream.pointer())))
    }

    unsafe fn destroy_executable(&self, executable: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuGraphExecDestroy(executable.pointer())))
    }
}
