// What the kernels of plans share. Most take a thread for each item.

#define FOR_ITEM(name)          \
    u64 name = thread_index(); \
    if (name >= count) return

constexpr u32 THREADS = 256, ENTRIES_PER_THREAD = 8, TILE = THREADS * ENTRIES_PER_THREAD;

// Looking first spares most of the atomics when much is wrong.
DEVICE void lower(Index* lowest, u64 position) {
    if (position < peek(lowest)) atomicMin(lowest, (Index)position);
}

// A thread's entries in the block's tile, and their rows. Past the end it repeats the last.
struct Tile {
    Index entry[ENTRIES_PER_THREAD], row[ENTRIES_PER_THREAD];

    // Whether the thread's entry k is before the end.
    DEVICE bool has(u32 k, u64 entries) const { return (u64)blockIdx.x * TILE + k * THREADS + threadIdx.x < entries; }
};

// Two warps find the rows at the tile's ends, 32 probes at a time, which leaves each thread a short search in the cache.
DEVICE Tile locate_tile(u64 entries, u64 rows, const Index* offsets) {
    __shared__ Index end_rows[2];
    u64 first = (u64)blockIdx.x * TILE, last = least(entries, first + TILE) - 1;
    if (threadIdx.x < 2 * WARP) {
        Index entry = threadIdx.x < WARP ? first : last, low = 0, high = rows;
        while (high - low > 1) {
            Index step = (high - low + WARP - 1) / WARP, probe = low + (lane() + 1) * step;
            low += step * __popc(warp_ballot(probe < high && offsets[probe] <= entry));
            high = least(high, low + step);
        }
        if (lane() == 0) end_rows[threadIdx.x / WARP] = low;
    }
    __syncthreads();

    Tile tile;
    auto& [entry, row] = tile;
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) row[k] = end_rows[0], entry[k] = least(last, first + k * THREADS + threadIdx.x);
    for (Index len = end_rows[1] - end_rows[0] + 1; len > 1; len -= len / 2) {
#pragma unroll
        for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) row[k] += offsets[row[k] + len / 2] <= entry[k] ? len / 2 : 0;
    }
    return tile;
}
