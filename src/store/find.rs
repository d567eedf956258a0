//! Finds games: the current one, the open ones, and those of a season.

use rusqlite::{Params, ToSql, named_params, params_from_iter};
use uuid::Uuid;

use super::Db;
use super::rows::insert;
use super::values::UuidText;
use crate::calendar::{Date, Instant};
use crate::error::Result;
use crate::rules::other::HandTotals;
use crate::rules::{GameId, HouseRules, Kind, KindOrTitle, LoadedGame, OtherTitle, Status, Title};

/// Some games. What is `None` or empty does not narrow the choice.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    pub days: Option<(Date, Date)>,
    pub kind: Option<KindOrTitle>,
    pub status: Option<Status>,
    /// Everyone here has a seat in the game.
    pub players: Vec<Uuid>,
    pub game: Option<GameId>,
}

/// The order of play. It is the same on every laptop, and so are the ratings.
pub const IN_ORDER: &str = "g.date, g.started_at, g.uuid";

/// An SQL condition on games `g`, and its parameters.
pub struct Condition {
    pub sql: String,
    values: Vec<Box<dyn ToSql>>,
}

impl Condition {
    fn and(&mut self, clause: &str, value: impl ToSql + 'static) {
        self.sql.push_str(" AND ");
        self.sql.push_str(clause);
        self.values.push(Box::new(value));
    }

    pub fn params(&self) -> impl Params {
        params_from_iter(&self.values)
    }
}

impl Selection {
    pub fn of_title(title: &Title) -> Self {
        Self {
            kind: Some(title.into()),
            ..Self::default()
        }
    }

    /// The same choice, among the games of one day.
    pub fn on(self, date: Date) -> Self {
        Self {
            days: Some((date, date)),
            ..self
        }
    }

    pub(super) fn condition(&self) -> Condition {
        const HAS_SEAT: &str = "g.id IN (
            SELECT seats.game_id FROM players person
            JOIN players sitter ON sitter.person_id = person.id
            JOIN seats ON seats.player_id = sitter.id
            WHERE person.uuid = ?)";
        let mut condition = Condition {
            sql: "true".to_owned(),
            values: Vec::new(),
        };
        if let Some((from, to)) = self.days {
            condition.and("g.date >= ?", from);
            condition.and("g.date <= ?", to);
        }
        match &self.kind {
            Some(KindOrTitle::Kind(kind)) => condition.and("g.kind = ?", *kind),
            Some(KindOrTitle::Title(title)) => {
                condition.and("g.title_key = ?", title.key().to_owned())
            }
            None => {}
        }
        if let Some(status) = self.status {
            // Written out, so that the index of open games can be chosen.
            condition.sql += &format!(" AND g.status = '{status}'");
        }
        if let Some(game) = self.game {
            condition.and("g.id = ?", game);
        }
        for &player in &self.players {
            condition.and(HAS_SEAT, UuidText(player));
        }
        condition
    }
}

impl Db {
    /// The game last started or resumed, or else the latest on record.
    pub fn current_game(&self) -> Result<Option<GameId>> {
        let selected = "SELECT g.id FROM selections s CROSS JOIN games g ON g.id = s.game_id
            ORDER BY s.id DESC LIMIT 1";
        if let Some(id) = self.value(selected, [])? {
            return Ok(Some(id));
        }
        let latest = "SELECT id FROM games ORDER BY date DESC, started_at DESC, uuid DESC LIMIT 1";
        self.value(latest, [])
    }

    pub fn select_game(&self, id: GameId) -> Result<()> {
        insert!(self, "selections", {"game_id": id})
    }

    /// The first moment from `wanted` on at which no game of that date started. Games are
    /// then in the order in which they were begun, even under a clock that stands still.
    pub fn free_start(&self, date: Date, mut wanted: Instant) -> Result<Instant> {
        while self.game_started(date, wanted)?.is_some() {
            wanted = wanted.next_millisecond();
        }
        Ok(wanted)
    }

    fn game_started(&self, date: Date, moment: Instant) -> Result<Option<GameId>> {
        self.value(
            "SELECT id FROM games WHERE date = :date AND started_at = :moment",
            named_params! {":date": date, ":moment": moment},
        )
    }

