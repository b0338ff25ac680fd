// The packed layouts that give each row a thread. A warp takes a slice of 32 rows or runs, one to a lane.
//
// A slice's values are stored step by step, and a step holds only the lanes that have an entry in
// it. So loads coalesce, and there is no padding.

// A slice of consecutive rows that share their diagonals. Its steps are those diagonals, so it
// needs no column indices and reads x in consecutive pieces.
struct alignas(16) DiagonalSlice {
    u64 first_value;
    u32 table;
    u32 width;  // NOT_DIAGONAL if the rows are in tiles instead
};
constexpr u32 NOT_DIAGONAL = ~0u;

struct alignas(8) Diagonal {
    int offset;  // column − row
    u32 mask;    // the lanes that have an entry
};

// In the other layout, rows are cut into runs, which are sorted by length within windows and form jagged slices.
// Step j of one holds entry j of each run, so the lanes that take part are always the first.
// A run with the columns of the lane before, as a node's unknowns have, stores none. The other lanes are the leaders.
constexpr u32 WINDOW = 2048, SLICES_PER_WINDOW = WINDOW / WARP;

// Which of a step's columns is this lane's.
DEVICE u32 own_column(u32 leaders) { return __popc(leaders << (WARP - 1 - lane())) - 1; }

// In place of a column, marks a place in the list of hot columns.
constexpr Index HOT = NONE - NONE / 2;
