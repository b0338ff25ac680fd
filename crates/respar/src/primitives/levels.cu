// A row's level is one more than the greatest among the rows that it needs. A warp takes 32 consecutive rows, in the
// order of solution. A level is NONE until it is known, and so is its own flag.
//
// Traffic is slight. What bounds a launch is a trip through the L2 cache each time that a chain passes to another warp.

// The rows that a lane awaits at once, and those that it takes at once when the whole warp reads one long row.
constexpr u32 AT_ONCE = 4, AT_ONCE_TOGETHER = 8;
// Polls of up to this many cache lines are made without pause, and so are the first few of any others.
constexpr u32 FEW_LINES = 4, EAGER_POLLS = 2;
// The longest pause, in naps, is the square of the lines over this.
constexpr u32 PAUSE_DIVISOR = 8;
constexpr u32 BLOCKS = 12;

// The rows that one needs from earlier warps, the farthest first, since that is usually the first to be known.
struct Needs {
    Index next, left;
    bool is_lower;

    DEVICE Index entry(Index ahead) const { return is_lower ? next + ahead : next - ahead; }
    DEVICE void skip(Index count) { next = entry(count), left -= count; }
};

// The whole warp reads the needs of one lane, up to the first whose level is not known.
DEVICE void read_together(u32 owner, Needs& own, Index& own_level, const Index* columns, const Index* levels) {
    Needs needs = {warp_read(own.next, owner), warp_read(own.left, owner), own.is_lower};
    Index level = 0;
    for (u32 known = AT_ONCE_TOGETHER * WARP; known == AT_ONCE_TOGETHER * WARP;) {
        Index seen[AT_ONCE_TOGETHER];
#pragma unroll
        for (u32 k = 0; k < AT_ONCE_TOGETHER; k++) {
            seen[k] = k * WARP + lane() < needs.left ? columns[needs.entry(k * WARP + lane())] : NONE;
        }
#pragma unroll
        for (u32 k = 0; k < AT_ONCE_TOGETHER; k++) seen[k] = seen[k] == NONE ? NONE : peek(levels + seen[k]);
#pragma unroll
        for (u32 k = 0; k < AT_ONCE_TOGETHER; k++) {
            level = greatest<Index>(level, seen[k] + 1);
            if (seen[k] == NONE) known = least(known, k * WARP + lane());
        }
        known = warp_least(known);
        needs.skip(known);
    }
    level = warp_greatest(level);
    if (lane() == owner) own = needs, own_level = greatest(own_level, level);
}

// Thousands of warps wait at once. Those whose polls are scattered would leave none of the L2 cache to those who can
// work, so each of their lanes watches one row, less and less often.
DEVICE void doze(const Index (&awaited)[AT_ONCE], const Index* levels, Patience& patience) {
    constexpr u32 LINE = 128 / sizeof(Index);
    Index watched = NONE;
#pragma unroll
    for (u32 k = AT_ONCE; k-- > 0;) watched = awaited[k] == NONE ? watched : awaited[k];
    bool is_new_line = watched / LINE != warp_read(watched, (lane() - 1) % WARP) / LINE;
    u32 lines = __popc(warp_ballot(is_new_line && watched != NONE));
    if (lines <= FEW_LINES) return;
    for (u32 naps = 0; !patience.goes_on(watched != NONE && peek(levels + watched) != NONE);) {
        naps = least(naps + 1, lines * lines / PAUSE_DIVISOR);
        for (u32 taken = 0; taken < naps; taken++) nap();
    }
}

// Waits until one of the warp's awaited rows is known, and takes all that are.
DEVICE void await_any(Index (&awaited)[AT_ONCE], Index& level, const Index* levels) {
    Index seen[AT_ONCE];
    for (Patience patience;;) {
        Index common = NONE;
#pragma unroll
        for (u32 k = 0; k < AT_ONCE; k++) common &= seen[k] = awaited[k] == NONE ? NONE : peek(levels + awaited[k]);
        if (patience.goes_on(common != NONE)) break;
        if (patience.polls == EAGER_POLLS) doze(awaited, levels, patience);
    }
#pragma unroll
    for (u32 k = 0; k < AT_ONCE; k++) {
        level = greatest<Index>(level, seen[k] + 1);
        if (seen[k] != NONE) awaited[k] = NONE;
    }
}

