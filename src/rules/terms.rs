//! What a table agrees on, as a change that names only what is to differ.

use super::limits;
use super::{SETTINGS, Setting, Setup, Text};
use crate::calendar::Date;
use crate::error::Result;
use crate::words::quote;

/// A change to something that may be absent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Update<T> {
    #[default]
    Keep,
    Set(T),
    Clear,
}

impl<T: Clone> Update<T> {
    /// What is not given is kept, and the word `none` clears.
    pub fn read(typed: Option<&str>, read: impl FnOnce(&str) -> Result<T>) -> Result<Self> {
        match typed {
            None => Ok(Self::Keep),
            Some(typed) if typed.trim().eq_ignore_ascii_case("none") => Ok(Self::Clear),
            Some(typed) => read(typed).map(Self::Set),
        }
    }

    /// What it makes of nothing.
    pub fn value(self) -> Option<T> {
        match self {
            Self::Set(value) => Some(value),
            Self::Keep | Self::Clear => None,
        }
    }

    pub fn apply(&self, field: &mut Option<T>) {
        match self {
            Self::Keep => {}
            Self::Set(value) => *field = Some(value.clone()),
            Self::Clear => *field = None,
        }
    }
}

impl Update<Text> {
    /// Text that is not given is kept, and empty text clears.
    pub fn from_typed(typed: Option<&str>) -> Result<Self> {
        let Some(typed) = typed else {
            return Ok(Self::Keep);
        };
        Ok(Text::optional(typed)?.map_or(Self::Clear, Self::Set))
    }

    /// `note "Rainy"` or `no note`, unless it is kept.
    pub fn describe(&self, noun: &str) -> Option<String> {
        match self {
            Self::Keep => None,
            Self::Set(text) => Some(format!("{noun} {}", quote(text.as_str()))),
            Self::Clear => Some(format!("no {noun}")),
        }
    }
}

/// What ends a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Caps {
    pub target: Update<u32>,
    pub rounds: Update<u32>,
}

impl Caps {
    pub fn read(target: Option<&str>, rounds: Option<&str>) -> Result<Self> {
        Ok(Self {
            target: Update::read(target, |text| limits::TARGET.parse(text))?,
            rounds: Update::read(rounds, |text| limits::ROUNDS.parse(text))?,
        })
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The game then ends by these, as if it had begun with them.
    pub fn apply(self, setup: &mut Setup) {
        if !self.is_empty() {
            setup.play_off_after = None;
            setup.first_limits = None;
        }
        self.target.apply(&mut setup.target);
        self.rounds.apply(&mut setup.round_limit);
    }

    /// For a new game. Naming either one replaces both defaults, but lifting the round limit alone
    /// leaves the usual target.
    pub fn replace_usual(self, setup: &mut Setup) {
        if let (Update::Keep, Update::Set(_)) = (self.target, self.rounds) {
            setup.target = None;
        } else if self.target != Update::Keep {
            setup.round_limit = None;
        }
        self.apply(setup);
    }

    /// A few words for each that is mentioned.
    pub fn describe(self) -> Vec<String> {
        let words = |(noun, cap): (&str, Update<u32>)| match cap {
            Update::Keep => None,
            Update::Set(number) => Some(format!("{noun} {number}")),
            Update::Clear => Some(format!("{noun} none")),
        };
        let caps = [("target", self.target), ("round limit", self.rounds)];
        caps.into_iter().filter_map(words).collect()
    }
}

/// The terms that games of every kind have.
#[derive(Debug, Clone, Default)]
pub struct Terms {
    pub caps: Caps,
    /// House rules, each with its value as it was typed.
    pub settings: Vec<(&'static Setting, String)>,
    pub date: Option<Date>,
    pub note: Update<Text>,
    pub location: Update<Text>,
    pub friendly: Option<bool>,
}

impl Terms {
    /// Adds the house rule of this name.
    pub fn agree(&mut self, name: &str, value: impl ToString) {
        let setting = SETTINGS.iter().find(|setting| setting.name == name);
        self.settings.extend(setting.zip(Some(value.to_string())));
    }

    pub fn apply(&self, setup: &mut Setup) -> Result<()> {
        for (setting, text) in &self.settings {
            setting.apply(setup, text)?;
        }
        self.caps.apply(setup);
        setup.date = self.date.unwrap_or(setup.date);
        setup.friendly = self.friendly.unwrap_or(setup.friendly);
        self.note.apply(&mut setup.note);
        self.location.apply(&mut setup.location);
        Ok(())
    }

    /// A few words for each that is mentioned.
    pub fn describe(&self) -> Vec<String> {
        let mut told = self.caps.describe();
        told.extend(self.settings.iter().map(|(it, text)| it.describe(text)));
        told.extend(self.date.map(|date| format!("date {date}")));
        let counting = |friendly: bool| if friendly { "friendly" } else { "to count" };
        told.extend(self.friendly.map(counting).map(str::to_owned));
        told.extend(self.note.describe("note"));
        told.extend(self.location.describe("location"));
        told
    }
}
