KERNEL clear_places(u64 count, Index* places) {
    FOR_ITEM(row);
    places[row] = NONE;
}

KERNEL set_places(u64 count, const Index* rows, Index* places) {
    FOR_ITEM(place);
    places[rows[place]] = place;
}

KERNEL flag_changed(u64 count, Pattern a, const Index* places, u64 clears_columns, Index* flags, Index* lacking) {
    FOR_ITEM(row);
    bool is_changed = places[row] != NONE;
    if (is_changed && a.find(row, row) == NONE) lower(lacking, row);
    for (Index at = a.offsets[row]; clears_columns && !is_changed && at < a.offsets[row + 1]; at++) {
        is_changed = places[a.columns[at]] != NONE;
    }
    flags[row] = is_changed;
}
