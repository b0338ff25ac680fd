//! `respar solve`.

mod automatic;
mod columns;
mod method;
mod planned;
mod preconditioner;
#[cfg(feature = "mpi")]
mod ranks;
mod scaling;
mod summary;
mod system;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;
use respar::files::Reader;
use respar::{Csr, Handle, HostCsr, Solver};
use respar_clients::coordinates::Coordinates;
use respar_clients::number::{Number, Position};
use respar_clients::source::Job;

use crate::files::{self, ResultFile};
use crate::output::{Progress, Setting};
use crate::{Options, output, usage_error};
use columns::{Columns, Fit, read_coordinates};
use method::{Choice, MethodName};
use planned::PlannedSystem;
use preconditioner::PreconditionerChoice;
use summary::{Solution, worst};
use system::Purpose;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a generator
    matrix: PathBuf,
    /// The right-hand side, or one in each column [default: the matrix times ones]
    #[arg(long, value_name = "FILE")]
    rhs: Option<PathBuf>,
    /// The method [default: direct if that is cheap, else one that suits the matrix, and the next if one fails; with an option that only iterations take, such as --precond, an iterative one]
    #[arg(long, ignore_case = true)]
    method: Option<MethodName>,
    #[command(flatten)]
    preconditioner: PreconditionerChoice,
    /// The residual to reach, over the right-hand side, in the 2-norm
    #[arg(long, default_value = "1e-8", value_parser = parse_tolerance, allow_negative_numbers = true)]
    rtol: f64,
    /// The most iterations [default: ten times the unknowns, and at least 1000]
    #[arg(long, value_name = "N")]
    max_iters: Option<usize>,
    /// The iterations after which GMRES restarts; it implies that method [default: 30]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    restart: Option<u32>,
    /// Divide each row by its norm where residuals are measured, so that large rows cannot hide the error
    #[arg(long)]
    scale_rows: bool,
    /// The vectors that the matrix takes to zero: the constants, or the columns of a file
    #[arg(long, value_name = "constant|FILE")]
    null_space: Option<PathBuf>,
    /// For least squares, also minimize the norm of this times x; it implies lsqr
    #[arg(long, value_name = "X", value_parser = parse_tolerance, allow_negative_numbers = true, conflicts_with = "restart")]
    damping: Option<f64>,
    #[command(flatten)]
    result: ResultFile,
    /// Draw the residual of each iteration
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().map_or_else(String::new, |value| value.get_name().into())
}

fn parse_tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|value: &f64| value.is_finite() && *value >= 0.0)
        .ok_or("it must be a number, zero or more")
}

impl Arguments {
    fn check_usage(&self) {
        let is_named_other_than = |methods: [_; 2]| self.method.is_some_and(|method| !methods.contains(&method));
        if self.restart.is_some() && is_named_other_than([MethodName::Gmres, MethodName::Fgmres]) {
            usage_error("--restart is only for --method gmres or fgmres");
        }
        if self.damping.is_some() && is_named_other_than([MethodName::Lsqr, MethodName::Lsmr]) {
            usage_error("--damping is only for --method lsqr or lsmr");
        }
        let steers_iterations = self.preconditioner.is_given() || self.max_iters.is_some() || self.plot.is_some();
        if self.method == Some(MethodName::Direct) && (steers_iterations || self.null_space.is_some()) {
            usage_error("--method direct takes none of --precond, --coordinates, --max-iters, --null-space and --plot");
        }
        self.preconditioner.check_usage();
    }

    fn null_file(&self) -> Option<&PathBuf> {
        self.null_space.as_ref().filter(|&path| path != Path::new("constant"))
    }
}

struct Solve<'a> {
    arguments: &'a Arguments,
    options: &'a Options,
    b: Option<Reader>,
    null_vectors: Option<Reader>,
    coordinates: Option<Reader>,
    /// A generator's, which a file replaces.
    known_coordinates: Option<Coordinates>,
    handle: Handle,
    progress: Progress,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    arguments.check_usage();
    let null_file = arguments.null_file();
    let coordinates = arguments.preconditioner.coordinates.as_ref();
    files::check_inputs([&arguments.matrix].into_iter().chain(&arguments.rhs).chain(null_file).chain(coordinates));
    files::check_outputs(&[("--output", &arguments.result.output), ("--plot", &arguments.plot)])?;
    let handle = options.handle()?;
    let progress = output::progress(3, format!("loading {}", arguments.matrix.display()));
    let source = options.source(&arguments.matrix)?;
    let open = |path: Option<&PathBuf>| path.map(|path| options.reader(path)).transpose();
    let (b, null_vectors) = (open(arguments.rhs.as_ref())?, open(null_file)?);
    let may_use_multigrid = arguments.preconditioner.is_multigrid() || arguments.is_automatic(true);
    let known_coordinates = if may_use_multigrid { source.coordinates()? } else { None };
    let complex = b.iter().chain(&null_vectors).any(Reader::is_complex);
    source.load_for(
        complex,
        Solve {
            arguments,
            options,
            b,
            null_vectors,
            coordinates: open(coordinates)?,
            known_coordinates,
            handle,
            progress,
        },
    )
}

