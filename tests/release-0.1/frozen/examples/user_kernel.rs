//! Your own kernel on any device: c = alpha·a + b, with alpha in device memory.

use respar::kernel::{Coefficient, In, Out};
use respar::{Buffer, Device, Handle, Kernel, Stream};

const COUNT: usize = 4096;

const SOURCE: &str = r#"
extern "C" __global__ void axpy(u64 count, Scalar<int> alpha, const int* a, const int* b, int* c) {
    u64 i = thread_index();
    if (i < count) c[i] = alpha.get() * a[i] + b[i];
}
"#;

type Axpy = Kernel<(Coefficient<i32>, In<i32>, In<i32>, Out<i32>)>;

fn main() -> respar::Result<()> {
    let on_cpu = Axpy::new("axpy", |_, (alpha, a, b, c)| {
        for i in 0..c.len() {
            c[i] = alpha * a[i] + b[i];
        }
    });
    // SAFETY: the parameters are those of `Axpy`, and each thread touches only its own item.
    let axpy = unsafe { on_cpu.with_source(SOURCE) };

    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    handle.set_stream(&Stream::new(&device)?)?;

    let (a, b): (Vec<i32>, Vec<i32>) = (0..COUNT as i32).map(|i| (i, 7 - 2 * i)).unzip();
    let expected: Vec<i32> = a.iter().zip(&b).map(|(a, b)| 3 * a + b).collect();
    let (alpha, a, b) =
        (Buffer::from_vec(&device, vec![3])?, Buffer::from_vec(&device, a)?, Buffer::from_vec(&device, b)?);
    let mut c = Buffer::zeros(&device, COUNT)?;

    handle.graph_test("axpy", |h| axpy.launch(h.stream(), COUNT, (&alpha, &a, &b, &mut c)))?;
    assert_eq!(handle.download(&c)?, expected);
    println!("{COUNT} results on {device} match the host's, with graph testing {}", handle.graph_test_mode());
    Ok(())
}

#[test]
fn the_example_runs() -> respar::Result<()> {
    main()
}
