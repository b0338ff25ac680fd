// A pattern with values, as `SparseView::as_argument` gives it. With `sources` it is a transpose: they say
// where each entry's block is stored, and the blocks are transposed too.
struct Matrix : Pattern {
    const Index* sources;
    const Value* values;
    u64 conjugate;

    DEVICE Value operator[](Index entry) const { return conjugate_if(values[sources ? sources[entry] : entry], conjugate); }

    DEVICE Value in_block(Index entry, u32 size, u32 row, u32 column) const {
        u64 at = sources ? ((u64)sources[entry] * size + column) * size + row : ((u64)entry * size + row) * size + column;
        return conjugate_if(values[at], conjugate);
    }
};
