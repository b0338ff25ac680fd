//! Which rank owns which rows.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use respar::foreign::spanning::CHUNK;
use respar::{Buffer, Element, Result};
use respar_runtime::ensure;
use xxhash_rust::xxh3::xxh3_64;

use crate::communicator::Communicator;

/// A rank with at least this many chunks of chunks gets whole ones, which spares each reduction a message.
const FEWEST_LARGE_UNITS: usize = 32;

/// A split of a matrix's rows, or of its columns, into one block for each rank, in the order of the ranks. A block may be
/// empty, and has fewer than 2³¹ rows.
#[derive(Clone, PartialEq)]
pub struct Partition {
    comm: Communicator,
    /// Each rank's first row, and then the total.
    starts: Arc<[usize]>,
}

impl Communicator {
    /// Splits `len` rows about evenly, at multiples of 256. Reductions then have the bits of one device.
    #[track_caller]
    pub fn partition(&self, len: usize) -> Result<Partition> {
        self.prepare("partition", || {
            self.0.agreement.meet(&format!("a partition of {len} rows"))?;
            let (ranks, large) = (self.ranks(), CHUNK * CHUNK);
            let unit = if len / ranks >= FEWEST_LARGE_UNITS * large { large } else { CHUNK };
            let units = len.div_ceil(unit);
            let start = |rank: usize| (rank * (units / ranks) + rank.min(units % ranks)).saturating_mul(unit).min(len);
            Partition::new(self, (0..=ranks).map(start).collect())
        })
    }

    /// The partition in which this rank has `own_len` rows.
    #[track_caller]
    pub fn partition_by_counts(&self, own_len: usize) -> Result<Partition> {
        self.prepare("partition_by_counts", || {
            check_own_len(own_len)?;
            let counts = self.0.agreement.gather("a rank's rows to count", own_len)?;
            let ends = counts.into_iter().scan(0, |end, count| Some(std::mem::replace(end, *end + count) + count));
            Partition::new(self, [0].into_iter().chain(ends).collect())
        })
    }
}

fn check_own_len(len: usize) -> Result<()> {
    ensure!(len < i32::MAX as usize, Overflow, "a rank would own {len} rows, which overflows its 32-bit indices");
    Ok(())
}

impl Partition {
    fn new(comm: &Communicator, starts: Arc<[usize]>) -> Result<Self> {
        let partition = Self { comm: comm.clone(), starts };
        check_own_len(partition.own().len()).map(|()| partition)
    }

    /// The ranks that it is over.
    pub fn communicator(&self) -> &Communicator {
        &self.comm
    }

    /// The rows of all ranks together.
    pub fn total(&self) -> usize {
        self.starts[self.comm.ranks()]
    }

    /// This rank's rows.
    pub fn own(&self) -> Range<usize> {
        self.starts[self.comm.rank()]..self.starts[self.comm.rank() + 1]
    }

    /// Each rank's first row, and then the total.
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// The rank that has a row. `None` past the last.
    pub fn owner(&self, row: usize) -> Option<usize> {
        (row < self.total()).then(|| self.starts.partition_point(|&start| start <= row) - 1)
    }

    /// This rank's part of a vector of zeros. Unlike [`Buffer::zeros`], it fails on every rank or on none.
    #[track_caller]
    pub fn zeros<T: Element>(&self) -> Result<Buffer<T>> {
        self.comm.agree(Buffer::zeros(self.comm.device(), self.own().len()))
    }

    /// What the ranks compare, to see that they all have the same one.
    pub(crate) fn describe(&self, items: &str) -> String {
        const MOST_LISTED: usize = 8;
        match &self.starts[1..self.comm.ranks()] {
            splits if splits.len() <= MOST_LISTED => format!("{} {items} split at {splits:?}", self.total()),
            splits => format!("{} {items} in the split {:x}", self.total(), xxh3_64(bytemuck::cast_slice(splits))),
        }
    }
}

impl fmt::Debug for Partition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Partition({:?} of {})", self.own(), self.total())
    }
}
