//! Runs a process on a machine of fake cards. `fake.h` describes the fake.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, iter};

use anyhow::{Context, Result, ensure};

/// The folder of CUDA's headers, if they are installed.
pub fn headers() -> Option<PathBuf> {
    let toolkit = PathBuf::from(env::var_os("CUDA_HOME").unwrap_or("/usr/local/cuda".into()));
    Some(toolkit.join("include")).filter(|folder| cfg!(target_os = "linux") && folder.join("nvrtc.h").exists())
}

static FAKES: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fake-cuda");
    fs::create_dir_all(&folder).expect("the build folder can be written");
    let built = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fake-cuda/build")).arg(&folder).status();
    assert!(built.is_ok_and(|status| status.success()), "the fakes do not build");
    folder
});

#[derive(Clone, Copy)]
pub struct Machine {
    /// As in `FAKE_CUDA_CARDS`.
    pub cards: &'static str,
    /// The versions of NVRTC on the loader's path.
    pub compilers: &'static [&'static str],
    /// Whether Python has the wheel of NVRTC 12.6.
    pub has_wheel: bool,
    pub variables: &'static [(&'static str, &'static str)],
}

impl Machine {
    /// With a driver for CUDA 13, and NVRTC 13.
    pub const fn with(cards: &'static str) -> Self {
        Self { cards, compilers: &["13.0"], has_wheel: false, variables: &[] }
    }

    /// Runs a program, which must succeed, and gives its output.
    pub fn run(&self, program: &Path, arguments: &[&str]) -> Result<String> {
        let home = tempfile::tempdir()?;
        let compilers = self.compilers.iter().map(|version| format!("nvrtc-{version}"));
        let libraries = iter::once("driver".into()).chain(compilers).chain(["no-nvrtc".into()]);
        let mut libraries: Vec<_> = libraries.map(|folder| FAKES.join(folder)).collect();
        // A build with HIP needs its runtime to start.
        libraries.extend(env::split_paths(&env::var_os("LD_LIBRARY_PATH").unwrap_or_default()));
        if self.has_wheel {
            let wheel = home.path().join(".local/lib/python3.12/site-packages/nvidia/cuda_nvrtc/lib");
            fs::create_dir_all(&wheel)?;
            fs::copy(FAKES.join("nvrtc-12.6/libnvrtc.so.12"), wheel.join("libnvrtc.so.12"))?;
        }
        let mut command = Command::new(program);
        command.args(arguments).env_clear().envs(self.variables.iter().copied());
        command
            .env("LD_LIBRARY_PATH", env::join_paths(libraries)?)
            .env("HOME", home.path())
            .env("CUDA_HOME", home.path());
        let output =
            command.env("FAKE_CUDA_CARDS", self.cards).env("FAKE_CUDA_LOG", home.path().join("calls")).output()?;
        ensure!(output.status.success(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// In a child: the card that was current at each call of a function so far, or -1.
pub fn calls_of(function: &str) -> Result<Vec<i32>> {
    let log = fs::read_to_string(env::var_os("FAKE_CUDA_LOG").context("this is no child")?)?;
    // Another thread may be writing the last line.
    let cards =
        log.split_inclusive('\n').filter_map(|line| line.strip_prefix(function)?.strip_prefix(' ')?.strip_suffix('\n'));
    Ok(cards.map(str::parse).collect::<Result<_, _>>()?)
}
