// The kernels over a C program's indices.

KERNEL shift(u64 count, const Index* from, u64 by, Index* to) {
    FOR_ITEM(at);
    to[at] = from[at] + (Index)by;
}

KERNEL find_change(u64 count, const Index* given, u64 base, const Index* kept, Index* found) {
    FOR_ITEM(at);
    if (given[at] != load_streaming(kept + at) + (Index)base) lower(found, 0);
}

KERNEL find_disorder(u64 count, const Index* rows, const Index* columns, Index* found) {
    FOR_ITEM(at);
    if (at > 0 && rows[at] == rows[at - 1] && columns[at] <= columns[at - 1]) lower(found, at);
}
