//! CUDA's streams, memory, events and kernels.

use std::ffi::{CStr, c_void};
use std::ptr;

use super::Cuda;
use super::abi::*;
use super::context::Context;
use super::library::{call, check, status};
use super::pool::Pool;
use crate::backend::gpu::driver::{Callback, Driver, RawHandle, get};
use crate::backend::{Grid, Slot, Until};
use crate::error::Result;

#[expect(unsafe_op_in_unsafe_fn, reason = "each method passes on the trait's contract")]
impl Driver for Cuda {
    fn was_reset(&self) -> bool {
        self.context.was_reset() == Ok(true)
    }

    fn as_current(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        self.context.enter(work)
    }

    unsafe fn free_after_reset(&self) -> Result<()> {
        let Some(pool) = &self.pool else { return Ok(()) };
        Context::retain(self.device)?.outside_capture(|| pool.destroy())
    }

    fn create_stream(&self) -> Result<RawHandle> {
        // SAFETY: the result is a handle.
        self.context.outside_capture(|| unsafe { get!(cuStreamCreate(CU_STREAM_NON_BLOCKING)) }).map(RawHandle::new)
    }

    unsafe fn destroy_stream(&self, stream: RawHandle) -> Result<()> {
        self.context.outside_capture(|| call!(cuStreamDestroy_v2(stream.pointer())))
    }

    unsafe fn synchronize_stream(&self, stream: RawHandle) -> Result<()> {
        self.context.outside_capture(|| call!(cuStreamSynchronize(stream.pointer())))
    }

    unsafe fn allocate(&self, bytes: usize, stream: RawHandle) -> Result<usize> {
        let address = self.context.outside_capture(|| match &self.pool {
            Some(pool) => pool.allocate(bytes, stream.pointer()),
            None => get!(cuMemAlloc_v2(bytes)),
        });
        address.map(|address| address as usize)
    }

    unsafe fn free(&self, address: usize, stream: RawHandle) -> Result<()> {
        self.context.outside_capture(|| match &self.pool {
            Some(pool) => pool.free(address as u64, stream.pointer()),
            None => call!(cuMemFree_v2(address as u64)),
        })
    }

    fn trim(&self) -> Result<()> {
        self.context.outside_capture(|| self.pool.as_ref().map_or(Ok(()), Pool::trim))
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<usize> {
        // SAFETY: the result is a pointer.
        let allocate = || unsafe { get!(cuMemHostAlloc(bytes, CU_MEMHOSTALLOC_DEVICEMAP)) };
        self.context.outside_capture(allocate).map(|start| start.expose_provenance())
    }

    unsafe fn free_pinned(&self, address: usize) -> Result<()> {
        self.context.outside_capture(|| call!(cuMemFreeHost(ptr::with_exposed_provenance_mut(address))))
    }

    unsafe fn zero(&self, address: usize, bytes: usize, stream: RawHandle) -> Result<()> {
        self.context.outside_capture(|| call!(cuMemsetD8Async(address as u64, 0, bytes, stream.pointer())))
    }

    unsafe fn copy(&self, from: usize, to: usize, bytes: usize, stream: RawHandle) -> Result<()> {
        self.context.enter(|| call!(cuMemcpyAsync(to as u64, from as u64, bytes, stream.pointer())))
    }

    unsafe fn copy_from_host(&self, from: &[u8], to: usize, stream: RawHandle) -> Result<()> {
        self.context.outside_capture(|| {
            call!(cuMemcpyHtoDAsync_v2(to as u64, from.as_ptr().cast(), from.len(), stream.pointer()))
        })
    }

    unsafe fn copy_to_host(&self, from: usize, to: &mut [u8], stream: RawHandle) -> Result<()> {
        self.context.outside_capture(|| {
            call!(cuMemcpyDtoHAsync_v2(to.as_mut_ptr().cast(), from as u64, to.len(), stream.pointer()))
        })
    }

    fn create_event(&self, timed: bool) -> Result<RawHandle> {
        let flags = if timed { 0 } else { CU_EVENT_DISABLE_TIMING };
        // SAFETY: the result is a handle.
        self.context.outside_capture(|| unsafe { get!(cuEventCreate(flags)) }).map(RawHandle::new)
    }

    unsafe fn record_event(&self, event: RawHandle, stream: RawHandle) -> Result<()> {
        self.context.enter(|| call!(cuEventRecord(event.pointer(), stream.pointer())))
    }

    unsafe fn wait_for_event(&self, stream: RawHandle, event: RawHandle) -> Result<()> {
        self.context.enter(|| call!(cuStreamWaitEvent(stream.pointer(), event.pointer(), 0)))
    }

    unsafe fn query_event(&self, event: RawHandle) -> Result<bool> {
        self.context.outside_capture(|| match status!(cuEventQuery(event.pointer())) {
            CUDA_ERROR_NOT_READY => Ok(false),
            status => check("cuEventQuery", status).map(|()| true),
        })
    }

    unsafe fn synchronize_event(&self, event: RawHandle) -> Result<()> {
        self.context.outside_capture(|| call!(cuEventSynchronize(event.pointer())))
    }

    unsafe fn milliseconds_between(&self, start: RawHandle, end: RawHandle) -> Result<f32> {
        self.context.outside_capture(|| get!(cuEventElapsedTime(start.pointer(), end.pointer())))
    }

    unsafe fn call_on_host(&self, callback: Callback, data: *mut c_void, stream: RawHandle) -> Result<()> {
        self.context.enter(|| call!(cuLaunchHostFunc(stream.pointer(), callback, data)))
    }

    unsafe fn write_value(&self, slot: Slot, value: u64, stream: RawHandle) -> Result<()> {
        self.context.enter(|| match slot.is_wide {
            true => call!(cuStreamWriteValue64_v2(stream.pointer(), slot.address as u64, value, 0)),
            false => call!(cuStreamWriteValue32_v2(stream.pointer(), slot.address as u64, value as u32, 0)),
        })
    }

    unsafe fn wait_value(&self, slot: Slot, until: Until<u64>, stream: RawHandle) -> Result<()> {
        let (value, flags) = match until {
            Until::Equal(value) => (value, CU_STREAM_WAIT_VALUE_EQ),
            Until::AtLeast(value) => (value, CU_STREAM_WAIT_VALUE_GEQ),
            Until::AnyBit(bits) => (bits, CU_STREAM_WAIT_VALUE_AND),
        };
        self.context.enter(|| match slot.is_wide {
            true => call!(cuStreamWaitValue64_v2(stream.pointer(), slot.address as u64, value, flags)),
            false => call!(cuStreamWaitValue32_v2(stream.pointer(), slot.address as u64, value as u32, flags)),
        })
    }

    fn compile(&self, name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
        self.compiler.compile(name, text, architecture)
    }

    unsafe fn load_module(&self, code: &[u8]) -> Result<RawHandle> {
        self.context.outside_capture(|| get!(cuModuleLoadData(code.as_ptr().cast()))).map(RawHandle::new)
    }

    unsafe fn function(&self, module: RawHandle, name: &CStr, shared_bytes: usize) -> Result<RawHandle> {
        self.context.outside_capture(|| {
            let function = get!(cuModuleGetFunction(module.pointer(), name.as_ptr()))?;
            let dynamic =
                shared_bytes as i32 - get!(cuFuncGetAttribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function))?;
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
        self.context.enter(|| match grid.is_cooperative {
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
}
