//! Reading and writing Matrix Market files.

use std::fs;
use std::io::Write;

use anyhow::Result;
use respar::matrix_market::{Field, Format, Reader, Symmetry, Writer};
use respar::{Complex64, ErrorKind, HostCsr, IndexBase};
use respar_clients::number::{Number, first_difference};
use respar_tests::assert_fails;
use tempfile::{NamedTempFile, tempdir};

use crate::files::gzip;

const CLEAN: &str =
    "%%MatrixMarket matrix coordinate real symmetric\n% a comment\n3 3 3\n1 1 1.5e2\n3 1 -2\n3 2 0.25\n";

fn open(bytes: impl AsRef<[u8]>) -> respar::Result<Reader> {
    let mut file = NamedTempFile::with_suffix("input.mtx").unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    Reader::open(file.path())
}

fn read(bytes: impl AsRef<[u8]>) -> respar::Result<HostCsr<f64>> {
    open(bytes)?.read_matrix()
}

fn dense<T: Number>(size: usize, entry: impl Fn(usize, usize) -> T) -> HostCsr<T> {
    let (rows, columns): (Vec<_>, Vec<_>) = (0..size * size).map(|at| ((at / size) as i32, (at % size) as i32)).unzip();
    let values: Vec<_> = (0..size * size).map(|at| entry(at / size, at % size)).collect();
    HostCsr::from_triplets((size, size), &rows, &columns, &values, IndexBase::Zero).unwrap()
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() -> Result<()> {
    let expected = [(0, 0, 150.0), (0, 2, -2.0), (1, 2, 0.25), (2, 0, -2.0), (2, 1, 0.25)];
    let (before, after) = CLEAN.split_once("comment").unwrap();
    let saved: [Vec<u8>; 14] = [
        CLEAN.into(),
        format!("\u{feff}{CLEAN}").into(),
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "  \n\n").into(),
        CLEAN.replace(' ', "\t").into(),
        CLEAN.replace(' ', ",").into(),
        CLEAN.to_uppercase().into(),
        CLEAN.trim_end().into(),
        CLEAN.replace("1.5e2", "+0.15D+03").into(),
        CLEAN.replace("3 1 ", "1 3 ").replace("3 2 ", "2 3 ").into(),
        [before.as_bytes(), b"caf\xe9 \xff\xfe", after.as_bytes()].concat(),
        gzip(CLEAN),
    ];
    for bytes in saved {
        assert_eq!(read(&bytes)?.entries().collect::<Vec<_>>(), expected, "{}", String::from_utf8_lossy(&bytes));
    }
    Ok(())
}

#[test]
fn fortran_s_exponents_of_three_digits_need_no_letter() -> Result<()> {
    let value =
        |text: &str| open(format!("%%MatrixMarket matrix array real general\n1 1\n{text}\n"))?.read_vector::<f64>();
    for (text, expected) in [("0.1250000-104", 1.25e-105), ("-.25+101", -2.5e100), ("1.+100", 1e100)] {
        assert_eq!(value(text)?, [expected]);
    }
    for text in ["1-104", "0.5-10", "0.5e-1-104"] {
        assert_fails(value(text), ErrorKind::Parse, &["not a number"]);
    }
    assert_fails(value("0.1+999"), ErrorKind::Overflow, &["too large"]);
    Ok(())
}

#[test]
fn errors_give_the_file_the_line_and_the_cause() {
    let edits = [
        ("real", "quaternion", "line 1", "unknown field \"quaternion\""),
        ("3 3 3", "3 4 3", "line 3", "must be square"),
        ("3 3 3", "3 3 4", "line 6", "ends after 3 of the 4 entries"),
        ("3 3 3", "3 3 2", "line 6", "more than the 2 entries"),
        ("3 1 -2", "4 1 -2", "line 5", "row index 4 is out of range"),
        ("3 1 -2", "3 0 -2", "line 5", "counts from 1"),
        ("3 1 -2", "3 1", "line 5", "has 2 fields, but needs 3"),
        ("3 1 -2", "3,,1,-2", "line 5", "an empty field"),
        ("0.25", "0,25", "line 6", "write decimals with a point"),
        ("3 2 ", "2 3 ", "line 6", "the one on line 5 are in both"),
    ];
    for (from, to, line, cause) in edits {
        assert_fails(read(CLEAN.replace(from, to)), ErrorKind::Parse, &["input.mtx", line, cause]);
    }
    assert_fails(read(&gzip(CLEAN)[..60]), ErrorKind::Io, &["input.mtx"]);
    assert_fails(Reader::open("absent.mtx"), ErrorKind::Io, &["absent.mtx"]);
    assert_fails(read(CLEAN.replace("real", "complex")), ErrorKind::InvalidArgument, &["complex", "f64"]);
    assert_fails(open(CLEAN).unwrap().read_vector::<f64>(), ErrorKind::Parse, &["3 × 3"]);
}

#[test]
fn input_past_a_limit_is_refused_before_any_entry() {
    let sized = |sizes: &str| open(CLEAN.replace("3 3 3", sizes).replace("symmetric", "general"));
    assert_fails(sized("3000000000 3 3").unwrap().read_matrix::<f64, i32>(), ErrorKind::Overflow, &["line 3", "rows"]);
    assert_fails(sized("3 3 99999999999999999999"), ErrorKind::Overflow, &["line 3", "entry count"]);
    for sizes in ["3 3 1000000000000000", "1000000000000000 3 3", "3 1000000000000000 3"] {
        assert_fails(sized(sizes).unwrap().read_matrix::<f64, i64>(), ErrorKind::OutOfMemory, &["line 3", "GB"]);
    }
    assert_fails(read(CLEAN.replace("comment", &"x".repeat(2 << 20))), ErrorKind::Parse, &["line 2", "longer than"]);
}

