//! Players. A row is never deleted, because the undo history may still refer to it.
//! A player is *known* while they have a seat in some game, a wrestler or a specialty,
//! so undoing a mistyped `new` forgets the name with no step of its own.

use rusqlite::{Row, params};
use uuid::Uuid;

use super::Db;
use super::failure::damaged;
use super::values::UuidText;
use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::rules::{GameId, Name, Player, name};

const SELECT: &str = "SELECT p.uuid, p.name, p.wrestler, p.specialty, p.merged_into FROM players p";
const SEATED: &str = "players a JOIN seats s ON s.player_id = a.id WHERE a.person_id = p.id";

fn known() -> String {
    format!(
        "p.merged_into IS NULL AND (p.wrestler IS NOT NULL OR p.specialty IS NOT NULL OR EXISTS (SELECT 1 FROM {SEATED}))"
    )
}

/// Where each player's chain of merges ends.
pub(super) const PEOPLE: &str = "WITH RECURSIVE people (uuid, person_id) AS (
    SELECT uuid, id FROM players WHERE merged_into IS NULL
    UNION ALL SELECT alias.uuid, people.person_id FROM players alias JOIN people ON alias.merged_into = people.uuid)";

fn read_player(row: &Row<'_>) -> Result<Player> {
    Ok(Player {
        uuid: row.get::<_, UuidText>(0)?.0,
        name: row.get(1)?,
        wrestler: row.get(2)?,
        specialty: row.get(3)?,
        merged_into: row.get::<_, Option<UuidText>>(4)?.map(|uuid| uuid.0),
    })
}

/// A known player, and how much they have played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Appearances {
    pub player: Player,
    /// How many games they have a seat in, under any of their names.
    pub games: i64,
    pub last_played: Option<Date>,
}

impl Db {
    /// The known players, in name order.
    pub fn roster(&self) -> Result<Vec<Appearances>> {
        self.known_players()?
            .into_iter()
            .map(|player| {
                let (games, last_played) = self.appearances(&player)?;
                Ok(Appearances {
                    player,
                    games,
                    last_played,
                })
            })
            .collect()
    }

    pub fn known_players(&self) -> Result<Vec<Player>> {
        self.all(
            &format!("{SELECT} WHERE {} ORDER BY p.name_key, p.uuid", known()),
            [],
            read_player,
        )
    }

    /// Aliases and forgotten players too.
    pub fn all_players(&self) -> Result<Vec<Player>> {
        self.all(&format!("{SELECT} ORDER BY p.uuid"), [], read_player)
    }

    pub fn player(&self, uuid: Uuid) -> Result<Option<Player>> {
        self.first(
            &format!("{SELECT} WHERE p.uuid = ?"),
            [UuidText(uuid)],
            read_player,
        )
    }

    pub fn player_named(&self, typed: &str) -> Result<Option<Player>> {
        self.first(
            &format!("{SELECT} WHERE p.name_key = ? AND {}", known()),
            [name::key(typed)],
            read_player,
        )
    }

    /// The known player with exactly this name, or a refusal that suggests one.
    pub fn require_player(&self, typed: &str) -> Result<Player> {
        match self.player_named(typed)? {
            Some(player) => Ok(player),
            None => Err(name::unknown(
                typed,
                self.known_players()?.iter().map(|player| &player.name),
                "on record",
            )),
        }
    }

    /// As [`Self::require_player`], where a unique prefix is safe enough.
    pub fn find_player(&self, typed: &str) -> Result<Player> {
        name::pick(
            typed,
            &self.known_players()?,
            |player| &player.name,
            "on record",
        )
        .cloned()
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
                None => return self.insert_player(&fresh).map(|()| fresh),
                Some(forgotten) if forgotten == fresh => return Ok(fresh),
                Some(_) => nth += 1,
            }
        }
    }

    /// Adds a row that is not yet known, and so changes nothing that anyone can see.
    pub fn insert_player(&self, player: &Player) -> Result<()> {
        let sql = "INSERT INTO players (id, uuid, name, name_key, person_id)
                   SELECT next, ?, ?, ?, next FROM (SELECT coalesce(max(id), 0) + 1 AS next FROM players)";
        self.run(
            sql,
            params![UuidText(player.uuid), player.name, player.name.key()],
        )
        .map(drop)
    }

    pub(super) fn swap_player(&self, player: &Player) -> Result<Player> {
        let before = match self.player(player.uuid)? {
            Some(before) => before,
            None => self
                .insert_player(player)
                .map(|()| Player::new(player.uuid, player.name.clone()))?,
        };
        let Player {
            uuid,
            name,
            wrestler,
            specialty,
            merged_into,
        } = player;
        self.run(
            "UPDATE players SET name = ?, name_key = ?, wrestler = ?, specialty = ?, merged_into = ? WHERE uuid = ?",
            params![name, name.key(), wrestler, specialty, merged_into.map(UuidText), UuidText(*uuid)],
        )?;
        if before.merged_into != *merged_into {
            self.run(&format!("{PEOPLE} UPDATE players SET person_id = people.person_id FROM people WHERE people.uuid = players.uuid"), [])?;
        }
        Ok(before)
    }

    /// How many games a player has a seat in, and the date of the latest.
    pub fn appearances(&self, player: &Player) -> Result<(i64, Option<Date>)> {
        let sql = "SELECT count(*), max(g.date)
                   FROM players p JOIN players a ON a.person_id = p.id JOIN seats s ON s.player_id = a.id JOIN games g ON g.id = s.game_id
                   WHERE p.uuid = ?";
        Ok(self
            .first(sql, [UuidText(player.uuid)], |row| {
                Ok((row.get(0)?, row.get(1)?))
            })?
            .unwrap_or_default())
    }

    /// Refuses two known players with one name, or one person with two seats in a game.
    pub fn require_distinct_people(&self, only_game: Option<GameId>) -> Result<()> {
        let sql = format!(
            "SELECT p.name FROM players p WHERE {} GROUP BY p.name_key HAVING count(*) > 1",
            known()
        );
        if let Some(name) = self.value::<Name>(&sql, [])? {
            refuse!(
                "two players would be called {name}",
                "Rename one first with `scorepad player rename`."
            );
        }
        match self.double_seat(only_game)? {
            Some((game, [one, other])) if one.name.key() == other.name.key() => {
                let name = one.name;
                refuse!(
                    "two players in game {game} would both be called {name}",
                    "Give one of them another name first, with `scorepad player rename`."
                )
            }
            Some((game, [Player { name: one, .. }, Player { name: other, .. }])) => refuse!(
                "{one} and {other} both played in game {game}, so they cannot be one person",
                "Keep them apart under two names, or correct that game with `scorepad set --replace`.",
            ),
            None => Ok(()),
        }
    }

    /// A game in which one person has two seats, and the two players that they sit there as.
    pub fn double_seat(&self, only_game: Option<GameId>) -> Result<Option<(GameId, [Player; 2])>> {
        let sql = "SELECT s.game_id, min(a.uuid), max(a.uuid) FROM seats s JOIN players a ON a.id = s.player_id
                   WHERE s.game_id BETWEEN ? AND ? GROUP BY s.game_id, a.person_id HAVING count(*) > 1";
        self.first(
            sql,
            [
                only_game.unwrap_or(GameId(0)),
                only_game.unwrap_or(GameId(i64::MAX)),
            ],
            |row| {
                let player = |column: usize| {
                    self.player(row.get::<_, UuidText>(column)?.0)?
                        .ok_or_else(|| damaged("a seat has no player"))
                };
                Ok((row.get(0)?, [player(1)?, player(2)?]))
            },
        )
    }
}
