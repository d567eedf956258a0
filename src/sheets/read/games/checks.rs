//! The rules always do the scoring. A game that goes against its title's terms is a doubt, and a
//! score of the sheet's own that differs from ours gets a warning.

use std::collections::HashSet;

use super::Context;
use crate::answers::ANYWAY;
use crate::error::{Error, Result};
use crate::hint::Weight;
use crate::question::{doubt, question};
use crate::rules::{Game, HouseRules, Kind, Seat, Setup, other};
use crate::sheets::read::gather::Draft;
use crate::sheets::read::{Field, advice, cells};

impl Context<'_> {
    pub(super) fn check_play(&mut self, game: &mut Game, draft: &Draft<'_>) -> Result<()> {
        let (first, noun) = (draft.entries[0].round, game.kind().round_noun());
        let may_doubt = !self.options.anyway && !game.rounds.is_empty();
        if self.options.level_latecomers {
            for levelled in game.level_latecomers() {
                self.findings.warn(draft.start, &levelled.text);
            }
        } else if may_doubt
            && let Some(seat) = game.setup.playing().find(|it| game.is_latecomer(it))
        {
            return Err(latecomer_doubt(game, seat));
        }
        if may_doubt && first > 1 {
            return Err(doubt! {
                "the game starts with {noun} {first}", "Is that all of it?",
                [ANYWAY] => "nothing is missing",
            });
        }
        let mut usual = game.setup.clone();
        if let HouseRules::Other(rules) = &mut usual.rules {
            let last = self.options.known_titles.get(&rules.title).cloned();
            *rules = last.unwrap_or_else(|| other::Rules::new(rules.title.clone()));
        }
        for (number, round) in (first as usize..).zip(&game.rounds) {
            if round.dealt().is_none_or(|round| round.has_bids()) {
                continue;
            }
            for doubt in round.doubts(&usual, number) {
                let text = format!("in round {number} {}", doubt.text);
                if may_doubt && doubt.weight == Weight::Doubtful {
                    return Err(
                        doubt! { "{text}", "Are those scores right?", [ANYWAY] => "they are right" },
                    );
                }
                self.findings.warn(draft.start, &text);
            }
        }
        Ok(())
    }

    /// Holds the scores beside bids or piles to those of the rules.
    pub(super) fn compare_scores(&mut self, draft: &Draft<'_>, setup: &Setup) -> Result<()> {
        let (noun, mut differing) = (setup.kind().round_noun(), HashSet::new());
        for entry in draft.entries.iter().filter(|it| it.figure().is_none()) {
            let (name, round) = (&entry.player, entry.round);
            if let Some(given) = cells::figure(entry.cells.text(Field::Score))
                && let Some(seat) = setup.seats.iter().find(|seat| seat.name == *name)
                && let Some(ours) = entry.played.score(setup, seat.id)
                && given != ours as f32
            {
                let text = format!("{name} {given} in {noun} {round}, where the rules give {ours}");
                self.findings
                    .warn(entry.cells, &format!("the sheet gives {text}"));
                differing.insert(name);
            }
        }
        let is_open = self.options.kind.is_none() && setup.kind() == Kind::Blocks;
        if is_open && differing.len() == setup.seats.len() && !draft.plan().is_ours {
            let cause = "every player's scores differ from those of Bidding Blocks";
            let ours =
                question! { "Which game is this?", ["--kind", "blocks"] => "it is Bidding Blocks" };
            return Err(advice::which_game(cause, ours));
        }
        Ok(())
    }
}

/// Where the lowest total wins, a missed round is a gift, even to someone who is last until a
/// score is corrected.
fn latecomer_doubt(game: &Game, seat: &Seat) -> Error {
    let (name, all) = (&seat.name, game.rounds.len());
    let played = all - game.gifts(seat.id);
    doubt! {
        "{name} played {played} of {all} rounds, and the lowest total wins", "Is that fair?",
        ["--level-latecomers"] => "a latecomer starts level with the worst total",
        [ANYWAY] => "the totals stand as they are",
    }
}
