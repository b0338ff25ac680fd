//! The HIP runtime of ROCm 6 and 7.
//!
//! The bindings are those of HIP 5.4, so only what has kept its layout since is used. Nothing here
//! copies or fills synchronously or waits for the device, since each would fail every capture in the
//! process, and no fill is ever captured.

mod rtc;
mod status;

use std::ffi::{CStr, c_void};
use std::sync::OnceLock;
use std::{mem, ptr};

use hip_runtime_sys::{self as sys, hipDeviceAttribute_t as Attribute, hipMemcpyKind, hipStreamCaptureMode};
use once_cell::sync::Lazy;

use super::driver::{Callback, Description, Driver, RawHandle, get};
use crate::values::{Slot, Until};
use crate::{CaptureMode, CaptureStatus, Error, Function, GpuProperties, Grid, Program, Result, Source, ensure, error};
use status::{NOT_READY, call, check, status};

const RELAXED: hipStreamCaptureMode = hipStreamCaptureMode::hipStreamCaptureModeRelaxed;

static VALUES_SOURCE: Source = Source { name: "VALUES", files: &[("hip/values.cu", include_str!("values.cu"))] };
pub(super) static VALUES: Program =
    Program { source: &VALUES_SOURCE, defines: ["VALUE=void", "INDEX=u32"], is_cuda_only: false };

pub(super) fn count() -> Result<usize> {
    // SAFETY: each result is an integer.
    static COUNT: Lazy<Result<usize>> = Lazy::new(|| unsafe {
        let none = |cause: Error| error!(DeviceUnavailable, "no hip device: the HIP runtime finds no AMD GPU: {cause}");
        let count = get!(hipGetDeviceCount()).map_err(none)?;
        ensure!(count > 0, DeviceUnavailable, "no hip device: the HIP runtime finds no AMD GPU");
        let major = get!(hipRuntimeGetVersion())? / 10_000_000;
        ensure!(major >= 6, DeviceUnavailable, "no hip device: this is HIP {major}, and respar needs ROCm 6 or later");
        Ok(count as usize)
    });
    COUNT.clone()
}

pub(super) fn current() -> Option<usize> {
    // SAFETY: the result is an integer.
    unsafe { get!(hipGetDevice()) }.ok().map(|device| device as usize)
}

pub(super) fn compile(name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
    rtc::Compiler::get()?.compile(name, text, architecture)
}

pub(super) struct Hip {
    device: i32,
    pool: RawHandle,
    /// Those of values.cu, once there are stream values.
    value_kernels: OnceLock<[Function; 2]>,
}

fn pointer(address: usize) -> *mut c_void {
    ptr::with_exposed_provenance_mut(address)
}

impl Hip {
    /// `index` is less than [`count`].
    pub fn open(index: usize) -> Result<Self> {
        rtc::Compiler::get()?;
        let mut hip = Self { device: index as i32, pool: RawHandle::new(pointer(0)), value_kernels: OnceLock::new() };
        let has_pools = hip.attribute(Attribute::hipDeviceAttributeMemoryPoolsSupported)? > 0;
        ensure!(has_pools, DeviceUnavailable, "hip:{index} has no memory pools, which respar needs");
        // SAFETY: zeros are valid pool properties, also in the fields that later versions added.
        hip.pool = hip.outside_capture(|| unsafe {
            let mut properties: sys::hipMemPoolProps = mem::zeroed();
            properties.allocType = sys::hipMemAllocationType::hipMemAllocationTypePinned;
            properties.location.type_ = sys::hipMemLocationType::hipMemLocationTypeDevice;
            properties.location.id = hip.device;
            let (pool, mut keep_all) = (get!(hipMemPoolCreate(&properties))?, u64::MAX);
            let threshold = sys::hipMemPoolAttr::hipMemPoolAttrReleaseThreshold;
            call!(hipMemPoolSetAttribute(pool, threshold, (&raw mut keep_all).cast())).map(|()| RawHandle::new(pool))
        })?;
        Ok(hip)
    }

