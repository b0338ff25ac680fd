//! Each part of a window follows the documented order, in each instruction set.

use std::collections::BTreeSet;

use num_complex::{Complex32, Complex64};

use super::{PatternSlices, Window};
use crate::matrix::HostCsr;
use crate::numeric::{IndexBase, Scaling, Value, simd};
use crate::ops::runs::RUN;

const ROWS: i32 = 403;

/// Rows on diagonals, of all short lengths, in stacks of one to six, and one of `longest` entries.
fn row_columns(row: i32, spread: i32, longest: i32) -> Vec<i32> {
    let scattered = |seed: i32, count: i32| (0..count).map(|k| (seed * k % longest) * spread).collect();
    match row {
        0..100 => (row..row + 9).filter(|column| column % 7 != 0).collect(),
        150 => scattered(1, longest),
        200.. => {
            let stack = row / 21 * 6 + [1, 3, 6, 10, 15].partition_point(|&end| end <= row % 21) as i32;
            scattered(2 * stack + 1, 4 + stack % 2)
        }
        _ => scattered(row, row % 23),
    }
}

fn every_set_follows_the_order<T: Value>(spread: i32, longest: i32, expected_parts: &[&str]) {
    let number = |n: i32| T::from_re_im(((n % 251) as u8).into(), ((n % 241) as u8).into());
    let inexact = |n: i32| number(n).times(T::from_re_im("0.3".parse().ok().unwrap(), 0.into()));
    let (rows, columns): (Vec<_>, Vec<_>) =
        (0..ROWS).flat_map(|row| row_columns(row, spread, longest).into_iter().map(move |at| (row, at))).unzip();
    let values: Vec<T> = (0..rows.len() as i32).map(inexact).collect();
    let shape = (ROWS as usize, (longest * spread) as usize);
    let a = HostCsr::from_triplets(shape, &rows, &columns, &values, IndexBase::Zero).unwrap();
    let x: Vec<T> = (0..a.cols() as i32).map(inexact).collect();

    let pattern = PatternSlices { cols: a.cols(), offsets: a.row_offsets(), columns: a.column_indices() };
    let window = Window::plan(pattern, None, 0..a.rows()).unwrap();
    assert_eq!(Vec::from_iter(window.parts().collect::<BTreeSet<_>>()), expected_parts);
    let value = |&source: &i32| a.values().get(source as usize).copied().unwrap_or(T::ZERO);
    let packed: Vec<T> = window.sources.iter().map(value).collect();
    for beta in [T::ZERO, inexact(7)] {
        let (scaling, mut expected) = (Scaling { alpha: inexact(5), beta }, vec![inexact(2); a.rows()]);
        for (row, y) in expected.iter_mut().enumerate() {
            let products: Vec<T> = a.row(row).map(|k| a.values()[k].times(x[pattern.column(k)])).collect();
            let runs = products.chunks(RUN).map(|run| run.iter().copied().fold(T::ZERO, T::plus));
            scaling.store(y, runs.fold(T::ZERO, T::plus));
        }
        for misalignment in [0, 1] {
            for set in ["portable", "256 bits", "widest"] {
                let mut padded = vec![inexact(2); a.rows() + misalignment];
                let y = &mut padded[misalignment..];
                // SAFETY: x has `a.cols()` elements, and y `a.rows()`.
                unsafe {
                    match set {
                        "portable" => window.multiply_parts(&packed, &x, scaling, y, true),
                        "256 bits" => simd::vectorized_to_256_bits(
                            #[inline(always)]
                            || window.multiply_parts(&packed, &x, scaling, y, true),
                        ),
                        _ => window.multiply(&packed, &x, scaling, y, true),
                    }
                }
                assert_eq!(y, expected, "{set}");
            }
        }
    }
}

#[test]
fn every_instruction_set_of_this_processor_gives_the_same_bits() {
    let cases: [(_, _, &[_]); 3] = [
        (1, 1500, &["diagonal", "long", "near", "ragged", "stacked"]),
        (200, 1500, &["diagonal", "far", "long", "ragged", "stacked"]),
        (9, 10_000, &["columns", "diagonal"]),
    ];
    for (spread, longest, parts) in cases {
        every_set_follows_the_order::<f32>(spread, longest, parts);
        every_set_follows_the_order::<f64>(spread, longest, parts);
        every_set_follows_the_order::<Complex32>(spread, longest, parts);
        every_set_follows_the_order::<Complex64>(spread, longest, parts);
    }
}
