//! The formats that matrices arrive and leave in. No kernel trusts their indices: converting checks them.

use std::fmt;

use respar_runtime::{Buffer, Device, Result, View, ViewMut, ensure};

use super::{Derivation, Identity, check_shape};
use crate::numeric::{Index, IndexBase, Value};

macro_rules! formats {
    ($($(#[$doc:meta])* $name:ident { $($(#[$array_doc:meta])* $array:ident),* })*) => {$(
        $(#[$doc])*
        ///
        /// [`Handle::to_csr`](crate::Handle::to_csr) checks its indices and makes an operand of it.
        pub struct $name<T, I = i32> {
            pub(crate) identity: Identity,
            pub(crate) shape: (usize, usize),
            $(pub(crate) $array: Buffer<I>,)*
            pub(crate) base: IndexBase,
            pub(crate) values: Buffer<T>,
            pub(crate) derivation: Option<Derivation<I>>,
        }

        impl<T: Value, I: Index> $name<T, I> {
            /// Takes over arrays that are on one device. `shape` is (rows, columns).
            pub fn from_buffers(
                shape: (usize, usize),
                $($array: Buffer<I>,)*
                values: Buffer<T>,
                base: IndexBase,
            ) -> Result<Self> {
                check_shape::<I>(shape, values.len())?;
                $(
                    let (own, other) = (values.device(), $array.device());
                    ensure!(own == other, WrongDevice, "the values belong to {own:?}, but the indices to {other:?}");
                )*
                let matrix = Self { identity: Identity::new(), shape, $($array,)* base, values, derivation: None };
                matrix.check_lengths().map(|()| matrix)
            }

            /// The number of rows.
            pub fn rows(&self) -> usize {
                self.shape.0
            }

            /// The number of columns.
            pub fn cols(&self) -> usize {
                self.shape.1
            }

            /// What the indices count from.
            pub fn base(&self) -> IndexBase {
                self.base
            }

            /// The device that holds the matrix.
            pub fn device(&self) -> &Device {
                self.values.device()
            }

            $(
                $(#[$array_doc])*
                pub fn $array(&self) -> View<'_, I> {
                    self.$array.view()
                }
            )*

            /// The values, in the order of the indices.
            pub fn values(&self) -> View<'_, T> {
                self.values.view()
            }

            /// The values, for an upload, a copy or a kernel to write.
            pub fn values_mut(&mut self) -> ViewMut<'_, T> {
                self.values.view_mut()
            }
        }

        impl<T: Value, I: Index> fmt::Debug for $name<T, I> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({} × {}, {:?})", stringify!($name), self.rows(), self.cols(), self.values())
            }
        }
    )*};
}

formats! {
    /// Triplets on a device, in any order and with any duplicates.
    Coo {
        /// Each triplet's row.
        row_indices,
        /// Each triplet's column.
        column_indices
    }

    /// Compressed sparse columns on a device.
    Csc {
        /// Where each column's entries start, and then where the last one's end.
        column_offsets,
        /// Each entry's row.
        row_indices
    }

    /// The same number of slots for each row, on a device. Row `r` has its slot `k` at `k·rows + r`.
    Ell {
        /// Each slot's column, or −1 for padding, whose value is ignored.
        column_indices
    }
}

fn check_count(axis: &str, indices: usize, values: usize) -> Result<()> {
    ensure!(indices == values, InvalidArgument, "there are {indices} {axis} indices for {values} values");
    Ok(())
}

impl<T: Value, I: Index> Coo<T, I> {
    fn check_lengths(&self) -> Result<()> {
        check_count("row", self.row_indices.len(), self.values.len())?;
        check_count("column", self.column_indices.len(), self.values.len())
    }
}

impl<T: Value, I: Index> Csc<T, I> {
    fn check_lengths(&self) -> Result<()> {
        let (cols, count) = (self.cols(), self.column_offsets.len());
        ensure!(count == cols + 1, InvalidArgument, "{cols} columns need {} offsets, not {count}", cols + 1);
        check_count("row", self.row_indices.len(), self.values.len())
    }
}

impl<T: Value, I: Index> Ell<T, I> {
    /// The slots of each row.
    pub fn width(&self) -> usize {
        self.values.len().checked_div(self.rows()).unwrap_or(0)
    }

    fn check_lengths(&self) -> Result<()> {
        let (rows, slots) = (self.rows(), self.values.len());
        ensure!(slots.is_multiple_of(rows), InvalidArgument, "{slots} slots cannot be shared equally by {rows} rows");
        check_count("column", self.column_indices.len(), slots)
    }
}
