//! A failed capture names the call that broke it, with or without a GPU.

use respar::{Buffer, Device, Handle};

/// Peeks at a result, as debugging code does, and ignores the error.
fn log_progress(handle: &Handle, state: &Buffer<f64>) {
    if let Ok(values) = handle.download(state) {
        println!("state: {values:?}");
    }
}

fn main() -> respar::Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let (next, mut state) = (Buffer::from_vec(&device, vec![1.0, 2.0])?, Buffer::zeros(&device, 2)?);

    let outcome = handle.capture(|h| {
        h.copy(&next, &mut state)?;
        log_progress(h, &state);
        Ok(())
    });
    let error = outcome.expect_err("a download cannot be captured");
    println!("{error}");
    assert!(error.to_string().contains(concat!("download at ", file!(), ":7:")));

    // The handle and its stream work as before.
    handle.capture(|h| h.copy(&next, &mut state))?.launch(handle.stream())?;
    log_progress(&handle, &state);
    Ok(())
}

#[test]
fn the_example_runs() -> respar::Result<()> {
    main()
}
