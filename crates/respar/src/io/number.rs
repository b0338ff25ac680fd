//! Real numbers as text.

use std::io::Write;

use respar_runtime::{Result, ensure, error};

use super::lines::quote;
use crate::numeric::Real;

/// The number that the text begins with, correctly rounded, and its length.
#[inline(always)]
pub(super) fn parse_prefix<R: Real>(text: &[u8]) -> Option<(R, usize)> {
    match size_of::<R>() {
        4 => fast_float2::parse_partial::<f32, _>(text).ok().map(|(value, len)| (R::rounded(value.into()), len)),
        _ => fast_float2::parse_partial::<f64, _>(text).ok().map(|(value, len)| (R::rounded(value), len)),
    }
}

pub(super) fn parse_real<R: Real>(text: &[u8]) -> Result<R> {
    let parse = |text: &[u8]| parse_prefix::<R>(text).filter(|&(_, len)| len == text.len()).map(|(value, _)| value);
    let value = parse(text).or_else(|| parse(&respell_fortran(text)?));
    let hint = if text.contains(&b',') { "; write decimals with a point, and no other marks" } else { "" };
    let value = value.ok_or_else(|| error!(Parse, "the value {} is not a number{hint}", quote(text)))?;
    let overflowed = !value.is_finite() && text.iter().any(u8::is_ascii_digit);
    ensure!(!overflowed, Overflow, "the value {} is too large for {}", quote(text), std::any::type_name::<R>());
    Ok(value)
}

/// Fortran writes a double's exponent with a D, and one of three digits with no letter, as in `0.1250000-104`.
fn respell_fortran(text: &[u8]) -> Option<Vec<u8>> {
    let (digits, exponent) = match text.iter().position(|byte| matches!(byte, b'D' | b'd')) {
        Some(letter) => (&text[..letter], &text[letter + 1..]),
        None => text
            .split_at_checked(text.len().checked_sub(4)?)
            .filter(|(digits, exponent)| digits.contains(&b'.') && matches!(exponent[0], b'+' | b'-'))?,
    };
    Some([digits, b"e", exponent].concat())
}

pub(super) fn push_count(text: &mut Vec<u8>, count: usize) {
    text.extend_from_slice(itoa::Buffer::new().format(count).as_bytes());
}

/// Appends the shortest digits that read back as the same number. As with Rust's `{:?}`, a number below 1e-4 has an
/// exponent, and an exponent has no plus sign.
pub(super) fn push_real(text: &mut Vec<u8>, value: f64, is_single: bool) {
    let mut buffer = zmij::Buffer::new();
    let digits = if is_single { buffer.format(value as f32) } else { buffer.format(value) }.as_bytes();
    if (1e-4..1e12).contains(&value.abs()) {
        return text.extend_from_slice(digits);
    }
    let (sign, unsigned) = digits.split_at(usize::from(digits[0] == b'-'));
    if let Some(fraction) = unsigned.strip_prefix(b"0.0000") {
        let zeros = fraction.iter().take_while(|&&digit| digit == b'0').count();
        let (first, rest) = fraction[zeros..].split_at(1);
        let point: &[u8] = if rest.is_empty() { b"" } else { b"." };
        [sign, first, point, rest, b"e-"].into_iter().for_each(|part| text.extend_from_slice(part));
        return push_count(text, zeros + 5);
    }
    match unsigned.iter().rev().take(4).position(|&byte| byte == b'+') {
        Some(exponent_len) => {
            let (before, exponent) = digits.split_at(digits.len() - exponent_len);
            text.extend_from_slice(&before[..before.len() - 1]);
            text.extend_from_slice(exponent);
        }
        None => text.extend_from_slice(digits),
    }
}

/// Appends a whole number with all its digits.
pub(super) fn push_integer(text: &mut Vec<u8>, value: f64) {
    if value.abs() < 1e9 {
        text.extend(value.is_sign_negative().then_some(b'-'));
        push_count(text, value.abs() as usize);
    } else {
        write!(text, "{value:.0}").expect("a vector takes every byte");
    }
}
