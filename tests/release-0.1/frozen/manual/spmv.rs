use respar::{Buffer, Csr, Device, Handle, HostCsr, IndexBase};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let host = HostCsr::from_csr((2, 2), &[0, 2, 3], &[0, 1, 1], &[1.0, 2.0, 3.0], IndexBase::Zero)?;
    let mut a = Csr::new(&device, host)?;
    let (x, mut y) = (Buffer::from_vec(&device, vec![1.0, 1.0])?, Buffer::zeros(&device, 2)?);

    handle.spmv(2.0, a.transposed(), &x, 0.0, &mut y)?;
    assert_eq!(handle.download(&y)?, [2.0, 10.0]);

    // One graph takes the matrix's current values and multiplies, with alpha in device memory.
    let mut packed = handle.pack(&a)?;
    let alpha = Buffer::from_vec(&device, vec![0.5])?;
    let step = handle.capture(|h| {
        h.refresh(&mut packed, &a)?;
        h.spmv(&alpha, &packed, &x, 0.0, &mut y)
    })?;
    handle.upload(&[2.0, 4.0, 6.0], a.values_mut())?;
    step.launch(handle.stream())?;
    assert_eq!(handle.download(&y)?, [3.0, 3.0]);
    Ok(())
}
