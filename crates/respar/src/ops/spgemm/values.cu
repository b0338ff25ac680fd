// C = alpha·A·B + beta·C on C's planned pattern. Each value has one owner, which walks A's entries in order, so
// there are no atomics and the order of summation is the CPU's.

#define PRODUCT_PARAMETERS Matrix a, Matrix b, Pattern c, Scalar<Value> alpha, Scalar<Value> beta, Value *values

KERNEL multiply_short_rows(u64 rows, u64 capacity, PRODUCT_PARAMETERS) {
    u64 row = thread_index();
    bool uses_sums = !is_zero(alpha.get());
    Merge merge(a, b, row, row < rows);
    if (!merge.is_short) return;
    Staging<Value> staging(c.offsets, rows, capacity);
    auto write = [&](Index at, Value sum) { store_scaled(values + at, alpha.get(), sum, beta.get()); };
    if (row < rows) {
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

// A team keeps the columns and sums of some of a row's entries in shared memory, and finds each product's by bisection.
DEVICE void multiply_part(const Team& team, u32 capacity, Index row, Index first, u32 len, bool is_whole, PRODUCT_PARAMETERS) {
    // With an odd capacity, teams that bisect alike use different banks.
    Value* sums = (Value*)pool + team.index_in_block() * capacity;
    Index* columns = (Index*)((Value*)pool + (blockDim.x >> team.bits) * capacity) + team.index_in_block() * capacity;
    Span lefts = len == 0 || is_zero(alpha.get()) ? Span{} : Span{a.offsets[row], a.offsets[row + 1]};
#pragma unroll 2
    for (u32 at = team.member; at < len; at += team.size) columns[at] = c.columns[first + at], sums[at] = {};
    warp_barrier();

    Value own_factor = {};
    auto open = [&](Index left) {
        Index inner = a.columns[left];
        own_factor = a[left];
        if (is_whole) return Span{b.offsets[inner], b.offsets[inner + 1]};
        return Span{b.first_from(inner, columns[0]), b.first_from(inner, (u64)columns[len - 1] + 1)};
    };
    walk_products(team, lefts, open, [&](const Product* products) {
        Index wanted[STEPS];
        Value terms[STEPS];
        // In bytes from the start of the pool, which keeps the bisection's arithmetic in 32 bits.
        u32 start = (char*)columns - pool, places[STEPS];
#pragma unroll
        for (u32 step = 0; step < STEPS; step++) {
            wanted[step] = products[step].exists ? b.columns[products[step].right] : NONE;
            terms[step] = products[step].exists ? b[products[step].right] : Value{};
            places[step] = start;
        }
#pragma unroll 1
        for (u32 range = len; range > 1; range -= range / 2) {
#pragma unroll
            for (u32 step = 0; step < STEPS; step++) {
                u32 probe = places[step] + range / 2 * (u32)sizeof(Index);
                if (*(const Index*)(pool + probe) <= wanted[step]) places[step] = probe;
            }
        }
#pragma unroll
        for (u32 step = 0; step < STEPS; step++) {
            Value factor = warp_read(own_factor, products[step].source), &sum = sums[(places[step] - start) / (u32)sizeof(Index)];
            if (wanted[step] != NONE) sum = sum + factor * terms[step];
            warp_barrier();
        }
        return true;
    });
#pragma unroll 2
    for (u32 at = team.member; at < len; at += team.size) store_scaled(values + first + at, alpha.get(), sums[at], beta.get());
}

// Takes the listed rows of up to `longest` entries.
KERNEL multiply_rows(u64 count, const Index* listed, u64 team_bits, u64 longest, PRODUCT_PARAMETERS) {
    Team team(team_bits);
    bool exists = team.index() < count;
    Index row = exists ? listed[team.index()] : 0, first = c.offsets[row], len = exists ? c.offsets[row + 1] - first : 0;
    multiply_part(team, longest | 1, row, first, len <= longest ? len : 0, true, a, b, c, alpha, beta, values);
}

// A warp takes a segment of up to `longest` entries.
KERNEL multiply_segments(u64 count, const Index* segments, u64 longest, PRODUCT_PARAMETERS) {
    if (warp_index() >= count) return;
    Index row = segments[2 * warp_index()], first = segments[2 * warp_index() + 1];
    u32 len = least<Index>(SEGMENT, c.offsets[row + 1] - first);
    bool is_whole = len == c.offsets[row + 1] - c.offsets[row];
    multiply_part(Team(__ffs(WARP) - 1), longest | 1, row, first, len, is_whole, a, b, c, alpha, beta, values);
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
