//! The matrices of the benchmark sets. A name always gives the same matrix.

mod grids;
mod meshes;
mod neighbours;
mod rows;
mod scattered;
mod tiled;

use std::fmt;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use rand::seq::SliceRandom;
use respar::HostCsr;
pub use respar_inputs::random;
use respar_runtime::fallible;

use crate::coordinates::Coordinates;
use crate::number::Number;
use rows::Part;
use scattered::{LONGEST_BANDED_ROW, LP_COLUMN, LP_VARIABLES, RANDOM_ROW};
pub(crate) use tiled::{tiled, tiled_shape};

const ENTRIES_FOR_A_THREAD: usize = 100_000;
const STACK_BYTES: usize = 1 << 20;

/// A kind of matrix. All but `Lp` are square, with a full diagonal.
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
    /// The Laplacian of N random points in a square, each joined to its 6 nearest.
    Mesh2,
    /// The same in a cube, with 13.
    Mesh3,
    /// A truss on such points in a cube.
    Elastic,
    /// `Stencil7` in a random order.
    Shuffled,
    /// The constraints of a linear program, with N rows and 6N columns.
    Lp,
    /// `Stencil7` with its slowest axis coupled by 10⁻³.
    Aniso7,
    /// Diffusion on N³ cells, whose coefficient is 1 or 10⁴ in a checkerboard of 8³ blocks.
    Jump7,
}

/// A family's name, and its sizes in its benchmark set on a GPU and on the CPU.
type Member = (Family, &'static str, usize, usize);

const FIRST_SET: [Member; 7] = [
    (Family::Stencil5, "stencil5", 2048, 1536),
    (Family::Stencil7, "stencil7", 200, 128),
    (Family::Stencil27, "stencil27", 128, 80),
    (Family::Fem3, "fem3", 64, 40),
    (Family::Banded, "banded", 2_097_152, 524_288),
    (Family::Uniform, "uniform", 4_194_304, 1_048_576),
    (Family::Rmat, "rmat", 22, 20),
];

const IRREGULAR_SET: [Member; 5] = [
    (Family::Mesh2, "mesh2", 3_000_000, 1_200_000),
    (Family::Mesh3, "mesh3", 1_600_000, 600_000),
    (Family::Elastic, "elastic", 250_000, 80_000),
    (Family::Shuffled, "shuffled", 150, 110),
    (Family::Lp, "lp", 1_000_000, 400_000),
];

/// What only the benchmark of solves takes.
const OTHERS: [Member; 2] = [(Family::Aniso7, "aniso7", 128, 100), (Family::Jump7, "jump7", 128, 100)];

/// A matrix named as in `stencil7:64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    family: Family,
    name: &'static str,
    size: usize,
}

/// The generators' names, for messages.
pub fn names() -> String {
    families().map(|(_, name, ..)| format!("{name}:N, ")).collect::<String>() + "tiled:N:MATRIX"
}

fn families() -> impl Iterator<Item = Member> {
    FIRST_SET.into_iter().chain(IRREGULAR_SET).chain(OTHERS)
}

/// The first set: four grids, then three random matrices. Its sizes exceed the caches of that kind of device.
pub fn benchmark_set(on_gpu: bool) -> [Generator; 7] {
    FIRST_SET.map(|member| Generator::in_set(member, on_gpu))
}

/// The irregular set's generators, at such sizes: three positive definite meshes, `shuffled`, and `lp`.
pub fn irregular_set(on_gpu: bool) -> [Generator; 5] {
    IRREGULAR_SET.map(|member| Generator::in_set(member, on_gpu))
}

/// `count` different positions below `extent`, in no order.
pub fn distinct_positions(extent: usize, count: usize) -> Vec<usize> {
    let mut positions: Vec<_> = (0..extent).collect();
    positions.shuffle(&mut random(9, count));
    positions.truncate(count);
    positions
}

impl Generator {
    fn in_set((family, name, gpu, cpu): Member, on_gpu: bool) -> Self {
        Self { family, name, size: if on_gpu { gpu } else { cpu } }
    }

    /// `None` if the text does not begin with a generator's name.
    pub fn parse(text: &str) -> Option<Result<Self>> {
        let (name, size) = text.split_once(':').unwrap_or((text, ""));
        let (family, name, ..) = families().find(|(_, known, ..)| known.eq_ignore_ascii_case(name))?;
        let size =
            size.parse().ok().with_context(|| format!("{text}: a generator needs a whole size, as in {name}:16"));
        Some(size.map(|size| Self { family, name, size }))
    }

