//! Parsing the lines after the header, in blocks.

use std::ops::Range;

use respar_runtime::{Error, Result, ensure, error};

use super::fields::{fields, is_data, parse_index};
use super::header::Object;
use super::plain::{skip_blanks, take_finite, take_index, take_line};
use super::{Field, Format, Header, Symmetry};
use crate::io::lines::{Lines, quote};
use crate::io::number::parse_real;
use crate::io::parallel;
use crate::io::triplets::Triplets;
use crate::numeric::{Index, Real, Value};

/// What an entry's line must hold.
pub(super) struct Parser {
    header: Header,
    /// Of the fields, of which the first `indices` are indices.
    names: Vec<&'static str>,
    indices: usize,
}

/// All that a line's verdict needs to know of the lines before it.
#[derive(Clone, Copy, Default)]
struct Progress {
    line: u64,
    entries: usize,
    /// Whether the first entry that is mirrored is in the lower triangle, and its line.
    triangle: Option<(bool, u64)>,
}

struct Block<T, I> {
    text: Vec<u8>,
    /// Why the line after the text could not be read.
    failure: Option<Error>,
    entries: Triplets<T, I>,
    /// As if the file began with this block, or `None` if it has an error.
    progress: Option<Progress>,
}

impl<T, I> Default for Block<T, I> {
    fn default() -> Self {
        Self { text: Vec::new(), failure: None, entries: Triplets::default(), progress: None }
    }
}

impl Parser {
    pub fn new(object: Object, header: Header) -> Self {
        let mut names = match (header.format, object) {
            (Format::Array, _) => vec![],
            (Format::Coordinate, Object::Vector) => vec!["index"],
            (Format::Coordinate, Object::Matrix) => vec!["row index", "column index"],
        };
        let indices = names.len();
        names.extend_from_slice(match header.field {
            Field::Pattern => &[],
            Field::Complex => &["real part", "imaginary part"],
            Field::Real | Field::Integer => &["value"],
        });
        Self { header, names, indices }
    }

    /// The entries as they are listed; an array's have no indices. After an error, `lines` is at the first bad line.
    pub fn read<T: Value, I: Index>(
        &self,
        lines: &mut Lines,
        block_len: usize,
        threads: usize,
    ) -> Result<Triplets<T, I>> {
        let declared = self.header.entries;
        let mut all = Triplets::with_room(if self.indices > 0 { declared } else { 0 }, declared)?;
        let (mut progress, mut has_ended) = (Progress { line: lines.number, ..Progress::default() }, false);
        let take = |block: &mut Block<T, I>| {
            if has_ended {
                return false;
            }
            block.failure = lines.next_block(&mut block.text, block_len).err();
            has_ended = block.text.is_empty() || block.failure.is_some();
            true
        };
        let parse_alone = |block: &mut Block<T, I>| {
            let mut progress = Progress::default();
            block.progress = self.parse(&block.text, &mut progress, &mut block.entries).ok().map(|()| progress);
        };
        let join = |block: &mut Block<T, I>| {
            match block.progress.and_then(|own| progress.followed_by(own, declared)) {
                Some(joined) => progress = joined,
                // Only now is it known which of the block's lines is the first bad one.
                None => self.parse(&block.text, &mut progress, &mut block.entries)?,
            }
            all.append(&block.entries, 0..block.entries.values.len());
            block.failure.take().inspect(|_| progress.line += 1).map_or(Ok(()), Err)
        };
        let outcome = parallel::pipeline(threads, take, parse_alone, join);
        lines.number = progress.line;
        outcome.and_then(|()| self.check_count(progress.entries)).map(|()| all)
    }

    /// As `read`, for the entries with these numbers. Most lines before them are only counted, and few after them are read.
    pub fn read_some<T: Value>(
        &self,
        lines: &mut Lines,
        block_len: usize,
        wanted: Range<usize>,
    ) -> Result<Triplets<T, i64>> {
        let Header { symmetry, entries: declared, .. } = self.header;
        let mut kept = Triplets::with_room(if self.indices > 0 { wanted.len() } else { 0 }, wanted.len())?;
        let (mut progress, mut block) = (Progress { line: lines.number, ..Progress::default() }, Block::default());
        let mut read = || {
            while progress.entries < wanted.end || wanted.end == declared {
                let (filled, first) = (lines.next_block(&mut block.text, block_len), progress.entries);
                let knows_triangle = symmetry == Symmetry::General || self.indices == 0 || progress.triangle.is_some();
                let skipped = (knows_triangle && first < wanted.start).then(|| progress.skipping(&block.text));
                if let Some(after) = skipped.filter(|after| after.entries <= wanted.start) {
                    progress = after;
                } else {
                    self.parse(&block.text, &mut progress, &mut block.entries)?;
                    let [start, end] = [wanted.start, wanted.end].map(|at| at.clamp(first, progress.entries) - first);
                    kept.append(&block.entries, start..end);
                }
                filled.inspect_err(|_| progress.line += 1)?;
                if block.text.is_empty() {
                    return self.check_count(progress.entries);
                }
            }
            Ok(())
        };
        let outcome = read();
        lines.number = progress.line;
        outcome.map(|()| kept)
    }

