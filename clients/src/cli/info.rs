//! `respar info`.

use std::path::PathBuf;

use anyhow::Result;
use respar::HostCsr;
use respar_clients::number::{Number, Position};
use respar_clients::source::{Job, Source};
use serde::Serialize;

use crate::{Options, devices, output};

/// The most lines in the picture. A character is about half as wide as it is tall.
const PICTURE_HEIGHT: usize = 20;
const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a generator
    matrix: PathBuf,
}

#[derive(Serialize)]
struct Summary {
    rows: usize,
    cols: usize,
    nnz: usize,
    min_row_len: usize,
    mean_row_len: f64,
    max_row_len: usize,
    empty_rows: usize,
    bandwidth: usize,
    #[serde(skip)]
    picture: Vec<String>,
}

#[derive(Serialize)]
struct Report {
    matrix: String,
    /// The banner's words, for a Matrix Market file.
    banner: Option<String>,
    #[serde(flatten)]
    summary: Summary,
}

struct Summarize;

impl Job for Summarize {
    type Output = Summary;

    fn run<T: Number, I: Position>(self, a: HostCsr<T, I>) -> Result<Summary> {
        let lengths = || a.row_offsets().windows(2).map(|row| row[1].position() - row[0].position());
        Ok(Summary {
            rows: a.rows(),
            cols: a.cols(),
            nnz: a.nnz(),
            min_row_len: lengths().min().unwrap_or(0),
            mean_row_len: a.nnz() as f64 / a.rows().max(1) as f64,
            max_row_len: lengths().max().unwrap_or(0),
            empty_rows: lengths().filter(|&length| length == 0).count(),
            bandwidth: a.entries().map(|(row, column, _)| row.abs_diff(column)).max().unwrap_or(0),
            picture: picture(&a),
        })
    }
}

/// Each character stands for a block of the matrix, and is darker the more entries it has.
fn picture<T: Number, I: Position>(a: &HostCsr<T, I>) -> Vec<String> {
    let longer = a.rows().max(a.cols()).max(1);
    let cells =
        |extent: usize, most: usize| (extent * most.min(longer * most / PICTURE_HEIGHT)).div_ceil(longer).max(1);
    let (height, width) = (cells(a.rows(), PICTURE_HEIGHT), cells(a.cols(), 2 * PICTURE_HEIGHT));
    let mut counts = vec![vec![0; width]; height];
    for (row, column, _) in a.entries() {
        // In a small matrix one column covers two characters.
        let first = column * width / a.cols();
        let end = ((column + 1) * width / a.cols()).max(first + 1);
        counts[row * height / a.rows()][first..end].iter_mut().for_each(|count| *count += 1usize);
    }
    let most = counts.iter().flatten().copied().max().unwrap_or(0);
    let shade = |&count: &usize| if count == 0 { ' ' } else { SHADES[(count * SHADES.len()).div_ceil(most) - 1] };
    let lines = counts.iter().map(|line| format!("│{}│", line.iter().map(shade).collect::<String>()));
    let edge = "─".repeat(width);
    [format!("┌{edge}┐")].into_iter().chain(lines).chain([format!("└{edge}┘")]).collect()
}

pub fn run(Arguments { matrix }: &Arguments, options: &Options) -> Result<()> {
    devices::chosen(options)?;
    let progress = output::progress(1, format!("loading {}", matrix.display()));
    let source = options.source(matrix)?;
    let banner = match &source {
        Source::File(reader) => {
            reader.matrix_market_header().map(|h| format!("{} {} {}", h.format, h.field, h.symmetry))
        }
        Source::Generated(_) | Source::Tiled { .. } => None,
    };
    let report = Report { matrix: matrix.display().to_string(), banner, summary: source.load_for(false, Summarize)? };
    drop(progress);
    if options.json {
        return output::json(&report);
    }
    let Report { matrix, banner, summary: s } = report;
    output::facts([
        ("matrix", matrix + &banner.map_or(String::new(), |banner| format!(" ({banner})"))),
        ("shape", format!("{} × {}", s.rows, s.cols)),
        ("entries", s.nnz.to_string()),
        ("row lengths", format!("{} to {}, mean {:.1}", s.min_row_len, s.max_row_len, s.mean_row_len)),
        ("empty rows", s.empty_rows.to_string()),
        ("bandwidth", s.bandwidth.to_string()),
    ])?;
    output::line(&s.picture.join("\n"))
}
