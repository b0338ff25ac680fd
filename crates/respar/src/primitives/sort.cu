// A stable radix sort over indices. A block takes one tile, and has a thread for each of up to 256 digits.
//
// Traffic in a pass: the keys twice and the origins once, and both written once.

constexpr u32 MOST_DIGIT_BITS = 8, KEYS_PER_THREAD = 128 / sizeof(Index), SORT_TILE = THREADS * KEYS_PER_THREAD;
// A large tile is written in long pieces, which gains more than further blocks would.
constexpr u32 SORT_BLOCKS = 2;

struct Digit {
    u64 shift, bits;

    DEVICE u32 count() const { return 1u << (u32)bits; }
    DEVICE u32 of(Index key) const { return (u32)(key >> (u32)shift) & (count() - 1); }
    DEVICE Index mask_of(u32 bit) const { return (Index)(1u << bit & (count() - 1)) << (u32)shift; }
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

// The lanes whose keys have the same digit. Lane i works out who has i for the digit's low half, and who for its high
// half. Looking both up takes fewer instructions than comparing each ballot with one's own bit.
DEVICE u32 peers_of(Index key, Digit digit) {
    constexpr u32 HALF = MOST_DIGIT_BITS / 2;
    u32 low = ~0u, high = ~0u;
#pragma unroll
    for (u32 bit = 0; bit < HALF; bit++) {
        u32 flip = (lane() >> bit & 1) - 1;
        low &= warp_ballot(key & digit.mask_of(bit)) ^ flip;
        high &= warp_ballot(key & digit.mask_of(HALF + bit)) ^ flip;
    }
    return warp_read(low, digit.of(key) % WARP) & warp_read(high, digit.of(key) >> HALF);
}

// A small number for each of a thread's items, several to a register.
template <u32 BITS>
struct Packed {
    static constexpr u32 PER_WORD = 32 / BITS;
    u32 words[KEYS_PER_THREAD / PER_WORD] = {};

    DEVICE void add(u32 k, u32 number) { words[k / PER_WORD] += number << k % PER_WORD * BITS; }
    DEVICE u32 operator[](u32 k) const { return words[k / PER_WORD] >> k % PER_WORD * BITS & ((1u << BITS) - 1); }
};

// Sorts the tile in shared memory first, so that each digit's items leave in one piece. The keys pass through it, and
// then the origins. Those are null in the first pass, where each key's origin is its position.
KERNEL BOUNDS(THREADS, SORT_BLOCKS)
place_digits(u64 count, const Index* __restrict__ keys, const Index* __restrict__ origins, Digit digit,
             const Index* __restrict__ starts, Index* __restrict__ sorted_keys, Index* __restrict__ sorted_origins) {
    __shared__ Index tile[SORT_TILE], to_output[THREADS];
    __shared__ u16 slots[WARPS][THREADS];
    Part part(count);
    Index own[KEYS_PER_THREAD];
    part.load(keys, own);
    Index start = threadIdx.x < digit.count() ? starts[digit.own_count()] : 0;
    for (u32 w = 0; w < WARPS; w++) slots[w][threadIdx.x] = 0;
    __syncthreads();

    // Each warp ranks its own items. Those past the end rank last, and are not written.
    u16* own_slots = slots[threadIdx.x / WARP];
    Packed<16> places;
#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) {
        u32 peers = peers_of(own[k], digit), rank = own_slots[digit.of(own[k])] + __popc(peers & lower_lanes());
        warp_barrier();
        if (peers >> lane() == 1) own_slots[digit.of(own[k])] = rank + 1;
        warp_barrier();
        places.add(k, rank);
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
        places.add(k, own_slots[digit.of(own[k])]);
        tile[places[k]] = own[k];
    }
    if (origins) {
        part.load(origins, own);
    } else {
#pragma unroll
        for (u32 k = 0; k < KEYS_PER_THREAD; k++) own[k] = (Index)part.tile_start + part.first + k * WARP;
    }
    __syncthreads();
    Packed<MOST_DIGIT_BITS> digits;
#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) {
        u32 at = k * THREADS + threadIdx.x;
        Index key = tile[at], to = to_output[digit.of(key)] + at;
        digits.add(k, digit.of(key));
        if (at < part.held) sorted_keys[to] = key;
    }
    __syncthreads();

#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) tile[places[k]] = own[k];
    __syncthreads();
#pragma unroll
    for (u32 k = 0; k < KEYS_PER_THREAD; k++) {
        u32 at = k * THREADS + threadIdx.x;
        Index origin = tile[at], to = to_output[digits[k]] + at;
        if (at < part.held) sorted_origins[to] = origin;
    }
}
