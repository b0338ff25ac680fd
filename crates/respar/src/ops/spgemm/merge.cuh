// Rows of a product are binned by their work. If a warp's rows are all short, each thread takes one: it merges the few
// rows of B, which are sorted, and so meets the result's entries in order.

constexpr u32 WAYS = 8, MOST_PRODUCTS = 128;
// The values of a long row are computed in segments of this many.
constexpr u32 SEGMENT = 512;

extern __shared__ __align__(16) char pool[];

struct Merge {
    Index next[WAYS], end[WAYS];
    // At most the row's entries.
    Index longest = 0;
    // The same for the whole warp.
    bool is_short;

    DEVICE Merge(Pattern a, Pattern b, u64 row, bool exists) {
        Index first = exists ? a.offsets[row] : 0, len = exists ? a.offsets[row + 1] - first : 0;
        u64 products = 0;
#pragma unroll
        for (u32 way = 0; way < WAYS; way++) {
            Index inner = way < len ? a.columns[first + way] : 0;
            next[way] = way < len ? b.offsets[inner] : 0, end[way] = way < len ? b.offsets[inner + 1] : 0;
            products += end[way] - next[way], longest = greatest(longest, end[way] - next[way]);
        }
        is_short = !warp_ballot(len > WAYS || products > MOST_PRODUCTS);
    }

    // Calls `take` with each way and entry of B that has the next column, and then `emit` with that column.
    template <class Take, class Emit>
    DEVICE void run(Pattern b, Take take, Emit emit) {
        Index head[WAYS];
#pragma unroll
        for (u32 way = 0; way < WAYS; way++) head[way] = next[way] < end[way] ? b.columns[next[way]] : NONE;
        while (true) {
            Index column = head[0];
#pragma unroll
            for (u32 way = 1; way < WAYS; way++) column = least(column, head[way]);
            if (column == NONE) return;
#pragma unroll
            for (u32 way = 0; way < WAYS; way++) {
                if (head[way] != column) continue;
                take(way, next[way]);
                head[way] = ++next[way] < end[way] ? b.columns[next[way]] : NONE;
            }
            emit(column);
        }
    }
};

// Where a warp's rows put their entries. If they fit, they pass through shared memory, so that they leave
// coalesced.
template <class T>
struct Staging {
    Index begin, len, at;
    T* items;
    bool is_used;

    DEVICE Staging(const Index* offsets, u64 rows, u32 capacity) {
        begin = offsets[least(rows, thread_index() - lane())], at = offsets[least(rows, thread_index())];
        len = offsets[least(rows, thread_index() - lane() + WARP)] - begin;
        items = (T*)pool + threadIdx.x / WARP * capacity;
        is_used = len <= capacity;
    }

    template <class Write>
    DEVICE void push(T item, Write write) {
        if (is_used) items[(u32)(at++ - begin)] = item;
        else write(at++, item);
    }

    template <class Write>
    DEVICE void flush(Write write) {
        warp_barrier();
        for (u32 k = lane(); is_used && k < len; k += WARP) write(begin + k, items[k]);
    }
};
