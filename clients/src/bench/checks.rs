//! Checks of results that are too large to download and recompute whole.

use anyhow::{Result, ensure};
use rand::RngExt;
use rayon::prelude::*;
use respar::{Buffer, Convertible, Norm, View};

use super::Bench;
use crate::generators::random;
use crate::number::Number;

/// Random numbers between −1 and 1.
pub(super) fn random_numbers<T: Number>(len: usize, seed: u64) -> Result<Vec<T>> {
    let mut numbers = respar_runtime::fallible::zeroed_vec(len)?;
    numbers.par_chunks_mut(1 << 16).enumerate().for_each(|(chunk, numbers)| {
        let mut rng = random(seed, chunk);
        numbers.fill_with(|| T::real(rng.random_range(-1.0..1.0)));
    });
    Ok(numbers)
}

/// The first, the last, and some evenly between.
pub(super) fn sample(count: usize) -> impl Iterator<Item = usize> {
    (0..count).step_by(count / 61 + 1).chain(count.checked_sub(1))
}

impl Bench {
    /// Compares every element on the device. They may differ by `tolerance` times the largest of ours.
    pub(super) fn check_agreement<S: Convertible, T: Number>(
        &self,
        who: &str,
        [ours, theirs]: [View<'_, S>; 2],
        tolerance: f64,
    ) -> Result<()> {
        const PIECE: usize = 1 << 25;
        let (mut handle, device, len) = (self.handle()?, self.stream.device(), ours.len());
        let mut pieces = [Buffer::<T>::zeros(device, len.min(PIECE))?, Buffer::zeros(device, len.min(PIECE))?];
        let mut norms = Buffer::<T::Real>::zeros(device, 2)?;
        for start in (0..len).step_by(PIECE) {
            let ([left, right], part) = (&mut pieces, start..len.min(start + PIECE));
            let (mut left, mut right) = (left.slice_mut(..part.len())?, right.slice_mut(..part.len())?);
            handle.convert(ours.slice(part.clone())?, &mut left)?;
            handle.convert(theirs.slice(part)?, &mut right)?;
            handle.subtract(&left, respar::InPlace, &mut right)?;
            handle.norm(Norm::Maximum, &left, norms.slice_mut(..1)?)?;
            handle.norm(Norm::Maximum, &right, norms.slice_mut(1..)?)?;
            let [size, difference]: [f64; 2] =
                handle.download(&norms).map(|norms| [norms[0].into(), norms[1].into()])?;
            ensure!(difference <= tolerance * size, "the results of respar and of {who} differ by {difference:e}");
        }
        Ok(())
    }
}
