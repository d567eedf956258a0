//! The results of a period, and the tables that follow from them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use skillratings::MultiTeamOutcome;

use super::ranking::{Placing, PointsMerit};
use super::rating;
use super::standings::{RatedGame, StandingsRow, StandingsTable};
use crate::calendar::Date;
use crate::rules::league::LeagueRules;
use crate::rules::{Name, Player, Title};

#[derive(Debug, Clone, Copy)]
pub struct Finish {
    /// An index into [`Results::players`]. The fields are small, since years of these are held.
    pub player: u32,
    pub place: u8,
    pub points: i64,
    /// See [`crate::rules::Standing::is_flattered`].
    pub is_flattered: bool,
    pub side: Option<u8>,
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
    /// The indexes of each title's games.
    by_title: BTreeMap<Title, Vec<usize>>,
}

impl Results {
    pub fn new(players: Vec<Player>, games: Vec<GameResult>) -> Self {
        let mut by_title: BTreeMap<Title, Vec<usize>> = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            by_title.entry(game.title.clone()).or_default().push(index);
        }
        Self {
            players,
            games,
            by_title,
        }
    }

    /// Each title that was played, in its first spelling.
    pub fn titles(&self) -> Vec<Title> {
        self.by_title.keys().cloned().collect()
    }

    pub fn of_title(&self, title: &Title) -> impl Iterator<Item = &GameResult> + use<'_> {
        let indexes = self.by_title.get(title).into_iter().flatten();
        indexes.map(|&index| &self.games[index])
    }

    /// The days on which a game of `title` counted for `player`.
    pub fn days_of(&self, player: &Name, title: &Title) -> BTreeSet<Date> {
        let is_theirs = |finish: &Finish| self.players[finish.player as usize].name == *player;
        let games = self
            .of_title(title)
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
        self.table_of(title, rules, &games)
    }

    /// One table for the games of every title whose dates are `wanted`. `None` with no game.
    pub fn overall(
        &self,
        rules: &LeagueRules,
        wanted: impl Fn(Date) -> bool,
    ) -> Option<StandingsTable> {
        // The points of different games do not add up.
        let without_points = |game: &GameResult| GameResult {
            title: game.title.clone(),
            low_wins: false,
            has_points: false,
            date: game.date,
            finishes: game
                .finishes
                .iter()
                .map(|&it| Finish { points: 0, ..it })
                .collect(),
        };
        let games = Vec::from_iter(
            self.games
                .iter()
                .filter(|game| wanted(game.date))
                .map(without_points),
        );
        let table = self.table_of(
            &games.first()?.title,
            &rules.across_titles(),
            &Vec::from_iter(&games),
        );
        let is_mixed = |title: &Title| !self.of_title(title).map(|game| game.low_wins).all_equal();
        Some(StandingsTable {
            is_overall: true,
            won_both_ways: self.titles().into_iter().find(is_mixed),
            ..table
        })
    }

    fn table_of(
        &self,
        title: &Title,
        rules: &LeagueRules,
        games: &[&GameResult],
    ) -> StandingsTable {
        let mut rows: Vec<_> = self
            .players
            .iter()
            .map(|player| StandingsRow::before_any_game(&player.name))
            .collect();
        for (number, game) in (1..).zip(games) {
            game.add_to(&mut rows, number);
        }
        // Guests are rated like anyone, so that beating one counts for what it is worth.
        let listed = rows
            .into_iter()
            .zip(&self.players)
            .filter(|(row, player)| row.games > 0 && !player.guest);
        StandingsTable {
            title: title.clone(),
            rules: rules.clone(),
            is_overall: false,
            won_both_ways: (!games.iter().map(|game| game.low_wins).all_equal())
                .then(|| title.clone()),
            games: games.len(),
            games_with_points: games.iter().filter(|game| game.has_points).count(),
            rows: give_places(listed.map(|(row, _)| row), rules),
        }
    }
}

/// Puts the best first. Players of equal merit share a place.
fn give_places(rows: impl Iterator<Item = StandingsRow>, rules: &LeagueRules) -> Vec<StandingsRow> {
    let mut rows = Vec::from_iter(rows);
    rows.iter_mut().for_each(|row| row.close(rules));
    rows.sort_by_cached_key(|row| row.merit.clone().listing_key(&row.player));
    let mut place = 1;
    for level in rows.chunk_by_mut(|one, other| one.merit == other.merit) {
        for row in level.iter_mut() {
            row.place = row.merit.has_enough_games.then_some(place);
        }
        place += level.len();
    }
    rows
}

impl GameResult {
    /// Takes this game, the period's of that `number`, into the rows of its players.
    fn add_to(&self, rows: &mut [StandingsRow], number: u32) {
        let mut finishes = Cow::from(&self.finishes);
        if !finishes.is_sorted_by_key(|finish| finish.side) {
            finishes.to_mut().sort_by_key(|finish| finish.side);
        }
        let sides = || finishes.chunk_by(|one, next| one.side.is_some() && one.side == next.side);
        let members = || sides().flat_map(|side| side.iter().map(|own| (own, side.len() as f64)));
        let share = |(own, size): (&Finish, f64)| {
            rating::scaled(rows[own.player as usize].rating, 1.0 / size)
        };
        let mut before = Vec::with_capacity(finishes.len());
        before.extend(members().map(share));
        let mut rest = &before[..];
        let team = |side: &[Finish]| {
            let members = rest.split_off(..side.len()).unwrap_or_default();
            (members, MultiTeamOutcome::new(side[0].place.into()))
        };
        let teams = Vec::from_iter(sides().map(team));
        let after = rating::after_game(&teams).into_iter().flatten();
        for ((finish, size), share) in members().zip(after) {
            let rating = rating::scaled(share, size);
            let row = &mut rows[finish.player as usize];
            let placing =
                Placing::among(finish.place.into(), teams.iter().map(|team| team.1.rank()));
            let is_comparable = self.has_points && !finish.is_flattered;
            let merit = PointsMerit::of(finish.points, is_comparable, self.low_wins);
            row.games += 1;
            row.wins += i64::from(finish.place == 1);
            row.points += finish.points;
            row.games_with_points += i64::from(self.has_points);
            row.career.add(placing, merit);
            row.streak.add(finish.place == 1);
            row.rating = rating;
            row.history.push(RatedGame {
                game: number,
                place: finish.place,
                rating: rating.rating,
            });
        }
    }
}
