//! The season table and its ratings, from final places and points alone.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::{iter, slice};

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::exact::Exact;
use super::ranking::{Career, Placing};
use super::{Streak, ratio};
use crate::calendar::Date;
use crate::rules::league::{LeagueRules, Rank};
use crate::rules::{Name, Player, Title};
use crate::words::keywords;

/// A rating that rests on fewer games than this is provisional.
pub const PROVISIONAL_BELOW: i64 = 5;
const FORM_GAMES: usize = 5;

keywords!(Sort, "an order" { Wins = "wins", Rate = "rate", Points = "points", Rating = "rating" });

#[derive(Debug, Clone, Copy)]
pub struct Finish {
    /// An index into [`Results::players`].
    pub player: usize,
    pub place: usize,
    pub points: i64,
}

#[derive(Debug, Clone)]
pub struct GameResult {
    pub title: Title,
    pub low_wins: bool,
    /// A game that is known by its order alone has none.
    pub has_points: bool,
    pub date: Date,
    pub finishes: Vec<Finish>,
}

/// The games that count in a period, in playing order.
#[derive(Debug, Clone, Default)]
pub struct Results {
    pub players: Vec<Player>,
    pub games: Vec<GameResult>,
}

/// The standings of one title.
#[derive(Debug, Clone)]
pub struct StandingsTable {
    pub title: Title,
    pub rules: LeagueRules,
    pub games: usize,
    pub games_with_points: usize,
    pub rows: Vec<StandingsRow>,
}

#[derive(Debug, Clone)]
pub struct StandingsRow {
    /// `None` for someone with too few games.
    pub place: Option<usize>,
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
    career: Career,
    pub streak: Streak,
    pub rating: WengLinRating,
    /// One for each game played, oldest first.
    pub history: Vec<RatedGame>,
}

#[derive(Debug, Clone, Copy)]
pub struct RatedGame {
    /// Which of the period's games of this title, from 1.
    pub game: usize,
    pub won: bool,
    pub rating: f64,
}

impl StandingsRow {
    fn before_any_game(player: &Name) -> Self {
        Self {
            place: None,
            games_needed: 0,
            player: player.clone(),
            games: 0,
            wins: 0,
            points: 0,
            games_with_points: 0,
            beaten: 0.0,
            league_points: None,
            career: Career::default(),
            streak: Streak::default(),
            rating: WengLinRating::new(),
            history: Vec::new(),
        }
    }

    /// Takes in `game`, the period's of that `number`, which left the player with `rating`.
    fn add(&mut self, number: usize, game: &GameResult, finish: &Finish, rating: WengLinRating) {
        let won = finish.place == 1;
        self.games += 1;
        self.wins += i64::from(won);
        self.points += finish.points;
        self.games_with_points += i64::from(game.has_points);
        let merit_points = if game.low_wins {
            -finish.points
        } else {
            finish.points
        };
        let places = game.finishes.iter().map(|each| each.place);
        self.career
            .add(Placing::among(finish.place, places), merit_points);
        self.streak.add(won);
        self.rating = rating;
        self.history.push(RatedGame {
            game: number,
            won,
            rating: rating.rating,
        });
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
        iter::once(Self::first_rating())
            .chain(self.history.iter().map(|step| step.rating))
            .collect()
    }

    /// Works out the figures that rest on all of the games.
    fn close(&mut self, rules: &LeagueRules) {
        self.beaten = self.career.beaten().value();
        self.league_points = self.career.league_points(rules).map(Exact::value);
        self.games_needed = self.career.games_needed(rules);
    }
}

impl StandingsTable {
    /// Those in first place.
    pub fn leaders(&self) -> impl Iterator<Item = &StandingsRow> {
        self.rows.iter().filter(|row| row.place == Some(1))
    }

