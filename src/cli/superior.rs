//! Logging Superior!

use clap::Args;

use super::values;
use crate::app::{Play, Who};
use crate::error::{Result, refuse};
use crate::rules::Text;
use crate::rules::superior::{self, Cards};

/// Log a score pile in Superior! The second one scores the bout
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad pile Ana AH 7C 10D 3
  scorepad pile Ben none
  scorepad pile Ben AC 9 --hand 4D KS    with --hand-penalty")]
pub struct Pile {
    /// Whose pile it is
    #[arg(value_name = "NAME")]
    player: Who,
    /// Its cards, or none. Only an Ace needs its suit
    #[arg(value_name = "CARD", required_unless_present = "hand")]
    cards: Vec<String>,
    /// The cards left in their hand, or none
    #[arg(long, value_name = "CARD", num_args = 1..)]
    hand: Vec<String>,
    /// Who started this bout
    #[arg(long, value_name = "NAME")]
    first: Option<Who>,
}

impl Pile {
    pub fn play(self) -> Result<Play> {
        Ok(Play::Pile {
            player: self.player,
            pile: Cards::from_words(&self.cards)?,
            hand: Cards::from_words(&self.hand)?,
            first: self.first,
        })
    }
}

/// Let the referee decide who starts a bout
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad open 9H 4C           put face down from the hand
  scorepad open --draw 9H 4C    drawn, in the basic game")]
pub struct Open {
    /// One for each player, in seat order
    #[arg(value_name = "CARD", required = true)]
    cards: Vec<String>,
    /// They were drawn from the deck
    #[arg(long)]
    draw: bool,
}

impl Open {
    pub fn play(self) -> Result<Play> {
        let (cards, drawn) = (values::opening_cards(&self.cards)?, self.draw);
        Ok(Play::Open { cards, drawn })
    }
}

/// Let the referee play out a turn of Superior!
///
/// The bout is scored as soon as a hand is empty.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad turn 2H+4H draw 7C then 6S draw 3D --move \"elbow\"
  scorepad turn 6S 7C               draw may be left out
  scorepad turn then 6H 3D          goes on with the last turn
  scorepad turn 5S reverse JS QS    the opponent's card first
  scorepad turn 9D draw KC score    or take
  scorepad turn QH draw 8S take     or keep")]
pub struct Turn {
    /// The bid, then draw CARD or reverse CARDS
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    /// The move that the bidder called out
    #[arg(long = "move", value_name = "TEXT", allow_hyphen_values = true)]
    call: Option<String>,
    /// Who started this bout, if there was no `open`
    #[arg(long, value_name = "NAME")]
    first: Option<Who>,
    /// Say what would happen, and record nothing
    #[arg(long)]
    pub dry_run: bool,
}

impl Turn {
    pub fn play(&self) -> Result<Play> {
        if let [first, rest @ ..] = &self.words[..]
            && first.eq_ignore_ascii_case("then")
        {
            if self.call.is_some() || self.first.is_some() {
                refuse!(
                    "a follow-on belongs to the turn before, with its move and its bidder",
                    "Leave out --move and --first."
                );
            }
            return Ok(Play::FollowOn(rest.join(" ").parse()?));
        }
        let turn = superior::Turn {
            bids: self.words.join(" ").parse()?,
            call: values::optional(&self.call, Text::optional)?.flatten(),
        };
        let first = self.first.clone();
        Ok(Play::Turn { turn, first })
    }
}
