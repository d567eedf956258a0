//! Correcting one round.

use clap::{ArgGroup, Args};

use super::blocks::{self, DealerFlags};
use super::session::{Done, Manner, Session};
use super::superior;
use crate::error::{Result, refuse};
use crate::rules::blocks::notation::{self, Shorthand};
use crate::rules::superior::corrections::Recount;
use crate::rules::{self, Game, Kind, RoundRef, SeatId, Setup};
use crate::words::join;

/// Correct or delete a round
///
/// Only what you name changes. Logged challenges or turns that the correction contradicts are dropped, with a warning.
#[derive(Args)]
#[command(
    group(ArgGroup::new("change").required(true).multiple(true).args(["entries", "dealer", "last", "first", "delete"])),
    override_usage = "scorepad edit [OPTIONS] <ROUND> [ENTRY]...",
    after_help = "Examples:
  scorepad edit 2 Ben 2/8 3
  scorepad edit open Ben 2/7    a bid in the round under way
  scorepad edit 2 Ben AC 9 4    a pile in Superior!
  scorepad edit last --delete"
)]
pub struct Edit {
    /// Its number, or last, or open for the one under way
    round: String,
    /// A name, then BID/CARDS, the wins or both; or a name and a pile
    #[arg(value_name = "ENTRY", allow_negative_numbers = true)]
    entries: Vec<String>,
    #[command(flatten)]
    dealers: DealerFlags,
    /// Who started the bout
    #[arg(long, value_name = "NAME")]
    first: Option<String>,
    /// The cards left in the named player's hand, or none
    #[arg(long, value_name = "CARD", num_args = 1.., requires = "entries")]
    hand: Vec<String>,
    /// Remove the round and renumber those after it, or after a name only that entry
    #[arg(long, conflicts_with_all = ["dealer", "last", "first", "hand"])]
    delete: bool,
}

fn role(setup: &Setup, what: &str, seat: Option<SeatId>) -> Option<String> {
    seat.map(|seat| format!("{what} {}", setup.name(seat)))
}

impl Edit {
    pub fn run(&self, session: &Session) -> Result<()> {
        let which: RoundRef = self.round.parse()?;
        let nameless =
            !self.entries.is_empty() && self.entries.iter().all(|word| notation::is_figures(word));
        let changed = session.change_game(
            Manner {
                nameless,
                dry_run: false,
            },
            |_, game| {
                let index = game.round_index(which)?;
                let Done { summary, warnings } = match game.kind() {
                    _ if self.delete => self.remove(game, index)?,
                    Kind::Blocks => self.edit_round(game, index)?,
                    Kind::Superior => self.edit_bout(game, index)?,
                };
                Ok(Done::warning(
                    format!(
                        "edit of {} {}: {summary}",
                        game.kind().round_noun(),
                        index + 1
                    ),
                    warnings,
                ))
            },
        )?;
        let index = changed
            .before
            .game
            .round_index(which)
            .ok()
            .filter(|_| !self.delete);
        session.show_correction(&changed, index)
    }

    fn remove(&self, game: &mut Game, index: usize) -> Result<Done> {
        if self.entries.is_empty() {
            game.rounds.remove(index);
            return Ok(Done::new("deleted"));
        }
        let seat = game.setup.find(&self.entries.join(" "))?;
        let warnings = rules::blocks::corrections::remove_entry(game, index, seat)?;
        Ok(Done::warning(
            format!("{} taken out", game.setup.name(seat)),
            warnings,
        ))
    }

    fn edit_round(&self, game: &mut Game, index: usize) -> Result<Done> {
        if self.first.is_some() || !self.hand.is_empty() {
            refuse!(
                "--first and --hand belong to Superior!",
                "In Bidding Blocks, --dealer names who opened a round."
            );
        }
        let (setup, mut order) = (&game.setup, game.rounds[index].seats());
        order.sort_by_key(|&seat| setup.position(seat));
        let (lines, dealers) = (
            notation::read(&self.entries, Shorthand::Bids, setup, &order)?,
            self.dealers.seats(setup)?,
        );
        let entries = (!lines.is_empty()).then(|| blocks::describe(setup, &lines));
        let told = [
            entries,
            role(setup, "opened by", dealers.opener),
            role(setup, "last challenge to", dealers.last),
        ];
        let warnings = rules::blocks::corrections::edit(game, index, &lines, dealers)?;
        Ok(Done::warning(join(told.iter().flatten(), "; "), warnings))
    }

    fn edit_bout(&self, game: &mut Game, index: usize) -> Result<Done> {
        if self.dealers.dealer.is_some() || self.dealers.last.is_some() {
            refuse!(
                "--dealer and --last belong to Bidding Blocks",
                "In Superior!, --first names who started a bout."
            );
        }
        let (setup, first) = (
            &game.setup,
            game.setup.find_optional(self.first.as_deref())?,
        );
        let recount = match &self.entries[..] {
            [] => None,
            [name] if self.hand.is_empty() => refuse!(
                "no cards follow {name}",
                "List the whole pile, as in `scorepad edit 2 Ben AC 9 4`, or write none."
            ),
            [name, pile @ ..] => Some(Recount {
                seat: setup.find(name)?,
                pile: superior::cards(pile)?,
                hand: superior::cards(&self.hand)?,
            }),
        };
        let cards = recount.as_ref().map(|new| {
            superior::describe(setup.name(new.seat), new.pile.as_ref(), new.hand.as_ref())
        });
        let told = [cards, role(setup, "started by", first)];
        let warnings = rules::superior::corrections::edit(game, index, recount, first)?;
        Ok(Done::warning(join(told.iter().flatten(), "; "), warnings))
    }
}
