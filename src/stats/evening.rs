//! One evening: its games, who won it, and what it changed in the season.

use std::collections::BTreeMap;

use super::{Analysis, Feat, Period, Record, Results, StandingsTable};
use crate::calendar::Date;
use crate::rules::league::LeagueRules;
use crate::rules::{LoadedGame, Name};

pub struct Evening {
    pub date: Date,
    /// The season of its last game.
    pub period: Period,
    /// In playing order, whatever their status.
    pub games: Vec<LoadedGame>,
    /// One for each title of which a game counts.
    pub titles: Vec<TitleEvening>,
    /// Of all its games, where it had several titles.
    pub overall: Option<StandingsTable>,
    /// The season that holds every title, and its table as the evening left it, if it has several.
    pub season_overall: Option<(Period, StandingsTable)>,
    pub guests: Vec<Name>,
}

impl Evening {
    /// `season` has the games of `period` up to the end of `date`.
    pub fn new(
        date: Date,
        period: &Period,
        season: &Results,
        games: Vec<LoadedGame>,
        titles: Vec<TitleEvening>,
        rules: &LeagueRules,
    ) -> Self {
        let mut overall = None;
        if titles.len() > 1 {
            overall = season.overall(&rules.for_one_evening(), |day| day == date);
        }
        let mut season_overall = None;
        if season.titles().len() > 1 && titles.iter().any(|played| played.period == *period) {
            season_overall = season
                .overall(rules, |_| true)
                .map(|table| (period.clone(), table));
        }
        let guests = season.players.iter().filter(|player| player.guest);
        Self {
            date,
            period: period.clone(),
            games,
            titles,
            overall,
            season_overall,
            guests: guests.map(|player| player.name.clone()).collect(),
        }
    }
}

/// What an evening did for one title.
pub struct TitleEvening {
    /// The season that this title's games belong to.
    pub period: Period,
    /// On how many evenings of it the title has been played.
    pub evenings: i64,
    /// Of that evening's games alone.
    pub table: StandingsTable,
    /// The season's table as the evening left it.
    pub season: StandingsTable,
    /// By their new places.
    pub moves: Vec<Move>,
    pub records: Vec<BrokenRecord>,
}

/// A place in the season that has changed.
pub struct Move {
    pub player: Name,
    /// `None` for someone who had no place.
    pub from: Option<usize>,
    pub to: usize,
}

pub struct BrokenRecord {
    pub feat: Feat,
    pub previous: i64,
    pub new: Record,
}

impl TitleEvening {
    /// `season` and `analysis` hold the season's games up to the end of `date`. `None` if no
    /// game of the analysis's title counts on that day.
    pub fn of(date: Date, period: &Period, season: &Results, analysis: &Analysis) -> Option<Self> {
        let Analysis { title, rules, .. } = analysis;
        let table = season.table_of_days(title, &rules.for_one_evening(), |day| day == date);
        if table.games == 0 {
            return None;
        }
        let before = season.table_of_days(title, rules, |day| day < date);
        let after = season.table(title, rules);
        Some(Self {
            period: period.clone(),
            evenings: analysis.group.evenings,
            table,
            moves: moves(&before, &after),
            season: after,
            records: broken_records(date, analysis),
        })
    }

    /// Whether the season had no game of this title before.
    pub fn opens_the_season(&self) -> bool {
        self.table.games == self.season.games
    }
}

fn moves(before: &StandingsTable, after: &StandingsTable) -> Vec<Move> {
    let earlier = before.rows.iter().map(|row| (&row.player, row.place));
    let earlier: BTreeMap<&Name, Option<usize>> = earlier.collect();
    let mut moves = Vec::new();
    for row in &after.rows {
        let from = earlier.get(&row.player).copied().flatten();
        if let Some(to) = row.place
            && from != Some(to)
        {
            let player = row.player.clone();
            moves.push(Move { player, from, to });
        }
    }
    moves
}

/// A season's first mark breaks no record.
fn broken_records(date: Date, analysis: &Analysis) -> Vec<BrokenRecord> {
    let mut broken = Vec::new();
    for (&feat, record) in &analysis.group.records {
        if let Some(previous) = record.previous
            && record.date == date
        {
            let new = record.clone();
            broken.push(BrokenRecord {
                feat,
                previous,
                new,
            });
        }
    }
    broken
}
