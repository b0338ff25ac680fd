// The kernels of classical interpolation, which mirror mod.rs and weights.rs.

constexpr unsigned char STRONG = 1, LINK = 2, DIRECT = 4;
constexpr u32 MOST_WEIGHTS = 4;

DEVICE Real pull(Value entry, Value factor) { return -real_part(entry * factor); }

DEVICE bool is_coarse(const Index* numbers, Index point) { return numbers[point + 1] != numbers[point]; }

KERNEL mark_strong(u64 count, Pattern a, const Value* values, const Value* factors, Scalar<Real> threshold,
                   Scalar<Real> dominance, unsigned char* marks) {
    FOR_ITEM(row);
    Index begin = a.offsets[row], end = a.offsets[row + 1];
    Value factor = factors[row], diagonal = {}, sum = {};
    Real strongest = 0;
#pragma unroll 4
    for (Index at = begin; at < end; at++) {
        sum = sum + values[at];
        if (a.columns[at] == row) diagonal = values[at];
        else strongest = greatest(strongest, pull(values[at], factor));
    }
    bool has_links = !is_zero(diagonal) && modulus(sum) <= dominance.get() * modulus(diagonal);
    Real bar = threshold.get() * strongest;
#pragma unroll 4
    for (Index at = begin; at < end; at++) {
        Real own = pull(values[at], factor);
        marks[at] = has_links && a.columns[at] != row && own > 0 && own >= bar ? STRONG : 0;
    }
}

KERNEL mark_links(u64 count, Pattern a, const Index* numbers, unsigned char* marks) {
    FOR_ITEM(row);
    bool is_own_coarse = is_coarse(numbers, row);
#pragma unroll 4
    for (Index at = a.offsets[row], end = a.offsets[row + 1]; at < end; at++) {
        Index column = a.columns[at];
        bool is_link = is_own_coarse ? column == row : marks[at] & STRONG;
        marks[at] = !is_link ? 0 : is_coarse(numbers, column) ? LINK | DIRECT : LINK;
    }
}

KERNEL take_direct(u64 count, const Index* offsets, const Index* sources, const Value* values, const Index* numbers,
                   Value* direct, Value* direct_sums) {
    FOR_ITEM(row);
    bool is_own_coarse = is_coarse(numbers, row);
    Value sum = {};
    for (Index at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        direct[at] = is_own_coarse ? from_parts(1) : values[sources[at]];
        sum = sum + direct[at];
    }
    direct_sums[row] = sum;
}

KERNEL weigh_links(u64 count, Pattern a, const Value* values, const Value* factors, const Index* numbers,
                   const Index* offsets, const Index* sources, const Value* direct_sums, Value* links, Value* row_sums) {
    FOR_ITEM(row);
    Index link = offsets[row], last_link = offsets[row + 1];
    if (is_coarse(numbers, row)) {
        // Another process's point may have no row here.
        if (link < last_link) links[link] = from_parts(1);
        row_sums[row] = from_parts(1);
        return;
    }
    Value diagonal = {}, total = {};
    for (Index at = a.offsets[row], end = a.offsets[row + 1]; at < end; at++) {
        Value entry = values[at], weight = entry;
        if (link == last_link || sources[link] != at) {
            diagonal = diagonal + entry;
            continue;
        }
        Index point = a.columns[at];
        if (is_coarse(numbers, point)) {
            total = total + entry;
        } else if (offsets[point] == offsets[point + 1]) {
            weight = {};
        } else {
            Index mirror = a.find(point, row);
            Value onward = direct_sums[point];
            Value back = mirror != NONE && pull(values[mirror], factors[point]) > 0 ? values[mirror] : Value{};
            weight = entry / (onward + back);
            if (is_finite(weight)) diagonal = diagonal + weight * back, total = total + weight * onward;
            else diagonal = diagonal + entry, weight = {};
        }
        links[link++] = weight;
    }
    row_sums[row] = -total / diagonal;
}

KERNEL mark_largest(u64 count, const Index* offsets, const Value* values, unsigned char* marks) {
    FOR_ITEM(row);
    // By falling size. An entry passes only those that are smaller.
    Index places[MOST_WEIGHTS] = {};
    Real sizes[MOST_WEIGHTS] = {};
    for (Index at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        Index place = at;
        Real size = modulus(values[at]);
        bool has_passed = false;
#pragma unroll
        for (u32 rank = 0; rank < MOST_WEIGHTS; rank++) {
            has_passed |= size > sizes[rank];
            if (!has_passed) continue;
            Index other_place = places[rank];
            Real other_size = sizes[rank];
            places[rank] = place, sizes[rank] = size;
            place = other_place, size = other_size;
        }
    }
#pragma unroll
    for (u32 rank = 0; rank < MOST_WEIGHTS; rank++) {
        if (sizes[rank] > 0) marks[places[rank]] = 1;
    }
}

KERNEL interpolate(u64 count, Pattern links, const Value* link_values, Pattern direct, const Value* direct_values,
                   const Value* row_sums, Pattern p, Value* weights) {
    FOR_ITEM(row);
    Index first = p.offsets[row], length = p.offsets[row + 1] - first, columns[MOST_WEIGHTS];
    Value sums[MOST_WEIGHTS] = {}, total = {};
#pragma unroll
    for (u32 k = 0; k < MOST_WEIGHTS; k++) columns[k] = k < length ? p.columns[first + k] : NONE;
    for (Index link = links.offsets[row], last_link = links.offsets[row + 1]; link < last_link; link++) {
        Index point = links.columns[link];
        for (Index at = direct.offsets[point], end = direct.offsets[point + 1]; at < end; at++) {
            Index column = direct.columns[at];
            Value term = link_values[link] * direct_values[at];
#pragma unroll
            for (u32 k = 0; k < MOST_WEIGHTS; k++) {
                if (columns[k] == column) sums[k] = sums[k] + term;
            }
        }
    }
#pragma unroll
    for (u32 k = 0; k < MOST_WEIGHTS; k++) total = total + sums[k];
#pragma unroll
    for (u32 k = 0; k < MOST_WEIGHTS; k++) {
        Value weight = sums[k] / total * row_sums[row];
        if (k < length) weights[first + k] = is_finite(weight) ? weight : Value{};
    }
}
