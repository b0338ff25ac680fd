// Each operation against plain loops: in every format and type, with unsorted indices, called directly, preprocessed
// and captured. The argument is the number of rounds.
#include <respar.h>

#include "support.h"

#include "matrices.h"

#define PLAIN RESPAR_OPERATION_NON_TRANSPOSE
#define CALL(call) (is_captured ? (BEGIN_CAPTURE(handle), OK(call), REPLAY_ONCE(handle)) : OK(call))

static resparHandle_t handle;
static Types types;
static int is_captured, is_preprocessed;
static Number alpha, beta;
static const void *alpha_at, *beta_at;

static resparOperation_t any_op(void) { return (resparOperation_t)below(3); }
static int any_size(void) { return below(12) ? 1 + below(11) : 0; }
static int any_nnz(void) { return below(6) ? below(60) : below(2) * 1500; }

// Values always change in place, and so do indices unless they were preprocessed.
static void change(Sparse *a) {
    draw_values(a);
    if (!is_preprocessed) draw_indices(a);
}

static void add_product(Sparse *a, resparOperation_t op, Dense *b, resparOperation_t op_b, Dense *c, int width) {
    for (int row = 0; row < (op ? a->cols : a->rows) * a->block; row++) {
        for (int k = 0; k < width; k++) *element(c, row, k) *= beta;
    }
    for (int at = 0; at < value_count(a); at++) {
        int row = op ? column_of(a, at) : row_of(a, at), inner = op ? row_of(a, at) : column_of(a, at);
        for (int k = 0; k < width; k++) *element(c, row, k) += alpha * under(op, a->values[at]) * under(op_b, *element(b, inner, k));
    }
}

// A dense matrix's first `len` elements, as a vector.
static resparDnVecDescr_t as_vector(Dense *x, int len) {
    resparDnVecDescr_t descr;
    x->row_step = 1;
    OK(resparCreateDnVec(&descr, len, x->array, x->type));
    return descr;
}

static void spmv(resparFormat_t format) {
    resparOperation_t op = any_op();
    Sparse *a = sparse(format, types, any_size(), any_size(), any_nnz());
    int rows = (op ? a->cols : a->rows) * a->block, cols = (op ? a->rows : a->cols) * a->block;
    Dense *x = dense(types.value, PLAIN, cols, 1), *y = dense(sum_type(types.value), PLAIN, rows, 1);
    resparDnVecDescr_t x_descr = as_vector(x, cols), y_descr = as_vector(y, rows);
#define SPMV(op, a) handle, op, alpha_at, a, x_descr, beta_at, y_descr, y->type, RESPAR_SPMV_ALG_DEFAULT, NULL
    if (is_preprocessed) OK(resparSpMV_preprocess(SPMV(op, a->descr)));
    for (int round = 0; round < 3; round++) {
        // The second round finds the indices as they were.
        round == 2 ? change(a) : draw_values(a);
        CALL(resparSpMV(SPMV(op, a->descr)));
        add_product(a, op, x, PLAIN, y, 1);
        expect_numbers(y->array, y->type, y->elements, y->len);
    }
    if (format != RESPAR_FORMAT_BSR && !is_half(types.value)) {
        resparSpMatDescr_t packed;
        OK(resparSpMatPack(handle, op, a->descr, &packed));
        for (int round = 0; round < 2; round++) {
            if (round) draw_values(a), CALL(resparSpMatRefresh(handle, packed, a->descr));
            CALL(resparSpMV(SPMV(PLAIN, packed)));
            add_product(a, op, x, PLAIN, y, 1);
            expect_numbers(y->array, y->type, y->elements, y->len);
        }
        OK(resparDestroySpMat(packed));
    }
    OK(resparDestroyDnVec(x_descr) || resparDestroyDnVec(y_descr));
    drop_sparse(a), drop_dense(x), drop_dense(y);
}

static void spmm(resparFormat_t format) {
    resparOperation_t op = any_op(), op_b = any_op();
    Sparse *a = sparse(format, types, any_size(), any_size(), any_nnz());
    int width = below(2) ? below(9) : 4 * below(12);
    Dense *b = dense(types.value, op_b, (op ? a->rows : a->cols) * a->block, width);
    Dense *c = dense(sum_type(types.value), PLAIN, (op ? a->cols : a->rows) * a->block, width);
#define SPMM handle, op, op_b, alpha_at, a->descr, b->descr, beta_at, c->descr, c->type, RESPAR_SPMM_ALG_DEFAULT, NULL
    if (is_preprocessed) OK(resparSpMM_preprocess(SPMM));
    for (int round = 0; round < 2; round++, change(a)) {
        CALL(resparSpMM(SPMM));
        add_product(a, op, b, op_b, c, width);
        expect_numbers(c->array, c->type, c->elements, c->len);
    }
    drop_sparse(a), drop_dense(b), drop_dense(c);
}

