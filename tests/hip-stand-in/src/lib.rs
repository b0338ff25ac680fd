//! A stand-in for `libamdhip64`, `libhiprtc` and `libamd_comgr` on an NVIDIA GPU. It is for tests only.
//!
//! It has just the calls that respar makes, so a use of any other, such as a conditional node or a
//! synchronous copy, does not link. Where HIP is known to depart from CUDA, it departs too:
//! see [`captures`], [`compiler`] and `hipModuleGetFunction`.
//!
//! Each function has the contract of HIP's own.

#![allow(non_snake_case)]

mod captures;
mod compiler;

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};
use std::sync::LazyLock;

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, *};

/// CUDA and HIP number most statuses alike.
type Status = u32;
type Callback = Option<unsafe extern "C" fn(*mut c_void)>;

const INVALID_VALUE: Status = 1;
const NO_DEVICE: Status = 100;
/// No version of HIP has this status yet.
const FROM_THE_FUTURE: Status = 1999;

/// An AMD GPU has this much shared memory for a block.
const SHARED_BYTES: i32 = 64 << 10;

thread_local! {
    static LAST_ERROR: Cell<Status> = const { Cell::new(0) };
}

/// Runs `call` in the first GPU's primary context, as HIP does without being asked.
fn on_gpu(call: impl FnOnce() -> Status) -> Status {
    static CONTEXT: LazyLock<Option<usize>> = LazyLock::new(|| unsafe {
        let mut context = std::ptr::null_mut();
        let is_ready = sys::is_culib_present() && cuInit(0).result().is_ok();
        (is_ready && cuDevicePrimaryCtxRetain(&mut context, 0).result().is_ok()).then_some(context as usize)
    });
    let status = CONTEXT.map_or(NO_DEVICE, |context| {
        unsafe { cuCtxSetCurrent(context as CUcontext) };
        call()
    });
    if status != 0 {
        LAST_ERROR.set(status);
    }
    status
}

/// Defines exported functions, whose bodies yield a status of CUDA's or of our own.
macro_rules! export {
    ($(fn $name:ident($($parameter:tt: $type:ty),*) $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($parameter: $type),*) -> crate::Status {
            #[allow(unused_unsafe, clippy::unnecessary_cast, clippy::macro_metavars_in_unsafe)]
            crate::on_gpu(|| unsafe { $body } as crate::Status)
        }
    )*};
}

/// Defines exported functions that CUDA has under another name.
macro_rules! forward {
    ($($name:ident => $cuda:ident($($parameter:ident: $type:ty),*);)*) => {
        export! { $(fn $name($($parameter: $type),*) { $cuda($($parameter),*) })* }
    };
}

pub(crate) use export;

forward! {
    hipMemPoolSetAttribute => cuMemPoolSetAttribute(pool: CUmemoryPool, attribute: CUmemPool_attribute, value: *mut c_void);
    hipMemPoolCreate => cuMemPoolCreate(pool: *mut CUmemoryPool, properties: *const CUmemPoolProps);
    hipMemPoolTrimTo => cuMemPoolTrimTo(pool: CUmemoryPool, bytes: usize);
    hipMallocFromPoolAsync => cuMemAllocFromPoolAsync(start: *mut u64, bytes: usize, pool: CUmemoryPool, stream: CUstream);
    hipFreeAsync => cuMemFreeAsync(start: u64, stream: CUstream);
    hipMalloc => cuMemAlloc_v2(start: *mut u64, bytes: usize);
    hipFree => cuMemFree_v2(start: u64);
    hipHostFree => cuMemFreeHost(start: *mut c_void);
    hipStreamCreateWithFlags => cuStreamCreate(stream: *mut CUstream, flags: u32);
    hipStreamSynchronize => cuStreamSynchronize(stream: CUstream);
    hipEventCreateWithFlags => cuEventCreate(event: *mut CUevent, flags: u32);
    hipEventElapsedTime => cuEventElapsedTime_v2(milliseconds: *mut f32, start: CUevent, end: CUevent);
    hipLaunchHostFunc => cuLaunchHostFunc(stream: CUstream, function: Callback, data: *mut c_void);
    hipModuleLoadData => cuModuleLoadData(module: *mut CUmodule, code: *const c_void);
    hipThreadExchangeStreamCaptureMode => cuThreadExchangeStreamCaptureMode(mode: *mut CUstreamCaptureMode);
    hipUserObjectCreate => cuUserObjectCreate(object: *mut CUuserObject, data: *mut c_void, release: Callback, count: u32, flags: u32);
    hipGraphRetainUserObject => cuGraphRetainUserObject(graph: CUgraph, object: CUuserObject, count: u32, flags: u32);
    hipGraphGetNodes => cuGraphGetNodes(graph: CUgraph, nodes: *mut CUgraphNode, count: *mut usize);
    hipGraphAddChildGraphNode => cuGraphAddChildGraphNode(node: *mut CUgraphNode, graph: CUgraph, after: *const CUgraphNode, count: usize, child: CUgraph);
    hipGraphDestroy => cuGraphDestroy(graph: CUgraph);
    hipGraphInstantiateWithFlags => cuGraphInstantiateWithFlags(executable: *mut CUgraphExec, graph: CUgraph, flags: u64);
    hipGraphLaunch => cuGraphLaunch(executable: CUgraphExec, stream: CUstream);
    hipGraphExecDestroy => cuGraphExecDestroy(executable: CUgraphExec);
}

