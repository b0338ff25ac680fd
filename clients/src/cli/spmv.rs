//! `respar spmv`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use respar::matrix_market::{Field, Reader, Writer};
use respar::{Buffer, Csr, Handle, HostCsr};
use respar_clients::number::{Number, Position};
use respar_clients::reference::arithmetic::norm;
use respar_clients::source::{Job, Source};
use serde_json::json;

use crate::{Options, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Matrix Market file or a generator
    matrix: PathBuf,
    /// The vector, as a Matrix Market file [default: ones]
    #[arg(long, value_name = "FILE")]
    x: Option<PathBuf>,
    /// Multiply by the transpose, without conjugating
    #[arg(long)]
    transpose: bool,
    /// Write the result as a Matrix Market file, compressed if the name ends in .gz
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the operation's graph, for Graphviz
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
}

struct Multiply<'a> {
    arguments: &'a Arguments,
    json: bool,
    x: Option<Reader>,
    handle: Handle,
    progress: ProgressBar,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    let handle = options.handle()?;
    let progress = output::progress(3).with_message(format!("loading {}", arguments.matrix.display()));
    let (source, x) = (Source::open(&arguments.matrix)?, arguments.x.as_ref().map(Reader::open).transpose()?);
    let complex = x.as_ref().is_some_and(|x| x.header().field == Field::Complex);
    source.load_for(complex, Multiply { arguments, json: options.json, x, handle, progress })
}

impl Job for Multiply<'_> {
    type Output = ();

    fn run<T: Number, I: Position>(self, matrix: HostCsr<T, I>) -> Result<()> {
        let Self { arguments, json, x, mut handle, progress } = self;
        let device = handle.device().clone();
        let a = Csr::new(&device, matrix)?;
        let op = if arguments.transpose { a.transposed() } else { (&a).into() };
        let x = x.map_or_else(|| Ok(vec![T::real(1.0); op.cols()]), Reader::read_vector)?;
        if let Some(path) = &arguments.x {
            let (len, needed, axis) = (x.len(), op.cols(), if arguments.transpose { "rows" } else { "columns" });
            ensure!(len == needed, "{}: x has {len} elements, but the matrix has {needed} {axis}", path.display());
        }

        progress.inc(1);
        progress.set_message(format!("multiplying on {device}"));
        let (x, mut y) = (Buffer::from_vec(&device, x)?, Buffer::zeros(&device, op.rows())?);
        let mut multiply = |handle: &mut Handle| handle.spmv(T::real(1.0), op, &x, T::default(), &mut y);
        if let Some(path) = &arguments.dot {
            output::file(path, &handle.capture(&mut multiply)?.to_dot())?;
        }
        multiply(&mut handle)?;
        let y = y.into_vec()?;

        progress.inc(1);
        if let Some(path) = &arguments.output {
            progress.set_message(format!("writing {}", path.display()));
            Writer::new().write_vector(path, &y)?;
        }
        drop(progress);

        let (matrix, norm) = (arguments.matrix.display().to_string(), norm(y.iter().map(|y| y.widen())));
        if json {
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
            facts.into_iter().chain(arguments.output.iter().map(|path| ("written to", path.display().to_string()))),
        )
    }
}
