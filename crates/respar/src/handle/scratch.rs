//! The working memory of a handle's reductions.

use std::sync::Arc;

use num_complex::Complex64;
use respar_runtime::sync::Mutex;
use respar_runtime::{Claim, GrowingScratch, Result, Stream};

/// Partial results for each of a formula's reductions. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct ReductionScratch(Arc<Mutex<Vec<GrowingScratch<Complex64>>>>);

impl ReductionScratch {
    /// At least `bytes` for a formula's reduction of this number, aligned for any value. Allowed during a capture.
    pub fn claim(&self, number: usize, bytes: usize, stream: &Stream) -> Result<Claim> {
        let mut all = self.0.lock();
        if all.len() <= number {
            all.resize_with(number + 1, GrowingScratch::default);
        }
        // Never empty, so that two reductions never have one address.
        let len = bytes.div_ceil(size_of::<Complex64>()).max(1);
        Claim::scratch(&*all[number].at_least(stream.device(), len)?, stream)
    }
}
