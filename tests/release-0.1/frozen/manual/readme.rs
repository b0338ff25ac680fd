use respar::{Buffer, Csr, Device, Handle, HostCsr, IndexBase};

fn main() -> respar::Result<()> {
    let device = Device::default()?; // RESPAR_DEVICE, else a GPU, else the CPU
    let mut handle = Handle::new(&device)?; // RESPAR_GRAPH_TEST=1 sends each operation through a graph
    let a = HostCsr::from_triplets((2, 2), &[0, 0, 1], &[0, 1, 1], &[1.0, 2.0, 3.0], IndexBase::Zero)?;
    let a = Csr::new(&device, a)?;
    let (mut x, mut y) = (Buffer::from_slice(&device, &[1.0, 1.0])?, Buffer::zeros(&device, 2)?);
    handle.spmv(1.0, &a, &x, 0.0, &mut y)?; // y = 1·A·x + 0·y
    assert_eq!(handle.download(&y)?, [3.0, 3.0]);

    // For many products, pack the matrix, capture once, and replay with new inputs.
    let a = handle.pack(&a)?;
    let graph = handle.capture(|h| h.spmv(1.0, &a, &x, 0.0, &mut y))?;
    handle.upload(&[1.0, 2.0], &mut x)?;
    graph.launch(handle.stream())?;
    assert_eq!(handle.download(&y)?, [5.0, 6.0]);
    Ok(())
}
