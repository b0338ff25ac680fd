// A program for cuSPARSE. `run` builds it for respar by changing the include and the prefixes, and nothing else.
#include <cusparse.h>

#include "support.h"

#ifndef ON_CUDA
#define CUDA_R_64F 1
#endif

#define PLAIN CUSPARSE_OPERATION_NON_TRANSPOSE
#define TYPES CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F

static cusparseHandle_t handle;
static const double one = 1, zero = 0;
static size_t size;

// 2 . .
// 1 4 .
// . 3 1
static cusparseSpMatDescr_t lower(double **values) {
    cusparseSpMatDescr_t a;
    *values = ARRAY(double, 2, 1, 4, 3, 1);
    OK(cusparseCreateCsr(&a, 3, 3, 5, ARRAY(int, 0, 1, 3, 5), ARRAY(int, 0, 0, 1, 1, 2), *values, TYPES));
    return a;
}

static cusparseDnVecDescr_t vector(double *values) {
    cusparseDnVecDescr_t x;
    OK(cusparseCreateDnVec(&x, 3, values, CUDA_R_64F));
    return x;
}

static cusparseDnMatDescr_t by_columns(int rows, int cols, double *values) {
    cusparseDnMatDescr_t x;
    OK(cusparseCreateDnMat(&x, rows, cols, rows, values, CUDA_R_64F, CUSPARSE_ORDER_COL));
    return x;
}

static void spmv(void) {
    double *values, *out = ARRAY(double, 0, 0, 0);
    cusparseSpMatDescr_t a = lower(&values);
    cusparseDnVecDescr_t x = vector(ARRAY(double, 1, 2, 3)), y = vector(out);
#define SPMV(op) handle, op, &one, a, x, &zero, y, CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT
    OK(cusparseSpMV_bufferSize(SPMV(PLAIN), &size));
    void *buffer = on_device(NULL, size);
    BEGIN_CAPTURE(handle);
    OK(cusparseSpMV(SPMV(PLAIN), buffer));
    REPLAY_ONCE(handle);
    EXPECT_ARRAY(out, double, 2, 9, 9);

    OK(cusparseSpMV_preprocess(SPMV(PLAIN), buffer));
    UPLOAD(values, double, 1, 1, 1, 1, 1);
    OK(cusparseSpMV(SPMV(PLAIN), buffer));
    EXPECT_ARRAY(out, double, 1, 3, 5);

    OK(cusparseSpMV_bufferSize(SPMV(CUSPARSE_OPERATION_TRANSPOSE), &size));
    OK(cusparseSpMV(SPMV(CUSPARSE_OPERATION_TRANSPOSE), on_device(NULL, size)));
    EXPECT_ARRAY(out, double, 3, 5, 3);
    OK(cusparseDestroySpMat(a) || cusparseDestroyDnVec(x) || cusparseDestroyDnVec(y));
}

static void spmm_and_sddmm(void) {
    double *values, *out = ARRAY(double, 1, 1, 1, 1, 1, 1);
    cusparseSpMatDescr_t a = lower(&values);
    cusparseDnMatDescr_t b = by_columns(3, 2, ARRAY(double, 1, 2, 3, 0, 1, 0)), c = by_columns(3, 2, out);
#define SPMM handle, PLAIN, PLAIN, &one, a, b, &one, c, CUDA_R_64F, CUSPARSE_SPMM_ALG_DEFAULT
    OK(cusparseSpMM_bufferSize(SPMM, &size));
    OK(cusparseSpMM(SPMM, on_device(NULL, size)));
    EXPECT_ARRAY(out, double, 3, 10, 10, 1, 5, 4);

#define SDDMM handle, PLAIN, CUSPARSE_OPERATION_TRANSPOSE, &one, b, b, &zero, a, CUDA_R_64F, CUSPARSE_SDDMM_ALG_DEFAULT
    OK(cusparseSDDMM_bufferSize(SDDMM, &size));
    void *buffer = on_device(NULL, size);
    OK(cusparseSDDMM_preprocess(SDDMM, buffer));
    OK(cusparseSDDMM(SDDMM, buffer));
    EXPECT_ARRAY(values, double, 1, 2, 5, 6, 9);
    OK(cusparseDestroySpMat(a) || cusparseDestroyDnMat(b) || cusparseDestroyDnMat(c));
}

