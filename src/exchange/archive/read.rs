//! Reads an archive, and checks all of it before any is merged.

use std::collections::HashSet;
use std::io::{BufReader, Read};

use serde::Deserialize;
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{EXPORT_AGAIN, FORMAT, VERSION, Versioned};
use crate::calendar::Date;
use crate::error::{Error, Result, refuse};
use crate::exchange::MOST_GAMES;
use crate::input::{Input, MAX_BYTES, too_large};
use crate::rules::{Game, Player, Season};

const EXPORT_IN_PARTS: &str =
    "Export it in parts, with `scorepad export archive --season NAME`, and import each.";

// With the limit on a file's size, these keep an import within 2 GB of memory.
/// Players, seasons or games, deleted ones included.
const MOST_RECORDS: usize = 2 * MOST_GAMES;
const MOST_MEGABYTES_A_GAME: usize = 64;
/// More than fit in a file at their real length.
const MOST_REVISIONS: usize = 16_000_000;

#[derive(Debug)]
pub struct Archive {
    pub players: Vec<Versioned<Player>>,
    pub seasons: Vec<Versioned<Season>>,
    /// In the order of their ids.
    pub games: Vec<Versioned<PackedGame>>,
}

/// A sound game, kept as its JSON until it is needed. Unpacked, it can be ten times the size.
#[derive(Debug)]
pub struct PackedGame {
    json: Box<RawValue>,
    pub date: Date,
    /// Who has a seat in it.
    pub players: Vec<Uuid>,
}

/// An archive that has not been checked.
#[derive(Deserialize)]
struct Contents {
    players: Vec<Versioned<Player>>,
    seasons: Vec<Versioned<Season>>,
    games: Vec<Versioned<Box<RawValue>>>,
}

impl Archive {
    pub fn read(input: &Input) -> Result<Self> {
        require_known_version(input)?;
        let json = whole_text(input)?;
        let contents: Contents =
            serde_json::from_str(&json).map_err(|error| damaged(unreadable(error)))?;
        drop(json);

        let games = contents.games.iter().flat_map(|game| &game.record).count();
        if games > MOST_GAMES {
            refuse!(
                "the archive has {games} games, more than the limit of {MOST_GAMES}",
                EXPORT_IN_PARTS
            );
        }
        require_few_enough(&contents.players)?;
        require_few_enough(&contents.seasons)?;
        require_few_enough(&contents.games)?;
        contents.check().map_err(damaged)
    }

    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.seasons.is_empty() && self.games.is_empty()
    }
}

impl PackedGame {
    pub fn unpack(&self) -> Result<Game> {
        serde_json::from_str(self.json.get()).map_err(unreadable)
    }

    fn check(uuid: Uuid, json: Box<RawValue>, players: &HashSet<Uuid>) -> Result<Self> {
        if json.get().len() > MOST_MEGABYTES_A_GAME << 20 {
            refuse!(
                "game {uuid} is over the limit of {MOST_MEGABYTES_A_GAME} MB",
                EXPORT_AGAIN
            );
        }
        let game: Game = serde_json::from_str(json.get())
            .map_err(|error| unreadable(error).within(format_args!("game {uuid}")))?;
        require_own_uuid(uuid, game.setup.uuid)?;
        let date = game.setup.date;
        check_game(&game, players)
            .map_err(|error| error.within(format_args!("the game of {date}")))?;
        Ok(Self {
            json,
            date,
            players: game.setup.seats.iter().map(|seat| seat.player).collect(),
        })
    }
}

impl Contents {
    fn check(self) -> Result<Archive> {
        require_distinct(&self.players)?;
        require_distinct(&self.seasons)?;
        require_distinct(&self.games)?;
        let players = check_players(&self.players)?;
        for entry in &self.seasons {
            if let Some(season) = &entry.record {
                require_own_uuid(entry.uuid, season.uuid())?;
                season.validate()?;
            }
        }
        let mut games = Vec::with_capacity(self.games.len());
        for entry in self.games {
            let check = |json| PackedGame::check(entry.uuid, json, &players);
            games.push(Versioned {
                uuid: entry.uuid,
                id: entry.id,
                revisions: entry.revisions,
                record: entry.record.map(check).transpose()?,
            });
        }
        games.sort_by_key(|game| game.id);
        Ok(Archive {
            players: self.players,
            seasons: self.seasons,
            games,
        })
    }
}

