use respar::{Buffer, Device, Handle, SolverMethod, Report, Solver, System, operator};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let (b, mut x) = (Buffer::<f64>::from_vec(&device, vec![7.0, 8.0, 9.0])?, Buffer::zeros(&device, 3)?);

    // The identity plus a matrix of ones, which is never stored.
    let mut total = Buffer::zeros(&device, 1)?;
    let a = operator(|h, x, y| {
        h.sum(x, &mut total)?;
        h.add(x, &total, y)
    });
    let (mut solver, mut report) = (Solver::new(&device, SolverMethod::Gmres(10), 3)?, Report::new(&device)?);
    handle.solve(&mut solver, System::new(a, &b), &mut x, &mut report)?;
    assert!(report.read(&handle)?.converged() && (handle.download(&x)?[2] - 3.0).abs() < 1e-8);
    Ok(())
}
