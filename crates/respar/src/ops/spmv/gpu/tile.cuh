// A tile is a stretch of consecutive runs whose entries fit one chunk.
struct alignas(4 * sizeof(Index)) RunTile {
    Index first_entry, first_run;
    // The runs' targets count up from this one. If it is NONE, they are listed.
    Index first_target;
    u16 entries, runs;
};

// A packed matrix cuts x into pages. An entry's 16-bit code is one of its tile's pages, which a warp
// holds one to a lane, and a place in that page. A tile that reaches more pages has NONE for each, and
// keeps whole columns.
[[maybe_unused]] constexpr u32 PAGE = (1 << 16) / WARP;

// The codes of one thread's entries.
struct alignas(16) Codes {
    u32 pairs[PER_THREAD / 2];

    DEVICE u32 operator[](u32 k) const { return (u16)(pairs[k / 2] >> k % 2 * 16); }
};
