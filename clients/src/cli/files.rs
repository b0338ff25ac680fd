//! The files that a command names, and what is checked of them before any work.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use respar::files::{FileType, Output, Writer};

use crate::{Options, output, usage_error};

/// Names that promise a picture of some type.
const PICTURES: [&str; 13] =
    ["svg", "svgz", "png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff", "pdf", "eps", "ps"];

#[derive(clap::Args)]
pub struct ResultFile {
    /// Write the result, as Matrix Market unless the name ends in .npy or .npz; .gz compresses, and - is standard output
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The type of that file, whatever its name
    #[arg(long, value_name = "TYPE", ignore_case = true, requires = "output")]
    output_format: Option<TypeName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TypeName {
    #[value(aliases = ["matrix-market", "mm"])]
    Mtx,
    Npy,
    Npz,
    #[value(alias = "text")]
    Txt,
    Csv,
}

impl ResultFile {
    /// Calls `write` if there is to be a file.
    pub fn write(&self, options: &Options, write: impl FnOnce(Writer, &Path) -> respar::Result<()>) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        let writer = Writer::new().threads(options.file_threads());
        let writer = match self.output_format {
            None => writer,
            Some(TypeName::Mtx) => writer.file_type(FileType::MatrixMarket),
            Some(TypeName::Npy) => writer.file_type(FileType::Npy),
            Some(TypeName::Npz) => writer.file_type(FileType::Npz),
            Some(TypeName::Txt) => writer.file_type(FileType::Text),
            Some(TypeName::Csv) => writer.file_type(FileType::Csv),
        };
        Ok(write(writer, dash_for_standard_output(path))?)
    }
}

pub fn write_text(path: &Path, text: &str) -> Result<()> {
    Ok(Output::new(dash_for_standard_output(path)).write(|out| out.write_all(text.as_bytes()))?)
}

pub fn check_inputs<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>) {
    if inputs.into_iter().filter(|&path| path == Path::new("-")).count() > 1 {
        usage_error("only one file can be standard input");
    }
}

/// Takes each option that names an output. If one is standard output, the summary moves to standard error.
pub fn check_outputs(outputs: &[(&str, &Option<PathBuf>)]) -> Result<()> {
    let mut claimed: Vec<(&str, PathBuf)> = Vec::new();
    for (option, path) in outputs.iter().filter_map(|&(option, path)| Some((option, path.as_deref()?))) {
        check_picture_name(option, path);
        let target = Output::new(dash_for_standard_output(path)).check()?;
        let target = if is_standard_output(path) { Some("-".into()) } else { target };
        if let Some((other, _)) = claimed.iter().find(|(_, taken)| Some(taken) == target.as_ref()) {
            usage_error(&format!("{other} and {option} both name {}", path.display()));
        }
        claimed.extend(target.map(|target| (option, target)));
    }
    if claimed.iter().any(|(_, target)| target == Path::new("-")) {
        output::move_to_standard_error();
    }
    Ok(())
}

fn check_picture_name(option: &str, path: &Path) {
    let Some(extension) =
        path.extension().and_then(|it| PICTURES.into_iter().find(|name| it.eq_ignore_ascii_case(name)))
    else {
        return;
    };
    match option {
        "--plot" if extension != "svg" => {
            usage_error(&format!("--plot writes SVG, not .{extension}: name the file .svg"))
        }
        "--dot" => usage_error(&format!("--dot writes Graphviz's source, not .{extension}: name the file .dot")),
        _ => {}
    }
}

/// So that `/dev/stdout` is written as `-` is. A real file that the shell has opened there keeps its name.
fn dash_for_standard_output(path: &Path) -> &Path {
    let is_descriptor = ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|name| path == Path::new(name));
    if is_descriptor { Path::new("-") } else { path }
}

fn is_standard_output(path: &Path) -> bool {
    #[cfg(unix)]
    let is_same_file = {
        use std::os::unix::fs::{FileTypeExt, MetadataExt};
        // Any number of outputs may share /dev/null or a terminal.
        let identity = |path: &Path| {
            let metadata = path.metadata().ok().filter(|metadata| !metadata.file_type().is_char_device())?;
            Some((metadata.dev(), metadata.ino()))
        };
        identity(path).is_some_and(|own| identity("/dev/fd/1".as_ref()) == Some(own))
    };
    #[cfg(not(unix))]
    let is_same_file = false;
    is_same_file || dash_for_standard_output(path) == Path::new("-")
}
