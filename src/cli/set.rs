//! Changing what was agreed for a game. `new` and `reopen` share these flags.

use clap::{ArgGroup, ArgMatches, Args, Command};

use super::{house_rules, sides, values};
use crate::app::{Correction, GameSettings, Who, Words};
use crate::error::Result;
use crate::rules::{Caps, SETTINGS, Setting, Terms, Update, limits};

#[derive(Args)]
pub struct CapFlags {
    /// The total that ends the game, or none
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<String>,
    /// The most rounds, or none. In a new game, alone, it means no target
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rounds: Option<String>,
}

impl CapFlags {
    pub fn caps(&self) -> Result<Caps> {
        Caps::read(self.target.as_deref(), self.rounds.as_deref())
    }
}

#[derive(Args)]
pub struct TermFlags {
    #[command(flatten)]
    caps: CapFlags,
    /// Each player's final total, where only the result is known
    #[arg(long, value_name = "TOTAL", num_args = 1.., allow_negative_numbers = true)]
    totals: Vec<String>,
    /// The day it was played, as in 2026-03-14
    #[arg(long)]
    date: Option<String>,
    /// Anything worth remembering
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
    /// Where it was played
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    location: Option<String>,
    /// Keep it out of every standing, rating, record and award
    #[arg(long)]
    friendly: bool,
}

impl TermFlags {
    pub fn totals(&self) -> Option<Words> {
        (!self.totals.is_empty()).then(|| self.totals.clone())
    }

    pub fn terms(&self, settings: Vec<(&'static Setting, String)>) -> Result<Terms> {
        Ok(Terms {
            caps: self.caps.caps()?,
            settings,
            friendly: self.friendly.then_some(true),
            date: values::optional(&self.date, str::parse)?,
            note: Update::from_typed(self.note.as_deref())?,
            location: Update::from_typed(self.location.as_deref())?,
        })
    }
}

/// Change a game's target, date, note or seats
#[derive(Args)]
#[command(
    override_usage = "scorepad set <OPTIONS>",
    after_help = "Examples:
  scorepad set --target 150
  scorepad set --totals 110 35 55    or none
  scorepad set --seats Ana Cy Ben
  scorepad set --replace Ben Bea
  scorepad set --specialty Ana:spades"
)]
pub struct Set {
    #[command(flatten)]
    terms: TermFlags,
    /// What another game is called
    #[arg(long, value_name = "GAME")]
    title: Option<String>,
    /// Make a friendly count after all
    #[arg(long, conflicts_with = "friendly")]
    counts: bool,
    /// The players in their new order, clockwise
    #[arg(long, value_name = "NAME", num_args = 1..)]
    seats: Vec<Who>,
    /// Give a seat, with all its scores, to someone else
    #[arg(long, value_names = ["OLD", "NEW"], num_args = 2)]
    replace: Vec<String>,
    /// A player's starting points
    #[arg(long, value_name = "NAME:N", num_args = 1..)]
    points: Vec<String>,
    /// A player's specialty in this game
    #[arg(long, value_name = "NAME:SUIT", num_args = 1..)]
    specialty: Vec<String>,
    /// A player's wrestler in this game
    #[arg(long, value_name = "NAME:TEXT")]
    wrestler: Vec<String>,
}

impl house_rules::Builds for Set {
    fn build(set: Command) -> Command {
        let settings = SETTINGS.iter().filter(|setting| !setting.is_fixed);
        let set = set
            .args(settings.flat_map(house_rules::flags))
            .args(sides::flags());
        let own = set.get_arguments().filter(|flag| !flag.is_global_set());
        let change = ArgGroup::new("change").args(own.map(|flag| flag.get_id().clone()));
        set.group(change.required(true).multiple(true))
    }
}

impl Set {
    pub fn correction(&self, matches: &ArgMatches) -> Result<Correction> {
        let mut replacements = Vec::new();
        for [old, new] in self.replace.as_chunks().0 {
            replacements.push((Who::from(old), new.parse()?));
        }
        let changes = GameSettings {
            terms: Terms {
                friendly: values::either(self.terms.friendly, self.counts),
                ..self.terms.terms(house_rules::given(matches))?
            },
            sides: sides::given(matches)?,
            title: values::optional(&self.title, str::parse)?,
            totals: match self.terms.totals() {
                None => Update::Keep,
                Some(_) if self.terms.totals == ["none"] => Update::Clear,
                Some(totals) => Update::Set(totals),
            },
            replacements,
            seats: self.seats.clone(),
            start_points: by_player(&self.points, "20", |text| limits::START_POINTS.parse(text))?,
            specialties: by_player(&self.specialty, "spades", str::parse)?,
            wrestlers: by_player(&self.wrestler, "Tormenta", |text| {
                Update::from_typed(Some(text))
            })?,
        };
        Ok(Correction::Set(Box::new(changes)))
    }
}

/// Reads each `NAME:VALUE`. `example` is a value to show in a hint.
fn by_player<T>(
    pairs: &[String],
    example: &str,
    read: impl Fn(&str) -> Result<T>,
) -> Result<Vec<(Who, T)>> {
    let mut read_pairs = Vec::new();
    for text in pairs {
        let (name, value) = values::pair(text, example)?;
        read_pairs.push((Who::Named(name.to_owned()), read(value)?));
    }
    Ok(read_pairs)
}
