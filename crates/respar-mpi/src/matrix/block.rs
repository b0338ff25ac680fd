//! A rank's rows as an ordinary matrix, whose columns are a halo's local numbers.

use std::ops::Range;
use std::sync::Arc;

use respar::foreign::{SharedPattern, spanning};
use respar::{Buffer, Csr, Handle, Operator, Result, Value, View, ViewMut};
use respar_runtime::fallible::Grow;

use crate::communicator::Communicator;
use crate::halo::Halo;
use crate::partition::Partition;
use crate::route::Transfer;

pub struct RowBlock<T> {
    pub rows: Partition,
    pub columns: Arc<Halo>,
    pub local: Csr<T>,
}

impl<T: Value> RowBlock<T> {
    pub fn comm(&self) -> &Communicator {
        self.rows.communicator()
    }

    /// With the same pattern, and zeros for values.
    pub fn zeros_like(&self) -> Result<Self> {
        Ok(Self { rows: self.rows.clone(), columns: self.columns.clone(), local: self.local.zeros_like()? })
    }

    /// Waits for the pattern.
    pub fn download(&self, h: &Handle) -> Result<HostPattern> {
        Ok(HostPattern {
            offsets: h.download(self.local.row_offsets())?,
            columns: h.download(self.local.column_indices())?,
        })
    }
}

pub struct HostPattern {
    pub offsets: Vec<i32>,
    pub columns: Vec<i32>,
}

impl HostPattern {
    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn entries_of(&self, row: usize) -> Range<usize> {
        self.offsets[row] as usize..self.offsets[row + 1] as usize
    }

    /// Those of a row's entries whose columns are in a range.
    pub fn entries_within(&self, row: usize, columns: &Range<usize>) -> Range<usize> {
        let entries = self.entries_of(row);
        let before = |bound: usize| self.columns[entries.clone()].partition_point(|&column| (column as usize) < bound);
        entries.start + before(columns.start)..entries.start + before(columns.end)
    }

    /// The pattern that has these entries in each row, and where each of them was.
    ///
    /// # Safety
    /// Each range is within one row, no two overlap, and `renumber` keeps the order of their columns, below `cols`.
    pub unsafe fn part(
        &self,
        h: &Handle,
        rows: impl Iterator<Item = Range<usize>>,
        cols: usize,
        renumber: impl Fn(i32) -> i32,
    ) -> Result<(SharedPattern<i32>, Buffer<i32>)> {
        let (mut offsets, mut columns, mut sources) = (vec![0], Vec::new(), Vec::new());
        for entries in rows {
            columns.try_extend(self.columns[entries.clone()].iter().map(|&column| renumber(column)))?;
            sources.try_extend(entries.map(|entry| entry as i32))?;
            offsets.try_push(columns.len() as i32)?;
        }
        let upload = |list| Buffer::from_vec(h.device(), list);
        // SAFETY: the caller's promise.
        Ok((unsafe { spanning::pattern(h, cols, [upload(offsets)?, upload(columns)?]) }?, upload(sources)?))
    }
}

/// A block that multiplies a vector of its own, which has room for the ghosts. It plans less than a
/// [`Product`](super::product::Product), and does not overlap the exchange.
pub struct Multiplier<T> {
    pub block: RowBlock<T>,
    transfer: Transfer<T>,
    wide: Buffer<T>,
}

impl<T: Value> Multiplier<T> {
    pub fn new(block: RowBlock<T>) -> Result<Self> {
        let wide = Buffer::zeros(block.comm().device(), block.columns.width())?;
        Ok(Self { transfer: block.columns.transfer()?, wide, block })
    }

    /// Gives `work` this rank's part of the vector.
    pub fn with_input<R>(&self, work: impl FnOnce(ViewMut<'_, T>) -> Result<R>) -> Result<R> {
        work(self.wide.share().slice_mut(self.block.columns.own.clone())?)
    }

    /// Enqueues `y = A·input + beta·y`, in an operation.
    pub fn multiply(&self, h: &mut Handle, beta: T, y: ViewMut<'_, T>) -> Result<()> {
        self.block.columns.fill(h, &self.transfer, &mut self.wide.share())?;
        h.spmv(T::ONE, &self.block.local, self.wide.view(), beta, y.slice(..)?)
    }

    pub fn bytes(&self) -> usize {
        matrix_bytes(&self.block.local) + self.wide.len() * size_of::<T>()
    }
}

pub fn matrix_bytes<T: Value>(a: &Csr<T>) -> usize {
    a.nnz() * size_of::<T>() + (a.nnz() + a.rows() + 1) * size_of::<i32>()
}

impl<T: Value> Operator<T> for &Multiplier<T> {
    fn apply(&mut self, h: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.with_input(|mut input| h.copy(x, &mut input))?;
        self.multiply(h, T::ZERO, y)
    }
}
