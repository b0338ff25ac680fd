//! Finding a table's rows among its headings and comments.

use respar_runtime::fallible::{self, Grow};
use respar_runtime::{Result, ensure, error};

use super::Table;
use super::cells::{Separator, Splitter};
use super::values::{DecimalMark, parse_cell};
use crate::io::files::other::Summary;
use crate::io::input::Input;
use crate::io::lines::{Lines, quote};
use crate::io::matrix_market::is_banner;

/// A spreadsheet writes these in place of a number, and they must not pass for comments.
const FAILED_CELLS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"];
/// These stand for a missing number, and must not pass for a heading.
const MISSING_CELLS: [&str; 4] = ["NA", "N/A", "NULL", "None"];
const DECIMAL_COMMAS: &str = "; if its commas are decimal marks, write points in their place";

impl Table {
    pub fn read(input: Input) -> Result<(Summary, Self)> {
        let mut lines = Lines::new(input, usize::MAX);
        read_table(&mut lines).map_err(|e| lines.locate(e))
    }
}

/// The rows so far.
struct Rows {
    table: Table,
    splitter: Splitter,
    /// The positions of the first row's cells. A column that is empty throughout is left out.
    columns: Vec<usize>,
    first_line: u64,
    mark: DecimalMark,
}

fn read_table(lines: &mut Lines) -> Result<(Summary, Table)> {
    let mut heading = None;
    let mut rows = loop {
        let line = next_row(lines)?.ok_or_else(|| error!(Parse, "the file has no line that begins with a number"))?;
        let (line, number) = (fallible::collect(line.iter().copied())?, lines.number);
        if is_heading(&line) {
            // A rule under a heading has no letters either, but it is not the first line.
            ensure!(heading.is_some() || !is_placeholder(&line), Parse, "{} is not a number", quote(&line));
            heading = Some((line, number));
        } else {
            break Rows::begin(&line, number)?;
        }
    };
    while next_row(lines)?.is_some() {
        rows.push(without_comment(lines.current()), lines.number)?;
    }
    if let Some((heading, number)) = heading {
        rows.check_heading(&heading).inspect_err(|_| lines.number = number)?;
    }

    let vector_hint = if rows.may_be_one_column() { DECIMAL_COMMAS } else { "" };
    let Rows { table, columns, mark, .. } = rows;
    if let Some((cell, number)) = mark.doubt() {
        lines.number = number;
        return Err(error!(
            Parse,
            "the comma in {cell} may mark decimals or thousands; write decimals with a point, and no other marks"
        ));
    }
    let summary = Summary {
        shape: (table.re.len() / columns.len(), columns.len()),
        is_complex: !table.im.is_empty(),
        max_entries: table.re.len(),
        vector_hint,
    };
    Ok((summary, table))
}

impl Rows {
    /// The separator is the first that makes every cell of this row a number.
    fn begin(line: &[u8], number: u64) -> Result<Self> {
        let (candidates, mut columns) = (Separator::candidates(line), Vec::new());
        let gives_numbers =
            |&it: &Separator| Splitter::new(it).for_each(line, |_, cell| parse_cell(cell).map(drop)).is_ok();
        let separator = candidates.iter().copied().find(gives_numbers).unwrap_or(candidates[0]);
        let (mut splitter, mark) = (Splitter::new(separator), DecimalMark::new(separator == Separator::Semicolon));
        splitter.for_each(line, |position, _| columns.try_push(position))?;
        ensure!(!columns.is_empty(), Parse, "{} has no numbers", quote(line));
        let mut rows = Self { table: Table::default(), splitter, columns, first_line: number, mark };
        rows.push(line, number).map(|()| rows)
    }

    fn push(&mut self, line: &[u8], number: u64) -> Result<()> {
        let (mut count, mut is_aligned) = (0, true);
        self.splitter.for_each(line, |position, cell| {
            is_aligned &= self.columns.get(count).is_none_or(|&expected| expected == position);
            count += 1;
            let (re, im) = parse_cell(cell)?;
            self.mark.note(cell, number).and_then(|()| self.table.push(re, im))
        })?;
        let (expected, first) = (self.columns.len(), self.first_line);
        ensure!(
            is_aligned,
            Parse,
            "the row {} and the one on line {first} have their empty cells in different columns",
            quote(line)
        );
        let hint =
            if self.splitter.separator == Separator::Comma && count.max(expected) == 2 { DECIMAL_COMMAS } else { "" };
        let plural = if count == 1 { "" } else { "s" };
        ensure!(
            count == expected,
            Parse,
            "the row {} has {count} number{plural}, but the one on line {first} has {expected}{hint}",
            quote(line)
        );
        Ok(())
    }

