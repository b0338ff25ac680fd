//! The matrices that a typed call's descriptor and arrays stand for.

use respar::Buffer;
use respar_dynamic::{IndexType, Typed};
use respar_runtime::error;

use super::parameters::*;
use crate::descriptors::{Block, Format, Layout};
use crate::enums::resparMatrixType_t::{RESPAR_MATRIX_TYPE_GENERAL, RESPAR_MATRIX_TYPE_TRIANGULAR};
use crate::pointers::count;
use crate::status::{ending_with, resparStatus_t};
use crate::vendor;

impl Direction {
    pub(super) fn block(self, rows: usize, cols: usize) -> Result<Block> {
        Block::new(rows as i64, cols as i64, self == Self::RESPAR_DIRECTION_COLUMN)
    }
}

/// The three arrays of compressed rows or columns.
pub(super) type Arrays<T> = (Array<T>, Array<Int>, Array<Int>);

impl MatDescr {
    /// For a call that has only a base.
    pub(super) fn general(base: IndexBase) -> Self {
        Self { base, ..Self::default() }
    }

    /// For a call that takes a triangular matrix too.
    pub(super) fn or_triangular(self) -> Self {
        if self.matrix_type == RESPAR_MATRIX_TYPE_TRIANGULAR {
            Self { matrix_type: RESPAR_MATRIX_TYPE_GENERAL, ..self }
        } else {
            self
        }
    }

    pub(super) fn check_general(self) -> Result<Self> {
        use resparStatus_t::{RESPAR_STATUS_MATRIX_TYPE_NOT_SUPPORTED as TYPE, RESPAR_STATUS_NOT_SUPPORTED};
        if self.matrix_type == RESPAR_MATRIX_TYPE_GENERAL {
            return Ok(self);
        }
        Err(ending_with(
            vendor::choose([TYPE, TYPE, RESPAR_STATUS_NOT_SUPPORTED]),
            error!(Unsupported, "the matrix's type must be GENERAL"),
        ))
    }

    /// `sizes` are the rows, the columns and the entries.
    pub(super) fn csr<T: Typed>(self, sizes: [usize; 3], arrays: Arrays<T>) -> Result<Layout> {
        self.describe(Format::Csr, sizes, Block::SCALAR, arrays)
    }

    pub(super) fn bsr<T: Typed>(self, sizes: [usize; 3], block: Result<Block>, arrays: Arrays<T>) -> Result<Layout> {
        self.describe(Format::Bsr, sizes, block?, arrays)
    }

    fn describe<T: Typed>(
        self, format: Format, sizes: [usize; 3], block: Block, (values, offsets, columns): Arrays<T>,
    ) -> Result<Layout> {
        let Self { base, fill_mode, diag_type, .. } = self.check_general()?;
        let arrays = [offsets.given(sizes[0])?, columns.given(sizes[2])?, values.given(sizes[2])?];
        Ok(Layout {
            fill_mode,
            diag_type,
            ..Layout::new(format, sizes, block, arrays, ([IndexType::I32; 2], base, T::TYPE))?
        })
    }
}

impl Layout {
    /// For a call that is not told the number of entries. It waits for the last offset, or in a capture reads it as it is.
    pub(super) unsafe fn counted(self, call: &mut Call) -> Result<Self> {
        let offsets = self.indices::<Int>(call, 0, 0)?;
        let nnz = count(i64::from(call.read_last(&offsets)?) - self.base as i64, "the last offset less the base")?;
        let types = (self.given_types, self.base, self.value_type);
        Layout::new(self.format, [self.blocks.0, self.blocks.1, nnz], self.block, self.arrays, types)
    }
}

/// A result's arrays.
pub(super) struct Target<T> {
    pub base: IndexBase,
    pub values: Array<T>,
    pub offsets: Array<Int>,
    pub columns: Array<Int>,
}

impl MatDescr {
    pub(super) fn target<T>(self, rows: usize, (values, offsets, columns): Arrays<T>) -> Result<Target<T>> {
        offsets.given(rows)?;
        Ok(Target { base: self.check_general()?.base, values, offsets, columns })
    }

    /// Writes a result's offsets, which `count` makes, and the number of its entries.
    pub(super) unsafe fn give_offsets(
        self, call: &mut Call, (offsets, total): (Array<Int>, Total), count: &dyn Fn(&mut Call) -> Result<Buffer<Int>>,
    ) -> Result<()> {
        self.check_general()?;
        total.deliver(call, &|call| {
            let counted = count(call)?;
            offsets.store_offsets(call, counted.view(), self.base).map(|()| counted)
        })
    }
}
