//! `respar spmv`.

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
use crate::output::Progress;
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
        if let Some(path) = &arguments.x {
            let (len, needed, axis) = (x.len(), op.cols(), if arguments.transpose { "rows" } else { "columns" });
            ensure!(len == needed, "{}: x has {len} elements, but the matrix has {needed} {axis}", path.display());
        }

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

        let (matrix, norm) = (arguments.matrix.display().to_string(), norm(y.iter().map(|y| y.widen())));
        if options.json {
            return output::json(&json!({
                "matrix": matrix,
                "rows": a.rows(),
                "cols": a.cols(),
                "nnz": a.nnz(),
                "device": device.to_string(),
                "graph_test": handle.graph_test_mode().to_string(),
                "graphs_replayed": handle.graphs_replayed(),
                "norm2_y": norm,
            }));
        }
        let facts = [
            ("matrix", matrix),
            ("shape", format!("{} × {}", a.rows(), a.cols())),
            ("entries", a.nnz().to_string()),
            ("device", format!("{device:?}, {}", device.name())),
            ("graph test", handle.graph_test_mode().to_string()),
            ("graphs replayed", handle.graphs_replayed().to_string()),
            ("y", output::vector(&y)),
            ("2-norm of y", format!("{norm:?}")),
        ];
        output::facts(
            facts
                .into_iter()
                .chain(arguments.result.output.iter().map(|path| ("written to", path.display().to_string()))),
        )
    }
}
