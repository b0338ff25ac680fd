//! Archives, and the limit on what a compressed file expands to.

use respar::ErrorKind;
use respar_tests::assert_fails;
use respar_tests::files::tar_of;

use super::{ELEMENTS, MATRIX, gzip, read};

#[test]
fn the_member_named_like_the_archive_is_read() -> respar::Result<()> {
    let deep = format!("{}/west.mtx", "folder".repeat(30));
    for member in ["west/west.mtx", "./west.mtx", &deep] {
        let tar =
            tar_of(&[("west/._west.mtx", b"\0"), ("west/west_b.mtx", b"b"), (member, MATRIX.as_bytes()), ("z", b"z")]);
        for (name, bytes) in [("west.tar.gz", gzip(&tar)), ("WEST.TGZ", gzip(&tar)), ("west.tar", tar)] {
            assert_eq!(read(name, bytes)?, ELEMENTS, "{member} in {name}");
        }
    }
    Ok(())
}

#[test]
fn an_archive_without_that_member_lists_its_members() {
    let tar = gzip(tar_of(&[("west/west.mtx", MATRIX.as_bytes()), ("west/west_b.mtx", b"b")]));
    assert_fails(
        read("east.tar.gz", tar),
        ErrorKind::Parse,
        &["\"east.mtx\"", "\"west/west.mtx\", \"west/west_b.mtx\""],
    );
    assert_fails(read("east.tar.gz", gzip([7; 2000])), ErrorKind::Parse, &["east.tar.gz", "not a tar archive"]);
}

#[test]
fn damage_anywhere_in_an_archive_is_found() {
    let tar = tar_of(&[("a.mtx", MATRIX.replace("-2\n", "-25\n").as_bytes()), ("z", &[0; 50_000])]);
    assert_fails(read("a.tar", &tar[..512 + MATRIX.len() - 1]), ErrorKind::Io, &["a.tar", "cut short"]);
    let mut packed = gzip(&tar);
    assert_fails(read("a.tar.gz", &packed[..packed.len() - 1]), ErrorKind::Io, &["a.tar.gz", "cut short"]);
    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    assert_fails(read("a.tar.gz", packed), ErrorKind::Io, &["a.tar.gz", "checksum"]);
    let bad = tar_of(&[("a.mtx", MATRIX.replace("-2", "x").as_bytes())]);
    assert_fails(read("a.tar.gz", gzip(bad)), ErrorKind::Parse, &["a.tar.gz, member \"a.mtx\", line 4"]);
}

#[test]
fn a_file_that_expands_past_the_limit_is_refused() {
    // A gzip file may have many parts, so this is 8 GiB of a member that is not wanted.
    let mut header = tar::Header::new_gnu();
    header.set_path("other").unwrap();
    header.set_size(8 << 30);
    header.set_cksum();
    let bomb = [gzip(header.as_bytes()), gzip(vec![0; 1 << 20]).repeat(8 << 10)].concat();
    assert_fails(read("a.tar.gz", bomb), ErrorKind::Io, &["a.tar.gz", "expands past the limit of 64 MiB"]);
}
