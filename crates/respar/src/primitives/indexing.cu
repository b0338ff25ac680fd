// The maps and searches of indexing.rs.

KERNEL pick(u64 count, const Index* map, const Index* from, Index* picked) {
    FOR_ITEM(at);
    picked[at] = from[load_streaming(map + at)];
}

KERNEL divide(u64 count, const Index* items, u64 divisor, Index* quotients, Index* remainders) {
    FOR_ITEM(at);
    quotients[at] = items[at] / (Index)divisor;
    remainders[at] = items[at] % (Index)divisor;
}

KERNEL find_offsets(u64 count, u64 len, const Index* sorted, Index* offsets) {
    FOR_ITEM(key);
    offsets[key] = first_at_least(0, len, key, [&](Index at) { return sorted[at]; });
}

KERNEL find_rows(u64, u64 entries, u64 rows, const Index* offsets, Index* entry_rows) {
    Tile tile = locate_tile(entries, rows, offsets);
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) {
        if (tile.has(k, entries)) entry_rows[tile.entry[k]] = tile.row[k];
    }
}

KERNEL measure(u64 count, const Index* items, const Index* less, u64* results) {
    __shared__ u64 sums[THREADS / WARP], greatests[THREADS / WARP];
    u64 sum = 0, most = 0;
#pragma unroll 4
    for (u64 at = thread_index(); at < count; at += (u64)gridDim.x * THREADS) {
        u64 item = items[at] - (less ? less[at] : 0);
        sum += item, most = greatest(most, item);
    }
    sum = warp_total(sum), most = warp_greatest(most);
    if (lane() == 0) sums[threadIdx.x / WARP] = sum, greatests[threadIdx.x / WARP] = most;
    __syncthreads();
    if (threadIdx.x > 0) return;
    for (u32 warp = 1; warp < THREADS / WARP; warp++) sum += sums[warp], most = greatest(most, greatests[warp]);
    atomicAdd(results, sum), atomicMax(results + 1, most);
}

KERNEL list_kept(u64 count, const Index* before, Index* bounds) {
    FOR_ITEM(at);
    if (at + 1 == count || before[at + 1] != before[at]) bounds[before[at]] = at;
}