    /// The places of the nodes, for a matrix of elasticity.
    pub fn coordinates(self) -> Result<Option<Coordinates>> {
        let places = || Ok(Coordinates { dimension: 3, values: meshes::places_in_truss(self.size)? });
        let nodes = self.size as f64;
        (self.family == Family::Elastic)
            .then(|| within_limits::<f64, _>(&self.to_string(), 3.0 * nodes, 16.0 * nodes, places))
            .transpose()
    }

    /// The rows, and about how many entries.
    fn estimate(self) -> (f64, f64) {
        let n = self.size as f64;
        let neighbours = (3.0 * n - 2.0).max(0.0).powi(3);
        match self.family {
            Family::Stencil5 => (n * n, 5.0 * n * n),
            Family::Stencil7 | Family::Shuffled | Family::Aniso7 | Family::Jump7 => (n.powi(3), 7.0 * n.powi(3)),
            Family::Stencil27 => (n.powi(3), neighbours),
            Family::Fem3 => (3.0 * n.powi(3), 9.0 * neighbours),
            Family::Banded => (n, (LONGEST_BANDED_ROW / 2 + 1) as f64 * n),
            Family::Uniform => (n, RANDOM_ROW as f64 * n),
            Family::Rmat => (n.exp2(), (RANDOM_ROW + 1) as f64 * n.exp2()),
            // Most, but not all, neighbours are each other's.
            Family::Mesh2 => (n, 8.2 * n),
            Family::Mesh3 => (n, 16.0 * n),
            Family::Elastic => (3.0 * n, 9.0 * 16.0 * n),
            Family::Lp => (n, (LP_VARIABLES * LP_COLUMN) as f64 * n),
        }
    }

    /// The rows and the columns. Either overflowing 32-bit indices is an error.
    pub fn shape(self) -> Result<(usize, usize)> {
        let rows = self.estimate().0;
        let cols = if self.family == Family::Lp { LP_VARIABLES as f64 * rows } else { rows };
        ensure!(cols <= i32::MAX.into(), "{self} has {cols:.1e} columns, which overflow 32-bit indices");
        Ok((rows.round() as usize, cols.round() as usize))
    }

    /// Builds the matrix. One that overflows 32-bit indices or the machine's memory is refused at once.
    pub fn generate<T: Number>(self) -> Result<HostCsr<T>> {
        self.generate_rows(0..self.shape()?.0)
    }

    /// Builds some of its rows. The meshes and `shuffled` still number all of their nodes.
    pub fn generate_rows<T: Number>(self, rows: Range<usize>) -> Result<HostCsr<T>> {
        let (total, cols) = self.shape()?;
        let entries = self.estimate().1 * rows.len() as f64 / total.max(1) as f64;
        let build = match self.family {
            Family::Stencil5 => grids::stencil5,
            Family::Stencil7 => grids::stencil7,
            Family::Stencil27 => grids::stencil27,
            Family::Fem3 => grids::fem3,
            Family::Banded => scattered::banded,
            Family::Uniform => scattered::uniform,
            Family::Rmat => scattered::rmat,
            Family::Mesh2 => meshes::mesh2,
            Family::Mesh3 => meshes::mesh3,
            Family::Elastic => meshes::elastic,
            Family::Shuffled => grids::shuffled,
            Family::Lp => scattered::lp,
            Family::Aniso7 => grids::aniso7,
            Family::Jump7 => grids::jump7,
        };
        within_limits::<T, _>(&self.to_string(), rows.len() as f64, entries, || build(self.size, Part { rows, cols }))
    }
}

