//! The matrices of the benchmark set. A name always gives the same matrix.

use std::fmt;

use anyhow::{Context, Result, ensure};
use rand::{Rng, RngExt, seq::SliceRandom};
use rayon::prelude::*;
use respar::{HostCsr, IndexBase};
pub use respar_inputs::random;
use respar_runtime::fallible::{self, Grow};

use crate::number::Number;

const BANDWIDTH: usize = 5000;
const LONGEST_BANDED_ROW: usize = 48;
const RANDOM_ROW: usize = 16;
const ENTRIES_FOR_A_THREAD: usize = 100_000;
const STACK_BYTES: usize = 1 << 20;

/// A kind of matrix. All are square, with a full diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    /// The Laplacian on an N² grid.
    Stencil5,
    /// The Laplacian on an N³ grid.
    Stencil7,
    /// The 27-point Laplacian on an N³ grid.
    Stencil27,
    /// That Laplacian times a dense, positive definite 3 × 3 block.
    Fem3,
    /// N rows of 1 to 48 random entries near the diagonal.
    Banded,
    /// N rows of 16 random entries.
    Uniform,
    /// An R-MAT graph with 2^N rows and 16 edges a row, duplicates merged.
    Rmat,
}

/// Each family's name, and its sizes in the benchmark set on a GPU and on the CPU.
const FAMILIES: [(Family, &str, usize, usize); 7] = [
    (Family::Stencil5, "stencil5", 2048, 1536),
    (Family::Stencil7, "stencil7", 200, 128),
    (Family::Stencil27, "stencil27", 128, 80),
    (Family::Fem3, "fem3", 64, 40),
    (Family::Banded, "banded", 2_097_152, 524_288),
    (Family::Uniform, "uniform", 4_194_304, 1_048_576),
    (Family::Rmat, "rmat", 22, 20),
];

/// A matrix named as in `stencil7:64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    family: Family,
    name: &'static str,
    size: usize,
}

/// The generators' names, for messages.
pub fn names() -> String {
    FAMILIES.map(|(_, name, ..)| format!("{name}:N")).join(", ")
}

/// The benchmark set, whose sizes exceed the caches of that kind of device.
pub fn benchmark_set(on_gpu: bool) -> [Generator; 7] {
    FAMILIES.map(|(family, name, gpu, cpu)| Generator { family, name, size: if on_gpu { gpu } else { cpu } })
}

/// `count` different positions below `extent`, in no order.
pub fn distinct_positions(extent: usize, count: usize) -> Vec<usize> {
    let mut positions: Vec<_> = (0..extent).collect();
    positions.shuffle(&mut random(9, count));
    positions.truncate(count);
    positions
}

impl Generator {
    /// `None` if the text does not begin with a generator's name.
    pub fn parse(text: &str) -> Option<Result<Self>> {
        let (name, size) = text.split_once(':').unwrap_or((text, ""));
        let &(family, name, ..) = FAMILIES.iter().find(|(_, known, ..)| known.eq_ignore_ascii_case(name))?;
        let size =
            size.parse().ok().with_context(|| format!("{text}: a generator needs a whole size, as in {name}:16"));
        Some(size.map(|size| Self { family, name, size }))
    }

