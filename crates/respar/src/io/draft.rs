//! A file that is written beside its target, and takes that name only when it is whole.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

use tempfile::{NamedTempFile, TempPath};

/// Is told of each draft's name just before the draft has it, so that a program can remove it on a signal.
pub static DRAFT_WATCHER: OnceLock<fn(&Path)> = OnceLock::new();

pub(super) struct Draft {
    pub file: File,
    /// Without one, nothing is left behind however the process ends.
    name: Option<TempPath>,
    written: u64,
}

impl Draft {
    pub fn beside(target: &Path) -> io::Result<Self> {
        if let Some(file) = system::create_unnamed(target.parent().unwrap_or(target)) {
            return Ok(Self { file, name: None, written: 0 });
        }
        let (file, name) = name_beside(target, |path| File::create_new(path))?.into_parts();
        Ok(Self { file, name: Some(name), written: 0 })
    }

    pub fn replace(self, target: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        let name = match self.name {
            Some(name) => name,
            None => name_beside(target, |path| system::link(&self.file, path))?.into_temp_path(),
        };
        name.persist(target).map_err(|e| e.error)
    }
}

impl Write for Draft {
    /// Keeps the disk busy meanwhile, so that little is left to wait for at the end.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const PIECE: u64 = 8 << 20;
        let (piece, len) = (self.written / PIECE, self.file.write(bytes)?);
        self.written += len as u64;
        if self.written / PIECE > piece {
            system::start_storing(&self.file, piece * PIECE, PIECE);
        }
        Ok(len)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Has `make` create a file with a hidden name, which is removed when the result is dropped.
fn name_beside<F>(target: &Path, make: impl Fn(&Path) -> io::Result<F>) -> io::Result<NamedTempFile<F>> {
    let made = tempfile::Builder::new().make_in(target.parent().unwrap_or(target), |path| {
        DRAFT_WATCHER.get().inspect(|watch| watch(path));
        make(path)
    });
    // The draft's own name would only confuse.
    made.map_err(|e| e.kind().into())
}

#[cfg(target_os = "linux")]
mod system {
    use std::os::fd::AsRawFd;

    use rustix::fs::{Advice, AtFlags, CWD, OFlags, fadvise, linkat, open};

    use super::{File, Path, io};

    /// Some file systems have no such files, and only /proc lets a user link one.
    pub fn create_unnamed(folder: &Path) -> Option<File> {
        let file = open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, 0o666.into()).ok()?;
        Path::new("/proc/self/fd").exists().then(|| file.into())
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    /// For pages that are not yet on the disk, this advice starts writing them and keeps them cached.
    pub fn start_storing(file: &File, start: u64, len: u64) {
        _ = fadvise(file, start, len.try_into().ok(), Advice::DontNeed);
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use super::{File, Path, io};

    pub fn create_unnamed(_: &Path) -> Option<File> {
        None
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn start_storing(_: &File, _: u64, _: u64) {}
}
