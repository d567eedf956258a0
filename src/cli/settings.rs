//! What the flags that every command takes, and the environment, have to say.

use std::env;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use etcetera::BaseStrategy;

use super::output;
use crate::app::{App, Target};
use crate::calendar::Clock;
use crate::error::{Error, Result, refuse};
use crate::hint::Warning;
use crate::rules::GameId;
use crate::words::quote;

const USUAL_WAIT_SECONDS: u32 = 10;
const LONGEST_WAIT_SECONDS: u32 = 24 * 60 * 60;

#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub json: bool,
    /// From `--game`, which alone may narrow a list.
    pub game_flag: Option<GameId>,
    /// From `SCOREPAD_GAME`, or the game on the pad for a command typed there.
    pub pinned_game: Option<GameId>,
    /// The command was typed inside `play`.
    pub guided: bool,
}

impl Settings {
    pub fn new(game_flag: Option<GameId>, json: bool) -> Result<Self> {
        let pinned_game = match game_flag {
            Some(_) => None,
            None => whole_number("SCOREPAD_GAME")?,
        };
        Ok(Self {
            json,
            game_flag,
            pinned_game,
            guided: false,
        })
    }

    /// For a command typed on the pad of `game`.
    pub fn at_the_pad(game: GameId) -> Self {
        Self {
            json: false,
            game_flag: None,
            pinned_game: Some(game),
            guided: true,
        }
    }

    /// Whether a person is there to answer. Anything else is a script.
    pub fn can_ask(self) -> bool {
        !self.json && output::can_draw_a_screen()
    }

    pub fn game(self) -> Option<GameId> {
        self.game_flag.or(self.pinned_game)
    }

    pub fn target(self) -> Target {
        self.game().map_or(Target::Current, Target::Game)
    }

    /// A warning that `SCOREPAD_GAME` will keep later commands from the game just chosen.
    pub fn pinned_elsewhere(self, chosen: GameId) -> Option<Warning> {
        let pinned = self.pinned_game.filter(|&pinned| pinned != chosen)?;
        Some(Warning::new(format!(
            "SCOREPAD_GAME is {pinned}, so commands here still act on that game, \
             not on game {chosen}"
        )))
    }
}

/// The app for the database that `--db` names, or else the usual one.
pub fn open_app(database: Option<PathBuf>) -> Result<App> {
    let database = match database {
        Some(path) => path,
        None => usual_database()?,
    };
    let wait = whole_number("SCOREPAD_WAIT")?.unwrap_or(USUAL_WAIT_SECONDS);
    let patience = Duration::from_secs(wait.min(LONGEST_WAIT_SECONDS).into());
    Ok(App::new(database, patience, clock()?))
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|text| !text.is_empty())
}

fn whole_number<T: FromStr>(name: &str) -> Result<Option<T>> {
    let Some(text) = variable(name) else {
        return Ok(None);
    };
    match text.trim().parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) => Err(Error::unreadable(
            format!("{name} is {}, which is not a whole number", quote(&text)),
            "Correct it or unset it.",
        )),
    }
}

fn clock() -> Result<Clock> {
    let Some(text) = variable("SCOREPAD_NOW") else {
        return Ok(Clock::System);
    };
    let instant = text
        .parse()
        .map_err(|error: Error| error.within("SCOREPAD_NOW"))?;
    Ok(Clock::Fixed(instant))
}

fn usual_database() -> Result<PathBuf> {
    if let Some(path) = env::var_os("SCOREPAD_DB").filter(|path| !path.is_empty()) {
        return Ok(path.into());
    }
    let Ok(folders) = etcetera::base_strategy::choose_native_strategy() else {
        refuse!(
            "there is no home folder to keep the database in",
            "Name a file with --db or SCOREPAD_DB."
        );
    };
    Ok(folders.data_dir().join("scorepad").join("scorepad.db"))
}
