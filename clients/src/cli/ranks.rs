//! The command under an MPI launcher.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use respar::{Error, ErrorKind, Handle};
use respar_clients::number::Number;
use respar_mpi::mpi::raw::AsRaw;
use respar_mpi::mpi::{self, Threading};
use respar_mpi::{Communicator, Partition};

use crate::files::{self, ResultFile};
use crate::{Command, Options, launcher, output, usage_error};

/// This process, as one of the ranks.
pub struct Rank<'a> {
    pub options: &'a Options,
    pub comm: Communicator,
    pub handle: Handle,
}

/// One rank alone runs every command as usual, apart from the benchmarks that have a form for ranks.
pub fn takes(command: &Command) -> bool {
    launcher::has_company()
        || (launcher::place().is_some() && matches!(command, Command::Bench(it) if it.spans_ranks()))
}

pub fn run(command: &Command, options: &Options) -> Result<ExitCode> {
    match command {
        Command::Solve(arguments) => arguments.check_usage_on_ranks(),
        Command::Spmv(arguments) => arguments.check_usage_on_ranks(),
        Command::Bench(arguments) if arguments.spans_ranks() => arguments.check_usage_on_ranks(),
        _ => usage_error("only solve, spmv, bench solve, bench spmv and bench cg run on several ranks"),
    }
    let (universe, _) = mpi::initialize_with_threading(Threading::Multiple).context("MPI has already started")?;
    // Unwinding would finalize MPI, which waits for the other ranks.
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print(panic);
        std::process::exit(101)
    }));
    let name = options.device.as_ref().map(|device| &*device.name);
    // SAFETY: the world's communicator lives as long as MPI.
    let comm =
        unsafe { Communicator::from_raw(universe.world().as_raw(), name, &|device| options.with_threads(device)) };
    let outcome = comm.and_then(|comm| {
        let status = comm
            .together(|| Rank::new(&comm, options).and_then(|mut rank| rank.run(command)).map_err(as_library_error))?;
        // The first rank may yet fail to write.
        comm.agree(Ok(status))
    });
    // Once one rank has exited with a failure, the launcher ends the rest. So the message comes before MPI's end.
    Ok(outcome.unwrap_or_else(|error| crate::fail(&error.into())))
}

pub fn as_library_error(error: anyhow::Error) -> Error {
    Error::new(error.downcast_ref::<Error>().map_or(ErrorKind::Other, Error::kind), format!("{error:#}"))
}

pub fn refuse_standard_input<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>) {
    let is_a_stream =
        |path: &PathBuf| path == Path::new("-") || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    if inputs.into_iter().any(is_a_stream) {
        usage_error("every rank reads its part of a file, so none can be standard input or a pipe");
    }
}

impl<'a> Rank<'a> {
    fn new(comm: &Communicator, options: &'a Options) -> Result<Self> {
        Ok(Self { options, comm: comm.clone(), handle: options.handle_on(comm.device())? })
    }

    fn run(&mut self, command: &Command) -> Result<ExitCode> {
        match command {
            Command::Solve(arguments) => arguments.run_on_ranks(self),
            Command::Spmv(arguments) => arguments.run_on_ranks(self).map(|()| ExitCode::SUCCESS),
            Command::Bench(arguments) => arguments.run_on_ranks(self).map(|()| ExitCode::SUCCESS),
            _ => unreachable!("it is wrong usage"),
        }
    }

    /// Only the first rank writes.
    pub fn is_first(&self) -> bool {
        self.comm.rank() == 0
    }

    pub fn check_outputs(&self, outputs: &[(&str, &Option<PathBuf>)]) -> Result<()> {
        if self.is_first() { files::check_outputs(outputs) } else { Ok(()) }
    }

    pub fn setting(&self) -> output::Setting<'_> {
        output::Setting { handle: &self.handle, ranks: Some((self.comm.ranks(), self.comm.transport().to_string())) }
    }

    /// Writes `count` vectors, of which `own` has this rank's parts. On the first rank, it gives what a summary shows of the first.
    pub fn write<T: Number>(&self, file: &ResultFile, rows: &Partition, count: usize, own: &[T]) -> Result<Vec<T>> {
        let mut start = Vec::new();
        rows.read_on_first_rank(count, own, |element| {
            start.extend((0..rows.total().min(output::SHOWN + 1)).map(|row| element(row, 0)));
            let fetch = |row, vector| element(row, vector).widen();
            let shape = (rows.total(), count);
            file.write(self.options, |writer, path| writer.write_fetched(path, shape, T::IS_COMPLEX, &fetch))
                .map_err(as_library_error)
        })?;
        Ok(start)
    }
}
