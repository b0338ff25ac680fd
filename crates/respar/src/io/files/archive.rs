//! The archives of the SuiteSparse collection.

use std::io::{self, Read, Take};

use respar_runtime::{Result, error};

use crate::io::input::{Bytes, Input, unreadable, within};
use crate::io::lines::quote;

const MOST_LISTED: usize = 20;

/// The member named `STEM.mtx`, in any folder. It is read straight from the archive.
pub(super) fn open_member(Input { name, bytes, declared }: Input, stem: &[u8]) -> Result<Input> {
    let mut archive = tar::Archive::new(bytes);
    let (member, len) = find(&mut archive, &[stem, b".mtx"].concat()).map_err(|e| within(&name, e))?;
    // Looking at a member reads only its header, so its contents come next.
    let bytes = Box::new(Member(archive.into_inner().take(len)));
    Ok(Input { name: format!("{name}, member {member}"), bytes, declared })
}

/// The member's quoted path, and its length.
fn find(archive: &mut tar::Archive<Bytes>, wanted: &[u8]) -> Result<(String, u64)> {
    let damaged = |error: io::Error| match error.kind() {
        // Its messages may quote a header's bytes.
        io::ErrorKind::Other => {
            error!(Parse, "not a tar archive, or a damaged one: {}", quote(error.to_string().as_bytes()))
        }
        _ => unreadable(error),
    };
    let (mut listed, mut count) = (Vec::new(), 0);
    for entry in archive.entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        if !entry.header().entry_type().is_file() {
            continue;
        }
        let path = entry.path_bytes();
        if path.rsplit(|&byte| byte == b'/').next().is_some_and(|name| name.eq_ignore_ascii_case(wanted)) {
            return Ok((quote(&path), entry.size()));
        }
        listed.extend((count < MOST_LISTED).then(|| quote(&path)));
        count += 1;
    }
    let members = match count {
        0 => "it holds no files".into(),
        1..=MOST_LISTED => format!("its members are {}", listed.join(", ")),
        _ => format!("its members are {}, and {} more", listed.join(", "), count - MOST_LISTED),
    };
    Err(error!(Parse, "the archive has no member named {}; {members}", quote(wanted)))
}

struct Member(Take<Bytes>);

impl Read for Member {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if buffer.is_empty() => Ok(0),
            0 if self.0.limit() > 0 => Err(io::ErrorKind::UnexpectedEof.into()),
            // Damage that only changes a digit shows in gzip's checksum, after the last member.
            0 => io::copy(self.0.get_mut(), &mut io::sink()).map(|_| 0),
            len => Ok(len),
        }
    }
}
