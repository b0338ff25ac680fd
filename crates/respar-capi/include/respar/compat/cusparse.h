// respar in the place of cuSPARSE 12.6. MIT licence.
//
// Each function here calls respar's own, which then follows this vendor wherever the two vendors differ. The library has
// none of these names, so a process can hold the vendor's too. docs/porting.md says more.
//
// Generated from crates/respar-capi by headers/generate.py.
#ifndef RESPAR_CUSPARSE_H
#define RESPAR_CUSPARSE_H

#include <stdint.h>
#include <stdio.h>

#if __has_include(<cuComplex.h>) && __has_include(<cuda_runtime_api.h>) && !defined(RESPAR_NO_VENDOR_HEADERS)
#include <cuComplex.h>
#include <cuda_runtime_api.h>
#include <library_types.h>
#if defined(__cplusplus) && __has_include(<cuda_fp16.h>)
#include <cuda_fp16.h>
#define RESPAR_HALF_ __half
#endif
#else
// With no toolkit, these stand in for its types. Arrays are then in the host's memory, for the CPU device.
typedef struct CUstream_st *cudaStream_t;

typedef enum cudaDataType_t {
    CUDA_R_32F = 0,
    CUDA_R_64F = 1,
    CUDA_R_16F = 2,
    CUDA_R_8I = 3,
    CUDA_C_32F = 4,
    CUDA_C_64F = 5,
    CUDA_C_16F = 6,
    CUDA_C_8I = 7,
    CUDA_R_8U = 8,
    CUDA_C_8U = 9,
    CUDA_R_32I = 10,
    CUDA_C_32I = 11,
    CUDA_R_32U = 12,
    CUDA_C_32U = 13,
    CUDA_R_16BF = 14,
    CUDA_C_16BF = 15
} cudaDataType;
typedef enum cudaDataType_t cudaDataType_t;

typedef struct cuFloatComplex {
    float x, y;
} cuFloatComplex;
typedef cuFloatComplex cuComplex;

typedef struct cuDoubleComplex {
    double x, y;
} cuDoubleComplex;

static inline cuFloatComplex make_cuFloatComplex(float x, float y) {
    cuFloatComplex number = {x, y};
    return number;
}

static inline cuDoubleComplex make_cuDoubleComplex(double x, double y) {
    cuDoubleComplex number = {x, y};
    return number;
}

static inline cuComplex make_cuComplex(float x, float y) { return make_cuFloatComplex(x, y); }
static inline float cuCrealf(cuFloatComplex number) { return number.x; }
static inline float cuCimagf(cuFloatComplex number) { return number.y; }
static inline double cuCreal(cuDoubleComplex number) { return number.x; }
static inline double cuCimag(cuDoubleComplex number) { return number.y; }

typedef enum libraryPropertyType_t { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } libraryPropertyType;
#endif

#ifndef RESPAR_HALF_
#define RESPAR_HALF_ void
#endif

#pragma push_macro("RESPAR_NO_VENDOR_HEADERS")
#undef RESPAR_NO_VENDOR_HEADERS
#define RESPAR_NO_VENDOR_HEADERS
#include "../../respar.h"
#pragma pop_macro("RESPAR_NO_VENDOR_HEADERS")

#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 6
#define CUSPARSE_VER_PATCH 3
#define CUSPARSE_VER_BUILD 3
#define CUSPARSE_VERSION 12603
#define CUSPARSEAPI
#define CUSPARSE_H_

typedef struct cusparseContext *cusparseHandle_t;
typedef struct cusparseDnMatDescr *cusparseDnMatDescr_t;
typedef const struct cusparseDnMatDescr *cusparseConstDnMatDescr_t;
typedef struct cusparseDnVecDescr *cusparseDnVecDescr_t;
typedef const struct cusparseDnVecDescr *cusparseConstDnVecDescr_t;
typedef struct cusparseSpMatDescr *cusparseSpMatDescr_t;
typedef const struct cusparseSpMatDescr *cusparseConstSpMatDescr_t;
typedef struct cusparseSpVecDescr *cusparseSpVecDescr_t;
typedef const struct cusparseSpVecDescr *cusparseConstSpVecDescr_t;
typedef struct cusparseSpGEMMDescr *cusparseSpGEMMDescr_t;
typedef struct cusparseSpSVDescr *cusparseSpSVDescr_t;
typedef struct cusparseSpSMDescr *cusparseSpSMDescr_t;
typedef struct cusparseSpMMOpPlan *cusparseSpMMOpPlan_t;
typedef struct cusparseMatDescr *cusparseMatDescr_t;
typedef struct bsrsv2Info *bsrsv2Info_t;
typedef struct bsrsm2Info *bsrsm2Info_t;
typedef struct csric02Info *csric02Info_t;
typedef struct bsric02Info *bsric02Info_t;
typedef struct csrilu02Info *csrilu02Info_t;
typedef struct bsrilu02Info *bsrilu02Info_t;
typedef struct csru2csrInfo *csru2csrInfo_t;
typedef struct pruneInfo *pruneInfo_t;
typedef struct cusparseColorInfo *cusparseColorInfo_t;
typedef resparLoggerCallback_t cusparseLoggerCallback_t;

typedef enum {
    CUSPARSE_STATUS_SUCCESS = 0,
    CUSPARSE_STATUS_NOT_INITIALIZED = 1,
    CUSPARSE_STATUS_ALLOC_FAILED = 2,
    CUSPARSE_STATUS_INVALID_VALUE = 3,
    CUSPARSE_STATUS_ARCH_MISMATCH = 4,
    CUSPARSE_STATUS_MAPPING_ERROR = 5,
    CUSPARSE_STATUS_EXECUTION_FAILED = 6,
    CUSPARSE_STATUS_INTERNAL_ERROR = 7,
    CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
    CUSPARSE_STATUS_ZERO_PIVOT = 9,
    CUSPARSE_STATUS_NOT_SUPPORTED = 10,
    CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} cusparseStatus_t;

typedef enum {
    CUSPARSE_POINTER_MODE_HOST = 0,
    CUSPARSE_POINTER_MODE_DEVICE = 1
} cusparsePointerMode_t;

typedef enum {
    CUSPARSE_ORDER_COL = 1,
    CUSPARSE_ORDER_ROW = 2
} cusparseOrder_t;

typedef enum {
    CUSPARSE_INDEX_16U = 1,
    CUSPARSE_INDEX_32I = 2,
    CUSPARSE_INDEX_64I = 3
} cusparseIndexType_t;

typedef enum {
    CUSPARSE_INDEX_BASE_ZERO = 0,
    CUSPARSE_INDEX_BASE_ONE = 1
} cusparseIndexBase_t;

typedef enum {
    CUSPARSE_FORMAT_CSR = 1,
    CUSPARSE_FORMAT_CSC = 2,
    CUSPARSE_FORMAT_COO = 3,
    CUSPARSE_FORMAT_BLOCKED_ELL = 5,
    CUSPARSE_FORMAT_BSR = 6,
    CUSPARSE_FORMAT_SLICED_ELLPACK = 7
} cusparseFormat_t;

typedef enum {
    CUSPARSE_SPMAT_FILL_MODE = 0,
    CUSPARSE_SPMAT_DIAG_TYPE = 1
} cusparseSpMatAttribute_t;

typedef enum {
    CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
} cusparseSparseToDenseAlg_t;

typedef enum {
    CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
} cusparseDenseToSparseAlg_t;

typedef enum {
    CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
    CUSPARSE_OPERATION_TRANSPOSE = 1,
    CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} cusparseOperation_t;

typedef enum {
    CUSPARSE_SDDMM_ALG_DEFAULT = 0
} cusparseSDDMMAlg_t;

typedef enum {
    CUSPARSE_SPGEMM_DEFAULT = 0,
    CUSPARSE_SPGEMM_ALG1 = 3,
    CUSPARSE_SPGEMM_ALG2 = 4,
    CUSPARSE_SPGEMM_ALG3 = 5,
    CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
    CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2
} cusparseSpGEMMAlg_t;

typedef enum {
    CUSPARSE_SPMM_ALG_DEFAULT = 0,
    CUSPARSE_SPMM_COO_ALG1 = 1,
    CUSPARSE_SPMM_COO_ALG2 = 2,
    CUSPARSE_SPMM_COO_ALG3 = 3,
    CUSPARSE_SPMM_CSR_ALG1 = 4,
    CUSPARSE_SPMM_COO_ALG4 = 5,
    CUSPARSE_SPMM_CSR_ALG2 = 6,
    CUSPARSE_SPMM_CSR_ALG3 = 12,
    CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
    CUSPARSE_SPMM_BSR_ALG1 = 14
} cusparseSpMMAlg_t;

typedef enum {
    CUSPARSE_SPMV_ALG_DEFAULT = 0,
    CUSPARSE_SPMV_COO_ALG1 = 1,
    CUSPARSE_SPMV_CSR_ALG1 = 2,
    CUSPARSE_SPMV_CSR_ALG2 = 3,
    CUSPARSE_SPMV_COO_ALG2 = 4,
    CUSPARSE_SPMV_SELL_ALG1 = 5,
    CUSPARSE_SPMV_BSR_ALG1 = 6
} cusparseSpMVAlg_t;

