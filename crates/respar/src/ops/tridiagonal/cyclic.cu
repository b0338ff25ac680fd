// Cyclic reduction. At a step of 1, 2, 4 and so on, each row i with i + 1 a multiple of twice the step adds
// multiples of the rows a step above and below it, which removes their unknowns. When one row is left, the steps
// fall again, and each row that was dropped at a step is solved from its neighbours. Terms outside the system are
// left out.
//
// A block keeps whole systems in shared memory, so the traffic is four arrays in and one out. Longer systems are
// first halved through scratch, a kernel for each step, until they fit.

constexpr u32 THREADS = 128;

DEVICE Value negated(Value a) { return from_parts(-real_part(a), -imaginary_part(a)); }

DEVICE Row reduced(Row above, Row own, Row below, bool has_below) {
    Value up = negated(own.lower / above.diagonal);
    Row row = {up * above.lower, own.diagonal + up * above.upper, own.upper, own.side + up * above.side};
    if (!has_below) return row;
    Value down = negated(own.upper / below.diagonal);
    return {row.lower, row.diagonal + down * below.lower, down * below.upper, row.side + down * below.side};
}

DEVICE Value solved(Row own, Value above, bool has_above, Value below, bool has_below) {
    if (has_above) own.side = own.side - own.lower * above;
    if (has_below) own.side = own.side - own.upper * below;
    return own.side / own.diagonal;
}

// The systems after `level` halvings. From the first on they are in scratch, each system's rows together, and a
// solution replaces its row's side.
struct Level {
    const Systems& systems;
    Row* scratch;
    u64 rows;

    DEVICE Level(const Systems& systems, Row* all, u32 level) : systems(systems), scratch(nullptr), rows(systems.rows >> level) {
        for (u32 earlier = 1; earlier <= level; earlier++) scratch = all, all += (systems.rows >> earlier) * systems.count;
    }

    DEVICE Row operator()(u64 row, u64 system) const { return scratch ? scratch[system * rows + row] : systems(row, system); }
    DEVICE Value& x(u64 row, u64 system) const { return scratch ? scratch[system * rows + row].side : systems.x(row, system); }
    DEVICE bool is_interleaved() const { return !scratch && systems.x.system_stride == 1; }
};

// A thread takes a pair of rows, of which the second stays.
#define FOR_PAIR(pairs)                                                                                      \
    Level fine(systems, scratch, level), coarse(systems, scratch, level + 1);                                \
    if (thread_index() >= (pairs) * systems.count) return;                                                   \
    u64 system = fine.is_interleaved() ? thread_index() % systems.count : thread_index() / (pairs);          \
    u64 pair = fine.is_interleaved() ? thread_index() / systems.count : thread_index() % (pairs), row = 2 * pair

KERNEL halve(Systems systems, Row* scratch, u64 level) {
    FOR_PAIR(coarse.rows);
    bool has_below = row + 2 < fine.rows;
    coarse.scratch[system * coarse.rows + pair] =
        reduced(fine(row, system), fine(row + 1, system), fine(has_below ? row + 2 : row, system), has_below);
}

KERNEL restore(Systems systems, Row* scratch, u64 level) {
    FOR_PAIR((fine.rows + 1) / 2);
    bool has_below = pair < coarse.rows;
    Value above = pair > 0 ? coarse.x(pair - 1, system) : Value{}, below = has_below ? coarse.x(pair, system) : Value{};
    Row own = fine(row, system);
    systems.check_pivot(own.diagonal, system);
    fine.x(row, system) = solved(own, above, pair > 0, below, has_below);
    if (has_below) fine.x(row + 1, system) = below;
}

extern __shared__ __align__(16) char pool[];

// A block solves 2^bits systems. They lie side by side, and rows are ordered by the step at which they are
// dropped, so that each step reads and writes consecutive words.
KERNEL BOUNDS(THREADS, 6) solve_on_chip(Systems systems, Row* scratch, u64 level, u64 system_bits) {
    Level input(systems, scratch, level);
    u32 rows = input.rows, bits = system_bits, width = 1 << bits, size = rows << bits;
    u64 first = (u64)blockIdx.x << bits;
    u32 present = least<u64>(width, systems.count - first);
    Value *lower = (Value*)pool, *diagonal = lower + size, *upper = diagonal + size, *side = upper + size;
    // Rows are numbered from 1 here. The XOR spreads one system's rows over the banks.
    auto place = [&](u32 number, u32 system) {
        u32 step = __ffs(number) - 1, slot = rows - (rows >> step) + (number >> (step + 1));
        return slot << bits | ((system ^ slot >> 1) & (width - 1));
    };
    auto read = [&](u32 at) { return Row{lower[at], diagonal[at], upper[at], side[at]}; };
    auto write = [&](u32 at, Row row) { lower[at] = row.lower, diagonal[at] = row.diagonal, upper[at] = row.upper, side[at] = row.side; };
    // In the order of memory.
    bool is_interleaved = input.is_interleaved();
    u32 inverse = ~0u / rows;
    auto system_of = [&](u32 item) { return is_interleaved ? item & (width - 1) : __umulhi(item + 1, inverse); };
    auto row_of = [&](u32 item) { return is_interleaved ? item >> bits : item - system_of(item) * rows; };

    constexpr u32 IN_FLIGHT = sizeof(Value) > 8 ? 2 : 4;
    for (u32 start = threadIdx.x; start < size; start += IN_FLIGHT * THREADS) {
        Row loaded[IN_FLIGHT];
#pragma unroll
        for (u32 k = 0; k < IN_FLIGHT; k++) {
            u32 item = least(start + k * THREADS, size - 1);
            loaded[k] = input(row_of(item), first + least(system_of(item), present - 1));
        }
#pragma unroll
        for (u32 k = 0; k < IN_FLIGHT; k++) {
            u32 item = start + k * THREADS;
            if (item < size) write(place(row_of(item) + 1, system_of(item)), loaded[k]);
        }
    }

    u32 system = threadIdx.x & (width - 1), step = 1;
    for (; 2 * step <= rows; step *= 2) {
        __syncthreads();
        for (u32 number = 2 * step * (1 + (threadIdx.x >> bits)); number <= rows; number += 2 * step * (THREADS >> bits)) {
            bool has_below = number + step <= rows;
            u32 at = place(number, system), above = place(number - step, system);
            write(at, reduced(read(above), read(at), read(has_below ? place(number + step, system) : above), has_below));
        }
    }
    for (; step > 0; step /= 2) {
        __syncthreads();
        for (u32 number = step * (1 + 2 * (threadIdx.x >> bits)); number <= rows; number += 2 * step * (THREADS >> bits)) {
            bool has_above = number > step, has_below = number + step <= rows;
            u32 at = place(number, system);
            Row own = read(at);
            if (system < present) systems.check_pivot(own.diagonal, first + system);
            Value above = side[has_above ? place(number - step, system) : at], below = side[has_below ? place(number + step, system) : at];
            side[at] = solved(own, above, has_above, below, has_below);
        }
    }
    __syncthreads();
    for (u32 item = threadIdx.x; item < size; item += THREADS) {
        if (system_of(item) < present) input.x(row_of(item), first + system_of(item)) = side[place(row_of(item) + 1, system_of(item))];
    }
}
