// A fake of NVIDIA's driver. It records its calls, and aborts the process if one uses a card's object in another card's
// context or after a reset. Copies happen at once, and kernels do nothing. These variables describe the machine:
//
//   FAKE_CUDA_CARDS    each card's compute capability, as in "86 61n". An "n" means that it has no memory pools.
//   FAKE_CUDA_VERSION  the driver's version, by default 13000
//   FAKE_CUDA_FAILURE  a function and the status that it always returns, as in "cuLaunchKernel 918"
//   FAKE_CUDA_LOG      a file that gets a line for each call: the function, and the current card or -1
#include <cuda.h>
#include <stdbool.h>
#include <stdlib.h>

// Every card is a small one.
enum { MEMORY_BYTES = 64 << 20, SHARED_BYTES = 48 << 10, PROCESSORS = 8 };

// A card, and its primary context.
typedef struct CUctx_st {
    int capability;
    bool has_pools;
    // Zero until the context is retained, and after a reset.
    _Atomic unsigned long long id;
    _Atomic size_t pooled_bytes, other_bytes;
} Card;

// A stream, event, graph, module or function. None is ever freed, so that a late use can be told.
typedef struct {
    unsigned long long context_id;
    bool is_capturing;
    int shared_bytes;
} Object;

int driver_version(void);
Card* current_card(void);
void* new_object(void);

// Records a call, and gives the status that it must fail with, if any.
CUresult record(const char* function);
// Checks that there is a current context, and that the object is null or its own.
CUresult check_use(const char* function, const void* object);

#define TRY(call)                  \
    do {                           \
        CUresult status_ = (call); \
        if (status_) return status_; \
    } while (0)
#define RECORD() TRY(record(__func__))
#define USE(object) TRY(check_use(__func__, object))
#define RECORD_USE(object) \
    RECORD();              \
    USE(object)
