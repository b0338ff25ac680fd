// Sets the conditions of CUDA's conditional nodes.

// The driver supplies this function when it loads the module.
extern "C" __device__ void cudaGraphSetConditional(u64 condition, u32 value);

// Runs before a loop's node, and at the end of each pass.
KERNEL test_loop(u64 condition, const u64* flag, u64* passes, u64 at_most, u64 is_first) {
    // Both loads come first, so that neither waits for the other.
    u64 value = *flag, before = *passes;
    u64 done = is_first ? 0 : before + 1;
    *passes = done;
    cudaGraphSetConditional(condition, value != 0 && done < at_most);
}

// Runs before both branches, so that the first cannot change what the second does. An empty branch has no condition.
KERNEL test_choice(const u64* flag, u64 has_if_set, u64 if_set, u64 has_if_clear, u64 if_clear) {
    bool is_set = *flag != 0;
    if (has_if_set) cudaGraphSetConditional(if_set, is_set);
    if (has_if_clear) cudaGraphSetConditional(if_clear, !is_set);
}
