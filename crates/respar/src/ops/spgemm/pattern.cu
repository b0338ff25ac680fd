// The pattern of A·B, in two passes: one counts each row's entries, and one writes them, sorted. Nothing is
// stored for a product, so the workspace is a few lists of rows, and B's pattern as words.
//
// A short row is merged by a thread, and hashing.cu takes the rows that fit its tables. A block marks a longer one in a
// bitmap, a window of words at a time.

// Adds the warp's rows to a list in one piece, which keeps neighbours together.
DEVICE void append(bool joins, Index row, Index* list, Index* len) {
    u32 joining = warp_ballot(joins);
    Index start = warp_read(lane() == 0 && joining ? atomicAdd(len, (Index)__popc(joining)) : 0, 0);
    if (joins) list[start + __popc(joining & lower_lanes())] = row;
}

// The other rows get a lower bound.
KERNEL count_short_rows(u64 rows, Pattern a, Pattern b, Index* counts, Index* others, Index* other_count) {
    u64 row = thread_index();
    Merge merge(a, b, row, row < rows);
    append(!merge.is_short && row < rows, row, others, other_count);
    Index count = merge.is_short ? 0 : merge.longest;
    if (merge.is_short) merge.run(b, [](u32, Index) {}, [&](Index) { count++; });
    if (row < rows) counts[row] = count;
}

KERNEL fill_short_rows(u64 rows, u64 capacity, Pattern a, Pattern b, const Index* offsets, Index* columns) {
    Merge merge(a, b, thread_index(), thread_index() < rows);
    if (!merge.is_short) return;
    Staging<Index> staging(offsets, rows, capacity);
    auto write = [&](Index at, Index column) { columns[at] = column; };
    merge.run(b, [](u32, Index) {}, [&](Index column) { staging.push(column, write); });
    staging.flush(write);
}

// The lanes that share an entry of A in a long row.
constexpr u32 SHARERS = 8;
// An odd count keeps the threads' words in different banks.
constexpr u32 WORDS_PER_THREAD = 31, WINDOW = WORDS_PER_THREAD * THREADS;

// With no `columns` it counts, into `offsets`.
KERNEL mark_long_rows(const Index* long_rows, Pattern a, WordRows b, u64 cols, Index* offsets, Index* columns) {
    __shared__ u32 words[WORDS_PER_THREAD * THREADS], window_count;
    __shared__ Index next_start;
    Index row = long_rows[blockIdx.x], done = 0;
    for (Index start = 0; start != NONE;) {
        u32 width = least<u64>(WINDOW, (cols + WORD_BITS - 1) / WORD_BITS - start), own_words = (width + THREADS - 1) / THREADS | 1;
        u32* own = words + threadIdx.x * own_words;
        for (u32 k = 0; k < own_words; k++) own[k] = 0;
        if (threadIdx.x == 0) next_start = NONE;
        __syncthreads();

        // Few entries of A get a warp each.
        Index first = a.offsets[row], stop = a.offsets[row + 1];
        u32 sharers = stop - first > THREADS / SHARERS ? SHARERS : WARP;
        for (Index left = first + threadIdx.x / sharers; left < stop; left += THREADS / sharers) {
            Index inner = a.columns[left], begin = b.starts[inner], end = b.ends[inner];
            if (start) begin = first_at_least(begin, end, start, [&](Index at) { return b[at].key; });
            for (Index right = begin + threadIdx.x % sharers; right < end; right += sharers) {
                Word word = b[right];
                if (word.key - start >= width) {
                    atomicMin(&next_start, word.key);
                    break;
                }
                atomicOr(words + (word.key - start), word.mask);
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
                for (u32 word = own[k]; word; word &= word - 1) *to++ = (start + threadIdx.x * own_words + k) * WORD_BITS + __ffs(word) - 1;
            }
        }
        start = next_start;
        __syncthreads();
        done += window_count;
    }
    if (!columns && threadIdx.x == 0) offsets[row] = done;
}

// For the listed rows of at least `shortest` entries.
KERNEL list_segments(u64 count, const Index* listed, u64 shortest, const Index* offsets, Index* segments, Index* segment_count) {
    bool exists = thread_index() < count;
    Index row = exists ? listed[thread_index()] : 0, first = offsets[row], len = exists ? offsets[row + 1] - first : 0;
    Index own = len >= shortest ? (len + SEGMENT - 1) / SEGMENT : 0, before = sum_before(own);
    __shared__ Index start;
    if (threadIdx.x == THREADS - 1) start = atomicAdd(segment_count, before + own);
    __syncthreads();
    for (Index k = 0; k < own; k++) {
        u64 at = 2 * (u64)(start + before + k);
        segments[at] = row, segments[at + 1] = first + k * SEGMENT;
    }
}