    /// Those who equal the leaders in the rank's first figure, and lose on a later one.
    pub fn behind_on_tie_break(&self) -> impl Iterator<Item = &StandingsRow> {
        let leader = self.leaders().next();
        let is_level = move |row: &&StandingsRow| {
            leader.is_some_and(|leader| match self.rules.ranks_by() {
                Rank::Wins => row.wins == leader.wins,
                Rank::Beaten => row.beaten == leader.beaten,
                Rank::League => row.league_points == leader.league_points,
            })
        };
        let behind = self.rows.iter().filter(|row| row.place > Some(1));
        behind.filter(is_level)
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

impl Results {
    /// Each title that was played, in its first spelling.
    pub fn titles(&self) -> Vec<Title> {
        let mut titles = BTreeSet::new();
        for game in &self.games {
            titles.insert(&game.title);
        }
        titles.into_iter().cloned().collect()
    }

    pub fn of_title(&self, title: &Title) -> impl Iterator<Item = &GameResult> {
        self.games.iter().filter(move |game| game.title == *title)
    }

    /// The days on which a game counted for `player`.
    pub fn days_of(&self, player: &Name) -> BTreeSet<Date> {
        let is_theirs = |finish: &Finish| self.players[finish.player].name == *player;
        let games = self
            .games
            .iter()
            .filter(|game| game.finishes.iter().any(is_theirs));
        games.map(|game| game.date).collect()
    }

    /// In the order of the places.
    pub fn table(&self, title: &Title, rules: &LeagueRules) -> StandingsTable {
        self.table_of_days(title, rules, |_| true)
    }

    /// The table of just the games whose dates are `wanted`.
    pub fn table_of_days(
        &self,
        title: &Title,
        rules: &LeagueRules,
        wanted: impl Fn(Date) -> bool,
    ) -> StandingsTable {
        let games: Vec<&GameResult> = self
            .of_title(title)
            .filter(|game| wanted(game.date))
            .collect();
        let mut rows: Vec<_> = self
            .players
            .iter()
            .map(|player| StandingsRow::before_any_game(&player.name))
            .collect();
        for (number, game) in (1..).zip(&games) {
            let ratings = ratings_after(game, &rows);
            for (finish, rating) in game.finishes.iter().zip(ratings) {
                rows[finish.player].add(number, game, finish, rating);
            }
        }
        // Guests are rated like anyone, so that beating one counts for what it is worth.
        let listed = rows
            .into_iter()
            .zip(&self.players)
            .filter(|(row, player)| row.games > 0 && !player.guest);
        StandingsTable {
            title: title.clone(),
            rules: rules.clone(),
            games: games.len(),
            games_with_points: games.iter().filter(|game| game.has_points).count(),
            rows: give_places(listed.map(|(row, _)| row), rules),
        }
    }
}

/// Puts the best first. Players of equal merit share a place.
fn give_places(rows: impl Iterator<Item = StandingsRow>, rules: &LeagueRules) -> Vec<StandingsRow> {
    let mut ranked: Vec<_> = rows.map(|row| (row.career.merit(rules), row)).collect();
    ranked.sort_by_cached_key(|(merit, row)| merit.listing_key(&row.player));
    let mut place = 1;
    for level in ranked.chunk_by_mut(|(one, _), (other, _)| one == other) {
        for (merit, row) in level.iter_mut() {
            row.place = merit.has_enough_games.then_some(place);
            row.close(rules);
        }
        place += level.len();
    }
    ranked.into_iter().map(|(_, row)| row).collect()
}

/// The new rating of each of the game's players, who are each a team of one.
fn ratings_after(
    game: &GameResult,
    rows: &[StandingsRow],
) -> impl Iterator<Item = WengLinRating> + use<> {
    let team = |finish: &Finish| {
        let members = slice::from_ref(&rows[finish.player].rating);
        (members, MultiTeamOutcome::new(finish.place))
    };
    let teams: Vec<_> = game.finishes.iter().map(team).collect();
    weng_lin_multi_team(&teams, &WengLinConfig::new())
        .into_iter()
        .flatten()
}
