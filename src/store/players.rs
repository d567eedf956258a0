//! Players. A row is never deleted, because the undo history may still refer to it.
//! A player is *known* while they have a seat in some game, or any detail of their own,
//! so undoing a mistyped `new` forgets the name with no step of its own.

use rusqlite::{Params, named_params};
use uuid::Uuid;

use super::Db;
use super::rows::{columns, insert};
use super::values::{PlayerId, UuidText};
use crate::error::Result;
use crate::rules::superior::Suit;
use crate::rules::{GameId, Name, Player, Text, name};

columns! {
    struct PlayerRow {
        id: PlayerId,
        uuid: UuidText,
        name: Name,
        wrestler: Option<Text>,
        specialty: Option<Suit>,
        merged_into: Option<UuidText>,
        guest: bool,
    }
}

impl PlayerRow {
    fn into_player(self) -> Player {
        Player {
            uuid: self.uuid.0,
            name: self.name,
            wrestler: self.wrestler,
            specialty: self.specialty,
            merged_into: self.merged_into.map(|uuid| uuid.0),
            guest: self.guest,
        }
    }
}

impl Db {
    /// In name order.
    pub fn known_players(&self) -> Result<Vec<Player>> {
        self.known_players_where("true", [])
    }

    /// The known players whose rows meet an SQL `condition`, in name order.
    pub(super) fn known_players_where(
        &self,
        condition: &str,
        params: impl Params,
    ) -> Result<Vec<Player>> {
        let mut known = Vec::new();
        let condition = format!("merged_into IS NULL AND {condition}");
        for (id, player) in self.players_where(&condition, params)? {
            if player.has_details() || self.has_played(id)? {
                known.push(player);
            }
        }
        Ok(known)
    }

    /// Whether a person has a seat in any game, under any of their names.
    fn has_played(&self, person: PlayerId) -> Result<bool> {
        let sql = "SELECT game_id FROM players CROSS JOIN seats ON player_id = id
            WHERE person_id = ? LIMIT 1";
        Ok(self.value::<GameId>(sql, [person])?.is_some())
    }

    /// The rows that meet an SQL `condition`, in name order.
    pub(super) fn players_where(
        &self,
        condition: &str,
        params: impl Params,
    ) -> Result<Vec<(PlayerId, Player)>> {
        let from = format!("FROM players WHERE {condition} ORDER BY name_key, uuid");
        let rows: Vec<PlayerRow> = self.select(&from, params)?;
        Ok(rows
            .into_iter()
            .map(|row| (row.id, row.into_player()))
            .collect())
    }

    /// Aliases and forgotten players too.
    pub fn all_players(&self) -> Result<Vec<Player>> {
        let rows = self.select("FROM players ORDER BY uuid", [])?;
        Ok(rows.into_iter().map(PlayerRow::into_player).collect())
    }

    pub fn player(&self, uuid: Uuid) -> Result<Option<Player>> {
        let mut rows = self.select("FROM players WHERE uuid = ?", [UuidText(uuid)])?;
        Ok(rows.pop().map(PlayerRow::into_player))
    }

    pub(super) fn player_id(&self, uuid: Uuid) -> Result<Option<PlayerId>> {
        self.value("SELECT id FROM players WHERE uuid = ?", [UuidText(uuid)])
    }

    pub fn player_named(&self, typed: &str) -> Result<Option<Player>> {
        // This only narrows the search. The wider one reads every row, so it is kept for a name
        // with an apostrophe, which may be on record with the other.
        let condition = if typed.contains(['\'', '’']) {
            "(name_key IN (?, ?) OR name_key GLOB '*[''’]*')"
        } else {
            "name_key IN (?, ?)"
        };
        let keys = (name::exact_key(typed), name::key(typed));
        let candidates = self.known_players_where(condition, keys)?;
        Ok(name::find(typed, &candidates, |player| player.name.key()).cloned())
    }

    /// The known player with exactly this name, or a refusal that suggests one.
    pub fn require_player(&self, typed: &str) -> Result<Player> {
        if let Some(player) = self.player_named(typed)? {
            return Ok(player);
        }
        let known = self.known_players()?;
        let names = known.iter().map(|player| &player.name);
        Err(name::unknown(typed, names, "on record"))
    }

    /// As [`Self::require_player`], where a unique prefix is safe enough.
    pub fn find_player(&self, typed: &str) -> Result<Player> {
        let known = self.known_players()?;
        name::pick(typed, &known, |player| &player.name, "on record").cloned()
    }

    /// The known player called `name`, or else a new one.
    pub fn enrol(&self, name: &Name) -> Result<Player> {
        if let Some(known) = self.player_named(name.as_str())? {
            return Ok(known);
        }
        let mut nth = 0;
        loop {
            let fresh = Player::new(Player::uuid_for(name, nth), name.clone());
            match self.player(fresh.uuid)? {
                None => {
                    self.insert_player(&fresh)?;
                    return Ok(fresh);
                }
                Some(forgotten) if forgotten == fresh => return Ok(fresh),
                Some(_) => nth += 1,
            }
        }
    }

    /// Adds a row that is not yet known, and so changes nothing that anyone can see.
    pub fn insert_player(&self, player: &Player) -> Result<()> {
        let id: Option<PlayerId> =
            self.value("SELECT coalesce(max(id), 0) + 1 FROM players", [])?;
        insert!(self, "players", {
            "id": id,
            "uuid": UuidText(player.uuid),
            "name": player.name,
            "name_key": player.name.key(),
            "person_id": id,
        })
    }

    /// Stores `player`, and returns what was stored before.
    pub(super) fn swap_player(&self, player: &Player) -> Result<Player> {
        let before = match self.player(player.uuid)? {
            Some(before) => before,
            None => {
                self.insert_player(player)?;
                Player::new(player.uuid, player.name.clone())
            }
        };
        self.run(
            "UPDATE players
             SET name = :name, name_key = :name_key, wrestler = :wrestler,
                 specialty = :specialty, merged_into = :merged_into, guest = :guest
             WHERE uuid = :uuid",
            named_params! {
                ":name": player.name,
                ":name_key": player.name.key(),
                ":wrestler": player.wrestler,
                ":specialty": player.specialty,
                ":merged_into": player.merged_into.map(UuidText),
                ":guest": player.guest,
                ":uuid": UuidText(player.uuid),
            },
        )?;
        if before.merged_into != player.merged_into {
            self.follow_merge(player)?;
        }
        Ok(before)
    }
}
