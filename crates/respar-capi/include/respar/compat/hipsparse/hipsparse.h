// respar in the place of hipSPARSE 3.2. MIT licence.
//
// Each function here calls respar's own, which then follows this vendor wherever the two vendors differ. The library has
// none of these names, so a process can hold the vendor's too. docs/porting.md says more.
//
// Generated from crates/respar-capi by headers/generate.py.
#ifndef RESPAR_HIPSPARSE_H
#define RESPAR_HIPSPARSE_H

#include <stdint.h>
#include <stdio.h>

#if __has_include(<hip/hip_complex.h>) && __has_include(<hip/hip_runtime.h>) && !defined(RESPAR_NO_VENDOR_HEADERS)
// hipSPARSE's package would have chosen this.
#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__
#endif
#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>
#else
// With no toolkit, these stand in for its types. Arrays are then in the host's memory, for the CPU device.
typedef struct ihipStream_t *hipStream_t;

typedef enum hipDataType_t {
    HIP_R_32F = 0,
    HIP_R_64F = 1,
    HIP_R_16F = 2,
    HIP_R_8I = 3,
    HIP_C_32F = 4,
    HIP_C_64F = 5,
    HIP_C_16F = 6,
    HIP_C_8I = 7,
    HIP_R_8U = 8,
    HIP_C_8U = 9,
    HIP_R_32I = 10,
    HIP_C_32I = 11,
    HIP_R_32U = 12,
    HIP_C_32U = 13,
    HIP_R_16BF = 14,
    HIP_C_16BF = 15
} hipDataType;
typedef enum hipDataType_t hipDataType_t;

typedef struct hipFloatComplex {
    float x, y;
} hipFloatComplex;
typedef hipFloatComplex hipComplex;

typedef struct hipDoubleComplex {
    double x, y;
} hipDoubleComplex;

static inline hipFloatComplex make_hipFloatComplex(float x, float y) {
    hipFloatComplex number = {x, y};
    return number;
}

static inline hipDoubleComplex make_hipDoubleComplex(double x, double y) {
    hipDoubleComplex number = {x, y};
    return number;
}

static inline hipComplex make_hipComplex(float x, float y) { return make_hipFloatComplex(x, y); }
static inline float hipCrealf(hipFloatComplex number) { return number.x; }
static inline float hipCimagf(hipFloatComplex number) { return number.y; }
static inline double hipCreal(hipDoubleComplex number) { return number.x; }
static inline double hipCimag(hipDoubleComplex number) { return number.y; }
#endif

#pragma push_macro("RESPAR_NO_VENDOR_HEADERS")
#undef RESPAR_NO_VENDOR_HEADERS
#define RESPAR_NO_VENDOR_HEADERS
#include "../../../respar.h"
#pragma pop_macro("RESPAR_NO_VENDOR_HEADERS")

#define hipsparseVersionMajor 3
#define hipsparseVersionMinor 2
#define hipsparseVersionPatch 0
#define hipsparseVersionTweak 0
#define HIPSPARSE_EXPORT
#define HIPSPARSE_H

typedef void *hipsparseHandle_t;
typedef void *hipsparseDnMatDescr_t;
typedef const void *hipsparseConstDnMatDescr_t;
typedef void *hipsparseDnVecDescr_t;
typedef const void *hipsparseConstDnVecDescr_t;
typedef void *hipsparseSpMatDescr_t;
typedef const void *hipsparseConstSpMatDescr_t;
typedef void *hipsparseSpVecDescr_t;
typedef const void *hipsparseConstSpVecDescr_t;
typedef struct hipsparseSpGEMMDescr *hipsparseSpGEMMDescr_t;
typedef struct hipsparseSpSVDescr *hipsparseSpSVDescr_t;
typedef struct hipsparseSpSMDescr *hipsparseSpSMDescr_t;
typedef void *hipsparseMatDescr_t;
typedef void *hipsparseHybMat_t;
typedef struct bsrsv2Info *bsrsv2Info_t;
typedef struct bsrsm2Info *bsrsm2Info_t;
typedef struct csric02Info *csric02Info_t;
typedef struct bsric02Info *bsric02Info_t;
typedef struct csrilu02Info *csrilu02Info_t;
typedef struct bsrilu02Info *bsrilu02Info_t;
typedef struct csru2csrInfo *csru2csrInfo_t;
typedef struct pruneInfo *pruneInfo_t;
typedef struct csrsv2Info *csrsv2Info_t;
typedef struct csrsm2Info *csrsm2Info_t;
typedef struct csrgemm2Info *csrgemm2Info_t;
typedef void *hipsparseColorInfo_t;

typedef enum {
    HIPSPARSE_STATUS_SUCCESS = 0,
    HIPSPARSE_STATUS_NOT_INITIALIZED = 1,
    HIPSPARSE_STATUS_ALLOC_FAILED = 2,
    HIPSPARSE_STATUS_INVALID_VALUE = 3,
    HIPSPARSE_STATUS_ARCH_MISMATCH = 4,
    HIPSPARSE_STATUS_MAPPING_ERROR = 5,
    HIPSPARSE_STATUS_EXECUTION_FAILED = 6,
    HIPSPARSE_STATUS_INTERNAL_ERROR = 7,
    HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
    HIPSPARSE_STATUS_ZERO_PIVOT = 9,
    HIPSPARSE_STATUS_NOT_SUPPORTED = 10,
    HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} hipsparseStatus_t;

typedef enum {
    HIPSPARSE_POINTER_MODE_HOST = 0,
    HIPSPARSE_POINTER_MODE_DEVICE = 1
} hipsparsePointerMode_t;

typedef enum {
    HIPSPARSE_ORDER_COL = 1,
    HIPSPARSE_ORDER_ROW = 2,
    HIPSPARSE_ORDER_COLUMN = 1
} hipsparseOrder_t;

typedef enum {
    HIPSPARSE_INDEX_16U = 1,
    HIPSPARSE_INDEX_32I = 2,
    HIPSPARSE_INDEX_64I = 3
} hipsparseIndexType_t;

typedef enum {
    HIPSPARSE_INDEX_BASE_ZERO = 0,
    HIPSPARSE_INDEX_BASE_ONE = 1
} hipsparseIndexBase_t;

typedef enum {
    HIPSPARSE_FORMAT_CSR = 1,
    HIPSPARSE_FORMAT_CSC = 2,
    HIPSPARSE_FORMAT_COO = 3,
    HIPSPARSE_FORMAT_COO_AOS = 4,
    HIPSPARSE_FORMAT_BLOCKED_ELL = 5
} hipsparseFormat_t;

typedef enum {
    HIPSPARSE_SPMAT_FILL_MODE = 0,
    HIPSPARSE_SPMAT_DIAG_TYPE = 1
} hipsparseSpMatAttribute_t;

typedef enum {
    HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
} hipsparseSparseToDenseAlg_t;

typedef enum {
    HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
} hipsparseDenseToSparseAlg_t;

typedef enum {
    HIPSPARSE_OPERATION_NON_TRANSPOSE = 0,
    HIPSPARSE_OPERATION_TRANSPOSE = 1,
    HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} hipsparseOperation_t;

typedef enum {
    HIPSPARSE_SDDMM_ALG_DEFAULT = 0
} hipsparseSDDMMAlg_t;

typedef enum {
    HIPSPARSE_SPGEMM_DEFAULT = 0,
    HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC = 1,
    HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC = 2,
    HIPSPARSE_SPGEMM_ALG1 = 3,
    HIPSPARSE_SPGEMM_ALG2 = 4,
    HIPSPARSE_SPGEMM_ALG3 = 5
} hipsparseSpGEMMAlg_t;

typedef enum {
    HIPSPARSE_SPMM_ALG_DEFAULT = 0,
    HIPSPARSE_SPMM_COO_ALG1 = 1,
    HIPSPARSE_SPMM_COO_ALG2 = 2,
    HIPSPARSE_SPMM_COO_ALG3 = 3,
    HIPSPARSE_SPMM_CSR_ALG1 = 4,
    HIPSPARSE_SPMM_COO_ALG4 = 5,
    HIPSPARSE_SPMM_CSR_ALG2 = 6,
    HIPSPARSE_SPMM_CSR_ALG3 = 12,
    HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
    HIPSPARSE_MM_ALG_DEFAULT = 0,
    HIPSPARSE_COOMM_ALG1 = 1,
    HIPSPARSE_COOMM_ALG2 = 2,
    HIPSPARSE_COOMM_ALG3 = 3,
    HIPSPARSE_CSRMM_ALG1 = 4
} hipsparseSpMMAlg_t;

typedef enum {
    HIPSPARSE_SPMV_ALG_DEFAULT = 0,
    HIPSPARSE_SPMV_COO_ALG1 = 1,
    HIPSPARSE_SPMV_CSR_ALG1 = 2,
    HIPSPARSE_SPMV_CSR_ALG2 = 3,
    HIPSPARSE_SPMV_COO_ALG2 = 4,
    HIPSPARSE_MV_ALG_DEFAULT = 0,
    HIPSPARSE_COOMV_ALG = 1,
    HIPSPARSE_CSRMV_ALG1 = 2,
    HIPSPARSE_CSRMV_ALG2 = 3
} hipsparseSpMVAlg_t;

typedef enum {
    HIPSPARSE_SPSV_ALG_DEFAULT = 0
} hipsparseSpSVAlg_t;

typedef enum {
    HIPSPARSE_SPSM_ALG_DEFAULT = 0
} hipsparseSpSMAlg_t;

typedef enum {
    HIPSPARSE_MATRIX_TYPE_GENERAL = 0,
    HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
    HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2,
    HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} hipsparseMatrixType_t;

typedef enum {
    HIPSPARSE_FILL_MODE_LOWER = 0,
    HIPSPARSE_FILL_MODE_UPPER = 1
} hipsparseFillMode_t;

typedef enum {
    HIPSPARSE_DIAG_TYPE_NON_UNIT = 0,
    HIPSPARSE_DIAG_TYPE_UNIT = 1
} hipsparseDiagType_t;

typedef enum {
    HIPSPARSE_ACTION_SYMBOLIC = 0,
    HIPSPARSE_ACTION_NUMERIC = 1
} hipsparseAction_t;

typedef enum {
    HIPSPARSE_CSR2CSC_ALG_DEFAULT = 0,
    HIPSPARSE_CSR2CSC_ALG1 = 1,
    HIPSPARSE_CSR2CSC_ALG2 = 2
} hipsparseCsr2CscAlg_t;

typedef enum {
    HIPSPARSE_DIRECTION_ROW = 0,
    HIPSPARSE_DIRECTION_COLUMN = 1
} hipsparseDirection_t;

typedef enum {
    HIPSPARSE_HYB_PARTITION_AUTO = 0,
    HIPSPARSE_HYB_PARTITION_USER = 1,
    HIPSPARSE_HYB_PARTITION_MAX = 2
} hipsparseHybPartition_t;

typedef enum {
    HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
    HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1
} hipsparseSolvePolicy_t;

typedef enum {
    HIPSPARSE_SIDE_LEFT = 0,
    HIPSPARSE_SIDE_RIGHT = 1
} hipsparseSideMode_t;

