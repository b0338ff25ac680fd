//! Release 0.1's Rust programs still build and run, and its results keep their bits.

// A later lint or deprecation must not ask for an edit of a frozen file.
#[allow(warnings, clippy::all, clippy::undocumented_unsafe_blocks)]
#[rustfmt::skip]
#[path = "frozen"]
mod frozen {
    pub mod bits;

    /// Each has its own test.
    mod examples {
        mod capture_error;
        mod finite_elements;
        mod heat;
        mod pagerank;
        mod pdhg;
        mod user_kernel;
    }

    macro_rules! manual {
        ($($page:ident)*) => {$(
            mod $page {
                include!(concat!("frozen/manual/", stringify!($page), ".rs"));

                #[test]
                fn the_program_runs() -> respar::Result<()> {
                    main()
                }
            }
        )*};
    }

    mod manual {
        manual! {
            assembly ecosystem formats graph_testing_1 graph_testing_2 kernels matrix_market products readme
            solvers_1 solvers_2 spmv streams_1 streams_2 triangles tridiagonal vectors
        }
    }
}

const RECORDED: &str = include_str!("frozen/bits/digests.txt");

fn check_bits(family: &str) -> respar::Result<()> {
    let digests = frozen::bits::digests(family)?;
    let lines: Vec<_> = digests.iter().map(|(name, digest)| format!("{digest:016x} {name}")).collect();
    let recorded: Vec<_> = RECORDED.lines().filter(|line| line.contains(&format!(" {family}/"))).collect();
    assert_eq!(lines.len(), recorded.len());
    let changed: Vec<_> = recorded.iter().filter(|&&old| !lines.iter().any(|new| new == old)).collect();
    assert!(changed.is_empty(), "these results no longer have the bits of release 0.1: {changed:#?}");
    Ok(())
}

macro_rules! families {
    ($($family:ident)*) => {
        mod the_bits_are_kept_in {$(
            #[test]
            fn $family() -> respar::Result<()> {
                super::check_bits(stringify!($family))
            }
        )*}

        #[test]
        fn every_recorded_family_has_a_test() {
            assert!(frozen::bits::FAMILIES.iter().map(|family| family.0).eq([$(stringify!($family)),*]));
        }
    };
}

families! {
    elementwise convert reductions sparse_vectors spmv dense_products half_products sparse_results assembly scaling
    triangles preconditioners tridiagonal
}
