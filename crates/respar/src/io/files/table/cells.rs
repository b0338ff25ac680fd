//! Dividing a table's line into cells.

use csv_core::{ReadFieldResult, ReaderBuilder};
use respar_runtime::Result;
use respar_runtime::fallible::Grow;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Semicolon,
    Tab,
    Comma,
    /// Any run of spaces and tabs.
    Blanks,
}

impl Separator {
    /// The separators that a line could have, the likeliest first. A line of one cell counts as having commas.
    pub fn candidates(line: &[u8]) -> Vec<Self> {
        let has_blanks = line.trim_ascii().iter().any(u8::is_ascii_whitespace);
        let found = [
            (Self::Semicolon, line.contains(&b';')),
            (Self::Tab, line.contains(&b'\t')),
            (Self::Comma, line.contains(&b',') || !has_blanks),
            (Self::Blanks, has_blanks),
        ];
        found.into_iter().filter_map(|(separator, is_there)| is_there.then_some(separator)).collect()
    }
}

pub(super) struct Splitter {
    pub separator: Separator,
    reader: csv_core::Reader,
    cell: Vec<u8>,
}

impl Splitter {
    pub fn new(separator: Separator) -> Self {
        let delimiter = match separator {
            Separator::Semicolon => b';',
            Separator::Tab => b'\t',
            Separator::Comma => b',',
            Separator::Blanks => b' ',
        };
        Self { separator, reader: ReaderBuilder::new().delimiter(delimiter).build(), cell: Vec::new() }
    }

    /// Calls `visit` with each cell that is not empty, and its position from zero.
    pub fn for_each(&mut self, mut line: &[u8], mut visit: impl FnMut(usize, &[u8]) -> Result<()>) -> Result<()> {
        if self.separator == Separator::Blanks {
            let cells = line.split(u8::is_ascii_whitespace).map(trim).filter(|cell| !cell.is_empty());
            return cells.enumerate().try_for_each(|(position, cell)| visit(position, cell));
        }
        // No cell is longer than its line, so the reader never finds this full.
        self.cell.try_extend(std::iter::repeat_n(0, (line.len() + 1).saturating_sub(self.cell.len())))?;
        self.reader.reset();
        let (mut position, mut len) = (0, 0);
        loop {
            let (result, read, written) = self.reader.read_field(line, &mut self.cell[len..]);
            line = &line[read..];
            len += written;
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { .. } => {
                    let cell = trim(&self.cell[..std::mem::take(&mut len)]);
                    if !cell.is_empty() {
                        visit(position, cell)?;
                    }
                    position += 1;
                }
                ReadFieldResult::End => return Ok(()),
            }
        }
    }
}

/// Without its blanks, and without the quotes that the reader keeps after a blank.
fn trim(cell: &[u8]) -> &[u8] {
    match cell.trim_ascii() {
        [b'"', inner @ .., b'"'] => inner.trim_ascii(),
        cell => cell,
    }
}
