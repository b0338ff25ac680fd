//! The loops that make the tests' inputs.
//!
//! Unoptimized, they would take more time than the operations under test. So this crate is optimized in every
//! profile, and nothing in it is generic: generic code is compiled with its caller.

use num_complex::{Complex32, Complex64};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A stream of random numbers that depends on its seeds alone.
pub fn random(seed: u64, item: usize) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(40) ^ item as u64)
}

/// What a band's rows look like. Columns that fall outside the matrix are left out.
#[derive(Clone, Debug)]
pub enum Band {
    /// No entries.
    Empty,
    /// Diagonals at these offsets, with about this many entries in a hundred missing.
    Diagonals(Vec<isize>, u32),
    /// Up to this many entries, within this distance of the diagonal.
    Near(usize, usize),
    /// Up to this many entries, anywhere.
    Scattered(usize),
    /// Up to this many entries, half of them in a few popular columns.
    Skewed(usize),
    /// Exactly this many entries, evenly spread, if there is room.
    Long(usize),
    /// This many rows in turn have the same columns, which the other numbers draw as for `Near`.
    Repeated(usize, usize, usize),
}

/// The row and the column of each entry in bands of these heights, sorted and distinct.
pub fn positions(cols: usize, bands: &[(usize, Band)]) -> Vec<(usize, usize)> {
    let (mut positions, mut columns) = (Vec::new(), Vec::new());
    let rows = bands.iter().flat_map(|(height, band)| std::iter::repeat_n(band, *height));
    for (row, band) in rows.enumerate().filter(|_| cols > 0) {
        let model = if let Band::Repeated(count, ..) = band { row - row % count } else { row };
        let mut rng = random(5, model);
        let mut scatter = |most: usize, column: &dyn Fn(usize) -> usize| {
            columns.extend((0..rng.random_range(0..=most)).map(|_| column(rng.random::<u32>() as usize)));
        };
        match *band {
            Band::Empty => {}
            Band::Near(most, reach) | Band::Repeated(_, most, reach) => {
                scatter(most, &|draw| (model + draw % (2 * reach + 1)).wrapping_sub(reach))
            }
            Band::Scattered(most) => scatter(most, &|draw| draw % cols),
            Band::Skewed(most) => {
                scatter(most, &|draw| if draw % 2 == 0 { draw / 2 % 4000 * 97 } else { draw / 2 } % cols)
            }
            Band::Long(length) => columns.extend((0..length).map(|at| (at * cols / length + row) % cols)),
            Band::Diagonals(ref offsets, holes) => {
                let kept = offsets.iter().filter(|_| rng.random_range(0..100) >= holes);
                columns.extend(kept.map(|&offset| row.wrapping_add_signed(offset)));
            }
        }
        columns.sort_unstable();
        columns.dedup();
        positions.extend(columns.drain(..).filter(|&column| column < cols).map(|column| (row, column)));
    }
    positions
}

/// Sorts by row, and then by column.
pub fn sort(positions: &mut [(usize, usize)]) {
    positions.sort_unstable();
}

/// The positions of the transpose, sorted.
pub fn transposed(positions: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let mut swapped: Vec<_> = positions.iter().map(|&(row, column)| (column, row)).collect();
    sort(&mut swapped);
    swapped
}

/// A type of which random numbers can be drawn.
pub trait Random: Sized {
    /// `len` numbers of mixed magnitudes. Every type rounds the same ones.
    fn draw(seed: u64, round: usize, len: usize) -> Vec<Self>;
}

macro_rules! random_types {
    ($($type:ty: $from_parts:expr;)*) => {$(
        impl Random for $type {
            fn draw(seed: u64, round: usize, len: usize) -> Vec<Self> {
                let mut rng = random(seed, round);
                let mut part = || rng.random_range(-1.0..1.0) * f64::from(1 << rng.random_range(0..8));
                (0..len).map(|_| $from_parts(part(), part())).collect()
            }
        }
    )*};
}

random_types! {
    f32: |re, _| re as f32;
    f64: |re, _| re;
    Complex32: |re, im| Complex32::new(re as f32, im as f32);
    Complex64: Complex64::new;
}
