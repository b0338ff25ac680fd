// A table that fits the cache stands in for a row for each entry.

constexpr u32 STRETCH = 32;
// No stretch marks its first entry, so that bit is free to say that it has an empty row.
constexpr u32 HAS_EMPTY_ROW = 1;

// 32 consecutive entries: the first one's row, and a bit for each later one that starts a row.
struct alignas(2 * sizeof(Index)) Stretch {
    Index row, starts;

    DEVICE bool has_empty_row() const { return starts & HAS_EMPTY_ROW; }
    // Unless it has an empty row.
    DEVICE Index row_of(Index entry) const { return row + __popc((u32)starts << (STRETCH - 1 - entry % STRETCH)); }
};
