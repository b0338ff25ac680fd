use respar::kernel::{Coefficient, Out};
use respar::{Buffer, Device, Handle, Kernel};

const SOURCE: &str = r#"
extern "C" __global__ void scale(u64 count, Scalar<float> factor, float* x) {
    u64 i = thread_index();
    if (i < count) x[i] *= factor.get();
}
"#;

fn main() -> respar::Result<()> {
    let scale = Kernel::<(Coefficient<f32>, Out<f32>)>::new("scale", |_items, (factor, x)| {
        x.iter_mut().for_each(|x| *x *= factor);
    });
    // SAFETY: the parameters match, and each thread touches only its own item.
    let scale = unsafe { scale.with_source(SOURCE) };

    let device = Device::default()?;
    let mut x = Buffer::from_vec(&device, vec![1.0, 2.0])?;
    Handle::new(&device)?.graph_test("scale", |h| scale.launch(h.stream(), x.len(), (0.5, &mut x)))?;
    assert_eq!(x.into_vec()?, [0.5, 1.0]);
    Ok(())
}
