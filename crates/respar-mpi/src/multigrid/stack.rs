//! A rank's rows with some of other ranks' above and below them, as one ordinary matrix. The set-up runs respar's own
//! operations on such stacks. Only the borrowed rows' indices pass through the host.

use std::ops::Range;
use std::sync::Arc;

use respar::foreign::spanning;
use respar::{Buffer, Csr, Handle, Result, Value, View};
use respar_runtime::ensure;
use respar_runtime::fallible::{Grow, collect};

use crate::halo::Halo;
use crate::matrix::block::RowBlock;
use crate::matrix::input::route_to_owners;
use crate::route::{Route, Transfer};

pub struct Stack<T> {
    pub matrix: Csr<T>,
    pub columns: Arc<Halo>,
    /// Where the rank's own entries are.
    own_entries: Range<usize>,
    transfer: Transfer<T>,
}

/// Entries that change hands: the positions of those that this rank lends, and the global rows and columns of those that
/// it borrows, which are sorted.
struct Loan {
    route: Route,
    lent: Vec<i32>,
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl Loan {
    /// `rows` and `columns` are the lent entries'.
    fn new<T: Value>(
        block: &RowBlock<T>,
        route: Route,
        lent: Vec<i32>,
        rows: &[usize],
        columns: &[i32],
    ) -> Result<Self> {
        let columns = collect(columns.iter().map(|&column| block.columns.global(column as usize)))?;
        let (rows, columns) = (route.carry(block.comm(), rows)?, route.carry(block.comm(), &columns)?);
        Ok(Self { route, lent, rows, columns })
    }

    /// The whole rows that are a halo's ghosts.
    fn of_rows<T: Value>(h: &mut Handle, block: &RowBlock<T>, wanted: &Halo) -> Result<Self> {
        let (comm, offsets) = (block.comm(), block.local.row_offsets());
        let (starts, ends) = (pick(h, offsets, &wanted.picks)?, pick(h, offsets.slice(1..)?, &wanted.picks)?);
        let (mut counts, mut lent, mut rows) = (vec![0; comm.ranks()], Vec::new(), Vec::new());
        for (rank, items) in &wanted.route.sends {
            for at in items.clone() {
                let (entries, row) = (starts[at]..ends[at], block.rows.own().start + wanted.picks[at] as usize);
                counts[*rank] += entries.len();
                rows.try_extend(entries.clone().map(|_| row))?;
                lent.try_extend(entries)?;
            }
        }
        let columns = pick(h, block.local.column_indices(), &lent)?;
        Self::new(block, Route::announce(comm, &counts)?, lent, &rows, &columns)
    }

    /// Each entry that lies in another rank's column, for that rank.
    fn of_columns<T: Value>(h: &mut Handle, block: &RowBlock<T>) -> Result<Self> {
        let (pattern, halo) = (block.download(h)?, &block.columns);
        let entries = collect(
            (0..pattern.columns.len()).filter(|&entry| !halo.own.contains(&(pattern.columns[entry] as usize))),
        )?;
        let global = collect(entries.iter().map(|&entry| halo.global(pattern.columns[entry] as usize)))?;
        let (route, order) = route_to_owners(&halo.partition, &global)?;
        let lent = collect(order.into_iter().map(|at| entries[at as usize] as i32))?;
        let row_of =
            |&entry: &i32| block.rows.own().start + pattern.offsets.partition_point(|&offset| offset <= entry) - 1;
        let rows = collect(lent.iter().map(row_of))?;
        let columns = collect(lent.iter().map(|&entry| pattern.columns[entry as usize]))?;
        Self::new(block, route, lent, &rows, &columns)
    }
}

/// Waits for some items of a list.
fn pick(h: &mut Handle, list: View<'_, i32>, positions: &[i32]) -> Result<Vec<i32>> {
    let mut items = Buffer::from_slice(h.device(), positions)?;
    h.for_each("pick indices", positions.len(), |f| {
        let item = f.gather(list, f.load(&items));
        f.store(&mut items, item);
    })?;
    items.into_vec()
}

impl<T: Value> Stack<T> {
    /// With a row for each of a halo's local numbers.
    pub fn of_rows(h: &mut Handle, block: &RowBlock<T>, wanted: &Halo) -> Result<Self> {
        let loan = Loan::of_rows(h, block, wanted)?;
        let columns = widen(block, &loan, &[])?;
        Self::new(h, block, loan, wanted, columns)
    }

    /// A square one, in which the rows of a halo's ghosts are whole, and those of any other ghosts are empty.
    pub fn square(h: &mut Handle, block: &RowBlock<T>, wanted: &Halo) -> Result<Self> {
        let loan = Loan::of_rows(h, block, wanted)?;
        let columns = widen(block, &loan, &wanted.ghosts)?;
        Self::new(h, block, loan, &columns.clone(), columns)
    }

    /// With all the entries of the rank's own columns. Also returns the halo of its rows.
    pub fn of_columns(h: &mut Handle, block: &RowBlock<T>) -> Result<(Self, Arc<Halo>)> {
        let loan = Loan::of_columns(h, block)?;
        let rows = Halo::new(&block.rows, loan.rows.iter().copied())?;
        Ok((Self::new(h, block, loan, &rows, block.columns.clone())?, Arc::new(rows)))
    }

