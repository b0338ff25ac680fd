//! A pool of device memory, which allocates and frees in stream order. Call it in the device's context.

use std::{mem, ptr};

use rustc_hash::FxHashSet;

use super::abi::*;
use super::library::{call, check, status};
use crate::backend::gpu::driver::{RawHandle, get};
use crate::error::Result;
use crate::sync::Mutex;

pub(super) struct Pool {
    raw: RawHandle,
    /// What is allocated. A reset of the device does not free it.
    addresses: Mutex<FxHashSet<CUdeviceptr>>,
}

impl Pool {
    /// A pool that keeps freed memory until `trim`. `None` if the driver refuses pools.
    pub fn create(device: CUdevice) -> Result<Option<Self>> {
        // SAFETY: zeros are valid properties, and the threshold is a 64-bit number.
        unsafe {
            let (mut properties, mut raw) = (mem::zeroed::<CUmemPoolProps>(), ptr::null_mut());
            properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
            properties.location_type = CU_MEM_LOCATION_TYPE_DEVICE;
            properties.location_id = device;
            match status!(cuMemPoolCreate(&mut raw, &properties)) {
                CUDA_ERROR_NOT_SUPPORTED => return Ok(None),
                status => check("cuMemPoolCreate", status)?,
            }
            let mut keep_all = u64::MAX;
            call!(cuMemPoolSetAttribute(raw, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, (&raw mut keep_all).cast()))?;
            Ok(Some(Self { raw: RawHandle::new(raw), addresses: Mutex::default() }))
        }
    }

    /// # Safety
    /// The stream is live.
    pub unsafe fn allocate(&self, bytes: usize, stream: CUstream) -> Result<CUdeviceptr> {
        // SAFETY: the caller's promise.
        let address = unsafe { get!(cuMemAllocFromPoolAsync(bytes, self.raw.pointer(), stream)) }?;
        self.addresses.lock().insert(address);
        Ok(address)
    }

    /// # Safety
    /// The stream is live, the address is from this pool, and no later work uses it.
    pub unsafe fn free(&self, address: CUdeviceptr, stream: CUstream) -> Result<()> {
        self.addresses.lock().remove(&address);
        // SAFETY: the caller's promise.
        unsafe { call!(cuMemFreeAsync(address, stream)) }
    }

    pub fn trim(&self) -> Result<()> {
        // SAFETY: the pool lives until its last use.
        unsafe { call!(cuMemPoolTrimTo(self.raw.pointer(), 0)) }
    }

    /// Frees all that is allocated, and the pool.
    ///
    /// # Safety
    /// Nothing uses either again.
    pub unsafe fn destroy(&self) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            self.addresses.lock().drain().try_for_each(|address| call!(cuMemFree_v2(address)))?;
            call!(cuMemPoolDestroy(self.raw.pointer()))
        }
    }
}
