constexpr u32 THREADS = 256, WARPS = THREADS / WARP;

// The sum of `value` over the block's earlier threads. A barrier must come between two calls.
template <class T>
DEVICE T sum_before(T value) {
    __shared__ T warp_totals[WARPS];
    T inclusive = value;
    for (u32 step = 1; step < WARP; step *= 2) {
        T earlier = warp_read(inclusive, (lane() - step) % WARP);
        if (lane() >= step) inclusive += earlier;
    }
    if (lane() == WARP - 1) warp_totals[threadIdx.x / WARP] = inclusive;
    __syncthreads();
    T sum = inclusive - value;
    for (u32 warp = 0; warp < threadIdx.x / WARP; warp++) sum += warp_totals[warp];
    return sum;
}
