//! A solve's residuals, as an SVG chart.

use anyhow::Result;
use plotters::prelude::*;

/// Plots each relative residual on a logarithmic axis, with the tolerance as a grey line.
pub fn residuals(title: &str, history: &[f64], tolerance: f64) -> Result<String> {
    let can_show = |value: &f64| value.is_finite() && *value > 0.0;
    let shown = history.iter().copied().chain([tolerance, 1.0]).filter(can_show).map(f64::log10);
    let (low, high) = shown.fold((0.0, 0.0), |(low, high): (f64, f64), value| (low.min(value), high.max(value)));
    let (low, high, last) = ((low - 0.5).floor(), (high + 0.1).ceil(), history.len().saturating_sub(1).max(1));
    // An exact zero sits on the axis, and what is not finite ends the line.
    let finite = &history[..history.iter().take_while(|value| value.is_finite()).count()];
    let points = outline(finite).map(|(at, value)| (at, value.log10().max(low)));

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (800, 480)).into_drawing_area();
    area.fill(&WHITE)?;
    // XML cannot hold control characters, even escaped.
    let title = title.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 20))
        .margin(24)
        .x_label_area_size(44)
        .y_label_area_size(68)
        .build_cartesian_2d(0..last, low..high)?;
    chart
        .configure_mesh()
        .max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .y_labels(((high - low) as usize + 1).min(12))
        .y_label_formatter(&|exponent| format!("1e{exponent:.0}"))
        .label_style(("sans-serif", 15))
        .x_desc("iteration")
        .y_desc("relative residual")
        .draw()?;
    let line = [0, last].into_iter().filter(|_| can_show(&tolerance)).map(|at| (at, tolerance.log10()));
    chart.draw_series(LineSeries::new(line, RGBColor(120, 120, 120).stroke_width(2)))?;
    chart.draw_series(LineSeries::new(points, RGBColor(20, 90, 170).stroke_width(2)))?;
    area.present()?;
    drop(chart);
    drop(area);
    Ok(svg)
}

/// Of the values that share half a pixel, the least and the greatest, in order and with their positions.
fn outline(values: &[f64]) -> impl Iterator<Item = (usize, f64)> {
    let len = values.len().div_ceil(1600).max(1);
    values.chunks(len).enumerate().flat_map(move |(number, chunk)| {
        let (points, by_value) =
            ((number * len..).zip(chunk.iter().copied()), |a: &(_, f64), b: &(_, f64)| a.1.total_cmp(&b.1));
        let extremes = [points.clone().min_by(by_value), points.clone().max_by(by_value)];
        points.filter(move |&point| extremes.contains(&Some(point)))
    })
}
