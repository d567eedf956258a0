//! The archive: every record with its ancestry, as versioned JSON with a record a line.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead, BufReader, Read, Write};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::{Error, Result, refuse};
use crate::input::Input;
use crate::rules::ancestry::Revisions;
use crate::rules::{Game, GameId, Player, Season};
use crate::store::{Db, RecordKind, Selection};

const FORMAT: &str = "scorepad-archive";
const VERSION: u32 = 1;
const MAX_DEPTH: usize = 32;
const MAX_STRING_BYTES: usize = 1 << 16;
const EXPORT_AGAIN: &str = "Write it again with `scorepad export archive -o FILE`.";

/// A record as one laptop knows it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Versioned<T> {
    pub uuid: Uuid,
    /// A game's id where it came from, which it keeps if it can.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    pub revisions: Revisions,
    /// `null` once deleted. The key must be there, so that a cut-down file deletes nothing.
    #[serde(
        deserialize_with = "Option::deserialize",
        bound(deserialize = "T: Deserialize<'de>")
    )]
    pub record: Option<T>,
}

#[derive(Debug, Deserialize)]
pub struct Archive {
    pub players: Vec<Versioned<Player>>,
    pub seasons: Vec<Versioned<Season>>,
    pub games: Vec<Versioned<Game>>,
}

struct Section<'a> {
    db: &'a Db,
    out: &'a mut dyn Write,
    record: RecordKind,
    written: usize,
}

impl<'a> Section<'a> {
    fn begin(db: &'a Db, out: &'a mut dyn Write, record: RecordKind) -> Result<Self> {
        write!(out, ",\n\"{record}s\":[")?;
        Ok(Self {
            db,
            out,
            record,
            written: 0,
        })
    }

    fn add<T: Serialize>(
        &mut self,
        uuid: Uuid,
        id: Option<GameId>,
        record: Option<&T>,
    ) -> Result<()> {
        self.out
            .write_all(if self.written == 0 { b"\n" } else { b",\n" })?;
        self.written += 1;
        let (id, revisions) = (
            id.and_then(|id| id.0.try_into().ok()),
            self.db.revisions(self.record, uuid)?,
        );
        Ok(serde_json::to_writer(
            &mut *self.out,
            &Versioned {
                uuid,
                id,
                revisions,
                record,
            },
        )
        .map_err(io::Error::from)?)
    }

    /// Adds what was deleted, and returns how many records came before that.
    fn end(mut self) -> Result<usize> {
        let living = self.written;
        self.db
            .tombstones(self.record)?
            .into_iter()
            .try_for_each(|uuid| self.add::<()>(uuid, None, None))?;
        self.out.write_all(b"\n]")?;
        Ok(living)
    }
}

/// Writes the selected games with every player, season and deletion. Returns how many games.
pub fn write(db: &Db, selection: &Selection, out: &mut dyn Write) -> Result<usize> {
    write!(out, "{{\"format\":\"{FORMAT}\",\"version\":{VERSION}")?;
    let known: HashSet<Uuid> = db
        .known_players()?
        .iter()
        .map(|player| player.uuid)
        .collect();
    let everyone = db.all_players()?;
    let mut players = Section::begin(db, out, RecordKind::Player)?;
    for player in &everyone {
        let has_alias = || {
            everyone
                .iter()
                .any(|alias| alias.merged_into == Some(player.uuid))
        };
        if known.contains(&player.uuid)
            || !db.revisions(RecordKind::Player, player.uuid)?.0.is_empty()
            || has_alias()
        {
            players.add(player.uuid, None, Some(player))?;
        }
    }
    players.end()?;
    let mut seasons = Section::begin(db, out, RecordKind::Season)?;
    db.seasons()?
        .iter()
        .try_for_each(|season| seasons.add(season.uuid(), None, Some(season)))?;
    seasons.end()?;
    let mut games = Section::begin(db, out, RecordKind::Game)?;
    db.each_pad(selection, |pad| {
        games.add(pad.setup().uuid, Some(pad.id), Some(&pad.game))
    })?;
    let written = games.end()?;
    out.write_all(b"}\n")?;
    Ok(written)
}

