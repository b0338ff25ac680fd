//! Validated permutations.

use std::fmt;
use std::sync::Arc;

use respar_runtime::{Buffer, Device, Result, Scope, View, ensure, error, fallible};

use crate::numeric::{Index, IndexBase, absent};

/// A rearrangement of positions, on a device: position `i` takes what was at `indices[i]`.
#[derive(Clone)]
pub struct Permutation<I = i32> {
    indices: Arc<Buffer<I>>,
    pub(crate) inverse: Arc<Buffer<I>>,
}

impl<I: Index> Permutation<I> {
    /// `indices` must have each position once.
    #[track_caller]
    pub fn new(device: &Device, indices: &[I], base: IndexBase) -> Result<Self> {
        Scope::check_may_block("Permutation::new")?;
        let (len, first) = (indices.len(), base as usize);
        let (mut from_zero, mut inverse) = (fallible::with_capacity(len)?, fallible::filled(absent::<I>(), len)?);
        for (at, &index) in indices.iter().enumerate() {
            let position = usize::try_from(index.into()).ok().and_then(|index| index.checked_sub(first));
            let position = position.filter(|&position| position < len).ok_or_else(|| {
                error!(
                    InvalidArgument,
                    "the index at position {at} is {index}, but a permutation of {len} counts from {first}"
                )
            })?;
            let earlier = std::mem::replace(&mut inverse[position], I::from_position(at));
            ensure!(
                earlier == absent(),
                InvalidArgument,
                "a permutation has {index} twice, at positions {earlier} and {at}"
            );
            from_zero.push(I::from_position(position));
        }
        let (indices, inverse) = (Buffer::from_vec(device, from_zero)?, Buffer::from_vec(device, inverse)?);
        Ok(Self { indices: indices.into(), inverse: inverse.into() })
    }

    /// The old position of each new one, from zero.
    pub fn indices(&self) -> View<'_, I> {
        self.indices.view()
    }

    /// The permutation that undoes this one. Nothing is copied.
    pub fn inverse(&self) -> Self {
        Self { indices: self.inverse.clone(), inverse: self.indices.clone() }
    }
}

impl<I: Index> fmt::Debug for Permutation<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Permutation({:?})", self.indices())
    }
}
