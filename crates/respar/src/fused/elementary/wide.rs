//! Numbers of about twice the precision, as the sum of two (Dekker, Numerische Mathematik 18, 1971).

use super::Float;
use crate::fused::IntoExpr;

/// `high + low`, where `low` is about a rounding error of `high`.
#[derive(Clone, Copy)]
pub(super) struct Wide<'f> {
    pub high: Float<'f>,
    pub low: Float<'f>,
}

impl<'f> Wide<'f> {
    /// The exact sum.
    pub fn sum(a: Float<'f>, b: Float<'f>) -> Self {
        let high = a + b;
        let share_of_b = high - a;
        Self { high, low: (a - (high - share_of_b)) + (b - share_of_b) }
    }

    /// The exact sum, in half the steps, if `large` is zero or has an exponent no less than that of `small`.
    pub fn ordered_sum(large: impl IntoExpr<'f, f64>, small: Float<'f>) -> Self {
        let large = large.into_expr(small.formula());
        let high = large + small;
        Self { high, low: (large - high) + small }
    }

    /// The exact product.
    pub fn product(a: Float<'f>, b: impl IntoExpr<'f, f64>) -> Self {
        let high = a * b;
        Self { high, low: a.mul_add(b, -high) }
    }

    /// Adds what is as small as `low`.
    pub fn corrected(self, by: Float<'f>) -> Self {
        Self { low: self.low + by, ..self }
    }

    /// Adds what is no smaller than `high`.
    pub fn added_to(self, large: impl IntoExpr<'f, f64>) -> Self {
        Self::ordered_sum(large, self.high).corrected(self.low)
    }

    pub fn times(self, other: Self) -> Self {
        let Self { high, low } = Self::product(self.high, other.high);
        Self { high, low: self.high.mul_add(other.low, self.low.mul_add(other.high, low)) }
    }

    pub fn times_float(self, factor: Float<'f>) -> Self {
        let Self { high, low } = Self::product(self.high, factor);
        Self { high, low: self.low.mul_add(factor, low) }
    }

    pub fn over(self, divisor: Self) -> Self {
        let high = self.high / divisor.high;
        let remainder = (-high).mul_add(divisor.low, (-high).mul_add(divisor.high, self.high) + self.low);
        Self { high, low: remainder / divisor.high }
    }

    pub fn rounded(self) -> Float<'f> {
        self.high + self.low
    }

    /// The same number, with `high` as near to it as can be.
    pub fn normalized(self) -> Self {
        Self::ordered_sum(self.high, self.low)
    }
}
