// A stable radix sort over indices. A block takes one tile, and has a thread for each of up to 256 digits.
//
// Traffic in a pass: the keys twice and the origins once, and both written once.

constexpr u32 MOST_DIGIT_BITS = 8, KEYS_PER_THREAD = 64 / sizeof(Index), SORT_TILE = THREADS * KEYS_PER_THREAD;
constexpr u32 SORT_BLOCKS = 4;

struct Digit {
    u64 shift, bits;

    DEVICE u32 count() const { return 1u << (u32)bits; }
    DEVICE u32 of(Index key) const { return (u32)(key >> (u32)shift) & (count() - 1); }
    // The counts are indexed by digit, then tile, so that their scan says where each tile's digits go.
    DEVICE u64 own_count() const { return (u64)threadIdx.x * gridDim.x + blockIdx.x; }
};

// A thread's part of the tile, in which each warp has consecutive items.
struct Part {
    u64 tile_start = (u64)blockIdx.x * SORT_TILE;
    u32 first = threadIdx.x / WARP * WARP * KEYS_PER_THREAD + lane(), held;

    DEVICE explicit Part(u64 count) : held(least<u64>(SORT_TILE, count - tile_start)) {}

    DEVICE bool has(u32 k) const { return first + k * WARP < held; }

    // Those past the end have the greatest digit.
    DEVICE void load(const Index* from, Index (&items)[KEYS_PER_THREAD]) const {
        from += tile_start + first;
#pragma unroll
        for (u32 k = 0; k < KEYS_PER_THREAD; k++) items[k] = has(k) ? load_streaming(from + k * WARP) : NONE;
    }
};

KERNEL count_digits(u64 count, const Index* keys, Digit digit, Index* counts) {
    __shared__ u32 histogram[THREADS];
    Part part(count);
    Index own[KEYS_PER_THREAD];
    part.load(keys, own);
    histogram[threadIdx.x] = 0;
    __syncthreads();
#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) {
        if (part.has(k)) atomicAdd(&histogram[digit.of(own[k])], 1u);
    }
    __syncthreads();
    if (threadIdx.x < digit.count()) counts[digit.own_count()] = histogram[threadIdx.x];
}

// The lanes that have the same digit.
DEVICE u32 peers_of(u32 digit) {
    u32 strangers = 0;
#pragma unroll
    for (u32 bit = 0; bit < MOST_DIGIT_BITS; bit++) {
        bool is_set = digit & 1 << bit;
        strangers |= warp_ballot(is_set) ^ (is_set ? ~0u : 0);
    }
    return ~strangers;
}

struct alignas(2 * sizeof(Index)) Keyed {
    Index key, origin;
};

// Sorts the tile in shared memory first, so that each digit's items leave in one piece.
// `origins` is null in the first pass, where each key's origin is its position.
KERNEL BOUNDS(THREADS, SORT_BLOCKS)
place_digits(u64 count, const Index* __restrict__ keys, const Index* __restrict__ origins, Digit digit,
             const Index* __restrict__ starts, Index* __restrict__ sorted_keys, Index* __restrict__ sorted_origins) {
    __shared__ Keyed tile[SORT_TILE];
    __shared__ Index to_output[THREADS];
    __shared__ u16 slots[WARPS][THREADS];
    Part part(count);
    Index own[KEYS_PER_THREAD], own_origins[KEYS_PER_THREAD];
    part.load(keys, own);
    Index start = threadIdx.x < digit.count() ? starts[digit.own_count()] : 0;
    if (origins) part.load(origins, own_origins);
    for (u32 w = 0; w < WARPS; w++) slots[w][threadIdx.x] = 0;
    __syncthreads();

    // Each warp ranks its own items. Those past the end rank last, and are not written.
    u16* own_slots = slots[threadIdx.x / WARP];
    u32 rank_pairs[KEYS_PER_THREAD / 2] = {};
#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) {
        u32 peers = peers_of(digit.of(own[k])), rank = own_slots[digit.of(own[k])] + __popc(peers & lower_lanes());
        warp_barrier();
        if (peers >> lane() == 1) own_slots[digit.of(own[k])] = rank + 1;
        warp_barrier();
        rank_pairs[k / 2] |= rank << k % 2 * 16;
    }
    __syncthreads();

    u32 total = 0;
    for (u32 w = 0; w < WARPS; w++) total += slots[w][threadIdx.x];
    u32 slot = sum_before(total);
    to_output[threadIdx.x] = start - slot;
    for (u32 w = 0; w < WARPS; w++) {
        u32 in_warp = slots[w][threadIdx.x];
        slots[w][threadIdx.x] = slot;
        slot += in_warp;
    }
    __syncthreads();

#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) {
        Index origin = origins ? own_origins[k] : (Index)part.tile_start + part.first + k * WARP;
        tile[own_slots[digit.of(own[k])] + (u16)(rank_pairs[k / 2] >> k % 2 * 16)] = {own[k], origin};
    }
    __syncthreads();
#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) {
        u32 at = k * THREADS + threadIdx.x;
        Keyed item = tile[at];
        Index to = to_output[digit.of(item.key)] + at;
        if (at < part.held) sorted_keys[to] = item.key, sorted_origins[to] = item.origin;
    }
}
