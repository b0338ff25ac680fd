//! The parts of `cuda.h` and `nvrtc.h` that respar uses, under the names that the libraries export.
//!
//! A crate of bindings would force its features on our users. Every C enum is a number here, since newer drivers add
//! values. A test includes this file with macros of its own, and has a C++ compiler compare it with the headers.

#![expect(non_camel_case_types, non_snake_case, reason = "the names are the headers'")]

use std::ffi::{c_char, c_int, c_uchar, c_uint, c_ulonglong, c_void};

aliases! {
    c_int: CUdevice;
    c_ulonglong: CUdeviceptr, CUgraphConditionalHandle;
    c_uint: CUresult, CUdevice_attribute, CUfunction_attribute, CUmemPool_attribute, CUstreamCaptureMode,
        CUstreamCaptureStatus, nvrtcResult;
    *mut c_void: CUcontext, CUevent, CUfunction, CUgraph, CUgraphExec, CUgraphNode, CUmemoryPool, CUmodule, CUstream,
        CUuserObject, nvrtcProgram;
    u64: CUgraphEdgeData;
}

pub type CUhostFn = unsafe extern "C" fn(*mut c_void);

constants! {
    CUDA_SUCCESS = 0;
    CUDA_ERROR_DEVICE_UNAVAILABLE = 46;
    CUDA_ERROR_NOT_READY = 600;
    CUDA_ERROR_CONTEXT_IS_DESTROYED = 709;
    CUDA_ERROR_NOT_SUPPORTED = 801;

    CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT = 16;
    CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE = 38;
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75;
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76;
    CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH = 95;
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97;
    CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED = 115;
    CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS = 122;
    CU_DEVICE_ATTRIBUTE_MPS_ENABLED = 133;
    CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1;
    CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8;

    CU_MEM_ALLOCATION_TYPE_PINNED = 1;
    CU_MEM_LOCATION_TYPE_DEVICE = 1;
    CU_MEMPOOL_ATTR_RELEASE_THRESHOLD = 4;
    CU_MEMHOSTALLOC_DEVICEMAP = 2;

    CU_STREAM_NON_BLOCKING = 1;
    CU_EVENT_DISABLE_TIMING = 2;
    CU_STREAM_WAIT_VALUE_GEQ = 0;
    CU_STREAM_WAIT_VALUE_EQ = 1;
    CU_STREAM_WAIT_VALUE_AND = 2;

    CU_STREAM_CAPTURE_MODE_GLOBAL = 0;
    CU_STREAM_CAPTURE_MODE_THREAD_LOCAL = 1;
    CU_STREAM_CAPTURE_MODE_RELAXED = 2;
    CU_STREAM_SET_CAPTURE_DEPENDENCIES = 1;
    CU_GRAPH_NODE_TYPE_GRAPH = 4;
    CU_GRAPH_NODE_TYPE_CONDITIONAL = 13;
    CU_GRAPH_COND_TYPE_IF = 0;
    CU_GRAPH_COND_TYPE_WHILE = 1;
    CU_USER_OBJECT_NO_DESTRUCTOR_SYNC = 1;
    CU_GRAPH_USER_OBJECT_MOVE = 1;

    NVRTC_SUCCESS = 0;
}

#[repr(C)]
pub struct CUmemPoolProps {
    pub allocType: c_uint,
    handleTypes: c_uint,
    pub location_type: c_uint,
    pub location_id: c_int,
    zeros: [u64; 9],
}

#[repr(C)]
pub struct CUgraphNodeParams {
    pub r#type: c_uint,
    zeros: [c_int; 3],
    pub contents: NodeContents,
}

