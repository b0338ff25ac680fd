//! What skips the library's checks is out of safe code's reach. The compiler shows that, error by error.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};

/// Each crate, and the programs that depend on it.
const ATTEMPTS: [(&str, &[&str]); 2] = [
    ("respar", &[include_str!("attempts.rs"), include_str!("private_types.rs")]),
    ("respar_runtime", &[include_str!("runtime.rs")]),
];
const MARK: &str = "// error: ";

fn main() -> ExitCode {
    let has_compiler = compiler().arg("--version").output().is_ok();
    let trials = ATTEMPTS.map(|(name, sources)| {
        let library = library(name).filter(|_| has_compiler);
        let is_possible = library.is_some();
        let test = move || {
            let library = library.ok_or("the compiler or the built library is missing")?;
            sources.iter().try_for_each(|source| check(source, name, &library))
        };
        Trial::test(format!("{name}::each_way_around_a_check_is_refused_for_its_own_reason"), test)
            .with_ignored_flag(!is_possible)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}

fn compiler() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// The newest build of the library beside this program, which has today's source whatever its features.
fn library(name: &str) -> Option<PathBuf> {
    let neighbours = fs::read_dir(env::current_exe().ok()?.parent()?).ok()?.flatten();
    let prefix = format!("lib{name}-");
    let builds = neighbours.filter(|file| {
        file.file_name().to_str().is_some_and(|name| name.starts_with(&prefix) && name.ends_with(".rlib"))
    });
    builds.max_by_key(|file| file.metadata().and_then(|data| data.modified()).ok()).map(|file| file.path())
}

fn check(source: &str, name: &str, library: &Path) -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("attempts.rs"), source)?;
    let output = compiler()
        .current_dir(folder.path())
        .args(["attempts.rs", "--edition=2024", "--crate-type=lib", "--emit=metadata", "--error-format=short"])
        .arg(format!("-Ldependency={}", library.parent().ok_or("the library is in no folder")?.display()))
        .arg(format!("--extern={name}={}", library.display()))
        .output()?;
    let report = String::from_utf8(output.stderr)?;

    // Each is `attempts.rs:LINE:COLUMN: error...`.
    let errors: Vec<(usize, &str)> = (report.lines().filter(|line| line.contains(": error")))
        .filter_map(|line| Some((line.strip_prefix("attempts.rs:")?.split(':').next()?.parse().ok()?, line)))
        .collect();
    let mut marked = BTreeSet::new();
    for (number, line) in (1..).zip(source.lines()) {
        let Some((_, words)) = line.split_once(MARK) else { continue };
        let is_refused = errors.iter().any(|&(at, error)| at == number && error.contains(words));
        assert!(is_refused, "line {number} did not get its error:\n{line}\n\n{report}");
        marked.insert(number);
    }
    assert!(!marked.is_empty() && errors.iter().all(|(at, _)| marked.contains(at)), "another line failed:\n{report}");
    Ok(())
}
