//! `respar bench`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{env, process::Command};

use anyhow::{Context, Result};
use respar::{DeviceKind, HostCsr};
use respar_clients::bench::{Bench, Record, peak_of_reading, time_first_result};
use respar_clients::generators::{benchmark_set, irregular_set};
use respar_clients::source::Source;

use crate::{Options, allocator, files, output};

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
    type Measure = fn(&Bench, &str, HostCsr<f64>) -> Result<Vec<Record>>;
    let (names, measure): (_, Measure) = match benchmark {
        Benchmark::Spmv(given) => (given.or(&set, &irregular), Bench::spmv),
        Benchmark::CSpmv(given) => (given.or(&set, &irregular), Bench::c_spmv),
        Benchmark::Spmm(given) => (given.or(&set, &irregular), Bench::spmm),
        Benchmark::Sddmm(given) => (given.or(&set, &irregular), Bench::sddmm),
        Benchmark::Spgemm(given) => (given.or(&set[..4], &irregular[..2]), Bench::spgemm),
        Benchmark::Transpose(given) => (given.or(&set, &irregular), Bench::transpose),
        Benchmark::Spsv(given) => (given.or(&set, square), Bench::spsv),
        Benchmark::Ilu0(given) => (given.or(&set[..4], square), Bench::ilu0),
        Benchmark::Cg(given) => (given.or(systems, meshes), Bench::cg),
        Benchmark::Bicgstab(given) => (given.or(systems, meshes), Bench::bicgstab),
        Benchmark::Gmres(given) => (given.or(systems, meshes), Bench::gmres),
        Benchmark::Solve(given) => (given.or(&solve_set.split(' ').collect::<Vec<_>>(), meshes), Bench::launch),
        Benchmark::Direct(given) => {
            (given.or(&direct_set, &["mesh2:300000".into(), "mesh3:100000".into()]), Bench::direct)
        }
        Benchmark::Launch(given) => (given.or(&["stencil5:256"], &irregular), Bench::launch),
        Benchmark::Read(given) => (given.or(&["stencil7:100", "uniform:400000"], &irregular), Bench::launch),
        _ => (Vec::new(), Bench::launch),
    };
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

/// Columns that no record fills are left out.
fn print_table(records: &[Record]) -> Result<()> {
    type Cell = fn(&Record) -> Option<String>;
    let columns: [(&str, Cell); 21] = [
        ("matrix", |r| Some(r.matrix.clone())),
        ("variant", |r| Some(r.variant.into())),
        ("µs", |r| Some(format_time(r.time_us))),
        ("peer", |r| r.peer.clone()),
        ("peer µs", |r| r.peer_time_us.map(format_time)),
        ("speedup", |r| r.speedup.map(|ratio| format!("{ratio:.2}×"))),
        ("its best format", |r| r.best_peer.clone().filter(|_| r.best_peer != r.peer)),
        ("speedup over it", |r| r.best_speedup.filter(|_| r.best_peer != r.peer).map(|ratio| format!("{ratio:.2}×"))),
        ("bandwidth", |r| r.bandwidth_share.map(|share| format!("{:.0}%", 100.0 * share))),
        ("plan, in calls", |r| r.plan_time_us.map(|time| format!("{:.0}", time / r.time_us))),
        ("the peer's", |r| r.peer_plan_time_us.map(|time| format!("{:.0}", time / r.time_us))),
        ("repaid after", |r| r.break_even_calls.map(|calls| calls.to_string())),
        ("size", |r| r.size_ratio.map(|ratio| format!("{ratio:.2}×"))),
        ("workspace", |r| r.workspace_ratio.map(|ratio| format!("{ratio:.3}×"))),
        ("levels", |r| r.levels.map(|levels| levels.to_string())),
        ("complexity", |r| r.operator_complexity.map(|ratio| format!("{ratio:.2}"))),
        ("entries", |r| r.factor_entries.map(|count| count.to_string())),
        ("the peer's entries", |r| r.peer_factor_entries.map(|count| count.to_string())),
        ("iterations", |r| r.iterations.map(|count| count.to_string())),
        ("the peer's iterations", |r| r.peer_iterations.map(|count| count.to_string())),
        ("nodes", |r| r.nodes.map(|nodes| nodes.to_string())),
    ];
    let (header, cells): (Vec<_>, Vec<_>) =
        columns.into_iter().filter(|(_, cell)| records.iter().any(|r| cell(r).is_some())).unzip();
    output::table(&header, 2, records.iter().map(|r| cells.iter().map(|cell| cell(r).unwrap_or("-".into())).collect()))
}

fn format_time(microseconds: f64) -> String {
    format!("{microseconds:.*}", if microseconds < 100.0 { 2 } else { 0 })
}

fn print_means(records: &[Record]) -> Result<()> {
    let first_matrix = records.iter().take_while(|record| record.matrix == records[0].matrix);
    let mean_of = |variant: &str, speedup: fn(&Record) -> Option<f64>| {
        let speedups: Vec<_> = records.iter().filter(|r| r.variant == variant).filter_map(speedup).collect();
        let mean = (speedups.iter().map(|ratio| ratio.ln()).sum::<f64>() / speedups.len() as f64).exp();
        (speedups.len() > 1).then_some(mean)
    };
    let mean = |&Record { variant, .. }: &Record| {
        let (mean, over_best) = (mean_of(variant, |r| r.speedup)?, mean_of(variant, |r| r.best_speedup)?);
        let aside = if over_best < mean { format!(" ({over_best:.2}× its best format)") } else { String::new() };
        Some(format!("{variant}: {mean:.2}×{aside}"))
    };
    let means: Vec<_> = first_matrix.filter_map(mean).collect();
    if means.is_empty() { Ok(()) } else { output::line(&format!("\ngeometric means: {}", means.join("; "))) }
}
