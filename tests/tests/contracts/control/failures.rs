//! Bodies that break a rule, fail or panic.

use std::panic::{self, AssertUnwindSafe};

use respar::kernel::{In, Out};
use respar::{Buffer, Device, ErrorKind, Flag, GraphTest, Handle, Kernel, Result, StreamValues, Until};
use respar_tests::*;

use super::WAYS;

#[test]
fn a_failed_body_enqueues_nothing_and_leaves_the_handle_usable() -> Result<()> {
    type Misuse<'a> = &'a dyn Fn(&mut Handle) -> Result<()>;
    let (flag, values, elsewhere) = (flag(1), StreamValues::<u32>::zeros(&device(), 1)?, Flag::new(&other_device())?);
    let graph = handle().capture(|h| h.upload(&[1], &flag))?;
    let misuses: [(Misuse, _, _); 11] = [
        (&|_| Err(respar::Error::new(ErrorKind::Other, "my own")), ErrorKind::Other, "my own"),
        (&|h| h.download(&flag).map(drop), ErrorKind::Capture, "download"),
        (&|h| Flag::new(h.device()).map(drop), ErrorKind::Capture, "Flag::new"),
        (&|h| h.capture(|_| Ok(())).map(drop), ErrorKind::Capture, "cannot begin inside"),
        (&|h| h.stream().call_on_host(|| ()), ErrorKind::Unsupported, "host function"),
        (&|h| h.stream().write_value(&values, 0, 1), ErrorKind::Unsupported, "write_value"),
        (&|h| h.stream().wait_value(&values, 0, Until::Equal(1)), ErrorKind::Unsupported, "wait_value"),
        (&|h| graph.launch(h.stream()), ErrorKind::Unsupported, "Graph::launch"),
        (&|h| h.stream().call_on_host(|| ()).or(Ok(())), ErrorKind::Capture, "host function"),
        (&|h| h.run_if(&elsewhere, |_| Ok(())), ErrorKind::WrongDevice, "the flag"),
        (&|h| h.copy(&flag, &flag), ErrorKind::InvalidArgument, "overlaps"),
    ];
    for mode in MODES {
        let (mut handle, mut runs) = (handle_in(mode), buffer(&[0]));
        let original = handle.stream().clone();
        let mut attempt = |handle: &mut Handle, misuse: Misuse| {
            handle.repeat_while(&flag, 2, |h| {
                increment(h.stream(), &mut runs)?;
                h.run_if_else(&flag, |h, is_set| if is_set { increment(h.stream(), &mut runs) } else { misuse(h) })
            })
        };
        for (misuse, kind, word) in misuses {
            assert_fails(attempt(&mut handle, misuse), kind, &[word]);
        }
        assert!(panic::catch_unwind(AssertUnwindSafe(|| attempt(&mut handle, &|_| panic!("on purpose")))).is_err());
        assert_eq!(handle.stream(), &original);
        attempt(&mut handle, &|_| Ok(()))?;
        assert_eq!(handle.download(&runs)?, [4]);
    }
    Ok(())
}

#[test]
fn work_that_a_body_sends_to_a_stream_around_it_is_an_error() -> Result<()> {
    for (way, depth) in WAYS.into_iter().flat_map(|way| [(way, 0), (way, 1)]) {
        let (flag, mut runs) = (flag(1), buffer(&[0]));
        let outcome = way.run(|h| {
            let outermost = h.stream().clone();
            h.repeat_while(&flag, 2, |h| {
                let around = [h.stream().clone(), outermost];
                h.run_if(&flag, |_| increment(&around[depth], &mut runs))
            })
        });
        assert_fails(outcome, ErrorKind::Capture, &["increment", "outside the body", "run once"]);
        assert_eq!(contents(&runs), [0]);
    }
    Ok(())
}

#[test]
fn a_panic_in_a_cpu_kernel_ends_every_loop_around_it_and_reaches_the_reader() -> Result<()> {
    let cpu = Device::cpu(1)?;
    let (mut handle, flag, mut out) = (Handle::new(&cpu)?, Flag::new(&cpu)?, Buffer::<u32>::zeros(&cpu, 1)?);
    handle.set_stream(&respar::Stream::new(&cpu)?)?;
    handle.set_graph_test_mode(GraphTest::Off);
    handle.upload(&[1], &flag)?;
    let broken = Kernel::<(In<u64>, Out<u32>)>::new("broken", |_, _| panic!("on purpose"));
    handle.repeat_while(&flag, usize::MAX, |h| {
        h.run_if(&flag, |h| h.repeat_while(&flag, usize::MAX, |h| broken.launch(h.stream(), 1, (&flag, &mut out))))
    })?;
    assert_fails(handle.download(&out), ErrorKind::Kernel, &["broken", "on purpose"]);
    handle.run_if(&flag, |h| h.upload(&[0], &flag))?;
    assert_eq!(handle.download(&flag)?, [0]);
    Ok(())
}
