// Batches, large products, complex inner products, the solvers, and graph testing.
#include <math.h>
#include <respar.h>

#include "support.h"

#define PLAIN RESPAR_OPERATION_NON_TRANSPOSE
#define TYPES RESPAR_INDEX_32I, RESPAR_INDEX_32I, RESPAR_INDEX_BASE_ZERO, RESPAR_R_64F

static resparHandle_t handle;
static const double one = 1, zero = 0;

static resparDnVecDescr_t vector(int len, double *values) {
    resparDnVecDescr_t x;
    OK(resparCreateDnVec(&x, len, values, RESPAR_R_64F));
    return x;
}

static void each_matrix_of_a_batch_has_its_own_columns(void) {
    double *values = ARRAY(double, 1, 2, 3, 4), *out = ARRAY(double, 0, 0, 0, 0);
    resparSpMatDescr_t a;
    resparDnMatDescr_t b, c;
    OK(resparCreateCsr(&a, 2, 2, 2, ARRAY(int, 0, 1, 2), ARRAY(int, 0, 1, 1, 0), values, TYPES));
    OK(resparCreateDnMat(&b, 2, 1, 2, ARRAY(double, 1, 10, 100, 1000), RESPAR_R_64F, RESPAR_ORDER_COL));
    OK(resparCreateDnMat(&c, 2, 1, 2, out, RESPAR_R_64F, RESPAR_ORDER_COL));
    OK(resparDnMatSetStridedBatch(b, 2, 2) || resparDnMatSetStridedBatch(c, 2, 2));
#define SPMM handle, PLAIN, PLAIN, &one, a, b, &zero, c, RESPAR_R_64F, RESPAR_SPMM_ALG_DEFAULT, NULL
    OK(resparSpMM(SPMM));
    EXPECT_ARRAY(out, double, 1, 20, 100, 2000);
    OK(resparCsrSetStridedBatch(a, 2, 0, 2));
    OK(resparSpMM(SPMM));
    EXPECT_ARRAY(out, double, 1, 20, 3000, 400);
    OK(resparSDDMM(handle, PLAIN, RESPAR_OPERATION_TRANSPOSE, &one, b, b, &zero, a, RESPAR_R_64F, RESPAR_SDDMM_ALG_DEFAULT, NULL));
    EXPECT_ARRAY(values, double, 1, 100, 100000, 100000);
    OK(resparDnMatSetStridedBatch(c, 2, 1));
    EXPECT(resparSpMM(SPMM) == RESPAR_STATUS_INVALID_VALUE);
    OK(resparDestroySpMat(a) || resparDestroyDnMat(b) || resparDestroyDnMat(c));
}

static void a_prune_stays_within_what_was_counted(void) {
    double *dense = ARRAY(double, 5, 0, 0), *threshold = (double[]){1}, *values = ARRAY(double, 7, 7, 7);
    int *offsets = ARRAY(int, 0, 0), *columns = ARRAY(int, 7, 7, 7), total;
    resparMatDescr_t descr;
    OK(resparCreateMatDescr(&descr));
    OK(resparDpruneDense2csrNnz(handle, 1, 3, dense, 1, threshold, descr, offsets, &total, NULL));
    UPLOAD(dense, double, 2, 3, 4);
    OK(resparDpruneDense2csr(handle, 1, 3, dense, 1, threshold, descr, values, offsets, columns, NULL));
    EXPECT_ARRAY(values, double, 2, 7, 7);
    EXPECT_ARRAY(columns, int, 0, 7, 7);
    OK(resparDestroyMatDescr(descr));
}

