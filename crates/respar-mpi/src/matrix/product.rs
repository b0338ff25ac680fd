//! The product with a vector. The *interior* rows use no ghost, and are multiplied while the ghosts travel. The *border*
//! rows are multiplied afterwards, each whole, so that its sum has one device's order.

use std::ops::Range;

use respar::foreign::spanning;
use respar::fused::Reduction;
use respar::{Buffer, Handle, Operator, Packed, Result, Scalar, Value, View, ViewMut};
use respar_runtime::fallible::{collect, zeroed_vec};

use super::block::{HostPattern, RowBlock};
use super::chunks::BorderChunks;
use crate::route::Transfer;
use crate::selection::Selection;

pub struct Product<T> {
    /// With the border rows empty.
    pub interior: Packed<T>,
    /// `None` on a single rank.
    transfer: Option<Transfer<T>>,
    border: Option<Border<T>>,
}

struct Border<T> {
    rows: Selection,
    /// Its columns are those that it uses: the ghosts below, some of the rank's own, and the ghosts above. Its input is
    /// what the transfer brings, which has a gap for the rank's own.
    matrix: Packed<T>,
    gap: Range<usize>,
    /// Where in x each of those is.
    sources: Selection,
    output: Buffer<T>,
    /// `None` if they are many.
    chunks: Option<BorderChunks<T>>,
}

impl<T: Value> Product<T> {
    pub fn plan(h: &mut Handle, block: &RowBlock<T>) -> Result<Self> {
        let (halo, local) = (&block.columns, &block.local);
        if halo.ghosts.is_empty() {
            let transfer = (block.comm().ranks() > 1).then(|| halo.transfer()).transpose()?;
            return Ok(Self { interior: h.pack(local)?, transfer, border: None });
        }
        let pattern = block.download(h)?;
        let is_interior = |row: &usize| {
            let columns = &pattern.columns[pattern.entries_of(*row)];
            columns.first().into_iter().chain(columns.last()).all(|&column| halo.own.contains(&(column as usize)))
        };
        let rows = (0..pattern.rows()).map(|row| if is_interior(&row) { pattern.entries_of(row) } else { 0..0 });
        // SAFETY: the rows are whole, and have only the rank's own columns.
        let interior = unsafe {
            let (part, sources) = pattern.part(h, rows, halo.own.len(), |column| column - halo.own.start as i32)?;
            spanning::pack_part(h, local, part, sources)?
        };
        let border_rows = collect((0..pattern.rows()).filter(|row| !is_interior(row)).map(|row| row as i32))?;
        let border = Border::plan(h, block, &pattern, border_rows)?;
        let route = halo.route.with_gap(block.comm().rank(), border.gap.len());
        Ok(Self { interior, transfer: Some(Transfer::new(block.comm(), &route, &halo.picks)?), border: Some(border) })
    }

    /// Enqueues taking the block's values.
    pub fn refresh(&mut self, h: &mut Handle, block: &RowBlock<T>) -> Result<()> {
        h.refresh(&mut self.interior, &block.local)?;
        self.border.iter_mut().try_for_each(|border| h.refresh(&mut border.matrix, &block.local))
    }

    /// Enqueues `y = alpha·A·x + beta·y`, in an operation.
    pub fn multiply(
        &self,
        h: &mut Handle,
        [alpha, beta]: [Scalar<'_, T>; 2],
        x: View<'_, T>,
        y: &mut ViewMut<'_, T>,
    ) -> Result<()> {
        self.around(h, [alpha, beta], (x, y), &mut |h, y| h.spmv(alpha, &self.interior, x, beta, y))
    }

    /// As [`Operator::apply_and_dot`], in an operation.
    pub fn multiply_and_dot(
        &self,
        h: &mut Handle,
        x: View<'_, T>,
        y: &mut ViewMut<'_, T>,
        dot: &mut Reduction<T>,
    ) -> Result<()> {
        let scalars = [T::ONE.into(), T::ZERO.into()];
        if self.border.as_ref().is_some_and(|border| border.chunks.is_none()) {
            self.multiply(h, scalars, x, y)?;
            return h.for_each("apply_and_dot", x.len(), |f| f.accumulate(dot, f.load(x).conj() * f.load(&*y)));
        }
        self.around(h, scalars, (x, y), &mut |h, y| (&self.interior).apply_and_dot(h, x, y, dot))?;
        let Some(chunks) = self.border.as_ref().and_then(|border| border.chunks.as_ref()) else { return Ok(()) };
        let sums = spanning::chunk_sums(dot, x.len()).expect("the interior's product has checked it");
        chunks.sum(h, [x, (&*y).into()], sums)
    }

    /// Has `interior` write y while the ghosts travel, and then writes the border rows.
    fn around(
        &self,
        h: &mut Handle,
        [alpha, beta]: [Scalar<'_, T>; 2],
        (x, y): (View<'_, T>, &mut ViewMut<'_, T>),
        interior: Interior<'_, T>,
    ) -> Result<()> {
        let Some(transfer) = &self.transfer else { return interior(h, y.into()) };
        let reads_y = !matches!(beta, Scalar::Host(beta) if beta == T::ZERO);
        transfer.run_beside(h, x, |h| {
            if let Some(Border { rows, output, .. }) = self.border.as_ref().filter(|_| reads_y) {
                rows.gather(h, (&*y).into(), output.share().view_mut())?;
            }
            interior(h, y.into())
        })?;
        let Some(Border { rows, matrix, gap, sources, output, .. }) = &self.border else { return Ok(()) };
        let (mut input, mut output) = (transfer.arrived(), output.share());
        sources.gather(h, x, input.slice_mut(gap.clone())?)?;
        h.spmv(alpha, matrix, &input, beta, &mut output)?;
        // SAFETY: the rows differ, and the interior's product has checked y.
        unsafe { rows.scatter(h, output.view(), y.into()) }
    }
}

type Interior<'a, T> = &'a mut dyn FnMut(&mut Handle, ViewMut<'_, T>) -> Result<()>;

impl<T: Value> Border<T> {
    fn plan(h: &mut Handle, block: &RowBlock<T>, pattern: &HostPattern, rows: Vec<i32>) -> Result<Self> {
        let (device, own) = (&h.device().clone(), &block.columns.own);
        let entries = || rows.iter().map(|&row| pattern.entries_of(row as usize));
        // First a mark for each column that is used, and then its number among those.
        let mut numbers: Vec<i32> = zeroed_vec(block.columns.width())?;
        entries().flatten().for_each(|entry| numbers[pattern.columns[entry] as usize] = 1);
        let used = collect((0..numbers.len()).filter(|&column| numbers[column] == 1))?;
        used.iter().enumerate().for_each(|(number, &column)| numbers[column] = number as i32);
        // SAFETY: the rows are whole, and the numbers rise with the columns.
        let matrix = unsafe {
            let (part, sources) = pattern.part(h, entries(), used.len(), |column| numbers[column as usize])?;
            spanning::pack_part(h, &block.local, part, sources)?
        };
        // Every ghost is used.
        let gap = own.start..used.partition_point(|&column| column < own.end);
        let sources = collect(used[gap.clone()].iter().map(|&column| (column - own.start) as i32))?;
        Ok(Self {
            matrix,
            gap,
            sources: Selection::new(device, &sources)?,
            output: Buffer::zeros(device, rows.len())?,
            chunks: BorderChunks::of(device, &rows, pattern.rows())?,
            rows: Selection::new(device, &rows)?,
        })
    }
}
