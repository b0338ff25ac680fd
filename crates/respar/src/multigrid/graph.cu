// Parts of a pattern, and what spreads along its entries.

KERNEL count_marked(u64 count, const Index* offsets, const unsigned char* marks, u64 mask, Index* lengths) {
    FOR_ITEM(row);
    Index length = 0;
    for (Index at = offsets[row], end = offsets[row + 1]; at < end; at++) length += (marks[at] & mask) != 0;
    lengths[row] = length;
}

// Takes the lengths, scanned.
KERNEL copy_marked(u64 count, Pattern a, const unsigned char* marks, u64 mask, const Index* numbers, const Index* offsets,
                   Index* columns, Index* sources) {
    FOR_ITEM(row);
    Index to = offsets[row];
    for (Index at = a.offsets[row], end = offsets[row + 1]; to < end; at++) {
        if (!(marks[at] & mask)) continue;
        columns[to] = numbers ? numbers[a.columns[at]] : a.columns[at];
        if (sources) sources[to] = at;
        to++;
    }
}

DEVICE u64 greatest_in_row(u64 most, Pattern a, u64 row, const u64* __restrict__ keys) {
#pragma unroll 4
    for (Index at = a.offsets[row], end = a.offsets[row + 1]; at < end; at++) most = greatest(most, keys[a.columns[at]]);
    return most;
}

KERNEL spread(u64 count, Pattern a, const Index* other_offsets, const Index* other_columns, const u64* only,
              const u64* keys, u64* most) {
    FOR_ITEM(row);
    u64 own = 0;
    if (!only || only[row]) {
        own = greatest_in_row(keys[row], a, row, keys);
        if (other_offsets) own = greatest_in_row(own, {other_offsets, other_columns}, row, keys);
    }
    most[row] = own;
}
