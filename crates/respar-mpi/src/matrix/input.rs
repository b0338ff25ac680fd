//! From the rows or the triplets that a rank gives to the block that it owns, and the way that later values take.

use std::sync::Arc;

use respar::{Assembly, Buffer, Csr, Handle, HostCsr, IndexBase, Result, Value, View};
use respar_runtime::ensure;
use respar_runtime::fallible::{collect, zeroed_vec};

use super::block::RowBlock;
use crate::halo::Halo;
use crate::partition::Partition;
use crate::route::{Route, Transfer};

pub type Shape<'a> = (&'a Partition, &'a Partition);

/// Takes values in the order in which a rank gave its entries.
pub struct Intake<T> {
    len: usize,
    /// `None` if they were all this rank's own.
    transfer: Option<Transfer<T>>,
    /// `None` if they arrive in the block's order.
    assembly: Option<Assembly>,
}

impl<T: Value> Intake<T> {
    /// Enqueues the block's new values, in an operation.
    pub fn take(&self, h: &mut Handle, values: View<'_, T>, local: &mut Csr<T>) -> Result<()> {
        let (given, needed) = (values.len(), self.len);
        ensure!(given == needed, InvalidArgument, "there are {given} values, but this rank gave {needed} entries");
        let values = self.transfer.as_ref().map_or(Ok(values), |transfer| transfer.run(h, values))?;
        match &self.assembly {
            Some(assembly) => h.assemble(assembly, values, T::ZERO, local.values_mut()),
            None => h.copy(values, local.values_mut()),
        }
    }
}

/// Counted from zero.
pub fn checked_indices(indices: &[i64], base: IndexBase, bound: usize, what: &str) -> Result<Vec<usize>> {
    let count = indices.len();
    ensure!(count < i32::MAX as usize, Overflow, "a rank gives {count} entries, which overflows its 32-bit indices");
    let from_zero = |index: i64| (index as usize).wrapping_sub(base as usize);
    if let Some(at) = indices.iter().position(|&index| from_zero(index) >= bound) {
        let (index, first) = (indices[at], base as usize);
        ensure!(
            false,
            InvalidArgument,
            "the {what} at position {at} is {index}, but there are {bound}, counted from {first}"
        );
    }
    collect(indices.iter().map(|&index| from_zero(index)))
}

/// The block has no values yet.
pub fn from_rows<T: Value>(
    h: &mut Handle,
    shape: Shape<'_>,
    offsets: &[i64],
    columns: Vec<usize>,
    base: IndexBase,
) -> Result<(RowBlock<T>, Intake<T>)> {
    let (rows, len, first) = (shape.0.own().len(), columns.len(), base as i64);
    let given = offsets.len();
    ensure!(
        given == rows + 1,
        InvalidArgument,
        "there are {given} offsets, but this rank's {rows} rows need one more than that"
    );
    ensure!(
        (offsets[0], offsets[rows]) == (first, first + len as i64) && offsets.is_sorted(),
        InvalidArgument,
        "the offsets must rise from {first} to {}, which ends this rank's {len} entries",
        first + len as i64
    );
    let offsets = collect(offsets.iter().map(|&offset| (offset - first) as i32))?;
    let (halo, columns) = number_columns(shape.1, columns)?;
    let spans = || offsets.windows(2).map(|ends| ends[0] as usize..ends[1] as usize);
    if spans().all(|entries| columns[entries].is_sorted_by(|left, right| left < right)) {
        let device = h.device();
        let arrays = [Buffer::from_vec(device, offsets)?, Buffer::from_vec(device, columns)?];
        // SAFETY: both arrays have just been checked.
        let local = unsafe { respar::foreign::spanning::pattern(h, halo.width(), arrays) }?
            .with(Buffer::zeros(device, len)?)?;
        return Ok((
            RowBlock { rows: shape.0.clone(), columns: halo, local },
            Intake { len, transfer: None, assembly: None },
        ));
    }
    let rows = collect(spans().enumerate().flat_map(|(row, entries)| entries.map(move |_| row as i32)))?;
    let (block, assembly) = assemble(h, (shape.0, halo), rows, columns)?;
    Ok((block, Intake { len, transfer: None, assembly: Some(assembly) }))
}

/// The block has no values yet. Duplicates will be added in the order of the ranks, and then of their lists.
pub fn from_triplets<T: Value>(
    h: &mut Handle,
    shape: Shape<'_>,
    mut rows: Vec<usize>,
    mut columns: Vec<usize>,
) -> Result<(RowBlock<T>, Intake<T>)> {
    let (comm, own, len) = (shape.0.communicator(), shape.0.own(), rows.len());
    let mut transfer = None;
    if comm.0.agreement.any("triplets to send", rows.iter().any(|row| !own.contains(row)))? {
        let (route, picks) = route_to_owners(shape.0, &rows)?;
        let send = |list: Vec<usize>| route.carry(comm, &collect(picks.iter().map(|&at| list[at as usize]))?);
        (rows, columns) = (send(rows)?, send(columns)?);
        transfer = Some(Transfer::new(comm, &route, &picks)?);
    }
    let rows = collect(rows.into_iter().map(|row| (row - own.start) as i32))?;
    let (halo, columns) = number_columns(shape.1, columns)?;
    let (block, assembly) = assemble(h, (shape.0, halo), rows, columns)?;
    Ok((block, Intake { len, transfer, assembly: Some(assembly) }))
}

/// Also returns the positions of the indices in the order in which they are sent, which is stable.
pub fn route_to_owners(partition: &Partition, indices: &[usize]) -> Result<(Route, Vec<i32>)> {
    let (comm, owner) = (partition.communicator(), |index| partition.owner(index).expect("the index was checked"));
    let mut counts = vec![0; comm.ranks()];
    indices.iter().for_each(|&index| counts[owner(index)] += 1);
    let mut next: Vec<usize> = counts.iter().scan(0, |end, count| Some(std::mem::replace(end, *end + count))).collect();
    let mut picks = zeroed_vec(indices.len())?;
    for (at, &index) in indices.iter().enumerate() {
        let place = &mut next[owner(index)];
        picks[*place] = at as i32;
        *place += 1;
    }
    Ok((Route::announce(comm, &counts)?, picks))
}

fn number_columns(partition: &Partition, columns: Vec<usize>) -> Result<(Arc<Halo>, Vec<i32>)> {
    let halo = Halo::new(partition, columns.iter().copied())?;
    let local = collect(columns.into_iter().map(|column| halo.local(column) as i32))?;
    Ok((Arc::new(halo), local))
}

fn assemble<T: Value>(
    h: &mut Handle,
    (partition, halo): (&Partition, Arc<Halo>),
    rows: Vec<i32>,
    columns: Vec<i32>,
) -> Result<(RowBlock<T>, Assembly)> {
    let (device, shape) = (&h.device().clone(), (partition.own().len(), halo.width()));
    let local = Csr::new(
        device,
        HostCsr::from_triplets(shape, &rows, &columns, &zeroed_vec::<T>(rows.len())?, IndexBase::Zero)?,
    )?;
    let assembly = h.plan_assembly(
        &local,
        &Buffer::from_vec(device, rows)?,
        &Buffer::from_vec(device, columns)?,
        IndexBase::Zero,
    )?;
    Ok((RowBlock { rows: partition.clone(), columns: halo, local }, assembly))
}
