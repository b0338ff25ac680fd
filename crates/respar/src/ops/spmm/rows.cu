// C = alpha·A·B + beta·C from compressed rows.
//
// A tile is consecutive pieces, which are rows or runs, with at most CHUNK entries. The block stages those in
// shared memory with coalesced loads. Then a group walks a piece in order, with several rows of B in flight.
// Traffic: A and C once, and a row of B through the caches for each entry.

constexpr u32 PER_THREAD = 8, CHUNK = THREADS * PER_THREAD;

// One load for the small types, and no padding to 32 bytes for the largest.
struct alignas(8) Entry {
    Real parts[1 + HAS_IMAGINARY];
    Index column;
};

struct alignas(2 * sizeof(Index)) Piece {
    u16 start, end;
    Index target;
};

// With no `tiles`, each block has `per_block` pieces. With no `targets`, piece i is row i. A target past the rows
// is one run of a long row, and its sums go to `run_sums`.
struct Pieces {
    u64 count, per_block;
    const Index *__restrict__ tiles, *__restrict__ starts, *__restrict__ ends, *__restrict__ targets;
    u64 rows, run_count;
};

#define ROW_PARAMETERS Pieces pieces, Value *run_sums, Sparse a, Tiling tiling, Input b, OUTPUT_PARAMETERS

// If `IS_PADDED`, there is one part, B's rows are padded to whole loads, and C may have any layout.
template <u32 V, u32 PARTS, u32 IN_FLIGHT, bool IS_PADDED = false>
DEVICE void multiply(ROW_PARAMETERS) {
    Piece* staged_pieces = (Piece*)pool;
    Entry* entries = (Entry*)(staged_pieces + THREADS);
    Place<V, PARTS> place(tiling);
    Index first = pieces.tiles ? pieces.tiles[place.tile] : place.tile * pieces.per_block;
    u32 count = (pieces.tiles ? pieces.tiles[place.tile + 1] : least(pieces.count, first + pieces.per_block)) - first;
    if (count == 0) return;

    Coefficients coefficients(alpha, beta);
    bool uses_sums = coefficients.uses_sums();
    Index begin = pieces.starts[first];
    u32 len = uses_sums ? pieces.ends[first + count - 1] - begin : 0;
    if (threadIdx.x < count) {
        Index piece = first + threadIdx.x;
        u16 start = pieces.starts[piece] - begin, end = uses_sums ? pieces.ends[piece] - begin : start;
        staged_pieces[threadIdx.x] = {start, end, pieces.targets ? pieces.targets[piece] : piece};
    }
    if (len > 0) {
        const Stored* values = a.values + place.batch * a.batch_stride;
        Index column[PER_THREAD];
        Stored value[PER_THREAD];
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) {
            Index at = begin + least(k * THREADS + threadIdx.x, len - 1);
            column[k] = load_streaming(a.columns + at);
            value[k] = a.sources ? values[load_streaming(a.sources + at)] : load_streaming(values + at);
        }
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) {
            Value factor = conjugate_if(loaded(value[k]), a.conjugate);
            Entry entry;
            entry.parts[HAS_IMAGINARY] = imaginary_part(factor), entry.parts[0] = real_part(factor), entry.column = column[k];
            entries[k * THREADS + threadIdx.x] = entry;
        }
    }
    __syncthreads();
    if (place.column >= tiling.width) return;

    const Stored* inputs = b.data + place.batch * b.batch_stride + place.column * b.column_stride;
    u64 outputs = c.position(place.batch, place.column);
    // Several parts have 8 lanes.
    constexpr u32 PART_STEP = 8 * V;
    constexpr u32 PER_STORE = IS_PADDED ? 1 : V, STORES = PARTS * V / PER_STORE;
#pragma unroll 1
    for (u32 index = place.group; index < count; index += place.groups) {
        Piece piece = staged_pieces[index];
        Pack<Value, PER_STORE> sums[STORES] = {};
        const Entry* next = entries + piece.start;
#pragma unroll 1
        for (int left = piece.end - piece.start; left > 0; left -= IN_FLIGHT, next += IN_FLIGHT) {
            Entry entry[IN_FLIGHT];
            Pack<Stored, V> row[IN_FLIGHT][PARTS];
            // There is room after the chunk for entries that are not used.
#pragma unroll
            for (int k = 0; k < IN_FLIGHT; k++) {
                entry[k] = next[k];
#pragma unroll
                for (u32 part = 0; part < PARTS; part++) {
                    if (k < left) row[k][part] = b.load<V>(inputs + part * PART_STEP, entry[k].column);
                }
            }
#pragma unroll
            for (int k = 0; k < IN_FLIGHT; k++) {
                Value factor = from_parts(entry[k].parts[0], entry[k].parts[HAS_IMAGINARY]);
#pragma unroll
                for (u32 i = 0; i < PARTS * V; i++) {
                    Value& sum = sums[i / PER_STORE].at[i % PER_STORE];
                    if (k < left) sum = sum + factor * b.value_of(row[k][i / V].at[i % V]);
                }
            }
        }
        u64 position = outputs + piece.target * c.row_stride;
#pragma unroll
        for (u32 k = 0; k < STORES; k++, position += IS_PADDED ? c.column_stride : PART_STEP) {
            u32 column = k * (IS_PADDED ? 1 : PART_STEP);
            if (IS_PADDED && place.column + column >= tiling.width) break;
            if (piece.target < (Index)pieces.rows) {
                c.store(position, sums[k], coefficients);
            } else {
                Place<V, PARTS> again(tiling);
                u64 run = again.batch * pieces.run_count + (piece.target - pieces.rows);
                *(Pack<Value, PER_STORE>*)(run_sums + run * tiling.width + again.column + column) = sums[k];
            }
        }
    }
}

constexpr u32 BLOCKS = sizeof(Value) + sizeof(Index) > 8 ? 3 : 4;

KERNEL BOUNDS(THREADS, BLOCKS) multiply_pairs(ROW_PARAMETERS) {
    multiply<WIDE, 2, 4>(pieces, run_sums, a, tiling, b, alpha, beta, c);
}

KERNEL BOUNDS(THREADS, BLOCKS) multiply_wide(ROW_PARAMETERS) {
    multiply<WIDE, 1, 6>(pieces, run_sums, a, tiling, b, alpha, beta, c);
}

KERNEL BOUNDS(THREADS, 4) multiply_narrow(ROW_PARAMETERS) {
    multiply<1, 1, 8>(pieces, run_sums, a, tiling, b, alpha, beta, c);
}

// A thread adds the run sums of one element of a long row, in order.
KERNEL finish_long_rows(u64 count, u64 long_count, const Index* long_rows, const Index* offsets, u64 run_count, u64 width,
                        const Value* run_sums, OUTPUT_PARAMETERS) {
    if (thread_index() >= count) return;
    u64 column = thread_index() % width, row = thread_index() / width % long_count, batch = thread_index() / width / long_count;
    Pack<Value, 1> total = {};
#pragma unroll 16
    for (u64 run = offsets[row]; run < offsets[row + 1]; run++) {
        total.at[0] = total.at[0] + run_sums[(batch * run_count + run) * width + column];
    }
    c.store(c.position(batch, column) + long_rows[row] * c.row_stride, total, {alpha, beta});
}
