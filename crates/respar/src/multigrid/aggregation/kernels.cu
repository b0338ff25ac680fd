// The kernels of smoothed aggregation, which mirror mod.rs and tentative.rs.

KERNEL mark_strong_blocks(u64 count, Pattern a, u64 size, const Value* values, const Value* factors,
                          Scalar<Real> threshold, Real* strengths, unsigned char* marks) {
    FOR_ITEM(node);
    Index begin = a.offsets[node], end = a.offsets[node + 1];
    Real strongest = 0;
    for (Index at = begin; at < end; at++) {
        Real strength = 0;
        for (u32 k = 0; k < size * size; k++) {
            Value entry = values[at * size * size + k];
            strength += modulus(entry * factors[node * size + k / size]) * modulus(entry * factors[a.columns[at] * size + k % size]);
        }
        strengths[at] = a.columns[at] == node ? 0 : strength;
        strongest = greatest(strongest, strengths[at]);
    }
    for (Index at = begin; at < end; at++) marks[at] = strengths[at] > 0 && strengths[at] >= threshold.get() * strongest;
}

// A thread takes an aggregate, whose rows of `basis` are consecutive.
KERNEL orthonormalize(u64 count, const Index* bounds, u64 size, u64 modes, Scalar<Real> tolerance, Value* basis,
                      Value* coefficients) {
    FOR_ITEM(aggregate);
    u64 rows = (bounds[aggregate + 1] - bounds[aggregate]) * size;
    basis += bounds[aggregate] * size * modes;
    coefficients += aggregate * modes * modes;
    auto dot = [&](u32 left, u32 right) {
        Value sum = {};
        for (u64 row = 0; row < rows; row++) sum = sum + conjugated(basis[row * modes + left]) * basis[row * modes + right];
        return sum;
    };
    for (u32 mode = 0; mode < modes; mode++) {
        Real first_norm = root(real_part(dot(mode, mode)));
        for (u32 step = 0; step < 2 * mode; step++) {
            u32 other = step % mode;
            Value projection = dot(other, mode);
            coefficients[other * modes + mode] = coefficients[other * modes + mode] + projection;
            for (u64 row = 0; row < rows; row++) {
                basis[row * modes + mode] = basis[row * modes + mode] - projection * basis[row * modes + other];
            }
        }
        Real norm = root(real_part(dot(mode, mode)));
        bool is_new = norm > tolerance.get() * first_norm;
        coefficients[mode * modes + mode] = from_parts(is_new ? norm : 0);
        for (u64 row = 0; row < rows; row++) basis[row * modes + mode] = is_new ? basis[row * modes + mode] / norm : Value{};
    }
}

KERNEL smooth_tentative(u64 count, Pattern tentative, const Value* tentative_values, const Value* dampings, Pattern p,
                        Value* weights) {
    FOR_ITEM(row);
    Index first = tentative.offsets[row], modes = tentative.offsets[row + 1] - first;
    Index first_column = modes ? tentative.columns[first] : 0;
    for (Index at = p.offsets[row], end = p.offsets[row + 1]; at < end; at++) {
        Index mode = p.columns[at] - first_column;
        weights[at] = (mode < modes ? tentative_values[first + mode] : Value{}) - dampings[row] * weights[at];
    }
}
