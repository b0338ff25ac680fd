// Measures runs, and lays them out in jagged slices.

struct Survey {
    u64 first_column, last_column, entries;
};

// A block for each window.
KERNEL survey_windows(u64 runs, const Index* starts, const Index* ends, const Index* columns, Survey* surveys) {
    __shared__ Survey window;
    if (threadIdx.x == 0) window = {~0ull, 0, 0};
    __syncthreads();
    Survey own = {~0ull, 0, 0};
    u64 end = least(runs, (u64)(blockIdx.x + 1) * WINDOW);
    for (u64 run = (u64)blockIdx.x * WINDOW + threadIdx.x; run < end; run += blockDim.x) {
        if (starts[run] == ends[run]) continue;
        own.first_column = least<u64>(own.first_column, columns[starts[run]]);
        own.last_column = greatest<u64>(own.last_column, columns[ends[run] - 1]);
        own.entries += ends[run] - starts[run];
    }
    own = {warp_least(own.first_column), warp_greatest(own.last_column), warp_total(own.entries)};
    if (lane() == 0) {
        atomicMin(&window.first_column, own.first_column);
        atomicMax(&window.last_column, own.last_column);
        atomicAdd(&window.entries, own.entries);
    }
    __syncthreads();
    if (threadIdx.x == 0) surveys[blockIdx.x] = window;
}

KERNEL count_column_uses(u64 nnz, const Index* columns, Index* uses) {
    u64 entry = thread_index();
    if (entry < nnz) atomicAdd(uses + columns[entry], (Index)1);
}

// Turns counts into keys that sort the most used columns first.
KERNEL rank_column_uses(u64 cols, u64 most, Index* uses) {
    u64 column = thread_index();
    if (column < cols) uses[column] = most - least<u64>(most, uses[column]);
}

// `places` starts as zeros, which mean that a column is not hot.
KERNEL mark_hot_columns(u64 count, const Index* hot_columns, Index* places) {
    u64 place = thread_index();
    if (place < count) places[hot_columns[place]] = HOT | place;
}

// A block for each window, whose runs it sorts by falling length. The outputs are padded to whole slices
// with empty lanes.
KERNEL BOUNDS(512, 1) sort_runs(u64 runs, const Index* starts, const Index* ends, const Index* targets,
                                Index* lane_starts, u16* lane_lengths, Index* lane_targets, Index* sizes) {
    __shared__ u32 keys[WINDOW];
    u64 first = (u64)blockIdx.x * WINDOW;
    for (u32 i = threadIdx.x; i < WINDOW; i += blockDim.x) {
        u32 length = first + i < runs ? ends[first + i] - starts[first + i] : 0;
        keys[i] = (RUN - length) * WINDOW + i;
    }

    // A bitonic sort, in the form in which every comparison points the same way.
    for (u32 size = 2; size <= WINDOW; size *= 2) {
        for (u32 stride = size / 2; stride > 0; stride /= 2) {
            __syncthreads();
            for (u32 pair = threadIdx.x; pair < WINDOW / 2; pair += blockDim.x) {
                u32 low = 2 * pair - (pair & (stride - 1));
                u32 high = stride == size / 2 ? low ^ (size - 1) : low + stride;
                u32 a = keys[low], b = keys[high];
                keys[low] = least(a, b), keys[high] = greatest(a, b);
            }
        }
    }
    __syncthreads();

    for (u32 i = threadIdx.x; i < WINDOW && first + i - lane() < runs; i += blockDim.x) {
        u32 run = keys[i] % WINDOW, length = RUN - keys[i] / WINDOW, size = warp_total(length);
        lane_starts[first + i] = first + run < runs ? starts[first + run] : 0;
        lane_lengths[first + i] = length;
        lane_targets[first + i] = first + run < runs ? targets[first + run] : NONE;
        if (lane() == 0) sizes[(first + i) / WARP] = size;
    }
}

// A warp for each slice. Its size is the number of columns that it stores.
KERNEL find_leaders(u64 count, const Index* lane_starts, const u16* lane_lengths, const Index* columns, u32* leaders,
                    Index* sizes) {
    if (warp_index() >= count) return;
    u64 own = thread_index();
    u32 length = lane_lengths[own];
    bool leads = lane() == 0 || lane_lengths[own - 1] != length;
    for (u32 step = 0; step < length && !leads; step++) {
        leads = columns[lane_starts[own] + step] != columns[lane_starts[own - 1] + step];
    }
    u32 mask = warp_ballot(leads), size = warp_total(leads ? length : 0);
    if (lane() == 0) leaders[warp_index()] = mask, sizes[warp_index()] = size;
}

// Keys that sort wide slices first, in a few classes. The narrow majority keep their order, and so
// their writes to y stay close together.
KERNEL rank_slices(u64 count, const u16* lane_lengths, Index* keys) {
    u64 slice = thread_index();
    if (slice < count) keys[slice] = (RUN - lane_lengths[slice * WARP]) / 32;
}

#define FILL_PARAMETERS                                                                                             \
    u64 count, const Index *first_values, const Index *first_columns, const u32 *leaders, const Index *lane_starts, \
        const u16 *lane_lengths, const Index *columns, const Index *origins, Index *sources
#define FILL count, first_values, first_columns, leaders, lane_starts, lane_lengths, columns, origins, sources

template <class Column, class Encode>
DEVICE void fill_slice(FILL_PARAMETERS, Column* packed_columns, Encode encode) {
    if (warp_index() >= count) return;
    Index at = first_values[warp_index()] + lane(), entry = lane_starts[thread_index()];
    u32 length = lane_lengths[thread_index()], leading = leaders[warp_index()];
    Index column_at = first_columns[warp_index()] + own_column(leading);
    for (u32 step = 0, busy; (busy = warp_ballot(step < length)); step++, entry++, at += __popc(busy)) {
        if (step >= length) continue;
        if (leading >> lane() & 1) packed_columns[column_at] = encode(columns[entry]);
        sources[at] = origins ? origins[entry] : entry;
        column_at += __popc(busy & leading);
    }
}

// Columns count from their window's base.
KERNEL fill_near_slices(FILL_PARAMETERS, const Index* bases, u16* packed_columns) {
    auto encode = [&](Index column) { return (u16)(column - bases[warp_index() / SLICES_PER_WINDOW]); };
    fill_slice(FILL, packed_columns, encode);
}

KERNEL fill_hot_slices(FILL_PARAMETERS, const Index* hot_places, Index* packed_columns) {
    auto encode = [&](Index column) { return hot_places[column] ? hot_places[column] : column; };
    fill_slice(FILL, packed_columns, encode);
}
