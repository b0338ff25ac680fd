// Sorts indices that a team holds in its registers.

DEVICE void order(Index& low, Index& high) {
    Index smaller = least(low, high);
    high = greatest(low, high), low = smaller;
}

// The last stages of a bitonic merge, which are within each lane. They begin with items `apart` from each other.
template <u32 EACH>
DEVICE void merge_own(Index (&items)[EACH], u32 apart) {
#pragma unroll
    for (u32 step = EACH / 2; step > 0; step /= 2) {
#pragma unroll
        for (u32 k = 0; k < EACH; k++) {
            if (step <= apart && !(k & step)) order(items[k], items[k + step]);
        }
    }
}

// A bitonic sort, after which each member has EACH consecutive items. A merge begins by pairing each item with its
// mirror image, so that every run rises.
template <u32 EACH>
DEVICE void sort_in_team(const Team& team, Index (&items)[EACH]) {
#pragma unroll
    for (u32 run = 2; run <= EACH; run *= 2) {
#pragma unroll
        for (u32 k = 0; k < EACH; k++) {
            if (!(k & run / 2)) order(items[k], items[k ^ (run - 1)]);
        }
        merge_own(items, run / 4);
    }
    auto keep = [](bool is_upper, Index own, Index other) { return is_upper ? greatest(own, other) : least(own, other); };
#pragma unroll 1
    for (u32 run = 2; run <= team.size; run *= 2) {
#pragma unroll
        for (u32 k = 0; k < EACH / 2; k++) {
            Index &near = items[k], &far = items[EACH - 1 - k];
            Index for_near = warp_read(far, lane() ^ (run - 1)), for_far = warp_read(near, lane() ^ (run - 1));
            near = keep(lane() & run / 2, near, for_near), far = keep(lane() & run / 2, far, for_far);
        }
#pragma unroll 1
        for (u32 step = run / 4; step > 0; step /= 2) {
#pragma unroll
            for (u32 k = 0; k < EACH; k++) items[k] = keep(lane() & step, items[k], warp_read(items[k], lane() ^ step));
        }
        merge_own(items, EACH / 2);
    }
}
