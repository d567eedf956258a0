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
use crate::rules::{GameId, Kind, Name, OtherTitle, Title};
use crate::stats::{Contender, Finish, GameResult, Results};

/// More than any game can give. It keeps the sums over a damaged file from overflowing.
const MOST_POINTS: i64 = 1 << 40;

columns! {
    struct NameRow {
        player: PlayerId = "sitter.id",
        name: Name = "person.name",
        guest: bool = "person.guest",
    }
}

columns! {
    struct GameRow {
        id: GameId,
        kind: Kind,
        title: Option<OtherTitle>,
        low_wins: bool,
        date: Date,
    }
}

columns! {
    struct FinishRow {
        game_id: GameId,
        player_id: PlayerId,
        place: u8,
        points: i64 = "total - start_points",
    }
}

impl GameRow {
    fn title(&self) -> Result<Title> {
        match (self.kind, &self.title) {
            (Kind::Blocks, _) => Ok(Title::Blocks),
            (Kind::Superior, _) => Ok(Title::Superior),
            (Kind::Other, Some(title)) => Ok(Title::Other(title.clone())),
            (Kind::Other, None) => Err(damaged("games.title is empty")),
        }
    }
}

/// Everyone's name, and which of them each player goes by.
#[derive(Default)]
struct Names {
    list: Vec<Contender>,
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
                title: row.title()?,
                low_wins: row.low_wins,
                has_points: true,
                date: row.date,
                finishes: Vec::new(),
            });
            Ok(())
        })?;
        slots.sort_unstable_by_key(|slot| slot.game);
        self.add_finishes(&mut games, &slots, &names)?;
        self.mark_games_without_points(&mut games, &slots)?;
        games.retain(|game| !game.finishes.is_empty());
        Ok(Results {
            players: names.list,
            games,
        })
    }

    fn names(&self) -> Result<Names> {
        let mut names = Names::default();
        let from = "FROM players sitter CROSS JOIN players person ON person.id = sitter.person_id
            ORDER BY person.id";
        self.select_each(from, [], |row: NameRow| {
            if names.list.last().is_none_or(|last| last.name != row.name) {
                names.list.push(Contender {
                    name: row.name,
                    is_guest: row.guest,
                });
            }
            names.index_of.insert(row.player, names.list.len() - 1);
            Ok(())
        })?;
        Ok(names)
    }

    /// A game may be known by its order alone. Only one in which nobody scored is looked up.
    fn mark_games_without_points(&self, games: &mut [GameResult], slots: &[Slot]) -> Result<()> {
        let sql = "SELECT rounds > 0
                OR EXISTS (SELECT 1 FROM seats WHERE game_id = id AND given_total IS NOT NULL)
            FROM games WHERE id = ?";
        for slot in slots {
            let game = &mut games[slot.index];
            if game.finishes.iter().all(|finish| finish.points == 0) {
                game.has_points = self.value(sql, [slot.game])? == Some(true);
            }
        }
        Ok(())
    }

    /// Walks the seats and the games side by side in id order, which is quicker than a join.
    fn add_finishes(&self, games: &mut [GameResult], slots: &[Slot], names: &Names) -> Result<()> {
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
                points: row.points.clamp(-MOST_POINTS, MOST_POINTS),
            });
            Ok(())
        })
    }
}
