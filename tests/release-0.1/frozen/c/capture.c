// What only the CUDA runtime's own streams and graphs can show. It is built with ON_CUDA.
#include <respar.h>

#include "support.h"

#define TYPES RESPAR_INDEX_32I, RESPAR_INDEX_32I, RESPAR_INDEX_BASE_ZERO, CUDA_R_64F
#define SPMV(op) resparSpMV(handle, op, &one, a, x, &zero, y, CUDA_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL)

static const double one = 1, zero = 0;
static resparHandle_t handle;
static resparSpMatDescr_t a;
static resparDnVecDescr_t x, y;
static int *columns;
static double *out;

// A is [1 2; 0 3], and x is [1 10].
static void begin(void) {
    OK(resparCreateCsr(&a, 2, 2, 3, ARRAY(int, 0, 2, 3), columns = ARRAY(int, 0, 1, 1), ARRAY(double, 1, 2, 3), TYPES));
    OK(resparCreateDnVec(&x, 2, ARRAY(double, 1, 10), CUDA_R_64F) || resparCreateDnVec(&y, 2, out = ARRAY(double, 7, 7), CUDA_R_64F));
    OK(cudaStreamSynchronize(own_stream()) || resparCreate(&handle));
}

static void end(void) { OK(resparDestroy(handle) || resparDestroySpMat(a) || resparDestroyDnVec(x) || resparDestroyDnVec(y)); }

// Nothing has been compiled, the stream is set during the capture, and the indices arrive in the graph.
static void a_graph_reads_indices_anew_and_outlives_the_library_s_objects(resparOperation_t op) {
    begin();
    int *next = ARRAY(int, 0, 1, 1);
    UPLOAD(columns, int, -9, -9, -9);
    begin_capture();
    upload(columns, next, 3 * sizeof *next);
    OK(resparSetStream(handle, own_stream()) || SPMV(op));
    cudaGraphExec_t graph = end_capture();
    end();
    EXPECT_ARRAY(out, double, 7, 7);
    OK(cudaGraphLaunch(graph, own_stream()));
    EXPECT_ARRAY(out, double, op ? 1 : 21, op ? 32 : 30);
    UPLOAD(next, int, 1, 0, 0);
    OK(cudaGraphLaunch(graph, own_stream()));
    EXPECT_ARRAY(out, double, op ? 32 : 12, op ? 1 : 3);
    OK(cudaGraphExecDestroy(graph));
}

static void a_new_handle_is_ordered_with_the_null_stream(void) {
    cudaStream_t stream = own_stream();
    double result[2];
    begin();
    OK(resparGetStream(handle, &stream));
    EXPECT(stream == NULL);
    OK(SPMV(RESPAR_OPERATION_NON_TRANSPOSE) || cudaMemcpy(result, out, sizeof result, cudaMemcpyDeviceToHost));
    EXPECT(result[0] == 21 && result[1] == 30);
    end();
}

static void a_stream_may_be_destroyed_before_its_handle(void) {
    cudaStream_t stream;
    begin();
    OK(cudaStreamCreate(&stream) || resparSetStream(handle, stream) || SPMV(RESPAR_OPERATION_TRANSPOSE) || cudaStreamDestroy(stream));
    end();
    EXPECT_ARRAY(out, double, 1, 32);
}

static void a_stream_object_can_be_on_the_gpu(void) {
    resparStream_t stream;
    begin();
    OK(resparStreamCreate(&stream, RESPAR_DEVICE_CUDA, 0, RESPAR_STREAM_OUT_OF_ORDER) || resparSetStreamObject(handle, stream));
    OK(SPMV(RESPAR_OPERATION_TRANSPOSE) || SPMV(RESPAR_OPERATION_NON_TRANSPOSE) || resparStreamWait(stream));
    EXPECT_ARRAY(out, double, 21, 30);
    OK(resparStreamDestroy(stream));
    end();
}

