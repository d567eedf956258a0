//! Which players are one person. A merged player stays as an *alias*, and each row's
//! `person_id` is the player at the end of its chain of merges.

use std::collections::HashMap;

use rusqlite::{named_params, params_from_iter};
use uuid::Uuid;

use super::Db;
use super::failure::damaged;
use super::rows::{Columns, columns};
use super::values::{PlayerId, UuidText};
use crate::error::{Result, refuse};
use crate::rules::{GameId, Name, Player, Seat, hints};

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
    struct Link {
        id: PlayerId,
        uuid: UuidText,
        person_id: PlayerId,
    }
}

#[derive(Default)]
pub struct People {
    /// Everyone who is no alias, in name order.
    pub(super) persons: Vec<Player>,
    /// Each player's position in `persons`, in the order of their ids. Standings look up every
    /// seat, and a short list is quicker to halve than a map is to search.
    by_id: Vec<(PlayerId, usize)>,
    by_uuid: HashMap<Uuid, usize>,
}

impl People {
    pub fn guests(&self) -> Vec<Name> {
        let guests = self.persons.iter().filter(|person| person.guest);
        guests.map(|person| person.name.clone()).collect()
    }

    pub(super) fn position_of(&self, player: PlayerId) -> Option<usize> {
        let found = self.by_id.binary_search_by_key(&player, |&(id, _)| id);
        found.ok().map(|index| self.by_id[index].1)
    }

    pub fn is_guest(&self, seat: &Seat) -> bool {
        let position = self.by_uuid.get(&seat.player);
        position.is_some_and(|&position| self.persons[position].guest)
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
    /// The person behind each player. Whatever asks who someone is, or whether they are a
    /// guest, asks this: a seat may be an alias's, and a forgotten player may have a namesake.
    pub fn people(&self) -> Result<People> {
        let mut people = People::default();
        let mut position_of = HashMap::new();
        for (id, person) in self.players_where("person_id = id", [])? {
            position_of.insert(id, people.persons.len());
            people.persons.push(person);
        }
        self.select_each("FROM players ORDER BY id", [], |link: Link| {
            let Some(&position) = position_of.get(&link.person_id) else {
                return Err(damaged("a merge has no player"));
            };
            people.by_id.push((link.id, position));
            people.by_uuid.insert(link.uuid.0, position);
            Ok(())
        })?;
        Ok(people)
    }

    /// Brings `person_id` up to date for a player whose merge has just changed, and for those
    /// merged into them. Halfway through an import the merges may form a circle, which is put
    /// right by the change that breaks it.
    pub(super) fn follow_merge(&self, player: &Player) -> Result<()> {
        self.run(
            "WITH RECURSIVE followers (uuid) AS (
                SELECT :player
                UNION SELECT players.uuid FROM players JOIN followers ON merged_into = followers.uuid)
             UPDATE players
             SET person_id = coalesce((SELECT person_id FROM players WHERE uuid = :into),
                                      (SELECT id FROM players WHERE uuid = :player))
             WHERE uuid IN followers",
            named_params! {
                ":player": UuidText(player.uuid),
                ":into": player.merged_into.map(UuidText),
            },
        )
    }

    /// Refuses two known players with one name, or one person with two seats in a game.
    pub fn require_distinct_people(&self, only_game: Option<GameId>) -> Result<()> {
        if let Some(name) = self.shared_name()? {
            refuse!(
                "two players would be called {name}",
                hints::rename_player(name.as_str())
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
                hints::rename_player(one.as_str())
            );
        }
        let cause =
            format!("{one} and {other} both played in game {game}, so they cannot be one person");
        let reseat = hints::give_seat_away(game, double.person.as_str());
        refuse!("{cause}", "Keep them apart under two names.", reseat)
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
