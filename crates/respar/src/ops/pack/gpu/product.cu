// y = alpha·A·x + beta·y from the packed slices.

// The steps that a lane loads before it adds any: enough bytes in flight to saturate the memory,
// and few enough registers that none spills.
constexpr u32 IN_FLIGHT = sizeof(Value) > 8 ? 4 : 6, DIAGONALS_IN_FLIGHT = IN_FLIGHT - 1;

// Traffic: the values, x and y, once each.
DEVICE Value sum_diagonals(Index row, DiagonalSlice slice, const Diagonal* __restrict__ diagonals,
                           const Value* __restrict__ values, const Value* __restrict__ x, const Output& output) {
    // Indices that wrap cost one instruction to address with; pointers that advance cost several.
    u32 width = output.uses_sums() ? slice.width : 0, own = 1u << lane();
    Index at = slice.first_value;
    diagonals += slice.table;

    Value sum = {};
    for (u32 step = 0; step < width; step += DIAGONALS_IN_FLIGHT) {
        Value entry[DIAGONALS_IN_FLIGHT], input[DIAGONALS_IN_FLIGHT];
#pragma unroll
        for (u32 k = 0; k < DIAGONALS_IN_FLIGHT; k++) {
            Diagonal diagonal = step + k < width ? diagonals[step + k] : Diagonal{};
            bool busy = diagonal.mask & own;
            entry[k] = busy ? load_streaming(values + (Index)(at + __popc(diagonal.mask & (own - 1)))) : Value{};
            input[k] = busy ? x[(Index)(row + diagonal.offset)] : Value{};
            at += __popc(diagonal.mask);
        }
#pragma unroll
        for (u32 k = 0; k < DIAGONALS_IN_FLIGHT; k++) sum = sum + entry[k] * input[k];
    }
    return sum;
}

#define DIAGONAL_KERNEL KERNEL BOUNDS(CHUNK, sizeof(Value) + sizeof(Index) > 12 ? 4 : 6)
#define DIAGONAL_PARAMETERS                                                                                            \
    const DiagonalSlice *__restrict__ slices, const Diagonal *__restrict__ diagonals, const Value *__restrict__ values, \
        const Value *__restrict__ x, OUTPUT_PARAMETERS

DIAGONAL_KERNEL multiply_diagonal(DIAGONAL_PARAMETERS) {
    Index row = thread_index();
    if (row >= rows) return;
    DiagonalSlice slice = slices[row / WARP];
    if (slice.width != NOT_DIAGONAL) OUTPUT.store_row(row, sum_diagonals(row, slice, diagonals, values, x, OUTPUT));
}

// For a square matrix of diagonal slices alone, and a zero beta. A block is a chunk of conj(x)·y.
DIAGONAL_KERNEL multiply_diagonal_and_sum(DIAGONAL_PARAMETERS, Value* partials) {
    __shared__ Value terms[CHUNK];
    Index row = thread_index();
    Value term = {};
    if (!OUTPUT.uses_sums()) {
        if (row < rows) y[row] = {};
        return;
    }
    if (row < rows) {
        Value product = scaled(alpha.get(), sum_diagonals(row, slices[row / WARP], diagonals, values, x, OUTPUT));
        term = conjugate_if(x[row], true) * product;
        y[row] = product;
    }
    terms[threadIdx.x] = term;
    __syncthreads();
    if (threadIdx.x >= WARP) return;
    term = sum_chunk(terms, CHUNK);
    if (threadIdx.x == 0) partials[blockIdx.x] = term;
}

constexpr u32 BLOCKS = sizeof(Value) + sizeof(Index) > 12 ? 2 : 3;

#define SLICE_PARAMETERS                                                                        \
    u64 count, const Index *__restrict__ first_values, const Index *__restrict__ first_columns, \
        const u32 *__restrict__ leaders, const u16 *__restrict__ lane_lengths,                  \
        const Index *__restrict__ lane_targets, const Value *__restrict__ values
#define SLICES count, first_values, first_columns, leaders, lane_lengths, lane_targets, values

