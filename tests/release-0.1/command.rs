//! The `respar` command keeps release 0.1's flags, exit statuses and JSON fields. It may have more.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Flags {
    command: String,
    /// The flags that take no value.
    switches: Vec<String>,
    options: Vec<String>,
}

#[derive(Deserialize)]
struct Run {
    line: String,
    status: i32,
    objects: Vec<Object>,
}

#[derive(Deserialize)]
struct Object {
    /// What tells a benchmark's objects apart.
    variant: Option<String>,
    /// Each field's type.
    fields: BTreeMap<String, String>,
}

const INPUTS: [(&str, &str); 3] = [
    ("a.mtx", include_str!("frozen/command/a.mtx")),
    ("x.mtx", include_str!("frozen/command/x.mtx")),
    ("hollow.mtx", include_str!("frozen/command/hollow.mtx")),
];

/// On the CPU, as recorded: which fields are null depends on the device.
fn run(folder: &Path, line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_respar"));
    command.current_dir(folder).env("RESPAR_DEVICE", "cpu").args(line.split_whitespace()).output().unwrap()
}

/// A field that was null did not apply to that run, and need only be there.
fn has_type(value: &Value, name: &str) -> bool {
    match name {
        "null" => true,
        "boolean" => value.is_boolean(),
        "integer" => value.is_u64(),
        "number" => value.is_number(),
        "string" => value.is_string(),
        _ => panic!("{name} is not a type"),
    }
}

#[test]
fn every_subcommand_keeps_its_flags() {
    for recorded in include_str!("frozen/command/flags.jsonl").lines() {
        let Flags { command, switches, options } = serde_json::from_str(recorded).unwrap();
        let help = String::from_utf8(run(".".as_ref(), &format!("{command} -h")).stdout).unwrap();
        let flag_lines = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
        // Two spaces part a flag and its value from the description.
        let usages: Vec<_> = flag_lines.filter_map(|line| line.split("  ").next()).collect();
        let takes_a_value = |flag: &str| {
            usages.iter().find(|usage| usage.split([' ', ',']).any(|word| word == flag)).map(|it| it.contains(" <"))
        };
        for (flags, expected) in [(switches, false), (options, true)] {
            for flag in flags {
                assert_eq!(takes_a_value(&flag), Some(expected), "respar {command} {flag}:\n{help}");
            }
        }
    }
}

#[test]
fn every_run_keeps_its_exit_status_and_json_fields() {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in INPUTS {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    for recorded in include_str!("frozen/command/runs.jsonl").lines() {
        let Run { line, status, objects } = serde_json::from_str(recorded).unwrap();
        let output = run(folder.path(), &line);
        assert_eq!(output.status.code(), Some(status), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        let stdout = String::from_utf8(output.stdout).unwrap();
        for Object { variant, fields } in objects {
            let mut printed = stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            let object = printed.find(|object| object["variant"].as_str() == variant.as_deref());
            let object = object.unwrap_or_else(|| panic!("{line}: the variant {variant:?} is not in {stdout}"));
            for (field, kind) in fields {
                let is_kept = object.get(&field).is_some_and(|value| has_type(value, &kind));
                assert!(is_kept, "{line}: there is no {field} of type {kind} in {object}");
            }
        }
    }
}
