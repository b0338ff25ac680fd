// The order in which a vector is summed, which sums.rs describes. A summand is any type with a `+`, a
// `warp_read` and `{}` for zero.

constexpr u32 CHUNK = 256, CHUNK_ROWS = CHUNK / WARP;

DEVICE u64 chunks_of(u64 count) { return (count + CHUNK - 1) / CHUNK; }

// Every lane gets the sum.
template <class S>
DEVICE S fold_lanes(S own) {
#pragma unroll
    for (u32 step = WARP / 2; step > 0; step /= 2) own = own + warp_read(own, lane() ^ step);
    return own;
}

// A warp sums the first CHUNK items, or all if there are fewer.
template <class S>
DEVICE S sum_chunk(const S* items, u64 count) {
    S own = {};
#pragma unroll
    for (u32 at = lane(), row = 0; row < CHUNK_ROWS; row++, at += WARP) own = own + (at < count ? items[at] : S{});
    return fold_lanes(own);
}

// The only block sums the chunks' sums, for its first warp. Upper levels go after them, in `partials`.
template <class S>
DEVICE S sum_partials(S* partials, u64 count) {
    __shared__ S top_level[CHUNK];
    for (; count > CHUNK; count = chunks_of(count)) {
        S* next = chunks_of(count) > CHUNK ? partials + count : top_level;
        for (u64 chunk = threadIdx.x / WARP; chunk * CHUNK < count; chunk += blockDim.x / WARP) {
            S sum = sum_chunk(partials + chunk * CHUNK, count - chunk * CHUNK);
            if (lane() == 0) next[chunk] = sum;
        }
        __syncthreads();
        partials = next;
    }
    return threadIdx.x < WARP ? sum_chunk(partials, count) : S{};
}
