//! A rank's communicator and handle, and the inputs that every rank makes alike.

use std::env;
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use respar::{Buffer, Complex32, Csr, DeviceKind, Element, GraphTest, Handle, HostCsr, IndexBase, Result, Value};
use respar_mpi::mpi::Threading;
use respar_mpi::mpi::environment::Universe;
use respar_mpi::mpi::traits::Communicator as _;
use respar_mpi::{Communicator, Matrix, Partition};

pub fn is_thorough() -> bool {
    env::var_os("RESPAR_TEST_THOROUGH").is_some()
}

pub struct Site {
    pub world: Communicator,
    pub handle: Handle,
    /// For the same work on one device.
    pub alone: Handle,
    pub can_capture: bool,
}

impl Site {
    pub fn new(universe: &Universe, mode: GraphTest, threading: Threading) -> Result<Self> {
        // NCCL lets two ranks share a GPU only if it takes them for two machines.
        // SAFETY: no other thread reads the environment yet.
        unsafe { env::set_var("NCCL_HOSTID", format!("rank-{}", universe.world().rank())) };
        let world = Communicator::new(&universe.world())?;
        let (mut handle, mut alone) = (Handle::new(world.device())?, Handle::new(world.device())?);
        handle.set_graph_test_mode(mode);
        alone.set_graph_test_mode(GraphTest::Off);
        Ok(Self { world, handle, alone, can_capture: threading == Threading::Multiple })
    }

    /// Checks a property on cases that are the same on every rank.
    pub fn for_cases<S: Strategy>(
        &mut self,
        cases: usize,
        strategy: S,
        check: impl Fn(&mut Self, S::Value) -> Result<()>,
    ) -> Result<()> {
        // Ranks that share a GPU take turns at it, which makes each exchange slow.
        let cases = match self.world.device().kind() {
            DeviceKind::Cpu if is_thorough() => 10 * cases,
            DeviceKind::Cpu => cases,
            _ => cases.div_ceil(3),
        };
        let mut runner = TestRunner::deterministic();
        (0..cases).try_for_each(|_| {
            let case = strategy.new_tree(&mut runner).expect("no case is rejected").current();
            println!("{case:?}");
            check(self, case)
        })
    }

    /// Ours, or with a seed the ranks' own, in which about a third of them have nothing.
    pub fn partition(&self, len: usize, seed: Option<u64>) -> Result<Partition> {
        let Some(seed) = seed else { return self.world.partition(len) };
        let (rank, ranks) = (self.world.rank(), self.world.ranks());
        let weight = |rank: usize| [0, 1, 4][scrambled(seed, rank) % 3] + usize::from(rank == seed as usize % ranks);
        let start = |rank: usize| len * (0..rank).map(weight).sum::<usize>() / (0..ranks).map(weight).sum::<usize>();
        self.world.partition_by_counts(start(rank + 1) - start(rank))
    }

    pub fn buffer<T: Element>(&self, items: &[T]) -> Buffer<T> {
        Buffer::from_slice(self.world.device(), items).expect("there is room")
    }

    /// This rank's part of a vector.
    pub fn part<T: Element>(&self, partition: &Partition, whole: &[T]) -> Buffer<T> {
        self.buffer(&whole[partition.own()])
    }

    #[track_caller]
    pub fn assert_is_part<T: Element + Debug>(
        &self,
        part: &Buffer<T>,
        partition: &Partition,
        whole: &Buffer<T>,
    ) -> Result<()> {
        let (actual, expected) = (self.handle.download(part)?, self.alone.download(whole.slice(partition.own())?)?);
        let differs = |at: &usize| bytemuck::bytes_of(&actual[*at]) != bytemuck::bytes_of(&expected[*at]);
        let difference = (0..actual.len()).find(differs).map(|at| (at, actual[at], expected[at]));
        assert!(difference.is_none(), "{partition:?} differs: {difference:?}");
        Ok(())
    }
}

pub fn scrambled(seed: u64, index: usize) -> usize {
    xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), seed) as usize
}

pub trait Sample: Value + Debug {
    fn new(re: f64, im: f64) -> Self;

    /// Each part is within (−1, 1).
    fn numbers(seed: u64, len: usize) -> Vec<Self> {
        let part = |at| (scrambled(seed, at) % 2_000_001) as f64 / 1e6 - 1.0;
        (0..len).map(|at| Self::new(part(2 * at), part(2 * at + 1))).collect()
    }
}

impl Sample for f64 {
    fn new(re: f64, _: f64) -> Self {
        re
    }
}

impl Sample for Complex32 {
    fn new(re: f64, im: f64) -> Self {
        Self::new(re as f32, im as f32)
    }
}

/// A whole matrix, whose entries may repeat.
#[derive(Clone)]
pub struct Triplets<T> {
    pub shape: (usize, usize),
    pub entries: Vec<(usize, usize, T)>,
}

impl<T: Sample> Triplets<T> {
    /// Diffusion on a square grid, with coefficients that vary. `wind` makes it unsymmetric.
    pub fn grid(side: usize, wind: f64) -> Self {
        let mut entries = Vec::new();
        for point in 0..side * side {
            let is_at_edge = point < side || point % side == 0;
            entries.push((point, point, T::new(if is_at_edge { 1.0 } else { 0.0 }, 0.0)));
            let neighbours = [(point % side + 1 < side, point + 1), (point + side < side * side, point + side)];
            for (_, other) in neighbours.into_iter().filter(|&(is_inside, _)| is_inside) {
                let link = 1.0 + (scrambled(other as u64, point) % 8) as f64 / 8.0;
                let terms = [
                    (point, point, link),
                    (other, other, link + wind),
                    (point, other, -link),
                    (other, point, -link - wind),
                ];
                entries.extend(terms.map(|(row, column, value)| (row, column, T::new(value, 0.0))));
            }
        }
        Self { shape: (side * side, side * side), entries }
    }

    pub fn lists(entries: &[(usize, usize, T)], base: IndexBase) -> (Vec<i64>, Vec<i64>, Vec<T>) {
        let index = |index: usize| (index + base as usize) as i64;
        entries.iter().map(|&(row, column, value)| (index(row), index(column), value)).collect()
    }

    pub fn on_one_device(&self, site: &Site) -> Result<Csr<T>> {
        let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) =
            self.entries.iter().map(|&(row, column, value)| (row as i32, column as i32, value)).collect();
        Csr::new(site.world.device(), HostCsr::from_triplets(self.shape, &rows, &columns, &values, IndexBase::Zero)?)
    }

    /// The ranks' shares are the whole list in turn, whatever their rows.
    pub fn share(&self, site: &Site) -> &[(usize, usize, T)] {
        let start = |rank: usize| self.entries.len() * rank / site.world.ranks();
        &self.entries[start(site.world.rank())..start(site.world.rank() + 1)]
    }

    pub fn spread(&self, site: &mut Site, shape: (&Partition, &Partition)) -> Result<Matrix<T>> {
        let (rows, columns, values) = Self::lists(self.share(site), IndexBase::Zero);
        Matrix::from_triplets(&mut site.handle, shape, &rows, &columns, &values, IndexBase::Zero)
    }
}