    /// Builds the matrix. One that overflows 32-bit indices or the machine's memory is refused at once.
    pub fn generate<T: Number>(self) -> Result<HostCsr<T>> {
        let n = self.size as f64;
        let neighbours = (3.0 * n - 2.0).max(0.0).powi(3);
        let (rows, entries) = match self.family {
            Family::Stencil5 => (n * n, 5.0 * n * n),
            Family::Stencil7 => (n.powi(3), 7.0 * n.powi(3)),
            Family::Stencil27 => (n.powi(3), neighbours),
            Family::Fem3 => (3.0 * n.powi(3), 9.0 * neighbours),
            Family::Banded => (n, (LONGEST_BANDED_ROW / 2 + 1) as f64 * n),
            Family::Uniform => (n, RANDOM_ROW as f64 * n),
            Family::Rmat => (n.exp2(), (RANDOM_ROW + 1) as f64 * n.exp2()),
        };
        ensure!(entries <= i32::MAX.into(), "{self} has about {entries:.1e} entries, which overflow 32-bit indices");
        // The pieces, their concatenation and the matrix; or the edges, and the last two.
        let (needed, memory) =
            ((entries + rows) * 2.5 * (4 + size_of::<T>()) as f64, respar_runtime::fallible::host_memory() as f64);
        ensure!(
            needed <= memory,
            "{self} needs {:.1} GB, but this machine has {:.1} GB of memory",
            needed / 1e9,
            memory / 1e9
        );

        // A pool of its own, since the global one would hang a forked child, and panics if it cannot start.
        let threads = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(1 + entries as usize / ENTRIES_FOR_A_THREAD);
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        let pool = fallible::start_threads(threads, STACK_BYTES, || builder.build())?;
        pool.install(|| self.build(rows as usize))
    }

    fn build<T: Number>(self, rows: usize) -> Result<HostCsr<T>> {
        let n = self.size;
        match self.family {
            Family::Stencil5 => from_rows(rows, |row, out| stencil([n, n, 1], false, 4.0, row, out)),
            Family::Stencil7 => from_rows(rows, |row, out| stencil([n, n, n], false, 6.0, row, out)),
            Family::Stencil27 => from_rows(rows, |row, out| stencil([n, n, n], true, 26.0, row, out)),
            Family::Fem3 => from_rows(rows, |row, out| {
                stencil([n, n, n], true, 26.0, row / 3, &mut |node, value| {
                    (0..3).try_for_each(|part| out(3 * node + part, value * if part == row % 3 { 4.0 } else { 1.0 }))
                })
            }),
            Family::Banded => from_rows(rows, |row, out| {
                let (mut rng, band) = (random(1, row), row.saturating_sub(BANDWIDTH)..n.min(row + BANDWIDTH + 1));
                let length = rng.random_range(1..=LONGEST_BANDED_ROW);
                dominant_row(row, (1..length).map(|_| rng.random_range(band.clone())), out)
            }),
            Family::Uniform => from_rows(rows, |row, out| {
                let mut rng = random(2, row);
                dominant_row(row, (1..RANDOM_ROW).map(|_| rng.random_range(0..n)), out)
            }),
            Family::Rmat => {
                let edges = rmat_edges(n)?;
                let first_of = |row: usize| edges.partition_point(|edge| edge >> 32 < row as u64);
                from_rows(rows, |row, out| {
                    dominant_row(
                        row,
                        edges[first_of(row)..first_of(row + 1)].iter().map(|&edge| edge as u32 as usize),
                        out,
                    )
                })
            }
        }
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.size)
    }
}

/// Takes a row's columns and values.
type Emit<'a> = &'a mut dyn FnMut(usize, f64) -> respar::Result<()>;

fn from_rows<T: Number>(
    rows: usize,
    row_entries: impl Fn(usize, Emit) -> respar::Result<()> + Sync,
) -> Result<HostCsr<T>> {
    const PIECE: usize = 4096;
    let mut pieces = fallible::filled((Vec::new(), Vec::new(), Vec::new()), rows.div_ceil(PIECE))?;
    pieces.par_iter_mut().enumerate().try_for_each(|(piece, (ends, columns, values))| {
        (piece * PIECE..rows.min((piece + 1) * PIECE)).try_for_each(|row| {
            row_entries(row, &mut |column, value| {
                columns.try_push(column as i32).and_then(|()| values.try_push(T::real(value)))
            })?;
            ends.try_push(columns.len())
        })
    })?;
    let nnz = pieces.iter().map(|(_, columns, _)| columns.len()).sum();
    let (mut offsets, mut columns, mut values) =
        (fallible::with_capacity(rows + 1)?, fallible::zeroed_vec(nnz)?, fallible::zeroed_vec(nnz)?);
    offsets.push(0);
    let mut start = 0;
    for (ends, piece_columns, piece_values) in pieces {
        offsets.extend(ends.iter().map(|end| (start + end) as i32));
        columns[start..][..piece_columns.len()].copy_from_slice(&piece_columns);
        values[start..][..piece_values.len()].copy_from_slice(&piece_values);
        start += piece_columns.len();
    }
    Ok(HostCsr::from_csr((rows, rows), &offsets, &columns, &values, IndexBase::Zero)?)
}

