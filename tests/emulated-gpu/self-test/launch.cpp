// Runs a kernel of a compiled module, as one block of 64 threads: launch MODULE KERNEL
#include <dlfcn.h>

#include <cstddef>

extern "C" {
int cuInit(unsigned);
int cuMemAlloc_v2(void**, size_t);
int cuMemFree_v2(void*);
int cuModuleGetFunction(void**, void*, const char*);
int cuLaunchKernel(void*, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void*, void**, void**);
}

int main(int, char** arguments) {
    void *kernel, *items, *parameters[] = {&items};
    return cuInit(0) || cuModuleGetFunction(&kernel, dlopen(arguments[1], RTLD_NOW), arguments[2]) ||
           cuMemAlloc_v2(&items, 63 * sizeof(int)) ||
           cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 64 * sizeof(int), nullptr, parameters, nullptr) || cuMemFree_v2(items);
}
