// y = alpha·A·x + beta·y from compressed rows that were analysed into tiles.
//
// Traffic: a value and an index for each entry, two bytes and y for each row, and x through the caches.

KERNEL BOUNDS(THREADS, Entries<false>::BLOCKS) multiply_tiles(TILE_PARAMETERS, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply_tile(tiles, bounds, targets, Entries<false>{ENTRIES}, x, WholeRuns{}, OUTPUT);
}

KERNEL BOUNDS(THREADS, Entries<true>::BLOCKS) multiply_mapped_tiles(TILE_PARAMETERS, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply_tile(tiles, bounds, targets, Entries<true>{ENTRIES}, x, WholeRuns{}, OUTPUT);
}

// A warp adds one long row's run sums in order, loading the next 32 while it adds these.
KERNEL finish_long_rows(u64 count, const Index* long_rows, const Index* offsets, OUTPUT_PARAMETERS) {
    u64 i = warp_index();
    if (i >= count) return;
    Index end = offsets[i + 1];
    auto load = [&](Index first) { return first + lane() < end ? run_sums[first + lane()] : Value{}; };
    Value total = {}, loaded = load(offsets[i]);
    for (Index first = offsets[i]; first < end; first += WARP) {
        Value own = loaded;
        loaded = load(first + WARP);
#pragma unroll
        for (u32 from = 0; from < WARP; from++) total = total + warp_read(own, from);
    }
    if (lane() == 0) OUTPUT.store_row(long_rows[i], total);
}