    fn check_count(&self, count: usize) -> Result<()> {
        let declared = self.header.entries;
        ensure!(
            count == declared,
            Parse,
            "the file ends after {count} of the {declared} entries that its size line declares"
        );
        Ok(())
    }

    /// Every line of the text has its end.
    fn parse<T: Value, I: Index>(
        &self,
        mut text: &[u8],
        progress: &mut Progress,
        out: &mut Triplets<T, I>,
    ) -> Result<()> {
        let Header { symmetry, entries: declared, .. } = self.header;
        // A field and what follows it take two bytes or more.
        let most = text.len() / (2 * self.names.len());
        out.clear_for(if self.indices > 0 { most } else { 0 }, most)?;
        while !text.is_empty() {
            progress.line += 1;
            let (mut rest, is_expected) = (text, progress.entries < declared);
            let (row, column, value) = match self.parse_plain::<T>(&mut rest) {
                Some(entry) if is_expected => {
                    text = rest;
                    entry
                }
                _ => {
                    let line = take_line(&mut text);
                    if !is_data(line) {
                        continue;
                    }
                    ensure!(
                        is_expected,
                        Parse,
                        "the file has more than the {declared} entries that its size line declares"
                    );
                    self.parse_any(line)?
                }
            };
            progress.entries += 1;
            out.values.push(value);
            if self.indices > 0 {
                out.rows.push(I::from_position(row));
                out.columns.push(I::from_position(column));
                if symmetry != Symmetry::General {
                    progress.check_symmetry(symmetry, row, column, value)?;
                }
            }
        }
        Ok(())
    }

    /// Takes a good line that has only blanks between plain numbers. `parse_any` would give the same for it.
    #[inline(always)]
    fn parse_plain<T: Value>(&self, text: &mut &[u8]) -> Option<(usize, usize, T)> {
        let Header { field, rows, cols, .. } = self.header;
        let row = if self.indices > 0 { take_index(text, rows)? } else { 0 };
        let column = if self.indices > 1 { take_index(text, cols)? } else { 0 };
        let re = if field == Field::Pattern { 1.into() } else { take_finite(text)? };
        let im = if field == Field::Complex { take_finite(text)? } else { 0.into() };
        skip_blanks(text);
        *text = match *text {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => rest,
            _ => return None,
        };
        (field != Field::Integer || is_whole(re)).then(|| (row, column, T::from_re_im(re, im)))
    }

    fn parse_any<T: Value>(&self, line: &[u8]) -> Result<(usize, usize, T)> {
        let Header { field, rows, cols, .. } = self.header;
        let text = fields(line, &self.names).map_err(|e| error!(Parse, "the entry {e}"))?;
        let index =
            |at: usize, extent| if at < self.indices { parse_index(text[at], extent, self.names[at]) } else { Ok(0) };
        let (row, column) = (index(0, rows)?, index(1, cols)?);
        let re = if field == Field::Pattern { 1.into() } else { parse_real(text[self.indices])? };
        let im = if field == Field::Complex { parse_real(text[self.indices + 1])? } else { 0.into() };
        ensure!(
            field != Field::Integer || is_whole(re),
            Parse,
            "the value {} is not an integer, though the banner says integer",
            quote(text[self.indices])
        );
        Ok((row, column, T::from_re_im(re, im)))
    }
}

impl Progress {
    fn skipping(mut self, mut text: &[u8]) -> Self {
        while !text.is_empty() {
            self.line += 1;
            self.entries += usize::from(is_data(take_line(&mut text)));
        }
        self
    }

    /// `None` if a block that is good alone has a bad line in this place.
    fn followed_by(self, block: Self, declared: usize) -> Option<Self> {
        let agree = self.triangle.zip(block.triangle).is_none_or(|(before, after)| before.0 == after.0);
        let triangle = self.triangle.or(block.triangle.map(|(lower, line)| (lower, self.line + line)));
        let joined = Self { line: self.line + block.line, entries: self.entries + block.entries, triangle };
        (agree && joined.entries <= declared).then_some(joined)
    }

    #[inline(always)]
    fn check_symmetry<T: Value>(&mut self, symmetry: Symmetry, row: usize, column: usize, value: T) -> Result<()> {
        if row == column {
            let allowed = symmetry != Symmetry::SkewSymmetric || value == T::ZERO;
            ensure!(allowed, Parse, "a skew-symmetric matrix has a zero diagonal, but this entry is {value:?}");
        } else {
            let (lower, line) = *self.triangle.get_or_insert((row > column, self.line));
            ensure!(
                lower == (row > column),
                Parse,
                "a {symmetry} file stores one triangle, but this entry and the one on line {line} are in both; \
                 if the file lists every entry, its banner should say general"
            );
        }
        Ok(())
    }
}

#[inline(always)]
fn is_whole<R: Real>(value: R) -> bool {
    let wide: f64 = value.into();
    wide as i64 as f64 == wide || wide.fract() == 0.0
}
