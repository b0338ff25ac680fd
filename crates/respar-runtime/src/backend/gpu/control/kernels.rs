//! The declarations of the kernels in `conditions.cu` and `gates.cu`.

use crate::backend::ParameterKind::{Reads, Word, Writes};
use crate::backend::{Module, Source, WordKernel};

static CONDITIONS_SOURCE: Source =
    Source { name: "conditions", files: &[("conditions.cu", include_str!("conditions.cu"))] };
const CONDITIONS: Module = Module { source: &CONDITIONS_SOURCE, defines: &[] };

pub static TEST_LOOP: WordKernel<5> =
    WordKernel { module: CONDITIONS, name: "test_loop", parameters: [Word, Reads(8), Writes(8), Word, Word] };

pub static TEST_CHOICE: WordKernel<5> =
    WordKernel { module: CONDITIONS, name: "test_choice", parameters: [Reads(8), Word, Word, Word, Word] };

static GATES_SOURCE: Source = Source { name: "gates", files: &[("gates.cu", include_str!("gates.cu"))] };
const GATES: Module = Module { source: &GATES_SOURCE, defines: &[] };

pub static SET_GATES: WordKernel<3> =
    WordKernel { module: GATES, name: "set_gates", parameters: [Reads(8), Reads(8), Writes(8)] };

pub static COPY_GATED: WordKernel<4> =
    WordKernel { module: GATES, name: "copy_gated", parameters: [Reads(1), Writes(1), Word, Reads(8)] };
