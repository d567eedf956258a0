//! Final places and points, from stored figures, without reading any round.

use std::collections::BTreeMap;

use rusqlite::named_params;

use super::failure::damaged;
use super::find::IN_ORDER;
use super::rows::columns;
use super::values::PlayerId;
use super::{Db, Selection};
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::{GameId, Kind, Name};
use crate::stats::{Finish, GameResult, Results};

columns! {
    struct NameRow {
        player: PlayerId = "sitter.id",
        name: Name = "person.name",
    }
}

columns! {
    struct GameRow {
        id: GameId,
        kind: Kind,
        date: Date,
    }
}

columns! {
    /// The types are narrow, so that the sums over a damaged file cannot overflow.
    struct FinishRow {
        game_id: GameId,
        player_id: PlayerId,
        place: u8,
        points: i32 = "total - start_points",
    }
}

/// Everyone's name, and which of them each player goes by.
#[derive(Default)]
struct Names {
    list: Vec<Name>,
    index_of: BTreeMap<PlayerId, usize>,
}

/// Where a game is in [`Results::games`].
struct Slot {
    game: GameId,
    index: usize,
}

impl Db {
    pub fn results(&self, selection: &Selection) -> Result<Results> {
        let names = self.names()?;
        let mut games = Vec::new();
        let mut slots = Vec::new();
        let condition = selection.condition();
        let from = format!("FROM games g WHERE {} ORDER BY {IN_ORDER}", condition.sql);
        self.select_each(&from, condition.params(), |row: GameRow| {
            slots.push(Slot {
                game: row.id,
                index: games.len(),
            });
            games.push(GameResult {
                kind: row.kind,
                date: row.date,
                finishes: Vec::new(),
            });
            Ok(())
        })?;
        self.add_finishes(&mut games, slots, &names)?;
        games.retain(|game| !game.finishes.is_empty());
        Ok(Results {
            names: names.list,
            games,
        })
    }

    fn names(&self) -> Result<Names> {
        let mut names = Names::default();
        let from = "FROM players sitter CROSS JOIN players person ON person.id = sitter.person_id
            ORDER BY person.id";
        self.select_each(from, [], |row: NameRow| {
            if names.list.last() != Some(&row.name) {
                names.list.push(row.name);
            }
            names.index_of.insert(row.player, names.list.len() - 1);
            Ok(())
        })?;
        Ok(names)
    }

    /// Walks the seats and the games side by side in id order, which is quicker than a join.
    fn add_finishes(
        &self,
        games: &mut [GameResult],
        mut slots: Vec<Slot>,
        names: &Names,
    ) -> Result<()> {
        slots.sort_unstable_by_key(|slot| slot.game);
        let (Some(first), Some(last)) = (slots.first(), slots.last()) else {
            return Ok(());
        };
        let from = "FROM seats WHERE game_id BETWEEN :first AND :last AND counts ORDER BY game_id";
        let range = named_params! {":first": first.game, ":last": last.game};
        let mut next = 0;
        self.select_each(from, range, |row: FinishRow| {
            while slots.get(next).is_some_and(|slot| slot.game < row.game_id) {
                next += 1;
            }
            let Some(slot) = slots.get(next).filter(|slot| slot.game == row.game_id) else {
                return Ok(());
            };
            let Some(&player) = names.index_of.get(&row.player_id) else {
                return Err(damaged("a seat has no player"));
            };
            games[slot.index].finishes.push(Finish {
                player,
                place: row.place.into(),
                points: row.points.into(),
            });
            Ok(())
        })
    }
}
