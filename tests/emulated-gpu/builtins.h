// The part of CUDA C++ that respar's kernels use. One thread runs at a time, so plain accesses are atomic.
#include "emulator.h"

#define __CUDA_ARCH__ 900
#define __device__
#define __host__
#define __forceinline__ inline
#define __noinline__
#define __launch_bounds__(...)
#define __grid_constant__
#define __shared__ static
#define __align__(bytes) __attribute__((aligned(bytes)))
// A barrier changes memory behind such a pointer.
#define __restrict__
#define __builtin_assume(condition)

#define VECTORS(name, T)                                   \
    struct alignas(2 * sizeof(T)) name##2 { T x, y; };     \
    struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };
VECTORS(float, float) VECTORS(double, double) VECTORS(int, int) VECTORS(uint, unsigned) VECTORS(ushort, unsigned short)
VECTORS(uchar, unsigned char) VECTORS(ulonglong, unsigned long long)
#undef VECTORS

extern "C" {
float fabsf(float), sqrtf(float), copysignf(float, float), fmaf(float, float, float), floorf(float), rintf(float);
double fabs(double), fmin(double, double), fmax(double, double), sqrt(double), copysign(double, double), fma(double, double, double), floor(double), rint(double);
void* memcpy(void*, const void*, unsigned long);
}

inline int __popc(unsigned word) { return __builtin_popcount(word); }
inline int __popcll(unsigned long long word) { return __builtin_popcountll(word); }
inline int __ffs(int word) { return __builtin_ffs(word); }
inline int __ffsll(long long word) { return __builtin_ffsll(word); }
inline int __clz(int word) { return word ? __builtin_clz(word) : 32; }
inline int __clzll(long long word) { return word ? __builtin_clzll(word) : 64; }
inline unsigned __umulhi(unsigned a, unsigned b) { return (unsigned long long)a * b >> 32; }
inline unsigned __float_as_uint(float value) { return __builtin_bit_cast(unsigned, value); }
inline float __uint_as_float(unsigned bits) { return __builtin_bit_cast(float, bits); }
inline long long __double_as_longlong(double value) { return __builtin_bit_cast(long long, value); }
inline double __longlong_as_double(long long bits) { return __builtin_bit_cast(double, bits); }

template <class T> T __ldg(const T* from) { return *from; }
template <class T> T __ldcs(const T* from) { return *from; }
template <class T> void __stcs(T* to, T value) { *to = value; }
inline void __threadfence() {}
inline void __threadfence_block() {}
inline void __threadfence_system() {}
inline void __nanosleep(unsigned) { emulator::poll(); }
inline void __trap() { __builtin_trap(); }
// The driver's handle is the condition's address.
extern "C" inline void cudaGraphSetConditional(unsigned long long handle, unsigned value) { *(unsigned*)handle = value; }

#define ATOMIC(name, result)                      \
    template <class T>                            \
    T name(T* at, decltype(T()) operand) {        \
        T old = *at;                              \
        *at = result;                             \
        if (*at != old) emulator::note_progress(); \
        return old;                               \
    }
ATOMIC(atomicAdd, old + operand) ATOMIC(atomicSub, old - operand) ATOMIC(atomicExch, operand)
ATOMIC(atomicOr, old | operand) ATOMIC(atomicAnd, old & operand)
ATOMIC(atomicMin, operand < old ? operand : old) ATOMIC(atomicMax, operand > old ? operand : old)
#undef ATOMIC

template <class T>
T atomicCAS(T* at, decltype(T()) expected, decltype(T()) wanted) {
    return *at == expected ? atomicExch(at, wanted) : *at;
}

#define __syncthreads() ((void)emulator::meet_block(__LINE__, false))
#define __syncthreads_count(vote) ((int)emulator::meet_block(__LINE__, vote))
#define __syncthreads_or(vote) (__syncthreads_count(vote) > 0)
#define __syncthreads_and(vote) (__syncthreads_count(!(vote)) == 0)

inline void __syncwarp(unsigned mask = ~0u) { emulator::meet_warp(emulator::Meeting::WARP_BARRIER, mask, 0); }

inline unsigned __ballot_sync(unsigned mask, bool vote) {
    const emulator::Word* votes = emulator::meet_warp(emulator::Meeting::BALLOT, mask, vote);
    return votes[emulator::LANES];
}

template <class T>
T __shfl_sync(unsigned mask, T value, unsigned from_lane) {
    emulator::Word word = 0;
    static_assert(sizeof value <= sizeof word);
    __builtin_memcpy(&word, &value, sizeof value);
    const emulator::Word* words = emulator::meet_warp(emulator::Meeting::SHUFFLE, mask, word);
    __builtin_memcpy(&value, words + from_lane % emulator::LANES, sizeof value);
    return value;
}

// The instructions that kernels write in PTX.
namespace ptx {
inline void cvt_f32_f16(float& value, unsigned short bits) { value = __builtin_bit_cast(_Float16, bits); }
inline void cvt_rn_f16_f32(unsigned short& bits, float value) { bits = __builtin_bit_cast(unsigned short, (_Float16)value); }
inline void mad_wide_u32(const void*& sum, unsigned a, unsigned b) { sum = (const char*)sum + (unsigned long long)a * b; }
inline void red_release_gpu_global_add_u32(unsigned* count) { atomicAdd(count, 1); }

template <class T> void load(T& word, const T* from) { emulator::poll(), word = *from; }
template <class T> void store(T* to, T word) { atomicExch(to, word); }
constexpr auto ld_relaxed_gpu_global_b32 = load<unsigned>, ld_acquire_gpu_global_u32 = load<unsigned>;
constexpr auto ld_relaxed_gpu_global_b64 = load<unsigned long long>;
constexpr auto st_relaxed_gpu_global_b32 = store<unsigned>;
constexpr auto st_relaxed_gpu_global_b64 = store<unsigned long long>;
}  // namespace ptx

// The linker defines these.
extern "C" __attribute__((visibility("hidden"))) char __bss_start[], _end[];

namespace emulator {
template <unsigned... AT>
struct Positions {};

template <class... Parameter, unsigned... AT>
void unpack(void (*kernel)(Parameter...), void* const* parameters, Positions<AT...>) {
    kernel(*(Parameter*)parameters[AT]...);
}

template <auto KERNEL, class... Parameter>
constexpr Kernel describe(const char* name, void (*)(Parameter...)) {
    typedef Positions<__integer_pack(sizeof...(Parameter))...> All;
    return {name, [](void* const* parameters) { unpack(KERNEL, parameters, All{}); }, __bss_start, _end, {sizeof(Parameter)...}};
}
}  // namespace emulator

#define EXPORT_KERNEL(name) \
    extern "C" __attribute__((visibility("default"))) constexpr emulator::Kernel emulated_##name = emulator::describe<name>(#name, name);
