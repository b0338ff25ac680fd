// Both loops of conjugate gradients in one cooperative launch, with the steps' own arithmetic.
//
// A thread keeps one row's x, r and p in registers, and its entries in shared memory. Every block makes
// every decision, on its own copy of the state. An iteration has two barriers, one for each sum: a thread
// computes its neighbours' new directions itself, from their z and their last direction.

extern __shared__ __align__(16) char pool[];

struct Barrier {
    u64* arrivals;
    u32 chunks, round = 0;

    // Sums a term from each thread. The block's first thread calls `decide` with the total, and then all
    // see every write that any thread made before.
    template <class S, class Decide>
    DEVICE void sum(const Frame& f, S term, Decide decide) {
        // Alternating, since a block may post its next sums while another still reads these.
        S *terms = (S*)pool, *partials = (S*)((Squares*)f.partials + round++ % 2 * chunks);
        terms[threadIdx.x] = term;
        __syncthreads();
        u32 warp = threadIdx.x / WARP, own_chunks = blockDim.x / CHUNK, chunk = blockIdx.x * own_chunks + warp;
        if (warp < own_chunks) {
            S partial = sum_chunk(terms + warp * CHUNK, CHUNK);
            if (lane() == 0) {
                partials[chunk] = partial;
                asm volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"(arrivals) : "memory");
            }
        }
        if (warp == 0) {
            for (u32 arrived = round * chunks - 1; (int)(arrived - round * chunks) < 0;) {
                asm volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(arrived) : "l"(arrivals) : "memory");
            }
            S total = sum_chunk(partials, chunks);
            if (chunks > CHUNK) {
                if (lane() > 0) total = {};
                for (u32 later = 1; later * CHUNK < chunks; later++) {
                    S sum = sum_chunk(partials + later * CHUNK, chunks - later * CHUNK);
                    if (lane() == later) total = sum;
                }
                total = fold_lanes(total);
            }
            if (lane() == 0) decide(total);
        }
        __syncthreads();
    }
};

// A thread's entries, which are at most one run. The first of them are held in shared memory.
struct Row {
    Value* held_values;
    u32* held_columns;
    const Index *columns, *sources;
    const Value* values;
    bool conjugate;
    u32 held = 0;
    Index next = 0, end = 0;

    DEVICE Value value(Index entry) const { return conjugate_if(values[sources ? sources[entry] : entry], conjugate); }

    DEVICE void load(Index start, Index stop, u32 room) {
        for (next = start, end = stop; next < end && held < room; next++, held++) {
            held_values[held * blockDim.x] = value(next), held_columns[held * blockDim.x] = columns[next];
        }
    }

    template <class Input>
    DEVICE Value multiply(Input input) const {
        constexpr u32 IN_FLIGHT = sizeof(Value) > 8 ? 3 : 7;
        Value sum = {};
        for (u32 first = 0; first < held; first += IN_FLIGHT) {
            Value inputs[IN_FLIGHT];
#pragma unroll
            for (u32 k = 0; k < IN_FLIGHT; k++) inputs[k] = input(held_columns[least(first + k, held - 1) * blockDim.x]);
#pragma unroll
            for (u32 k = 0; k < IN_FLIGHT; k++) {
                if (first + k < held) sum = sum + held_values[(first + k) * blockDim.x] * inputs[k];
            }
        }
#pragma unroll 2
        for (Index entry = next; entry < end; entry++) sum = sum + value(entry) * input(columns[entry]);
        return sum;
    }
};

// Shared memory holds `held_width` entries of each row. The threads past the last row add zeros, which
// changes no sum.
KERNEL BOUNDS(1024, 1) resident_cg(FRAME_PARAMETERS, u64 held_width, const Index* offsets, const Index* columns,
                                   const Index* sources, const Value* values, u64 conjugate) {
    __shared__ Counters own_counters;
    __shared__ Numbers own_numbers;
    if (threadIdx.x == 0) own_counters = *counters, own_numbers = *numbers;
    Frame f = FRAME;
    f.counters = &own_counters, f.numbers = &own_numbers;
    if (blockIdx.x > 0) f.counts = nullptr;
    Barrier barrier = {&counters->arrivals, gridDim.x * blockDim.x / CHUNK};

    u32 row = thread_index(), width = held_width;
    bool has_row = row < rows;
    Value* held_values = (Value*)((Squares*)pool + blockDim.x);
    Row entries = {held_values + threadIdx.x, (u32*)(held_values + width * blockDim.x) + threadIdx.x, columns, sources, values, conjugate != 0};
    if (has_row) entries.load(offsets[row], offsets[row + 1], width);

    Value own_x = has_row ? x[row] : Value{}, inverse = has_row && inverse_diagonal ? inverse_diagonal[row] : Value{};
    Value *all_z = f.vector(SPARE), *last_p = f.vector(DIRECTION), *next_p = f.vector(PRODUCT);
    while (true) {
        Value r = has_row ? b[row] - entries.multiply([&](u32 column) { return x[column]; }) : Value{}, p = {}, q = {};
        barrier.sum(f, squares_of(r), [&](Squares squares) { judge_residual(f, squares); });
        if (!own_counters.solving) return;
        r = r * (1 / f.unit());
        for (bool is_pending = false;; is_pending = true) {
            Value z = inverse_diagonal ? inverse * r : r;
            if (has_row) all_z[row] = z;
            barrier.sum(f, has_row ? weigh(r, z) : Sums<2>{}, [&](Sums<2> sums) { choose_direction(f, sums); });
            if (is_pending) own_x = own_x + p * (real_part(own_numbers.alpha) * f.unit());
            if (!own_counters.iterating) break;

            Real beta = real_part(own_numbers.beta);
            p = is_pending ? z + p * beta : z;
            if (is_pending) q = entries.multiply([&](u32 column) { return all_z[column] + last_p[column] * beta; });
            else q = entries.multiply([&](u32 column) { return all_z[column]; });
            if (has_row) next_p[row] = p;
            Value* spent = last_p;
            last_p = next_p, next_p = spent;
            barrier.sum(f, has_row ? conjugated(p) * q : Value{}, [&](Value sum) { choose_step(f, sum); });
            if (!own_counters.iterating) break;
            r = r - q * real_part(own_numbers.alpha);
        }
        if (has_row) x[row] = own_x;
        barrier.sum(f, Value{}, [&](Value) { own_counters.pending = 0; });
    }
}