/// Runs `build` on a pool of threads, unless a matrix of about this size overflows 32-bit indices or the memory.
fn within_limits<T, R: Send>(
    name: &str,
    rows: f64,
    entries: f64,
    build: impl FnOnce() -> Result<R> + Send,
) -> Result<R> {
    ensure!(entries <= i32::MAX.into(), "{name} has about {entries:.1e} entries, which overflow 32-bit indices");
    // The pieces, their concatenation and the matrix; or the edges, and the last two.
    let (needed, memory) = ((entries + rows) * 2.5 * (4 + size_of::<T>()) as f64, fallible::host_memory() as f64);
    ensure!(
        needed <= memory,
        "{name} needs {:.1} GB, but this machine has {:.1} GB of memory",
        needed / 1e9,
        memory / 1e9
    );

    // A pool of its own, since the global one would hang a forked child, and panics if it cannot start.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = cores.min(1 + entries as usize / ENTRIES_FOR_A_THREAD);
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
    fallible::start_threads(threads, STACK_BYTES, || builder.build())?.install(build)
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.size)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn generate(name: &str) -> Result<HostCsr<f64>> {
        Generator::parse(name).unwrap()?.generate()
    }

    fn is_symmetric(a: &HostCsr<f64>) -> bool {
        let entries: HashMap<_, _> = a.entries().map(|(row, column, value)| ((row, column), value)).collect();
        entries.iter().all(|(&(row, column), value)| entries.get(&(column, row)) == Some(value))
    }

    fn bandwidth(a: &HostCsr<f64>) -> usize {
        a.entries().map(|(row, column, _)| row.abs_diff(column)).max().unwrap_or(0)
    }

    #[test]
    fn grids_are_symmetric_with_their_known_counts() {
        let grids = [("stencil5:5", 25, 105), ("stencil7:4", 64, 352), ("stencil27:4", 64, 1000), ("fem3:3", 81, 3087)];
        for (name, rows, nnz) in grids {
            let a = generate(name).unwrap();
            assert_eq!((a.rows(), a.cols(), a.nnz()), (rows, rows, nnz), "{name}");
            assert!(is_symmetric(&a), "{name}");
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
        assert!(bandwidth(&generate("banded:20000").unwrap()) <= scattered::BANDWIDTH);
    }

    #[test]
    fn irregular_systems_are_symmetric_and_repeat() {
        let systems = [
            ("mesh2:4000", 7.9..8.3),
            ("mesh3:2000", 15.5..16.5),
            ("elastic:700", 46.0..51.0),
            ("shuffled:9", 6.3..6.4),
        ];
        for (name, mean_row) in systems {
            let a = generate(name).unwrap();
            assert_eq!(a, generate(name).unwrap(), "{name}");
            assert!(is_symmetric(&a), "{name}");
            assert!(mean_row.contains(&(a.nnz() as f64 / a.rows() as f64)), "{name}: {}", a.nnz());
        }
        assert!(bandwidth(&generate("mesh2:4000").unwrap()) < 250);
        assert!(bandwidth(&generate("shuffled:9").unwrap()) > 600);
    }

    #[test]
    fn a_truss_resists_a_translation_only_at_its_springs() {
        let a = generate("elastic:700").unwrap();
        let mut forces = vec![0.0; a.rows()];
        a.entries().filter(|(_, column, _)| column % 3 == 1).for_each(|(row, _, value)| forces[row] += value);
        let held = forces.iter().filter(|&force| (force - 1.0).abs() < 1e-12).count();
        assert!((20..50).contains(&held), "{held}");
        assert_eq!(forces.iter().filter(|force| force.abs() < 1e-12).count(), a.rows() - held);
    }

    #[test]
    fn a_linear_program_is_wide_and_has_long_rows() {
        let a = generate("lp:2000").unwrap();
        assert_eq!((a.rows(), a.cols()), (2000, 12000));
        assert!((46_000..48_000).contains(&a.nnz()), "{}", a.nnz());
        assert!(a.row_offsets()[1] > 1500);
    }

    #[test]
    fn the_smallest_sizes_work() {
        for ((_, name, ..), size) in families().flat_map(|member| [0, 1, 2].map(|size| (member, size))) {
            assert!(generate(&format!("{name}:{size}")).unwrap().rows() >= size, "{name}:{size}");
        }
    }

    #[test]
    fn some_rows_are_those_of_the_whole() {
        for (_, name, ..) in families() {
            let generator = Generator::parse(&format!("{name}:6")).unwrap().unwrap();
            let (whole, part) = (generator.generate::<f64>().unwrap(), generator.generate_rows(2..5).unwrap());
            assert_eq!(generator.shape().unwrap(), (whole.rows(), whole.cols()), "{name}");
            let moved = part.entries().map(|(row, column, value)| (row + 2, column, value));
            assert!(moved.eq(whole.entries().filter(|(row, ..)| (2..5).contains(row))), "{name}");
        }
    }

    #[test]
    fn bad_sizes_are_refused() {
        for name in ["rmat:64", "rmat:99999999999", "stencil7:100000", "fem3:-1", "uniform", "banded:1.5"] {
            assert!(generate(name).unwrap_err().to_string().contains(name), "{name}");
        }
        assert_eq!(generate("fem3:0").unwrap().rows(), 0);
    }
}
