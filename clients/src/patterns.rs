//! Short descriptions of sparsity patterns and of values, which `proptest` generates and shrinks.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use respar::{Complex64, Csr, CsrView, Storage};
pub use respar_inputs::Band;

use crate::number::{Number, Position};
use crate::reference::Triplet;

/// Bands of rows, one below the other.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// The number of columns.
    pub cols: usize,
    /// Each band's height and kind.
    pub bands: Vec<(usize, Band)>,
}

impl Pattern {
    /// Reaches empty shapes, empty rows, rows around every threshold of length, columns beyond 16
    /// bits, and enough work for several threads.
    pub fn strategy() -> impl Strategy<Value = Self> {
        let height = || prop_oneof![4 => 0..70usize, 2 => 0..700usize, 1 => 0..5000usize];
        let length = prop_oneof![255..258usize, 511..514usize, 1023..1026usize, 1..9000usize];
        let band = prop_oneof![
            1 => (height(), Just(Band::Empty)),
            4 => (height(), (vec(-40..40isize, 1..12), prop_oneof![Just(0), 0..40u32]).prop_map(|(at, holes)| Band::Diagonals(at, holes))),
            1 => (height(), (0..50usize, 0..300usize).prop_map(|(most, reach)| Band::Near(most, reach))),
            3 => (height(), (0..17usize).prop_map(Band::Scattered)),
            2 => (1..12usize, length.prop_map(Band::Long)),
        ];
        let cols = prop_oneof![1 => 0..2usize, 2 => 0..70usize, 6 => 0..9000usize, 1 => 65_000..80_000usize];
        (cols, vec(band, 0..4)).prop_map(|(cols, bands)| Self { cols, bands })
    }

    /// With few enough entries that each can be a block of this size.
    pub fn shrunk(mut self, size: usize) -> Self {
        self.cols = self.cols.div_ceil(size);
        for (height, band) in &mut self.bands {
            *height = height.div_ceil(size * size);
            if let Band::Long(length) = band {
                *length = length.div_ceil(size);
            }
        }
        self
    }

    /// With fewer columns than `limit`, and fewer rows in each band.
    pub fn within(mut self, limit: usize) -> Self {
        self.bands.iter_mut().for_each(|(height, _)| *height %= limit);
        Self { cols: self.cols % limit, ..self }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.bands.iter().map(|(height, _)| height).sum()
    }

    /// Each entry's row and column, sorted and distinct.
    pub fn positions(&self) -> Vec<(usize, usize)> {
        respar_inputs::positions(self.cols, &self.bands)
    }
}

/// Random numbers of mixed magnitudes, with a few special ones.
#[derive(Clone, Debug)]
pub struct Values {
    /// Fixes the random numbers.
    pub seed: u64,
    /// Each special number, at its position modulo the length.
    pub specials: Vec<(usize, f64)>,
}

impl Values {
    /// Reaches NaN, both infinities, both zeros and denormal numbers.
    pub fn strategy() -> impl Strategy<Value = Self> {
        let special =
            proptest::sample::select(&[0.0, -0.0, 1e-40, 1e-310, f64::INFINITY, f64::NEG_INFINITY, f64::NAN][..]);
        let specials = prop_oneof![Just(Vec::new()), vec((any::<u32>().prop_map(|at| at as usize), special), 0..6)];
        (0..1000u64, specials).prop_map(|(seed, specials)| Self { seed, specials })
    }

    /// Numbers with no special ones.
    pub fn plain(seed: u64) -> Self {
        Self { seed, specials: Vec::new() }
    }

    /// `len` numbers. Each `round` has different ones.
    pub fn generate<T: Number>(&self, len: usize, round: usize) -> Vec<T> {
        let mut values = T::draw(self.seed, round, len);
        for &(at, special) in self.specials.iter().filter(|_| len > 0) {
            values[(at + round) % len] = T::real(special);
        }
        values
    }
}

/// An alpha or a beta.
#[derive(Clone, Copy, Debug)]
pub struct Coefficient {
    /// Its value.
    pub value: Complex64,
    /// Whether it is passed in device memory.
    pub on_device: bool,
}

impl Coefficient {
    /// One that is neither zero nor one, in device memory.
    pub const ORDINARY: Self = Self { value: Complex64::new(1.5, 0.25), on_device: true };

    /// Reaches zero and one.
    pub fn strategy() -> impl Strategy<Value = Self> {
        let value = prop_oneof![1 => Just((1.0, 0.0)), 1 => Just((0.0, 0.0)), 4 => (-3.0..3.0, -3.0..3.0)];
        (value, any::<bool>()).prop_map(|((re, im), on_device)| Self { value: Complex64::new(re, im), on_device })
    }

    /// Its value in a round. One on the host is frozen by a capture, so only one on the device
    /// changes: to and from zero, among others.
    pub fn in_round<T: Number>(self, round: usize) -> T {
        T::narrow(match (self.on_device, round % 3) {
            (false, _) | (true, 0) => self.value,
            (true, 1) => self.value + 0.75,
            (true, _) => Complex64::ZERO,
        })
    }
}

/// What is done to a stored matrix before it is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    /// Nothing.
    Plain,
    /// It is transposed.
    Transposed,
    /// It is transposed and conjugated.
    ConjugateTransposed,
}

impl Op {
    /// Reaches each.
    pub fn strategy() -> impl Strategy<Value = Self> {
        prop_oneof![2 => Just(Self::Plain), 1 => Just(Self::Transposed), 1 => Just(Self::ConjugateTransposed)]
    }

    /// The operand.
    pub fn of<T: Storage, I: Position>(self, a: &Csr<T, I>) -> CsrView<'_, T, I> {
        match self {
            Self::Plain => a.into(),
            Self::Transposed => a.transposed(),
            Self::ConjugateTransposed => a.conjugate_transposed(),
        }
    }

    /// What becomes of one stored element.
    pub fn on_element<T: Number>(self, value: T) -> T {
        if self == Self::ConjugateTransposed { value.conjugate() } else { value }
    }

    /// The operand's entries. Both lists are sorted by row and column.
    pub fn apply<T: Number>(self, mut entries: Vec<Triplet<T>>) -> Vec<Triplet<T>> {
        for (row, column, value) in entries.iter_mut().filter(|_| self != Self::Plain) {
            std::mem::swap(row, column);
            *value = self.on_element(*value);
        }
        entries.sort_by_key(|&(row, ..)| row);
        entries
    }
}
