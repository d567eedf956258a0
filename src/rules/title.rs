//! What was played. Each title has its own standings, ratings and records.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use super::{Kind, name};
use crate::answers::{Answers, Offer};
use crate::error::{Error, Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::words::{Keyword, is_control, quote, serde_as_text};
use derive_more::{Display, From};

const MAX_CHARACTERS: usize = 64;

/// Our two games come first, and the others follow by name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Display, From)]
#[display("{}", self.as_str())]
pub enum Title {
    Blocks,
    Superior,
    #[from]
    Other(OtherTitle),
}

impl Title {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Blocks => Kind::Blocks,
            Self::Superior => Kind::Superior,
            Self::Other(_) => Kind::Other,
        }
    }

    pub fn as_str(&self) -> &str {
        match self {
            Self::Other(title) => &title.spelling,
            ours => ours.kind().title(),
        }
    }

    /// What `--kind` calls it: `blocks`, `superior` or `Hearts`.
    pub fn short(&self) -> &str {
        match self {
            Self::Other(title) => &title.spelling,
            ours => ours.kind().word(),
        }
    }
}

/// Reads what [`Title::short`] or the full name gives.
impl FromStr for Title {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        match typed.parse::<KindOrTitle>()?.title() {
            Some(title) => Ok(title),
            None => refuse!(
                "other is no one title",
                "Name one, such as Hearts, blocks or superior."
            ),
        }
    }
}

serde_as_text!(Title);

/// The name of a game that scorepad has no rules for. Letter case makes no difference, and
/// unlike a player's name it may be a number, as 500 is.
#[derive(Debug, Clone, Display)]
#[display("{spelling}")]
pub struct OtherTitle {
    spelling: Arc<str>,
    key: Arc<str>,
}

impl OtherTitle {
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its spelling among those that are `known`.
    pub fn among<'a>(&self, known: &'a [Self]) -> Option<&'a Self> {
        name::find(&self.spelling, known, |title| title.key().to_owned())
    }

    /// A warning for a new title that could be a slip for a `known` one, or for one of ours.
    pub fn resemblance(&self, known: &[Self]) -> Option<Warning> {
        let ours = [Kind::Blocks, Kind::Superior].map(|kind| [kind.title(), kind.word()]);
        let known = known.iter().map(|title| &*title.spelling);
        let mut spellings = known.chain(ours.into_iter().flatten());
        let close = spellings.find(|other| name::are_close(&self.key, &name::key(other)))?;
        let warning = Warning::unlikely(format!("{self} is a new title, and close to {close}"));
        Some(warning.with_hint(Hint::Undo))
    }

    /// The `known` title that this means, in its first spelling, or else this as a new one.
    pub fn meant(
        &self,
        known: &[Self],
        answers: &Answers,
        warnings: &mut Warnings,
    ) -> Result<Self> {
        if let Some(same) = self.among(known) {
            return Ok(same.clone());
        }
        let Some(doubt) = self.resemblance(known) else {
            return Ok(self.clone());
        };
        let Some(close) = known.iter().find(|it| name::are_close(&self.key, &it.key)) else {
            // It is close to one of our own two, which start in their own ways.
            warnings.extend(answers.settle(vec![doubt])?);
            return Ok(self.clone());
        };
        let offer = Offer::of_known(&close.spelling, &self.spelling);
        let is_slip = answers.takes(offer, doubt, warnings)?;
        Ok(if is_slip { close } else { self }.clone())
    }
}

/// Which of our two games `key` names, by its title or its word.
fn our_game(key: &str) -> Option<Kind> {
    let letters = |text: &str| text.to_lowercase().replace([' ', '!', '-', '_'], "");
    let typed = letters(key);
    let is_named = |kind: &Kind| typed == letters(kind.title()) || typed == kind.word();
    [Kind::Blocks, Kind::Superior].into_iter().find(is_named)
}

impl FromStr for OtherTitle {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let spelling = name::without_invisibles(typed);
        let spelling = spelling.trim();
        let key = name::key(spelling);
        if let Some(kind) = our_game(&key) {
            let title = kind.title();
            refuse!(
                "{title} is a game that scorepad knows by heart",
                Hint::command("Start it by its own name", format!("new {kind} NAME..."))
            );
        }
        let is_sound = (1..=MAX_CHARACTERS).contains(&spelling.chars().count())
            && !spelling.contains(is_control)
            && !spelling.starts_with('-')
            && key != Kind::Other.word();
        if !is_sound {
            return Err(Error::unreadable(
                format!("{} cannot be a game's title", quote(typed)),
                "Give the game's own name, such as Hearts: 1 to 64 characters, with no leading -.",
            ));
        }
        Ok(Self {
            spelling: spelling.into(),
            key: key.into(),
        })
    }
}

impl PartialEq for OtherTitle {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for OtherTitle {}

impl Ord for OtherTitle {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for OtherTitle {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for OtherTitle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

serde_as_text!(OtherTitle);

/// Which games a list covers: those of a kind, or of one title.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum KindOrTitle {
    Kind(Kind),
    Title(OtherTitle),
}

impl KindOrTitle {
    /// `None` for other games at large.
    pub fn title(&self) -> Option<Title> {
        match self {
            Self::Kind(Kind::Blocks) => Some(Title::Blocks),
            Self::Kind(Kind::Superior) => Some(Title::Superior),
            Self::Kind(Kind::Other) => None,
            Self::Title(title) => Some(Title::Other(title.clone())),
        }
    }
}

impl From<&Title> for KindOrTitle {
    fn from(title: &Title) -> Self {
        match title {
            Title::Other(title) => Self::Title(title.clone()),
            ours => Self::Kind(ours.kind()),
        }
    }
}

impl FromStr for KindOrTitle {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        match Kind::from_word(typed).ok().or_else(|| our_game(typed)) {
            Some(kind) => Ok(Self::Kind(kind)),
            None => typed.parse().map(Self::Title),
        }
    }
}
