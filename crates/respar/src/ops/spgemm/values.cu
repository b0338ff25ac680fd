// C = alpha·A·B + beta·C on C's planned pattern. Each value has one owner, which walks A's entries in order, so
// there are no atomics and the order of summation is the CPU's.

#define PRODUCT_PARAMETERS Matrix a, Matrix b, Pattern c, Scalar<Value> alpha, Scalar<Value> beta, Value *values

KERNEL multiply_short_rows(u64 rows, u64 capacity, PRODUCT_PARAMETERS) {
    u64 row = thread_index();
    bool uses_sums = !is_zero(alpha.get());
    Merge merge(a, b, row, row < rows);
    Staging<Value> staging(c.offsets, rows, capacity, merge.is_short);
    auto write = [&](Index at, Value sum) { store_scaled(values + at, alpha.get(), sum, beta.get()); };
    if (merge.is_short && row < rows) {
        Value factors[WAYS], sum = {};
#pragma unroll
        for (u32 way = 0; way < WAYS; way++) {
            if (uses_sums && merge.next[way] < merge.end[way]) factors[way] = a[a.offsets[row] + way];
        }
        auto take = [&](u32 way, Index entry) {
            if (uses_sums) sum = sum + factors[way] * b[entry];
        };
        merge.run(b, take, [&](Index) { staging.push(sum, write), sum = {}; });
    }
    staging.flush(write);
}

// A warp keeps a segment's columns and sums in shared memory. Its lanes share a row of B, whose columns differ.
KERNEL multiply_segments(u64 count, u64 capacity, const Index* segments, PRODUCT_PARAMETERS) {
    if (warp_index() >= count) return;
    Value* sums = (Value*)(pool + threadIdx.x / WARP * capacity * (sizeof(Value) + sizeof(Index)));
    Index* columns = (Index*)(sums + capacity);
    Index row = segments[2 * warp_index()], first = segments[2 * warp_index() + 1];
    u32 len = least<Index>(SEGMENT, c.offsets[row + 1] - first);
    bool is_whole = len == c.offsets[row + 1] - c.offsets[row];
    for (u32 at = lane(); at < len; at += WARP) columns[at] = c.columns[first + at], sums[at] = {};
    warp_barrier();

    for (Index left = a.offsets[row], stop = is_zero(alpha.get()) ? left : a.offsets[row + 1]; left < stop; left += WARP) {
        Index own_begin = 0, own_end = 0;
        Value own_factor = {};
        if (left + lane() < stop) {
            Index inner = a.columns[left + lane()];
            own_begin = is_whole ? b.offsets[inner] : b.first_from(inner, columns[0]);
            own_end = is_whole ? b.offsets[inner + 1] : b.first_from(inner, (u64)columns[len - 1] + 1);
            own_factor = a[left + lane()];
        }
        for (u32 pending = warp_ballot(own_begin < own_end); pending; pending &= pending - 1) {
            u32 from = __ffs(pending) - 1;
            Index end = warp_read(own_end, from);
            Value factor = warp_read(own_factor, from);
            for (Index right = warp_read(own_begin, from) + lane(); right < end; right += WARP) {
                Index column = b.columns[right];
                Value product = factor * b[right];
                const Index* place = columns;
                for (u32 range = len; range > 1; range -= range / 2) place += place[range / 2] <= column ? range / 2 : 0;
                sums[place - columns] = sums[place - columns] + product;
            }
            warp_barrier();
        }
    }
    for (u32 at = lane(); at < len; at += WARP) store_scaled(values + first + at, alpha.get(), sums[at], beta.get());
}

constexpr u32 TILE = 4;

// A thread takes a tile of one block of C, so one search of B's row serves a product of blocks.
KERNEL multiply_blocks(u64 count, u64 block_size, const Index* entry_rows, PRODUCT_PARAMETERS) {
    if (thread_index() >= count) return;
    u32 size = block_size, tiles = (size + TILE - 1) / TILE;
    Index entry = (Index)thread_index() / (tiles * tiles), row = entry_rows[entry], column = c.columns[entry];
    u32 tile = thread_index() - (u64)entry * tiles * tiles, top = tile / tiles * TILE, start = tile % tiles * TILE;
    Value sums[TILE][TILE] = {};
    for (Index left = a.offsets[row], stop = is_zero(alpha.get()) ? left : a.offsets[row + 1]; left < stop; left++) {
        Index right = b.find(a.columns[left], column);
        for (u32 inner = 0; right != NONE && inner < size; inner++) {
            Value down[TILE], across[TILE];
#pragma unroll
            for (u32 k = 0; k < TILE; k++) {
                down[k] = top + k < size ? a.in_block(left, size, top + k, inner) : Value{};
                across[k] = start + k < size ? b.in_block(right, size, inner, start + k) : Value{};
            }
#pragma unroll
            for (u32 k = 0; k < TILE * TILE; k++) sums[k / TILE][k % TILE] = sums[k / TILE][k % TILE] + down[k / TILE] * across[k % TILE];
        }
    }
#pragma unroll
    for (u32 k = 0; k < TILE * TILE; k++) {
        u32 down = top + k / TILE, across = start + k % TILE;
        if (down < size && across < size) {
            store_scaled(values + ((u64)entry * size + down) * size + across, alpha.get(), sums[k / TILE][k % TILE], beta.get());
        }
    }
}
