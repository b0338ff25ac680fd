// Finds each entry's mirror image in a square pattern, unless one is missing. A thread's searches advance together,
// so that their loads overlap.
KERNEL mirror(u64 entries, u64 rows, Pattern a, Index* __restrict__ sources, u32* has_failed) {
    if (__syncthreads_or(threadIdx.x == 0 && peek(has_failed))) return;
    Tile tile = locate_tile(entries, rows, a.offsets);
    Index at[ENTRIES_PER_THREAD], len[ENTRIES_PER_THREAD], longest = 0;
    bool is_missing = false;
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) {
        const Index* bounds = a.offsets + a.columns[tile.entry[k]];
        at[k] = least<Index>(bounds[0], entries - 1), len[k] = bounds[1] - bounds[0];
        longest = greatest(longest, len[k]), is_missing |= len[k] == 0;
    }
    for (; longest > 1; longest -= longest / 2) {
#pragma unroll
        for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) {
            Index half = len[k] / 2;
            at[k] += a.columns[at[k] + half] <= tile.row[k] ? half : 0, len[k] -= half;
        }
    }
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) {
        is_missing |= a.columns[at[k]] != tile.row[k];
        if (tile.has(k, entries)) sources[tile.entry[k]] = at[k];
    }
    if (warp_ballot(is_missing) && lane() == 0) post(has_failed, 1u);
}
