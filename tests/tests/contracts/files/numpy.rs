//! NumPy's and SciPy's files. `tests/scipy/run` also exchanges them with those libraries themselves.

use respar::files::Reader;
use respar::{Complex32, Complex64, ErrorKind};
use respar_tests::assert_fails;
use respar_tests::files::{integers, members, npy, scipy_matrices, zip_of};

use super::{read, read_as, with_file};

#[test]
fn an_array_is_read_in_either_order_and_any_type() -> respar::Result<()> {
    let expected = ((2, 3), vec![1.0, 2.0, 3.0, 4.0, 5.0, 0.0]);
    let arrays = [
        integers("2, 3", &[1, 2, 3, 4, 5, 0]),
        npy("|u1", true, "2, 3", &[1, 4, 2, 5, 3, 0]),
        npy(">f8", true, "2, 3", &[1.0, 4.0, 2.0, 5.0, 3.0, 0.0].map(f64::to_be_bytes).concat()),
        npy(
            "<f2",
            false,
            "2, 3",
            &[1.0, 2.0, 3.0, 4.0, 5.0, 0.0].map(|it| respar::f16::from_f32(it).to_le_bytes()).concat(),
        ),
    ];
    for array in arrays {
        assert_eq!(read_as::<f64>("a.NPY", &array)?, expected);
        assert_eq!(with_file("a.npy", &array, Reader::read_matrix::<f32, i64>)?.column_indices(), [0, 1, 2, 0, 1]);
    }
    let complex = npy(">c8", false, "1,", &[0.5f32, -2.0].map(f32::to_be_bytes).concat());
    assert_eq!(read_as("a.npy", &complex)?, ((1, 1), vec![Complex64::new(0.5, -2.0)]));
    assert_fails(read("a.npy", complex), ErrorKind::InvalidArgument, &["a.npy", "complex"]);
    let large = npy("<f8", false, "1,", &1e300f64.to_le_bytes());
    assert_fails(read_as::<Complex32>("a.npy", large), ErrorKind::Overflow, &["1e300", "f32"]);
    Ok(())
}

#[test]
fn a_bad_array_is_refused_with_the_cause() {
    let arrays = [
        (npy("|O", false, "2,", b"\x80\x04"), ErrorKind::Parse, "pickled"),
        (b"\x80\x04\x95 a pickle".into(), ErrorKind::Parse, "pickled"),
        (npy("<U1", false, "1,", b"a\0\0\0"), ErrorKind::Parse, "'<U1'"),
        (npy("<f16", false, "1,", &[0; 16]), ErrorKind::Parse, "double precision"),
        (integers("1, 1, 1", &[1]), ErrorKind::Parse, "3 dimensions"),
        (integers("3,", &[1, 2]), ErrorKind::Io, "cut short"),
        (integers("1,", &[1, 2]), ErrorKind::Parse, "more than the 1 elements"),
        (integers("1000000000000000,", &[1]), ErrorKind::OutOfMemory, "GB"),
        (integers("4294967296, 4294967296", &[]), ErrorKind::Overflow, "too many"),
        (integers(&"(".repeat(5000), &[]), ErrorKind::Parse, "plain numbers"),
        (b"\x93NUMPY\x02\x00\xff\xff\xff\xff".into(), ErrorKind::Parse, "the header has 4294967295 bytes"),
        (Vec::new(), ErrorKind::Parse, "not a NumPy array"),
    ];
    for (array, kind, cause) in arrays {
        assert_fails(read("a.npy", array), kind, &["a.npy", cause]);
    }
}

#[test]
fn each_of_scipy_s_formats_is_read() -> respar::Result<()> {
    for (arrays, nnz) in scipy_matrices().iter().zip([4, 4, 4, 4, 8, 4]) {
        let file = zip_of(&members(arrays));
        assert_eq!(read_as("a.npz", &file)?, ((2, 4), vec![1.0, 0.0, 2.0, 0.0, 0.0, 3.0, 0.0, 4.0]));
        assert_eq!(with_file("a.npz", file, Reader::read_matrix::<f32, i32>)?.nnz(), nnz);
    }
    Ok(())
}

#[test]
fn a_bad_sparse_matrix_is_refused_with_the_cause() {
    let (csr, bsr) = (0, 4);
    let changes = [
        (csr, "indices", integers("5,", &[2, 0, 4, 3, 1]), "the column index at position 2 is 4"),
        (csr, "indptr", integers("3,", &[0, 6, 5]), "offsets fall from 6 to 5"),
        (csr, "indptr", npy("<f8", false, "3,", &[0; 24]), "must hold integers"),
        (csr, "data", integers("4000000000,", &[]), "indices.npy has the dimensions [5]"),
        (csr, "data", npy("|O", false, "5,", b""), "pickled"),
        (csr, "shape", integers("2,", &[2, -4]), "a dimension is -4"),
        (csr, "shape", integers("3,", &[2, 4, 1]), "3 dimensions"),
        (csr, "format", npy("|S3", false, "", b"lil"), "unknown format \"lil\""),
        (bsr, "indices", integers("2,", &[2, 0]), "the block column index at position 0 is 2"),
        (bsr, "data", integers("2, 0, 2", &[]), "blocks of 0 × 2"),
    ];
    for (format, name, array, cause) in changes {
        let mut arrays = scipy_matrices().swap_remove(format);
        arrays.iter_mut().find(|member| member.0 == name).unwrap().1 = array;
        assert_fails(read("a.npz", zip_of(&members(&arrays))), ErrorKind::Parse, &["a.npz", cause]);
    }
    let dense = zip_of(&members(&[("arr_0", integers("1,", &[1]))]));
    assert_fails(read("a.npz", dense), ErrorKind::Parse, &["save_npz", "\"arr_0.npy\""]);

    let mut file = zip_of(&members(&scipy_matrices()[csr]));
    assert_fails(read("a.npz", &file[..file.len() / 2]), ErrorKind::Parse, &["a.npz", "damaged"]);
    let values = file.windows(8).position(|bytes| bytes == [2, 0, 0, 0, 1, 0, 0, 0]).unwrap();
    file[values] = 7;
    assert_fails(read("a.npz", file), ErrorKind::Io, &["data.npy", "checksum"]);
}
