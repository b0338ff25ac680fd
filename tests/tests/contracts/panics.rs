//! A CPU kernel's panic spoils what is computed from its outputs, and what is written whole from good inputs is good
//! again.

use respar::kernel::{In, Out};
use respar::{
    Buffer, Csr, Dense, DenseLayout, DenseMut, Device, ErrorKind, Flag, Handle, HostCsr, IndexBase, Kernel, Norm,
    PreconditionerKind, Report, Result, Solver, SolverMethod, Stream, StreamOrder, System, Triangle, TridiagonalMethod,
    TridiagonalSolver, View, ViewMut,
};
use respar_tests::*;

/// Of `[[4, 1], [1, 3]]`.
const VALUES: [f64; 4] = [4.0, 1.0, 1.0, 3.0];

fn cpu() -> Device {
    Device::cpu(2).expect("the CPU opens")
}

/// With a stream of its own, since a wait on the default one could take another test's error.
fn cpu_handle() -> Result<Handle> {
    let mut handle = Handle::new(&cpu())?;
    handle.set_stream(&Stream::new(&cpu())?)?;
    Ok(handle)
}

fn on_cpu(contents: &[f64]) -> Buffer<f64> {
    Buffer::from_slice(&cpu(), contents).expect("a small buffer is allocated")
}

fn spoil<'a>(handle: &Handle, output: impl Into<ViewMut<'a, f64>>) -> Result<()> {
    let output = output.into();
    Kernel::<Out<f64>>::new("faulty", |_, _| panic!("on purpose")).launch(handle.stream(), output.len(), output)?;
    assert_fails(handle.stream().synchronize(), ErrorKind::Kernel, &["faulty"]);
    Ok(())
}

#[track_caller]
fn assert_is_spoiled<'a>(handle: &Handle, view: impl Into<View<'a, f64>>) {
    assert_fails(handle.download(view), ErrorKind::Kernel, &["faulty"]);
}

/// `work` overwrites `y` with something that it computes from the matrix, perhaps by way of what it has `planned`.
fn assert_recovers<P>(
    plan: impl Fn(&mut Handle, &Csr<f64>) -> Result<P>,
    work: impl Fn(&mut Handle, &mut P, &Csr<f64>, &mut Buffer<f64>) -> Result<()>,
) -> Result<()> {
    for (mode, is_replayed) in MODES.into_iter().map(|mode| (mode, false)).chain([(MODES[0], true)]) {
        let mut h = cpu_handle()?;
        h.set_graph_test_mode(mode);
        let mut a = Csr::new(&cpu(), HostCsr::from_csr((2, 2), &[0, 2, 4], &[0, 1, 0, 1], &VALUES, IndexBase::Zero)?)?;
        let (mut planned, mut y) = (plan(&mut h, &a)?, on_cpu(&[0.0; 2]));
        let graph = h.capture(|h| work(h, &mut planned, &a, &mut y))?;
        let mut run = |h: &mut Handle, a: &Csr<f64>| {
            if is_replayed { graph.launch(h.stream()) } else { work(h, &mut planned, a, &mut y) }?;
            h.download(&y)
        };
        let expected = run(&mut h, &a)?;
        spoil(&h, a.values_mut())?;
        assert_fails(run(&mut h, &a), ErrorKind::Kernel, &["faulty"]);
        h.upload(&VALUES, a.values_mut())?;
        assert_eq!(run(&mut h, &a)?, expected, "{mode}, replayed: {is_replayed}");
    }
    Ok(())
}

#[test]
fn snapshots_and_solves_recover_with_their_matrix() -> Result<()> {
    let b = on_cpu(&[6.0, 7.0]);
    assert_recovers(
        |h, a| h.pack(a),
        |h, packed, a, y| {
            h.refresh(packed, a)?;
            h.spmv(1.0, &*packed, &b, 0.0, y)
        },
    )?;
    assert_recovers(
        |h, a| h.plan_triangular(a, Triangle::Lower),
        |h, lower, a, y| {
            h.refresh(lower, a)?;
            h.solve_triangular(1.0, lower, &b, y)
        },
    )?;
    assert_recovers(
        |h, a| h.plan_multigrid(a, respar::MultigridOptions::aggregation(1)),
        |h, multigrid, a, y| {
            h.refresh(multigrid, a)?;
            h.apply_multigrid(multigrid, &b, y)
        },
    )?;
    use PreconditionerKind::*;
    let methods = [SolverMethod::Cg, SolverMethod::BiCgStab, SolverMethod::Gmres(2), SolverMethod::Cg];
    for (kind, method) in [Jacobi, BlockJacobi(2), Ilu0, Ic0, Chebyshev(3)].into_iter().zip(methods.into_iter().cycle())
    {
        let plan = |h: &mut Handle, a: &Csr<f64>| {
            Ok((h.plan_preconditioner(a, kind)?, Solver::new(&cpu(), method, 2)?, Report::with_history(&cpu(), 9)?))
        };
        assert_recovers(plan, |h, (m, ..), a, y| {
            h.refresh(m, a)?;
            h.apply_preconditioner(m, &b, y)
        })?;
        assert_recovers(plan, |h, (m, solver, report), a, y| {
            h.refresh(m, a)?;
            h.solve(solver, System::new(a, &b).preconditioner(&*m), &mut *y, report)?;
            h.copy(report.residual(), y.slice_mut(..1)?)
        })?;
    }
    Ok(())
}

