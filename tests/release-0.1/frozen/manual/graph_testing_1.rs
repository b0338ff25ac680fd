use respar::{Buffer, Device, GraphTest, Handle};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    handle.set_graph_test_mode(GraphTest::Once);
    let (a, mut b) = (Buffer::from_vec(&device, vec![1, 2])?, Buffer::zeros(&device, 2)?);

    handle.graph_test("copy", |h| h.copy(&a, &mut b))?;

    handle.begin_graph_test("copy again")?;
    handle.copy(&a, &mut b)?;
    handle.end_graph_test(3)?;

    assert_eq!(handle.graphs_replayed(), 4);
    Ok(())
}
