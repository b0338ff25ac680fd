//! The chunks of an inner product that have border rows. The interior's product sums them too early, so they are summed again.

use respar::foreign::spanning::{self, CHUNK};
use respar::foreign::steps;
use respar::fused::{Reduction, ReductionKind};
use respar::{Buffer, Device, DeviceKind, Handle, Result, Value, View, ViewMut};
use respar_runtime::fallible::collect;
use respar_runtime::sync::Mutex;

pub struct BorderChunks<T> {
    numbers: Buffer<i32>,
    /// On a GPU, all of their rows, and room for their sums.
    listed: Option<(Buffer<i32>, Mutex<Reduction<T>>)>,
}

impl<T: Value> BorderChunks<T> {
    /// `None` if they are most of the chunks.
    pub fn of(device: &Device, border_rows: &[i32], all_rows: usize) -> Result<Option<Self>> {
        let mut numbers = collect(border_rows.iter().map(|row| row / CHUNK as i32))?;
        numbers.dedup();
        if 2 * numbers.len() * CHUNK > all_rows {
            return Ok(None);
        }
        let list = || -> Result<_> {
            let rows_of = |&chunk: &i32| chunk as usize * CHUNK..all_rows.min((chunk as usize + 1) * CHUNK);
            let rows = collect(numbers.iter().flat_map(rows_of).map(|row| row as i32))?;
            let sums = Mutex::new(Reduction::new(device, ReductionKind::Sum, rows.len())?);
            Ok((Buffer::from_vec(device, rows)?, sums))
        };
        let listed = (device.kind() != DeviceKind::Cpu).then(list).transpose()?;
        Ok(Some(Self { numbers: Buffer::from_vec(device, numbers)?, listed }))
    }

    /// Enqueues their sums of `conj(x)·y`, in their places among those of all the chunks.
    pub fn sum(&self, h: &mut Handle, [x, y]: [View<'_, T>; 2], all_sums: ViewMut<'_, T>) -> Result<()> {
        const NAME: &str = "sum the border's chunks";
        let Some((rows, sums)) = &self.listed else {
            return spanning::enqueue(h, NAME, |batch| {
                batch.run_on_cpu((&self.numbers, x, y, all_sums), |_, (numbers, x, y, all_sums)| {
                    for chunk in numbers.iter().map(|&chunk| chunk as usize) {
                        spanning::inner_products(
                            &x[chunk * CHUNK..],
                            &y[chunk * CHUNK..],
                            &mut all_sums[chunk..=chunk],
                        );
                    }
                })
            });
        };
        let sums = &mut *sums.lock();
        h.for_each(NAME, rows.len(), |f| {
            let row = f.load(rows);
            f.accumulate(sums, f.gather(x, row).conj() * f.gather(y, row));
        })?;
        // SAFETY: the chunks differ.
        h.for_each("place the border's sums", self.numbers.len(), |f| unsafe {
            steps::scatter(f, all_sums, f.load(&self.numbers), f.load(spanning::partials(sums)));
        })
    }
}
