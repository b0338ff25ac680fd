// Copies the entries of some runs that lie in a panel of columns.

KERNEL clip_runs(u64 runs, const Index* starts, const Index* ends, const Index* columns, u64 panel_begin,
                 u64 panel_end, Index* clipped_starts, Index* lengths) {
    u64 run = thread_index();
    if (run >= runs) return;
    auto column = [&](Index entry) { return columns[entry]; };
    Index start = starts[run], end = ends[run];
    if (panel_begin > 0) start = first_at_least(start, end, panel_begin, column);
    if (start < end && column(end - 1) >= panel_end) end = first_at_least(start, end, panel_end, column);
    clipped_starts[run] = start;
    lengths[run] = end - start;
}

// Takes the lengths, scanned, and the run of each entry that is copied.
KERNEL copy_clipped(u64 entries, const Index* entry_runs, const Index* offsets, const Index* clipped_starts,
                    const Index* columns, const Index* origins, Index* panel_columns, Index* sources) {
    u64 at = thread_index();
    if (at >= entries) return;
    Index run = entry_runs[at], entry = clipped_starts[run] + (at - offsets[run]);
    panel_columns[at] = columns[entry];
    sources[at] = origins ? origins[entry] : entry;
}
