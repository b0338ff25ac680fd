//! A file's bytes, after gzip.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Take};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use flate2::bufread::MultiGzDecoder;
use respar_runtime::{Error, Result, error};

const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];

// What a compressed file may expand to is the sum of these three.
const FREE_BYTES: u64 = 64 << 20;
const BYTES_FOR_A_COMPRESSED_BYTE: u64 = 200;
const BYTES_FOR_AN_ENTRY: u64 = 256;

pub(super) type Bytes = Box<dyn Read + Send>;

pub(super) struct Input {
    /// For messages.
    pub name: String,
    pub bytes: Bytes,
    pub declared: DeclaredEntries,
}

/// The entries that a header has declared. They may compress better than anything else is allowed to.
#[derive(Clone, Default)]
pub(super) struct DeclaredEntries(Arc<AtomicU64>);

impl DeclaredEntries {
    pub fn set(&self, entries: usize) {
        self.0.store(entries as u64, Relaxed);
    }
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|e| error!(Io, "{}: {e}", path.display()))?;
        Self::new(path.display().to_string(), Box::new(file))
    }

    pub fn new(name: String, bytes: Bytes) -> Result<Self> {
        let (start, plain) = Self { name, bytes, declared: DeclaredEntries::default() }.peek(GZIP_MAGIC.len())?;
        if start != GZIP_MAGIC {
            return Ok(plain);
        }
        let decoder = MultiGzDecoder::new(BufReader::with_capacity(64 << 10, plain.bytes.take(u64::MAX)));
        Ok(Self { bytes: Box::new(Expanding { decoder, expanded: 0, declared: plain.declared.clone() }), ..plain })
    }

    /// Up to `len` bytes, and an input that still begins with them.
    pub fn peek(mut self, len: usize) -> Result<(Vec<u8>, Self)> {
        let mut start = Vec::new();
        let read = self.bytes.by_ref().take(len as u64).read_to_end(&mut start);
        read.map_err(|e| within(&self.name, unreadable(e)))?;
        Ok((start.clone(), Self { bytes: Box::new(Cursor::new(start).chain(self.bytes)), ..self }))
    }
}

pub(super) fn unreadable(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::OutOfMemory => error!(OutOfMemory, "the host is out of memory"),
        io::ErrorKind::UnexpectedEof => error!(Io, "cannot read: the file is cut short"),
        _ => error!(Io, "cannot read: {error}"),
    }
}

/// Puts a place before an error's message.
pub(super) fn within(place: &str, error: Error) -> Error {
    Error::new(error.kind(), format!("{place}: {error}"))
}

struct Expanding {
    /// What its `Take` has left tells how much has been read.
    decoder: MultiGzDecoder<BufReader<Take<Bytes>>>,
    expanded: u64,
    declared: DeclaredEntries,
}

impl Read for Expanding {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let compressed = self.decoder.get_ref();
        let compressed = u64::MAX - compressed.get_ref().limit() - compressed.buffer().len() as u64;
        let for_entries = self.declared.0.load(Relaxed).saturating_mul(BYTES_FOR_AN_ENTRY);
        if self.expanded > (FREE_BYTES + BYTES_FOR_A_COMPRESSED_BYTE * compressed).saturating_add(for_entries) {
            return Err(io::Error::new(
                io::ErrorKind::FileTooLarge,
                format!(
                    "the file expands past the limit of {} MiB, plus {BYTES_FOR_A_COMPRESSED_BYTE} times its compressed \
                 size, plus {BYTES_FOR_AN_ENTRY} bytes for each entry that it declares",
                    FREE_BYTES >> 20
                ),
            ));
        }
        self.decoder.read(buffer).inspect(|&len| self.expanded += len as u64)
    }
}
