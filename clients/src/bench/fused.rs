//! The speed of formulas over long vectors, in `f64`.

use std::time::Duration;

use anyhow::{Result, ensure};
use respar::{Buffer, Handle};

use super::stopwatch::race;
use super::{Bench, Record};

impl Bench {
    /// Measures the variants `triad`, which is `a = b + s·c`, and `three_outputs`, which is the update of a Krylov method
    /// with its dot product. Bytes are counted once for each vector that is read, and once for each that is written.
    pub fn fused(&self, len: usize) -> Result<Vec<Record>> {
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let mut filled = |seed: f64| -> Result<Buffer<f64>> {
            let mut vector = Buffer::zeros(device, len)?;
            handle.for_each("fill", len, |f| f.store(&mut vector, (f.index() % 1021).cast::<f64>() + seed))?;
            Ok(vector)
        };
        let (mut x, mut r, mut p, q) = (filled(1.0)?, filled(2.0)?, filled(3.0)?, filled(4.0)?);
        let (alpha, mut dot) = (Buffer::from_slice(device, &[0.5])?, Buffer::zeros(device, 1)?);

        let mut triad =
            |h: &mut Handle| h.for_each("triad", len, |f| f.store(&mut x, f.load(&r) + f.scalar(&alpha) * f.load(&q)));
        let triad = self.measure_pass("triad", (len, 3), &mut handle, &mut triad)?;
        let (last, seed) = (handle.download(x.slice(len - 1..)?)?[0], ((len - 1) % 1021) as f64);
        ensure!(last == 1.5 * seed + 4.0, "the triad's last element is wrong");

        let mut update = |h: &mut Handle| {
            h.for_each("three outputs", len, |f| {
                let (alpha, old_x, old_p) = (f.scalar(&alpha), f.load(&x), f.load(&p));
                let new_r = f.load(&r) - alpha * f.load(&q);
                f.store(&mut x, old_x + alpha * old_p);
                f.store(&mut r, new_r);
                f.store(&mut p, new_r + alpha * old_p);
                f.conjugate_dot(new_r, new_r, &mut dot);
            })
        };
        let update = self.measure_pass("three_outputs", (len, 7), &mut handle, &mut update)?;
        let fused = handle.download(&dot)?;
        handle.dot(&r, &r, &mut dot)?;
        ensure!(handle.download(&dot)? == fused, "the fused dot product is wrong");
        Ok(vec![triad, update])
    }

    fn measure_pass(
        &self,
        variant: &'static str,
        (len, vectors): (usize, usize),
        handle: &mut Handle,
        pass: &mut dyn FnMut(&mut Handle) -> respar::Result<()>,
    ) -> Result<Record> {
        let graph = handle.capture(&mut *pass)?;
        let time = race(&mut [(&self.stream, &mut || Ok(pass(handle)?))], Duration::ZERO)?[0];
        let bandwidth_share = Some((vectors * len * size_of::<f64>()) as f64 / time / self.bandwidth);
        let record = self.record("fused", variant, &len.to_string(), time);
        Ok(Record { bandwidth_share, nodes: Some(graph.node_count()), dot: graph.to_dot(), ..record })
    }
}
