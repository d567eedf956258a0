//! The rules always do the scoring. A game that goes against its title's terms is a doubt, and a
//! figure of the sheet's own that differs from ours gets a warning.

use super::Context;
use crate::answers::ANYWAY;
use crate::error::Result;
use crate::question::doubt;
use crate::rules::scores::Given;
use crate::rules::{Game, HouseRules, Kind, Round, Seat, Setup, Tally};
use crate::sheets::read::gather::Draft;
use crate::sheets::read::{Field, cells};

impl Context<'_> {
    pub(super) fn check_play(&mut self, game: &mut Game, draft: &Draft<'_>) -> Result<()> {
        let (first, noun) = (draft.entries[0].round, game.kind().round_noun());
        let is_told = self.options.anyway || game.rounds.is_empty();
        if self.options.level_latecomers {
            self.level_latecomers(game, draft);
        } else if !is_told && game.setup.low_wins() {
            require_no_late_winner(game)?;
        }
        if is_told {
            return Ok(());
        } else if first > 1 {
            return Err(doubt! {
                "the game starts with {noun} {first}", "Is that all of it?",
                [ANYWAY] => "nothing is missing",
            });
        }
        let mut usual = game.setup.clone();
        if let HouseRules::Other(rules) = &mut usual.rules {
            let last = self.options.last_rules(&rules.title);
            rules.hand_totals = last.and_then(|last| last.hand_totals.clone());
        }
        for (number, round) in (first..).zip(&game.rounds) {
            if let Round::Scores(round) = round
                && let Some(wrong_sum) = round.wrong_sum(&usual).map(|it| it.text)
            {
                return Err(doubt! {
                    "in round {number} {wrong_sum}", "Are those scores right?",
                    [ANYWAY] => "they are right",
                });
            }
        }
        Ok(())
    }

    fn level_latecomers(&mut self, game: &mut Game, draft: &Draft<'_>) {
        let mut seats = game.setup.seats.clone();
        seats.retain(|seat| seat.start_points == 0);
        for levelled in seats.iter().filter_map(|it| game.level_with_worst(it.id)) {
            self.findings.warn(&draft.start.place(), &levelled.text);
        }
    }

    pub(super) fn compare_figures(
        &mut self,
        draft: &Draft<'_>,
        setup: &Setup,
        tally: &Tally,
    ) -> Result<()> {
        let mut differing = 0;
        for (seat, standing) in setup.seats.iter().zip(&tally.standings) {
            // Once a player's score differs so does their total, and that is no news.
            if !self.compare_scores(draft, setup, tally, seat) {
                differing += 1;
            } else if let Some((given, row)) = draft.word_on(&seat.name, Field::Total)
                && cells::figure(given).is_some_and(|it| it != standing.total as f32)
                && !tally.rounds.is_empty()
            {
                let (name, ours) = (&seat.name, standing.total);
                let text = format!("gives {name} a total of {given}, where the rules give {ours}");
                self.findings
                    .warn(&row.place(), &format!("the sheet {text}"));
            }
        }
        let is_open = self.options.kind.is_none() && setup.kind() == Kind::Blocks;
        if is_open && differing == setup.seats.len() && !draft.plan().is_ours {
            return Err(doubt! {
                "every player's scores differ from those of Bidding Blocks", "Which game is this?",
                ["--kind", "blocks"] => "it is Bidding Blocks",
            }
            .or_another_game());
        }
        Ok(())
    }

    /// Returns whether the scores beside a player's bids or piles are those of the rules.
    fn compare_scores(
        &mut self,
        draft: &Draft<'_>,
        setup: &Setup,
        tally: &Tally,
        seat: &Seat,
    ) -> bool {
        let (name, noun, mut are_alike) = (&seat.name, setup.kind().round_noun(), true);
        let ours = tally.rounds.iter().filter_map(|it| it.score_of(seat.id));
        for (entry, ours) in draft.entries_of(name).zip(ours) {
            let (round, seat, score) = (entry.round, seat.id, ours.score);
            let given = cells::figure(entry.cells.text(Field::Score));
            if entry.figure().is_some() && !draft.plan().is_ours {
                let unlikely = Given { seat, score }.unlikely(setup);
                unlikely.inspect(|it| self.findings.warn(&entry.cells.place(), &it.text));
            } else if let Some(given) = given.filter(|&given| given != score as f32) {
                let text =
                    format!("{name} {given} in {noun} {round}, where the rules give {score}");
                self.findings
                    .warn(&entry.cells.place(), &format!("the sheet gives {text}"));
                are_alike = false;
            }
        }
        are_alike
    }
}

/// Where the lowest total wins, a missed round is a gift.
fn require_no_late_winner(game: &Game) -> Result<()> {
    for (seat, standing) in game.setup.seats.iter().zip(Tally::of(game).standings) {
        let (name, played, all) = (&seat.name, standing.rounds, game.rounds.len());
        if standing.place == 1 && played < all && seat.start_points == 0 {
            return Err(doubt! {
                "{name} would win, having played {played} of {all} rounds", "Is that fair?",
                ["--level-latecomers"] => "a latecomer starts level with the worst total",
                [ANYWAY] => "the totals stand as they are",
            });
        }
    }
    Ok(())
}