// A GPU analyses a product of this size unasked.
static void a_large_product_notices_new_indices(void) {
    enum { NNZ = 1 << 18, WIDTH = 64 };
    static int columns[NNZ];
    static double values[NNZ], rows[2 * WIDTH];
    for (int at = 0; at < NNZ; at++) values[at] = 1, rows[at % (2 * WIDTH)] = 1 + at % (2 * WIDTH) / WIDTH;
    int *on_it = on_device(columns, sizeof columns);
    double *out = on_device(NULL, WIDTH * sizeof *out);
    resparSpMatDescr_t a;
    resparDnMatDescr_t b, c;
    OK(resparCreateCsr(&a, 1, 2, NNZ, ARRAY(int, 0, NNZ), on_it, on_device(values, sizeof values), TYPES));
    OK(resparCreateDnMat(&b, 2, WIDTH, WIDTH, on_device(rows, sizeof rows), RESPAR_R_64F, RESPAR_ORDER_ROW));
    OK(resparCreateDnMat(&c, 1, WIDTH, WIDTH, out, RESPAR_R_64F, RESPAR_ORDER_ROW));
    for (int changed = 0; changed < 3; changed++) {
        OK(resparSpMM(SPMM) || resparSpMM(SPMM));
        EXPECT_ARRAY(out + WIDTH - 1, double, NNZ + changed);
        UPLOAD(on_it + NNZ - 1 - changed, int, 1);
    }
    OK(resparDestroySpMat(a) || resparDestroyDnMat(b) || resparDestroyDnMat(c));
}

// Sorted triplets are multiplied where they lie. Each product adds to y, so one from old indices would show.
static void sorted_triplets_may_change_in_either_array(int long_row) {
    enum { NNZ = 5000 };
    static int rows[NNZ], columns[NNZ];
    static double values[NNZ];
    for (int at = 0; at < NNZ; at++) rows[at] = at < long_row ? 0 : 1 + at / 2, columns[at] = 0, values[at] = 1;
    int *own_rows = on_device(rows, sizeof rows), *own_columns = on_device(columns, sizeof columns);
    double *out = on_device(values, sizeof values), sum = 1;
    resparSpMatDescr_t a;
    resparDnVecDescr_t x = vector(2, ARRAY(double, 1, 100)), y = vector(NNZ, out);
    OK(resparCreateCoo(&a, NNZ, 2, NNZ, own_rows, own_columns, on_device(values, sizeof values), RESPAR_INDEX_32I,
                       RESPAR_INDEX_BASE_ZERO, RESPAR_R_64F));
#define ADD_TO_Y resparSpMV(handle, PLAIN, &one, a, x, &one, y, RESPAR_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL)
    OK(ADD_TO_Y || ADD_TO_Y);
    sum += 2 * long_row;
    EXPECT_ARRAY(out, double, sum);
    UPLOAD(own_columns + 1, int, 1);
    OK(ADD_TO_Y);
    sum += long_row + 99;
    EXPECT_ARRAY(out, double, sum);
    UPLOAD(own_rows + long_row, int, 0);
    OK(ADD_TO_Y);
    sum += long_row + 100;
    EXPECT_ARRAY(out, double, sum);
    // A graph would trust the indices.
    resparGraphTest_t mode;
    OK(resparGetGraphTest(handle, &mode));
    UPLOAD(own_rows + NNZ - 1, int, NNZ);
    EXPECT(mode != RESPAR_GRAPH_TEST_OFF || ADD_TO_Y == RESPAR_STATUS_INVALID_VALUE);
    EXPECT(mode != RESPAR_GRAPH_TEST_OFF ||
           resparSpMV(handle, PLAIN, &one, a, x, &zero, y, RESPAR_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL) == RESPAR_STATUS_INVALID_VALUE);
    EXPECT_ARRAY(out, double, sum);
    // They are no longer sorted.
    UPLOAD(own_rows + NNZ - 1, int, 0);
    OK(ADD_TO_Y || ADD_TO_Y);
    sum += 2 * (long_row + 101);
    EXPECT_ARRAY(out, double, sum);
    UPLOAD(own_columns + NNZ - 1, int, 1);
    OK(ADD_TO_Y);
    EXPECT_ARRAY(out, double, sum + long_row + 200);
    OK(resparDestroySpMat(a) || resparDestroyDnVec(x) || resparDestroyDnVec(y));
}