#[repr(C)]
pub union NodeContents {
    pub graph: CUgraph,
    pub conditional: ConditionalContents,
    zeros: [u64; 30],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ConditionalContents {
    pub handle: CUgraphConditionalHandle,
    pub r#type: c_uint,
    pub size: c_uint,
    pub phGraph_out: *mut CUgraph,
    pub ctx: CUcontext,
}

// Every driver has this one, and its answer says whether it has the rest.
functions! {
    VersionFunction -> CUresult;
    cuDriverGetVersion(*mut c_int);
}

// CUDA 12.3 has them all.
functions! {
    DriverFunctions -> CUresult;
    cuInit(c_uint);
    cuGetErrorName(CUresult, *mut *const c_char);
    cuDriverGetVersion(*mut c_int);
    cuDeviceGetCount(*mut c_int);
    cuDeviceGet(*mut CUdevice, c_int);
    cuDeviceGetName(*mut c_char, c_int, CUdevice);
    cuDeviceTotalMem_v2(*mut usize, CUdevice);
    cuDeviceGetAttribute(*mut c_int, CUdevice_attribute, CUdevice);

    cuDevicePrimaryCtxRetain(*mut CUcontext, CUdevice);
    cuCtxGetId(CUcontext, *mut c_ulonglong);
    cuCtxGetCurrent(*mut CUcontext);
    cuCtxGetDevice(*mut CUdevice);
    cuCtxPushCurrent_v2(CUcontext);
    cuCtxPopCurrent_v2(*mut CUcontext);

    cuMemPoolCreate(*mut CUmemoryPool, *const CUmemPoolProps);
    cuMemPoolSetAttribute(CUmemoryPool, CUmemPool_attribute, *mut c_void);
    cuMemPoolTrimTo(CUmemoryPool, usize);
    cuMemPoolDestroy(CUmemoryPool);
    cuMemAllocFromPoolAsync(*mut CUdeviceptr, usize, CUmemoryPool, CUstream);
    cuMemFreeAsync(CUdeviceptr, CUstream);
    cuMemAlloc_v2(*mut CUdeviceptr, usize);
    cuMemFree_v2(CUdeviceptr);
    cuMemHostAlloc(*mut *mut c_void, usize, c_uint);
    cuMemFreeHost(*mut c_void);
    cuMemsetD8Async(CUdeviceptr, c_uchar, usize, CUstream);
    cuMemcpyAsync(CUdeviceptr, CUdeviceptr, usize, CUstream);
    cuMemcpyHtoDAsync_v2(CUdeviceptr, *const c_void, usize, CUstream);
    cuMemcpyDtoHAsync_v2(*mut c_void, CUdeviceptr, usize, CUstream);

    cuStreamCreate(*mut CUstream, c_uint);
    cuStreamDestroy_v2(CUstream);
    cuStreamSynchronize(CUstream);
    cuStreamWaitEvent(CUstream, CUevent, c_uint);
    cuStreamWriteValue32_v2(CUstream, CUdeviceptr, u32, c_uint);
    cuStreamWriteValue64_v2(CUstream, CUdeviceptr, u64, c_uint);
    cuStreamWaitValue32_v2(CUstream, CUdeviceptr, u32, c_uint);
    cuStreamWaitValue64_v2(CUstream, CUdeviceptr, u64, c_uint);
    cuEventCreate(*mut CUevent, c_uint);
    cuEventRecord(CUevent, CUstream);
    cuEventQuery(CUevent);
    cuEventSynchronize(CUevent);
    cuEventElapsedTime(*mut f32, CUevent, CUevent);

    cuModuleLoadData(*mut CUmodule, *const c_void);
    cuModuleGetFunction(*mut CUfunction, CUmodule, *const c_char);
    cuFuncGetAttribute(*mut c_int, CUfunction_attribute, CUfunction);
    cuFuncSetAttribute(CUfunction, CUfunction_attribute, c_int);
    cuLaunchHostFunc(CUstream, CUhostFn, *mut c_void);
    cuLaunchKernel(
        CUfunction, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, CUstream, *mut *mut c_void, *mut *mut c_void
    );
    cuLaunchCooperativeKernel(
        CUfunction, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, CUstream, *mut *mut c_void
    );

    cuThreadExchangeStreamCaptureMode(*mut CUstreamCaptureMode);
    cuStreamBeginCapture_v2(CUstream, CUstreamCaptureMode);
    cuStreamBeginCaptureToGraph(
        CUstream, CUgraph, *const CUgraphNode, *const CUgraphEdgeData, usize, CUstreamCaptureMode
    );
    cuStreamGetCaptureInfo_v3(
        CUstream, *mut CUstreamCaptureStatus, *mut u64, *mut CUgraph, *mut *const CUgraphNode,
        *mut *const CUgraphEdgeData, *mut usize
    );
    cuStreamUpdateCaptureDependencies_v2(CUstream, *mut CUgraphNode, *const CUgraphEdgeData, usize, c_uint);
    cuStreamEndCapture(CUstream, *mut CUgraph);
    cuUserObjectCreate(*mut CUuserObject, *mut c_void, CUhostFn, c_uint, c_uint);
    cuGraphRetainUserObject(CUgraph, CUuserObject, c_uint, c_uint);
    cuGraphConditionalHandleCreate(*mut CUgraphConditionalHandle, CUgraph, CUcontext, c_uint, c_uint);
    cuGraphAddNode_v2(
        *mut CUgraphNode, CUgraph, *const CUgraphNode, *const CUgraphEdgeData, usize, *mut CUgraphNodeParams
    );
    cuGraphGetNodes(CUgraph, *mut CUgraphNode, *mut usize);
    cuGraphDestroy(CUgraph);
    cuGraphInstantiateWithFlags(*mut CUgraphExec, CUgraph, c_ulonglong);
    cuGraphLaunch(CUgraphExec, CUstream);
    cuGraphExecDestroy(CUgraphExec);
}

// NVRTC 11.2 has them all.
functions! {
    NvrtcFunctions -> nvrtcResult;
    nvrtcVersion(*mut c_int, *mut c_int);
    nvrtcGetNumSupportedArchs(*mut c_int);
    nvrtcGetSupportedArchs(*mut c_int);
    nvrtcCreateProgram(
        *mut nvrtcProgram, *const c_char, *const c_char, c_int, *const *const c_char, *const *const c_char
    );
    nvrtcCompileProgram(nvrtcProgram, c_int, *const *const c_char);
    nvrtcGetProgramLogSize(nvrtcProgram, *mut usize);
    nvrtcGetProgramLog(nvrtcProgram, *mut c_char);
    nvrtcGetCUBINSize(nvrtcProgram, *mut usize);
    nvrtcGetCUBIN(nvrtcProgram, *mut c_char);
    nvrtcGetPTXSize(nvrtcProgram, *mut usize);
    nvrtcGetPTX(nvrtcProgram, *mut c_char);
    nvrtcDestroyProgram(*mut nvrtcProgram);
}
