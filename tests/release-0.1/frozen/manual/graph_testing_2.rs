use respar::testing::compare_calls_with_replays;
use respar::{Buffer, Device, ErrorKind, Handle};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let (mut time, mut on_device) = (0.0, Buffer::zeros(&device, 1)?);
    let outcome = compare_calls_with_replays(
        &Handle::new(&device)?,
        3,
        &mut time,
        |_, time, round| Ok(*time = 0.1 * round as f64),
        |handle, time| handle.upload(&[*time], &mut on_device),
    );
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::GraphTest);
    Ok(())
}
