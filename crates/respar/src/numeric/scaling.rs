//! The coefficients of `y = alpha·sum + beta·y`.

use super::Value;

/// Multiplying by a complex one would turn an infinite part into NaN in the other.
#[inline(always)]
pub(crate) fn scaled<T: Value>(coefficient: T, value: T) -> T {
    if T::HAS_IMAGINARY && coefficient == T::ONE { value } else { coefficient.times(value) }
}

/// The alpha and beta of `y = alpha·sum + beta·y`.
#[derive(Clone, Copy)]
pub(crate) struct Scaling<T> {
    pub alpha: T,
    pub beta: T,
}

impl<T: Value> Scaling<T> {
    /// If not, the sums need not be computed, and [`store`](Self::store) must not be called.
    pub fn uses_sums(self) -> bool {
        self.alpha != T::ZERO
    }

    #[inline(always)]
    pub fn store(self, y: &mut T, sum: T) {
        let term = scaled(self.alpha, sum);
        *y = if self.beta == T::ZERO { term } else { term.plus(scaled(self.beta, *y)) };
    }

    /// As `store`, with the test of beta outside the loop, so that it vectorizes.
    #[inline(always)]
    pub fn store_all(self, y: &mut [T], sums: &[T]) {
        if self.beta == T::ZERO {
            y.iter_mut().zip(sums).for_each(|(y, &sum)| *y = scaled(self.alpha, sum));
        } else {
            y.iter_mut().zip(sums).for_each(|(y, &sum)| self.store(y, sum));
        }
    }

    /// The whole operation when alpha is zero.
    pub fn scale(self, y: &mut [T]) {
        if self.beta == T::ZERO {
            y.fill(T::ZERO);
        } else {
            y.iter_mut().for_each(|y| *y = scaled(self.beta, *y));
        }
    }
}
