KERNEL scale_by_l1(u64 count, Pattern a, u64 shift, const Value* values, Value* factors) {
    FOR_ITEM(row);
    Real norm = 0;
    Value diagonal = {};
#pragma unroll 4
    for (Index at = a.offsets[row], end = a.offsets[row + 1]; at < end; at++) {
        norm += modulus(values[at]);
        if (a.columns[at] == row + shift) diagonal = values[at];
    }
    Value phase = is_zero(diagonal) ? from_parts(1) : conjugated(diagonal) / modulus(diagonal);
    factors[row] = norm == 0 ? Value{} : phase / norm;
}
