//! Starting a game.

use clap::{Args, Subcommand};
use uuid::Uuid;

use super::session::Session;
use super::set::Terms;
use super::{keyword, output};
use crate::calendar::Instant;
use crate::error::{Error, Result, refuse};
use crate::hint::Warning;
use crate::rules::blocks::{self, Fit};
use crate::rules::superior::{self, Card, Scoring, Suit};
use crate::rules::{Game, GameId, HouseRules, Kind, Name, Pad, Player, Setup, Warnings};
use crate::store::{Db, Lineage};
use crate::view;
use crate::words::{argument, join};

/// Start a game
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad new blocks Ana Ben Cy
  scorepad new superior Ana:hearts Ben:clubs")]
pub struct New {
    #[command(subcommand)]
    kind: NewGame,
}

#[derive(Subcommand)]
enum NewGame {
    Blocks(Blocks),
    Superior(Superior),
}

/// Start a game of Bidding Blocks
#[derive(Args)]
#[command(after_help = "Example:
  scorepad new blocks Ana Ben Cy --dealer Ben --target 150")]
struct Blocks {
    /// 2 to 12 players, clockwise
    #[arg(value_name = "NAME", required = true)]
    players: Vec<String>,
    /// Who deals first [default: the first seat]
    #[arg(long, value_name = "NAME")]
    dealer: Option<String>,
    /// Which types fit on which [default: ladder]
    #[arg(long, value_parser = keyword::<Fit>())]
    fit: Option<Fit>,
    #[command(flatten)]
    terms: Terms,
}

/// Start a game of Superior!
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad new superior Ana:hearts Ben:clubs --first Ben
  scorepad new superior Ana Ben --draw 9H 4C")]
struct Superior {
    /// Two players. The suit may be left out for one with a usual specialty
    #[arg(value_name = "NAME:SUIT", required = true)]
    players: Vec<String>,
    /// Who starts the first bout
    #[arg(long, value_name = "NAME", conflicts_with = "draw")]
    first: Option<String>,
    /// The basic game: each one's drawn card gives their specialty
    #[arg(long, value_name = "CARD", num_args = 1..=2)]
    draw: Vec<String>,
    /// What a pile is worth [default: points]
    #[arg(long, value_parser = keyword::<Scoring>())]
    score: Option<Scoring>,
    /// Subtract the cards left in hand
    #[arg(long)]
    hand_penalty: bool,
    #[command(flatten)]
    terms: Terms,
}

/// Start another game with the same players and house rules
#[derive(Args)]
#[command(after_help = "Example:
  scorepad rematch")]
pub struct Rematch {}

/// `Ana:hearts` as its two halves.
pub fn split_pair(text: &str) -> (&str, Option<&str>) {
    text.split_once(':')
        .map_or((text, None), |(name, value)| (name, Some(value)))
}

/// The player of this name, with a warning if they are new and could be a slip.
pub fn enrol(db: &Db, name: &Name, warnings: &mut Warnings) -> Result<Player> {
    let is_new = db.player_named(name.as_str())?.is_none();
    let player = db.enrol(name)?;
    if is_new {
        warnings.extend(player.resemblance(&db.known_players()?));
    }
    Ok(player)
}

fn blank_setup(rules: HouseRules, terms: &Terms) -> Result<Setup> {
    let now = Instant::now()?;
    let mut setup = Setup::new(Uuid::new_v4(), rules, now.local_date(), now);
    setup.agree_limits(terms.limits.target()?, terms.limits.rounds()?);
    terms.apply(&mut setup).map(|_| setup)
}

impl New {
    pub fn run(&self, session: &Session) -> Result<GameId> {
        start(session, |db, warnings| match &self.kind {
            NewGame::Blocks(blocks) => blocks.game(db, warnings),
            NewGame::Superior(superior) => superior.game(db, warnings),
        })
    }
}