#[test]
fn every_kind_of_output_recovers() -> Result<()> {
    type Work<'a> = &'a dyn Fn(&mut Handle, &Csr<f64>, &mut Buffer<f64>) -> Result<()>;
    let (x, zero) = (on_cpu(&[1.0, 2.0]), on_cpu(&[0.0]));
    let direct: [Work; 10] = [
        &|h, a, y| h.spmv(1.0, a, &x, 0.0, y),
        &|h, a, y| h.spmv(1.0, a.transposed(), &x, &zero, y),
        &|h, a, y| h.spmm(1.0, a, &x, &zero, y),
        &|h, a, y| h.diagonal(a, y),
        &|h, a, y| h.row_norms(Norm::One, a, y),
        &|h, a, y| h.axpby(1.0, a.values().slice(..2)?, &zero, y),
        &|h, a, y| h.axpby(&zero, a.values().slice(..2)?, 0.0, y),
        &|h, a, y| h.add(a.values().slice(..2)?, &x, y),
        &|h, a, y| h.sum(a.values(), y.slice_mut(1..)?),
        &|h, a, y| h.copy(a.values().slice(1..3)?, y),
    ];
    direct.into_iter().try_for_each(|work| assert_recovers(|_, _| Ok(()), |h, (), a, y| work(h, a, y)))?;

    type Plan = fn(&mut Handle, &Csr<f64>) -> Result<Csr<f64>>;
    type Derive<'a> = &'a dyn Fn(&mut Handle, &Csr<f64>, &mut Csr<f64>) -> Result<()>;
    let layout = DenseLayout::row_major(2, 2);
    let derived: [(Plan, Derive); 5] = [
        (|h, a| h.transpose(a), &|h, a, c| h.refresh(c, a)),
        (|h, a| h.plan_spadd(a, a), &|h, a, c| h.spadd(1.0, a, 1.0, a, c)),
        (|h, a| h.plan_spgemm(a, a), &|h, a, c| h.spgemm(1.0, a, a, 0.0, c)),
        (|_, a| a.zeros_like(), &|h, a, c| h.to_dense(a, DenseMut::new(c.values_mut(), layout)?)),
        (|_, a| a.zeros_like(), &|h, a, c| {
            h.sddmm(1.0, Dense::new(a.values(), layout)?, Dense::new(a.values(), layout)?, 0.0, c)
        }),
    ];
    for (plan, derive) in derived {
        assert_recovers(plan, |h, c, a, y| derive(h, a, c).and_then(|()| h.diagonal(c, y)))?;
    }

    let positions = Buffer::from_slice(&cpu(), &[0, 1, 1, 0])?;
    assert_recovers(
        |h, _| h.plan_vector_assembly(2, &positions, IndexBase::Zero),
        |h, assembly, a, y| h.assemble(assembly, a.values(), 0.0, y),
    )?;
    assert_recovers(
        |_, _| TridiagonalSolver::new(&cpu(), TridiagonalMethod::Thomas),
        |h, solver, a, y| h.solve_tridiagonal(solver, [x.view(), a.values().slice(..2)?, x.view()], &x, y),
    )?;
    let twice =
        Kernel::<(In<f64>, Out<f64>)>::new("twice", |_, (x, y)| (0..y.len()).for_each(|at| y[at] = 2.0 * x[at]));
    let twice = twice.overwriting();
    assert_recovers(|_, _| Ok(()), |h, (), a, y| twice.launch(h.stream(), 2, (a.values().slice(..2)?, y)))?;
    assert_recovers(
        |_, _| Flag::new(&cpu()),
        |h, flag, a, y| {
            h.on_scalars("is positive", |f| f.set_flag(flag, f.gather(a.values(), f.index()).gt(0.0)))?;
            h.run_if(flag, |h| h.fill(1.0, y))
        },
    )
}

