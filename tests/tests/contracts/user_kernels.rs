//! Users' own kernels, and memory that they bring.

use respar::kernel::{Coefficient, In, Out, Table};
use respar::{Buffer, Device, DeviceKind, ErrorKind, Kernel, Result};
use respar_tests::*;

type Gather = Kernel<(Coefficient<f32>, Table<f32>, In<f32>, Out<f32>)>;

/// `out[i] += scale · table[i mod its length] · x[i]`, whose bits change if anything is fused.
fn gather() -> Gather {
    let source =
        "KERNEL gather(u64 count, Scalar<float> scale, const float* table, u64 len, const float* x, float* out) {
        u64 i = thread_index();
        if (i < count && len > 0) out[i] += scale.get() * table[i % len] * x[i];
    }";
    let kernel = Gather::new("gather", |items, (scale, table, x, out)| {
        items.zip(x).zip(out).for_each(|((i, x), out)| *out += scale * table[i % table.len()] * x);
    });
    // SAFETY: each thread writes its own item, and stays within the table.
    unsafe { kernel.with_source(source) }
}

#[test]
fn one_launch_serves_every_mode_with_the_host_s_bits() -> Result<()> {
    let (kernel, table) = (gather(), [0.1, 0.7, 1e-39]);
    for (mode, count) in MODES.into_iter().flat_map(|mode| [0, 1, 4096, 10_001].map(|count| (mode, count))) {
        let x: Vec<_> = (0..count).map(|i| (i as f32).sin()).collect();
        let (mut handle, scale, on_device, input, mut out) =
            (handle_in(mode), buffer(&[0.3]), buffer(&table), buffer(&x), buffer(&x));
        handle.graph_test("gather", |h| kernel.launch(h.stream(), count, (&scale, &on_device, &input, &mut out)))?;
        let graph = handle.capture(|h| kernel.launch(h.stream(), count, (1.7, &on_device, &input, &mut out)))?;
        graph.launch(&stream())?;
        let expected = x.iter().enumerate().map(|(i, x)| x + 0.3 * table[i % 3] * x + 1.7 * table[i % 3] * x);
        assert_eq!(contents(&out), expected.collect::<Vec<_>>());
    }
    Ok(())
}

type Outer = Kernel<(In<u32, 3>, In<u32>, Out<u32, 9>)>;

/// Adds `scale · v·vᵀ` to each item's 3 × 3 matrix.
fn outer_product() -> Outer {
    let source = "KERNEL outer(u64 count, const u32* v, const u32* scale, u32* matrices) {
        u64 i = thread_index();
        for (u32 at = 0; at < 9 && i < count; at++) matrices[9 * i + at] += scale[i] * v[3 * i + at / 3] * v[3 * i + at % 3];
    }";
    let kernel = Outer::new("outer", |items, (vectors, scales, matrices)| {
        assert_eq!([vectors.len(), scales.len(), matrices.len()], [3, 1, 9].map(|width| width * items.len()));
        for ((v, scale), matrix) in vectors.chunks(3).zip(scales).zip(matrices.chunks_mut(9)) {
            matrix.iter_mut().enumerate().for_each(|(at, entry)| *entry += scale * v[at / 3] * v[at % 3]);
        }
    });
    // SAFETY: each thread touches only its own item's elements.
    unsafe { kernel.with_source(source) }
}

#[test]
fn an_item_may_have_several_elements() -> Result<()> {
    for count in [0, 1, 4097, 10_001] {
        let vectors: Vec<u32> = (0..3 * count).map(|at| at % 101).collect();
        let scales: Vec<u32> = (0..count).collect();
        let mut matrices = buffer(&vec![1; 9 * scales.len()]);
        outer_product().launch(&stream(), scales.len(), (&buffer(&vectors), &buffer(&scales), &mut matrices))?;
        let of_item =
            |(v, scale): (&[u32], &u32)| [0, 1, 2].map(|row| [0, 1, 2].map(|col| 1 + scale * v[row] * v[col]));
        assert!(contents(&matrices) == vectors.chunks(3).zip(&scales).flat_map(of_item).flatten().collect::<Vec<_>>());
    }
    Ok(())
}

