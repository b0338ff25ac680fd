//! When the host's memory runs out, each call that plans gives an error, and the handle works as before.

use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use respar::direct::{DirectOptions, FillOrdering};
use respar::{
    Buffer, Csr, Device, Elimination, ErrorKind, FactorKind, Handle, HostCsr, IndexBase::Zero, Indices,
    MultigridOptions, Permutation, PreconditionerKind, Reordering, Solver, SolverMethod, Triangle,
};
use respar_clients::harness::is_thorough;

use crate::heap::{LARGE, LARGE_ALLOWED};

/// What the calls are given. The matrix is new each time, since a pattern keeps its plans.
struct Inputs<'a> {
    host: &'a HostCsr<f64>,
    a: Csr<f64>,
    /// Each row once.
    rows: &'a [i32],
    /// The same rows.
    order: &'a [usize],
}

type Call = fn(&mut Handle, &Inputs) -> respar::Result<()>;

fn product(h: &mut Handle, a: &Csr<f64>, is_transposed: bool) -> respar::Result<()> {
    let (x, mut y) = (Buffer::zeros(h.device(), a.rows())?, Buffer::zeros(h.device(), a.rows())?);
    if is_transposed { h.spmv(1.0, a.transposed(), &x, 0.0, &mut y) } else { h.spmv(1.0, a, &x, 0.0, &mut y) }?;
    h.download(&y).map(drop)
}

const CALLS: &[(&str, Call)] = &[
    ("from_csc", |_, Inputs { host, .. }| {
        let shape = (host.rows(), host.cols());
        HostCsr::from_csc(shape, host.row_offsets(), host.column_indices(), host.values(), Zero).map(drop)
    }),
    ("from_views", |_, Inputs { a, .. }| {
        Csr::from_views((a.rows(), a.cols()), a.row_offsets(), a.column_indices(), a.values(), Zero).map(drop)
    }),
    ("to_host", |h, it| it.a.to_host(h).map(drop)),
    ("export", |_, it| it.host.export::<nalgebra_sparse::CscMatrix<f64>>().map(drop)),
    ("spmv", |h, it| product(h, &it.a, false)),
    ("transposed spmv", |h, it| product(h, &it.a, true)),
    ("pack", |h, it| h.pack(&it.a).map(drop)),
    ("plan_spgemm", |h, it| h.plan_spgemm(&it.a, &it.a).map(drop)),
    ("plan_multigrid", |h, it| h.plan_multigrid(&it.a, MultigridOptions::classical()).map(drop)),
    ("plan_multigrid by aggregation", |h, it| h.plan_multigrid(&it.a, MultigridOptions::aggregation(2)).map(drop)),
    ("plan_factorization in a given order", |h, it| {
        h.plan_factorization(&it.a, DirectOptions::new(FactorKind::Lu).ordering(FillOrdering::Given(it.order)))
            .map(drop)
    }),
    ("plan_spadd", |h, it| h.plan_spadd(&it.a, it.a.transposed()).map(drop)),
    ("to_csc and back", |h, it| h.to_csc(&it.a).and_then(|csc| h.to_csr(&csc)).map(drop)),
    ("to_coo and back", |h, it| h.to_coo(&it.a).and_then(|coo| h.to_csr(&coo)).map(drop)),
    ("to_bsr and back", |h, it| h.to_bsr(&it.a, 2).and_then(|bsr| h.to_csr(&bsr)).map(drop)),
    ("to_ell", |h, it| h.triangle(&it.a, Triangle::Lower).and_then(|lower| h.to_ell(&lower)).map(drop)),
    ("prune", |h, it| h.prune(&it.a, 0.5).map(drop)),
    ("plan_assembly", |h, it| {
        let rows = Buffer::from_slice(h.device(), it.rows)?;
        h.plan_assembly(&it.a, &rows, &rows, Zero)?;
        h.plan_vector_assembly(rows.len(), &rows, Zero).map(drop)
    }),
    ("plan_dirichlet", |h, it| {
        let unknowns = Indices::new(h.device(), it.rows.len(), it.rows, Zero)?;
        h.plan_dirichlet(&it.a, &unknowns, Elimination::RowsAndColumns).map(drop)
    }),
    ("plan_triangular", |h, it| h.plan_triangular(&it.a, Triangle::Upper).map(drop)),
    ("block Jacobi", |h, it| h.plan_preconditioner(&it.a, PreconditionerKind::BlockJacobi(2)).map(drop)),
    ("IC(0)", |h, it| h.plan_preconditioner(&it.a, PreconditionerKind::Ic0).map(drop)),
    ("ILU(1)", |h, it| h.plan_preconditioner(&it.a, PreconditionerKind::Iluk(1)).map(drop)),
    ("threshold ILU", |h, it| h.plan_preconditioner(&it.a, PreconditionerKind::Ilut(Default::default())).map(drop)),
    ("ILU(0) and its factors", |h, it| {
        h.plan_preconditioner(&it.a, PreconditionerKind::Ilu0).and_then(|m| h.incomplete_factors(&m)).map(drop)
    }),
    ("colouring", |h, it| h.plan_reordering(&it.a, Reordering::Multicolour).map(drop)),
    ("Cuthill-McKee", |h, it| h.plan_reordering(&it.a, Reordering::ReverseCuthillMcKee).map(drop)),
    ("permute_matrix", |h, it| {
        let permutation = Permutation::new(h.device(), it.rows, Zero)?;
        h.permute_matrix(&permutation, &it.a, &permutation).map(drop)
    }),
    ("NullSpace::constant", |h, it| respar::NullSpace::<f64>::constant(h, it.rows.len()).map(drop)),
    ("Solver::new", |h, it| Solver::<f64>::new(h.device(), SolverMethod::Gmres(2), it.rows.len()).map(drop)),
];

