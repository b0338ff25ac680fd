// The steps of a cycle, which steps.rs describes and cpu.rs mirrors.
//
// Traffic of a step: an index and single precision for each entry, and the vectors that it names.

enum Kind : u64 { START, RESTRICT, RESIDUAL, INTERPOLATE, SOLVE, SWEEP, SWEEP_AFTER_ZERO, SWEEP_WITH_MOMENTUM };

// A vector is where it starts among the cycle's own, or one of these.
constexpr u64 INPUT = ~0ull, OUTPUT_VECTOR = INPUT - 1;

struct Step {
    Kind kind;
    u64 rows, input, output, rhs, first_scaling, sweep, first_entry;
};

template <bool IS_COMPLEX>
struct SingleOf {
    typedef float Type;
};
template <>
struct SingleOf<true> {
    typedef Complex<float> Type;
};
typedef SingleOf<HAS_IMAGINARY>::Type Single;

struct Cycle {
    const float* entries;
    const Real* unit;
    const Value *inverse, *scalings;
    const Real* coefficients;
    Value* vectors;
    const Value* x;
    Value* y;

    DEVICE Value* vector(u64 start) const { return start == INPUT ? (Value*)x : start == OUTPUT_VECTOR ? y : vectors + start; }
};

// What a step does with its sums. It has the methods of `Output`.
struct Finish {
    const Cycle& cycle;
    const Step& step;
    Value* run_sums;

    DEVICE bool uses_sums() const { return true; }

    DEVICE Value correction(Index row, Value residual) const {
        return cycle.scalings[step.first_scaling + row] * residual * cycle.coefficients[2 * step.sweep + 1];
    }

    DEVICE void store_row(Index row, Value sum) const {
        Value &output = cycle.vector(step.output)[row], &rhs = cycle.vector(step.rhs)[row];
        if (step.kind == RESTRICT) {
            Value first = correction(row, sum);
            rhs = sum, output = first;
        } else if (step.kind == RESIDUAL) {
            output = rhs - sum;
        } else if (step.kind == INTERPOLATE) {
            output = output + sum;
        } else if (step.kind == SOLVE) {
            output = sum;
        } else {
            Value input = cycle.vector(step.input)[row], swept = input + correction(row, rhs - sum);
            if (step.kind == SWEEP) output = swept;
            else output = swept + (step.kind == SWEEP_AFTER_ZERO ? input : input - output) * cycle.coefficients[2 * step.sweep];
        }
    }

    DEVICE void store(Index target, Value sum) const {
        if (target < step.rows) store_row(target, sum);
        else run_sums[target - step.rows] = sum;
    }
};

struct RoundedEntries {
    const Cycle& cycle;
    const Step& step;
    const Index* columns;

    DEVICE void operator()(Chunk chunk, Value (&entry)[PER_THREAD], Index (&column)[PER_THREAD]) const {
        Single rounded[PER_THREAD];
        chunk.load(columns, column);
        chunk.load((const Single*)cycle.entries + step.first_entry, rounded);
        Real unit = step.kind == RESTRICT || step.kind == INTERPOLATE ? 1 : *cycle.unit;
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) entry[k] = from_parts(real_part(rounded[k]), imaginary_part(rounded[k])) * unit;
    }
};

KERNEL start(Cycle cycle, Step step) {
    u64 row = thread_index();
    if (row < step.rows) cycle.vector(step.output)[row] = Finish{cycle, step, nullptr}.correction(row, cycle.x[row]);
}

KERNEL BOUNDS(THREADS, CHUNK_BLOCKS<Value>)
take_large_step(Cycle cycle, Step step, TILE_PARAMETERS, const Index* __restrict__ columns, Value* run_sums) {
    multiply_tile(tiles, bounds, targets, RoundedEntries{cycle, step, columns}, cycle.vector(step.input), WholeRuns{},
                  Finish{cycle, step, run_sums});
}

KERNEL finish_large_step(Cycle cycle, Step step, u64 count, const Index* long_rows, const Index* offsets, Value* run_sums) {
    finish_long_row(count, long_rows, offsets, run_sums, Finish{cycle, step, run_sums});
}

// A block's rows of a small step. Its pattern is a copy, within arrays that all such steps share.
struct Share {
    Step step;
    u64 first_row, last_row, first_offset, first_column;
    // The blocks of the launch's earlier steps.
    u64 awaited;
};

struct Counters {
    u64 ticket, finished;
};

// Several steps in one launch. Blocks take their shares in turn, so one waits only for blocks that have started. It loads
// its entries first, which leaves a step little more than one trip to the L2 cache.
KERNEL BOUNDS(THREADS, 2) take_small_steps(Cycle cycle, const Share* shares, const Index* offsets, const Index* columns,
                                           Counters* counters) {
    __shared__ Share share;
    u64 turn = take_turn(&counters->ticket);
    if (threadIdx.x == 0) share = shares[turn];
    __syncthreads();
    offsets += share.first_offset, columns += share.first_column;

    auto wait = [&] {
        if (threadIdx.x < WARP) {
            for (Patience patience; patience.goes_on(peek(&counters->finished) < share.awaited);) {}
            __threadfence();
        }
        __syncthreads();
    };
    auto load = [&](Chunk chunk, Value(&entry)[PER_THREAD], Index(&column)[PER_THREAD]) {
        if (share.step.kind == SOLVE) chunk.load(columns, column), chunk.load(cycle.inverse, entry);
        else RoundedEntries{cycle, share.step, columns}(chunk, entry, column);
        wait();
    };
    if (offsets[share.first_row] == offsets[share.last_row]) wait();
    multiply_rows_between(share.first_row, share.last_row, offsets, load, cycle.vector(share.step.input),
                          Finish{cycle, share.step, nullptr});

    __syncthreads();
    if (threadIdx.x > 0) return;
    __threadfence();
    if (atomicAdd(&counters->finished, 1ull) + 1 == gridDim.x) *counters = {0, 0};
}