static void an_inner_product_is_captured_in_either_pointer_mode(void) {
    float *result = ARRAY(float, 0, 0), on_host[2] = {0};
    resparSpVecDescr_t x;
    resparDnVecDescr_t y;
    OK(resparCreateSpVec(&x, 2, 1, ARRAY(int64_t, 2), ARRAY(float, 1, 2), RESPAR_INDEX_64I, RESPAR_INDEX_BASE_ONE, RESPAR_C_32F));
    OK(resparCreateDnVec(&y, 2, ARRAY(float, 9, 9, 3, 4), RESPAR_C_32F));
    BEGIN_CAPTURE(handle);
    OK(resparSpVV(handle, PLAIN, x, y, on_host, RESPAR_C_32F, NULL));
    OK(resparSetPointerMode(handle, RESPAR_POINTER_MODE_DEVICE));
    OK(resparSpVV(handle, RESPAR_OPERATION_CONJUGATE_TRANSPOSE, x, y, result, RESPAR_C_32F, NULL));
    OK(resparSetPointerMode(handle, RESPAR_POINTER_MODE_HOST));
    REPLAY_ONCE(handle);
    EXPECT_ARRAY(result, float, 11, -2);
    EXPECT(on_host[0] == -5 && on_host[1] == 10);
    OK(resparDestroySpVec(x) || resparDestroyDnVec(y));
}

static void operands_may_be_blocks_of_one_array(void) {
    double *both = ARRAY(double, 1, 2, 0, 0, 10, 20, 0, 0);
    resparSpMatDescr_t a;
    resparDnMatDescr_t b, c;
    resparSpSMDescr_t plan;
    OK(resparCreateCsr(&a, 2, 2, 3, ARRAY(int, 0, 1, 3), ARRAY(int, 0, 0, 1), ARRAY(double, 1, 2, 4), TYPES));
    OK(resparCreateDnMat(&b, 2, 2, 4, both, RESPAR_R_64F, RESPAR_ORDER_ROW));
    OK(resparCreateDnMat(&c, 2, 2, 4, both + 2, RESPAR_R_64F, RESPAR_ORDER_ROW));
    OK(resparSpMM(SPMM));
    EXPECT_ARRAY(both, double, 1, 2, 1, 2, 10, 20, 42, 84);
#define SPSM handle, PLAIN, PLAIN, &one, a, b, c, RESPAR_R_64F, RESPAR_SPSM_ALG_DEFAULT, plan
    OK(resparSpSM_createDescr(&plan) || resparSpSM_analysis(SPSM, NULL));
    BEGIN_CAPTURE(handle);
    OK(resparSpSM_solve(SPSM));
    REPLAY_ONCE(handle);
    EXPECT_ARRAY(both, double, 1, 2, 1, 2, 10, 20, 2, 4);
    OK(resparSpSM_destroyDescr(plan) || resparDestroySpMat(a) || resparDestroyDnMat(b) || resparDestroyDnMat(c));
}

static void a_diagonal_joins_the_values_of_the_analysis(void) {
    double *values = ARRAY(double, 5, 2, 5), *out = ARRAY(double, 0, 0);
    resparSpMatDescr_t a;
    resparDnVecDescr_t x = vector(2, ARRAY(double, 1, 10)), y = vector(2, out);
    resparSpSVDescr_t plan;
    OK(resparCreateCsr(&a, 2, 2, 3, ARRAY(int, 0, 1, 3), ARRAY(int, 0, 0, 1), values, TYPES));
#define SPSV handle, PLAIN, &one, a, x, y, RESPAR_R_64F, RESPAR_SPSV_ALG_DEFAULT, plan
    OK(resparSpSV_createDescr(&plan) || resparSpSV_analysis(SPSV, NULL));
    UPLOAD(values, double, 0, 0, 0);
    OK(resparSpSV_updateMatrix(handle, plan, ARRAY(double, 1, 2), RESPAR_SPSV_UPDATE_DIAGONAL));
    OK(resparSpSV_solve(SPSV));
    EXPECT_ARRAY(out, double, 1, 4);
    OK(resparSpSV_destroyDescr(plan) || resparDestroySpMat(a) || resparDestroyDnVec(x) || resparDestroyDnVec(y));
}

static void expect_solution(const double *solution, double first, double second) {
    double x[2];
    download(x, solution, sizeof x);
    EXPECT((x[0] - first) * (x[0] - first) + (x[1] - second) * (x[1] - second) < 1e-16);
}

