// Flags the entries on one side of the diagonal, and those on it if asked.
KERNEL flag_triangle(u64 count, const Index* rows, const Index* columns, u64 is_lower, u64 has_diagonal, Index* flags) {
    FOR_ITEM(at);
    flags[at] = rows[at] == columns[at] ? has_diagonal : (columns[at] < rows[at]) == is_lower;
}
