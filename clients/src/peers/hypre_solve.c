// Times CG with hypre's BoomerAMG for `respar bench solve`, in several settings, and prints them as JSON.
//
//   mpirun -n RANKS hypre_solve FILE ROWS ENTRIES RUNS TOLERANCE
//
// The file has the offsets and the columns as 32-bit integers, and then the values and the right-hand side.

#include <HYPRE.h>
#include <HYPRE_parcsr_ls.h>
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// Interpolation is extended+i with four entries, and the threshold of strength is 0.25.
typedef struct {
    const char* name;
    int coarsening, relaxation, aggressive_levels;
} Setting;

enum { PMIS = 8, HMIS = 10, L1_JACOBI = 18, DEFAULT = -1, MOST_RUNS = 64 };

static const Setting SETTINGS[] = {
    {"PMIS, l1-Jacobi", PMIS, L1_JACOBI, 0},
    {"HMIS, Gauss-Seidel", HMIS, DEFAULT, 0},
    {"aggressive HMIS, Gauss-Seidel", HMIS, DEFAULT, 1},
};

static void require(int holds, const char* problem) {
    if (holds) return;
    fprintf(stderr, "%s\n", problem);
    MPI_Abort(MPI_COMM_WORLD, 1);
}

static void* read_part(FILE* file, long start, long first, long count, long size) {
    void* part = malloc(count * size + 1);
    int is_read = part && fseek(file, start + first * size, SEEK_SET) == 0 && (long)fread(part, size, count, file) == count;
    require(is_read, "cannot read the system");
    return part;
}

static double now_in_step(void) {
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Wtime() * 1e6;
}

static int compare(const void* a, const void* b) {
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

static double median(double* times, int count) {
    qsort(times, count, sizeof *times, compare);
    return times[count / 2];
}

static HYPRE_ParVector make_vector(long first, long end, HYPRE_BigInt* rows, double* values) {
    HYPRE_IJVector vector;
    void* object;
    HYPRE_IJVectorCreate(MPI_COMM_WORLD, first, end - 1, &vector);
    HYPRE_IJVectorSetObjectType(vector, HYPRE_PARCSR);
    HYPRE_IJVectorInitialize(vector);
    HYPRE_IJVectorSetValues(vector, end - first, rows, values);
    HYPRE_IJVectorAssemble(vector);
    HYPRE_IJVectorGetObject(vector, &object);
    return object;
}

// Returns the iterations, or −1 if they did not converge.
static int solve(Setting setting, HYPRE_ParCSRMatrix a, HYPRE_ParVector b, HYPRE_ParVector x, double tolerance,
                 double* setup_time, double* solve_time) {
    HYPRE_Solver cg, amg;
    HYPRE_BoomerAMGCreate(&amg);
    HYPRE_BoomerAMGSetCoarsenType(amg, setting.coarsening);
    HYPRE_BoomerAMGSetInterpType(amg, 6);
    HYPRE_BoomerAMGSetPMaxElmts(amg, 4);
    HYPRE_BoomerAMGSetStrongThreshold(amg, 0.25);
    HYPRE_BoomerAMGSetAggNumLevels(amg, setting.aggressive_levels);
    if (setting.relaxation != DEFAULT) HYPRE_BoomerAMGSetRelaxType(amg, setting.relaxation);
    HYPRE_BoomerAMGSetMaxIter(amg, 1);
    HYPRE_BoomerAMGSetTol(amg, 0);
    HYPRE_ParCSRPCGCreate(MPI_COMM_WORLD, &cg);
    HYPRE_ParCSRPCGSetTol(cg, tolerance);
    HYPRE_ParCSRPCGSetTwoNorm(cg, 1);
    HYPRE_ParCSRPCGSetPrecond(cg, HYPRE_BoomerAMGSolve, HYPRE_BoomerAMGSetup, amg);
    HYPRE_ParVectorSetConstantValues(x, 0);

    double start = now_in_step();
    HYPRE_ParCSRPCGSetup(cg, a, b, x);
    *setup_time = now_in_step() - start;
    HYPRE_ParCSRPCGSolve(cg, a, b, x);
    *solve_time = now_in_step() - start - *setup_time;

    HYPRE_Int iterations;
    double residual;
    HYPRE_ParCSRPCGGetNumIterations(cg, &iterations);
    HYPRE_ParCSRPCGGetFinalRelativeResidualNorm(cg, &residual);
    HYPRE_ParCSRPCGDestroy(cg);
    HYPRE_BoomerAMGDestroy(amg);
    HYPRE_ClearAllErrors();
    return residual <= tolerance ? iterations : -1;
}

int main(int count, char** arguments) {
    int rank, ranks;
    MPI_Init(&count, &arguments);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    require(count == 6 && sizeof(HYPRE_BigInt) == sizeof(int32_t), "it needs five arguments, and a hypre with 32-bit indices");
    HYPRE_Init();
    FILE* file = fopen(arguments[1], "rb");
    long size = atol(arguments[2]), entries = atol(arguments[3]), first = size * rank / ranks, end = size * (rank + 1) / ranks;
    int runs = atoi(arguments[4]);
    require(file && runs <= MOST_RUNS, "cannot open the system, or too many runs");

    long columns_start = 4 * (size + 1), values_start = columns_start + 4 * entries;
    int32_t* offsets = read_part(file, 0, first, end - first + 1, 4);
    long own_entries = offsets[end - first] - offsets[0];
    HYPRE_BigInt* columns = read_part(file, columns_start, offsets[0], own_entries, 4);
    double* values = read_part(file, values_start, offsets[0], own_entries, 8);
    double* right_side = read_part(file, values_start + 8 * entries, first, end - first, 8);
    HYPRE_BigInt* rows = malloc((end - first + 1) * sizeof *rows);
    HYPRE_Int* lengths = malloc((end - first + 1) * sizeof *lengths);
    require(rows && lengths, "out of memory");
    for (long row = 0; row < end - first; row++) rows[row] = first + row, lengths[row] = offsets[row + 1] - offsets[row];

    HYPRE_IJMatrix matrix;
    void* a;
    HYPRE_IJMatrixCreate(MPI_COMM_WORLD, first, end - 1, first, end - 1, &matrix);
    HYPRE_IJMatrixSetObjectType(matrix, HYPRE_PARCSR);
    HYPRE_IJMatrixInitialize(matrix);
    HYPRE_IJMatrixSetValues(matrix, end - first, lengths, rows, columns, values);
    HYPRE_IJMatrixAssemble(matrix);
    HYPRE_IJMatrixGetObject(matrix, &a);
    HYPRE_ParVector b = make_vector(first, end, rows, right_side), x = make_vector(first, end, rows, right_side);

    for (size_t number = 0; number < sizeof SETTINGS / sizeof *SETTINGS; number++) {
        double setups[MOST_RUNS], solves[MOST_RUNS];
        int iterations = 0;
        for (int run = 0; run < runs; run++) iterations = solve(SETTINGS[number], a, b, x, atof(arguments[5]), setups + run, solves + run);
        if (rank > 0 || iterations < 0) continue;
        printf("{\"name\": \"hypre %s, %s\", \"iterations\": %d, \"setup\": %f, \"solve\": %f}\n", HYPRE_RELEASE_VERSION,
               SETTINGS[number].name, iterations, median(setups, runs), median(solves, runs));
    }
    HYPRE_Finalize();
    return MPI_Finalize();
}
