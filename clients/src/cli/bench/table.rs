//! The benchmarks' results, as a table.

use anyhow::Result;
use respar_clients::bench::Record;

use crate::output;

/// Columns that no record fills are left out.
pub fn print_table(records: &[Record]) -> Result<()> {
    type Cell = fn(&Record) -> Option<String>;
    let columns: [(&str, Cell); 25] = [
        ("matrix", |r| Some(r.matrix.clone())),
        ("variant", |r| Some(r.variant.into())),
        ("µs", |r| Some(format_time(r.time_us))),
        ("peer", |r| r.peer.clone()),
        ("peer µs", |r| r.peer_time_us.map(format_time)),
        ("speedup", |r| r.speedup.map(|ratio| format!("{ratio:.2}×"))),
        ("its best format", |r| r.best_peer.clone().filter(|_| r.best_peer != r.peer)),
        ("speedup over it", |r| r.best_speedup.filter(|_| r.best_peer != r.peer).map(|ratio| format!("{ratio:.2}×"))),
        ("bandwidth", |r| r.bandwidth_share.map(|share| format!("{:.0}%", 100.0 * share))),
        ("plan, in calls", |r| r.plan_time_us.map(|time| format!("{:.0}", time / r.time_us))),
        ("the peer's", |r| r.peer_plan_time_us.map(|time| format!("{:.0}", time / r.time_us))),
        ("repaid after", |r| r.break_even_calls.map(|calls| calls.to_string())),
        ("size", |r| r.size_ratio.map(|ratio| format!("{ratio:.2}×"))),
        ("workspace", |r| r.workspace_ratio.map(|ratio| format!("{ratio:.3}×"))),
        ("levels", |r| r.levels.map(|levels| levels.to_string())),
        ("complexity", |r| r.operator_complexity.map(|ratio| format!("{ratio:.2}"))),
        ("entries", |r| r.factor_entries.map(|count| count.to_string())),
        ("the peer's entries", |r| r.peer_factor_entries.map(|count| count.to_string())),
        ("iterations", |r| r.iterations.map(|count| count.to_string())),
        ("the peer's iterations", |r| r.peer_iterations.map(|count| count.to_string())),
        ("messages", |r| r.spread.map(|it| it.messages.to_string())),
        ("their bytes", |r| r.spread.map(|it| it.message_bytes.to_string())),
        ("reductions", |r| r.spread.map(|it| it.reductions.to_string())),
        ("peak MB", |r| r.spread.map(|it| (it.peak_bytes / 1_000_000).to_string())),
        ("nodes", |r| r.nodes.map(|nodes| nodes.to_string())),
    ];
    let (header, cells): (Vec<_>, Vec<_>) =
        columns.into_iter().filter(|(_, cell)| records.iter().any(|r| cell(r).is_some())).unzip();
    output::table(&header, 2, records.iter().map(|r| cells.iter().map(|cell| cell(r).unwrap_or("-".into())).collect()))
}

fn format_time(microseconds: f64) -> String {
    format!("{microseconds:.*}", if microseconds < 100.0 { 2 } else { 0 })
}

pub fn print_means(records: &[Record]) -> Result<()> {
    let first_matrix = records.iter().take_while(|record| record.matrix == records[0].matrix);
    let mean_of = |variant: &str, speedup: fn(&Record) -> Option<f64>| {
        let speedups: Vec<_> = records.iter().filter(|r| r.variant == variant).filter_map(speedup).collect();
        let mean = (speedups.iter().map(|ratio| ratio.ln()).sum::<f64>() / speedups.len() as f64).exp();
        (speedups.len() > 1).then_some(mean)
    };
    let mean = |&Record { variant, .. }: &Record| {
        let (mean, over_best) = (mean_of(variant, |r| r.speedup)?, mean_of(variant, |r| r.best_speedup)?);
        let aside = if over_best < mean { format!(" ({over_best:.2}× its best format)") } else { String::new() };
        Some(format!("{variant}: {mean:.2}×{aside}"))
    };
    let means: Vec<_> = first_matrix.filter_map(mean).collect();
    if means.is_empty() { Ok(()) } else { output::line(&format!("\ngeometric means: {}", means.join("; "))) }
}
