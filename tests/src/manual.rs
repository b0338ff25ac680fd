macro_rules! pages {
    ($($name:ident = $path:literal;)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme = "README.md";
    tutorial = "docs/tutorial.md";
    graph_testing = "docs/graph-testing.md";
    streams = "docs/streams.md";
    failures = "docs/failures.md";
    kernels = "docs/kernels.md";
    control = "docs/control.md";
    spmv = "docs/spmv.md";
    products = "docs/products.md";
    formulas = "docs/formulas.md";
    formats = "docs/formats.md";
    assembly = "docs/assembly.md";
    tridiagonal = "docs/tridiagonal.md";
    vectors = "docs/vectors.md";
    triangles = "docs/triangles.md";
    solvers = "docs/solvers.md";
    multigrid = "docs/multigrid.md";
    direct = "docs/direct.md";
    ecosystem = "docs/ecosystem.md";
    files = "docs/files.md";
    matrix_market = "docs/matrix-market.md";
}
