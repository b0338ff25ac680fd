// Passes over vectors that may also sum something, and the summands that they share.

// Several sums at once.
template <u32 N>
struct Sums {
    Value at[N];
};

template <u32 N>
DEVICE Sums<N> operator+(Sums<N> a, Sums<N> b) {
    for (u32 k = 0; k < N; k++) a.at[k] = a.at[k] + b.at[k];
    return a;
}

template <u32 N>
DEVICE Sums<N> warp_read(Sums<N> a, u32 from_lane) {
    for (u32 k = 0; k < N; k++) a.at[k] = warp_read(a.at[k], from_lane);
    return a;
}

// The squares of the large, the middling and the small parts, which are scaled apart.
typedef Sums<3> Squares;
constexpr Real BIG = sizeof(Real) == 4 ? 0x1p40 : 0x1p424, SHIFT = sizeof(Real) == 4 ? 0x1p88 : 0x1p600;

DEVICE Real square_in_range(Real part, u32 range) {
    u32 own = magnitude(part) > BIG ? 0 : magnitude(part) < BIG / SHIFT ? 2 : 1;
    Real moved = range == 0 ? part * (1 / SHIFT) : range == 2 ? part * SHIFT : part;
    return own == range ? moved * moved : 0;
}

DEVICE Squares squares_of(Value a) {
    Squares squares;
#pragma unroll
    for (u32 range = 0; range < 3; range++) {
        squares.at[range] = from_parts(square_in_range(real_part(a), range), square_in_range(imaginary_part(a), range));
    }
    return squares;
}

DEVICE Real norm_of(Squares squares) {
    auto norm = [&](u32 range) { return root(real_part(squares.at[range]) + imaginary_part(squares.at[range])); };
    return hypotenuse(hypotenuse(norm(0) * SHIFT, norm(1)), norm(2) * (1 / SHIFT));
}

struct Largest {
    Real value;
};
DEVICE Largest operator+(Largest a, Largest b) { return has_nan(b.value) || a.value < b.value ? b : a; }
DEVICE Largest warp_read(Largest a, u32 from_lane) { return {warp_read(a.value, from_lane)}; }

// A warp takes a chunk, and calls `visit` with each position and the inputs' elements there. All of a
// batch are loaded before any is visited, since the visit may write to an input.
template <u32 K, class Visit>
DEVICE void sweep(u64 count, const Value* const (&inputs)[K], Visit visit) {
    constexpr u32 BYTES = K * sizeof(Value), BATCH = BYTES <= 16 ? 8 : BYTES <= 32 ? 4 : 2;
    u64 first = warp_index() * CHUNK;
    if (first >= count) return;
    u32 len = least<u64>(CHUNK, count - first);
#pragma unroll 1
    for (u32 at = lane(); at < len; at += BATCH * WARP) {
        Value loaded[BATCH][K];
#pragma unroll
        for (u32 row = 0; row < BATCH; row++) {
#pragma unroll
            for (u32 k = 0; k < K; k++) loaded[row][k] = (inputs[k] + first)[least(at + row * WARP, len - 1)];
        }
#pragma unroll
        for (u32 row = 0; row < BATCH; row++) {
            if (at + row * WARP < len) visit(first + at + row * WARP, loaded[row]);
        }
    }
}

// As `sweep`, and leaves the sum of what each chunk's visits return in `partials`.
template <class S, u32 K, class Visit>
DEVICE void sweep_and_sum(u64 count, const Value* const (&inputs)[K], S* partials, Visit visit) {
    S own = {};
    sweep(count, inputs, [&](u64 i, const Value* in) { own = own + visit(i, in); });
    own = fold_lanes(own);
    if (lane() == 0 && warp_index() * CHUNK < count) partials[warp_index()] = own;
}
