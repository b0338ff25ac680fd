//! Matrices whose entries are placed at random.

use anyhow::Result;
use rand::{Rng, RngExt};
use respar::HostCsr;
use respar_runtime::fallible;

use super::random;
use super::rows::{Edges, Emit, Part, from_rows};
use crate::number::Number;

pub(super) const BANDWIDTH: usize = 5000;
pub(super) const LONGEST_BANDED_ROW: usize = 48;
pub(super) const RANDOM_ROW: usize = 16;
/// A linear program's variables for each constraint, and the entries of each variable.
pub(super) const LP_VARIABLES: usize = 6;
pub(super) const LP_COLUMN: usize = 4;

pub(super) fn banded<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    from_rows(part, |row, out| {
        let (mut rng, band) = (random(1, row), row.saturating_sub(BANDWIDTH)..n.min(row + BANDWIDTH + 1));
        let length = rng.random_range(1..=LONGEST_BANDED_ROW);
        dominant_row(row, (1..length).map(|_| rng.random_range(band.clone())), out)
    })
}

pub(super) fn uniform<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    from_rows(part, |row, out| {
        let mut rng = random(2, row);
        dominant_row(row, (1..RANDOM_ROW).map(|_| rng.random_range(0..n)), out)
    })
}

pub(super) fn rmat<T: Number>(scale: usize, part: Part) -> Result<HostCsr<T>> {
    let edges = rmat_edges(scale, &part)?;
    from_rows(part, |row, out| dominant_row(row, edges.columns(row), out))
}

/// Most of a variable's constraints are near one another. The rest favour the first rows, which get very long.
pub(super) fn lp<T: Number>(n: usize, part: Part) -> Result<HostCsr<T>> {
    const NEAR_SHARE: f64 = 0.7;
    const NEAR_ROWS: usize = 50;
    let edges = Edges::drawn(&part, LP_COLUMN * part.cols, LP_COLUMN, |column, edges| {
        let mut rng = random(11, column);
        edges.fill_with(|| {
            let row = if rng.random_bool(NEAR_SHARE) {
                column / LP_VARIABLES + rng.random_range(0..NEAR_ROWS)
            } else {
                let draw: f64 = rng.random();
                (n as f64 * (draw * draw) * (draw * draw)) as usize
            };
            Edges::encode(row % n, column)
        });
    })?;
    from_rows(part, |row, out| {
        let mut rng = random(3, row);
        edges.columns(row).try_for_each(|column| out(column, rng.random_range(-1.0..1.0)))
    })
}

/// The diagonal and the distinct `others`, with random values that the diagonal dominates.
fn dominant_row(row: usize, others: impl Iterator<Item = usize>, out: Emit) -> respar::Result<()> {
    let mut columns = fallible::collect(others.chain([row]))?;
    columns.sort_unstable();
    columns.dedup();
    let mut rng = random(3, row);
    for &column in &columns {
        out(column, if column == row { columns.len() as f64 } else { rng.random_range(-1.0..1.0) })?;
    }
    Ok(())
}

fn rmat_edges(scale: usize, part: &Part) -> respar::Result<Edges> {
    // The quadrants' probabilities are 0.57, 0.19, 0.19 and 0.05.
    const BOUNDS: [u32; 3] =
        [(0.57 * u32::MAX as f64) as u32, (0.76 * u32::MAX as f64) as u32, (0.95 * u32::MAX as f64) as u32];
    Edges::drawn(part, RANDOM_ROW << scale, 1024, |chunk, edges| {
        let mut rng = random(4, chunk);
        for edge in edges {
            *edge = (0..scale).fold(0, |edge, _| {
                let draw = rng.next_u32();
                let quadrant: u64 = BOUNDS.iter().map(|&bound| u64::from(draw >= bound)).sum();
                edge << 1 | (quadrant >> 1) << 32 | quadrant & 1
            });
        }
    })
}
