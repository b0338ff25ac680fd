// Finds and lays out the slices whose rows share their diagonals.

constexpr int EXHAUSTED = 0x7fffffff;

// One lane's walk along its row, in step with the warp's other rows.
struct DiagonalWalk {
    const Index* columns;
    i64 row;
    Index next, end;

    DEVICE DiagonalWalk(u64 rows, const Index* offsets, const Index* columns) : columns(columns), row(thread_index()) {
        next = offsets[least<u64>(row, rows)];
        end = offsets[least<u64>(row + 1, rows)];
    }

    DEVICE i64 offset_at(Index entry) const { return (i64)columns[entry] - row; }

    // Moves to the warp's next diagonal, whose mask is empty at the end.
    DEVICE Diagonal step() {
        int own = next < end ? (int)offset_at(next) : EXHAUSTED, offset = warp_least(own);
        bool has_entry = next < end && own == offset;
        next += has_entry;
        return {offset, warp_ballot(has_entry)};
    }
};

// Takes a slice if each row is one run and its steps keep about a quarter of the lanes busy.
KERNEL count_diagonals(u64 rows, const Index* offsets, const Index* columns, unsigned char* taken, Index* widths,
                       Index* sizes) {
    u64 slice = warp_index();
    if (slice * WARP >= rows) return;
    DiagonalWalk walk(rows, offsets, columns);
    Index length = walk.end - walk.next;
    bool too_far = length > 0 && (walk.offset_at(walk.next) <= -EXHAUSTED || walk.offset_at(walk.end - 1) >= EXHAUSTED);
    if (warp_ballot(length > RUN || too_far)) return;

    u32 size = warp_total((u32)length), width = 0;
    while (walk.step().mask) {
        if (++width > size / 8 + 8) return;
    }
    if (lane() == 0) taken[slice] = 1, widths[slice] = width, sizes[slice] = size;
}

// Takes the widths and sizes, scanned. Each slice also enters itself in a hash table, by its
// diagonals, unless another got there first.
KERNEL fill_diagonals(u64 rows, const Index* offsets, const Index* columns, const Index* origins,
                      const unsigned char* taken, const Index* tables, const Index* first_values, Diagonal* diagonals,
                      Index* sources, u64 bucket_count, Index* buckets, u32* slice_buckets) {
    u64 slice = warp_index();
    if (slice * WARP >= rows || !taken[slice]) return;
    DiagonalWalk walk(rows, offsets, columns);
    Index at = first_values[slice], table_end = tables[slice + 1];
    u64 hash = 0;
    for (Index step = tables[slice]; step < table_end; step++) {
        Index entry = walk.next;
        Diagonal diagonal = walk.step();
        if (lane() == 0) diagonals[step] = diagonal;
        if (walk.next != entry) sources[at + __popc(diagonal.mask & lower_lanes())] = origins ? origins[entry] : entry;
        at += __popc(diagonal.mask);
        hash = (hash ^ (hash >> 29) ^ ((u64)diagonal.mask << 32 | (u32)diagonal.offset)) * 0x9e3779b97f4a7c15;
    }
    if (lane() == 0) {
        u32 bucket = slice_buckets[slice] = (u32)(hash >> 32) % (u32)bucket_count;
        atomicCAS(buckets + bucket, (Index)0, (Index)slice + 1);
    }
}

// Points slices with equal diagonals at one table, which then stays in cache.
KERNEL describe_diagonal_slices(u64 count, const unsigned char* taken, const Index* tables, const Index* first_values,
                                const Diagonal* diagonals, const Index* buckets, const u32* slice_buckets,
                                DiagonalSlice* slices) {
    u64 slice = thread_index();
    if (slice >= count) return;
    if (!taken[slice]) {
        slices[slice] = {0, 0, NOT_DIAGONAL};
        return;
    }
    Index other = buckets[slice_buckets[slice]] - 1;
    u32 own = tables[slice], shared = tables[other], width = tables[slice + 1] - own;
    bool equal = tables[other + 1] - shared == width;
    for (u32 j = 0; equal && j < width; j++) {
        Diagonal a = diagonals[own + j], b = diagonals[shared + j];
        equal = a.offset == b.offset && a.mask == b.mask;
    }
    slices[slice] = {first_values[slice], equal ? shared : own, width};
}
