//! The `respar` command.

mod allocator;
mod bench;
mod convert;
mod devices;
mod files;
mod info;
mod launcher;
mod output;
mod plot;
mod product;
#[cfg(feature = "mpi")]
mod ranks;
mod signals;
mod solve;
mod spgemm;
mod spmm;
mod spmv;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand};
use respar::files::Reader;
use respar::{Device, DeviceKind, ErrorKind, GraphTest, Handle};
use respar_clients::source::Source;

/// Sparse linear algebra on the CPU and on GPUs.
#[derive(Parser)]
#[command(name = "respar", version, after_help = matrix_help())]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// List the devices, and why any kind is missing
    Devices,
    /// Show a matrix's shape, entries, row lengths and pattern
    #[command(after_help = matrix_help())]
    Info(info::Arguments),
    /// Write a matrix to a file of any type
    #[command(after_help = matrix_help())]
    Convert(convert::Arguments),
    /// Multiply a matrix by a vector
    #[command(after_help = matrix_help())]
    Spmv(spmv::Arguments),
    /// Multiply a matrix by a dense one
    #[command(after_help = matrix_help())]
    Spmm(spmm::Arguments),
    /// Multiply two sparse matrices
    #[command(after_help = matrix_help())]
    Spgemm(spgemm::Arguments),
    /// Solve a linear system
    #[command(after_help = matrix_help())]
    Solve(solve::Arguments),
    /// Measure respar against cuSPARSE, MKL, hypre or SciPy
    #[command(after_help = matrix_help())]
    Bench(bench::Arguments),
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
struct Options {
    /// cpu, cuda[:N] or hip[:N] [default: RESPAR_DEVICE, else a GPU if there is one, else the CPU]
    #[arg(long, global = true, value_parser = parse_device)]
    device: Option<NamedDevice>,
    /// Threads for files, and for the device if it is the CPU [default: RESPAR_THREADS, or every core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// off, once or strict: send each operation through a graph [default: RESPAR_GRAPH_TEST, else off]
    #[arg(long, global = true, value_name = "MODE")]
    graph_test: Option<GraphTest>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

fn matrix_help() -> String {
    format!(
        "A file to read is Matrix Market, plain or gzipped, unless its name ends in .tar.gz, .npz, .npy, .txt or .csv.\n\
         The name - is standard input. MATRIX is such a file, or a generator:\n{}",
        respar_clients::generators::names()
    )
}

#[derive(Clone)]
struct NamedDevice {
    name: String,
    /// Not among several ranks, which would all open the first GPU.
    opened: Option<respar::Result<Device>>,
}

/// A malformed name is a usage error. A device that is missing is a failure of the run.
fn parse_device(name: &str) -> respar::Result<NamedDevice> {
    match (!launcher::has_company()).then(|| name.parse::<Device>()) {
        Some(Err(error)) if error.kind() == ErrorKind::InvalidArgument => Err(error),
        opened => Ok(NamedDevice { name: name.into(), opened }),
    }
}

fn exit_with(error: &clap::Error) -> ! {
    if launcher::is_silent() {
        if !error.use_stderr() {
            std::process::exit(0)
        }
        // If the first rank has this error too, the launcher ends the job meanwhile, and so it is printed once.
        std::thread::sleep(std::time::Duration::from_secs(5));
    }
    error.exit()
}

/// Exits with the status of wrong usage.
fn usage_error(message: &str) -> ! {
    exit_with(&Cli::command().error(clap::error::ErrorKind::ArgumentConflict, message))
}

impl Options {
    /// Zero means one for each core.
    fn file_threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    fn reader(&self, path: &Path) -> respar::Result<Reader> {
        Ok(Reader::open(path)?.threads(self.file_threads()))
    }

    fn source(&self, name: &Path) -> Result<Source> {
        Ok(Source::open(name)?.threads(self.file_threads()))
    }

    fn device(&self) -> respar::Result<Device> {
        let open = |NamedDevice { name, opened }| opened.unwrap_or_else(|| name.parse());
        self.with_threads(self.device.clone().map_or_else(Device::default, open)?)
    }

    fn with_threads(&self, device: Device) -> respar::Result<Device> {
        match self.threads {
            Some(threads) if device.kind() == DeviceKind::Cpu => Device::cpu(threads.into()),
            _ => Ok(device),
        }
    }

    fn handle(&self) -> respar::Result<Handle> {
        self.handle_on(&self.device()?)
    }

    fn handle_on(&self, device: &Device) -> respar::Result<Handle> {
        let mut handle = Handle::new(device)?;
        if let Some(mode) = self.graph_test {
            handle.set_graph_test_mode(mode);
        }
        Ok(handle)
    }
}

fn run(Cli { command, options }: Cli) -> Result<ExitCode> {
    if matches!(command, Command::Devices | Command::Info(_) | Command::Convert(_)) {
        launcher::work_alone();
    }
    #[cfg(feature = "mpi")]
    if ranks::takes(&command) {
        return ranks::run(&command, &options);
    }
    if let Some((0, ranks @ 2..)) = launcher::place() {
        output::diagnostic(&format!("warning: without the feature mpi, each of the {ranks} ranks does all the work"));
    }
    match command {
        Command::Devices => devices::run(&options),
        Command::Info(arguments) => info::run(&arguments, &options),
        Command::Convert(arguments) => convert::run(&arguments, &options),
        Command::Spmv(arguments) => spmv::run(&arguments, &options),
        Command::Spmm(arguments) => spmm::run(&arguments, &options),
        Command::Spgemm(arguments) => spgemm::run(&arguments, &options),
        Command::Bench(arguments) => bench::run(&arguments, &options),
        Command::Solve(arguments) => return solve::run(&arguments, &options),
    }
    .map(|()| ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    _ = respar::files::DRAFT_WATCHER.set(signals::watch_draft);
    run(Cli::try_parse().unwrap_or_else(|error| exit_with(&error))).unwrap_or_else(|error| fail(&error))
}

fn fail(error: &anyhow::Error) -> ExitCode {
    // The reader, such as `head`, has all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // Such as for a thread that cannot start.
    let is_out_of_memory = error.downcast_ref::<respar::Error>().is_some_and(|e| e.kind() == ErrorKind::OutOfMemory);
    let message = format!("{error:#}");
    let kind = if is_out_of_memory && !message.contains("memory") { "out of memory: " } else { "" };
    output::diagnostic(&format!("error: {kind}{message}"));
    ExitCode::FAILURE
}
