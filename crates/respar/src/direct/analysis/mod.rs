//! What is decided on the host before a factorization takes any memory: the matching, the order and the supernodes.

mod coarsening;
mod matching;
mod ordering;
mod rehearsal;
mod supernodes;
mod tree;

use std::fmt;

use respar_runtime::{Device, DeviceKind, Planner, Result, Workers, ensure, fallible};

use super::layout;
use super::lists::{Lists, inverse};
use super::options::{DirectOptions, FactorKind, FillOrdering};
use crate::matrix::{HostCsr, Origin};
use crate::numeric::{Index, Value};
use matching::Matching;
use rehearsal::{Pivots, rehearse};
pub(super) use supernodes::Supernodes;
use tree::Tree;

/// The graph of a matrix has each entry twice, and its indices have 32 bits.
const MOST_ENTRIES: usize = i32::MAX as usize / 2;

/// What a factorization will cost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FactorSummary {
    /// Its form.
    pub kind: FactorKind,
    /// The ordering that was chosen, or `None` for a given order.
    pub ordering: Option<FillOrdering<'static>>,
    /// The rows of each matrix.
    pub rows: usize,
    /// The matrices in the batch.
    pub batch: usize,
    /// The rows that the matching took off a weak diagonal, or put in a block of pivots.
    pub matched_rows: usize,
    /// The entries of L with the diagonal, and for LU those of U too. Zeros that are stored for speed do not count.
    pub entries: u64,
    /// The additions and multiplications of values that factor one matrix.
    pub operations: f64,
    /// About the device memory of the whole factorization.
    pub bytes: u64,
}

impl fmt::Display for FactorSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, entries, operations, bytes, .. } = self;
        let (ordering, megabytes) = (self.ordering.unwrap_or(FillOrdering::Given(&[])), *bytes as f64 / 1e6);
        write!(f, "{kind} by {ordering}: {entries} entries, {operations:.1e} operations and {megabytes:.1} MB")
    }
}

/// The plan of a factorization, from [`Handle::analyze`](crate::Handle::analyze). It holds only host memory, about as
/// much as the matrix.
pub struct Analysis {
    pub(super) origin: Origin,
    pub(super) summary: FactorSummary,
    /// Each row's columns.
    pub(super) pattern: Lists,
    /// Each column's pivot row.
    pub(super) pivot_rows: Vec<i32>,
    /// Those of the columns, or of both sides of a symmetric matrix.
    pub(super) scales: Vec<f64>,
    /// Of the columns, once each has its pivot row.
    pub(super) graph: Lists,
    /// The columns that must share a tile.
    pub(super) groups: Lists,
    pub(super) supernodes: Supernodes,
    /// Whether no matching gives every row an entry that is finite and not zero.
    pub(crate) is_structurally_singular: bool,
    /// Whether the matching was left out on request.
    pub(crate) keeps_diagonal: bool,
}

/// All that the analysis knows of a matrix.
struct Input {
    origin: Origin,
    kind: FactorKind,
    batch: usize,
    value_bytes: usize,
    pattern: Lists,
    sizes: Vec<f64>,
    /// `None` with a given order.
    ordering: Option<FillOrdering<'static>>,
    given: Vec<i32>,
    rehearsal: Option<Rehearsal>,
    keeps_diagonal: bool,
}

/// [`rehearse`], with the matrix's values.
type Rehearsal = Box<dyn Fn(&Lists, &[f64], &Pivots, Option<f64>) -> Result<Pivots> + Send>;

impl Analysis {
    /// What the factorization will cost.
    pub fn summary(&self) -> &FactorSummary {
        &self.summary
    }

    pub(super) fn bytes_for(&self, value_bytes: usize) -> Result<u64> {
        let FactorSummary { kind, rows, batch, .. } = self.summary;
        layout::predict_bytes(&self.supernodes, (rows, self.pattern.items.len()), kind, (batch, value_bytes))
    }

    pub(super) fn check_size(call: &str, rows: usize, nnz: usize) -> Result<()> {
        ensure!(
            rows.max(nnz) <= MOST_ENTRIES,
            Overflow,
            "{call}: the matrix has {rows} rows and {nnz} entries, but a factorization takes at most {MOST_ENTRIES} of each"
        );
        Ok(())
    }

