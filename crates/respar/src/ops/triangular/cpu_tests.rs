//! The CPU's tasks: which kind a pattern gets, and that threads change no bits.

use respar_runtime::{Buffer, Device, Planner, Result};

use super::schedule::Side;
use super::{Triangle, cpu_analysis};
use crate::handle::Handle;
use crate::matrix::{Csr, HostCsr, orient};
use crate::numeric::IndexBase;

const THREADS: usize = 8;

/// Solves with both triangles of a symmetric pattern, in which each row `needs` some before it. Returns the threads
/// that the lower one's tasks can use.
fn threads_for(rows: usize, needs: impl Fn(usize) -> Vec<usize>) -> Result<usize> {
    let below = (0..rows).flat_map(|row| needs(row).into_iter().map(move |need| (row as i32, need as i32)));
    let positions = below.flat_map(|(row, need)| [(row, need), (need, row)]).chain((0..rows as i32).map(|at| (at, at)));
    let (down, across): (Vec<_>, Vec<_>) = positions.unzip();
    let value =
        |(&row, &column): (&i32, &i32)| if row == column { 3.0 } else { 1.0 / f64::from(20 + (row + column) % 7) };
    let values: Vec<f64> = down.iter().zip(&across).map(value).collect();
    let host = HostCsr::from_triplets((rows, rows), &down, &across, &values, IndexBase::Zero)?;

    let device = Device::cpu(THREADS)?;
    let (mut handle, a) = (Handle::new(&device)?, Csr::new(&device, host.clone())?);
    for (triangle, is_lower) in [(Triangle::Lower, true), (Triangle::Upper, false)] {
        let mut expected = vec![0.0; rows];
        for row in (0..rows).map(|step| if is_lower { step } else { rows - 1 - step }) {
            let entries = host.row(row).map(|entry| (host.column_indices()[entry] as usize, host.values()[entry]));
            let own = entries.filter(|&(column, _)| column != row && (column < row) == is_lower);
            expected[row] = (1.0 - own.fold(0.0, |sum, (column, value)| sum + value * expected[column])) / 3.0;
        }
        let (b, mut x) = (Buffer::from_vec(&device, vec![1.0; rows])?, Buffer::zeros(&device, rows)?);
        let triangular = handle.plan_triangular(&a, triangle)?;
        handle.solve_triangular(1.0, &triangular, &b, &mut x)?;
        assert!(handle.download(&x)? == expected, "{triangle:?}");
    }
    let side = Side { matrix: &orient(&a.pattern, false)?, is_lower: true, is_unit: false };
    Planner::run(&device, "a test", |planner| Ok(cpu_analysis::analyse(planner, side)?.1.tasks.threads))
}

#[test]
fn a_chain_takes_one_thread() -> Result<()> {
    assert_eq!(threads_for(20_000, |row| Vec::from_iter(row.checked_sub(1)))?, 1);
    Ok(())
}

#[test]
fn planes_that_are_chains_overlap() -> Result<()> {
    const PLANE: usize = 16_001;
    let needs =
        |row: usize| row.checked_sub(PLANE).into_iter().chain((!row.is_multiple_of(PLANE)).then(|| row - 1)).collect();
    // Large tasks would occupy only two threads.
    assert!(threads_for(4 * PLANE, needs)? > 2);
    Ok(())
}

#[test]
fn wide_levels_are_shared_where_consecutive_rows_are_a_chain() -> Result<()> {
    // Two levels, with needs across any cut.
    let needs =
        |row: usize| if row % 2 == 1 { (1..=row.min(23)).step_by(2).map(|back| row - back).collect() } else { vec![] };
    assert!(threads_for(30_000, needs)? >= 4);
    Ok(())
}