static inline hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreate)((resparHandle_t *)handle);
}
static inline hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroy)((resparHandle_t)handle);
}
static inline hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparGetVersion)((resparHandle_t)handle, version);
}
static inline hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t handle, char *revision) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparGetGitRevision)((resparHandle_t)handle, revision);
}
static inline hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t stream) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSetStream)((resparHandle_t)handle, stream);
}
static inline hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *stream) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparGetStream)((resparHandle_t)handle, stream);
}
static inline hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSetPointerMode)((resparHandle_t)handle, (resparPointerMode_t)mode);
}
static inline hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparGetPointerMode)((resparHandle_t)handle, (resparPointerMode_t *)mode);
}
static inline const char *hipsparseGetErrorName(hipsparseStatus_t status) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (resparGetErrorName)((resparStatus_t)status);
}
static inline const char *hipsparseGetErrorString(hipsparseStatus_t status) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (resparGetErrorString)((resparStatus_t)status);
}
static inline hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t ld, void *values, hipDataType valueType, hipsparseOrder_t order) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateDnMat)((resparDnMatDescr_t *)descr, rows, cols, ld, values, valueType,
        (resparOrder_t)order);
}
static inline hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t ld, const void *values, hipDataType valueType, hipsparseOrder_t order) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateConstDnMat)((resparConstDnMatDescr_t *)descr, rows, cols, ld, values,
        valueType, (resparOrder_t)order);
}
static inline hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyDnMat)((resparConstDnMatDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *ld, void **values, hipDataType *valueType, hipsparseOrder_t *order) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnMatGet)((resparDnMatDescr_t)descr, rows, cols, ld, values, valueType,
        (resparOrder_t *)order);
}
static inline hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *ld, const void **values, hipDataType *valueType, hipsparseOrder_t *order) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstDnMatGet)((resparConstDnMatDescr_t)descr, rows, cols, ld, values, valueType,
        (resparOrder_t *)order);
}
static inline hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnMatGetValues)((resparDnMatDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstDnMatGetValues)((resparConstDnMatDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnMatSetValues)((resparDnMatDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t descr, int batchCount,
    int64_t batchStride) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnMatSetStridedBatch)((resparDnMatDescr_t)descr, batchCount, batchStride);
}
static inline hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t descr, int *batchCount,
    int64_t *batchStride) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnMatGetStridedBatch)((resparConstDnMatDescr_t)descr, batchCount, batchStride);
}
static inline hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *descr, int64_t size, void *values,
    hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateDnVec)((resparDnVecDescr_t *)descr, size, values, valueType);
}
static inline hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *descr, int64_t size,
    const void *values, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateConstDnVec)((resparConstDnVecDescr_t *)descr, size, values, valueType);
}
static inline hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyDnVec)((resparConstDnVecDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t descr, int64_t *size, void **values,
    hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnVecGet)((resparDnVecDescr_t)descr, size, values, valueType);
}
static inline hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t descr, int64_t *size,
    const void **values, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstDnVecGet)((resparConstDnVecDescr_t)descr, size, values, valueType);
}
static inline hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnVecGetValues)((resparDnVecDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstDnVecGetValues)((resparConstDnVecDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnVecSetValues)((resparDnVecDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, void *offsets, void *columns, void *values, hipsparseIndexType_t offsetsType,
    hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateCsr)((resparSpMatDescr_t *)descr, rows, cols, nnz, offsets, columns, values,
        (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, const void *offsets, const void *columns, const void *values, hipsparseIndexType_t offsetsType,
    hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateConstCsr)((resparConstSpMatDescr_t *)descr, rows, cols, nnz, offsets,
        columns, values, (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase,
        valueType);
}
static inline hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    void **offsets, void **columns, void **values, hipsparseIndexType_t *offsetsType, hipsparseIndexType_t *idxType,
    hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCsrGet)((resparSpMatDescr_t)descr, rows, cols, nnz, offsets, columns, values,
        (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **offsets, const void **columns, const void **values, hipsparseIndexType_t *offsetsType,
    hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstCsrGet)((resparConstSpMatDescr_t)descr, rows, cols, nnz, offsets, columns,
        values, (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase,
        valueType);
}
static inline hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t descr, void *offsets, void *columns,
    void *values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCsrSetPointers)((resparSpMatDescr_t)descr, offsets, columns, values);
}
static inline hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, void *offsets, void *indices, void *values, hipsparseIndexType_t offsetsType,
    hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateCsc)((resparSpMatDescr_t *)descr, rows, cols, nnz, offsets, indices, values,
        (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, const void *offsets, const void *indices, const void *values, hipsparseIndexType_t offsetsType,
    hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateConstCsc)((resparConstSpMatDescr_t *)descr, rows, cols, nnz, offsets,
        indices, values, (resparIndexType_t)offsetsType, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase,
        valueType);
}
static inline hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    void **offsets, void **indices, void **values, hipsparseIndexType_t *offsetsType, hipsparseIndexType_t *idxType,
    hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCscGet)((resparSpMatDescr_t)descr, rows, cols, nnz, offsets, indices, values,
        (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **offsets, const void **indices, const void **values, hipsparseIndexType_t *offsetsType,
    hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstCscGet)((resparConstSpMatDescr_t)descr, rows, cols, nnz, offsets, indices,
        values, (resparIndexType_t *)offsetsType, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase,
        valueType);
}
static inline hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t descr, void *offsets, void *indices,
    void *values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCscSetPointers)((resparSpMatDescr_t)descr, offsets, indices, values);
}
static inline hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, void *rowIndices, void *columns, void *values, hipsparseIndexType_t idxType,
    hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateCoo)((resparSpMatDescr_t *)descr, rows, cols, nnz, rowIndices, columns,
        values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, const void *rowIndices, const void *columns, const void *values, hipsparseIndexType_t idxType,
    hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateConstCoo)((resparConstSpMatDescr_t *)descr, rows, cols, nnz, rowIndices,
        columns, values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    void **rowIndices, void **columns, void **values, hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
    hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCooGet)((resparSpMatDescr_t)descr, rows, cols, nnz, rowIndices, columns, values,
        (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **rowIndices, const void **columns, const void **values, hipsparseIndexType_t *idxType,
    hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstCooGet)((resparConstSpMatDescr_t)descr, rows, cols, nnz, rowIndices, columns,
        values, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t descr, void *rowIndices, void *columns,
    void *values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCooSetPointers)((resparSpMatDescr_t)descr, rowIndices, columns, values);
}
static inline hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount,
    int64_t offsetsStride, int64_t entriesStride) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCsrSetStridedBatch)((resparSpMatDescr_t)descr, batchCount, offsetsStride,
        entriesStride);
}
static inline hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount,
    int64_t batchStride) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCooSetStridedBatch)((resparSpMatDescr_t)descr, batchCount, batchStride);
}
static inline hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatSetStridedBatch)((resparSpMatDescr_t)descr, batchCount);
}
static inline hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t nnz, void *pairs, void *values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase,
    hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateCooAoS)((resparSpMatDescr_t *)descr, rows, cols, nnz, pairs, values,
        (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz, void **pairs, void **values, hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
    hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCooAoSGet)((resparSpMatDescr_t)descr, rows, cols, nnz, pairs, values,
        (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
    int64_t blockSize, int64_t ellCols, void *columns, void *values, hipsparseIndexType_t idxType,
    hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateBlockedEll)((resparSpMatDescr_t *)descr, rows, cols, blockSize, ellCols,
        columns, values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t *descr, int64_t rows,
    int64_t cols, int64_t blockSize, int64_t ellCols, const void *columns, const void *values,
    hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateConstBlockedEll)((resparConstSpMatDescr_t *)descr, rows, cols, blockSize,
        ellCols, columns, values, (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseBlockedEllGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *blockSize, int64_t *ellCols, void **columns, void **values, hipsparseIndexType_t *idxType,
    hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparBlockedEllGet)((resparSpMatDescr_t)descr, rows, cols, blockSize, ellCols, columns,
        values, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t descr, int64_t *rows,
    int64_t *cols, int64_t *blockSize, int64_t *ellCols, const void **columns, const void **values,
    hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstBlockedEllGet)((resparConstSpMatDescr_t)descr, rows, cols, blockSize, ellCols,
        columns, values, (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroySpMat)((resparConstSpMatDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t descr, hipsparseFormat_t *format) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatGetFormat)((resparConstSpMatDescr_t)descr, (resparFormat_t *)format);
}
static inline hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t descr,
    hipsparseIndexBase_t *idxBase) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatGetIndexBase)((resparConstSpMatDescr_t)descr, (resparIndexBase_t *)idxBase);
}
static inline hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t descr, int64_t *rows, int64_t *cols,
    int64_t *nnz) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatGetSize)((resparConstSpMatDescr_t)descr, rows, cols, nnz);
}
static inline hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatGetValues)((resparSpMatDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstSpMatGetValues)((resparConstSpMatDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatSetValues)((resparSpMatDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t descr, int *batchCount) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatGetStridedBatch)((resparConstSpMatDescr_t)descr, batchCount);
}
static inline hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t descr,
    hipsparseSpMatAttribute_t attribute, void *data, size_t dataSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatGetAttribute)((resparConstSpMatDescr_t)descr,
        (resparSpMatAttribute_t)attribute, data, dataSize);
}
static inline hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descr,
    hipsparseSpMatAttribute_t attribute, const void *data, size_t dataSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMatSetAttribute)((resparSpMatDescr_t)descr, (resparSpMatAttribute_t)attribute,
        data, dataSize);
}
static inline hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *descr, int64_t size, int64_t nnz,
    void *indices, void *values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateSpVec)((resparSpVecDescr_t *)descr, size, nnz, indices, values,
        (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *descr, int64_t size, int64_t nnz,
    const void *indices, const void *values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase,
    hipDataType valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateConstSpVec)((resparConstSpVecDescr_t *)descr, size, nnz, indices, values,
        (resparIndexType_t)idxType, (resparIndexBase_t)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroySpVec)((resparConstSpVecDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t descr, int64_t *size, int64_t *nnz,
    void **indices, void **values, hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
    hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpVecGet)((resparSpVecDescr_t)descr, size, nnz, indices, values,
        (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t descr, int64_t *size, int64_t *nnz,
    const void **indices, const void **values, hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
    hipDataType *valueType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstSpVecGet)((resparConstSpVecDescr_t)descr, size, nnz, indices, values,
        (resparIndexType_t *)idxType, (resparIndexBase_t *)idxBase, valueType);
}
static inline hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t descr,
    hipsparseIndexBase_t *idxBase) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpVecGetIndexBase)((resparConstSpVecDescr_t)descr, (resparIndexBase_t *)idxBase);
}
static inline hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t descr, void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpVecGetValues)((resparSpVecDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t descr, const void **values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparConstSpVecGetValues)((resparConstSpVecDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t descr, void *values) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpVecSetValues)((resparSpVecDescr_t)descr, values);
}
static inline hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle,
    hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSparseToDense_bufferSize)((resparHandle_t)handle, (resparConstSpMatDescr_t)matA,
        (resparDnMatDescr_t)matB, (resparSparseToDenseAlg_t)alg, bufferSize);
}
static inline hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
    hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSparseToDense)((resparHandle_t)handle, (resparConstSpMatDescr_t)matA,
        (resparDnMatDescr_t)matB, (resparSparseToDenseAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle,
    hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDenseToSparse_bufferSize)((resparHandle_t)handle, (resparConstDnMatDescr_t)matA,
        (resparSpMatDescr_t)matB, (resparDenseToSparseAlg_t)alg, bufferSize);
}
static inline hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle,
    hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDenseToSparse_analysis)((resparHandle_t)handle, (resparConstDnMatDescr_t)matA,
        (resparSpMatDescr_t)matB, (resparDenseToSparseAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle,
    hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDenseToSparse_convert)((resparHandle_t)handle, (resparConstDnMatDescr_t)matA,
        (resparSpMatDescr_t)matB, (resparDenseToSparseAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSDDMM_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstDnMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSDDMMAlg_t)alg, bufferSize);
}
static inline hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSDDMM_preprocess)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstDnMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSDDMMAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSDDMM)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        alpha, (resparConstDnMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta, (resparSpMatDescr_t)matC,
        computeType, (resparSDDMMAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
    hipsparseSpVecDescr_t vecX) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparGather)((resparHandle_t)handle, (resparConstDnVecDescr_t)vecY,
        (resparSpVecDescr_t)vecX);
}
static inline hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX,
    hipsparseDnVecDescr_t vecY) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScatter)((resparHandle_t)handle, (resparConstSpVecDescr_t)vecX,
        (resparDnVecDescr_t)vecY);
}
static inline hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha,
    hipsparseConstSpVecDescr_t vecX, const void *beta, hipsparseDnVecDescr_t vecY) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparAxpby)((resparHandle_t)handle, alpha, (resparConstSpVecDescr_t)vecX, beta,
        (resparDnVecDescr_t)vecY);
}
static inline hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void *c, const void *s,
    hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparRot)((resparHandle_t)handle, c, s, (resparSpVecDescr_t)vecX,
        (resparDnVecDescr_t)vecY);
}
static inline hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX,
    hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void *result, hipDataType computeType,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpVV_bufferSize)((resparHandle_t)handle, (resparOperation_t)opX,
        (resparConstSpVecDescr_t)vecX, (resparConstDnVecDescr_t)vecY, result, computeType, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX,
    hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void *result, hipDataType computeType,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpVV)((resparHandle_t)handle, (resparOperation_t)opX,
        (resparConstSpVecDescr_t)vecX, (resparConstDnVecDescr_t)vecY, result, computeType, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMM_createDescr)((resparSpGEMMDescr_t *)descr);
}
static inline hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMM_destroyDescr)((resparSpGEMMDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
    const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t descr, size_t *bufferSize1, void *externalBuffer1) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMM_workEstimation)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize1,
        externalBuffer1);
}
static inline hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
    const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t descr, size_t *bufferSize2, void *externalBuffer2) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMM_compute)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize2,
        externalBuffer2);
}
static inline hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
    const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMM_copy)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
    hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr, size_t *bufferSize1,
    void *externalBuffer1) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMMreuse_workEstimation)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, (resparSpMatDescr_t)matC,
        (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize1, externalBuffer1);
}
static inline hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
    hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr, size_t *bufferSize2,
    void *externalBuffer2, size_t *bufferSize3, void *externalBuffer3, size_t *bufferSize4, void *externalBuffer4) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMMreuse_nnz)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, (resparSpMatDescr_t)matC,
        (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize2, externalBuffer2, bufferSize3, externalBuffer3,
        bufferSize4, externalBuffer4);
}
static inline hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
    hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr, size_t *bufferSize5,
    void *externalBuffer5) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMMreuse_copy)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, (resparSpMatDescr_t)matC,
        (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr, bufferSize5, externalBuffer5);
}
static inline hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
    const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpGEMMreuse_compute)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstSpMatDescr_t)matB, beta,
        (resparSpMatDescr_t)matC, computeType, (resparSpGEMMAlg_t)alg, (resparSpGEMMDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    const void *beta, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMM_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparDnMatDescr_t)matC, computeType, (resparSpMMAlg_t)alg, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    const void *beta, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMM_preprocess)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta,
        (resparDnMatDescr_t)matC, computeType, (resparSpMMAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    const void *beta, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMM)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, beta, (resparDnMatDescr_t)matC,
        computeType, (resparSpMMAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
    const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta,
    hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMV_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, beta, (resparDnVecDescr_t)vecY, computeType,
        (resparSpMVAlg_t)alg, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
    const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta,
    hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMV_preprocess)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, beta, (resparDnVecDescr_t)vecY, computeType,
        (resparSpMVAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta, hipsparseDnVecDescr_t vecY,
    hipDataType computeType, hipsparseSpMVAlg_t alg, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpMV)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, beta, (resparDnVecDescr_t)vecY, computeType,
        (resparSpMVAlg_t)alg, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSV_createDescr)((resparSpSVDescr_t *)descr);
}
static inline hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSV_destroyDescr)((resparSpSVDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
    const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY,
    hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSV_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, (resparDnVecDescr_t)vecY, computeType,
        (resparSpSVAlg_t)alg, (resparSpSVDescr_t)descr, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
    const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY,
    hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr, void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSV_analysis)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, (resparDnVecDescr_t)vecY, computeType,
        (resparSpSVAlg_t)alg, (resparSpSVDescr_t)descr, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
    const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY,
    hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSV_solve)((resparHandle_t)handle, (resparOperation_t)opA, alpha,
        (resparConstSpMatDescr_t)matA, (resparConstDnVecDescr_t)vecX, (resparDnVecDescr_t)vecY, computeType,
        (resparSpSVAlg_t)alg, (resparSpSVDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSM_createDescr)((resparSpSMDescr_t *)descr);
}
static inline hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSM_destroyDescr)((resparSpSMDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t descr,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSM_bufferSize)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB,
        (resparDnMatDescr_t)matC, computeType, (resparSpSMAlg_t)alg, (resparSpSMDescr_t)descr, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t descr,
    void *externalBuffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSM_analysis)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB,
        (resparDnMatDescr_t)matC, computeType, (resparSpSMAlg_t)alg, (resparSpSMDescr_t)descr, externalBuffer);
}
static inline hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
    hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t descr,
    void *buffer) {
    (void)buffer;
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpSM_solve)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        alpha, (resparConstSpMatDescr_t)matA, (resparConstDnMatDescr_t)matB, (resparDnMatDescr_t)matC, computeType,
        (resparSpSMAlg_t)alg, (resparSpSMDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateMatDescr)((resparMatDescr_t *)descr);
}
static inline hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyMatDescr)((resparMatDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t to, hipsparseMatDescr_t from) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCopyMatDescr)((resparMatDescr_t)to, (resparMatDescr_t)from);
}
static inline hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descr, hipsparseMatrixType_t matrixType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSetMatType)((resparMatDescr_t)descr, (resparMatrixType_t)matrixType);
}
static inline hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseMatrixType_t)(resparGetMatType)((resparMatDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descr, hipsparseFillMode_t fillMode) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSetMatFillMode)((resparMatDescr_t)descr, (resparFillMode_t)fillMode);
}
static inline hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseFillMode_t)(resparGetMatFillMode)((resparMatDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descr, hipsparseDiagType_t diagType) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSetMatDiagType)((resparMatDescr_t)descr, (resparDiagType_t)diagType);
}
static inline hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseDiagType_t)(resparGetMatDiagType)((resparMatDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descr, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSetMatIndexBase)((resparMatDescr_t)descr, (resparIndexBase_t)base);
}
static inline hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t descr) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseIndexBase_t)(resparGetMatIndexBase)((resparMatDescr_t)descr);
}
static inline hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t *hyb) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateHybMat)((resparHybMat_t *)hyb);
}
static inline hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hyb) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyHybMat)((resparHybMat_t)hyb);
}
static inline hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const float *lower, const float *diagonal, const float *upper, const float *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const double *lower, const double *diagonal, const double *upper, const double *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const hipComplex *lower, const hipComplex *diagonal, const hipComplex *upper, const hipComplex *b, int ldb,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const hipDoubleComplex *lower, const hipDoubleComplex *diagonal, const hipDoubleComplex *upper,
    const hipDoubleComplex *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsv2_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const float *lower, const float *diagonal, const float *upper, const float *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const double *lower, const double *diagonal, const double *upper, const double *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const hipComplex *lower, const hipComplex *diagonal, const hipComplex *upper, const hipComplex *b, int ldb,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const hipDoubleComplex *lower, const hipDoubleComplex *diagonal, const hipDoubleComplex *upper,
    const hipDoubleComplex *b, int ldb, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsv2_nopivot_bufferSizeExt)((resparHandle_t)handle, m, n, lower, diagonal, upper,
        b, ldb, bufferSize);
}
static inline hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t handle, int m, int n, const float *lower,
    const float *diagonal, const float *upper, float *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t handle, int m, int n, const double *lower,
    const double *diagonal, const double *upper, double *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t handle, int m, int n, const hipComplex *lower,
    const hipComplex *diagonal, const hipComplex *upper, hipComplex *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *lower,
    const hipDoubleComplex *diagonal, const hipDoubleComplex *upper, hipDoubleComplex *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsv2)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb, buffer);
}
static inline hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const float *lower,
    const float *diagonal, const float *upper, float *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const double *lower,
    const double *diagonal, const double *upper, double *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipComplex *lower,
    const hipComplex *diagonal, const hipComplex *upper, hipComplex *b, int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t handle, int m, int n,
    const hipDoubleComplex *lower, const hipDoubleComplex *diagonal, const hipDoubleComplex *upper, hipDoubleComplex *b,
    int ldb, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsv2_nopivot)((resparHandle_t)handle, m, n, lower, diagonal, upper, b, ldb,
        buffer);
}
static inline hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
    const float *lower, const float *diagonal, const float *upper, const float *x, int count, int stride,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal,
        upper, x, count, stride, bufferSize);
}
static inline hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
    const double *lower, const double *diagonal, const double *upper, const double *x, int count, int stride,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal,
        upper, x, count, stride, bufferSize);
}
static inline hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
    const hipComplex *lower, const hipComplex *diagonal, const hipComplex *upper, const hipComplex *x, int count,
    int stride, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal,
        upper, x, count, stride, bufferSize);
}
static inline hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
    const hipDoubleComplex *lower, const hipDoubleComplex *diagonal, const hipDoubleComplex *upper,
    const hipDoubleComplex *x, int count, int stride, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsv2StridedBatch_bufferSizeExt)((resparHandle_t)handle, m, lower, diagonal,
        upper, x, count, stride, bufferSize);
}
static inline hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t handle, int m, const float *lower,
    const float *diagonal, const float *upper, float *x, int count, int stride, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t handle, int m, const double *lower,
    const double *diagonal, const double *upper, double *x, int count, int stride, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipComplex *lower,
    const hipComplex *diagonal, const hipComplex *upper, hipComplex *x, int count, int stride, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t handle, int m,
    const hipDoubleComplex *lower, const hipDoubleComplex *diagonal, const hipDoubleComplex *upper, hipDoubleComplex *x,
    int count, int stride, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsv2StridedBatch)((resparHandle_t)handle, m, lower, diagonal, upper, x, count,
        stride, buffer);
}
static inline hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const float *lower, const float *diagonal, const float *upper, const float *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const double *lower, const double *diagonal, const double *upper, const double *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const hipComplex *lower, const hipComplex *diagonal, const hipComplex *upper, const hipComplex *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const hipDoubleComplex *lower, const hipDoubleComplex *diagonal, const hipDoubleComplex *upper,
    const hipDoubleComplex *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lower,
        diagonal, upper, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    float *lower, float *diagonal, float *upper, float *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal,
        upper, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseDgtsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    double *lower, double *diagonal, double *upper, double *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal,
        upper, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseCgtsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    hipComplex *lower, hipComplex *diagonal, hipComplex *upper, hipComplex *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal,
        upper, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseZgtsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    hipDoubleComplex *lower, hipDoubleComplex *diagonal, hipDoubleComplex *upper, hipDoubleComplex *x, int count,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgtsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lower, diagonal,
        upper, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseSgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const float *lowest, const float *lower, const float *diagonal, const float *upper, const float *uppermost,
    const float *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseDgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const double *lowest, const double *lower, const double *diagonal, const double *upper,
    const double *uppermost, const double *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseCgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const hipComplex *lowest, const hipComplex *lower, const hipComplex *diagonal, const hipComplex *upper,
    const hipComplex *uppermost, const hipComplex *x, int count, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseZgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    int m, const hipDoubleComplex *lowest, const hipDoubleComplex *lower, const hipDoubleComplex *diagonal,
    const hipDoubleComplex *upper, const hipDoubleComplex *uppermost, const hipDoubleComplex *x, int count,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgpsvInterleavedBatch_bufferSizeExt)((resparHandle_t)handle, algorithm, m, lowest,
        lower, diagonal, upper, uppermost, x, count, bufferSize);
}
static inline hipsparseStatus_t hipsparseSgpsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    float *lowest, float *lower, float *diagonal, float *upper, float *uppermost, float *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseDgpsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    double *lowest, double *lower, double *diagonal, double *upper, double *uppermost, double *x, int count,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseCgpsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    hipComplex *lowest, hipComplex *lower, hipComplex *diagonal, hipComplex *upper, hipComplex *uppermost,
    hipComplex *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseZgpsvInterleavedBatch(hipsparseHandle_t handle, int algorithm, int m,
    hipDoubleComplex *lowest, hipDoubleComplex *lower, hipDoubleComplex *diagonal, hipDoubleComplex *upper,
    hipDoubleComplex *uppermost, hipDoubleComplex *x, int count, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgpsvInterleavedBatch)((resparHandle_t)handle, algorithm, m, lowest, lower,
        diagonal, upper, uppermost, x, count, buffer);
}
static inline hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, int blockDim,
    hipsparseMatDescr_t descrC, int *offsetsC, int *total) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsr2bsrNnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, offsetsC, total);
}
static inline hipsparseStatus_t hipsparseScsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    hipsparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseDcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    hipsparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseCcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockDim, hipsparseMatDescr_t descrC, hipComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseZcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockDim, hipsparseMatDescr_t descrC, hipDoubleComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2bsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int m, int n, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int m, int n, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int m, int n, hipsparseMatDescr_t descrA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int m, int n, hipsparseMatDescr_t descrA, const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2gebsr_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction, m,
        n, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrC,
    int *offsetsC, int blockRows, int blockCols, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsr2gebsrNnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, offsetsA, columnsA, (resparMatDescr_t)descrC, offsetsC, blockRows, blockCols, total,
        buffer);
}
static inline hipsparseStatus_t hipsparseScsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline hipsparseStatus_t hipsparseDcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline hipsparseStatus_t hipsparseCcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrC, hipComplex *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline hipsparseStatus_t hipsparseZcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
    int n, hipsparseMatDescr_t descrA, const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrC, hipDoubleComplex *valuesC, int *offsetsC, int *columnsC, int blockRows, int blockCols,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC,
        blockRows, blockCols, buffer);
}
static inline hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(hipsparseHandle_t handle,
    hipsparseDirection_t direction, int mb, int nb, int nnzb, hipsparseMatDescr_t descrA, const float *valuesA,
    const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(hipsparseHandle_t handle,
    hipsparseDirection_t direction, int mb, int nb, int nnzb, hipsparseMatDescr_t descrA, const double *valuesA,
    const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(hipsparseHandle_t handle,
    hipsparseDirection_t direction, int mb, int nb, int nnzb, hipsparseMatDescr_t descrA, const hipComplex *valuesA,
    const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA, int blockRowsC, int blockColsC,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(hipsparseHandle_t handle,
    hipsparseDirection_t direction, int mb, int nb, int nnzb, hipsparseMatDescr_t descrA,
    const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA, int blockRowsA, int blockColsA,
    int blockRowsC, int blockColsC, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgebsr2gebsr_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nb, nnzb, (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseXgebsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nb, int nnzb, hipsparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, int blockRowsA,
    int blockColsA, hipsparseMatDescr_t descrC, int *offsetsC, int blockRowsC, int blockColsC, int *total,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXgebsr2gebsrNnz)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        nnzb, (resparMatDescr_t)descrA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC, offsetsC,
        blockRowsC, blockColsC, total, buffer);
}
static inline hipsparseStatus_t hipsparseSgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, int nnzb, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    int blockRowsA, int blockColsA, hipsparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC,
    int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline hipsparseStatus_t hipsparseDgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, int nnzb, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    int blockRowsA, int blockColsA, hipsparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC,
    int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline hipsparseStatus_t hipsparseCgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, int nnzb, hipsparseMatDescr_t descrA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRowsA, int blockColsA, hipsparseMatDescr_t descrC, hipComplex *valuesC, int *offsetsC, int *columnsC,
    int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline hipsparseStatus_t hipsparseZgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, int nnzb, hipsparseMatDescr_t descrA, const hipDoubleComplex *valuesA, const int *offsetsA,
    const int *columnsA, int blockRowsA, int blockColsA, hipsparseMatDescr_t descrC, hipDoubleComplex *valuesC,
    int *offsetsC, int *columnsC, int blockRowsC, int blockColsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgebsr2gebsr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb, nnzb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRowsA, blockColsA, (resparMatDescr_t)descrC,
        valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer);
}
static inline hipsparseStatus_t hipsparseSbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    hipsparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseDbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, int blockDim,
    hipsparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseCbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockDim, hipsparseMatDescr_t descrC, hipComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseZbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockDim, hipsparseMatDescr_t descrC, hipDoubleComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockDim, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC);
}
static inline hipsparseStatus_t hipsparseSgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, int blockRows,
    int blockCols, hipsparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseDgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, int blockRows,
    int blockCols, hipsparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseCgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, hipsparseMatDescr_t descrC, hipComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseZgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nb, hipsparseMatDescr_t descrA, const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    int blockRows, int blockCols, hipsparseMatDescr_t descrC, hipDoubleComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgebsr2csr)((resparHandle_t)handle, (resparDirection_t)direction, mb, nb,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, blockRows, blockCols, (resparMatDescr_t)descrC, valuesC,
        offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info,
    int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrilu02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info,
    int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsric02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t handle, bsrilu02Info_t info,
    int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXbsrilu02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t handle, bsric02Info_t info,
    int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXbsric02_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseScsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
    int enables, double *threshold, float *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseDcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
    int enables, double *threshold, double *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseCcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
    int enables, double *threshold, hipComplex *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseZcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
    int enables, double *threshold, hipDoubleComplex *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseSbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
    int enables, double *threshold, float *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseDbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
    int enables, double *threshold, double *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseCbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
    int enables, double *threshold, hipComplex *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseZbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
    int enables, double *threshold, hipDoubleComplex *replacement) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrilu02_numericBoost)((resparHandle_t)handle, (resparInfo_t)info, enables,
        threshold, replacement);
}
static inline hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrilu02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrilu02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsric02_bufferSize)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsric02_bufferSizeExt)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, csrilu02Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, csrilu02Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns,
    csrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrilu02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr,
        values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, csric02Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, csric02Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns, csric02Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns,
    csric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsric02_analysis)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    float *values, const int *offsets, const int *columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    double *values, const int *offsets, const int *columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    hipComplex *values, const int *offsets, const int *columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    hipDoubleComplex *values, const int *offsets, const int *columns, csrilu02Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrilu02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    float *values, const int *offsets, const int *columns, csric02Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    double *values, const int *offsets, const int *columns, csric02Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    hipComplex *values, const int *offsets, const int *columns, csric02Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    hipDoubleComplex *values, const int *offsets, const int *columns, csric02Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsric02)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values, offsets,
        columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseSbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns,
    int blockDim, bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsrilu02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrilu02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsric02_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction, mb,
        nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseDbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseCbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns,
    int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseZbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrilu02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseSbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseDbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseCbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseZbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    int mb, int nnzb, hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns,
    int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsric02_analysis)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseSbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseDbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseCbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseZbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrilu02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseSbsric02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseDbsric02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseCbsric02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseZbsric02(hipsparseHandle_t handle, hipsparseDirection_t direction, int mb,
    int nnzb, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsric02)((resparHandle_t)handle, (resparDirection_t)direction, mb, nnzb,
        (resparMatDescr_t)descr, values, offsets, columns, blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseScsrcolor(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, const float *fraction, int *count, int *colours,
    int *order, hipsparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseDcsrcolor(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, const double *fraction, int *count, int *colours,
    int *order, hipsparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCcsrcolor(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, const int *columns, const float *fraction, int *count, int *colours,
    int *order, hipsparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseZcsrcolor(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, const int *columns, const double *fraction, int *count,
    int *colours, int *order, hipsparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrcolor)((resparHandle_t)handle, m, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, fraction, count, colours, order, (resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    int nnz, const float *alpha, hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns,
    const float *x, const float *beta, float *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrmv)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, x, beta, y);
}
static inline hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    int nnz, const double *alpha, hipsparseMatDescr_t descr, const double *values, const int *offsets,
    const int *columns, const double *x, const double *beta, double *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrmv)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, x, beta, y);
}
static inline hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    int nnz, const hipComplex *alpha, hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets,
    const int *columns, const hipComplex *x, const hipComplex *beta, hipComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrmv)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, x, beta, y);
}
static inline hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    int nnz, const hipDoubleComplex *alpha, hipsparseMatDescr_t descr, const hipDoubleComplex *values,
    const int *offsets, const int *columns, const hipDoubleComplex *x, const hipDoubleComplex *beta,
    hipDoubleComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrmv)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, x, beta, y);
}
static inline hipsparseStatus_t hipsparseSbsrmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nb, int nnzb, const float *alpha, hipsparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, int blockDim, const float *x, const float *beta,
    float *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x,
        beta, y);
}
static inline hipsparseStatus_t hipsparseDbsrmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nb, int nnzb, const double *alpha, hipsparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, int blockDim, const double *x, const double *beta,
    double *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x,
        beta, y);
}
static inline hipsparseStatus_t hipsparseCbsrmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nb, int nnzb, const hipComplex *alpha, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, const int *columns, int blockDim, const hipComplex *x,
    const hipComplex *beta, hipComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x,
        beta, y);
}
static inline hipsparseStatus_t hipsparseZbsrmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nb, int nnzb, const hipDoubleComplex *alpha, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim, const hipDoubleComplex *x,
    const hipDoubleComplex *beta, hipDoubleComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim, x,
        beta, y);
}
static inline hipsparseStatus_t hipsparseSbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const float *alpha, hipsparseMatDescr_t descr,
    const float *values, const int *mask, const int *starts, const int *ends, const int *columns, int blockDim,
    const float *x, const float *beta, float *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline hipsparseStatus_t hipsparseDbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const double *alpha, hipsparseMatDescr_t descr,
    const double *values, const int *mask, const int *starts, const int *ends, const int *columns, int blockDim,
    const double *x, const double *beta, double *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline hipsparseStatus_t hipsparseCbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const hipComplex *alpha, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *mask, const int *starts, const int *ends, const int *columns, int blockDim,
    const hipComplex *x, const hipComplex *beta, hipComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline hipsparseStatus_t hipsparseZbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int maskSize, int mb, int nb, int nnzb, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *mask, const int *starts, const int *ends,
    const int *columns, int blockDim, const hipDoubleComplex *x, const hipDoubleComplex *beta, hipDoubleComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrxmv)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, maskSize, mb, nb, nnzb, alpha, (resparMatDescr_t)descr, values, mask, starts, ends,
        columns, blockDim, x, beta, y);
}
static inline hipsparseStatus_t hipsparseScsrmm(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n, int k,
    int nnz, const float *alpha, hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns,
    const float *b, int ldb, const float *beta, float *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrmm)((resparHandle_t)handle, (resparOperation_t)op, m, n, k, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseDcsrmm(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n, int k,
    int nnz, const double *alpha, hipsparseMatDescr_t descr, const double *values, const int *offsets,
    const int *columns, const double *b, int ldb, const double *beta, double *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrmm)((resparHandle_t)handle, (resparOperation_t)op, m, n, k, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseCcsrmm(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n, int k,
    int nnz, const hipComplex *alpha, hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets,
    const int *columns, const hipComplex *b, int ldb, const hipComplex *beta, hipComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrmm)((resparHandle_t)handle, (resparOperation_t)op, m, n, k, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseZcsrmm(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n, int k,
    int nnz, const hipDoubleComplex *alpha, hipsparseMatDescr_t descr, const hipDoubleComplex *values,
    const int *offsets, const int *columns, const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta,
    hipDoubleComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrmm)((resparHandle_t)handle, (resparOperation_t)op, m, n, k, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseScsrmm2(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, int nnz, const float *alpha, hipsparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, const float *b, int ldb, const float *beta, float *c,
    int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrmm2)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB, m,
        n, k, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseDcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, int nnz, const double *alpha, hipsparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, const double *b, int ldb, const double *beta,
    double *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrmm2)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB, m,
        n, k, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseCcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, int nnz, const hipComplex *alpha, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, const int *columns, const hipComplex *b, int ldb,
    const hipComplex *beta, hipComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrmm2)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB, m,
        n, k, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseZcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, int nnz, const hipDoubleComplex *alpha, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, const int *columns, const hipDoubleComplex *b, int ldb,
    const hipDoubleComplex *beta, hipDoubleComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrmm2)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB, m,
        n, k, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseSbsrmm(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int mb, int n, int kb, int nnzb, const float *alpha,
    hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, int blockDim,
    const float *b, int ldb, const float *beta, float *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseDbsrmm(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int mb, int n, int kb, int nnzb, const double *alpha,
    hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, int blockDim,
    const double *b, int ldb, const double *beta, double *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseCbsrmm(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int mb, int n, int kb, int nnzb, const hipComplex *alpha,
    hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns, int blockDim,
    const hipComplex *b, int ldb, const hipComplex *beta, hipComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseZbsrmm(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int mb, int n, int kb, int nnzb, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrmm)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opB, mb, n, kb, nnzb, alpha, (resparMatDescr_t)descr, values,
        offsets, columns, blockDim, b, ldb, beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseSgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
    const float *alpha, const float *a, int lda, const float *values, const int *offsets, const int *rows,
    const float *beta, float *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgemmi)((resparHandle_t)handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows,
        beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseDgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
    const double *alpha, const double *a, int lda, const double *values, const int *offsets, const int *rows,
    const double *beta, double *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgemmi)((resparHandle_t)handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows,
        beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseCgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
    const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *values, const int *offsets,
    const int *rows, const hipComplex *beta, hipComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgemmi)((resparHandle_t)handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows,
        beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseZgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
    const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda, const hipDoubleComplex *values,
    const int *offsets, const int *rows, const hipDoubleComplex *beta, hipDoubleComplex *c, int ldc) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgemmi)((resparHandle_t)handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows,
        beta, c, ldc);
}
static inline hipsparseStatus_t hipsparseScsr2hyb(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, hipsparseHybMat_t hyb, int width,
    hipsparseHybPartition_t partition) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2hyb)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, (resparHybMat_t)hyb, width, (resparHybPartition_t)partition);
}
static inline hipsparseStatus_t hipsparseDcsr2hyb(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, hipsparseHybMat_t hyb, int width,
    hipsparseHybPartition_t partition) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2hyb)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, (resparHybMat_t)hyb, width, (resparHybPartition_t)partition);
}
static inline hipsparseStatus_t hipsparseCcsr2hyb(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, const int *columns, hipsparseHybMat_t hyb, int width,
    hipsparseHybPartition_t partition) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2hyb)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, (resparHybMat_t)hyb, width, (resparHybPartition_t)partition);
}
static inline hipsparseStatus_t hipsparseZcsr2hyb(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, const int *columns, hipsparseHybMat_t hyb, int width,
    hipsparseHybPartition_t partition) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2hyb)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, (resparHybMat_t)hyb, width, (resparHybPartition_t)partition);
}
static inline hipsparseStatus_t hipsparseShybmv(hipsparseHandle_t handle, hipsparseOperation_t op, const float *alpha,
    hipsparseMatDescr_t descr, hipsparseHybMat_t hyb, const float *x, const float *beta, float *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparShybmv)((resparHandle_t)handle, (resparOperation_t)op, alpha,
        (resparMatDescr_t)descr, (resparHybMat_t)hyb, x, beta, y);
}
static inline hipsparseStatus_t hipsparseDhybmv(hipsparseHandle_t handle, hipsparseOperation_t op, const double *alpha,
    hipsparseMatDescr_t descr, hipsparseHybMat_t hyb, const double *x, const double *beta, double *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDhybmv)((resparHandle_t)handle, (resparOperation_t)op, alpha,
        (resparMatDescr_t)descr, (resparHybMat_t)hyb, x, beta, y);
}
static inline hipsparseStatus_t hipsparseChybmv(hipsparseHandle_t handle, hipsparseOperation_t op,
    const hipComplex *alpha, hipsparseMatDescr_t descr, hipsparseHybMat_t hyb, const hipComplex *x,
    const hipComplex *beta, hipComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparChybmv)((resparHandle_t)handle, (resparOperation_t)op, alpha,
        (resparMatDescr_t)descr, (resparHybMat_t)hyb, x, beta, y);
}
static inline hipsparseStatus_t hipsparseZhybmv(hipsparseHandle_t handle, hipsparseOperation_t op,
    const hipDoubleComplex *alpha, hipsparseMatDescr_t descr, hipsparseHybMat_t hyb, const hipDoubleComplex *x,
    const hipDoubleComplex *beta, hipDoubleComplex *y) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZhybmv)((resparHandle_t)handle, (resparOperation_t)op, alpha,
        (resparMatDescr_t)descr, (resparHybMat_t)hyb, x, beta, y);
}
static inline hipsparseStatus_t hipsparseShyb2csr(hipsparseHandle_t handle, hipsparseMatDescr_t descr,
    hipsparseHybMat_t hyb, float *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparShyb2csr)((resparHandle_t)handle, (resparMatDescr_t)descr, (resparHybMat_t)hyb,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseDhyb2csr(hipsparseHandle_t handle, hipsparseMatDescr_t descr,
    hipsparseHybMat_t hyb, double *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDhyb2csr)((resparHandle_t)handle, (resparMatDescr_t)descr, (resparHybMat_t)hyb,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseChyb2csr(hipsparseHandle_t handle, hipsparseMatDescr_t descr,
    hipsparseHybMat_t hyb, hipComplex *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparChyb2csr)((resparHandle_t)handle, (resparMatDescr_t)descr, (resparHybMat_t)hyb,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseZhyb2csr(hipsparseHandle_t handle, hipsparseMatDescr_t descr,
    hipsparseHybMat_t hyb, hipDoubleComplex *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZhyb2csr)((resparHandle_t)handle, (resparMatDescr_t)descr, (resparHybMat_t)hyb,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n,
    hipsparseMatDescr_t descr, const float *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n,
    hipsparseMatDescr_t descr, const double *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n,
    hipsparseMatDescr_t descr, const hipComplex *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n,
    hipsparseMatDescr_t descr, const hipDoubleComplex *a, int lda, int *counts, int *total) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZnnz)((resparHandle_t)handle, (resparDirection_t)direction, m, n,
        (resparMatDescr_t)descr, a, lda, counts, total);
}
static inline hipsparseStatus_t hipsparseSdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const float *a, int lda, const int *counts, float *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSdense2csr)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseDdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const double *a, int lda, const int *counts, double *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDdense2csr)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseCdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipComplex *a, int lda, const int *counts, hipComplex *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCdense2csr)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseZdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipDoubleComplex *a, int lda, const int *counts, hipDoubleComplex *values, int *offsets, int *columns) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZdense2csr)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, offsets, columns);
}
static inline hipsparseStatus_t hipsparseSdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const float *a, int lda, const int *counts, float *values, int *rows, int *offsets) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSdense2csc)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, rows, offsets);
}
static inline hipsparseStatus_t hipsparseDdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const double *a, int lda, const int *counts, double *values, int *rows, int *offsets) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDdense2csc)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, rows, offsets);
}
static inline hipsparseStatus_t hipsparseCdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipComplex *a, int lda, const int *counts, hipComplex *values, int *rows, int *offsets) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCdense2csc)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, rows, offsets);
}
static inline hipsparseStatus_t hipsparseZdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipDoubleComplex *a, int lda, const int *counts, hipDoubleComplex *values, int *rows, int *offsets) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZdense2csc)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, a, lda, counts,
        values, rows, offsets);
}
static inline hipsparseStatus_t hipsparseScsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, float *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, a, lda);
}
static inline hipsparseStatus_t hipsparseDcsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, double *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, a, lda);
}
static inline hipsparseStatus_t hipsparseCcsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, const int *columns, hipComplex *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, a, lda);
}
static inline hipsparseStatus_t hipsparseZcsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, const int *columns, hipDoubleComplex *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, offsets,
        columns, a, lda);
}
static inline hipsparseStatus_t hipsparseScsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const float *values, const int *rows, const int *offsets, float *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsc2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, rows,
        offsets, a, lda);
}
static inline hipsparseStatus_t hipsparseDcsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const double *values, const int *rows, const int *offsets, double *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsc2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, rows,
        offsets, a, lda);
}
static inline hipsparseStatus_t hipsparseCcsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *rows, const int *offsets, hipComplex *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsc2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, rows,
        offsets, a, lda);
}
static inline hipsparseStatus_t hipsparseZcsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *rows, const int *offsets, hipDoubleComplex *a, int lda) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsc2dense)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, values, rows,
        offsets, a, lda);
}
static inline hipsparseStatus_t hipsparseSnnz_compress(hipsparseHandle_t handle, int m, hipsparseMatDescr_t descr,
    const float *values, const int *offsets, int *counts, int *total, float tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, tolerance);
}
static inline hipsparseStatus_t hipsparseDnnz_compress(hipsparseHandle_t handle, int m, hipsparseMatDescr_t descr,
    const double *values, const int *offsets, int *counts, int *total, double tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, tolerance);
}
static inline hipsparseStatus_t hipsparseCnnz_compress(hipsparseHandle_t handle, int m, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, int *counts, int *total, hipComplex tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, respar_Complex_(tolerance.x, tolerance.y));
}
static inline hipsparseStatus_t hipsparseZnnz_compress(hipsparseHandle_t handle, int m, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, int *counts, int *total, hipDoubleComplex tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZnnz_compress)((resparHandle_t)handle, m, (resparMatDescr_t)descr, values, offsets,
        counts, total, respar_DoubleComplex_(tolerance.x, tolerance.y));
}
static inline hipsparseStatus_t hipsparseScsr2csr_compress(hipsparseHandle_t handle, int m, int n,
    hipsparseMatDescr_t descr, const float *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, float *valuesC, int *columnsC, int *offsetsC, float tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, tolerance);
}
static inline hipsparseStatus_t hipsparseDcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
    hipsparseMatDescr_t descr, const double *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, double *valuesC, int *columnsC, int *offsetsC, double tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, tolerance);
}
static inline hipsparseStatus_t hipsparseCcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
    hipsparseMatDescr_t descr, const hipComplex *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, hipComplex *valuesC, int *columnsC, int *offsetsC, hipComplex tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, respar_Complex_(tolerance.x, tolerance.y));
}
static inline hipsparseStatus_t hipsparseZcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
    hipsparseMatDescr_t descr, const hipDoubleComplex *valuesA, const int *columnsA, const int *offsetsA, int nnz,
    const int *counts, hipDoubleComplex *valuesC, int *columnsC, int *offsetsC, hipDoubleComplex tolerance) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2csr_compress)((resparHandle_t)handle, m, n, (resparMatDescr_t)descr, valuesA,
        columnsA, offsetsA, nnz, counts, valuesC, columnsC, offsetsC, respar_DoubleComplex_(tolerance.x, tolerance.y));
}
static inline hipsparseStatus_t hipsparseSpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n,
    const float *a, int lda, const float *threshold, hipsparseMatDescr_t descr, const float *values, const int *offsets,
    const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csr_bufferSize)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n,
    const double *a, int lda, const double *threshold, hipsparseMatDescr_t descr, const double *values,
    const int *offsets, const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csr_bufferSize)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const float *a, int lda, const float *threshold, hipsparseMatDescr_t descr, const float *values, const int *offsets,
    const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csr_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const double *a, int lda, const double *threshold, hipsparseMatDescr_t descr, const double *values,
    const int *offsets, const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csr_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const float *a,
    int lda, const float *threshold, hipsparseMatDescr_t descr, int *offsets, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csrNnz)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, offsets, total, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const double *a,
    int lda, const double *threshold, hipsparseMatDescr_t descr, int *offsets, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csrNnz)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, offsets, total, buffer);
}
static inline hipsparseStatus_t hipsparseSpruneDense2csr(hipsparseHandle_t handle, int m, int n, const float *a,
    int lda, const float *threshold, hipsparseMatDescr_t descr, float *values, const int *offsets, int *columns,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csr)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csr(hipsparseHandle_t handle, int m, int n, const double *a,
    int lda, const double *threshold, hipsparseMatDescr_t descr, double *values, const int *offsets, int *columns,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csr)((resparHandle_t)handle, m, n, a, lda, threshold,
        (resparMatDescr_t)descr, values, offsets, columns, buffer);
}
static inline hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n,
    const float *a, int lda, float percentage, hipsparseMatDescr_t descr, const float *values, const int *offsets,
    const int *columns, pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csrByPercentage_bufferSize)((resparHandle_t)handle, m, n, a, lda,
        percentage, (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n,
    const double *a, int lda, double percentage, hipsparseMatDescr_t descr, const double *values, const int *offsets,
    const int *columns, pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csrByPercentage_bufferSize)((resparHandle_t)handle, m, n, a, lda,
        percentage, (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m,
    int n, const float *a, int lda, float percentage, hipsparseMatDescr_t descr, const float *values,
    const int *offsets, const int *columns, pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda,
        percentage, (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m,
    int n, const double *a, int lda, double percentage, hipsparseMatDescr_t descr, const double *values,
    const int *offsets, const int *columns, pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, a, lda,
        percentage, (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n,
    const float *a, int lda, float percentage, hipsparseMatDescr_t descr, int *offsets, int *total, pruneInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csrNnzByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, offsets, total, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n,
    const double *a, int lda, double percentage, hipsparseMatDescr_t descr, int *offsets, int *total, pruneInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csrNnzByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, offsets, total, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseSpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n,
    const float *a, int lda, float percentage, hipsparseMatDescr_t descr, float *values, const int *offsets,
    int *columns, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneDense2csrByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n,
    const double *a, int lda, double percentage, hipsparseMatDescr_t descr, double *values, const int *offsets,
    int *columns, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneDense2csrByPercentage)((resparHandle_t)handle, m, n, a, lda, percentage,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *threshold,
    hipsparseMatDescr_t descrC, const float *valuesC, const int *offsetsC, const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csr_bufferSize)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    const double *threshold, hipsparseMatDescr_t descrC, const double *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csr_bufferSize)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *threshold,
    hipsparseMatDescr_t descrC, const float *valuesC, const int *offsetsC, const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    const double *threshold, hipsparseMatDescr_t descrC, const double *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *threshold,
    hipsparseMatDescr_t descrC, int *offsetsC, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csrNnz)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA,
        valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, offsetsC, total, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    const double *threshold, hipsparseMatDescr_t descrC, int *offsetsC, int *total, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csrNnz)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA,
        valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, offsetsC, total, buffer);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *threshold,
    hipsparseMatDescr_t descrC, float *valuesC, const int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA,
        valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    const double *threshold, hipsparseMatDescr_t descrC, double *valuesC, const int *offsetsC, int *columnsC,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descrA,
        valuesA, offsetsA, columnsA, threshold, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n,
    int nnz, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    float percentage, hipsparseMatDescr_t descrC, const float *valuesC, const int *offsetsC, const int *columnsC,
    pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csrByPercentage_bufferSize)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n,
    int nnz, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    double percentage, hipsparseMatDescr_t descrC, const double *valuesC, const int *offsetsC, const int *columnsC,
    pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csrByPercentage_bufferSize)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    int nnz, hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA,
    float percentage, hipsparseMatDescr_t descrC, const float *valuesC, const int *offsetsC, const int *columnsC,
    pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    int nnz, hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA,
    double percentage, hipsparseMatDescr_t descrC, const double *valuesC, const int *offsetsC, const int *columnsC,
    pruneInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csrByPercentage_bufferSizeExt)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    hipsparseMatDescr_t descrC, int *offsetsC, int *total, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csrNnzByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, offsetsC, total,
        (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, double percentage,
    hipsparseMatDescr_t descrC, int *offsetsC, int *total, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csrNnzByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, offsetsC, total,
        (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const float *valuesA, const int *offsetsA, const int *columnsA, float percentage,
    hipsparseMatDescr_t descrC, float *valuesC, const int *offsetsC, int *columnsC, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSpruneCsr2csrByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descrA, const double *valuesA, const int *offsetsA, const int *columnsA, double percentage,
    hipsparseMatDescr_t descrC, double *valuesC, const int *offsetsC, int *columnsC, pruneInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDpruneCsr2csrByPercentage)((resparHandle_t)handle, m, n, nnz,
        (resparMatDescr_t)descrA, valuesA, offsetsA, columnsA, percentage, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int *p) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateIdentityPermutation)((resparHandle_t)handle, n, p);
}
static inline hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *rows, int nnz, int m,
    int *offsets, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcoo2csr)((resparHandle_t)handle, rows, nnz, m, offsets, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *offsets, int nnz, int m,
    int *rows, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsr2coo)((resparHandle_t)handle, offsets, nnz, m, rows, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    const int *rows, const int *columns, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcoosort_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, rows, columns,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int *rows,
    int *columns, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcoosortByRow)((resparHandle_t)handle, m, n, nnz, rows, columns, p, buffer);
}
static inline hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz, int *rows,
    int *columns, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcoosortByColumn)((resparHandle_t)handle, m, n, nnz, rows, columns, p, buffer);
}
static inline hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    const int *offsets, const int *indices, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrsort_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, offsets, indices,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    const int *offsets, const int *indices, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcscsort_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, offsets, indices,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, const int *offsets, int *columns, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrsort)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, offsets,
        columns, p, buffer);
}
static inline hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, const int *offsets, int *rows, int *p, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcscsort)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, offsets,
        rows, p, buffer);
}
static inline hipsparseStatus_t hipsparseScsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    float *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    double *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    hipComplex *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
    hipDoubleComplex *values, const int *offsets, int *columns, csru2csrInfo_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsru2csr_bufferSizeExt)((resparHandle_t)handle, m, n, nnz, values, offsets,
        columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, float *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseDcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, double *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseCcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, int *columns, csru2csrInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseZcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, int *columns, csru2csrInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsru2csr)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseScsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, float *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseDcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, double *values, const int *offsets, int *columns, csru2csrInfo_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseCcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, int *columns, csru2csrInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseZcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
    hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, int *columns, csru2csrInfo_t info,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2csru)((resparHandle_t)handle, m, n, nnz, (resparMatDescr_t)descr, values,
        offsets, columns, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz,
    const void *values, const int *offsets, const int *columns, void *newValues, int *newOffsets, int *rows,
    hipDataType valueType, hipsparseAction_t action, hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t algorithm,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCsr2cscEx2_bufferSize)((resparHandle_t)handle, m, n, nnz, values, offsets, columns,
        newValues, newOffsets, rows, valueType, (resparAction_t)action, (resparIndexBase_t)base,
        (resparCsr2CscAlg_t)algorithm, bufferSize);
}
static inline hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz, const void *values,
    const int *offsets, const int *columns, void *newValues, int *newOffsets, int *rows, hipDataType valueType,
    hipsparseAction_t action, hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t algorithm, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCsr2cscEx2)((resparHandle_t)handle, m, n, nnz, values, offsets, columns, newValues,
        newOffsets, rows, valueType, (resparAction_t)action, (resparIndexBase_t)base, (resparCsr2CscAlg_t)algorithm,
        buffer);
}
static inline hipsparseStatus_t hipsparseScsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const float *values,
    const int *offsets, const int *columns, float *newValues, int *rows, int *newOffsets, hipsparseAction_t action,
    hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsr2csc)((resparHandle_t)handle, m, n, nnz, values, offsets, columns, newValues,
        rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseDcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const double *values,
    const int *offsets, const int *columns, double *newValues, int *rows, int *newOffsets, hipsparseAction_t action,
    hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsr2csc)((resparHandle_t)handle, m, n, nnz, values, offsets, columns, newValues,
        rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseCcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
    const hipComplex *values, const int *offsets, const int *columns, hipComplex *newValues, int *rows, int *newOffsets,
    hipsparseAction_t action, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsr2csc)((resparHandle_t)handle, m, n, nnz, values, offsets, columns, newValues,
        rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseZcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
    const hipDoubleComplex *values, const int *offsets, const int *columns, hipDoubleComplex *newValues, int *rows,
    int *newOffsets, hipsparseAction_t action, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsr2csc)((resparHandle_t)handle, m, n, nnz, values, offsets, columns, newValues,
        rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const float *values, const int *offsets, const int *columns, int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseDgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const double *values, const int *offsets, const int *columns, int blockRows, int blockCols, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseCgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const hipComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseZgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const hipDoubleComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgebsr2gebsc_bufferSizeExt)((resparHandle_t)handle, mb, nb, nnzb, values, offsets,
        columns, blockRows, blockCols, bufferSize);
}
static inline hipsparseStatus_t hipsparseSgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const float *values, const int *offsets, const int *columns, int blockRows, int blockCols, float *newValues,
    int *rows, int *newOffsets, hipsparseAction_t action, hipsparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseDgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const double *values, const int *offsets, const int *columns, int blockRows, int blockCols, double *newValues,
    int *rows, int *newOffsets, hipsparseAction_t action, hipsparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseCgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const hipComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols,
    hipComplex *newValues, int *rows, int *newOffsets, hipsparseAction_t action, hipsparseIndexBase_t base,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseZgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
    const hipDoubleComplex *values, const int *offsets, const int *columns, int blockRows, int blockCols,
    hipDoubleComplex *newValues, int *rows, int *newOffsets, hipsparseAction_t action, hipsparseIndexBase_t base,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgebsr2gebsc)((resparHandle_t)handle, mb, nb, nnzb, values, offsets, columns,
        blockRows, blockCols, newValues, rows, newOffsets, (resparAction_t)action, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const float *alpha, hipsparseMatDescr_t descrA, int nnzA, const float *valuesA, const int *offsetsA,
    const int *columnsA, const float *beta, hipsparseMatDescr_t descrB, int nnzB, const float *valuesB,
    const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, const float *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const double *alpha, hipsparseMatDescr_t descrA, int nnzA, const double *valuesA, const int *offsetsA,
    const int *columnsA, const double *beta, hipsparseMatDescr_t descrB, int nnzB, const double *valuesB,
    const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, const double *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const hipComplex *alpha, hipsparseMatDescr_t descrA, int nnzA, const hipComplex *valuesA, const int *offsetsA,
    const int *columnsA, const hipComplex *beta, hipsparseMatDescr_t descrB, int nnzB, const hipComplex *valuesB,
    const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, const hipComplex *valuesC,
    const int *offsetsC, const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
    const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *valuesA,
    const int *offsetsA, const int *columnsA, const hipDoubleComplex *beta, hipsparseMatDescr_t descrB, int nnzB,
    const hipDoubleComplex *valuesB, const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC,
    const hipDoubleComplex *valuesC, const int *offsetsC, const int *columnsC, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrgeam2_bufferSizeExt)((resparHandle_t)handle, m, n, alpha,
        (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, bufferSize);
}
static inline hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
    int nnzA, const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB, int nnzB, const int *offsetsB,
    const int *columnsB, hipsparseMatDescr_t descrC, int *offsetsC, int *total) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrgeamNnz)((resparHandle_t)handle, m, n, (resparMatDescr_t)descrA, nnzA,
        offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, (resparMatDescr_t)descrC, offsetsC,
        total);
}
static inline hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n,
    hipsparseMatDescr_t descrA, int nnzA, const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB,
    int nnzB, const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, int *offsetsC, int *total,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrgeam2Nnz)((resparHandle_t)handle, m, n, (resparMatDescr_t)descrA, nnzA,
        offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, (resparMatDescr_t)descrC, offsetsC,
        total, buffer);
}
static inline hipsparseStatus_t hipsparseScsrgeam(hipsparseHandle_t handle, int m, int n, const float *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const float *valuesA, const int *offsetsA, const int *columnsA,
    const float *beta, hipsparseMatDescr_t descrB, int nnzB, const float *valuesB, const int *offsetsB,
    const int *columnsB, hipsparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrgeam)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseDcsrgeam(hipsparseHandle_t handle, int m, int n, const double *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const double *valuesA, const int *offsetsA, const int *columnsA,
    const double *beta, hipsparseMatDescr_t descrB, int nnzB, const double *valuesB, const int *offsetsB,
    const int *columnsB, hipsparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrgeam)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseCcsrgeam(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    const hipComplex *beta, hipsparseMatDescr_t descrB, int nnzB, const hipComplex *valuesB, const int *offsetsB,
    const int *columnsB, hipsparseMatDescr_t descrC, hipComplex *valuesC, int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrgeam)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseZcsrgeam(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA,
    const hipDoubleComplex *beta, hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *valuesB,
    const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, hipDoubleComplex *valuesC, int *offsetsC,
    int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrgeam)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const float *valuesA, const int *offsetsA, const int *columnsA,
    const float *beta, hipsparseMatDescr_t descrB, int nnzB, const float *valuesB, const int *offsetsB,
    const int *columnsB, hipsparseMatDescr_t descrC, float *valuesC, int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline hipsparseStatus_t hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const double *valuesA, const int *offsetsA, const int *columnsA,
    const double *beta, hipsparseMatDescr_t descrB, int nnzB, const double *valuesB, const int *offsetsB,
    const int *columnsB, hipsparseMatDescr_t descrC, double *valuesC, int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline hipsparseStatus_t hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const hipComplex *valuesA, const int *offsetsA, const int *columnsA,
    const hipComplex *beta, hipsparseMatDescr_t descrB, int nnzB, const hipComplex *valuesB, const int *offsetsB,
    const int *columnsB, hipsparseMatDescr_t descrC, hipComplex *valuesC, int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline hipsparseStatus_t hipsparseZcsrgeam2(hipsparseHandle_t handle, int m, int n,
    const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *valuesA,
    const int *offsetsA, const int *columnsA, const hipDoubleComplex *beta, hipsparseMatDescr_t descrB, int nnzB,
    const hipDoubleComplex *valuesB, const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC,
    hipDoubleComplex *valuesC, int *offsetsC, int *columnsC, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrgeam2)((resparHandle_t)handle, m, n, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, beta, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB,
        (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC, buffer);
}
static inline hipsparseStatus_t hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, hipsparseMatDescr_t descrA, int nnzA, const int *offsetsA,
    const int *columnsA, hipsparseMatDescr_t descrB, int nnzB, const int *offsetsB, const int *columnsB,
    hipsparseMatDescr_t descrC, int *offsetsC, int *total) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrgemmNnz)((resparHandle_t)handle, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, k, (resparMatDescr_t)descrA, nnzA, offsetsA, columnsA, (resparMatDescr_t)descrB,
        nnzB, offsetsB, columnsB, (resparMatDescr_t)descrC, offsetsC, total);
}
static inline hipsparseStatus_t hipsparseScsrgemm(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, hipsparseMatDescr_t descrA, int nnzA, const float *valuesA,
    const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB, int nnzB, const float *valuesB,
    const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, float *valuesC, const int *offsetsC,
    int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrgemm)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        m, n, k, (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseDcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, hipsparseMatDescr_t descrA, int nnzA, const double *valuesA,
    const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB, int nnzB, const double *valuesB,
    const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, double *valuesC, const int *offsetsC,
    int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrgemm)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        m, n, k, (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseCcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, hipsparseMatDescr_t descrA, int nnzA, const hipComplex *valuesA,
    const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB, int nnzB, const hipComplex *valuesB,
    const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC, hipComplex *valuesC, const int *offsetsC,
    int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrgemm)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        m, n, k, (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseZcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t opA,
    hipsparseOperation_t opB, int m, int n, int k, hipsparseMatDescr_t descrA, int nnzA,
    const hipDoubleComplex *valuesA, const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB, int nnzB,
    const hipDoubleComplex *valuesB, const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrC,
    hipDoubleComplex *valuesC, const int *offsetsC, int *columnsC) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrgemm)((resparHandle_t)handle, (resparOperation_t)opA, (resparOperation_t)opB,
        m, n, k, (resparMatDescr_t)descrA, nnzA, valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB,
        offsetsB, columnsB, (resparMatDescr_t)descrC, valuesC, offsetsC, columnsC);
}
static inline hipsparseStatus_t hipsparseScsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k,
    const float *alpha, hipsparseMatDescr_t descrA, int nnzA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrB, int nnzB, const int *offsetsB, const int *columnsB, const float *beta,
    hipsparseMatDescr_t descrD, int nnzD, const int *offsetsD, const int *columnsD, csrgemm2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrgemm2_bufferSizeExt)((resparHandle_t)handle, m, n, k, alpha,
        (resparMatDescr_t)descrA, nnzA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, offsetsD, columnsD, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k,
    const double *alpha, hipsparseMatDescr_t descrA, int nnzA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrB, int nnzB, const int *offsetsB, const int *columnsB, const double *beta,
    hipsparseMatDescr_t descrD, int nnzD, const int *offsetsD, const int *columnsD, csrgemm2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrgemm2_bufferSizeExt)((resparHandle_t)handle, m, n, k, alpha,
        (resparMatDescr_t)descrA, nnzA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, offsetsD, columnsD, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k,
    const hipComplex *alpha, hipsparseMatDescr_t descrA, int nnzA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrB, int nnzB, const int *offsetsB, const int *columnsB, const hipComplex *beta,
    hipsparseMatDescr_t descrD, int nnzD, const int *offsetsD, const int *columnsD, csrgemm2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrgemm2_bufferSizeExt)((resparHandle_t)handle, m, n, k, alpha,
        (resparMatDescr_t)descrA, nnzA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, offsetsD, columnsD, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k,
    const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA, int nnzA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrB, int nnzB, const int *offsetsB, const int *columnsB, const hipDoubleComplex *beta,
    hipsparseMatDescr_t descrD, int nnzD, const int *offsetsD, const int *columnsD, csrgemm2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrgemm2_bufferSizeExt)((resparHandle_t)handle, m, n, k, alpha,
        (resparMatDescr_t)descrA, nnzA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, offsetsD, columnsD, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k,
    hipsparseMatDescr_t descrA, int nnzA, const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB,
    int nnzB, const int *offsetsB, const int *columnsB, hipsparseMatDescr_t descrD, int nnzD, const int *offsetsD,
    const int *columnsD, hipsparseMatDescr_t descrC, int *offsetsC, int *total, csrgemm2Info_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrgemm2Nnz)((resparHandle_t)handle, m, n, k, (resparMatDescr_t)descrA, nnzA,
        offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, offsetsB, columnsB, (resparMatDescr_t)descrD, nnzD,
        offsetsD, columnsD, (resparMatDescr_t)descrC, offsetsC, total, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseScsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const float *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const float *valuesA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrB, int nnzB, const float *valuesB, const int *offsetsB, const int *columnsB,
    const float *beta, hipsparseMatDescr_t descrD, int nnzD, const float *valuesD, const int *offsetsD,
    const int *columnsD, hipsparseMatDescr_t descrC, float *valuesC, const int *offsetsC, int *columnsC,
    csrgemm2Info_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrgemm2)((resparHandle_t)handle, m, n, k, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, valuesD, offsetsD, columnsD, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseDcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const double *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const double *valuesA, const int *offsetsA, const int *columnsA,
    hipsparseMatDescr_t descrB, int nnzB, const double *valuesB, const int *offsetsB, const int *columnsB,
    const double *beta, hipsparseMatDescr_t descrD, int nnzD, const double *valuesD, const int *offsetsD,
    const int *columnsD, hipsparseMatDescr_t descrC, double *valuesC, const int *offsetsC, int *columnsC,
    csrgemm2Info_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrgemm2)((resparHandle_t)handle, m, n, k, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, valuesD, offsetsD, columnsD, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseCcsrgemm2(hipsparseHandle_t handle, int m, int n, int k,
    const hipComplex *alpha, hipsparseMatDescr_t descrA, int nnzA, const hipComplex *valuesA, const int *offsetsA,
    const int *columnsA, hipsparseMatDescr_t descrB, int nnzB, const hipComplex *valuesB, const int *offsetsB,
    const int *columnsB, const hipComplex *beta, hipsparseMatDescr_t descrD, int nnzD, const hipComplex *valuesD,
    const int *offsetsD, const int *columnsD, hipsparseMatDescr_t descrC, hipComplex *valuesC, const int *offsetsC,
    int *columnsC, csrgemm2Info_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrgemm2)((resparHandle_t)handle, m, n, k, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, valuesD, offsetsD, columnsD, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseZcsrgemm2(hipsparseHandle_t handle, int m, int n, int k,
    const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *valuesA,
    const int *offsetsA, const int *columnsA, hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *valuesB,
    const int *offsetsB, const int *columnsB, const hipDoubleComplex *beta, hipsparseMatDescr_t descrD, int nnzD,
    const hipDoubleComplex *valuesD, const int *offsetsD, const int *columnsD, hipsparseMatDescr_t descrC,
    hipDoubleComplex *valuesC, const int *offsetsC, int *columnsC, csrgemm2Info_t info, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrgemm2)((resparHandle_t)handle, m, n, k, alpha, (resparMatDescr_t)descrA, nnzA,
        valuesA, offsetsA, columnsA, (resparMatDescr_t)descrB, nnzB, valuesB, offsetsB, columnsB, beta,
        (resparMatDescr_t)descrD, nnzD, valuesD, offsetsD, columnsD, (resparMatDescr_t)descrC, valuesC, offsetsC,
        columnsC, (resparInfo_t)info, buffer);
}
static inline hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrsv2_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(hipsparseHandle_t handle, csrsm2Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXcsrsm2_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t handle, bsrsv2Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXbsrsv2_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t handle, bsrsm2Info_t info, int *position) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparXbsrsm2_zeroPivot)((resparHandle_t)handle, (resparInfo_t)info, position);
}
static inline hipsparseStatus_t hipsparseScsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csrsv2Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrsv2_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csrsv2Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrsv2_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, csrsv2Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrsv2_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns,
    csrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrsv2_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, float *values, const int *offsets, const int *columns, csrsv2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, double *values, const int *offsets, const int *columns, csrsv2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets, const int *columns, csrsv2Info_t info,
    size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets, const int *columns,
    csrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, csrsv2Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrsv2_analysis)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, csrsv2Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrsv2_analysis)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns,
    csrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrsv2_analysis)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns,
    csrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrsv2_analysis)((resparHandle_t)handle, (resparOperation_t)op, m, nnz,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseScsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, const float *alpha, hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns,
    csrsv2Info_t info, const float *b, float *x, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrsv2_solve)((resparHandle_t)handle, (resparOperation_t)op, m, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseDcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, const double *alpha, hipsparseMatDescr_t descr, const double *values, const int *offsets,
    const int *columns, csrsv2Info_t info, const double *b, double *x, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrsv2_solve)((resparHandle_t)handle, (resparOperation_t)op, m, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseCcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, const hipComplex *alpha, hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets,
    const int *columns, csrsv2Info_t info, const hipComplex *b, hipComplex *x, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrsv2_solve)((resparHandle_t)handle, (resparOperation_t)op, m, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseZcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int nnz, const hipDoubleComplex *alpha, hipsparseMatDescr_t descr, const hipDoubleComplex *values,
    const int *offsets, const int *columns, csrsv2Info_t info, const hipDoubleComplex *b, hipDoubleComplex *x,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrsv2_solve)((resparHandle_t)handle, (resparOperation_t)op, m, nnz, alpha,
        (resparMatDescr_t)descr, values, offsets, columns, (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy,
        buffer);
}
static inline hipsparseStatus_t hipsparseScsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const float *alpha,
    hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, const float *b, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrsm2_bufferSizeExt)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, bufferSize);
}
static inline hipsparseStatus_t hipsparseDcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const double *alpha,
    hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, const double *b, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrsm2_bufferSizeExt)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, bufferSize);
}
static inline hipsparseStatus_t hipsparseCcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const hipComplex *alpha,
    hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns, const hipComplex *b,
    int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrsm2_bufferSizeExt)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, bufferSize);
}
static inline hipsparseStatus_t hipsparseZcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns,
    const hipDoubleComplex *b, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrsm2_bufferSizeExt)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, bufferSize);
}
static inline hipsparseStatus_t hipsparseScsrsm2_analysis(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const float *alpha,
    hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, const float *b, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrsm2_analysis)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDcsrsm2_analysis(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const double *alpha,
    hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, const double *b, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrsm2_analysis)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCcsrsm2_analysis(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const hipComplex *alpha,
    hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns, const hipComplex *b,
    int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrsm2_analysis)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZcsrsm2_analysis(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns,
    const hipDoubleComplex *b, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrsm2_analysis)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseScsrsm2_solve(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const float *alpha,
    hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, float *b, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparScsrsm2_solve)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDcsrsm2_solve(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const double *alpha,
    hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, double *b, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDcsrsm2_solve)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCcsrsm2_solve(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const hipComplex *alpha,
    hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns, hipComplex *b, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCcsrsm2_solve)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZcsrsm2_solve(hipsparseHandle_t handle, int algorithm,
    hipsparseOperation_t opA, hipsparseOperation_t opB, int m, int n, int nnz, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns,
    hipDoubleComplex *b, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZcsrsm2_solve)((resparHandle_t)handle, algorithm, (resparOperation_t)opA,
        (resparOperation_t)opB, m, n, nnz, alpha, (resparMatDescr_t)descr, values, offsets, columns, b, ldb,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseSbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, float *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, double *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrsv2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, float *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, double *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, hipComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, hipDoubleComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, size_t *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrsv2_bufferSizeExt)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, const float *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, const double *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets,
    const int *columns, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, hipsparseMatDescr_t descr, const hipDoubleComplex *values,
    const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrsv2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseSbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, const float *alpha, hipsparseMatDescr_t descr, const float *values,
    const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info, const float *b, float *x,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, const double *alpha, hipsparseMatDescr_t descr, const double *values,
    const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info, const double *b, double *x,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, const hipComplex *alpha, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info,
    const hipComplex *b, hipComplex *x, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t op, int mb, int nnzb, const hipDoubleComplex *alpha, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim, bsrsv2Info_t info,
    const hipDoubleComplex *b, hipDoubleComplex *x, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrsv2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)op, mb, nnzb, alpha, (resparMatDescr_t)descr, values, offsets, columns, blockDim,
        (resparInfo_t)info, b, x, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseSbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    float *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseDbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    double *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseCbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    hipComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseZbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrsm2_bufferSize)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, bufferSize);
}
static inline hipsparseStatus_t hipsparseSbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    const float *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    const double *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    const hipComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, hipsparseMatDescr_t descr,
    const hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim, bsrsm2Info_t info,
    hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrsm2_analysis)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, (resparMatDescr_t)descr, values, offsets, columns,
        blockDim, (resparInfo_t)info, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseSbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, const float *alpha,
    hipsparseMatDescr_t descr, const float *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const float *b, int ldb, float *x, int ldx, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseDbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, const double *alpha,
    hipsparseMatDescr_t descr, const double *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const double *b, int ldb, double *x, int ldx, hipsparseSolvePolicy_t policy, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseCbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, const hipComplex *alpha,
    hipsparseMatDescr_t descr, const hipComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const hipComplex *b, int ldb, hipComplex *x, int ldx, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseZbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t direction,
    hipsparseOperation_t opA, hipsparseOperation_t opX, int mb, int n, int nnzb, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descr, const hipDoubleComplex *values, const int *offsets, const int *columns, int blockDim,
    bsrsm2Info_t info, const hipDoubleComplex *b, int ldb, hipDoubleComplex *x, int ldx, hipsparseSolvePolicy_t policy,
    void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZbsrsm2_solve)((resparHandle_t)handle, (resparDirection_t)direction,
        (resparOperation_t)opA, (resparOperation_t)opX, mb, n, nnzb, alpha, (resparMatDescr_t)descr, values, offsets,
        columns, blockDim, (resparInfo_t)info, b, ldb, x, ldx, (resparSolvePolicy_t)policy, buffer);
}
static inline hipsparseStatus_t hipsparseSaxpyi(hipsparseHandle_t handle, int nnz, const float *alpha, const float *x,
    const int *indices, float *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSaxpyi)((resparHandle_t)handle, nnz, alpha, x, indices, y,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseDaxpyi(hipsparseHandle_t handle, int nnz, const double *alpha, const double *x,
    const int *indices, double *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDaxpyi)((resparHandle_t)handle, nnz, alpha, x, indices, y,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseCaxpyi(hipsparseHandle_t handle, int nnz, const hipComplex *alpha,
    const hipComplex *x, const int *indices, hipComplex *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCaxpyi)((resparHandle_t)handle, nnz, alpha, x, indices, y,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseZaxpyi(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *alpha,
    const hipDoubleComplex *x, const int *indices, hipDoubleComplex *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZaxpyi)((resparHandle_t)handle, nnz, alpha, x, indices, y,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseSdoti(hipsparseHandle_t handle, int nnz, const float *x, const int *indices,
    const float *y, float *result, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSdoti)((resparHandle_t)handle, nnz, x, indices, y, result,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseDdoti(hipsparseHandle_t handle, int nnz, const double *x, const int *indices,
    const double *y, double *result, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDdoti)((resparHandle_t)handle, nnz, x, indices, y, result,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseCdoti(hipsparseHandle_t handle, int nnz, const hipComplex *x,
    const int *indices, const hipComplex *y, hipComplex *result, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCdoti)((resparHandle_t)handle, nnz, x, indices, y, result,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseZdoti(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *x,
    const int *indices, const hipDoubleComplex *y, hipDoubleComplex *result, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZdoti)((resparHandle_t)handle, nnz, x, indices, y, result,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t handle, int nnz, const hipComplex *x,
    const int *indices, const hipComplex *y, hipComplex *result, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCdotci)((resparHandle_t)handle, nnz, x, indices, y, result,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *x,
    const int *indices, const hipDoubleComplex *y, hipDoubleComplex *result, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZdotci)((resparHandle_t)handle, nnz, x, indices, y, result,
        (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t handle, int nnz, const float *y, float *x,
    const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgthr)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t handle, int nnz, const double *y, double *x,
    const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgthr)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t handle, int nnz, const hipComplex *y, hipComplex *x,
    const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgthr)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *y,
    hipDoubleComplex *x, const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgthr)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseSgthrz(hipsparseHandle_t handle, int nnz, float *y, float *x,
    const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgthrz)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseDgthrz(hipsparseHandle_t handle, int nnz, double *y, double *x,
    const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgthrz)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseCgthrz(hipsparseHandle_t handle, int nnz, hipComplex *y, hipComplex *x,
    const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgthrz)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseZgthrz(hipsparseHandle_t handle, int nnz, hipDoubleComplex *y,
    hipDoubleComplex *x, const int *indices, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgthrz)((resparHandle_t)handle, nnz, y, x, indices, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t handle, int nnz, const float *x, const int *indices,
    float *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSsctr)((resparHandle_t)handle, nnz, x, indices, y, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t handle, int nnz, const double *x, const int *indices,
    double *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDsctr)((resparHandle_t)handle, nnz, x, indices, y, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t handle, int nnz, const hipComplex *x,
    const int *indices, hipComplex *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCsctr)((resparHandle_t)handle, nnz, x, indices, y, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *x,
    const int *indices, hipDoubleComplex *y, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZsctr)((resparHandle_t)handle, nnz, x, indices, y, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseSroti(hipsparseHandle_t handle, int nnz, float *x, const int *indices,
    float *y, const float *c, const float *s, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSroti)((resparHandle_t)handle, nnz, x, indices, y, c, s, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseDroti(hipsparseHandle_t handle, int nnz, double *x, const int *indices,
    double *y, const double *c, const double *s, hipsparseIndexBase_t base) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDroti)((resparHandle_t)handle, nnz, x, indices, y, c, s, (resparIndexBase_t)base);
}
static inline hipsparseStatus_t hipsparseSgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int n, int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseDgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int n, int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseCgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int n, int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseZgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
    int n, int nnz, int *bufferSize) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgemvi_bufferSize)((resparHandle_t)handle, (resparOperation_t)op, m, n, nnz,
        bufferSize);
}
static inline hipsparseStatus_t hipsparseSgemvi(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    const float *alpha, const float *a, int lda, int nnz, const float *x, const int *indices, const float *beta,
    float *y, hipsparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparSgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseDgemvi(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    const double *alpha, const double *a, int lda, int nnz, const double *x, const int *indices, const double *beta,
    double *y, hipsparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseCgemvi(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    const hipComplex *alpha, const hipComplex *a, int lda, int nnz, const hipComplex *x, const int *indices,
    const hipComplex *beta, hipComplex *y, hipsparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseZgemvi(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n,
    const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda, int nnz, const hipDoubleComplex *x,
    const int *indices, const hipDoubleComplex *beta, hipDoubleComplex *y, hipsparseIndexBase_t base, void *buffer) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparZgemvi)((resparHandle_t)handle, (resparOperation_t)op, m, n, alpha, a, lda, nnz, x,
        indices, beta, y, (resparIndexBase_t)base, buffer);
}
static inline hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateCsrsm2Info(csrsm2Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyCsrsm2Info(csrsm2Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateCsrgemm2Info(csrgemm2Info_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}
static inline hipsparseStatus_t hipsparseCreateColorInfo(hipsparseColorInfo_t *info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparCreateInfo)((resparInfo_t *)info);
}
static inline hipsparseStatus_t hipsparseDestroyColorInfo(hipsparseColorInfo_t info) {
    resparFollow(RESPAR_VENDOR_HIPSPARSE);
    return (hipsparseStatus_t)(resparDestroyInfo)((resparInfo_t)info);
}

#endif
