//! `respar bench`.

#[cfg(feature = "mpi")]
mod ranks;
mod table;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{env, process::Command};

use anyhow::{Context, Result};
use respar::{DeviceKind, HostCsr};
use respar_clients::bench::{Bench, Record, peak_of_reading, time_first_result};
use respar_clients::generators::{benchmark_set, irregular_set};
use respar_clients::source::Source;

use crate::{Options, allocator, files, output};
use table::{print_means, print_table};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    benchmark: Benchmark,
    /// Write the graphs of the measured calls, for Graphviz
    #[arg(long, global = true, value_name = "FILE")]
    dot: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Benchmark {
    /// Products in f64: packed, from live CSR, and packed for the transpose
    Spmv(Matrices),
    /// Products in f64 through the installed C library, with no preprocessing: from CSR, from COO, and transposed
    CSpmv(Matrices),
    /// Products in f32 with dense matrices of 8 and 64 columns
    Spmm(Matrices),
    /// Sampled products in f32 of dense matrices of 8 and 64 columns
    Sddmm(Matrices),
    /// The square of a matrix in f64, with and without planning
    Spgemm(Matrices),
    /// Transposition in f64, with and without planning
    Transpose(Matrices),
    /// Batches of tridiagonal systems in f64
    Tridiagonal {
        /// SYSTEMSxROWS; or a file or a generator, whose rows are cut into systems of 256
        #[arg(value_name = "MATRIX", default_value = "65536x256")]
        batches: Vec<PathBuf>,
    },
    /// Solves in f64 with the lower triangle, made diagonally dominant, and its analysis
    Spsv(Matrices),
    /// The ILU(0) refactorization in f64 of a matrix made diagonally dominant, and its analysis
    Ilu0(Matrices),
    /// An iteration of conjugate gradients in f64, on a positive definite matrix
    Cg(Matrices),
    /// An iteration of BiCGSTAB in f64
    Bicgstab(Matrices),
    /// An iteration of GMRES(30) in f64
    Gmres(Matrices),
    /// The set-up, the refresh and the solve of CG with multigrid in f64, on a positive definite matrix
    Solve(Matrices),
    /// The analysis, the refactorization and the solve of the direct solver in f64
    Direct(Matrices),
    /// Formulas in f64: a triad, and three outputs with a dot product
    Fused {
        /// The length of the vectors
        #[arg(value_name = "LENGTH", default_value = "67108864")]
        len: NonZeroUsize,
    },
    /// A small product inside a graph, and the host's cost of a call and of a replay
    Launch(Matrices),
    /// The host's cost of enqueuing a write of a stream value
    WriteValue,
    /// A new process's time to its first result, with and without the cache of kernels
    Startup,
    /// Reading and writing Matrix Market in f64, beside SciPy
    Read(Matrices),
    /// The process in which `read` measures memory
    #[command(hide = true)]
    ReadOnce { file: PathBuf },
    /// One process of `startup`
    #[command(hide = true)]
    FirstResult,
}

#[derive(clap::Args)]
struct Matrices {
    /// Files or generators [default: the benchmark's own]
    #[arg(value_name = "MATRIX")]
    names: Vec<PathBuf>,
    /// Measure the irregular set's generators, and then any MATRIX
    #[arg(long)]
    irregular: bool,
}

impl Matrices {
    fn or(&self, default: &[impl AsRef<Path>], irregular: &[String]) -> Vec<PathBuf> {
        if self.irregular {
            irregular.iter().map(PathBuf::from).chain(self.names.clone()).collect()
        } else if self.names.is_empty() {
            default.iter().map(|name| name.as_ref().into()).collect()
        } else {
            self.names.clone()
        }
    }
}

type Measure = fn(&Bench, &str, HostCsr<f64>) -> Result<Vec<Record>>;

impl Benchmark {
    fn matrices_and_measure(&self, is_gpu: bool) -> (Vec<PathBuf>, Measure) {
        let set = benchmark_set(is_gpu).map(|generator| generator.to_string());
        let irregular = irregular_set(is_gpu).map(|generator| generator.to_string());
        let (square, meshes) = (&irregular[..4], &irregular[..3]);
        let systems: &[&str] =
            if is_gpu { &["stencil5:64", "stencil5:256", "stencil5:1024", "stencil7:200"] } else { &["stencil7:128"] };
        let solve_set = match is_gpu {
            true => {
                "stencil7:32 stencil7:64 stencil7:128 stencil7:200 stencil5:2048 stencil27:128 aniso7:128 jump7:128 mesh3:1600000 mesh2:3000000"
            }
            false => "stencil7:100 stencil5:1024 stencil27:80 aniso7:100 jump7:100 mesh3:600000 mesh2:1200000",
        };
        let direct_set =
            ["stencil7:32", if is_gpu { "stencil7:64" } else { "stencil7:48" }, "stencil5:256", "stencil5:1024"];
        match self {
            Self::Spmv(given) => (given.or(&set, &irregular), Bench::spmv),
            Self::CSpmv(given) => (given.or(&set, &irregular), Bench::c_spmv),
            Self::Spmm(given) => (given.or(&set, &irregular), Bench::spmm),
            Self::Sddmm(given) => (given.or(&set, &irregular), Bench::sddmm),
            Self::Spgemm(given) => (given.or(&set[..4], &irregular[..2]), Bench::spgemm),
            Self::Transpose(given) => (given.or(&set, &irregular), Bench::transpose),
            Self::Spsv(given) => (given.or(&set, square), Bench::spsv),
            Self::Ilu0(given) => (given.or(&set[..4], square), Bench::ilu0),
            Self::Cg(given) => (given.or(systems, meshes), Bench::cg),
            Self::Bicgstab(given) => (given.or(systems, meshes), Bench::bicgstab),
            Self::Gmres(given) => (given.or(systems, meshes), Bench::gmres),
            Self::Solve(given) => (given.or(&solve_set.split(' ').collect::<Vec<_>>(), meshes), Bench::launch),
            Self::Direct(given) => {
                (given.or(&direct_set, &["mesh2:300000".into(), "mesh3:100000".into()]), Bench::direct)
            }
            Self::Launch(given) => (given.or(&["stencil5:256"], &irregular), Bench::launch),
            Self::Read(given) => (given.or(&["stencil7:100", "uniform:400000"], &irregular), Bench::launch),
            _ => (Vec::new(), Bench::launch),
        }
    }
}

