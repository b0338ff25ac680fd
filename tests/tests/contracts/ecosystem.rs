//! Other crates' matrices convert both ways, and multiply as those crates do.

use faer::sparse::{SparseColMat, SparseRowMat, Triplet};
use nalgebra_sparse::na::{DMatrix, DVector};
use nalgebra_sparse::{CooMatrix, CscMatrix, CsrMatrix};
use ndarray::{Array1, Array2, Array3, s};
use respar::{Buffer, Complex64, Csr, Dense, DenseLayout, DenseMut, ErrorKind, HostCsr, Result};
use respar_tests::*;
use sprs::{CsMat, CsMatI, TriMat};

const SHAPE: (usize, usize) = (23, 17);

/// In no order, with duplicates, zeros and an empty row. Small integers keep each sum exact.
fn triplets() -> impl Iterator<Item = (usize, usize, f64)> {
    (0..150).map(|at| (at * at % 22, at * 7 % SHAPE.1, (at % 9) as f64 - 4.0))
}

fn x() -> Vec<f64> {
    (0..SHAPE.1).map(|at| (at % 5) as f64 - 1.0).collect()
}

fn our_product(a: &HostCsr<f64>) -> Result<Vec<f64>> {
    let mut y = Buffer::zeros(&device(), a.rows())?;
    handle().spmv(1.0, &Csr::new(&device(), a.clone())?, &buffer(&x()[..a.cols()]), 0.0, &mut y)?;
    y.into_vec()
}

#[test]
fn sprs_matrices_convert_and_multiply_alike() -> Result<()> {
    let mut entries = TriMat::new(SHAPE);
    triplets().for_each(|(row, column, value)| entries.add_triplet(row, column, value));
    let (by_rows, by_columns): (CsMat<f64>, CsMat<f64>) = (entries.to_csr(), entries.to_csc());
    let a = HostCsr::try_from(&by_rows)?;
    assert_eq!(our_product(&a)?, (&by_rows * &Array1::from(x())).to_vec());
    assert_eq!(HostCsr::try_from(&by_columns.to_other_types::<u16, f64, u32>())?, a);
    assert_eq!(CsMat::from(&a), by_rows);

    // A slice's offsets do not start at zero.
    assert_eq!(our_product(&HostCsr::try_from(&by_rows.slice_outer(5..9))?)?, our_product(&a)?[5..9]);
    let wide = CsMatI::<f64, usize>::zero((1, 1 << 31));
    assert_fails(HostCsr::<f64, i32>::try_from(&wide), ErrorKind::Overflow, &["columns"]);
    assert_eq!(HostCsr::<f64, i64>::try_from(&wide)?.cols(), 1 << 31);
    Ok(())
}

#[test]
fn faer_matrices_convert_and_multiply_alike() -> anyhow::Result<()> {
    let entries: Vec<_> = triplets().map(|(row, column, value)| Triplet::new(row, column, value)).collect();
    let by_columns = SparseColMat::<usize, f64>::try_new_from_triplets(SHAPE.0, SHAPE.1, &entries).unwrap();
    let (a, x) = (HostCsr::try_from(&by_columns)?, x().into_iter().collect::<Vec<_>>());
    let (rows_again, columns_again) = (SparseRowMat::from(&a), SparseColMat::from(&a));
    // faer's own product would bring in its dense kernels, which are slow to build.
    for dense in [by_columns.to_dense(), rows_again.to_dense(), columns_again.to_dense()] {
        let product: Vec<f64> = dense.row_iter().map(|row| row.iter().zip(&x).map(|(a, x)| a * x).sum()).collect();
        assert_eq!(our_product(&a)?, product);
    }
    assert_eq!((columns_again.col_ptr(), columns_again.row_idx()), (by_columns.col_ptr(), by_columns.row_idx()));
    assert_eq!(HostCsr::try_from(&rows_again)?, a);
    assert_eq!(HostCsr::try_from(by_columns.as_ref().transpose().transpose())?, a);
    Ok(())
}

#[test]
fn nalgebra_matrices_convert_and_multiply_alike() -> Result<()> {
    let mut entries = CooMatrix::new(SHAPE.0, SHAPE.1);
    triplets().for_each(|(row, column, value)| entries.push(row, column, value));
    let (by_rows, by_columns) = (CsrMatrix::from(&entries), CscMatrix::from(&entries));
    let a = HostCsr::try_from(&entries)?;
    assert_eq!(our_product(&a)?, (&by_rows * DVector::from_vec(x())).as_slice());
    assert_eq!([HostCsr::try_from(&by_rows)?, HostCsr::try_from(&by_columns)?], [a.clone(), a.clone()]);
    assert_eq!((CsrMatrix::from(&a), CscMatrix::from(&a)), (by_rows, by_columns));
    let empty = HostCsr::<f64>::try_from(&CooMatrix::new(0, 3))?;
    assert_eq!(DMatrix::from(&CscMatrix::from(&empty)).shape(), (0, 3));
    Ok(())
}

#[test]
fn ndarray_arrays_of_any_strides_convert_and_multiply_alike() -> Result<()> {
    use respar::arrays::{to_device, to_host};
    let (mut handle, mut dense) = (handle(), Array2::<f64>::zeros(SHAPE));
    triplets().for_each(|(row, column, value)| dense[(row, column)] += value);
    let (elements, layout) = to_device(&device(), &dense)?;
    let a: Csr<f64> = handle.to_csr(&Dense::new(&elements, layout)?)?;

    let larger = Array2::from_shape_fn((40, 34), |(row, column)| ((3 * row + column) % 7) as f64);
    for b in [larger.slice(s![..17, ..5]), larger.slice(s![..6, ..17]).reversed_axes(), larger.slice(s![..34;-2, ..;9])]
    {
        let (elements, layout) = to_device(&device(), &b)?;
        let (mut c, padded) = (Buffer::zeros(&device(), 25 * b.ncols())?, DenseLayout::column_major(23, b.ncols()));
        let padded = padded.leading_dimension(25);
        handle.spmm(1.0, &a, Dense::new(&elements, layout)?, 0.0, DenseMut::new(&mut c, padded)?)?;
        assert_eq!(to_host(&handle, Dense::new(&c, padded)?)?, dense.dot(&b));
    }

    let (column, layout) = to_device(&device(), &Array1::from(vec![Complex64::I, Complex64::ONE]))?;
    let row = to_host(&handle, Dense::new(&column, layout)?.conjugate_transposed())?;
    assert_eq!(row, ndarray::array![[-Complex64::I, Complex64::ONE]]);
    assert_fails(to_device(&device(), &Array3::<f32>::zeros((1, 1, 1))), ErrorKind::InvalidArgument, &["3"]);
    Ok(())
}

#[test]
fn a_matrix_too_wide_to_compress_by_columns_is_an_error() -> Result<()> {
    let wide = HostCsr::<f64, i64>::from_triplets((1, 1 << 62), &[0], &[7], &[1.0], respar::IndexBase::Zero)?;
    assert_fails(wide.export::<CscMatrix<f64>>(), ErrorKind::OutOfMemory, &["cannot allocate"]);
    assert_fails(wide.export::<SparseColMat<usize, f64>>(), ErrorKind::OutOfMemory, &["cannot allocate"]);
    assert_eq!(wide.export::<CsMat<f64>>()?.get(0, 7), Some(&1.0));
    Ok(())
}
