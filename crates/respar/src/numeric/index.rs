//! The index types.

use std::fmt::{Debug, Display};

use respar_runtime::{Element, Result, ensure};

use super::Integer;

/// The type of a matrix's row offsets and column indices: `i32` or `i64`. Its largest value bounds
/// the rows, the columns and the entries.
pub trait Index: Element + Debug + Display + Ord + Into<i64> + Integer + Width {}

#[doc(hidden)]
pub trait Width: Copy {
    const LIMIT: u64;
    const GPU_DEFINE: &'static str;

    /// Reads the bits as unsigned, as GPU kernels do: a plan's counts may pass `LIMIT` a little.
    fn as_position(self) -> usize;
    fn from_position(position: usize) -> Self;
}

macro_rules! indices {
    ($($signed:ty => $unsigned:ty),*) => {$(
        impl Index for $signed {}

        impl Width for $signed {
            const LIMIT: u64 = <$signed>::MAX as u64;
            const GPU_DEFINE: &'static str = concat!("INDEX=", stringify!($unsigned));

            #[inline(always)]
            fn as_position(self) -> usize {
                self as $unsigned as usize
            }

            #[inline(always)]
            fn from_position(position: usize) -> Self {
                position as Self
            }
        }
    )*};
}

indices!(i32 => u32, i64 => u64);

/// The number that an input gives to its first row, column and entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IndexBase {
    /// As in Rust and C.
    Zero,
    /// As in Fortran.
    One,
}

/// In a map, marks a zero. It is common.cuh's `NONE`.
pub(crate) fn absent<I: Index>() -> I {
    I::from_position(usize::MAX)
}

/// Refuses a number of rows, columns or entries that `I` cannot hold.
pub(crate) fn check_fits<I: Index>(count: u128, what: &str) -> Result<()> {
    let (limit, bits) = (I::LIMIT.min(isize::MAX as u64), 8 * size_of::<I>());
    ensure!(count <= limit.into(), Overflow, "{count} {what} overflow {bits}-bit indices, whose limit is {limit}");
    Ok(())
}
