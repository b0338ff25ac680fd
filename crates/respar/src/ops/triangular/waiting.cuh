// Values that warps wait for, as turns.cuh describes.
//
// A result is its own flag: its top 32 bits are all ones until it is ready, so neither side needs a fence.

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

DEVICE void await_herald(const Value* results, Index herald) {
    if (herald == NONE) return;
    Awaited awaited;
    for (Patience patience; awaited.peek_at(results + herald), patience.goes_on(!awaited.is_ready());) nap();
}

// Prepares a launch, unless `gate` is zero. A thread marks four results.
KERNEL mark_unready(Scalar<Value> gate, u64 count, Value* results, u64* ticket) {
    if (thread_index() == 0) *ticket = 0;
    if (is_zero(gate.get())) return;
    Awaited unready;
    for (u32 k = 0; k < WORDS; k++) unready.words[k] = UNREADY;
    for (u64 at = thread_index(); at < count; at += (u64)gridDim.x * blockDim.x) results[at] = unready.value;
}
