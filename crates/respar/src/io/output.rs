//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use respar_runtime::{Error, ErrorKind, Result};

use super::draft::Draft;

/// Where bytes go. A name that ends in `.gz` compresses them.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    /// `None` for standard output.
    path: Option<&'a Path>,
}

enum Target {
    /// A pipe or a device, which cannot be replaced. `/dev/stdout` may also be a log.
    Stream,
    /// A file's own path, past any links, and its permissions if it exists.
    File(PathBuf, Option<fs::Permissions>),
}

impl<'a> Output<'a> {
    /// The file of this name, or standard output for `-`.
    pub fn new(path: &'a Path) -> Self {
        Self { path: Some(path).filter(|&path| path != Path::new("-")) }
    }

    pub(super) fn file(path: &'a Path) -> Self {
        Self { path: Some(path) }
    }

    /// Fails as writing would for a missing folder or a lack of permission, and changes nothing. Returns the file that
    /// would be replaced, unless the output is a stream.
    pub fn check(self) -> Result<Option<PathBuf>> {
        let check = |path| match locate(path)? {
            Target::Stream => Ok(None),
            Target::File(target, _) => Draft::beside(&target).map(|_| Some(target)),
        };
        self.path.map_or(Ok(None), check).map_err(|e| self.failure(e))
    }

    /// Writes beside the file and then renames, so that a failure leaves what was there.
    pub fn write(self, write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>) -> Result<()> {
        let Some(path) = self.path else {
            return match write_buffered(io::stdout(), write) {
                // The reader, such as `head`, has all that it wants.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                written => written.map_err(|e| self.failure(e)),
            };
        };
        let write_to = |file: &mut (dyn Write + Send)| {
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
                let mut encoder = GzEncoder::new(file, Compression::default());
                write_buffered(&mut encoder, write).and_then(|()| encoder.try_finish())
            } else {
                write_buffered(file, write)
            }
        };
        let written = locate(path).and_then(|target| match target {
            Target::Stream => write_to(&mut File::options().append(true).open(path)?),
            Target::File(target, permissions) => {
                let mut draft = Draft::beside(&target)?;
                permissions.map_or(Ok(()), |permissions| draft.file.set_permissions(permissions))?;
                write_to(&mut draft)?;
                draft.replace(&target)
            }
        });
        written.map_err(|e| self.failure(e))
    }

    /// An error that names the output.
    pub(super) fn refusal(self, kind: ErrorKind, cause: impl std::fmt::Display) -> Error {
        Error::new(kind, format!("cannot write {}: {cause}", self.path.unwrap_or("standard output".as_ref()).display()))
    }

    fn failure(self, error: io::Error) -> Error {
        let ours = error.get_ref().and_then(|inner| inner.downcast_ref::<Error>());
        self.refusal(ours.map_or(ErrorKind::Io, Error::kind), error)
    }
}

fn write_buffered(
    out: impl Write + Send,
    write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(32 << 10, out);
    write(&mut out).and_then(|()| out.flush())
}

fn locate(path: &Path) -> io::Result<Target> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    let ends_like_a_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    if ends_like_a_folder || existing.as_ref().is_some_and(fs::Metadata::is_dir) {
        return Err(io::Error::other("it is a folder"));
    }
    let is_descriptor =
        ["/dev", "/dev/fd", "/proc/self/fd"].iter().any(|folder| path.parent() == Some(folder.as_ref()));
    match existing {
        Some(metadata) if is_descriptor || !metadata.is_file() => Ok(Target::Stream),
        // Renaming asks only the folder's permission.
        Some(metadata) if metadata.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Some(metadata) => {
            File::options().append(true).open(path)?;
            Ok(Target::File(fs::canonicalize(path)?, Some(metadata.permissions())))
        }
        None => {
            // A link to nothing stays a link. A cycle of links has failed above.
            let mut path = std::path::absolute(path)?;
            while let Ok(linked) = fs::read_link(&path) {
                path.pop();
                path.push(linked);
            }
            let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
            let target = folder.zip(path.file_name()).map(|(folder, name)| folder.join(name));
            Ok(Target::File(target.ok_or_else(|| io::Error::other("its folder does not exist"))?, None))
        }
    }
}