// The line through (0, 1), (1, 2) and (2, 6).
static void fit_line(resparSolverMethod_t method) {
    double *solution = ARRAY(double, 0, 0);
    resparSpMatDescr_t a;
    resparDnVecDescr_t b = vector(3, ARRAY(double, 1, 2, 6)), x = vector(2, solution);
    resparSolverDescr_t solver;
    sprintf(doing, "least squares by method %d", method);
    OK(resparCreateCsr(&a, 3, 2, 5, ARRAY(int, 0, 1, 3, 5), ARRAY(int, 0, 0, 1, 0, 1), ARRAY(double, 1, 1, 1, 1, 2), TYPES));
    OK(resparSolver_createDescr(&solver, method, RESPAR_PRECONDITIONER_NONE));
    OK(resparSolver_setOption(solver, RESPAR_SOLVER_MAX_ITERATIONS, 10));
    OK(resparSolver_analysis(handle, a, solver));
    OK(resparSolver_solve(handle, a, b, x, solver));
    expect_solution(solution, 0.5, 2.5);
    OK(resparSolver_setOption(solver, RESPAR_SOLVER_DAMPING, 1));
    OK(resparSolver_solve(handle, a, b, x, solver));
    expect_solution(solution, 0.8, 29.0 / 15);
    OK(resparSolver_destroyDescr(solver) || resparDestroySpMat(a) || resparDestroyDnVec(b) || resparDestroyDnVec(x));
    release_all();
}

static void solve(resparSolverMethod_t method, resparPreconditioner_t preconditioner) {
    double *values = ARRAY(double, 1, 4, 3, 1), *solution = ARRAY(double, 0, 0), residual;
    resparSpMatDescr_t a;
    resparDnVecDescr_t b = vector(2, ARRAY(double, 6, 7)), x = vector(2, solution);
    resparSolverDescr_t solver;
    resparSolverStop_t stop;
    int64_t iterations, row;
    sprintf(doing, "method %d, preconditioner %d", method, preconditioner);
    OK(resparCreateCsr(&a, 2, 2, 4, ARRAY(int, 0, 2, 4), ARRAY(int, 1, 0, 1, 0), values, TYPES));
    OK(resparSolver_createDescr(&solver, method, preconditioner));
    OK(resparSolver_setOption(solver, RESPAR_SOLVER_RELATIVE_TOLERANCE, 1e-12));
    OK(resparSolver_setOption(solver, RESPAR_SOLVER_MAX_ITERATIONS, 10));
    OK(resparSolver_analysis(handle, a, solver));
    OK(resparSolver_solve(handle, a, b, x, solver));
    OK(resparSolver_getResult(handle, solver, &stop, &iterations, &residual));
    EXPECT(stop == RESPAR_STOP_CONVERGED && residual <= 1e-12);
    int is_exact = preconditioner > RESPAR_PRECONDITIONER_JACOBI && preconditioner != RESPAR_PRECONDITIONER_CHEBYSHEV;
    EXPECT(iterations == (is_exact ? 1 : 2));
    expect_solution(solution, 1, 2);

    UPLOAD(values, double, 2, 8, 6, 2);
    BEGIN_CAPTURE(handle);
    OK(resparSolver_refactor(handle, a, solver));
    OK(resparSolver_solve(handle, a, b, x, solver));
    REPLAY_ONCE(handle);
    expect_solution(solution, 0.5, 1);

    OK(resparSolver_setOption(solver, RESPAR_SOLVER_MAX_ITERATIONS, 0));
    for (int has_guess = 1; has_guess >= 0; has_guess--) {
        OK(resparSolver_setOption(solver, RESPAR_SOLVER_FIRST_GUESS, has_guess));
        OK(resparSolver_solve(handle, a, b, x, solver));
        OK(resparSolver_getResult(handle, solver, &stop, &iterations, &residual));
        EXPECT(stop == (has_guess ? RESPAR_STOP_CONVERGED : RESPAR_STOP_ITERATION_LIMIT));
    }

    UPLOAD(values, double, 0, 1, 0, 0);
    OK(resparSolver_refactor(handle, a, solver));
    OK(resparSolver_getZeroPivot(handle, solver, &row));
    int has_pivots = preconditioner != RESPAR_PRECONDITIONER_NONE && preconditioner < RESPAR_PRECONDITIONER_CHEBYSHEV;
    has_pivots |= preconditioner >= RESPAR_PRECONDITIONER_CHOLESKY;
    EXPECT(row == (has_pivots ? 1 : -1));
    OK(resparSolver_destroyDescr(solver) || resparDestroySpMat(a) || resparDestroyDnVec(b) || resparDestroyDnVec(x));
    release_all();
}