/// Text can grow as it is decoded, so the limit on a file's size is applied again.
fn whole_text(input: &Input) -> Result<String> {
    let mut json = String::with_capacity(input.size as usize);
    let mut text = input.text()?.take(MAX_BYTES + 1);
    let length = text.read_to_string(&mut json)?;
    if length as u64 > MAX_BYTES {
        return Err(too_large("the archive, as UTF-8,"));
    }
    Ok(json)
}

/// The header is streamed, so that other JSON is never held in memory.
fn require_known_version(input: &Input) -> Result<()> {
    #[derive(Default, Deserialize)]
    struct Header {
        format: Option<String>,
        version: Option<u32>,
    }
    let header = match serde_json::from_reader(BufReader::new(input.text()?)) {
        Ok(header) => header,
        Err(error) if error.is_data() => Header::default(),
        Err(error) => return Err(damaged(unreadable(error))),
    };
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(1..=VERSION)) => Ok(()),
        (Some(FORMAT), Some(newer @ 1..)) => refuse!(
            "the archive was written by a newer scorepad (version {newer}; this one reads up \
             to {VERSION})",
            "Upgrade scorepad."
        ),
        _ => refuse!(
            "this JSON is not a scorepad archive, and JSON from other apps is not read",
            "Import a sheet, or the file that `scorepad export archive` writes."
        ),
    }
}

/// Returns the players that a game may seat.
fn check_players(entries: &[Versioned<Player>]) -> Result<HashSet<Uuid>> {
    let mut players = HashSet::new();
    for entry in entries {
        if let Some(player) = &entry.record {
            require_own_uuid(entry.uuid, player.uuid)?;
            players.insert(player.uuid);
        }
    }
    for player in entries.iter().flat_map(|entry| &entry.record) {
        if let Some(person) = player.merged_into {
            require_player(person, &players)?;
        }
    }
    Ok(players)
}

fn check_game(game: &Game, players: &HashSet<Uuid>) -> Result<()> {
    let mut seated = HashSet::new();
    for seat in &game.setup.seats {
        let player = seat.player;
        require_player(player, players)?;
        if seated.contains(&player) {
            refuse!("player {player} has two seats", EXPORT_AGAIN);
        }
        seated.insert(player);
    }
    game.validate()
}

fn require_player(uuid: Uuid, players: &HashSet<Uuid>) -> Result<()> {
    if !players.contains(&uuid) {
        refuse!("player {uuid} is missing", EXPORT_AGAIN);
    }
    Ok(())
}

fn require_few_enough<T>(entries: &[Versioned<T>]) -> Result<()> {
    let revisions: usize = entries.iter().map(|entry| entry.revisions.0.len()).sum();
    if entries.len() > MOST_RECORDS || revisions > MOST_REVISIONS {
        let limit = format!("{MOST_RECORDS} records or {MOST_REVISIONS} revisions");
        refuse!(
            "a list in the archive is over the limit of {limit}",
            EXPORT_IN_PARTS
        );
    }
    Ok(())
}

fn require_distinct<T>(entries: &[Versioned<T>]) -> Result<()> {
    let mut seen = HashSet::new();
    for Versioned { uuid, .. } in entries {
        let is_first = seen.insert(uuid);
        if !is_first {
            refuse!("{uuid} names more than one record", EXPORT_AGAIN);
        }
    }
    Ok(())
}

fn require_own_uuid(listed: Uuid, own: Uuid) -> Result<()> {
    if listed != own {
        refuse!("record {own} is listed as {listed}", EXPORT_AGAIN);
    }
    Ok(())
}

fn unreadable(error: serde_json::Error) -> Error {
    Error::unreadable(error.to_string(), EXPORT_AGAIN)
}

fn damaged(error: Error) -> Error {
    error
        .within("the archive is damaged")
        .with_hint(EXPORT_AGAIN)
}
