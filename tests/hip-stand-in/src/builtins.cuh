// What AMD's compiler has built in, for NVRTC, so that the kernels take their HIP path.
// Two warps pose as the halves of one wave of 64 lanes.

#define __HIP__ 1

__device__ inline unsigned __lane_id() { return threadIdx.x % 64; }

// The other half votes yes throughout, so that code which fails to ignore it goes wrong.
__device__ inline unsigned long long wave_ballot(int vote) {
    unsigned long long own = __ballot_sync(~0u, vote), other = ~0u;
    return __lane_id() < 32 ? other << 32 | own : own << 32 | other;
}

template <class T>
__device__ T wave_shuffle(T value, int lane, int width) {
    if (width != 32) __trap();
    return __shfl_sync(~0u, value, lane);
}

#define __ballot wave_ballot
#define __shfl wave_shuffle
#define __builtin_nontemporal_load __ldcs
#define __builtin_amdgcn_wave_barrier __syncwarp
#define __builtin_amdgcn_fence(order, scope)
#define __builtin_amdgcn_s_sleep(time) __nanosleep(32 * time)
#define __builtin_trap __trap

template <class T>
__device__ volatile T& shared_word(const T* at) {
    return *(volatile T*)at;
}
#define __hip_atomic_load(from, order, scope) shared_word(from)
#define __hip_atomic_store(to, word, order, scope) (shared_word(to) = word)