// Traffic: a value for each entry, and a column for each of a leader's. `input` turns a stored column into its element of x.
template <class Column, class Input>
DEVICE void multiply_slice(Index slice, SLICE_PARAMETERS, const Column* __restrict__ columns, Input input,
                           const Output& output) {
    u64 own = (u64)slice * WARP + lane();
    u32 leading = leaders[slice];
    Index at = first_values[slice] + lane(), column_at = first_columns[slice] + own_column(leading);
    Index target = lane_targets[own];
    u32 length = lane_lengths[own], width = output.uses_sums() ? warp_read(length, 0) : 0;

    Value sum = {};
    for (u32 step = 0; step < width; step += IN_FLIGHT) {
        Index column[IN_FLIGHT];
        Value entry[IN_FLIGHT], inputs[IN_FLIGHT];
#pragma unroll
        for (u32 k = 0; k < IN_FLIGHT; k++) {
            bool busy = step + k < length;
            column[k] = busy ? load_streaming(columns + column_at) : 0;
            entry[k] = busy ? load_streaming(values + at) : Value{};
            u32 busy_lanes = warp_ballot(busy);
            at += __popc(busy_lanes), column_at += __popc(busy_lanes & leading);
        }
#pragma unroll
        for (u32 k = 0; k < IN_FLIGHT; k++) inputs[k] = step + k < length ? input(column[k]) : Value{};
#pragma unroll
        for (u32 k = 0; k < IN_FLIGHT; k++) sum = sum + entry[k] * inputs[k];
    }
    if (target != NONE) output.store(target, sum);
}

KERNEL BOUNDS(512, BLOCKS) multiply_near(SLICE_PARAMETERS, const u16* __restrict__ columns, const Index* __restrict__ bases,
                                    const Value* __restrict__ x, OUTPUT_PARAMETERS) {
    if (warp_index() >= count) return;
    x += bases[warp_index() / SLICES_PER_WINDOW];
    multiply_slice(warp_index(), SLICES, columns, [&](Index column) { return x[column]; }, OUTPUT);
}

// The part of x that a block keeps at hand.
extern __shared__ Value staged[];

// Waits for `staged`, then has the block's warps take its `count` tasks as they come free.
template <class Task>
DEVICE void share_tasks(u32 count, Task task) {
    __shared__ u32 taken;
    if (threadIdx.x == 0) taken = blockDim.x / WARP;
    __syncthreads();
    for (u32 next = threadIdx.x / WARP; next < count; next = warp_read(next, 0)) {
        task(next);
        if (lane() == 0) next = atomicAdd(&taken, 1u);
    }
}

// A block takes a window, and copies all of x that the window reaches to shared memory.
KERNEL BOUNDS(512, BLOCKS) multiply_staged(SLICE_PARAMETERS, const u16* __restrict__ columns, const Index* __restrict__ bases,
                                      const Index* __restrict__ spans, const Value* __restrict__ x, OUTPUT_PARAMETERS) {
    u32 span = OUTPUT.uses_sums() ? spans[blockIdx.x] : 0;
    x += bases[blockIdx.x];
    for (u32 i = threadIdx.x; i < span; i += blockDim.x) staged[i] = x[i];
    Index first = (Index)blockIdx.x * SLICES_PER_WINDOW;
    share_tasks(least<u64>(SLICES_PER_WINDOW, count - first), [&](u32 task) {
        multiply_slice(first + task, SLICES, columns, [&](Index column) { return staged[column]; }, OUTPUT);
    });
}

// Each multiprocessor has one block, which keeps x's most used elements in shared memory. The slices
// are dealt out widest first, so that the blocks have equal work and end on short tasks.
KERNEL BOUNDS(1024, 1) multiply_hot(SLICE_PARAMETERS, const Index* __restrict__ columns, const Index* __restrict__ order,
                                    u64 hot_count, const Index* __restrict__ hot_columns, const Value* __restrict__ x,
                                    OUTPUT_PARAMETERS) {
    if (!OUTPUT.uses_sums()) hot_count = 0;
    for (u32 i = threadIdx.x; i < hot_count; i += blockDim.x) staged[i] = x[hot_columns[i]];
    // One load through either kind of pointer: a branch would make each load wait for the last.
    auto input = [&](Index column) { return *(column & HOT ? staged + (u32)(column ^ HOT) : x + column); };
    share_tasks((count + gridDim.x - 1 - blockIdx.x) / gridDim.x, [&](u32 task) {
        multiply_slice(order[(Index)task * gridDim.x + blockIdx.x], SLICES, columns, input, OUTPUT);
    });
}
