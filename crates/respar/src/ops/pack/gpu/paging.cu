// Gives tiles their pages and codes, and measures how they read x.

struct Scatter {
    // The entries in tiles that reach too many pages.
    u64 wide;
    // Those of them whose columns are far from that of the tile's middle entry.
    u64 far;
    // The first entries of each tile, and the lines of the cache that they read.
    u64 sampled, lines;
};

// The slot of a page in a hash table with one for each lane, or WARP if that is full.
DEVICE u32 enter_page(Index* table, Index page) {
    for (u32 probe = 0; probe < WARP; probe++) {
        u32 slot = (page / PAGE + probe) % WARP;
        Index held = *(volatile Index*)(table + slot);
        if (held == NONE) held = atomicCAS(table + slot, NONE, page);
        if (held == NONE || held == page) return slot;
    }
    return WARP;
}

DEVICE u32 count_distinct(Index own, bool counts) {
    for (u32 other = 0; other < WARP; other++) counts &= (warp_read(own, other) != own) | (other >= lane());
    return __popc(warp_ballot(counts));
}

// A block for each tile.
KERNEL BOUNDS(THREADS, 4) page_tiles(const RunTile* tiles, const Index* columns, u64 line, u64 far, Index* pages,
                                     Codes* codes, Scatter* scatter) {
    __shared__ Index table[WARP];
    __shared__ u32 overflows, far_entries;
    const RunTile tile = tiles[blockIdx.x];
    columns += tile.first_entry;
    Index column[PER_THREAD];
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) column[k] = tile.entries ? columns[least<u32>(place_in_chunk(k), tile.entries - 1)] : 0;
    if (threadIdx.x < WARP) table[threadIdx.x] = NONE;
    if (threadIdx.x == 0) overflows = far_entries = 0;
    __syncthreads();

    Codes own = {};
    bool fits = true;
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) {
        u32 slot = fits ? enter_page(table, column[k] / PAGE * PAGE) : WARP;
        fits = slot < WARP;
        own.pairs[k / 2] |= (u32)(slot % WARP * PAGE + column[k] % PAGE) << k % 2 * 16;
    }
    codes[thread_index()] = own;
    if (warp_ballot(!fits) && lane() == 0) atomicAdd(&overflows, 1u);
    __syncthreads();

    if (overflows) {
        Index middle = columns[tile.entries / 2];
        u32 count = 0;
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) {
            count += place_in_chunk(k) < tile.entries && greatest(column[k], middle) - least(column[k], middle) > far;
        }
        count = warp_total(count);
        if (lane() == 0) atomicAdd(&far_entries, count);
        __syncthreads();
    }
    if (threadIdx.x >= WARP) return;
    pages[(u64)blockIdx.x * WARP + lane()] = overflows ? NONE : table[lane()] == NONE ? 0 : table[lane()];
    u32 lines = count_distinct(column[0] / line, lane() < tile.entries);
    if (lane() > 0) return;
    if (overflows) atomicAdd(&scatter->wide, (u64)tile.entries), atomicAdd(&scatter->far, (u64)far_entries);
    atomicAdd(&scatter->sampled, least<u64>(WARP, tile.entries));
    atomicAdd(&scatter->lines, (u64)lines);
}
