// The order in which a vector is summed, which sums.rs describes. A summand is any type with a `+`, a
// `warp_read` and `{}` for zero.

constexpr u32 CHUNK = 256, CHUNK_ROWS = CHUNK / WARP;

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
