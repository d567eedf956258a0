//! The season table and its ratings, from final places and points alone.

use std::cmp::Reverse;
use std::iter;

use skillratings::weng_lin::WengLinRating;

use super::exact::Exact;
use super::ranking::{Career, Merit};
use super::{Criterion, Streak, ratio};
use crate::rules::league::LeagueRules;
use crate::rules::{Name, Title};
use crate::words::keywords;

/// A rating that rests on fewer games than this is provisional.
pub const PROVISIONAL_BELOW: i64 = 5;
const FORM_GAMES: usize = 5;

keywords!(Sort, "an order" { Wins = "wins", Rate = "rate", Points = "points", Rating = "rating" });

/// The standings of one title.
#[derive(Debug, Clone)]
pub struct StandingsTable {
    pub title: Title,
    /// It has the games of every title, of which `title` is only the first.
    pub is_overall: bool,
    /// A title of which some games here went to the highest total, and some to the lowest.
    pub won_both_ways: Option<Title>,
    pub rules: LeagueRules,
    pub games: usize,
    pub games_with_points: usize,
    pub rows: Vec<StandingsRow>,
}

#[derive(Debug, Clone)]
pub struct StandingsRow {
    /// `None` for someone with too few games.
    pub place: Option<usize>,
    /// Where they would be, for someone with too few games while the season runs.
    pub place_so_far: Option<usize>,
    /// How many more games a place takes.
    pub games_needed: i64,
    pub player: Name,
    pub games: i64,
    pub wins: i64,
    pub points: i64,
    pub games_with_points: i64,
    /// The mean share of opponents beaten, from 0 to 1.
    pub beaten: f64,
    /// `None` without place points.
    pub league_points: Option<f64>,
    pub(super) career: Career,
    pub(super) merit: Merit,
    pub streak: Streak,
    pub rating: WengLinRating,
    /// One for each game played, oldest first.
    pub history: Vec<RatedGame>,
}

#[derive(Debug, Clone, Copy)]
pub struct RatedGame {
    /// Which of the period's games of this title, from 1.
    pub game: u32,
    pub place: u8,
    pub rating: f64,
}

impl StandingsRow {
    pub(super) fn before_any_game(player: &Name) -> Self {
        Self {
            place: None,
            place_so_far: None,
            games_needed: 0,
            player: player.clone(),
            games: 0,
            wins: 0,
            points: 0,
            games_with_points: 0,
            beaten: 0.0,
            league_points: None,
            career: Career::default(),
            merit: Merit::default(),
            streak: Streak::default(),
            rating: WengLinRating::new(),
            history: Vec::new(),
        }
    }

    pub fn first_rating() -> f64 {
        WengLinRating::new().rating
    }

    pub fn win_rate(&self) -> f64 {
        ratio(self.wins, self.games).unwrap_or_default()
    }

    pub fn average(&self) -> Option<f64> {
        ratio(self.points, self.games_with_points)
    }

    pub fn is_provisional(&self) -> bool {
        self.games < PROVISIONAL_BELOW
    }

    /// Oldest first.
    pub fn recent_games(&self) -> &[RatedGame] {
        &self.history[self.history.len().saturating_sub(FORM_GAMES)..]
    }

    /// The league points of each game that counts, the best first if only the best do.
    pub fn counted_points(&self, rules: &LeagueRules) -> Vec<f64> {
        let each = self.career.counted_points(rules).unwrap_or_default();
        each.into_iter().map(Exact::value).collect()
    }

    /// The latest games as W or L, oldest first.
    pub fn form(&self) -> String {
        self.recent_games()
            .iter()
            .map(|step| if step.place == 1 { 'W' } else { 'L' })
            .collect()
    }

    /// The rating before the first game and after each one.
    pub fn ratings(&self) -> Vec<f64> {
        iter::once(Self::first_rating())
            .chain(self.history.iter().map(|step| step.rating))
            .collect()
    }

    /// What puts this row above another, if they are level on the rank's first figure.
    pub fn tie_break(&self, below: &Self) -> Option<Criterion> {
        below.place.and(self.merit.tie_break(&below.merit))
    }

    /// Works out the figures that rest on all of the games.
    pub(super) fn close(&mut self, rules: &LeagueRules) {
        self.beaten = self.career.beaten().value();
        self.league_points = self.career.league_points(rules).map(Exact::value);
        self.games_needed = self.career.games_needed(rules);
        self.merit = self.career.merit(rules);
    }
}

impl StandingsTable {
    pub fn name(&self) -> &str {
        if self.is_overall {
            "Overall"
        } else {
            self.title.as_str()
        }
    }

    /// Works out where those with too few games would be, if that did not matter.
    pub fn place_those_short_of_games(&mut self) {
        let everyone = Vec::from_iter(self.rows.iter().map(|row| row.merit.criteria.clone()));
        for row in self.rows.iter_mut().filter(|row| row.place.is_none()) {
            let above = everyone.iter().filter(|&other| *other > row.merit.criteria);
            row.place_so_far = Some(1 + above.count());
        }
    }

    /// As they are listed for people: anyone with a place so far stands among the others.
    pub fn rows_as_they_stand(&self) -> Vec<&StandingsRow> {
        let mut rows = Vec::from_iter(&self.rows);
        if rows.iter().any(|row| row.place_so_far.is_some()) {
            rows.sort_by_key(|row| Reverse(&row.merit.criteria));
        }
        rows
    }

    /// Those in first place.
    pub fn leaders(&self) -> impl Iterator<Item = &StandingsRow> {
        self.rows.iter().filter(|row| row.place == Some(1))
    }

    /// Orders the rows, and leaves their places alone. Those without one stay below.
    pub fn sort(&mut self, sort: Sort) {
        let rows = &mut self.rows;
        let by_wins = LeagueRules::default();
        match sort {
            Sort::Wins => rows.sort_by_cached_key(|row| Reverse(row.career.merit(&by_wins))),
            Sort::Rate => rows.sort_by(|a, b| b.win_rate().total_cmp(&a.win_rate())),
            Sort::Points => rows.sort_by_key(|row| Reverse(row.career.merit_points)),
            Sort::Rating => rows.sort_by(|a, b| b.rating.rating.total_cmp(&a.rating.rating)),
        }
        rows.sort_by_key(|row| row.place.is_none());
    }
}
