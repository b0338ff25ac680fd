//! `respar spmm`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use respar::files::Reader;
use respar::{Buffer, Csr, Dense, DenseLayout, DenseMut, Handle, HostCsr};
use respar_clients::number::{Number, Position};
use respar_clients::source::Job;

use crate::files::{self, ResultFile};
use crate::output::Progress;
use crate::product::Summary;
use crate::{Options, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a generator
    matrix: PathBuf,
    /// The dense matrix
    #[arg(long, value_name = "FILE")]
    b: PathBuf,
    #[command(flatten)]
    result: ResultFile,
}

struct Multiply<'a> {
    arguments: &'a Arguments,
    options: &'a Options,
    b: Reader,
    handle: Handle,
    progress: Progress,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    files::check_inputs([&arguments.matrix, &arguments.b]);
    files::check_outputs(&[("--output", &arguments.result.output)])?;
    let handle = options.handle()?;
    let progress = output::progress(3, format!("loading {}", arguments.matrix.display()));
    let (source, b) = (options.source(&arguments.matrix)?, options.reader(&arguments.b)?);
    source.load_for(b.is_complex(), Multiply { arguments, options, b, handle, progress })
}

impl Job for Multiply<'_> {
    type Output = ();

    fn run<T: Number, I: Position>(self, matrix: HostCsr<T, I>) -> Result<()> {
        let Self { arguments, options, b, mut handle, progress } = self;
        let (device, (rows, inner), (given, cols)) =
            (handle.device().clone(), (matrix.rows(), matrix.cols()), b.shape());
        ensure!(given == inner, "{}: B has {given} rows, but the matrix has {inner} columns", arguments.b.display());
        let (a, b) = (Csr::new(&device, matrix)?, Buffer::from_vec(&device, b.read_dense::<T>()?)?);
        let mut c = Buffer::<T>::zeros(&device, rows.saturating_mul(cols))?;

        progress.inc(1);
        progress.set_message(format!("multiplying on {device}"));
        let (b_layout, c_layout) = (DenseLayout::row_major(inner, cols), DenseLayout::row_major(rows, cols));
        handle.spmm(T::ONE, &a, Dense::new(&b, b_layout)?, T::ZERO, DenseMut::new(&mut c, c_layout)?)?;
        let c = c.into_vec()?;

        progress.inc(1);
        progress.set_message("writing the result");
        arguments.result.write(options, |writer, path| writer.write_dense(path, (rows, cols), &c))?;
        drop(progress);
        Summary {
            factors: [&arguments.matrix, &arguments.b],
            shape: (rows, cols),
            values: &c,
            output: arguments.result.output.as_deref(),
        }
        .print(&handle, options.json)
    }
}
