use respar::{Buffer, Csr, Dense, DenseLayout, DenseMut, Device, Handle, HostCsr, IndexBase};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let host = HostCsr::from_triplets((2, 2), &[0, 0, 1], &[0, 1, 1], &[1.0, 2.0, 3.0], IndexBase::Zero)?;
    let mut a = Csr::new(&device, host)?;
    let (b, mut c) = (Buffer::from_vec(&device, vec![1.0, 0.0, 2.0, 0.0, 1.0, 1.0])?, Buffer::zeros(&device, 6)?);

    let layout = DenseLayout::row_major(2, 3);
    let b = Dense::new(&b, layout)?;
    handle.spmm(1.0, &a, b, 0.0, DenseMut::new(&mut c, layout)?)?;
    assert_eq!(handle.download(&c)?, [1.0, 2.0, 4.0, 0.0, 3.0, 3.0]);

    // Each entry of a becomes the inner product of two rows of b.
    handle.sddmm(1.0, b, b.transposed(), 0.0, &mut a)?;
    assert_eq!(handle.download(a.values())?, [5.0, 2.0, 2.0]);

    let mut square = handle.plan_spgemm(&a, &a)?;
    handle.spgemm(1.0, &a, &a, 0.0, &mut square)?;
    assert_eq!(handle.download(square.values())?, [25.0, 14.0, 4.0]);
    Ok(())
}
