// The solver with a matrix of blocks, and with a program's own functions.
#include <math.h>
#include <respar.h>

#include "support.h"

#define INDICES RESPAR_INDEX_32I, RESPAR_INDEX_32I, RESPAR_INDEX_BASE_ZERO

static resparHandle_t handle;
static const double one = 1, zero = 0;

static resparDnVecDescr_t vector(const void *values) {
    resparDnVecDescr_t x;
    OK(resparCreateDnVec(&x, 2, (void *)values, RESPAR_R_64F));
    return x;
}

static resparSpMatDescr_t one_block(double *values, resparOrder_t order) {
    resparSpMatDescr_t a;
    OK(resparCreateBsr(&a, 1, 1, 1, 2, 2, ARRAY(int, 0, 1), ARRAY(int, 0), values, INDICES, RESPAR_R_64F, order));
    return a;
}

// Solves a system whose matrix has the rows (4, 1) and (2, 3). Returns the iterations, or -1 if it did not converge.
static int64_t iterations_with(resparSolverDescr_t solver, resparSpMatDescr_t a, int is_captured) {
    double *solution = ARRAY(double, 0, 0), found[2], residual;
    resparDnVecDescr_t b = vector(ARRAY(double, 6, 8)), x = vector(solution);
    resparSolverStop_t stop;
    int64_t iterations;
    OK(resparSolver_setOption(solver, RESPAR_SOLVER_MAX_ITERATIONS, 10) || resparSolver_analysis(handle, a, solver));
    if (is_captured) BEGIN_CAPTURE(handle);
    OK(resparSolver_solve(handle, a, b, x, solver));
    if (is_captured) REPLAY_ONCE(handle);
    OK(resparSolver_getResult(handle, solver, &stop, &iterations, &residual));
    OK(resparDestroyDnVec(b) || resparDestroyDnVec(x));
    if (stop != RESPAR_STOP_CONVERGED) return -1;
    download(found, solution, sizeof found);
    EXPECT(fabs(found[0] - 1) + fabs(found[1] - 2) < 1e-8);
    return iterations;
}

static void the_matrix_may_have_blocks(resparSolverMethod_t method, resparPreconditioner_t preconditioner, int64_t expected) {
    resparSpMatDescr_t forms[] = {one_block(ARRAY(double, 4, 1, 2, 3), RESPAR_ORDER_ROW), one_block(ARRAY(double, 4, 2, 1, 3), RESPAR_ORDER_COL)};
    for (int at = 0; at < COUNT(forms); at++) {
        resparSolverDescr_t solver;
        sprintf(doing, "blocks in order %d, with preconditioner %d", at, preconditioner);
        OK(resparSolver_createDescr(&solver, method, preconditioner));
        EXPECT(iterations_with(solver, forms[at], at) == expected);
        OK(resparSolver_destroyDescr(solver) || resparDestroySpMat(forms[at]));
    }
}

// The context is a matrix's descriptor.
static int enqueue_product(void *context, resparHandle_t lent, const void *in, void *out) {
    resparDnVecDescr_t x = vector(in), y = vector(out);
    int status = resparSpMV(lent, RESPAR_OPERATION_NON_TRANSPOSE, &one, context, x, &zero, y, RESPAR_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL);
    return resparDestroyDnVec(x) || resparDestroyDnVec(y) || status;
}

// The context is four elements, or null to fail.
static int compute_product(void *context, resparHandle_t lent, const void *in, void *out) {
    const double *a = context, *x = in;
    if (lent || !a) return 1;
    for (int row = 0; row < 2; row++) ((double *)out)[row] = a[2 * row] * x[0] + a[2 * row + 1] * x[1];
    return 0;
}

static void functions_stand_in(resparCallbackKind_t kind, resparApply_t apply, void *matrix, void *inverse) {
    for (int is_captured = 0; is_captured < 2; is_captured++) {
        resparSolverDescr_t solver;
        sprintf(doing, "functions of kind %d, captured: %d", kind, is_captured);
        OK(resparSolver_createDescr(&solver, RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_NONE));
        OK(resparSolver_setOperator(solver, 2, RESPAR_R_64F, kind, apply, matrix));
        EXPECT(iterations_with(solver, NULL, is_captured) == 2);
        OK(resparSolver_setPreconditioner(solver, kind, apply, inverse));
        EXPECT(iterations_with(solver, NULL, is_captured) == 1);
        OK(resparSolver_setPreconditioner(solver, kind, NULL, NULL));
        EXPECT(iterations_with(solver, NULL, is_captured) == 2);
        OK(resparSolver_setOperator(solver, 2, RESPAR_R_64F, kind, NULL, NULL));
        EXPECT(resparSolver_analysis(handle, NULL, solver) == RESPAR_STATUS_INVALID_VALUE);
        OK(resparSolver_destroyDescr(solver));
    }
}

static void a_failing_function_is_no_success(resparSpMatDescr_t a) {
    resparSolverDescr_t solver;
    resparDnVecDescr_t b = vector(ARRAY(double, 6, 8)), x = vector(ARRAY(double, 0, 0));
    sprintf(doing, "failing functions");
    OK(resparSolver_createDescr(&solver, RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_ILU0));
    OK(resparSolver_setOperator(solver, 2, RESPAR_R_64F, RESPAR_CALLBACK_ENQUEUES, enqueue_product, a));
    EXPECT(iterations_with(solver, a, 0) == 1);
    OK(resparSolver_setPreconditioner(solver, RESPAR_CALLBACK_ENQUEUES, enqueue_product, NULL));
    EXPECT(resparSolver_solve(handle, a, b, x, solver) == RESPAR_STATUS_EXECUTION_FAILED);
    OK(resparSolver_setPreconditioner(solver, RESPAR_CALLBACK_COMPUTES, compute_product, NULL));
#ifdef ON_CUDA
    EXPECT(resparSolver_solve(handle, a, b, x, solver) == RESPAR_STATUS_NOT_SUPPORTED);
#else
    EXPECT(iterations_with(solver, a, 0) == -1);
#endif
    OK(resparSolver_destroyDescr(solver) || resparDestroyDnVec(b) || resparDestroyDnVec(x));
}

int main(void) {
    OK(resparCreate(&handle) || resparSetStream(handle, own_stream()));
    the_matrix_may_have_blocks(RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_NONE, 2);
    the_matrix_may_have_blocks(RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_ILU0, 1);
    the_matrix_may_have_blocks(RESPAR_SOLVER_DIRECT, RESPAR_PRECONDITIONER_LU, 0);

    double elements[] = {4, 1, 2, 3}, inverse[] = {0.3, -0.1, -0.2, 0.4};
    resparSpMatDescr_t a = one_block(on_device(elements, sizeof elements), RESPAR_ORDER_ROW);
    resparSpMatDescr_t m = one_block(on_device(inverse, sizeof inverse), RESPAR_ORDER_ROW);
    functions_stand_in(RESPAR_CALLBACK_ENQUEUES, enqueue_product, a, m);
#ifndef ON_CUDA
    functions_stand_in(RESPAR_CALLBACK_COMPUTES, compute_product, elements, inverse);
#endif
    a_failing_function_is_no_success(a);
    OK(resparDestroySpMat(a) || resparDestroySpMat(m) || resparDestroy(handle));
    release_all();
    return 0;
}
