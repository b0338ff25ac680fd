// What the programs share. With ON_CUDA they use the CUDA runtime's memory, stream and capture, and otherwise the
// host's memory. The library's header comes before this one.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

#ifdef RESPAR_H
#define LAST_ERROR resparGetLastError()
#else
#define LAST_ERROR ""
#endif

// What the program is trying, for the message if that fails.
static char doing[200];

#define EXPECT(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define OK(call) EXPECT((call) == 0)

static inline void fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: %s\n  while: %s\n  last error: %s\n", file, line, condition, doing, LAST_ERROR);
    exit(1);
}

#ifdef ON_CUDA
#include <cuda_runtime_api.h>

static inline cudaStream_t own_stream(void) {
    static cudaStream_t stream;
    if (!stream) OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    return stream;
}

static inline void *allocate(size_t bytes) {
    void *memory;
    OK(cudaMalloc(&memory, bytes + 1));
    return memory;
}

static inline void release(void *memory) { OK(cudaFree(memory)); }

// It does not wait, so what follows must be ordered after it.
static inline void upload(void *to, const void *from, size_t bytes) {
    OK(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, own_stream()));
}

static inline void download(void *to, const void *from, size_t bytes) {
    upload(to, from, bytes);
    OK(cudaStreamSynchronize(own_stream()));
}

static inline void begin_capture(void) { OK(cudaStreamBeginCapture(own_stream(), cudaStreamCaptureModeGlobal)); }

static inline cudaGraphExec_t end_capture(void) {
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    OK(cudaStreamEndCapture(own_stream(), &graph));
    OK(cudaGraphInstantiate(&executable, graph, 0));
    OK(cudaGraphDestroy(graph));
    return executable;
}

static inline void replay_once(void) {
    cudaGraphExec_t graph = end_capture();
    OK(cudaGraphLaunch(graph, own_stream()));
    OK(cudaGraphExecDestroy(graph));
}

#define BEGIN_CAPTURE(handle) begin_capture()
#define REPLAY_ONCE(handle) replay_once()
#else
static inline void *own_stream(void) { return NULL; }
static inline void *allocate(size_t bytes) { return malloc(bytes + !bytes); }
static inline void release(void *memory) { free(memory); }
static inline void upload(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }
static inline void download(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }

static inline void begin_capture(resparHandle_t handle, resparGraphTest_t *before) {
    OK(resparGetGraphTest(handle, before));
    OK(resparSetGraphTest(handle, RESPAR_GRAPH_TEST_STRICT));
    OK(resparBeginGraphTest(handle, "the program's capture"));
}

static inline resparGraphTest_t *usual_mode(void) {
    static resparGraphTest_t mode;
    return &mode;
}

#define BEGIN_CAPTURE(handle) begin_capture(handle, usual_mode())
#define REPLAY_ONCE(handle) (OK(resparEndGraphTest(handle, 1)), OK(resparSetGraphTest(handle, *usual_mode())))
#endif

// Everything that `on_device` gave, until `release_all`.
static void *held[256];
static int held_count;

static inline void *on_device(const void *from, size_t bytes) {
    EXPECT(held_count < COUNT(held));
    void *to = held[held_count++] = allocate(bytes);
    if (from) upload(to, from, bytes);
    return to;
}

static inline void release_all(void) {
    while (held_count > 0) release(held[--held_count]);
}

#define ARRAY(type, ...) ((type *)on_device((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})))
#define UPLOAD(to, type, ...) upload(to, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))
#define EXPECT_ARRAY(array, type, ...)                                    \
    do {                                                                  \
        type expected[] = {__VA_ARGS__}, actual[COUNT(expected)];         \
        download(actual, array, sizeof actual);                           \
        for (int at = 0; at < COUNT(expected); at++) EXPECT(actual[at] == expected[at]); \
    } while (0)
