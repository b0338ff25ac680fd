//! Each folder of a crate uses only those before it, so that none imports one that imports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The top-level modules of a crate, lowest first.
struct Layout {
    order: &'static [&'static str],
    /// A folder whose own folders may use each other in any order that has no cycle.
    unordered: Option<&'static str>,
    /// Exported macros, which have no path but the root's.
    macros: &'static [&'static str],
}

const RESPAR: Layout = Layout {
    order: &[
        "numeric",
        "handle",
        "primitives",
        "matrix",
        "io",
        "fused",
        "ops",
        "operator",
        "direct",
        "multigrid",
        "precondition",
        "krylov",
        "automatic",
        "foreign",
        "ecosystem",
        "testing",
        "gpu_modules",
    ],
    unordered: Some("ops"),
    macros: &[],
};

#[test]
fn each_folder_of_respar_uses_only_those_before_it() {
    assert_crate_follows("respar", &RESPAR);
}

#[test]
fn each_folder_of_the_runtime_uses_only_those_before_it() {
    // The model is a test that drives all the rest.
    let order = &[
        "error", "sync", "fork", "fallible", "backend", "memory", "order", "stream", "graph", "control", "kernel",
        "interop", "model",
    ];
    assert_crate_follows(
        "respar-runtime",
        &Layout { order, unordered: None, macros: &["ensure", "error", "parameters"] },
    );
}

#[test]
fn each_kind_of_breach_is_found() {
    let found = |files: &[(&str, &str)]| {
        let files: Vec<_> = files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
        breaches(&files, &RESPAR).join("\n")
    };
    for text in [
        "use crate::krylov::Solver;",
        "use crate::{numeric::Value, krylov::{self, Solver}};",
        "use super::super::krylov;",
        "fn f() { crate::krylov::solve() }",
        "mod tests { use super::super::super::krylov::*; }",
        "macro_rules! m { () => { $crate::krylov::solve() } }",
        r#"module!(["krylov/cg.cuh"]);"#,
        r#"const TEXT: &str = include_str!("../krylov/cg.cu");"#,
    ] {
        assert!(found(&[("matrix/csr.rs", text), ("krylov/cg.cuh", "")]).contains("comes later"), "{text}");
    }
    for text in ["use crate::Csr;", "use crate::*;", "use super::Csr;"] {
        assert!(found(&[("ops/mod.rs", text)]).contains("the crate's root"), "{text}");
    }
    assert!(found(&[("extras/mod.rs", "")]).contains("no place"));
    let cycle = [
        ("ops/a/mod.rs", "use super::b::B;"),
        ("ops/b/cpu.rs", "use crate::ops::c;"),
        ("ops/c/mod.rs", "use super::a;"),
    ];
    assert!(found(&cycle).contains("cycle"));
    assert_eq!(found(&cycle[..2]), "");
    assert!(found(&[("ops/a/mod.rs", "use super::B;")]).contains("re-export"));
    let harmless = "/// [`Solver`](crate::Solver) and krylov/cg.cu\npub(in crate::matrix) use crate::numeric::Value;";
    assert_eq!(found(&[("matrix/csr.rs", harmless)]), "");
}

fn assert_crate_follows(name: &str, layout: &Layout) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../crates/{name}/src")).canonicalize().unwrap();
    let pattern = format!("{}/**/*.*", glob::Pattern::escape(root.to_str().unwrap()));
    let read = |path: &Path| {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read_to_string(path).unwrap())
    };
    let files: Vec<_> = glob::glob(&pattern).unwrap().map(|path| read(&path.unwrap())).collect();
    assert!(files.len() > layout.order.len(), "{root:?} has too few files");
    let breaches = breaches(&files, layout);
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
}

