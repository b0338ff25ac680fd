// What every kernel may use. Whatever differs between vendors stays in this file.

typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef long long i64;

#define KERNEL extern "C" __global__ void
#define DEVICE __device__ __forceinline__
// Promises the block size, and asks for registers few enough that `blocks` share a multiprocessor.
#define BOUNDS(threads, blocks) __launch_bounds__(threads, blocks)

DEVICE u64 thread_index() { return (u64)blockIdx.x * blockDim.x + threadIdx.x; }

// A coefficient: a value from the host, or one in device memory.
template <class T>
struct alignas(16) Scalar {
    union {
        T value;
        char room[16];
    };
    const T* on_device;

    DEVICE T get() const { return on_device ? *on_device : value; }
};

// A warp here is 32 consecutive threads, whatever the hardware's wave. All of them call these
// functions together.
constexpr u32 WARP = 32;

DEVICE u32 lane() { return threadIdx.x % WARP; }
DEVICE u32 lower_lanes() { return (1u << lane()) - 1; }
DEVICE u32 warp_ballot(bool vote) { return __ballot_sync(~0u, vote); }
DEVICE void warp_barrier() { __syncwarp(); }

template <class T>
DEVICE T warp_read(T value, u32 from_lane) {
    return __shfl_sync(~0u, value, from_lane);
}

// Loads what is read once, so that it does not evict what is reused.
template <class T>
DEVICE T load_streaming(const T* from) {
    return __ldcs(from);
}

template <u64...>
struct Sizes {};

template <class Function>
struct SizesOf;

template <class... Parameter>
struct SizesOf<void(Parameter...)> {
    typedef Sizes<sizeof(Parameter)...> Type;
};

template <class A, class B>
constexpr bool IS_SAME = false;

template <class A>
constexpr bool IS_SAME<A, A> = true;

// Stops the compilation unless the kernel's parameters have these sizes.
#define CHECK_SIGNATURE(kernel, ...)                                             \
    static_assert(IS_SAME<SizesOf<decltype(kernel)>::Type, Sizes<__VA_ARGS__>>, \
                  "the function's parameters are not `u64 count` followed by those of its Kernel")
