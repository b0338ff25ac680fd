constexpr u32 SLOTS_PER_THREAD = 4;

// `sources` may be null.
KERNEL gather(u64 count, const Index* __restrict__ sources, u64 available, const Value* __restrict__ from, u64 conjugate,
              Value* __restrict__ to) {
    u64 first = (u64)blockIdx.x * blockDim.x * SLOTS_PER_THREAD + threadIdx.x, source[SLOTS_PER_THREAD];
    Value value[SLOTS_PER_THREAD];
#pragma unroll
    for (u32 k = 0; k < SLOTS_PER_THREAD; k++) {
        u64 slot = least(count - 1, first + k * blockDim.x);
        source[k] = sources ? load_streaming(sources + slot) : slot;
    }
#pragma unroll
    for (u32 k = 0; k < SLOTS_PER_THREAD; k++) value[k] = source[k] < available ? conjugate_if(from[source[k]], conjugate) : Value{};
#pragma unroll
    for (u32 k = 0; k < SLOTS_PER_THREAD; k++) {
        if (first + k * blockDim.x < count) to[first + k * blockDim.x] = value[k];
    }
}

KERNEL sum_groups(u64 count, const Index* __restrict__ bounds, const Index* __restrict__ members, u64 unit,
                  const Value* __restrict__ from, Scalar<Value> beta, Value* to) {
    if (thread_index() >= count) return;
    Index slot = thread_index(), group = unit == 1 ? slot : slot / (Index)unit;
    Index at = bounds[group], end = bounds[group + 1];
    from += slot - group * unit;
    Value sum = at < end ? from[members[at] * unit] : Value{};
#pragma unroll 4
    for (at++; at < end; at++) sum = sum + from[members[at] * unit];
    store_scaled(to + slot, Value{1}, sum, beta.get());
}
