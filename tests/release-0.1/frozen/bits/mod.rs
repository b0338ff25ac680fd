//! Digests of the results whose bits release 0.1 documents. This uses only that release's public API.

mod factors;
mod matrices;
mod numbers;
mod products;
mod run;
mod vectors;

use std::collections::BTreeMap;

use respar::{Complex32, Complex64, Result, bf16, f16};

use run::Run;

type Part = fn(&mut Run) -> Result<()>;

macro_rules! families {
    ($($name:ident: $part:ident in $module:ident for $types:tt;)*) => {
        /// Each family of operations, with a part for each type.
        pub const FAMILIES: &[(&str, &[(&str, Part)])] = &[$((stringify!($name), families!($module, $part, $types))),*];
    };
    ($module:ident, $part:ident, values) => { families!($module, $part, [f32, f64, Complex32, Complex64]) };
    ($module:ident, $part:ident, [$($type:ty),*]) => { &[$((stringify!($type), $module::$part::<$type>)),*] };
}

families! {
    elementwise: elementwise in vectors for values;
    convert: convert in vectors for [f32, f64, Complex32, Complex64, f16, bf16];
    reductions: reductions in vectors for values;
    sparse_vectors: sparse_vectors in vectors for values;
    spmv: spmv in products for values;
    dense_products: dense_products in products for values;
    half_products: half_products in products for [f16, bf16];
    sparse_results: sparse_results in products for values;
    assembly: assembly in matrices for values;
    scaling: scaling in matrices for values;
    triangles: triangles in factors for values;
    preconditioners: preconditioners in factors for values;
    tridiagonal: tridiagonal in factors for values;
}

/// A family's digests, named `family/operation/type`, on the device that `RESPAR_DEVICE` names.
pub fn digests(family: &str) -> Result<BTreeMap<String, u64>> {
    let (_, parts) = FAMILIES.iter().find(|(name, _)| *name == family).expect("the family exists");
    let mut all = BTreeMap::new();
    for (type_name, part) in *parts {
        let mut run = Run::new()?;
        part(&mut run)?;
        all.extend(run.digests.into_iter().map(|(name, digest)| (format!("{family}/{name}/{type_name}"), digest)));
    }
    Ok(all)
}