    /// The matrix is square, and of a size that was checked. `device` lends its threads, if it has any.
    pub(super) fn new<T: Value, I: Index>(
        call: &str,
        device: &Device,
        (a, origin): (HostCsr<T, I>, Origin),
        DirectOptions { kind, ordering, batch, rehearses, keeps_diagonal }: DirectOptions<'_>,
    ) -> Result<Self> {
        ensure!(batch > 0, InvalidArgument, "{call}: a batch has at least 1 matrix, not 0");
        ensure!(!rehearses || kind == FactorKind::Lu, InvalidArgument, "{call}: only LU has a rehearsal, not {kind}");
        let (ordering, given) = match ordering {
            FillOrdering::Given(order) => (None, checked_order(call, order, a.rows())?),
            FillOrdering::Best => (Some(FillOrdering::Best), Vec::new()),
            FillOrdering::MinimumDegree => (Some(FillOrdering::MinimumDegree), Vec::new()),
            FillOrdering::NestedDissection => (Some(FillOrdering::NestedDissection), Vec::new()),
        };
        kind.check_suits(call, &a)?;
        let (pattern, sizes) = pattern_and_sizes(&a)?;
        let values = fallible::collect(a.values().iter().copied().filter(|_| rehearses))?;
        drop(a);
        let rehearsal: Rehearsal = Box::new(move |pattern, scales, planned, predicted| {
            rehearse(pattern, (&values, scales), planned, predicted)
        });
        let rehearsal = rehearses.then_some(rehearsal);
        let value_bytes = size_of::<T>();
        Input { origin, kind, batch, value_bytes, pattern, sizes, ordering, given, rehearsal, keeps_diagonal }
            .analyze(device)
    }
}

fn pattern_and_sizes<T: Value, I: Index>(a: &HostCsr<T, I>) -> Result<(Lists, Vec<f64>)> {
    let narrow = |indices: &[I]| fallible::collect(indices.iter().map(|index| index.as_position() as i32));
    let pattern = Lists { offsets: narrow(a.row_offsets())?, items: narrow(a.column_indices())? };
    Ok((pattern, fallible::collect(a.values().iter().map(|&value| super::size(value)))?))
}

/// For each column of a square matrix, the row that LU would first take as its pivot.
pub(crate) fn matched_rows<T: Value, I: Index>(call: &str, a: &HostCsr<T, I>) -> Result<Vec<i32>> {
    Analysis::check_size(call, a.rows(), a.nnz())?;
    let (pattern, sizes) = pattern_and_sizes(a)?;
    Matching::find(&pattern, &sizes)?.rows()
}

fn checked_order(call: &str, order: &[usize], rows: usize) -> Result<Vec<i32>> {
    let len = order.len();
    ensure!(len == rows, InvalidArgument, "{call}: the order has {len} columns, but the matrix has {rows}");
    let mut is_listed = fallible::filled(false, rows)?;
    for &column in order {
        ensure!(column < rows, InvalidArgument, "{call}: the order has column {column}, but the matrix has {rows}");
        let is_repeated = std::mem::replace(&mut is_listed[column], true);
        ensure!(!is_repeated, InvalidArgument, "{call}: the order has column {column} twice");
    }
    fallible::collect(order.iter().map(|&column| column as i32))
}

impl Input {
    fn analyze(self, device: &Device) -> Result<Analysis> {
        let host = if device.kind() == DeviceKind::Cpu { device.clone() } else { Device::new(DeviceKind::Cpu, 0)? };
        let input = respar_runtime::sync::Mutex::new(Some(self));
        Planner::run(&host, "a factorization", |planner| {
            planner
                .compute_on_cpu(0, move |workers, _| input.lock().take().expect("it runs once").analyze_on(workers))?
        })
    }