fn stencil([nx, ny, nz]: [usize; 3], with_corners: bool, centre: f64, node: usize, out: Emit) -> respar::Result<()> {
    let (x, y, z) = (node % nx, node / nx % ny, node / nx / ny);
    let around = |at: usize, extent: usize| at.saturating_sub(1)..extent.min(at + 2);
    for k in around(z, nz) {
        for j in around(y, ny) {
            for i in around(x, nx) {
                let distance = i.abs_diff(x) + j.abs_diff(y) + k.abs_diff(z);
                if with_corners || distance <= 1 {
                    out((k * ny + j) * nx + i, if distance == 0 { centre } else { -1.0 })?;
                }
            }
        }
    }
    Ok(())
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

/// Sorted edges, each with its row in the upper half and its column in the lower.
fn rmat_edges(scale: usize) -> respar::Result<Vec<u64>> {
    // The quadrants' probabilities are 0.57, 0.19, 0.19 and 0.05.
    const BOUNDS: [u32; 3] =
        [(0.57 * u32::MAX as f64) as u32, (0.76 * u32::MAX as f64) as u32, (0.95 * u32::MAX as f64) as u32];
    let mut edges = fallible::zeroed_vec::<u64>(RANDOM_ROW << scale)?;
    edges.par_chunks_mut(1024).enumerate().for_each(|(chunk, edges)| {
        let mut rng = random(4, chunk);
        for edge in edges {
            *edge = (0..scale).fold(0, |edge, _| {
                let draw = rng.next_u32();
                let quadrant: u64 = BOUNDS.iter().map(|&bound| u64::from(draw >= bound)).sum();
                edge << 1 | (quadrant >> 1) << 32 | quadrant & 1
            });
        }
    });
    edges.par_sort_unstable();
    Ok(edges)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn generate(name: &str) -> Result<HostCsr<f64>> {
        Generator::parse(name).unwrap()?.generate()
    }

    #[test]
    fn grids_are_symmetric_with_their_known_counts() {
        let grids = [("stencil5:5", 25, 105), ("stencil7:4", 64, 352), ("stencil27:4", 64, 1000), ("fem3:3", 81, 3087)];
        for (name, rows, nnz) in grids {
            let a = generate(name).unwrap();
            assert_eq!((a.rows(), a.cols(), a.nnz()), (rows, rows, nnz), "{name}");
            let entries: HashMap<_, _> = a.entries().map(|(row, column, value)| ((row, column), value)).collect();
            assert!(entries.iter().all(|(&(row, column), value)| entries.get(&(column, row)) == Some(value)), "{name}");
        }
    }

    #[test]
    fn random_matrices_repeat_and_have_a_full_diagonal() {
        for (name, mean_row) in [("banded:20000", 24.0..25.0), ("uniform:20000", 15.9..16.1), ("rmat:14", 14.0..17.0)] {
            let a = generate(name).unwrap();
            assert_eq!(a, generate(name).unwrap(), "{name}");
            assert_eq!(a.entries().filter(|(row, column, _)| row == column).count(), a.rows(), "{name}");
            assert!(mean_row.contains(&(a.nnz() as f64 / a.rows() as f64)), "{name}: {}", a.nnz());
        }
        assert!(generate("banded:20000").unwrap().entries().all(|(row, column, _)| row.abs_diff(column) <= BANDWIDTH));
    }

    #[test]
    fn bad_sizes_are_refused() {
        for name in ["rmat:64", "rmat:99999999999", "stencil7:100000", "fem3:-1", "uniform", "banded:1.5"] {
            assert!(generate(name).unwrap_err().to_string().contains(name), "{name}");
        }
        assert_eq!(generate("fem3:0").unwrap().rows(), 0);
    }
}
