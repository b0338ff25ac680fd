//! What is checked of a header before any entry is read.

use respar_runtime::fallible::host_memory;
use respar_runtime::{Result, ensure};

use crate::numeric::{Index, Value, check_fits};

pub(super) fn check_value_type<T: Value>(is_complex: bool) -> Result<()> {
    let wanted = std::any::type_name::<T>();
    ensure!(!is_complex || T::HAS_IMAGINARY, InvalidArgument, "the file is complex, so it cannot be read as {wanted}");
    Ok(())
}

/// The matrix must fit its index type. With its triplets and a vector on each side, it must fit the memory.
pub(super) fn check_sparse_size<T: Value, I: Index>((rows, cols): (usize, usize), entries: u128) -> Result<()> {
    let [rows, cols, value, index] = [rows, cols, size_of::<T>(), size_of::<I>()].map(|count| count as u128);
    check_fits::<I>(rows, "rows")?;
    check_fits::<I>(cols, "columns")?;
    check_fits::<I>(entries, "entries")?;
    let bytes = entries * (2 * value + 3 * index) + rows * (index + value) + cols * value;
    check_memory(format_args!("a {rows} × {cols} matrix with {entries} entries"), bytes)
}

/// Returns the number of elements.
pub(super) fn check_dense_size((rows, cols): (usize, usize), element_bytes: usize) -> Result<usize> {
    let bytes = (rows as u128 * cols as u128).saturating_mul(element_bytes as u128);
    check_memory(format_args!("a dense {rows} × {cols} matrix"), bytes).map(|()| rows * cols)
}

pub(super) fn check_is_vector((rows, cols): (usize, usize)) -> Result<()> {
    ensure!(rows == 1 || cols == 1, Parse, "a vector has one column or one row, but this is {rows} × {cols}");
    Ok(())
}

fn check_memory(what: std::fmt::Arguments, bytes: u128) -> Result<()> {
    let gigabytes = |bytes: u128| bytes as f64 / 1e9;
    let memory = host_memory().min(isize::MAX as u64).into();
    ensure!(
        bytes <= memory,
        OutOfMemory,
        "{what} needs {:.1} GB, but this machine has {:.1} GB of memory",
        gigabytes(bytes),
        gigabytes(memory)
    );
    Ok(())
}