    fn analyze_on(self, workers: &Workers) -> Result<Analysis> {
        let Self { origin, kind, batch, value_bytes, pattern, sizes, ordering, given, rehearsal, keeps_diagonal } =
            self;
        let rows = pattern.len();
        let needs_matching = kind != FactorKind::Cholesky && !keeps_diagonal;
        let matching = needs_matching.then(|| Matching::find(&pattern, &sizes)).transpose()?;
        let is_structurally_singular = matching.as_ref().is_some_and(Matching::has_free_rows);
        let (mut pivot_rows, mut groups) =
            (fallible::collect(0..rows as i32)?, Lists::grouping(rows, (0..rows).zip(0..))?);
        let scales = match matching {
            None => fallible::filled(1.0, rows)?,
            Some(matching) if kind == FactorKind::Lu => {
                pivot_rows = matching.rows()?;
                matching.column_scales()?
            }
            Some(matching) => {
                groups = if ordering.is_some() { matching.groups()? } else { groups };
                matching.symmetric_scales()?
            }
        };
        drop(sizes);

        let mut graph = graph_of(&pattern, kind, &pivot_rows)?;
        let contracted = (groups.len() < rows).then(|| graph.contracted(&groups)).transpose()?;
        if contracted.is_none() {
            groups.items.sort_unstable();
        }
        let (ordering, mut tree) = order(workers, (contracted.as_ref().unwrap_or(&graph), &groups), ordering, &given)?;
        if let Some(rehearse) = rehearsal {
            let planned = tree.order.iter().map(|&column| (pivot_rows[column as usize] as usize, column as usize));
            let predicted = ordering.map(|_| tree.operations());
            let pivots = rehearse(&pattern, &scales, &fallible::collect(planned)?, predicted)?;
            pivots.iter().for_each(|&(row, column)| pivot_rows[column] = row as i32);
            graph = graph_of(&pattern, kind, &pivot_rows)?;
            tree = Tree::new(&graph, &groups, &fallible::collect(pivots.iter().map(|&(_, column)| column as i32))?)?;
        }
        let supernodes = Supernodes::of(&tree)?;

        let moved = (0..).zip(&pivot_rows).filter(|(column, row)| column != *row).count();
        let grouped = (0..groups.len()).map(|group| groups.of(group).len()).filter(|&size| size > 1).sum::<usize>();
        let sides = kind.sides() as u64;
        let summary = FactorSummary {
            kind,
            ordering,
            rows,
            batch,
            matched_rows: moved + grouped,
            entries: sides * tree.entries() - (sides - 1) * rows as u64,
            operations: sides as f64 * tree.operations(),
            bytes: layout::predict_bytes(&supernodes, (rows, pattern.items.len()), kind, (batch, value_bytes))?,
        };
        Ok(Analysis {
            origin,
            summary,
            pattern,
            pivot_rows,
            scales,
            graph,
            groups,
            supernodes,
            is_structurally_singular,
            keeps_diagonal,
        })
    }
}

/// Which columns meet in the factors, once each has its pivot row.
fn graph_of(pattern: &Lists, kind: FactorKind, pivot_rows: &[i32]) -> Result<Lists> {
    let pivot_columns = inverse(pivot_rows)?;
    let entries = pattern.pairs().filter(|(row, column)| kind == FactorKind::Lu || row > column);
    Lists::graph(pattern.len(), entries.map(|(row, column)| (pivot_columns[row] as usize, column)))
}

fn order(
    workers: &Workers,
    (graph, groups): (&Lists, &Lists),
    ordering: Option<FillOrdering<'static>>,
    given: &[i32],
) -> Result<(Option<FillOrdering<'static>>, Tree)> {
    let by_degree =
        || Ok((Some(FillOrdering::MinimumDegree), Tree::new(graph, groups, &ordering::minimum_degree(graph)?)?));
    let by_dissection = || -> Result<_> {
        Ok((
            Some(FillOrdering::NestedDissection),
            Tree::new(graph, groups, &ordering::nested_dissection(workers, graph)?)?,
        ))
    };
    match ordering {
        None => Ok((None, Tree::new(graph, groups, given)?)),
        Some(FillOrdering::MinimumDegree) => by_degree(),
        Some(FillOrdering::NestedDissection) => by_dissection(),
        Some(_) => {
            ordering::check_room_for_both(workers, graph)?;
            let (second, first) = workers.join(by_dissection, by_degree);
            let (first, second) = (first?, second?);
            Ok(if is_better(&second.1, &first.1)? { second } else { first })
        }
    }
}

/// Whether it fills less. It may fill a little more if its tree is shallower, since that keeps more threads at work. On a
/// narrow band minimum degree makes one long chain, and then it may fill much more.
fn is_better(dissection: &Tree, minimum_degree: &Tree) -> Result<bool> {
    const LONG_CHAIN: usize = 10_000;
    let (short_chain, long_chain) = (dissection.longest_chain()?, minimum_degree.longest_chain()?);
    let allowance = match long_chain {
        _ if long_chain > LONG_CHAIN.max(32 * short_chain) => 3.0,
        _ if long_chain > short_chain => 1.05,
        _ => 1.0,
    };
    Ok((dissection.entries() as f64) < allowance * minimum_degree.entries() as f64)
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Analysis({})", self.summary)
    }
}
