// What remains of a transposition once the entries are sorted by column.

KERNEL find_offsets(u64 cols, u64 nnz, const Index* sorted_columns, Index* offsets) {
    u64 column = thread_index();
    if (column <= cols) offsets[column] = first_at_least(0, nnz, column, [&](Index k) { return sorted_columns[k]; });
}

KERNEL find_longest(u64 rows, const Index* offsets, Index* longest) {
    __shared__ Index in_block;
    if (threadIdx.x == 0) in_block = 0;
    __syncthreads();
    u64 row = thread_index();
    Index in_warp = warp_greatest<Index>(row < rows ? offsets[row + 1] - offsets[row] : 0);
    if (lane() == 0) atomicMax(&in_block, in_warp);
    __syncthreads();
    if (threadIdx.x == 0) atomicMax(longest, in_block);
}

// Searching in the entries' own order keeps a warp on one path, which sorted order would not.
KERNEL find_rows(u64 rows, u64 nnz, const Index* offsets, Index* entry_rows) {
    u64 entry = thread_index();
    if (entry < nnz) entry_rows[entry] = first_at_least(0, rows, entry + 1, [&](Index row) { return offsets[row + 1]; });
}

KERNEL gather_rows(u64 nnz, const Index* entry_rows, const Index* sources, Index* sorted_rows) {
    u64 entry = thread_index();
    if (entry < nnz) sorted_rows[entry] = entry_rows[sources[entry]];
}
