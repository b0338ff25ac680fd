//! HIP's streams, memory, events and kernels.

use std::ffi::{CStr, c_void};
use std::ptr;

use hip_runtime_sys::{self as sys, hipMemcpyKind};

use super::status::{NOT_READY, call, check, status};
use super::{Hip, VALUES, WAIT_VALUE, WRITE_VALUE, pointer};
use crate::backend::gpu::driver::{Callback, Driver, GraphDriver, RawHandle, get};
use crate::backend::{CaptureStatus, Function, Grid, Module, Slot, Until};
use crate::ensure;
use crate::error::Result;

#[expect(unsafe_op_in_unsafe_fn, reason = "each method passes on the trait's contract")]
impl Driver for Hip {
    fn as_current(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        self.on_device(work)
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
        let start = self.outside_capture(|| match self.pool {
            Some(pool) => get!(hipMallocFromPoolAsync(bytes, pool.pointer(), stream.pointer())),
            None => get!(hipMalloc(bytes)),
        })?;
        Ok(start.expose_provenance())
    }

    unsafe fn free(&self, address: usize, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| match self.pool {
            Some(_) => call!(hipFreeAsync(pointer(address), stream.pointer())),
            None => call!(hipFree(pointer(address))),
        })
    }

    fn trim(&self) -> Result<()> {
        let Some(pool) = self.pool else { return Ok(()) };
        // SAFETY: the pool is never destroyed.
        self.outside_capture(|| unsafe { call!(hipMemPoolTrimTo(pool.pointer(), 0)) })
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

    fn prepare_values(&self, load: &dyn Fn(Module, &'static str) -> Result<Function>) -> Result<()> {
        let named = |name| load(VALUES, name).map(|function| (name, function));
        let kernels = [named(WRITE_VALUE.name)?, named(WAIT_VALUE.name)?];
        self.value_kernels.get_or_init(|| kernels);
        Ok(())
    }

    unsafe fn write_value(&self, slot: Slot, value: u64, stream: RawHandle) -> Result<()> {
        // Before HIP 7.15, a write on a capturing stream runs at once.
        if self.capture_status(stream)?.0 != CaptureStatus::None {
            return self.launch_on_value(&WRITE_VALUE, [slot.address, slot.is_wide.into(), value as usize], stream);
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
        self.launch_on_value(&WAIT_VALUE, [slot.address, slot.is_wide.into(), wanted as usize, condition], stream)
    }

    fn compile(&self, name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
        super::compile(name, text, architecture)
    }

    unsafe fn load_module(&self, code: &[u8]) -> Result<RawHandle> {
        // HIP does not promise to copy the code, and modules are never unloaded.
        let code = Vec::from(code).leak();
        self.outside_capture(|| get!(hipModuleLoadData(code.as_ptr().cast()))).map(RawHandle::new)
    }

    unsafe fn function(&self, module: RawHandle, name: &CStr, _: usize) -> Result<RawHandle> {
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
}
