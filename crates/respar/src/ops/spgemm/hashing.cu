// The pattern of the rows that teams take. A team joins the words of B's rows in a hash table in shared memory. To write
// the row, it sorts their keys and expands their masks. A row with too many words is left to the next kernel.

// `count` rows, of which each team takes one of up to `capacity` words. A team has `room` indices of shared memory: four
// for each of those words in its table, and then one in a list of keys.
struct HashedRows {
    u64 count;
    const Index* listed;
    u64 team_bits, capacity, room;

    DEVICE Index row_of(const Team& team) const { return team.index() < count ? listed[team.index()] : NONE; }
};

// It has two slots for each word of the capacity, which is a power of two.
struct Table {
    u32 capacity;
    Index* keys;
    u32* masks;
    // The room after the table.
    Index* rest;

    DEVICE Table(const Team& team, const HashedRows& rows) : capacity(rows.capacity) {
        keys = (Index*)pool + team.index_in_block() * (u32)rows.room;
        masks = (u32*)(keys + 2 * capacity), rest = keys + 4 * capacity;
#pragma unroll 1
        for (u32 at = team.member; at < 2 * capacity / (u32)(sizeof(uint4) / sizeof(Index)); at += team.size) {
            ((uint4*)keys)[at] = {~0u, ~0u, ~0u, ~0u};
            ((uint4*)masks)[at] = {};
        }
        warp_barrier();
    }

    struct Claim {
        u32* mask;
        bool is_new;
    };

    // Finds the key's slot, or takes a free one. Strides that grow by one reach every slot.
    DEVICE Claim claim(Index key) const {
        u32 slot = ((u32)key ^ (u32)((u64)key >> 32)) * 0x9e3779b1u >> __clz(capacity), stride = 0;
        Index held;
        while ((held = atomicCAS(keys + slot, NONE, key)) != NONE && held != key) slot = (slot + ++stride) & (2 * capacity - 1);
        return {masks + slot, held == NONE};
    }
};

struct Tally {
    // The row's words, or some number above the capacity.
    u32 words;
    // The columns that this lane was the first to meet.
    u32 own_columns;
};

// Calls `found` with each of the row's keys and a number for it, until the table is too full. The row may be NONE.
template <class Found>
DEVICE Tally hash_row(const Team& team, const Table& table, Pattern a, WordRows b, Index row, Found found) {
    Span lefts = row == NONE ? Span{} : Span{a.offsets[row], a.offsets[row + 1]};
    Tally tally = {};
    auto open = [&](Index left) { return Span{b.starts[a.columns[left]], b.ends[a.columns[left]]}; };
    walk_products(team, lefts, open, [&](const Product* products) {
        Word words[STEPS];
#pragma unroll
        for (u32 step = 0; step < STEPS; step++) {
            if (products[step].exists) words[step] = b[products[step].right];
        }
#pragma unroll
        for (u32 step = 0; step < STEPS; step++) {
            Table::Claim claim = {};
            // A step adds fewer words than the capacity, so the table never fills.
            if (products[step].exists && tally.words <= table.capacity) {
                claim = table.claim(words[step].key);
                tally.own_columns += __popc(words[step].mask & ~atomicOr(claim.mask, words[step].mask));
            }
            u32 finders = team.ballot(claim.is_new);
            if (claim.is_new) found(tally.words + __popc(finders & lower_lanes()), words[step].key);
            tally.words += __popc(finders);
        }
        return tally.words <= table.capacity;
    });
    return tally;
}

KERNEL count_by_hashing(HashedRows rows, Pattern a, WordRows b, Index* counts, Index* longer_rows, Index* longer_count) {
    Team team(rows.team_bits);
    Index row = rows.row_of(team);
    Tally tally = hash_row(team, Table(team, rows), a, b, row, [](u32, Index) {});
    u32 columns = team.running_total(tally.own_columns);
    bool reports = row != NONE && team.member == team.size - 1;
    if (reports) counts[row] = columns;
    append(reports && tally.words > rows.capacity, row, longer_rows, longer_count);
}

// Writes the columns of the words whose keys follow the table. It uses as few registers as all the warp's rows allow.
template <u32 EACH, u32 MOST_EACH>
DEVICE void write_row(const Team& team, const Table& table, u32 words, Index* to) {
    if constexpr (EACH < MOST_EACH) {
        if (warp_ballot(words > EACH * team.size)) return write_row<2 * EACH, MOST_EACH>(team, table, words, to);
    }
    Index keys[EACH];
#pragma unroll
    for (u32 k = 0; k < EACH; k++) keys[k] = k * team.size + team.member < words ? table.rest[k * team.size + team.member] : NONE;
    sort_in_team(team, keys);
    u32 masks[EACH], own_columns = 0;
#pragma unroll
    for (u32 k = 0; k < EACH; k++) masks[k] = keys[k] == NONE ? 0 : *table.claim(keys[k]).mask, own_columns += __popc(masks[k]);
    u32 own_end = team.running_total(own_columns), next = own_end - own_columns;
    u32 len = warp_read(own_end, team.first_lane + team.size - 1);

    // The columns pass through the table's memory, so that they leave coalesced.
    Index* staged = table.keys;
#pragma unroll 1
    for (u32 start = 0, room = 5 * table.capacity; warp_ballot(start < len); start += room) {
        warp_barrier();
#pragma unroll
        for (u32 k = 0; k < EACH; k++) {
#pragma unroll 1
            for (; masks[k] && next < start + room; masks[k] &= masks[k] - 1) staged[next++ - start] = keys[k] * WORD_BITS + __ffs(masks[k]) - 1;
        }
        warp_barrier();
#pragma unroll 1
        for (u32 at = start + team.member; at < least(len, start + room); at += team.size) to[at] = staged[at - start];
    }
}

// Takes the rows that fit. The capacity is at most MOST_EACH words for each lane.
template <u32 MOST_EACH>
DEVICE void fill_rows(HashedRows rows, Pattern a, WordRows b, const Index* offsets, Index* columns) {
    Team team(rows.team_bits);
    Table table(team, rows);
    Index row = rows.row_of(team), first = row == NONE ? 0 : offsets[row];
    u32 words = hash_row(team, table, a, b, row, [&](u32 number, Index key) { table.rest[number] = key; }).words;
    warp_barrier();
    write_row<2, MOST_EACH>(team, table, words <= table.capacity ? words : 0, columns + first);
}

KERNEL fill_by_teams(HashedRows rows, Pattern a, WordRows b, const Index* offsets, Index* columns) {
    fill_rows<8>(rows, a, b, offsets, columns);
}

KERNEL fill_by_warps(HashedRows rows, Pattern a, WordRows b, const Index* offsets, Index* columns) {
    fill_rows<16>(rows, a, b, offsets, columns);
}
