//! Validated positions in a vector.

use std::fmt;

use respar_runtime::{Buffer, Device, Planner, Result, Scope, View, error};

use crate::numeric::{Index, IndexBase, check_fits};
use crate::primitives::validate;

/// Positions in a dense vector, in any order, on a device. With a buffer of as many values, they are a
/// sparse vector.
///
/// A position may repeat, but operations that write through the positions then refuse them.
pub struct Indices<I = i32> {
    /// They never change, and are below `extent`.
    pub(crate) positions: Buffer<I>,
    pub(crate) extent: usize,
    /// The lowest, as it was given.
    pub(crate) repeated: Option<usize>,
}

impl<I: Index> Indices<I> {
    /// Checks positions in a vector of `extent` elements, and copies them to a device.
    #[track_caller]
    pub fn new(device: &Device, extent: usize, positions: &[I], base: IndexBase) -> Result<Self> {
        Scope::check_may_block("Indices::new")?;
        Self::from_view(extent, &Buffer::from_slice(device, positions)?, base)
    }

    /// As `new`, for positions that are on the device already. It waits for them, and keeps a copy.
    #[track_caller]
    pub fn from_view<'a>(extent: usize, positions: impl Into<View<'a, I>>, base: IndexBase) -> Result<Self> {
        let given = positions.into();
        Scope::check_may_read("Indices::from_view", None)?;
        check_fits::<I>(extent as u128, "elements")?;
        check_fits::<I>(given.len() as u128, "indices")?;
        Planner::run(given.device(), "Indices", |planner| {
            let positions = validate::checked_indices(planner, given, base, (extent, "element"))?;
            let repeated = validate::first_repeated(planner, positions.view(), extent)?;
            Ok(Self { positions, extent, repeated: repeated.map(|position| position + base as usize) })
        })
    }

    /// The positions, from zero and in the order given.
    pub fn positions(&self) -> View<'_, I> {
        self.positions.view()
    }

    /// The length of the dense vector.
    pub fn extent(&self) -> usize {
        self.extent
    }

    /// The device that holds the positions.
    pub fn device(&self) -> &Device {
        self.positions.device()
    }

    pub(crate) fn check_distinct(&self, call: &str) -> Result<()> {
        let refuse = |index| Err(error!(InvalidArgument, "{call}: the indices must differ, but {index} is repeated"));
        self.repeated.map_or(Ok(()), refuse)
    }
}

impl<I: Index> fmt::Debug for Indices<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Indices({:?}, below {})", self.positions(), self.extent)
    }
}
