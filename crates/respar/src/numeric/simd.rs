//! Runs a CPU loop compiled for the widest vectors that the processor has, and hints to its caches.
//!
//! Kernels are portable code over fixed-size arrays, inlined into one function for each instruction
//! set. Lanes never mix, so every set gives the same bits.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as arch;

use multiversion::multiversion;

/// Runs `work` compiled for the widest vectors that the processor has. Those versions also have fused multiply-add, which
/// only an explicit `mul_add` uses.
///
/// `work`, and the loops that it calls, must be `#[inline(always)]` to gain anything.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+fma", "x86_64+avx2+fma"))]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// As [`vectorized`], for loops over fewer than 64 bytes. With wider vectors the compiler would shuffle several together.
#[multiversion(targets("x86_64+avx2+fma"))]
pub(crate) fn vectorized_to_256_bits<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// On a cache line of its own, so that no vector is stored across two.
#[repr(align(64))]
pub(crate) struct Aligned<S>(pub S);

/// One store of all the sums leads the compiler to keep them in whole vectors until then.
#[inline(always)]
pub(crate) fn settled<S: Copy>(sums: S) -> S {
    let mut stored = Aligned(std::mem::MaybeUninit::uninit());
    *std::hint::black_box(stored.0.write(sums))
}

/// Starts to load what lies some bytes past `item`, for a sequential reader of such items.
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T, ahead: usize) {
    for line in 0..size_of::<T>().div_ceil(64) {
        prefetch_line(std::ptr::from_ref(item).wrapping_byte_add(ahead + 64 * line));
    }
}

/// Starts to load the cache line at any address.
#[inline(always)]
pub(crate) fn prefetch_line<T>(_address: *const T) {
    // SAFETY: a prefetch never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        arch::_mm_prefetch::<{ arch::_MM_HINT_T0 }>(_address.cast());
    }
}

/// Starts to load some bytes from any address, into the second-level cache.
#[inline(always)]
pub(crate) fn prefetch_far(_address: usize, _bytes: usize) {
    #[cfg(target_arch = "x86_64")]
    for line in 0.._bytes.div_ceil(64) {
        // SAFETY: a prefetch never faults.
        unsafe { arch::_mm_prefetch::<{ arch::_MM_HINT_T1 }>(std::ptr::without_provenance(_address + 64 * line)) };
    }
}

/// Stores that bypass the caches, and so spare reading what they overwrite. They are complete once
/// this drops.
pub(crate) struct Streaming(());

impl Streaming {
    /// `None` unless they are wanted, and the processor has them.
    pub fn new(are_wanted: bool) -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        let are_there = is_x86_feature_detected!("avx");
        #[cfg(not(target_arch = "x86_64"))]
        let are_there = false;
        (are_wanted && are_there).then(|| Self(()))
    }

    /// # Safety
    /// Nothing reads or writes `to` until `self` drops.
    #[inline(always)]
    pub unsafe fn store<T: bytemuck::Pod>(&self, to: &mut T, value: T) {
        #[cfg(target_arch = "x86_64")]
        if let Ok(vectors) = bytemuck::try_cast_slice_mut::<T, arch::__m128i>(std::slice::from_mut(to)) {
            for (vector, bytes) in vectors.iter_mut().zip(bytemuck::bytes_of(&value).chunks_exact(16)) {
                // `_mm_stream_si128` always has SSE's encoding, which some processors are slow to mix with AVX's.
                // SAFETY: the processor has AVX, the target is an aligned vector, and the caller waits for the fence.
                unsafe {
                    std::arch::asm!(
                        "vmovntdq [{to}], {value}",
                        to = in(reg) std::ptr::from_mut(vector),
                        value = in(xmm_reg) bytemuck::pod_read_unaligned::<arch::__m128i>(bytes),
                        options(nostack, preserves_flags),
                    );
                }
            }
            return;
        }
        *to = value;
    }
}

impl Drop for Streaming {
    fn drop(&mut self) {
        // SAFETY: every x86-64 processor has the instruction.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            arch::_mm_sfence();
        }
    }
}