static void solve_directly(resparPreconditioner_t factorization) {
    double *values = ARRAY(double, 1, 4, 3, 1), *solution = ARRAY(double, 0, 0), residual, error, sign, imaginary, log_abs, condition;
    resparSpMatDescr_t a;
    resparDnVecDescr_t b = vector(2, ARRAY(double, 6, 7)), x = vector(2, solution);
    resparSolverDescr_t solver;
    resparSolverStop_t stop;
    resparFlaw_t flaw;
    int64_t iterations, row, perturbed, entries, positive, negative, zero;
    int is_lu = factorization == RESPAR_PRECONDITIONER_LU || factorization == RESPAR_PRECONDITIONER_NONE;
    sprintf(doing, "the direct solver with factorization %d", factorization);
    OK(resparCreateCsr(&a, 2, 2, 4, ARRAY(int, 0, 2, 4), ARRAY(int, 1, 0, 1, 0), values, TYPES));
    OK(resparSolver_createDescr(&solver, RESPAR_SOLVER_DIRECT, factorization));
    OK(resparSolver_analysis(handle, a, solver));

    UPLOAD(values, double, 2, 8, 6, 2);
    BEGIN_CAPTURE(handle);
    OK(resparSolver_refactor(handle, a, solver));
    OK(resparSolver_solve(handle, a, b, x, solver));
    REPLAY_ONCE(handle);
    expect_solution(solution, 0.5, 1);
    OK(resparSolver_getResult(handle, solver, &stop, &iterations, &residual) || resparSolver_getBackwardError(handle, solver, &error));
    EXPECT(stop == RESPAR_STOP_CONVERGED && iterations == 0 && error < 1e-15);
    OK(resparSolver_getFactorResult(handle, solver, &flaw, &perturbed, &entries));
    EXPECT(flaw == RESPAR_FLAW_NONE && perturbed == 0 && entries == (is_lu ? 4 : 3));
    OK(resparSolver_getLogDeterminant(handle, solver, &sign, &imaginary, &log_abs));
    EXPECT(sign == 1 && imaginary == 0 && fabs(log_abs - log(44)) < 1e-12);
    OK(resparSolver_estimateCondition(handle, solver, &condition));
    EXPECT(fabs(condition - 100.0 / 44) < 1e-12);
    resparStatus_t status = resparSolver_getInertia(handle, solver, &positive, &negative, &zero);
    EXPECT(is_lu ? status == RESPAR_STATUS_INVALID_VALUE : !status && positive == 2 && negative + zero == 0);

    UPLOAD(values, double, 0, 1, 0, 0);
    OK(resparSolver_refactor(handle, a, solver) || resparSolver_solve(handle, a, b, x, solver));
    OK(resparSolver_getResult(handle, solver, &stop, &iterations, &residual) || resparSolver_getZeroPivot(handle, solver, &row));
    OK(resparSolver_getFactorResult(handle, solver, &flaw, &perturbed, &entries));
    EXPECT(stop != RESPAR_STOP_CONVERGED && flaw == RESPAR_FLAW_SINGULAR && perturbed == 1 && row == 1);
    OK(resparSolver_destroyDescr(solver) || resparDestroySpMat(a) || resparDestroyDnVec(b) || resparDestroyDnVec(x));
    release_all();
}

