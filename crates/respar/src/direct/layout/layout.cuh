// The layout of a factorization, which mod.rs describes, and the counters that its tasks wait on.

constexpr u32 TILE = WARP, NO_PARENT = ~0u;
constexpr u32 CHOLESKY = 0, LU = 3;

struct Shape {
    u64 side_len, update_len;
    u32 kind, is_hermitian, sides, rows, nnz, border_len, fronts, blocks;
};

struct Front {
    u64 update;
    u32 first_pivot, pivots, first_border, border, first_block, panels, blocks, parent, child_tiles, child_blocks;
};

struct Block {
    u64 strip;
    u32 front, first, height, diagonal_tile;
};

struct Tile {
    u32 row_block, column_block, first_piece, first_entry;
};

struct Piece {
    u64 update;
    u32 first_border, border, first_row, rows, first_column, columns;
};

struct Layout {
    const Shape* shape;
    const Front* fronts;
    const Block* blocks;
    const Tile* tiles;
    const Piece* pieces;
    const unsigned char* places;
    const u32* borders;
    const u32* labels;
};

struct Pivot {
    Value diagonal, coupling, inverse, inverse_coupling;
};

struct alignas(4) Link {
    unsigned char origins[2], partner, flaw;
};

// A tile in shared memory, by columns. They start on 16 bytes, and in different banks.
typedef Value Square[TILE][TILE + 16 / sizeof(Value)];

DEVICE double size(Value a) { return (double)magnitude(real_part(a)) + (double)magnitude(imaginary_part(a)); }

DEVICE Value scaled_by(Value a, double first, double second) {
    return from_parts((Real)(real_part(a) * first * second), (Real)(imaginary_part(a) * first * second));
}

// A block is one warp, which takes its tasks from a ticket. As in turns.cuh, a task waits only for earlier ones.
DEVICE u64 next_turn(u64* ticket) {
    warp_barrier();
    return warp_read(lane() == 0 ? atomicAdd(ticket, 1ull) : 0, 0);
}

// Makes visible what was written before the counter reached `wanted`. `seen` is its last known value.
DEVICE void await(const u64* counter, u32 wanted, u32& seen) {
    if (seen >= wanted) return;
    for (Patience patience; seen = peek(counter), patience.goes_on(seen < wanted);) nap();
    seen = warp_least(seen);
    __threadfence();
}

DEVICE void await(const u64* counter, u32 wanted) {
    u32 seen = 0;
    await(counter, wanted, seen);
}

DEVICE void advance(u64* counter) {
    warp_barrier();
    __threadfence();
    if (lane() == 0) atomicAdd(counter, 1ull);
}
