//! Settles what plain numbers are: round scores, running totals, final totals or places.
//!
//! Each reading gives other winners, so only a proof counts: a header that says so, one number a
//! player, a total that they add up to, or a fall where totals cannot fall. Without one, the
//! user is asked, once for the whole import.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use super::{Context, setup};
use crate::error::{Error, Result};
use crate::exchange::require_few_enough_games;
use crate::question::Question;
use crate::rules::Accuracy;
use crate::rules::{Cell, Title};
use crate::sheets::read::gather::{Draft, SheetEntry};
use crate::sheets::read::{Field, Options, Scores, cells};
use crate::words::{Keyword, series};

impl Context<'_> {
    /// The drafts with their round scores in order, or else each with one set of results.
    pub(super) fn settle_numbers<'a>(&mut self, mut all: Vec<Draft<'a>>) -> Result<Vec<Draft<'a>>> {
        self.leave_out_the_absent(&mut all);
        for alike in all.chunk_by_mut(Draft::is_kept_like) {
            let proven = proven(alike, self.options);
            alike.iter_mut().for_each(|draft| draft.scores = proven);
        }
        let told = self.options.scores;
        let is_open = |it: &&Draft<'_>| !it.plan().has_plays() && it.scores.is_none();
        let open = all.iter().find(is_open);
        if let (Some(draft), None) = (open, told) {
            self.findings.report(draft.start, which_numbers(draft));
        }
        // The flag was then given for another tab or file.
        let is_spoken_for = open.is_some() && told != Some(Scores::Places);
        let mut settled = Vec::with_capacity(all.len());
        for mut draft in all {
            draft.scores = match draft.scores {
                _ if draft.plan().has_plays() => None,
                Some(Scores::Final) if is_spoken_for => Some(Scores::Final),
                Some(Scores::Places) => Some(Scores::Places),
                proven => told.or(proven),
            };
            match draft.scores {
                Some(Scores::Final | Scores::Places) => settled.extend(into_results(draft)),
                Some(Scores::Running) => settled.push(into_scores(draft)),
                _ => settled.push(draft),
            }
            require_few_enough_games(settled.len())?;
        }
        self.doubt_totals(&settled);
        Ok(settled)
    }
}

/// What the numbers of some games that were kept alike must be.
fn proven(drafts: &[Draft<'_>], options: &Options) -> Option<Scores> {
    let plan = drafts[0].plan();
    if plan.has_plays() || plan.scores.is_some() {
        return plan.scores;
    }
    let (mut has_several, mut falls, mut is_too_high) = (false, false, false);
    let (mut total_is_sum, mut total_is_last) = (false, false);
    for draft in drafts {
        let is_blocks = setup::title_of(draft, options) == Ok(Title::Blocks);
        for SheetEntry { player, .. } in draft.firsts() {
            let figures = Vec::from_iter(draft.entries_of(player).filter_map(SheetEntry::figure));
            let [_, .., last] = figures[..] else { continue };
            has_several = true;
            // No round of Blocks costs points, or scores more than an exact bid.
            falls |= is_blocks && !figures.is_sorted();
            is_too_high |= figures.iter().any(|&own| own > Accuracy::Exact.worth());
            let total = draft.word_on(player, Field::Total).and_then(cells::number);
            let sum = figures.into_iter().fold(0, i64::saturating_add);
            total_is_sum |= sum != last && total == Some(sum);
            total_is_last |= sum != last && total == Some(last);
        }
    }
    // A league calls its evenings rounds.
    let counts_games = drafts.len() > 1 && drafts.iter().any(|it| it.entries[0].round > 1);
    match (total_is_sum, total_is_last) {
        _ if !has_several && (counts_games || !plan.numbers_rounds()) => Some(Scores::Final),
        _ if !has_several => Some(Scores::Round),
        (true, false) => Some(Scores::Round),
        (false, true) => Some(Scores::Running),
        _ => (plan.numbers_rounds() && falls && !is_too_high).then_some(Scores::Round),
    }
}

fn which_numbers(draft: &Draft<'_>) -> Error {
    let readings = &Scores::ALL[..if draft.plan().numbers_rounds() { 2 } else { 3 }];
    let mut question = Question::plain("What are these numbers?");
    for scores in readings {
        let meaning = format!("they are {}", scores.noun());
        question = question.answer(&["--scores", scores.word()], meaning);
    }
    let nouns = series(readings.iter().map(|scores| scores.noun()), "or");
    let cause = format!("the numbers from here on could be {nouns}");
    Error::refused(cause, question)
}

/// Makes each running total the score of its round.
fn into_scores(mut draft: Draft<'_>) -> Draft<'_> {
    let mut totals = HashMap::new();
    for entry in &mut draft.entries {
        let start = cells::number(entry.cells.text(Field::StartPoints));
        if let Some(total) = entry.figure() {
            let before = totals.insert(entry.player.clone(), total).or(start);
            entry.played = Cell::Score(total.saturating_sub(before.unwrap_or(0)));
        }
    }
    draft
}

/// A game for each set of final totals or places.
fn into_results(mut draft: Draft<'_>) -> Vec<Draft<'_>> {
    if draft.rounds().count() == 1 {
        return vec![draft];
    }
    let players = draft.firsts().len();
    let is_even = draft.rounds().all(|round| round.len() == players);
    let (mut entries, plan) = (take(&mut draft.entries), draft.plan());
    if !is_even && !plan.numbers_rounds() && !plan.has_whole_rounds() {
        number_by_runs(&mut entries);
    }
    draft.feet.clear();
    let games = entries.chunk_by(|one, next| one.round == next.round);
    Vec::from_iter(games.map(|own| Draft {
        start: own[0].cells,
        entries: own.to_vec(),
        ..draft.clone()
    }))
}

/// With a row a player, a game ends at an empty row, or when one of its players comes again.
fn number_by_runs(entries: &mut [SheetEntry<'_>]) {
    entries.sort_by_key(|entry| entry.cells.row.line);
    let (mut game, mut line, mut seated) = (0, 0, HashSet::new());
    for entry in entries {
        if entry.cells.row.line > line + 1 || seated.contains(&entry.player) {
            (game, seated) = (game + 1, HashSet::new());
        }
        seated.insert(entry.player.clone());
        (entry.round, line) = (game, entry.cells.row.line);
    }
}
