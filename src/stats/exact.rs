//! Fractions that add up and compare exactly, so that rounding never makes or breaks a tie.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::AddAssign;

/// Twice the least common multiple of 1 to 40, times that of 1 to 19. A half share of up to 40
/// opponents is a whole number of these parts, and so are points that are stretched over a table
/// of 20 and then shared by those who tie.
const PARTS_IN_ONE: u128 = 2 * 5_342_931_457_063_200 * 232_792_560;

/// The parts in one share of each number. Dividing 128 bits for every game would be slow.
const PARTS_IN_SHARE: [u128; 81] = {
    let mut parts = [0; 81];
    let mut whole = 1;
    while whole < parts.len() {
        parts[whole] = PARTS_IN_ONE / whole as u128;
        whole += 1;
    }
    parts
};

/// A sum of shares.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exact(u128);

impl Exact {
    /// `whole` must be above zero.
    pub fn share(part: u32, whole: usize) -> Self {
        let share = PARTS_IN_SHARE.get(whole).copied();
        Self(share.unwrap_or_else(|| PARTS_IN_ONE / whole as u128) * u128::from(part))
    }

    /// Zero for a mean of nothing.
    pub fn mean_over(self, count: usize) -> Fraction {
        Fraction::new(self.0, PARTS_IN_ONE * count as u128)
    }

    /// How far this is above `other`, if it is.
    pub fn lead_over(self, other: Self) -> Option<Self> {
        (self > other).then(|| Self(self.0 - other.0))
    }

    pub fn value(self) -> f64 {
        self.mean_over(1).value()
    }
}

impl AddAssign for Exact {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Exact {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        Self(shares.map(|share| share.0).sum())
    }
}

/// In its lowest terms, so that equal fractions are equal, and give the same `f64`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    part: u128,
    whole: u128,
}

impl Fraction {
    fn new(part: u128, whole: u128) -> Self {
        let whole = whole.max(1);
        let divisor = greatest_common_divisor(part, whole);
        Self {
            part: part / divisor,
            whole: whole / divisor,
        }
    }

    /// Of two counts, neither below zero.
    pub fn of(part: i64, whole: i64) -> Self {
        Self::new(part.unsigned_abs().into(), whole.unsigned_abs().into())
    }

    pub fn value(self) -> f64 {
        self.part as f64 / self.whole as f64
    }
}

fn greatest_common_divisor(one: u128, other: u128) -> u128 {
    match other {
        0 => one,
        _ => greatest_common_divisor(other, one % other),
    }
}

/// Term by term as continued fractions, since cross-multiplying could overflow.
impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_units = (self.part / self.whole).cmp(&(other.part / other.whole));
        let own_rest = self.part % self.whole;
        let other_rest = other.part % other.whole;
        if by_units.is_ne() || own_rest == 0 || other_rest == 0 {
            return by_units.then(own_rest.cmp(&other_rest));
        }
        let own_inverse = Self {
            part: self.whole,
            whole: own_rest,
        };
        let other_inverse = Self {
            part: other.whole,
            whole: other_rest,
        };
        other_inverse.cmp(&own_inverse)
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
