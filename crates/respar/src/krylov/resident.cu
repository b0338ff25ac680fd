// Both loops of conjugate gradients in one cooperative launch, with the arithmetic of cg.rs.
//
// A thread keeps one row's x, r and p in registers, and its entries in shared memory. Every block makes
// every decision, on its own copy of the state. An iteration has two barriers, one for each sum: a thread
// computes its neighbours' new directions itself, from their z and their last direction.

// The sections of the formula, as in resident.rs.
enum Section : u64 { JUDGE, BEGIN, CHOOSE_ALPHA, CHOOSE_BETA, CHOOSE_SCALES };
// As in state.rs.
constexpr u64 BACK_TO_CANDIDATE = 10, COPY_AND_STEP = 2;

extern __shared__ __align__(16) char pool[];

// One thread calls `arrive`, and a whole warp `await_arrivals`. That then sees all that the arrivals had seen or written.
#if __CUDA_ARCH__ >= 700
DEVICE void arrive(u32* arrivals) { asm volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"(arrivals) : "memory"); }

DEVICE void await_arrivals(const u32* arrivals, u32 awaited) {
    for (u32 arrived = awaited - 1; (int)(arrived - awaited) < 0;) {
        asm volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(arrived) : "l"(arrivals) : "memory");
    }
}
#else
DEVICE void arrive(u32* arrivals) {
    __threadfence();
    atomicAdd(arrivals, 1u);
}

DEVICE void await_arrivals(const u32* arrivals, u32 awaited) {
    // Pascal's lanes run in lock step, so none may spin before the first has arrived.
    warp_barrier();
    while ((int)(peek(arrivals) - awaited) < 0) nap();
    __threadfence();
}
#endif

struct Barrier {
    u32* arrivals;
    Squares* all_partials;
    const u32& earlier_arrivals;
    u32 chunks, round = 0;

    // The count at which this round's barrier opens.
    DEVICE u32 awaited() const { return earlier_arrivals + round * chunks; }

    // Sums a term from each thread. The block's first thread calls `decide` with the total, and then all
    // see every write that any thread made before.
    template <class S, class Decide>
    DEVICE void sum(S term, Decide decide) {
        // Alternating, since a block may post its next sums while another still reads these.
        S *terms = (S*)pool, *partials = (S*)(all_partials + round++ % 2 * chunks);
        terms[threadIdx.x] = term;
        __syncthreads();
        u32 warp = threadIdx.x / WARP, own_chunks = blockDim.x / CHUNK, chunk = blockIdx.x * own_chunks + warp;
        if (warp < own_chunks) {
            S partial = sum_chunk(terms + warp * CHUNK, CHUNK);
            if (lane() == 0) {
                partials[chunk] = partial;
                arrive(arrivals);
            }
        }
        if (warp == 0) {
            await_arrivals(arrivals, awaited());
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

// Sums the terms, and runs a section of the formula on their totals.
template <u32 N>
DEVICE void decide(Barrier& barrier, const Words& w, Scalars& s, Section section, Sums<N> terms) {
    barrier.sum(terms, [&](Sums<N> totals) { formula(w, s, section, totals.at); });
}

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
KERNEL BOUNDS(1024, 1) resident_cg(const Words w) {
    __shared__ Scalars s;
    if (threadIdx.x == 0) load_scalars(w, s);
    __syncthreads();
    Barrier barrier = {w.arrivals, (Squares*)w.partials, s.earlier_arrivals, gridDim.x * blockDim.x / CHUNK};

    u32 row = thread_index(), width = w.held_width;
    bool has_row = row < w.rows;
    const Index* offsets = (const Index*)w.offsets;
    Value* held_values = (Value*)((Squares*)pool + blockDim.x);
    Row entries = {held_values + threadIdx.x, (u32*)(held_values + width * blockDim.x) + threadIdx.x,
                   (const Index*)w.columns, (const Index*)w.sources, (const Value*)w.values, w.conjugate != 0};
    if (has_row) entries.load(offsets[row], offsets[row + 1], width);

    const Value *b = (const Value*)w.b, *diagonal = (const Value*)w.diagonal;
    Value own_x = has_row ? w.x[row] : Value{}, inverse = has_row && diagonal ? diagonal[row] : Value{};
    Real per_unit = 1 / s.unit;
    Value probe = entries.multiply([&](u32 column) { return b[column] * per_unit; });
    decide(barrier, w, s, CHOOSE_SCALES, squares_of(probe));
    while (true) {
        Value r = has_row ? b[row] - entries.multiply([&](u32 column) { return w.x[column]; }) : Value{}, p = {}, q = {};
        decide(barrier, w, s, JUDGE, squares_of(r));
        if (!s.solving && !s.going_back) break;
        if (has_row && s.is_best) w.best_x[row] = own_x;
        if (has_row && s.going_back) own_x = (s.reason == BACK_TO_CANDIDATE ? w.candidate_x : w.best_x)[row];
        r = r * (1 / s.unit) * s.operand;
        for (bool is_first = true; s.solving; is_first = false) {
            Value z = diagonal ? inverse * r : r;
            if (has_row) w.z[row] = z;
            Value plain = r * s.per_operand, square = conjugated(plain) * plain;
            Sums<2> terms = {{square, diagonal ? conjugated(r) * z : square}};
            // With the section known at each call, a thread's state fits in its 64 registers.
            barrier.sum(has_row ? terms : Sums<2>{}, [&](Sums<2> totals) {
                if (is_first) formula(w, s, BEGIN, totals.at);
                else formula(w, s, CHOOSE_BETA, totals.at);
            });
            if (!is_first && s.step == COPY_AND_STEP && has_row) w.candidate_x[row] = own_x;
            if (!is_first) own_x = own_x + p * (s.alpha * s.unit);
            if (!s.iterating) break;

            // An iteration is two rounds, so the directions swap places each time.
            bool is_odd = barrier.round / 2 % 2;
            Value *last_p = is_odd ? w.other_p : w.p, *next_p = is_odd ? w.p : w.other_p;
            Real beta = s.beta;
            p = is_first ? z : z + p * beta;
            if (is_first) q = entries.multiply([&](u32 column) { return w.z[column]; });
            else q = entries.multiply([&](u32 column) { return w.z[column] + last_p[column] * beta; });
            if (has_row) next_p[row] = p;
            decide(barrier, w, s, CHOOSE_ALPHA, has_row ? Sums<1>{{conjugated(p) * q}} : Sums<1>{});
            if (!s.iterating) break;
            r = r - q * s.alpha * s.operand;
        }
        if (has_row) w.x[row] = own_x;
        barrier.sum(Value{}, [](Value) {});
    }
    if (thread_index() > 0) return;
    s.earlier_arrivals = barrier.awaited();
    store_scalars(w, s);
}
