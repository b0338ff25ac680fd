//! `respar solve` on several ranks.

mod preconditioner;
mod survey;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use respar::files::Reader;
use respar::{Buffer, Complex64, ErrorKind, Handle, Operator, Outcome, compose};
use respar_clients::number::Number;
use respar_clients::ranks::read_vectors;
use respar_clients::source::Source;
use respar_mpi::{Matrix, Solver};

use super::columns::Fit;
use super::method::{Choice, MethodName, Survey};
use super::preconditioner::{Findings, PreconditionerName};
use super::summary::{Solution, worst};
use super::system::{Purpose, Vectors};
use super::{Arguments, name_of};
use crate::ranks::{Rank, refuse_standard_input};
use crate::{output, usage_error};
use preconditioner::{Planned, row_scales};
use survey::Surveyor;

/// What is tried in turn if no option steers the choice, each for at most so many iterations. The first is for a
/// Hermitian matrix whose diagonal has one sign, and MINRES is for any Hermitian one.
const LADDER: [(MethodName, PreconditionerName, usize); 5] = [
    (MethodName::Cg, PreconditionerName::Amg, 1000),
    (MethodName::Bicgstab, PreconditionerName::Ilu0, 2000),
    (MethodName::Minres, PreconditionerName::None, usize::MAX),
    (MethodName::Gmres, PreconditionerName::Ilut, usize::MAX),
    (MethodName::Gmres, PreconditionerName::None, usize::MAX),
];

/// A file of vectors, and how many it has.
type VectorFile = Option<(Reader, usize)>;

impl Arguments {
    pub fn check_usage_on_ranks(&self) {
        self.check_usage();
        if self.method == Some(MethodName::Direct) {
            usage_error("--method direct cannot be distributed: run it on one rank, or take an iterative method");
        }
        if self.preconditioner.coordinates.is_some() {
            usage_error("--coordinates cannot be distributed: on several ranks, amg has only classical coarsening");
        }
        refuse_standard_input([&self.matrix].into_iter().chain(&self.rhs).chain(self.null_file()));
    }

    pub fn run_on_ranks(&self, rank: &mut Rank) -> Result<ExitCode> {
        rank.check_outputs(&[("--output", &self.result.output), ("--plot", &self.plot)])?;
        let source = rank.options.source(&self.matrix)?;
        let (rows, cols) = source.shape()?;
        let open = |path: &std::path::PathBuf, fit: Fit| {
            let reader = rank.options.reader(path)?;
            fit.count_in(&reader, path).map(|count| (reader, count))
        };
        let files = [
            self.rhs.as_ref().map(|path| open(path, Fit::right_hand_side(rows))).transpose()?,
            self.null_file().map(|path| open(path, Fit::null_space(cols))).transpose()?,
        ];
        let is_complex = source.is_complex() || files.iter().flatten().any(|(reader, _)| reader.is_complex());
        if is_complex { self.solve::<Complex64>(rank, source, files) } else { self.solve::<f64>(rank, source, files) }
    }

    fn solve<T: Number>(&self, rank: &mut Rank, source: Source, files: [VectorFile; 2]) -> Result<ExitCode> {
        let ((rows, cols), handle) = (source.shape()?, &mut rank.handle);
        rank.comm.check_same(&self.reactions(rows == cols))?;
        let a = source.distribute::<T>(handle, &rank.comm, |_| ())?;
        let first = Choice::first(self, &mut Surveyor { handle, a: &a })?;
        first.warnings(self, &mut Surveyor { handle, a: &a })?.iter().for_each(|warning| output::diagnostic(warning));
        let (vectors, is_least_squares) = (self.vectors(handle, &a, files)?, first.name.is_least_squares());

        let mut solve = Solve {
            arguments: self,
            a: &a,
            adjoint: None,
            preconditioner: Planned::None,
            findings: Findings::default(),
            vectors,
            times: [Duration::ZERO; 2],
            lap_start: Instant::now(),
        };
        let (method, mut solver, outcomes) = match self.is_automatic(rows == cols) {
            true => solve.climb_the_ladder(handle, first)?,
            false => solve.as_steered(handle, first)?,
        };
        let x = handle.download(&solve.vectors.x)?;
        let [scaled_residual, unprojected_residual] =
            self.other_residuals(&outcomes, is_least_squares, |purpose| solve.run(handle, &mut solver, purpose))?;
        let Solve { findings, times: [setup_time, solve_time], .. } = solve;
        let solution = Solution {
            start_of_x: rank.write(&self.result, a.cols(), outcomes.len(), &x)?,
            rows,
            cols,
            nnz: a.nnz(),
            method,
            findings,
            outcomes,
            automatic: None,
            scaled_residual,
            unprojected_residual,
            setup_time,
            solve_time,
        };
        if rank.is_first() {
            solution.plot(self)?;
        }
        solution.report(self, &rank.setting(), rank.options.json)
    }

    /// The options that decide what follows a failure. Ranks that differed in them would then wait in different calls.
    fn reactions(&self, is_square: bool) -> String {
        let method = self.method.map_or("no --method".into(), |method| format!("--method {}", name_of(method)));
        match self.is_automatic(is_square) {
            true => "no option that steers the solve".into(),
            false => format!(
                "{method}, --precond {} and {} --shift",
                self.preconditioner.name(),
                if self.preconditioner.shift.is_some() { "a" } else { "no" }
            ),
        }
    }

