//! `solve`, with every method and preconditioner.

use anyhow::ensure;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use respar::{
    Buffer, Csr, Handle, Packed, Preconditioner, PreconditionerKind as Kind, Report, Result, Solver, SolverMethod,
    Stop, System, operator,
};

use crate::harness::{Case, Prepared, Reference, Site, serial_results};
use crate::number::{Number, Position};
use crate::patterns::{Band, Op, Values};
use crate::reference::{self, arithmetic::norm};
use crate::square::Square;

/// Enough for a sound matrix with a diagonal preconditioner.
const AMPLE: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct Solve {
    matrix: Square,
    op: Op,
    method: SolverMethod,
    preconditioner: Option<Kind>,
    b: Values,
    has_guess: bool,
    max_iterations: usize,
    /// Whether the tolerances are in device memory, where they change with the round.
    is_on_device: bool,
}

fn needs_hermitian(method: SolverMethod) -> bool {
    matches!(method, SolverMethod::Cg | SolverMethod::Minres)
}

impl Solve {
    fn on(bands: Vec<(usize, Band)>, method: SolverMethod, preconditioner: Option<Kind>) -> Self {
        let (matrix, op, b) = (Square::of(bands, needs_hermitian(method)), Op::Plain, Values::plain(2));
        Self { matrix, op, method, preconditioner, b, has_guess: true, max_iterations: 12, is_on_device: true }
    }

    /// The relative and the absolute. Zero cannot be met, so those rounds go on to some other stop.
    fn tolerances<T: Number>(&self, round: usize) -> [f64; 2] {
        let reachable = T::rounded(T::EPSILON.sqrt());
        [[reachable, 0.0], [0.0, 64.0], [0.0, 0.0]][if self.is_on_device { round % 3 } else { 0 }]
    }

    /// Zero in round 3.
    fn b<T: Number>(&self, round: usize) -> Vec<T> {
        if round == 3 { vec![T::ZERO; self.matrix.rows()] } else { self.b.generate(self.matrix.rows(), round) }
    }
}

impl Case for Solve {
    const NAME: &str = "solve";
    const FORMS: &[&str] = &["csr", "packed", "closures"];
    const CASES: u32 = 18;

    fn strategy() -> BoxedStrategy<Self> {
        let method = prop_oneof![
            Just(SolverMethod::Cg),
            Just(SolverMethod::BiCgStab),
            (1..12usize).prop_map(SolverMethod::Gmres),
            (1..12usize).prop_map(SolverMethod::Fgmres),
            Just(SolverMethod::Minres),
            Just(SolverMethod::Richardson)
        ];
        let preconditioner = proptest::option::weighted(0.75, super::precondition::kinds());
        let b = prop_oneof![3 => Just(Values::plain(3)), 1 => Values::strategy()];
        let flags = (any::<bool>(), any::<bool>(), proptest::bool::weighted(0.8));
        (Square::strategy(), Op::strategy(), method, preconditioner, b, prop_oneof![0..12usize, Just(AMPLE)], flags)
            .prop_map(
                |(mut matrix, op, method, preconditioner, b, max_iterations, (has_guess, is_on_device, suits))| {
                    matrix.pattern.bands.iter_mut().for_each(|band| band.0 %= 1200);
                    matrix.pattern.cols = matrix.pattern.rows();
                    matrix.is_hermitian |= suits && needs_hermitian(method);
                    Self { matrix, op, method, preconditioner, b, has_guess, max_iterations, is_on_device }
                },
            )
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self {
            max_iterations: 3,
            ..Self::on(vec![(6, Band::Scattered(4))], SolverMethod::Cg, Some(Kind::Jacobi))
        }]
    }

    fn large() -> Vec<(&'static str, Self)> {
        let grid = |rows| vec![(rows, Band::Diagonals(vec![-400, -1, 1, 400], 0))];
        let crowded = vec![(100_000, Band::Near(6, 50)), (40, Band::Long(200))];
        vec![
            ("on_chip", Self::on(grid(131_001), SolverMethod::Cg, Some(Kind::Jacobi))),
            ("partly_on_chip", Self { op: Op::Transposed, ..Self::on(crowded, SolverMethod::Cg, None) }),
            ("fused", Self::on(grid(200_001), SolverMethod::Cg, None)),
            ("bicgstab", Self::on(grid(70_001), SolverMethod::BiCgStab, Some(Kind::Ilu0))),
            ("minres", Self::on(grid(70_001), SolverMethod::Minres, Some(Kind::Jacobi))),
            ("gmres", Self::on(grid(70_001), SolverMethod::Gmres(10), None)),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        Reference { close: Vec::new(), exact: serial_results(self, round) }
    }

    /// The report is true, and a system that suits the method converges.
    fn verify<T: Number>(&self, results: &[T]) -> anyhow::Result<()> {
        let ((x, report), b) = (results.split_at(self.matrix.rows()), self.b::<T>(0));
        let [stop, iterations, residual, relative] = [0, 1, 2, 3].map(|at| report[at].widen().re);
        let rows = reference::spmv(T::real(-1.0), self.op.apply(self.matrix.entries(0)), x, T::ONE, &b);
        let (actual, doubt) =
            (norm(rows.iter().map(|row| row.value)), norm(rows.iter().map(|row| row.tolerance.into())));
        let (has_converged, b_norm) = (stop == Stop::Converged as u64 as f64, norm(b.iter().map(|b| b.widen())));
        let slack = doubt + 64.0 * T::EPSILON * actual;
        ensure!(iterations <= self.max_iterations as f64 && report.len() == 5 + iterations as usize, "{report:?}");
        if residual.is_finite() {
            ensure!((residual - actual).abs() <= slack, "the residual is {actual}, not {residual}");
            ensure!(has_converged == (relative <= self.tolerances::<T>(0)[0]), "{relative} is stop {stop}");
            ensure!(
                b_norm == 0.0 || (relative * b_norm - actual).abs() <= 2.0 * slack,
                "the relative residual is not {relative}"
            );
        } else {
            ensure!(stop == Stop::NotFinite as u64 as f64, "a residual of {residual} is stop {stop}");
        }
        let is_easy = self.matrix.is_sound() && self.b.specials.is_empty() && self.max_iterations == AMPLE;
        let suits =
            self.matrix.is_hermitian || (!needs_hermitian(self.method) && self.preconditioner != Some(Kind::Ic0));
        let is_slow =
            matches!(self.method, SolverMethod::Gmres(..5) | SolverMethod::Fgmres(..5) | SolverMethod::Richardson);
        let is_helped = self.preconditioner.is_some() && self.op == Op::Plain && !is_slow;
        ensure!(has_converged || !(is_easy && suits && is_helped), "an easy system ended in stop {stop}");
        Ok(())
    }

    fn prepare<T: Number, I: Position>(&self, form: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let (a, rows) = (self.matrix.allocate::<T, I>(site)?, self.matrix.rows());
        let mut planner = Handle::new(a.device())?;
        let packed = (form == "packed").then(|| planner.pack(self.op.of(&a))).transpose()?;
        let m = self.preconditioner.map(|kind| planner.plan_preconditioner(&a, kind)).transpose()?;
        let solver = Solver::new(&site.device_for("the solver"), self.method, rows)?;
        let report = Report::with_history(&site.device_for("the report"), AMPLE + 1)?;
        let tolerances = [site.vector("the relative tolerance", 1)?, site.vector("the absolute tolerance", 1)?];
        let (b, x, uses_closures) = (site.vector("b", rows)?, site.vector("x", rows)?, form == "closures");
        Ok(Box::new(Call { case: self, uses_closures, a, packed, m, solver, report, tolerances, b, x }))
    }
}

