// Goes before a module's text, and turns its kernels into device functions that a gated kernel can call.

#undef __global__
#undef __launch_bounds__
#undef __maxnreg__
#undef __grid_constant__
#define __global__ __device__ __forceinline__
#define __launch_bounds__(...)
#define __maxnreg__(...)
#define __grid_constant__

// What the first two macros stood for. NVRTC cannot restore a macro.
#ifdef __CUDACC_RTC__
#define RESPAR_GATED_KERNEL(threads) extern "C" __attribute__((global)) void __attribute__((launch_bounds(threads)))
#else
#define RESPAR_GATED_KERNEL(threads) \
    extern "C" __attribute__((global)) void __attribute__((amdgpu_flat_work_group_size(1, threads)))
#endif

template <u64 AT, class Function>
struct ResparParameter;

template <class First, class... Rest>
struct ResparParameter<0, void(First, Rest...)> {
    typedef First Type;
};

template <u64 AT, class First, class... Rest>
struct ResparParameter<AT, void(First, Rest...)> : ResparParameter<AT - 1, void(Rest...)> {};
