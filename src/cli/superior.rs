//! Logging Superior!

use clap::Args;

use super::session::{Done, Manner, Session};
use crate::error::{Result, refuse};
use crate::rules::Text;
use crate::rules::superior::{self, Card, Cards, actions};

/// The cards among `words`, or `None` if there are no words.
pub fn cards(words: &[String]) -> Result<Option<Cards>> {
    (!words.is_empty())
        .then(|| words.join(" ").parse())
        .transpose()
}

pub fn pair(words: &[String]) -> Result<[Card; 2]> {
    match cards(words)?.as_deref() {
        Some(&[one, two]) => Ok([one, two]),
        _ => refuse!(
            "an opening is one card for each of the two players",
            "Give them in seat order, as in 9H 4C."
        ),
    }
}

/// `Ana AH 7C, hand 4D`
pub fn describe(name: &str, pile: Option<&Cards>, hand: Option<&Cards>) -> String {
    let (pile, hand) = (
        pile.map(|pile| format!(" {pile}")),
        hand.map(|hand| format!(", hand {hand}")),
    );
    format!(
        "{name}{}{}",
        pile.unwrap_or_default(),
        hand.unwrap_or_default()
    )
}

/// Log a score pile in Superior! The second one scores the bout
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad pile Ana AH 7C 10D 3
  scorepad pile Ben none
  scorepad pile Ben AC 9 --hand 4D KS    with --hand-penalty")]
pub struct Pile {
    /// Whose pile it is
    #[arg(value_name = "NAME")]
    player: String,
    /// Its cards, or none. Only an Ace needs its suit
    #[arg(value_name = "CARD", required_unless_present = "hand")]
    cards: Vec<String>,
    /// The cards left in their hand, or none
    #[arg(long, value_name = "CARD", num_args = 1..)]
    hand: Vec<String>,
    /// Who started this bout
    #[arg(long, value_name = "NAME")]
    first: Option<String>,
}

impl Pile {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.log_play(Manner::default(), |game| {
            actions::require_ready(game)?;
            let (seat, first) = (
                game.setup.find(&self.player)?,
                game.setup.find_optional(self.first.as_deref())?,
            );
            let (pile, hand) = (cards(&self.cards)?, cards(&self.hand)?);
            let summary = format!(
                "bout {}: pile of {}",
                game.round_number(),
                describe(game.setup.name(seat), pile.as_ref(), hand.as_ref())
            );
            Ok(Done::warning(
                summary,
                actions::pile(game, seat, pile, hand, first)?,
            ))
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
    pub fn run(&self, session: &Session) -> Result<()> {
        session.log_play(
            Manner {
                nameless: true,
                dry_run: false,
            },
            |game| {
                actions::require_ready(game)?;
                let cards @ [one, two] = pair(&self.cards)?;
                let summary = format!("bout {}: opening {one} {two}", game.round_number());
                Ok(Done::warning(
                    summary,
                    actions::open(game, cards, self.draw)?,
                ))
            },
        )
    }
}

/// Let the referee play out a turn of Superior!
///
/// The bout is scored as soon as a hand is empty.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad turn 2H+4H draw 7C then 6S draw 3D --move \"elbow\"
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
    first: Option<String>,
    /// Say what would happen, and record nothing
    #[arg(long)]
    dry_run: bool,
}

impl Turn {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.log_play(
            Manner {
                nameless: self.first.is_none(),
                dry_run: self.dry_run,
            },
            |game| {
                actions::require_ready(game)?;
                let turn = superior::Turn {
                    bids: self.words.join(" ").parse()?,
                    call: Text::optional(self.call.as_deref().unwrap_or_default())?,
                };
                let (summary, first) = (
                    format!("bout {}: turn {}", game.round_number(), turn.bids),
                    game.setup.find_optional(self.first.as_deref())?,
                );
                Ok(Done::warning(summary, actions::turn(game, turn, first)?))
            },
        )
    }
}
