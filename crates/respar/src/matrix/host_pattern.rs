//! A pattern in host memory, for plans that walk it serially.

use std::ops::Range;
use std::sync::Arc;

use respar_runtime::fallible::{self, Grow};
use respar_runtime::{Buffer, Device, Planner, Result};

use super::{Oriented, Pattern};
use crate::numeric::Index;
use crate::primitives::indexing;

/// Keeps the invariants of [`Pattern`] once its last row has ended.
pub(crate) struct HostPattern<I> {
    pub offsets: Vec<I>,
    pub columns: Vec<I>,
    /// As in [`Oriented`].
    pub sources: Option<Vec<I>>,
}

impl<I: Index> HostPattern<I> {
    pub fn download(planner: &Planner, Oriented { pattern, sources }: &Oriented<I>) -> Result<Self> {
        Ok(Self {
            offsets: planner.download(pattern.offsets.view())?,
            columns: planner.download(pattern.columns.view())?,
            sources: sources.as_ref().map(|sources| planner.download(sources.view())).transpose()?,
        })
    }

    /// A pattern with no rows yet, and room for all that will be pushed.
    pub fn with_capacity(rows: usize, entries: usize) -> Result<Self> {
        let mut offsets = fallible::with_capacity(rows + 1)?;
        offsets.push(I::from_position(0));
        Ok(Self {
            offsets,
            columns: fallible::with_capacity(entries)?,
            sources: Some(fallible::with_capacity(entries)?),
        })
    }

    /// For this many more entries.
    pub fn make_room(&mut self, entries: usize) -> Result<()> {
        self.columns.make_room(entries)?;
        self.sources.get_or_insert_default().make_room(entries)
    }

    /// Adds a row's columns and sources, by rising column.
    pub fn push_row(&mut self, entries: impl Iterator<Item = (I, I)>) {
        let sources = self.sources.get_or_insert_default();
        for (column, source) in entries {
            self.columns.push(column);
            sources.push(source);
        }
        self.offsets.push(I::from_position(self.columns.len()));
    }

    pub fn upload(self, device: &Device, cols: usize) -> Result<Oriented<I>> {
        let (longest_row, upload) = (indexing::longest_of(&self.offsets), |items| Buffer::from_vec(device, items));
        let pattern = Pattern::new(cols, upload(self.offsets)?, upload(self.columns)?, longest_row);
        Ok(Oriented { pattern, sources: self.sources.map(upload).transpose()?.map(Arc::new) })
    }

    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn entries(&self, row: usize) -> Range<usize> {
        self.offsets[row].as_position()..self.offsets[row + 1].as_position()
    }

    pub fn column(&self, entry: usize) -> usize {
        self.columns[entry].as_position()
    }

    pub fn source(&self, entry: usize) -> I {
        self.sources.as_ref().map_or(I::from_position(entry), |sources| sources[entry])
    }
}
