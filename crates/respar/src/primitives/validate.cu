// The checks of users' indices.

KERNEL rebase(u64 count, const Index* items, u64 base, u64 bound, u64 has_padding, Index* copy, Index* bad) {
    FOR_ITEM(at);
    Index item = items[at];
    bool is_padding = has_padding && item == NONE;
    copy[at] = is_padding ? item : item - base;
    if (!is_padding && (item > NONE / 2 || item - base >= bound)) lower(bad, at);
}

KERNEL find_fall(u64 count, const Index* items, u64 may_repeat, Index* found) {
    FOR_ITEM(at);
    if (at > 0 && items[at] + may_repeat <= items[at - 1]) lower(found, at);
}
