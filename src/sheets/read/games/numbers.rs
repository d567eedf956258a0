//! Settles what plain numbers are: round scores, running totals, final totals or places.
//!
//! Each reading gives other winners, so only a proof counts: a header that says so, one number a
//! player, a total that they add up to, or a fall where totals cannot fall. Without one, the
//! user is asked, once for the whole import.

use std::collections::HashMap;
use std::mem::take;

use super::{Context, setup};
use crate::error::{Error, Result};
use crate::exchange::require_few_enough_games;
use crate::question::Question;
use crate::rules::Title;
use crate::rules::blocks::Accuracy;
use crate::sheets::read::gather::{Draft, Entry, Played};
use crate::sheets::read::{Field, Scores, cells};
use crate::words::{Keyword, series};

/// What the tables of one grid show, which are laid out alike and so taken to be kept alike.
#[derive(Default)]
struct Evidence {
    /// Some player has more than one number in a game.
    has_several: bool,
    /// No round of Blocks costs points, or scores more than an exact bid.
    falls: bool,
    is_too_high: bool,
    total_is_sum: bool,
    total_is_last: bool,
}

impl Evidence {
    fn weigh(&mut self, draft: &Draft<'_>, is_blocks: bool) {
        for Entry { player, .. } in draft.firsts() {
            let figures = Vec::from_iter(draft.entries_of(player).filter_map(Entry::figure));
            let [_, .., last] = figures[..] else { continue };
            self.has_several = true;
            self.falls |= is_blocks && !figures.is_sorted();
            self.is_too_high |= figures.iter().any(|&own| own > Accuracy::Exact.worth());
            let total = draft
                .word_on(player, Field::Total)
                .and_then(|it| cells::number(it.0));
            let sum = figures
                .iter()
                .try_fold(0, |sum: i64, &own| sum.checked_add(own));
            self.total_is_sum |= total.is_some() && total == sum && total != Some(last);
            self.total_is_last |= total != sum && total == Some(last);
        }
    }

    fn proves(&self, draft: &Draft<'_>) -> Option<Scores> {
        let is_numbered = draft.plan().numbers_rounds();
        draft
            .plan()
            .scores
            .or(match (self.total_is_sum, self.total_is_last) {
                _ if !self.has_several && is_numbered => Some(Scores::Round),
                _ if !self.has_several => Some(Scores::Final),
                (true, false) => Some(Scores::Round),
                (false, true) => Some(Scores::Running),
                _ => (is_numbered && self.falls && !self.is_too_high).then_some(Scores::Round),
            })
    }
}

impl Context<'_> {
    /// The drafts in playing order, with round scores, or else each with one set of results.
    pub(super) fn settle_numbers<'a>(
        &mut self,
        mut drafts: Vec<Draft<'a>>,
    ) -> Result<Vec<Draft<'a>>> {
        let told = self.options.scores;
        let grid = |it: &Draft<'a>| {
            (
                &it.start.table.source,
                it.plan().numbers_rounds(),
                it.plan().scores,
            )
        };
        let has_figures = |draft: &Draft<'_>| !draft.plan().has_plays();
        for draft in &mut drafts {
            draft.entries.sort_by_key(|entry| entry.round);
        }
        self.leave_out_the_absent(&mut drafts);
        let mut evidence: HashMap<_, Evidence> = HashMap::new();
        for draft in drafts.iter().filter(|draft| has_figures(draft)) {
            let is_blocks = setup::title_of(draft, self.options) == Ok(Title::Blocks);
            evidence
                .entry(grid(draft))
                .or_default()
                .weigh(draft, is_blocks);
        }
        let proven = |draft: &Draft<'a>| evidence.get(&grid(draft))?.proves(draft);
        let open = drafts
            .iter()
            .find(|it| has_figures(it) && proven(it).is_none());
        if let (Some(draft), None) = (open, told) {
            self.findings.report(which_numbers(draft));
        }
        // The flag was then given for another tab or file.
        let is_spoken_for = open.is_some() && told != Some(Scores::Places);
        let mut settled = Vec::with_capacity(drafts.len());
        for mut draft in drafts {
            draft.scores = match proven(&draft) {
                _ if !has_figures(&draft) => None,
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

fn which_numbers(draft: &Draft<'_>) -> Error {
    let readings = &Scores::ALL[..if draft.plan().numbers_rounds() { 2 } else { 3 }];
    let mut question = Question::plain("What are these numbers?");
    for scores in readings {
        let meaning = format!("they are {}", scores.noun());
        question = question.answer(&["--scores", scores.word()], meaning);
    }
    let nouns = series(readings.iter().map(|scores| scores.noun()), "or");
    let cause = format!("the numbers from here on could be {nouns}");
    draft.start.locate(Error::refused(cause, question))
}

/// Makes each running total the score of its round.
fn into_scores(mut draft: Draft<'_>) -> Draft<'_> {
    let mut totals = HashMap::new();
    for entry in &mut draft.entries {
        let start = cells::number(entry.cells.text(Field::StartPoints));
        if let Some(total) = entry.figure() {
            let before = totals.insert(entry.player.clone(), total).or(start);
            entry.played = Played::Figure(total.saturating_sub(before.unwrap_or(0)));
        }
    }
    draft
}

/// A game for each set of final totals or places.
fn into_results(mut draft: Draft<'_>) -> Vec<Draft<'_>> {
    if draft.rounds().count() == 1 {
        return vec![draft];
    }
    let (mut entries, plan) = (take(&mut draft.entries), draft.plan());
    draft.feet.clear();
    // With a row a player, games are parted by empty rows, or else end when a player comes again.
    // If neither gives whole games the rows are sorted by player, and keep the numbers they have.
    let mut games = None;
    if !plan.numbers_rounds() && !plan.has_whole_rounds() {
        entries.sort_by_key(|entry| entry.cells.row.line);
        games = runs(&entries, true).or_else(|| runs(&entries, false));
    }
    entries.sort_by_key(|entry| entry.round);
    let by_number = || {
        entries
            .chunk_by(|it, next| it.round == next.round)
            .map(Vec::from)
            .collect()
    };
    let games = games.unwrap_or_else(by_number).into_iter();
    games
        .map(|entries| Draft {
            start: entries[0].cells,
            entries,
            ..draft.clone()
        })
        .collect()
}

/// The games in a list of results, unless some game would have a player twice, or only one.
fn runs<'a>(entries: &[Entry<'a>], by_empty_rows: bool) -> Option<Vec<Vec<Entry<'a>>>> {
    let mut games: Vec<Vec<Entry<'a>>> = vec![Vec::new()];
    for entry in entries {
        let game = games.last_mut()?;
        let follows_gap = game
            .last()
            .is_some_and(|it| it.cells.row.line + 1 < entry.cells.row.line);
        match (
            game.iter().any(|it| it.player == entry.player),
            by_empty_rows,
        ) {
            (_, true) if follows_gap => games.push(vec![entry.clone()]),
            (true, true) => return None,
            (true, false) => games.push(vec![entry.clone()]),
            (false, _) => game.push(entry.clone()),
        }
    }
    games.iter().all(|game| game.len() > 1).then_some(games)
}
