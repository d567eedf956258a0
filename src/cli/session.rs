//! What every command shares: the database, the game in question, and how to answer.

use std::cell::Cell;
use std::env;
use std::path::PathBuf;
use std::time::Duration;

use console::Term;
use etcetera::BaseStrategy;
use serde_json::Value;

use super::output;
use crate::calendar::{Date, Instant};
use crate::error::{Error, Fault, Result, refuse};
use crate::hint::Warning;
use crate::rules::{Game, GameId, Pad, Status, Warnings};
use crate::store::{Change, Db, Lineage, Selection, Store};
use crate::view::{self, Page};
use crate::words::{join, quote, series};

const USUAL_WAIT_SECONDS: u32 = 10;

#[derive(Clone)]
pub struct Session {
    pub store: Store,
    pub json: bool,
    /// From `--game` or `SCOREPAD_GAME`.
    pub game: Option<GameId>,
    /// From `--game` alone, which is all that may narrow a list.
    pub game_flag: Option<GameId>,
    pub guided: bool,
    written: Cell<bool>,
}

/// What an edit of a game did.
pub struct Done {
    /// For the history, and for `undo` to quote.
    pub summary: String,
    pub warnings: Warnings,
}

impl Done {
    pub fn new(summary: impl Into<String>) -> Self {
        Self::warning(summary, Vec::new())
    }

    pub fn warning(summary: impl Into<String>, warnings: Warnings) -> Self {
        Self {
            summary: summary.into(),
            warnings,
        }
    }
}

/// How play was typed.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// With no name in it, it would fit any table.
    pub nameless: bool,
    pub dry_run: bool,
}

pub struct Changed {
    pub before: Pad,
    pub after: Pad,
    pub summary: String,
}

fn variable<T: std::str::FromStr>(name: &str) -> Result<Option<T>> {
    let unreadable = |text: &str| {
        Error::unreadable(
            format!("{name} is {}, which is not a whole number", quote(text)),
            "Correct it or unset it.",
        )
    };
    env::var(name)
        .ok()
        .filter(|text| !text.is_empty())
        .map(|text| text.trim().parse().map_err(|_| unreadable(&text)))
        .transpose()
}

fn usual_database() -> Result<PathBuf> {
    if let Some(path) = env::var_os("SCOREPAD_DB").filter(|path| !path.is_empty()) {
        return Ok(path.into());
    }
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(folders) => Ok(folders.data_dir().join("scorepad").join("scorepad.db")),
        Err(_) => refuse!(
            "there is no home folder to keep the database in",
            "Name a file with --db or SCOREPAD_DB."
        ),
    }
}

pub fn today() -> Result<Date> {
    Ok(Instant::now()?.local_date())
}

impl Session {
    pub fn new(db: Option<PathBuf>, game_flag: Option<GameId>, json: bool) -> Result<Self> {
        let wait = Duration::from_secs(
            variable("SCOREPAD_WAIT")?
                .unwrap_or(USUAL_WAIT_SECONDS)
                .min(86_400)
                .into(),
        );
        let game = if game_flag.is_some() {
            game_flag
        } else {
            variable("SCOREPAD_GAME")?
        };
        Ok(Self {
            store: Store::new(db.map_or_else(usual_database, Ok)?, wait),
            json,
            game,
            game_flag,
            guided: false,
            written: Cell::new(false),
        })
    }

    /// The same session, bound to one game.
    pub fn at_game(&self, game: Option<GameId>) -> Self {
        Self {
            game: game.or(self.game),
            game_flag: None,
            ..self.clone()
        }
    }

    /// A warning that `SCOREPAD_GAME` will keep later commands from the game just chosen.
    pub fn pinned_elsewhere(&self, chosen: GameId) -> Option<Warning> {
        let pinned = self
            .game
            .filter(|&id| id != chosen && self.game_flag.is_none() && !self.guided)?;
        Some(Warning::new(format!(
            "SCOREPAD_GAME is {pinned}, so commands here still act on that game, not on game {chosen}"
        )))
    }

    pub fn has_written(&self) -> bool {
        self.written.get()
    }

    pub fn note_written(&self) {
        self.written.set(true);
    }

    /// As [`Store::read`], and points out a path with no database, which may be mistyped.
    pub fn read<T>(&self, query: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        if !self.store.exists() && !self.guided {
            output::warn(&[Warning::new(format!(
                "there is no database at {} yet",
                self.store.path().display()
            ))]);
        }
        self.store.read(query)
    }

    pub fn write<T>(&self, edit: impl FnMut(&mut Change) -> Result<T>) -> Result<T> {
        self.store.write(edit).inspect(|_| self.note_written())
    }

    pub fn pad(&self, db: &Db) -> Result<Pad> {
        match self
            .game
            .map_or_else(|| db.current_game(), |id| Ok(Some(id)))?
        {
            Some(id) => db.pad(id),
            None => {
                let path = self.store.path().display();
                refuse!("there is no game yet in {path}", view::lists::HOW_TO_START)
            }
        }
    }

    /// Prints the JSON or draws the page, whichever was asked for.
    pub fn answer(
        &self,
        json: impl FnOnce() -> Result<Value>,
        draw: impl FnOnce(&mut Page) -> Result<()>,
    ) -> Result<()> {
        if self.json {
            output::print(format!("{:#}\n", json()?))
        } else {
            self.draw(draw)
        }
    }

