// Lists the runs of a pattern's rows.

KERNEL count_runs(u64 rows, const Index* offsets, const unsigned char* skipped, Index* runs, Index* long_rows,
                  Index* sums) {
    u64 row = thread_index();
    if (row >= rows || (skipped && skipped[row / WARP])) return;
    Index count = greatest<Index>(1, (offsets[row + 1] - offsets[row] + RUN - 1) / RUN);
    runs[row] = count;
    long_rows[row] = count > 1;
    sums[row] = count > 1 ? count : 0;
}

// Takes the counts, scanned.
KERNEL list_runs(u64 rows, const Index* offsets, const Index* runs_before, const Index* long_before,
                 const Index* sums_before, Index* starts, Index* ends, Index* targets, Index* long_rows,
                 Index* long_offsets) {
    u64 row = thread_index();
    if (row >= rows) return;
    Index first = runs_before[row], count = runs_before[row + 1] - first;
    for (Index run = 0; run < count; run++) {
        Index start = offsets[row] + run * RUN;
        starts[first + run] = start;
        ends[first + run] = least<Index>(start + RUN, offsets[row + 1]);
        targets[first + run] = count > 1 ? rows + sums_before[row] + run : row;
    }
    if (count > 1) {
        long_rows[long_before[row]] = row;
        long_offsets[long_before[row] + 1] = sums_before[row] + count;
    }
}

KERNEL find_tiles(u64 count, u64 tile_cost, u64 run_cost, u64 runs, const Index* starts, Index* tiles) {
    u64 tile = thread_index();
    if (tile > count) return;
    tiles[tile] = first_at_least(0, runs, tile * tile_cost, [&](Index run) { return starts[run] + run * run_cost; });
}
