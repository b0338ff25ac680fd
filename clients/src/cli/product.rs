//! What `respar spmm` and `respar spgemm` say of their result.

use std::path::Path;

use anyhow::Result;
use respar::Handle;
use respar_clients::number::Number;
use respar_clients::reference::arithmetic::norm;
use serde_json::json;

use crate::output;

pub struct Summary<'a, T> {
    pub factors: [&'a Path; 2],
    pub shape: (usize, usize),
    /// The stored ones.
    pub values: &'a [T],
    pub output: Option<&'a Path>,
}

impl<T: Number> Summary<'_, T> {
    pub fn print(self, handle: &Handle, json: bool) -> Result<()> {
        let ([a, b], (rows, cols), setting) =
            (self.factors.map(|path| path.display().to_string()), self.shape, output::Setting::alone(handle));
        let norm = norm(self.values.iter().map(|value| value.widen()));
        if json {
            return setting.print_json(json!({
                "a": a,
                "b": b,
                "rows": rows,
                "cols": cols,
                "nnz": self.values.len(),
                "frobenius_norm": norm,
            }));
        }
        let facts = [
            ("A", a),
            ("B", b),
            ("shape of A·B", format!("{rows} × {cols}")),
            ("entries", self.values.len().to_string()),
            ("device", setting.describe()),
            ("graph test", handle.graph_test_mode().to_string()),
            ("graphs replayed", handle.graphs_replayed().to_string()),
            ("values, by row", output::vector(self.values)),
            ("Frobenius norm", format!("{norm:?}")),
        ];
        output::facts(facts.into_iter().chain(self.output.map(|path| ("written to", path.display().to_string()))))
    }
}
