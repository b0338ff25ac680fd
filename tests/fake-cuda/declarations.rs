//! Has a C++ compiler compare the runtime's declarations with NVIDIA's headers.

use std::io::Write;
use std::mem::offset_of;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

// Each of these gives C++ conditions for what the runtime's macro of that name declares.

macro_rules! aliases {
    ($($type:ty: $($name:ident),+;)*) => {
        $($(pub type $name = $type;)+)*
        pub const SIZES: &[(&str, usize)] = &[$($((stringify!($name), size_of::<$name>()),)+)*];
    };
}

macro_rules! constants {
    ($($name:ident = $value:literal;)*) => {
        pub const CONSTANTS: &[&str] = &[$(concat!(stringify!($name), " == ", $value)),*];
    };
}

macro_rules! functions {
    ($table:ident -> $status:ty; $($name:ident($($parameter:ty),*);)*) => {
        #[expect(non_upper_case_globals)]
        pub const $table: &[(&str, &str, &[&str])] =
            &[$((stringify!($name), stringify!($status), &[$(stringify!($parameter)),*])),*];
    };
}

#[expect(dead_code, unused_imports)]
#[path = "../../crates/respar-runtime/src/backend/gpu/cuda/abi.rs"]
mod abi;

/// With that macro, `cuda.h` declares each function under the name that is exported.
const PRELUDE: &str = "
    #define __CUDA_API_VERSION_INTERNAL
    #include <cstddef>
    #include <type_traits>
    #include <cuda.h>
    #include <nvrtc.h>
    typedef void c_void; typedef char c_char; typedef unsigned char c_uchar; typedef int c_int; typedef unsigned c_uint;
    typedef unsigned long long c_ulonglong; typedef size_t usize; typedef uint32_t u32; typedef uint64_t u64;
    typedef float f32;
    static_assert(std::is_same_v<CUhostFn, void (*)(void*)>);
";

fn in_c(rust: &str) -> String {
    match (rust.strip_prefix("*mut"), rust.strip_prefix("*const")) {
        (Some(target), _) => format!("{}*", in_c(target.trim())),
        (_, Some(target)) => format!("{} const*", in_c(target.trim())),
        _ => rust.into(),
    }
}

fn conditions() -> Vec<String> {
    use abi::{CUgraphNodeParams as Node, CUmemPoolProps as Pool};
    let structs = [("CUmemPoolProps", size_of::<Pool>()), ("CUgraphNodeParams", size_of::<Node>())];
    let sizes = abi::SIZES.iter().chain(&structs).map(|(name, size)| format!("sizeof({name}) == {size}"));
    let conditional = |offset| offset_of!(Node, contents.conditional) + offset;
    let offsets = [
        ("CUmemPoolProps, allocType", offset_of!(Pool, allocType)),
        ("CUmemPoolProps, location.type", offset_of!(Pool, location_type)),
        ("CUmemPoolProps, location.id", offset_of!(Pool, location_id)),
        ("CUgraphNodeParams, type", offset_of!(Node, r#type)),
        ("CUgraphNodeParams, graph.graph", offset_of!(Node, contents.graph)),
        ("CUgraphNodeParams, conditional.handle", conditional(offset_of!(abi::ConditionalContents, handle))),
        ("CUgraphNodeParams, conditional.type", conditional(offset_of!(abi::ConditionalContents, r#type))),
        ("CUgraphNodeParams, conditional.size", conditional(offset_of!(abi::ConditionalContents, size))),
        ("CUgraphNodeParams, conditional.phGraph_out", conditional(offset_of!(abi::ConditionalContents, phGraph_out))),
        ("CUgraphNodeParams, conditional.ctx", conditional(offset_of!(abi::ConditionalContents, ctx))),
    ];
    let offsets = offsets.map(|(member, offset)| format!("offsetof({member}) == {offset}"));
    let functions = [abi::VersionFunction, abi::DriverFunctions, abi::NvrtcFunctions].concat();
    let signatures = functions.iter().map(|(name, status, parameters)| {
        let parameters: Vec<_> = parameters.iter().copied().map(in_c).collect();
        format!("std::is_same_v<decltype({name}), {status}({})>", parameters.join(", "))
    });
    sizes.chain(offsets).chain(signatures).chain(abi::CONSTANTS.iter().map(|&it| it.into())).collect()
}

fn compile(conditions: &[String]) -> Result<()> {
    let mut command = Command::new("c++");
    command.args(["-std=c++17", "-fsyntax-only", "-x", "c++", "-", "-isystem"]);
    command.arg(crate::machine::headers().context("there are no headers")?);
    let mut compiler = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let assertions: String = conditions.iter().map(|it| format!("static_assert({it}, {it:?});\n")).collect();
    write!(compiler.stdin.take().context("there is no pipe")?, "{PRELUDE}{assertions}")?;
    let output = compiler.wait_with_output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

pub fn they_match_the_headers() -> Result<()> {
    let conditions = conditions();
    compile(&conditions)?;
    let narrowed: Vec<_> = conditions.iter().map(|condition| condition.replace("usize", "c_uint")).collect();
    ensure!(compile(&narrowed).is_err_and(|e| e.to_string().contains("cuMemAlloc_v2")), "a wrong type goes unseen");
    Ok(())
}
