//! CUDA's streams, memory, events and kernels.

use std::ffi::{CStr, c_void};
use std::ptr;

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUresult};

use super::status::{call, check};
use super::{Cuda, nvrtc};
use crate::backend::gpu::driver::{Callback, Description, Driver, RawHandle, get};
use crate::backend::{GpuProperties, Grid, Slot, Until};
use crate::ensure;
use crate::error::Result;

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
}
