// C = alpha·A·Bᵀ + beta·C at C's entries. The work is shared out by entry, so long rows cost no more.
//
// A block stages a tile's indices and results in shared memory, so both move coalesced. A group of 2 or 8 threads
// takes four consecutive entries or a square of a block, and each thread is one of the order's lanes. A lane with
// no terms is +0, which changes no sum. Traffic: two indices and a value for each entry, and rows of A and B through
// the caches, once for all the group's entries that share them.

// A tile has at most this many scalar entries, or else THREADS squares.
constexpr u32 TILE = 4 * THREADS;

struct Work {
    u64 entries, per_tile, tiles, depth, block_size;
    const Index *__restrict__ rows, *__restrict__ columns;
};

typedef Pack<Stored, 4> Four;

template <bool IS_WIDE>
DEVICE Four load_four(const Input& input, const Stored* start, Index row, u64 left) {
    if (IS_WIDE) return input.load<4>(start, row);
    Four four = {};
#pragma unroll
    for (u32 k = 0; k < 4; k++) {
        if (k < left) four.at[k] = start[row * input.row_stride + k * input.column_stride];
    }
    return four;
}

// Adds the lanes of four sums, and calls `keep` once in the group with each one's number and total. At each step a
// thread keeps half of its sums, and takes its neighbour's share of those.
template <u32 LANES, class Keep>
DEVICE void fold_four(const Value* sums, Keep keep) {
    u32 own = threadIdx.x % LANES;
    auto exchange = [&](Value even, Value odd, u32 step) {
        return (own & step ? odd : even) + warp_read(own & step ? even : odd, lane() ^ step);
    };
    Value low = exchange(sums[0], sums[1], 1), high = exchange(sums[2], sums[3], 1);
    if (LANES == 2) return keep(own, low), keep(own + 2, high);
    Value total = exchange(low, high, 2);
    total = total + warp_read(total, lane() ^ 4);
    if (own < 4) keep(own, total);
}

// SIDE is that of a square, and divides the block size. LANES is 2 or 8.
template <bool IS_WIDE, u32 SIDE, u32 LANES>
DEVICE void sample(const Work& work, const Input& a, const Input& b, const Coefficients& coefficients, const Output& c) {
    constexpr u32 ROWS = SIDE == 1 ? 4 : SIDE, SUMS = ROWS * (SIDE == 1 ? 1 : SIDE);
    // For each square: its first row and column, and where its first result goes.
    Index *rows = (Index*)pool, *columns = rows + TILE;
    Value* results = (Value*)(columns + TILE);
    Index* corners = rows + TILE / 2;
    u32 batch = blockIdx.x / (u32)work.tiles, size = work.block_size, across = size / SIDE;
    Index first = (blockIdx.x - batch * (u32)work.tiles) * (Index)work.per_tile;
    u32 count = least<Index>(work.per_tile, work.entries - first), squares = count * across * across;
#pragma unroll
    for (u32 k = 0; k < (SIDE == 1 ? 4 : 1); k++) {
        u32 at = k * THREADS + threadIdx.x, block = least(at, squares - 1), top = 0, left = 0;
        if (across > 1) left = block % across * SIDE, top = block / across % across * SIDE, block /= across * across;
        rows[at] = load_streaming(work.rows + (first + block)) * size + top;
        columns[at] = load_streaming(work.columns + (first + block)) * size + left;
        if (SIDE > 1) corners[at] = (block * size + top) * size + left;
    }
    __syncthreads();

    u32 own = threadIdx.x % LANES, items = SIDE == 1 ? (squares + 3) / 4 : squares;
    const Stored* a_start = a.data + batch * a.batch_stride + 4 * own * a.column_stride;
    const Stored* b_start = b.data + batch * b.batch_stride + 4 * own * b.column_stride;
    Index depth = coefficients.uses_sums() ? work.depth : 0;
    // A warp folds together, so its groups past the end repeat the last square, and keep nothing.
#pragma unroll 1
    for (u32 item = threadIdx.x / LANES; item - lane() / LANES < items; item += THREADS / LANES) {
        Pack<Index, 4> row, column;
        if (SIDE == 1) row = ((Pack<Index, 4>*)rows)[item], column = ((Pack<Index, 4>*)columns)[item];
#pragma unroll
        for (u32 k = 0; k < SIDE && SIDE > 1; k++) row.at[k] = rows[item] + k, column.at[k] = columns[item] + k;

        Value sums[(SUMS + 3) / 4 * 4] = {};
        const Stored *from_a = a_start, *from_b = b_start;
#pragma unroll 1
        for (Index at = 4 * own; at < depth; at += 32) {
            Four left[ROWS], right[ROWS];
            auto repeats = [&](u32 k) { return SIDE == 1 && k > 0 && row.at[k] == row.at[k - (k > 0)]; };
#pragma unroll
            for (u32 k = 0; k < ROWS; k++) {
                right[k] = load_four<IS_WIDE>(b, from_b, column.at[k], depth - at);
                if (!repeats(k)) left[k] = load_four<IS_WIDE>(a, from_a, row.at[k], depth - at);
            }
#pragma unroll
            for (u32 k = 0; k < SUMS; k++) {
                if (repeats(k)) left[k] = left[k - 1];
                auto term = [&](u32 t) { return a.value_of(left[k / SIDE].at[t]) * b.value_of(right[k % ROWS].at[t]); };
                sums[k] = sums[k] + ((term(0) + term(1)) + (term(2) + term(3)));
            }
            if (LANES == 2) break;
            from_a += IS_WIDE ? 32 : 32 * a.column_stride, from_b += IS_WIDE ? 32 : 32 * b.column_stride;
        }
        Value* kept = results + (SIDE == 1 ? 4 * item : (u32)corners[item]);
#pragma unroll
        for (u32 done = 0; done < SUMS; done += 4) {
            fold_four<LANES>(sums + done, [&](u32 k, Value total) {
                if (item < items && done + k < SUMS) kept[SIDE == 1 ? k : (done + k) / SIDE * size + (done + k) % SIDE] = total;
            });
        }
    }
    __syncthreads();

    u64 start = batch * c.batch_stride + first * (size * size);
#pragma unroll 1
    for (u32 at = threadIdx.x; at < count * size * size; at += THREADS) c.store<1>(start + at, {{results[at]}}, coefficients);
}

constexpr u32 BLOCKS = sizeof(Value) > 8 ? 1 : sizeof(Value) + sizeof(Index) > 8 ? 2 : 4;

// The short kernels take a depth of up to 8.
#define SAMPLE(name, is_wide, side, blocks)                                                       \
    KERNEL BOUNDS(THREADS, blocks) name(Work work, Input a, Input b, OUTPUT_PARAMETERS) {         \
        sample<is_wide, side, 8>(work, a, b, {alpha, beta}, c);                                   \
    }                                                                                             \
    KERNEL BOUNDS(THREADS, blocks) name##_short(Work work, Input a, Input b, OUTPUT_PARAMETERS) { \
        sample<is_wide, side, 2>(work, a, b, {alpha, beta}, c);                                   \
    }

SAMPLE(narrow, false, 1, (BLOCKS + 1) / 2)
SAMPLE(wide, true, 1, BLOCKS)
SAMPLE(twos, true, 2, BLOCKS)
SAMPLE(threes, true, 3, BLOCKS)
SAMPLE(fours, true, 4, BLOCKS - BLOCKS / 4)
