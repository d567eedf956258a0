//! Logging bids and wins, and the challenges of Bidding Blocks.

use clap::Args;

use super::request::Request;
use super::values::{self, keyword};
use crate::app::{Correction, Dealers, Play, Who};
use crate::error::{Result, refuse};
use crate::rules::blocks::{Card, Style};

#[derive(Args)]
pub struct DealerFlags {
    /// Who opened the round as Dealer
    #[arg(long, value_name = "NAME")]
    dealer: Option<Who>,
    /// Who won its last challenge, and so deals the next round
    #[arg(long, value_name = "NAME")]
    last: Option<Who>,
}

impl DealerFlags {
    pub fn dealers(&self) -> Dealers {
        let (opener, last) = (self.dealer.clone(), self.last.clone());
        Dealers { opener, last }
    }
}

/// Score a round of bids and wins
///
/// In Bidding Blocks each entry is NAME BID/CARDS WINS. In Oh Hell, Wizard and Spades it is
/// NAME BID=WON. Names may be left out if the entries are in seat order.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad round Ana 4/5 3 Ben 2/8 2 Cy 1/4 2
  scorepad round 453 282 142    the same, in seat order
  scorepad round 2=2 0=1 1=4    bids and tricks
  scorepad round 3 2 2          the wins, once bids are in
  scorepad round                score the challenges logged")]
pub struct Round {
    /// A name, a bid and the wins, for each player
    #[arg(value_name = "ENTRY", allow_negative_numbers = true)]
    entries: Vec<String>,
    #[command(flatten)]
    dealers: DealerFlags,
    /// Put a forgotten round in before this one
    #[arg(long, value_name = "N")]
    before: Option<String>,
}

impl Round {
    pub fn request(self) -> Result<Request> {
        let dealers = self.dealers.dealers();
        Ok(match values::optional(&self.before, str::parse)? {
            Some(before) => Correction::Insert(before, self.entries, dealers).into(),
            None => Play::Round(self.entries, dealers).into(),
        })
    }
}

/// Log bids as they are made
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad bid Cy 1/4
  scorepad bid Ana 4/5 Ben 2/8
  scorepad bid Ben 2 Cy nil    in a game of tricks")]
pub struct Bid {
    /// A name and a bid, for one player or several
    #[arg(value_name = "ENTRY", required = true, allow_negative_numbers = true)]
    pub bids: Vec<String>,
}

/// Log who won each challenge, once everyone has bid
#[derive(Args)]
#[command(after_help = "Example:
  scorepad win Ana Ana Ben")]
pub struct Win {
    /// One name for each challenge, in order
    #[arg(value_name = "NAME", required = true)]
    pub winners: Vec<Who>,
}

/// Say who has no cards left, so that the Dealer role skips them
#[derive(Args)]
#[command(after_help = "Example:
  scorepad out Ben")]
pub struct Out {
    /// Who is out of cards
    #[arg(value_name = "NAME", required = true)]
    pub players: Vec<Who>,
}

/// Let the referee decide a challenge from its cards
///
/// A card is F, W, S or R (floor, wall, stairs, roof) and 1 to 10.
/// The last card of a round scores it.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad challenge together W7 W9 R2
  scorepad challenge in-turn F3 W2 R1 F8 --dry-run
  scorepad challenge --dealer Ben    Ben opened this round")]
pub struct Challenge {
    /// How it was played
    #[arg(value_parser = keyword::<Style>())]
    #[arg(required_unless_present = "dealer", requires = "cards")]
    style: Option<Style>,
    /// From the Dealer's on, clockwise or as played
    #[arg(value_name = "CARD")]
    cards: Vec<String>,
    /// Who deals, where the referee has assumed someone else
    #[arg(long, value_name = "NAME")]
    dealer: Option<Who>,
    /// Say who would win, and record nothing
    #[arg(long)]
    dry_run: bool,
}

impl Challenge {
    pub fn request(self) -> Result<Request> {
        let play = match (self.style, self.dealer) {
            (Some(style), dealer) => {
                let cards = Card::parse_all(&self.cards.join(" "))?;
                Play::Challenge {
                    style,
                    cards,
                    dealer,
                }
            }
            (None, Some(dealer)) => Play::Opener(dealer),
            (None, None) => refuse!("no cards are given", "List them, as in together W7 W9 R2."),
        };
        Ok(Request::play(play, self.dry_run))
    }
}
