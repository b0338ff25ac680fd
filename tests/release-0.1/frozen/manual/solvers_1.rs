use respar::{Buffer, Csr, Device, Handle, HostCsr, IndexBase, SolverMethod, PreconditionerKind, Report, Solver, System};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let host = HostCsr::from_csr((2, 2), &[0, 2, 4], &[0, 1, 0, 1], &[4.0, 1.0, 1.0, 3.0], IndexBase::Zero)?;
    let a = Csr::new(&device, host)?;
    let (mut b, mut x) = (Buffer::<f64>::zeros(&device, 2)?, Buffer::zeros(&device, 2)?);

    let mut jacobi = handle.plan_preconditioner(&a, PreconditionerKind::Jacobi)?;
    let (mut solver, mut report) = (Solver::new(&device, SolverMethod::Cg, 2)?, Report::new(&device)?);
    let step = handle.capture(|h| {
        h.refresh(&mut jacobi, &a)?;
        let system = System::new(&a, &b).preconditioner(&jacobi).relative_tolerance(1e-12).max_iterations(50);
        h.solve(&mut solver, system, &mut x, &mut report)
    })?;

    handle.upload(&[6.0, 7.0], &mut b)?;
    step.launch(handle.stream())?;
    let (outcome, x) = (report.read(&handle)?, handle.download(&x)?);
    assert!(outcome.converged() && outcome.iterations == 2);
    assert!((x[0] - 1.0).abs() < 1e-12 && (x[1] - 2.0).abs() < 1e-12);
    Ok(())
}
