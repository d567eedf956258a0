//! Changing what was agreed for a game. `new` and `reopen` share these flags.

use clap::{ArgGroup, Args};

use super::keyword;
use super::new::{enrol, split_pair};
use super::session::{Done, Session};
use crate::error::{Error, Result};
use crate::rules::blocks::{self, Fit};
use crate::rules::superior::{self, corrections};
use crate::rules::{Game, HouseRules, SeatId, Setup, Text, Warnings, limits};
use crate::store::Db;
use crate::words::{join, quote};

#[derive(Args)]
pub struct Limits {
    /// The total that ends the game, or none
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<String>,
    /// The most rounds, or none. In a new game, alone, it means no target
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rounds: Option<String>,
}

impl Limits {
    pub fn target(&self) -> Result<Option<Option<u32>>> {
        self.target
            .as_deref()
            .map(|text| limits::TARGET.parse_or_none(text))
            .transpose()
    }

    pub fn rounds(&self) -> Result<Option<Option<u32>>> {
        self.rounds
            .as_deref()
            .map(|text| limits::ROUNDS.parse_or_none(text))
            .transpose()
    }

    /// Returns a few words for each thing set.
    pub fn apply(&self, setup: &mut Setup) -> Result<Vec<String>> {
        setup.target = self.target()?.unwrap_or(setup.target);
        setup.round_limit = self.rounds()?.unwrap_or(setup.round_limit);
        Ok(named([
            ("target", &self.target),
            ("round limit", &self.rounds),
        ]))
    }
}

fn named<const N: usize>(flags: [(&str, &Option<String>); N]) -> Vec<String> {
    flags
        .into_iter()
        .filter_map(|(name, value)| Some(format!("{name} {}", value.as_ref()?.trim())))
        .collect()
}

#[derive(Args)]
pub struct Terms {
    #[command(flatten)]
    pub limits: Limits,
    /// How many cards each player is dealt, 1 to 20
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<String>,
    /// The day it was played, as in 2026-03-14
    #[arg(long)]
    date: Option<String>,
    /// Anything worth remembering
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
    /// Where it was played
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    location: Option<String>,
}

impl Terms {
    /// Returns a few words for each thing set.
    pub fn apply(&self, setup: &mut Setup) -> Result<Vec<String>> {
        setup.deal = self
            .deal
            .as_deref()
            .map_or(Ok(setup.deal), |text| limits::DEAL.parse(text))?;
        setup.date = self.date.as_deref().map_or(Ok(setup.date), str::parse)?;
        for (typed, field) in [
            (&self.note, &mut setup.note),
            (&self.location, &mut setup.location),
        ] {
            *field = typed.as_deref().map_or(Ok(field.take()), Text::optional)?;
        }
        let [note, location] = [&self.note, &self.location].map(|text| text.as_deref().map(quote));
        Ok([
            self.limits.apply(setup)?,
            named([
                ("deal", &self.deal),
                ("date", &self.date),
                ("note", &note),
                ("location", &location),
            ]),
        ]
        .concat())
    }
}

/// Change a game's target, date, note or seats
#[derive(Args)]
#[command(
    group(ArgGroup::new("change").required(true).multiple(true).args(
        ["target", "rounds", "deal", "date", "note", "location", "fit", "seats", "replace", "points", "specialty", "wrestler"]
    )),
    override_usage = "scorepad set <OPTIONS>",
    after_help = "Examples:
  scorepad set --target 150
  scorepad set --seats Ana Cy Ben
  scorepad set --replace Ben Bea
  scorepad set --specialty Ana:spades"
)]
pub struct Set {
    #[command(flatten)]
    terms: Terms,
    /// Which types fit on which, in Bidding Blocks
    #[arg(long, value_parser = keyword::<Fit>())]
    fit: Option<Fit>,
    /// The players in their new order, clockwise
    #[arg(long, value_name = "NAME", num_args = 1..)]
    seats: Vec<String>,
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

fn seat_and_value<'a>(setup: &Setup, text: &'a str, example: &str) -> Result<(SeatId, &'a str)> {
    match split_pair(text) {
        (name, Some(value)) => Ok((setup.find(name)?, value)),
        _ => Err(Error::unreadable(
            format!("{} has no colon", quote(text)),
            format!("Write it as in Ana:{example}."),
        )),
    }
}

impl Set {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.correct(|db, game| {
            let mut told = Vec::new();
            let mut warnings = game.change_terms(|setup| {
                told = self.terms.apply(setup)?;
                if let Some(fit) = self.fit {
                    blocks::Rules::of(setup)?;
                    setup.rules = HouseRules::Blocks(blocks::Rules { fit });
                    told.push(format!("fit {fit}"));
                }
                Ok(())
            })?;
            told.extend(self.change_seats(db, game, &mut warnings)?);
            game.validate()?;
            Ok(Done::warning(format!("set {}", told.join("; ")), warnings))
        })
    }

    fn change_seats(
        &self,
        db: &Db,
        game: &mut Game,
        warnings: &mut Warnings,
    ) -> Result<Vec<String>> {
        let mut told = Vec::new();
        for [old, new] in self.replace.as_chunks().0 {
            let (seat, player) = (game.setup.find(old)?, enrol(db, &new.parse()?, warnings)?);
            told.push(format!(
                "{} in place of {}",
                player.name,
                game.setup.name(seat)
            ));
            game.replace(seat, &player)?;
        }
        if !self.seats.is_empty() {
            let order: Vec<SeatId> = self
                .seats
                .iter()
                .map(|name| game.setup.find(name))
                .collect::<Result<_>>()?;
            warnings.extend(game.reseat(&order)?);
            told.push(format!(
                "seats {}",
                join(order.iter().map(|&seat| game.setup.name(seat)), ", ")
            ));
        }
        for text in &self.points {
            let (seat, points) = seat_and_value(&game.setup, text, "20")?;
            let points = limits::START_POINTS.parse(points)?;
            game.setup
                .update_seat(seat, |seat| seat.start_points = points);
            told.push(format!(
                "{}'s starting points {points}",
                game.setup.name(seat)
            ));
        }
        for text in &self.specialty {
            let (seat, suit) = seat_and_value(&game.setup, text, "spades")?;
            let suit = suit.parse()?;
            warnings.extend(corrections::set_specialty(game, seat, suit)?);
            told.push(format!("{}'s specialty {suit}", game.setup.name(seat)));
        }
        for text in &self.wrestler {
            superior::Rules::of(&game.setup)?;
            let (seat, name) = seat_and_value(&game.setup, text, "Tormenta")?;
            let wrestler = Text::optional(name)?;
            game.setup
                .update_seat(seat, |seat| seat.wrestler = wrestler);
            told.push(format!(
                "{}'s wrestler {}",
                game.setup.name(seat),
                quote(name)
            ));
        }
        Ok(told)
    }
}
