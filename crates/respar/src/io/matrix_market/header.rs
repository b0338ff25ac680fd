//! The banner and the size line.

use std::fmt;

use respar_runtime::{Result, ensure, error};

use super::fields::{fields, is_data, is_separator, parse_count};
use crate::io::lines::{Lines, quote};
use crate::numeric::Value;

/// Declares a word of the banner. A variant is written with its first spelling.
macro_rules! banner_word {
    ($(#[$doc:meta])* $name:ident, $what:literal { $($(#[$variant_doc:meta])* $variant:ident = $word:literal $(| $alias:literal)*,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            fn parse(word: &[u8]) -> Result<Self> {
                match &*String::from_utf8_lossy(word).to_ascii_lowercase() {
                    $($word $(| $alias)* => Ok(Self::$variant),)*
                    _ => Err(error!(Parse, "unknown {} {}: expected one of {}", $what, quote(word), [$($word),*].join(", "))),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $word,)*
                })
            }
        }
    };
}

banner_word! {
    /// Whether the size line has one extent or two.
    Object, "object" {
        Matrix = "matrix",
        Vector = "vector",
    }
}

banner_word! {
    /// How a file lists its entries.
    Format, "format" {
        /// Some entries, each with its indices.
        Coordinate = "coordinate",
        /// All entries, column by column.
        Array = "array",
    }
}

banner_word! {
    /// What a file's values are.
    Field, "field" {
        /// Real numbers.
        Real = "real" | "double",
        /// A real and an imaginary part.
        Complex = "complex",
        /// Whole numbers, which are read into the nearest floating-point value.
        Integer = "integer" | "unsigned-integer",
        /// None: each entry is read as one.
        Pattern = "pattern",
    }
}

banner_word! {
    /// How the triangle that a file leaves out follows from the one that it stores.
    Symmetry, "symmetry" {
        /// Nothing is left out.
        General = "general",
        /// It is the transpose.
        Symmetric = "symmetric",
        /// It is the negated transpose, and the diagonal is zero.
        SkewSymmetric = "skew-symmetric",
        /// It is the conjugate transpose.
        Hermitian = "hermitian",
    }
}

impl Symmetry {
    /// The entry across the diagonal from one with this value.
    pub(super) fn mirror<T: Value>(self, value: T) -> Option<T> {
        match self {
            Self::General => None,
            Self::Symmetric => Some(value),
            Self::SkewSymmetric => Some(value.negated()),
            Self::Hermitian => Some(value.conjugate_if(true)),
        }
    }

    /// The first row of a column that is written out.
    pub(super) fn first_stored_row(self, column: usize) -> usize {
        match self {
            Self::General => 0,
            Self::SkewSymmetric => column + 1,
            Self::Symmetric | Self::Hermitian => column,
        }
    }
}

/// What a file says of itself. A vector is one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// How the entries are listed.
    pub format: Format,
    /// What the values are.
    pub field: Field,
    /// What is left out.
    pub symmetry: Symmetry,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The entries that the file lists, before mirroring and summing duplicates.
    pub entries: usize,
}

pub(super) fn check_banner(format: Format, field: Field, symmetry: Symmetry) -> Result<()> {
    if field == Field::Pattern {
        ensure!(format == Format::Coordinate, Parse, "an array cannot have the pattern field");
        let has_no_signs = matches!(symmetry, Symmetry::General | Symmetry::Symmetric);
        ensure!(has_no_signs, Parse, "a pattern has no values, so it cannot be {symmetry}");
    }
    Ok(())
}

pub(super) fn check_square(symmetry: Symmetry, rows: usize, cols: usize) -> Result<()> {
    ensure!(
        symmetry == Symmetry::General || rows == cols,
        Parse,
        "a {symmetry} matrix must be square, not {rows} × {cols}"
    );
    Ok(())
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
}

/// The first line that is not blank.
pub(super) fn first_line(lines: &mut Lines) -> Result<Option<&[u8]>> {
    lines.next_where(|line| words(line).next().is_some())
}

pub(in crate::io) fn is_banner(line: &[u8]) -> bool {
    // One % is what remains when the banner has been through printf.
    let is_first_word =
        |word: &[u8]| [&b"%%matrixmarket"[..], b"%matrixmarket"].iter().any(|it| word.eq_ignore_ascii_case(it));
    words(line).next().is_some_and(is_first_word)
}

/// `other_types` ends the message for a file with no banner.
pub(super) fn read_header(lines: &mut Lines, other_types: &str) -> Result<(Object, Header)> {
    const BANNER: &str = "%%MatrixMarket matrix coordinate real general";
    let line = first_line(lines)?.ok_or_else(|| error!(Parse, "the file is empty"))?;
    ensure!(
        is_banner(line),
        Parse,
        "not a Matrix Market file: it begins with {}, not a banner like \"{BANNER}\"{other_types}",
        quote(line)
    );
    let [_, object, format, field, symmetry] = words(line).take(6).collect::<Vec<_>>()[..] else {
        return Err(error!(Parse, "the banner has {} words, but needs 5, as in \"{BANNER}\"", words(line).count()));
    };
    let (object, format) = (Object::parse(object)?, Format::parse(format)?);
    let (field, symmetry) = (Field::parse(field)?, Symmetry::parse(symmetry)?);
    check_banner(format, field, symmetry)?;

    let mut names = match object {
        Object::Matrix => vec!["row count", "column count"],
        Object::Vector => vec!["length"],
    };
    names.extend((format == Format::Coordinate).then_some("entry count"));
    let line = lines.next_where(is_data)?.ok_or_else(|| error!(Parse, "the file ends before its size line"))?;
    let sizes = fields(line, &names).map_err(|e| error!(Parse, "the size line {e}"))?;
    let sizes = sizes.iter().zip(&names).map(|(text, name)| parse_count(text, name)).collect::<Result<Vec<_>>>()?;
    let (rows, cols) = (sizes[0], if object == Object::Matrix { sizes[1] } else { 1 });
    check_square(symmetry, rows, cols)?;

    let entries = match (format, symmetry) {
        (Format::Coordinate, _) => sizes[sizes.len() - 1],
        (Format::Array, _) => {
            let all = rows
                .checked_mul(cols)
                .ok_or_else(|| error!(Overflow, "{rows} × {cols} entries are too many to count"))?;
            match symmetry {
                Symmetry::General => all,
                Symmetry::SkewSymmetric => (all - rows) / 2,
                Symmetry::Symmetric | Symmetry::Hermitian => (all - rows) / 2 + rows,
            }
        }
    };
    Ok((object, Header { format, field, symmetry, rows, cols, entries }))
}
