//! Taking fields off the front of a text, quickly. Whatever is unusual gives `None`.

use crate::io::number::parse_prefix;
use crate::numeric::Real;

/// Takes a line and its end, and returns the line.
pub(super) fn take_line<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
    *text = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
    line
}

#[inline(always)]
pub(super) fn skip_blanks(text: &mut &[u8]) {
    while let [b' ' | b'\t', rest @ ..] = *text {
        *text = rest;
    }
}

/// Takes an index from 1 to `extent`, and returns its position from zero.
#[inline(always)]
pub(super) fn take_index(text: &mut &[u8], extent: usize) -> Option<usize> {
    /// More could overflow.
    const MOST_DIGITS: usize = 19;
    skip_blanks(text);
    let (start, mut index) = (text.len(), 0u64);
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        index = index.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        *text = rest;
    }
    let position = index.wrapping_sub(1);
    (start - text.len() <= MOST_DIGITS && position < extent as u64 && ends_field(text)).then_some(position as usize)
}

#[inline(always)]
pub(super) fn take_finite<R: Real>(text: &mut &[u8]) -> Option<R> {
    skip_blanks(text);
    let (value, len) = parse_prefix::<R>(text)?;
    *text = &text[len..];
    (value.is_finite() && ends_field(text)).then_some(value)
}

#[inline(always)]
fn ends_field(text: &[u8]) -> bool {
    matches!(text, [b' ' | b'\t' | b'\n' | b'\r', ..])
}
