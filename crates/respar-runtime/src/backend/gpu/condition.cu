// The driver supplies this function when it loads the module.
extern "C" __device__ void cudaGraphSetConditional(u64 condition, u32 value);

KERNEL set_condition(u64 condition, const u64* flag) { cudaGraphSetConditional(condition, *flag != 0); }
