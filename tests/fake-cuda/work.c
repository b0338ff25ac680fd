// Streams, events, kernels and graphs.
#include <stdio.h>

#include "fake.h"

// Bodies for the functions that only check an object or two, and for those that also make one.
#define CHECKS(first, second) \
    {                         \
        RECORD_USE(first);    \
        USE(second);          \
        return CUDA_SUCCESS;  \
    }
#define MAKES(result, from)     \
    {                           \
        RECORD_USE(from);       \
        *result = new_object(); \
        return CUDA_SUCCESS;    \
    }

CUresult cuStreamCreate(CUstream* stream, unsigned flags) MAKES(stream, NULL)
CUresult cuStreamDestroy_v2(CUstream stream) CHECKS(stream, NULL)
CUresult cuStreamSynchronize(CUstream stream) CHECKS(stream, NULL)
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) CHECKS(stream, event)
CUresult cuStreamWriteValue32_v2(CUstream stream, CUdeviceptr at, cuuint32_t value, unsigned flags) CHECKS(stream, NULL)
CUresult cuStreamWriteValue64_v2(CUstream stream, CUdeviceptr at, cuuint64_t value, unsigned flags) CHECKS(stream, NULL)
CUresult cuStreamWaitValue32_v2(CUstream stream, CUdeviceptr at, cuuint32_t value, unsigned flags) CHECKS(stream, NULL)
CUresult cuStreamWaitValue64_v2(CUstream stream, CUdeviceptr at, cuuint64_t value, unsigned flags) CHECKS(stream, NULL)
CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function, void* data) CHECKS(stream, NULL)

CUresult cuEventCreate(CUevent* event, unsigned flags) MAKES(event, NULL)
CUresult cuEventRecord(CUevent event, CUstream stream) CHECKS(event, stream)
CUresult cuEventQuery(CUevent event) CHECKS(event, NULL)
CUresult cuEventSynchronize(CUevent event) CHECKS(event, NULL)
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end) CHECKS(start, end)

// The code is what nvrtc.c makes.
CUresult cuModuleLoadData(CUmodule* module, const void* code) {
    RECORD_USE(NULL);
    int major, capability;
    if (sscanf(code, "NVRTC %d for sm_%d", &major, &capability) != 2) return CUDA_ERROR_INVALID_IMAGE;
    if (major > driver_version() / 1000) return CUDA_ERROR_INVALID_IMAGE;
    if (capability != current_card()->capability) return CUDA_ERROR_NO_BINARY_FOR_GPU;
    *module = new_object();
    return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule module, const char* name) MAKES(function, module)

CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction function) {
    RECORD_USE(function);
    *value = 0;
    return CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
    RECORD_USE(function);
    ((Object*)function)->shared_bytes = value;
    return value <= SHARED_BYTES ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static CUresult check_launch(CUfunction function, unsigned threads, unsigned shared_bytes) {
    USE(function);
    return threads <= 1024 && (int)shared_bytes <= ((Object*)function)->shared_bytes ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuLaunchKernel(CUfunction function, unsigned blocks, unsigned blocks_y, unsigned blocks_z, unsigned threads,
                        unsigned threads_y, unsigned threads_z, unsigned shared_bytes, CUstream stream, void** parameters,
                        void** extra) {
    RECORD_USE(stream);
    return check_launch(function, threads, shared_bytes);
}

CUresult cuLaunchCooperativeKernel(CUfunction function, unsigned blocks, unsigned blocks_y, unsigned blocks_z,
                                   unsigned threads, unsigned threads_y, unsigned threads_z, unsigned shared_bytes,
                                   CUstream stream, void** parameters) {
    RECORD_USE(stream);
    return blocks <= PROCESSORS ? check_launch(function, threads, shared_bytes) : CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
}

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode* mode) {
    static _Thread_local CUstreamCaptureMode current;
    CUstreamCaptureMode previous = current;
    current = *mode;
    *mode = previous;
    return record(__func__);
}

CUresult cuStreamBeginCapture_v2(CUstream stream, CUstreamCaptureMode mode) {
    RECORD_USE(stream);
    ((Object*)stream)->is_capturing = true;
    return CUDA_SUCCESS;
}

CUresult cuStreamBeginCaptureToGraph(CUstream stream, CUgraph graph, const CUgraphNode* after, const CUgraphEdgeData* edges,
                                     size_t count, CUstreamCaptureMode mode) {
    RECORD_USE(graph);
    return cuStreamBeginCapture_v2(stream, mode);
}

// While it captures, a stream is its own graph.
CUresult cuStreamGetCaptureInfo_v3(CUstream stream, CUstreamCaptureStatus* status, cuuint64_t* id, CUgraph* graph,
                                   const CUgraphNode** tail, const CUgraphEdgeData** edges, size_t* count) {
    RECORD_USE(stream);
    *status = stream && ((Object*)stream)->is_capturing ? CU_STREAM_CAPTURE_STATUS_ACTIVE : CU_STREAM_CAPTURE_STATUS_NONE;
    *graph = (CUgraph)stream;
    return CUDA_SUCCESS;
}

CUresult cuStreamEndCapture(CUstream stream, CUgraph* graph) {
    RECORD_USE(stream);
    ((Object*)stream)->is_capturing = false;
    *graph = new_object();
    return CUDA_SUCCESS;
}

CUresult cuGraphAddNode_v2(CUgraphNode* node, CUgraph graph, const CUgraphNode* after, const CUgraphEdgeData* edges,
                           size_t count, CUgraphNodeParams* parameters) {
    RECORD_USE(graph);
    *node = new_object();
    if (parameters->type == CU_GRAPH_NODE_TYPE_CONDITIONAL) {
        if (parameters->conditional.ctx != current_card()) abort();
        parameters->conditional.phGraph_out = malloc(sizeof(CUgraph));
        *parameters->conditional.phGraph_out = new_object();
    }
    return CUDA_SUCCESS;
}

CUresult cuStreamUpdateCaptureDependencies_v2(CUstream stream, CUgraphNode* nodes, const CUgraphEdgeData* edges,
                                              size_t count, unsigned flags) CHECKS(stream, *nodes)
CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle* condition, CUgraph graph, CUcontext context,
                                        unsigned value, unsigned flags) CHECKS(graph, NULL)
CUresult cuUserObjectCreate(CUuserObject* object, void* data, CUhostFn release, unsigned count, unsigned flags) MAKES(object, NULL)
CUresult cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned count, unsigned flags) CHECKS(graph, object)
CUresult cuGraphGetNodes(CUgraph graph, CUgraphNode* nodes, size_t* count) CHECKS(graph, NULL)
CUresult cuGraphDestroy(CUgraph graph) CHECKS(graph, NULL)
CUresult cuGraphInstantiateWithFlags(CUgraphExec* executable, CUgraph graph, unsigned long long flags) MAKES(executable, graph)
CUresult cuGraphLaunch(CUgraphExec executable, CUstream stream) CHECKS(executable, stream)
CUresult cuGraphExecDestroy(CUgraphExec executable) CHECKS(executable, NULL)
