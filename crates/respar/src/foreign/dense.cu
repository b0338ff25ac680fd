// Unsorted rows into a dense matrix.

KERNEL clear_dense(u64 rows, u64 cols, u64 row_stride, u64 column_stride, Value* out) {
    u64 at = thread_index();
    if (at < rows * cols) out[column_stride == 1 ? at / cols * row_stride + at % cols : at % rows * row_stride + at / rows * column_stride] = {};
}

// One thread takes a row, so that duplicates are summed in order.
KERNEL add_to_dense(u64 rows, u64, u64 row_stride, u64 column_stride, Matrix a, Value* out) {
    u64 row = thread_index();
    if (row >= rows) return;
    for (Index at = a.offsets[row]; at < a.offsets[row + 1]; at++) {
        Value& element = out[row * row_stride + a.columns[at] * column_stride];
        element = is_zero(element) ? a[at] : element + a[at];
    }
}
