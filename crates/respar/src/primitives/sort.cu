// A stable radix sort over indices. A block takes one tile, as in scan.cu.

// The sort takes 8 bits a pass, so a block has one thread for each digit.
constexpr u32 DIGIT_BITS = 8;

DEVICE u32 digit_of(Index key, u64 shift) { return (key >> shift) % THREADS; }

// `counts` is indexed by digit, then tile, so that its scan says where each tile's digits go.
KERNEL count_digits(u64 count, const Index* keys, u64 shift, Index* counts) {
    __shared__ u32 histogram[THREADS];
    histogram[threadIdx.x] = 0;
    __syncthreads();
    u64 end = least(count, (u64)(blockIdx.x + 1) * TILE);
    for (u64 i = (u64)blockIdx.x * TILE + threadIdx.x; i < end; i += THREADS) {
        atomicAdd(&histogram[digit_of(keys[i], shift)], 1u);
    }
    __syncthreads();
    counts[(u64)threadIdx.x * gridDim.x + blockIdx.x] = histogram[threadIdx.x];
}

// Sorts the tile in shared memory first, so that each digit's items leave in one piece.
// `origins` is null in the first pass, where each key's origin is its position.
KERNEL place_digits(u64 count, const Index* keys, const Index* origins, u64 shift, const Index* starts,
                    Index* sorted_keys, Index* sorted_origins) {
    __shared__ Index tile_keys[TILE], tile_origins[TILE], to_output[THREADS];
    __shared__ u32 slots[WARPS][THREADS];
    for (u32 w = 0; w < WARPS; w++) slots[w][threadIdx.x] = 0;
    __syncthreads();

    // Each warp ranks its own consecutive items. Those past the end rank last, and are not written.
    u32 warp = threadIdx.x / WARP, ranks[PER_THREAD];
    u64 tile_start = (u64)blockIdx.x * TILE, first = tile_start + warp * WARP * PER_THREAD + lane();
    Index own[PER_THREAD];
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) own[k] = first + k * WARP < count ? keys[first + k * WARP] : NONE;
#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) {
        u32 digit = digit_of(own[k], shift), peers = ~0u;
#pragma unroll
        for (u32 bit = 0; bit < DIGIT_BITS; bit++) {
            u32 ones = warp_ballot(digit >> bit & 1);
            peers &= digit >> bit & 1 ? ones : ~ones;
        }
        ranks[k] = slots[warp][digit] + __popc(peers & lower_lanes());
        warp_barrier();
        if ((peers & lower_lanes()) == 0) slots[warp][digit] += __popc(peers);
        warp_barrier();
    }
    __syncthreads();

    u32 total = 0;
    for (u32 w = 0; w < WARPS; w++) total += slots[w][threadIdx.x];
    u32 slot = sum_before(total);
    to_output[threadIdx.x] = starts[(u64)threadIdx.x * gridDim.x + blockIdx.x] - slot;
    for (u32 w = 0; w < WARPS; w++) {
        u32 in_warp = slots[w][threadIdx.x];
        slots[w][threadIdx.x] = slot;
        slot += in_warp;
    }
    __syncthreads();

#pragma unroll
    for (u32 k = 0; k < PER_THREAD; k++) {
        u64 i = first + k * WARP;
        u32 at = slots[warp][digit_of(own[k], shift)] + ranks[k];
        tile_keys[at] = own[k];
        tile_origins[at] = origins && i < count ? origins[i] : (Index)i;
    }
    __syncthreads();
    for (u32 at = threadIdx.x; at < TILE && tile_start + at < count; at += THREADS) {
        Index to = to_output[digit_of(tile_keys[at], shift)] + at;
        sorted_keys[to] = tile_keys[at];
        sorted_origins[to] = tile_origins[at];
    }
}
