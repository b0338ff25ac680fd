// The pattern of A·B, in two passes: one counts each row's entries, and one writes them, sorted. Nothing is
// stored for a product, so the workspace is two lists of rows.
//
// A short row is merged by a thread. A warp hashes one of up to SEGMENT entries in shared memory, and sorts it.
// A block marks a longer one in a bitmap, a window of columns at a time.

KERNEL count_short_rows(u64 rows, Pattern a, Pattern b, Index* counts, Index* others, Index* other_count) {
    u64 row = thread_index();
    Merge merge(a, b, row, row < rows);
    // In one piece for each warp, which keeps neighbours together.
    u32 leaving = warp_ballot(!merge.is_short);
    Index start = warp_read(lane() == 0 && leaving ? atomicAdd(other_count, (Index)__popc(leaving)) : 0, 0);
    Index count = merge.is_short ? 0 : merge.longest;
    if (merge.is_short) merge.run(b, [](u32, Index) {}, [&](Index) { count++; });
    else others[start + __popc(leaving & lower_lanes())] = row;
    if (row < rows) counts[row] = count;
}

KERNEL fill_short_rows(u64 rows, u64 capacity, Pattern a, Pattern b, const Index* offsets, Index* columns) {
    Merge merge(a, b, thread_index(), thread_index() < rows);
    Staging<Index> staging(offsets, rows, capacity, merge.is_short);
    auto write = [&](Index at, Index column) { columns[at] = column; };
    if (merge.is_short) merge.run(b, [](u32, Index) {}, [&](Index column) { staging.push(column, write); });
    staging.flush(write);
}

// The lanes that share an entry of A.
constexpr u32 TEAM = 8;

// Calls `found` with each distinct column of the row and a number for it. Returns how many there are, or some
// number above SEGMENT. The table has 2^bits slots: twice SEGMENT, or twice the columns.
template <class Found>
DEVICE u32 hash_row(Pattern a, Pattern b, Index row, Index* table, u32 bits, Found found) {
    __shared__ u32 counts[GROUP_WARPS];
    u32* count = counts + threadIdx.x / WARP;
    for (u32 slot = lane(); slot < 1u << bits; slot += WARP) table[slot] = NONE;
    if (lane() == 0) *count = 0;
    warp_barrier();
    // A lane stops at its first column past SEGMENT, so the table never fills.
    bool is_full = false;
    for (Index left = a.offsets[row] + lane() / TEAM, stop = a.offsets[row + 1]; left < stop && !is_full; left += WARP / TEAM) {
        Index inner = a.columns[left];
        for (Index right = b.offsets[inner] + lane() % TEAM, end = b.offsets[inner + 1]; right < end && !is_full; right += TEAM) {
            Index column = b.columns[right], held;
            u32 slot = ((u32)column ^ (u32)((u64)column >> 32)) * 0x9e3779b1u >> (32 - bits);
            while ((held = atomicCAS(table + slot, NONE, column)) != NONE && held != column) slot = (slot + 1) % (1u << bits);
            if (held != NONE) continue;
            u32 number = atomicAdd(count, 1u);
            found(number, column);
            is_full = number >= SEGMENT;
        }
    }
    warp_barrier();
    return *count;
}

KERNEL count_by_hashing(u64 count, const Index* listed, Pattern a, Pattern b, Index* counts, Index* long_rows, Index* long_count) {
    __shared__ Index tables[GROUP_WARPS][2 * SEGMENT];
    if (warp_index() >= count) return;
    Index row = listed[warp_index()];
    u32 entries = hash_row(a, b, row, tables[threadIdx.x / WARP], 10, [](u32, Index) {});
    static_assert(2 * SEGMENT == 1 << 10);
    if (lane() > 0) return;
    if (entries <= SEGMENT) counts[row] = entries;
    else long_rows[atomicAdd(long_count, (Index)1)] = row;
}

