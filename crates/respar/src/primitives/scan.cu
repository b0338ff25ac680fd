// A prefix sum over indices. A block takes one tile.

constexpr u32 PER_THREAD = 64 / sizeof(Index), TILE = THREADS * PER_THREAD;

KERNEL sum_tiles(u64 count, const Index* items, Index* tile_sums) {
    Index own = 0;
    u64 end = least(count, (u64)(blockIdx.x + 1) * TILE);
    for (u64 i = (u64)blockIdx.x * TILE + threadIdx.x; i < end; i += THREADS) own += items[i];
    Index before = sum_before(own);
    if (threadIdx.x == THREADS - 1) tile_sums[blockIdx.x] = before + own;
}

// `tile_starts` is the scanned `tile_sums`, or null for a single tile.
KERNEL scan_tiles(u64 count, Index* items, const Index* tile_starts) {
    u64 first = thread_index() * PER_THREAD;
    Index own[PER_THREAD], total = 0;
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) total += own[k] = first + k < count ? items[first + k] : 0;
    Index sum = sum_before(total) + (tile_starts ? tile_starts[blockIdx.x] : 0);
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) {
        if (first + k < count) items[first + k] = sum;
        sum += own[k];
    }
}