#[test]
fn an_argument_needs_exactly_its_width_for_each_item() {
    let launch = |vectors, matrices| {
        outer_product().launch(
            &stream(),
            2,
            (&buffer(&vec![0; vectors]), &buffer(&[0, 0]), &mut buffer(&vec![0; matrices])),
        )
    };
    assert_fails(launch(2, 18), ErrorKind::InvalidArgument, &["outer", "2 elements", "2 items of 3 elements each"]);
    assert_fails(launch(6, 17), ErrorKind::InvalidArgument, &["17 elements", "of 9 elements each"]);
    assert_fails(launch(6, 19), ErrorKind::InvalidArgument, &["19 elements"]);
    // The product of this count and the width wraps around to the length.
    let wide = Kernel::<Out<u8, 4>>::new("wide", |_, out| out.fill(1));
    assert_fails(
        wide.launch(&stream(), usize::MAX / 4 + 2, &mut buffer(&[0; 4])),
        ErrorKind::InvalidArgument,
        &["4 elements"],
    );
}

#[test]
fn a_graph_outlives_its_kernel() -> Result<()> {
    let (mut handle, one, mut out) = (handle(), buffer(&[1.0]), buffer(&[0.0]));
    let graph = handle.capture(|h| gather().launch(h.stream(), 1, (2.0, &one, &one, &mut out)))?;
    graph.launch(handle.stream())?;
    assert_eq!(contents(&out), [2.0]);
    Ok(())
}

#[test]
fn bad_arguments_launch_nothing() -> Result<()> {
    let (kernel, stream, two, mut out) = (gather(), stream(), buffer(&[1.0, 1.0]), buffer(&[7.0, 7.0]));
    let foreign = Buffer::zeros(&other_device(), 2)?;
    assert_fails(
        kernel.launch(&stream, 3, (1.0, &two, &two, &mut out)),
        ErrorKind::InvalidArgument,
        &["gather", "3 items"],
    );
    assert_fails(kernel.launch(&stream, 2, (&two, &two, &two, &mut out)), ErrorKind::InvalidArgument, &["scalar"]);
    assert_fails(kernel.launch(&stream, 2, (1.0, &foreign, &two, &mut out)), ErrorKind::WrongDevice, &["gather"]);
    assert_eq!(contents(&out), [7.0, 7.0]);
    Ok(())
}

#[test]
fn a_kernel_runs_only_where_it_has_code() {
    let (kernel, mut out) = (|| Kernel::<Out<u8>>::new("absent", |_, out| out.fill(1)), buffer(&[0]));
    // SAFETY: the function cannot be found, since its name is mangled.
    let mangled = unsafe { kernel().with_source("__global__ void absent(u64, char*) {}") };
    let outcomes = [kernel(), mangled].map(|kernel| kernel.launch(&stream(), 1, &mut out));
    if device().kind() == DeviceKind::Cpu {
        return assert_eq!((outcomes, contents(&out)), ([Ok(()), Ok(())], vec![1]));
    }
    let [without_source, mangled] = outcomes;
    assert_fails(without_source, ErrorKind::Unsupported, &["absent", "no source"]);
    assert_fails(mangled, ErrorKind::Kernel, &["absent", "extern \"C\""]);
}

#[test]
fn imported_memory_is_used_in_place() -> Result<()> {
    let mut owner = buffer(&[1, 2, 3]);
    // SAFETY: the owner outlives the import's work, and is not used meanwhile.
    let mut imported = unsafe { Buffer::from_raw(&device(), owner.slice_mut(1..)?.as_mut_ptr(), 2) }?;
    increment(&stream(), &mut imported)?;
    assert_eq!((imported.into_vec()?, contents(&owner)), (vec![3, 4], vec![1, 3, 4]));
    for (address, cause) in [(0, "null"), (2, "aligned")] {
        // SAFETY: the pointer is refused.
        assert_fails(
            unsafe { Buffer::from_raw(&device(), address as *mut u32, 1) },
            ErrorKind::InvalidArgument,
            &[cause],
        );
    }
    assert_fails(Device::cpu(1)?.default_stream().as_raw(), ErrorKind::Unsupported, &["CPU"]);
    Ok(())
}
