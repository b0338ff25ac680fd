//! A core reads a few sequential streams from memory faster than one, so a part's steps are dealt out to several.

use respar_runtime::Result;
use respar_runtime::fallible::Grow;

use super::LANES;
use crate::numeric::simd::prefetch;
use crate::numeric::{Index, absent};

pub(super) const STREAMS: usize = 4;
/// How far ahead values are asked for, over all the streams.
const BYTES_AHEAD: usize = 2048;

#[derive(Clone, Copy, Default)]
pub(super) struct Streams {
    /// The steps in each.
    len: usize,
    count: usize,
}

impl Streams {
    /// Appends the entries of `steps` to `order`, with padding. A step has `height` vectors.
    pub fn deal<I: Index>(steps: &[[I; LANES]], height: usize, count: usize, order: &mut Vec<I>) -> Result<Self> {
        // An odd length keeps the streams in different cache sets.
        let len = if steps.is_empty() { 0 } else { (steps.len() / height).div_ceil(count) | 1 };
        order.make_room(Self { len, count }.slots(height))?;
        for stream in 0..count {
            let end = order.len() + len * height * LANES;
            for step in steps.chunks_exact(height).skip(stream).step_by(count) {
                order.extend_from_slice(step.as_flattened());
            }
            order.resize(end, absent());
        }
        Ok(Self { len, count })
    }

    pub fn slots(self, height: usize) -> usize {
        self.count * self.len * height * LANES
    }

    /// The values of a step. `count` is as it was dealt, and a constant.
    #[inline(always)]
    pub fn read<S>(self, steps: &[S], count: usize, step: usize) -> &S {
        let values = &steps[step % count * self.len + step / count];
        prefetch(values, BYTES_AHEAD / count);
        values
    }
}
