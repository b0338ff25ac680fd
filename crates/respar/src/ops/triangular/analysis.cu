// Lays a triangle out by position, and cuts the positions into tasks.

// The tasks that a level is cut into, if that leaves each enough entries.
constexpr u32 SPREAD = 256;
// How far a task's herald is ahead of it.
constexpr u32 LEVELS_AHEAD = 3;
// The positions that one warp cuts into tasks, on average.
constexpr u32 SEGMENT = 1024;

KERNEL measure_rows(u64 count, const Index* order, Pattern a, u64 is_lower, Index* positions, Index* firsts,
                    Index* lengths) {
    FOR_ITEM(position);
    Index row = order[position], middle = a.first_from(row, row + !is_lower);
    positions[row] = position;
    firsts[position] = is_lower ? a.offsets[row] : middle;
    lengths[position] = is_lower ? middle - a.offsets[row] : a.offsets[row + 1] - middle;
}

// With no `given_sources`, each entry's value is at its own position.
KERNEL place_entries(u64 entries, u64 rows, const Index* __restrict__ offsets, const Index* __restrict__ firsts,
                     const Index* __restrict__ columns, const Index* __restrict__ given_sources,
                     const Index* __restrict__ positions, Index* __restrict__ needs, Index* __restrict__ sources) {
    Tile tile = locate_tile(entries, rows, offsets);
    Index from[ENTRIES_PER_THREAD], need[ENTRIES_PER_THREAD];
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) {
        from[k] = firsts[tile.row[k]] + (tile.entry[k] - offsets[tile.row[k]]);
        need[k] = positions[columns[from[k]]];
    }
#pragma unroll
    for (u32 k = 0; k < ENTRIES_PER_THREAD; k++) {
        if (!tile.has(k, entries)) continue;
        needs[tile.entry[k]] = need[k];
        sources[tile.entry[k]] = given_sources ? given_sources[from[k]] : from[k];
    }
}

KERNEL place_pivots(u64 count, const Index* order, Pattern a, const Index* given_sources, Index* sources) {
    FOR_ITEM(position);
    Index entry = a.find(order[position], order[position]);
    sources[position] = given_sources && entry != NONE ? given_sources[entry] : entry;
}

// A segment starts with its level, or whole segments into it, where a task would mostly start anyway.
DEVICE Index segment_start(u64 segment, u64 rows, LevelSets sets) {
    u64 position = segment * SEGMENT;
    return position >= rows ? rows : position - (position - sets.bounds[sets.levels[position]]) % SEGMENT;
}

// A thin level is spread over more warps, each of which then answers sooner.
DEVICE Index room_in_level(Index entries) {
    Index room = SHORT_ROW;
    while (room < TASK_ENTRIES && room < entries / SPREAD) room *= 2;
    return room;
}

// A warp makes a task at each step, and its lanes try the next 32 positions.
KERNEL cut_tasks(u64 rows, LevelSets sets, const Index* __restrict__ offsets, Index* __restrict__ starts_task,
                 u16* __restrict__ places) {
    Index end = segment_start(warp_index() + 1, rows, sets);
    for (Index first = segment_start(warp_index(), rows, sets), height; first < end; first += height) {
        Index position = least<Index>(first + lane(), end - 1), level = sets.levels[first];
        Index depth = sets.levels[position] - level, entries = offsets[position + 1] - offsets[first];
        Index level_start = sets.bounds[level], level_end = sets.bounds[level + 1];
        bool may_share = first + lane() < end && offsets[position + 1] - offsets[position] <= SHORT_ROW;
        auto fitting = [&](Index room) -> u32 {
            u32 misfits = warp_ballot(!may_share || entries > room);
            return misfits ? __ffs(misfits) - 1 : WARP;
        };
        height = greatest(1u, fitting(room_in_level(offsets[level_end] - offsets[level_start])));
        height = least<Index>(height, level_end - first);
        // Thin levels share a task, and so a warp. Part of a level would only delay the one before.
        if (first == level_start && first + height == level_end) {
            bool fits = lane() < fitting(TASK_ENTRIES);
            u32 level_ends = warp_ballot(fits && position + 1 == sets.bounds[level + depth + 1]);
            height = greatest<Index>(height, WARP - __clz(level_ends));
        }
        if (lane() < height) {
            starts_task[position] = lane() == 0;
            places[position] = least<Index>(entries, TASK_ENTRIES) | depth << DEPTH_SHIFT;
        }
    }
}

// The last of `count` only marks the end.
KERNEL describe_tasks(u64 count, const Index* starts, LevelSets sets, const Index* offsets, Task* tasks) {
    FOR_ITEM(number);
    Task task = {starts[number], offsets[starts[number]], NONE, 0};
    if (number + 1 < count) {
        Index level = sets.levels[task.first_position], earlier = level - LEVELS_AHEAD;
        task.depth = sets.levels[starts[number + 1] - 1] - level;
        if (level >= LEVELS_AHEAD) {
            u64 within = task.first_position - sets.bounds[level];
            task.herald = sets.bounds[earlier] + within * sets.size(earlier) / sets.size(level);
        }
    }
    tasks[number] = task;
}
