//! A user could have written the library's methods: their files compile, and work, outside its crate.

#![forbid(unsafe_code)]

// The files name the public items by these paths.
use respar::{self as handle, self as matrix, self as numeric, fused};

#[path = "../src/krylov"]
mod krylov {
    use respar::krylov::{Method, Progress, Solve, Stop};
    use respar::{Buffer, Csr, Device, Handle, HostCsr, IndexBase, Report, Result, Solver, SolverMethod, System};

    mod arnoldi;
    mod bicgstab;
    mod bidiagonal;
    mod cg;
    mod fgmres;
    mod gmres;
    mod lsmr;
    mod lsqr;
    mod minres;
    mod richardson;

    #[test]
    fn the_methods_need_only_what_is_public() -> Result<()> {
        let device = Device::default()?;
        let mut handle = Handle::new(&device)?;
        let host = HostCsr::from_csr((2, 2), &[0, 2, 4], &[0, 1, 0, 1], &[1.0, 0.125, 0.125, 1.0], IndexBase::Zero)?;
        let (a, b) = (Csr::new(&device, host)?, Buffer::from_slice(&device, &[6.0, 7.0])?);
        let mut solve = |mut solver: Solver<f64>| {
            let (mut x, mut report) = (Buffer::zeros(&device, 2)?, Report::with_history(&device, 3)?);
            handle.solve(&mut solver, System::new(&a, &b).max_iterations(9), &mut x, &mut report)?;
            Result::Ok((report.read(&handle)?, handle.download(&x)?))
        };
        for (method, copy) in [
            (SolverMethod::Cg, Solver::with_method(&device, cg::Cg::new(&device, 2)?, 2)?),
            (SolverMethod::BiCgStab, Solver::with_method(&device, bicgstab::BiCgStab::new(&device, 2)?, 2)?),
            (SolverMethod::Gmres(2), Solver::with_method(&device, gmres::Gmres::new(&device, 2, 2)?, 2)?),
            (SolverMethod::Fgmres(2), Solver::with_method(&device, fgmres::Fgmres::new(&device, 2, 2)?, 2)?),
            (SolverMethod::Minres, Solver::with_method(&device, minres::Minres::new(&device, 2)?, 2)?),
            (SolverMethod::Lsqr, Solver::with_method(&device, lsqr::Lsqr::new(&device, 2, 2)?, 2)?),
            (SolverMethod::Lsmr, Solver::with_method(&device, lsmr::Lsmr::new(&device, 2, 2)?, 2)?),
            (SolverMethod::Richardson, Solver::with_method(&device, richardson::Richardson::new(&device, 2)?, 2)?),
        ] {
            let (outcome, x) = solve(copy)?;
            assert!(outcome.converged(), "{method:?}: {outcome:?}");
            assert_eq!((outcome, x), solve(Solver::new(&device, method, 2)?)?, "{method:?}");
        }
        Ok(())
    }
}
