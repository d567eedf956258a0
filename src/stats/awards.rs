//! A season's awards. Each has a minimum, so that one lucky game wins none, and is shared on
//! a tie.

use std::f64::consts::TAU;

use super::bidding::Boldness;
use super::exact::Fraction;
use super::ranking::{Placing, total_beaten};
use super::{Analysis, PlayerStats};
use crate::rules::Name;
use crate::words::{Keyword, keywords};

keywords!(Honour, "an award" {
    MostImproved = "most_improved",
    SharpestBidder = "sharpest_bidder",
    BoldestBid = "boldest_bid",
    HeaviestPiles = "heaviest_piles",
    HottestStreak = "hottest_streak",
    BestAttendance = "best_attendance",
});

impl Honour {
    /// The fewest games, bids, piles, wins or evenings that it takes.
    pub fn minimum(self) -> i64 {
        match self {
            Self::MostImproved => 6,
            Self::SharpestBidder => 10,
            Self::BoldestBid => 1,
            Self::HeaviestPiles => 5,
            Self::HottestStreak | Self::BestAttendance => 3,
        }
    }
}

/// What won an award. Within one award, the greater is the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Achievement {
    Share(Fraction),
    Average(Fraction),
    Count(i64),
    Bid(Boldness),
}

#[derive(Debug, Clone)]
pub struct Award {
    pub honour: Honour,
    pub achievement: Achievement,
    /// In name order.
    pub winners: Vec<Name>,
}

impl Award {
    /// `None` if nobody meets the minimum.
    pub(super) fn give(honour: Honour, analysis: &Analysis) -> Option<Self> {
        let achievements = || {
            let players = analysis.players.iter();
            players.filter_map(move |(name, stats)| Some((name, achievement(honour, stats)?)))
        };
        let best = achievements().map(|(_, achievement)| achievement).max()?;
        let winners = achievements().filter(|&(_, achievement)| achievement == best);
        Some(Self {
            honour,
            achievement: best,
            winners: winners.map(|(name, _)| name.clone()).collect(),
        })
    }
}

fn achievement(honour: Honour, stats: &PlayerStats) -> Option<Achievement> {
    let least = honour.minimum();
    let bidding = &stats.figures.bidding;
    let wrestling = &stats.figures.wrestling;
    match honour {
        Honour::MostImproved if stats.figures.games >= least => improvement(stats),
        Honour::SharpestBidder if bidding.all.bids >= least && bidding.all.exact > 0 => Some(
            Achievement::Share(Fraction::of(bidding.all.exact, bidding.all.bids)),
        ),
        Honour::BoldestBid => bidding.boldest_exact.map(Achievement::Bid),
        Honour::HeaviestPiles if wrestling.piles >= least => {
            let average = Fraction::of(wrestling.pile_points, wrestling.piles);
            Some(Achievement::Average(average))
        }
        Honour::HottestStreak if stats.streak.longest >= least => {
            Some(Achievement::Count(stats.streak.longest))
        }
        Honour::BestAttendance if stats.figures.evenings >= least => {
            Some(Achievement::Count(stats.figures.evenings))
        }
        _ => None,
    }
}

/// The rise in `beaten` from the first half of a player's games to the last half. The middle
/// one of an odd number is in neither.
fn improvement(stats: &PlayerStats) -> Option<Achievement> {
    let games = &stats.career.placings;
    let half = games.len() / 2;
    let early = total_beaten(&games[..half]);
    let late = total_beaten(&games[games.len() - half..]);
    Some(Achievement::Share(late.lead_over(early)?.mean_over(half)))
}

impl Analysis {
    /// There are none where only some players are followed.
    pub fn awards(&self) -> Vec<Award> {
        if !self.subjects.is_empty() {
            return Vec::new();
        }
        let honours = Honour::ALL.iter();
        honours
            .filter_map(|&honour| Award::give(honour, self))
            .collect()
    }

    /// The awards that are shown: all but an improvement that could well be luck.
    pub fn deserved_awards(&self) -> Vec<Award> {
        let is_contender =
            |stats: &&PlayerStats| stats.figures.games >= Honour::MostImproved.minimum();
        let contenders = self.players.values().filter(is_contender).count();
        let mut awards = self.awards();
        for award in &mut awards {
            if let (Honour::MostImproved, Achievement::Share(rise)) =
                (award.honour, award.achievement)
            {
                award
                    .winners
                    .retain(|name| is_beyond_luck(rise.value(), &self.players[name], contenders));
            }
        }
        awards.retain(|award| !award.winners.is_empty());
        awards
    }
}

/// Whether a `rise` is more than luck would give any of so many `contenders`, in four seasons
/// of five.
fn is_beyond_luck(rise: f64, stats: &PlayerStats, contenders: usize) -> bool {
    /// Below a fifth, because a few games at small tables are lumpier than the normal curve.
    const MOST_CHANCE: f64 = 0.125;
    let games = &stats.career.placings;
    let half = games.len() / 2;
    // By luck alone, each place at a table is as likely as any other.
    let variance = |placing: &Placing| {
        let opponents = placing.opponents().max(1) as f64;
        (opponents + 2.0) / (12.0 * opponents)
    };
    let halves = games[..half].iter().chain(&games[games.len() - half..]);
    let deviations = rise * half as f64 / halves.map(variance).sum::<f64>().sqrt();
    // Mills's bound on the tail of the normal curve.
    let chance = (-deviations.powi(2) / 2.0).exp() / (deviations * TAU.sqrt());
    chance * contenders as f64 <= MOST_CHANCE
}
