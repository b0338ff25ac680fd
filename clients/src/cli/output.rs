//! Tables and JSON on standard output, and progress on standard error.

use std::io::{self, Write};
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use respar::{Complex64, Handle};
use respar_clients::number::Number;
use respar_runtime::fallible::start_threads;
use serde::Serialize;
use serde_json::{Value, json};

use crate::launcher;

/// The elements of a vector that a summary shows.
pub const SHOWN: usize = 6;

static IS_MOVED: AtomicBool = AtomicBool::new(false);

/// Leaves standard output to a file.
pub fn move_to_standard_error() {
    IS_MOVED.store(true, Relaxed);
}

pub fn line(text: &str) -> Result<()> {
    if IS_MOVED.load(Relaxed) || launcher::is_silent() {
        diagnostic(text);
        return Ok(());
    }
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Prints on standard error. If that is full or closed, the exit status must still tell what happened.
pub fn diagnostic(text: &str) {
    if !launcher::is_silent() {
        _ = writeln!(io::stderr(), "{text}");
    }
}

pub fn json(object: &impl Serialize) -> Result<()> {
    line(&serde_json::to_string(object)?)
}

/// Where a command ran.
pub struct Setting<'a> {
    pub handle: &'a Handle,
    /// Their number and their transport, under a launcher.
    pub ranks: Option<(usize, String)>,
}

impl<'a> Setting<'a> {
    pub fn alone(handle: &'a Handle) -> Self {
        Self { handle, ranks: None }
    }

    pub fn describe(&self) -> String {
        let device = self.handle.device();
        let ranks =
            self.ranks.as_ref().map(|(ranks, transport)| format!(", on the first of {ranks} ranks, by {transport}"));
        format!("{device:?}, {}{}", device.name(), ranks.unwrap_or_default())
    }

    /// Prints an object, with this added.
    pub fn print_json(&self, mut object: Value) -> Result<()> {
        object["device"] = json!(self.handle.device().to_string());
        object["graph_test"] = json!(self.handle.graph_test_mode().to_string());
        object["graphs_replayed"] = json!(self.handle.graphs_replayed());
        if let Some((ranks, transport)) = &self.ranks {
            (object["ranks"], object["transport"]) = (json!(ranks), json!(transport));
        }
        json(&object)
    }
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

/// A bar that shows only on a terminal, and goes when dropped.
pub struct Progress(ProgressBar);

pub fn progress(steps: usize, message: String) -> Progress {
    const STACK_BYTES: usize = 256 << 10;
    let style =
        ProgressStyle::with_template("{spinner} {bar:24} {elapsed:>3} {wide_msg}").expect("the template is valid");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_message(message);
    let ticking = bar.clone();
    let tick = move || {
        while !ticking.is_finished() {
            ticking.tick();
            thread::sleep(Duration::from_millis(100));
        }
    };
    // The bar's own ticker panics if its thread cannot start. Without one, the bar only moves less often.
    if !bar.is_hidden() {
        _ = start_threads(1, STACK_BYTES, || thread::Builder::new().stack_size(STACK_BYTES).spawn(tick));
    }
    Progress(bar)
}

impl Deref for Progress {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.0
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// The first few elements.
pub fn vector<T: Number>(vector: &[T]) -> String {
    let shown = vector.iter().take(SHOWN).map(|value| format_value(value.widen()));
    format!("[{}]", shown.chain((vector.len() > SHOWN).then(|| "…".into())).collect::<Vec<_>>().join(", "))
}

fn format_value(Complex64 { re, im }: Complex64) -> String {
    if im == 0.0 { format!("{re:?}") } else { format!("{re:?}{}{:?}i", if im < 0.0 { "-" } else { "+" }, im.abs()) }
}
