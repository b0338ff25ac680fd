use respar::{Buffer, Csr, Dense, DenseMut, Device, Handle, HostCsr};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let a = sprs::CsMat::new((2, 2), vec![0, 2, 3], vec![0, 1, 1], vec![1.0, 2.0, 3.0]);
    let a: Csr<f64> = Csr::new(&device, HostCsr::try_from(&a)?)?;

    let (b, layout) = respar::arrays::to_device(&device, &ndarray::array![[1.0, 0.0], [1.0, 1.0]])?;
    let mut c = Buffer::zeros(&device, 4)?;
    handle.spmm(1.0, &a, Dense::new(&b, layout)?, 0.0, DenseMut::new(&mut c, layout)?)?;
    assert_eq!(respar::arrays::to_host(&handle, Dense::new(&c, layout)?)?, ndarray::array![[3.0, 2.0], [3.0, 3.0]]);
    Ok(())
}
