// The inverses of the diagonal blocks, which mirrors blocks.rs.

constexpr u32 LARGEST_BLOCK = 32;

// A thread for each block.
KERNEL invert_blocks(u64 rows, u64 size, const Index* offsets, const Index* columns, const Value* values,
                     Value* inverses, PIVOT_PARAMETERS) {
    u64 first = thread_index() * size;
    if (first >= rows) return;
    u32 len = least(size, rows - first);
    auto at = [&](u32 row, u32 column) -> Value& { return inverses[first * size + column * len + row]; };
    auto swap = [](Value& a, Value& b) {
        Value kept = a;
        a = b, b = kept;
    };
    for (u32 row = 0; row < len; row++) {
        Index end = offsets[first + row + 1];
        Index entry = first_at_least(offsets[first + row], end, first, [&](Index k) { return columns[k]; });
        for (u32 column = 0; column < len; column++) {
            at(row, column) = entry < end && columns[entry] == first + column ? values[entry++] : Value{};
        }
    }

    unsigned char chosen[LARGEST_BLOCK];
    for (u32 step = 0; step < len; step++) {
        u32 best = step;
        for (u32 row = step + 1; row < len; row++) best = modulus(at(row, step)) > modulus(at(best, step)) ? row : best;
        chosen[step] = best;
        for (u32 column = 0; column < len; column++) swap(at(step, column), at(best, column));
        Value pivot = CHECKED_PIVOT(at(step, step), first + step);
        at(step, step) = from_parts(1);
        for (u32 column = 0; column < len; column++) at(step, column) = at(step, column) / pivot;
        for (u32 row = 0; row < len; row++) {
            if (row == step) continue;
            Value factor = at(row, step);
            at(row, step) = {};
            for (u32 column = 0; column < len; column++) at(row, column) = at(row, column) - factor * at(step, column);
        }
    }
    for (u32 step = len; step-- > 0;) {
        for (u32 row = 0; row < len; row++) swap(at(row, step), at(row, chosen[step]));
    }
}

// A thread for each row.
KERNEL apply_blocks(u64 rows, u64 size, const Value* __restrict__ inverses, const Value* __restrict__ x, Value* y) {
    u64 row = thread_index();
    if (row >= rows) return;
    u64 first = row - (Index)row % (u32)size;
    u32 len = least(size, rows - first);
    inverses += first * size + (row - first);
    Value sum = inverses[0] * x[first];
    for (u32 column = 1; column < len; column++) sum = sum + inverses[column * len] * x[first + column];
    y[row] = sum;
}
