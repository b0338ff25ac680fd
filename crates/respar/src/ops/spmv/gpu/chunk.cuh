// A block multiplies a chunk of consecutive entries into shared memory, with coalesced loads. Then
// each thread adds up the products of a row or a run, in order.

constexpr u32 THREADS = 256, PER_THREAD = 8, CHUNK = THREADS * PER_THREAD;

// A warp takes consecutive entries, so that its reads of x share lines of the cache.
DEVICE u32 place_in_chunk(u32 k) { return (threadIdx.x / WARP * PER_THREAD + k) * WARP + lane(); }

// `count` entries from `first`.
struct Chunk {
    Index first;
    u32 count;

    // Reads the thread's items of an array that has one for each entry. Those past the end are zero.
    template <class T>
    DEVICE void load(const T* __restrict__ array, T (&items)[PER_THREAD]) const {
        array += (u64)first + place_in_chunk(0);
        int left = count - place_in_chunk(0);
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) items[k] = (int)(k * WARP) < left ? load_streaming(array + k * WARP) : T{};
    }
};

template <class T>
struct Products {
    // A gap follows each row of banks, so that rows of equal lengths start in different banks.
    static constexpr u32 BETWEEN_GAPS = 128 / sizeof(T);
    T spaced[CHUNK + CHUNK / BETWEEN_GAPS];

    static DEVICE u32 slot(u32 place) { return place + place / BETWEEN_GAPS; }

    // `load` fetches the thread's values and columns. `in_use` says that some thread may still be adding earlier
    // products. Its barrier also stops the compiler from waiting for each read of x before it issues the next.
    template <class Load>
    DEVICE void multiply(Chunk chunk, Load load, const T* x, bool in_use) {
        Index column[PER_THREAD];
        T entry[PER_THREAD], input[PER_THREAD];
        load(chunk, entry, column);
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) input[k] = x[column[k]];
        if (in_use) __syncthreads();
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) spaced[slot(place_in_chunk(0)) + slot(k * WARP)] = entry[k] * input[k];
        __syncthreads();
    }

    DEVICE T add_to(T sum, u32 begin, u32 end) const {
#pragma unroll 4
        for (u32 place = begin; place < end; place++) sum = sum + spaced[slot(place)];
        return sum;
    }
};

// The blocks that share a multiprocessor: as many as leave room in the registers for a chunk.
template <class T>
constexpr u32 CHUNK_BLOCKS = sizeof(T) > 8 ? 2 : sizeof(Index) > 4 ? 4 : 5;
