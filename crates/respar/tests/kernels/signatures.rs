//! Assertions that make the GPU's compiler compare kernels with their declarations.

use respar_runtime::{Declaration, ParameterKind};

/// Goes after the text of the kernels' module.
pub fn assertions(kernels: &[Declaration]) -> String {
    let mut text = format!("#line 1 \"signatures.cuh\"\n{}", include_str!("signatures.cuh"));
    for &Declaration { name, parameters, .. } in kernels {
        let kinds = spell(parameters);
        let count = kinds.len();
        let mut assert = |condition: String, message: String| {
            text += &format!("static_assert(declared::{condition}, \"{name}: {message}\");\n");
        };
        assert(format!("COUNT<decltype(::{name})> == {count}"), format!("Rust declares {count} parameters"));
        for (at, kind) in kinds.iter().enumerate() {
            assert(format!("HAS<decltype(::{name}), {at}, {kind}>"), format!("parameter {at} is not {kind}"));
        }
    }
    text
}

/// Each parameter's type in `signatures.cuh`.
fn spell(kind: ParameterKind) -> Vec<String> {
    let name = match kind {
        ParameterKind::Word => "Word".into(),
        ParameterKind::Reads(bytes) => format!("Reads<{bytes}>"),
        ParameterKind::Writes(bytes) => format!("Writes<{bytes}>"),
        ParameterKind::Scalar(bytes) => format!("Coefficient<{bytes}>"),
        ParameterKind::Struct(&members) => format!("Struct<{}>", spell(members).join(", ")),
        ParameterKind::List(kinds) => return kinds.iter().copied().flat_map(spell).collect(),
    };
    vec![format!("declared::{name}")]
}