pub fn run(Arguments { benchmark, dot }: &Arguments, options: &Options) -> Result<()> {
    allocator::exit_on_any_failure();
    match benchmark {
        Benchmark::FirstResult => return output::line(&time_first_result()?.to_string()),
        Benchmark::ReadOnce { file } => return output::json(&peak_of_reading(file, options.file_threads())?),
        _ => files::check_outputs(&[("--dot", dot)])?,
    }
    // The checks' pool would otherwise start at its first use, and panic if it could not.
    rayon::ThreadPoolBuilder::new().build_global().context("the host is out of memory for threads")?;
    let handle = options.handle()?;
    let device = handle.device();
    let is_gpu = device.kind() != DeviceKind::Cpu;
    let (names, measure) = benchmark.matrices_and_measure(is_gpu);
    files::check_inputs(if let Benchmark::Tridiagonal { batches } = benchmark { batches } else { &names });
    // A mistyped name should not wait for the matrices before it.
    let sources = names.iter().map(|name| options.source(name)).collect::<Result<Vec<_>>>()?;

    let batches = match benchmark {
        Benchmark::Tridiagonal { batches } => batches.iter().map(|name| batch_of(name)).collect::<Result<_>>()?,
        _ => Vec::new(),
    };
    let bench = Bench::new(device, handle.graph_test_mode())?;
    let has_peer = names.len() + batches.len() > 0
        && !matches!(
            benchmark,
            Benchmark::Bicgstab(_) | Benchmark::Gmres(_) | Benchmark::Read(_) | Benchmark::Solve(_)
        );
    let note_missing_peer =
        |reason: &anyhow::Error| output::diagnostic(&format!("note: measuring without a peer: {reason:#}"));
    bench.missing_peer().filter(|_| has_peer).into_iter().for_each(note_missing_peer);
    let (progress, mut records) = (output::progress(names.len(), String::new()), Vec::new());
    let mut report = |measured: Vec<Record>| {
        records.extend_from_slice(&measured);
        progress.suspend(|| measured.iter().filter(|_| options.json).try_for_each(output::json))
    };
    for (path, source) in names.iter().zip(sources) {
        let name = path.display().to_string();
        progress.set_message(format!("loading {name}"));
        let coordinates = if let Benchmark::Solve(_) = benchmark { source.coordinates()? } else { None };
        let matrix = source.load_real()?;
        progress.set_message(format!("measuring {name}"));
        if let Benchmark::Read(_) = benchmark {
            let mut process = Command::new(env::current_exe()?);
            process.args(options.threads.map(|threads| format!("--threads={threads}"))).args([
                "bench",
                "read-once",
                "--",
            ]);
            let (measured, missing_peer) = bench.read(path, matrix, options.file_threads(), &mut process)?;
            progress.suspend(|| missing_peer.iter().for_each(note_missing_peer));
            report(measured)?;
        } else if let Benchmark::Solve(_) = benchmark {
            let (measured, missing_peer) = bench.solve(&name, matrix, coordinates.as_ref())?;
            progress.suspend(|| missing_peer.iter().for_each(note_missing_peer));
            report(measured)?;
        } else {
            report(measure(&bench, &name, matrix)?)?;
        }
        progress.inc(1);
    }
    for (name, count, rows) in batches {
        progress.set_message(format!("measuring {name}"));
        report(bench.tridiagonal(&name, count, rows)?)?;
    }
    // Its ticking would count against an idle device.
    progress.finish_and_clear();
    match benchmark {
        Benchmark::Launch(_) => report(bench.cpu_overheads()?)?,
        Benchmark::Fused { len } => report(bench.fused(len.get())?)?,
        Benchmark::WriteValue => report(bench.write_value()?)?,
        Benchmark::Startup => {
            report(bench.startup(Command::new(env::current_exe()?).args(["bench", "first-result"]))?)?
        }
        _ => {}
    }
    drop(progress);

    if !options.json {
        output::line(&format!("{device:?}, {}; memory bandwidth {:.0} GB/s\n", device.name(), bench.bandwidth()))?;
        print_table(&records)?;
        print_means(&records)?;
    }
    dot.iter()
        .try_for_each(|path| files::write_text(path, &records.iter().map(|record| &*record.dot).collect::<String>()))
}

/// The name, the number and the rows of some tridiagonal systems.
fn batch_of(name: &Path) -> Result<(String, usize, usize)> {
    const ROWS: usize = 256;
    let text = name.display().to_string();
    let size = text.split_once(['x', 'X', '×']).and_then(|(count, rows)| count.parse().ok().zip(rows.parse().ok()));
    if let Some((count, rows)) = size {
        return Ok((text, count, rows));
    }
    let unknowns = Source::open(name)?.load_real()?.rows();
    Ok((text, unknowns.div_ceil(ROWS), unknowns.min(ROWS)))
}
