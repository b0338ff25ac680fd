// A block's share of y = alpha·A·x + beta·y, which is one tile.

#define TILE_PARAMETERS const RunTile *__restrict__ tiles, const u16 *__restrict__ bounds, const Index *__restrict__ targets

// The sums of whole runs, which start from zero and go to the output.
struct WholeRuns {
    DEVICE Value start(Index) const { return {}; }
    DEVICE bool keep(Index, Value) const { return false; }
};

// `sums` says what a run's sum starts from, and may keep it from the output, which has the methods of an `Output`.
template <class Load, class Sums, class Sink>
DEVICE void multiply_tile(TILE_PARAMETERS, Load load, const Value* x, Sums sums, const Sink& output) {
    __shared__ Products<Value> products;
    const RunTile tile = tiles[blockIdx.x];
    bounds += tile.first_run;
    u32 begin = 0, end = 0;
    bool multiplies = tile.entries > 0 && output.uses_sums();
    auto fetch_bounds = [&](u32 own) {
        if (own < tile.runs) begin = bounds[own], end = bounds[own + 1];
    };
    fetch_bounds(threadIdx.x);

    // No tile exceeds a chunk, but the compiler cannot know that, and so keeps the barrier.
    if (multiplies) products.multiply({tile.first_entry, tile.entries}, load, x, tile.entries > CHUNK);

#pragma unroll 1
    for (u32 own = threadIdx.x; own < tile.runs; own += THREADS) {
        u16 from = begin - tile.first_entry, to = multiplies ? end - tile.first_entry : 0;
        fetch_bounds(own + THREADS);
        Index run = tile.first_run + own, target = tile.first_target == NONE ? targets[run] : tile.first_target + own;
        Value sum = products.add_to(sums.start(run), from, to);
        if (!sums.keep(run, sum)) output.store(target, sum);
    }
}

// A warp adds one long row's run sums in order, loading the next 32 while it adds these.
template <class Sink>
DEVICE void finish_long_row(u64 count, const Index* long_rows, const Index* offsets, const Value* run_sums, const Sink& output) {
    u64 i = warp_index();
    if (i >= count) return;
    Index end = offsets[i + 1];
    auto load = [&](Index first) { return first + lane() < end ? run_sums[first + lane()] : Value{}; };
    Value total = {}, loaded = load(offsets[i]);
    for (Index first = offsets[i]; first < end; first += WARP) {
        Value own = loaded;
        loaded = load(first + WARP);
#pragma unroll
        for (u32 from = 0; from < WARP; from++) total = total + warp_read(own, from);
    }
    if (lane() == 0) output.store_row(long_rows[i], total);
}
