//! Questions about games and players.

use super::App;
use crate::error::{Error, Fault, Result, refuse};
use crate::rules::{
    GameId, HouseRules, Kind, KindOrTitle, LoadedGame, OtherTitle, Player, Status, other,
};
use crate::sheets::export::{Sink, write_games};
use crate::stats::Period;
use crate::store::{Appearances, Db, Selection};
use crate::words::{Keyword, quote, series};

/// Which games to list. What is `None` or empty does not narrow the choice.
#[derive(Debug, Clone, Default)]
pub struct GameFilter {
    pub season: Option<String>,
    pub kind: Option<KindOrTitle>,
    pub status: Option<Status>,
    /// Everyone named here sat in the game.
    pub players: Vec<String>,
    pub game: Option<GameId>,
    /// Only the latest so many.
    pub limit: Option<usize>,
}

pub struct GameList {
    pub period: Period,
    /// Oldest first.
    pub games: Vec<LoadedGame>,
    /// How many more matched than the limit allows.
    pub earlier: usize,
    /// `None` only where there is no game at all.
    pub current: Option<GameId>,
}

/// The games that a filter matches, split at its limit.
struct Matches {
    period: Period,
    latest: Vec<GameId>,
    earlier: usize,
}

impl App {
    /// The game with this id, or else the current one.
    pub fn game(&self, id: Option<GameId>) -> Result<LoadedGame> {
        self.store.read(|db| self.find_game(db, id))
    }

    /// As [`Self::game`], or `None` if there is no such game.
    pub fn game_if_any(&self, id: Option<GameId>) -> Result<Option<LoadedGame>> {
        self.store.read(|db| match id.or(db.current_game()?) {
            Some(id) => db.game_if_any(id),
            None => Ok(None),
        })
    }

    pub fn games(&self, filter: &GameFilter) -> Result<GameList> {
        self.store.read(|db| {
            let matches = self.matches(db, filter)?;
            let games = matches.latest.iter().map(|&id| db.game(id));
            Ok(GameList {
                period: matches.period,
                games: games.collect::<Result<_>>()?,
                earlier: matches.earlier,
                current: db.current_game()?,
            })
        })
    }

    pub fn current_game_id(&self) -> Result<Option<GameId>> {
        self.store.read(Db::current_game)
    }

    /// The latest `limit` games, or only those of one `status`. The latest is last.
    pub fn latest_games(&self, status: Option<Status>, limit: usize) -> Result<Vec<LoadedGame>> {
        let selection = Selection {
            status,
            ..Selection::default()
        };
        self.store.read(|db| db.latest_games(&selection, limit))
    }

    /// As [`Self::games`], a row at a time, for a list of any length.
    pub fn write_games(&self, filter: &GameFilter, sink: &mut dyn Sink) -> Result<()> {
        self.store.read_at_length(|db| {
            let matches = self.matches(db, filter)?;
            write_games(db, &matches.latest, &matches.period.title(), sink)?;
            Ok(())
        })
    }

    fn matches(&self, db: &Db, filter: &GameFilter) -> Result<Matches> {
        let period = match &filter.season {
            Some(typed) => db.period(Some(typed), None, self.today())?,
            None => Period::All,
        };
        let mut players = Vec::new();
        for name in &filter.players {
            players.push(db.find_player(name)?.uuid);
        }
        let selection = Selection {
            days: period.days(),
            kind: kind_within(&period, known_kind(db, filter.kind.as_ref())?)?,
            status: filter.status,
            players,
            game: filter.game,
        };
        let mut ids = db.game_ids(&selection)?;
        let earlier = filter
            .limit
            .map_or(0, |limit| ids.len().saturating_sub(limit));
        let latest = ids.split_off(earlier);
        Ok(Matches {
            period,
            latest,
            earlier,
        })
    }

    /// The titles of the other games on record.
    pub fn other_titles(&self) -> Result<Vec<OtherTitle>> {
        self.store.read(Db::other_titles)
    }

    /// The rules by which each of those titles was played last. An imported game has no hand total,
    /// so that may be an earlier one's.
    pub fn rules_of_titles(&self) -> Result<Vec<other::Rules>> {
        self.store.read(|db| {
            let mut each = Vec::new();
            for title in db.other_titles()? {
                if let Some(id) = db.last_of_title(&title.clone().into())?
                    && let HouseRules::Other(mut rules) = db.game(id)?.record.setup.rules
                {
                    rules.hand_totals = db.last_hand_totals(&title)?;
                    each.push(rules);
                }
            }
            Ok(each)
        })
    }

    /// Everyone with a game or a profile, in name order.
    pub fn players(&self) -> Result<Vec<Player>> {
        self.store.read(Db::known_players)
    }

    /// As [`Self::players`], with how much each has played.
    pub fn roster(&self) -> Result<Vec<Appearances>> {
        self.store.read(Db::roster)
    }
}

/// Refuses a title that no game has, which is likelier a slip than a wish for an empty list.
pub(super) fn known_kind(db: &Db, wanted: Option<&KindOrTitle>) -> Result<Option<KindOrTitle>> {
    let Some(KindOrTitle::Title(title)) = wanted else {
        return Ok(wanted.cloned());
    };
    let Some(known) = db.known_title(title)? else {
        let mut choices: Vec<String> = Kind::ALL.iter().map(ToString::to_string).collect();
        choices.extend(db.other_titles()?.iter().map(ToString::to_string));
        let cause = format!(
            "no game is of the kind or title {}",
            quote(&title.to_string())
        );
        return Err(Error::new(
            Fault::Usage,
            cause,
            format!("Use {}.", series(choices, "or")),
        ));
    };
    Ok(Some(KindOrTitle::Title(known)))
}

/// The games that are `wanted`, of those that the period holds.
pub(super) fn kind_within(
    period: &Period,
    wanted: Option<KindOrTitle>,
) -> Result<Option<KindOrTitle>> {
    let Some(only) = period.only_title() else {
        return Ok(wanted);
    };
    let held = KindOrTitle::from(only);
    if wanted.is_some_and(|wanted| wanted != held && wanted != KindOrTitle::Kind(only.kind())) {
        refuse!(
            "{period} holds only {only}",
            "Choose another season, or a year."
        );
    }
    Ok(Some(held))
}