static void graph_tests_amount_to_one_run(void) {
    double *out = ARRAY(double, 1);
    resparSpMatDescr_t a;
    resparDnVecDescr_t x = vector(1, ARRAY(double, 1)), y = vector(1, out);
    resparGraphTest_t first_mode;
    resparHandle_t own;
    int64_t replays;
    const char *variable = getenv("RESPAR_GRAPH_TEST");
    OK(resparCreate(&own) || resparSetStream(own, own_stream()) || resparGetGraphTest(own, &first_mode));
    EXPECT((first_mode != RESPAR_GRAPH_TEST_OFF) == (variable != NULL));
    OK(resparCreateCsr(&a, 1, 1, 1, ARRAY(int, 0, 1), ARRAY(int, 0), ARRAY(double, 2), TYPES));
#define ADD_TWO resparSpMV(own, PLAIN, &one, a, x, &one, y, RESPAR_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL)
    for (int mode = RESPAR_GRAPH_TEST_OFF; mode <= RESPAR_GRAPH_TEST_STRICT; mode++) {
        OK(resparSetGraphTest(own, (resparGraphTest_t)mode) || ADD_TWO);
        OK(resparBeginGraphTest(own, "twice") || ADD_TWO || ADD_TWO);
        EXPECT(resparBeginGraphTest(own, "nested") == RESPAR_STATUS_INVALID_VALUE);
        EXPECT(resparEndGraphTest(own, 0) == RESPAR_STATUS_INVALID_VALUE);
        OK(resparEndGraphTest(own, 3));
    }
    EXPECT(resparEndGraphTest(own, 1) == RESPAR_STATUS_INVALID_VALUE);
    OK(resparGetGraphsReplayed(own, &replays));
    EXPECT(replays == (1 + 3) + (2 + 3));
    EXPECT_ARRAY(out, double, 19);
    OK(resparDestroy(own) || resparDestroySpMat(a) || resparDestroyDnVec(x) || resparDestroyDnVec(y));
}

// Solves with a fresh analysis, and returns the iterations.
static int64_t iterations_after(resparSolverDescr_t solver, resparSolverOption_t option, double value) {
    // Eliminating the first row fills the two empty places.
    double *values = ARRAY(double, 4, 1, 2, 1, 3, 1, 5), residual;
    resparSpMatDescr_t a;
    resparDnVecDescr_t b = vector(3, ARRAY(double, 1, 2, 4)), x = vector(3, ARRAY(double, 0, 0, 0));
    resparSolverStop_t stop;
    int64_t iterations;
    OK(resparCreateCsr(&a, 3, 3, 7, ARRAY(int, 0, 3, 5, 7), ARRAY(int, 0, 1, 2, 0, 1, 0, 2), values, TYPES));
    OK(resparSolver_setOption(solver, RESPAR_SOLVER_MAX_ITERATIONS, 10) || resparSolver_setOption(solver, option, value));
    OK(resparSolver_analysis(handle, a, solver) || resparSolver_solve(handle, a, b, x, solver));
    OK(resparSolver_getResult(handle, solver, &stop, &iterations, &residual));
    EXPECT(stop == RESPAR_STOP_CONVERGED);
    OK(resparDestroySpMat(a) || resparDestroyDnVec(b) || resparDestroyDnVec(x));
    return iterations;
}

static void options_choose_the_fill_and_the_shift(void) {
    resparSolverDescr_t by_level, by_threshold;
    sprintf(doing, "fill and shift");
    OK(resparSolver_createDescr(&by_level, RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_ILUK));
    OK(resparSolver_createDescr(&by_threshold, RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_ILUT));
    EXPECT(iterations_after(by_level, RESPAR_SOLVER_FILL_LEVEL, 0) > 1);
    EXPECT(iterations_after(by_level, RESPAR_SOLVER_FILL_LEVEL, 1) == 1);
    EXPECT(iterations_after(by_level, RESPAR_SOLVER_DIAGONAL_SHIFT, 0.5) > 1);
    EXPECT(iterations_after(by_threshold, RESPAR_SOLVER_DROP_TOLERANCE, 0.9) > 1);
    EXPECT(iterations_after(by_threshold, RESPAR_SOLVER_DROP_TOLERANCE, 0) == 1);
    EXPECT(iterations_after(by_threshold, RESPAR_SOLVER_FILL_FACTOR, 1) > 1);
    OK(resparSolver_destroyDescr(by_level) || resparSolver_destroyDescr(by_threshold));
    release_all();
}