struct Call<'a, T: Number, I> {
    case: &'a Solve,
    uses_closures: bool,
    a: Csr<T, I>,
    packed: Option<Packed<T, I>>,
    m: Option<Preconditioner<T, I>>,
    solver: Solver<T>,
    report: Report<T>,
    tolerances: [Buffer<T::Real>; 2],
    b: Buffer<T>,
    x: Buffer<T>,
}

impl<T: Number, I: Position> Prepared<T> for Call<'_, T, I> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        let (case, rows) = (self.case, self.x.len());
        handle.upload(&case.matrix.stored_values(round), self.a.values_mut())?;
        handle.upload(&case.b(round), &mut self.b)?;
        for (buffer, tolerance) in self.tolerances.iter_mut().zip(case.tolerances::<T>(round)) {
            handle.upload(&[T::narrow_real(tolerance)], buffer)?;
        }
        let small = Values::plain(4).generate::<T>(rows, round).into_iter().map(|guess| guess * T::real(1e-3));
        handle.upload(
            &small.map(|guess| if case.has_guess { guess } else { T::real(f64::NAN) }).collect::<Vec<_>>(),
            &mut self.x,
        )
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        self.packed.iter_mut().try_for_each(|packed| handle.refresh(packed, &self.a))?;
        self.m.iter_mut().try_for_each(|m| handle.refresh(m, &self.a))?;
        let (case, a) = (self.case, self.case.op.of(&self.a));
        let system = match &self.packed {
            Some(packed) => System::new(packed, &self.b),
            None if self.uses_closures => {
                System::new(operator(move |h, x, mut y| h.spmv(T::ONE, a, x, T::ZERO, &mut y)), &self.b)
            }
            None => System::new(a, &self.b),
        };
        let system = match &self.m {
            Some(m) if self.uses_closures => {
                system.preconditioner(operator(|h, x, mut y| h.apply_preconditioner(m, x, &mut y)))
            }
            Some(m) => system.preconditioner(m),
            None => system,
        };
        let system = match case.is_on_device {
            true => system.relative_tolerance(&self.tolerances[0]).absolute_tolerance(&self.tolerances[1]),
            false => system.relative_tolerance(T::narrow_real(case.tolerances::<T>(0)[0])),
        };
        let system = system.max_iterations(case.max_iterations).start_from_x(case.has_guess);
        handle.solve(&mut self.solver, system, &mut self.x, &mut self.report)?;
        Ok(1 + u64::from(self.packed.is_some()) + u64::from(self.m.is_some()))
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.x
    }

    fn results(&mut self, handle: &Handle) -> Result<Vec<T>> {
        let outcome = self.report.read(handle)?;
        let report =
            [outcome.stop as u64 as f64, outcome.iterations as f64, outcome.residual, outcome.relative_residual];
        Ok(handle
            .download(&self.x)?
            .into_iter()
            .chain(report.into_iter().chain(outcome.history).map(T::real))
            .collect())
    }
}
