//! `respar spgemm`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use respar::{Complex64, Csr, Handle};
use respar_clients::number::{Number, Position};
use respar_clients::source::Source;

use crate::files::{self, ResultFile};
use crate::product::Summary;
use crate::{Options, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// The left factor: a file or a generator
    #[arg(value_name = "MATRIX")]
    a: PathBuf,
    /// The right factor
    #[arg(value_name = "MATRIX")]
    b: PathBuf,
    #[command(flatten)]
    result: ResultFile,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    files::check_inputs([&arguments.a, &arguments.b]);
    files::check_outputs(&[("--output", &arguments.result.output)])?;
    let (handle, sources) = (options.handle()?, [options.source(&arguments.a)?, options.source(&arguments.b)?]);
    let multiply = match (sources.iter().any(Source::is_complex), sources.iter().any(Source::is_huge)) {
        (false, false) => multiply::<f64, i32>,
        (false, true) => multiply::<f64, i64>,
        (true, false) => multiply::<Complex64, i32>,
        (true, true) => multiply::<Complex64, i64>,
    };
    multiply(arguments, sources, handle, options)
}

fn multiply<T: Number, I: Position>(
    arguments: &Arguments,
    [a, b]: [Source; 2],
    mut handle: Handle,
    options: &Options,
) -> Result<()> {
    let (device, [left, right]) = (handle.device().clone(), [&arguments.a, &arguments.b].map(|path| path.display()));
    let progress = output::progress(3, format!("loading {left} and {right}"));
    let (a, b) = (Csr::new(&device, a.load_indexed::<T, I>()?)?, Csr::new(&device, b.load_indexed::<T, I>()?)?);
    ensure!(a.cols() == b.rows(), "{left} has {} columns, but {right} has {} rows", a.cols(), b.rows());

    progress.inc(1);
    progress.set_message(format!("multiplying on {device}"));
    let mut c = handle.plan_spgemm(&a, &b)?;
    handle.spgemm(T::ONE, &a, &b, T::ZERO, &mut c)?;
    let c = c.to_host(&handle)?;

    progress.inc(1);
    progress.set_message("writing the result");
    arguments.result.write(options, |writer, path| writer.write_matrix(path, &c))?;
    drop(progress);
    let (factors, shape) = ([&*arguments.a, &arguments.b], (c.rows(), c.cols()));
    Summary { factors, shape, values: c.values(), output: arguments.result.output.as_deref() }
        .print(&handle, options.json)
}
