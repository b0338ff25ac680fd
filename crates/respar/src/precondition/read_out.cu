// No row is empty.
KERNEL end_rows_with_one(u64 count, const Index* offsets, Value* values) {
    u64 row = thread_index();
    if (row < count) values[offsets[row + 1] - 1] = Value{1};
}
