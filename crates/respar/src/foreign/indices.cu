// The kernels over a C program's indices.

KERNEL shift(u64 count, const Index* from, u64 by, Index* to) {
    FOR_ITEM(at);
    to[at] = from[at] + (Index)by;
}

// Sets a flag unless `is_expected(position, index)` holds for all, with the indices counted from zero.
template <class Test>
DEVICE void check_indices(u64 count, const Index* given, Index base, u32* has_changed, Test is_expected) {
    u64 first = (u64)blockIdx.x * TILE + threadIdx.x;
    auto position = [&](u32 k) { return least(first + k * THREADS, count - 1); };
    Index own[ENTRIES_PER_THREAD];
    bool is_same = true;
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) own[k] = load_streaming(given + position(k)) - base;
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) is_same &= is_expected(position(k), own[k]);
    if (warp_ballot(!is_same) && lane() == 0) post(has_changed, 1u);
}

KERNEL compare_with_copy(u64 count, const Index* __restrict__ given, u64 base, const Index* __restrict__ copy, u64,
                         u32* has_changed) {
    check_indices(count, given, base, has_changed, [&](Index at, Index index) { return index == load_streaming(copy + at); });
}

KERNEL compare_with_offsets(u64 count, const Index* __restrict__ given, u64 base, const Index* __restrict__ offsets,
                            u64 len, u32* has_changed) {
    check_indices(count, given, base, has_changed, [&](Index at, Index row) {
        const Index* bounds = offsets + least<Index>(row, len - 2);
        return (row < len - 1) & (bounds[0] <= at) & (at < bounds[1]);
    });
}

KERNEL find_disorder(u64 count, const Index* rows, const Index* columns, Index* found) {
    FOR_ITEM(at);
    if (at > 0 && rows[at] == rows[at - 1] && columns[at] <= columns[at - 1]) lower(found, at);
}
