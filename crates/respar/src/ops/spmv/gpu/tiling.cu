// Gathers runs into tiles.

// A run belongs to the tile in which it starts. A few runs count as one more entry, which bounds a tile
// of empty ones.
KERNEL describe_tiles(u64 count, u64 stride, u64 runs_per_entry, u64 runs, const Index* starts, const Index* ends,
                      const Index* targets, RunTile* tiles) {
    u64 tile = warp_index();
    if (tile >= count) return;
    auto cost = [&](Index run) { return starts[run] + run / runs_per_entry; };
    Index bound = first_at_least(0, runs, (tile + lane() % 2) * stride, cost);
    Index first = warp_read(bound, 0), end = warp_read(bound, 1);
    if (first == end) {
        if (lane() == 0) tiles[tile] = {0, 0, 0, 0, 0};
        return;
    }
    Index first_target = targets ? targets[first] : first;
    bool strays = false;
    for (Index run = first + lane(); targets && run < end; run += WARP) strays |= targets[run] != first_target + run - first;
    if (warp_ballot(strays)) first_target = NONE;
    if (lane() == 0) tiles[tile] = {starts[first], first, first_target, (u16)(ends[end - 1] - starts[first]), (u16)(end - first)};
}

// The low bits are enough to place a run in its tile.
KERNEL shorten_bounds(u64 runs, const Index* starts, const Index* ends, u16* bounds) {
    u64 run = thread_index();
    if (run < runs) bounds[run] = starts[run];
    if (run + 1 == runs) bounds[runs] = ends[run];
}
