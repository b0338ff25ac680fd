//! The libraries that move bytes between ranks.

pub(crate) mod choice;
pub(crate) mod main_thread;
pub(crate) mod nccl;
pub(crate) mod wire;

use std::fmt;
use std::ops::Range;

/// What carries a communicator's vectors. Planning always uses MPI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Transport {
    /// MPI, which a GPU reaches through pinned memory.
    Mpi,
    /// NCCL, or RCCL on AMD's GPUs.
    Nccl,
}

impl fmt::Display for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mpi => "MPI",
            Self::Nccl => "NCCL",
        })
    }
}

/// Bytes that go to a rank, or come from it.
#[derive(Clone)]
pub struct Message {
    pub rank: usize,
    pub addresses: Range<usize>,
}

/// One rank's part in an exchange.
#[derive(Clone)]
pub enum Delivery {
    /// Each message has a counterpart of its length on the other rank.
    Messages { sends: Vec<Message>, receives: Vec<Message> },
    /// Every rank gets the sums of all ranks' 32-bit words. Where only one rank's word is not zero, that copies its bits.
    Merge { from: usize, to: usize, words: usize },
}
