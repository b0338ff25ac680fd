// Devices and stream objects, on the CPU, whatever else the machine has.
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>
#include <respar.h>

#include "support.h"

enum { LEN = 20000, STEPS = 300 };

static const double one = 1, zero = 0;
static int offsets[LEN + 1], columns[LEN];
static double ones[LEN];
// Moves each element to the next place, in a circle.
static resparSpMatDescr_t turn;

static void multiply(resparHandle_t handle, resparOperation_t op, double *from, double *to) {
    resparDnVecDescr_t x, y;
    OK(resparCreateDnVec(&x, LEN, from, RESPAR_R_64F) || resparCreateDnVec(&y, LEN, to, RESPAR_R_64F));
    OK(resparSpMV(handle, op, &one, turn, x, &zero, y, RESPAR_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL));
    OK(resparDestroyDnVec(x) || resparDestroyDnVec(y));
}

// Each step needs the last, through descriptors of its own. A one ends up `STEPS` places on.
static double *enqueue_steps(resparHandle_t handle, resparOperation_t op) {
    double *both = calloc(2 * LEN, sizeof *both);
    both[LEN / 2] = 1;
    for (int step = 0; step < STEPS; step++) multiply(handle, op, both + step % 2 * LEN, both + (step + 1) % 2 * LEN);
    return both;
}

static void expect_moved(double *both, int by) {
    for (int at = 0; at < LEN; at++) EXPECT(both[at] == (at == LEN / 2 + by));
    free(both);
}

static resparHandle_t handle_on(resparStream_t *stream, unsigned flags) {
    resparHandle_t handle;
    OK(resparStreamCreate(stream, RESPAR_DEVICE_CPU, 0, flags));
    OK(resparCreate(&handle) || resparSetStreamObject(handle, *stream));
    return handle;
}

static void waiting_sees_all_the_work_in_order(unsigned flags) {
    resparStream_t stream;
    resparHandle_t handle = handle_on(&stream, flags);
    resparDeviceKind_t kind = RESPAR_DEVICE_HIP;
    int index = -1;
    OK(resparStreamGetDevice(stream, &kind, &index));
    EXPECT(kind == RESPAR_DEVICE_CPU && index == 0);
    double *both = enqueue_steps(handle, RESPAR_OPERATION_NON_TRANSPOSE);
    OK(resparStreamWait(stream));
    expect_moved(both, STEPS);

    // The handle outlives the stream object.
    OK(resparStreamDestroy(stream));
    both = enqueue_steps(handle, RESPAR_OPERATION_NON_TRANSPOSE);
    OK(resparDestroy(handle));
    expect_moved(both, STEPS);
}

static void destroying_a_handle_waits_for_its_earlier_streams(void) {
    resparStream_t first, second;
    resparHandle_t handle = handle_on(&first, RESPAR_STREAM_DEFAULT);
    double *both = enqueue_steps(handle, RESPAR_OPERATION_NON_TRANSPOSE);
    OK(resparStreamCreate(&second, RESPAR_DEVICE_CPU, 0, RESPAR_STREAM_IN_ORDER) || resparSetStreamObject(handle, second));
    OK(resparDestroy(handle));
    expect_moved(both, STEPS);
    OK(resparStreamDestroy(first) || resparStreamDestroy(second));
}

static void *turn_back(void *unused) {
    resparStream_t stream;
    resparHandle_t handle = handle_on(&stream, RESPAR_STREAM_OUT_OF_ORDER);
    double *both = enqueue_steps(handle, RESPAR_OPERATION_TRANSPOSE);
    OK(resparStreamDestroy(stream));
    expect_moved(both, -STEPS);
    EXPECT(*resparGetLastError() == '\0');
    OK(resparDestroy(handle));
    return unused;
}

static void threads_share_a_matrix_but_not_errors(void) {
    pthread_t threads[3];
    EXPECT(resparStreamWait(NULL) == RESPAR_STATUS_INVALID_VALUE);
    for (int at = 0; at < COUNT(threads); at++) OK(pthread_create(threads + at, NULL, turn_back, NULL));
    for (int at = 0; at < COUNT(threads); at++) OK(pthread_join(threads[at], NULL));
    EXPECT(strstr(resparGetLastError(), "resparStreamWait"));
}

static void a_missing_device_is_counted_as_none_and_refused(void) {
    for (int kind = RESPAR_DEVICE_CPU; kind <= RESPAR_DEVICE_HIP; kind++) {
        int count = -1;
        resparStream_t stream = NULL;
        OK(resparGetDeviceCount((resparDeviceKind_t)kind, &count));
        EXPECT(kind == RESPAR_DEVICE_CPU ? count == 1 : count >= 0);
        resparStatus_t status = resparStreamCreate(&stream, (resparDeviceKind_t)kind, count, RESPAR_STREAM_DEFAULT);
        EXPECT(status == (count ? RESPAR_STATUS_INVALID_VALUE : RESPAR_STATUS_NOT_INITIALIZED) && !stream);
    }
}

static void multiply_with(resparHandle_t handle, resparStatus_t expected) {
    static double x[LEN], y[LEN];
    resparDnVecDescr_t from, to;
    x[0] = 3, y[1] = 0;
    OK(resparCreateDnVec(&from, LEN, x, RESPAR_R_64F));
    OK(resparCreateDnVec(&to, LEN, y, RESPAR_R_64F));
    EXPECT(resparSpMV(handle, RESPAR_OPERATION_NON_TRANSPOSE, &one, turn, from, &zero, to, RESPAR_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL) == expected);
    EXPECT(y[1] == (expected ? 0 : 3));
    OK(resparDestroyDnVec(from));
    OK(resparDestroyDnVec(to));
}

static void a_forked_child_needs_a_new_handle(void) {
    resparHandle_t handle;
    OK(resparCreate(&handle));
    multiply_with(handle, RESPAR_STATUS_SUCCESS);
    pid_t child = fork();
    if (child == 0) {
        alarm(120);
        multiply_with(handle, RESPAR_STATUS_NOT_INITIALIZED);
        EXPECT(strstr(resparGetLastError(), "fork"));
        OK(resparDestroy(handle));
        OK(resparCreate(&handle));
        multiply_with(handle, RESPAR_STATUS_SUCCESS);
        // Not `exit`, at which a leak checker would count the parent's objects.
        execlp("true", "true", (char *)NULL);
        _exit(1);
    }
    int status;
    EXPECT(waitpid(child, &status, 0) == child && status == 0);
    OK(resparDestroy(handle));
}

int main(void) {
    for (int at = 0; at < LEN; at++) offsets[at + 1] = at + 1, columns[at] = (at + LEN - 1) % LEN, ones[at] = 1;
    OK(resparCreateCsr(&turn, LEN, LEN, LEN, offsets, columns, ones, RESPAR_INDEX_32I, RESPAR_INDEX_32I, RESPAR_INDEX_BASE_ZERO, RESPAR_R_64F));
    for (unsigned flags = RESPAR_STREAM_DEFAULT; flags <= RESPAR_STREAM_OUT_OF_ORDER; flags++) waiting_sees_all_the_work_in_order(flags);
    destroying_a_handle_waits_for_its_earlier_streams();
    threads_share_a_matrix_but_not_errors();
    a_missing_device_is_counted_as_none_and_refused();
    a_forked_child_needs_a_new_handle();
    OK(resparDestroySpMat(turn));
    return 0;
}
