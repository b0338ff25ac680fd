//! Tests that need a process or a device to themselves. They run one at a time, in order.

mod bodies;
mod foreign;
#[cfg(unix)]
mod fork;
mod heap;
#[cfg(target_os = "linux")]
mod out_of_memory;
mod reset;
mod resources;
mod scale;
mod stalls;

use std::{fs, process::ExitCode};

use libtest_mimic::Arguments;
use respar::DeviceKind;
use respar_tests::*;
use tracing_subscriber::{fmt::format::FmtSpan, util::SubscriberInitExt};

/// Nothing has been compiled or planned before this capture.
fn the_first_call_of_a_process_can_be_captured() -> anyhow::Result<()> {
    let (mut handle, a, x) = (handle(), matrix(), buffer(&[1.0, 1.0]));
    let (mut plain, mut transposed) = (buffer(&[7.0, 7.0]), buffer(&[7.0, 7.0]));
    let graph = handle.capture(|h| {
        h.spmv(1.0, &a, &x, 0.0, &mut plain)?;
        h.spmv(1.0, a.transposed(), &x, 0.0, &mut transposed)
    })?;
    graph.launch(handle.stream())?;
    assert_eq!([contents(&plain), contents(&transposed)], [[3.0, 3.0], [1.0, 5.0]]);
    Ok(())
}

/// Alone, since `tracing` remembers for each place whether any thread listened.
fn planning_has_a_span_and_running_has_none() -> anyhow::Result<()> {
    let (mut handle, a, log) = (handle(), matrix(), tempfile::NamedTempFile::new()?);
    let subscriber = tracing_subscriber::fmt().with_span_events(FmtSpan::CLOSE).with_writer(log.reopen()?).finish();
    let _listening = subscriber.set_default();
    let (packed, x, mut y) = (handle.pack(&a)?, buffer(&[1.0, 1.0]), buffer(&[0.0, 0.0]));
    handle.spmv(1.0, &packed, &x, 0.0, &mut y)?;
    let spans = fs::read_to_string(&log)?;
    assert!(spans.contains(&format!("plan{{what=\"pack\" device={}}}", device())), "{spans}");
    handle.spmv(1.0, &packed, &x, 0.0, &mut y)?;
    assert_eq!(fs::read_to_string(&log)?, spans);
    Ok(())
}

fn main() -> ExitCode {
    // The other library needs a current context, which respar does not leave behind.
    let make_current = || cudarc::driver::CudaContext::new(device().index()).expect("the device has a context");
    let _context = foreign::has_cuda_underneath().then(make_current);
    macro_rules! trials {
        ($($prefix:literal if $is_possible:expr => [$($test:path),* $(,)?])*) => {
            vec![$($(trial(concat!($prefix, stringify!($test)).into(), $is_possible, $test)),*),*]
        };
    }
    let mut trials = trials! {
        "" if true => [
            the_first_call_of_a_process_can_be_captured,
            planning_has_a_span_and_running_has_none,
            stalls::no_part_of_an_operation_uses_the_default_stream,
            stalls::a_graph_that_waits_holds_up_nothing_that_came_before_it,
            stalls::memory_behind_a_wait_blocks_no_allocation,
            stalls::a_long_queue_behind_a_wait_blocks_no_other_stream,
            stalls::making_streams_and_graphs_does_not_deadlock_a_thread_that_waits,
            resources::running_out_of_memory_is_an_error_that_passes,
            resources::many_rounds_leave_memory_and_threads_flat,
            resources::a_sparse_product_needs_no_room_for_its_terms,
            scale::waiting_streams_hold_no_threads,
            scale::host_functions_that_wait_for_each_other_each_get_a_thread,
            scale::dropping_buffers_that_are_in_use_takes_linear_work,
            scale::a_chain_of_streams_takes_linear_work,
            scale::a_capture_of_many_branches_takes_linear_work,
        ]
        "gpu::" if device().kind() != DeviceKind::Cpu => [stalls::loading_a_kernel_while_a_graph_waits_is_an_error_not_a_deadlock]
        "gpu::" if foreign::has_cuda_underneath() => [
            foreign::operations_join_a_capture_that_another_library_began,
            foreign::an_imported_stream_is_ordered_and_may_be_destroyed,
            foreign::another_library_s_work_joins_our_capture,
            foreign::another_library_s_work_stays_behind_our_waits,
            foreign::another_library_s_mistake_fails_our_capture,
            foreign::a_solve_mixes_with_another_library_s_work_and_captures,
            bodies::another_library_s_work_keeps_its_place_in_a_body_or_is_refused,
            bodies::a_forked_stream_may_take_another_library_s_work_in_a_body,
            bodies::another_library_s_open_fork_fails_a_body_but_not_an_operator,
            bodies::a_loop_joins_a_capture_that_another_library_began,
            bodies::another_library_s_work_on_a_shared_stream_follows_a_loop,
            bodies::an_operation_that_is_not_captured_may_hold_another_library_s_work,
        ]
    };
    #[cfg(unix)]
    trials.extend(trials! {
        "" if true => [
            fork::a_child_works_on_the_cpu_and_is_refused_what_it_inherited,
            fork::a_child_is_free_of_its_parent_s_capture,
        ]
        "gpu::" if device().kind() != DeviceKind::Cpu => [fork::a_child_is_refused_the_gpu]
    });
    #[cfg(target_os = "linux")]
    trials.extend(trials! {
        "" if true => [
            out_of_memory::each_large_allocation_of_each_call_can_fail,
            out_of_memory::each_call_survives_each_limit_on_the_address_space,
        ]
    });
    trials.extend(trials! {
        "gpu::" if device().kind() == DeviceKind::Cuda => [reset::a_device_opens_again_after_a_reset]
    });
    libtest_mimic::run(&Arguments { test_threads: Some(1), ..Arguments::from_args() }, trials).exit_code()
}
