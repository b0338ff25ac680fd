//! The graph-testing modes and their spellings.

use std::{env, fmt, str::FromStr};

use respar_runtime::fork::PerProcess;
use respar_runtime::{Error, Result, error};

/// Whether a handle sends each operation through a graph. It parses from the values of
/// `RESPAR_GRAPH_TEST`, in any letter case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GraphTest {
    /// Operations are enqueued directly. Empty, `0`, `false` or `off`.
    #[default]
    Off,
    /// Each operation is captured, replayed once and waited for. `1`, `true`, `on` or `once`.
    Once,
    /// As `Once`, and it is an error if an output changes before the replay, or if a second replay
    /// from the same inputs gives other bits. `strict`.
    Strict,
}

impl GraphTest {
    pub(super) fn from_environment() -> Result<Self> {
        static MODE: PerProcess<Result<GraphTest>> = PerProcess::new(|| {
            let setting = env::var_os("RESPAR_GRAPH_TEST").unwrap_or_default();
            setting.to_string_lossy().parse().map_err(|e| error!(InvalidArgument, "RESPAR_GRAPH_TEST: {e}"))
        });
        MODE.get().clone()
    }
}

impl FromStr for GraphTest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "" | "0" | "false" | "off" => Ok(Self::Off),
            "1" | "true" | "on" | "once" => Ok(Self::Once),
            "strict" => Ok(Self::Strict),
            _ => Err(error!(
                InvalidArgument,
                "{text:?} is not a graph-testing mode; use 0, false, off or nothing to switch it off, \
                 1, true, on or once to switch it on, or strict"
            )),
        }
    }
}

impl fmt::Display for GraphTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Off => "off",
            Self::Once => "once",
            Self::Strict => "strict",
        })
    }
}