    pub fn draw(&self, draw: impl FnOnce(&mut Page) -> Result<()>) -> Result<()> {
        let mut page = Page::new(output::width(&Term::stdout()), self.guided);
        draw(&mut page)?;
        output::print(page.into_text())
    }

    pub fn tell(&self, json: Value, text: String) -> Result<()> {
        self.answer(
            || Ok(json),
            |page| {
                page.say(text);
                Ok(())
            },
        )
    }

    pub fn show_game(&self, pad: &Pad, draw: impl FnOnce(&mut Page) -> Result<()>) -> Result<()> {
        self.answer(|| view::json::game(pad), draw)
    }

    /// Applies `edit` to a copy of the game in question, and stores the copy if it agrees.
    pub fn change_game(
        &self,
        manner: Manner,
        edit: impl Fn(&Db, &mut Game) -> Result<Done>,
    ) -> Result<Changed> {
        let attempt = |db: &Db| {
            let before = self.pad(db)?;
            let mut game = before.game.clone();
            if manner.nameless && self.game.is_none() {
                require_one_table(db, &before)?;
            }
            match edit(db, &mut game) {
                Ok(done) => Ok((
                    Changed {
                        after: Pad::new(before.id, game),
                        before,
                        summary: done.summary,
                    },
                    done.warnings,
                )),
                Err(error) if self.guided => Err(error),
                Err(error) => {
                    let error = if manner.nameless {
                        error
                    } else {
                        point_to_other_table(db, &before, error, &edit)?
                    };
                    Err(error.within(format_args!("game {}", before.id)))
                }
            }
        };
        let (changed, warnings) = match manner.dry_run {
            true => self.store.read(attempt)?,
            false => self.write(|change| {
                let (changed, warnings) = attempt(change)?;
                let Changed {
                    before,
                    after,
                    summary,
                } = &changed;
                change.describe(summary.clone(), Some(before.id));
                change.save_game(
                    before.id,
                    Some(&before.game),
                    Some(&after.game),
                    Lineage::Local,
                )?;
                Ok((changed, warnings))
            })?,
        };
        output::warn(&warnings);
        Ok(changed)
    }

    /// Logs play, and tells what came of it.
    pub fn log_play(&self, manner: Manner, play: impl Fn(&mut Game) -> Result<Done>) -> Result<()> {
        let Changed { before, after, .. } = self.change_game(manner, |_, game| play(game))?;
        self.show_game(&after, |page| view::game::progress(page, &before, &after))?;
        if manner.dry_run {
            output::remark("That was a dry run: nothing is recorded.");
        }
        Ok(())
    }

    /// Makes a correction, and shows the pad as it then stands.
    pub fn correct(&self, edit: impl Fn(&Db, &mut Game) -> Result<Done>) -> Result<()> {
        self.show_correction(&self.change_game(Manner::default(), edit)?, None)
    }

    /// The pad after a correction, with the reasons for the round at index `explained`.
    pub fn show_correction(&self, changed: &Changed, explained: Option<usize>) -> Result<()> {
        self.show_game(&changed.after, |page| {
            view::game::overview(page, &changed.after, &changed.news(), explained)
        })
    }
}

impl Changed {
    fn news(&self) -> String {
        let reopened = !self.before.is_playing() && self.after.is_playing();
        match self.before.game == self.after.game {
            true => "That changes nothing.".to_owned(),
            false => format!(
                "Done: {}.{}",
                self.summary,
                if reopened {
                    " The game is open again."
                } else {
                    ""
                }
            ),
        }
    }
}

fn require_one_table(db: &Db, current: &Pad) -> Result<()> {
    let open = db.open_games(current.game.kind(), today()?)?;
    if open.len() > 1 {
        let seated = |&id: &GameId| {
            Ok(format!(
                "{id} ({})",
                join(db.pad(id)?.setup().playing().map(|seat| &seat.name), ", ")
            ))
        };
        let games = series(open.iter().map(seated).collect::<Result<Vec<_>>>()?, "and");
        refuse!(
            "games {games} are open today, and an entry without names could be for any of them",
            "Add --game ID, set SCOREPAD_GAME, or finish or abandon the others."
        );
    }
    Ok(())
}

/// Where `error` may only mean that the wrong game is current, says which one would fit.
fn point_to_other_table(
    db: &Db,
    current: &Pad,
    error: Error,
    edit: &impl Fn(&Db, &mut Game) -> Result<Done>,
) -> Result<Error> {
    const TABLES_TRIED: usize = 10;
    let open = db.latest_pads(
        &Selection {
            status: Some(Status::Playing),
            ..Selection::default()
        },
        TABLES_TRIED,
    )?;
    let is_unknown_name = error.fault == Fault::UnknownName;
    for Pad { id, mut game, .. } in open
        .into_iter()
        .rev()
        .filter(|other| other.id != current.id)
    {
        let fits = match edit(db, &mut game) {
            Ok(_) => is_unknown_name || game.kind() != current.game.kind() || !current.is_playing(),
            Err(other) => {
                is_unknown_name
                    && other.fault != Fault::UnknownName
                    && game.kind() == current.game.kind()
            }
        };
        if fits {
            let mut error = error;
            error.hints.insert(0, crate::hint::Hint::UseGame(id));
            return Ok(error);
        }
    }
    Ok(error)
}
