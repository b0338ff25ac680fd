// Memory, which is the host's, and copies.
#include <string.h>

#include "fake.h"

// What comes before each allocation. Its size keeps the alignment.
typedef struct {
    _Alignas(256) Object object;
    size_t bytes;
    bool is_pooled;
} Header;

static CUresult allocate(CUdeviceptr* address, size_t bytes, bool is_pooled) {
    Card* card = current_card();
    if (card->pooled_bytes + card->other_bytes + bytes > MEMORY_BYTES) return CUDA_ERROR_OUT_OF_MEMORY;
    *(is_pooled ? &card->pooled_bytes : &card->other_bytes) += bytes;
    Header* header = aligned_alloc(sizeof(Header), (bytes / sizeof(Header) + 2) * sizeof(Header));
    *header = (Header){.object.context_id = card->id, .bytes = bytes, .is_pooled = is_pooled};
    *address = (CUdeviceptr)memset(header + 1, 0, bytes);
    return CUDA_SUCCESS;
}

static CUresult release(CUdeviceptr address) {
    Header* header = (Header*)address - 1;
    if (!header->is_pooled) USE(&header->object);
    *(header->is_pooled ? &current_card()->pooled_bytes : &current_card()->other_bytes) -= header->bytes;
    free(header);
    return CUDA_SUCCESS;
}

CUresult cuMemGetInfo_v2(size_t* unused, size_t* total) {
    RECORD_USE(NULL);
    *total = MEMORY_BYTES;
    *unused = MEMORY_BYTES - current_card()->pooled_bytes - current_card()->other_bytes;
    return CUDA_SUCCESS;
}

// A pool is its card.
CUresult cuMemPoolCreate(CUmemoryPool* pool, const CUmemPoolProps* properties) {
    RECORD_USE(NULL);
    CUdevice device;
    TRY(cuCtxGetDevice(&device));
    if (properties->allocType != CU_MEM_ALLOCATION_TYPE_PINNED || properties->location.id != device) abort();
    *pool = (CUmemoryPool)current_card();
    return current_card()->has_pools ? CUDA_SUCCESS : CUDA_ERROR_NOT_SUPPORTED;
}

CUresult cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute, void* value) { return record(__func__); }
CUresult cuMemPoolTrimTo(CUmemoryPool pool, size_t bytes) { return record(__func__); }
CUresult cuMemPoolDestroy(CUmemoryPool pool) { return record(__func__); }

CUresult cuMemAllocFromPoolAsync(CUdeviceptr* address, size_t bytes, CUmemoryPool pool, CUstream stream) {
    RECORD_USE(stream);
    if ((Card*)pool != current_card()) abort();
    return allocate(address, bytes, true);
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
    RECORD_USE(stream);
    return release(address);
}

CUresult cuMemAlloc_v2(CUdeviceptr* address, size_t bytes) {
    RECORD_USE(NULL);
    return allocate(address, bytes, false);
}

CUresult cuMemFree_v2(CUdeviceptr address) {
    RECORD_USE(NULL);
    return release(address);
}

CUresult cuMemHostAlloc(void** start, size_t bytes, unsigned flags) {
    RECORD_USE(NULL);
    return allocate((CUdeviceptr*)start, bytes, false);
}

CUresult cuMemFreeHost(void* start) {
    RECORD_USE(NULL);
    return release((CUdeviceptr)start);
}

CUresult cuMemsetD8Async(CUdeviceptr start, unsigned char value, size_t bytes, CUstream stream) {
    RECORD_USE(stream);
    memset((void*)start, value, bytes);
    return CUDA_SUCCESS;
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
    RECORD_USE(stream);
    memmove((void*)to, (const void*)from, bytes);
    return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr to, const void* from, size_t bytes, CUstream stream) {
    RECORD_USE(stream);
    memcpy((void*)to, from, bytes);
    return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoHAsync_v2(void* to, CUdeviceptr from, size_t bytes, CUstream stream) {
    RECORD_USE(stream);
    memcpy(to, (const void*)from, bytes);
    return CUDA_SUCCESS;
}
