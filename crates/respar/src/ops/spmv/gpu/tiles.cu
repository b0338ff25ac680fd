// y = alpha·A·x + beta·y from compressed rows that were analysed into tiles.
//
// Traffic: a value and an index for each entry, two bytes and y for each row, and x through the caches.

KERNEL BOUNDS(THREADS, Entries<false>::BLOCKS) multiply_tiles(TILE_PARAMETERS, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply_tile(tiles, bounds, targets, Entries<false>{ENTRIES}, x, WholeRuns{}, OUTPUT);
}

KERNEL BOUNDS(THREADS, Entries<true>::BLOCKS) multiply_mapped_tiles(TILE_PARAMETERS, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply_tile(tiles, bounds, targets, Entries<true>{ENTRIES}, x, WholeRuns{}, OUTPUT);
}

KERNEL finish_long_rows(u64 count, const Index* long_rows, const Index* offsets, OUTPUT_PARAMETERS) {
    finish_long_row(count, long_rows, offsets, run_sums, OUTPUT);
}