    /// It has the block's current values.
    fn new(h: &mut Handle, block: &RowBlock<T>, loan: Loan, rows: &Halo, columns: Arc<Halo>) -> Result<Self> {
        let (device, local) = (&h.device().clone(), &block.local);
        let nnz = local.nnz() + loan.rows.len();
        ensure!(nnz < i32::MAX as usize, Overflow, "a rank needs {nnz} entries, which overflows its 32-bit indices");
        let before = |row: usize| loan.rows.partition_point(|&borrowed| borrowed < row);
        let above = before(block.rows.own().start);
        let own_entries = above..above + local.nnz();

        let mut offsets = Buffer::zeros(device, rows.width() + 1)?;
        let (ghosts_above, ghosts_below) = rows.ghosts.split_at(rows.own.start);
        h.upload(&collect(ghosts_above.iter().map(|&row| before(row) as i32))?, offsets.slice_mut(..rows.own.start)?)?;
        let ends = collect(ghosts_below.iter().map(|&row| (before(row + 1) + local.nnz()) as i32))?;
        h.upload(&ends, offsets.slice_mut(rows.own.end + 1..)?)?;
        let own_offsets = offsets.slice_mut(rows.own.start..=rows.own.end)?;
        h.for_each("stack: offsets", local.rows() + 1, |f| {
            f.store(own_offsets, f.load(local.row_offsets()) + f.value(above as i32))
        })?;

        let mut indices = Buffer::zeros(device, nnz)?;
        let borrowed = collect(loan.columns.iter().map(|&column| columns.local(column) as i32))?;
        h.upload(&borrowed[..above], indices.slice_mut(..above)?)?;
        h.upload(&borrowed[above..], indices.slice_mut(own_entries.end..)?)?;
        renumber(h, (local.column_indices(), &block.columns), (indices.slice_mut(own_entries.clone())?, &columns))?;

        // SAFETY: the borrowed entries are sorted and lie in the ghosts' rows, and both numberings keep the columns' order.
        let pattern = unsafe { spanning::pattern(h, columns.width(), [offsets, indices]) }?;
        let transfer = Transfer::new(block.comm(), &loan.route, &loan.lent)?;
        let mut stack = Self { matrix: pattern.with(Buffer::zeros(device, nnz)?)?, columns, own_entries, transfer };
        block.comm().operate(h, "a stack's first values", |h| stack.refresh(h, block)).map(|()| stack)
    }

    /// Enqueues the block's values, in an operation.
    pub fn refresh(&mut self, h: &mut Handle, block: &RowBlock<T>) -> Result<()> {
        let (values, own, matrix) = (block.local.values(), &self.own_entries, &mut self.matrix);
        let borrowed =
            self.transfer.run_beside(h, values, |h| h.copy(values, matrix.values_mut().slice(own.clone())?))?;
        h.copy(borrowed.slice(..own.start)?, matrix.values_mut().slice(..own.start)?)?;
        h.copy(borrowed.slice(own.start..)?, matrix.values_mut().slice(own.end..)?)
    }
}

/// The block's columns, with the loan's and some more.
fn widen<T: Value>(block: &RowBlock<T>, loan: &Loan, more: &[usize]) -> Result<Arc<Halo>> {
    let used = block.columns.ghosts.iter().chain(&loan.columns).chain(more);
    Halo::new(&block.columns.partition, used.copied()).map(Arc::new)
}

/// From one halo's numbers to those of another that has all its ghosts.
fn renumber(
    h: &mut Handle,
    (from, old): (View<'_, i32>, &Halo),
    (to, new): (respar::ViewMut<'_, i32>, &Halo),
) -> Result<()> {
    let places = Buffer::from_vec(h.device(), collect(old.ghosts.iter().map(|&ghost| new.local(ghost) as i32))?)?;
    h.for_each("stack: columns", from.len(), |f| {
        let [start, end, new_start] = [old.own.start, old.own.end, new.own.start].map(|number| f.value(number as i32));
        let column = f.load(from);
        let ghost = f.gather(&places, column.lt(start).select(column, column - (end - start)));
        f.store(to, (column.ge(start) & column.lt(end)).select(column - start + new_start, ghost));
    })
}

/// Some consecutive rows of a matrix, as a matrix of their own.
pub struct Slice(Range<usize>);

impl Slice {
    /// The matrix has its current values.
    pub fn new<T: Value>(h: &mut Handle, whole: &Csr<T>, rows: &Range<usize>) -> Result<(Self, Csr<T>)> {
        let (device, ends) =
            (&h.device().clone(), pick(h, whole.row_offsets(), &[rows.start as i32, rows.end as i32])?);
        let slice = Self(ends[0] as usize..ends[1] as usize);
        let (mut offsets, mut columns) =
            (Buffer::zeros(device, rows.len() + 1)?, Buffer::zeros(device, slice.0.len())?);
        let old_offsets = whole.row_offsets().slice(rows.start..=rows.end)?;
        h.for_each("slice: offsets", rows.len() + 1, |f| {
            f.store(&mut offsets, f.load(old_offsets) - f.value(ends[0]))
        })?;
        h.copy(whole.column_indices().slice(slice.0.clone())?, &mut columns)?;
        // SAFETY: they are whole rows of a pattern.
        let mut part = unsafe { spanning::pattern(h, whole.cols(), [offsets, columns]) }?
            .with(Buffer::zeros(device, slice.0.len())?)?;
        slice.refresh(h, whole, &mut part).map(|()| (slice, part))
    }

    pub fn refresh<T: Value>(&self, h: &mut Handle, whole: &Csr<T>, part: &mut Csr<T>) -> Result<()> {
        h.copy(whole.values().slice(self.0.clone())?, part.values_mut())
    }
}
