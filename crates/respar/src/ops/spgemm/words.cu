// B's pattern as a sparse bitmap. In most matrices a row's columns are close together, so a row has several times fewer
// words than entries, and the product's pattern takes as many times fewer steps.

constexpr u32 WORD_BITS = 32;

// Bit k of the mask stands for the column key·WORD_BITS + k.
struct alignas(2 * sizeof(Index)) Word {
    Index key;
    u32 mask;
};

// A row's words start where its entries do, and their keys rise.
struct WordRows {
    // The host holds a word as two indices.
    const Index *starts, *ends, *pairs;

    DEVICE Word operator[](Index at) const { return ((const Word*)pairs)[at]; }
};

// A team takes a row.
KERNEL pack_words(u64 rows, u64 team_bits, Pattern b, Index* ends, Index* pairs) {
    Word* words = (Word*)pairs;
    Team team(team_bits);
    Span row = team.index() < rows ? Span{b.offsets[team.index()], b.offsets[team.index() + 1]} : Span{};
    Index end = row.begin;
    for (Index at = row.begin + team.member; warp_ballot(at < row.end); at += team.size) {
        bool exists = at < row.end;
        Index column = exists ? b.columns[at] : NONE, key = column / WORD_BITS;
        bool begins_word = exists && (at == row.begin || b.columns[at - 1] / WORD_BITS != key);
        // Each lane collects the bits of the later ones in its word.
        u32 mask = 1u << column % WORD_BITS;
#pragma unroll 1
        for (u32 step = 1; step < team.size; step *= 2) {
            Index later_key = warp_read(key, (lane() + step) % WARP);
            u32 later_mask = warp_read(mask, (lane() + step) % WARP);
            if (team.member + step < team.size && later_key == key) mask |= later_mask;
        }
        u32 beginners = team.ballot(begins_word);
        if (begins_word) words[end + __popc(beginners & lower_lanes())] = {key, mask};
        else if (exists && team.member == 0) atomicOr(&words[end - 1].mask, mask);
        end += __popc(beginners);
        warp_barrier();
    }
    if (team.index() < rows && team.member == 0) ends[team.index()] = end;
}
