//! The graph of strong connections: picking its edges out of a pattern, and spreading keys along them.

use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result};

use super::rows::{run, update_entries};
use crate::fused::{Expr, Formula};
use crate::handle::Handle;
use crate::matrix::{Pattern, PatternParameter, transpose};
use crate::numeric::Index;
use crate::primitives::module::kernels;
use crate::primitives::partition::{span, update_each};
use crate::primitives::scan::exclusive_scan;

kernels! {
    GraphKernels<I: Index> = ["primitives/indexing.cuh", "matrix/pattern.cuh", "multigrid/graph.cu"];

    count_marked: fn(count: usize, offsets: *const I, marks: *const u8, mask: usize, lengths: *mut I);
    copy_marked: fn(
        count: usize, a: PatternParameter<I>, marks: *const u8, mask: usize, numbers: *const I, offsets: *const I,
        columns: *mut I, sources: *mut I,
    );
    spread: fn(
        count: usize, a: PatternParameter<I>, other_offsets: *const I, other_columns: *const I, only: *const u64,
        keys: *const u64, most: *mut u64,
    );
}

/// The entries of a pattern whose marks have some bit of a mask.
pub(super) struct Marked<'a, I> {
    pub pattern: &'a Pattern<I>,
    pub marks: &'a Buffer<u8>,
    pub mask: u8,
}

/// A pattern, and perhaps where each of its entries was.
type Copied<I> = (Arc<Pattern<I>>, Option<Buffer<I>>);

/// New numbers for the marked entries' columns, which keep their order and stay below `count`.
pub(super) struct Numbering<I> {
    /// For each point and for the end, how many before it are numbered.
    pub before: Buffer<I>,
    pub count: usize,
}

impl<I: Index> Numbering<I> {
    /// Numbers the points for which `is_numbered` holds.
    pub fn of(
        h: &mut Handle,
        planner: &Planner,
        points: usize,
        is_numbered: impl for<'f> FnOnce(&'f Formula) -> Expr<'f, bool>,
    ) -> Result<Self> {
        let mut before = planner.zeros::<I>(points + 1)?;
        let flags = before.slice_mut(..points)?;
        h.for_each("multigrid: number", points, |f| f.store(flags, is_numbered(f).cast::<I>()))?;
        Ok(Self { count: exclusive_scan(planner, &mut before)?, before })
    }
}

impl<I: Index> Marked<'_, I> {
    /// Their pattern alone.
    pub fn pattern(self, h: &mut Handle, planner: &Planner) -> Result<Arc<Pattern<I>>> {
        self.copy(h, planner, None, false).map(|(pattern, _)| pattern)
    }

    /// Their pattern, and where each was.
    pub fn with_sources(
        self,
        h: &mut Handle,
        planner: &Planner,
        numbering: Option<&Numbering<I>>,
    ) -> Result<(Arc<Pattern<I>>, Buffer<I>)> {
        self.copy(h, planner, numbering, true)
            .map(|(pattern, sources)| (pattern, sources.expect("they were asked for")))
    }

    fn copy(
        self,
        h: &mut Handle,
        planner: &Planner,
        numbering: Option<&Numbering<I>>,
        has_sources: bool,
    ) -> Result<Copied<I>> {
        let (Self { pattern, marks, .. }, mask) = (self, usize::from(self.mask));
        let mut offsets = planner.zeros::<I>(pattern.rows() + 1)?;
        let arguments = (&pattern.offsets, marks, mask, offsets.slice_mut(..pattern.rows())?);
        // SAFETY: there is a mark for each entry, and a length for each row.
        unsafe {
            run(
                h,
                GraphKernels::count_marked(),
                pattern.rows(),
                arguments,
                |workers, (offsets, marks, mask, lengths)| {
                    update_each(workers, lengths, |row, length| {
                        let marked = marks[span(offsets, row)].iter().filter(|&&mark| usize::from(mark) & mask != 0);
                        *length = I::from_position(marked.count());
                    });
                },
            )
        }?;
        let entries = exclusive_scan(planner, &mut offsets)?;

        let mut columns = planner.unfilled::<I>(entries)?;
        let mut sources = has_sources.then(|| planner.unfilled::<I>(entries)).transpose()?;
        let numbers = numbering.map(|numbering| &numbering.before);
        let arguments = (pattern.as_argument(), marks, mask, numbers, &offsets, &mut columns, sources.as_mut());
        // SAFETY: the outputs have room for the entries that were just counted, and there is a number for each column.
        unsafe {
            run(h, GraphKernels::copy_marked(), pattern.rows(), arguments, |workers, arguments| {
                let ((old_offsets, old_columns), marks, mask, numbers, offsets, columns, sources) = arguments;
                let fill = |output: &mut [I], item: &(dyn Fn(&mut [I]) + Sync)| {
                    update_entries(workers, offsets, output, |row, output| {
                        // Every entry is written, and only a marked one is kept, which spares a branch.
                        let (mut at, mut filled) = (old_offsets[row].as_position(), 0);
                        while filled < output.len() {
                            output[filled] = I::from_position(at);
                            filled += usize::from(usize::from(marks[at]) & mask != 0);
                            at += 1;
                        }
                        item(output);
                    });
                };
                fill(columns, &|entries| {
                    for entry in entries {
                        let column = old_columns[entry.as_position()];
                        *entry = numbers.map_or(column, |numbers| numbers[column.as_position()]);
                    }
                });
                sources.into_iter().for_each(|sources| fill(sources, &|_| ()));
            })
        }?;
        let cols = numbering.map_or(pattern.cols, |numbering| numbering.count);
        Ok((Pattern::measured(planner, cols, offsets, columns)?, sources))
    }
}

