//! Tables and JSON on standard output, and progress on standard error.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use respar::Complex64;
use respar_clients::number::Number;
use serde::Serialize;

pub fn line(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn json(object: &impl Serialize) -> Result<()> {
    line(&serde_json::to_string(object)?)
}

pub fn file(path: &Path, text: &str) -> Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// Prints names and values, one pair a line.
pub fn facts(facts: impl IntoIterator<Item = (&'static str, String)>) -> Result<()> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(facts.into_iter().map(|(name, value)| [name.into(), value]));
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    line(&table.trim_fmt())
}

/// Prints a table whose first `text_columns` are aligned left, and the rest right.
pub fn table(header: &[&str], text_columns: usize, rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(header).add_rows(rows);
    table.column_iter_mut().skip(text_columns).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    line(&table.trim_fmt())
}

/// A bar of `steps` steps. It shows only on a terminal, and goes when dropped.
pub fn progress(steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {bar:24} {elapsed:>3} {wide_msg}").expect("the template is valid");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// The first few elements.
pub fn vector<T: Number>(vector: &[T]) -> String {
    const SHOWN: usize = 6;
    let shown = vector.iter().take(SHOWN).map(|value| format_value(value.widen()));
    format!("[{}]", shown.chain((vector.len() > SHOWN).then(|| "…".into())).collect::<Vec<_>>().join(", "))
}

fn format_value(Complex64 { re, im }: Complex64) -> String {
    if im == 0.0 { format!("{re:?}") } else { format!("{re:?}{}{:?}i", if im < 0.0 { "-" } else { "+" }, im.abs()) }
}
