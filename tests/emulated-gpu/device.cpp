// The driver's calls for the card, its memory and its modules. Handles that nothing looks into point nowhere.
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <string>

#include "host.h"

using namespace emulator;

// A wild 32-bit index of a small array most likely lands in no mapping at all, and a near miss lands in a guard.
constexpr size_t PAGE = 4096, GUARD = 16 * PAGE, ALIGNMENT = 16, MEMORY_BYTES = size_t(4) << 30;

static size_t round_up(size_t bytes, size_t unit) { return (bytes + unit - 1) / unit * unit; }

int emulator::setting(const char* name, int otherwise) { return getenv(name) ? atoi(getenv(name)) : otherwise; }
int emulator::processors() { return setting("EMULATED_GPU_PROCESSORS", 4); }
int emulator::most_shared_bytes() { return 227 << 10; }

char* emulator::allocate_guarded(size_t bytes) {
    if (bytes > MEMORY_BYTES) return nullptr;
    size_t mapped = round_up(bytes, PAGE);
    char* start = (char*)mmap(nullptr, mapped + 2 * GUARD, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED || mprotect(start + GUARD, mapped, PROT_READ | PROT_WRITE) != 0) return nullptr;
    memset(start + GUARD, GARBAGE, mapped);
    return start + GUARD + mapped - round_up(bytes, ALIGNMENT);
}

static std::mutex sizes_lock;
static auto& sizes = *new std::map<char*, size_t>;

static Status allocate(char** address, size_t bytes) {
    if (!(*address = allocate_guarded(bytes))) return OUT_OF_MEMORY;
    std::lock_guard guard(sizes_lock);
    sizes[*address] = bytes;
    return SUCCESS;
}

static Status release(char* address) {
    std::lock_guard guard(sizes_lock);
    size_t bytes = sizes.extract(address).mapped(), mapped = round_up(bytes, PAGE);
    char *end = address + round_up(bytes, ALIGNMENT), *start = end - mapped;
    for (char* at = start; at < end; at++) {
        if (at == address) at += bytes;
        if (at == end || *at == GARBAGE) continue;
        fprintf(stderr, "\nemulated GPU: byte %td of an allocation of %zu bytes has been written\n", at - address, bytes);
        abort();
    }
    munmap(start - GUARD, mapped + 2 * GUARD);
    return SUCCESS;
}

template <class T>
static Status answer(T* to, T value) {
    *to = value;
    return SUCCESS;
}

static char context;

extern "C" {

Status cuInit(unsigned) {
    static std::once_flag once;
    std::call_once(once, catch_faults);
    return SUCCESS;
}

Status cuDriverGetVersion(int* version) { return answer(version, 13000); }
Status cuGetErrorName(int, const char** name) { return answer(name, "refused by the emulator"); }
Status cuDeviceGetCount(int* count) { return answer(count, 1); }
Status cuDeviceGet(int* device, int) { return answer(device, 0); }
Status cuDeviceGetName(char* name, int room, int) { return snprintf(name, room, "Emulated GPU"), SUCCESS; }
Status cuDeviceTotalMem_v2(size_t* bytes, int) { return answer(bytes, MEMORY_BYTES); }

Status cuDeviceGetAttribute(int* value, int attribute, int) {
    enum { PROCESSORS = 16, L2_BYTES = 38, MAJOR = 75, COOPERATIVE = 95, SHARED_BYTES = 97, POOLS = 115, WIDE_VALUES = 122 };
    switch (attribute) {
    case PROCESSORS: return answer(value, processors());
    case L2_BYTES: return answer(value, setting("EMULATED_GPU_L2_KB", 1024) << 10);
    case MAJOR: return answer(value, 9);
    case SHARED_BYTES: return answer(value, most_shared_bytes());
    // Without pools, respar would round sizes up and reuse memory, which hides faults.
    default: return answer<int>(value, attribute == COOPERATIVE || attribute == POOLS || attribute == WIDE_VALUES);
    }
}

Status cuDevicePrimaryCtxRetain(char** retained, int) { return answer(retained, &context); }
Status cuCtxGetId(void*, Word* id) { return answer<Word>(id, 1); }
Status cuCtxGetCurrent(char** current) { return answer(current, &context); }
Status cuCtxGetDevice(int* device) { return answer(device, 0); }
Status cuCtxPushCurrent_v2(void*) { return SUCCESS; }
Status cuCtxPopCurrent_v2(char** popped) { return answer(popped, &context); }

Status cuMemPoolCreate(char** pool, const void*) { return answer(pool, &context); }
Status cuMemPoolSetAttribute(void*, int, void*) { return SUCCESS; }
Status cuMemPoolTrimTo(void*, size_t) { return SUCCESS; }
Status cuMemPoolDestroy(void*) { return SUCCESS; }
Status cuMemAllocFromPoolAsync(char** address, size_t bytes, void*, void*) { return allocate(address, bytes); }
Status cuMemAlloc_v2(char** address, size_t bytes) { return allocate(address, bytes); }
Status cuMemHostAlloc(char** address, size_t bytes, unsigned) { return allocate(address, bytes); }
Status cuMemFreeAsync(char* address, void*) { return release(address); }
Status cuMemFree_v2(char* address) { return release(address); }
Status cuMemFreeHost(char* address) { return release(address); }

// The code is a shared library, after its size. Its file stays open, for the reports of faults.
Status cuModuleLoadData(void** module, const char* code) {
    ssize_t bytes;
    memcpy(&bytes, code, sizeof bytes);
    int file = memfd_create("module", MFD_CLOEXEC);
    if (file < 0 || write(file, code + sizeof bytes, bytes) != bytes) return OUT_OF_MEMORY;
    std::string path = "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(file);
    if ((*module = dlopen(path.c_str(), RTLD_NOW))) return SUCCESS;
    fprintf(stderr, "emulated GPU: %s\n", dlerror());
    return INVALID_IMAGE;
}

Status cuModuleGetFunction(void** kernel, void* module, const char* name) {
    *kernel = dlsym(module, (std::string("emulated_") + name).c_str());
    return *kernel ? SUCCESS : NOT_FOUND;
}

Status cuFuncGetAttribute(int* value, int, void*) { return answer(value, 0); }
Status cuFuncSetAttribute(void*, int, int) { return SUCCESS; }

}  // extern "C"
