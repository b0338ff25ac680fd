// Factors a panel's diagonal tile in shared memory, as diagonal.rs does. A lane has a row.

constexpr unsigned char NOT_POSITIVE_DEFINITE = 1, SINGULAR = 2, NOT_FINITE = 3;
constexpr double PREFERENCE = 4;
constexpr double TINY = sizeof(Real) == 4 ? 0x1p-19 : 0x1p-42, REPLACEMENT = sizeof(Real) == 4 ? 0x1p-11 : 0x1p-26;

struct Diagonal {
    Square& tile;
    u32 kind, len;
    bool is_hermitian;
    // For LU it gets Uᵀ.
    Value* upper;
    // The lane's.
    Pivot pivot;
    Link link;

    DEVICE void factor() {
        unsigned char own = lane();
        link = {{own, own}, own, 0};
        for (u32 k = 0; k < len; k++) {
            warp_barrier();
            double bar = fmax(PREFERENCE * size(tile[k][k]), TINY);
            bool is_weak = kind != CHOLESKY && warp_ballot(lane() > k && lane() < len && size(tile[k][lane()]) > bar);
            if (is_weak && choose(k)) eliminate_pair(k++);
            else eliminate(k);
        }
        warp_barrier();
    }

    DEVICE double largest(u32 k, u32 column, u32& row) const {
        double own = lane() >= k && lane() < len && lane() != column ? size(tile[column][lane()]) : 0;
        double most = warp_greatest(own > 0 ? own : 0);
        row = most > 0 ? __ffs(warp_ballot(own == most)) - 1 : k;
        return most;
    }

    DEVICE bool choose(u32 k) {
        u32 row, column = k;
        double bar = largest(k, k, row);
        bool is_pair = false;
        if (kind != LU) {
            for (u32 other = k; other < least(lane(), len); other++) {
                tile[lane()][other] = conjugate_if(tile[other][lane()], is_hermitian);
            }
            warp_barrier();
            for (u32 next;; column = row, row = next) {
                double most = largest(k, row, next);
                if (PREFERENCE * size(tile[row][row]) >= most) break;
                if ((is_pair = most <= bar)) break;
                bar = most;
            }
        }
        if (is_pair) swap(k, column);
        swap(k + is_pair, row);
        return is_pair;
    }

    DEVICE void swap(u32 a, u32 b) {
        warp_barrier();
        Value first = tile[lane()][a];
        tile[lane()][a] = tile[lane()][b], tile[lane()][b] = first;
        warp_barrier();
        link.origins[0] = warp_read((u32)link.origins[0], lane() == a ? b : lane() == b ? a : lane());
        if (kind == LU) return;
        link.origins[1] = link.origins[0];
        first = tile[a][lane()];
        tile[a][lane()] = tile[b][lane()], tile[b][lane()] = first;
        warp_barrier();
    }

    DEVICE Value on_diagonal(u32 k) const { return is_hermitian ? from_parts(real_part(tile[k][k])) : tile[k][k]; }

    DEVICE void eliminate(u32 k) {
        Value diagonal = on_diagonal(k), below = tile[k][lane()];
        Value row = kind == LU ? tile[lane()][k] : conjugate_if(below, is_hermitian);
        unsigned char flaw = 0;
        if (!is_finite(diagonal)) flaw = NOT_FINITE;
        else if (size(diagonal) < TINY) flaw = SINGULAR, diagonal = from_parts(REPLACEMENT);
        else if (kind == CHOLESKY && real_part(diagonal) < 0) flaw = NOT_POSITIVE_DEFINITE;
        Value inverse = from_parts(1) / diagonal;
        if (lane() == k) pivot = {diagonal, {}, inverse, {}}, link.flaw = flaw;
        if (kind == LU && lane() > k && lane() < len) upper[k * len + lane()] = row * inverse;
        warp_barrier();
        subtract(k + 1, tile[k][lane()] = below * inverse, row);
    }

    DEVICE void eliminate_pair(u32 k) {
        Value first = on_diagonal(k), second = on_diagonal(k + 1), lower = tile[k][k + 1];
        Value mirror = conjugate_if(lower, is_hermitian), determinant = first * second - mirror * lower;
        Pivot one = {first, mirror, second / determinant, -mirror / determinant};
        Pivot other = {second, lower, first / determinant, -lower / determinant};
        if (lane() == k || lane() == k + 1) {
            pivot = lane() == k ? one : other;
            link.partner = 2 * k + 1 - lane(), link.flaw = is_finite(determinant) ? 0 : NOT_FINITE;
        }
        Value a = tile[k][lane()], b = tile[k + 1][lane()];
        warp_barrier();
        tile[k][lane()] = lane() == k + 1 ? Value{} : a * one.inverse + b * other.inverse_coupling;
        tile[k + 1][lane()] = b * other.inverse + a * one.inverse_coupling;
#pragma unroll 1
        for (u32 at = 0; at < 2; at++) subtract(k + 2, tile[k + at][lane()], conjugate_if(at ? b : a, is_hermitian));
    }

    // Takes a column times a row from what lies from `first` on. The rows above that are spoiled.
    DEVICE void subtract(u32 first, Value term, Value row) {
        constexpr u32 TOGETHER = 8;
        for (u32 group = first / TOGETHER * TOGETHER; group < len; group += TOGETHER) {
            Value entries[TOGETHER];
#pragma unroll
            for (u32 at = 0; at < TOGETHER; at++) entries[at] = tile[group + at][lane()];
#pragma unroll
            for (u32 at = 0; at < TOGETHER; at++) entries[at] = minus_product(entries[at], term, warp_read(row, group + at));
#pragma unroll
            for (u32 at = 0; at < TOGETHER; at++) {
                if (group + at >= first) tile[group + at][lane()] = entries[at];
            }
        }
    }
};
