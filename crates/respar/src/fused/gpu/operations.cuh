// A formula's operations that are not plain C++, with the meanings that cpu/operations.rs gives them.

template <class T> DEVICE T from_bits(u64 bits) { return (T)bits; }
template <> DEVICE Half from_bits<Half>(u64 bits) { return {(u16)bits}; }
template <> DEVICE Brain from_bits<Brain>(u64 bits) { return {(u16)bits}; }
template <> DEVICE float from_bits<float>(u64 bits) { return __uint_as_float((u32)bits); }
template <> DEVICE double from_bits<double>(u64 bits) { return __longlong_as_double((i64)bits); }

DEVICE u64 reinterpreted(double a) { return __double_as_longlong(a); }
DEVICE double reinterpreted(u64 a) { return from_bits<double>(a); }

// What a read outside its argument gives.
template <class T>
DEVICE T outside() {
    Part<T> part = from_bits<Part<T>>(~0ull);
    if constexpr (sizeof(T) > sizeof(part)) return {part, part};
    else return part;
}

template <class I> constexpr bool IS_SIGNED = (I)-1 < (I)1;

template <class I>
DEVICE I integer_quotient(I a, I b) {
    if (IS_SIGNED<I> && b == (I)-1) return (I)(0 - (u64)a);
    return b == 0 ? 0 : a / b;
}

// Towards zero, and within the integer's range.
template <class I, class R>
DEVICE I saturated(R a) {
    constexpr I MOST = ~0ull >> (64 - 8 * sizeof(I) + IS_SIGNED<I>), LEAST = ~MOST;
    return a != a ? 0 : a <= (R)LEAST ? LEAST : a >= (R)MOST ? MOST : (I)a;
}

template <class H>
DEVICE H rounded_to(float a) {
    H half;
    round_into(half, a);
    return half;
}

template <u32 ROWS>
DEVICE bool any_of(const bool (&conditions)[ROWS]) {
    bool any = false;
#pragma unroll
    for (u32 k = 0; k < ROWS; k++) any |= conditions[k];
    return any;
}

DEVICE bool any_of(bool condition) { return condition; }

// Applies a statement to each of the thread's items.
#define EACH _Pragma("unroll") for (u32 k = 0; k < ROWS; k++)