    /// Whether the commas that divide the rows so far could be decimal marks.
    fn may_be_one_column(&self) -> bool {
        self.splitter.separator == Separator::Comma && self.columns.len() == 2 && !self.mark.has_point
    }

    /// The line just above the numbers is left out, so it must not be a row, and must not show that a column is labels.
    fn check_heading(&mut self, heading: &[u8]) -> Result<()> {
        let (mut count, mut first_position, mut has_number) = (0, None, false);
        self.splitter.for_each(heading, |position, cell| {
            count += 1;
            first_position.get_or_insert(position);
            has_number |= parse_cell(cell).is_ok();
            Ok(())
        })?;
        let (columns, shown) = (self.columns.len(), quote(heading));
        ensure!(
            count != 1 || !self.may_be_one_column(),
            Parse,
            "{shown} names one column, but there are two{DECIMAL_COMMAS}; if it is a title, put # before it"
        );
        ensure!(
            count != columns || !has_number,
            Parse,
            "{shown} has both names and numbers; if it is a heading, put # before it"
        );
        ensure!(
            count + 1 != columns || (first_position != Some(self.columns[0] + 1) && !self.begins_with_row_numbers()),
            Parse,
            "the first column has no name in {shown}, so it may be row labels; save the table without them, or put # \
             before a title"
        );
        Ok(())
    }

    /// Whether the first column counts from 0 or from 1.
    fn begins_with_row_numbers(&self) -> bool {
        let first_column = || self.table.re.iter().step_by(self.columns.len()).enumerate();
        [0, 1].into_iter().any(|base| first_column().all(|(row, &cell)| cell == (base + row) as f64))
    }
}

/// The next line that has something in a cell, without its comment.
fn next_row(lines: &mut Lines) -> Result<Option<&[u8]>> {
    let failed_cell = |line: &[u8]| {
        let comment = &line[memchr::memchr(b'#', line)?..];
        FAILED_CELLS.into_iter().find(|failed| comment.starts_with(failed.as_bytes()))
    };
    // pandas and R write a missing value like this where it is a row's only one.
    let is_empty_cell = |line: &[u8]| line.trim_ascii() == b"\"\"";
    let has_cell = |line: &[u8]| words(without_comment(line)).next().is_some();
    let wanted = |line: &[u8]| has_cell(line) || is_empty_cell(line) || is_banner(line) || failed_cell(line).is_some();
    let Some(line) = lines.next_where(wanted)? else { return Ok(None) };
    ensure!(!is_banner(line), Parse, "this Matrix Market banner must be the file's first line");
    ensure!(!is_empty_cell(line), Parse, "a value is missing");
    failed_cell(line)
        .map_or(Ok(Some(without_comment(line))), |failed| Err(error!(Parse, "the value {failed:?} is not a number")))
}

/// MATLAB's comments begin with `%`. After a number, that would be a percentage.
fn without_comment(line: &[u8]) -> &[u8] {
    let end = if line.trim_ascii_start().starts_with(b"%") { Some(0) } else { memchr::memchr(b'#', line) };
    &line[..end.unwrap_or(line.len())]
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b'"')).filter(|word| !word.is_empty())
}

/// A row of units may begin with a dash, which alone would be a missing number.
fn is_heading(line: &[u8]) -> bool {
    // Such as a row behind a bracket.
    let is_marked_row = !has_letters(words(line).next().unwrap_or_default())
        && words(line).nth(1).is_some_and(|word| parse_cell(word).is_ok());
    !is_marked_row && words(line).find(|&word| word != b"-").is_some_and(is_name)
}

/// Whether it is a short mark, such as `--` or `?`, that may stand for a missing number.
fn is_placeholder(line: &[u8]) -> bool {
    line.trim_ascii().len() <= 3 && !has_letters(line)
}

fn has_letters(text: &[u8]) -> bool {
    text.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

/// A mistyped number, such as `1.o` or `$5`, is not a name.
fn is_name(word: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&word[..word.len().min(4)]);
    let begins_with_a_letter =
        start.starts_with(|first: char| first.is_alphabetic() || first == char::REPLACEMENT_CHARACTER);
    let is_missing = MISSING_CELLS.iter().any(|missing| word.eq_ignore_ascii_case(missing.as_bytes()));
    let has_no_digits = !word.iter().any(u8::is_ascii_digit) && !start.starts_with(char::is_numeric);
    (begins_with_a_letter || has_no_digits) && !is_missing && parse_cell(word).is_err()
}
