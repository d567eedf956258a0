//! One evening: its games, who won it, and what it changed in the season.

use std::collections::BTreeMap;

use super::{Analysis, Feat, Period, Record, Results, Table};
use crate::calendar::Date;
use crate::rules::league::LeagueRules;
use crate::rules::{Name, Pad, Title};

pub struct Evening {
    pub date: Date,
    /// The season that it belongs to.
    pub period: Period,
    /// In playing order, whatever their status.
    pub games: Vec<Pad>,
    /// One for each title of which a game counts.
    pub titles: Vec<TitleNews>,
}

/// What an evening did for one title.
pub struct TitleNews {
    /// Of that evening's games alone.
    pub table: Table,
    /// The season's table as the evening left it.
    pub season: Table,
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
    pub old: Record,
    pub new: Record,
}

impl TitleNews {
    /// `season` holds the season's games up to the end of `date`.
    pub fn of(title: &Title, date: Date, season: &Results, rules: &LeagueRules) -> Self {
        let before = season.table_of_days(title, rules, |day| day < date);
        let after = season.table(title, rules);
        Self {
            table: season.table_of_days(title, &rules.for_one_evening(), |day| day == date),
            moves: moves(&before, &after),
            season: after,
            records: Vec::new(),
        }
    }

    /// Whether the season had no game of this title before.
    pub fn opens_the_season(&self) -> bool {
        self.table.games == self.season.games
    }
}

fn moves(before: &Table, after: &Table) -> Vec<Move> {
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

impl BrokenRecord {
    /// Those of the `earlier` records that have since been beaten. A first mark beats nothing.
    pub fn since(earlier: BTreeMap<Feat, Record>, now: &Analysis) -> Vec<Self> {
        let mut broken = Vec::new();
        for (feat, old) in earlier {
            if let Some(new) = now.group.records.get(&feat)
                && new.game != old.game
            {
                let new = new.clone();
                broken.push(Self { feat, old, new });
            }
        }
        broken
    }
}
