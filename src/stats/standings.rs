//! The season table and its ratings, from final places and points alone.

use std::cmp::{Ordering, Reverse};

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Streak, ratio};
use crate::calendar::Date;
use crate::rules::{Kind, Name};
use crate::words::keywords;

/// A rating that rests on fewer games than this is provisional.
pub const PROVISIONAL_BELOW: i64 = 5;
const FORM_GAMES: usize = 5;

keywords!(Sort, "an order" { Wins = "wins", Rate = "rate", Points = "points", Rating = "rating" });

#[derive(Debug, Clone, Copy)]
pub struct Finish {
    /// An index into [`Results::names`].
    pub player: usize,
    pub place: usize,
    pub points: i64,
}

#[derive(Debug, Clone)]
pub struct GameResult {
    pub kind: Kind,
    pub date: Date,
    pub finishes: Vec<Finish>,
}

/// The games that count in a period, in playing order.
#[derive(Debug, Clone, Default)]
pub struct Results {
    pub names: Vec<Name>,
    pub games: Vec<GameResult>,
}

#[derive(Debug, Clone)]
pub struct StandingsRow {
    pub place: usize,
    pub player: Name,
    pub games: i64,
    pub wins: i64,
    pub points: i64,
    pub streak: Streak,
    pub rating: WengLinRating,
    /// One for each game played, oldest first.
    pub history: Vec<RatedGame>,
}

#[derive(Debug, Clone, Copy)]
pub struct RatedGame {
    /// Which of the period's games of this kind, from 1.
    pub game: usize,
    pub won: bool,
    pub rating: f64,
}

impl StandingsRow {
    pub fn first_rating() -> f64 {
        WengLinRating::new().rating
    }

    pub fn win_rate(&self) -> f64 {
        ratio(self.wins, self.games).unwrap_or_default()
    }

    pub fn average(&self) -> f64 {
        ratio(self.points, self.games).unwrap_or_default()
    }

    pub fn is_provisional(&self) -> bool {
        self.games < PROVISIONAL_BELOW
    }

    /// The latest games as W or L, oldest first.
    pub fn form(&self) -> String {
        let recent = &self.history[self.history.len().saturating_sub(FORM_GAMES)..];
        recent
            .iter()
            .map(|step| if step.won { 'W' } else { 'L' })
            .collect()
    }

    /// The rating before the first game and after each one.
    pub fn ratings(&self) -> Vec<f64> {
        std::iter::once(Self::first_rating())
            .chain(self.history.iter().map(|step| step.rating))
            .collect()
    }

    /// Wins, then win rate, then points. Rates are compared as exact fractions.
    fn rank(&self, other: &Self) -> Ordering {
        let rate = (other.wins * self.games).cmp(&(self.wins * other.games));
        other
            .wins
            .cmp(&self.wins)
            .then(rate)
            .then(other.points.cmp(&self.points))
    }
}

impl Results {
    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &GameResult> {
        self.games.iter().filter(move |game| game.kind == kind)
    }

    /// `sort` orders the rows. Places are always by wins, win rate and points.
    pub fn standings(&self, kind: Kind, sort: Sort) -> Vec<StandingsRow> {
        let blank = |name: &Name| StandingsRow {
            place: 1,
            player: name.clone(),
            games: 0,
            wins: 0,
            points: 0,
            streak: Streak::default(),
            rating: WengLinRating::new(),
            history: Vec::new(),
        };
        let mut rows: Vec<StandingsRow> = self.names.iter().map(blank).collect();
        for (index, game) in self.of_kind(kind).enumerate() {
            for (finish, rating) in game.finishes.iter().zip(rate(game, &rows)) {
                let (row, won) = (&mut rows[finish.player], finish.place == 1);
                row.games += 1;
                row.wins += i64::from(won);
                row.points += finish.points;
                row.streak.add(won);
                row.rating = rating;
                row.history.push(RatedGame {
                    game: index + 1,
                    won,
                    rating: rating.rating,
                });
            }
        }
        rows.retain(|row| row.games > 0);
        rows.sort_by(|a, b| a.rank(b).then_with(|| a.player.key().cmp(&b.player.key())));
        for index in 1..rows.len() {
            let level = rows[index].rank(&rows[index - 1]).is_eq();
            rows[index].place = if level {
                rows[index - 1].place
            } else {
                index + 1
            };
        }
        match sort {
            Sort::Wins => {}
            Sort::Rate => rows.sort_by(|a, b| b.win_rate().total_cmp(&a.win_rate())),
            Sort::Points => rows.sort_by_key(|row| Reverse(row.points)),
            Sort::Rating => rows.sort_by(|a, b| b.rating.rating.total_cmp(&a.rating.rating)),
        }
        rows
    }
}

/// Everyone's rating after `game`, each player being a team of one.
fn rate(game: &GameResult, rows: &[StandingsRow]) -> impl Iterator<Item = WengLinRating> + use<> {
    let team = |finish: &Finish| {
        (
            std::slice::from_ref(&rows[finish.player].rating),
            MultiTeamOutcome::new(finish.place),
        )
    };
    let teams: Vec<_> = game.finishes.iter().map(team).collect();
    weng_lin_multi_team(&teams, &WengLinConfig::new())
        .into_iter()
        .flatten()
}