    /// Runs `work` on our device, and gives the thread back the one it had.
    fn on_device<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        // SAFETY: both devices exist.
        unsafe {
            let previous = get!(hipGetDevice())?;
            if previous == self.device {
                return work();
            }
            call!(hipSetDevice(self.device))?;
            let outcome = work();
            call!(hipSetDevice(previous)).and(outcome)
        }
    }

    /// Runs `work` in relaxed capture mode, in which allocating and waiting fail no open capture.
    fn outside_capture<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let mut mode = RELAXED as u32;
        // SAFETY: the call swaps the thread's mode with `mode`, so the second one undoes the first.
        let mut swap = || unsafe { call!(hipThreadExchangeStreamCaptureMode((&raw mut mode).cast())) };
        swap()?;
        let outcome = self.on_device(work);
        swap().and(outcome)
    }

    fn attribute(&self, attribute: Attribute) -> Result<usize> {
        // SAFETY: the result is an integer.
        unsafe { get!(hipDeviceGetAttribute(attribute, self.device)).map(|value| value as usize) }
    }

    /// # Safety
    /// The words are the parameters of the kernel in values.cu, and the stream is live.
    unsafe fn launch_on_value(&self, kernel: usize, words: &mut [u64], stream: RawHandle) -> Result<()> {
        let function = self.value_kernels.get().expect("stream values load their kernels")[kernel];
        let mut parameters: Vec<_> = words.iter_mut().map(|word| ptr::from_mut(word).cast()).collect();
        // SAFETY: the caller's promise.
        unsafe { self.launch(function.0, Grid::new(1, 1), &mut parameters, stream) }
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "each method passes on the trait's contract")]
impl Driver for Hip {
    fn describe(&self) -> Result<Description> {
        // SAFETY: ROCm 6 changed the properties under a new symbol. This one keeps the bindings' layout.
        let properties = unsafe { get!(hipGetDeviceProperties(self.device)) }?;
        let text = |chars| {
            CStr::from_bytes_until_nul(bytemuck::cast_slice(chars)).unwrap_or_default().to_string_lossy().into()
        };
        Ok(Description {
            name: text(&properties.name),
            memory: properties.totalGlobalMem as u64,
            architecture: text(&properties.gcnArchName),
            // SAFETY: the result is an integer.
            compiler: format!("hipRTC of {} {:?}", unsafe { get!(hipRuntimeGetVersion()) }?, rtc::OPTIONS),
            widest_value: size_of::<u64>(),
            has_brittle_captures: true,
            has_conditional_nodes: false,
            has_cooperative_bodies: false,
            properties: GpuProperties {
                processors: self.attribute(Attribute::hipDeviceAttributeMultiprocessorCount)?,
                shared_bytes: self.attribute(Attribute::hipDeviceAttributeMaxSharedMemoryPerBlock)?,
                l2_bytes: self.attribute(Attribute::hipDeviceAttributeL2CacheSize)?,
                wave: 64,
                // HIP has one, but does not promise to capture it.
                has_cooperative_launch: false,
            },
        })
    }

    fn create_stream(&self) -> Result<RawHandle> {
        // SAFETY: the result is a handle.
        self.outside_capture(|| unsafe { get!(hipStreamCreateWithFlags(sys::hipStreamNonBlocking)) })
            .map(RawHandle::new)
    }

