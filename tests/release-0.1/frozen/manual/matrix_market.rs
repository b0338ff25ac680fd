use respar::matrix_market::{Reader, Writer};

fn main() -> respar::Result<()> {
    let path = std::env::temp_dir().join(format!("respar-{}.mtx.gz", std::process::id()));
    Writer::new().write_vector(&path, &[0.1, 1e-300])?;

    let reader = Reader::open(&path)?;
    assert_eq!(reader.header().rows, 2);
    assert_eq!(reader.read_vector::<f64>()?, [0.1, 1e-300]);
    std::fs::remove_file(path).ok();
    Ok(())
}
