//! The entries that incomplete factors have beyond those of the matrix and the diagonal.
//!
//! Each way to choose them takes a pattern with a full diagonal, and returns one that contains it. Fill has no source.

mod levels;
mod threshold;

pub(super) use levels::up_to_level;
use respar_runtime::{Device, Result, ensure};
pub use threshold::DropRule;
pub(super) use threshold::above_threshold;

use crate::numeric::{Index, Value};

/// The most entries that the factors may have.
#[derive(Clone, Copy)]
struct Room {
    by_index: u64,
    by_memory: u64,
}

impl Room {
    fn on<T: Value, I: Index>(device: &Device) -> Self {
        // In the factors, in their triangle's schedule, and in the scratch for long rows.
        let entry_bytes = 3 * size_of::<T>() + 4 * size_of::<I>();
        Self { by_index: I::LIMIT, by_memory: device.memory() / 2 / entry_bytes as u64 }
    }

    fn entries(self) -> u64 {
        self.by_index.min(self.by_memory)
    }

    /// The factors have this many entries or more.
    fn check(self, entries: u64) -> Result<()> {
        const TOO_MUCH: &str = "plan_preconditioner: the fill is too large: the factors have at least";
        ensure!(entries <= self.by_index, Overflow, "{TOO_MUCH} {entries} entries, which overflow the index type");
        ensure!(
            entries <= self.by_memory,
            OutOfMemory,
            "{TOO_MUCH} {entries} entries, which take over half of the device's memory"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use respar_runtime::ErrorKind;

    use super::*;

    #[test]
    fn the_first_entry_too_many_names_the_limit_that_it_passes() {
        let rooms = [
            (Room { by_index: 9, by_memory: 20 }, ErrorKind::Overflow),
            (Room { by_index: 20, by_memory: 9 }, ErrorKind::OutOfMemory),
        ];
        for (room, kind) in rooms {
            assert_eq!(room.check(room.entries()), Ok(()));
            assert_eq!(room.check(room.entries() + 1).unwrap_err().kind(), kind);
        }
    }
}
