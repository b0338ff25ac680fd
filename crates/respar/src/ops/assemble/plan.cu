KERNEL find_slots(u64 count, Pattern a, u64 block_size, const Index* rows, const Index* columns, Index* slots, Index* missing) {
    FOR_ITEM(at);
    Index size = block_size, block = a.find(rows[at] / size, columns[at] / size);
    slots[at] = (block * size + rows[at] % size) * size + columns[at] % size;
    if (block == NONE) lower(missing, at);
}

KERNEL flag_firsts(u64 count, const Index* rows, const Index* columns, Index* is_first) {
    FOR_ITEM(at);
    is_first[at] = at == 0 || rows[at] != rows[at - 1] || columns[at] != columns[at - 1];
}
