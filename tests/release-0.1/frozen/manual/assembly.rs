use respar::IndexBase::Zero;
use respar::{Buffer, Coo, Device, Elimination, Handle, Indices};

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    // Two springs in a line, of which the first node is held at 5.
    let indices = |list: &[i32]| Buffer::from_slice(&device, list);
    let (rows, columns) = (indices(&[0, 0, 1, 1, 1, 1, 2, 2])?, indices(&[0, 1, 0, 1, 1, 2, 1, 2])?);
    let springs = Buffer::from_vec(&device, [1.0, -1.0, -1.0, 1.0].repeat(2))?;
    let triplets = Coo::from_buffers((3, 3), rows, columns, springs, Zero)?;
    let (forces, held_at) = (Buffer::from_vec(&device, vec![0.5; 4])?, Buffer::from_vec(&device, vec![5.0])?);

    let (mut a, mut b) = (handle.to_csr(&triplets)?, Buffer::zeros(&device, 3)?);
    let loads = handle.plan_vector_assembly(3, &indices(&[0, 1, 1, 2])?, Zero)?;
    let boundary = handle.plan_dirichlet(&a, &Indices::new(&device, 3, &[0], Zero)?, Elimination::RowsAndColumns)?;

    let step = handle.capture(|h| {
        h.refresh(&mut a, &triplets)?;
        h.assemble(&loads, &forces, 0.0, &mut b)?;
        h.impose_dirichlet(&boundary, &held_at, &mut a, &mut b)
    })?;
    step.launch(handle.stream())?;
    assert_eq!(handle.download(a.values())?, [1.0, 0.0, 0.0, 2.0, -1.0, -1.0, 1.0]);
    assert_eq!(handle.download(&b)?, [5.0, 6.0, 0.5]);
    Ok(())
}
