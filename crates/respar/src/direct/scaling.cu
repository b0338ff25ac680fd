// The kernels of scaling.rs. A thread has a row of one matrix.

constexpr u32 CONJUGATED = 1u << 31, UNREAD = ~0u;

DEVICE double power_of_two(double number) {
    return __longlong_as_double(least(greatest(__double_as_longlong(number) >> 52, 1ll), 2046ll) << 52);
}

KERNEL find_scales(u64 count, Rows a, u64 kind, u64 side, const double* planned, double* scales) {
    if (thread_index() >= count) return;
    u64 matrix = thread_index() / a.rows, row = thread_index() % a.rows;
    scales += matrix * (kind == LU ? 2 : 1) * a.rows;
    const double* others = side ? scales : planned;
    double largest = 0;
    a.for_each(matrix, row, [&](u32, u32 column, Value value) {
        if (kind != CHOLESKY || column == row) largest = greatest(largest, size(value) * others[column]);
    });
    double wanted = kind == LU ? 1 / largest : sqrt(planned[row]) / sqrt(largest);
    scales[side * a.rows + row] = largest == 0 || !is_finite(largest) ? 1 : power_of_two(wanted);
}

KERNEL scatter_scaled(u64 count, Rows a, u64 sides, const double* __restrict__ scales, const u32* __restrict__ slots,
                      Value* __restrict__ scaled) {
    if (thread_index() >= count) return;
    u64 matrix = thread_index() / a.rows, row = thread_index() % a.rows;
    scales += matrix * sides * a.rows;
    a.for_each(matrix, row, [&](u32 at, u32 column, Value value) {
        Value entry = scaled_by(value, scales[row], scales[(sides - 1) * a.rows + column]);
        if (slots[at] != UNREAD) scaled[matrix * a.nnz + (slots[at] & ~CONJUGATED)] = conjugate_if(entry, slots[at] & CONJUGATED);
    });
}