export! {
    fn hipGetDeviceCount(count: *mut i32) { *count = 1; 0 }
    fn hipRuntimeGetVersion(version: *mut i32) { *version = 60_342_134; 0 }
    fn hipGetDevice(device: *mut i32) { *device = 0; 0 }
    fn hipSetDevice(device: i32) { if device == 0 { 0 } else { INVALID_VALUE } }

    fn hipGetDeviceProperties(properties: *mut u8, device: i32) {
        // The places of `totalGlobalMem` and `gcnArchName`, after `name`, in HIP 5's 792 bytes.
        const MEMORY: usize = 256;
        const ARCHITECTURE: usize = 396;
        properties.write_bytes(0, 792);
        let put = |at: usize, text: &CStr| properties.add(at).copy_from(text.as_ptr().cast(), text.count_bytes());
        put(0, c"HIP stand-in");
        put(ARCHITECTURE, c"gfx90a:sramecc+:xnack-");
        cuDeviceTotalMem_v2(properties.add(MEMORY).cast(), device)
    }

    fn hipDeviceGetAttribute(value: *mut i32, attribute: u32, device: i32) {
        let ask = |attribute| cuDeviceGetAttribute(value, attribute, device) as Status;
        match attribute {
            19 => ask(Attribute::CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE),
            63 => ask(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
            74 => { *value = SHARED_BYTES; 0 }
            88 => ask(Attribute::CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED),
            _ => INVALID_VALUE,
        }
    }

    fn hipHostMalloc(start: *mut *mut c_void, bytes: usize, _: u32) { cuMemHostAlloc(start, bytes, CU_MEMHOSTALLOC_DEVICEMAP) }
    fn hipMemcpyAsync(to: u64, from: u64, bytes: usize, _: u32, stream: CUstream) { cuMemcpyAsync(to, from, bytes, stream) }

    fn hipModuleGetFunction(function: *mut CUfunction, module: CUmodule, name: *const c_char) {
        use CUfunction_attribute::{CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES};
        if cuModuleGetFunction(function, module, name).result().is_err() {
            return FROM_THE_FUTURE;
        }
        let mut fixed = 0;
        cuFuncGetAttribute(&mut fixed, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, *function);
        cuFuncSetAttribute(*function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, SHARED_BYTES - fixed)
    }

    fn hipModuleLaunchKernel(
        function: CUfunction, gx: u32, gy: u32, gz: u32, bx: u32, by: u32, bz: u32, shared: u32, stream: CUstream,
        parameters: *mut *mut c_void, extra: *mut *mut c_void
    ) {
        cuLaunchKernel(function, gx, gy, gz, bx, by, bz, shared, stream, parameters, extra)
    }
}

#[unsafe(no_mangle)]
extern "C" fn hipGetLastError() -> Status {
    LAST_ERROR.take()
}

#[unsafe(no_mangle)]
extern "C" fn hipGetErrorName(status: Status) -> *const c_char {
    if status == NO_DEVICE { c"hipErrorNoDevice" } else { c"hipErrorUnknown" }.as_ptr()
}
