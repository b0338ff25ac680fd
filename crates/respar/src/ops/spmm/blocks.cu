// C = alpha·A·B + beta·C from compressed rows of blocks. A tile is `per_block` rows of blocks, whose values pass
// through shared memory `capacity` blocks at a time. Traffic: one index for each block, where scalar rows have
// one for each value.

#define BLOCK_PARAMETERS u64 rows, u64 per_block, u64 block_size, u64 capacity, Sparse a, Tiling tiling, Input b, OUTPUT_PARAMETERS

// Exact while the dividend times the divisor is below 2³².
struct SmallDivisor {
    u32 inverse;
    DEVICE SmallDivisor(u32 divisor) : inverse(~0u / divisor) {}
    DEVICE u32 quotient(u32 dividend) const { return __umulhi(dividend + 1, inverse); }
};

// Where a value of some blocks belongs. They are counted as they are stored.
struct Located {
    u32 block, row, column;
};

struct Locator {
    const Sparse& a;
    const Stored* values;
    u32 size;
    SmallDivisor by_size, by_area;

    DEVICE Locator(const Sparse& a, u32 batch, u32 size)
        : a(a), values(a.values + batch * a.batch_stride), size(size), by_size(size), by_area(size * size) {}

    DEVICE Located operator()(u32 at) const {
        u32 line = by_size.quotient(at), block = by_area.quotient(at), major = line - block * size, minor = at - line * size;
        return a.sources ? Located{block, minor, major} : Located{block, major, minor};
    }

    DEVICE Stored value(Index first, u32 at) const {
        if (!a.sources) return load_streaming(values + (first * (size * size) + at));
        u32 block = by_area.quotient(at);
        return values[(a.sources[first + block] - block) * (size * size) + at];
    }
};

// The rows of a block that a group sums together, and so loads each row of B once for, are at most this many.
constexpr u32 UNIT = 4;
// The values that a thread loads at once.
constexpr u32 PER_THREAD = 8;

template <u32 V, u32 ROWS, u32 IN_FLIGHT>
DEVICE void multiply(BLOCK_PARAMETERS) {
    u32 size = block_size, units = (size + UNIT - 1) / UNIT;
    // For each column of the staged blocks: its values, and the row of B that they multiply. Then, only if a row
    // has several runs, the sums of the finished ones.
    Pack<Value, UNIT>* factors = (Pack<Value, UNIT>*)pool;
    Index* input_rows = (Index*)(factors + capacity * size * units);
    Value* totals = (Value*)(input_rows + (capacity * size + 3) / 4 * 4) + threadIdx.x;

    Place<V> place(tiling);
    Index first = place.tile * per_block, last = least(rows, first + per_block), row = first + place.group / units;
    bool is_active = row < last && place.column < tiling.width;
    u32 unit = place.group % units, room = RUN;
    Index begin = a.offsets[first], end = is_zero(alpha.get()) ? begin : a.offsets[last];
    Index own_begin = is_active ? a.offsets[row] : 0, own_end = is_active ? a.offsets[row + 1] : 0;
    const Stored* inputs = b.data + place.batch * b.batch_stride + place.column * b.column_stride;
    Pack<Value, V> runs[ROWS] = {};
    bool has_totals = false;

    for (Index chunk = begin; chunk < end; chunk += capacity) {
        u32 count = least<Index>(capacity, end - chunk), len = count * size * size;
        Locator locate(a, place.batch, size);
        if (chunk != begin) __syncthreads();
#pragma unroll 1
        for (u32 at = threadIdx.x; at < len; at += PER_THREAD * THREADS) {
            Stored value[PER_THREAD];
#pragma unroll
            for (u32 k = 0; k < PER_THREAD; k++) value[k] = locate.value(chunk, least(at + k * THREADS, len - 1));
            for (u32 block = threadIdx.x; at == threadIdx.x && block < count; block += THREADS) {
                Index corner = a.columns[chunk + block] * size;
                for (u32 column = 0; column < size; column++) input_rows[block * size + column] = corner + column;
            }
#pragma unroll
            for (u32 k = 0; k < PER_THREAD; k++) {
                Located item = locate(at + k * THREADS);
                u32 to = (item.block * size + item.column) * units * UNIT + item.row;
                if (at + k * THREADS < len) ((Value*)factors)[to] = conjugate_if(loaded(value[k]), a.conjugate);
            }
        }
        __syncthreads();

        auto local = [&](Index block) { return (u32)(least<Index>(greatest(block, chunk), chunk + count) - chunk) * size; };
#pragma unroll 1
        for (u32 at = local(own_begin), stop = local(own_end); at < stop;) {
            if (room == 0) {
#pragma unroll
                for (u32 i = 0; i < ROWS * V; i++) {
                    totals[i * THREADS] = (has_totals ? totals[i * THREADS] : Value{}) + runs[i / V].at[i % V];
                    runs[i / V].at[i % V] = {};
                }
                room = RUN, has_totals = true;
            }
            auto add = [&](u32 at, const Pack<Stored, V>& input) {
                // Rows past the block's last sum what was there, and are not stored.
                Pack<Value, UNIT> factor = factors[at * units + unit];
#pragma unroll
                for (u32 i = 0; i < ROWS * V; i++) {
                    runs[i / V].at[i % V] = runs[i / V].at[i % V] + factor.at[i / V] * b.value_of(input.at[i % V]);
                }
            };
            u32 here = least(stop, at + room);
            room -= here - at;
#pragma unroll 1
            for (; at + IN_FLIGHT <= here; at += IN_FLIGHT) {
                Pack<Stored, V> input[IN_FLIGHT];
#pragma unroll
                for (u32 k = 0; k < IN_FLIGHT; k++) input[k] = b.load<V>(inputs, input_rows[at + k]);
#pragma unroll
                for (u32 k = 0; k < IN_FLIGHT; k++) add(at + k, input[k]);
            }
#pragma unroll 2
            for (; at < here; at++) add(at, b.load<V>(inputs, input_rows[at]));
        }
    }
    u64 outputs = c.position(place.batch, place.column) + ((u64)row * size + unit * UNIT) * c.row_stride;
    Coefficients coefficients(alpha, beta);
#pragma unroll
    for (u32 r = 0; r < ROWS; r++) {
#pragma unroll
        for (u32 v = 0; v < V && has_totals; v++) runs[r].at[v] = totals[(r * V + v) * THREADS] + runs[r].at[v];
        if (is_active && unit * UNIT + r < size) c.store(outputs + r * c.row_stride, runs[r], coefficients);
    }
}

#define MULTIPLY(name, v, unit, in_flight, blocks)                                                 \
    KERNEL BOUNDS(THREADS, sizeof(Value) > 4 ? 2 : blocks) name(BLOCK_PARAMETERS) {                \
        multiply<v, unit, in_flight>(rows, per_block, block_size, capacity, a, tiling, b, alpha, beta, c); \
    }

MULTIPLY(multiply_wide, WIDE, 4, 4, 3)
MULTIPLY(multiply_narrow, 1, 4, 8, 4)
MULTIPLY(multiply_small_wide, WIDE, 3, 6, 3)
MULTIPLY(multiply_small_narrow, 1, 3, 9, 5)
