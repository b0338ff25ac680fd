// What every kernel may use. Whatever differs between vendors stays in this file.

typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef long long i64;

#define KERNEL extern "C" __global__ void
#define DEVICE __device__ __forceinline__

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

// BOUNDS promises the block size, and asks for registers few enough that `blocks` share a multiprocessor.
// `load_streaming` and `store_streaming` move what is used once, so that it does not evict what is reused.
// Warps within WAVE consecutive threads may run in lock step, and so must not wait for each other.
// `stepped` is an address in device memory, `count` steps of `bytes` on.
// `nap` yields for about a hundred nanoseconds, and `give_up` fails the launch.
#ifdef __HIP__
[[maybe_unused]] constexpr u32 WAVE = 64;
DEVICE void nap() { __builtin_amdgcn_s_sleep(3); }
DEVICE void give_up() { __builtin_trap(); }

// IEEE half precision, as its bits. Rounding is to nearest, and ties go to even.
DEVICE float half_to_float(u16 bits) { return __builtin_bit_cast(_Float16, bits); }
DEVICE u16 float_to_half(float value) { return __builtin_bit_cast(u16, (_Float16)value); }

// `peek` and `post` move a 32- or 64-bit word whole between running blocks, and order nothing else.
template <class Word>
DEVICE Word peek(const Word* from) {
    return __hip_atomic_load(from, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}
template <class Word>
DEVICE void post(Word* to, Word word) {
    __hip_atomic_store(to, word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}


// HIP's second bound counts waves, and its register files differ.
#define BOUNDS(threads, blocks) __launch_bounds__(threads)

// A wave of 64 lanes holds two warps, which may have diverged. The forms without a mask take that,
// and ROCm 6 has the others only behind a macro.
DEVICE u32 warp_ballot(bool vote) { return (u32)(__ballot(vote) >> (__lane_id() & WARP)); }

DEVICE void warp_barrier() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

template <class T>
DEVICE T warp_read(T value, u32 from_lane) {
    return __shfl(value, from_lane, WARP);
}

template <class T>
DEVICE T load_streaming(const T* from) {
    return __builtin_nontemporal_load(from);
}

DEVICE float2 load_streaming(const float2* from) {
    return {load_streaming((const float*)from), load_streaming((const float*)from + 1)};
}

DEVICE double2 load_streaming(const double2* from) {
    return {load_streaming((const double*)from), load_streaming((const double*)from + 1)};
}

DEVICE uint4 load_streaming(const uint4* from) {
    auto word = [=](u32 at) { return load_streaming((const u32*)from + at); };
    return {word(0), word(1), word(2), word(3)};
}

DEVICE void store_streaming(uint4* to, uint4 words) { *to = words; }

DEVICE const void* stepped(const void* start, u32 count, u32 bytes) { return (const char*)start + (u64)count * bytes; }
#else
[[maybe_unused]] constexpr u32 WAVE = 32;
DEVICE void give_up() { __trap(); }

DEVICE float half_to_float(u16 bits) {
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}
DEVICE u16 float_to_half(float value) {
    u16 bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
}

#if __CUDA_ARCH__ >= 700
DEVICE void nap() { __nanosleep(100); }

DEVICE u32 peek(const u32* from) {
    u32 word;
    asm volatile("ld.relaxed.gpu.global.b32 %0, [%1];" : "=r"(word) : "l"(from));
    return word;
}
DEVICE u64 peek(const u64* from) {
    u64 word;
    asm volatile("ld.relaxed.gpu.global.b64 %0, [%1];" : "=l"(word) : "l"(from));
    return word;
}
DEVICE void post(u32* to, u32 word) { asm volatile("st.relaxed.gpu.global.b32 [%0], %1;" ::"l"(to), "r"(word)); }
DEVICE void post(u64* to, u64 word) { asm volatile("st.relaxed.gpu.global.b64 [%0], %1;" ::"l"(to), "l"(word)); }
#else
// Pascal cannot sleep, and has `volatile` where later cards have relaxed accesses.
DEVICE void nap() {}

DEVICE u32 peek(const u32* from) { return *(const volatile u32*)from; }
DEVICE u64 peek(const u64* from) { return *(const volatile u64*)from; }
DEVICE void post(u32* to, u32 word) { *(volatile u32*)to = word; }
DEVICE void post(u64* to, u64 word) { *(volatile u64*)to = word; }
#endif

// The threads that a multiprocessor holds. The compiler would ignore a bound that asks for more.
#if __CUDA_ARCH__ == 750
#define RESPAR_RESIDENT_THREADS 1024
#elif __CUDA_ARCH__ <= 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ / 100 == 10
#define RESPAR_RESIDENT_THREADS 2048
#else
#define RESPAR_RESIDENT_THREADS 1536
#endif
#define BOUNDS(threads, blocks) \
    __launch_bounds__(threads, (threads) * (blocks) <= RESPAR_RESIDENT_THREADS ? (blocks) : RESPAR_RESIDENT_THREADS / (threads))

DEVICE u32 warp_ballot(bool vote) { return __ballot_sync(~0u, vote); }
DEVICE void warp_barrier() { __syncwarp(); }

template <class T>
DEVICE T warp_read(T value, u32 from_lane) {
    return __shfl_sync(~0u, value, from_lane);
}

template <class T>
DEVICE T load_streaming(const T* from) {
    return __ldcs(from);
}

DEVICE void store_streaming(uint4* to, uint4 words) { __stcs(to, words); }

// The compiler would widen the factors outside a loop, and then multiply in 64 bits.
DEVICE const void* stepped(const void* start, u32 count, u32 bytes) {
    asm("mad.wide.u32 %0, %1, %2, %0;" : "+l"(start) : "r"(count), "r"(bytes));
    __builtin_assume(__isGlobal(start));
    return start;
}
#endif

DEVICE const void* stepped(const void* start, u64 count, u32 bytes) { return (const char*)start + count * bytes; }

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