impl Archive {
    pub fn read(input: &Input) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<String>,
            version: Option<u32>,
        }
        require_modest(input.text()?)?;
        let broken = |error: serde_json::Error| {
            Error::unreadable(format!("the archive is damaged: {error}"), EXPORT_AGAIN)
        };
        // The header is streamed, so that other JSON is never held in memory.
        let header = match serde_json::from_reader(BufReader::new(input.text()?)) {
            Err(error) if error.is_data() => None,
            header => Some(header.map_err(broken)?),
        };
        match header
            .filter(|header: &Header| header.format.as_deref() == Some(FORMAT))
            .and_then(|header| header.version)
        {
            Some(1..=VERSION) => {}
            Some(newer @ 1..) => refuse!(
                "the archive was written by a newer scorepad (version {newer}; this one reads up to {VERSION})",
                "Upgrade scorepad."
            ),
            _ => refuse!(
                "this JSON is not a scorepad archive",
                "Import a sheet, or the file that `scorepad export archive` writes."
            ),
        }
        let json = io::read_to_string(input.text()?)?;
        let mut archive: Self = serde_json::from_str(&json).map_err(broken)?;
        archive.games.sort_by_key(|game| game.id);
        archive.validate().map_err(|error| {
            error
                .within("the archive is damaged")
                .with_hint(EXPORT_AGAIN)
        })?;
        Ok(archive)
    }

    fn validate(&self) -> Result<()> {
        let players = index(&self.players, |player| player.uuid)?;
        let require_player = |uuid: Uuid| match players.contains_key(&uuid) {
            true => Ok(()),
            false => refuse!("player {uuid} is missing", EXPORT_AGAIN),
        };
        players
            .values()
            .filter_map(|player| player.merged_into)
            .try_for_each(require_player)?;
        index(&self.seasons, Season::uuid)?
            .values()
            .try_for_each(|season| season.validate())?;
        index(&self.games, |game| game.setup.uuid)?;
        for game in self.games.iter().filter_map(|game| game.record.as_ref()) {
            let checked = game
                .setup
                .seats
                .iter()
                .try_for_each(|seat| require_player(seat.player))
                .and_then(|()| game.validate());
            checked
                .map_err(|error| error.within(format_args!("the game of {}", game.setup.date)))?;
        }
        Ok(())
    }
}

/// The living records by UUID, which each must have to itself.
fn index<T>(records: &[Versioned<T>], own_uuid: impl Fn(&T) -> Uuid) -> Result<HashMap<Uuid, &T>> {
    let mut seen = HashSet::new();
    for Versioned { uuid, record, .. } in records {
        if !seen.insert(uuid)
            || record
                .as_ref()
                .is_some_and(|record| own_uuid(record) != *uuid)
        {
            refuse!("{uuid} does not name exactly one record", EXPORT_AGAIN);
        }
    }
    Ok(records
        .iter()
        .filter_map(|entry| Some((entry.uuid, entry.record.as_ref()?)))
        .collect())
}

/// Refuses deep nesting and endless strings before any of the file is held in memory.
fn require_modest(json: impl Read) -> Result<()> {
    let mut json = BufReader::new(json);
    let (mut depth, mut string_bytes, mut escaped) = (0_usize, None::<usize>, false);
    while let chunk @ [_, ..] = json.fill_buf()? {
        for &byte in chunk {
            match (string_bytes, byte) {
                (Some(_), b'"') if !escaped => string_bytes = None,
                (Some(length), _) => {
                    (string_bytes, escaped) = (Some(length + 1), byte == b'\\' && !escaped)
                }
                (None, b'"') => string_bytes = Some(0),
                (None, b'[' | b'{') => depth += 1,
                (None, b']' | b'}') => depth = depth.saturating_sub(1),
                (None, _) => {}
            }
            if depth > MAX_DEPTH || string_bytes > Some(MAX_STRING_BYTES) {
                refuse!(
                    "this JSON is nested too deeply, or has too long a text, to be a scorepad archive",
                    EXPORT_AGAIN
                );
            }
        }
        let length = chunk.len();
        json.consume(length);
    }
    Ok(())
}