    pub fn is_playing(&self, id: GameId) -> Result<bool> {
        let status = self.value("SELECT status FROM games WHERE id = ?", [id])?;
        Ok(status == Some(Status::Playing))
    }

    pub fn game_id(&self, uuid: Uuid) -> Result<Option<GameId>> {
        self.value("SELECT id FROM games WHERE uuid = ?", [UuidText(uuid)])
    }

    /// Each title of the other games once, in its first spelling.
    pub fn other_titles(&self) -> Result<Vec<OtherTitle>> {
        self.column(
            "SELECT title, min(date || started_at) FROM games WHERE title_key IS NOT NULL
             GROUP BY title_key ORDER BY title_key",
            [],
        )
    }

    /// The title on record that `typed` means, in its first spelling.
    pub fn known_title(&self, typed: &OtherTitle) -> Result<Option<OtherTitle>> {
        Ok(typed.among(&self.other_titles()?).cloned())
    }

    /// The game of this title that was set up last. That is a friendly only if they all are.
    pub fn last_of_title(&self, title: &Title) -> Result<Option<GameId>> {
        self.last_where(Selection::of_title(title).condition())
    }

    /// As [`Self::last_of_title`], among the games that were started by the same word.
    pub fn last_started_like(&self, rules: &HouseRules) -> Result<Option<LoadedGame>> {
        let word = rules.other().and_then(|rules| rules.own.game);
        let mut condition = Selection::of_title(&rules.title()).condition();
        condition.and(
            "g.house_rules ->> 'game' IS ?",
            word.map(|word| word.to_string()),
        );
        self.last_where(condition)?
            .map(|id| self.game(id))
            .transpose()
    }

    fn last_where(&self, condition: Condition) -> Result<Option<GameId>> {
        let sql = format!(
            "SELECT id FROM games g WHERE {} ORDER BY friendly, id DESC LIMIT 1",
            condition.sql
        );
        self.value(&sql, condition.params())
    }

    /// Of the last game of this title that has any.
    pub fn last_hand_totals(&self, title: &OtherTitle) -> Result<Option<HandTotals>> {
        let sql = "SELECT hand_totals FROM games WHERE title_key = ? AND hand_totals NOT NULL
                   AND NOT friendly ORDER BY id DESC LIMIT 1";
        self.value(sql, [title.key()])
    }

    /// The games of a title, friendlies apart, in which the lowest total wins, or else the highest.
    pub fn games_won_by(&self, title: &Title, low_wins: bool) -> Result<Vec<GameId>> {
        let mut condition = Selection::of_title(title).condition();
        condition.and("NOT g.friendly AND g.low_wins = ?", low_wins);
        let sql = format!("SELECT id FROM games g WHERE {}", condition.sql);
        self.column(&sql, condition.params())
    }

    /// The unfinished games of one kind and day, oldest first.
    pub fn open_games(&self, kind: Kind, date: Date) -> Result<Vec<GameId>> {
        self.column(
            "SELECT id FROM games WHERE status = 'playing' AND date = :date AND kind = :kind
             ORDER BY id",
            named_params! {":date": date, ":kind": kind},
        )
    }

    pub fn game_ids(&self, selection: &Selection) -> Result<Vec<GameId>> {
        let condition = selection.condition();
        let sql = format!(
            "SELECT g.id FROM games g WHERE {} ORDER BY {IN_ORDER}",
            condition.sql
        );
        self.column(&sql, condition.params())
    }

    /// Visits the games in playing order, holding one at a time.
    pub fn each_game(
        &self,
        selection: &Selection,
        mut visit: impl FnMut(&LoadedGame) -> Result<()>,
    ) -> Result<()> {
        for id in self.game_ids(selection)? {
            visit(&self.game(id)?)?;
        }
        Ok(())
    }

    /// The latest `limit` games, oldest first.
    pub fn latest_games(&self, selection: &Selection, limit: usize) -> Result<Vec<LoadedGame>> {
        let ids = self.game_ids(selection)?;
        let latest = &ids[ids.len().saturating_sub(limit)..];
        latest.iter().map(|&id| self.game(id)).collect()
    }
}
