// The rows of each matrix of a batch, or their columns.

struct Rows {
    u64 rows, nnz;
    const u32 *offsets, *columns, *sources;
    const Value* values;

    // Calls `visit` with each entry's number, column and value, in order.
    template <class Visit>
    DEVICE void for_each(u64 matrix, u32 row, Visit visit) const {
#pragma unroll 4
        for (u32 at = offsets[row], end = offsets[row + 1]; at < end; at++) {
            visit(at, columns[at], values[matrix * nnz + (sources ? sources[at] : at)]);
        }
    }
};
