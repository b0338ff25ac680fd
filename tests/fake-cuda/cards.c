// The cards, their contexts, and the record of calls.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "fake.h"

enum { MOST_CARDS = 8, DEEPEST_STACK = 8 };

static Card cards[MOST_CARDS];
static int card_count, log_file = -1;
static _Atomic unsigned long long last_id;
static _Thread_local Card* stack[DEEPEST_STACK];
static _Thread_local int depth;

static const char* setting(const char* name, const char* otherwise) { return getenv(name) ? getenv(name) : otherwise; }

__attribute__((constructor)) static void describe_machine(void) {
    for (char* rest = (char*)setting("FAKE_CUDA_CARDS", ""); *rest && card_count < MOST_CARDS; card_count++) {
        cards[card_count].capability = (int)strtol(rest, &rest, 10);
        cards[card_count].has_pools = *rest != 'n';
        rest += *rest == 'n';
    }
    log_file = open(setting("FAKE_CUDA_LOG", "/dev/null"), O_WRONLY | O_CREAT | O_APPEND, 0600);
}

int driver_version(void) { return atoi(setting("FAKE_CUDA_VERSION", "13000")); }
Card* current_card(void) { return depth ? stack[depth - 1] : NULL; }

void* new_object(void) {
    Object* object = calloc(1, sizeof(Object));
    object->context_id = current_card()->id;
    return object;
}

CUresult record(const char* function) {
    // One write for the line, so that threads' lines do not mix.
    dprintf(log_file, "%s %d\n", function, depth ? (int)(current_card() - cards) : -1);
    const char* failure = setting("FAKE_CUDA_FAILURE", "");
    size_t len = strlen(function);
    return strncmp(failure, function, len) == 0 && failure[len] == ' ' ? atoi(failure + len) : CUDA_SUCCESS;
}

CUresult check_use(const char* function, const void* object) {
    unsigned long long current = depth ? current_card()->id : 0;
    unsigned long long wanted = object ? ((const Object*)object)->context_id : current;
    if (current && current == wanted) return CUDA_SUCCESS;
    bool is_destroyed = true;
    for (int index = 0; index < card_count; index++) is_destroyed &= !wanted || cards[index].id != wanted;
    // The main thread resets, and may overtake a call that another thread has just begun.
    if (depth && is_destroyed && gettid() != getpid()) return CUDA_ERROR_CONTEXT_IS_DESTROYED;
    fprintf(stderr, "%s was called in context %llu, for an object of context %llu\n", function, current, wanted);
    abort();
}

CUresult cuInit(unsigned flags) { return card_count ? record(__func__) : CUDA_ERROR_NO_DEVICE; }
CUresult cuDriverGetVersion(int* version) { return *version = driver_version(), record(__func__); }
CUresult cuDeviceGetCount(int* count) { return *count = card_count, record(__func__); }
CUresult cuDeviceGet(CUdevice* device, int index) { return *device = index, record(__func__); }
CUresult cuDeviceTotalMem_v2(size_t* bytes, CUdevice device) { return *bytes = MEMORY_BYTES, record(__func__); }

CUresult cuGetErrorName(CUresult status, const char** name) {
    *name = status == CUDA_ERROR_OUT_OF_MEMORY ? "CUDA_ERROR_OUT_OF_MEMORY" : NULL;
    return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGetErrorString(CUresult status, const char** text) { return cuGetErrorName(status, text); }

CUresult cuDeviceGetName(char* name, int room, CUdevice device) {
    snprintf(name, room, "Fake %d", cards[device].capability);
    return record(__func__);
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
    switch (attribute) {
        case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: *value = cards[device].capability / 10; break;
        case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: *value = cards[device].capability % 10; break;
        case CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: *value = cards[device].has_pools; break;
        case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: *value = PROCESSORS; break;
        case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: *value = SHARED_BYTES; break;
        case CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: *value = 1 << 20; break;
        case CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH:
        case CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: *value = 1; break;
        default: *value = 0;
    }
    return record(__func__);
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice device) {
    RECORD();
    if (!cards[device].id) cards[device].id = ++last_id;
    *context = &cards[device];
    return CUDA_SUCCESS;
}

// As in the real driver, the context keeps its address and stays current, and pools keep their memory.
CUresult cuDevicePrimaryCtxReset_v2(CUdevice device) {
    cards[device].id = 0;
    cards[device].other_bytes = 0;
    return record(__func__);
}

CUresult cuCtxGetId(CUcontext context, unsigned long long* id) {
    *id = context->id;
    return *id ? record(__func__) : CUDA_ERROR_CONTEXT_IS_DESTROYED;
}

CUresult cuCtxGetCurrent(CUcontext* context) { return *context = current_card(), record(__func__); }

CUresult cuCtxGetDevice(CUdevice* device) {
    if (!depth) return CUDA_ERROR_INVALID_CONTEXT;
    return *device = (int)(current_card() - cards), record(__func__);
}

CUresult cuCtxPushCurrent_v2(CUcontext context) {
    if (depth == DEEPEST_STACK) abort();
    return stack[depth++] = context, record(__func__);
}

CUresult cuCtxPopCurrent_v2(CUcontext* context) {
    if (!depth) return CUDA_ERROR_INVALID_CONTEXT;
    return *context = stack[--depth], record(__func__);
}

CUresult cuCtxSetCurrent(CUcontext context) {
    if (depth) depth--;
    if (context) stack[depth++] = context;
    return record(__func__);
}
