//! A file as numbered lines.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use respar_runtime::fallible::Grow;
use respar_runtime::{Error, Result, ensure};

use super::input::{Bytes, Input, unreadable, within};

/// Lines stay bytes, so that comments may be in any encoding. They end with LF, CRLF or CR.
pub(super) struct Lines {
    name: String,
    text: BufReader<Bytes>,
    longest: usize,
    line: Vec<u8>,
    /// Of the current line, from 1.
    pub number: u64,
    after_return: bool,
}

impl Lines {
    pub fn new(Input { name, bytes, .. }: Input, longest: usize) -> Self {
        let text: Bytes = Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes));
        let text = BufReader::with_capacity(16 << 10, text);
        Self { name, text, longest, line: Vec::new(), number: 0, after_return: false }
    }

    /// Puts the file and the current line before an error's message.
    pub fn locate(&self, error: Error) -> Error {
        within(&format!("{}, line {}", self.name, self.number.max(1)), error)
    }

    /// The next line that is `wanted`.
    pub fn next_where(&mut self, wanted: impl Fn(&[u8]) -> bool) -> Result<Option<&[u8]>> {
        let mut line = std::mem::take(&mut self.line);
        loop {
            line.clear();
            self.number += 1;
            if !self.finish_line(&mut line, 0)? && line.is_empty() {
                self.number -= 1;
                return Ok(None);
            }
            if wanted(&line) {
                self.line = line;
                return Ok(Some(&self.line));
            }
        }
    }

    /// The line that [`next_where`](Self::next_where) last gave.
    #[cfg(feature = "csv")]
    pub fn current(&self) -> &[u8] {
        &self.line
    }

    /// Replaces `block` with whole lines, each with its end, of about `len` bytes in all. It is left empty at the end
    /// of the file. After an error it has the lines before the faulty one. The caller counts these lines.
    pub fn next_block(&mut self, block: &mut Vec<u8>, len: usize) -> Result<()> {
        let mut filled = 0;
        let read = self.fill(block, len.min(self.longest), &mut filled);
        block.truncate(filled);
        let whole = memchr::memrchr2(b'\n', b'\r', block).map_or(0, |end| end + 1);
        self.after_return = block.last() == Some(&b'\r');
        let finished = read.and_then(|()| match whole < filled {
            true => self.finish_line(block, whole).and_then(|_| block.try_push(b'\n')),
            false => Ok(()),
        });
        finished.inspect_err(|_| block.truncate(whole))
    }

    fn fill(&mut self, block: &mut Vec<u8>, len: usize, filled: &mut usize) -> Result<()> {
        self.skip_feed_after_return()?;
        block.make_room(len.saturating_sub(block.len()))?;
        block.resize(len, 0);
        while *filled < len {
            match self.text.read(&mut block[*filled..]) {
                Ok(0) => break,
                Ok(count) => *filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(unreadable(error)),
            }
        }
        Ok(())
    }

    /// Appends the rest of the line that begins at `text[start]`, without its end. Returns whether it had an end.
    fn finish_line(&mut self, text: &mut Vec<u8>, start: usize) -> Result<bool> {
        self.skip_feed_after_return()?;
        loop {
            let (longest, buffer) = (self.longest, self.buffered()?);
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let taken = end.unwrap_or(buffer.len());
            ensure!(text.len() - start + taken <= longest, Parse, "the line is longer than {longest} bytes");
            text.make_room(taken)?;
            text.extend_from_slice(&buffer[..taken]);
            self.after_return = buffer.get(taken) == Some(&b'\r');
            self.text.consume(taken + usize::from(end.is_some()));
            if end.is_some() || taken == 0 {
                return Ok(end.is_some());
            }
        }
    }

    fn skip_feed_after_return(&mut self) -> Result<()> {
        if std::mem::take(&mut self.after_return) && self.buffered()?.starts_with(b"\n") {
            self.text.consume(1);
        }
        Ok(())
    }

    fn buffered(&mut self) -> Result<&[u8]> {
        loop {
            match self.text.fill_buf() {
                Ok(_) => return Ok(self.text.buffer()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(unreadable(error)),
            }
        }
    }
}

/// A file's text, made short and printable for a message.
pub(super) fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 60;
    let more = if text.len() > LONGEST { "…" } else { "" };
    format!("{:?}{more}", String::from_utf8_lossy(&text[..text.len().min(LONGEST)]))
}