/// These ask for room and then call crates that cannot fail, so they survive a limit, but not the refusal of one allocation.
const CALLS_THAT_ASK_FIRST: &[(&str, Call)] =
    &[("plan_factorization", |h, it| h.plan_factorization(&it.a, FactorKind::Lu).map(drop))];

/// A diagonal under a full first row, with one scattered entry in every fourth row.
fn uneven_matrix(rows: i32) -> respar::Result<HostCsr<f64>> {
    let scattered = (1..rows).step_by(4).map(|row| (row, 1 + (i64::from(row) * 7919 % i64::from(rows - 1)) as i32));
    let (at_rows, at_columns): (Vec<_>, Vec<_>) = (0..rows).flat_map(|at| [(at, at), (0, at)]).chain(scattered).unzip();
    // With these signs, multigrid coarsens it.
    let values: Vec<_> =
        at_rows.iter().zip(&at_columns).map(|(row, column)| if row == column { 1.0 } else { -1.0 }).collect();
    HostCsr::from_triplets((rows as usize, rows as usize), &at_rows, &at_columns, &values, Zero)
}

/// Repeats each call with more memory, until it succeeds. `limit` takes the number of the step, or `None` for no limit.
fn sweep(
    device: &Device,
    calls: &[(&str, Call)],
    rows: i32,
    limit: impl Fn(Option<usize>) -> Result<()>,
) -> Result<()> {
    let (mut handle, host, rows) = (Handle::new(device)?, uneven_matrix(rows)?, (0..rows).rev().collect::<Vec<_>>());
    let (order, mut failures) = (rows.iter().map(|&row| row as usize).collect::<Vec<_>>(), 0);
    for (name, call) in calls {
        for step in 0.. {
            let inputs = Inputs { host: &host, a: Csr::new(device, host.clone())?, rows: &rows, order: &order };
            limit(Some(step))?;
            let outcome = call(&mut handle, &inputs).and_then(|()| handle.stream().synchronize());
            limit(None)?;
            match outcome {
                Ok(()) => break,
                Err(error) if error.kind() == ErrorKind::OutOfMemory => failures += 1,
                Err(error) => bail!("{name}, at step {step}: {error}"),
            }
            let mut y = Buffer::from_slice(device, &[1.0])?;
            handle.scale(2.0, &mut y)?;
            ensure!(handle.download(&y)? == [2.0]);
        }
    }
    ensure!(failures >= calls.len(), "memory ran out only {failures} times");
    Ok(())
}

pub fn each_large_allocation_of_each_call_can_fail() -> Result<()> {
    let rows = if is_thorough() { LARGE } else { LARGE / size_of::<i32>() };
    sweep(&respar_tests::device(), CALLS, rows as i32, |allowed| {
        LARGE_ALLOWED.store(allowed.unwrap_or(usize::MAX), Relaxed);
        Ok(())
    })
}

/// On the CPU, since a GPU's driver reserves addresses of its own.
pub fn each_call_survives_each_limit_on_the_address_space() -> Result<()> {
    // glibc would otherwise serve large requests from what it has reserved for each thread, or kept from earlier ones.
    const SETTINGS: [(&str, &str); 2] = [("MALLOC_ARENA_MAX", "1"), ("MALLOC_MMAP_THRESHOLD_", "65536")];
    if SETTINGS.iter().any(|(name, value)| env::var(name).as_deref() != Ok(value)) {
        let mut again = Command::new(env::current_exe()?);
        let output = again.arg("each_limit_on_the_address_space").envs(SETTINGS).output()?;
        ensure!(output.status.success(), "{output:?}");
        return Ok(());
    }
    let (rows, step_bytes) = if is_thorough() { (2_000_000, 8 << 20) } else { (50_000, 2 << 20) };
    sweep(&Device::cpu(2)?, &[CALLS, CALLS_THAT_ASK_FIRST].concat(), rows, |step| {
        let status = fs::read_to_string("/proc/self/status")?;
        let size = status.lines().find_map(|line| line.strip_prefix("VmSize:")?.strip_suffix("kB"));
        let used = size.context("no VmSize")?.trim().parse::<u64>()? << 10;
        // The first step leaves enough to report the error.
        let rlim_cur = step.map_or(libc::RLIM_INFINITY, |step| used + (step as u64 + 1) * step_bytes);
        // SAFETY: the pointer is valid.
        let status =
            unsafe { libc::setrlimit(libc::RLIMIT_AS, &libc::rlimit { rlim_cur, rlim_max: libc::RLIM_INFINITY }) };
        ensure!(status == 0, "the limit cannot be set");
        Ok(())
    })
}
