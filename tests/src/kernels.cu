KERNEL spin(u64 cycles) {
    for (i64 start = clock64(); clock64() - start < (i64)cycles;) {
    }
}

KERNEL increment(u64 count, u32* counters) {
    if (thread_index() < count) counters[thread_index()]++;
}

KERNEL count_runs(u32* state, u32* output) { *output = ++*state; }
