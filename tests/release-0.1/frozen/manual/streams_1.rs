use respar::{Buffer, Device, Event, Handle, Stream};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let (mut handle, side, event) = (Handle::new(&device)?, Stream::new(&device)?, Event::new(&device)?);
    let source = Buffer::from_vec(&device, vec![1, 2])?;
    let (mut a, mut b) = (Buffer::zeros(&device, 2)?, Buffer::zeros(&device, 2)?);

    let graph = handle.capture(|h| {
        let origin = h.stream().clone();
        origin.record_event(&event)?;
        side.wait_event(&event)?; // fork
        h.copy(&source, &mut a)?;
        h.set_stream(&side)?;
        h.copy(&source, &mut b)?;
        side.record_event(&event)?;
        origin.wait_event(&event) // join
    })?;
    assert_eq!(graph.node_count(), 2);
    println!("{}", graph.to_dot());

    graph.launch(handle.stream())?;
    assert_eq!(handle.download(&b)?, [1, 2]);
    Ok(())
}
