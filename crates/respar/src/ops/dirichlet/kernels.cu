// A thread takes one changed row. One that is not fixed is listed only if columns are cleared.
KERNEL impose_dirichlet(u64 count, const Index* changed, const Index* places, const Value* values, Pattern a, Value* entries,
                        Value* b) {
    if (thread_index() >= count) return;
    Index row = changed[thread_index()], own = places[row];
    Value side = own == NONE ? b[row] : values[own];
    for (Index at = a.offsets[row]; at < a.offsets[row + 1]; at++) {
        Index column = a.columns[at];
        if (own != NONE) {
            entries[at] = from_parts(column == row);
        } else if (places[column] != NONE) {
            side = side - entries[at] * values[places[column]];
            entries[at] = {};
        }
    }
    b[row] = side;
}
