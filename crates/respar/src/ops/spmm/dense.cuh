// The dense inputs and the outputs of SpMM and SDDMM, as operands.rs gives them.

// Consecutive elements that move in as few instructions as can be.
template <class T, u32 N>
struct alignas(N * sizeof(T) < 16 ? N * sizeof(T) : 16) Pack {
    T at[N];
};

struct Input {
    const Stored* __restrict__ data;
    u64 row_stride, column_stride, batch_stride, conjugate;
    // The lower half of its word.
    alignas(8) u32 row_bytes;

    DEVICE Value value_of(Stored element) const { return conjugate_if(loaded(element), conjugate); }

    // From `start`, which is in row 0. The host vouches that a wide load is aligned and its step fits 32 bits.
    template <u32 N>
    DEVICE Pack<Stored, N> load(const Stored* start, Index row) const {
        if constexpr (N == 1) return {{start[row * row_stride]}};
        else return *(const Pack<Stored, N>*)stepped(start, row, row_bytes);
    }
};

struct Coefficients {
    Value alpha, beta;

    DEVICE Coefficients(const Scalar<Value>& alpha, const Scalar<Value>& beta) : alpha(alpha.get()), beta(beta.get()) {}

    // If not, the inputs must not be read.
    DEVICE bool uses_sums() const { return !is_zero(alpha); }
};

// One of the pointers is null. For a value type that is `stored`.
struct Output {
    Stored* stored;
    Value* wide;
    u64 row_stride, column_stride, batch_stride;

    DEVICE u64 position(u64 batch, u64 column) const { return batch * batch_stride + column * column_stride; }

    template <u32 N>
    DEVICE void store(u64 at, const Pack<Value, N>& sums, const Coefficients& coefficients) const {
        if (sizeof(Stored) < sizeof(Value) && stored) update((Pack<Stored, N>*)(stored + at), sums, coefficients);
        else update((Pack<Value, N>*)(wide + at), sums, coefficients);
    }

    // The output is not read again soon, so it should not evict the inputs.
    template <class T, u32 N>
    static DEVICE void update(Pack<T, N>* to, const Pack<Value, N>& sums, const Coefficients& by) {
        Pack<T, N> elements = {};
        if (is_zero(by.beta) && by.uses_sums()) {
#pragma unroll
            for (u32 k = 0; k < N; k++) round_into(elements.at[k], scaled(by.alpha, sums.at[k]));
        } else {
            if (!is_zero(by.beta)) elements = *to;
#pragma unroll
            for (u32 k = 0; k < N; k++) {
                Value element = loaded(elements.at[k]);
                store_scaled(&element, by.alpha, sums.at[k], by.beta);
                round_into(elements.at[k], element);
            }
        }
        if constexpr (sizeof(elements) == 16) store_streaming((uint4*)to, *(const uint4*)&elements);
        else *to = elements;
    }
};

#define OUTPUT_PARAMETERS Scalar<Value> alpha, Scalar<Value> beta, Output c

constexpr u32 THREADS = 256;

extern __shared__ __align__(16) char pool[];