static void spsv_and_spsm(void) {
    double *values, *out = ARRAY(double, 0, 0, 0), *both = ARRAY(double, 4, 17, 3, 2, 1, 0);
    cusparseSpMatDescr_t a = lower(&values);
    cusparseDnVecDescr_t x = vector(ARRAY(double, 2, 9, 9)), y = vector(out);
    cusparseFillMode_t fill = CUSPARSE_FILL_MODE_LOWER;
    cusparseDiagType_t diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT;
    OK(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
    OK(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));

    cusparseSpSVDescr_t sv;
    OK(cusparseSpSV_createDescr(&sv));
#define SPSV handle, PLAIN, &one, a, x, y, CUDA_R_64F, CUSPARSE_SPSV_ALG_DEFAULT, sv
    OK(cusparseDnVecSetValues(y, NULL) || cusparseSpSV_bufferSize(SPSV, &size) || cusparseDnVecSetValues(y, out));
    OK(cusparseSpSV_analysis(handle, PLAIN, &one, a, NULL, NULL, CUDA_R_64F, CUSPARSE_SPSV_ALG_DEFAULT, sv, on_device(NULL, size)));
    OK(cusparseSpSV_solve(SPSV));
    EXPECT_ARRAY(out, double, 1, 2, 3);
    OK(cusparseSpSV_updateMatrix(handle, sv, ARRAY(double, 4, 2, 8, 6, 2), CUSPARSE_SPSV_UPDATE_GENERAL));
    OK(cusparseSpSV_solve(SPSV));
    EXPECT_ARRAY(out, double, 0.5, 1, 1.5);
    OK(cusparseSpSV_updateMatrix(handle, sv, ARRAY(double, 1, 1, 1), CUSPARSE_SPSV_UPDATE_DIAGONAL));
    BEGIN_CAPTURE(handle);
    OK(cusparseSpSV_solve(SPSV));
    REPLAY_ONCE(handle);
    EXPECT_ARRAY(out, double, 2, 5, -21);

    cusparseSpSMDescr_t sm;
    cusparseDnMatDescr_t b = by_columns(3, 2, both);
    OK(cusparseSpSM_createDescr(&sm));
#define SPSM handle, CUSPARSE_OPERATION_TRANSPOSE, PLAIN, &one, a, b, b, CUDA_R_64F, CUSPARSE_SPSM_ALG_DEFAULT, sm
    OK(cusparseSpSM_bufferSize(SPSM, &size));
    OK(cusparseSpSM_analysis(SPSM, on_device(NULL, size)));
    OK(cusparseSpSM_solve(SPSM));
    EXPECT_ARRAY(both, double, 1, 2, 3, 0.875, 0.25, 0);
    OK(cusparseSpSV_destroyDescr(sv) || cusparseSpSM_destroyDescr(sm) || cusparseDestroyDnMat(b));
    OK(cusparseDestroySpMat(a) || cusparseDestroyDnVec(x) || cusparseDestroyDnVec(y));
}

static void spgemm(int reuses) {
    double *values, *out;
    int *offsets = ARRAY(int, 9, 9, 9, 9), *columns;
    int64_t rows, cols, nnz, terms;
    size_t sizes[5] = {0};
    void *buffers[5] = {0};
    cusparseSpMatDescr_t a = lower(&values), c;
    cusparseSpGEMMDescr_t plan;
    OK(cusparseCreateCsr(&c, 3, 3, 0, offsets, NULL, NULL, TYPES));
    OK(cusparseSpGEMM_createDescr(&plan));
#define FULL handle, PLAIN, PLAIN, &one, a, a, &zero, c, CUDA_R_64F, CUSPARSE_SPGEMM_DEFAULT, plan
#define BARE handle, PLAIN, PLAIN, a, a, c, CUSPARSE_SPGEMM_DEFAULT, plan
#define BUFFER(k) sizes + k, buffers[k]
// The first call asks for sizes.
#define TWICE(call, first, last)                                                     \
    OK(call);                                                                        \
    for (int k = first; k <= last; k++) buffers[k] = on_device(NULL, sizes[k]); \
    OK(call)
    if (reuses) {
        TWICE(cusparseSpGEMMreuse_workEstimation(BARE, BUFFER(0)), 0, 0);
        TWICE(cusparseSpGEMMreuse_nnz(BARE, BUFFER(1), BUFFER(2), BUFFER(3)), 1, 3);
    } else {
        TWICE(cusparseSpGEMM_workEstimation(FULL, BUFFER(0)), 0, 0);
        OK(cusparseSpGEMM_getNumProducts(plan, &terms));
        EXPECT(terms == 8);
        TWICE(cusparseSpGEMM_compute(FULL, BUFFER(1)), 1, 1);
    }
    OK(cusparseSpMatGetSize(c, &rows, &cols, &nnz));
    EXPECT(nnz == 6);
    OK(cusparseCsrSetPointers(c, offsets, columns = ARRAY(int, 9, 9, 9, 9, 9, 9), out = ARRAY(double, 0, 0, 0, 0, 0, 0)));
    if (reuses) {
        TWICE(cusparseSpGEMMreuse_copy(BARE, BUFFER(4)), 4, 4);
        OK(cusparseSpGEMMreuse_compute(FULL));
    } else {
        OK(cusparseSpGEMM_copy(FULL));
    }
    EXPECT_ARRAY(offsets, int, 0, 1, 3, 6);
    EXPECT_ARRAY(columns, int, 0, 0, 1, 0, 1, 2);
    EXPECT_ARRAY(out, double, 4, 6, 16, 3, 15, 1);
    if (reuses) {
        UPLOAD(values, double, 1, 1, 1, 1, 1);
        OK(cusparseSpGEMMreuse_compute(FULL));
        EXPECT_ARRAY(out, double, 1, 2, 1, 1, 2, 1);
    }
    OK(cusparseSpGEMM_destroyDescr(plan) || cusparseDestroySpMat(a) || cusparseDestroySpMat(c));
}

