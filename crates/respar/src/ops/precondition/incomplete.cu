// ILU(0), row by row. For each entry of a row before the diagonal, in order, the row loses a multiple of
// that earlier row's upper part, wherever both have an entry.
//
// A group of lanes takes a row, and keeps it in shared memory until it is done. A warp's rows are of one
// level, so they never wait for each other.

// The entries that shared memory holds for each lane. A longer row is kept in `long_rows`.
constexpr u32 PER_MEMBER = 4;

// `task_rows` has a row or NONE for each group. With no `sources`, the factors have the matrix's pattern.
KERNEL BOUNDS(TASKS_PER_BLOCK* WAVE, sizeof(Value) + sizeof(Index) > 12 ? 8 : 12)
factor_rows(u64 count, u64 group_size, const Index* __restrict__ task_rows, const Index* __restrict__ heralds,
            const Index* __restrict__ offsets, const Index* __restrict__ columns, const Index* __restrict__ pivots,
            const Index* __restrict__ sources, const Value* __restrict__ values, Value* factors, Value* long_rows,
            u64* ticket, PIVOT_PARAMETERS) {
    __shared__ Value short_rows[TASKS_PER_BLOCK][WARP * PER_MEMBER];
    u64 task = take_turn(ticket) * TASKS_PER_BLOCK + task_in_block();
    if (!has_task() || task >= count) return;
    u32 size = group_size, member = lane() & (size - 1), leader = lane() - member;
    Index row = task_rows[(task * WARP + lane()) >> (__ffs(size) - 1)], start = 0, len = 0, steps = 0;
    if (row != NONE) start = offsets[row], len = offsets[row + 1] - start, steps = pivots[row] - start;

    Value* work = len <= size * PER_MEMBER ? short_rows[task_in_block()] + leader * PER_MEMBER : long_rows + start;
    for (Index at = member; at < len; at += size) {
        Index source = sources ? sources[start + at] : start + at;
        work[at] = source == NONE ? Value{} : conjugate_if(values[source], is_definite && at > steps);
    }
    auto column = [&](Index entry) { return columns[entry]; };
    Index later_pivot = 0, later_end = 0;
    for (Index step = 0; warp_ballot(step < steps); step++) {
        // Each member looks up one of the next rows to eliminate with.
        if ((step & (size - 1)) == 0 && step + member < steps) {
            Index other = columns[start + step + member];
            later_pivot = pivots[other], later_end = offsets[other + 1];
        }
        if (step == 0) await_herald(factors, heralds[task]);
        u32 holder = leader + (step & (size - 1));
        Index theirs = warp_read(later_pivot, holder) + 1, their_end = warp_read(later_end, holder);
        Index ours = start + step + 1, our_end = start + len;
        // The members share the shorter list, and search the other.
        bool is_active = step < steps, walks_theirs = their_end - theirs <= our_end - ours;
        Index walked = walks_theirs ? theirs : ours, walked_end = !is_active ? walked : walks_theirs ? their_end : our_end;
        Index searched = walks_theirs ? ours : theirs, searched_end = walks_theirs ? our_end : their_end;

        warp_barrier();
        Value multiplier = {};
        for (bool is_first = true; is_first || warp_ballot(walked < walked_end); is_first = false, walked += size) {
            Index own = walked + member, found = searched_end;
            Awaited pivot = {}, entry = {};
            // Asking before the search overlaps the two.
            bool needs_pivot = is_first && is_active, is_early = walks_theirs && own < walked_end;
            if (needs_pivot) pivot.peek_at(factors + (theirs - 1));
            if (is_early) entry.peek_at(factors + own);
            if (own < walked_end) found = first_at_least(searched, searched_end, columns[own], column);
            bool matches = found < searched_end && columns[found] == columns[own];
            const Value* from = factors + (walks_theirs ? own : found);
            if (matches && !is_early) entry.peek_at(from);
            for (Patience patience; patience.goes_on(!pivot.is_ready() || (matches && !entry.is_ready()));) {
                if (needs_pivot) pivot.peek_at(factors + (theirs - 1));
                if (matches) entry.peek_at(from);
            }
            if (needs_pivot) multiplier = work[step] / pivot.value;
            Value* to = work + ((walks_theirs ? found : own) - start);
            if (matches) *to = *to - multiplier * entry.value;
        }
        if (is_active && member == 0) factors[start + step] = multiplier;
    }
    warp_barrier();
    for (Index at = steps + member; at < len; at += size) {
        publish(factors + (start + at), at == steps ? CHECKED_PIVOT(work[at], row) : work[at]);
    }
}
