use respar::{Buffer, Coo, Device, Handle, IndexBase};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let (rows, columns) = (Buffer::from_vec(&device, vec![1, 0, 1])?, Buffer::from_vec(&device, vec![0, 1, 0])?);
    let values = Buffer::from_vec(&device, vec![1.0, 2.0, 3.0])?;
    let mut triplets = Coo::from_buffers((2, 2), rows, columns, values, IndexBase::Zero)?;

    let mut a = handle.to_csr(&triplets)?;
    let mut blocks = handle.to_bsr(&a, 2)?;
    assert_eq!(handle.download(blocks.values())?, [0.0, 2.0, 4.0, 0.0]);

    let update = handle.capture(|h| {
        h.refresh(&mut a, &triplets)?;
        h.refresh(&mut blocks, &a)
    })?;
    handle.upload(&[5.0, 6.0, 7.0], triplets.values_mut())?;
    update.launch(handle.stream())?;
    assert_eq!(handle.download(blocks.values())?, [0.0, 6.0, 12.0, 0.0]);
    Ok(())
}
