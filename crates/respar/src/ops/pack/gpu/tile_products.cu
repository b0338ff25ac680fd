// y = alpha·A·x + beta·y from the packed layouts that keep the entries of a row together.

// Traffic: a value and two bytes for each entry, two bytes and y for each row, and x through the caches.
KERNEL BOUNDS(THREADS, CHUNK_BLOCKS<Value>)
multiply_paged(TILE_PARAMETERS, const Index* __restrict__ pages, const Codes* __restrict__ codes,
               const Index* __restrict__ columns, const Value* __restrict__ values, const Value* __restrict__ x,
               OUTPUT_PARAMETERS) {
    // These need not wait for the tile's description.
    uint4 words = load_streaming((const uint4*)(codes + thread_index()));
    Index page = pages[(u64)blockIdx.x * WARP + lane()];
    auto load = [&](Chunk chunk, Value(&entry)[PER_THREAD], Index(&column)[PER_THREAD]) {
        chunk.load(values, entry);
        if (page == NONE) return chunk.load(columns, column);
        Codes own = {words.x, words.y, words.z, words.w};
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) column[k] = warp_read(page, own[k] / PAGE) + own[k] % PAGE;
    };
    multiply_tile(tiles, bounds, targets, load, x, WholeRuns{}, OUTPUT);
}

// All panels but the first resume from the sums that were carried, and all but the last leave theirs there.
struct CarriedSums {
    bool resumes, suspends;
    Value* carried;

    DEVICE Value start(Index run) const { return resumes ? carried[run] : Value{}; }

    DEVICE bool keep(Index run, Value sum) const {
        if (suspends) carried[run] = sum;
        return suspends;
    }
};

KERNEL BOUNDS(THREADS, CHUNK_BLOCKS<Value>)
multiply_panel(TILE_PARAMETERS, const Index* __restrict__ columns, const Value* __restrict__ values, u64 resumes,
               u64 suspends, Value* carried, const Value* __restrict__ x, OUTPUT_PARAMETERS) {
    auto load = [&](Chunk chunk, Value(&entry)[PER_THREAD], Index(&column)[PER_THREAD]) {
        chunk.load(columns, column);
        chunk.load(values, entry);
    };
    multiply_tile(tiles, bounds, targets, load, x, CarriedSums{resumes != 0, suspends != 0, carried}, OUTPUT);
}
