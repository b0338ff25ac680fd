//! The dense arithmetic of a tile on the CPU.
//!
//! Each loop takes `ROWS` rows at a time, and so may run on past a tile's last row. What it leaves there is never used.

use crate::direct::layout::TILE;
use crate::numeric::{Value, simd};

/// A tile, by columns.
pub(super) type Square<T> = [[T; TILE]; TILE];

/// The columns whose sums stay in registers.
const COLUMNS: usize = 4;

/// `tile −= left·right`, where `right` is by rows.
pub(super) struct Product<'a, T> {
    /// By columns, which are `stride` apart. That is a multiple of `ROWS`, and at least the height.
    pub left: &'a [T],
    pub stride: usize,
    pub right: &'a [[T; TILE]],
    pub height: usize,
    pub width: usize,
    /// Whether only the lower triangle matters.
    pub is_lower: bool,
    /// The addresses of the tiles that the next product will read.
    pub next: [usize; 2],
}

impl<T: Value> Product<'_, T> {
    #[inline(always)]
    pub fn subtract_from<const ROWS: usize>(self, tile: &mut Square<T>) {
        let Self { left, stride, right, height, width, is_lower, mut next } = self;
        assert!(
            height.next_multiple_of(ROWS) <= stride && right.len() * stride <= left.len() && width.max(height) <= TILE
        );
        for column in (0..width).step_by(COLUMNS) {
            for row in (if is_lower { column / ROWS * ROWS } else { 0 }..height).step_by(ROWS) {
                for address in &mut next {
                    simd::prefetch_far(*address, ROWS * COLUMNS * size_of::<T>());
                    *address += ROWS * COLUMNS * size_of::<T>();
                }
                let mut sums = [[T::ZERO; ROWS]; COLUMNS];
                for (sums, from) in sums.iter_mut().zip(&tile[column..column + COLUMNS]) {
                    sums.copy_from_slice(&from[row..row + ROWS]);
                }
                for (depth, factors) in right.iter().enumerate() {
                    // SAFETY: the assertion covers these rows of each column.
                    let terms = unsafe { *left.as_ptr().add(depth * stride + row).cast::<[T; ROWS]>() };
                    for (sums, &factor) in sums.iter_mut().zip(&factors[column..column + COLUMNS]) {
                        subtract_multiple(sums, &terms, factor);
                    }
                }
                for (sums, to) in sums.iter().zip(&mut tile[column..column + COLUMNS]) {
                    to[row..row + ROWS].copy_from_slice(sums);
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn subtract_multiple<T: Value, const ROWS: usize>(sums: &mut [T; ROWS], terms: &[T; ROWS], factor: T) {
    for at in 0..ROWS {
        sums[at] = sums[at].minus_product(terms[at], factor);
    }
}

/// Divides the first `ROWS` rows by a unit upper triangle, whose rows are the columns of `lower`.
#[inline(always)]
pub(super) fn divide_by_triangle<T: Value, const ROWS: usize>(
    tile: &mut Square<T>,
    lower: &[T],
    width: usize,
    conjugates: bool,
) {
    let top = |column: &[T; TILE]| *column.first_chunk::<ROWS>().expect("a tile has these rows");
    for column in 1..width {
        let mut sums = top(&tile[column]);
        for (earlier, factors) in tile[..column].iter().zip(lower.chunks_exact(width)) {
            subtract_multiple(&mut sums, &top(earlier), factors[column].conjugate_if(conjugates));
        }
        tile[column][..ROWS].copy_from_slice(&sums);
    }
}