static void the_program_s_own_work_joins_a_graph_test(void) {
    cudaStream_t recording;
    begin();
    OK(resparSetGraphTest(handle, RESPAR_GRAPH_TEST_ONCE) || resparBeginGraphTest(handle, "clear one"));
    OK(SPMV(RESPAR_OPERATION_NON_TRANSPOSE) || resparGetStream(handle, &recording) || cudaMemsetAsync(out, 0, sizeof *out, recording));
    OK(resparEndGraphTest(handle, 1));
    EXPECT_ARRAY(out, double, 0, 30);
    end();
}

static void an_update_that_a_graph_would_undo_is_refused(void) {
    resparSpSVDescr_t plan;
    begin();
    OK(resparSetStream(handle, own_stream()) || resparSpSV_createDescr(&plan));
#define SPSV handle, RESPAR_OPERATION_NON_TRANSPOSE, &one, a, x, y, CUDA_R_64F, RESPAR_SPSV_ALG_DEFAULT, plan
    begin_capture();
    OK(resparSpSV_analysis(SPSV, NULL) || resparSpSV_solve(SPSV));
    replay_once();
    EXPECT_ARRAY(out, double, 1, 10.0 / 3);
    EXPECT(resparSpSV_updateMatrix(handle, plan, ARRAY(double, 1, 1, 1), RESPAR_SPSV_UPDATE_GENERAL) == RESPAR_STATUS_NOT_SUPPORTED);
    OK(resparSpSV_destroyDescr(plan));
    end();
}

// Both inner products go through the handle's scratch.
static void parallel_branches_share_no_workspace(void) {
    enum { LEN = 1 << 20, ROUNDS = 20 };
    static int indices[LEN];
    static double values[2][LEN];
    for (int at = 0; at < LEN; at++) indices[at] = at, values[0][at] = 1, values[1][at] = 2;
    double *sums = on_device(NULL, 2 * ROUNDS * sizeof *sums);
    cudaStream_t streams[2] = {own_stream()};
    cudaEvent_t event;
    resparSpVecDescr_t sparse;
    resparDnVecDescr_t dense[2];
    OK(resparCreateSpVec(&sparse, LEN, LEN, on_device(indices, sizeof indices), on_device(values, sizeof *values),
                         RESPAR_INDEX_32I, RESPAR_INDEX_BASE_ZERO, CUDA_R_64F));
    for (int at = 0; at < 2; at++) OK(resparCreateDnVec(&dense[at], LEN, on_device(values[at], sizeof *values), CUDA_R_64F));
    begin();
    OK(cudaStreamCreate(&streams[1]) || cudaEventCreate(&event) || resparSetPointerMode(handle, RESPAR_POINTER_MODE_DEVICE));
    begin_capture();
    OK(cudaEventRecord(event, streams[0]) || cudaStreamWaitEvent(streams[1], event, 0));
    for (int at = 0; at < 2 * ROUNDS; at++) {
        OK(resparSetStream(handle, streams[at % 2]));
        OK(resparSpVV(handle, RESPAR_OPERATION_NON_TRANSPOSE, sparse, dense[at % 2], sums + at, CUDA_R_64F, NULL));
    }
    OK(cudaEventRecord(event, streams[1]) || cudaStreamWaitEvent(streams[0], event, 0));
    replay_once();
    for (int round = 0; round < ROUNDS; round++) EXPECT_ARRAY(sums + 2 * round, double, LEN, 2 * LEN);
    OK(resparDestroySpVec(sparse) || resparDestroyDnVec(dense[0]) || resparDestroyDnVec(dense[1]));
    end();
    OK(cudaStreamDestroy(streams[1]) || cudaEventDestroy(event));
}

int main(void) {
    a_graph_reads_indices_anew_and_outlives_the_library_s_objects(RESPAR_OPERATION_TRANSPOSE);
    a_graph_reads_indices_anew_and_outlives_the_library_s_objects(RESPAR_OPERATION_NON_TRANSPOSE);
    a_new_handle_is_ordered_with_the_null_stream();
    a_stream_may_be_destroyed_before_its_handle();
    a_stream_object_can_be_on_the_gpu();
    the_program_s_own_work_joins_a_graph_test();
    an_update_that_a_graph_would_undo_is_refused();
    parallel_branches_share_no_workspace();
    release_all();
    return 0;
}
