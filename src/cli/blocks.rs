//! Logging Bidding Blocks.

use clap::Args;

use super::keyword;
use super::session::{Done, Manner, Session};
use crate::error::{Result, refuse};
use crate::hint::Warning;
use crate::rules::blocks::actions::{self, Dealers};
use crate::rules::blocks::notation::{self, Shorthand};
use crate::rules::blocks::{Card, Entry, Play, Referee, Rules, Style, corrections};
use crate::rules::{self, Game, RoundRef, SeatId, Setup};
use crate::words::join;

#[derive(Args)]
pub struct DealerFlags {
    /// Who opened the round as Dealer
    #[arg(long, value_name = "NAME")]
    pub dealer: Option<String>,
    /// Who won its last challenge, and so deals the next round
    #[arg(long, value_name = "NAME")]
    pub last: Option<String>,
}

impl DealerFlags {
    pub fn seats(&self, setup: &Setup) -> Result<Dealers> {
        Ok(Dealers {
            opener: setup.find_optional(self.dealer.as_deref())?,
            last: setup.find_optional(self.last.as_deref())?,
        })
    }
}

/// `Ana 4/5=3, Ben 2/8=2`
pub fn describe(setup: &Setup, lines: &[Entry]) -> String {
    join(
        lines
            .iter()
            .map(|line| format!("{} {line}", setup.name(line.seat))),
        ", ",
    )
}

fn typed(words: &[String]) -> Manner {
    Manner {
        nameless: words.iter().all(|word| notation::is_figures(word)),
        dry_run: false,
    }
}

/// Score a round of Bidding Blocks
///
/// Each entry is NAME BID/CARDS WINS, and names may be left out if the entries are in seat order.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad round Ana 4/5 3 Ben 2/8 2 Cy 1/4 2
  scorepad round 453 282 142    the same, in seat order
  scorepad round 3 2 2          the wins, once bids are in
  scorepad round                score the challenges logged")]
pub struct Round {
    /// NAME BID/CARDS WINS for each player
    #[arg(value_name = "ENTRY", allow_negative_numbers = true)]
    entries: Vec<String>,
    #[command(flatten)]
    dealers: DealerFlags,
    /// Put a forgotten round in before this one
    #[arg(long, value_name = "N")]
    before: Option<String>,
}

impl Round {
    pub fn run(&self, session: &Session) -> Result<()> {
        if let Some(before) = &self.before {
            return self.insert(session, before.parse()?);
        }
        session.log_play(typed(&self.entries), |game| {
            actions::require_ready(game)?;
            let lines = notation::read(
                &self.entries,
                Shorthand::Entries,
                &game.setup,
                &actions::current(game).seats(),
            )?;
            let (number, dealers) = (game.round_number(), self.dealers.seats(&game.setup)?);
            let warnings = actions::score(game, &lines, dealers)?;
            let entries = if lines.is_empty() {
                "as logged".to_owned()
            } else {
                describe(&game.setup, &lines)
            };
            Ok(Done::warning(
                format!("round {number}: {entries}"),
                warnings,
            ))
        })
    }

    fn insert(&self, session: &Session, before: RoundRef) -> Result<()> {
        let changed = session.change_game(typed(&self.entries), |_, game| {
            Rules::of(&game.setup)?;
            let (index, dealers) = (game.round_index(before)?, self.dealers.seats(&game.setup)?);
            let lines = notation::read(
                &self.entries,
                Shorthand::Entries,
                &game.setup,
                &corrections::seats_before(game, index, &[]),
            )?;
            corrections::insert(game, index, &lines, dealers)?;
            Ok(Done::new(format!(
                "round {} put in: {}",
                index + 1,
                describe(&game.setup, &lines)
            )))
        })?;
        let index = changed.before.game.round_index(before).ok();
        session.show_correction(&changed, index)
    }
}

/// Log bids as they are made
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad bid Cy 1/4
  scorepad bid Ana 4/5 Ben 2/8")]
pub struct Bid {
    /// NAME BID/CARDS, for one player or several
    #[arg(value_name = "ENTRY", required = true, allow_negative_numbers = true)]
    bids: Vec<String>,
}

impl Bid {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.log_play(typed(&self.bids), |game| {
            actions::require_ready(game)?;
            let round = actions::current(game);
            let waiting = round.seats_lacking(|entry| entry.bid.is_none());
            let order = if waiting.is_empty() {
                round.seats()
            } else {
                waiting
            };
            let lines = notation::read(&self.bids, Shorthand::Bids, &game.setup, &order)?;
            actions::bid(game, &lines)?;
            Ok(Done::new(format!(
                "round {}: bid {}",
                game.round_number(),
                describe(&game.setup, &lines)
            )))
        })
    }
}

