// The rows of entries that come in any order.

DEVICE Index row_among(Index first_row, Index last_row, const Index* offsets, u64 entry) {
    return first_at_least(first_row + 1, last_row + 1, entry + 1, [&](Index row) { return offsets[row]; }) - 1;
}

// The last of `count` is past the entries, and has the last row.
KERNEL describe_stretches(u64 count, u64 rows, const Index* offsets, Stretch* stretches) {
    FOR_ITEM(number);
    Stretch stretch = {row_among(0, rows - 1, offsets, number * STRETCH), 0};
    for (Index row = stretch.row + 1; row < rows && !stretch.has_empty_row(); row++) {
        u64 bit = offsets[row] - number * STRETCH;
        if (bit >= STRETCH) break;
        stretch.starts |= stretch.starts >> bit ? HAS_EMPTY_ROW : 1u << bit;
    }
    stretches[number] = stretch;
}

KERNEL look_up_rows(u64 count, const Index* __restrict__ entries, const Index* __restrict__ offsets,
                    const Stretch* __restrict__ stretches, Index* __restrict__ entry_rows) {
    u64 first = (u64)blockIdx.x * TILE + threadIdx.x;
    Index entry[ENTRIES_PER_THREAD];
    Stretch stretch[ENTRIES_PER_THREAD];
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) entry[k] = load_streaming(entries + least(first + k * THREADS, count - 1));
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) stretch[k] = stretches[entry[k] / STRETCH];
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) {
        Index row = stretch[k].row_of(entry[k]);
        if (stretch[k].has_empty_row()) {
            row = row_among(stretch[k].row, stretches[entry[k] / STRETCH + 1].row, offsets, entry[k]);
        }
        if (first + k * THREADS < count) entry_rows[first + k * THREADS] = row;
    }
}
