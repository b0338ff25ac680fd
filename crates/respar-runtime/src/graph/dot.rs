//! A graph's picture.

use super::Owner;
use crate::graph::Graph;
use crate::order::Operation;

impl Graph {
    /// The graph in Graphviz's DOT language: a box for each operation, with its name after those of
    /// the graph-testing brackets around it, and an arrow for each dependency. The operations inside a
    /// loop, a condition or a solve are in a cluster, to which a dotted line leads from its box.
    pub fn to_dot(&self) -> String {
        let Owner { recorded, foreign_nodes, .. } = &*self.0;
        let mut lines = vec!["node [shape=box];".to_string()];
        for (number, node) in recorded.nodes.iter().enumerate() {
            draw(&format!("n{number}"), &format!("in{number}"), &node.operation, &mut lines);
            lines.extend(node.after.iter().map(|earlier| format!("n{earlier} -> n{number};")));
        }
        if *foreign_nodes > 0 {
            lines.push(format!("foreign [label=\"from outside respar: {foreign_nodes}\", style=dashed];"));
        }
        format!("digraph respar {{\n    {}\n}}\n", lines.join("\n    "))
    }
}

/// Adds the box `id`, and a cluster for each body. The names of the boxes in those begin with `inner`.
fn draw(id: &str, inner: &str, operation: &Operation, lines: &mut Vec<String>) {
    lines.push(format!("{id} [label=\"{}\"];", escape_label(&operation.label)));
    for (number, body) in operation.bodies.iter().enumerate().filter(|(_, body)| !body.operations.is_empty()) {
        let name = |at: usize| format!("{inner}_{number}_{at}");
        let mut contents = vec![format!("label=\"{}\";", escape_label(&body.title))];
        for (at, operation) in body.operations.iter().enumerate() {
            draw(&name(at), &name(at), operation, &mut contents);
            contents.extend(at.checked_sub(1).map(|before| format!("{} -> {};", name(before), name(at))));
        }
        lines.push(format!("subgraph cluster_{inner}_{number} {{"));
        lines.extend(contents.iter().map(|line| format!("    {line}")));
        lines.push("}".into());
        lines.push(format!("{id} -> {} [style=dotted];", name(0)));
    }
}

/// Graphviz expands both backslash escapes and HTML entities in a label.
fn escape_label(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n");
    text.replace(char::is_control, " ")
}
