! respar for Fortran: the constants and the functions of respar.h. MIT licence.
!
! Handles and descriptors are of type(c_ptr). So are arrays and scalars that may lie on a device: pass c_loc(array), or an
! address from the GPU's runtime. What a function writes on the host is an ordinary argument.
!
! Generated from crates/respar-capi by headers/generate.py.
module respar
    use, intrinsic :: iso_c_binding
    implicit none

    integer(c_int), parameter :: RESPAR_VER_MAJOR = 0
    integer(c_int), parameter :: RESPAR_VER_MINOR = 2
    integer(c_int), parameter :: RESPAR_VER_PATCH = 0
    integer(c_int), parameter :: RESPAR_STREAM_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_STREAM_IN_ORDER = 1
    integer(c_int), parameter :: RESPAR_STREAM_OUT_OF_ORDER = 2
    integer(c_int), parameter :: RESPAR_R_32F = 0
    integer(c_int), parameter :: RESPAR_R_64F = 1
    integer(c_int), parameter :: RESPAR_R_16F = 2
    integer(c_int), parameter :: RESPAR_C_32F = 4
    integer(c_int), parameter :: RESPAR_C_64F = 5
    integer(c_int), parameter :: RESPAR_R_16BF = 14
    integer(c_int), parameter :: RESPAR_STATUS_SUCCESS = 0
    integer(c_int), parameter :: RESPAR_STATUS_NOT_INITIALIZED = 1
    integer(c_int), parameter :: RESPAR_STATUS_ALLOC_FAILED = 2
    integer(c_int), parameter :: RESPAR_STATUS_INVALID_VALUE = 3
    integer(c_int), parameter :: RESPAR_STATUS_ARCH_MISMATCH = 4
    integer(c_int), parameter :: RESPAR_STATUS_MAPPING_ERROR = 5
    integer(c_int), parameter :: RESPAR_STATUS_EXECUTION_FAILED = 6
    integer(c_int), parameter :: RESPAR_STATUS_INTERNAL_ERROR = 7
    integer(c_int), parameter :: RESPAR_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8
    integer(c_int), parameter :: RESPAR_STATUS_ZERO_PIVOT = 9
    integer(c_int), parameter :: RESPAR_STATUS_NOT_SUPPORTED = 10
    integer(c_int), parameter :: RESPAR_STATUS_INSUFFICIENT_RESOURCES = 11
    integer(c_int), parameter :: RESPAR_POINTER_MODE_HOST = 0
    integer(c_int), parameter :: RESPAR_POINTER_MODE_DEVICE = 1
    integer(c_int), parameter :: RESPAR_DEVICE_CPU = 0
    integer(c_int), parameter :: RESPAR_DEVICE_CUDA = 1
    integer(c_int), parameter :: RESPAR_DEVICE_HIP = 2
    integer(c_int), parameter :: RESPAR_VENDOR_NONE = 0
    integer(c_int), parameter :: RESPAR_VENDOR_CUSPARSE = 1
    integer(c_int), parameter :: RESPAR_VENDOR_HIPSPARSE = 2
    integer(c_int), parameter :: RESPAR_ORDER_COL = 1
    integer(c_int), parameter :: RESPAR_ORDER_ROW = 2
    integer(c_int), parameter :: RESPAR_INDEX_16U = 1
    integer(c_int), parameter :: RESPAR_INDEX_32I = 2
    integer(c_int), parameter :: RESPAR_INDEX_64I = 3
    integer(c_int), parameter :: RESPAR_INDEX_BASE_ZERO = 0
    integer(c_int), parameter :: RESPAR_INDEX_BASE_ONE = 1
    integer(c_int), parameter :: RESPAR_FORMAT_CSR = 1
    integer(c_int), parameter :: RESPAR_FORMAT_CSC = 2
    integer(c_int), parameter :: RESPAR_FORMAT_COO = 3
    integer(c_int), parameter :: RESPAR_FORMAT_COO_AOS = 4
    integer(c_int), parameter :: RESPAR_FORMAT_BLOCKED_ELL = 5
    integer(c_int), parameter :: RESPAR_FORMAT_BSR = 6
    integer(c_int), parameter :: RESPAR_FORMAT_SLICED_ELLPACK = 7
    integer(c_int), parameter :: RESPAR_SPMAT_FILL_MODE = 0
    integer(c_int), parameter :: RESPAR_SPMAT_DIAG_TYPE = 1
    integer(c_int), parameter :: RESPAR_GRAPH_TEST_OFF = 0
    integer(c_int), parameter :: RESPAR_GRAPH_TEST_ONCE = 1
    integer(c_int), parameter :: RESPAR_GRAPH_TEST_STRICT = 2
    integer(c_int), parameter :: RESPAR_CALLBACK_ENQUEUES = 0
    integer(c_int), parameter :: RESPAR_CALLBACK_COMPUTES = 1
    integer(c_int), parameter :: RESPAR_SPARSETODENSE_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_DENSETOSPARSE_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_FLAW_NONE = 0
    integer(c_int), parameter :: RESPAR_FLAW_NOT_POSITIVE_DEFINITE = 1
    integer(c_int), parameter :: RESPAR_FLAW_SINGULAR = 2
    integer(c_int), parameter :: RESPAR_FLAW_NOT_FINITE = 3
    integer(c_int), parameter :: RESPAR_OPERATION_NON_TRANSPOSE = 0
    integer(c_int), parameter :: RESPAR_OPERATION_TRANSPOSE = 1
    integer(c_int), parameter :: RESPAR_OPERATION_CONJUGATE_TRANSPOSE = 2
    integer(c_int), parameter :: RESPAR_SDDMM_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_SOLVER_CG = 0
    integer(c_int), parameter :: RESPAR_SOLVER_BICGSTAB = 1
    integer(c_int), parameter :: RESPAR_SOLVER_GMRES = 2
    integer(c_int), parameter :: RESPAR_SOLVER_MINRES = 3
    integer(c_int), parameter :: RESPAR_SOLVER_FGMRES = 4
    integer(c_int), parameter :: RESPAR_SOLVER_LSQR = 5
    integer(c_int), parameter :: RESPAR_SOLVER_LSMR = 6
    integer(c_int), parameter :: RESPAR_SOLVER_RICHARDSON = 7
    integer(c_int), parameter :: RESPAR_SOLVER_DIRECT = 8
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_NONE = 0
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_JACOBI = 1
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_BLOCK_JACOBI = 2
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_ILU0 = 3
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_IC0 = 4
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_ILUK = 5
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_ILUT = 6
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_CHEBYSHEV = 7
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_AMG = 8
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_CHOLESKY = 9
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_LDLH = 10
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_LDLT = 11
    integer(c_int), parameter :: RESPAR_PRECONDITIONER_LU = 12
    integer(c_int), parameter :: RESPAR_SOLVER_RELATIVE_TOLERANCE = 0
    integer(c_int), parameter :: RESPAR_SOLVER_ABSOLUTE_TOLERANCE = 1
    integer(c_int), parameter :: RESPAR_SOLVER_MAX_ITERATIONS = 2
    integer(c_int), parameter :: RESPAR_SOLVER_FIRST_GUESS = 3
    integer(c_int), parameter :: RESPAR_SOLVER_RESTART = 4
    integer(c_int), parameter :: RESPAR_SOLVER_BLOCK_SIZE = 5
    integer(c_int), parameter :: RESPAR_SOLVER_DAMPING = 6
    integer(c_int), parameter :: RESPAR_SOLVER_FILL_LEVEL = 7
    integer(c_int), parameter :: RESPAR_SOLVER_DROP_TOLERANCE = 8
    integer(c_int), parameter :: RESPAR_SOLVER_FILL_FACTOR = 9
    integer(c_int), parameter :: RESPAR_SOLVER_DIAGONAL_SHIFT = 10
    integer(c_int), parameter :: RESPAR_SOLVER_DEGREE = 11
    integer(c_int), parameter :: RESPAR_STOP_CONVERGED = 1
    integer(c_int), parameter :: RESPAR_STOP_ITERATION_LIMIT = 2
    integer(c_int), parameter :: RESPAR_STOP_BREAKDOWN = 3
    integer(c_int), parameter :: RESPAR_STOP_INDEFINITE = 4
    integer(c_int), parameter :: RESPAR_STOP_NOT_FINITE = 5
    integer(c_int), parameter :: RESPAR_STOP_STAGNATION = 6
    integer(c_int), parameter :: RESPAR_SPGEMM_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_SPGEMM_CSR_ALG_DETERMINISTIC = 1
    integer(c_int), parameter :: RESPAR_SPGEMM_CSR_ALG_NONDETERMINISTIC = 2
    integer(c_int), parameter :: RESPAR_SPGEMM_ALG1 = 3
    integer(c_int), parameter :: RESPAR_SPGEMM_ALG2 = 4
    integer(c_int), parameter :: RESPAR_SPGEMM_ALG3 = 5
    integer(c_int), parameter :: RESPAR_SPMM_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_SPMM_COO_ALG1 = 1
    integer(c_int), parameter :: RESPAR_SPMM_COO_ALG2 = 2
    integer(c_int), parameter :: RESPAR_SPMM_COO_ALG3 = 3
    integer(c_int), parameter :: RESPAR_SPMM_CSR_ALG1 = 4
    integer(c_int), parameter :: RESPAR_SPMM_COO_ALG4 = 5
    integer(c_int), parameter :: RESPAR_SPMM_CSR_ALG2 = 6
    integer(c_int), parameter :: RESPAR_SPMM_CSR_ALG3 = 12
    integer(c_int), parameter :: RESPAR_SPMM_BLOCKED_ELL_ALG1 = 13
    integer(c_int), parameter :: RESPAR_SPMM_BSR_ALG1 = 14
    integer(c_int), parameter :: RESPAR_SPMV_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_SPMV_COO_ALG1 = 1
    integer(c_int), parameter :: RESPAR_SPMV_CSR_ALG1 = 2
    integer(c_int), parameter :: RESPAR_SPMV_CSR_ALG2 = 3
    integer(c_int), parameter :: RESPAR_SPMV_COO_ALG2 = 4
    integer(c_int), parameter :: RESPAR_SPMV_SELL_ALG1 = 5
    integer(c_int), parameter :: RESPAR_SPMV_BSR_ALG1 = 6
    integer(c_int), parameter :: RESPAR_SPSV_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_SPSV_UPDATE_GENERAL = 0
    integer(c_int), parameter :: RESPAR_SPSV_UPDATE_DIAGONAL = 1
    integer(c_int), parameter :: RESPAR_SPSM_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_SPSM_UPDATE_GENERAL = 0
    integer(c_int), parameter :: RESPAR_SPSM_UPDATE_DIAGONAL = 1
    integer(c_int), parameter :: RESPAR_SPMM_OP_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_MATRIX_TYPE_GENERAL = 0
    integer(c_int), parameter :: RESPAR_MATRIX_TYPE_SYMMETRIC = 1
    integer(c_int), parameter :: RESPAR_MATRIX_TYPE_HERMITIAN = 2
    integer(c_int), parameter :: RESPAR_MATRIX_TYPE_TRIANGULAR = 3
    integer(c_int), parameter :: RESPAR_FILL_MODE_LOWER = 0
    integer(c_int), parameter :: RESPAR_FILL_MODE_UPPER = 1
    integer(c_int), parameter :: RESPAR_DIAG_TYPE_NON_UNIT = 0
    integer(c_int), parameter :: RESPAR_DIAG_TYPE_UNIT = 1
    integer(c_int), parameter :: RESPAR_ACTION_SYMBOLIC = 0
    integer(c_int), parameter :: RESPAR_ACTION_NUMERIC = 1
    integer(c_int), parameter :: RESPAR_CSR2CSC_ALG_DEFAULT = 0
    integer(c_int), parameter :: RESPAR_CSR2CSC_ALG1 = 1
    integer(c_int), parameter :: RESPAR_CSR2CSC_ALG2 = 2
    integer(c_int), parameter :: RESPAR_DIRECTION_ROW = 0
    integer(c_int), parameter :: RESPAR_DIRECTION_COLUMN = 1
    integer(c_int), parameter :: RESPAR_HYB_PARTITION_AUTO = 0
    integer(c_int), parameter :: RESPAR_HYB_PARTITION_USER = 1
    integer(c_int), parameter :: RESPAR_HYB_PARTITION_MAX = 2
    integer(c_int), parameter :: RESPAR_SOLVE_POLICY_NO_LEVEL = 0
    integer(c_int), parameter :: RESPAR_SOLVE_POLICY_USE_LEVEL = 1

    interface
        integer(c_int) function resparCreate(handle) bind(c, name="resparCreate")
            import
            type(c_ptr), intent(out) :: handle
        end function
        integer(c_int) function resparDestroy(handle) bind(c, name="resparDestroy")
            import
            type(c_ptr), value :: handle
        end function
        integer(c_int) function resparGetVersion(handle, version) bind(c, name="resparGetVersion_v2")
            import
            type(c_ptr), value :: handle
            integer(c_int), intent(out) :: version
        end function
        integer(c_int) function resparGetGitRevision(handle, revision) bind(c, name="resparGetGitRevision")
            import
            type(c_ptr), value :: handle, revision
        end function
        integer(c_int) function resparGetProperty(property, value) bind(c, name="resparGetProperty")
            import
            integer(c_int), value :: property
            integer(c_int), intent(out) :: value
        end function
        integer(c_int) function resparSetStream(handle, stream) bind(c, name="resparSetStream")
            import
            type(c_ptr), value :: handle, stream
        end function
        integer(c_int) function resparSetStreamObject(handle, stream) bind(c, name="resparSetStreamObject")
            import
            type(c_ptr), value :: handle, stream
        end function
        integer(c_int) function resparGetStream(handle, stream) bind(c, name="resparGetStream")
            import
            type(c_ptr), value :: handle, stream
        end function
        integer(c_int) function resparSetPointerMode(handle, mode) bind(c, name="resparSetPointerMode")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: mode
        end function
        integer(c_int) function resparGetPointerMode(handle, mode) bind(c, name="resparGetPointerMode")
            import
            type(c_ptr), value :: handle
            integer(c_int), intent(out) :: mode
        end function
        type(c_ptr) function resparGetErrorName(status) bind(c, name="resparGetErrorName")
            import
            integer(c_int), value :: status
        end function
        type(c_ptr) function resparGetErrorString(status) bind(c, name="resparGetErrorString")
            import
            integer(c_int), value :: status
        end function
        type(c_ptr) function resparGetLastError() bind(c, name="resparGetLastError")
            import
        end function
        integer(c_int) function resparGetDeviceCount(kind, count) bind(c, name="resparGetDeviceCount")
            import
            integer(c_int), value :: kind
            integer(c_int), intent(out) :: count
        end function
        integer(c_int) function resparStreamCreate(stream, kind, index, flags) bind(c, name="resparStreamCreate")
            import
            type(c_ptr), intent(out) :: stream
            integer(c_int), value :: kind, index, flags
        end function
        integer(c_int) function resparStreamWait(stream) bind(c, name="resparStreamWait")
            import
            type(c_ptr), value :: stream
        end function
        integer(c_int) function resparStreamGetDevice(stream, kind, index) bind(c, name="resparStreamGetDevice")
            import
            type(c_ptr), value :: stream
            integer(c_int), intent(out) :: kind, index
        end function
        integer(c_int) function resparStreamDestroy(stream) bind(c, name="resparStreamDestroy")
            import
            type(c_ptr), value :: stream
        end function
        subroutine resparFollow(vendor) bind(c, name="resparFollow")
            import
            integer(c_int), value :: vendor
        end subroutine
        integer(c_int) function resparCreateDnMat(descr, rows, cols, ld, values, valueType, order) bind(c, &
            name="resparCreateDnMat")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, ld
            type(c_ptr), value :: values
            integer(c_int), value :: valueType, order
        end function
        integer(c_int) function resparCreateConstDnMat(descr, rows, cols, ld, values, valueType, order) bind(c, &
            name="resparCreateConstDnMat")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, ld
            type(c_ptr), value :: values
            integer(c_int), value :: valueType, order
        end function
        integer(c_int) function resparDestroyDnMat(descr) bind(c, name="resparDestroyDnMat")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparDnMatGet(descr, rows, cols, ld, values, valueType, order) bind(c, &
            name="resparDnMatGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, ld
            type(c_ptr), intent(out) :: values
            integer(c_int), intent(out) :: valueType, order
        end function
        integer(c_int) function resparConstDnMatGet(descr, rows, cols, ld, values, valueType, order) bind(c, &
            name="resparConstDnMatGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, ld
            type(c_ptr), intent(out) :: values
            integer(c_int), intent(out) :: valueType, order
        end function
        integer(c_int) function resparDnMatGetValues(descr, values) bind(c, name="resparDnMatGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparConstDnMatGetValues(descr, values) bind(c, name="resparConstDnMatGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparDnMatSetValues(descr, values) bind(c, name="resparDnMatSetValues")
            import
            type(c_ptr), value :: descr, values
        end function
        integer(c_int) function resparDnMatSetStridedBatch(descr, batchCount, batchStride) bind(c, &
            name="resparDnMatSetStridedBatch")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batchCount
            integer(c_int64_t), value :: batchStride
        end function
        integer(c_int) function resparDnMatGetStridedBatch(descr, batchCount, batchStride) bind(c, &
            name="resparDnMatGetStridedBatch")
            import
            type(c_ptr), value :: descr
            integer(c_int), intent(out) :: batchCount
            integer(c_int64_t), intent(out) :: batchStride
        end function
        integer(c_int) function resparCreateDnVec(descr, size, values, valueType) bind(c, name="resparCreateDnVec")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: size
            type(c_ptr), value :: values
            integer(c_int), value :: valueType
        end function
        integer(c_int) function resparCreateConstDnVec(descr, size, values, valueType) bind(c, &
            name="resparCreateConstDnVec")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: size
            type(c_ptr), value :: values
            integer(c_int), value :: valueType
        end function
        integer(c_int) function resparDestroyDnVec(descr) bind(c, name="resparDestroyDnVec")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparDnVecGet(descr, size, values, valueType) bind(c, name="resparDnVecGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: size
            type(c_ptr), intent(out) :: values
            integer(c_int), intent(out) :: valueType
        end function
        integer(c_int) function resparConstDnVecGet(descr, size, values, valueType) bind(c, &
            name="resparConstDnVecGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: size
            type(c_ptr), intent(out) :: values
            integer(c_int), intent(out) :: valueType
        end function
        integer(c_int) function resparDnVecGetValues(descr, values) bind(c, name="resparDnVecGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparConstDnVecGetValues(descr, values) bind(c, name="resparConstDnVecGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparDnVecSetValues(descr, values) bind(c, name="resparDnVecSetValues")
            import
            type(c_ptr), value :: descr, values
        end function
        integer(c_int) function resparCreateCsr(descr, rows, cols, nnz, offsets, columns, values, offsetsType, &
            idxType, idxBase, valueType) bind(c, name="resparCreateCsr")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: offsets, columns, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateConstCsr(descr, rows, cols, nnz, offsets, columns, values, offsetsType, &
            idxType, idxBase, valueType) bind(c, name="resparCreateConstCsr")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: offsets, columns, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparCsrGet(descr, rows, cols, nnz, offsets, columns, values, offsetsType, idxType, &
            idxBase, valueType) bind(c, name="resparCsrGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
            type(c_ptr), intent(out) :: offsets, columns, values
            integer(c_int), intent(out) :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparConstCsrGet(descr, rows, cols, nnz, offsets, columns, values, offsetsType, &
            idxType, idxBase, valueType) bind(c, name="resparConstCsrGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
            type(c_ptr), intent(out) :: offsets, columns, values
            integer(c_int), intent(out) :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparCsrSetPointers(descr, offsets, columns, values) bind(c, &
            name="resparCsrSetPointers")
            import
            type(c_ptr), value :: descr, offsets, columns, values
        end function
        integer(c_int) function resparCreateCsc(descr, rows, cols, nnz, offsets, indices, values, offsetsType, &
            idxType, idxBase, valueType) bind(c, name="resparCreateCsc")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: offsets, indices, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateConstCsc(descr, rows, cols, nnz, offsets, indices, values, offsetsType, &
            idxType, idxBase, valueType) bind(c, name="resparCreateConstCsc")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: offsets, indices, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparCscGet(descr, rows, cols, nnz, offsets, indices, values, offsetsType, idxType, &
            idxBase, valueType) bind(c, name="resparCscGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
            type(c_ptr), intent(out) :: offsets, indices, values
            integer(c_int), intent(out) :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparConstCscGet(descr, rows, cols, nnz, offsets, indices, values, offsetsType, &
            idxType, idxBase, valueType) bind(c, name="resparConstCscGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
            type(c_ptr), intent(out) :: offsets, indices, values
            integer(c_int), intent(out) :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparCscSetPointers(descr, offsets, indices, values) bind(c, &
            name="resparCscSetPointers")
            import
            type(c_ptr), value :: descr, offsets, indices, values
        end function
        integer(c_int) function resparCreateCoo(descr, rows, cols, nnz, rowIndices, columns, values, idxType, idxBase, &
            valueType) bind(c, name="resparCreateCoo")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: rowIndices, columns, values
            integer(c_int), value :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateConstCoo(descr, rows, cols, nnz, rowIndices, columns, values, idxType, &
            idxBase, valueType) bind(c, name="resparCreateConstCoo")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: rowIndices, columns, values
            integer(c_int), value :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCooGet(descr, rows, cols, nnz, rowIndices, columns, values, idxType, idxBase, &
            valueType) bind(c, name="resparCooGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
            type(c_ptr), intent(out) :: rowIndices, columns, values
            integer(c_int), intent(out) :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparConstCooGet(descr, rows, cols, nnz, rowIndices, columns, values, idxType, &
            idxBase, valueType) bind(c, name="resparConstCooGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
            type(c_ptr), intent(out) :: rowIndices, columns, values
            integer(c_int), intent(out) :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCooSetPointers(descr, rowIndices, columns, values) bind(c, &
            name="resparCooSetPointers")
            import
            type(c_ptr), value :: descr, rowIndices, columns, values
        end function
        integer(c_int) function resparCreateBsr(descr, blockRows, blockCols, blocks, rowBlockSize, colBlockSize, &
            offsets, columns, values, offsetsType, idxType, idxBase, valueType, order) bind(c, name="resparCreateBsr")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: blockRows, blockCols, blocks, rowBlockSize, colBlockSize
            type(c_ptr), value :: offsets, columns, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType, order
        end function
        integer(c_int) function resparCreateConstBsr(descr, blockRows, blockCols, blocks, rowBlockSize, colBlockSize, &
            offsets, columns, values, offsetsType, idxType, idxBase, valueType, order) bind(c, &
            name="resparCreateConstBsr")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: blockRows, blockCols, blocks, rowBlockSize, colBlockSize
            type(c_ptr), value :: offsets, columns, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType, order
        end function
        integer(c_int) function resparCsrSetStridedBatch(descr, batchCount, offsetsStride, entriesStride) bind(c, &
            name="resparCsrSetStridedBatch")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batchCount
            integer(c_int64_t), value :: offsetsStride, entriesStride
        end function
        integer(c_int) function resparCooSetStridedBatch(descr, batchCount, batchStride) bind(c, &
            name="resparCooSetStridedBatch")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batchCount
            integer(c_int64_t), value :: batchStride
        end function
        integer(c_int) function resparBsrSetStridedBatch(descr, batchCount, offsetsStride, columnsStride, &
            valuesStride) bind(c, name="resparBsrSetStridedBatch")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batchCount
            integer(c_int64_t), value :: offsetsStride, columnsStride, valuesStride
        end function
        integer(c_int) function resparSpMatSetStridedBatch(descr, batchCount) bind(c, &
            name="resparSpMatSetStridedBatch")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batchCount
        end function
        integer(c_int) function resparCreateCooAoS(descr, rows, cols, nnz, pairs, values, idxType, idxBase, valueType) &
            bind(c, name="resparCreateCooAoS")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: pairs, values
            integer(c_int), value :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCooAoSGet(descr, rows, cols, nnz, pairs, values, idxType, idxBase, valueType) &
            bind(c, name="resparCooAoSGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
            type(c_ptr), intent(out) :: pairs, values
            integer(c_int), intent(out) :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateBlockedEll(descr, rows, cols, blockSize, ellCols, columns, values, &
            idxType, idxBase, valueType) bind(c, name="resparCreateBlockedEll")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, blockSize, ellCols
            type(c_ptr), value :: columns, values
            integer(c_int), value :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateConstBlockedEll(descr, rows, cols, blockSize, ellCols, columns, values, &
            idxType, idxBase, valueType) bind(c, name="resparCreateConstBlockedEll")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, blockSize, ellCols
            type(c_ptr), value :: columns, values
            integer(c_int), value :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparBlockedEllGet(descr, rows, cols, blockSize, ellCols, columns, values, idxType, &
            idxBase, valueType) bind(c, name="resparBlockedEllGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, blockSize, ellCols
            type(c_ptr), intent(out) :: columns, values
            integer(c_int), intent(out) :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparConstBlockedEllGet(descr, rows, cols, blockSize, ellCols, columns, values, &
            idxType, idxBase, valueType) bind(c, name="resparConstBlockedEllGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, blockSize, ellCols
            type(c_ptr), intent(out) :: columns, values
            integer(c_int), intent(out) :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateSlicedEll(descr, rows, cols, nnz, slots, sliceSize, offsets, columns, &
            values, offsetsType, idxType, idxBase, valueType) bind(c, name="resparCreateSlicedEll")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz, slots, sliceSize
            type(c_ptr), value :: offsets, columns, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateConstSlicedEll(descr, rows, cols, nnz, slots, sliceSize, offsets, columns, &
            values, offsetsType, idxType, idxBase, valueType) bind(c, name="resparCreateConstSlicedEll")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: rows, cols, nnz, slots, sliceSize
            type(c_ptr), value :: offsets, columns, values
            integer(c_int), value :: offsetsType, idxType, idxBase, valueType
        end function
        integer(c_int) function resparDestroySpMat(descr) bind(c, name="resparDestroySpMat")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSpMatGetFormat(descr, format) bind(c, name="resparSpMatGetFormat")
            import
            type(c_ptr), value :: descr
            integer(c_int), intent(out) :: format
        end function
        integer(c_int) function resparSpMatGetIndexBase(descr, idxBase) bind(c, name="resparSpMatGetIndexBase")
            import
            type(c_ptr), value :: descr
            integer(c_int), intent(out) :: idxBase
        end function
        integer(c_int) function resparSpMatGetSize(descr, rows, cols, nnz) bind(c, name="resparSpMatGetSize")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: rows, cols, nnz
        end function
        integer(c_int) function resparSpMatGetValues(descr, values) bind(c, name="resparSpMatGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparConstSpMatGetValues(descr, values) bind(c, name="resparConstSpMatGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparSpMatSetValues(descr, values) bind(c, name="resparSpMatSetValues")
            import
            type(c_ptr), value :: descr, values
        end function
        integer(c_int) function resparSpMatGetStridedBatch(descr, batchCount) bind(c, &
            name="resparSpMatGetStridedBatch")
            import
            type(c_ptr), value :: descr
            integer(c_int), intent(out) :: batchCount
        end function
        integer(c_int) function resparSpMatGetAttribute(descr, attribute, data, dataSize) bind(c, &
            name="resparSpMatGetAttribute")
            import
            type(c_ptr), value :: descr, data
            integer(c_int), value :: attribute
            integer(c_size_t), value :: dataSize
        end function
        integer(c_int) function resparSpMatSetAttribute(descr, attribute, data, dataSize) bind(c, &
            name="resparSpMatSetAttribute")
            import
            type(c_ptr), value :: descr, data
            integer(c_int), value :: attribute
            integer(c_size_t), value :: dataSize
        end function
        integer(c_int) function resparCreateSpVec(descr, size, nnz, indices, values, idxType, idxBase, valueType) &
            bind(c, name="resparCreateSpVec")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: size, nnz
            type(c_ptr), value :: indices, values
            integer(c_int), value :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparCreateConstSpVec(descr, size, nnz, indices, values, idxType, idxBase, valueType) &
            bind(c, name="resparCreateConstSpVec")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int64_t), value :: size, nnz
            type(c_ptr), value :: indices, values
            integer(c_int), value :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparDestroySpVec(descr) bind(c, name="resparDestroySpVec")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSpVecGet(descr, size, nnz, indices, values, idxType, idxBase, valueType) bind(c, &
            name="resparSpVecGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: size, nnz
            type(c_ptr), intent(out) :: indices, values
            integer(c_int), intent(out) :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparConstSpVecGet(descr, size, nnz, indices, values, idxType, idxBase, valueType) &
            bind(c, name="resparConstSpVecGet")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: size, nnz
            type(c_ptr), intent(out) :: indices, values
            integer(c_int), intent(out) :: idxType, idxBase, valueType
        end function
        integer(c_int) function resparSpVecGetIndexBase(descr, idxBase) bind(c, name="resparSpVecGetIndexBase")
            import
            type(c_ptr), value :: descr
            integer(c_int), intent(out) :: idxBase
        end function
        integer(c_int) function resparSpVecGetValues(descr, values) bind(c, name="resparSpVecGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparConstSpVecGetValues(descr, values) bind(c, name="resparConstSpVecGetValues")
            import
            type(c_ptr), value :: descr
            type(c_ptr), intent(out) :: values
        end function
        integer(c_int) function resparSpVecSetValues(descr, values) bind(c, name="resparSpVecSetValues")
            import
            type(c_ptr), value :: descr, values
        end function
        integer(c_int) function resparSetGraphTest(handle, mode) bind(c, name="resparSetGraphTest")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: mode
        end function
        integer(c_int) function resparGetGraphTest(handle, mode) bind(c, name="resparGetGraphTest")
            import
            type(c_ptr), value :: handle
            integer(c_int), intent(out) :: mode
        end function
        integer(c_int) function resparGetGraphsReplayed(handle, count) bind(c, name="resparGetGraphsReplayed")
            import
            type(c_ptr), value :: handle
            integer(c_int64_t), intent(out) :: count
        end function
        integer(c_int) function resparBeginGraphTest(handle, name) bind(c, name="resparBeginGraphTest")
            import
            type(c_ptr), value :: handle
            character(kind=c_char), dimension(*), intent(in) :: name
        end function
        integer(c_int) function resparEndGraphTest(handle, replays) bind(c, name="resparEndGraphTest")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: replays
        end function
        integer(c_int) function resparSolver_setOperator(descr, rows, valueType, kind, apply, context) bind(c, &
            name="resparSolver_setOperator")
            import
            type(c_ptr), value :: descr, context
            integer(c_int64_t), value :: rows
            integer(c_int), value :: valueType, kind
            type(c_funptr), value :: apply
        end function
        integer(c_int) function resparSolver_setPreconditioner(descr, kind, apply, context) bind(c, &
            name="resparSolver_setPreconditioner")
            import
            type(c_ptr), value :: descr, context
            integer(c_int), value :: kind
            type(c_funptr), value :: apply
        end function
        integer(c_int) function resparSparseToDense_bufferSize(handle, matA, matB, alg, bufferSize) bind(c, &
            name="resparSparseToDense_bufferSize")
            import
            type(c_ptr), value :: handle, matA, matB
            integer(c_int), value :: alg
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSparseToDense(handle, matA, matB, alg, externalBuffer) bind(c, &
            name="resparSparseToDense")
            import
            type(c_ptr), value :: handle, matA, matB, externalBuffer
            integer(c_int), value :: alg
        end function
        integer(c_int) function resparDenseToSparse_bufferSize(handle, matA, matB, alg, bufferSize) bind(c, &
            name="resparDenseToSparse_bufferSize")
            import
            type(c_ptr), value :: handle, matA, matB
            integer(c_int), value :: alg
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDenseToSparse_analysis(handle, matA, matB, alg, externalBuffer) bind(c, &
            name="resparDenseToSparse_analysis")
            import
            type(c_ptr), value :: handle, matA, matB, externalBuffer
            integer(c_int), value :: alg
        end function
        integer(c_int) function resparDenseToSparse_convert(handle, matA, matB, alg, externalBuffer) bind(c, &
            name="resparDenseToSparse_convert")
            import
            type(c_ptr), value :: handle, matA, matB, externalBuffer
            integer(c_int), value :: alg
        end function
        integer(c_int) function resparSolver_getFactorResult(handle, descr, flaw, perturbedPivots, entries) bind(c, &
            name="resparSolver_getFactorResult")
            import
            type(c_ptr), value :: handle, descr
            integer(c_int), intent(out) :: flaw
            integer(c_int64_t), intent(out) :: perturbedPivots, entries
        end function
        integer(c_int) function resparSolver_getBackwardError(handle, descr, error) bind(c, &
            name="resparSolver_getBackwardError")
            import
            type(c_ptr), value :: handle, descr
            real(c_double), intent(out) :: error
        end function
        integer(c_int) function resparSolver_getInertia(handle, descr, positive, negative, zero) bind(c, &
            name="resparSolver_getInertia")
            import
            type(c_ptr), value :: handle, descr
            integer(c_int64_t), intent(out) :: positive, negative, zero
        end function
        integer(c_int) function resparSolver_getLogDeterminant(handle, descr, signReal, signImaginary, logAbs) bind(c, &
            name="resparSolver_getLogDeterminant")
            import
            type(c_ptr), value :: handle, descr
            real(c_double), intent(out) :: signReal, signImaginary, logAbs
        end function
        integer(c_int) function resparSolver_estimateCondition(handle, descr, condition) bind(c, &
            name="resparSolver_estimateCondition")
            import
            type(c_ptr), value :: handle, descr
            real(c_double), intent(out) :: condition
        end function
        integer(c_int) function resparSpMatPack(handle, opA, matA, packed) bind(c, name="resparSpMatPack")
            import
            type(c_ptr), value :: handle, matA
            integer(c_int), value :: opA
            type(c_ptr), intent(out) :: packed
        end function
        integer(c_int) function resparSpMatRefresh(handle, packed, matA) bind(c, name="resparSpMatRefresh")
            import
            type(c_ptr), value :: handle, packed, matA
        end function
        integer(c_int) function resparSDDMM_bufferSize(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, &
            alg, bufferSize) bind(c, name="resparSDDMM_bufferSize")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC
            integer(c_int), value :: opA, opB, computeType, alg
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSDDMM_preprocess(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, &
            alg, externalBuffer) bind(c, name="resparSDDMM_preprocess")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, externalBuffer
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSDDMM(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, &
            externalBuffer) bind(c, name="resparSDDMM")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, externalBuffer
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSolver_createDescr(descr, method, preconditioner) bind(c, &
            name="resparSolver_createDescr")
            import
            type(c_ptr), intent(out) :: descr
            integer(c_int), value :: method, preconditioner
        end function
        integer(c_int) function resparSolver_destroyDescr(descr) bind(c, name="resparSolver_destroyDescr")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSolver_setOption(descr, option, value) bind(c, name="resparSolver_setOption")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: option
            real(c_double), value :: value
        end function
        integer(c_int) function resparSolver_setCoordinates(descr, nodes, dimension, coordinates) bind(c, &
            name="resparSolver_setCoordinates")
            import
            type(c_ptr), value :: descr, coordinates
            integer(c_int64_t), value :: nodes
            integer(c_int), value :: dimension
        end function
        integer(c_int) function resparSolver_analysis(handle, matA, descr) bind(c, name="resparSolver_analysis")
            import
            type(c_ptr), value :: handle, matA, descr
        end function
        integer(c_int) function resparSolver_refactor(handle, matA, descr) bind(c, name="resparSolver_refactor")
            import
            type(c_ptr), value :: handle, matA, descr
        end function
        integer(c_int) function resparSolver_solve(handle, matA, vecB, vecX, descr) bind(c, name="resparSolver_solve")
            import
            type(c_ptr), value :: handle, matA, vecB, vecX, descr
        end function
        integer(c_int) function resparSolver_getResult(handle, descr, stop, iterations, relativeResidual) bind(c, &
            name="resparSolver_getResult")
            import
            type(c_ptr), value :: handle, descr
            integer(c_int), intent(out) :: stop
            integer(c_int64_t), intent(out) :: iterations
            real(c_double), intent(out) :: relativeResidual
        end function
        integer(c_int) function resparSolver_getZeroPivot(handle, descr, row) bind(c, &
            name="resparSolver_getZeroPivot")
            import
            type(c_ptr), value :: handle, descr
            integer(c_int64_t), intent(out) :: row
        end function
        integer(c_int) function resparGather(handle, vecY, vecX) bind(c, name="resparGather")
            import
            type(c_ptr), value :: handle, vecY, vecX
        end function
        integer(c_int) function resparScatter(handle, vecX, vecY) bind(c, name="resparScatter")
            import
            type(c_ptr), value :: handle, vecX, vecY
        end function
        integer(c_int) function resparAxpby(handle, alpha, vecX, beta, vecY) bind(c, name="resparAxpby")
            import
            type(c_ptr), value :: handle, alpha, vecX, beta, vecY
        end function
        integer(c_int) function resparRot(handle, c, s, vecX, vecY) bind(c, name="resparRot")
            import
            type(c_ptr), value :: handle, c, s, vecX, vecY
        end function
        integer(c_int) function resparSpVV_bufferSize(handle, opX, vecX, vecY, result, computeType, bufferSize) &
            bind(c, name="resparSpVV_bufferSize")
            import
            type(c_ptr), value :: handle, vecX, vecY, result
            integer(c_int), value :: opX, computeType
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpVV(handle, opX, vecX, vecY, result, computeType, externalBuffer) bind(c, &
            name="resparSpVV")
            import
            type(c_ptr), value :: handle, vecX, vecY, result, externalBuffer
            integer(c_int), value :: opX, computeType
        end function
        integer(c_int) function resparSpGEMM_createDescr(descr) bind(c, name="resparSpGEMM_createDescr")
            import
            type(c_ptr), intent(out) :: descr
        end function
        integer(c_int) function resparSpGEMM_destroyDescr(descr) bind(c, name="resparSpGEMM_destroyDescr")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSpGEMM_workEstimation(handle, opA, opB, alpha, matA, matB, beta, matC, &
            computeType, alg, descr, bufferSize1, externalBuffer1) bind(c, name="resparSpGEMM_workEstimation")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, descr, externalBuffer1
            integer(c_int), value :: opA, opB, computeType, alg
            integer(c_size_t), intent(out) :: bufferSize1
        end function
        integer(c_int) function resparSpGEMM_getNumProducts(descr, count) bind(c, name="resparSpGEMM_getNumProducts")
            import
            type(c_ptr), value :: descr
            integer(c_int64_t), intent(out) :: count
        end function
        integer(c_int) function resparSpGEMM_estimateMemory(handle, opA, opB, alpha, matA, matB, beta, matC, &
            computeType, alg, descr, chunkFraction, bufferSize3, externalBuffer3, bufferSize2) bind(c, &
            name="resparSpGEMM_estimateMemory")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, descr, externalBuffer3
            integer(c_int), value :: opA, opB, computeType, alg
            real(c_float), value :: chunkFraction
            integer(c_size_t), intent(out) :: bufferSize3, bufferSize2
        end function
        integer(c_int) function resparSpGEMM_compute(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, &
            alg, descr, bufferSize2, externalBuffer2) bind(c, name="resparSpGEMM_compute")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, descr, externalBuffer2
            integer(c_int), value :: opA, opB, computeType, alg
            integer(c_size_t), intent(out) :: bufferSize2
        end function
        integer(c_int) function resparSpGEMM_copy(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, &
            descr) bind(c, name="resparSpGEMM_copy")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, descr
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSpGEMMreuse_workEstimation(handle, opA, opB, matA, matB, matC, alg, descr, &
            bufferSize1, externalBuffer1) bind(c, name="resparSpGEMMreuse_workEstimation")
            import
            type(c_ptr), value :: handle, matA, matB, matC, descr, externalBuffer1
            integer(c_int), value :: opA, opB, alg
            integer(c_size_t), intent(out) :: bufferSize1
        end function
        integer(c_int) function resparSpGEMMreuse_nnz(handle, opA, opB, matA, matB, matC, alg, descr, bufferSize2, &
            externalBuffer2, bufferSize3, externalBuffer3, bufferSize4, externalBuffer4) bind(c, &
            name="resparSpGEMMreuse_nnz")
            import
            type(c_ptr), value :: handle, matA, matB, matC, descr, externalBuffer2, externalBuffer3, externalBuffer4
            integer(c_int), value :: opA, opB, alg
            integer(c_size_t), intent(out) :: bufferSize2, bufferSize3, bufferSize4
        end function
        integer(c_int) function resparSpGEMMreuse_copy(handle, opA, opB, matA, matB, matC, alg, descr, bufferSize5, &
            externalBuffer5) bind(c, name="resparSpGEMMreuse_copy")
            import
            type(c_ptr), value :: handle, matA, matB, matC, descr, externalBuffer5
            integer(c_int), value :: opA, opB, alg
            integer(c_size_t), intent(out) :: bufferSize5
        end function
        integer(c_int) function resparSpGEMMreuse_compute(handle, opA, opB, alpha, matA, matB, beta, matC, &
            computeType, alg, descr) bind(c, name="resparSpGEMMreuse_compute")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, descr
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSpMM_bufferSize(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, &
            alg, bufferSize) bind(c, name="resparSpMM_bufferSize")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC
            integer(c_int), value :: opA, opB, computeType, alg
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpMM_preprocess(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, &
            alg, externalBuffer) bind(c, name="resparSpMM_preprocess")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, externalBuffer
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSpMM(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, &
            externalBuffer) bind(c, name="resparSpMM")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, beta, matC, externalBuffer
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSpMV_bufferSize(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, &
            bufferSize) bind(c, name="resparSpMV_bufferSize")
            import
            type(c_ptr), value :: handle, alpha, matA, vecX, beta, vecY
            integer(c_int), value :: opA, computeType, alg
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpMV_preprocess(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, &
            externalBuffer) bind(c, name="resparSpMV_preprocess")
            import
            type(c_ptr), value :: handle, alpha, matA, vecX, beta, vecY, externalBuffer
            integer(c_int), value :: opA, computeType, alg
        end function
        integer(c_int) function resparSpMV(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, &
            externalBuffer) bind(c, name="resparSpMV")
            import
            type(c_ptr), value :: handle, alpha, matA, vecX, beta, vecY, externalBuffer
            integer(c_int), value :: opA, computeType, alg
        end function
        integer(c_int) function resparSpSV_createDescr(descr) bind(c, name="resparSpSV_createDescr")
            import
            type(c_ptr), intent(out) :: descr
        end function
        integer(c_int) function resparSpSV_destroyDescr(descr) bind(c, name="resparSpSV_destroyDescr")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSpSV_bufferSize(handle, opA, alpha, matA, vecX, vecY, computeType, alg, descr, &
            bufferSize) bind(c, name="resparSpSV_bufferSize")
            import
            type(c_ptr), value :: handle, alpha, matA, vecX, vecY, descr
            integer(c_int), value :: opA, computeType, alg
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpSV_analysis(handle, opA, alpha, matA, vecX, vecY, computeType, alg, descr, &
            externalBuffer) bind(c, name="resparSpSV_analysis")
            import
            type(c_ptr), value :: handle, alpha, matA, vecX, vecY, descr, externalBuffer
            integer(c_int), value :: opA, computeType, alg
        end function
        integer(c_int) function resparSpSV_solve(handle, opA, alpha, matA, vecX, vecY, computeType, alg, descr) &
            bind(c, name="resparSpSV_solve")
            import
            type(c_ptr), value :: handle, alpha, matA, vecX, vecY, descr
            integer(c_int), value :: opA, computeType, alg
        end function
        integer(c_int) function resparSpSV_updateMatrix(handle, descr, newValues, part) bind(c, &
            name="resparSpSV_updateMatrix")
            import
            type(c_ptr), value :: handle, descr, newValues
            integer(c_int), value :: part
        end function
        integer(c_int) function resparSpSM_createDescr(descr) bind(c, name="resparSpSM_createDescr")
            import
            type(c_ptr), intent(out) :: descr
        end function
        integer(c_int) function resparSpSM_destroyDescr(descr) bind(c, name="resparSpSM_destroyDescr")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSpSM_bufferSize(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, &
            descr, bufferSize) bind(c, name="resparSpSM_bufferSize")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, matC, descr
            integer(c_int), value :: opA, opB, computeType, alg
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpSM_analysis(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, &
            descr, externalBuffer) bind(c, name="resparSpSM_analysis")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, matC, descr, externalBuffer
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSpSM_solve(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, descr) &
            bind(c, name="resparSpSM_solve")
            import
            type(c_ptr), value :: handle, alpha, matA, matB, matC, descr
            integer(c_int), value :: opA, opB, computeType, alg
        end function
        integer(c_int) function resparSpSM_updateMatrix(handle, descr, newValues, part) bind(c, &
            name="resparSpSM_updateMatrix")
            import
            type(c_ptr), value :: handle, descr, newValues
            integer(c_int), value :: part
        end function
        integer(c_int) function resparSpMMOp_createPlan(handle, plan, opA, opB, matA, matB, matC, computeType, alg, &
            add, addSize, multiply, multiplySize, epilogue, epilogueSize, bufferSize) bind(c, &
            name="resparSpMMOp_createPlan")
            import
            type(c_ptr), value :: handle, matA, matB, matC, add, multiply, epilogue
            type(c_ptr), intent(out) :: plan
            integer(c_int), value :: opA, opB, computeType, alg
            integer(c_size_t), value :: addSize, multiplySize, epilogueSize
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpMMOp(plan, externalBuffer) bind(c, name="resparSpMMOp")
            import
            type(c_ptr), value :: plan, externalBuffer
        end function
        integer(c_int) function resparSpMMOp_destroyPlan(plan) bind(c, name="resparSpMMOp_destroyPlan")
            import
            type(c_ptr), value :: plan
        end function
        integer(c_int) function resparLoggerSetCallback(callback) bind(c, name="resparLoggerSetCallback")
            import
            type(c_funptr), value :: callback
        end function
        integer(c_int) function resparLoggerSetFile(file) bind(c, name="resparLoggerSetFile")
            import
            type(c_ptr), value :: file
        end function
        integer(c_int) function resparLoggerOpenFile(path) bind(c, name="resparLoggerOpenFile")
            import
            character(kind=c_char), dimension(*), intent(in) :: path
        end function
        integer(c_int) function resparLoggerSetLevel(level) bind(c, name="resparLoggerSetLevel")
            import
            integer(c_int), value :: level
        end function
        integer(c_int) function resparLoggerSetMask(mask) bind(c, name="resparLoggerSetMask")
            import
            integer(c_int), value :: mask
        end function
        integer(c_int) function resparLoggerForceDisable() bind(c, name="resparLoggerForceDisable")
            import
        end function
        integer(c_int) function resparMpiCreate(handle, fortranComm, comm) bind(c, name="resparMpiCreate")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: fortranComm
            type(c_ptr), intent(out) :: comm
        end function
        integer(c_int) function resparMpiDestroy(comm) bind(c, name="resparMpiDestroy")
            import
            type(c_ptr), value :: comm
        end function
        integer(c_int) function resparMpiPartition(comm, size, first, ownSize) bind(c, name="resparMpiPartition")
            import
            type(c_ptr), value :: comm
            integer(c_int64_t), value :: size
            integer(c_int64_t), intent(out) :: first, ownSize
        end function
        integer(c_int) function resparMpiDotc(handle, comm, vecX, vecY, result) bind(c, name="resparMpiDotc")
            import
            type(c_ptr), value :: handle, comm, vecX, vecY, result
        end function
        integer(c_int) function resparMpiNorm(handle, comm, vecX, result) bind(c, name="resparMpiNorm")
            import
            type(c_ptr), value :: handle, comm, vecX, result
        end function
        integer(c_int) function resparMpiCreateCsr(handle, comm, matA, ownRows, ownCols, nnz, rowOffsets, colInd, &
            values, idxBase, valueType) bind(c, name="resparMpiCreateCsr")
            import
            type(c_ptr), value :: handle, comm, rowOffsets, colInd, values
            type(c_ptr), intent(out) :: matA
            integer(c_int64_t), value :: ownRows, ownCols, nnz
            integer(c_int), value :: idxBase, valueType
        end function
        integer(c_int) function resparMpiCreateCoo(handle, comm, matA, ownRows, ownCols, nnz, rowInd, colInd, values, &
            idxBase, valueType) bind(c, name="resparMpiCreateCoo")
            import
            type(c_ptr), value :: handle, comm, rowInd, colInd, values
            type(c_ptr), intent(out) :: matA
            integer(c_int64_t), value :: ownRows, ownCols, nnz
            integer(c_int), value :: idxBase, valueType
        end function
        integer(c_int) function resparMpiDestroyMat(matA) bind(c, name="resparMpiDestroyMat")
            import
            type(c_ptr), value :: matA
        end function
        integer(c_int) function resparMpiSetValues(handle, matA, values) bind(c, name="resparMpiSetValues")
            import
            type(c_ptr), value :: handle, matA, values
        end function
        integer(c_int) function resparMpiSpMV(handle, opA, alpha, matA, vecX, beta, vecY) bind(c, &
            name="resparMpiSpMV")
            import
            type(c_ptr), value :: handle, alpha, matA, vecX, beta, vecY
            integer(c_int), value :: opA
        end function
        integer(c_int) function resparMpiSolver_analysis(handle, matA, descr) bind(c, name="resparMpiSolver_analysis")
            import
            type(c_ptr), value :: handle, matA, descr
        end function
        integer(c_int) function resparMpiSolver_refactor(handle, matA, descr) bind(c, name="resparMpiSolver_refactor")
            import
            type(c_ptr), value :: handle, matA, descr
        end function
        integer(c_int) function resparMpiSolver_checkPivots(handle, matA, descr) bind(c, &
            name="resparMpiSolver_checkPivots")
            import
            type(c_ptr), value :: handle, matA, descr
        end function
        integer(c_int) function resparMpiSolver_solve(handle, matA, vecB, vecX, descr) bind(c, &
            name="resparMpiSolver_solve")
            import
            type(c_ptr), value :: handle, matA, vecB, vecX, descr
        end function
        integer(c_int) function resparCreateMatDescr(descr) bind(c, name="resparCreateMatDescr")
            import
            type(c_ptr), intent(out) :: descr
        end function
        integer(c_int) function resparDestroyMatDescr(descr) bind(c, name="resparDestroyMatDescr")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparCopyMatDescr(to, from) bind(c, name="resparCopyMatDescr")
            import
            type(c_ptr), value :: to, from
        end function
        integer(c_int) function resparSetMatType(descr, matrixType) bind(c, name="resparSetMatType")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: matrixType
        end function
        integer(c_int) function resparGetMatType(descr) bind(c, name="resparGetMatType")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSetMatFillMode(descr, fillMode) bind(c, name="resparSetMatFillMode")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: fillMode
        end function
        integer(c_int) function resparGetMatFillMode(descr) bind(c, name="resparGetMatFillMode")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSetMatDiagType(descr, diagType) bind(c, name="resparSetMatDiagType")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: diagType
        end function
        integer(c_int) function resparGetMatDiagType(descr) bind(c, name="resparGetMatDiagType")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparSetMatIndexBase(descr, base) bind(c, name="resparSetMatIndexBase")
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: base
        end function
        integer(c_int) function resparGetMatIndexBase(descr) bind(c, name="resparGetMatIndexBase")
            import
            type(c_ptr), value :: descr
        end function
        integer(c_int) function resparCreateInfo(info) bind(c, name="resparCreateInfo")
            import
            type(c_ptr), intent(out) :: info
        end function
        integer(c_int) function resparDestroyInfo(info) bind(c, name="resparDestroyInfo")
            import
            type(c_ptr), value :: info
        end function
        integer(c_int) function resparCreateHybMat(hyb) bind(c, name="resparCreateHybMat")
            import
            type(c_ptr), intent(out) :: hyb
        end function
        integer(c_int) function resparDestroyHybMat(hyb) bind(c, name="resparDestroyHybMat")
            import
            type(c_ptr), value :: hyb
        end function
        integer(c_int) function resparSgtsv2_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, bufferSize) &
            bind(c, name="resparSgtsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgtsv2_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, bufferSize) &
            bind(c, name="resparDgtsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgtsv2_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, bufferSize) &
            bind(c, name="resparCgtsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgtsv2_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, bufferSize) &
            bind(c, name="resparZgtsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgtsv2_nopivot_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, &
            bufferSize) bind(c, name="resparSgtsv2_nopivot_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgtsv2_nopivot_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, &
            bufferSize) bind(c, name="resparDgtsv2_nopivot_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgtsv2_nopivot_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, &
            bufferSize) bind(c, name="resparCgtsv2_nopivot_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgtsv2_nopivot_bufferSizeExt(handle, m, n, lower, diagonal, upper, b, ldb, &
            bufferSize) bind(c, name="resparZgtsv2_nopivot_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b
            integer(c_int), value :: m, n, ldb
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgtsv2(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparSgtsv2")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparDgtsv2(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparDgtsv2")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparCgtsv2(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparCgtsv2")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparZgtsv2(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparZgtsv2")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparSgtsv2_nopivot(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparSgtsv2_nopivot")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparDgtsv2_nopivot(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparDgtsv2_nopivot")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparCgtsv2_nopivot(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparCgtsv2_nopivot")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparZgtsv2_nopivot(handle, m, n, lower, diagonal, upper, b, ldb, buffer) bind(c, &
            name="resparZgtsv2_nopivot")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, b, buffer
            integer(c_int), value :: m, n, ldb
        end function
        integer(c_int) function resparSgtsv2StridedBatch_bufferSizeExt(handle, m, lower, diagonal, upper, x, count, &
            stride, bufferSize) bind(c, name="resparSgtsv2StridedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: m, count, stride
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgtsv2StridedBatch_bufferSizeExt(handle, m, lower, diagonal, upper, x, count, &
            stride, bufferSize) bind(c, name="resparDgtsv2StridedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: m, count, stride
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgtsv2StridedBatch_bufferSizeExt(handle, m, lower, diagonal, upper, x, count, &
            stride, bufferSize) bind(c, name="resparCgtsv2StridedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: m, count, stride
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgtsv2StridedBatch_bufferSizeExt(handle, m, lower, diagonal, upper, x, count, &
            stride, bufferSize) bind(c, name="resparZgtsv2StridedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: m, count, stride
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgtsv2StridedBatch(handle, m, lower, diagonal, upper, x, count, stride, buffer) &
            bind(c, name="resparSgtsv2StridedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: m, count, stride
        end function
        integer(c_int) function resparDgtsv2StridedBatch(handle, m, lower, diagonal, upper, x, count, stride, buffer) &
            bind(c, name="resparDgtsv2StridedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: m, count, stride
        end function
        integer(c_int) function resparCgtsv2StridedBatch(handle, m, lower, diagonal, upper, x, count, stride, buffer) &
            bind(c, name="resparCgtsv2StridedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: m, count, stride
        end function
        integer(c_int) function resparZgtsv2StridedBatch(handle, m, lower, diagonal, upper, x, count, stride, buffer) &
            bind(c, name="resparZgtsv2StridedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: m, count, stride
        end function
        integer(c_int) function resparSgtsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lower, diagonal, &
            upper, x, count, bufferSize) bind(c, name="resparSgtsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgtsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lower, diagonal, &
            upper, x, count, bufferSize) bind(c, name="resparDgtsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgtsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lower, diagonal, &
            upper, x, count, bufferSize) bind(c, name="resparCgtsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgtsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lower, diagonal, &
            upper, x, count, bufferSize) bind(c, name="resparZgtsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgtsvInterleavedBatch(handle, algorithm, m, lower, diagonal, upper, x, count, &
            buffer) bind(c, name="resparSgtsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparDgtsvInterleavedBatch(handle, algorithm, m, lower, diagonal, upper, x, count, &
            buffer) bind(c, name="resparDgtsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparCgtsvInterleavedBatch(handle, algorithm, m, lower, diagonal, upper, x, count, &
            buffer) bind(c, name="resparCgtsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparZgtsvInterleavedBatch(handle, algorithm, m, lower, diagonal, upper, x, count, &
            buffer) bind(c, name="resparZgtsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lower, diagonal, upper, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparSgpsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lowest, lower, &
            diagonal, upper, uppermost, x, count, bufferSize) bind(c, &
            name="resparSgpsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgpsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lowest, lower, &
            diagonal, upper, uppermost, x, count, bufferSize) bind(c, &
            name="resparDgpsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgpsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lowest, lower, &
            diagonal, upper, uppermost, x, count, bufferSize) bind(c, &
            name="resparCgpsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgpsvInterleavedBatch_bufferSizeExt(handle, algorithm, m, lowest, lower, &
            diagonal, upper, uppermost, x, count, bufferSize) bind(c, &
            name="resparZgpsvInterleavedBatch_bufferSizeExt")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x
            integer(c_int), value :: algorithm, m, count
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgpsvInterleavedBatch(handle, algorithm, m, lowest, lower, diagonal, upper, &
            uppermost, x, count, buffer) bind(c, name="resparSgpsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparDgpsvInterleavedBatch(handle, algorithm, m, lowest, lower, diagonal, upper, &
            uppermost, x, count, buffer) bind(c, name="resparDgpsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparCgpsvInterleavedBatch(handle, algorithm, m, lowest, lower, diagonal, upper, &
            uppermost, x, count, buffer) bind(c, name="resparCgpsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparZgpsvInterleavedBatch(handle, algorithm, m, lowest, lower, diagonal, upper, &
            uppermost, x, count, buffer) bind(c, name="resparZgpsvInterleavedBatch")
            import
            type(c_ptr), value :: handle, lowest, lower, diagonal, upper, uppermost, x, buffer
            integer(c_int), value :: algorithm, m, count
        end function
        integer(c_int) function resparXcsr2bsrNnz(handle, direction, m, n, descrA, offsetsA, columnsA, blockDim, &
            descrC, offsetsC, total) bind(c, name="resparXcsr2bsrNnz")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrC, offsetsC, total
            integer(c_int), value :: direction, m, n, blockDim
        end function
        integer(c_int) function resparScsr2bsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, blockDim, &
            descrC, valuesC, offsetsC, columnsC) bind(c, name="resparScsr2bsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, m, n, blockDim
        end function
        integer(c_int) function resparDcsr2bsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, blockDim, &
            descrC, valuesC, offsetsC, columnsC) bind(c, name="resparDcsr2bsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, m, n, blockDim
        end function
        integer(c_int) function resparCcsr2bsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, blockDim, &
            descrC, valuesC, offsetsC, columnsC) bind(c, name="resparCcsr2bsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, m, n, blockDim
        end function
        integer(c_int) function resparZcsr2bsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, blockDim, &
            descrC, valuesC, offsetsC, columnsC) bind(c, name="resparZcsr2bsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, m, n, blockDim
        end function
        integer(c_int) function resparScsr2gebsr_bufferSize(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparScsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsr2gebsr_bufferSize(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparDcsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsr2gebsr_bufferSize(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparCcsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsr2gebsr_bufferSize(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparZcsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsr2gebsr_bufferSizeExt(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparScsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsr2gebsr_bufferSizeExt(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparDcsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsr2gebsr_bufferSizeExt(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparCcsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsr2gebsr_bufferSizeExt(handle, direction, m, n, descrA, valuesA, offsetsA, &
            columnsA, blockRows, blockCols, bufferSize) bind(c, name="resparZcsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, m, n, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparXcsr2gebsrNnz(handle, direction, m, n, descrA, offsetsA, columnsA, descrC, &
            offsetsC, blockRows, blockCols, total, buffer) bind(c, name="resparXcsr2gebsrNnz")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrC, offsetsC, total, buffer
            integer(c_int), value :: direction, m, n, blockRows, blockCols
        end function
        integer(c_int) function resparScsr2gebsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, descrC, &
            valuesC, offsetsC, columnsC, blockRows, blockCols, buffer) bind(c, name="resparScsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, m, n, blockRows, blockCols
        end function
        integer(c_int) function resparDcsr2gebsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, descrC, &
            valuesC, offsetsC, columnsC, blockRows, blockCols, buffer) bind(c, name="resparDcsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, m, n, blockRows, blockCols
        end function
        integer(c_int) function resparCcsr2gebsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, descrC, &
            valuesC, offsetsC, columnsC, blockRows, blockCols, buffer) bind(c, name="resparCcsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, m, n, blockRows, blockCols
        end function
        integer(c_int) function resparZcsr2gebsr(handle, direction, m, n, descrA, valuesA, offsetsA, columnsA, descrC, &
            valuesC, offsetsC, columnsC, blockRows, blockCols, buffer) bind(c, name="resparZcsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, m, n, blockRows, blockCols
        end function
        integer(c_int) function resparSgebsr2gebsr_bufferSize(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparSgebsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgebsr2gebsr_bufferSize(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparDgebsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgebsr2gebsr_bufferSize(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparCgebsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgebsr2gebsr_bufferSize(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparZgebsr2gebsr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgebsr2gebsr_bufferSizeExt(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparSgebsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgebsr2gebsr_bufferSizeExt(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparDgebsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgebsr2gebsr_bufferSizeExt(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparCgebsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgebsr2gebsr_bufferSizeExt(handle, direction, mb, nb, nnzb, descrA, valuesA, &
            offsetsA, columnsA, blockRowsA, blockColsA, blockRowsC, blockColsC, bufferSize) bind(c, &
            name="resparZgebsr2gebsr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparXgebsr2gebsrNnz(handle, direction, mb, nb, nnzb, descrA, offsetsA, columnsA, &
            blockRowsA, blockColsA, descrC, offsetsC, blockRowsC, blockColsC, total, buffer) bind(c, &
            name="resparXgebsr2gebsrNnz")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrC, offsetsC, total, buffer
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
        end function
        integer(c_int) function resparSgebsr2gebsr(handle, direction, mb, nb, nnzb, descrA, valuesA, offsetsA, &
            columnsA, blockRowsA, blockColsA, descrC, valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer) &
            bind(c, name="resparSgebsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
        end function
        integer(c_int) function resparDgebsr2gebsr(handle, direction, mb, nb, nnzb, descrA, valuesA, offsetsA, &
            columnsA, blockRowsA, blockColsA, descrC, valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer) &
            bind(c, name="resparDgebsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
        end function
        integer(c_int) function resparCgebsr2gebsr(handle, direction, mb, nb, nnzb, descrA, valuesA, offsetsA, &
            columnsA, blockRowsA, blockColsA, descrC, valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer) &
            bind(c, name="resparCgebsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
        end function
        integer(c_int) function resparZgebsr2gebsr(handle, direction, mb, nb, nnzb, descrA, valuesA, offsetsA, &
            columnsA, blockRowsA, blockColsA, descrC, valuesC, offsetsC, columnsC, blockRowsC, blockColsC, buffer) &
            bind(c, name="resparZgebsr2gebsr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                buffer
            integer(c_int), value :: direction, mb, nb, nnzb, blockRowsA, blockColsA, blockRowsC, blockColsC
        end function
        integer(c_int) function resparSbsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockDim, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparSbsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockDim
        end function
        integer(c_int) function resparDbsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockDim, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparDbsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockDim
        end function
        integer(c_int) function resparCbsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockDim, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparCbsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockDim
        end function
        integer(c_int) function resparZbsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockDim, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparZbsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockDim
        end function
        integer(c_int) function resparSgebsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockRows, blockCols, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparSgebsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockRows, blockCols
        end function
        integer(c_int) function resparDgebsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockRows, blockCols, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparDgebsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockRows, blockCols
        end function
        integer(c_int) function resparCgebsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockRows, blockCols, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparCgebsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockRows, blockCols
        end function
        integer(c_int) function resparZgebsr2csr(handle, direction, mb, nb, descrA, valuesA, offsetsA, columnsA, &
            blockRows, blockCols, descrC, valuesC, offsetsC, columnsC) bind(c, name="resparZgebsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockRows, blockCols
        end function
        integer(c_int) function resparXgebsr2csr(handle, direction, mb, nb, descrA, offsetsA, columnsA, blockRows, &
            blockCols, descrC, offsetsC, columnsC) bind(c, name="resparXgebsr2csr")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrC, offsetsC, columnsC
            integer(c_int), value :: direction, mb, nb, blockRows, blockCols
        end function
        integer(c_int) function resparXcsrilu02_zeroPivot(handle, info, position) bind(c, &
            name="resparXcsrilu02_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparXcsric02_zeroPivot(handle, info, position) bind(c, &
            name="resparXcsric02_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparXbsrilu02_zeroPivot(handle, info, position) bind(c, &
            name="resparXbsrilu02_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparXbsric02_zeroPivot(handle, info, position) bind(c, &
            name="resparXbsric02_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparScsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparScsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparDcsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparDcsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparCcsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparCcsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparZcsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparZcsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparSbsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparSbsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparDbsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparDbsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparCbsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparCbsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparZbsrilu02_numericBoost(handle, info, enables, threshold, replacement) bind(c, &
            name="resparZbsrilu02_numericBoost")
            import
            type(c_ptr), value :: handle, info, threshold, replacement
            integer(c_int), value :: enables
        end function
        integer(c_int) function resparScsrilu02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparScsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsrilu02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparDcsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsrilu02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparCcsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsrilu02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparZcsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsrilu02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparScsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsrilu02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparDcsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsrilu02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparCcsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsrilu02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparZcsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsric02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparScsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsric02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparDcsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsric02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparCcsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsric02_bufferSize(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparZcsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsric02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparScsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsric02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparDcsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsric02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparCcsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsric02_bufferSizeExt(handle, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparZcsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsrilu02_analysis(handle, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparScsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparDcsrilu02_analysis(handle, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparDcsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparCcsrilu02_analysis(handle, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparCcsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparZcsrilu02_analysis(handle, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparZcsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparScsric02_analysis(handle, m, nnz, descr, values, offsets, columns, info, policy, &
            buffer) bind(c, name="resparScsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparDcsric02_analysis(handle, m, nnz, descr, values, offsets, columns, info, policy, &
            buffer) bind(c, name="resparDcsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparCcsric02_analysis(handle, m, nnz, descr, values, offsets, columns, info, policy, &
            buffer) bind(c, name="resparCcsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparZcsric02_analysis(handle, m, nnz, descr, values, offsets, columns, info, policy, &
            buffer) bind(c, name="resparZcsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparScsrilu02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparScsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparDcsrilu02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparDcsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparCcsrilu02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparCcsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparZcsrilu02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparZcsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparScsric02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparScsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparDcsric02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparDcsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparCcsric02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparCcsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparZcsric02(handle, m, nnz, descr, values, offsets, columns, info, policy, buffer) &
            bind(c, name="resparZcsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, nnz, policy
        end function
        integer(c_int) function resparSbsrilu02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparSbsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsrilu02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparDbsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsrilu02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparCbsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsrilu02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparZbsrilu02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsrilu02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparSbsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsrilu02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparDbsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsrilu02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparCbsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsrilu02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparZbsrilu02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsric02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparSbsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsric02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparDbsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsric02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparCbsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsric02_bufferSize(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparZbsric02_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsric02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparSbsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsric02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparDbsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsric02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparCbsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsric02_bufferSizeExt(handle, direction, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparZbsric02_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsrilu02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparSbsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparDbsrilu02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparDbsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparCbsrilu02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparCbsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparZbsrilu02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparZbsrilu02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparSbsric02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparSbsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparDbsric02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparDbsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparCbsric02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparCbsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparZbsric02_analysis(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparZbsric02_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparSbsrilu02(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparSbsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparDbsrilu02(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparDbsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparCbsrilu02(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparCbsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparZbsrilu02(handle, direction, mb, nnzb, descr, values, offsets, columns, &
            blockDim, info, policy, buffer) bind(c, name="resparZbsrilu02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparSbsric02(handle, direction, mb, nnzb, descr, values, offsets, columns, blockDim, &
            info, policy, buffer) bind(c, name="resparSbsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparDbsric02(handle, direction, mb, nnzb, descr, values, offsets, columns, blockDim, &
            info, policy, buffer) bind(c, name="resparDbsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparCbsric02(handle, direction, mb, nnzb, descr, values, offsets, columns, blockDim, &
            info, policy, buffer) bind(c, name="resparCbsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparZbsric02(handle, direction, mb, nnzb, descr, values, offsets, columns, blockDim, &
            info, policy, buffer) bind(c, name="resparZbsric02")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparScsrcolor(handle, m, nnz, descr, values, offsets, columns, fraction, count, &
            colours, order, info) bind(c, name="resparScsrcolor")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, fraction, count, colours, order, info
            integer(c_int), value :: m, nnz
        end function
        integer(c_int) function resparDcsrcolor(handle, m, nnz, descr, values, offsets, columns, fraction, count, &
            colours, order, info) bind(c, name="resparDcsrcolor")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, fraction, count, colours, order, info
            integer(c_int), value :: m, nnz
        end function
        integer(c_int) function resparCcsrcolor(handle, m, nnz, descr, values, offsets, columns, fraction, count, &
            colours, order, info) bind(c, name="resparCcsrcolor")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, fraction, count, colours, order, info
            integer(c_int), value :: m, nnz
        end function
        integer(c_int) function resparZcsrcolor(handle, m, nnz, descr, values, offsets, columns, fraction, count, &
            colours, order, info) bind(c, name="resparZcsrcolor")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, fraction, count, colours, order, info
            integer(c_int), value :: m, nnz
        end function
        integer(c_int) function resparScsrmv(handle, op, m, n, nnz, alpha, descr, values, offsets, columns, x, beta, &
            y) bind(c, name="resparScsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: op, m, n, nnz
        end function
        integer(c_int) function resparDcsrmv(handle, op, m, n, nnz, alpha, descr, values, offsets, columns, x, beta, &
            y) bind(c, name="resparDcsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: op, m, n, nnz
        end function
        integer(c_int) function resparCcsrmv(handle, op, m, n, nnz, alpha, descr, values, offsets, columns, x, beta, &
            y) bind(c, name="resparCcsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: op, m, n, nnz
        end function
        integer(c_int) function resparZcsrmv(handle, op, m, n, nnz, alpha, descr, values, offsets, columns, x, beta, &
            y) bind(c, name="resparZcsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: op, m, n, nnz
        end function
        integer(c_int) function resparSbsrmv(handle, direction, op, mb, nb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, x, beta, y) bind(c, name="resparSbsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: direction, op, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparDbsrmv(handle, direction, op, mb, nb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, x, beta, y) bind(c, name="resparDbsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: direction, op, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparCbsrmv(handle, direction, op, mb, nb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, x, beta, y) bind(c, name="resparCbsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: direction, op, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparZbsrmv(handle, direction, op, mb, nb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, x, beta, y) bind(c, name="resparZbsrmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, x, beta, y
            integer(c_int), value :: direction, op, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparSbsrxmv(handle, direction, op, maskSize, mb, nb, nnzb, alpha, descr, values, &
            mask, starts, ends, columns, blockDim, x, beta, y) bind(c, name="resparSbsrxmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, mask, starts, ends, columns, x, beta, y
            integer(c_int), value :: direction, op, maskSize, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparDbsrxmv(handle, direction, op, maskSize, mb, nb, nnzb, alpha, descr, values, &
            mask, starts, ends, columns, blockDim, x, beta, y) bind(c, name="resparDbsrxmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, mask, starts, ends, columns, x, beta, y
            integer(c_int), value :: direction, op, maskSize, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparCbsrxmv(handle, direction, op, maskSize, mb, nb, nnzb, alpha, descr, values, &
            mask, starts, ends, columns, blockDim, x, beta, y) bind(c, name="resparCbsrxmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, mask, starts, ends, columns, x, beta, y
            integer(c_int), value :: direction, op, maskSize, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparZbsrxmv(handle, direction, op, maskSize, mb, nb, nnzb, alpha, descr, values, &
            mask, starts, ends, columns, blockDim, x, beta, y) bind(c, name="resparZbsrxmv")
            import
            type(c_ptr), value :: handle, alpha, descr, values, mask, starts, ends, columns, x, beta, y
            integer(c_int), value :: direction, op, maskSize, mb, nb, nnzb, blockDim
        end function
        integer(c_int) function resparScsrmm(handle, op, m, n, k, nnz, alpha, descr, values, offsets, columns, b, ldb, &
            beta, c, ldc) bind(c, name="resparScsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: op, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparDcsrmm(handle, op, m, n, k, nnz, alpha, descr, values, offsets, columns, b, ldb, &
            beta, c, ldc) bind(c, name="resparDcsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: op, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparCcsrmm(handle, op, m, n, k, nnz, alpha, descr, values, offsets, columns, b, ldb, &
            beta, c, ldc) bind(c, name="resparCcsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: op, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparZcsrmm(handle, op, m, n, k, nnz, alpha, descr, values, offsets, columns, b, ldb, &
            beta, c, ldc) bind(c, name="resparZcsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: op, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparScsrmm2(handle, opA, opB, m, n, k, nnz, alpha, descr, values, offsets, columns, &
            b, ldb, beta, c, ldc) bind(c, name="resparScsrmm2")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: opA, opB, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparDcsrmm2(handle, opA, opB, m, n, k, nnz, alpha, descr, values, offsets, columns, &
            b, ldb, beta, c, ldc) bind(c, name="resparDcsrmm2")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: opA, opB, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparCcsrmm2(handle, opA, opB, m, n, k, nnz, alpha, descr, values, offsets, columns, &
            b, ldb, beta, c, ldc) bind(c, name="resparCcsrmm2")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: opA, opB, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparZcsrmm2(handle, opA, opB, m, n, k, nnz, alpha, descr, values, offsets, columns, &
            b, ldb, beta, c, ldc) bind(c, name="resparZcsrmm2")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: opA, opB, m, n, k, nnz, ldb, ldc
        end function
        integer(c_int) function resparSbsrmm(handle, direction, opA, opB, mb, n, kb, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, b, ldb, beta, c, ldc) bind(c, name="resparSbsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: direction, opA, opB, mb, n, kb, nnzb, blockDim, ldb, ldc
        end function
        integer(c_int) function resparDbsrmm(handle, direction, opA, opB, mb, n, kb, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, b, ldb, beta, c, ldc) bind(c, name="resparDbsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: direction, opA, opB, mb, n, kb, nnzb, blockDim, ldb, ldc
        end function
        integer(c_int) function resparCbsrmm(handle, direction, opA, opB, mb, n, kb, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, b, ldb, beta, c, ldc) bind(c, name="resparCbsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: direction, opA, opB, mb, n, kb, nnzb, blockDim, ldb, ldc
        end function
        integer(c_int) function resparZbsrmm(handle, direction, opA, opB, mb, n, kb, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, b, ldb, beta, c, ldc) bind(c, name="resparZbsrmm")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, beta, c
            integer(c_int), value :: direction, opA, opB, mb, n, kb, nnzb, blockDim, ldb, ldc
        end function
        integer(c_int) function resparSgemmi(handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows, beta, c, ldc) &
            bind(c, name="resparSgemmi")
            import
            type(c_ptr), value :: handle, alpha, a, values, offsets, rows, beta, c
            integer(c_int), value :: m, n, k, nnz, lda, ldc
        end function
        integer(c_int) function resparDgemmi(handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows, beta, c, ldc) &
            bind(c, name="resparDgemmi")
            import
            type(c_ptr), value :: handle, alpha, a, values, offsets, rows, beta, c
            integer(c_int), value :: m, n, k, nnz, lda, ldc
        end function
        integer(c_int) function resparCgemmi(handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows, beta, c, ldc) &
            bind(c, name="resparCgemmi")
            import
            type(c_ptr), value :: handle, alpha, a, values, offsets, rows, beta, c
            integer(c_int), value :: m, n, k, nnz, lda, ldc
        end function
        integer(c_int) function resparZgemmi(handle, m, n, k, nnz, alpha, a, lda, values, offsets, rows, beta, c, ldc) &
            bind(c, name="resparZgemmi")
            import
            type(c_ptr), value :: handle, alpha, a, values, offsets, rows, beta, c
            integer(c_int), value :: m, n, k, nnz, lda, ldc
        end function
        integer(c_int) function resparScsr2hyb(handle, m, n, descr, values, offsets, columns, hyb, width, partition) &
            bind(c, name="resparScsr2hyb")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, hyb
            integer(c_int), value :: m, n, width, partition
        end function
        integer(c_int) function resparDcsr2hyb(handle, m, n, descr, values, offsets, columns, hyb, width, partition) &
            bind(c, name="resparDcsr2hyb")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, hyb
            integer(c_int), value :: m, n, width, partition
        end function
        integer(c_int) function resparCcsr2hyb(handle, m, n, descr, values, offsets, columns, hyb, width, partition) &
            bind(c, name="resparCcsr2hyb")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, hyb
            integer(c_int), value :: m, n, width, partition
        end function
        integer(c_int) function resparZcsr2hyb(handle, m, n, descr, values, offsets, columns, hyb, width, partition) &
            bind(c, name="resparZcsr2hyb")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, hyb
            integer(c_int), value :: m, n, width, partition
        end function
        integer(c_int) function resparShybmv(handle, op, alpha, descr, hyb, x, beta, y) bind(c, name="resparShybmv")
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: op
        end function
        integer(c_int) function resparDhybmv(handle, op, alpha, descr, hyb, x, beta, y) bind(c, name="resparDhybmv")
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: op
        end function
        integer(c_int) function resparChybmv(handle, op, alpha, descr, hyb, x, beta, y) bind(c, name="resparChybmv")
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: op
        end function
        integer(c_int) function resparZhybmv(handle, op, alpha, descr, hyb, x, beta, y) bind(c, name="resparZhybmv")
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: op
        end function
        integer(c_int) function resparShyb2csr(handle, descr, hyb, values, offsets, columns) bind(c, &
            name="resparShyb2csr")
            import
            type(c_ptr), value :: handle, descr, hyb, values, offsets, columns
        end function
        integer(c_int) function resparDhyb2csr(handle, descr, hyb, values, offsets, columns) bind(c, &
            name="resparDhyb2csr")
            import
            type(c_ptr), value :: handle, descr, hyb, values, offsets, columns
        end function
        integer(c_int) function resparChyb2csr(handle, descr, hyb, values, offsets, columns) bind(c, &
            name="resparChyb2csr")
            import
            type(c_ptr), value :: handle, descr, hyb, values, offsets, columns
        end function
        integer(c_int) function resparZhyb2csr(handle, descr, hyb, values, offsets, columns) bind(c, &
            name="resparZhyb2csr")
            import
            type(c_ptr), value :: handle, descr, hyb, values, offsets, columns
        end function
        integer(c_int) function resparSnnz(handle, direction, m, n, descr, a, lda, counts, total) bind(c, &
            name="resparSnnz")
            import
            type(c_ptr), value :: handle, descr, a, counts, total
            integer(c_int), value :: direction, m, n, lda
        end function
        integer(c_int) function resparDnnz(handle, direction, m, n, descr, a, lda, counts, total) bind(c, &
            name="resparDnnz")
            import
            type(c_ptr), value :: handle, descr, a, counts, total
            integer(c_int), value :: direction, m, n, lda
        end function
        integer(c_int) function resparCnnz(handle, direction, m, n, descr, a, lda, counts, total) bind(c, &
            name="resparCnnz")
            import
            type(c_ptr), value :: handle, descr, a, counts, total
            integer(c_int), value :: direction, m, n, lda
        end function
        integer(c_int) function resparZnnz(handle, direction, m, n, descr, a, lda, counts, total) bind(c, &
            name="resparZnnz")
            import
            type(c_ptr), value :: handle, descr, a, counts, total
            integer(c_int), value :: direction, m, n, lda
        end function
        integer(c_int) function resparSdense2csr(handle, m, n, descr, a, lda, counts, values, offsets, columns) &
            bind(c, name="resparSdense2csr")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, offsets, columns
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparDdense2csr(handle, m, n, descr, a, lda, counts, values, offsets, columns) &
            bind(c, name="resparDdense2csr")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, offsets, columns
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparCdense2csr(handle, m, n, descr, a, lda, counts, values, offsets, columns) &
            bind(c, name="resparCdense2csr")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, offsets, columns
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparZdense2csr(handle, m, n, descr, a, lda, counts, values, offsets, columns) &
            bind(c, name="resparZdense2csr")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, offsets, columns
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparSdense2csc(handle, m, n, descr, a, lda, counts, values, rows, offsets) bind(c, &
            name="resparSdense2csc")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, rows, offsets
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparDdense2csc(handle, m, n, descr, a, lda, counts, values, rows, offsets) bind(c, &
            name="resparDdense2csc")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, rows, offsets
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparCdense2csc(handle, m, n, descr, a, lda, counts, values, rows, offsets) bind(c, &
            name="resparCdense2csc")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, rows, offsets
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparZdense2csc(handle, m, n, descr, a, lda, counts, values, rows, offsets) bind(c, &
            name="resparZdense2csc")
            import
            type(c_ptr), value :: handle, descr, a, counts, values, rows, offsets
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparScsr2dense(handle, m, n, descr, values, offsets, columns, a, lda) bind(c, &
            name="resparScsr2dense")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparDcsr2dense(handle, m, n, descr, values, offsets, columns, a, lda) bind(c, &
            name="resparDcsr2dense")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparCcsr2dense(handle, m, n, descr, values, offsets, columns, a, lda) bind(c, &
            name="resparCcsr2dense")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparZcsr2dense(handle, m, n, descr, values, offsets, columns, a, lda) bind(c, &
            name="resparZcsr2dense")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparScsc2dense(handle, m, n, descr, values, rows, offsets, a, lda) bind(c, &
            name="resparScsc2dense")
            import
            type(c_ptr), value :: handle, descr, values, rows, offsets, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparDcsc2dense(handle, m, n, descr, values, rows, offsets, a, lda) bind(c, &
            name="resparDcsc2dense")
            import
            type(c_ptr), value :: handle, descr, values, rows, offsets, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparCcsc2dense(handle, m, n, descr, values, rows, offsets, a, lda) bind(c, &
            name="resparCcsc2dense")
            import
            type(c_ptr), value :: handle, descr, values, rows, offsets, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparZcsc2dense(handle, m, n, descr, values, rows, offsets, a, lda) bind(c, &
            name="resparZcsc2dense")
            import
            type(c_ptr), value :: handle, descr, values, rows, offsets, a
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparSnnz_compress(handle, m, descr, values, offsets, counts, total, tolerance) &
            bind(c, name="resparSnnz_compress")
            import
            type(c_ptr), value :: handle, descr, values, offsets, counts, total
            integer(c_int), value :: m
            real(c_float), value :: tolerance
        end function
        integer(c_int) function resparDnnz_compress(handle, m, descr, values, offsets, counts, total, tolerance) &
            bind(c, name="resparDnnz_compress")
            import
            type(c_ptr), value :: handle, descr, values, offsets, counts, total
            integer(c_int), value :: m
            real(c_double), value :: tolerance
        end function
        integer(c_int) function resparCnnz_compress(handle, m, descr, values, offsets, counts, total, tolerance) &
            bind(c, name="resparCnnz_compress")
            import
            type(c_ptr), value :: handle, descr, values, offsets, counts, total
            integer(c_int), value :: m
            complex(c_float_complex), value :: tolerance
        end function
        integer(c_int) function resparZnnz_compress(handle, m, descr, values, offsets, counts, total, tolerance) &
            bind(c, name="resparZnnz_compress")
            import
            type(c_ptr), value :: handle, descr, values, offsets, counts, total
            integer(c_int), value :: m
            complex(c_double_complex), value :: tolerance
        end function
        integer(c_int) function resparScsr2csr_compress(handle, m, n, descr, valuesA, columnsA, offsetsA, nnz, counts, &
            valuesC, columnsC, offsetsC, tolerance) bind(c, name="resparScsr2csr_compress")
            import
            type(c_ptr), value :: handle, descr, valuesA, columnsA, offsetsA, counts, valuesC, columnsC, offsetsC
            integer(c_int), value :: m, n, nnz
            real(c_float), value :: tolerance
        end function
        integer(c_int) function resparDcsr2csr_compress(handle, m, n, descr, valuesA, columnsA, offsetsA, nnz, counts, &
            valuesC, columnsC, offsetsC, tolerance) bind(c, name="resparDcsr2csr_compress")
            import
            type(c_ptr), value :: handle, descr, valuesA, columnsA, offsetsA, counts, valuesC, columnsC, offsetsC
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: tolerance
        end function
        integer(c_int) function resparCcsr2csr_compress(handle, m, n, descr, valuesA, columnsA, offsetsA, nnz, counts, &
            valuesC, columnsC, offsetsC, tolerance) bind(c, name="resparCcsr2csr_compress")
            import
            type(c_ptr), value :: handle, descr, valuesA, columnsA, offsetsA, counts, valuesC, columnsC, offsetsC
            integer(c_int), value :: m, n, nnz
            complex(c_float_complex), value :: tolerance
        end function
        integer(c_int) function resparZcsr2csr_compress(handle, m, n, descr, valuesA, columnsA, offsetsA, nnz, counts, &
            valuesC, columnsC, offsetsC, tolerance) bind(c, name="resparZcsr2csr_compress")
            import
            type(c_ptr), value :: handle, descr, valuesA, columnsA, offsetsA, counts, valuesC, columnsC, offsetsC
            integer(c_int), value :: m, n, nnz
            complex(c_double_complex), value :: tolerance
        end function
        integer(c_int) function resparHpruneDense2csr_bufferSize(handle, m, n, a, lda, threshold, descr, values, &
            offsets, columns, bufferSize) bind(c, name="resparHpruneDense2csr_bufferSize")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns
            integer(c_int), value :: m, n, lda
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneDense2csr_bufferSize(handle, m, n, a, lda, threshold, descr, values, &
            offsets, columns, bufferSize) bind(c, name="resparSpruneDense2csr_bufferSize")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns
            integer(c_int), value :: m, n, lda
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneDense2csr_bufferSize(handle, m, n, a, lda, threshold, descr, values, &
            offsets, columns, bufferSize) bind(c, name="resparDpruneDense2csr_bufferSize")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns
            integer(c_int), value :: m, n, lda
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneDense2csr_bufferSizeExt(handle, m, n, a, lda, threshold, descr, values, &
            offsets, columns, bufferSize) bind(c, name="resparHpruneDense2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns
            integer(c_int), value :: m, n, lda
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneDense2csr_bufferSizeExt(handle, m, n, a, lda, threshold, descr, values, &
            offsets, columns, bufferSize) bind(c, name="resparSpruneDense2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns
            integer(c_int), value :: m, n, lda
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneDense2csr_bufferSizeExt(handle, m, n, a, lda, threshold, descr, values, &
            offsets, columns, bufferSize) bind(c, name="resparDpruneDense2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns
            integer(c_int), value :: m, n, lda
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneDense2csrNnz(handle, m, n, a, lda, threshold, descr, offsets, total, &
            buffer) bind(c, name="resparHpruneDense2csrNnz")
            import
            type(c_ptr), value :: handle, a, threshold, descr, offsets, total, buffer
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparSpruneDense2csrNnz(handle, m, n, a, lda, threshold, descr, offsets, total, &
            buffer) bind(c, name="resparSpruneDense2csrNnz")
            import
            type(c_ptr), value :: handle, a, threshold, descr, offsets, total, buffer
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparDpruneDense2csrNnz(handle, m, n, a, lda, threshold, descr, offsets, total, &
            buffer) bind(c, name="resparDpruneDense2csrNnz")
            import
            type(c_ptr), value :: handle, a, threshold, descr, offsets, total, buffer
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparHpruneDense2csr(handle, m, n, a, lda, threshold, descr, values, offsets, &
            columns, buffer) bind(c, name="resparHpruneDense2csr")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns, buffer
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparSpruneDense2csr(handle, m, n, a, lda, threshold, descr, values, offsets, &
            columns, buffer) bind(c, name="resparSpruneDense2csr")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns, buffer
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparDpruneDense2csr(handle, m, n, a, lda, threshold, descr, values, offsets, &
            columns, buffer) bind(c, name="resparDpruneDense2csr")
            import
            type(c_ptr), value :: handle, a, threshold, descr, values, offsets, columns, buffer
            integer(c_int), value :: m, n, lda
        end function
        integer(c_int) function resparHpruneDense2csrByPercentage_bufferSize(handle, m, n, a, lda, percentage, descr, &
            values, offsets, columns, info, bufferSize) bind(c, name="resparHpruneDense2csrByPercentage_bufferSize")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneDense2csrByPercentage_bufferSize(handle, m, n, a, lda, percentage, descr, &
            values, offsets, columns, info, bufferSize) bind(c, name="resparSpruneDense2csrByPercentage_bufferSize")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneDense2csrByPercentage_bufferSize(handle, m, n, a, lda, percentage, descr, &
            values, offsets, columns, info, bufferSize) bind(c, name="resparDpruneDense2csrByPercentage_bufferSize")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneDense2csrByPercentage_bufferSizeExt(handle, m, n, a, lda, percentage, &
            descr, values, offsets, columns, info, bufferSize) bind(c, &
            name="resparHpruneDense2csrByPercentage_bufferSizeExt")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneDense2csrByPercentage_bufferSizeExt(handle, m, n, a, lda, percentage, &
            descr, values, offsets, columns, info, bufferSize) bind(c, &
            name="resparSpruneDense2csrByPercentage_bufferSizeExt")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneDense2csrByPercentage_bufferSizeExt(handle, m, n, a, lda, percentage, &
            descr, values, offsets, columns, info, bufferSize) bind(c, &
            name="resparDpruneDense2csrByPercentage_bufferSizeExt")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneDense2csrNnzByPercentage(handle, m, n, a, lda, percentage, descr, offsets, &
            total, info, buffer) bind(c, name="resparHpruneDense2csrNnzByPercentage")
            import
            type(c_ptr), value :: handle, a, descr, offsets, total, info, buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparSpruneDense2csrNnzByPercentage(handle, m, n, a, lda, percentage, descr, offsets, &
            total, info, buffer) bind(c, name="resparSpruneDense2csrNnzByPercentage")
            import
            type(c_ptr), value :: handle, a, descr, offsets, total, info, buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparDpruneDense2csrNnzByPercentage(handle, m, n, a, lda, percentage, descr, offsets, &
            total, info, buffer) bind(c, name="resparDpruneDense2csrNnzByPercentage")
            import
            type(c_ptr), value :: handle, a, descr, offsets, total, info, buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparHpruneDense2csrByPercentage(handle, m, n, a, lda, percentage, descr, values, &
            offsets, columns, info, buffer) bind(c, name="resparHpruneDense2csrByPercentage")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparSpruneDense2csrByPercentage(handle, m, n, a, lda, percentage, descr, values, &
            offsets, columns, info, buffer) bind(c, name="resparSpruneDense2csrByPercentage")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparDpruneDense2csrByPercentage(handle, m, n, a, lda, percentage, descr, values, &
            offsets, columns, info, buffer) bind(c, name="resparDpruneDense2csrByPercentage")
            import
            type(c_ptr), value :: handle, a, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparHpruneCsr2csr_bufferSize(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, &
            threshold, descrC, valuesC, offsetsC, columnsC, bufferSize) bind(c, name="resparHpruneCsr2csr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneCsr2csr_bufferSize(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, &
            threshold, descrC, valuesC, offsetsC, columnsC, bufferSize) bind(c, name="resparSpruneCsr2csr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneCsr2csr_bufferSize(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, &
            threshold, descrC, valuesC, offsetsC, columnsC, bufferSize) bind(c, name="resparDpruneCsr2csr_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneCsr2csr_bufferSizeExt(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, threshold, descrC, valuesC, offsetsC, columnsC, bufferSize) bind(c, &
            name="resparHpruneCsr2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneCsr2csr_bufferSizeExt(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, threshold, descrC, valuesC, offsetsC, columnsC, bufferSize) bind(c, &
            name="resparSpruneCsr2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneCsr2csr_bufferSizeExt(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, threshold, descrC, valuesC, offsetsC, columnsC, bufferSize) bind(c, &
            name="resparDpruneCsr2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneCsr2csrNnz(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, &
            threshold, descrC, offsetsC, total, buffer) bind(c, name="resparHpruneCsr2csrNnz")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, offsetsC, total, &
                buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparSpruneCsr2csrNnz(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, &
            threshold, descrC, offsetsC, total, buffer) bind(c, name="resparSpruneCsr2csrNnz")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, offsetsC, total, &
                buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparDpruneCsr2csrNnz(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, &
            threshold, descrC, offsetsC, total, buffer) bind(c, name="resparDpruneCsr2csrNnz")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, offsetsC, total, &
                buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparHpruneCsr2csr(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, threshold, &
            descrC, valuesC, offsetsC, columnsC, buffer) bind(c, name="resparHpruneCsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparSpruneCsr2csr(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, threshold, &
            descrC, valuesC, offsetsC, columnsC, buffer) bind(c, name="resparSpruneCsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparDpruneCsr2csr(handle, m, n, nnz, descrA, valuesA, offsetsA, columnsA, threshold, &
            descrC, valuesC, offsetsC, columnsC, buffer) bind(c, name="resparDpruneCsr2csr")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, threshold, descrC, valuesC, offsetsC, &
                columnsC, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparHpruneCsr2csrByPercentage_bufferSize(handle, m, n, nnz, descrA, valuesA, &
            offsetsA, columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, bufferSize) bind(c, &
            name="resparHpruneCsr2csrByPercentage_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneCsr2csrByPercentage_bufferSize(handle, m, n, nnz, descrA, valuesA, &
            offsetsA, columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, bufferSize) bind(c, &
            name="resparSpruneCsr2csrByPercentage_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneCsr2csrByPercentage_bufferSize(handle, m, n, nnz, descrA, valuesA, &
            offsetsA, columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, bufferSize) bind(c, &
            name="resparDpruneCsr2csrByPercentage_bufferSize")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneCsr2csrByPercentage_bufferSizeExt(handle, m, n, nnz, descrA, valuesA, &
            offsetsA, columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, bufferSize) bind(c, &
            name="resparHpruneCsr2csrByPercentage_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSpruneCsr2csrByPercentage_bufferSizeExt(handle, m, n, nnz, descrA, valuesA, &
            offsetsA, columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, bufferSize) bind(c, &
            name="resparSpruneCsr2csrByPercentage_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDpruneCsr2csrByPercentage_bufferSizeExt(handle, m, n, nnz, descrA, valuesA, &
            offsetsA, columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, bufferSize) bind(c, &
            name="resparDpruneCsr2csrByPercentage_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparHpruneCsr2csrNnzByPercentage(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, percentage, descrC, offsetsC, total, info, buffer) bind(c, &
            name="resparHpruneCsr2csrNnzByPercentage")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, offsetsC, total, info, buffer
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparSpruneCsr2csrNnzByPercentage(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, percentage, descrC, offsetsC, total, info, buffer) bind(c, &
            name="resparSpruneCsr2csrNnzByPercentage")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, offsetsC, total, info, buffer
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparDpruneCsr2csrNnzByPercentage(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, percentage, descrC, offsetsC, total, info, buffer) bind(c, &
            name="resparDpruneCsr2csrNnzByPercentage")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, offsetsC, total, info, buffer
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparHpruneCsr2csrByPercentage(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, buffer) bind(c, &
            name="resparHpruneCsr2csrByPercentage")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info, buffer
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparSpruneCsr2csrByPercentage(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, buffer) bind(c, &
            name="resparSpruneCsr2csrByPercentage")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info, buffer
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparDpruneCsr2csrByPercentage(handle, m, n, nnz, descrA, valuesA, offsetsA, &
            columnsA, percentage, descrC, valuesC, offsetsC, columnsC, info, buffer) bind(c, &
            name="resparDpruneCsr2csrByPercentage")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrC, valuesC, offsetsC, columnsC, &
                info, buffer
            integer(c_int), value :: m, n, nnz
            real(c_double), value :: percentage
        end function
        integer(c_int) function resparCreateIdentityPermutation(handle, n, p) bind(c, &
            name="resparCreateIdentityPermutation")
            import
            type(c_ptr), value :: handle, p
            integer(c_int), value :: n
        end function
        integer(c_int) function resparXcoo2csr(handle, rows, nnz, m, offsets, base) bind(c, name="resparXcoo2csr")
            import
            type(c_ptr), value :: handle, rows, offsets
            integer(c_int), value :: nnz, m, base
        end function
        integer(c_int) function resparXcsr2coo(handle, offsets, nnz, m, rows, base) bind(c, name="resparXcsr2coo")
            import
            type(c_ptr), value :: handle, offsets, rows
            integer(c_int), value :: nnz, m, base
        end function
        integer(c_int) function resparXcoosort_bufferSizeExt(handle, m, n, nnz, rows, columns, bufferSize) bind(c, &
            name="resparXcoosort_bufferSizeExt")
            import
            type(c_ptr), value :: handle, rows, columns
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparXcoosortByRow(handle, m, n, nnz, rows, columns, p, buffer) bind(c, &
            name="resparXcoosortByRow")
            import
            type(c_ptr), value :: handle, rows, columns, p, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparXcoosortByColumn(handle, m, n, nnz, rows, columns, p, buffer) bind(c, &
            name="resparXcoosortByColumn")
            import
            type(c_ptr), value :: handle, rows, columns, p, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparXcsrsort_bufferSizeExt(handle, m, n, nnz, offsets, indices, bufferSize) bind(c, &
            name="resparXcsrsort_bufferSizeExt")
            import
            type(c_ptr), value :: handle, offsets, indices
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparXcscsort_bufferSizeExt(handle, m, n, nnz, offsets, indices, bufferSize) bind(c, &
            name="resparXcscsort_bufferSizeExt")
            import
            type(c_ptr), value :: handle, offsets, indices
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparXcsrsort(handle, m, n, nnz, descr, offsets, columns, p, buffer) bind(c, &
            name="resparXcsrsort")
            import
            type(c_ptr), value :: handle, descr, offsets, columns, p, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparXcscsort(handle, m, n, nnz, descr, offsets, rows, p, buffer) bind(c, &
            name="resparXcscsort")
            import
            type(c_ptr), value :: handle, descr, offsets, rows, p, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparScsru2csr_bufferSizeExt(handle, m, n, nnz, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparScsru2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns, info
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsru2csr_bufferSizeExt(handle, m, n, nnz, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparDcsru2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns, info
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsru2csr_bufferSizeExt(handle, m, n, nnz, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparCcsru2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns, info
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsru2csr_bufferSizeExt(handle, m, n, nnz, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparZcsru2csr_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns, info
            integer(c_int), value :: m, n, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsru2csr(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparScsru2csr")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparDcsru2csr(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparDcsru2csr")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparCcsru2csr(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparCcsru2csr")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparZcsru2csr(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparZcsru2csr")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparScsr2csru(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparScsr2csru")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparDcsr2csru(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparDcsr2csru")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparCcsr2csru(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparCcsr2csru")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparZcsr2csru(handle, m, n, nnz, descr, values, offsets, columns, info, buffer) &
            bind(c, name="resparZcsr2csru")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: m, n, nnz
        end function
        integer(c_int) function resparCsr2cscEx2_bufferSize(handle, m, n, nnz, values, offsets, columns, newValues, &
            newOffsets, rows, valueType, action, base, algorithm, bufferSize) bind(c, &
            name="resparCsr2cscEx2_bufferSize")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, newOffsets, rows
            integer(c_int), value :: m, n, nnz, valueType, action, base, algorithm
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCsr2cscEx2(handle, m, n, nnz, values, offsets, columns, newValues, newOffsets, &
            rows, valueType, action, base, algorithm, buffer) bind(c, name="resparCsr2cscEx2")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, newOffsets, rows, buffer
            integer(c_int), value :: m, n, nnz, valueType, action, base, algorithm
        end function
        integer(c_int) function resparScsr2csc(handle, m, n, nnz, values, offsets, columns, newValues, rows, &
            newOffsets, action, base) bind(c, name="resparScsr2csc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets
            integer(c_int), value :: m, n, nnz, action, base
        end function
        integer(c_int) function resparDcsr2csc(handle, m, n, nnz, values, offsets, columns, newValues, rows, &
            newOffsets, action, base) bind(c, name="resparDcsr2csc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets
            integer(c_int), value :: m, n, nnz, action, base
        end function
        integer(c_int) function resparCcsr2csc(handle, m, n, nnz, values, offsets, columns, newValues, rows, &
            newOffsets, action, base) bind(c, name="resparCcsr2csc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets
            integer(c_int), value :: m, n, nnz, action, base
        end function
        integer(c_int) function resparZcsr2csc(handle, m, n, nnz, values, offsets, columns, newValues, rows, &
            newOffsets, action, base) bind(c, name="resparZcsr2csc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets
            integer(c_int), value :: m, n, nnz, action, base
        end function
        integer(c_int) function resparSgebsr2gebsc_bufferSize(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparSgebsr2gebsc_bufferSize")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgebsr2gebsc_bufferSize(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparDgebsr2gebsc_bufferSize")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgebsr2gebsc_bufferSize(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparCgebsr2gebsc_bufferSize")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgebsr2gebsc_bufferSize(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparZgebsr2gebsc_bufferSize")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgebsr2gebsc_bufferSizeExt(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparSgebsr2gebsc_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgebsr2gebsc_bufferSizeExt(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparDgebsr2gebsc_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgebsr2gebsc_bufferSizeExt(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparCgebsr2gebsc_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgebsr2gebsc_bufferSizeExt(handle, mb, nb, nnzb, values, offsets, columns, &
            blockRows, blockCols, bufferSize) bind(c, name="resparZgebsr2gebsc_bufferSizeExt")
            import
            type(c_ptr), value :: handle, values, offsets, columns
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgebsr2gebsc(handle, mb, nb, nnzb, values, offsets, columns, blockRows, &
            blockCols, newValues, rows, newOffsets, action, base, buffer) bind(c, name="resparSgebsr2gebsc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets, buffer
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols, action, base
        end function
        integer(c_int) function resparDgebsr2gebsc(handle, mb, nb, nnzb, values, offsets, columns, blockRows, &
            blockCols, newValues, rows, newOffsets, action, base, buffer) bind(c, name="resparDgebsr2gebsc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets, buffer
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols, action, base
        end function
        integer(c_int) function resparCgebsr2gebsc(handle, mb, nb, nnzb, values, offsets, columns, blockRows, &
            blockCols, newValues, rows, newOffsets, action, base, buffer) bind(c, name="resparCgebsr2gebsc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets, buffer
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols, action, base
        end function
        integer(c_int) function resparZgebsr2gebsc(handle, mb, nb, nnzb, values, offsets, columns, blockRows, &
            blockCols, newValues, rows, newOffsets, action, base, buffer) bind(c, name="resparZgebsr2gebsc")
            import
            type(c_ptr), value :: handle, values, offsets, columns, newValues, rows, newOffsets, buffer
            integer(c_int), value :: mb, nb, nnzb, blockRows, blockCols, action, base
        end function
        integer(c_int) function resparScsrgeam2_bufferSizeExt(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, &
            columnsA, beta, descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, &
            bufferSize) bind(c, name="resparScsrgeam2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsrgeam2_bufferSizeExt(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, &
            columnsA, beta, descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, &
            bufferSize) bind(c, name="resparDcsrgeam2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsrgeam2_bufferSizeExt(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, &
            columnsA, beta, descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, &
            bufferSize) bind(c, name="resparCcsrgeam2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsrgeam2_bufferSizeExt(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, &
            columnsA, beta, descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, &
            bufferSize) bind(c, name="resparZcsrgeam2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparXcsrgeamNnz(handle, m, n, descrA, nnzA, offsetsA, columnsA, descrB, nnzB, &
            offsetsB, columnsB, descrC, offsetsC, total) bind(c, name="resparXcsrgeamNnz")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, descrC, offsetsC, &
                total
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparXcsrgeam2Nnz(handle, m, n, descrA, nnzA, offsetsA, columnsA, descrB, nnzB, &
            offsetsB, columnsB, descrC, offsetsC, total, buffer) bind(c, name="resparXcsrgeam2Nnz")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, descrC, offsetsC, &
                total, buffer
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparScsrgeam(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparScsrgeam")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparDcsrgeam(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparDcsrgeam")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparCcsrgeam(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparCcsrgeam")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparZcsrgeam(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparZcsrgeam")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparScsrgeam2(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, buffer) bind(c, &
            name="resparScsrgeam2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC, buffer
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparDcsrgeam2(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, buffer) bind(c, &
            name="resparDcsrgeam2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC, buffer
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparCcsrgeam2(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, buffer) bind(c, &
            name="resparCcsrgeam2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC, buffer
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparZcsrgeam2(handle, m, n, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, beta, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC, buffer) bind(c, &
            name="resparZcsrgeam2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, beta, descrB, valuesB, offsetsB, &
                columnsB, descrC, valuesC, offsetsC, columnsC, buffer
            integer(c_int), value :: m, n, nnzA, nnzB
        end function
        integer(c_int) function resparXcsrgemmNnz(handle, opA, opB, m, n, k, descrA, nnzA, offsetsA, columnsA, descrB, &
            nnzB, offsetsB, columnsB, descrC, offsetsC, total) bind(c, name="resparXcsrgemmNnz")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, descrC, offsetsC, &
                total
            integer(c_int), value :: opA, opB, m, n, k, nnzA, nnzB
        end function
        integer(c_int) function resparScsrgemm(handle, opA, opB, m, n, k, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparScsrgemm")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, columnsB, &
                descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: opA, opB, m, n, k, nnzA, nnzB
        end function
        integer(c_int) function resparDcsrgemm(handle, opA, opB, m, n, k, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparDcsrgemm")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, columnsB, &
                descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: opA, opB, m, n, k, nnzA, nnzB
        end function
        integer(c_int) function resparCcsrgemm(handle, opA, opB, m, n, k, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparCcsrgemm")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, columnsB, &
                descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: opA, opB, m, n, k, nnzA, nnzB
        end function
        integer(c_int) function resparZcsrgemm(handle, opA, opB, m, n, k, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, descrC, valuesC, offsetsC, columnsC) bind(c, &
            name="resparZcsrgemm")
            import
            type(c_ptr), value :: handle, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, columnsB, &
                descrC, valuesC, offsetsC, columnsC
            integer(c_int), value :: opA, opB, m, n, k, nnzA, nnzB
        end function
        integer(c_int) function resparScsrgemm2_bufferSizeExt(handle, m, n, k, alpha, descrA, nnzA, offsetsA, &
            columnsA, descrB, nnzB, offsetsB, columnsB, beta, descrD, nnzD, offsetsD, columnsD, info, bufferSize) &
            bind(c, name="resparScsrgemm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, beta, descrD, &
                offsetsD, columnsD, info
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsrgemm2_bufferSizeExt(handle, m, n, k, alpha, descrA, nnzA, offsetsA, &
            columnsA, descrB, nnzB, offsetsB, columnsB, beta, descrD, nnzD, offsetsD, columnsD, info, bufferSize) &
            bind(c, name="resparDcsrgemm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, beta, descrD, &
                offsetsD, columnsD, info
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsrgemm2_bufferSizeExt(handle, m, n, k, alpha, descrA, nnzA, offsetsA, &
            columnsA, descrB, nnzB, offsetsB, columnsB, beta, descrD, nnzD, offsetsD, columnsD, info, bufferSize) &
            bind(c, name="resparCcsrgemm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, beta, descrD, &
                offsetsD, columnsD, info
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsrgemm2_bufferSizeExt(handle, m, n, k, alpha, descrA, nnzA, offsetsA, &
            columnsA, descrB, nnzB, offsetsB, columnsB, beta, descrD, nnzD, offsetsD, columnsD, info, bufferSize) &
            bind(c, name="resparZcsrgemm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, beta, descrD, &
                offsetsD, columnsD, info
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparXcsrgemm2Nnz(handle, m, n, k, descrA, nnzA, offsetsA, columnsA, descrB, nnzB, &
            offsetsB, columnsB, descrD, nnzD, offsetsD, columnsD, descrC, offsetsC, total, info, buffer) bind(c, &
            name="resparXcsrgemm2Nnz")
            import
            type(c_ptr), value :: handle, descrA, offsetsA, columnsA, descrB, offsetsB, columnsB, descrD, offsetsD, &
                columnsD, descrC, offsetsC, total, info, buffer
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
        end function
        integer(c_int) function resparScsrgemm2(handle, m, n, k, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, beta, descrD, nnzD, valuesD, offsetsD, columnsD, descrC, &
            valuesC, offsetsC, columnsC, info, buffer) bind(c, name="resparScsrgemm2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, &
                columnsB, beta, descrD, valuesD, offsetsD, columnsD, descrC, valuesC, offsetsC, columnsC, info, buffer
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
        end function
        integer(c_int) function resparDcsrgemm2(handle, m, n, k, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, beta, descrD, nnzD, valuesD, offsetsD, columnsD, descrC, &
            valuesC, offsetsC, columnsC, info, buffer) bind(c, name="resparDcsrgemm2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, &
                columnsB, beta, descrD, valuesD, offsetsD, columnsD, descrC, valuesC, offsetsC, columnsC, info, buffer
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
        end function
        integer(c_int) function resparCcsrgemm2(handle, m, n, k, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, beta, descrD, nnzD, valuesD, offsetsD, columnsD, descrC, &
            valuesC, offsetsC, columnsC, info, buffer) bind(c, name="resparCcsrgemm2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, &
                columnsB, beta, descrD, valuesD, offsetsD, columnsD, descrC, valuesC, offsetsC, columnsC, info, buffer
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
        end function
        integer(c_int) function resparZcsrgemm2(handle, m, n, k, alpha, descrA, nnzA, valuesA, offsetsA, columnsA, &
            descrB, nnzB, valuesB, offsetsB, columnsB, beta, descrD, nnzD, valuesD, offsetsD, columnsD, descrC, &
            valuesC, offsetsC, columnsC, info, buffer) bind(c, name="resparZcsrgemm2")
            import
            type(c_ptr), value :: handle, alpha, descrA, valuesA, offsetsA, columnsA, descrB, valuesB, offsetsB, &
                columnsB, beta, descrD, valuesD, offsetsD, columnsD, descrC, valuesC, offsetsC, columnsC, info, buffer
            integer(c_int), value :: m, n, k, nnzA, nnzB, nnzD
        end function
        integer(c_int) function resparXcsrsv2_zeroPivot(handle, info, position) bind(c, &
            name="resparXcsrsv2_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparXcsrsm2_zeroPivot(handle, info, position) bind(c, &
            name="resparXcsrsm2_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparXbsrsv2_zeroPivot(handle, info, position) bind(c, &
            name="resparXbsrsv2_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparXbsrsm2_zeroPivot(handle, info, position) bind(c, &
            name="resparXbsrsm2_zeroPivot")
            import
            type(c_ptr), value :: handle, info, position
        end function
        integer(c_int) function resparScsrsv2_bufferSize(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparScsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsrsv2_bufferSize(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparDcsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsrsv2_bufferSize(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparCcsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsrsv2_bufferSize(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparZcsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsrsv2_bufferSizeExt(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparScsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsrsv2_bufferSizeExt(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparDcsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsrsv2_bufferSizeExt(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparCcsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsrsv2_bufferSizeExt(handle, op, m, nnz, descr, values, offsets, columns, info, &
            bufferSize) bind(c, name="resparZcsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: op, m, nnz
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsrsv2_analysis(handle, op, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparScsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparDcsrsv2_analysis(handle, op, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparDcsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparCcsrsv2_analysis(handle, op, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparCcsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparZcsrsv2_analysis(handle, op, m, nnz, descr, values, offsets, columns, info, &
            policy, buffer) bind(c, name="resparZcsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparScsrsv2_solve(handle, op, m, nnz, alpha, descr, values, offsets, columns, info, &
            b, x, policy, buffer) bind(c, name="resparScsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparDcsrsv2_solve(handle, op, m, nnz, alpha, descr, values, offsets, columns, info, &
            b, x, policy, buffer) bind(c, name="resparDcsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparCcsrsv2_solve(handle, op, m, nnz, alpha, descr, values, offsets, columns, info, &
            b, x, policy, buffer) bind(c, name="resparCcsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparZcsrsv2_solve(handle, op, m, nnz, alpha, descr, values, offsets, columns, info, &
            b, x, policy, buffer) bind(c, name="resparZcsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: op, m, nnz, policy
        end function
        integer(c_int) function resparScsrsm2_bufferSizeExt(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, &
            values, offsets, columns, b, ldb, info, policy, bufferSize) bind(c, name="resparScsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDcsrsm2_bufferSizeExt(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, &
            values, offsets, columns, b, ldb, info, policy, bufferSize) bind(c, name="resparDcsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCcsrsm2_bufferSizeExt(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, &
            values, offsets, columns, b, ldb, info, policy, bufferSize) bind(c, name="resparCcsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZcsrsm2_bufferSizeExt(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, &
            values, offsets, columns, b, ldb, info, policy, bufferSize) bind(c, name="resparZcsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparScsrsm2_analysis(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparScsrsm2_analysis")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparDcsrsm2_analysis(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparDcsrsm2_analysis")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparCcsrsm2_analysis(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparCcsrsm2_analysis")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparZcsrsm2_analysis(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparZcsrsm2_analysis")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparScsrsm2_solve(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparScsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparDcsrsm2_solve(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparDcsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparCcsrsm2_solve(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparCcsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparZcsrsm2_solve(handle, algorithm, opA, opB, m, n, nnz, alpha, descr, values, &
            offsets, columns, b, ldb, info, policy, buffer) bind(c, name="resparZcsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, b, info, buffer
            integer(c_int), value :: algorithm, opA, opB, m, n, nnz, ldb, policy
        end function
        integer(c_int) function resparSbsrsv2_bufferSize(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparSbsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsrsv2_bufferSize(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparDbsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsrsv2_bufferSize(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparCbsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsrsv2_bufferSize(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparZbsrsv2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsrsv2_bufferSizeExt(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparSbsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsrsv2_bufferSizeExt(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparDbsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsrsv2_bufferSizeExt(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparCbsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsrsv2_bufferSizeExt(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, bufferSize) bind(c, name="resparZbsrsv2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, op, mb, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsrsv2_analysis(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, policy, buffer) bind(c, name="resparSbsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparDbsrsv2_analysis(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, policy, buffer) bind(c, name="resparDbsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparCbsrsv2_analysis(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, policy, buffer) bind(c, name="resparCbsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparZbsrsv2_analysis(handle, direction, op, mb, nnzb, descr, values, offsets, &
            columns, blockDim, info, policy, buffer) bind(c, name="resparZbsrsv2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparSbsrsv2_solve(handle, direction, op, mb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, info, b, x, policy, buffer) bind(c, name="resparSbsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparDbsrsv2_solve(handle, direction, op, mb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, info, b, x, policy, buffer) bind(c, name="resparDbsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparCbsrsv2_solve(handle, direction, op, mb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, info, b, x, policy, buffer) bind(c, name="resparCbsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparZbsrsv2_solve(handle, direction, op, mb, nnzb, alpha, descr, values, offsets, &
            columns, blockDim, info, b, x, policy, buffer) bind(c, name="resparZbsrsv2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, op, mb, nnzb, blockDim, policy
        end function
        integer(c_int) function resparSbsrsm2_bufferSize(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparSbsrsm2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsrsm2_bufferSize(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparDbsrsm2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsrsm2_bufferSize(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparCbsrsm2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsrsm2_bufferSize(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparZbsrsm2_bufferSize")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsrsm2_bufferSizeExt(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparSbsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDbsrsm2_bufferSizeExt(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparDbsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCbsrsm2_bufferSizeExt(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparCbsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZbsrsm2_bufferSizeExt(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, bufferSize) bind(c, name="resparZbsrsm2_bufferSizeExt")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim
            integer(c_size_t), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSbsrsm2_analysis(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, policy, buffer) bind(c, name="resparSbsrsm2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, policy
        end function
        integer(c_int) function resparDbsrsm2_analysis(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, policy, buffer) bind(c, name="resparDbsrsm2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, policy
        end function
        integer(c_int) function resparCbsrsm2_analysis(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, policy, buffer) bind(c, name="resparCbsrsm2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, policy
        end function
        integer(c_int) function resparZbsrsm2_analysis(handle, direction, opA, opX, mb, n, nnzb, descr, values, &
            offsets, columns, blockDim, info, policy, buffer) bind(c, name="resparZbsrsm2_analysis")
            import
            type(c_ptr), value :: handle, descr, values, offsets, columns, info, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, policy
        end function
        integer(c_int) function resparSbsrsm2_solve(handle, direction, opA, opX, mb, n, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, info, b, ldb, x, ldx, policy, buffer) bind(c, name="resparSbsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, ldb, ldx, policy
        end function
        integer(c_int) function resparDbsrsm2_solve(handle, direction, opA, opX, mb, n, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, info, b, ldb, x, ldx, policy, buffer) bind(c, name="resparDbsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, ldb, ldx, policy
        end function
        integer(c_int) function resparCbsrsm2_solve(handle, direction, opA, opX, mb, n, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, info, b, ldb, x, ldx, policy, buffer) bind(c, name="resparCbsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, ldb, ldx, policy
        end function
        integer(c_int) function resparZbsrsm2_solve(handle, direction, opA, opX, mb, n, nnzb, alpha, descr, values, &
            offsets, columns, blockDim, info, b, ldb, x, ldx, policy, buffer) bind(c, name="resparZbsrsm2_solve")
            import
            type(c_ptr), value :: handle, alpha, descr, values, offsets, columns, info, b, x, buffer
            integer(c_int), value :: direction, opA, opX, mb, n, nnzb, blockDim, ldb, ldx, policy
        end function
        integer(c_int) function resparSaxpyi(handle, nnz, alpha, x, indices, y, base) bind(c, name="resparSaxpyi")
            import
            type(c_ptr), value :: handle, alpha, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparDaxpyi(handle, nnz, alpha, x, indices, y, base) bind(c, name="resparDaxpyi")
            import
            type(c_ptr), value :: handle, alpha, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparCaxpyi(handle, nnz, alpha, x, indices, y, base) bind(c, name="resparCaxpyi")
            import
            type(c_ptr), value :: handle, alpha, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparZaxpyi(handle, nnz, alpha, x, indices, y, base) bind(c, name="resparZaxpyi")
            import
            type(c_ptr), value :: handle, alpha, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparSdoti(handle, nnz, x, indices, y, result, base) bind(c, name="resparSdoti")
            import
            type(c_ptr), value :: handle, x, indices, y, result
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparDdoti(handle, nnz, x, indices, y, result, base) bind(c, name="resparDdoti")
            import
            type(c_ptr), value :: handle, x, indices, y, result
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparCdoti(handle, nnz, x, indices, y, result, base) bind(c, name="resparCdoti")
            import
            type(c_ptr), value :: handle, x, indices, y, result
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparZdoti(handle, nnz, x, indices, y, result, base) bind(c, name="resparZdoti")
            import
            type(c_ptr), value :: handle, x, indices, y, result
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparCdotci(handle, nnz, x, indices, y, result, base) bind(c, name="resparCdotci")
            import
            type(c_ptr), value :: handle, x, indices, y, result
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparZdotci(handle, nnz, x, indices, y, result, base) bind(c, name="resparZdotci")
            import
            type(c_ptr), value :: handle, x, indices, y, result
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparSgthr(handle, nnz, y, x, indices, base) bind(c, name="resparSgthr")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparDgthr(handle, nnz, y, x, indices, base) bind(c, name="resparDgthr")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparCgthr(handle, nnz, y, x, indices, base) bind(c, name="resparCgthr")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparZgthr(handle, nnz, y, x, indices, base) bind(c, name="resparZgthr")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparSgthrz(handle, nnz, y, x, indices, base) bind(c, name="resparSgthrz")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparDgthrz(handle, nnz, y, x, indices, base) bind(c, name="resparDgthrz")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparCgthrz(handle, nnz, y, x, indices, base) bind(c, name="resparCgthrz")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparZgthrz(handle, nnz, y, x, indices, base) bind(c, name="resparZgthrz")
            import
            type(c_ptr), value :: handle, y, x, indices
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparSsctr(handle, nnz, x, indices, y, base) bind(c, name="resparSsctr")
            import
            type(c_ptr), value :: handle, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparDsctr(handle, nnz, x, indices, y, base) bind(c, name="resparDsctr")
            import
            type(c_ptr), value :: handle, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparCsctr(handle, nnz, x, indices, y, base) bind(c, name="resparCsctr")
            import
            type(c_ptr), value :: handle, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparZsctr(handle, nnz, x, indices, y, base) bind(c, name="resparZsctr")
            import
            type(c_ptr), value :: handle, x, indices, y
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparSroti(handle, nnz, x, indices, y, c, s, base) bind(c, name="resparSroti")
            import
            type(c_ptr), value :: handle, x, indices, y, c, s
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparDroti(handle, nnz, x, indices, y, c, s, base) bind(c, name="resparDroti")
            import
            type(c_ptr), value :: handle, x, indices, y, c, s
            integer(c_int), value :: nnz, base
        end function
        integer(c_int) function resparSgemvi_bufferSize(handle, op, m, n, nnz, bufferSize) bind(c, &
            name="resparSgemvi_bufferSize")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: op, m, n, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparDgemvi_bufferSize(handle, op, m, n, nnz, bufferSize) bind(c, &
            name="resparDgemvi_bufferSize")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: op, m, n, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparCgemvi_bufferSize(handle, op, m, n, nnz, bufferSize) bind(c, &
            name="resparCgemvi_bufferSize")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: op, m, n, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparZgemvi_bufferSize(handle, op, m, n, nnz, bufferSize) bind(c, &
            name="resparZgemvi_bufferSize")
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: op, m, n, nnz
            integer(c_int), intent(out) :: bufferSize
        end function
        integer(c_int) function resparSgemvi(handle, op, m, n, alpha, a, lda, nnz, x, indices, beta, y, base, buffer) &
            bind(c, name="resparSgemvi")
            import
            type(c_ptr), value :: handle, alpha, a, x, indices, beta, y, buffer
            integer(c_int), value :: op, m, n, lda, nnz, base
        end function
        integer(c_int) function resparDgemvi(handle, op, m, n, alpha, a, lda, nnz, x, indices, beta, y, base, buffer) &
            bind(c, name="resparDgemvi")
            import
            type(c_ptr), value :: handle, alpha, a, x, indices, beta, y, buffer
            integer(c_int), value :: op, m, n, lda, nnz, base
        end function
        integer(c_int) function resparCgemvi(handle, op, m, n, alpha, a, lda, nnz, x, indices, beta, y, base, buffer) &
            bind(c, name="resparCgemvi")
            import
            type(c_ptr), value :: handle, alpha, a, x, indices, beta, y, buffer
            integer(c_int), value :: op, m, n, lda, nnz, base
        end function
        integer(c_int) function resparZgemvi(handle, op, m, n, alpha, a, lda, nnz, x, indices, beta, y, base, buffer) &
            bind(c, name="resparZgemvi")
            import
            type(c_ptr), value :: handle, alpha, a, x, indices, beta, y, buffer
            integer(c_int), value :: op, m, n, lda, nnz, base
        end function
    end interface

contains

    ! Why this thread's last failing call failed.
    function resparLastError() result(text)
        character(len=:), allocatable :: text
        interface
            integer(c_size_t) function strlen(start) bind(c)
                import
                type(c_ptr), value :: start
            end function
        end interface
        character(kind=c_char), pointer :: letters(:)

        call c_f_pointer(resparGetLastError(), letters, [strlen(resparGetLastError())])
        allocate (character(len=size(letters)) :: text)
        text = transfer(letters, text)
    end function
end module
