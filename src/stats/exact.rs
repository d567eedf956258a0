//! Fractions that add up and compare exactly, so that rounding never makes or breaks a tie.

use derive_more::{Add, Sum};
use num_rational::Ratio;

/// Twice the least common multiple of 1 to 40, times that of 1 to 19. A half share of up to 40
/// opponents is a whole number of these parts, and so are points that are stretched over a table
/// of 20 and then shared by those who tie.
const PARTS_IN_ONE: i128 = 2 * 5_342_931_457_063_200 * 232_792_560;

/// The parts in one share of each number. Dividing 128 bits for every game would be slow.
const PARTS_IN_SHARE: [i128; 81] = {
    let mut parts = [0; 81];
    let mut whole = 1;
    while whole < parts.len() {
        parts[whole] = PARTS_IN_ONE / whole as i128;
        whole += 1;
    }
    parts
};

/// A sum of shares. A `Ratio` would look for a common divisor at every game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Sum, Add)]
pub struct Exact(i128);

impl Exact {
    /// `whole` must be above zero.
    pub fn share(part: i64, whole: usize) -> Self {
        let share = PARTS_IN_SHARE.get(whole).copied();
        Self(share.unwrap_or_else(|| PARTS_IN_ONE / whole as i128) * i128::from(part))
    }

    /// Zero for a mean of nothing.
    pub fn mean_over(self, count: usize) -> Fraction {
        Fraction::of(self.0, PARTS_IN_ONE * count as i128)
    }

    /// How far this is above `other`, if it is.
    pub fn lead_over(self, other: Self) -> Option<Self> {
        (self > other).then(|| Self(self.0 - other.0))
    }

    pub fn value(self) -> f64 {
        self.mean_over(1).value()
    }
}

/// In its lowest terms, so that equal fractions give the same `f64`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction(Ratio<i128>);

impl Fraction {
    /// A part of nothing is taken for that of one.
    pub fn of(part: impl Into<i128>, whole: impl Into<i128>) -> Self {
        Self(Ratio::new(part.into(), whole.into().max(1)))
    }

    pub fn value(self) -> f64 {
        *self.0.numer() as f64 / *self.0.denom() as f64
    }
}
