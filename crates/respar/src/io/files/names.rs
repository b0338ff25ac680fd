//! What a file's name says of its type.

use std::path::Path;

use respar_runtime::{Error, error};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extension {
    Tar,
    Npy,
    Npz,
    Table,
}

/// In any letter case.
const EXTENSIONS: [(&str, Extension); 12] = [
    (".tar.gz", Extension::Tar),
    (".tgz", Extension::Tar),
    (".tar", Extension::Tar),
    (".npz", Extension::Npz),
    (".npy", Extension::Npy),
    (".npy.gz", Extension::Npy),
    (".txt", Extension::Table),
    (".txt.gz", Extension::Table),
    (".csv", Extension::Table),
    (".csv.gz", Extension::Table),
    (".tsv", Extension::Table),
    (".tsv.gz", Extension::Table),
];

pub(super) const OTHER_TYPES: &str = "; a file of another type must be named .tar.gz, .npz, .npy, .txt or .csv";

/// The file's name without a known extension, and that extension.
pub(super) fn split_name(path: &Path) -> Option<(&[u8], Extension)> {
    let name = path.file_name()?.as_encoded_bytes();
    EXTENSIONS.iter().find_map(|&(ending, extension)| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending.as_bytes()).then_some((stem, extension))
    })
}

impl Extension {
    pub fn missing_feature(self) -> Error {
        let feature = match self {
            Self::Tar => "tar",
            Self::Npy | Self::Npz => "numpy",
            Self::Table => "csv",
        };
        error!(Unsupported, "this type of file needs respar's feature \"{feature}\"")
    }
}