typedef enum {
    CUSPARSE_SPSV_ALG_DEFAULT = 0
} cusparseSpSVAlg_t;

typedef enum {
    CUSPARSE_SPSV_UPDATE_GENERAL = 0,
    CUSPARSE_SPSV_UPDATE_DIAGONAL = 1
} cusparseSpSVUpdate_t;

typedef enum {
    CUSPARSE_SPSM_ALG_DEFAULT = 0
} cusparseSpSMAlg_t;

typedef enum {
    CUSPARSE_SPSM_UPDATE_GENERAL = 0,
    CUSPARSE_SPSM_UPDATE_DIAGONAL = 1
} cusparseSpSMUpdate_t;

typedef enum {
    CUSPARSE_SPMM_OP_ALG_DEFAULT = 0
} cusparseSpMMOpAlg_t;

typedef enum {
    CUSPARSE_MATRIX_TYPE_GENERAL = 0,
    CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
    CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
    CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} cusparseMatrixType_t;

typedef enum {
    CUSPARSE_FILL_MODE_LOWER = 0,
    CUSPARSE_FILL_MODE_UPPER = 1
} cusparseFillMode_t;

typedef enum {
    CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
    CUSPARSE_DIAG_TYPE_UNIT = 1
} cusparseDiagType_t;

typedef enum {
    CUSPARSE_ACTION_SYMBOLIC = 0,
    CUSPARSE_ACTION_NUMERIC = 1
} cusparseAction_t;

typedef enum {
    CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
    CUSPARSE_CSR2CSC_ALG1 = 1
} cusparseCsr2CscAlg_t;

typedef enum {
    CUSPARSE_DIRECTION_ROW = 0,
    CUSPARSE_DIRECTION_COLUMN = 1
} cusparseDirection_t;

typedef enum {
    CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
    CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1
} cusparseSolvePolicy_t;

typedef enum {
    CUSPARSE_COLOR_ALG0 = 0,
    CUSPARSE_COLOR_ALG1 = 1
} cusparseColorAlg_t;