#[test]
fn an_output_that_is_read_or_only_partly_written_stays_spoiled() -> Result<()> {
    let (mut h, x, one, skip) = (cpu_handle()?, on_cpu(&[1.0, 2.0]), on_cpu(&[1.0]), Flag::new(&cpu())?);
    let a = Csr::new(&cpu(), HostCsr::from_csr((2, 2), &[0, 2, 4], &[0, 1, 0, 1], &VALUES, IndexBase::Zero)?)?;
    let (mut solver, mut report) = (Solver::new(&cpu(), SolverMethod::Cg, 2)?, Report::new(&cpu())?);
    let (mut y, mut total) = (on_cpu(&[0.0; 2]), on_cpu(&[0.0]));
    spoil(&h, &mut y)?;
    h.spmv(1.0, &a, &x, 1.0, &mut y)?;
    h.spmv(1.0, &a, &x, &one, &mut y)?;
    h.axpby(1.0, &x, &one, &mut y)?;
    h.solve(&mut solver, System::new(&a, &x).start_from_x(true), &mut y, &mut report)?;
    h.run_if(&skip, |h| h.fill(1.0, &mut y))?;
    h.for_each("skipped", 2, |f| f.when(f.is_set(&skip), || f.store(&mut y, 1.0)))?;
    h.for_each("update", 2, |f| {
        let next = f.load(&y) + 1.0;
        f.store(&mut y, next);
        f.sum(next, &mut total);
    })?;
    assert_is_spoiled(&h, &total);
    h.for_each("scaled sum", 2, |f| f.sum(f.scalar(&total) * f.load(&x), &mut total))?;
    assert_is_spoiled(&h, &total);

    h.fill(1.0, y.slice_mut(..1)?)?;
    assert_eq!(h.download(y.slice(..1)?)?, [1.0]);
    assert_is_spoiled(&h, &y);
    h.upload(&[2.0], y.slice_mut(1..)?)?;
    assert_eq!(y.into_vec()?, [1.0, 2.0]);
    Ok(())
}

#[test]
fn a_replay_spoils_only_what_follows_from_the_panic() -> Result<()> {
    for order in [StreamOrder::InOrder, StreamOrder::OutOfOrder] {
        let mut h = Handle::new(&cpu())?;
        h.set_stream(&Stream::with_order(&cpu(), order)?)?;
        let [mut bad, mut copy, mut mended, mut unrelated] = [(); 4].map(|()| on_cpu(&[0.0]));
        spoil(&h, &mut mended)?;
        let graph = h.capture(|h| {
            Kernel::<Out<f64>>::new("faulty", |_, _| panic!("on purpose")).launch(h.stream(), 1, &mut bad)?;
            h.copy(&bad, &mut copy)?;
            h.upload(&[5.0], &mut mended)?;
            h.scale(2.0, &mut mended)?;
            h.add(&mended, 1.0, &mut unrelated)
        })?;
        graph.launch(h.stream())?;
        assert_fails(h.stream().synchronize(), ErrorKind::Kernel, &["faulty"]);
        assert_is_spoiled(&h, &copy);
        assert_eq!([h.download(&mended)?, h.download(&unrelated)?], [[10.0], [11.0]]);
    }
    Ok(())
}

#[test]
fn a_solve_mends_its_own_memory_but_not_its_operator_s() -> Result<()> {
    let copy = Kernel::<(In<f64>, Out<f64>)>::new("copy", |_, (x, y)| y.copy_from_slice(x));
    for method in [SolverMethod::Cg, SolverMethod::BiCgStab, SolverMethod::Gmres(2)] {
        let (mut h, b, mut x, mut state) = (cpu_handle()?, on_cpu(&[2.0]), on_cpu(&[0.0]), on_cpu(&[2.0]));
        let (mut solver, mut report) = (Solver::new(&cpu(), method, 1)?, Report::new(&cpu())?);
        let mut solve = |h: &mut Handle, state: &mut Buffer<f64>| {
            let a = respar::operator(|h, x, mut y| {
                h.scale(1.0, &mut *state)?;
                copy.launch(h.stream(), 1, (x, &mut y))?;
                h.scale(&*state, y)
            });
            h.solve(&mut solver, System::new(a, &b), &mut x, &mut report)?;
            h.download(&x)
        };
        spoil(&h, &mut state)?;
        assert_fails(solve(&mut h, &mut state), ErrorKind::Kernel, &["faulty"]);
        assert_is_spoiled(&h, &state);
        h.upload(&[2.0], &mut state)?;
        assert_eq!(solve(&mut h, &mut state)?, [1.0]);
    }
    Ok(())
}
