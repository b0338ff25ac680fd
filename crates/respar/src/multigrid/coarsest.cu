// One block inverts a small matrix, as in coarsest.rs.

constexpr u32 MOST_ROWS = 128, BLOCK = 512, FREE = ~0u;

struct Candidate {
    Real size;
    u32 place;

    DEVICE void consider(Candidate other) {
        if (other.size > size || (other.size == size && other.place < place)) *this = other;
    }
};

DEVICE Candidate best_in_warp(Candidate own) {
    for (u32 step = 1; step < WARP; step *= 2) own.consider({warp_read(own.size, lane() ^ step), warp_read(own.place, lane() ^ step)});
    return own;
}

KERNEL BOUNDS(BLOCK, 1) invert(u64 rows, Pattern a, const Value* values, const Value* factors, Scalar<Real> tolerance,
                               Value* table, Value* inverse) {
    __shared__ Value left[MOST_ROWS], pivot_row[MOST_ROWS], pivot_column[MOST_ROWS];
    __shared__ Real right[MOST_ROWS];
    __shared__ u32 column_of[MOST_ROWS], row_of[MOST_ROWS];
    __shared__ Candidate candidates[BLOCK / WARP];
    const u32 n = rows, own = threadIdx.x, warp = own / WARP;
    const Real negative_tolerance = root(tolerance.get());
    for (u32 place = own; place < n * n; place += BLOCK) table[place] = {};
    if (own < n) {
        right[own] = root(modulus(factors[own]));
        left[own] = right[own] == 0 ? Value{} : factors[own] / right[own];
        column_of[own] = row_of[own] = FREE;
    }
    __syncthreads();
    for (Index at = own < n ? a.offsets[own] : 0, end = own < n ? a.offsets[own + 1] : 0; at < end; at++) {
        table[own * n + a.columns[at]] = left[own] * values[at] * right[a.columns[at]];
    }
    __syncthreads();

    for (u32 step = 0; step < n; step++) {
        Candidate best = {-1, FREE};
        for (u32 row = warp; row < n; row += BLOCK / WARP) {
            for (u32 column = lane(); column_of[row] == FREE && column < n; column += WARP) {
                if (row_of[column] != FREE) continue;
                Real size = modulus(table[row * n + column]) * (row == column ? 2 : 1);
                bool is_negative = row == column && real_part(table[row * n + column]) < 0;
                best.consider({size > (is_negative ? negative_tolerance : tolerance.get()) ? size : 0, row * n + column});
            }
        }
        best = best_in_warp(best);
        if (lane() == 0) candidates[warp] = best;
        __syncthreads();
        best = best_in_warp(candidates[lane() % (BLOCK / WARP)]);
        u32 p = best.place / n, q = best.place % n;
        Value pivot = best.size > 0 ? table[best.place] : from_parts(1);
        if (own < n) pivot_row[own] = table[p * n + own] / pivot, pivot_column[own] = table[own * n + q];
        if (own == 0) column_of[p] = q, row_of[q] = p;
        __syncthreads();
        for (u32 row = warp; row < n; row += BLOCK / WARP) {
            for (u32 column = lane(); column < n; column += WARP) {
                Value& element = table[row * n + column];
                if (column == q) element = (row == p ? from_parts(1) : pivot_column[row]) / pivot;
                else element = row == p ? -pivot_row[column] : element - pivot_column[row] * pivot_row[column];
            }
        }
        __syncthreads();
    }

    for (u32 place = own; place < n * n; place += BLOCK) {
        u32 row = column_of[place / n], column = row_of[place % n];
        inverse[row * n + column] = table[place] * right[row] * left[column];
    }
}
