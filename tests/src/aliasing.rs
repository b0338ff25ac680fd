//! Programs that must not compile, each beside a twin that must, so that it fails for its own reason.

macro_rules! twins {
    ($($name:ident: $wrong:literal but $right:literal;)*) => {$(
        #[doc = concat!("```compile_fail\n", twins!($wrong), "```\n```no_run\n", twins!($right), "```")]
        mod $name {}
    )*};
    ($statement:literal) => {
        concat!(
            "use respar::kernel::{In, Out};\n",
            "use respar_tests::*;\n",
            "let (mut h, mut a, mut x, mut y) = (handle(), matrix(), buffer(&[1.0, 1.0]), buffer(&[1.0, 1.0]));\n",
            $statement,
            "\n"
        )
    };
}

twins! {
    x_is_y: "h.spmv(1.0, &a, &y, 0.0, &mut y);" but "h.spmv(1.0, &a, &x, 0.0, &mut y);";
    alpha_is_in_y:
        "h.spmv(y.slice(..1).unwrap(), &a, &x, 0.0, &mut y);" but "h.spmv(x.slice(..1).unwrap(), &a, &x, 0.0, &mut y);";
    y_is_the_matrix: "h.spmv(1.0, &a, &x, 0.0, a.values_mut());" but "h.spmv(1.0, &matrix(), &x, 0.0, a.values_mut());";
    the_pattern_is_written: "h.upload(&[9, 9, 9], a.column_indices());" but "h.upload(&[9.0; 3], a.values_mut());";
    a_copy_overlaps_itself:
        "h.copy(x.slice(..1).unwrap(), x.slice_mut(..1).unwrap());" but "h.copy(y.slice(..1).unwrap(), x.slice_mut(..1).unwrap());";
    a_view_outlives_its_buffer: "let v = x.view(); drop(x); h.download(v);" but "let v = x.view(); h.download(v); drop(x);";
    two_outputs_are_one_buffer:
        "respar::Kernel::<(Out<f64>, Out<f64>)>::new(\"k\", |_, _| ()).launch(h.stream(), 2, (&mut x, &mut x));"
        but "respar::Kernel::<(Out<f64>, Out<f64>)>::new(\"k\", |_, _| ()).launch(h.stream(), 2, (&mut x, &mut y));";
    an_output_is_shared:
        "respar::Kernel::<Out<f64>>::new(\"k\", |_, _| ()).launch(h.stream(), 2, &x);"
        but "respar::Kernel::<In<f64>>::new(\"k\", |_, _| ()).launch(h.stream(), 2, &x);";
    a_kernel_keeps_its_slice:
        "let kept = std::sync::Mutex::new(&[][..]); respar::Kernel::<In<f64>>::new(\"k\", move |_, x| *kept.lock().unwrap() = x);"
        but "let kept = std::sync::Mutex::new(vec![]); respar::Kernel::<In<f64>>::new(\"k\", move |_, x| *kept.lock().unwrap() = x.to_vec());";
    a_host_function_borrows:
        "let n = 1; h.stream().call_on_host(|| assert_eq!(n, 1));" but "let n = 1; h.stream().call_on_host(move || assert_eq!(n, 1));";
}