// The rows of its own warp that a row needs. Consecutive rows that each need the one before form a chain, which a
// scan settles in five steps.
struct Neighbours {
    // The lanes before this one's chain that it still needs.
    u32 needed;
    // The first lane of its chain.
    u32 head;
    // The warp's lanes whose levels are known.
    u32 known = 0;

    DEVICE explicit Neighbours(u32 all_needed) {
        u32 heads = warp_ballot((all_needed << 1 >> lane() & 1) == 0);
        head = WARP - 1 - __clz(heads & (lower_lanes() << 1 | 1));
        needed = all_needed & ((1u << head) - 1);
    }

    // Publishes each level that needs nothing more from other warps.
    DEVICE void settle(bool is_waiting, Index& level, Index* own_level) {
        for (;;) {
            u32 blocked = warp_ballot(is_waiting || needed) & (lower_lanes() << 1 | 1);
            u32 fresh = warp_ballot(blocked >> head == 0) & ~known;
            if (!fresh) return;
            for (u32 step = 1; warp_ballot(fresh >> lane() & 1 && lane() >= head + step); step *= 2) {
                Index earlier = warp_read(level, (lane() - step) % WARP);
                if (lane() >= head + step) level = greatest<Index>(level, earlier + step);
            }
            if (fresh >> lane() & 1 && own_level) post(own_level, level);
            known |= fresh;
            for (u32 usable; warp_ballot(usable = needed & known);) {
                u32 from = (__ffs(usable) - 1) % WARP;
                Index earlier = warp_read(level, from);
                if (usable) level = greatest<Index>(level, earlier + 1), needed ^= 1u << from;
            }
        }
    }
};

KERNEL forget_levels(u64 count, Index* levels, u64* ticket) {
    FOR_ITEM(row);
    levels[row] = NONE;
    if (row == 0) *ticket = 0;
}

KERNEL BOUNDS(TASKS_PER_BLOCK* WAVE, BLOCKS)
find_levels(u64 rows, const Index* __restrict__ offsets, const Index* __restrict__ columns, u64 is_lower, Index* levels,
            u64* ticket) {
    u64 first = (take_turn(ticket) * TASKS_PER_BLOCK + task_in_block()) * WARP;
    if (!has_task() || first >= rows) return;
    // From a row to its place in the order of solution, and back.
    auto flip = [&](Index row) -> Index { return is_lower ? row : (Index)rows - 1 - row; };
    Index* own_level = nullptr;
    Needs needs = {0, 0, is_lower != 0};
    u32 needed_lanes = 0;
    if (first + lane() < rows) {
        Index row = flip(first + lane()), len = offsets[row + 1] - offsets[row];
        auto place = [&](Index ahead) { return flip(columns[needs.entry(ahead)]); };
        own_level = levels + row;
        needs.next = is_lower ? offsets[row] : offsets[row + 1] - 1;
        needs.left = first_at_least(0, len, first, place);
        for (Index at = needs.left; at < len && place(at) < first + lane(); at++) needed_lanes |= 1u << (place(at) - first);
    }

    Neighbours neighbours(needed_lanes);
    Index level = 0, awaited[AT_ONCE];
#pragma unroll
    for (u32 k = 0; k < AT_ONCE; k++) awaited[k] = NONE;
    auto is_awaiting = [&] {
        Index common = NONE;
#pragma unroll
        for (u32 k = 0; k < AT_ONCE; k++) common &= awaited[k];
        return common != NONE;
    };
    for (;;) {
        neighbours.settle(is_awaiting() || needs.left, level, own_level);
        if (neighbours.known == ~0u) return;

        // A long row is read together if that takes less time than all such rows would side by side.
        bool is_free = !is_awaiting(), was_long = is_free && needs.left > 4 * AT_ONCE;
        if (u32 long_rows = warp_ballot(was_long)) {
            u32 owners = warp_ballot(was_long && needs.left > (4 + __popc(long_rows)) * AT_ONCE);
            for (; owners; owners &= owners - 1) read_together(__ffs(owners) - 1, needs, level, columns, levels);
        }
        if (is_free) {
#pragma unroll
            for (u32 k = 0; k < AT_ONCE; k++) awaited[k] = k < needs.left ? columns[needs.entry(k)] : NONE;
            needs.skip(least<Index>(AT_ONCE, needs.left));
        }
        // A row that was just read to its end is published before any wait.
        if (!warp_ballot(was_long && !is_awaiting())) await_any(awaited, level, levels);
    }
}
