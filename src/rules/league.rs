//! How a season gives its places. With no rule at all, they go by wins.

use std::{fmt, str::FromStr};

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::Update;
use super::limits::{BEST_GAMES, MIN_GAMES, PLACE_POINTS};
use crate::error::{Error, Result, refuse};
use crate::words::{count, join, keywords, split_list};

/// No game seats more at once.
const MOST_PLACES: usize = 20;

keywords!(Rank, "a way to rank" { Wins = "wins", Beaten = "beaten", League = "league" });

/// The league points for first place, second place and so on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Display)]
#[display("{}", join(_0, ","))]
pub struct PlacePoints(Vec<i32>);

impl PlacePoints {
    pub fn each(&self) -> &[i32] {
        &self.0
    }

    /// A place beyond the list gets 0, but never more than the last that is on it.
    fn of_place(&self, index: usize) -> i64 {
        let beyond = self.0.last().map_or(0, |&last| last.min(0));
        self.0.get(index).copied().unwrap_or(beyond).into()
    }

    /// The points of `places` places together, after the first `skipped`.
    pub fn sum(&self, skipped: usize, places: usize) -> i64 {
        (skipped..skipped + places)
            .map(|index| self.of_place(index))
            .sum()
    }

    /// As [`Self::sum`], with the list spread in a straight line over a table of `sides`. It is a
    /// fraction: so many parts, and how many of those make a point.
    pub fn stretched_sum(&self, skipped: usize, places: usize, sides: usize) -> (i64, usize) {
        let steps = sides.max(2) - 1;
        let parts = |place: usize| {
            let along = place * (self.0.len().max(1) - 1);
            let (index, beyond) = (along / steps, (along % steps) as i64);
            self.of_place(index) * (steps as i64 - beyond) + self.of_place(index + 1) * beyond
        };
        ((skipped..skipped + places).map(parts).sum(), steps)
    }

    fn validate(&self) -> Result<()> {
        const EXAMPLE: &str = "Give the points from first place down, as in 5,3,2,1.";
        let places = self.0.len();
        if !(1..=MOST_PLACES).contains(&places) {
            refuse!(
                "place points are for 1 to {MOST_PLACES} places, not {places}",
                EXAMPLE
            );
        }
        for &points in &self.0 {
            PLACE_POINTS.check(points.into())?;
        }
        if !self.0.iter().rev().is_sorted() {
            refuse!(
                "{self} gives a later place more than an earlier one",
                EXAMPLE
            );
        }
        if self.0.iter().all(|&points| points == 0) {
            refuse!("{self} gives no place any points", EXAMPLE);
        }
        Ok(())
    }
}

impl FromStr for PlacePoints {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let each = split_list(typed).map(|word| PLACE_POINTS.parse(word));
        let points = Self(each.collect::<Result<_>>()?);
        points.validate()?;
        Ok(points)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeagueRules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place_points: Option<PlacePoints>,
    /// Only so many of a player's games give league points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<u32>,
    /// Those with fewer games have no place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_games: Option<u32>,
    /// First and last get the ends of the place points, at a table of any size.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stretch: bool,
}

/// A change that names only the rules that are to differ.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RuleChanges {
    pub rank: Update<Rank>,
    pub place_points: Update<PlacePoints>,
    pub best: Update<u32>,
    pub min_games: Update<u32>,
    pub stretch: Option<bool>,
}

impl LeagueRules {
    /// What places go by.
    pub fn ranks_by(&self) -> Rank {
        match (self.rank, &self.place_points) {
            (Some(rank), _) => rank,
            (None, Some(_)) => Rank::League,
            (None, None) => Rank::Wins,
        }
    }

    pub fn changed_by(&self, changes: &RuleChanges) -> Result<Self> {
        let mut rules = self.clone();
        // Place points bring their rank with them, and take along what depends on them.
        match changes.place_points {
            Update::Keep => {}
            Update::Set(_) => rules.rank = None,
            Update::Clear => {
                rules.rank = rules.rank.filter(|&rank| rank != Rank::League);
                rules.best = None;
                rules.stretch = false;
            }
        }
        changes.rank.apply(&mut rules.rank);
        changes.place_points.apply(&mut rules.place_points);
        changes.best.apply(&mut rules.best);
        changes.min_games.apply(&mut rules.min_games);
        rules.stretch = changes.stretch.unwrap_or(rules.stretch);
        rules.validate()?;
        Ok(rules)
    }

    /// The rules for one evening, which is too short for those about numbers of games.
    pub fn for_one_evening(&self) -> Self {
        Self {
            best: None,
            min_games: None,
            ..self.clone()
        }
    }

    /// The rules for a table of every title. Wins would favour whoever plays at small tables.
    pub fn across_titles(&self) -> Self {
        let usual = self.place_points.is_none().then_some(Rank::Beaten);
        Self {
            rank: self.rank.or(usual),
            ..self.clone()
        }
    }

    pub fn validate(&self) -> Result<()> {
        const GIVE_POINTS: &str = "Give the points for each place, as in --place-points 5,3,2,1.";
        match &self.place_points {
            Some(points) => points.validate()?,
            None if self.rank == Some(Rank::League) => {
                refuse!("a rank by league points needs place points", GIVE_POINTS)
            }
            None if self.best.is_some() => refuse!(
                "the best games are those with the most league points, and no place gives any",
                GIVE_POINTS
            ),
            None if self.stretch => refuse!("there are no place points to stretch", GIVE_POINTS),
            None => {}
        }
        if let Some(best) = self.best {
            BEST_GAMES.check(best.into())?;
        }
        if let Some(least) = self.min_games {
            MIN_GAMES.check(least.into())?;
        }
        Ok(())
    }
}

/// `by league points (place points 5,3,2,1), best 10 games, at least 4 games`
impl fmt::Display for LeagueRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.ranks_by() {
            Rank::Wins => "by wins",
            Rank::Beaten => "by opponents beaten",
            Rank::League => "by league points",
        })?;
        if let Some(points) = &self.place_points {
            let stretched = if self.stretch { ", stretched" } else { "" };
            write!(f, " (place points {points}{stretched})")?;
        }
        if let Some(best) = self.best {
            write!(f, ", best {}", count(best, "game"))?;
        }
        if let Some(least) = self.min_games {
            write!(f, ", at least {}", count(least, "game"))?;
        }
        Ok(())
    }
}
