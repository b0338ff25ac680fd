//! Files of every type.

mod archives;
mod numpy;
mod outputs;
mod properties;
mod tables;

use std::fs;
use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use respar::ErrorKind;
use respar::files::Reader;
use respar_tests::assert_fails;

const MATRIX: &str = "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1.5\n2 1 -2\n";
const ELEMENTS: [f64; 4] = [1.5, 0.0, -2.0, 0.0];

/// The shape and the elements of a file with this name and these bytes.
fn read_as<T: respar::Value>(name: &str, bytes: impl AsRef<[u8]>) -> respar::Result<((usize, usize), Vec<T>)> {
    with_file(name, bytes, |reader| Ok((reader.shape(), reader.read_dense()?)))
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> respar::Result<Vec<f64>> {
    read_as(name, bytes).map(|(_, elements)| elements)
}

fn with_file<R>(
    name: &str,
    bytes: impl AsRef<[u8]>,
    read: impl FnOnce(Reader) -> respar::Result<R>,
) -> respar::Result<R> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    read(Reader::open(folder.path().join(name))?)
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn the_banner_wins_over_the_name() -> respar::Result<()> {
    let utf16: Vec<u8> = format!("\u{feff}\n{MATRIX}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for name in ["a.txt", "a.CSV", "a.npy", "a.npz", "a.tar.gz", "a.dat", "a"] {
        for bytes in [MATRIX.into(), gzip(MATRIX), utf16.clone()] {
            assert_eq!(read(name, bytes)?, ELEMENTS, "{name}");
        }
    }
    Ok(())
}

#[test]
fn an_unknown_type_is_refused_with_the_known_ones() {
    for (name, bytes) in [("a.mat", &b"MATLAB 5.0 MAT-file"[..]), ("a.xlsx", b"PK\x03\x04"), ("a.dat", b"1 2\n")] {
        assert_fails(read(name, bytes), ErrorKind::Parse, &[name, "not a Matrix Market file", ".npz, .npy, .txt"]);
    }
}
