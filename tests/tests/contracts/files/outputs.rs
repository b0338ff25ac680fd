//! Writing each type, whole or not at all.

use std::fs;

use anyhow::Result;
use respar::files::{FileType, Output, Reader, Writer};
use respar::{Complex32, Complex64, ErrorKind, HostCsr, IndexBase};
use respar_clients::number::{Number, first_difference};
use respar_tests::assert_fails;
use tempfile::tempdir;

const TYPES: [(FileType, &str); 5] = [
    (FileType::MatrixMarket, "a.mtx"),
    (FileType::Npy, "a.npy"),
    (FileType::Npz, "a.npz"),
    (FileType::Text, "a.txt.gz"),
    (FileType::Csv, "a.csv"),
];

fn round_trips<T: Number>() -> Result<()> {
    let awkward = [0.1, -0.0, 7.038531e-26, 5e-324, 2.5e-5, f64::MAX, 1e16, f64::NAN, f64::NEG_INFINITY, 1e-45];
    let values: Vec<T> = (0..10).map(|at| T::narrow(Complex64::new(awkward[at], awkward[9 - at]))).collect();
    let sparse = HostCsr::<T, i64>::from_triplets((4, 3), &[1, 1, 3], &[0, 2, 1], &values[4..7], IndexBase::Zero)?;
    let folder = tempdir()?;
    for (file_type, name) in TYPES {
        let (path, writer) = (folder.path().join(name), Writer::new().file_type(file_type));
        writer.write_dense(&path, (2, 5), &values)?;
        assert_eq!(Reader::open(&path)?.shape(), (2, 5));
        assert_eq!(first_difference(&Reader::open(&path)?.read_dense()?, &values), None, "{name}");
        writer.write_vector(&path, &values)?;
        assert_eq!(first_difference(&Reader::open(&path)?.read_vector()?, &values), None, "{name}");
        writer.write_matrix(&path, &sparse)?;
        assert_eq!(Reader::open(&path)?.read_matrix::<T, i64>()?, sparse, "{name}");
    }
    Ok(())
}

#[test]
fn values_survive_a_round_trip_through_every_type() -> Result<()> {
    round_trips::<f32>()?;
    round_trips::<f64>()?;
    round_trips::<Complex32>()?;
    round_trips::<Complex64>()
}

#[test]
fn only_numpy_s_names_change_the_type() -> Result<()> {
    let folder = tempdir()?;
    for (name, start) in
        [("a.NPY", &b"\x93NUMPY"[..]), ("a.npz", b"PK"), ("a.txt", b"%%Matrix"), ("a.csv", b"%%Matrix")]
    {
        Writer::new().write_vector(folder.path().join(name), &[1.0])?;
        assert!(fs::read(folder.path().join(name))?.starts_with(start), "{name}");
    }
    Ok(())
}

#[test]
fn an_empty_shape_is_written_at_once_however_long() -> Result<()> {
    let (folder, long) = (tempdir()?, 1 << 40);
    let sparse = HostCsr::<f64, i64>::from_csr((0, long), &[0], &[], &[], IndexBase::Zero)?;
    for (file_type, name) in TYPES {
        let (path, writer) = (folder.path().join(name), Writer::new().file_type(file_type));
        writer.write_matrix(&path, &sparse)?;
        for shape in [(0, long), (long, 0)] {
            writer.write_dense::<f64>(&path, shape, &[])?;
            if matches!(file_type, FileType::Text | FileType::Csv) {
                assert!(fs::metadata(&path)?.len() < 100);
            } else {
                let reader = Reader::open(&path)?;
                assert_eq!((reader.shape(), reader.read_dense::<f64>()?), (shape, vec![]), "{name}");
            }
        }
    }
    let as_array = respar::matrix_market::Writer::new().format(respar::matrix_market::Format::Array);
    Ok(as_array.write_matrix(folder.path().join("a.mtx"), &sparse)?)
}

#[test]
fn a_sparse_matrix_is_not_written_with_more_zeros_than_memory_holds() -> Result<()> {
    let a = HostCsr::<f64, i64>::from_csr((1, 1 << 50), &[0, 1], &[0], &[1.0], IndexBase::Zero)?;
    assert_fails(
        Writer::new().write_matrix(tempdir()?.path().join("a.npy"), &a),
        ErrorKind::OutOfMemory,
        &["a.npy", "dense"],
    );
    Ok(())
}

#[test]
fn a_failed_write_and_a_read_only_file_leave_what_was_there() -> Result<()> {
    let folder = tempdir()?;
    let path = folder.path().join("a.mtx");
    fs::write(&path, "old")?;
    let fail_late =
        Output::new(&path).write(|out| out.write_all(&[b'x'; 100_000]).and(Err(std::io::Error::other("full"))));
    assert_fails(fail_late, ErrorKind::Io, &["a.mtx", "full"]);

    let mut permissions = fs::metadata(&path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions)?;
    assert_fails(Writer::new().write_vector(&path, &[1.0]), ErrorKind::Io, &["a.mtx", "read-only"]);
    assert_fails(Writer::new().write_vector(folder.path(), &[1.0]), ErrorKind::Io, &["it is a folder"]);
    assert_eq!((fs::read_to_string(&path)?, fs::read_dir(folder.path())?.count()), ("old".into(), 1));
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_permissions() -> Result<()> {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir()?;
    let (link, file) = (folder.path().join("link.mtx"), folder.path().join("a.mtx"));
    symlink("a.mtx", &link)?;
    Writer::new().write_vector(&link, &[1.0])?;
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600))?;
    Writer::new().write_vector(&link, &[2.0])?;
    assert!(link.is_symlink() && fs::metadata(&file)?.permissions().mode() & 0o777 == 0o600);
    assert_eq!(Reader::open(&file)?.read_vector::<f64>()?, [2.0]);
    Ok(())
}