impl Blocks {
    fn game(&self, db: &Db, warnings: &mut Warnings) -> Result<Game> {
        let mut setup = blank_setup(
            HouseRules::Blocks(blocks::Rules::new(self.fit)),
            &self.terms,
        )?;
        for name in &self.players {
            setup.add_seat(&enrol(db, &name.parse()?, warnings)?)?;
        }
        setup.opener = setup
            .find_optional(self.dealer.as_deref())?
            .or(setup.seats.first().map(|seat| seat.id));
        Ok(Game {
            setup,
            rounds: Vec::new(),
        })
    }
}

impl Superior {
    fn game(&self, db: &Db, warnings: &mut Warnings) -> Result<Game> {
        let drawn = (!self.draw.is_empty())
            .then(|| super::superior::pair(&self.draw))
            .transpose()?;
        let rules = superior::Rules::new(self.score, self.hand_penalty, drawn.is_some());
        let mut game = Game {
            setup: blank_setup(HouseRules::Superior(rules), &self.terms)?,
            rounds: Vec::new(),
        };
        for (index, (name, suit)) in self.players.iter().map(|text| split_pair(text)).enumerate() {
            let seat = game.setup.add_seat(&enrol(db, &name.parse()?, warnings)?)?;
            let (name, typed) = (&seat.name, suit.map(str::parse::<Suit>).transpose()?);
            let by_card = drawn
                .and_then(|cards| cards.get(index).copied())
                .map(Card::require_suit)
                .transpose()?;
            if let Some((typed, by_card)) = typed
                .zip(by_card)
                .filter(|(typed, by_card)| typed != by_card)
            {
                refuse!(
                    "{name} drew {by_card}, which is then their specialty, not {typed}",
                    "Leave out the suits, or --draw."
                );
            }
            seat.specialty = by_card.or(typed).or(seat.specialty);
        }
        game.validate()?;
        if let Some(seat) = game
            .setup
            .seats
            .iter()
            .find(|seat| seat.specialty.is_none())
        {
            let hint = format!(
                "Write {}:hearts (or diamonds, spades, clubs), or draw for it with --draw.",
                argument(seat.name.as_str())
            );
            return Err(Error::refused(
                format!("{} has no specialty", seat.name),
                hint,
            ));
        }
        game.setup.opener = game.setup.find_optional(self.first.as_deref())?;
        warnings.extend(
            drawn
                .map(|cards| superior::actions::open(&mut game, cards, true))
                .transpose()?
                .into_iter()
                .flatten(),
        );
        Ok(game)
    }
}

pub fn rematch(session: &Session) -> Result<GameId> {
    start(session, |db, warnings| {
        let old = session.pad(db)?;
        if old.is_playing() {
            warnings.push(Warning::new(format!(
                "game {0} is still open: `scorepad finish --game {0}` or `scorepad abandon --game {0}` ends it",
                old.id
            )));
        }
        let mut game = old.game.rematch(Uuid::new_v4(), Instant::now()?);
        for seat in game
            .setup
            .seats
            .iter_mut()
            .filter(|_| old.game.kind() == Kind::Superior)
        {
            seat.wrestler = db
                .player_named(seat.name.as_str())?
                .and_then(|player| player.wrestler)
                .or(seat.wrestler.take());
        }
        Ok(game)
    })
}

fn start(session: &Session, make: impl Fn(&Db, &mut Warnings) -> Result<Game>) -> Result<GameId> {
    let (pad, mut warnings) = session.write(|change| {
        let mut warnings = Vec::new();
        let mut game = make(change, &mut warnings)?;
        game.setup.started_at = change.free_start(game.setup.date, game.setup.started_at)?;
        let id = change.add_game(&game, None, Lineage::Local)?;
        change.select_game(id)?;
        change.describe(
            format!(
                "new {} game: {}",
                game.kind(),
                join(game.setup.seats.iter().map(|seat| &seat.name), ", ")
            ),
            Some(id),
        );
        Ok((Pad::new(id, game), warnings))
    })?;
    warnings.extend(pad.setup().warnings());
    warnings.extend(session.pinned_elsewhere(pad.id));
    output::warn(&warnings);
    session
        .show_game(&pad, |page| view::game::started(page, &pad))
        .map(|()| pad.id)
}
