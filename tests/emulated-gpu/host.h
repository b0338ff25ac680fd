// What the emulator's own files share.
#pragma once
#include <cstddef>

#include "emulator.h"

namespace emulator {

// The statuses of cuda.h that it returns.
enum Status { SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, INVALID_IMAGE = 200, NOT_FOUND = 500, GRID_TOO_LARGE = 720 };

// The number in an environment variable.
int setting(const char* name, int otherwise);
int processors();
int most_shared_bytes();

// Garbage that is aligned to 16 bytes, and ends as near to an unmapped page as that allows. Null if there is no room.
char* allocate_guarded(size_t bytes);

struct Grid {
    unsigned blocks, threads, shared_bytes;
    bool is_cooperative;
};

// Runs a kernel to its end. A fault in it ends the process, with a report.
void run(const Kernel& kernel, Grid grid, void* const* parameters);

// While a kernel runs on this thread.
extern thread_local const Kernel* running_kernel;
// Names the running thread and the lines of source that led to `instruction`, and ends the process.
[[noreturn]] void fail(const char* what, const void* instruction);
void catch_faults();

}  // namespace emulator