    unsafe fn destroy_stream(&self, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipStreamDestroy(stream.pointer())))
    }

    unsafe fn synchronize_stream(&self, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipStreamSynchronize(stream.pointer())))
    }

    unsafe fn allocate(&self, bytes: usize, stream: RawHandle) -> Result<usize> {
        let start =
            self.outside_capture(|| get!(hipMallocFromPoolAsync(bytes, self.pool.pointer(), stream.pointer())))?;
        Ok(start.expose_provenance())
    }

    unsafe fn free(&self, address: usize, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipFreeAsync(pointer(address), stream.pointer())))
    }

    fn trim(&self) -> Result<()> {
        // SAFETY: the pool is never destroyed.
        self.outside_capture(|| unsafe { call!(hipMemPoolTrimTo(self.pool.pointer(), 0)) })
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<usize> {
        // A running kernel sees the host's writes only in coherent memory.
        let flags = sys::hipHostMallocMapped | sys::hipHostMallocCoherent;
        // SAFETY: the result is a pointer.
        self.outside_capture(|| unsafe { get!(hipHostMalloc(bytes, flags)) }).map(|start| start.expose_provenance())
    }

    unsafe fn free_pinned(&self, address: usize) -> Result<()> {
        self.outside_capture(|| call!(hipHostFree(pointer(address))))
    }

    unsafe fn zero(&self, address: usize, bytes: usize, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipMemsetD8Async(pointer(address), 0, bytes, stream.pointer())))
    }

    unsafe fn copy(&self, from: usize, to: usize, bytes: usize, stream: RawHandle) -> Result<()> {
        let by_address = hipMemcpyKind::hipMemcpyDefault;
        self.on_device(|| call!(hipMemcpyAsync(pointer(to), pointer(from), bytes, by_address, stream.pointer())))
    }

    unsafe fn copy_from_host(&self, from: &[u8], to: usize, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| self.copy(from.as_ptr().expose_provenance(), to, from.len(), stream))
    }

    unsafe fn copy_to_host(&self, from: usize, to: &mut [u8], stream: RawHandle) -> Result<()> {
        let (address, bytes) = (to.as_mut_ptr().expose_provenance(), to.len());
        self.outside_capture(|| self.copy(from, address, bytes, stream))
    }

    fn create_event(&self, timed: bool) -> Result<RawHandle> {
        let flags = if timed { sys::hipEventDefault } else { sys::hipEventDisableTiming };
        // SAFETY: the result is a handle.
        self.outside_capture(|| unsafe { get!(hipEventCreateWithFlags(flags)) }).map(RawHandle::new)
    }

    unsafe fn record_event(&self, event: RawHandle, stream: RawHandle) -> Result<()> {
        self.on_device(|| call!(hipEventRecord(event.pointer(), stream.pointer())))
    }

    unsafe fn wait_for_event(&self, stream: RawHandle, event: RawHandle) -> Result<()> {
        self.on_device(|| call!(hipStreamWaitEvent(stream.pointer(), event.pointer(), 0)))
    }

    unsafe fn query_event(&self, event: RawHandle) -> Result<bool> {
        self.outside_capture(|| match status!(hipEventQuery(event.pointer())) {
            NOT_READY => {
                // ROCm 6 keeps even this as the thread's last error.
                status!(hipGetLastError());
                Ok(false)
            }
            status => check("hipEventQuery", status).map(|()| true),
        })
    }

    unsafe fn synchronize_event(&self, event: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipEventSynchronize(event.pointer())))
    }

    unsafe fn milliseconds_between(&self, start: RawHandle, end: RawHandle) -> Result<f32> {
        self.outside_capture(|| get!(hipEventElapsedTime(start.pointer(), end.pointer())))
    }

    unsafe fn call_on_host(&self, callback: Callback, data: *mut c_void, stream: RawHandle) -> Result<()> {
        self.on_device(|| call!(hipLaunchHostFunc(stream.pointer(), Some(callback), data)))
    }

    fn prepare_values(&self, load: &dyn Fn(Program, &'static str) -> Result<Function>) -> Result<()> {
        let kernels = [load(VALUES, "write_value")?, load(VALUES, "wait_value")?];
        self.value_kernels.get_or_init(|| kernels);
        Ok(())
    }

    unsafe fn write_value(&self, slot: Slot, value: u64, stream: RawHandle) -> Result<()> {
        // Before HIP 7.15, a write on a capturing stream runs at once.
        if self.capture_status(stream)?.0 != CaptureStatus::None {
            return self.launch_on_value(0, &mut [slot.address as u64, slot.is_wide.into(), value], stream);
        }
        self.on_device(|| match slot.is_wide {
            true => call!(hipStreamWriteValue64(stream.pointer(), pointer(slot.address), value, 0)),
            false => call!(hipStreamWriteValue32(stream.pointer(), pointer(slot.address), value as u32, 0)),
        })
    }

    /// HIP's own wait is documented only for signal memory, is not captured, and does not wrap.
    unsafe fn wait_value(&self, slot: Slot, until: Until<u64>, stream: RawHandle) -> Result<()> {
        let (wanted, condition) = match until {
            Until::Equal(value) => (value, 0),
            Until::AtLeast(value) => (value, 1),
            Until::AnyBit(bits) => (bits, 2),
        };
        self.launch_on_value(1, &mut [slot.address as u64, slot.is_wide.into(), wanted, condition], stream)
    }

    unsafe fn load_module(&self, code: &[u8]) -> Result<RawHandle> {
        // HIP does not promise to copy the code, and modules are never unloaded.
        let code = Vec::from(code).leak();
        self.outside_capture(|| get!(hipModuleLoadData(code.as_ptr().cast()))).map(RawHandle::new)
    }

    unsafe fn function(&self, module: RawHandle, name: &CStr) -> Result<RawHandle> {
        self.outside_capture(|| get!(hipModuleGetFunction(module.pointer(), name.as_ptr()))).map(RawHandle::new)
    }

    unsafe fn launch(
        &self,
        function: RawHandle,
        grid: Grid,
        parameters: &mut [*mut c_void],
        stream: RawHandle,
    ) -> Result<()> {
        let total = grid.blocks * grid.threads;
        ensure!(u32::try_from(total).is_ok(), Overflow, "{total} threads exceed HIP's limit of 2^32 in one launch");
        let [blocks, threads, shared] = [grid.blocks, grid.threads, grid.shared_bytes].map(|n| n as u32);
        let (function, stream, parameters) = (function.pointer(), stream.pointer(), parameters.as_mut_ptr());
        self.on_device(|| {
            call!(hipModuleLaunchKernel(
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
            ))
        })
    }

    /// In any other mode, HIP leaves the stream capturing if the wrong thread ends the capture. The
    /// runtime enforces the mode itself.
    unsafe fn begin_capture(&self, stream: RawHandle, _: CaptureMode) -> Result<()> {
        self.on_device(|| call!(hipStreamBeginCapture(stream.pointer(), RELAXED)))
    }

    unsafe fn capture_status(&self, stream: RawHandle) -> Result<(CaptureStatus, RawHandle, u64)> {
        let (mut status, mut id, mut graph) = (0u32, 0, ptr::null_mut());
        // The null stream cannot capture, and asking about it fails while a blocking stream does.
        if !stream.pointer::<c_void>().is_null() {
            let (status, nodes, count) = ((&raw mut status).cast(), ptr::null_mut(), ptr::null_mut());
            self.on_device(|| {
                call!(hipStreamGetCaptureInfo_v2(stream.pointer(), status, &mut id, &mut graph, nodes, count))
            })?;
        }
        Ok((CaptureStatus::of_driver_status(status), RawHandle::new(graph), id))
    }

    unsafe fn attach(&self, graph: RawHandle, release: Callback, data: *mut c_void) -> Result<()> {
        let unsynchronized = sys::hipUserObjectFlags::hipUserObjectNoDestructorSync as u32;
        let moved = sys::hipUserObjectRetainFlags::hipGraphUserObjectMove as u32;
        self.outside_capture(|| {
            let object = get!(hipUserObjectCreate(data, Some(release), 1, unsynchronized))?;
            call!(hipGraphRetainUserObject(graph.pointer(), object, 1, moved))
        })
    }

    unsafe fn add_child(&self, stream: RawHandle, child: RawHandle) -> Result<()> {
        let (mut status, mut id, mut graph, mut tail, mut count) = (0u32, 0, ptr::null_mut(), ptr::null(), 0);
        let (stream, status) = (stream.pointer(), (&raw mut status).cast());
        let replace = sys::hipStreamUpdateCaptureDependenciesFlags::hipStreamSetCaptureDependencies as u32;
        self.outside_capture(|| {
            call!(hipStreamGetCaptureInfo_v2(stream, status, &mut id, &mut graph, &mut tail, &mut count))?;
            let mut node = get!(hipGraphAddChildGraphNode(graph, tail, count, child.pointer()))?;
            call!(hipStreamUpdateCaptureDependencies(stream, &mut node, 1, replace))
        })
    }

    unsafe fn end_capture(&self, stream: RawHandle) -> Result<RawHandle> {
        let mut graph = ptr::null_mut();
        self.on_device(|| call!(hipStreamEndCapture(stream.pointer(), &mut graph)))?;
        Ok(RawHandle::new(graph))
    }

    unsafe fn count_nodes(&self, graph: RawHandle) -> Result<usize> {
        let mut count = 0;
        self.on_device(|| call!(hipGraphGetNodes(graph.pointer(), ptr::null_mut(), &mut count)))?;
        Ok(count)
    }

    unsafe fn destroy_graph(&self, graph: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipGraphDestroy(graph.pointer())))
    }

    unsafe fn instantiate(&self, graph: RawHandle) -> Result<RawHandle> {
        self.outside_capture(|| get!(hipGraphInstantiateWithFlags(graph.pointer(), 0))).map(RawHandle::new)
    }

    unsafe fn replay(&self, executable: RawHandle, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipGraphLaunch(executable.pointer(), stream.pointer())))
    }

    unsafe fn destroy_executable(&self, executable: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipGraphExecDestroy(executable.pointer())))
    }
}
