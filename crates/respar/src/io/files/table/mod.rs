//! Tables of numbers, as NumPy, MATLAB and spreadsheets save them.

mod cells;
mod read;
mod values;

use std::io::{self, Write};

use num_complex::Complex64;
use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::narrow;
use crate::io::contents::{Contents, write_in_blocks};
use crate::io::number::push_real;
use crate::numeric::Value;

/// The elements, row by row.
#[derive(Default)]
pub(super) struct Table {
    re: Vec<f64>,
    /// Ends after the last element that was written with an imaginary part.
    im: Vec<f64>,
}

impl Table {
    fn push(&mut self, re: f64, im: Option<f64>) -> Result<()> {
        if let Some(im) = im {
            self.im.try_extend(std::iter::repeat_n(0.0, self.re.len() - self.im.len()).chain([im]))?;
        }
        self.re.try_push(re)
    }

    pub fn elements<T: Value>(self) -> Result<Vec<T>> {
        let mut elements = fallible::with_capacity(self.re.len())?;
        for (re, im) in self.re.into_iter().zip(self.im.into_iter().chain(std::iter::repeat(0.0))) {
            elements.push(narrow(Complex64::new(re, im))?);
        }
        Ok(elements)
    }
}

/// A complex number is written as in `1.5-2.0j`, which NumPy and MATLAB both read. A table is read in double precision,
/// so a single-precision number gets the digits of that double.
pub(super) fn write(
    out: &mut (dyn Write + Send),
    contents: &Contents,
    separator: u8,
    threads: usize,
) -> io::Result<()> {
    let cols = contents.cols;
    write_in_blocks(out, contents.rows * cols, threads, |range, text| {
        for (row, column) in range.map(|at| (at / cols, at % cols)) {
            let value = contents.find(row, column).unwrap_or_default();
            push_real(text, value.re, false);
            if contents.is_complex {
                text.push(if value.im.is_sign_negative() { b'-' } else { b'+' });
                push_real(text, value.im.abs(), false);
                text.push(b'j');
            }
            text.push(if column + 1 == cols { b'\n' } else { separator });
        }
    })
}