static void sparse_vectors(void) {
    double *few = ARRAY(double, 0, 0), *all = ARRAY(double, 1, 2, 3), two = 2, dot = 0, replayed = 0;
    cusparseSpVecDescr_t x;
    cusparseDnVecDescr_t y = vector(all);
    OK(cusparseCreateSpVec(&x, 3, 2, ARRAY(int, 1, 3), few, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ONE, CUDA_R_64F));
    OK(cusparseGather(handle, y, x));
    EXPECT_ARRAY(few, double, 1, 3);
    OK(cusparseAxpby(handle, &one, x, &two, y));
    EXPECT_ARRAY(all, double, 3, 4, 9);
    OK(cusparseSpVV_bufferSize(handle, PLAIN, x, y, &dot, CUDA_R_64F, &size));
    OK(cusparseSpVV(handle, PLAIN, x, y, &dot, CUDA_R_64F, on_device(NULL, size)));
    EXPECT_ARRAY(all, double, 3, 4, 9);
    EXPECT(dot == 30);
    void *buffer = on_device(NULL, size);
    BEGIN_CAPTURE(handle);
    OK(cusparseSpVV(handle, PLAIN, x, y, &replayed, CUDA_R_64F, buffer));
    REPLAY_ONCE(handle);
    EXPECT_ARRAY(few, double, 1, 3);
    EXPECT(replayed == 30);
    OK(cusparseRot(handle, &two, &one, x, y));
    EXPECT_ARRAY(few, double, 5, 15);
    EXPECT_ARRAY(all, double, 5, 4, 15);
    UPLOAD(few, double, 7, 8);
    OK(cusparseScatter(handle, x, y));
    EXPECT_ARRAY(all, double, 7, 4, 8);
    OK(cusparseDestroySpVec(x) || cusparseDestroyDnVec(y));
}

static void dense_conversions(void) {
    double *values, *elements = ARRAY(double, 9, 9, 9, 9, 9, 9, 9, 9, 9);
    int *offsets = ARRAY(int, 9, 9, 9, 9), *rows = ARRAY(int, 9, 9, 9, 9, 9);
    int64_t shape[2], nnz;
    cusparseSpMatDescr_t a = lower(&values), columns;
    cusparseDnMatDescr_t dense = by_columns(3, 3, elements);
    OK(cusparseSparseToDense_bufferSize(handle, a, dense, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, &size));
    OK(cusparseSparseToDense(handle, a, dense, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, on_device(NULL, size)));
    EXPECT_ARRAY(elements, double, 2, 1, 0, 0, 4, 3, 0, 0, 1);

    OK(cusparseCreateCsc(&columns, 3, 3, 0, offsets, NULL, NULL, TYPES));
#define TO_SPARSE handle, dense, columns, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT
    OK(cusparseDenseToSparse_bufferSize(TO_SPARSE, &size));
    void *buffer = on_device(NULL, size);
    OK(cusparseDenseToSparse_analysis(TO_SPARSE, buffer));
    OK(cusparseSpMatGetSize(columns, shape, shape + 1, &nnz));
    EXPECT(nnz == 5);
    OK(cusparseCscSetPointers(columns, offsets, rows, values = ARRAY(double, 0, 0, 0, 0, 0)));
    OK(cusparseDenseToSparse_convert(TO_SPARSE, buffer));
    EXPECT_ARRAY(offsets, int, 0, 2, 4, 5);
    EXPECT_ARRAY(rows, int, 0, 1, 1, 2, 2);
    EXPECT_ARRAY(values, double, 2, 1, 4, 3, 1);
    OK(cusparseDestroySpMat(a) || cusparseDestroySpMat(columns) || cusparseDestroyDnMat(dense));
}

int main(void) {
    OK(cusparseCreate(&handle));
    OK(cusparseSetStream(handle, own_stream()));
    spmv();
    spmm_and_sddmm();
    spsv_and_spsm();
    spgemm(0);
    spgemm(1);
    sparse_vectors();
    dense_conversions();
    OK(cusparseDestroy(handle));
    release_all();
    return 0;
}
