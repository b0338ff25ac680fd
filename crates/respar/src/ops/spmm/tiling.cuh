// How SpMM's kernels share out the work, as gpu/mod.rs chooses.

// The columns that a thread takes in the wide kernels.
constexpr u32 WIDE = sizeof(Stored) <= 4 ? 4 : 16 / sizeof(Stored);

// With `sources` it is a transpose, as in matrix.cuh.
struct Sparse {
    const Index *__restrict__ offsets, *__restrict__ columns, *__restrict__ sources;
    const Stored* __restrict__ values;
    u64 conjugate, batch_stride;
};

// A block takes a tile of the rows, a tile of the columns and one matrix of the batch. Its threads form groups
// of 2^lane_bits, each of which takes a row at a time. Neighbouring threads read neighbouring elements: of a
// row, or of a column if `is_across`.
struct Tiling {
    u64 tiles, column_tiles, width, lane_bits, is_across;
};

// A thread takes V consecutive columns, PARTS times over.
template <u32 V, u32 PARTS = 1>
struct Place {
    u32 tile, batch, group, groups;
    u64 column;

    DEVICE Place(const Tiling& tiling) {
        u32 bits = tiling.lane_bits, rest = blockIdx.x / (u32)tiling.column_tiles;
        u32 column_tile = blockIdx.x - rest * (u32)tiling.column_tiles;
        batch = rest / (u32)tiling.tiles;
        tile = rest - batch * (u32)tiling.tiles;
        groups = THREADS >> bits;
        group = tiling.is_across ? threadIdx.x % groups : threadIdx.x >> bits;
        u32 lane = tiling.is_across ? threadIdx.x / groups : threadIdx.x % (1 << bits);
        column = (((u64)column_tile * PARTS << bits) + lane) * V;
    }
};
