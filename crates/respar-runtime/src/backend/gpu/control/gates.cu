// Where a graph has no conditional nodes, a gate says whether the kernels of a body run: they do unless it is zero.

// Runs before each pass. `outer` is the gate of the body around the loop or the condition, or null.
KERNEL set_gates(const u64* flag, const u64* outer, u64* gates) {
    bool is_reached = !outer || *outer != 0, is_set = *flag != 0;
    gates[0] = is_reached && is_set;
    gates[1] = is_reached && !is_set;
}

template <class Word>
DEVICE void copy_words(const void* from, void* to, u64 bytes) {
    for (u64 at = thread_index(); at < bytes / sizeof(Word); at += (u64)gridDim.x * blockDim.x) {
        ((Word*)to)[at] = ((const Word*)from)[at];
    }
}

KERNEL copy_gated(const void* from, void* to, u64 bytes, const u64* gate) {
    if (*gate == 0) return;
    u64 alignment = (u64)from | (u64)to | bytes;
    if (alignment % sizeof(uint4) == 0) copy_words<uint4>(from, to, bytes);
    else if (alignment % sizeof(u32) == 0) copy_words<u32>(from, to, bytes);
    else copy_words<char>(from, to, bytes);
}
