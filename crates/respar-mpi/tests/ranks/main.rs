//! Each test starts this program again under `mpirun`, whose ranks then check one subject against a single device.

#[path = "../../examples/diffusion.rs"]
mod diffusion;
mod errors;
mod preconditioners;
mod products;
mod reductions;
mod site;
mod solves;

use std::env;
use std::process::Command;

use libtest_mimic::{Arguments, Failed, Trial};
use respar::{GraphTest, Result};
use respar_mpi::mpi::{self, Threading};
use site::Site;

type Check = fn(&mut Site) -> Result<()>;

const SUBJECTS: [(&str, &[Check]); 5] = [
    ("products", products::ALL),
    ("reductions", reductions::ALL),
    ("solves", solves::ALL),
    ("preconditioners", preconditioners::ALL),
    ("errors", errors::ALL),
];
const WAYS: [(&str, GraphTest, Threading); 3] = [
    ("eager", GraphTest::Off, Threading::Multiple),
    ("replayed", GraphTest::Strict, Threading::Multiple),
    ("on_one_thread", GraphTest::Off, Threading::Single),
];
/// What a rank is to check: the numbers of a subject and of a way, or the example.
const TASK: &str = "RESPAR_TEST_RANKS_TASK";
const EXAMPLE: &str = "example";

fn main() -> Result<()> {
    if let Ok(task) = env::var(TASK) {
        if task == EXAMPLE {
            return diffusion::main();
        }
        let [subject, way] = [0, 1].map(|at| usize::from(task.as_bytes()[at] - b'0'));
        return run_rank(SUBJECTS[subject].1, WAYS[way].1, WAYS[way].2);
    }
    let has_mpirun = Command::new("mpirun").arg("--version").output().is_ok();
    let mut trials = vec![Trial::test("example::on_3_ranks", || launch(3, EXAMPLE))];
    for (subject, (subject_name, _)) in SUBJECTS.iter().enumerate() {
        for (way, (way_name, ..)) in WAYS.iter().enumerate() {
            let counts: &[usize] = if way == 0 || site::is_thorough() { &[1, 2, 3, 5] } else { &[1 + way] };
            for &ranks in counts {
                let name = format!("{subject_name}::{way_name}::on_{ranks}_ranks");
                trials.push(Trial::test(name, move || launch(ranks, &format!("{subject}{way}"))));
            }
        }
    }
    let trials = trials.into_iter().map(|trial| trial.with_ignored_flag(!has_mpirun)).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn launch(ranks: usize, task: &str) -> Result<(), Failed> {
    let mut command = Command::new("mpirun");
    // A rank that hangs is a failure too.
    command.args(["--oversubscribe", "--bind-to", "none", "--timeout", "900", "-n", &ranks.to_string()]);
    command.arg(env::current_exe()?).env(TASK, task).env("RESPAR_THREADS", "1");
    command.envs([("OMPI_ALLOW_RUN_AS_ROOT", "1"), ("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1")]);
    let output = command.env("OMPI_MCA_mpi_yield_when_idle", "1").output()?;
    let [printed, complaints] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if output.status.success() { Ok(()) } else { Err(format!("{}\n{printed}{complaints}", output.status).into()) }
}

fn run_rank(checks: &[Check], mode: GraphTest, threading: Threading) -> Result<()> {
    let (universe, _) = mpi::initialize_with_threading(threading).expect("MPI starts once");
    // Unwinding would finalize MPI, which waits for the other ranks.
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print(panic);
        std::process::exit(1)
    }));
    let mut site = Site::new(&universe, mode, threading).expect("the ranks open their devices");
    checks.iter().for_each(|check| check(&mut site).expect("no call fails"));
    Ok(())
}