static inline cusparseStatus_t cusparseCreate(cusparseHandle_t *handle) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreate)((resparHandle_t *)handle);
}
static inline cusparseStatus_t cusparseDestroy(cusparseHandle_t handle) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroy)((resparHandle_t)handle);
}
static inline cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int *version) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparGetVersion)((resparHandle_t)handle, version);
}
static inline cusparseStatus_t cusparseGetProperty(libraryPropertyType property, int *value) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparGetProperty)(property, value);
}
static inline cusparseStatus_t cusparseSetStream(cusparseHandle_t handle, cudaStream_t stream) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSetStream)((resparHandle_t)handle, stream);
}
static inline cusparseStatus_t cusparseGetStream(cusparseHandle_t handle, cudaStream_t *stream) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparGetStream)((resparHandle_t)handle, stream);
}
static inline cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t mode) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSetPointerMode)((resparHandle_t)handle, (resparPointerMode_t)mode);
}
static inline cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t *mode) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparGetPointerMode)((resparHandle_t)handle, (resparPointerMode_t *)mode);
}
static inline const char *cusparseGetErrorName(cusparseStatus_t status) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (resparGetErrorName)((resparStatus_t)status);
}
static inline const char *cusparseGetErrorString(cusparseStatus_t status) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (resparGetErrorString)((resparStatus_t)status);
}
static inline cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t *descr, int64_t rows, int64_t cols, int64_t ld,
    void *values, cudaDataType valueType, cusparseOrder_t order) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateDnMat)((resparDnMatDescr_t *)descr, rows, cols, ld, values, valueType,
        (resparOrder_t)order);
}
static inline cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t ld, const void *values, cudaDataType valueType, cusparseOrder_t order) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstDnMat)((resparConstDnMatDescr_t *)descr, rows, cols, ld, values,
        valueType, (resparOrder_t)order);
}
static inline cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyDnMat)((resparConstDnMatDescr_t)descr);
}
static inline cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *ld,
    void **values, cudaDataType *valueType, cusparseOrder_t *order) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnMatGet)((resparDnMatDescr_t)descr, rows, cols, ld, values, valueType,
        (resparOrder_t *)order);
}
static inline cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *ld, const void **values, cudaDataType *valueType, cusparseOrder_t *order) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstDnMatGet)((resparConstDnMatDescr_t)descr, rows, cols, ld, values, valueType,
        (resparOrder_t *)order);
}
static inline cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnMatGetValues)((resparDnMatDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstDnMatGetValues)((resparConstDnMatDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnMatSetValues)((resparDnMatDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t descr, int batchCount,
    int64_t batchStride) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnMatSetStridedBatch)((resparDnMatDescr_t)descr, batchCount, batchStride);
}
static inline cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t descr, int *batchCount,
    int64_t *batchStride) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnMatGetStridedBatch)((resparConstDnMatDescr_t)descr, batchCount, batchStride);
}
static inline cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t *descr, int64_t size, void *values,
    cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateDnVec)((resparDnVecDescr_t *)descr, size, values, valueType);
}
static inline cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t *descr, int64_t size,
    const void *values, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstDnVec)((resparConstDnVecDescr_t *)descr, size, values, valueType);
}
static inline cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyDnVec)((resparConstDnVecDescr_t)descr);
}
static inline cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t descr, int64_t *size, void **values,
    cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnVecGet)((resparDnVecDescr_t)descr, size, values, valueType);
}
static inline cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t descr, int64_t *size,
    const void **values, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstDnVecGet)((resparConstDnVecDescr_t)descr, size, values, valueType);
}
static inline cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnVecGetValues)((resparDnVecDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstDnVecGetValues)((resparConstDnVecDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnVecSetValues)((resparDnVecDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
    void *offsets, void *columns, void *values, cusparseIndexType_t offsetsType, cusparseIndexType_t idxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateCsr)((resparSpMatDescr_t *)descr, rows, cols, nnz, offsets, columns, values,
        (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, const void *offsets, const void *columns, const void *values, cusparseIndexType_t offsetsType,
    cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstCsr)((resparConstSpMatDescr_t *)descr, rows, cols, nnz, offsets, columns,
        values, (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCsrGet(cusparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    void **offsets, void **columns, void **values, cusparseIndexType_t *offsetsType, cusparseIndexType_t *idxType,
    cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCsrGet)((resparSpMatDescr_t)descr, rows, cols, nnz, offsets, columns, values,
        (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **offsets, const void **columns, const void **values, cusparseIndexType_t *offsetsType,
    cusparseIndexType_t *idxType, cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstCsrGet)((resparConstSpMatDescr_t)descr, rows, cols, nnz, offsets, columns,
        values, (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase,
        valueType);
}
static inline cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t descr, void *offsets, void *columns,
    void *values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCsrSetPointers)((resparSpMatDescr_t)descr, offsets, columns, values);
}
static inline cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
    void *offsets, void *indices, void *values, cusparseIndexType_t offsetsType, cusparseIndexType_t idxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateCsc)((resparSpMatDescr_t *)descr, rows, cols, nnz, offsets, indices, values,
        (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, const void *offsets, const void *indices, const void *values, cusparseIndexType_t offsetsType,
    cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstCsc)((resparConstSpMatDescr_t *)descr, rows, cols, nnz, offsets, indices,
        values, (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCscGet(cusparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    void **offsets, void **indices, void **values, cusparseIndexType_t *offsetsType, cusparseIndexType_t *idxType,
    cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCscGet)((resparSpMatDescr_t)descr, rows, cols, nnz, offsets, indices, values,
        (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **offsets, const void **indices, const void **values, cusparseIndexType_t *offsetsType,
    cusparseIndexType_t *idxType, cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstCscGet)((resparConstSpMatDescr_t)descr, rows, cols, nnz, offsets, indices,
        values, (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase,
        valueType);
}
static inline cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t descr, void *offsets, void *indices,
    void *values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCscSetPointers)((resparSpMatDescr_t)descr, offsets, indices, values);
}
static inline cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
    void *rowIndices, void *columns, void *values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase,
    cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateCoo)((resparSpMatDescr_t *)descr, rows, cols, nnz, rowIndices, columns,
        values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, const void *rowIndices, const void *columns, const void *values, cusparseIndexType_t idxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstCoo)((resparConstSpMatDescr_t *)descr, rows, cols, nnz, rowIndices,
        columns, values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    void **rowIndices, void **columns, void **values, cusparseIndexType_t *idxType, cusparseIndexBase_t *idxBase,
    cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCooGet)((resparSpMatDescr_t)descr, rows, cols, nnz, rowIndices, columns, values,
        (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **rowIndices, const void **columns, const void **values, cusparseIndexType_t *idxType,
    cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstCooGet)((resparConstSpMatDescr_t)descr, rows, cols, nnz, rowIndices, columns,
        values, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t descr, void *rowIndices, void *columns,
    void *values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCooSetPointers)((resparSpMatDescr_t)descr, rowIndices, columns, values);
}
static inline cusparseStatus_t cusparseCreateBsr(cusparseSpMatDescr_t *descr, int64_t blockRows, int64_t blockCols,
    int64_t blocks, int64_t rowBlockSize, int64_t colBlockSize, void *offsets, void *columns, void *values,
    cusparseIndexType_t offsetsType, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType,
    cusparseOrder_t order) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateBsr)((resparSpMatDescr_t *)descr, blockRows, blockCols, blocks, rowBlockSize,
        colBlockSize, offsets, columns, values, (resparIndexType_t)offsetsType, (resparIndexType_t)idxType,
        (resparIndexBase_t)idxBase, valueType, (resparOrder_t)order);
}
static inline cusparseStatus_t cusparseCreateConstBsr(cusparseConstSpMatDescr_t *descr, int64_t blockRows,
    int64_t blockCols, int64_t blocks, int64_t rowBlockSize, int64_t colBlockSize, const void *offsets,
    const void *columns, const void *values, cusparseIndexType_t offsetsType, cusparseIndexType_t idxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstBsr)((resparConstSpMatDescr_t *)descr, blockRows, blockCols, blocks,
        rowBlockSize, colBlockSize, offsets, columns, values, (resparIndexType_t)offsetsType,
        (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType, (resparOrder_t)order);
}
static inline cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t descr, int batchCount,
    int64_t offsetsStride, int64_t entriesStride) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCsrSetStridedBatch)((resparSpMatDescr_t)descr, batchCount, offsetsStride,
        entriesStride);
}
static inline cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t descr, int batchCount,
    int64_t batchStride) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCooSetStridedBatch)((resparSpMatDescr_t)descr, batchCount, batchStride);
}
static inline cusparseStatus_t cusparseBsrSetStridedBatch(cusparseSpMatDescr_t descr, int batchCount,
    int64_t offsetsStride, int64_t columnsStride, int64_t valuesStride) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparBsrSetStridedBatch)((resparSpMatDescr_t)descr, batchCount, offsetsStride,
        columnsStride, valuesStride);
}
static inline cusparseStatus_t cusparseCreateBlockedEll(cusparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t blockSize, int64_t ellCols, void *columns, void *values, cusparseIndexType_t idxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateBlockedEll)((resparSpMatDescr_t *)descr, rows, cols, blockSize, ellCols,
        columns, values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCreateConstBlockedEll(cusparseConstSpMatDescr_t *descr, int64_t rows,
    int64_t cols, int64_t blockSize, int64_t ellCols, const void *columns, const void *values,
    cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstBlockedEll)((resparConstSpMatDescr_t *)descr, rows, cols, blockSize,
        ellCols, columns, values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseBlockedEllGet(cusparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *blockSize, int64_t *ellCols, void **columns, void **values, cusparseIndexType_t *idxType,
    cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparBlockedEllGet)((resparSpMatDescr_t)descr, rows, cols, blockSize, ellCols, columns,
        values, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseConstBlockedEllGet(cusparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *blockSize, int64_t *ellCols, const void **columns, const void **values, cusparseIndexType_t *idxType,
    cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstBlockedEllGet)((resparConstSpMatDescr_t)descr, rows, cols, blockSize, ellCols,
        columns, values, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCreateSlicedEll(cusparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, int64_t slots, int64_t sliceSize, void *offsets, void *columns, void *values,
    cusparseIndexType_t offsetsType, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateSlicedEll)((resparSpMatDescr_t *)descr, rows, cols, nnz, slots, sliceSize,
        offsets, columns, values, (resparIndexType_t)offsetsType, (resparIndexType_t)idxType,
        (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCreateConstSlicedEll(cusparseConstSpMatDescr_t *descr, int64_t rows,
    int64_t cols, int64_t nnz, int64_t slots, int64_t sliceSize, const void *offsets, const void *columns,
    const void *values, cusparseIndexType_t offsetsType, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase,
    cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstSlicedEll)((resparConstSpMatDescr_t *)descr, rows, cols, nnz, slots,
        sliceSize, offsets, columns, values, (resparIndexType_t)offsetsType, (resparIndexType_t)idxType,
        (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroySpMat)((resparConstSpMatDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t descr, cusparseFormat_t *format) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatGetFormat)((resparConstSpMatDescr_t)descr, (resparFormat_t *)format);
}
static inline cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t descr,
    cusparseIndexBase_t *idxBase) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatGetIndexBase)((resparConstSpMatDescr_t)descr, (resparIndexBase_t *)idxBase);
}
static inline cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatGetSize)((resparConstSpMatDescr_t)descr, rows, cols, nnz);
}
static inline cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatGetValues)((resparSpMatDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstSpMatGetValues)((resparConstSpMatDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatSetValues)((resparSpMatDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t descr, int *batchCount) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatGetStridedBatch)((resparConstSpMatDescr_t)descr, batchCount);
}
static inline cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t descr,
    cusparseSpMatAttribute_t attribute, void *data, size_t dataSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatGetAttribute)((resparConstSpMatDescr_t)descr,
        (resparSpMatAttribute_t)attribute, data, dataSize);
}
static inline cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t descr, cusparseSpMatAttribute_t attribute,
    void *data, size_t dataSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMatSetAttribute)((resparSpMatDescr_t)descr, (resparSpMatAttribute_t)attribute,
        data, dataSize);
}
static inline cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t *descr, int64_t size, int64_t nnz,
    void *indices, void *values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateSpVec)((resparSpVecDescr_t *)descr, size, nnz, indices, values,
        (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t *descr, int64_t size, int64_t nnz,
    const void *indices, const void *values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase,
    cudaDataType valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateConstSpVec)((resparConstSpVecDescr_t *)descr, size, nnz, indices, values,
        (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroySpVec)((resparConstSpVecDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t descr, int64_t *size, int64_t *nnz, void **indices,
    void **values, cusparseIndexType_t *idxType, cusparseIndexBase_t *idxBase, cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpVecGet)((resparSpVecDescr_t)descr, size, nnz, indices, values,
        (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t descr, int64_t *size, int64_t *nnz,
    const void **indices, const void **values, cusparseIndexType_t *idxType, cusparseIndexBase_t *idxBase,
    cudaDataType *valueType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstSpVecGet)((resparConstSpVecDescr_t)descr, size, nnz, indices, values,
        (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t descr,
    cusparseIndexBase_t *idxBase) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpVecGetIndexBase)((resparConstSpVecDescr_t)descr, (resparIndexBase_t *)idxBase);
}
static inline cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpVecGetValues)((resparSpVecDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparConstSpVecGetValues)((resparConstSpVecDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpVecSetValues)((resparSpVecDescr_t)descr, values);
}
static inline cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA,
    cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSparseToDense_bufferSize)((resparHandle_t)handle, (resparConstSpMatDescr_t)matA,
        (resparDnMatDescr_t)matB, (resparSparseToDenseAlg_t)alg, bufferSize);
}
static inline cusparseStatus_t cusparseSparseToDense(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA,
    cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSparseToDense)((resparHandle_t)handle, (resparConstSpMatDescr_t)matA,
        (resparDnMatDescr_t)matB, (resparSparseToDenseAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA,
    cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDenseToSparse_bufferSize)((resparHandle_t)handle, (resparConstDnMatDescr_t)matA,
        (resparSpMatDescr_t)matB, (resparDenseToSparseAlg_t)alg, bufferSize);
}
static inline cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA,
    cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDenseToSparse_analysis)((resparHandle_t)handle, (resparConstDnMatDescr_t)matA,
        (resparSpMatDescr_t)matB, (resparDenseToSparseAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA,
    cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDenseToSparse_convert)((resparHandle_t)handle, (resparConstDnMatDescr_t)matA,
        (resparSpMatDescr_t)matB, (resparDenseToSparseAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSDDMM_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstDnMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSDDMMAlg_t)alg, bufferSize);
}
static inline cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSDDMM_preprocess)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstDnMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSDDMMAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
    const void *alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void *beta,
    cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSDDMM)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        alpha, (resparConstDnMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta, (resparSpMatDescr_t)matC,
        computeType, (resparSDDMMAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseGather(cusparseHandle_t handle, cusparseConstDnVecDescr_t vecY,
    cusparseSpVecDescr_t vecX) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparGather)((resparHandle_t)handle, (resparConstDnVecDescr_t)vecY,
        (resparSpVecDescr_t)vecX);
}
static inline cusparseStatus_t cusparseScatter(cusparseHandle_t handle, cusparseConstSpVecDescr_t vecX,
    cusparseDnVecDescr_t vecY) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScatter)((resparHandle_t)handle, (resparConstSpVecDescr_t)vecX,
        (resparDnVecDescr_t)vecY);
}
static inline cusparseStatus_t cusparseAxpby(cusparseHandle_t handle, const void *alpha, cusparseConstSpVecDescr_t vecX,
    const void *beta, cusparseDnVecDescr_t vecY) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparAxpby)((resparHandle_t)handle, alpha, (resparConstSpVecDescr_t)vecX, beta,
        (resparDnVecDescr_t)vecY);
}
static inline cusparseStatus_t cusparseRot(cusparseHandle_t handle, const void *c, const void *s,
    cusparseSpVecDescr_t vecX, cusparseDnVecDescr_t vecY) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparRot)((resparHandle_t)handle, c, s, (resparSpVecDescr_t)vecX,
        (resparDnVecDescr_t)vecY);
}
static inline cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opX,
    cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, const void *result, cudaDataType computeType,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpVV_bufferSize)((resparHandle_t)handle, (resparOperation_t)opX,
        (resparConstSpVecDescr_t)vecX, (resparConstDnVecDescr_t)vecY, result, computeType, bufferSize);
}
static inline cusparseStatus_t cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t opX,
    cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, void *result, cudaDataType computeType,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpVV)((resparHandle_t)handle, (resparOperation_t)opX, (resparConstSpVecDescr_t)vecX,
        (resparConstDnVecDescr_t)vecY, result, computeType, externalBuffer);
}
static inline cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMM_createDescr)((resparSpGEMMDescr_t *)descr);
}
static inline cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMM_destroyDescr)((resparSpGEMMDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t descr, size_t *bufferSize1, void *externalBuffer1) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMM_workEstimation)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize1,
        externalBuffer1);
}
static inline cusparseStatus_t cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t descr, int64_t *count) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMM_getNumProducts)((resparSpGEMMDescr_t)descr, count);
}
static inline cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t descr, float chunkFraction, size_t *bufferSize3, void *externalBuffer3, size_t *bufferSize2) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMM_estimateMemory)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, chunkFraction,
        bufferSize3, externalBuffer3, bufferSize2);
}
static inline cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t descr, size_t *bufferSize2, void *externalBuffer2) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMM_compute)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize2,
        externalBuffer2);
}
static inline cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMM_copy)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta, (resparSpMatDescr_t)matC,
        computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpGEMMreuse_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC,
    cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t descr, size_t *bufferSize1, void *externalBuffer1) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMMreuse_workEstimation)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, (resparSpMatDescr_t)matC,
        (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize1, externalBuffer1);
}
static inline cusparseStatus_t cusparseSpGEMMreuse_nnz(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC,
    cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t descr, size_t *bufferSize2, void *externalBuffer2,
    size_t *bufferSize3, void *externalBuffer3, size_t *bufferSize4, void *externalBuffer4) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMMreuse_nnz)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, (resparSpMatDescr_t)matC,
        (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize2, externalBuffer2, bufferSize3, externalBuffer3,
        bufferSize4, externalBuffer4);
}
static inline cusparseStatus_t cusparseSpGEMMreuse_copy(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC,
    cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t descr, size_t *bufferSize5, void *externalBuffer5) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMMreuse_copy)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, (resparSpMatDescr_t)matC,
        (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize5, externalBuffer5);
}
static inline cusparseStatus_t cusparseSpGEMMreuse_compute(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpGEMMreuse_compute)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    const void *beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMM_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparDnMatDescr_t)matC, computeType, (resparSpMMAlg_t)alg, bufferSize);
}
static inline cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    const void *beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMM_preprocess)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparDnMatDescr_t)matC, computeType, (resparSpMMAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void *beta,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMM)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta, (resparDnMatDescr_t)matC, computeType,
        (resparSpMMAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void *beta,
    cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMV_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, beta, (resparDnVecDescr_t)vecY, computeType,
        (resparSpMVAlg_t)alg, bufferSize);
}
static inline cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t handle, cusparseOperation_t opA,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void *beta,
    cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMV_preprocess)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, beta, (resparDnVecDescr_t)vecY, computeType,
        (resparSpMVAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void *beta, cusparseDnVecDescr_t vecY,
    cudaDataType computeType, cusparseSpMVAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMV)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, beta, (resparDnVecDescr_t)vecY, computeType,
        (resparSpMVAlg_t)alg, externalBuffer);
}
static inline cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSV_createDescr)((resparSpSVDescr_t *)descr);
}
static inline cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSV_destroyDescr)((resparSpSVDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY,
    cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t descr, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSV_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, (resparDnVecDescr_t)vecY, computeType,
        (resparSpSVAlg_t)alg, (resparSpSVDescr_t)descr, bufferSize);
}
static inline cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t opA,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY,
    cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t descr, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSV_analysis)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, (resparDnVecDescr_t)vecY, computeType,
        (resparSpSVAlg_t)alg, (resparSpSVDescr_t)descr, externalBuffer);
}
static inline cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType,
    cusparseSpSVAlg_t alg, cusparseSpSVDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSV_solve)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, (resparDnVecDescr_t)vecY, computeType,
        (resparSpSVAlg_t)alg, (resparSpSVDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpSV_updateMatrix(cusparseHandle_t handle, cusparseSpSVDescr_t descr,
    void *newValues, cusparseSpSVUpdate_t part) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSV_updateMatrix)((resparHandle_t)handle, (resparSpSVDescr_t)descr, newValues,
        (resparSpSVUpdate_t)part);
}
static inline cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSM_createDescr)((resparSpSMDescr_t *)descr);
}
static inline cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSM_destroyDescr)((resparSpSMDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t descr,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSM_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB,
        (resparDnMatDescr_t)matC, computeType, (resparSpSMAlg_t)alg, (resparSpSMDescr_t)descr, bufferSize);
}
static inline cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t descr,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSM_analysis)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB,
        (resparDnMatDescr_t)matC, computeType, (resparSpSMAlg_t)alg, (resparSpSMDescr_t)descr, externalBuffer);
}
static inline cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSM_solve)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, (resparDnMatDescr_t)matC, computeType,
        (resparSpSMAlg_t)alg, (resparSpSMDescr_t)descr);
}
static inline cusparseStatus_t cusparseSpSM_updateMatrix(cusparseHandle_t handle, cusparseSpSMDescr_t descr,
    void *newValues, cusparseSpSMUpdate_t part) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpSM_updateMatrix)((resparHandle_t)handle, (resparSpSMDescr_t)descr, newValues,
        (resparSpSMUpdate_t)part);
}
static inline cusparseStatus_t cusparseSpMMOp_createPlan(cusparseHandle_t handle, cusparseSpMMOpPlan_t *plan,
    cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMOpAlg_t alg, const void *add, size_t addSize,
    const void *multiply, size_t multiplySize, const void *epilogue, size_t epilogueSize, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMMOp_createPlan)((resparHandle_t)handle, (resparSpMMOpPlan_t *)plan,
        (resparOperation_t)opA, (resparOperation_t)opB, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB,
        (resparDnMatDescr_t)matC, computeType, (resparSpMMOpAlg_t)alg, add, addSize, multiply, multiplySize, epilogue,
        epilogueSize, bufferSize);
}
static inline cusparseStatus_t cusparseSpMMOp(cusparseSpMMOpPlan_t plan, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMMOp)((resparSpMMOpPlan_t)plan, externalBuffer);
}
static inline cusparseStatus_t cusparseSpMMOp_destroyPlan(cusparseSpMMOpPlan_t plan) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpMMOp_destroyPlan)((resparSpMMOpPlan_t)plan);
}
static inline cusparseStatus_t cusparseLoggerSetCallback(cusparseLoggerCallback_t callback) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparLoggerSetCallback)((resparLoggerCallback_t)callback);
}
static inline cusparseStatus_t cusparseLoggerSetFile(FILE *file) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparLoggerSetFile)(file);
}
static inline cusparseStatus_t cusparseLoggerOpenFile(const char *path) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparLoggerOpenFile)(path);
}
static inline cusparseStatus_t cusparseLoggerSetLevel(int level) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparLoggerSetLevel)(level);
}
static inline cusparseStatus_t cusparseLoggerSetMask(int mask) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparLoggerSetMask)(mask);
}
static inline cusparseStatus_t cusparseLoggerForceDisable(void) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparLoggerForceDisable)();
}
static inline cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateMatDescr)((resparMatDescr_t *)descr);
}
static inline cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyMatDescr)((resparMatDescr_t)descr);
}
static inline cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t descr, cusparseMatrixType_t matrixType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSetMatType)((resparMatDescr_t)descr, (resparMatrixType_t)matrixType);
}
static inline cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseMatrixType_t)(resparGetMatType)((resparMatDescr_t)descr);
}
static inline cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t descr, cusparseFillMode_t fillMode) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSetMatFillMode)((resparMatDescr_t)descr, (resparFillMode_t)fillMode);
}
static inline cusparseFillMode_t cusparseGetMatFillMode(cusparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseFillMode_t)(resparGetMatFillMode)((resparMatDescr_t)descr);
}
static inline cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t descr, cusparseDiagType_t diagType) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSetMatDiagType)((resparMatDescr_t)descr, (resparDiagType_t)diagType);
}
static inline cusparseDiagType_t cusparseGetMatDiagType(cusparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseDiagType_t)(resparGetMatDiagType)((resparMatDescr_t)descr);
}
static inline cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t descr, cusparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSetMatIndexBase)((resparMatDescr_t)descr, (resparIndexBase_t)base);
}
static inline cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseIndexBase_t)(resparGetMatIndexBase)((resparMatDescr_t)descr);
}
static inline cusparseStatus_t cusparseSgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float *lower,
    const float *diagonal, const float *upper, const float *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline cusparseStatus_t cusparseDgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double *lower,
    const double *diagonal, const double *upper, const double *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline cusparseStatus_t cusparseCgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuComplex *lower, const cuComplex *diagonal, const cuComplex *upper, const cuComplex *b, int ldb,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline cusparseStatus_t cusparseZgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuDoubleComplex *lower, const cuDoubleComplex *diagonal, const cuDoubleComplex *upper,
    const cuDoubleComplex *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline cusparseStatus_t cusparseSgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const float *lower, const float *diagonal, const float *upper, const float *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline cusparseStatus_t cusparseDgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const double *lower, const double *diagonal, const double *upper, const double *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline cusparseStatus_t cusparseCgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuComplex *lower, const cuComplex *diagonal, const cuComplex *upper, const cuComplex *b, int ldb,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline cusparseStatus_t cusparseZgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuDoubleComplex *lower, const cuDoubleComplex *diagonal, const cuDoubleComplex *upper,
    const cuDoubleComplex *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline cusparseStatus_t cusparseSgtsv2(cusparseHandle_t handle, int m, int n, const float *lower,
    const float *diagonal, const float *upper, float *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline cusparseStatus_t cusparseDgtsv2(cusparseHandle_t handle, int m, int n, const double *lower,
    const double *diagonal, const double *upper, double *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline cusparseStatus_t cusparseCgtsv2(cusparseHandle_t handle, int m, int n, const cuComplex *lower,
    const cuComplex *diagonal, const cuComplex *upper, cuComplex *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline cusparseStatus_t cusparseZgtsv2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *lower,
    const cuDoubleComplex *diagonal, const cuDoubleComplex *upper, cuDoubleComplex *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline cusparseStatus_t cusparseSgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const float *lower,
    const float *diagonal, const float *upper, float *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline cusparseStatus_t cusparseDgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const double *lower,
    const double *diagonal, const double *upper, double *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline cusparseStatus_t cusparseCgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuComplex *lower,
    const cuComplex *diagonal, const cuComplex *upper, cuComplex *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline cusparseStatus_t cusparseZgtsv2_nopivot(cusparseHandle_t handle, int m, int n,
    const cuDoubleComplex *lower, const cuDoubleComplex *diagonal, const cuDoubleComplex *upper, cuDoubleComplex *b,
    int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline cusparseStatus_t cusparseSgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m,
    const float *lower, const float *diagonal, const float *upper, const float *x, int count, int stride,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal, upper,
        x, count, stride, bufferSize);
}
static inline cusparseStatus_t cusparseDgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m,
    const double *lower, const double *diagonal, const double *upper, const double *x, int count, int stride,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal, upper,
        x, count, stride, bufferSize);
}
static inline cusparseStatus_t cusparseCgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m,
    const cuComplex *lower, const cuComplex *diagonal, const cuComplex *upper, const cuComplex *x, int count,
    int stride, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal, upper,
        x, count, stride, bufferSize);
}
static inline cusparseStatus_t cusparseZgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m,
    const cuDoubleComplex *lower, const cuDoubleComplex *diagonal, const cuDoubleComplex *upper,
    const cuDoubleComplex *x, int count, int stride, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal, upper,
        x, count, stride, bufferSize);
}
static inline cusparseStatus_t cusparseSgtsv2StridedBatch(cusparseHandle_t handle, int m, const float *lower,
    const float *diagonal, const float *upper, float *x, int count, int stride, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline cusparseStatus_t cusparseDgtsv2StridedBatch(cusparseHandle_t handle, int m, const double *lower,
    const double *diagonal, const double *upper, double *x, int count, int stride, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline cusparseStatus_t cusparseCgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuComplex *lower,
    const cuComplex *diagonal, const cuComplex *upper, cuComplex *x, int count, int stride, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline cusparseStatus_t cusparseZgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuDoubleComplex *lower,
    const cuDoubleComplex *diagonal, const cuDoubleComplex *upper, cuDoubleComplex *x, int count, int stride,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline cusparseStatus_t cusparseSgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const float *lower, const float *diagonal, const float *upper, const float *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseDgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const double *lower, const double *diagonal, const double *upper, const double *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseCgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const cuComplex *lower, const cuComplex *diagonal, const cuComplex *upper, const cuComplex *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseZgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const cuDoubleComplex *lower, const cuDoubleComplex *diagonal, const cuDoubleComplex *upper,
    const cuDoubleComplex *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseSgtsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    float *lower, float *diagonal, float *upper, float *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal, upper,
        x, count, buffer);
}
static inline cusparseStatus_t cusparseDgtsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    double *lower, double *diagonal, double *upper, double *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal, upper,
        x, count, buffer);
}
static inline cusparseStatus_t cusparseCgtsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    cuComplex *lower, cuComplex *diagonal, cuComplex *upper, cuComplex *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal, upper,
        x, count, buffer);
}
static inline cusparseStatus_t cusparseZgtsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    cuDoubleComplex *lower, cuDoubleComplex *diagonal, cuDoubleComplex *upper, cuDoubleComplex *x, int count,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal, upper,
        x, count, buffer);
}
static inline cusparseStatus_t cusparseSgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const float *lowest, const float *lower, const float *diagonal, const float *upper, const float *uppermost,
    const float *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseDgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const double *lowest, const double *lower, const double *diagonal, const double *upper,
    const double *uppermost, const double *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseCgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const cuComplex *lowest, const cuComplex *lower, const cuComplex *diagonal, const cuComplex *upper,
    const cuComplex *uppermost, const cuComplex *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseZgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algorithm,
    int m, const cuDoubleComplex *lowest, const cuDoubleComplex *lower, const cuDoubleComplex *diagonal,
    const cuDoubleComplex *upper, const cuDoubleComplex *uppermost, const cuDoubleComplex *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline cusparseStatus_t cusparseSgpsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    float *lowest, float *lower, float *diagonal, float *upper, float *uppermost, float *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline cusparseStatus_t cusparseDgpsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    double *lowest, double *lower, double *diagonal, double *upper, double *uppermost, double *x, int count,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline cusparseStatus_t cusparseCgpsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    cuComplex *lowest, cuComplex *lower, cuComplex *diagonal, cuComplex *upper, cuComplex *uppermost, cuComplex *x,
    int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline cusparseStatus_t cusparseZgpsvInterleavedBatch(cusparseHandle_t handle, int algorithm, int m,
    cuDoubleComplex *lowest, cuDoubleComplex *lower, cuDoubleComplex *diagonal, cuDoubleComplex *upper,
    cuDoubleComplex *uppermost, cuDoubleComplex *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline cusparseStatus_t cusparseXcsr2bsrNnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, int blockDim, cusparseMatDescr_t descrC,
    int *offsetsC, int *total) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsr2bsrNnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, offsetsC, total);
}
static inline cusparseStatus_t cusparseScsr2bsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseDcsr2bsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseCcsr2bsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, cuComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseZcsr2bsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, cuDoubleComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseScsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseDcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseCcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseZcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseScsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseDcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseCcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseZcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int m, int n, cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseXcsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t direction, int m,
    int n, cusparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, cusparseMatDescr_t descrC,
    int *offsetsC, int blockRows, int blockCols, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsr2gebsrNnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, offsetsA, columnsA, (resparMatDescr_t)descrC, offsetsC, blockRows, blockCols, total,
        buffer);
}
static inline cusparseStatus_t cusparseScsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    cusparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline cusparseStatus_t cusparseDcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    cusparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline cusparseStatus_t cusparseCcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA,
    cusparseMatDescr_t descrC, cuComplex *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline cusparseStatus_t cusparseZcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    cusparseMatDescr_t descrC, cuDoubleComplex *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline cusparseStatus_t cusparseSgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    int blockRowsA, int blockColsA, int blockRowsC, int blockColsC, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline cusparseStatus_t cusparseDgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA,
    const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline cusparseStatus_t cusparseCgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA,
    const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline cusparseStatus_t cusparseZgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA,
    const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline cusparseStatus_t cusparseSgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle,
    cusparseDirection_t direction, int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const float *valuesA,
    const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgebsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        mb, nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC,
        blockColsC, bufferSize);
}
static inline cusparseStatus_t cusparseDgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle,
    cusparseDirection_t direction, int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const double *valuesA,
    const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgebsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        mb, nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC,
        blockColsC, bufferSize);
}
static inline cusparseStatus_t cusparseCgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle,
    cusparseDirection_t direction, int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const cuComplex *valuesA,
    const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgebsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        mb, nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC,
        blockColsC, bufferSize);
}
static inline cusparseStatus_t cusparseZgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle,
    cusparseDirection_t direction, int mb, int nb, int nnzb, cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA,
    const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgebsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        mb, nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC,
        blockColsC, bufferSize);
}
static inline cusparseStatus_t cusparseXgebsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, int blockRowsA,
    int blockColsA, cusparseMatDescr_t descrC, int *offsetsC, int blockRowsC, int blockColsC, int *total,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXgebsr2gebsrNnz)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC, offsetsC,
        blockRowsC, blockColsC, total, buffer);
}
static inline cusparseStatus_t cusparseSgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    int blockRowsA, int blockColsA, cusparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC,
    int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline cusparseStatus_t cusparseDgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    int blockRowsA, int blockColsA, cusparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC,
    int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline cusparseStatus_t cusparseCgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRowsA, int blockColsA, cusparseMatDescr_t descrC, cuComplex *valuesC, int *offsetsC, int *columnsC,
    int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline cusparseStatus_t cusparseZgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA,
    const int *columnsA, int blockRowsA, int blockColsA, cusparseMatDescr_t descrC, cuDoubleComplex *valuesC,
    int *offsetsC, int *columnsC, int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline cusparseStatus_t cusparseSbsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb, int nb,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseDbsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb, int nb,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseCbsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb, int nb,
    cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, cuComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseZbsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb, int nb,
    cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    cusparseMatDescr_t descrC, cuDoubleComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseSgebsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, int blockRows,
    int blockCols, cusparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline cusparseStatus_t cusparseDgebsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, int blockRows,
    int blockCols, cusparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline cusparseStatus_t cusparseCgebsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, cusparseMatDescr_t descrA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, cusparseMatDescr_t descrC, cuComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline cusparseStatus_t cusparseZgebsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, cusparseMatDescr_t descrA, const cuDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, cusparseMatDescr_t descrC, cuDoubleComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline cusparseStatus_t cusparseXgebsr2csr(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nb, cusparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, int blockRows, int blockCols,
    cusparseMatDescr_t descrC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, offsetsC,
        columnsC);
}
static inline cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info,
    int *position) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsrilu02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsric02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline cusparseStatus_t cusparseXbsrilu02_zeroPivot(cusparseHandle_t handle, bsrilu02Info_t info,
    int *position) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXbsrilu02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline cusparseStatus_t cusparseXbsric02_zeroPivot(cusparseHandle_t handle, bsric02Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXbsric02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline cusparseStatus_t cusparseScsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enables,
    double *threshold, float *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseDcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enables,
    double *threshold, double *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseCcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enables,
    double *threshold, cuComplex *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseZcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enables,
    double *threshold, cuDoubleComplex *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseSbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enables,
    double *threshold, float *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseDbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enables,
    double *threshold, double *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseCbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enables,
    double *threshold, cuComplex *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseZbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enables,
    double *threshold, cuDoubleComplex *replacement) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline cusparseStatus_t cusparseScsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseScsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseScsric02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseScsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseScsrilu02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const cuComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const cuDoubleComplex *values, const int *offsets, const int *columns,
    csrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseScsric02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDcsric02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCcsric02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const cuComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZcsric02_analysis(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descr, const cuDoubleComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseScsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    float *values, const int *offsets, const int *columns, csrilu02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    double *values, const int *offsets, const int *columns, csrilu02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    cuComplex *values, const int *offsets, const int *columns, csrilu02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    cuDoubleComplex *values, const int *offsets, const int *columns, csrilu02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseScsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    float *values, const int *offsets, const int *columns, csric02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    double *values, const int *offsets, const int *columns, csric02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    cuComplex *values, const int *offsets, const int *columns, csric02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    cuDoubleComplex *values, const int *offsets, const int *columns, csric02Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseSbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrilu02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrilu02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrilu02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsrilu02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrilu02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsric02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsric02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsric02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsric02_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseDbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseCbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseZbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    int mb, int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseSbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseDbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseCbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, const cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseZbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, const cuDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseSbsrilu02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseDbsrilu02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseCbsrilu02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseZbsrilu02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseSbsric02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseDbsric02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseCbsric02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseZbsric02(cusparseHandle_t handle, cusparseDirection_t direction, int mb,
    int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline cusparseStatus_t cusparseScsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, const float *fraction, int *count, int *colours,
    int *order, cusparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline cusparseStatus_t cusparseDcsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, const double *fraction, int *count, int *colours,
    int *order, cusparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCcsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    const cuComplex *values, const int *offsets, const int *columns, const float *fraction, int *count, int *colours,
    int *order, cusparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline cusparseStatus_t cusparseZcsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr,
    const cuDoubleComplex *values, const int *offsets, const int *columns, const double *fraction, int *count,
    int *colours, int *order, cusparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline cusparseStatus_t cusparseSbsrmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nb, int nnzb, const float *alpha, cusparseMatDescr_t descr, const float *values,
    const int *offsets, const int *columns, int blockDim, const float *x, const float *beta, float *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrmv)((resparHandle_t)handle, (resparDirection_t)direction, (resparOperation_t)op,
        mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseDbsrmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nb, int nnzb, const double *alpha, cusparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, int blockDim, const double *x, const double *beta,
    double *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrmv)((resparHandle_t)handle, (resparDirection_t)direction, (resparOperation_t)op,
        mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseCbsrmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nb, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descr,
    const cuComplex *values, const int *offsets, const int *columns, int blockDim, const cuComplex *x,
    const cuComplex *beta, cuComplex *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrmv)((resparHandle_t)handle, (resparDirection_t)direction, (resparOperation_t)op,
        mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseZbsrmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nb, int nnzb, const cuDoubleComplex *alpha, cusparseMatDescr_t descr,
    const cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim, const cuDoubleComplex *x,
    const cuDoubleComplex *beta, cuDoubleComplex *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrmv)((resparHandle_t)handle, (resparDirection_t)direction, (resparOperation_t)op,
        mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseSbsrxmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const float *alpha, cusparseMatDescr_t descr,
    const float *values, const int *mask, const int *starts, const int *ends, const int *columns, int blockDim,
    const float *x, const float *beta, float *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseDbsrxmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const double *alpha, cusparseMatDescr_t descr,
    const double *values, const int *mask, const int *starts, const int *ends, const int *columns, int blockDim,
    const double *x, const double *beta, double *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseCbsrxmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descr,
    const cuComplex *values, const int *mask, const int *starts, const int *ends, const int *columns, int blockDim,
    const cuComplex *x, const cuComplex *beta, cuComplex *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseZbsrxmv(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descr, const cuDoubleComplex *values, const int *mask, const int *starts, const int *ends,
    const int *columns, int blockDim, const cuDoubleComplex *x, const cuDoubleComplex *beta, cuDoubleComplex *y) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline cusparseStatus_t cusparseSbsrmm(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opB, int mb, int n, int kb, int nnzb, const float *alpha,
    cusparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, int blockDim, const float *b,
    int ldb, const float *beta, float *c, int ldc) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline cusparseStatus_t cusparseDbsrmm(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opB, int mb, int n, int kb, int nnzb, const double *alpha,
    cusparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, int blockDim,
    const double *b, int ldb, const double *beta, double *c, int ldc) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline cusparseStatus_t cusparseCbsrmm(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opB, int mb, int n, int kb, int nnzb, const cuComplex *alpha,
    cusparseMatDescr_t descr, const cuComplex *values, const int *offsets, const int *columns, int blockDim,
    const cuComplex *b, int ldb, const cuComplex *beta, cuComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline cusparseStatus_t cusparseZbsrmm(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opB, int mb, int n, int kb, int nnzb, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descr, const cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    const cuDoubleComplex *b, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline cusparseStatus_t cusparseSnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descr, const float *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline cusparseStatus_t cusparseDnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descr, const double *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline cusparseStatus_t cusparseCnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descr, const cuComplex *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline cusparseStatus_t cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n,
    cusparseMatDescr_t descr, const cuDoubleComplex *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline cusparseStatus_t cusparseSnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const float *values, const int *offsets, int *counts, int *total, float tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, tolerance);
}
static inline cusparseStatus_t cusparseDnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const double *values, const int *offsets, int *counts, int *total, double tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, tolerance);
}
static inline cusparseStatus_t cusparseCnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const cuComplex *values, const int *offsets, int *counts, int *total, cuComplex tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, respar_Complex_(tolerance.x, tolerance.y));
}
static inline cusparseStatus_t cusparseZnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const cuDoubleComplex *values, const int *offsets, int *counts, int *total, cuDoubleComplex tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, respar_DoubleComplex_(tolerance.x, tolerance.y));
}
static inline cusparseStatus_t cusparseScsr2csr_compress(cusparseHandle_t handle, int m, int n,
    cusparseMatDescr_t descr, const float *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, float *valuesC, int *columnsC, int *offsetsC, float tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, tolerance);
}
static inline cusparseStatus_t cusparseDcsr2csr_compress(cusparseHandle_t handle, int m, int n,
    cusparseMatDescr_t descr, const double *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, double *valuesC, int *columnsC, int *offsetsC, double tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, tolerance);
}
static inline cusparseStatus_t cusparseCcsr2csr_compress(cusparseHandle_t handle, int m, int n,
    cusparseMatDescr_t descr, const cuComplex *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, cuComplex *valuesC, int *columnsC, int *offsetsC, cuComplex tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, respar_Complex_(tolerance.x, tolerance.y));
}
static inline cusparseStatus_t cusparseZcsr2csr_compress(cusparseHandle_t handle, int m, int n,
    cusparseMatDescr_t descr, const cuDoubleComplex *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, cuDoubleComplex *valuesC, int *columnsC, int *offsetsC, cuDoubleComplex tolerance) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, respar_DoubleComplex_(tolerance.x, tolerance.y));
}
static inline cusparseStatus_t cusparseHpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const RESPAR_HALF_ *a, int lda, const RESPAR_HALF_ *threshold, cusparseMatDescr_t descr, const RESPAR_HALF_ *values,
    const int *offsets, const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneDense2csr_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, bufferSize);
}
static inline cusparseStatus_t cusparseSpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const float *a, int lda, const float *threshold, cusparseMatDescr_t descr, const float *values, const int *offsets,
    const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneDense2csr_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, bufferSize);
}
static inline cusparseStatus_t cusparseDpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const double *a, int lda, const double *threshold, cusparseMatDescr_t descr, const double *values,
    const int *offsets, const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneDense2csr_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, bufferSize);
}
static inline cusparseStatus_t cusparseHpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const RESPAR_HALF_ *a,
    int lda, const RESPAR_HALF_ *threshold, cusparseMatDescr_t descr, int *offsets, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneDense2csrNnz)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, offsets, total, buffer);
}
static inline cusparseStatus_t cusparseSpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const float *a,
    int lda, const float *threshold, cusparseMatDescr_t descr, int *offsets, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneDense2csrNnz)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, offsets, total, buffer);
}
static inline cusparseStatus_t cusparseDpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const double *a,
    int lda, const double *threshold, cusparseMatDescr_t descr, int *offsets, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneDense2csrNnz)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, offsets, total, buffer);
}
static inline cusparseStatus_t cusparseHpruneDense2csr(cusparseHandle_t handle, int m, int n, const RESPAR_HALF_ *a,
    int lda, const RESPAR_HALF_ *threshold, cusparseMatDescr_t descr, RESPAR_HALF_ *values, const int *offsets,
    int *columns, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneDense2csr)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, buffer);
}
static inline cusparseStatus_t cusparseSpruneDense2csr(cusparseHandle_t handle, int m, int n, const float *a, int lda,
    const float *threshold, cusparseMatDescr_t descr, float *values, const int *offsets, int *columns, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneDense2csr)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, buffer);
}
static inline cusparseStatus_t cusparseDpruneDense2csr(cusparseHandle_t handle, int m, int n, const double *a, int lda,
    const double *threshold, cusparseMatDescr_t descr, double *values, const int *offsets, int *columns, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneDense2csr)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, buffer);
}
static inline cusparseStatus_t cusparseHpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const RESPAR_HALF_ *a, int lda, float percentage, cusparseMatDescr_t descr, const RESPAR_HALF_ *values,
    const int *offsets, const int *columns, pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneDense2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda,
        percentage, (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const float *a, int lda, float percentage, cusparseMatDescr_t descr, const float *values, const int *offsets,
    const int *columns, pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneDense2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda,
        percentage, (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const double *a, int lda, float percentage, cusparseMatDescr_t descr, const double *values, const int *offsets,
    const int *columns, pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneDense2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda,
        percentage, (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseHpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n,
    const RESPAR_HALF_ *a, int lda, float percentage, cusparseMatDescr_t descr, int *offsets, int *total,
    pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneDense2csrNnzByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, offsets, total, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseSpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n,
    const float *a, int lda, float percentage, cusparseMatDescr_t descr, int *offsets, int *total, pruneInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneDense2csrNnzByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, offsets, total, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseDpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n,
    const double *a, int lda, float percentage, cusparseMatDescr_t descr, int *offsets, int *total, pruneInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneDense2csrNnzByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, offsets, total, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseHpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n,
    const RESPAR_HALF_ *a, int lda, float percentage, cusparseMatDescr_t descr, RESPAR_HALF_ *values,
    const int *offsets, int *columns, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneDense2csrByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseSpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n,
    const float *a, int lda, float percentage, cusparseMatDescr_t descr, float *values, const int *offsets,
    int *columns, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneDense2csrByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseDpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n,
    const double *a, int lda, float percentage, cusparseMatDescr_t descr, double *values, const int *offsets,
    int *columns, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneDense2csrByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseHpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const RESPAR_HALF_ *valuesA, const int *offsetsA, const int *columnsA,
    const RESPAR_HALF_ *threshold, cusparseMatDescr_t descrC, const RESPAR_HALF_ *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneCsr2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, bufferSize);
}
static inline cusparseStatus_t cusparseSpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *threshold,
    cusparseMatDescr_t descrC, const float *valuesC, const int *offsetsC, const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneCsr2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, bufferSize);
}
static inline cusparseStatus_t cusparseDpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, const double *threshold,
    cusparseMatDescr_t descrC, const double *valuesC, const int *offsetsC, const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneCsr2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, bufferSize);
}
static inline cusparseStatus_t cusparseHpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const RESPAR_HALF_ *valuesA, const int *offsetsA, const int *columnsA,
    const RESPAR_HALF_ *threshold, cusparseMatDescr_t descrC, int *offsetsC, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneCsr2csrNnz)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA,
        valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, offsetsC, total, buffer);
}
static inline cusparseStatus_t cusparseSpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *threshold,
    cusparseMatDescr_t descrC, int *offsetsC, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneCsr2csrNnz)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA,
        valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, offsetsC, total, buffer);
}
static inline cusparseStatus_t cusparseDpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, const double *threshold,
    cusparseMatDescr_t descrC, int *offsetsC, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneCsr2csrNnz)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA,
        valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, offsetsC, total, buffer);
}
static inline cusparseStatus_t cusparseHpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const RESPAR_HALF_ *valuesA, const int *offsetsA, const int *columnsA,
    const RESPAR_HALF_ *threshold, cusparseMatDescr_t descrC, RESPAR_HALF_ *valuesC, const int *offsetsC, int *columnsC,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneCsr2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA, valuesA,
        offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline cusparseStatus_t cusparseSpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *threshold,
    cusparseMatDescr_t descrC, float *valuesC, const int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneCsr2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA, valuesA,
        offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline cusparseStatus_t cusparseDpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, const double *threshold,
    cusparseMatDescr_t descrC, double *valuesC, const int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneCsr2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA, valuesA,
        offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline cusparseStatus_t cusparseHpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    int nnz, cusparseMatDescr_t descrA, const RESPAR_HALF_ *valuesA, const int *offsetsA, const int *columnsA,
    float percentage, cusparseMatDescr_t descrC, const RESPAR_HALF_ *valuesC, const int *offsetsC, const int *columnsC,
    pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneCsr2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    int nnz, cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    float percentage, cusparseMatDescr_t descrC, const float *valuesC, const int *offsetsC, const int *columnsC,
    pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneCsr2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    int nnz, cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    float percentage, cusparseMatDescr_t descrC, const double *valuesC, const int *offsetsC, const int *columnsC,
    pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneCsr2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseHpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const RESPAR_HALF_ *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    cusparseMatDescr_t descrC, int *offsetsC, int *total, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneCsr2csrNnzByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, offsetsC, total,
        (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseSpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    cusparseMatDescr_t descrC, int *offsetsC, int *total, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneCsr2csrNnzByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, offsetsC, total,
        (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseDpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    cusparseMatDescr_t descrC, int *offsetsC, int *total, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneCsr2csrNnzByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, offsetsC, total,
        (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseHpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const RESPAR_HALF_ *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    cusparseMatDescr_t descrC, RESPAR_HALF_ *valuesC, const int *offsetsC, int *columnsC, pruneInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparHpruneCsr2csrByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseSpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    cusparseMatDescr_t descrC, float *valuesC, const int *offsetsC, int *columnsC, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSpruneCsr2csrByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseDpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    cusparseMatDescr_t descrC, double *valuesC, const int *offsetsC, int *columnsC, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDpruneCsr2csrByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t handle, int n, int *p) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateIdentityPermutation)((resparHandle_t)handle, n, p);
}
static inline cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int *rows, int nnz, int m, int *offsets,
    cusparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcoo2csr)((resparHandle_t)handle, rows, nnz, m, offsets, (resparIndexBase_t)base);
}
static inline cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int *offsets, int nnz, int m, int *rows,
    cusparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsr2coo)((resparHandle_t)handle, offsets, nnz, m, rows, (resparIndexBase_t)base);
}
static inline cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    const int *rows, const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcoosort_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, rows, columns,
        bufferSize);
}
static inline cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n, int nnz, int *rows,
    int *columns, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcoosortByRow)((resparHandle_t)handle, m, n, nnz, rows, columns, p, buffer);
}
static inline cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n, int nnz, int *rows,
    int *columns, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcoosortByColumn)((resparHandle_t)handle, m, n, nnz, rows, columns, p, buffer);
}
static inline cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    const int *offsets, const int *indices, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsrsort_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, offsets, indices,
        bufferSize);
}
static inline cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    const int *offsets, const int *indices, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcscsort_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, offsets, indices,
        bufferSize);
}
static inline cusparseStatus_t cusparseXcsrsort(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, const int *offsets, int *columns, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsrsort)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, offsets,
        columns, p, buffer);
}
static inline cusparseStatus_t cusparseXcscsort(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, const int *offsets, int *rows, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcscsort)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, offsets, rows,
        p, buffer);
}
static inline cusparseStatus_t cusparseScsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    float *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    double *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    cuComplex *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz,
    cuDoubleComplex *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseScsru2csr(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, float *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseDcsru2csr(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, double *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseCcsru2csr(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, cuComplex *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseZcsru2csr(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, int *columns, csru2csrInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseScsr2csru(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, float *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseDcsr2csru(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, double *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseCcsr2csru(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, cuComplex *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseZcsr2csru(cusparseHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets, int *columns, csru2csrInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t handle, int m, int n, int nnz,
    const void *values, const int *offsets, const int *columns, void *newValues, int *newOffsets, int *rows,
    cudaDataType valueType, cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t algorithm,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCsr2cscEx2_bufferSize)((resparHandle_t)handle, m, n, nnz, values, offsets, columns,
        newValues, newOffsets, rows, valueType, (resparAction_t)action, (resparIndexBase_t)base,
        (resparCsr2CscAlg_t)algorithm, bufferSize);
}
static inline cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int nnz, const void *values,
    const int *offsets, const int *columns, void *newValues, int *newOffsets, int *rows, cudaDataType valueType,
    cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t algorithm, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCsr2cscEx2)((resparHandle_t)handle, m, n, nnz, values, offsets, columns, newValues,
        newOffsets, rows, valueType, (resparAction_t)action, (resparIndexBase_t)base, (resparCsr2CscAlg_t)algorithm,
        buffer);
}
static inline cusparseStatus_t cusparseSgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const float *values, const int *offsets, const int *columns, int blockRows, int blockCols, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgebsr2gebsc_bufferSize)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseDgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const double *values, const int *offsets, const int *columns, int blockRows, int blockCols, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgebsr2gebsc_bufferSize)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseCgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgebsr2gebsc_bufferSize)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseZgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuDoubleComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgebsr2gebsc_bufferSize)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseSgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const float *values, const int *offsets, const int *columns, int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseDgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const double *values, const int *offsets, const int *columns, int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseCgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseZgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuDoubleComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline cusparseStatus_t cusparseSgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const float *values, const int *offsets, const int *columns, int blockRows, int blockCols, float *newValues,
    int *rows, int *newOffsets, cusparseAction_t action, cusparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseDgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const double *values, const int *offsets, const int *columns, int blockRows, int blockCols, double *newValues,
    int *rows, int *newOffsets, cusparseAction_t action, cusparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseCgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols, cuComplex *newValues,
    int *rows, int *newOffsets, cusparseAction_t action, cusparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseZgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuDoubleComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols,
    cuDoubleComplex *newValues, int *rows, int *newOffsets, cusparseAction_t action, cusparseIndexBase_t base,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseScsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const float *alpha, cusparseMatDescr_t descrA, int nnzA, const float *valuesA, const int *offsetsA,
    const int *columnsA, const float *beta, cusparseMatDescr_t descrB, int nnzB, const float *valuesB,
    const int *offsetsB, const int *columnsB, cusparseMatDescr_t descrC, const float *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline cusparseStatus_t cusparseDcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const double *alpha, cusparseMatDescr_t descrA, int nnzA, const double *valuesA, const int *offsetsA,
    const int *columnsA, const double *beta, cusparseMatDescr_t descrB, int nnzB, const double *valuesB,
    const int *offsetsB, const int *columnsB, cusparseMatDescr_t descrC, const double *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline cusparseStatus_t cusparseCcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuComplex *alpha, cusparseMatDescr_t descrA, int nnzA, const cuComplex *valuesA, const int *offsetsA,
    const int *columnsA, const cuComplex *beta, cusparseMatDescr_t descrB, int nnzB, const cuComplex *valuesB,
    const int *offsetsB, const int *columnsB, cusparseMatDescr_t descrC, const cuComplex *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline cusparseStatus_t cusparseZcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *valuesA,
    const int *offsetsA, const int *columnsA, const cuDoubleComplex *beta, cusparseMatDescr_t descrB, int nnzB,
    const cuDoubleComplex *valuesB, const int *offsetsB, const int *columnsB, cusparseMatDescr_t descrC,
    const cuDoubleComplex *valuesC, const int *offsetsC, const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline cusparseStatus_t cusparseXcsrgeam2Nnz(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    int nnzA, const int *offsetsA, const int *columnsA, cusparseMatDescr_t descrB, int nnzB, const int *offsetsB,
    const int *columnsB, cusparseMatDescr_t descrC, int *offsetsC, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXcsrgeam2Nnz)((resparHandle_t)handle, m, n, (resparMatDescr_t)descrA, nnzA,
        offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, (resparMatDescr_t)descrC, offsetsC,
        total, buffer);
}
static inline cusparseStatus_t cusparseScsrgeam2(cusparseHandle_t handle, int m, int n, const float *alpha,
    cusparseMatDescr_t descrA, int nnzA, const float *valuesA, const int *offsetsA, const int *columnsA,
    const float *beta, cusparseMatDescr_t descrB, int nnzB, const float *valuesB, const int *offsetsB,
    const int *columnsB, cusparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparScsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline cusparseStatus_t cusparseDcsrgeam2(cusparseHandle_t handle, int m, int n, const double *alpha,
    cusparseMatDescr_t descrA, int nnzA, const double *valuesA, const int *offsetsA, const int *columnsA,
    const double *beta, cusparseMatDescr_t descrB, int nnzB, const double *valuesB, const int *offsetsB,
    const int *columnsB, cusparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDcsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline cusparseStatus_t cusparseCcsrgeam2(cusparseHandle_t handle, int m, int n, const cuComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuComplex *valuesA, const int *offsetsA, const int *columnsA,
    const cuComplex *beta, cusparseMatDescr_t descrB, int nnzB, const cuComplex *valuesB, const int *offsetsB,
    const int *columnsB, cusparseMatDescr_t descrC, cuComplex *valuesC, int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCcsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline cusparseStatus_t cusparseZcsrgeam2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    const cuDoubleComplex *beta, cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex *valuesB,
    const int *offsetsB, const int *columnsB, cusparseMatDescr_t descrC, cuDoubleComplex *valuesC, int *offsetsC,
    int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZcsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline cusparseStatus_t cusparseXbsrsv2_zeroPivot(cusparseHandle_t handle, bsrsv2Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXbsrsv2_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline cusparseStatus_t cusparseXbsrsm2_zeroPivot(cusparseHandle_t handle, bsrsm2Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparXbsrsm2_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline cusparseStatus_t cusparseSbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, float *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, double *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, cuComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, cuDoubleComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, const float *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, const double *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, const cuComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, cusparseMatDescr_t descr, const cuDoubleComplex *values,
    const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseSbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, const float *alpha, cusparseMatDescr_t descr, const float *values,
    const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info, const float *b, float *x,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, const double *alpha, cusparseMatDescr_t descr, const double *values,
    const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info, const double *b, double *x,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descr, const cuComplex *values,
    const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info, const cuComplex *b, cuComplex *x,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t op, int mb, int nnzb, const cuDoubleComplex *alpha, cusparseMatDescr_t descr,
    const cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info,
    const cuDoubleComplex *b, cuDoubleComplex *x, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseSbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr, float *values,
    const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr, double *values,
    const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    cuComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr, float *values,
    const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsm2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseDbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr, double *values,
    const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsm2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseCbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    cuComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsm2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseZbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsm2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline cusparseStatus_t cusparseSbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    const cuComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, cusparseMatDescr_t descr,
    const cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseSbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, const float *alpha,
    cusparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const float *b, int ldb, float *x, int ldx, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseDbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, const double *alpha,
    cusparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const double *b, int ldb, double *x, int ldx, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseCbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, const cuComplex *alpha,
    cusparseMatDescr_t descr, const cuComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const cuComplex *b, int ldb, cuComplex *x, int ldx, cusparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseZbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t direction,
    cusparseOperation_t opA, cusparseOperation_t opX, int mb, int n, int nnzb, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descr, const cuDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx, cusparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline cusparseStatus_t cusparseSgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline cusparseStatus_t cusparseDgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline cusparseStatus_t cusparseCgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline cusparseStatus_t cusparseZgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline cusparseStatus_t cusparseSgemvi(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    const float *alpha, const float *a, int lda, int nnz, const float *x, const int *indices, const float *beta,
    float *y, cusparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparSgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseDgemvi(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    const double *alpha, const double *a, int lda, int nnz, const double *x, const int *indices, const double *beta,
    double *y, cusparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseCgemvi(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    const cuComplex *alpha, const cuComplex *a, int lda, int nnz, const cuComplex *x, const int *indices,
    const cuComplex *beta, cuComplex *y, cusparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseZgemvi(cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, int nnz, const cuDoubleComplex *x,
    const int *indices, const cuDoubleComplex *beta, cuDoubleComplex *y, cusparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparZgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline cusparseStatus_t cusparseCreateBsrsv2Info(bsrsv2Info_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyBsrsv2Info(bsrsv2Info_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreateBsrsm2Info(bsrsm2Info_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyBsrsm2Info(bsrsm2Info_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreateBsric02Info(bsric02Info_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyBsric02Info(bsric02Info_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreateBsrilu02Info(bsrilu02Info_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyBsrilu02Info(bsrilu02Info_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreateCsru2csrInfo(csru2csrInfo_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyCsru2csrInfo(csru2csrInfo_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreatePruneInfo(pruneInfo_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyPruneInfo(pruneInfo_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline cusparseStatus_t cusparseCreateColorInfo(cusparseColorInfo_t *info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline cusparseStatus_t cusparseDestroyColorInfo(cusparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_CUSPARSE);
    return (cusparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}

#endif