impl Job for Solve<'_> {
    type Output = ExitCode;

    fn run<T: Number, I: Position>(mut self, matrix: HostCsr<T, I>) -> Result<ExitCode> {
        let (solution, x) = self.solve(matrix)?;
        self.progress.inc(1);
        self.arguments.result.write(self.options, |writer, path| match x.count {
            1 => writer.write_vector(path, &x.elements),
            count => writer.write_dense(path, (x.rows(), count), &x.row_by_row()?),
        })?;
        solution.plot(self.arguments)?;
        self.progress.finish_and_clear();
        solution.report(self.arguments, &Setting::alone(&self.handle), self.options.json)
    }
}

impl Solve<'_> {
    fn solve<T: Number, I: Position>(&mut self, matrix: HostCsr<T, I>) -> Result<(Solution<T>, Columns<T>)> {
        let (arguments, handle, (rows, cols)) = (self.arguments, &mut self.handle, (matrix.rows(), matrix.cols()));
        let is_automatic = arguments.is_automatic(rows == cols);
        let mut method = if is_automatic {
            Choice { name: MethodName::Direct, reason: None }
        } else {
            Choice::first(arguments, &mut &matrix)?
        };
        let is_least_squares = method.name.is_least_squares();
        for warning in method.warnings(arguments, &mut &matrix)? {
            self.progress.suspend(|| output::diagnostic(&warning));
        }
        let read = |reader: Option<Reader>, path: &Option<PathBuf>, fit| {
            reader.zip(path.as_ref()).map(|(reader, path)| Columns::<T>::read(reader, path, fit)).transpose()
        };
        let b = read(self.b.take(), &arguments.rhs, Fit::right_hand_side(rows))?;
        let null_vectors = read(self.null_vectors.take(), &arguments.null_space, Fit::null_space(cols))?;
        let file = self.coordinates.take().zip(arguments.preconditioner.coordinates.as_ref());
        let given = file.map(|(reader, path)| read_coordinates(reader, path, rows)).transpose()?;
        let coordinates = given.as_ref().or(self.known_coordinates.as_ref());
        let a = Csr::new(handle.device(), matrix)?;
        self.progress.inc(1);
        self.progress.set_message(format!("solving on {}", handle.device()));

        let mut start = Instant::now();
        let mut system = PlannedSystem::new(handle, arguments, (&a, is_least_squares), b, null_vectors, coordinates)?;
        let mut findings = arguments.preconditioner.settle(handle, &a, &mut system.preconditioner)?;
        let (mut setup_time, mut solve_time) = (Duration::ZERO, Duration::ZERO);
        let mut lap = || std::mem::replace(&mut start, Instant::now()).elapsed();
        let automatic = is_automatic.then(|| system.solve_automatically(handle, coordinates)).transpose()?;
        let (mut solver, outcomes) = loop {
            if let Some(outcome) = &automatic {
                solve_time = outcome.solve_time;
                setup_time = lap() - solve_time;
                let measurer = Solver::new(handle.device(), method.method(arguments), rows)?;
                (method, findings) = automatic::describe(outcome.kept(), arguments);
                break (measurer, outcome.kept().outcomes.clone());
            }
            let mut solver = Solver::with_shape(handle.device(), method.method(arguments), (rows, cols))?;
            handle.stream().synchronize()?;
            setup_time += lap();
            let outcomes = system.run(handle, &mut solver, Purpose::Solving)?;
            solve_time += lap();
            match method.next(arguments, worst(&outcomes)) {
                Some(next) => method = next,
                None => break (solver, outcomes),
            }
        };
        let x = Columns { count: outcomes.len(), elements: handle.download(&system.vectors.x)? };
        let [scaled_residual, unprojected_residual] =
            arguments
                .other_residuals(&outcomes, is_least_squares, |purpose| system.run(handle, &mut solver, purpose))?;
        let solution = Solution {
            start_of_x: x.elements[..cols.min(output::SHOWN + 1)].into(),
            rows,
            cols,
            nnz: a.nnz(),
            method,
            findings,
            outcomes,
            automatic,
            scaled_residual,
            unprojected_residual,
            setup_time,
            solve_time,
        };
        Ok((solution, x))
    }
}
