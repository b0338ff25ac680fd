//! Counts, indices and values as text.

use std::num::IntErrorKind;
use std::str;

use respar_runtime::{Result, ensure, error};

use super::Field;
use super::lines::quote;
use crate::numeric::Real;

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

pub(super) fn parse_value<R: Real>(text: &[u8], field: Field) -> Result<R> {
    let word = str::from_utf8(text).unwrap_or("?");
    // Fortran writes the exponent of a double with a D.
    let value: Option<R> = word.parse().ok().or_else(|| word.replacen(['D', 'd'], "e", 1).parse().ok());
    let hint = || if word.contains(',') { "; write decimals with a point, and no other marks" } else { "" };
    let value = value.ok_or_else(|| error!(Parse, "the value {} is not a number{}", quote(text), hint()))?;
    let wide: f64 = value.into();
    let overflowed = wide.is_infinite() && text.iter().any(u8::is_ascii_digit);
    ensure!(!overflowed, Overflow, "the value {} is too large for {}", quote(text), std::any::type_name::<R>());
    let fits_field = field != Field::Integer || wide.fract() == 0.0;
    ensure!(fits_field, Parse, "the value {} is not an integer, though the banner says integer", quote(text));
    Ok(value)
}
