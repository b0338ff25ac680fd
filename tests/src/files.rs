//! Generated files of every type, and what must hold for any bytes. The fuzzer in `tests/fuzz` also compiles this.

use std::fmt::{Debug, Write as _};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use rand::{Rng, RngExt};
use respar::files::{FileType, Reader, Writer};
use respar::{Complex64, HostCsr, matrix_market};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// The names that the files are read under. The bytes for the last are [members](zip_of), and are zipped first, since a
/// checksum would stop nearly every damaged array.
pub const NAMES: [&str; 6] = ["a.mtx", "a.csv", "a.npy", "a.tar", "a.npz", "members.npz"];
const MEMBER: &[u8] = b"\0member ";

/// An array in the `.npy` format. `shape` is what stands in its parentheses.
pub fn npy(element: &str, by_columns: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if by_columns { "True" } else { "False" };
    let header = format!("{{'descr': '{element}', 'fortran_order': {order}, 'shape': ({shape}), }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

/// An array of 32-bit integers.
pub fn integers(shape: &str, data: &[i32]) -> Vec<u8> {
    npy("<i4", false, shape, &data.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>())
}

/// One run of bytes for several named arrays.
pub fn members(arrays: &[(&str, Vec<u8>)]) -> Vec<u8> {
    arrays.iter().flat_map(|(name, array)| [MEMBER, name.as_bytes(), b"\n", array].concat()).collect()
}

/// The `.npz` file that holds some [`members`].
pub fn zip_of(members: &[u8]) -> Vec<u8> {
    let mut starts: Vec<_> = (0..members.len()).filter(|&at| members[at..].starts_with(MEMBER)).collect();
    starts.push(members.len());
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for member in starts.windows(2).map(|bounds| &members[bounds[0] + MEMBER.len()..bounds[1]]) {
        let Some(end) = member.iter().take(20).position(|&byte| byte == b'\n') else { continue };
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        if archive.start_file(format!("{}.npy", member[..end].escape_ascii()), options).is_ok() {
            archive.write_all(&member[end + 1..]).unwrap();
        }
    }
    archive.finish().unwrap().into_inner()
}

/// A tar archive of named files.
pub fn tar_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, *bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

/// The arrays of [[1, 0, 2, 0], [0, 3, 0, 4]] in each of SciPy's formats, some unsorted or with duplicates.
pub fn scipy_matrices() -> Vec<Vec<(&'static str, Vec<u8>)>> {
    let list = |data: &[i32]| integers(&format!("{},", data.len()), data);
    let formats = [
        ("csr", list(&[2, 1, 3, 1, 3]), vec![("indices", list(&[2, 0, 3, 3, 1])), ("indptr", list(&[0, 2, 5]))]),
        ("csc", list(&[1, 3, 2, 4]), vec![("indices", list(&[0, 1, 0, 1])), ("indptr", list(&[0, 1, 2, 3, 4]))]),
        ("coo", list(&[4, 1, 2, 3]), vec![("row", list(&[1, 0, 0, 1])), ("col", list(&[3, 0, 2, 1]))]),
        ("coo", list(&[4, 1, 2, 3]), vec![("coords", integers("2, 4", &[1, 0, 0, 1, 3, 0, 2, 1]))]),
        (
            "bsr",
            integers("2, 2, 2", &[2, 0, 0, 4, 1, 0, 0, 3]),
            vec![("indices", list(&[1, 0])), ("indptr", list(&[0, 2]))],
        ),
        ("dia", integers("2, 5", &[9, 9, 2, 4, 9, 1, 3, 9, 9, 9]), vec![("offsets", list(&[2, 0]))]),
    ];
    let complete = |(format, data, mut arrays): (&str, _, Vec<_>)| {
        arrays.extend([("data", data), ("shape", list(&[2, 4])), ("format", npy("|S3", false, "", format.as_bytes()))]);
        arrays
    };
    formats.into_iter().map(complete).collect()
}

/// One of the choices.
pub fn pick<T: Copy>(rng: &mut impl Rng, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

/// A good file for a name in [`NAMES`].
pub fn seed(rng: &mut impl Rng, name: &str) -> Vec<u8> {
    let (rows, cols) = (rng.random_range(1..5), rng.random_range(1..5));
    match name {
        "a.mtx" => matrix_market_seed(rng, rows).into(),
        "a.tar" => tar_of(&[("a/a_b.mtx", b"other"), ("a/a.mtx", matrix_market_seed(rng, rows).as_bytes())]),
        "a.csv" => {
            let (separator, end) = (pick(rng, &[",", ";", "\t", "  "]), pick(rng, &["\n", "\r\n", " # note\n"]));
            let numbers = ["1", "-2.5e-3", "\"7\"", "NaN", "(1+2j)", "3-4.5i", "0.1250000-104"];
            let heading = pick(rng, &["", "# note\n", "x\n", "\u{feff}"]);
            let mut row = || (0..cols).map(|_| pick(rng, &numbers)).collect::<Vec<_>>().join(separator) + end;
            (0..rows).fold(String::from(heading), |text, _| text + &row()).into()
        }
        "a.npy" => {
            let (element, size) =
                pick(rng, &[("<f8", 8), (">f4", 4), ("<f2", 2), ("<c16", 16), (">i2", 2), ("|b1", 1)]);
            let data: Vec<u8> = (0..rows * cols * size).map(|_| rng.random_range(0..2)).collect();
            npy(element, rng.random(), &format!("{rows}, {cols}"), &data)
        }
        "a.npz" => zip_of(&seed(rng, "members.npz")),
        _ => members(&scipy_matrices()[rng.random_range(0..6)]),
    }
}

fn matrix_market_seed(rng: &mut impl Rng, size: usize) -> String {
    let (field, parts) = pick(rng, &[("real", 1), ("integer", 1), ("complex", 2), ("pattern", 0)]);
    let (symmetry, is_array) = (pick(rng, &["general", "symmetric"]), parts > 0 && rng.random_ratio(1, 3));
    let count = if symmetry == "general" { size * size } else { size * (size + 1) / 2 };
    let (format, sizes) = if is_array { ("array", String::new()) } else { ("coordinate", format!(" {count}")) };
    let mut text = format!("%%MatrixMarket matrix {format} {field} {symmetry}\n% note\n{size} {size}{sizes}\n");
    for _ in 0..count {
        let row = rng.random_range(1..=size);
        if !is_array {
            write!(text, "{row}\t{}", rng.random_range(1..=row)).unwrap();
        }
        let numbers = ["1", "-20", "3e2", "+4.0D+01", "0.5", "-inf", "0.1250000-104"];
        (0..parts)
            .for_each(|_| write!(text, " {}", pick(rng, &numbers[..if field == "integer" { 4 } else { 7 }])).unwrap());
        text += pick(rng, &["\n", "\n", "\r\n", "\r", " % note\n\n"]);
    }
    text
}

/// Panics unless the bytes give a matrix that survives being written and read, or an error that names the file.
/// Returns whether they gave a matrix.
pub fn check(folder: &Path, name: &str, bytes: &[u8]) -> bool {
    let path = folder.join(name);
    fs::write(&path, if name == "members.npz" { zip_of(bytes) } else { bytes.into() }).unwrap();
    let open = || Reader::open(&path);
    // A large shape is valid, and only slow.
    if open().is_ok_and(|it| it.shape().0.max(it.shape().1) > 64 || it.max_entries() > 100_000) {
        return false;
    }
    if name == "a.mtx" {
        check_ways_of_parsing(&path, bytes);
    }
    let matrix = match open().and_then(Reader::read_matrix::<Complex64, i32>) {
        Ok(matrix) => matrix,
        Err(error) => {
            assert!(error.to_string().contains(name), "{error}");
            return false;
        }
    };
    let shape = (matrix.rows(), matrix.cols());
    let elements = open().and_then(Reader::read_dense::<Complex64>).unwrap();
    assert!(elements.len() == shape.0 * shape.1 && matrix.nnz() <= open().unwrap().max_entries());
    assert!(matrix.entries().all(|(row, column, value)| same(&elements[row * shape.1 + column], &value)));

    let (copy, writer) = (folder.join(format!("copy-{}", name.replace("tar", "mtx"))), Writer::new());
    if name == "a.csv" || name == "a.npy" {
        writer
            .file_type(if name == "a.csv" { FileType::Csv } else { FileType::Npy })
            .write_dense(&copy, shape, &elements)
            .unwrap();
        assert!(same(&Reader::open(&copy).and_then(Reader::read_dense).unwrap(), &elements));
    } else {
        writer.write_matrix(&copy, &matrix).unwrap();
        assert!(same(&Reader::open(&copy).and_then(Reader::read_matrix).unwrap(), &matrix));
    }
    true
}

/// Blocks and threads change neither a result nor an error. Nor does a comment on each line, which keeps it off the fast path.
fn check_ways_of_parsing(path: &Path, bytes: &[u8]) {
    let read = |threads, block_len| -> respar::Result<HostCsr<Complex64>> {
        matrix_market::Reader::open(path)?.threads(threads).block_len(block_len).read_matrix()
    };
    let whole = read(1, 1 << 16);
    // How much of a damaged gzip stream comes out depends on the size of the reads.
    if !bytes.starts_with(b"%") {
        return;
    }
    let in_blocks = read(1 + bytes.len() % 3, 1 + bytes.len() % 23);
    assert!(same(&whole, &in_blocks), "{whole:?}\n{in_blocks:?}");

    let (banner, rest) =
        bytes.split_at(bytes.iter().position(|byte| b"\r\n".contains(byte)).map_or(bytes.len(), |end| end + 1));
    let commented = rest.iter().flat_map(|byte| if b"\r\n".contains(byte) { vec![b'%', *byte] } else { vec![*byte] });
    fs::write(path, banner.iter().copied().chain(commented).collect::<Vec<_>>()).unwrap();
    let slowly = read(1, 1 << 16);
    assert!(
        same(&whole.as_ref().map_err(|e| e.kind()), &slowly.as_ref().map_err(|e| e.kind())),
        "{whole:?}\n{slowly:?}"
    );
    fs::write(path, bytes).unwrap();
}

/// Equal digits are equal bits, except that NaN equals NaN.
fn same<T: Debug>(a: &T, b: &T) -> bool {
    format!("{a:?}") == format!("{b:?}")
}
