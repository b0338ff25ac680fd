//! The library's own GPU kernels: the source of their modules, and what Rust declares of each.

use std::hash::{Hash, Hasher};
use std::ptr;

use super::{Function, Grid, Launch, LaunchParameters};

/// The files of one GPU module, which are compiled together after the runtime's prelude. Its
/// address is its identity, so it lives in a `static`.
#[derive(Debug)]
pub struct Source {
    /// The module's name, for errors.
    pub name: &'static str,
    /// Each file's name and text, in order.
    pub files: &'static [(&'static str, &'static str)],
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Source {}

impl Hash for Source {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self, state);
    }
}

/// A [`Source`] for one choice of types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Module {
    /// The files.
    pub source: &'static Source,
    /// Macros that the files see, each as `NAME=text`.
    pub defines: &'static [&'static str],
}

impl Module {
    /// The source that follows the prelude.
    pub fn text(self) -> String {
        let defines = self.defines.iter().map(|define| format!("#define {}\n", define.replacen('=', " ", 1)));
        defines.chain(self.source.files.iter().map(|(name, text)| format!("#line 1 {name:?}\n{text}\n"))).collect()
    }
}

/// A kernel as Rust launches it. A test has the GPU's compiler compare that with the source.
#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    /// The module that defines the kernel.
    pub module: Module,
    /// The kernel's name there.
    pub name: &'static str,
    /// What it takes.
    pub parameters: ParameterKind,
}

/// What a GPU kernel must take, as far as its compiler can tell. Each number is the size of an element, in bytes.
#[derive(Clone, Copy, Debug)]
pub enum ParameterKind {
    /// A `u64`.
    Word,
    /// A `const T*`.
    Reads(usize),
    /// A `T*`.
    Writes(usize),
    /// A `Scalar<T>`.
    Scalar(usize),
    /// One struct, with these as its members.
    Struct(&'static ParameterKind),
    /// Each of these in turn.
    List(&'static [ParameterKind]),
}

/// One of a back end's own kernels. Its arguments are `N` bare addresses and numbers.
pub(crate) struct WordKernel<const N: usize> {
    pub module: Module,
    pub name: &'static str,
    pub parameters: [ParameterKind; N],
}

impl<const N: usize> WordKernel<N> {
    pub fn declaration(&'static self) -> Declaration {
        Declaration { module: self.module, name: self.name, parameters: ParameterKind::List(&self.parameters) }
    }

    /// `function` is this kernel on a device.
    pub fn launch(&self, function: Function, grid: Grid, words: [usize; N]) -> Launch {
        let mut parameters = LaunchParameters::default();
        words.into_iter().for_each(|word| parameters.push(&[word as u64]));
        Launch { function, grid, parameters }
    }
}
