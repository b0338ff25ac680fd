//! Tables, as people save them.

use respar::files::Reader;
use respar::{Complex64, ErrorKind};
use respar_tests::assert_fails;

use super::{gzip, read, read_as, with_file};

const CLEAN: &str = "1.5,-2,300\n0.25,0,6e-3\n";

#[test]
fn tables_as_people_save_them_read_like_a_clean_one() -> respar::Result<()> {
    let with = |separator| CLEAN.replace(',', separator);
    let saved: Vec<Vec<u8>> = vec![
        CLEAN.trim_end().into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        CLEAN.replace('\n', "\r").into(),
        with(" ").into(),
        with(",\t").into(),
        with(";").into(),
        with(";").replace('.', ",").into(),
        with("\t").replace('.', ",").into(),
        "   1.5000000e+00  -2.0000000e+00   3.0000000e+02\n   2.5D-01   0   6.0000000e-03\n".into(),
        "\"1,5\",\"-2\",300\n\"0,25\", \"0\",6E-03\n".into(),
        format!("# a, b, c\n% note\n{}", CLEAN.replace('\n', " # note\n\n")).into(),
        format!("Loads of run 3\n\n\"x, m\",y1,z\n{CLEAN}").into(),
        format!("n,x,y\n-,m,kg\n{CLEAN}").into(),
        format!("sep=;\nx;y;z\n{}", with(";")).into(),
        [b"\xc9t\xe9,b,c\n", CLEAN.as_bytes()].concat(),
        ",,,,\n,1.5,-2,300,\n,,,,\n,0.25,0,6e-3,\n".into(),
    ];
    let expected = ((2, 3), vec![1.5, -2.0, 300.0, 0.25, 0.0, 6e-3]);
    for bytes in saved {
        for name in ["a.csv", "A.TXT"] {
            assert_eq!(read_as(name, &bytes)?, expected, "{}", bytes.escape_ascii());
        }
    }
    assert_eq!(read_as("a.txt.gz", gzip(CLEAN))?, expected);
    Ok(())
}

#[test]
fn complex_numbers_are_read_as_numpy_and_matlab_write_them() -> respar::Result<()> {
    let expected = [(7.0, 0.0), (1e-3, -2e-3), (0.0, 3.0), (-1.0, f64::INFINITY), (5.0, 0.0)]
        .map(|(re, im)| Complex64::new(re, im));
    let saved = [
        " (7+0j)  (1.0e-03-2.0e-03j)  (0+3j)  (-1+infj)  (5+0j)",
        "7\n(1e-3+-2e-3j)\n3j\n(-1+infj)\n5",
        "7,0.001-0.002i,0+3i,-1+Infi,5",
        "7, 1e-3 - 2e-3i, 0 + 3i, -1 + Infi, 5",
    ];
    for text in saved {
        assert_eq!(with_file("a.txt", text, Reader::read_vector::<Complex64>)?, expected, "{text}");
    }
    Ok(())
}

#[test]
fn what_is_ambiguous_or_missing_is_refused_with_its_line() {
    let tables = [
        ("1,2,3\n4,5\n", "line 2", "has 2 numbers, but the one on line 1 has 3"),
        ("1\t\t3\n\t2\t3\n", "line 2", "empty cells in different columns"),
        ("1\n2,5\n", "line 2", "if its commas are decimal marks"),
        ("5\t7\n1,250\t8\n", "line 2", "decimals or thousands"),
        ("1,5;2\n1.250;3\n", "line 2", "both points and commas"),
        ("1\n#DIV/0!\n3\n", "line 2", "\"#DIV/0!\" is not a number"),
        ("NA\n2\n", "line 1", "\"NA\" is not a number"),
        ("1.o\n2\n", "line 1", "\"1.o\" is not a number"),
        ("\u{2212}1\n2\n", "line 1", "is not a number"),
        ("\u{ff11}\n2\n", "line 1", "is not a number"),
        ("-\n2\n", "line 1", "is not a number"),
        ("x\n1,5\n2,25\n", "line 1", "if its commas are decimal marks"),
        ("1\n(2)\n", "line 2", "is not a number"),
        ("1\n50%\n", "line 2", "is not a number"),
        ("x,1,2\n3,4,5\n", "line 1", "both names and numbers"),
        (",a,b\n0,4,5\n", "line 1", "row labels"),
        ("\"V1\" \"V2\"\n\"1\" 0.5 2.5\n\"2\" 3.5 4.5\n", "line 1", "row labels"),
        ("     a    b\n0  0.5  2.5\n1  3.5  4.5\n", "line 1", "row labels"),
        ("b\n1.5\n\"\"\n2.5\n", "line 3", "a value is missing"),
        ("[ 1.  2.\n 3.  4.\n", "line 1", "is not a number"),
        ("--\n2\n3\n", "line 1", "is not a number"),
        ("% exported\n%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 2\n", "line 2", "first line"),
        ("# nothing\n", "line 1", "no line that begins with a number"),
    ];
    for (text, line, cause) in tables {
        assert_fails(read("a.csv", text), ErrorKind::Parse, &["a.csv", line, cause]);
    }
    let column = with_file("a.csv", "1,5\n2,25\n", Reader::read_vector::<f64>);
    assert_fails(column, ErrorKind::Parse, &["2 × 2", "if its commas are decimal marks"]);
}

#[test]
fn a_row_may_be_longer_than_matrix_market_s_lines() -> respar::Result<()> {
    assert_eq!(read("a.txt", format!("0.5{}", " ".repeat(4000)).repeat(300))?, [0.5; 300]);
    Ok(())
}
