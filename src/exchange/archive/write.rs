//! Writes an archive, holding one game at a time.

use std::collections::HashSet;
use std::io::{self, Write};

use serde::Serialize;
use uuid::Uuid;

use super::{FORMAT, VERSION, Versioned};
use crate::error::Result;
use crate::rules::{GameId, Player};
use crate::store::{Db, RecordKind, Selection};

/// Writes the selected games with every player, season and deletion. Returns how many games.
pub fn write(db: &Db, selection: &Selection, out: &mut dyn Write) -> Result<usize> {
    write!(out, "{{\"format\":\"{FORMAT}\",\"version\":{VERSION}")?;

    let mut players = Section::begin(db, out, RecordKind::Player)?;
    for player in players_worth_sending(db)? {
        players.add(player.uuid, None, Some(&player))?;
    }
    players.end()?;

    let mut seasons = Section::begin(db, out, RecordKind::Season)?;
    for season in db.seasons()? {
        seasons.add(season.uuid(), None, Some(&season))?;
    }
    seasons.end()?;

    let mut games = Section::begin(db, out, RecordKind::Game)?;
    db.each_game(selection, |game| {
        games.add(game.setup().uuid, Some(game.id), Some(&game.record))
    })?;
    let games_written = games.written;
    games.end()?;

    out.write_all(b"}\n")?;
    Ok(games_written)
}

/// Everyone but the names that were once typed and have left no trace.
fn players_worth_sending(db: &Db) -> Result<Vec<Player>> {
    let everyone = db.all_players()?;
    let mut in_use: HashSet<Uuid> = HashSet::new();
    in_use.extend(db.known_players()?.iter().map(|player| player.uuid));
    in_use.extend(everyone.iter().filter_map(|alias| alias.merged_into));
    let mut wanted = Vec::new();
    for player in everyone {
        if in_use.contains(&player.uuid)
            || !db.revisions(RecordKind::Player, player.uuid)?.is_empty()
        {
            wanted.push(player);
        }
    }
    Ok(wanted)
}

/// The list of one kind of record.
struct Section<'a> {
    db: &'a Db,
    out: &'a mut dyn Write,
    kind: RecordKind,
    written: usize,
}

impl<'a> Section<'a> {
    fn begin(db: &'a Db, out: &'a mut dyn Write, kind: RecordKind) -> Result<Self> {
        write!(out, ",\n\"{kind}s\":[")?;
        Ok(Self {
            db,
            out,
            kind,
            written: 0,
        })
    }

    fn add<T: Serialize>(
        &mut self,
        uuid: Uuid,
        id: Option<GameId>,
        record: Option<&T>,
    ) -> Result<()> {
        let versioned = Versioned {
            uuid,
            id: id.and_then(|id| id.0.try_into().ok()),
            revisions: self.db.revisions(self.kind, uuid)?,
            record,
        };
        let separator = if self.written == 0 { "\n" } else { ",\n" };
        self.out.write_all(separator.as_bytes())?;
        serde_json::to_writer(&mut *self.out, &versioned).map_err(io::Error::from)?;
        self.written += 1;
        Ok(())
    }

    /// Adds what was deleted, and closes the list.
    fn end(mut self) -> Result<()> {
        for uuid in self.db.tombstones(self.kind)? {
            self.add::<()>(uuid, None, None)?;
        }
        self.out.write_all(b"\n]")?;
        Ok(())
    }
}
