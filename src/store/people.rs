//! Which players are one person. A merged player stays as an *alias*, and each row's
//! `person_id` is the player at the end of its chain of merges.
//!
//! No index leads from a person to their aliases. A query that went that way for each player
//! would cost the square of the players, so these go from alias to person.

use std::collections::{HashMap, HashSet};

use rusqlite::{ToSql, params_from_iter};
use uuid::Uuid;

use super::Db;
use super::failure::damaged;
use super::rows::{Columns, columns};
use super::values::{PlayerId, UuidText};
use crate::error::{Error, Result, refuse};
use crate::hint::Hint;
use crate::rules::{GameId, Name, Player};

/// The aliases of each person who has any.
pub type Aliases = HashMap<PlayerId, Vec<PlayerId>>;

/// Defines `people`: the right `person_id` of each player who is or was an alias. A chain
/// that never ends gives no row.
pub const PEOPLE: &str = "WITH RECURSIVE
    chains (id, reached, next) AS (
        SELECT id, id, merged_into FROM players WHERE merged_into IS NOT NULL OR person_id <> id
        UNION
        SELECT chains.id, players.id, players.merged_into
        FROM chains JOIN players ON players.uuid = chains.next),
    people (id, person_id) AS (SELECT id, reached FROM chains WHERE next IS NULL)";

columns! {
    /// A player's place in a chain of merges.
    struct Link {
        id: PlayerId,
        person_id: PlayerId,
        target: Option<PlayerId> =
            "(SELECT id FROM players target WHERE target.uuid = players.merged_into)",
    }
}

columns! {
    /// One person in two seats of a game.
    struct DoubleSeat {
        game_id: GameId,
        one: UuidText = "min(sitter.uuid)",
        other: UuidText = "max(sitter.uuid)",
        person: Name = "(SELECT name FROM players WHERE id = sitter.person_id)",
    }
}

impl Db {
    /// Brings `person_id` up to date for a player whose merge has just changed, and for those
    /// merged into them. Nobody else is read, so that an import of many merges stays quick.
    pub(super) fn follow_merge(&self, player: Uuid) -> Result<()> {
        let link = self.link("uuid", UuidText(player))?;
        let moving = self.with_followers(&link)?;
        let person = match link.target {
            // Halfway through an import, the merges may form a circle.
            Some(target) if !moving.contains(&target) => self.link("id", target)?.person_id,
            _ => link.id,
        };
        for &id in &moving {
            self.run(
                "UPDATE players SET person_id = ? WHERE id = ?",
                [person, id],
            )?;
        }
        if let Some(aliases) = &mut *self.aliases.borrow_mut() {
            let left_behind = aliases.entry(link.person_id).or_default();
            left_behind.retain(|alias| !moving.contains(alias));
            let arriving = moving.into_iter().filter(|&id| id != person);
            aliases.entry(person).or_default().extend(arriving);
        }
        Ok(())
    }

    fn link(&self, column: &str, value: impl ToSql) -> Result<Link> {
        let sql = Link::select(&format!("FROM players WHERE {column} = ?"));
        self.first(&sql, [value], Link::read)?
            .ok_or_else(|| damaged("a merge has no player"))
    }

    /// A player, and everyone whose chain of merges runs through them.
    fn with_followers(&self, player: &Link) -> Result<HashSet<PlayerId>> {
        let mut family = self.aliases_of(player.person_id)?;
        family.push(player.person_id);
        let mut merged_into: HashMap<PlayerId, Vec<PlayerId>> = HashMap::new();
        for member in family {
            if let Some(target) = self.link("id", member)?.target {
                merged_into.entry(target).or_default().push(member);
            }
        }
        let mut found = HashSet::new();
        let mut waiting = vec![player.id];
        while let Some(id) = waiting.pop() {
            found.insert(id);
            waiting.extend(merged_into.remove(&id).unwrap_or_default());
        }
        Ok(found)
    }

    /// Whether a person has a seat in any game, under any of their names.
    pub(super) fn has_played(&self, person: PlayerId) -> Result<bool> {
        if self.has_seat(person)? {
            return Ok(true);
        }
        for alias in self.aliases_of(person)? {
            if self.has_seat(alias)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_seat(&self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT game_id FROM seats WHERE player_id = ? LIMIT 1";
        Ok(self.value::<GameId>(sql, [player])?.is_some())
    }

    fn aliases_of(&self, person: PlayerId) -> Result<Vec<PlayerId>> {
        let mut remembered = self.aliases.borrow_mut();
        let aliases = match &mut *remembered {
            Some(aliases) => aliases,
            unread => unread.insert(self.read_aliases()?),
        };
        Ok(aliases.get(&person).cloned().unwrap_or_default())
    }

    fn read_aliases(&self) -> Result<Aliases> {
        let mut aliases = Aliases::new();
        self.each(
            "SELECT id, person_id FROM players WHERE person_id <> id",
            [],
            |row| {
                let of_person = aliases.entry(row.get("person_id")?).or_default();
                of_person.push(row.get("id")?);
                Ok(())
            },
        )?;
        Ok(aliases)
    }

    /// Refuses two known players with one name, or one person with two seats in a game.
    pub fn require_distinct_people(&self, only_game: Option<GameId>) -> Result<()> {
        if let Some(name) = self.shared_name()? {
            refuse!(
                "two players would be called {name}",
                Hint::RenamePlayer(name.to_string())
            );
        }
        let Some(double) = self.double_seat(only_game)? else {
            return Ok(());
        };
        let game = double.game_id;
        let [one, other] = self.sitters(&double)?.map(|player| player.name);
        if one.key() == other.key() {
            refuse!(
                "two players in game {game} would both be called {one}",
                Hint::RenamePlayer(one.to_string())
            );
        }
        let cause =
            format!("{one} and {other} both played in game {game}, so they cannot be one person");
        let player = double.person.to_string();
        Err(Error::refused(cause, "Keep them apart under two names.")
            .or_hint(Hint::ReplacePlayer { game, player }))
    }

    /// A name that two known players have.
    fn shared_name(&self) -> Result<Option<Name>> {
        let repeated = "name_key IN
            (SELECT name_key FROM players GROUP BY name_key HAVING count(*) > 1)";
        let players = self.known_players_where(repeated, [])?;
        let pair = players
            .windows(2)
            .find(|pair| pair[0].name.key() == pair[1].name.key());
        Ok(pair.map(|pair| pair[0].name.clone()))
    }

    fn double_seat(&self, only_game: Option<GameId>) -> Result<Option<DoubleSeat>> {
        let condition = match only_game {
            Some(_) => "game_id = ?",
            None => "true",
        };
        let sql = DoubleSeat::select(&format!(
            "FROM seats CROSS JOIN players sitter ON sitter.id = seats.player_id
             WHERE {condition} GROUP BY game_id, sitter.person_id HAVING count(*) > 1"
        ));
        self.first(&sql, params_from_iter(only_game), DoubleSeat::read)
    }

    fn sitters(&self, double: &DoubleSeat) -> Result<[Player; 2]> {
        let sitter = |uuid: &UuidText| {
            self.player(uuid.0)?
                .ok_or_else(|| damaged("a seat has no player"))
        };
        Ok([sitter(&double.one)?, sitter(&double.other)?])
    }
}
