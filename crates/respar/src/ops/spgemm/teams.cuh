// A row that is not merged belongs to a team: a power of two of a warp's lanes, which the host fits to the length of B's
// rows. The teams of a warp keep in step, but each goes through its own row's products at its own pace.

struct Team {
    u32 bits, size, member, first_lane;

    DEVICE Team(u32 bits) : bits(bits), size(1 << bits), member(lane() & (size - 1)), first_lane(lane() - member) {}

    DEVICE u64 index() const { return thread_index() >> bits; }
    DEVICE u32 index_in_block() const { return threadIdx.x >> bits; }
    // Of the warp's lanes, those in this team that vote.
    DEVICE u32 ballot(bool vote) const { return warp_ballot(vote) & ~0u >> (WARP - size) << first_lane; }

    // The sum over this member and the earlier ones.
    DEVICE u32 running_total(u32 value) const {
#pragma unroll 1
        for (u32 step = 1; step < size; step *= 2) {
            u32 earlier = warp_read(value, (lane() - step) % WARP);
            if (member >= step) value += earlier;
        }
        return value;
    }
};

// Consecutive entries of A or of B.
struct Span {
    Index begin, end;
};

// The product that a lane has at one step. A team's are all from one row of B, so their columns differ.
struct Product {
    bool exists;
    // The lane that `open` was called on for its entry of A.
    u32 source;
    Index right;
};

// The steps whose loads are in flight together.
constexpr u32 STEPS = 4;

// Gives `take` all the products of the entries `lefts` of A, in order, STEPS steps at a time. `open` gives the
// entries of B that an entry of A meets. The team stops early if `take` returns false. The whole warp calls this.
template <class Open, class Take>
DEVICE void walk_products(const Team& team, Span lefts, Open open, Take take) {
    for (Index left = lefts.begin + team.member; warp_ballot(left < lefts.end); left += team.size) {
        Span own = left < lefts.end ? open(left) : Span{};
        // A lane's span shrinks as the team takes its entries.
        for (u32 pending = team.ballot(own.begin < own.end); warp_ballot(pending);) {
            Product products[STEPS];
#pragma unroll
            for (u32 step = 0; step < STEPS; step++) {
                u32 source = __ffs(pending) - 1;
                Index begin = warp_read(own.begin, source), end = warp_read(own.end, source), right = begin + team.member;
                products[step] = {pending && right < end, source, right};
                if (source == lane()) own.begin += team.size;
                if (begin + team.size >= end) pending &= pending - 1;
            }
            if (!take(products)) pending = 0, lefts.end = 0;
        }
    }
}
