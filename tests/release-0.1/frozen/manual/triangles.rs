use respar::{Buffer, Csr, Device, Handle, HostCsr, InPlace, IndexBase, Triangle};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let host = HostCsr::from_triplets((2, 2), &[0, 1, 1], &[0, 0, 1], &[2.0, 1.0, 4.0], IndexBase::Zero)?;
    let (mut a, mut x) = (Csr::new(&device, host)?, Buffer::from_vec(&device, vec![2.0, 9.0])?);

    let mut lower = handle.plan_triangular(&a, Triangle::Lower)?;
    let step = handle.capture(|h| {
        h.refresh(&mut lower, &a)?;
        h.solve_triangular(1.0, &lower, InPlace, &mut x)
    })?;
    step.launch(handle.stream())?;
    assert_eq!(handle.download(&x)?, [1.0, 2.0]);

    handle.upload(&[2.0, 1.0, 0.0], a.values_mut())?;
    step.launch(handle.stream())?;
    assert_eq!(lower.status().read(&handle)?, Some(1));
    Ok(())
}
