DEVICE Value element(Pattern a, const Value* values, u64 row, u64 column) {
    Index at = a.find(row, column);
    return at == NONE ? Value{} : values[at];
}

KERNEL diagonal(u64 count, Pattern a, const Value* values, Value* out) {
    u64 row = thread_index();
    if (row < count) out[row] = element(a, values, row, row);
}

// Consecutive threads write consecutive elements.
KERNEL to_dense(u64 rows, u64 cols, u64 row_stride, u64 column_stride, Pattern a, const Value* values, Value* out) {
    u64 at = thread_index();
    if (at >= rows * cols) return;
    u64 row = column_stride == 1 ? at / cols : at % rows, column = column_stride == 1 ? at % cols : at / rows;
    out[row * row_stride + column * column_stride] = element(a, values, row, column);
}

KERNEL flag_above(u64 count, const Value* values, const Index* places, Scalar<Real> threshold, Index* flags) {
    u64 at = thread_index();
    if (at >= count) return;
    Value value = values[places ? places[at] : at];
    flags[at] = has_nan(value) || modulus(value) > threshold.get();
}
