// A product with a column-major B, from a row-major copy of a panel of its columns. An entry of A then costs one
// sector of the cache for several columns, and not one for each.

// The panel's rows are padded with zeros to a multiple of WIDE. A tile has a row for each group.
KERNEL copy_panel(u64 rows, Tiling tiling, Scalar<Value> alpha, Input b, Stored* panel) {
    Place<WIDE> place(tiling);
    u64 row = (u64)place.tile * place.groups + place.group, padded = (tiling.width + WIDE - 1) / WIDE * WIDE;
    if (row >= rows || place.column >= tiling.width || is_zero(alpha.get())) return;
    const Stored* from = b.data + place.batch * b.batch_stride + row * b.row_stride + place.column * b.column_stride;
    Pack<Stored, WIDE> elements = {};
#pragma unroll
    for (u32 k = 0; k < WIDE; k++) {
        if (place.column + k < tiling.width) elements.at[k] = from[k * b.column_stride];
    }
    *(Pack<Stored, WIDE>*)(panel + (place.batch * rows + row) * padded + place.column) = elements;
}

KERNEL BOUNDS(THREADS, BLOCKS) multiply_panel(ROW_PARAMETERS) {
    multiply<WIDE, 1, 6, true>(pieces, run_sums, a, tiling, b, alpha, beta, c);
}

// A thread takes a row, as if at random, and counts its first entries into `counts[0]`. Those whose column is far from
// that of the entry in the same place of the row before also count into `counts[1]`.
KERNEL sample_jumps(u64 rows, const Index* offsets, const Index* columns, u64* counts) {
    constexpr u32 MOST_ENTRIES = 32, NEAR = 8;
    u64 row = thread_index() * 0x9e3779b1u % rows;
    Index first = offsets[row], above = offsets[row ? row - 1 : 0];
    u64 entries = least<Index>(MOST_ENTRIES, offsets[row + 1] - first), jumps = entries;
    for (u32 k = 0; k < entries && above + k < first; k++) {
        Index own = columns[first + k], other = columns[above + k];
        if (greatest(own, other) - least(own, other) < NEAR) jumps--;
    }
    entries = warp_total(entries), jumps = warp_total(jumps);
    if (lane() == 0) atomicAdd(counts, entries), atomicAdd(counts + 1, jumps);
}
