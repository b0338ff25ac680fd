// The summands of norms and extremes, which mirror sums.rs.

// Several sums at once.
template <u32 N, class T = Value>
struct Sums {
    T at[N];
};

template <u32 N, class T>
DEVICE Sums<N, T> operator+(Sums<N, T> a, Sums<N, T> b) {
    for (u32 k = 0; k < N; k++) a.at[k] = a.at[k] + b.at[k];
    return a;
}

template <u32 N, class T>
DEVICE Sums<N, T> warp_read(Sums<N, T> a, u32 from_lane) {
    for (u32 k = 0; k < N; k++) a.at[k] = warp_read(a.at[k], from_lane);
    return a;
}

typedef Sums<3> Squares;
template <class R> constexpr R BIG = sizeof(R) == 4 ? 0x1p40 : 0x1p424;
template <class R> constexpr R SHIFT = sizeof(R) == 4 ? 0x1p88 : 0x1p600;

template <class R>
DEVICE R square_in_range(R part, u32 range) {
    u32 own = magnitude(part) > BIG<R> ? 0 : magnitude(part) < BIG<R> / SHIFT<R> ? 2 : 1;
    R moved = range == 0 ? part * (1 / SHIFT<R>) : range == 2 ? part * SHIFT<R> : part;
    return own == range ? moved * moved : 0;
}

// The squares of the large, the middling and the small parts, which are scaled apart.
template <class T>
DEVICE Sums<3, T> squares_of(T a) {
    Sums<3, T> squares;
#pragma unroll
    for (u32 range = 0; range < 3; range++) {
        squares.at[range] = from_parts<T>(square_in_range(real_part(a), range), square_in_range(imaginary_part(a), range));
    }
    return squares;
}

DEVICE Real norm_of(Squares squares) {
    auto norm = [&](u32 range) { return root(real_part(squares.at[range]) + imaginary_part(squares.at[range])); };
    return hypotenuse(hypotenuse(norm(0) * SHIFT<Real>, norm(1)), norm(2) * (1 / SHIFT<Real>));
}

// Of moduli, which are never negative.
struct Largest {
    Real value;
};
DEVICE Largest operator+(Largest a, Largest b) { return {greater(a.value, b.value)}; }
DEVICE Largest warp_read(Largest a, u32 from_lane) { return {warp_read(a.value, from_lane)}; }
