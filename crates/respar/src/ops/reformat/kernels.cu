// The patterns and maps of conversions. Every count fits Index.

KERNEL flag_used(u64 count, const Index* slots, Index* is_used) {
    FOR_ITEM(at);
    is_used[at] = slots[at] != NONE;
}

KERNEL list_slots(u64 count, Pattern a, u64 rows, Index* columns, Index* sources) {
    FOR_ITEM(slot);
    Index row = (Index)slot % (Index)rows, at = a.offsets[row] + (Index)slot / (Index)rows;
    bool is_used = at < a.offsets[row + 1];
    sources[slot] = is_used ? at : NONE;
    columns[slot] = is_used ? a.columns[at] : NONE;
}

struct InBlock {
    Index block, row, column;
    DEVICE InBlock(Index slot, Index size) : block(slot / size / size), row(slot / size % size), column(slot % size) {}
};

KERNEL fill_blocks(u64 count, Pattern a, const Index* rows, const Index* columns, u64 size, Index* sources) {
    FOR_ITEM(slot);
    InBlock at(slot, size);
    sources[slot] = a.find(rows[at.block] * size + at.row, columns[at.block] * size + at.column);
}

KERNEL spread_offsets(u64 count, const Index* blocks, u64 size, Index* offsets) {
    FOR_ITEM(row);
    Index block_row = (Index)row / (Index)size, above = row - block_row * size, first = blocks[block_row];
    offsets[row] = (first * size + (above ? above * (blocks[block_row + 1] - first) : 0)) * size;
}

KERNEL spread_blocks(u64 count, Pattern blocks, const Index* rows, u64 size, const Index* offsets, Index* columns, Index* sources) {
    FOR_ITEM(slot);
    InBlock at(slot, size);
    Index row = rows[at.block], to = offsets[row * size + at.row] + (at.block - blocks.offsets[row]) * size + at.column;
    columns[to] = blocks.columns[at.block] * size + at.column;
    sources[to] = slot;
}

KERNEL list_dense(u64, u64 rows, u64 cols, u64 row_stride, u64 column_stride, Index* offsets, Index* columns, Index* places) {
    u64 at = thread_index();
    if (at <= rows) offsets[at] = at * cols;
    if (at >= rows * cols) return;
    Index row = (Index)at / (Index)cols, column = at - row * cols;
    columns[at] = column;
    places[at] = row * row_stride + column * column_stride;
}
