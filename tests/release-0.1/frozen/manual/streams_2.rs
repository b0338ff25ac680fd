use respar::{Device, Stream, StreamValues, Until};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let (stream, flags) = (Stream::new(&device)?, StreamValues::<u32>::zeros(&device, 2)?);
    stream.wait_value(&flags, 0, Until::AtLeast(1))?;
    stream.call_on_host(|| println!("released"))?;
    stream.write_value(&flags, 1, 7)?;

    flags.set(0, 1)?;
    stream.synchronize()?;
    assert_eq!(flags.get(1)?, 7);
    Ok(())
}
