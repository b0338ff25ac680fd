//! `respar spmv`.

#[cfg(feature = "mpi")]
mod ranks;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use respar::files::Reader;
use respar::{Buffer, Csr, Handle, HostCsr};
use respar_clients::number::{Number, Position};
use respar_clients::reference::arithmetic::norm;
use respar_clients::source::Job;
use respar_runtime::fallible;
use serde_json::json;

use crate::files::{self, ResultFile};
use crate::output::{Progress, Setting};
use crate::{Options, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a generator
    matrix: PathBuf,
    /// The vector [default: ones]
    #[arg(long, value_name = "FILE")]
    x: Option<PathBuf>,
    /// Multiply by the transpose, without conjugating
    #[arg(long)]
    transpose: bool,
    #[command(flatten)]
    result: ResultFile,
    /// Write the operation's graph, for Graphviz
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
}

struct Multiply<'a> {
    arguments: &'a Arguments,
    options: &'a Options,
    x: Option<Reader>,
    handle: Handle,
    progress: Progress,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    files::check_inputs([&arguments.matrix].into_iter().chain(&arguments.x));
    files::check_outputs(&[("--output", &arguments.result.output), ("--dot", &arguments.dot)])?;
    let handle = options.handle()?;
    let progress = output::progress(3, format!("loading {}", arguments.matrix.display()));
    let (source, x) =
        (options.source(&arguments.matrix)?, arguments.x.as_ref().map(|path| options.reader(path)).transpose()?);
    let complex = x.as_ref().is_some_and(Reader::is_complex);
    source.load_for(complex, Multiply { arguments, options, x, handle, progress })
}

impl Job for Multiply<'_> {
    type Output = ();

    fn run<T: Number, I: Position>(self, matrix: HostCsr<T, I>) -> Result<()> {
        let Self { arguments, options, x, mut handle, progress } = self;
        let device = handle.device().clone();
        let a = Csr::new(&device, matrix)?;
        let op = if arguments.transpose { a.transposed() } else { (&a).into() };
        let x = x.map_or_else(|| fallible::filled(T::real(1.0), op.cols()), Reader::read_vector)?;
        arguments.check_len_of_x(x.len(), op.cols())?;

        progress.inc(1);
        progress.set_message(format!("multiplying on {device}"));
        let (x, mut y) = (Buffer::from_vec(&device, x)?, Buffer::zeros(&device, op.rows())?);
        let mut multiply = |handle: &mut Handle| handle.spmv(T::real(1.0), op, &x, T::default(), &mut y);
        if let Some(path) = &arguments.dot {
            files::write_text(path, &handle.capture(&mut multiply)?.to_dot())?;
        }
        multiply(&mut handle)?;
        let y = y.into_vec()?;

        progress.inc(1);
        progress.set_message("writing the result");
        arguments.result.write(options, |writer, path| writer.write_vector(path, &y))?;
        drop(progress);

        let norm = norm(y.iter().map(|y| y.widen()));
        Summary { shape: (a.rows(), a.cols()), nnz: a.nnz(), y: &y, norm }.print(
            arguments,
            options,
            &Setting::alone(&handle),
        )
    }
}

impl Arguments {
    fn check_len_of_x(&self, len: usize, needed: usize) -> Result<()> {
        let (Some(path), axis) = (&self.x, if self.transpose { "rows" } else { "columns" }) else { return Ok(()) };
        ensure!(len == needed, "{}: x has {len} elements, but the matrix has {needed} {axis}", path.display());
        Ok(())
    }
}

struct Summary<'a, T> {
    shape: (usize, usize),
    nnz: usize,
    /// All of it, or more than is shown.
    y: &'a [T],
    norm: f64,
}

impl<T: Number> Summary<'_, T> {
    fn print(self, arguments: &Arguments, options: &Options, setting: &Setting) -> Result<()> {
        let (Self { shape: (rows, cols), nnz, y, norm }, matrix) = (self, arguments.matrix.display().to_string());
        if options.json {
            return setting
                .print_json(json!({"matrix": matrix, "rows": rows, "cols": cols, "nnz": nnz, "norm2_y": norm}));
        }
        let facts = [
            ("matrix", matrix),
            ("shape", format!("{rows} × {cols}")),
            ("entries", nnz.to_string()),
            ("device", setting.describe()),
            ("graph test", setting.handle.graph_test_mode().to_string()),
            ("graphs replayed", setting.handle.graphs_replayed().to_string()),
            ("y", output::vector(y)),
            ("2-norm of y", format!("{norm:?}")),
        ];
        let written = arguments.result.output.iter().map(|path| ("written to", path.display().to_string()));
        output::facts(facts.into_iter().chain(written))
    }
}