// A chain of nodes in the plane, with a spring along each axis. Only aggregation, which coordinates select, counts them.
static void multigrid_takes_coordinates(void) {
    enum { NODES = 300, ROWS = 2 * NODES };
    static int offsets[ROWS + 1], columns[3 * ROWS];
    static double values[3 * ROWS], places[ROWS], loads[ROWS];
    int nnz = 0;
    sprintf(doing, "coordinates");
    for (int row = 0; row < ROWS; offsets[++row] = nnz) {
        places[row] = row % 2 ? 0 : row, loads[row] = 1;
        for (int column = row - 2; column <= row + 2; column += 2) {
            if (column >= 0 && column < ROWS) columns[nnz] = column, values[nnz++] = column == row ? 2 : -1;
        }
    }
    resparSpMatDescr_t a;
    resparDnVecDescr_t b = vector(ROWS, on_device(loads, sizeof loads)), x = vector(ROWS, on_device(loads, sizeof loads));
    resparSolverDescr_t solver;
    resparSolverStop_t stop;
    int64_t iterations;
    double residual;
    OK(resparCreateCsr(&a, ROWS, ROWS, nnz, on_device(offsets, sizeof offsets), on_device(columns, sizeof columns),
                       on_device(values, sizeof values), TYPES));
    OK(resparSolver_createDescr(&solver, RESPAR_SOLVER_CG, RESPAR_PRECONDITIONER_AMG));
    EXPECT(resparSolver_setCoordinates(solver, NODES, 4, places) == RESPAR_STATUS_INVALID_VALUE);
    EXPECT(resparSolver_setCoordinates(solver, NODES, 2, NULL) == RESPAR_STATUS_INVALID_VALUE);
    OK(resparSolver_setCoordinates(solver, NODES - 1, 2, places));
    EXPECT(resparSolver_analysis(handle, a, solver) == RESPAR_STATUS_INVALID_VALUE);
    OK(resparSolver_setCoordinates(solver, NODES, 2, places) || resparSolver_setOption(solver, RESPAR_SOLVER_MAX_ITERATIONS, 20));
    OK(resparSolver_analysis(handle, a, solver) || resparSolver_refactor(handle, a, solver));
    OK(resparSolver_solve(handle, a, b, x, solver) || resparSolver_getResult(handle, solver, &stop, &iterations, &residual));
    EXPECT(stop == RESPAR_STOP_CONVERGED && iterations > 1);
    OK(resparDestroySpMat(a) || resparDestroyDnVec(b) || resparDestroyDnVec(x) || resparSolver_destroyDescr(solver));
    release_all();
}

int main(void) {
    OK(resparCreate(&handle));
    OK(resparSetStream(handle, own_stream()));
    each_matrix_of_a_batch_has_its_own_columns();
    a_large_product_notices_new_indices();
    sorted_triplets_may_change_in_either_array(3);
    sorted_triplets_may_change_in_either_array(3000);
    an_inner_product_is_captured_in_either_pointer_mode();
    a_prune_stays_within_what_was_counted();
    operands_may_be_blocks_of_one_array();
    a_diagonal_joins_the_values_of_the_analysis();
    options_choose_the_fill_and_the_shift();
    solve(RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_ILUK);
    solve(RESPAR_SOLVER_GMRES, RESPAR_PRECONDITIONER_ILUT);
    solve(RESPAR_SOLVER_CG, RESPAR_PRECONDITIONER_CHEBYSHEV);
    solve(RESPAR_SOLVER_CG, RESPAR_PRECONDITIONER_AMG);
    solve(RESPAR_SOLVER_CG, RESPAR_PRECONDITIONER_CHOLESKY);
    solve_directly(RESPAR_PRECONDITIONER_NONE);
    solve_directly(RESPAR_PRECONDITIONER_CHOLESKY);
    solve_directly(RESPAR_PRECONDITIONER_LDLH);
    solve_directly(RESPAR_PRECONDITIONER_LDLT);
    solve_directly(RESPAR_PRECONDITIONER_LU);
    multigrid_takes_coordinates();
    graph_tests_amount_to_one_run();
    for (int at = 0; at < 5 * 5; at++) solve((resparSolverMethod_t)(at / 5), (resparPreconditioner_t)(at % 5));
    solve(RESPAR_SOLVER_RICHARDSON, RESPAR_PRECONDITIONER_ILU0);
    fit_line(RESPAR_SOLVER_LSQR);
    fit_line(RESPAR_SOLVER_LSMR);
    OK(resparDestroy(handle));
    return 0;
}