impl<I> Clone for Marked<'_, I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I> Copy for Marked<'_, I> {}

/// A row lists the points that it strongly depends on, and the same row of the transpose those that depend on it.
pub(super) struct Graph<I> {
    pub needs: Arc<Pattern<I>>,
    pub needed_by: Arc<Pattern<I>>,
}

/// Which of a point's neighbours count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Neighbours {
    Needed,
    All,
}

impl<I: Index> Graph<I> {
    pub fn new(h: &mut Handle, planner: &Planner, strong: Marked<'_, I>) -> Result<Self> {
        let needs = strong.pattern(h, planner)?;
        Ok(Self { needed_by: transpose(&needs)?.pattern, needs })
    }

    pub fn points(&self) -> usize {
        self.needs.rows()
    }

    /// How many points the item's point needs, and how many need it.
    pub fn degrees<'f>(&self, f: &'f Formula) -> [Expr<'f, u64>; 2] {
        [&self.needs, &self.needed_by].map(|pattern| {
            let offset = |point| f.gather(&pattern.offsets, point).cast::<u64>();
            offset(f.index() + 1) - offset(f.index())
        })
    }

    /// Sets `most` to the greatest key of each point and its neighbours, or to zero where `only` is zero.
    pub fn spread(
        &self,
        h: &mut Handle,
        neighbours: Neighbours,
        only: Option<&Buffer<u64>>,
        keys: &Buffer<u64>,
        most: &mut Buffer<u64>,
    ) -> Result<()> {
        assert!(only.into_iter().chain([keys, most]).all(|vector| vector.len() == self.points()));
        let other = (neighbours == Neighbours::All).then_some(&self.needed_by);
        let other = (other.map(|other| &other.offsets), other.map(|other| &other.columns));
        let arguments = (self.needs.as_argument(), other, only, keys, most);
        // SAFETY: both patterns are square, and each vector has an item for each point.
        unsafe {
            run(h, GraphKernels::spread(), self.points(), arguments, |workers, (needs, other, only, keys, most)| {
                update_each(workers, most, |point, most| {
                    let greatest = |most: u64, (offsets, columns): (&[I], &[I])| {
                        columns[span(offsets, point)].iter().fold(most, |most, at| most.max(keys[at.as_position()]))
                    };
                    *most = match only.is_none_or(|only| only[point] != 0) {
                        true => other.0.zip(other.1).into_iter().fold(greatest(keys[point], needs), greatest),
                        false => 0,
                    };
                });
            })
        }
    }
}

/// 32 bits that look random, and depend on the item's number alone.
pub(crate) fn scrambled_index(f: &Formula) -> Expr<'_, u64> {
    scrambled(f.index())
}

pub(super) fn scrambled(number: Expr<'_, u64>) -> Expr<'_, u64> {
    const HALF: u64 = 1 << 32;
    let mixed = (number + 1) * 0x9e37_79b9_7f4a_7c15;
    (mixed + mixed / HALF * (mixed / HALF)) * 0xd6e8_feb8_6659_fd93 / HALF
}

/// Repeats a round until the count that it leaves of undecided points is zero. `anywhere` takes that some are left here, and
/// says whether some are in any process.
pub(super) fn until_decided(
    h: &mut Handle,
    planner: &Planner,
    anywhere: &dyn Fn(bool) -> Result<bool>,
    mut round: impl FnMut(&mut Handle, &mut Buffer<f32>) -> Result<()>,
) -> Result<()> {
    let mut undecided = planner.zeros::<f32>(1)?;
    loop {
        round(h, &mut undecided)?;
        if !anywhere(planner.download(undecided.view())?[0] != 0.0)? {
            return Ok(());
        }
    }
}