static void sddmm(resparFormat_t format) {
    resparOperation_t op_a = any_op(), op_b = any_op();
    Types summed = {sum_type(types.value), types.index, types.base};
    Sparse *c = sparse(format, summed, any_size(), any_size(), any_nnz());
    int depth = below(40);
    Dense *a = dense(types.value, op_a, c->rows * c->block, depth), *b = dense(types.value, op_b, depth, c->cols * c->block);
#define SDDMM handle, op_a, op_b, alpha_at, a->descr, b->descr, beta_at, c->descr, summed.value, RESPAR_SDDMM_ALG_DEFAULT, NULL
    if (is_preprocessed) OK(resparSDDMM_preprocess(SDDMM));
    for (int round = 0; round < 2; round++, change(c)) {
        CALL(resparSDDMM(SDDMM));
        for (int at = 0; at < value_count(c); at++) {
            c->values[at] *= beta;
            for (int k = 0; k < depth; k++) {
                c->values[at] += alpha * under(op_a, *element(a, row_of(c, at), k)) * under(op_b, *element(b, k, column_of(c, at)));
            }
        }
        expect_numbers(c->arrays[2], summed.value, c->values, value_count(c));
    }
    drop_sparse(c), drop_dense(a), drop_dense(b);
}

static void clear(Dense *x, int rows, int cols) {
    for (int at = 0; at < rows * cols; at++) *element(x, at / cols, at % cols) = 0;
}

// Converts a matrix, and compares that with what `x` holds on the host.
static void expect_as_dense(resparSpMatDescr_t a, Dense *x) {
    CALL(resparSparseToDense(handle, a, x->descr, RESPAR_SPARSETODENSE_ALG_DEFAULT, NULL));
    expect_numbers(x->array, x->type, x->elements, x->len);
}

// Gives a result that has been planned the room for its entries.
static void make_room(resparSpMatDescr_t result, resparFormat_t format) {
    int64_t rows, cols, nnz;
    OK(resparSpMatGetSize(result, &rows, &cols, &nnz));
    // Strict graph testing compares an output with what it was, which valgrind wants defined.
    static const char zeros[16 * MOST_ELEMENTS];
    void *major = on_device(zeros, 8 * (nnz + rows + cols + 1)), *minor = on_device(zeros, 8 * nnz);
    void *values = on_device(zeros, size_of(types.value) * nnz);
    OK((format == RESPAR_FORMAT_CSR ? resparCsrSetPointers : format == RESPAR_FORMAT_CSC ? resparCscSetPointers : resparCooSetPointers)(
        result, major, minor, values));
}

static void dense_conversions(resparFormat_t format) {
    Sparse *a = sparse(format, types, any_size(), any_size(), any_nnz());
    Dense *x = dense(types.value, PLAIN, a->rows, a->cols), *again = dense(types.value, PLAIN, a->rows, a->cols);
    clear(x, a->rows, a->cols), clear(again, a->rows, a->cols);
    for (int at = 0; at < a->nnz; at++) {
        *element(again, row_of(a, at), column_of(a, at)) = *element(x, row_of(a, at), column_of(a, at)) += a->values[at];
    }
    expect_as_dense(a->descr, x);

    resparSpMatDescr_t back = describe(format, types, a->rows, a->cols, 0, 1, (void *[3]){0});
    OK(resparDenseToSparse_analysis(handle, x->descr, back, RESPAR_DENSETOSPARSE_ALG_DEFAULT, NULL));
    make_room(back, format);
    CALL(resparDenseToSparse_convert(handle, x->descr, back, RESPAR_DENSETOSPARSE_ALG_DEFAULT, NULL));
    expect_as_dense(back, again);
    OK(resparDestroySpMat(back));
    drop_sparse(a), drop_dense(x), drop_dense(again);
}

static void spgemm(resparFormat_t format) {
    resparOperation_t op_a = any_op(), op_b = any_op();
    resparFormat_t result_format = below(2) ? RESPAR_FORMAT_CSR : RESPAR_FORMAT_COO;
    int rows = any_size(), inner = any_size(), cols = any_size();
    Sparse *a = sparse(format, types, op_a ? inner : rows, op_a ? rows : inner, below(40));
    Sparse *b = sparse(RESPAR_FORMAT_CSR, types, op_b ? cols : inner, op_b ? inner : cols, below(40));
    resparSpMatDescr_t c = describe(result_format, types, rows, cols, 0, 1, (void *[3]){0});
    resparSpGEMMDescr_t plan;
    size_t size;
    OK(resparSpGEMM_createDescr(&plan));
    const double host_zero[2] = {0, 0};
    const void *zero_at = host_zero;
    resparPointerMode_t mode;
    OK(resparGetPointerMode(handle, &mode));
    if (mode == RESPAR_POINTER_MODE_DEVICE) zero_at = on_device(host_zero, 16);
#define SPGEMM(beta_at) handle, op_a, op_b, alpha_at, a->descr, b->descr, beta_at, c, types.value, RESPAR_SPGEMM_DEFAULT, plan
    OK(resparSpGEMM_compute(SPGEMM(zero_at), &size, &size));
    make_room(c, result_format);

    Dense *x = dense(types.value, PLAIN, rows, cols);
    for (int round = 0; round < 2; round++, draw_values(a), draw_values(b)) {
        CALL(round ? resparSpGEMMreuse_compute(SPGEMM(beta_at)) : resparSpGEMM_copy(SPGEMM(zero_at)));
        for (int at = 0; at < rows * cols; at++) *element(x, at / cols, at % cols) *= round ? beta : 0;
        for (int left = 0; left < a->nnz; left++) {
            for (int right = 0; right < b->nnz; right++) {
                if ((op_a ? row_of : column_of)(a, left) != (op_b ? column_of : row_of)(b, right)) continue;
                *element(x, (op_a ? column_of : row_of)(a, left), (op_b ? row_of : column_of)(b, right)) +=
                    alpha * under(op_a, a->values[left]) * under(op_b, b->values[right]);
            }
        }
        expect_as_dense(c, x);
    }
    OK(resparSpGEMM_destroyDescr(plan) || resparDestroySpMat(c));
    drop_sparse(a), drop_sparse(b), drop_dense(x);
}

