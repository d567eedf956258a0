//! Starting a game.

use clap::{Args, Subcommand};
use uuid::Uuid;

use super::request::Request;
use super::set::{DealFlag, TermFlags, WinnerFlags};
use super::settings::Settings;
use super::sides::SideFlags;
use super::values::{self, keyword};
use crate::app::{Action, NewGame, NewPlayer, Opening};
use crate::error::Result;
use crate::rules::blocks::{self, Fit};
use crate::rules::superior::{self, Scoring};
use crate::rules::{HouseRules, other};

/// Start a game
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad new blocks Ana Ben Cy
  scorepad new superior Ana:hearts Ben:clubs
  scorepad new other Hearts Ana Ben Cy Dee --low-wins")]
pub struct New {
    #[command(subcommand)]
    kind: NewKind,
}

#[derive(Subcommand)]
enum NewKind {
    Blocks(Blocks),
    Superior(Superior),
    Other(Other),
}

impl New {
    pub fn request(&self) -> Result<Request> {
        let game = match &self.kind {
            NewKind::Blocks(blocks) => blocks.game()?,
            NewKind::Superior(superior) => superior.game()?,
            NewKind::Other(other) => other.game()?,
        };
        Ok(Request::Apply(Action::Start(game)))
    }
}

fn opening(named: &Option<String>) -> Opening {
    values::player(named).map_or(Opening::Usual, Opening::By)
}

fn player(name: &str) -> Result<NewPlayer> {
    Ok(NewPlayer {
        name: name.parse()?,
        specialty: None,
    })
}

fn players(names: &[String]) -> Result<Vec<NewPlayer>> {
    names.iter().map(|name| player(name)).collect()
}

/// `Ana:hearts`, or just `Ana`.
fn wrestler(text: &str) -> Result<NewPlayer> {
    let Some((name, suit)) = text.split_once(':') else {
        return player(text);
    };
    Ok(NewPlayer {
        name: name.parse()?,
        specialty: Some(suit.parse()?),
    })
}

/// Start a game of Bidding Blocks
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad new blocks Ana Ben Cy --dealer Ben --target 150
  scorepad new blocks Ana Ben Cy --totals 110 30 55")]
struct Blocks {
    /// 2 to 12 players, clockwise
    #[arg(value_name = "NAME", required = true)]
    players: Vec<String>,
    /// Who deals first, or random [default: the first seat]
    #[arg(long, value_name = "NAME")]
    dealer: Option<String>,
    /// Which types fit on which [default: ladder]
    #[arg(long, value_parser = keyword::<Fit>())]
    fit: Option<Fit>,
    #[command(flatten)]
    terms: TermFlags,
    #[command(flatten)]
    deal: DealFlag,
}

impl Blocks {
    fn game(&self) -> Result<NewGame> {
        Ok(NewGame {
            terms: self.terms.terms(self.deal.deal()?)?,
            totals: self.terms.totals(),
            opening: opening(&self.dealer),
            ..NewGame::new(
                HouseRules::Blocks(blocks::Rules::new(self.fit)),
                players(&self.players)?,
            )
        })
    }
}

/// Start a game of Superior!
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad new superior Ana:hearts Ben:clubs --first Ben
  scorepad new superior Ana Ben --draw 9H 4C")]
struct Superior {
    /// Two players. A suit is needed only once an Ace turns up
    #[arg(value_name = "NAME:SUIT", required = true)]
    players: Vec<String>,
    /// Who starts the first bout, or random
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
    terms: TermFlags,
    #[command(flatten)]
    deal: DealFlag,
}

impl Superior {
    fn game(&self) -> Result<NewGame> {
        let is_basic = !self.draw.is_empty();
        let opening = if is_basic {
            Opening::Drawn(values::opening_cards(&self.draw)?)
        } else {
            opening(&self.first)
        };
        let rules = superior::Rules::new(self.score, self.hand_penalty, is_basic);
        let players = self.players.iter().map(|text| wrestler(text));
        Ok(NewGame {
            terms: self.terms.terms(self.deal.deal()?)?,
            totals: self.terms.totals(),
            opening,
            ..NewGame::new(HouseRules::Superior(rules), players.collect::<Result<_>>()?)
        })
    }
}

/// Start any other game, which takes plain scores
///
/// It starts from the terms of the last game of that title.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad new other Hearts Ana Ben Cy Dee --low-wins --target 100 --hand-total 26,78
  scorepad new other Euchre Ana Ben Cy Dee --sides 2 --target 10")]
struct Other {
    /// What the game is called
    #[arg(value_name = "GAME")]
    title: String,
    /// 2 to 20 players, clockwise
    #[arg(value_name = "NAME", required = true)]
    players: Vec<String>,
    /// Who deals first, or random [default: the first seat]
    #[arg(long, value_name = "NAME")]
    dealer: Option<String>,
    #[command(flatten)]
    winner: WinnerFlags,
    #[command(flatten)]
    sides: SideFlags,
    #[command(flatten)]
    terms: TermFlags,
}

impl Other {
    fn game(&self) -> Result<NewGame> {
        let rules = other::Rules::new(self.title.parse()?);
        Ok(NewGame {
            terms: self.terms.terms(None)?,
            totals: self.terms.totals(),
            low_wins: self.winner.low_wins(),
            sides: self.sides.sides()?,
            hand_totals: self.sides.hand_totals()?,
            opening: opening(&self.dealer),
            ..NewGame::new(HouseRules::Other(rules), players(&self.players)?)
        })
    }
}

/// Start another game with the same players and house rules
#[derive(Args)]
#[command(after_help = "Example:
  scorepad rematch")]
pub struct Rematch {
    /// Who opens it, or random [default: whoever was due to deal]
    #[arg(long, visible_alias = "first", value_name = "NAME")]
    dealer: Option<String>,
}

impl Rematch {
    pub fn request(&self, settings: Settings) -> Request {
        Request::Apply(Action::Rematch(
            Uuid::new_v4(),
            settings.target(),
            opening(&self.dealer),
        ))
    }
}
