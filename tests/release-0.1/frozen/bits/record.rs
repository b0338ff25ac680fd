//! Prints `digests.txt`.

#[path = "mod.rs"]
mod bits;

fn main() -> respar::Result<()> {
    for (family, _) in bits::FAMILIES {
        for (name, digest) in bits::digests(family)? {
            println!("{digest:016x} {name}");
        }
    }
    Ok(())
}
