use respar::{Buffer, Device, Handle, InPlace, Norm};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let (mut x, mut length) = (Buffer::from_vec(&device, vec![3.0, -7.0, 4.0])?, Buffer::zeros(&device, 1)?);

    let project = handle.capture(|h| {
        h.maximum(InPlace, 0.0, &mut x)?;
        h.norm(Norm::Two, &x, &mut length)?;
        h.divide(InPlace, &length, &mut x)
    })?;
    project.launch(handle.stream())?;
    assert_eq!(handle.download(&x)?, [0.6, 0.0, 0.8]);
    Ok(())
}
