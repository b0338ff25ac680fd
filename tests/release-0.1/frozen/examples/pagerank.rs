//! PageRank by power iteration. One graph holds ten iterations, and the host looks only between replays.

#![forbid(unsafe_code)]

use respar::{Buffer, Csr, Device, Handle, HostCsr, InPlace, IndexBase, Norm};

const PAGES: usize = 5000;
const DAMPING: f64 = 0.85;

/// Every seventh page links nowhere.
fn links(page: usize) -> Vec<usize> {
    (0..page % 7).map(|link| (page * page + 31 * link) % (PAGES / (link + 1))).collect()
}

fn main() -> respar::Result<()> {
    // Column j spreads page j's rank over its links.
    let entries = (0..PAGES).flat_map(|from| {
        let share = 1.0 / links(from).len() as f64;
        links(from).into_iter().map(move |to| (to as i32, from as i32, share))
    });
    let (rows, columns, shares): (Vec<_>, Vec<_>, Vec<_>) = entries.collect();
    let host = HostCsr::from_triplets((PAGES, PAGES), &rows, &columns, &shares, IndexBase::Zero)?;

    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let spread = handle.pack(&Csr::new(&device, host.clone())?)?;
    let mut rank = Buffer::from_vec(&device, vec![1.0 / PAGES as f64; PAGES])?;
    let (mut next, mut scalar) = (Buffer::zeros(&device, PAGES)?, Buffer::zeros(&device, 1)?);

    let ten_iterations = handle.capture(|h| {
        for iteration in 1..=10 {
            h.spmv(DAMPING, &spread, &rank, 0.0, &mut next)?;
            // All pages share what damping and the pages with no links have lost.
            h.sum(&next, &mut scalar)?;
            h.subtract(1.0, InPlace, &mut scalar)?;
            h.divide(InPlace, PAGES as f64, &mut scalar)?;
            h.add(InPlace, &scalar, &mut next)?;
            if iteration == 10 {
                h.subtract(InPlace, &next, &mut rank)?;
                h.norm(Norm::One, &rank, &mut scalar)?;
            }
            std::mem::swap(&mut rank, &mut next);
        }
        Ok(())
    })?;
    let mut replays = 0;
    while replays == 0 || handle.download(&scalar)?[0] > 1e-12 {
        ten_iterations.launch(handle.stream())?;
        replays += 1;
    }

    let rank = handle.download(&rank)?;
    let best = (0..PAGES).max_by(|&a, &b| rank[a].total_cmp(&rank[b])).unwrap_or(0);
    println!("after {} iterations on {device}, page {best} leads with {:.5}", 10 * replays, rank[best]);

    // The ranks are what a surfer who follows a link, or else jumps anywhere, leaves unchanged.
    let stranded: f64 = (0..PAGES).filter(|&page| links(page).is_empty()).map(|page| rank[page]).sum();
    let mut expected = vec![(1.0 - DAMPING + DAMPING * stranded) / PAGES as f64; PAGES];
    host.entries().for_each(|(to, from, share)| expected[to] += DAMPING * share * rank[from]);
    assert!(rank.iter().zip(expected).all(|(rank, expected)| (rank - expected).abs() < 1e-11));
    Ok(())
}

#[test]
fn the_example_runs() -> respar::Result<()> {
    main()
}
