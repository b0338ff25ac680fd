// x = alpha·T⁻¹·b. A warp takes a task. Its lanes first take an entry each, and then a row each.
//
// Traffic: a value and an index for each entry; for each row its number, place and pivot, b and x, and
// its result twice. What bounds a deep triangle is instead one trip through the L2 cache for each level.

constexpr u32 PER_LANE = TASK_ENTRIES / WARP;
constexpr unsigned char OUTSIDE = 0xff;

// A lane's share of up to TASK_ENTRIES entries.
struct Share {
    Index needs[PER_LANE];
    Value terms[PER_LANE];

    DEVICE void load(const Index* all_needs, const Value* values, Index first, Index count) {
#pragma unroll
        for (u32 k = 0; k < PER_LANE; k++) {
            bool exists = k * WARP + lane() < count;
            needs[k] = exists ? load_streaming(all_needs + (Index)(first + k * WARP + lane())) : NONE;
            terms[k] = exists ? load_streaming(values + (Index)(first + k * WARP + lane())) : Value{};
        }
    }

    // Multiplies each of the first USED entries that needs a position before `limit` by its result. What
    // follows the last result's arrival is on every level's critical path, so it is kept short.
    template <u32 USED>
    DEVICE void multiply(const Value* solved, Index limit) {
        Awaited inputs[USED];
#pragma unroll
        for (u32 k = 0; k < USED; k++) {
            for (u32 word = 0; word < WORDS; word++) inputs[k].words[word] = needs[k] < limit ? UNREADY : 0;
        }
        Patience patience;
        for (bool is_waiting = true; patience.goes_on(is_waiting);) {
#pragma unroll
            for (u32 k = 0; k < USED; k++) {
                if (!inputs[k].is_ready()) inputs[k].peek_at(solved + needs[k]);
            }
            is_waiting = false;
#pragma unroll
            for (u32 k = 0; k < USED; k++) is_waiting |= !inputs[k].is_ready();
        }
#pragma unroll
        for (u32 k = 0; k < USED; k++) terms[k] = needs[k] < limit ? terms[k] * inputs[k].value : terms[k];
    }

    template <u32 USED>
    DEVICE void multiply_into(Value* products, const Value* solved, Index limit) {
        multiply<USED>(solved, limit);
#pragma unroll
        for (u32 k = 0; k < USED; k++) products[k * WARP + lane()] = terms[k];
    }
};

// With no `b`, it is in x. With no `diagonal`, that is all ones.
KERNEL BOUNDS(TASKS_PER_BLOCK* WAVE, sizeof(Value) + sizeof(Index) > 12 ? 4 : 6)
solve_tasks(u64 rows, u64 count, const Task* __restrict__ tasks, const u16* __restrict__ places,
            const Index* __restrict__ order, const Index* __restrict__ needs, const Value* __restrict__ values,
            const Value* __restrict__ diagonal, Scalar<Value> alpha, u64 first_column, u64 width, const Value* b,
            u64 b_row_stride, u64 b_column_stride, Value* x, u64 x_row_stride, u64 x_column_stride, Value* solved,
            u64* ticket) {
    __shared__ Value all_terms[TASKS_PER_BLOCK][TASK_ENTRIES], all_results[TASKS_PER_BLOCK][WARP];
    __shared__ unsigned char all_lanes[TASKS_PER_BLOCK][TASK_ENTRIES];
    u32 turn = take_turn(ticket), column = turn % (u32)width;
    u64 number = (u64)(turn / (u32)width) * TASKS_PER_BLOCK + task_in_block();
    if (!has_task() || number >= count) return;

    Task task = tasks[number];
    u32 height = tasks[number + 1].first_position - task.first_position;
    Index entries = tasks[number + 1].first_entry - task.first_entry;
    Index position = task.first_position + least(lane(), height - 1), row = order[position];
    Value* own_x = x + row * x_row_stride + (first_column + column) * x_column_stride;
    if (is_zero(alpha.get())) {
        if (lane() < height) *own_x = {};
        return;
    }
    Share share;
    share.load(needs, values, task.first_entry, entries);
    u32 place = places[position];
    Value pivot = diagonal ? diagonal[position] : Value{};
    Value given = scaled(alpha.get(), (b ? b : x)[row * b_row_stride + (first_column + column) * b_column_stride]);
    solved += column * rows;
    auto finish = [&](Value sum) {
        Value result = diagonal ? (given - sum) / pivot : given - sum;
        publish(solved + position, result);
        return *own_x = result;
    };

    if (height == 1 && entries > SHORT_ROW) {
        if (entries <= TASK_ENTRIES) await_herald(solved, task.herald);
        Value sum = {};
        for (Index done = TASK_ENTRIES;; done += TASK_ENTRIES) {
            share.multiply<PER_LANE>(solved, position);
#pragma unroll
            for (u32 k = 0; k < PER_LANE; k++) sum = sum + share.terms[k];
            if (done >= entries) break;
            share.load(needs, values, task.first_entry + done, entries - done);
        }
        sum = fold_lanes(sum);
        if (lane() == 0) finish(sum);
        return;
    }

    u32 end = place % (1 << DEPTH_SHIFT), begin = warp_read(end, (lane() - 1) % WARP) * (lane() > 0);
    Value *terms = all_terms[task_in_block()], *results = all_results[task_in_block()];
    await_herald(solved, task.herald);
    if (entries <= 2 * WARP) share.multiply_into<2>(terms, solved, task.first_position);
    else if (entries <= 4 * WARP) share.multiply_into<4>(terms, solved, task.first_position);
    else share.multiply_into<PER_LANE>(terms, solved, task.first_position);
    if (task.depth == 0) {
        constexpr u32 AT_ONCE = sizeof(Value) > 8 ? 4 : 8;
        warp_barrier();
        Value sum = {};
#pragma unroll 1
        for (u32 first = begin; first < end; first += AT_ONCE) {
            Value loaded[AT_ONCE];
#pragma unroll
            for (u32 k = 0; k < AT_ONCE; k++) loaded[k] = first + k < end ? terms[first + k] : Value{};
#pragma unroll
            for (u32 k = 0; k < AT_ONCE; k++) sum = sum + loaded[k];
        }
        if (lane() < height) finish(sum);
        return;
    }

    // The entries that need the task's own rows are still to be multiplied, level by level.
    unsigned char* lanes = all_lanes[task_in_block()];
#pragma unroll
    for (u32 k = 0; k < PER_LANE; k++) {
        lanes[k * WARP + lane()] = least<Index>(share.needs[k] - task.first_position, OUTSIDE);
    }
    for (u32 level = 0; level <= task.depth; level++) {
        warp_barrier();
        if (lane() >= height || place >> DEPTH_SHIFT != level) continue;
        Value sum = {};
        for (u32 at = begin; at < end; at++) sum = sum + (lanes[at] == OUTSIDE ? terms[at] : terms[at] * results[lanes[at]]);
        results[lane()] = finish(sum);
    }
}

KERNEL clear_status(u64* status) { *status = ~0ull; }

KERNEL find_zero_pivot(u64 count, const Value* diagonal, const Index* order, u64* status) {
    u64 position = thread_index();
    if (position < count && is_zero(diagonal[position])) atomicMin(status, (u64)order[position]);
}
