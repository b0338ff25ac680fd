// The calls that span ranks, against plain loops. Run it on two ranks or more.
#include <math.h>
#include <mpi.h>
#include <respar.h>

#include "support.h"

#define SIZE 700

static resparHandle_t handle;
static int rank;
static int64_t first, own;

// An unsymmetric tridiagonal matrix.
static double entry(int64_t row, int64_t column) {
    return column < 0 || column >= SIZE || row < 0 || row >= SIZE ? 0 : column == row ? 4 : column > row ? -1 : -2;
}

static double element(int64_t row) { return (double)(row % 11); }

static double product(int64_t row, int transposes) {
    double sum = 0;
    for (int64_t at = row - 1; at <= row + 1; at++) sum += (transposes ? entry(at, row) : entry(row, at)) * element(at);
    return sum;
}

static void expect_elements(const void *array, double factor, double (*expected)(int64_t), double tolerance) {
    double actual[SIZE];
    download(actual, array, own * sizeof *actual);
    for (int64_t at = 0; at < own; at++) EXPECT(fabs(actual[at] - factor * expected(first + at)) <= tolerance);
}

static double plain(int64_t row) { return product(row, 0); }
static double transposed(int64_t row) { return product(row, 1); }

static void expect_failure(resparStatus_t status, const char *cause) {
    EXPECT(status == RESPAR_STATUS_INVALID_VALUE && strstr(resparGetLastError(), cause));
}

int main(void) {
    resparMpiComm_t comm;
    OK(resparCreate(&handle));
    OK(resparSetStream(handle, own_stream()));
    expect_failure(resparMpiCreate(handle, 0, &comm), "MPI is not running");
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    OK(resparMpiCreate(handle, MPI_Comm_c2f(MPI_COMM_WORLD), &comm));
    OK(resparMpiPartition(comm, SIZE, &first, &own));

    static int64_t offsets[SIZE + 1], columns[3 * SIZE];
    static double values[3 * SIZE], elements[SIZE];
    int64_t nnz = 0;
    for (int64_t row = first; row < first + own; row++) {
        for (int64_t column = row - 1; column <= row + 1; column++)
            if (entry(row, column) != 0) columns[nnz] = column, values[nnz++] = entry(row, column);
        offsets[row - first + 1] = nnz;
        elements[row - first] = element(row);
    }
    resparMpiMat_t a;
    int64_t kept = columns[0];
    if (rank == 1) columns[0] = SIZE;
    expect_failure(resparMpiCreateCsr(handle, comm, &a, own, own, nnz, offsets, columns, values, RESPAR_INDEX_BASE_ZERO, RESPAR_R_64F), "rank 1: ");
    EXPECT(!a);
    columns[0] = kept;
    OK(resparMpiCreateCsr(handle, comm, &a, own, own, nnz, offsets, columns, values, RESPAR_INDEX_BASE_ZERO, RESPAR_R_64F));

    void *in_x = on_device(elements, sizeof elements), *in_y = on_device(NULL, sizeof elements);
    resparDnVecDescr_t x, y, doubled;
    OK(resparCreateDnVec(&x, own, in_x, RESPAR_R_64F));
    OK(resparCreateDnVec(&y, own, in_y, RESPAR_R_64F));
    double one = 1, zero = 0, dot, norm, squares = 0;
    OK(resparMpiSpMV(handle, RESPAR_OPERATION_TRANSPOSE, &one, a, x, &zero, y));
    expect_elements(in_y, 1, transposed, 0);
    expect_failure(resparMpiSpMV(handle, RESPAR_OPERATION_NON_TRANSPOSE, &one, a, rank == 1 ? NULL : x, &zero, y), "rank 1: vecX is null");

    for (int64_t row = 0; row < SIZE; row++) squares += element(row) * element(row);
    OK(resparMpiDotc(handle, comm, x, x, &dot));
    OK(resparMpiNorm(handle, comm, x, &norm));
    EXPECT(dot == squares && fabs(norm - sqrt(squares)) < 1e-10);

    resparSolverDescr_t solver;
    OK(resparSolver_createDescr(&solver, RESPAR_SOLVER_BICGSTAB, RESPAR_PRECONDITIONER_ILU0));
    expect_failure(resparMpiSolver_solve(handle, a, y, x, solver), "resparMpiSolver_analysis");
    OK(resparMpiSolver_analysis(handle, a, solver));
    for (int64_t at = 0; at < nnz; at++) values[at] *= 2;
    void *in_values = on_device(values, sizeof values);
    OK(resparCreateDnVec(&doubled, nnz, in_values, RESPAR_R_64F));
    OK(resparMpiSetValues(handle, a, doubled));
    OK(resparMpiSpMV(handle, RESPAR_OPERATION_TRANSPOSE, &one, a, x, &zero, y));
    expect_elements(in_y, 2, transposed, 0);
    OK(resparMpiSpMV(handle, RESPAR_OPERATION_NON_TRANSPOSE, &one, a, x, &zero, y));
    expect_elements(in_y, 2, plain, 0);

    resparSolverStop_t stop;
    int64_t iterations;
    double residual;
    OK(resparMpiSolver_refactor(handle, a, solver));
    OK(resparMpiSolver_checkPivots(handle, a, solver));
    OK(resparMpiSolver_solve(handle, a, y, x, solver));
    OK(resparSolver_getResult(handle, solver, &stop, &iterations, &residual));
    EXPECT(stop == RESPAR_STOP_CONVERGED && iterations > 0);
    expect_elements(in_x, 1, element, 1e-5);

    if (rank == 1) values[1] = 0;
    upload(in_values, values, sizeof values);
    OK(resparMpiSetValues(handle, a, doubled));
    OK(resparMpiSolver_refactor(handle, a, solver));
    expect_failure(resparMpiSolver_checkPivots(handle, a, solver), "rank 1: the preconditioner has no usable pivot");

    OK(resparSolver_destroyDescr(solver));
    OK(resparMpiDestroyMat(a));
    // What is still there outlives MPI.
    MPI_Finalize();
    OK(resparMpiDestroy(comm));
    OK(resparDestroyDnVec(x) || resparDestroyDnVec(y) || resparDestroyDnVec(doubled) || resparDestroy(handle));
    release_all();
    return 0;
}
