//! Final totals that may be something other than points: places, or 0 for someone at home.

use std::collections::HashSet;

use super::{Context, setup};
use crate::error::Result;
use crate::question::doubt;
use crate::sheets::read::gather::{Draft, Entry};
use crate::sheets::read::{Options, Scores};
use crate::words::join;

fn same_grid(one: &Draft<'_>, next: &Draft<'_>) -> bool {
    one.start.table.source == next.start.table.source
}

/// Whether some game or round of a grid lacks one of its players.
fn has_blanks(grid: &[Draft<'_>]) -> bool {
    let entries = grid.iter().flat_map(|draft| &draft.entries);
    let players = HashSet::<_>::from_iter(entries.map(|entry| &entry.player));
    let mut rounds = grid.iter().flat_map(Draft::rounds);
    rounds.any(|round| round.len() < players.len())
}

fn totals(draft: &Draft<'_>) -> Vec<i64> {
    draft.entries.iter().filter_map(Entry::figure).collect()
}

impl Context<'_> {
    /// Where some grids leave the absent blank and others do not, `--absent` is for the others.
    pub(super) fn leave_out_the_absent(&mut self, drafts: &mut Vec<Draft<'_>>) {
        let marks = Vec::from_iter(self.options.absent.iter().flat_map(|it| it.parse().ok()));
        let is_mark = |entry: &Entry<'_>| entry.figure().is_some_and(|it| marks.contains(&it));
        let is_crowded = |round: &[Entry<'_>]| round.iter().filter(|it| is_mark(it)).count() > 1;
        let uses_blanks = |grid: &[Draft<'_>]| {
            !grid.iter().flat_map(Draft::rounds).any(is_crowded) && has_blanks(grid)
        };
        if marks.is_empty() {
            return;
        }
        let is_for_all = drafts.chunk_by(same_grid).all(uses_blanks);
        let grids = drafts.chunk_by_mut(same_grid);
        for draft in grids.filter(|it| is_for_all || !uses_blanks(it)).flatten() {
            for round in draft.rounds().filter(|round| round.iter().all(is_mark)) {
                let text = "everyone is absent, so the row is left out";
                self.findings.warn(&round[0].cells.place(), text);
            }
            draft.entries.retain(|entry| !is_mark(entry));
        }
        drafts.retain(|draft| !draft.entries.is_empty());
    }

    pub(super) fn doubt_totals(&mut self, drafts: &[Draft<'_>]) {
        let grids = drafts.chunk_by(|one, next| same_grid(one, next) && one.scores == next.scores);
        for grid in grids.filter(|it| it[0].scores == Some(Scores::Final) && !it[0].plan().is_ours)
        {
            for check in [require_no_places, require_no_absent] {
                let outcome = check(grid, self.options);
                self.findings
                    .check(outcome.map_err(|it| grid[0].start.locate(it)));
            }
        }
    }
}

fn require_no_places(grid: &[Draft<'_>], options: &Options) -> Result<()> {
    let are_places = |draft: &Draft<'_>| {
        let totals = totals(draft);
        let ahead_of = |own: i64| totals.iter().filter(|&&it| it < own).count() as i64;
        let low_wins = setup::low_wins(draft, options) == Ok(true);
        !low_wins && totals.iter().all(|&own| own == 1 + ahead_of(own))
    };
    if options.scores.is_some() || !grid.iter().all(are_places) {
        return Ok(());
    }
    let shown = join(totals(&grid[0]), ", ");
    Err(doubt! {
        "the totals ({shown}) could be places", "Are these numbers places?",
        ["--scores", "places"] => "1 is the winner",
        ["--scores", "final"] => "they are points",
    })
}

/// One 0 that comes last changes nobody's place, and two players on their own both played.
fn require_no_absent(grid: &[Draft<'_>], options: &Options) -> Result<()> {
    let zeros = grid.iter().flat_map(totals).filter(|&total| total == 0);
    let has_zero_ahead = |draft: &Draft<'_>| {
        let (totals, low_wins) = (totals(draft), setup::low_wins(draft, options));
        totals.contains(&0) && (low_wins == Ok(true) || totals.iter().any(|&it| it < 0))
    };
    let matters = zeros.count() > 1 || grid.iter().any(has_zero_ahead);
    if !matters || !options.absent.is_empty() || grid[0].entries.len() < 3 || has_blanks(grid) {
        return Ok(());
    }
    Err(doubt! {
        "every game lists everyone, so 0 could be someone who did not play", "What does 0 mean?",
        ["--absent", "0"] => "0 is someone who did not play",
        ["--absent", "blank"] => "0 is a score",
    })
}