// With a unit diagonal, the solution is integers too.
static void spsm(resparFormat_t format) {
    resparOperation_t op = any_op(), op_b = (resparOperation_t)below(2);
    resparFillMode_t fill = (resparFillMode_t)below(2);
    resparDiagType_t unit = RESPAR_DIAG_TYPE_UNIT;
    int rows = below(6), width = below(4), is_forward = (fill == RESPAR_FILL_MODE_LOWER) == !op;
    Sparse *a = sparse(format, types, rows, rows, below(12));
    Dense *b = dense(types.value, op_b, rows, width), *x = dense(types.value, PLAIN, rows, width);
    resparSpSMDescr_t plan;
    OK(resparSpMatSetAttribute(a->descr, RESPAR_SPMAT_FILL_MODE, &fill, sizeof fill));
    OK(resparSpMatSetAttribute(a->descr, RESPAR_SPMAT_DIAG_TYPE, &unit, sizeof unit));
    OK(resparSpSM_createDescr(&plan));
#define SPSM handle, op, op_b, alpha_at, a->descr, b->descr, x->descr, types.value, RESPAR_SPSM_ALG_DEFAULT, plan
    OK(resparSpSM_analysis(SPSM, NULL));
    for (int round = 0; round < 3; round++) {
        draw_values(a);
        if (round == 2) CALL(resparSpSM_updateMatrix(handle, plan, a->arrays[2], RESPAR_SPSM_UPDATE_GENERAL));
        CALL(round ? resparSpSM_solve(SPSM) : resparSpSM_solve(SPSM, NULL));
        for (int step = 0; step < rows * width; step++) {
            int row = is_forward ? step / width : rows - 1 - step / width, k = step % width;
            *element(x, row, k) = alpha * *element(b, row, k);
            for (int at = 0; at < a->nnz; at++) {
                int own = (op ? column_of : row_of)(a, at), other = (op ? row_of : column_of)(a, at);
                if (own == row && (is_forward ? other < row : other > row)) *element(x, row, k) -= under(op, a->values[at]) * *element(x, other, k);
            }
        }
        expect_numbers(x->array, x->type, x->elements, x->len);
    }
    OK(resparSpSM_destroyDescr(plan));
    drop_sparse(a), drop_dense(b), drop_dense(x);
}

int main(int count, char **arguments) {
    const resparDataType values[] = {RESPAR_R_64F, RESPAR_C_32F, RESPAR_R_32F, RESPAR_C_64F, RESPAR_R_16F, RESPAR_R_16BF};
    const resparFormat_t formats[] = {RESPAR_FORMAT_CSR, RESPAR_FORMAT_CSC, RESPAR_FORMAT_COO, RESPAR_FORMAT_BSR};
    OK(resparCreate(&handle));
    OK(resparSetStream(handle, own_stream()));
    for (int round = 0; round < (count > 1 ? atoi(arguments[1]) : 600); round++) {
        resparFormat_t format = formats[round / COUNT(values) % COUNT(formats)];
        resparPointerMode_t mode = (resparPointerMode_t)below(2);
        types = (Types){values[round % COUNT(values)], below(2) ? RESPAR_INDEX_32I : RESPAR_INDEX_64I, (resparIndexBase_t)below(2)};
        is_captured = below(2), is_preprocessed = below(3) == 0, alpha = any(types.value), beta = any(types.value);
        sprintf(doing, "round %d: format %d, type %d, index %d, base %d, captured %d, preprocessed %d", round, format,
                types.value, types.index, types.base, is_captured, is_preprocessed);

        char *scalars = encoded(sum_type(types.value), (Number[]){alpha, beta}, 2);
        alpha_at = mode == RESPAR_POINTER_MODE_HOST ? scalars : on_device(scalars, 2 * size_of(sum_type(types.value)));
        beta_at = (const char *)alpha_at + size_of(sum_type(types.value));
        OK(resparSetPointerMode(handle, mode));

        spmv(format), spmm(format);
        if (format != RESPAR_FORMAT_COO) sddmm(format);
        if (format != RESPAR_FORMAT_BSR && !is_half(types.value)) dense_conversions(format), spgemm(format), spsm(format);
        release_all(), free(scalars);
    }
    OK(resparDestroy(handle));
    return 0;
}
