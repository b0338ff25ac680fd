// Reports where a kernel went wrong.
#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <ucontext.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "host.h"

namespace emulator {

thread_local const Kernel* running_kernel;

void fail(const char* what, const void* instruction) {
    fprintf(stderr, "\nemulated GPU: %s, block %u of %u, thread %u of %u: %s\n", running_kernel->name, blockIdx.x, gridDim.x,
            threadIdx.x, blockDim.x, what);
    Dl_info module;
    dladdr(running_kernel, &module);
    // The stack has the callers only if the thread itself is running.
    void* frames[32] = {(void*)instruction};
    int count = 1 + backtrace(frames + 1, 31);
    std::string command = std::string("addr2line --inlines --basenames --exe ") + module.dli_fname + " </dev/null";
    for (int at = 0; at < count; at++) {
        Dl_info owner;
        bool is_repeated = at > 0 && frames[at] == (char*)instruction - 1;
        if (is_repeated || !dladdr(frames[at], &owner) || owner.dli_fbase != module.dli_fbase) continue;
        // A return address is just past its call.
        char offset[32];
        snprintf(offset, sizeof offset, " %tx", (char*)frames[at] - 1 - (char*)module.dli_fbase);
        command += offset;
    }
    if (system((command + " >&2").c_str()) != 0) fputs("addr2line could not name the lines\n", stderr);
    abort();
}

static struct sigaction previous[NSIG];

static void on_fault(int signal, siginfo_t*, void* context) {
    // The instruction then faults again, for the program's own handler.
    if (!running_kernel) return (void)sigaction(signal, &previous[signal], nullptr);
    const char* what = signal == SIGILL   ? "an index is outside its array, an address is misaligned, or the kernel gave up"
                       : signal == SIGFPE ? "an integer is divided by zero"
                                          : "an address is outside every allocation";
    fail(what, (const char*)((ucontext_t*)context)->uc_mcontext.gregs[REG_RIP] + 1);
}

void catch_faults() {
    struct sigaction action = {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO;
    for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE}) sigaction(signal, &action, &previous[signal]);
}

}  // namespace emulator
