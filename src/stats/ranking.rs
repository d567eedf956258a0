//! Who is placed above whom, in the standings and in every table of players.

use std::cmp::Reverse;

use itertools::Itertools;

use super::exact::{Exact, Fraction};
use crate::rules::Name;
use crate::rules::league::{LeagueRules, PlacePoints, Rank};

/// Where a player finished among the sides for which a game counts, guests included.
#[derive(Debug, Clone, Copy, Default)]
pub struct Placing {
    won: bool,
    above: u16,
    /// The player among them.
    level: u16,
    below: u16,
}

impl Placing {
    /// `places` has each side's, `own` included.
    pub fn among(own: usize, places: impl Iterator<Item = usize>) -> Self {
        let mut placing = Self {
            won: own == 1,
            ..Self::default()
        };
        for place in places {
            placing.above += u16::from(place < own);
            placing.level += u16::from(place == own);
            placing.below += u16::from(place > own);
        }
        placing
    }

    pub fn opponents(self) -> usize {
        usize::from(self.above + self.level + self.below).saturating_sub(1)
    }

    /// The share of opponents placed below, with those level counting half.
    pub fn beaten(self) -> Exact {
        let level_opponents = self.level.saturating_sub(1);
        let opponents = self.opponents();
        if opponents == 0 {
            return Exact::share(self.won.into(), 1);
        }
        let halves = 2 * self.below + level_opponents;
        Exact::share(halves.into(), 2 * opponents)
    }

    /// Those who tie share the points of the places that they cover.
    fn league_points(self, points: &PlacePoints, stretch: bool) -> Exact {
        let sharers = usize::from(self.level).max(1);
        if stretch {
            let (parts, whole) =
                points.stretched_sum(self.above.into(), sharers, self.opponents() + 1);
            return Exact::share(parts, whole * sharers);
        }
        Exact::share(points.sum(self.above.into(), sharers), sharers)
    }
}

/// Points as they count towards a place. The greater is the better.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, derive_more::Add)]
pub struct PointsMerit {
    /// Where the lowest total wins, each game with no scores, or with rounds missed, takes one
    /// from this. What it lacks would otherwise beat any real total.
    known: i64,
    /// Negated where the lowest total wins.
    points: i64,
}

impl PointsMerit {
    /// Of one game.
    pub fn of(points: i64, is_comparable: bool, low_wins: bool) -> Self {
        Self {
            known: -i64::from(low_wins && !is_comparable),
            points: if low_wins { -points } else { points },
        }
    }
}

/// A player's results, as far as a place rests on them.
#[derive(Debug, Clone, Default)]
pub struct Career {
    pub wins: i64,
    pub merit_points: PointsMerit,
    /// One for each game, oldest first.
    pub placings: Vec<Placing>,
}

/// What a place rests on. The greater merit has the better place.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub has_enough_games: bool,
    /// In the order in which they decide.
    pub criteria: Vec<Criterion>,
}

/// One figure that a place rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Criterion {
    League(Option<Exact>),
    Wins(i64),
    Rate(Fraction),
    Points(PointsMerit),
    Beaten(Fraction),
    Games(i64),
}

impl Merit {
    /// The figure that parts this from another that is level on the first, if any does.
    pub fn tie_break(&self, other: &Self) -> Option<Criterion> {
        let mut pairs = self.criteria.iter().zip(&other.criteria);
        let differs_at = pairs.position(|(own, theirs)| own != theirs)?;
        (differs_at > 0).then(|| self.criteria[differs_at])
    }

    /// A key that sorts the best first, and those who are level by name.
    pub fn listing_key(self, player: &Name) -> impl Ord + use<> {
        (Reverse(self), player.key())
    }
}

impl Career {
    pub fn add(&mut self, placing: Placing, merit_points: PointsMerit) {
        self.wins += i64::from(placing.won);
        self.merit_points = self.merit_points + merit_points;
        self.placings.push(placing);
    }

    pub fn games(&self) -> i64 {
        self.placings.len() as i64
    }

    /// The mean over the games of the share of opponents beaten.
    pub fn beaten(&self) -> Fraction {
        total_beaten(&self.placings).mean_over(self.placings.len())
    }

    /// The league points of each game that counts. `None` without place points.
    pub fn counted_points(&self, rules: &LeagueRules) -> Option<Vec<Exact>> {
        let points = rules.place_points.as_ref()?;
        let each = self
            .placings
            .iter()
            .map(|own| own.league_points(points, rules.stretch));
        Some(match rules.best {
            Some(best) => each.k_largest(best as usize).collect(),
            None => each.collect(),
        })
    }

    pub fn league_points(&self, rules: &LeagueRules) -> Option<Exact> {
        Some(self.counted_points(rules)?.into_iter().sum())
    }

    /// How many more games a place takes.
    pub fn games_needed(&self, rules: &LeagueRules) -> i64 {
        let least = rules.min_games.map_or(0, i64::from);
        (least - self.games()).max(0)
    }

    pub fn merit(&self, rules: &LeagueRules) -> Merit {
        use Criterion::{Beaten, Games, League, Points, Rate, Wins};
        let (wins, games) = (Wins(self.wins), self.games());
        let rate = Rate(Fraction::of(self.wins, games));
        let criteria = match rules.ranks_by() {
            Rank::Wins => vec![wins, rate, Points(self.merit_points)],
            Rank::Beaten => vec![Beaten(self.beaten()), Games(games)],
            Rank::League => vec![
                League(self.league_points(rules)),
                wins,
                Beaten(self.beaten()),
            ],
        };
        Merit {
            has_enough_games: self.games_needed(rules) == 0,
            criteria,
        }
    }
}

pub fn total_beaten(placings: &[Placing]) -> Exact {
    placings.iter().map(|placing| placing.beaten()).sum()
}
