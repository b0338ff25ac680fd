// Warps that wait for each other's results within one launch.
//
// A result is its own flag: its top 32 bits are all ones until it is ready, so neither side needs a fence. Blocks take
// their tasks from a ticket, and a task waits only for earlier ones, which have therefore started.

constexpr u32 TASKS_PER_BLOCK = 4;

template <u32 BYTES>
struct WordOf {
    typedef u64 Type;
};
template <>
struct WordOf<4> {
    typedef u32 Type;
};
typedef WordOf<sizeof(Value)>::Type Word;
constexpr u32 WORDS = sizeof(Value) / sizeof(Word), FLAG_SHIFT = 8 * sizeof(Word) - 32;
constexpr Word UNREADY = ~(Word)0;

union Awaited {
    Value value;
    Word words[WORDS];

    DEVICE void peek_at(const Value* from) {
        for (u32 k = 0; k < WORDS; k++) words[k] = peek((const Word*)from + k);
    }
    DEVICE bool is_ready(u32 k) const { return (u32)(words[k] >> FLAG_SHIFT) != ~0u; }
    DEVICE bool is_ready() const { return is_ready(0) && is_ready(WORDS - 1); }
};

// A NaN that looks unready becomes another.
DEVICE void publish(Value* to, Value value) {
    Awaited result = {value};
    for (u32 k = 0; k < WORDS; k++) post((Word*)to + k, result.words[k] ^ (Word)!result.is_ready(k) << FLAG_SHIFT);
}

// Counts a warp's polls. Minutes of them mean that the device does not keep started blocks running.
struct Patience {
    u32 polls = 0;

    DEVICE bool goes_on(bool is_waiting) {
        if (++polls == 1u << 30) give_up();
        return warp_ballot(is_waiting);
    }
};

DEVICE void await_herald(const Value* results, Index herald) {
    if (herald == NONE) return;
    Awaited awaited;
    for (Patience patience; awaited.peek_at(results + herald), patience.goes_on(!awaited.is_ready());) nap();
}

// The block's turn among the launch's blocks. Its tasks go to the first warp of each wave.
DEVICE u64 take_turn(u64* ticket) {
    __shared__ u64 turn;
    if (threadIdx.x == 0) turn = atomicAdd(ticket, 1ull);
    __syncthreads();
    return turn;
}

DEVICE u32 task_in_block() { return threadIdx.x / WAVE; }
DEVICE bool has_task() { return threadIdx.x % WAVE < WARP; }

// Prepares a launch, unless `gate` is zero. A thread marks four results.
KERNEL mark_unready(Scalar<Value> gate, u64 count, Value* results, u64* ticket) {
    if (thread_index() == 0) *ticket = 0;
    if (is_zero(gate.get())) return;
    Awaited unready;
    for (u32 k = 0; k < WORDS; k++) unready.words[k] = UNREADY;
    for (u64 at = thread_index(); at < count; at += (u64)gridDim.x * blockDim.x) results[at] = unready.value;
}
