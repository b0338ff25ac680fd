//! Every output is whole or untouched, and a bad one is refused before the work.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;

use super::{command, folder, run};

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn a_bad_output_is_refused_before_the_matrix_is_opened() {
    let folder = folder();
    symlink("y.svg", folder.path().join("link")).unwrap();
    fs::set_permissions(folder.path().join("x.mtx"), fs::Permissions::from_mode(0o444)).unwrap();
    let failures = [
        ("solve absent --output nofolder/x.mtx", 1, "folder does not exist"),
        ("solve absent --plot nofolder/p.svg", 1, "folder does not exist"),
        ("spmm absent --b absent --output .", 1, "it is a folder"),
        ("spgemm absent absent --output x.mtx", 1, "read-only"),
        ("bench spmv absent --dot x.mtx", 1, "read-only"),
        ("solve absent --output y.svg --plot ./y.svg", 2, "--output and --plot both name"),
        ("solve absent --output link --plot y.svg", 2, "both name"),
        ("spmv absent --output - --dot /dev/stdout", 2, "--output and --dot both name"),
        ("solve absent --plot p.PNG", 2, "writes SVG"),
        ("spmv absent --dot graph.svg", 2, "Graphviz"),
    ];
    for (line, status, cause) in failures {
        let output = run(folder.path(), line);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && stderr.contains(cause), "{line}: {stderr}");
    }
    assert_eq!(names_in(folder.path()), ["a.mtx", "link", "x.mtx"]);
    assert!(run(folder.path(), "solve stencil5:3 --output /dev/null --plot /dev/null").status.success());
}

/// Makes every file system answer this process as NFS does, so that a draft needs a name.
#[cfg(target_os = "linux")]
fn refuse_unnamed_files() -> std::io::Result<()> {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_JSET, BPF_LD, BPF_RET};
    // The call that rustix makes, and the offset of its flags in `seccomp_data`.
    #[cfg(target_arch = "x86_64")]
    let (open, flags) = (libc::SYS_open, 24);
    #[cfg(not(target_arch = "x86_64"))]
    let (open, flags) = (libc::SYS_openat, 32);
    let step = |code: u32, k: u32, skip_if_not| libc::sock_filter { code: code as u16, jt: 0, jf: skip_if_not, k };
    let mut steps = [
        step(BPF_LD | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JEQ, open as u32, 3),
        step(BPF_LD | BPF_ABS, flags, 0),
        step(BPF_JMP | BPF_JSET, (libc::O_TMPFILE & !libc::O_DIRECTORY) as u32, 1),
        step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::EOPNOTSUPP as u32, 0),
        step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ];
    let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    // SAFETY: the filter is valid, and the kernel copies it.
    let is_set = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
            && libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &filter) == 0
    };
    if is_set { Ok(()) } else { Err(std::io::Error::last_os_error()) }
}

#[cfg(not(target_os = "linux"))]
fn refuse_unnamed_files() -> std::io::Result<()> {
    Ok(())
}

/// A limit on the size of files stops each write midway: by a signal, as Ctrl-C does, or else by an error.
#[test]
fn a_write_that_is_stopped_leaves_the_old_file_and_nothing_else() {
    let lines = [
        "solve stencil5:9 --output old",
        "solve stencil5:9 --plot old",
        "spmv a.mtx --dot old",
        "spmv stencil5:9 --output old --output-format npz",
    ];
    let ways = [(libc::SIG_DFL, true), (libc::SIG_IGN, true), (libc::SIG_DFL, false), (libc::SIG_IGN, false)];
    for (line, (action, has_unnamed_files)) in lines.into_iter().flat_map(|line| ways.map(|way| (line, way))) {
        let folder = folder();
        fs::write(folder.path().join("old"), "old").unwrap();
        let mut command = command(folder.path(), &format!("{line} --device cpu"));
        // SAFETY: these calls are safe between fork and exec.
        let output = unsafe {
            command.pre_exec(move || {
                libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: 20, rlim_max: 20 });
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                libc::signal(libc::SIGXFSZ, action);
                if has_unnamed_files { Ok(()) } else { refuse_unnamed_files() }
            })
        };
        let output = output.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        if action == libc::SIG_DFL {
            assert_eq!(output.status.signal(), Some(libc::SIGXFSZ), "{line}: {stderr}");
        } else {
            assert!(
                output.status.code() == Some(1) && stderr.starts_with("error: cannot write old"),
                "{line}: {stderr}"
            );
        }
        assert_eq!(names_in(folder.path()), ["a.mtx", "old", "x.mtx"]);
        assert_eq!(fs::read(folder.path().join("old")).unwrap(), b"old");
    }
}

#[test]
fn the_exit_status_holds_when_nothing_can_be_printed() {
    let lines = [
        ("solve stencil5:9 --max-iters 1", 3),
        ("solve banded:30 --precond ic0 --max-iters 1", 3),
        ("spmv absent", 1),
        ("spmv a.mtx --output -", 0),
        ("bench spmv stencil5:4", 0),
    ];
    let (folder, closed_pipe) = (folder(), || std::io::pipe().unwrap().1);
    for (line, status) in lines {
        let closed = command(folder.path(), line).stdout(closed_pipe()).stderr(closed_pipe()).status();
        assert_eq!(closed.unwrap().code(), Some(status), "{line}");
    }
    if cfg!(target_os = "linux") {
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(command(".".as_ref(), lines[0].0).stderr(full).output().unwrap().status.code(), Some(3));
    }
}
