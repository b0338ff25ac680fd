//! A cell's number.

use respar_runtime::{Result, ensure, error};

use crate::io::lines::quote;
use crate::io::number::parse_real;

/// The digits of the smallest double, written out in full, fit twice.
const LONGEST_CELL: usize = 4096;

/// The real part, and the imaginary part if one is written. A comma between digits is a decimal mark.
pub(super) fn parse_cell(cell: &[u8]) -> Result<(f64, Option<f64>)> {
    let not_a_number = || error!(Parse, "the value {} is not a number", quote(cell));
    ensure!(cell.len() <= LONGEST_CELL, Parse, "the value {} is too long for a number", quote(cell));
    let parsed = if cell.contains(&b',') {
        let is_decimal =
            |at: usize| at > 0 && cell[at - 1].is_ascii_digit() && cell.get(at + 1).is_some_and(u8::is_ascii_digit);
        let with_points =
            cell.iter().enumerate().map(|(at, &byte)| if byte == b',' && is_decimal(at) { b'.' } else { byte });
        parse_complex(&with_points.collect::<Vec<_>>())
    } else {
        parse_complex(cell)
    };
    parsed.map_err(|error| if error.kind() == respar_runtime::ErrorKind::Parse { not_a_number() } else { error })
}

/// NumPy writes `(1+2j)`, and once wrote `(1+-2j)`. MATLAB writes `1+2i` or `1 + 2i`.
fn parse_complex(cell: &[u8]) -> Result<(f64, Option<f64>)> {
    // Around a real number, parentheses would be an accountant's minus.
    let ([b'(', parts @ .., b'i' | b'j' | b'I' | b'J', b')'] | [parts @ .., b'i' | b'j' | b'I' | b'J']) = cell else {
        return Ok((parse_real(cell)?, None));
    };
    let is_sign = |at: &usize| matches!(parts[*at], b'+' | b'-') && !matches!(parts[at - 1], b'e' | b'E' | b'd' | b'D');
    let Some(sign) = (1..parts.len()).find(is_sign) else { return Ok((0.0, Some(parse_real(parts)?))) };
    let (re, im): (f64, f64) = (parse_real(parts[..sign].trim_ascii())?, parse_real(parts[sign + 1..].trim_ascii())?);
    Ok((re, Some(if parts[sign] == b'-' { -im } else { im })))
}

/// What a table's cells have shown of their decimal mark.
#[derive(Default)]
pub(super) struct DecimalMark {
    pub has_point: bool,
    has_comma: bool,
    /// Whether some comma cannot be a mark of thousands.
    is_certain: bool,
    /// The first cell with a comma, and its line.
    first: Option<(String, u64)>,
}

impl DecimalMark {
    /// Where semicolons divide the cells, a comma is surely a decimal mark.
    pub fn new(has_semicolons: bool) -> Self {
        Self { is_certain: has_semicolons, ..Self::default() }
    }

    pub fn note(&mut self, cell: &[u8], line: u64) -> Result<()> {
        self.has_point |= cell.contains(&b'.');
        if cell.contains(&b',') {
            self.has_comma = true;
            self.is_certain |= !could_be_thousands(cell);
            self.first.get_or_insert_with(|| (quote(cell), line));
        }
        let is_mixed = self.has_point && self.has_comma;
        ensure!(
            !is_mixed,
            Parse,
            "with {}, the numbers have both points and commas; write decimals with a point, and no other marks",
            quote(cell)
        );
        Ok(())
    }

    /// A cell whose comma could mean either, and its line, if no other cell tells.
    pub fn doubt(self) -> Option<(String, u64)> {
        self.first.filter(|_| !self.is_certain)
    }
}

fn could_be_thousands(cell: &[u8]) -> bool {
    let unsigned = cell.strip_prefix(b"-").or(cell.strip_prefix(b"+")).unwrap_or(cell);
    let [head @ .., b',', a, b, c] = unsigned else { return false };
    matches!(head, [b'1'..=b'9', ..]) && head.len() <= 3 && head.iter().chain([a, b, c]).all(u8::is_ascii_digit)
}
