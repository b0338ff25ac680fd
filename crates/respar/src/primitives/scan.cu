// A prefix sum over indices. A block takes one tile.

constexpr u32 PER_THREAD = 64 / sizeof(Index), TILE = THREADS * PER_THREAD;

KERNEL sum_tiles(u64 count, const Index* items, Index* tile_sums) {
    Index own = 0;
    u64 end = least(count, (u64)(blockIdx.x + 1) * TILE);
    for (u64 i = (u64)blockIdx.x * TILE + threadIdx.x; i < end; i += THREADS) own += items[i];
    Index before = sum_before(own);
    if (threadIdx.x == THREADS - 1) tile_sums[blockIdx.x] = before + own;
}

// `tile_starts` is the scanned `tile_sums`, or null for a single tile. A thread scans consecutive items, which pass
// through shared memory so that the loads and stores are coalesced.
KERNEL scan_tiles(u64 count, Index* items, const Index* tile_starts) {
    __shared__ Index spaced[TILE + THREADS];
    // The gap after each thread's items spreads the threads over the banks.
    auto staged = [&](u32 at) -> Index& { return spaced[at + at / PER_THREAD]; };
    u32 held = least<u64>(TILE, count - (u64)blockIdx.x * TILE), first = threadIdx.x * PER_THREAD;
    items += (u64)blockIdx.x * TILE;
    Index own[PER_THREAD], total = 0, start = tile_starts ? tile_starts[blockIdx.x] : 0;
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) own[k] = k * THREADS + threadIdx.x < held ? items[k * THREADS + threadIdx.x] : 0;
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) staged(k * THREADS + threadIdx.x) = own[k];
    __syncthreads();
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) total += own[k] = staged(first + k);
    Index sum = start + sum_before(total);
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) staged(first + k) = sum, sum += own[k];
    __syncthreads();
    for (u32 at = threadIdx.x; at < held; at += THREADS) items[at] = staged(at);
}
