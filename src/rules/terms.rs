//! What a table agrees on, as a change that names only what is to differ.

use super::limits::Cap;
use super::{SETTINGS, Setting, Setup, Text};
use crate::calendar::Date;
use crate::error::Result;
use crate::words::quote;

/// A change to something that may be absent.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Update<T> {
    #[default]
    Keep,
    Set(T),
    Clear,
}

impl<T: Clone> Update<T> {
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

/// What ends a game. One that is `None` is not mentioned.
#[derive(Debug, Clone, Copy, Default)]
pub struct Caps {
    pub target: Option<Cap>,
    pub rounds: Option<Cap>,
}

impl Caps {
    pub fn is_empty(self) -> bool {
        self.target.is_none() && self.rounds.is_none()
    }

    /// The game then ends by these, as if it had begun with them.
    pub fn apply(self, setup: &mut Setup) {
        if !self.is_empty() {
            setup.play_off_after = None;
            setup.first_limits = None;
        }
        if let Some(target) = self.target {
            setup.target = target.value();
        }
        if let Some(rounds) = self.rounds {
            setup.round_limit = rounds.value();
        }
    }

    /// A few words for each that is mentioned.
    pub fn describe(self) -> Vec<String> {
        let words = |noun: &str, cap: Cap| match cap.value() {
            Some(number) => format!("{noun} {number}"),
            None => format!("{noun} none"),
        };
        let target = self.target.map(|cap| words("target", cap));
        let rounds = self.rounds.map(|cap| words("round limit", cap));
        target.into_iter().chain(rounds).collect()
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
