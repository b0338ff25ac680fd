//! Runs a CPU loop compiled for the widest vectors that the processor has.
//!
//! Kernels are portable code over fixed-size arrays, inlined into one function for each instruction
//! set. Lanes never mix, so every set gives the same bits.

/// An instruction set that this processor supports.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstructionSet(Level);

#[derive(Clone, Copy, Debug)]
enum Level {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl InstructionSet {
    /// Widest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        let levels = [
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512dq"))
            .then_some(Level::Avx512),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Level::Avx2),
            Some(Level::Portable),
        ];
        levels.into_iter().flatten().map(Self)
    }

    pub fn widest() -> Self {
        Self::supported().next().unwrap_or(Self(Level::Portable))
    }

    /// `work`, and the loops that it calls, must be `#[inline(always)]` to gain anything.
    pub fn run(self, work: impl FnOnce()) {
        match self.0 {
            // SAFETY: this level exists only if the processor has its features.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { with_avx512(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { with_avx2(work) },
            Level::Portable => work(),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vl,avx512dq")]
fn with_avx512(work: impl FnOnce()) {
    work();
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2(work: impl FnOnce()) {
    work();
}
