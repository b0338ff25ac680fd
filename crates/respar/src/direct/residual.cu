// The kernels of residual.rs. A warp has 32 rows of one system.

constexpr double FLOOR = sizeof(Real) == 4 ? 0x1p-8 : 0x1p-20;

struct Measures {
    double x, scaled_x, backward_error, residual, b;
};

// Numbers that are not negative have the order of their bits. NaN counts as infinite.
DEVICE void raise_to(double* most, double own) {
    u64 bits = warp_greatest(has_nan(own) ? 0x7ffull << 52 : (u64)__double_as_longlong(own));
    if (lane() == 0 && bits > peek((const u64*)most)) atomicMax((u64*)most, bits);
}

#define FOR_ROW(rows)                                                            \
    u64 warps = (rows + WARP - 1) / WARP, system = warp_index() / warps;         \
    u64 row = warp_index() % warps * WARP + lane(), matrix = system / columns;   \
    if (system >= systems) return

KERNEL correct(u64 systems, u64 columns, u64 rows, u64 sides, u64 side, const double* scales, const Value* correction, Value* x,
               Measures* measures) {
    FOR_ROW(rows);
    double own = 0, scale = 1;
    if (row < rows) {
        u64 at = system * rows + row;
        own = size(x[at] = x[at] + correction[at]), scale = scales[((matrix + 1) * sides - 1 - side) * rows + row];
    }
    raise_to(&measures[system].x, own);
    raise_to(&measures[system].scaled_x, own / scale);
}

KERNEL find_residual(u64 systems, u64 columns, Rows a, u64 sides, u64 side, u64 conjugates, const double* scales, const Value* b,
                     const Value* x, Value* residual, Measures* measures) {
    FOR_ROW(a.rows);
    double error = 0, left = 0, wanted = 0;
    if (row < a.rows) {
        Value sum = b[system * a.rows + row];
        double terms = wanted = size(sum), largest = 0;
        a.for_each(matrix, row, [&](u32, u32 column, Value value) {
            Value unknown = x[system * a.rows + column];
            sum = minus_product(sum, conjugate_if(value, conjugates), unknown);
            terms += size(value) * size(unknown), largest = greatest(largest, size(value));
        });
        residual[system * a.rows + row] = sum;
        double scale = scales[(matrix * sides + side) * a.rows + row];
        left = size(sum);
        error = left == 0 ? 0 : left / (terms + FLOOR * fmin(largest * measures[system].x, measures[system].scaled_x / scale));
    }
    raise_to(&measures[system].backward_error, error);
    raise_to(&measures[system].residual, left);
    raise_to(&measures[system].b, wanted);
}