KERNEL fill_by_hashing(u64 count, const Index* listed, Pattern a, Pattern b, const Index* offsets, Index* columns) {
    __shared__ Index tables[GROUP_WARPS][2 * SEGMENT];
    if (warp_index() >= count) return;
    Index row = listed[warp_index()], *own = columns + offsets[row], *items = tables[threadIdx.x / WARP];
    Index len = offsets[row + 1] - offsets[row];
    if (len == 0 || len > SEGMENT) return;
    u32 bits = 32 - __clz((u32)len - 1), size = 1 << bits;
    hash_row(a, b, row, items, least(bits + 2, 10u), [&](u32 number, Index column) { own[number] = column; });

    // A bitonic sort.
    for (u32 at = lane(); at < size; at += WARP) items[at] = at < len ? own[at] : NONE;
    for (u32 run = 2; run <= size; run *= 2) {
        for (u32 step = run / 2; step > 0; step /= 2) {
            warp_barrier();
            for (u32 pair = lane(); pair < size / 2; pair += WARP) {
                u32 at = 2 * pair - (pair & (step - 1));
                Index low = items[at], high = items[at + step];
                if ((low > high) == ((at & run) == 0)) items[at] = high, items[at + step] = low;
            }
        }
    }
    warp_barrier();
    for (u32 at = lane(); at < len; at += WARP) own[at] = items[at];
}

// An odd count keeps the threads' words in different banks.
constexpr u32 WORDS_PER_THREAD = 31, WINDOW = 32 * WORDS_PER_THREAD * THREADS;

// With no `columns` it counts, into `offsets`.
KERNEL mark_long_rows(const Index* long_rows, Pattern a, Pattern b, u64 cols, Index* offsets, Index* columns) {
    __shared__ u32 words[WORDS_PER_THREAD * THREADS], window_count;
    __shared__ Index next_start;
    Index row = long_rows[blockIdx.x], done = 0;
    for (Index start = 0; start != NONE;) {
        u32 width = least<u64>(WINDOW, cols - start), own_words = (width + 32 * THREADS - 1) / (32 * THREADS) | 1;
        u32* own = words + threadIdx.x * own_words;
        for (u32 k = 0; k < own_words; k++) own[k] = 0;
        if (threadIdx.x == 0) next_start = NONE;
        __syncthreads();

        // Few entries of A get a warp each.
        Index first = a.offsets[row], stop = a.offsets[row + 1];
        u32 team = stop - first > THREADS / TEAM ? TEAM : WARP;
        for (Index left = first + threadIdx.x / team; left < stop; left += THREADS / team) {
            Index inner = a.columns[left], end = b.offsets[inner + 1];
            for (Index right = (start ? b.first_from(inner, start) : b.offsets[inner]) + threadIdx.x % team; right < end; right += team) {
                Index column = b.columns[right] - start;
                if (column >= width) {
                    atomicMin(&next_start, start + column);
                    break;
                }
                atomicOr(words + column / 32, 1u << column % 32);
            }
        }
        __syncthreads();

        u32 marked = 0;
        for (u32 k = 0; k < own_words; k++) marked += __popc(own[k]);
        u32 before = sum_before(marked);
        if (threadIdx.x == THREADS - 1) window_count = before + marked;
        if (columns) {
            Index* to = columns + offsets[row] + done + before;
            for (u32 k = 0; k < own_words; k++) {
                for (u32 word = own[k]; word; word &= word - 1) *to++ = start + (threadIdx.x * own_words + k) * 32 + __ffs(word) - 1;
            }
        }
        start = next_start;
        __syncthreads();
        done += window_count;
    }
    if (!columns && threadIdx.x == 0) offsets[row] = done;
}

KERNEL list_segments(u64 count, const Index* listed, const Index* offsets, Index* segments, Index* segment_count) {
    bool exists = thread_index() < count;
    Index row = exists ? listed[thread_index()] : 0, first = offsets[row];
    Index own = exists ? (offsets[row + 1] - first + SEGMENT - 1) / SEGMENT : 0, before = sum_before(own);
    __shared__ Index start;
    if (threadIdx.x == THREADS - 1) start = atomicAdd(segment_count, before + own);
    __syncthreads();
    for (Index k = 0; k < own; k++) {
        u64 at = 2 * (u64)(start + before + k);
        segments[at] = row, segments[at + 1] = first + k * SEGMENT;
    }
}
