//! A file as numbered lines of fields.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use respar_runtime::{Error, Result, ensure, error};

const LONGEST_LINE: usize = 1 << 20;
const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];

/// Lines stay bytes, so that comments may be in any encoding.
pub(super) struct Lines {
    path: PathBuf,
    text: BufReader<Box<dyn Read + Send>>,
    line: Vec<u8>,
    number: u64,
    after_return: bool,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || -> io::Result<Box<dyn Read + Send>> {
            let mut file = BufReader::new(File::open(path)?);
            let is_gzip = file.fill_buf()?.starts_with(GZIP_MAGIC);
            let bytes: Box<dyn Read + Send> =
                if is_gzip { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
            Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)))
        };
        let text = open().map_err(|e| error!(Io, "{}: {e}", path.display()))?;
        let text = BufReader::with_capacity(64 << 10, text);
        Ok(Self { path: path.into(), text, line: Vec::new(), number: 0, after_return: false })
    }

    /// Puts the file and the current line before an error's message.
    pub fn locate(&self, error: Error) -> Error {
        Error::new(error.kind(), format!("{}, line {}: {error}", self.path.display(), self.number.max(1)))
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next line that is not blank.
    pub fn next_line(&mut self) -> Result<Option<&[u8]>> {
        self.next_where(|_| true)
    }

    /// The next line that is neither blank nor a comment.
    pub fn next_data(&mut self) -> Result<Option<&[u8]>> {
        self.next_where(|first| first != b'%')
    }

    fn next_where(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Option<&[u8]>> {
        while self.advance()? {
            if self.line.iter().find(|&&byte| !is_separator(byte)).is_some_and(|&first| wanted(first)) {
                return Ok(Some(&self.line));
            }
        }
        Ok(None)
    }

    /// Reads up to LF, CRLF or CR. Returns whether there was a line.
    fn advance(&mut self) -> Result<bool> {
        self.line.clear();
        self.number += 1;
        loop {
            let buffer = self.text.fill_buf().map_err(|e| error!(Io, "cannot read: {e}"))?;
            let Some(&first) = buffer.first() else {
                self.number -= u64::from(self.line.is_empty());
                return Ok(!self.line.is_empty());
            };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.text.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let taken = end.unwrap_or(buffer.len());
            ensure!(self.line.len() + taken <= LONGEST_LINE, Parse, "the line is longer than {LONGEST_LINE} bytes");
            self.line.extend_from_slice(&buffer[..taken]);
            self.after_return = buffer.get(taken) == Some(&b'\r');
            self.text.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

pub(super) fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';')
}

/// The most fields that a line has: two indices and a complex value.
const MOST_FIELDS: usize = 4;

/// Splits a line into exactly the fields that `names` lists. Anything after a `%` is a comment.
///
/// A comma separates only in a line that nothing else divides, since in `1 2 3,5` it is a decimal
/// mark, and the number is then refused.
pub(super) fn fields<'a>(line: &'a [u8], names: &[&str]) -> Result<[&'a [u8]; MOST_FIELDS]> {
    let line = &line[..memchr::memchr(b'%', line).unwrap_or(line.len())];
    let is_one_word = |part: &[u8]| !part.trim_ascii().iter().any(|&byte| is_separator(byte));
    let by_commas = line.contains(&b',') && line.split(|&byte| byte == b',').all(is_one_word);
    let separates = |&byte: &u8| is_separator(byte) && (by_commas || byte != b',');

    // Spreadsheets pad lines with empty cells, but one between values would shift the rest.
    let cells = || line.split(|&byte| matches!(byte, b',' | b';')).map(|cell| cell.trim_ascii().is_empty());
    let has_gap = || cells().skip_while(|&empty| empty).skip_while(|&empty| !empty).any(|empty| !empty);
    ensure!(
        memchr::memchr2(b',', b';', line).is_none() || !has_gap(),
        Parse,
        "{} has an empty field",
        quote(line.trim_ascii())
    );

    let (mut found, mut count) = ([&line[..0]; MOST_FIELDS], 0);
    for field in line.split(separates).filter(|field| !field.is_empty()) {
        found[count.min(MOST_FIELDS - 1)] = field;
        count += 1;
    }
    let hint = if by_commas && count > names.len() { "; write decimals with a point, not a comma" } else { "" };
    let (expected, plural) = (names.len(), if count == 1 { "" } else { "s" });
    ensure!(
        count == expected,
        Parse,
        "{} has {count} field{plural}, but needs {expected}: {}{hint}",
        quote(line.trim_ascii()),
        names.join(", ")
    );
    Ok(found)
}

/// A file's text, made short and printable for a message.
pub(super) fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 60;
    let more = if text.len() > LONGEST { "…" } else { "" };
    format!("{:?}{more}", String::from_utf8_lossy(&text[..text.len().min(LONGEST)]))
}
