// A formula's reductions, in the order of sums.cuh.

template <class T>
DEVICE T infinity() {
    Part<T> part = from_bits<double>(0x7ffull << 52);
    return from_parts<T>(part, part);
}

// Summands, like `Sums`, whose `+` keeps an extreme.
template <class T>
struct Least {
    T at[1];
};
template <class T> DEVICE Least<T> operator+(Least<T> a, Least<T> b) { return {{lesser(a.at[0], b.at[0])}}; }
template <class T> DEVICE Least<T> warp_read(Least<T> a, u32 from) { return {{warp_read(a.at[0], from)}}; }

template <class T>
struct Greatest {
    T at[1];
};
template <class T> DEVICE Greatest<T> operator+(Greatest<T> a, Greatest<T> b) { return {{greater(a.at[0], b.at[0])}}; }
template <class T> DEVICE Greatest<T> warp_read(Greatest<T> a, u32 from) { return {{warp_read(a.at[0], from)}}; }

// Makes a summand that changes nothing. Default member initializers would be shorter, but NVRTC 13.0 then leaves the
// other members of a `Both` uninitialized.
template <u32 N, class T> DEVICE void clear(Sums<N, T>& own) { own = {}; }
template <class T> DEVICE void clear(Least<T>& own) { own.at[0] = infinity<T>(); }
template <class T> DEVICE void clear(Greatest<T>& own) { own.at[0] = -infinity<T>(); }

template <class S>
DEVICE S no_terms() {
    S own;
    clear(own);
    return own;
}

template <class S, class T>
DEVICE void add_term(S& own, bool is_item, T term) {
    own = is_item ? own + S{{term}} : own;
}

// A norm's terms are rarely large or small.
template <class T>
DEVICE void add_term(Sums<3, T>& own, bool is_item, T term) {
    typedef Part<T> R;
    R re = is_item ? real_part(term) : 0, im = is_item ? imaginary_part(term) : 0;
    auto is_extreme = [](R part) { return magnitude(part) > BIG<R> || (magnitude(part) < BIG<R> / SHIFT<R> && part != 0); };
    if (__builtin_expect(is_extreme(re) || is_extreme(im), false)) own = own + squares_of(term);
    else own.at[1] = own.at[1] + from_parts<T>(re * re, im * im);
}

// Ends a chunk's reduction, writes each of its planes, and begins anew.
template <class S, class T>
DEVICE void finish_chunk(S& own, T* partials, u64 slots, u64 chunks, u64 slot, u64 chunk) {
    constexpr u32 PLANES = sizeof(own.at) / sizeof(T);
    S result = fold_lanes(own);
    clear(own);
    if (lane() > 0 || slot >= slots) return;
#pragma unroll
    for (u32 plane = 0; plane < PLANES; plane++) partials[(slot * PLANES + plane) * chunks + chunk] = result.at[plane];
}

// A list of summands. A kernel takes all of its totals as one, so that their loads overlap.
template <class First, class Rest>
struct Both {
    First first;
    Rest rest;
};
template <class A, class B> DEVICE Both<A, B> both(A first, B rest) { return {first, rest}; }
template <class A, class B>
DEVICE Both<A, B> operator+(Both<A, B> a, Both<A, B> b) {
    return {a.first + b.first, a.rest + b.rest};
}
template <class A, class B>
DEVICE Both<A, B> warp_read(Both<A, B> a, u32 from) {
    return {warp_read(a.first, from), warp_read(a.rest, from)};
}
template <class A, class B>
DEVICE void clear(Both<A, B>& own) {
    clear(own.first), clear(own.rest);
}

struct Nothing {};
DEVICE void clear(Nothing&) {}
DEVICE Nothing operator+(Nothing, Nothing) { return {}; }
DEVICE Nothing warp_read(Nothing, u32) { return {}; }

template <class S, class T>
DEVICE S partial_result(const T* plane, u64 chunks, u64 chunk) {
    return chunk < chunks ? S{{plane[chunk]}} : no_terms<S>();
}

// Combines the partial results from `first` on, of which there are `count`, and at most CHUNK to the power LEVEL. The
// block has a warp for each CHUNK of them, or else WARP warps. `load` gives no terms past the last. The first thread gets
// the total.
template <u32 LEVEL, class S, class Load>
DEVICE S combine(u64 first, u64 count, Load load) {
    constexpr u64 PART = 1ull << 8 * (LEVEL - 1);
    static_assert(CHUNK == 1 << 8, "a level takes eight bits");
    S own = no_terms<S>();
    if constexpr (LEVEL == 1) {
#pragma unroll
        for (u32 row = 0; row < CHUNK_ROWS; row++) own = own + load(first + row * WARP + lane());
    } else if constexpr (LEVEL == 2) {
        // Each warp stands for one lane of this level.
        u32 warp = threadIdx.x / WARP;
#pragma unroll 1
        for (u64 at = warp * PART; at < count; at += WARP * PART) own = own + combine<1, S>(first + at, count - at, load);
        if (blockDim.x == WARP) return own;
        __shared__ __align__(16) char room[WARP * sizeof(S)];
        __syncthreads();
        if (lane() == 0) ((S*)room)[warp] = own;
        __syncthreads();
        own = lane() < blockDim.x / WARP ? ((S*)room)[lane()] : no_terms<S>();
    } else {
#pragma unroll 1
        for (u64 at = 0; at < count; at += PART) {
            S part = combine<LEVEL - 1, S>(first + at, least(count - at, PART), load);
            if (count <= PART) return part;
            part = warp_read(part, 0);
            if (lane() == at / PART % WARP) own = own + part;
        }
    }
    return fold_lanes(own);
}

template <u32 LEVELS, class Load>
DEVICE auto total_of(u64 count, Load load) {
    return combine<LEVELS, decltype(load(0))>(0, count, load);
}
