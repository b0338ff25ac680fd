//! `respar solve`.

mod automatic;
mod columns;
mod method;
mod planned;
mod preconditioner;
mod scaling;
mod summary;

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
use respar_runtime::fallible;

use crate::files::{self, ResultFile};
use crate::output::Progress;
use crate::{Options, output, plot, usage_error};
use columns::{Columns, Fit, read_coordinates};
use method::{Choice, MethodName, is_hermitian};
use planned::PlannedSystem;
use preconditioner::PreconditionerChoice;
use summary::{Solution, worst};

const NOT_CONVERGED: u8 = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a generator
    matrix: PathBuf,
    /// The right-hand side, or one in each column [default: the matrix times ones]
    #[arg(long, value_name = "FILE")]
    rhs: Option<PathBuf>,
    /// The method [default: direct if that is cheap, else one that suits the matrix, and the next if one fails; with --precond, --max-iters or --plot, an iterative one]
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
    let is_named_other_than = |methods: [_; 2]| arguments.method.is_some_and(|method| !methods.contains(&method));
    if arguments.restart.is_some() && is_named_other_than([MethodName::Gmres, MethodName::Fgmres]) {
        usage_error("--restart is only for --method gmres or fgmres");
    }
    if arguments.damping.is_some() && is_named_other_than([MethodName::Lsqr, MethodName::Lsmr]) {
        usage_error("--damping is only for --method lsqr or lsmr");
    }
    let steers_iterations =
        arguments.preconditioner.is_given() || arguments.max_iters.is_some() || arguments.plot.is_some();
    if arguments.method == Some(MethodName::Direct) && (steers_iterations || arguments.null_space.is_some()) {
        usage_error("--method direct takes none of --precond, --coordinates, --max-iters, --null-space and --plot");
    }
    arguments.preconditioner.check_usage();
    let null_file = arguments.null_space.as_ref().filter(|&path| path != Path::new("constant"));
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
        let solution = self.solve(matrix)?;
        let (arguments, outcome) = (self.arguments, worst(&solution.outcomes));
        self.progress.inc(1);
        self.write(&solution)?;
        self.progress.finish_and_clear();
        solution.warn(arguments);
        let print = if self.options.json { Solution::print_json } else { Solution::print };
        let printed = print(&solution, arguments, &self.handle);
        if outcome.converged() {
            return printed.map(|()| ExitCode::SUCCESS);
        }
        output::diagnostic(&format!("error: {}", solution.failure(arguments)));
        Ok(ExitCode::from(NOT_CONVERGED))
    }
}

impl Solve<'_> {
    fn solve<T: Number, I: Position>(&mut self, matrix: HostCsr<T, I>) -> Result<Solution<T>> {
        let (arguments, handle, (rows, cols)) = (self.arguments, &mut self.handle, (matrix.rows(), matrix.cols()));
        let is_automatic = arguments.is_automatic(rows == cols);
        let mut method = if is_automatic {
            Choice { name: MethodName::Direct, reason: None }
        } else {
            Choice::first(arguments, &matrix)?
        };
        let is_least_squares = method.name.is_least_squares();
        if arguments.preconditioner.reads_only_lower_triangle() && !is_least_squares && !is_hermitian(&matrix)? {
            self.progress.suspend(|| {
                output::diagnostic("warning: ic0 reads only the lower triangle, but the upper is not its mirror image")
            });
        }
        if matches!(arguments.method, Some(MethodName::Cg | MethodName::Minres)) && !is_hermitian(&matrix)? {
            let (name, kind) = (name_of(method.name), if T::IS_COMPLEX { "Hermitian" } else { "symmetric" });
            self.progress
                .suspend(|| output::diagnostic(&format!("warning: {name} needs a {kind} matrix, but this one is not")));
        }
        let read = |reader: Option<Reader>, path: &Option<PathBuf>, fit| {
            reader.zip(path.as_ref()).map(|(reader, path)| Columns::<T>::read(reader, path, fit)).transpose()
        };
        let b = read(self.b.take(), &arguments.rhs, Fit { what: "the right-hand side", len: rows, side: "rows" })?;
        let fit = Fit { what: "the null space", len: cols, side: "columns" };
        let null_vectors = read(self.null_vectors.take(), &arguments.null_space, fit)?;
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
            let outcomes = system.solve(handle, &mut solver)?;
            solve_time += lap();
            match method.next(arguments, worst(&outcomes)) {
                Some(next) => method = next,
                None => break (solver, outcomes),
            }
        };
        let x = Columns { count: outcomes.len(), elements: handle.download(&system.x)? };
        let may_hide = worst(&outcomes).converged() && !arguments.scale_rows && !is_least_squares;
        let scaled_residual = may_hide.then(|| system.scaled_residual(handle, &mut solver)).transpose()?;
        let is_projected = arguments.null_space.is_some() && !is_least_squares;
        let unprojected_residual =
            is_projected.then(|| system.unprojected_residual(handle, &mut solver)).transpose()?;
        Ok(Solution {
            x,
            rows,
            nnz: a.nnz(),
            method,
            findings,
            outcomes,
            automatic,
            scaled_residual,
            unprojected_residual,
            setup_time,
            solve_time,
        })
    }

    fn write<T: Number>(&self, Solution { x, method, outcomes, .. }: &Solution<T>) -> Result<()> {
        let Arguments { matrix, preconditioner, rtol, result, plot, .. } = self.arguments;
        result.write(self.options, |writer, path| match x.count {
            1 => writer.write_vector(path, &x.elements),
            count => writer.write_dense(path, (x.rows(), count), &x.row_by_row()?),
        })?;
        let Some(path) = plot else { return Ok(()) };
        let name = matrix.file_name().unwrap_or_default().display();
        let title = format!("{name}: {}, preconditioner {}", name_of(method.name), preconditioner.name());
        // The first guess is zero, so the first residual is b.
        let history = &worst(outcomes).history;
        let b_norm = history[0].max(f64::MIN_POSITIVE);
        let history = fallible::collect(history.iter().map(|residual| residual / b_norm))?;
        files::write_text(path, &plot::residuals(&title, &history, *rtol)?)
    }
}
