#include <respar.h>
#include <stdio.h>

#define CHECK(call) if (call) return fprintf(stderr, "%s\n", resparGetLastError()), 1

int main(void) {
    int offsets[] = {0, 2, 3}, columns[] = {1, 0, 1};
    double values[] = {2, 1, 3}, in[] = {1, 1}, out[2], one = 1, zero = 0;
    resparHandle_t handle;
    resparStream_t stream;
    resparSpMatDescr_t a;
    resparDnVecDescr_t x, y;
    CHECK(resparCreate(&handle));
    CHECK(resparStreamCreate(&stream, RESPAR_DEVICE_CPU, 0, RESPAR_STREAM_IN_ORDER));
    CHECK(resparSetStreamObject(handle, stream));
    CHECK(resparCreateCsr(&a, 2, 2, 3, offsets, columns, values, RESPAR_INDEX_32I, RESPAR_INDEX_32I,
                          RESPAR_INDEX_BASE_ZERO, RESPAR_R_64F));
    CHECK(resparCreateDnVec(&x, 2, in, RESPAR_R_64F));
    CHECK(resparCreateDnVec(&y, 2, out, RESPAR_R_64F));

    CHECK(resparSpMV(handle, RESPAR_OPERATION_NON_TRANSPOSE, &one, a, x, &zero, y, RESPAR_R_64F,
                     RESPAR_SPMV_ALG_DEFAULT, NULL));
    CHECK(resparStreamWait(stream));
    printf("%g %g\n", out[0], out[1]);

    resparDestroySpMat(a), resparDestroyDnVec(x), resparDestroyDnVec(y);
    resparStreamDestroy(stream), resparDestroy(handle);
    return out[0] != 3 || out[1] != 3;
}
