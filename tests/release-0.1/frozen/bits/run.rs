//! The inputs, which are the same in every run, and the digests of the results.

use std::collections::{BTreeMap, BTreeSet};

use respar::{Buffer, Csr, Device, Element, Handle, HostCsr, IndexBase, Result, View};

use super::numbers::Parts;

/// The rows and columns of every sparse matrix. Blocks of 2 and 3 divide it.
pub const SIDE: usize = 606;

/// Row lengths on each side of those at which an order of summation changes.
const LONG_ROWS: [usize; 8] = [SIDE, 63, 64, 65, 255, 256, 257, 513];

pub struct Run {
    pub handle: Handle,
    pub device: Device,
    pub digests: BTreeMap<String, u64>,
    draws: u64,
}

/// SplitMix64's finalizer.
fn mix(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

impl Run {
    pub fn new() -> Result<Self> {
        let device = Device::default()?;
        Ok(Self { handle: Handle::new(&device)?, device, digests: BTreeMap::new(), draws: 0 })
    }

    pub fn word(&mut self) -> u64 {
        self.draws += 1;
        mix(self.draws.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.word() % bound as u64) as usize
    }

    /// Between −1 and 1. The magnitudes differ, so that every sum rounds.
    fn fraction(&mut self) -> f64 {
        self.word() as i64 as f64 / (1u64 << 63) as f64 / (1 + self.below(7)) as f64
    }

    /// Each part is at most `scale` in magnitude.
    pub fn number<T: Parts>(&mut self, scale: f64) -> T {
        T::of(scale * self.fraction(), scale * self.fraction())
    }

    pub fn numbers<T: Parts>(&mut self, len: usize) -> Vec<T> {
        (0..len).map(|_| self.number(1.0)).collect()
    }

    pub fn buffer<T: Element>(&self, contents: &[T]) -> Result<Buffer<T>> {
        Buffer::from_slice(&self.device, contents)
    }

    pub fn vector<T: Parts>(&mut self, len: usize) -> Result<Buffer<T>> {
        let numbers = self.numbers(len);
        self.buffer(&numbers)
    }

    /// Each row's columns: mostly up to 11, with long rows at both ends.
    pub fn ragged(&mut self) -> Vec<BTreeSet<usize>> {
        let row = |row: usize| {
            let len = LONG_ROWS.get(row.min(SIDE - 1 - row)).copied().unwrap_or_else(|| self.below(12));
            let mut columns = BTreeSet::new();
            while columns.len() < len {
                columns.insert(self.below(SIDE));
            }
            columns
        };
        (0..SIDE).map(row).collect()
    }

    /// Each row's columns, on seven diagonals.
    pub fn banded(&self) -> Vec<BTreeSet<usize>> {
        let columns = |row: usize| [-40, -9, -1, 0, 1, 9, 40].map(|offset| row.wrapping_add_signed(offset));
        (0..SIDE).map(|row| columns(row).into_iter().filter(|&column| column < SIDE).collect()).collect()
    }

    pub fn matrix<T: Parts + respar::Storage>(&mut self, pattern: &[BTreeSet<usize>]) -> Result<Csr<T>> {
        self.matrix_with(pattern, |run, _, _| run.number(1.0))
    }

    pub fn matrix_with<T: respar::Storage>(
        &mut self,
        pattern: &[BTreeSet<usize>],
        entry: impl Fn(&mut Self, usize, usize) -> T,
    ) -> Result<Csr<T>> {
        let (mut offsets, mut columns, mut values) = (vec![0], Vec::new(), Vec::new());
        for (row, in_row) in pattern.iter().enumerate() {
            columns.extend(in_row.iter().map(|&column| column as i32));
            values.extend(in_row.iter().map(|&column| entry(self, row, column)));
            offsets.push(columns.len() as i32);
        }
        Csr::new(&self.device, HostCsr::from_csr((SIDE, SIDE), &offsets, &columns, &values, IndexBase::Zero)?)
    }

    /// Adds a result to the digest of that name. It must be finite, since a NaN would hide the order of summation.
    pub fn note<T: Parts>(&mut self, name: &str, result: View<'_, T>) -> Result<()> {
        let parts = self.read(result)?;
        assert!(parts.iter().all(|part| part.is_finite()), "{name} is not finite");
        self.fold(name, &parts);
        Ok(())
    }

    /// As `note`, for results of special values. Every NaN counts as the same.
    pub fn note_special<T: Parts>(&mut self, name: &str, result: View<'_, T>) -> Result<()> {
        let parts = self.read(result)?;
        self.fold(name, &parts);
        Ok(())
    }

    fn read<T: Parts>(&self, result: View<'_, T>) -> Result<Vec<f64>> {
        Ok(self.handle.download(result)?.into_iter().flat_map(T::parts).collect())
    }

    fn fold(&mut self, name: &str, parts: &[f64]) {
        let digest = self.digests.entry(name.into()).or_insert(1);
        for part in parts {
            *digest = mix(digest.wrapping_add(1) ^ if part.is_nan() { u64::MAX } else { part.to_bits() });
        }
    }
}