/// `files` are each one's path within `src`, and its text.
fn breaches(files: &[(String, String)], layout: &Layout) -> Vec<String> {
    let rank = |name: &str| layout.order.iter().position(|&folder| folder == name);
    let mut breaches = Vec::new();
    let mut among_unordered = BTreeMap::<String, BTreeSet<String>>::new();
    for (file, text) in files.iter().filter(|(file, _)| file != "lib.rs") {
        let module = split(file.trim_end_matches(".rs").trim_end_matches("/mod"));
        let Some(own_rank) = rank(&module[0]) else {
            breaches.push(format!("{file}: {} has no place in the order", module[0]));
            continue;
        };
        if !file.ends_with(".rs") {
            continue;
        }
        let mut finder = Finder { file, files, found: Vec::new() };
        finder.walk(text.parse().unwrap(), &module);
        for used in finder.found.iter().filter(|used| !used.is_empty()) {
            let complaint = match rank(&used[0]) {
                None if layout.macros.contains(&used[0].as_str()) => continue,
                None => "through the crate's root",
                Some(rank) if rank > own_rank => "which comes later",
                Some(_) if Some(used[0].as_str()) != layout.unordered || used.len() < 2 => continue,
                Some(_) if used[1].starts_with(|first: char| !first.is_lowercase()) => "through a re-export",
                Some(rank) => {
                    if rank == own_rank && module.len() > 1 && module[1] != used[1] {
                        among_unordered.entry(module[1].clone()).or_default().insert(used[1].clone());
                    }
                    continue;
                }
            };
            breaches.push(format!("{file} uses {}, {complaint}", used.join("::")));
        }
    }
    let tangled = without_leaves(among_unordered);
    breaches.extend((!tangled.is_empty()).then(|| format!("these folders are on a cycle, or use one: {tangled:?}")));
    breaches
}

/// Removes the folders that use none of the others, until there are no more.
fn without_leaves(mut uses: BTreeMap<String, BTreeSet<String>>) -> BTreeMap<String, BTreeSet<String>> {
    loop {
        let remaining: BTreeSet<_> = uses.keys().cloned().collect();
        uses.values_mut().for_each(|used| used.retain(|folder| remaining.contains(folder)));
        uses.retain(|_, used| !used.is_empty());
        if uses.len() == remaining.len() {
            return uses;
        }
    }
}

fn split(path: &str) -> Vec<String> {
    path.split('/').map(String::from).collect()
}

/// Finds what a file names of its own crate, as paths from the root. It reads tokens, so that it sees into macros.
struct Finder<'a> {
    file: &'a str,
    files: &'a [(String, String)],
    found: Vec<Vec<String>>,
}

impl Finder<'_> {
    fn walk(&mut self, tokens: TokenStream, module: &[String]) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let before = |at: usize, back: usize| at.checked_sub(back).map_or(String::new(), |at| tokens[at].to_string());
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            match token {
                TokenTree::Ident(word) if word == "crate" || word == "super" => {
                    let first = self.found.len();
                    let is_in_macro = before(at, 1) == "$";
                    at += self.follow(&tokens[at..], module.to_vec());
                    // An exported macro can name only public paths, and those start at the root.
                    if is_in_macro && self.found[first][0].starts_with(char::is_uppercase) {
                        self.found.truncate(first);
                    }
                    continue;
                }
                TokenTree::Literal(literal) => self.note_kernel_source(literal.to_string().trim_matches('"')),
                TokenTree::Group(group) => match group.stream().into_iter().next() {
                    Some(TokenTree::Ident(word)) if word == "doc" => {}
                    _ if before(at, 1) == "pub" => {}
                    _ if before(at, 2) == "mod" => self.walk(group.stream(), &[module, &[before(at, 1)]].concat()),
                    _ => self.walk(group.stream(), module),
                },
                _ => {}
            }
            at += 1;
        }
    }

    /// Notes the path, or the tree of paths, that `tokens` begin with. Returns how many tokens that is.
    fn follow(&mut self, tokens: &[TokenTree], mut path: Vec<String>) -> usize {
        let is = |token: &TokenTree, mark: char| matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark);
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            match token {
                TokenTree::Ident(word) if word == "crate" => path.clear(),
                TokenTree::Ident(word) if word == "super" => _ = path.pop(),
                TokenTree::Ident(word) if word == "self" => {}
                TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                    let inner: Vec<_> = group.stream().into_iter().collect();
                    for branch in inner.split(|token| is(token, ',')).filter(|branch| !branch.is_empty()) {
                        self.follow(branch, path.clone());
                    }
                    return at + 1;
                }
                other => path.push(other.to_string()),
            }
            at += 1;
            match tokens.get(at..at + 2) {
                Some(colons) if colons.iter().all(|token| is(token, ':')) => at += 2,
                _ => break,
            }
        }
        self.found.push(path);
        at
    }

    /// A kernel's file is named from `src`, or else from the folder of the file that names it.
    fn note_kernel_source(&mut self, name: &str) {
        if !(name.ends_with(".cu") || name.ends_with(".cuh")) || name.contains(' ') {
            return;
        }
        let is_from_root = self.files.iter().any(|(file, _)| file == name);
        let mut path = if is_from_root { Vec::new() } else { split(self.file) };
        path.pop();
        for part in split(name) {
            if part == ".." {
                path.pop();
            } else {
                path.push(part);
            }
        }
        self.found.push(path);
    }
}