    fn vectors<T: Number>(&self, h: &mut Handle, a: &Matrix<T>, [b, null]: [VectorFile; 2]) -> Result<Vectors<T>> {
        let (device, count) = (a.rows().communicator().device(), b.as_ref().map_or(1, |(_, count)| *count));
        let b = match b {
            Some((reader, _)) => Buffer::from_vec(device, read_vectors(reader, a.rows())?)?,
            None => {
                let (x, mut b) = (self.default_solution(device, a.cols().own())?, a.rows().zeros()?);
                a.spmv(h, T::ONE, &x, T::ZERO, &mut b).map(|()| b)?
            }
        };
        let null_space = self.null_space.as_ref().map(|path| {
            let null_space = match null {
                Some((reader, count)) => {
                    a.cols().null_space(h, count, &Buffer::from_vec(device, read_vectors(reader, a.cols())?)?)
                }
                None => a.cols().constant_null_space(h),
            };
            null_space.with_context(|| format!("--null-space {}", path.display()))
        });
        let limit = self.limit(a.cols().total());
        Ok(Vectors {
            null_space: null_space.transpose()?,
            row_scales: row_scales(h, a)?,
            b,
            x: Buffer::zeros(device, a.cols().own().len().saturating_mul(count))?,
            reports: self.reports(device, count, limit)?,
            limit,
        })
    }
}

struct Solve<'a, T: Number> {
    arguments: &'a Arguments,
    a: &'a Matrix<T>,
    /// Only for least squares.
    adjoint: Option<Matrix<T>>,
    preconditioner: Planned<T>,
    findings: Findings,
    vectors: Vectors<T>,
    /// Of setting up, and of solving.
    times: [Duration; 2],
    lap_start: Instant,
}

type Solved<T> = (Choice, Solver<T>, Vec<Outcome>);

impl<T: Number> Solve<'_, T> {
    /// Chooses as the command does on one device with these options.
    fn as_steered(&mut self, h: &mut Handle, mut method: Choice) -> Result<Solved<T>> {
        let choice = &self.arguments.preconditioner;
        if method.name.is_least_squares() {
            let (scales_columns, adjoint) = (choice.scales_columns()?, self.a.conjugate_transpose(h)?);
            if scales_columns {
                self.preconditioner = Planned::ColumnScales(row_scales(h, &adjoint)?);
            }
            (self.adjoint, self.findings.name) = (Some(adjoint), choice.chosen());
        } else {
            (self.preconditioner, self.findings) = Planned::new(h, self.a, choice, choice.chosen())?;
        }
        loop {
            let (solver, outcomes) = self.attempt(h, &method)?;
            match method.next(self.arguments, worst(&outcomes)) {
                Some(next) => method = next,
                None => return Ok((method, solver, outcomes)),
            }
        }
    }

    /// Keeps the first rung that converges, or else the one that came nearest.
    fn climb_the_ladder(&mut self, h: &mut Handle, first: Choice) -> Result<Solved<T>> {
        let (mut reason, limit, mut best) = (first.reason, self.vectors.limit, None::<(Solved<T>, _, _)>);
        for (name, preconditioner, most) in LADDER.into_iter().skip(usize::from(first.name != MethodName::Cg)) {
            if name == MethodName::Minres && !(Surveyor { handle: h, a: self.a }).is_hermitian()? {
                continue;
            }
            let (method, tried) =
                (Choice { name, reason }, format!("{} with {}", name_of(name), name_of(preconditioner)));
            (self.preconditioner, self.vectors.limit) = (Planned::None, limit.min(most));
            match Planned::new(h, self.a, &self.arguments.preconditioner, preconditioner) {
                Ok(planned) => (self.preconditioner, self.findings) = planned,
                Err(error) if error.kind() == ErrorKind::InvalidArgument => {
                    reason = Some(format!("{} broke down", name_of(preconditioner)));
                    continue;
                }
                Err(error) => return Err(error.into()),
            }
            let (solver, outcomes) = self.attempt(h, &method)?;
            if outcomes.iter().all(Outcome::converged) {
                return Ok((method, solver, outcomes));
            }
            let residual = |outcomes: &[Outcome]| worst(outcomes).relative_residual.min(f64::INFINITY);
            if best.as_ref().is_none_or(|((.., kept), ..)| residual(&outcomes) < residual(kept)) {
                best = Some((
                    (method, solver, outcomes),
                    std::mem::take(&mut self.findings),
                    h.download(&self.vectors.x)?,
                ));
            }
            reason = Some(format!("{tried} did not converge"));
        }
        let (solved, findings, x) = best.expect("the last rung cannot break down");
        self.findings = findings;
        h.upload(&x, &mut self.vectors.x)?;
        Ok(solved)
    }

    fn attempt(&mut self, h: &mut Handle, method: &Choice) -> Result<(Solver<T>, Vec<Outcome>)> {
        let mut solver = Solver::with_shape(method.method(self.arguments), (self.a.rows(), self.a.cols()))?;
        h.stream().synchronize()?;
        self.end_lap(0);
        let outcomes = self.run(h, &mut solver, Purpose::Solving)?;
        self.end_lap(1);
        Ok((solver, outcomes))
    }

    fn end_lap(&mut self, time: usize) {
        self.times[time] += std::mem::replace(&mut self.lap_start, Instant::now()).elapsed();
    }

    fn run(&mut self, h: &mut Handle, solver: &mut Solver<T>, purpose: Purpose) -> Result<Vec<Outcome>> {
        let a: Box<dyn Operator<T>> = match &self.adjoint {
            Some(adjoint) => Box::new(compose::with_adjoint(self.a, adjoint)),
            None => Box::new(self.a),
        };
        self.vectors.run(
            h,
            (self.arguments, purpose),
            (a, self.preconditioner.operator()),
            &mut |h, system, x, reports| solver.solve_columns(h, system, x, reports),
        )
    }
}
