// A validated pattern, as kernels take it.

struct Pattern {
    const Index *offsets, *columns;

    // The row's first entry whose column is at least this one, or the row's end.
    DEVICE Index first_from(u64 row, u64 column) const {
        return first_at_least(offsets[row], offsets[row + 1], column, [&](Index at) { return columns[at]; });
    }

    // NONE if the row lacks the column.
    DEVICE Index find(u64 row, u64 column) const {
        Index at = first_from(row, column);
        return at < offsets[row + 1] && columns[at] == column ? at : NONE;
    }
};
