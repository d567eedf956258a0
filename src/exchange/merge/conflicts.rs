//! Where a merge cannot tell which of two versions to keep, and how someone tells it.

use std::collections::HashMap;
use std::fmt;

use uuid::Uuid;

use crate::error::{Error, Result, refuse};
use crate::question::Question;
use crate::rules::{GameId, Name, name};
use crate::words::{argument, count, join, keywords, quote, series};

/// How many conflicts a refusal lists, and how many differences of each.
const SHOWN: usize = 10;

keywords!(Prefer, "a side" { Mine = "mine", Theirs = "theirs" });

/// What becomes of a conflict that no label settles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Otherwise {
    #[default]
    Refuse,
    Prefer(Prefer),
    /// Adds a near match as a game of its own. A conflict is over one record, so it is refused.
    KeepBoth,
}

/// How to settle an import's conflicts or near matches.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    /// The labels, as typed, of those that stay as they are here.
    pub mine: Vec<String>,
    /// The labels of those that take the file's version.
    pub theirs: Vec<String>,
    pub otherwise: Otherwise,
}

impl Choices {
    /// Refuses any label, for where nothing is on record to be in conflict.
    pub fn require_no_labels(&self) -> Result<()> {
        Conflicts::new(self)?.require_labels_met("conflict")
    }
}

/// Names a conflict by what is on record here, so it is the same from one try to the next.
/// No name is a number or holds a colon, so the kinds of label cannot be confused.
#[derive(Debug, Clone)]
pub struct Label(String);

impl Label {
    pub fn game(id: GameId) -> Self {
        Self(id.to_string())
    }

    pub fn deleted_game(uuid: Uuid) -> Self {
        Self::with_uuid("deleted", uuid)
    }

    pub fn name(name: &Name) -> Self {
        Self(name.to_string())
    }

    /// For a merged or forgotten player whose name another has too.
    pub fn namesake(name: &Name, uuid: Uuid) -> Self {
        Self::with_uuid(name.as_str(), uuid)
    }

    /// For a season whose name a player has too.
    pub fn season(name: &Name) -> Self {
        Self(format!("season:{name}"))
    }

    fn question(&self) -> Question {
        Question::new(format!("Which version of [{self}] is right?"))
            .answer(
                &["--mine", &self.0],
                format!("[{self}] is right as it is here"),
            )
            .answer(&["--theirs", &self.0], "the file's version is right")
    }

    fn with_uuid(word: &str, uuid: Uuid) -> Self {
        let (first_digits, ..) = uuid.as_fields();
        Self(format!("{word}:{first_digits:08x}"))
    }
}

impl fmt::Display for Label {
    /// As it is typed in a shell.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.0.split(':').map(argument);
        f.write_str(&join(parts, ":"))
    }
}

/// Two versions of one thing, neither known to be the later.
pub struct Conflict {
    pub subject: String,
    pub differences: Vec<String>,
}

/// A label that someone typed.
struct Pick<'a> {
    typed: &'a str,
    side: Prefer,
    is_met: bool,
}

/// The conflicts of one import, as they come up.
pub struct Conflicts<'a> {
    otherwise: Otherwise,
    /// By the label's key, since names are typed in any case.
    picks: HashMap<String, Pick<'a>>,
    /// The first few labels that came up, whether settled or not.
    first_labels: Vec<Label>,
    open: usize,
    /// The first few that are open, in words.
    listing: String,
    first_open: Option<Question>,
}

impl<'a> Conflicts<'a> {
    pub fn new(choices: &'a Choices) -> Result<Self> {
        let mut picks: HashMap<String, Pick<'a>> = HashMap::new();
        for (side, labels) in [
            (Prefer::Mine, &choices.mine),
            (Prefer::Theirs, &choices.theirs),
        ] {
            for typed in labels {
                let pick = Pick {
                    typed,
                    side,
                    is_met: false,
                };
                let earlier = picks.insert(name::key(typed), pick);
                if earlier.is_some_and(|earlier| earlier.side != side) {
                    let label = quote(typed);
                    refuse!(
                        "{label} is given to both --mine and --theirs",
                        "Give it to one of them."
                    );
                }
            }
        }
        Ok(Self {
            otherwise: choices.otherwise,
            picks,
            first_labels: Vec::new(),
            open: 0,
            listing: String::new(),
            first_open: None,
        })
    }

    /// The side that was picked for this very label.
    pub fn take_pick(&mut self, label: &Label) -> Option<Prefer> {
        if self.first_labels.len() < SHOWN {
            self.first_labels.push(label.clone());
        }
        let pick = self.picks.get_mut(&name::key(&label.0))?;
        pick.is_met = true;
        Some(pick.side)
    }

    /// The side that wins a conflict. With none, the conflict stays open.
    pub fn settle(&mut self, label: Label, describe: impl FnOnce() -> Conflict) -> Option<Prefer> {
        if let Some(side) = self.take_pick(&label) {
            return Some(side);
        }
        if let Otherwise::Prefer(side) = self.otherwise {
            return Some(side);
        }
        self.leave_open(&label, describe);
        self.first_open.get_or_insert_with(|| label.question());
        None
    }

    /// As [`Self::settle`], for two records that may be one game, or else two.
    pub fn settle_near_match(
        &mut self,
        label: Label,
        describe: impl FnOnce() -> Conflict,
    ) -> Otherwise {
        let choice = self
            .take_pick(&label)
            .map_or(self.otherwise, Otherwise::Prefer);
        if choice == Otherwise::Refuse {
            self.leave_open(&label, describe);
            let both = "each near match that is left is a game of its own";
            self.first_open
                .get_or_insert_with(|| label.question().answer(&["--as-new"], both));
        }
        choice
    }

    fn leave_open(&mut self, label: &Label, describe: impl FnOnce() -> Conflict) {
        self.open += 1;
        if self.open > SHOWN {
            return;
        }
        let conflict = describe();
        self.listing += &format!("\n  [{label}] {}", conflict.subject);
        for difference in conflict.differences.iter().take(SHOWN) {
            self.listing += &format!("\n    {difference}");
        }
        if conflict.differences.len() > SHOWN {
            self.listing += &format!("\n    and {} more", conflict.differences.len() - SHOWN);
        }
    }

    /// Refuses to go on while one is open. `for_all` says how to settle them all at once.
    pub fn require_settled(&self, noun: &str, for_all: &str) -> Result<()> {
        self.require_labels_met(noun)?;
        let Some(for_one) = &self.first_open else {
            return Ok(());
        };
        let open = count(self.open, noun);
        let mut cause = format!("nothing was imported, because of {open}{}", self.listing);
        if self.open > SHOWN {
            cause += &format!("\n  and {} more", self.open - SHOWN);
        }
        Err(Error::refused(cause, for_all).or_hint(for_one.clone()))
    }

    fn require_labels_met(&self, noun: &str) -> Result<()> {
        let unmet = self.picks.values().filter(|pick| !pick.is_met);
        let Some(typed) = unmet.map(|pick| pick.typed).min() else {
            return Ok(());
        };
        let hint = if self.first_labels.is_empty() {
            "There is none to settle, so leave out --mine and --theirs.".to_owned()
        } else {
            let labels = series(&self.first_labels, "or");
            format!("Leave it out, or use a label such as {labels}.")
        };
        let typed = quote(typed);
        refuse!(
            "nothing was imported, because no {noun} has the label {typed}",
            hint
        )
    }
}
