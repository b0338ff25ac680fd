// A solve's state, and what each of its kernels is given. It mirrors frame.rs.

enum Vector : u32 { RESIDUAL, SPARE };

struct Counters {
    u64 solving, iterating, checking, pending, iterations, steps, retries, reason, arrivals;
};

struct Numbers {
    Value check_gate, iterate_gate, b_norm, threshold, checked, unit, rho, alpha, beta, omega;
};

struct Frame {
    u64 rows, stride, restart, max_iterations, history_len;
    bool has_guess, is_preconditioned;
    const Scalar<Real>&relative, &absolute;
    Counters* counters;
    Numbers* numbers;
    Value *partials, *vectors;
    const Value* b;
    Value* x;
    const Value* inverse_diagonal;
    u64* counts;  // null in a copy that does not report
    Real *residuals, *history;

    DEVICE Value* vector(u64 number) const { return vectors + number * stride; }
    DEVICE Real unit() const { return real_part(numbers->unit); }

    // Only the first thread's is the total.
    template <class S>
    DEVICE S total() const {
        return sum_partials((S*)partials, chunks_of(rows));
    }
};

#define FRAME_PARAMETERS                                                                                           \
    u64 rows, u64 stride, u64 restart, u64 max_iterations, u64 history_len, u64 has_guess, u64 is_preconditioned,  \
        Scalar<Real> relative, Scalar<Real> absolute, Counters *counters, Numbers *numbers, Value *partials,       \
        Value *vectors, const Value *b, Value *x, const Value *inverse_diagonal, u64 *counts, Real *residuals,     \
        Real *history
#define FRAME                                                                                                      \
    Frame {                                                                                                        \
        rows, stride, restart, max_iterations, history_len, has_guess != 0, is_preconditioned != 0, relative,      \
            absolute, counters, numbers, partials, vectors, b, x, inverse_diagonal, counts, residuals, history     \
    }

// A step over the vectors, whose body sees the frame as `f`.
#define STEP(name)                                                  \
    DEVICE void name##_body(const Frame& f);                        \
    KERNEL name(FRAME_PARAMETERS) { name##_body(FRAME); }           \
    DEVICE void name##_body(const Frame& f)

// A step of one block, which adds up the last step's sums of type S. Its body runs on one thread, and
// sees them as `total`. The sums are loaded before the phase is known, which overlaps the two.
#define DECISION(name, S, is_due)                                   \
    DEVICE void name##_body(const Frame& f, S total);               \
    KERNEL BOUNDS(1024, 1) name(FRAME_PARAMETERS) {                 \
        S total = FRAME.total<S>();                                 \
        if (threadIdx.x == 0 && (is_due)) name##_body(FRAME, total); \
    }                                                               \
    DEVICE void name##_body(const Frame& f, S total)