/// Log who won each challenge, once everyone has bid
#[derive(Args)]
#[command(after_help = "Example:
  scorepad win Ana Ana Ben")]
pub struct Win {
    /// One name for each challenge, in order
    #[arg(value_name = "NAME", required = true)]
    winners: Vec<String>,
}

impl Win {
    pub fn run(&self, session: &Session) -> Result<()> {
        log_names(session, &self.winners, Play::Win, "won by")
    }
}

/// Say who has no cards left, so that the Dealer role skips them
#[derive(Args)]
#[command(after_help = "Example:
  scorepad out Ben")]
pub struct Out {
    /// Who is out of cards
    #[arg(value_name = "NAME", required = true)]
    players: Vec<String>,
}

impl Out {
    pub fn run(&self, session: &Session) -> Result<()> {
        log_names(session, &self.players, Play::Out, "no cards for")
    }
}

fn log_names(
    session: &Session,
    names: &[String],
    play: fn(SeatId) -> Play,
    what: &str,
) -> Result<()> {
    session.log_play(Manner::default(), |game| {
        actions::require_ready(game)?;
        let seats: Vec<SeatId> = names
            .iter()
            .map(|name| game.setup.find(name))
            .collect::<Result<_>>()?;
        let summary = format!(
            "round {}: {what} {}",
            game.round_number(),
            join(seats.iter().map(|&seat| game.setup.name(seat)), ", ")
        );
        actions::log(game, seats.into_iter().map(play).collect(), None).map(|()| Done::new(summary))
    })
}

/// Let the referee decide a challenge from its cards
///
/// A card is F, W, S or R (floor, wall, stairs, roof) and 1 to 10. The last card of a round scores it.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad challenge together W7 W9 R2
  scorepad challenge in-turn F3 W2 R1 F8 --dry-run
  scorepad challenge --dealer Ben    Ben opened this round")]
pub struct Challenge {
    /// How it was played
    #[arg(value_parser = keyword::<Style>(), required_unless_present = "dealer", requires = "cards")]
    style: Option<Style>,
    /// From the Dealer's on, clockwise or as played
    #[arg(value_name = "CARD")]
    cards: Vec<String>,
    /// Who deals, where the referee has assumed someone else
    #[arg(long, value_name = "NAME")]
    dealer: Option<String>,
    /// Say who would win, and record nothing
    #[arg(long)]
    dry_run: bool,
}

impl Challenge {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.log_play(
            Manner {
                nameless: self.dealer.is_none(),
                dry_run: self.dry_run,
            },
            |game| {
                actions::require_ready(game)?;
                let (number, dealer) = (
                    game.round_number(),
                    game.setup.find_optional(self.dealer.as_deref())?,
                );
                let Some(style) = self.style else {
                    let Some(dealer) = dealer else {
                        refuse!(
                            "no cards are given",
                            "List them, as in `scorepad challenge together W7 W9 R2`."
                        )
                    };
                    let warnings = actions::name_opener(game, dealer)?;
                    return Ok(Done::warning(
                        format!("round {number}: opened by {}", game.setup.name(dealer)),
                        warnings,
                    ));
                };
                let cards = Card::parse_all(&self.cards.join(" "))?;
                let summary = format!("round {number}: challenge {style} {}", join(&cards, " "));
                actions::log(game, vec![Play::Challenge { style, cards }], dealer)?;
                Ok(Done::warning(
                    summary,
                    assumption(game)?.map(Warning::new).into_iter().collect(),
                ))
            },
        )
    }
}

/// Says so if the latest cards were read from a Dealer who is only assumed.
fn assumption(game: &Game) -> Result<Option<String>> {
    let Some(rules::Round::Blocks(round)) = game.rounds.last() else {
        return Ok(None);
    };
    let table = Referee::replay(&game.setup, round, round.opener)?;
    let relied_on = table
        .challenges()
        .last()
        .and_then(|challenge| challenge.dealer)
        .filter(|dealer| dealer.assumed);
    Ok(relied_on.and(round.opener).map(|opener| {
        let name = game.setup.name(opener.seat);
        format!("{name} is only assumed to have opened this round. To confirm or correct that: `scorepad challenge --dealer NAME`")
    }))
}
