// The caller's choice of GPU, and its resets. It calls the driver as the CUDA runtime would, so it also runs on the fake
// one. There no kernel runs, but a stream of another card, or from before a reset, aborts the program.
#include <cuda.h>
#include <respar.h>
#include <stdbool.h>

#include "support.h"

static bool is_fake;

static CUcontext current_context(void) {
    CUcontext context;
    OK(cuCtxGetCurrent(&context));
    return context;
}

static CUcontext choose(int card) {
    CUcontext context;
    OK(cuDevicePrimaryCtxRetain(&context, card) || cuCtxSetCurrent(context));
    return context;
}

static void *on_card(const void *from, size_t bytes, CUstream stream) {
    CUdeviceptr to;
    OK(cuMemAlloc(&to, bytes) || cuMemcpyHtoDAsync(to, from, bytes, stream) || cuStreamSynchronize(stream));
    return (void *)to;
}

// With a new handle, on a stream and in memory of the current card, which the caller then resets.
static void multiply(void) {
    int offsets[] = {0, 2, 3}, columns[] = {0, 1, 1};
    double values[] = {1, 2, 3}, vector[] = {1, 10}, one = 1, zero = 0;
    CUstream stream;
    resparHandle_t handle;
    resparSpMatDescr_t a;
    resparDnVecDescr_t x, y;
    OK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING) || resparCreate(&handle) || resparSetStream(handle, stream));
#define ON_CARD(array) on_card(array, sizeof array, stream)
    OK(resparCreateCsr(&a, 2, 2, 3, ON_CARD(offsets), ON_CARD(columns), ON_CARD(values), RESPAR_INDEX_32I, RESPAR_INDEX_32I,
                       RESPAR_INDEX_BASE_ZERO, RESPAR_R_64F));
    void *out = ON_CARD(vector);
    OK(resparCreateDnVec(&x, 2, ON_CARD(vector), RESPAR_R_64F) || resparCreateDnVec(&y, 2, out, RESPAR_R_64F));
    // The transpose has a plan, whose memory respar is still giving back when the reset comes.
    resparOperation_t op = is_fake ? RESPAR_OPERATION_NON_TRANSPOSE : RESPAR_OPERATION_TRANSPOSE;
    OK(resparSpMV(handle, op, &one, a, x, &zero, y, RESPAR_R_64F, RESPAR_SPMV_ALG_DEFAULT, NULL));
    OK(cuMemcpyDtoHAsync(vector, (CUdeviceptr)out, sizeof vector, stream) || cuStreamSynchronize(stream));
    EXPECT(is_fake || (vector[0] == 1 && vector[1] == 32));
    OK(resparDestroy(handle) || resparDestroySpMat(a) || resparDestroyDnVec(x) || resparDestroyDnVec(y));
}

int main(void) {
    is_fake = getenv("FAKE_CUDA_CARDS");
    int count;
    resparStream_t stream;
    OK(resparGetDeviceCount(RESPAR_DEVICE_CUDA, &count));
    OK(resparStreamCreate(&stream, RESPAR_DEVICE_CUDA, count - 1, RESPAR_STREAM_DEFAULT) || resparStreamDestroy(stream));
    EXPECT(current_context() == NULL);

    for (int round = 0; round < 6; round++) {
        int card = (round + 1) % count;
        snprintf(doing, sizeof doing, "round %d, on card %d", round, card);
        CUcontext chosen = choose(card);
        OK(resparStreamCreate(&stream, RESPAR_DEVICE_CUDA, round % count, RESPAR_STREAM_DEFAULT) || resparStreamDestroy(stream));
        multiply();
        EXPECT(current_context() == chosen);
        OK(cuDevicePrimaryCtxReset(card));
    }
}
