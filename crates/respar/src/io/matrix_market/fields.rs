//! A line's fields, however it is laid out.

use std::num::IntErrorKind;

use respar_runtime::{Result, ensure, error};

use crate::io::lines::quote;

pub(super) fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';')
}

/// Whether a line is neither blank nor a comment.
pub(super) fn is_data(line: &[u8]) -> bool {
    line.iter().find(|&&byte| !is_separator(byte)).is_some_and(|&first| first != b'%')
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

pub(super) fn parse_count(text: &[u8], what: &str) -> Result<usize> {
    str::from_utf8(text).unwrap_or("?").parse().map_err(|e: std::num::ParseIntError| match e.kind() {
        IntErrorKind::PosOverflow => error!(Overflow, "the {what} {} is too large", quote(text)),
        _ if text.starts_with(b"-") => error!(Parse, "the {what} {} is negative", quote(text)),
        _ => error!(Parse, "the {what} {} is not a whole number in plain digits", quote(text)),
    })
}

/// Returns the position from zero.
pub(super) fn parse_index(text: &[u8], extent: usize, what: &str) -> Result<usize> {
    let index = parse_count(text, what)?;
    ensure!(index > 0, Parse, "the {what} is 0, but Matrix Market counts from 1");
    ensure!(index <= extent, Parse, "the {what} {index} is out of range: the size line allows up to {extent}");
    Ok(index - 1)
}
