//! Final totals that may be something other than points: places, or 0 for someone at home.

use std::collections::HashSet;

use super::{Context, setup};
use crate::question::doubt;
use crate::sheets::read::Scores;
use crate::sheets::read::gather::{Draft, SheetEntry};
use crate::words::join;

/// Whether some game or round of a grid lacks one of its players.
fn has_blanks(grid: &[Draft<'_>]) -> bool {
    let entries = grid.iter().flat_map(|draft| &draft.entries);
    let players = HashSet::<_>::from_iter(entries.map(|entry| &entry.player));
    let mut rounds = grid.iter().flat_map(Draft::rounds);
    rounds.any(|round| round.len() < players.len())
}

fn totals(draft: &Draft<'_>) -> Vec<i64> {
    draft
        .entries
        .iter()
        .filter_map(SheetEntry::figure)
        .collect()
}

impl Context<'_> {
    /// Where some grids leave the absent blank and others do not, `--absent` is for the others.
    pub(super) fn leave_out_the_absent(&mut self, drafts: &mut Vec<Draft<'_>>) {
        let marks = Vec::from_iter(self.options.absent.values().flat_map(|it| it.parse().ok()));
        let is_mark = |entry: &SheetEntry<'_>| entry.figure().is_some_and(|it| marks.contains(&it));
        let is_crowded =
            |round: &[SheetEntry<'_>]| round.iter().filter(|it| is_mark(it)).count() > 1;
        let is_spared = |grid: &[Draft<'_>]| {
            marks.is_empty()
                || (has_blanks(grid) && !grid.iter().flat_map(Draft::rounds).any(is_crowded))
        };
        let is_for_all = drafts.chunk_by(Draft::is_kept_like).all(is_spared);
        let grids = drafts.chunk_by_mut(Draft::is_kept_like);
        for draft in grids.filter(|it| is_for_all || !is_spared(it)).flatten() {
            for round in draft.rounds().filter(|round| round.iter().all(is_mark)) {
                let text = "everyone is absent, so the row is left out";
                self.findings.warn(round[0].cells, text);
            }
            draft.entries.retain(|entry| !is_mark(entry));
        }
        drafts.retain(|draft| !draft.entries.is_empty());
    }

    pub(super) fn doubt_totals(&mut self, drafts: &[Draft<'_>]) {
        let low_wins = |draft: &Draft<'_>| {
            setup::house_rules(draft, self.options).is_ok_and(|it| it.low_wins())
        };
        let are_places = |draft: &Draft<'_>| {
            let totals = totals(draft);
            let ahead_of = |own: i64| totals.iter().filter(|&&it| it < own).count() as i64;
            totals.iter().all(|&own| own == 1 + ahead_of(own)) && !low_wins(draft)
        };
        // One 0 that comes last changes nobody's place.
        let has_zero_ahead = |draft: &Draft<'_>| {
            let totals = totals(draft);
            totals.contains(&0) && (low_wins(draft) || totals.iter().any(|&it| it < 0))
        };
        for grid in drafts.chunk_by(Draft::is_kept_like) {
            let (first, shown) = (&grid[0], join(totals(&grid[0]), ", "));
            if first.scores != Some(Scores::Final) || first.plan().is_ours {
                continue;
            } else if self.options.scores.is_none() && grid.iter().all(are_places) {
                let doubt = doubt! {
                    "the totals ({shown}) could be places", "Are these numbers places?",
                    ["--scores", "places"] => "1 is the winner",
                    ["--scores", "final"] => "they are points",
                };
                self.findings.report(first.start, doubt);
            }
            let zeros = grid.iter().flat_map(totals).filter(|&total| total == 0);
            let matters = zeros.count() > 1 || grid.iter().any(has_zero_ahead);
            // Two players on their own both played.
            let lists_everyone = first.entries.len() > 2 && !has_blanks(grid);
            if matters && lists_everyone && self.options.absent.is_empty() {
                let doubt = doubt! {
                    "every game lists everyone, so 0 could be someone who did not play",
                    "What does 0 mean?",
                    ["--absent", "0"] => "0 is someone who did not play",
                    ["--absent", "blank"] => "0 is a score",
                };
                self.findings.report(first.start, doubt);
            }
        }
    }
}
