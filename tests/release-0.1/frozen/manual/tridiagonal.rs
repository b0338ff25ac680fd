use respar::{Buffer, Dense, DenseLayout, DenseMut, Device, Handle, InPlace, TridiagonalMethod, TridiagonalSolver};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let mut solver = TridiagonalSolver::new(&device, TridiagonalMethod::Pivoting)?;

    // Two systems of two rows, which share the entries off the diagonal.
    let (layout, ones) = (DenseLayout::column_major(2, 2), Buffer::from_vec(&device, vec![1.0; 2])?);
    let diagonals = Buffer::from_vec(&device, vec![2.0, 2.0, 0.0, 0.0])?;
    let mut x = Buffer::from_vec(&device, vec![4.0, 5.0, 7.0, 8.0])?;
    let matrices = [Dense::from(&ones), Dense::new(&diagonals, layout)?, Dense::from(&ones)];
    handle.solve_tridiagonal(&mut solver, matrices, InPlace, DenseMut::new(&mut x, layout)?)?;
    assert_eq!(handle.download(&x)?, [1.0, 2.0, 8.0, 7.0]);
    assert_eq!(solver.status().read(&handle)?, None);
    Ok(())
}
