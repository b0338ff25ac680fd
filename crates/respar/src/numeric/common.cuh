// What all of respar's kernels share.

// Unsigned, though the host's is signed: valid indices leave the top bit free for flags, and leave
// room to count past the end.
#ifdef INDEX
typedef INDEX Index;
#else
typedef u64 Index;
#endif
constexpr Index NONE = ~(Index)0;

DEVICE u64 warp_index() { return thread_index() / WARP; }

template <class T>
DEVICE T least(T a, T b) {
    return b < a ? b : a;
}

template <class T>
DEVICE T greatest(T a, T b) {
    return a < b ? b : a;
}

template <class T>
DEVICE T warp_least(T value) {
    for (u32 step = 1; step < WARP; step *= 2) value = least(value, warp_read(value, lane() ^ step));
    return value;
}

template <class T>
DEVICE T warp_greatest(T value) {
    for (u32 step = 1; step < WARP; step *= 2) value = greatest(value, warp_read(value, lane() ^ step));
    return value;
}

// For integers. Sums of values follow their operation's own order.
template <class T>
DEVICE T warp_total(T value) {
    for (u32 step = 1; step < WARP; step *= 2) value += warp_read(value, lane() ^ step);
    return value;
}

// The first position in [begin, end) whose key is at least `wanted`, or `end`. Keys never fall.
template <class Key>
DEVICE Index first_at_least(Index begin, Index end, u64 wanted, Key key) {
    while (begin < end) {
        Index middle = begin + (end - begin) / 2;
        if (key(middle) < wanted) begin = middle + 1;
        else end = middle;
    }
    return begin;
}