fn round_trips<T: Number>() -> Result<()> {
    let awkward = [0.1, -0.0, 1.0 / 3.0, 5e-324, 1e-45, f64::MAX, 3.4e38, f64::NAN, f64::NEG_INFINITY];
    let a = dense(3, |row, column| T::narrow(Complex64::new(awkward[3 * row + column], awkward[8 - row - column])));
    let folder = tempdir()?;
    for (name, format) in [("a.mtx", Format::Coordinate), ("a.mtx.gz", Format::Array)] {
        let (path, writer) = (folder.path().join(name), Writer::new().format(format));
        writer.write_matrix(&path, &a)?;
        assert_eq!(fs::read(&path)?.starts_with(b"%%MatrixMarket"), format == Format::Coordinate);
        assert_eq!(first_difference(Reader::open(&path)?.read_matrix::<T, i32>()?.values(), a.values()), None);
        writer.write_vector(&path, a.values())?;
        assert_eq!(first_difference(&Reader::open(&path)?.read_vector::<T>()?, a.values()), None);
    }
    Ok(())
}

#[test]
fn values_survive_a_round_trip_exactly() -> Result<()> {
    round_trips::<f32>()?;
    round_trips::<f64>()?;
    round_trips::<respar::Complex32>()?;
    round_trips::<Complex64>()
}

#[test]
fn every_field_and_symmetry_is_written_and_read_back() -> Result<()> {
    let folder = tempdir()?;
    let path = folder.path().join("a.mtx");
    for symmetry in [Symmetry::General, Symmetry::Symmetric, Symmetry::SkewSymmetric, Symmetry::Hermitian] {
        for (field, scale, im) in [(Field::Integer, 1.0, 0.0), (Field::Real, 0.1, 0.0), (Field::Complex, 0.1, 1.0)] {
            let a = dense(4, |row, column| {
                let (even, odd) = (scale * (row * column + 1) as f64, scale * (row as f64 - column as f64));
                match symmetry {
                    Symmetry::Symmetric => Complex64::new(even, im * even),
                    Symmetry::SkewSymmetric => Complex64::new(odd, im * odd),
                    Symmetry::Hermitian => Complex64::new(even, im * odd),
                    _ => Complex64::new(even + odd, im),
                }
            });
            for format in [Format::Coordinate, Format::Array] {
                Writer::new().format(format).field(field).symmetry(symmetry).write_matrix(&path, &a)?;
                let back = Reader::open(&path)?.read_matrix::<Complex64, i32>()?;
                let nonzero =
                    |a: &HostCsr<Complex64>| a.entries().filter(|e| e.2 != Complex64::ZERO).collect::<Vec<_>>();
                assert_eq!(nonzero(&back), nonzero(&a), "{format} {field} {symmetry}");
            }
        }
    }
    Writer::new()
        .field(Field::Pattern)
        .symmetry(Symmetry::Symmetric)
        .write_matrix(&path, &dense(2, |r, _| r as f64))?;
    assert_eq!(
        fs::read_to_string(&path)?,
        "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 3\n1 1\n2 1\n2 2\n"
    );
    Ok(())
}

#[test]
fn a_refused_write_leaves_the_old_file() -> Result<()> {
    let folder = tempdir()?;
    let (path, a) = (folder.path().join("a.mtx"), dense(2, |row, _| row as f64 / 2.0));
    fs::write(&path, "old")?;
    let asymmetric = Writer::new().symmetry(Symmetry::Symmetric).write_matrix(&path, &a);
    assert_fails(asymmetric, ErrorKind::InvalidArgument, &["a.mtx", "not symmetric", "(1, 2)"]);
    assert_fails(Writer::new().field(Field::Integer).write_matrix(&path, &a), ErrorKind::InvalidArgument, &["0.5"]);
    assert_fails(
        Writer::new().write_matrix(folder.path().join("absent/a.mtx"), &a),
        ErrorKind::Io,
        &["folder does not exist"],
    );
    assert_eq!((fs::read_to_string(&path)?, fs::read_dir(folder.path())?.count()), ("old".into(), 1));
    Ok(())
}

#[test]
fn a_dense_matrix_is_given_by_rows_and_stored_by_columns() -> Result<()> {
    let folder = tempdir()?;
    let (path, elements) = (folder.path().join("a.mtx"), [1.0, 2.0, 3.0, 4.0, 0.0, 6.0]);
    Writer::new().write_dense(&path, (2, 3), &elements)?;
    let stored: Vec<f64> = fs::read_to_string(&path)?.lines().skip(2).map(str::parse).collect::<Result<_, _>>()?;
    assert_eq!(stored, [1.0, 4.0, 2.0, 0.0, 3.0, 6.0]);
    assert_eq!(Reader::open(&path)?.read_dense::<f64>()?, elements);
    assert_fails(Writer::new().write_dense(&path, (2, 2), &elements), ErrorKind::InvalidArgument, &["6", "2 × 2"]);
    Ok(())
}
