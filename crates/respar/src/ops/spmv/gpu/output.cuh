// Where a product's sums go. Kernels end their parameters with OUTPUT_PARAMETERS, and make an
// `Output` with OUTPUT.

#define OUTPUT_PARAMETERS Scalar<Value> alpha, Scalar<Value> beta, u64 rows, Value *y, Value *run_sums
#define OUTPUT Output{alpha, beta, rows, y, run_sums}

struct Output {
    // References, so that the coefficients hold no registers while the sums are made.
    const Scalar<Value>&alpha, &beta;
    u64 rows;
    Value *y, *run_sums;

    // If not, the matrix and x must not be read.
    DEVICE bool uses_sums() const { return !is_zero(alpha.get()); }

    DEVICE void store_row(Index row, Value sum) const { store_scaled(y + row, alpha.get(), sum, beta.get()); }

    // A target past the rows is one run of a long row.
    DEVICE void store(Index target, Value sum) const {
        if (target < rows) store_row(target, sum);
        else run_sums[target - rows] = sum;
    }
};
