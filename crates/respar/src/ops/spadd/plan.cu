// The pattern of a sum, with a thread for each entry of an operand, so that long rows cost no more.

KERNEL flag_extra(u64 count, Pattern a, const Index* rows, const Index* columns, Index* extra) {
    FOR_ITEM(at);
    extra[at] = a.find(rows[at], columns[at]) == NONE;
}

KERNEL add_offsets(u64 count, const Index* a, const Index* b, const Index* extra, Index* offsets) {
    FOR_ITEM(row);
    offsets[row] = a[row] + extra[b[row]];
}

KERNEL place_entries(u64 count, u64 is_a, const Index* rows, Pattern a, const Index* a_sources, Pattern b, const Index* b_sources,
                     const Index* extra, Index* columns, Index* from_a, Index* from_b) {
    FOR_ITEM(at);
    if (!is_a && extra[at + 1] == extra[at]) return;
    Index row = rows[at], column = (is_a ? a : b).columns[at];
    Index in_a = is_a ? at : a.first_from(row, column), in_b = is_a ? b.first_from(row, column) : at;
    bool is_in_b = in_b < b.offsets[row + 1] && b.columns[in_b] == column;
    Index place = in_a + extra[in_b];
    columns[place] = column;
    from_a[place] = !is_a ? NONE : a_sources ? a_sources[in_a] : in_a;
    from_b[place] = !is_in_b ? NONE : b_sources ? b_sources[in_b] : in_b;
}
