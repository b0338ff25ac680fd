//! The host's cost of enqueuing a write of a stream value.

use anyhow::{Result, ensure};
use respar::{StreamValues, Word};

use super::stopwatch::{Contender, race_on_host};
use super::{Bench, Record, bare};

const SIZES: [(&str, usize); 3] = [("4 KB", 4 << 10), ("4 MB", 4 << 20), ("16 MB", 16 << 20)];

impl Bench {
    /// Measures the variants `u32` and `u64` on arrays of three sizes, against the driver's own call.
    pub fn write_value(&self) -> Result<Vec<Record>> {
        let both = SIZES.map(|size| [self.write_one::<u32>(size), self.write_one::<u64>(size)]);
        both.into_iter().flatten().collect()
    }

    fn write_one<T: Word + From<u8>>(&self, (size, bytes): (&str, usize)) -> Result<Record> {
        let values = StreamValues::<T>::zeros(self.stream.device(), bytes / size_of::<T>())?;
        let (last, address) = (values.len() - 1, values.as_ptr());
        let mut ours = || Ok(self.stream.write_value(&values, last, 1.into())?);
        // SAFETY: the race waits for every write.
        let mut bare =
            bare::stream(&self.peer_stream)?.map(|native| move || unsafe { bare::write_value(native, address) });
        let mut calls: Vec<Contender> = vec![(&self.stream, &mut ours)];
        calls.extend(bare.iter_mut().map(|write| -> Contender { (&self.peer_stream, write) }));
        let times = race_on_host(&mut calls)?;
        ensure!(values.get(last)?.into() == 1, "the value was not written");

        let dot = self.handle()?.capture(|h| h.stream().write_value(&values, last, 1.into()))?.to_dot();
        let peer = times.get(1).map(|&time| (format!("cuStreamWriteValue{}", 8 * size_of::<T>()), time));
        Ok(Record { dot, ..self.record("write-value", std::any::type_name::<T>(), size, times[0]).against(peer) })
    }
}
