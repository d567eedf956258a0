//! Settles whether plain numbers are round scores, running totals or final totals.
//!
//! The three give different winners, so only firm evidence counts: a header that says so, one
//! row a game, a total row, or numbers that fall. Without any, the user is asked.

use std::collections::{BTreeMap, HashSet};

use super::Context;
use crate::error::{Error, Result};
use crate::exchange::require_few_enough_games;
use crate::question::Question;
use crate::rules::blocks::Accuracy;
use crate::rules::{Kind, Name};
use crate::sheets::read::draft::{Draft, Entry, Played};
use crate::sheets::read::findings::{Findings, Line};
use crate::sheets::read::{Options, Scores, advice};
use crate::words::{self, Keyword};

/// The tables of one grid that are laid out alike are taken to be kept alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Series {
    source: usize,
    said: Option<Scores>,
    is_numbered: bool,
}

/// `None` for a draft with no plain numbers.
fn series_of(Draft { start, entries, .. }: &Draft) -> Option<Series> {
    entries.iter().find_map(Entry::figure).map(|_| Series {
        source: start.key.label.source,
        said: start.facts.scores,
        is_numbered: start.facts.numbers_rounds,
    })
}

#[derive(Debug, Default)]
struct Evidence {
    /// The first draft in which a player has more than one number, and whether it has a bad row.
    example: Option<(Line, bool)>,
    rises: usize,
    falls: usize,
    /// Some fall is more than a dip in a running total.
    has_plunge: bool,
    /// Some number is more than a round of its game can score.
    has_too_high: bool,
    total_is_sum: bool,
    total_is_last: bool,
    /// Some round does not add up to 0. In a game where all do, even running totals fall.
    has_uneven_round: bool,
    /// Some date has one row, and some has several with different players.
    has_lone_row: bool,
    has_changing_players: bool,
}

/// The drafts with every plain number made a score or a total. Those left in doubt are broken.
pub fn settle(drafts: Vec<Draft>, context: &mut Context<'_>) -> Result<Vec<Draft>> {
    let (options, findings) = (context.options, &mut context.findings);
    let mut evidence: BTreeMap<Series, Evidence> = BTreeMap::new();
    for draft in &drafts {
        if let Some(series) = series_of(draft) {
            let kind = draft.start.key.label.kind.or(options.kind);
            evidence.entry(series).or_default().weigh(draft, kind);
        }
    }
    let is_flag_needed = evidence.iter().any(|(it, own)| own.shows(it).is_none());
    let are_places = options.scores == Some(Scores::Places);
    let verdict_on = |series: Series| match evidence[&series].shows(&series) {
        // The flag was then given for another tab or file.
        shown @ Some(Scores::Final | Scores::Places) if is_flag_needed && !are_places => shown,
        shown => options.scores.or(shown),
    };
    for (series, own) in evidence.iter().filter(|_| options.scores.is_none()) {
        own.ask(series, findings);
    }
    let mut settled = Vec::with_capacity(drafts.len());
    for mut draft in drafts {
        let series = series_of(&draft);
        let verdict = series.and_then(verdict_on);
        let table = &mut findings.account.tables[draft.line.table];
        table.scores = verdict.or(table.scores);
        match verdict {
            Some(scores @ (Scores::Final | Scores::Places)) if !draft.is_broken => {
                settled.extend(into_results(draft, scores));
                require_few_enough_games(settled.len())?;
                continue;
            }
            Some(scores) => make_scores(&mut draft, scores, options, findings),
            None => draft.is_broken |= series.is_some(),
        }
        settled.push(draft);
    }
    Ok(settled)
}

/// A player's numbers with their rounds, in playing order.
fn figures_of(draft: &Draft, player: &Name) -> Vec<(u32, i128)> {
    let figure = |own: &Entry| Some((own.round, own.figure()?.into()));
    let mut figures = Vec::from_iter(draft.entries_of(player).filter_map(figure));
    figures.sort_by_key(|(round, _)| *round);
    figures
}

impl Evidence {
    fn weigh(&mut self, draft: &Draft, kind: Option<Kind>) {
        let all = draft.entries.iter().filter_map(Entry::figure);
        self.has_uneven_round |= all.map(i128::from).sum::<i128>() != 0;
        if draft.start.facts.has_whole_rounds {
            self.has_lone_row |= draft.rounds().count() == 1;
            self.has_changing_players |= draft.rounds().any(|it| it.len() < draft.players.len());
        }
        let is_blocks = kind == Some(Kind::Blocks);
        for (player, _) in &draft.players {
            let figures = figures_of(draft, player);
            for &[(_, before), (_, after)] in figures.array_windows() {
                self.example.get_or_insert((draft.line, draft.is_broken));
                self.rises += usize::from(after > before);
                self.falls += usize::from(after < before);
                // No round of Blocks costs points, so there any fall is too much.
                self.has_plunge |= after < before && (after < before / 2 || is_blocks);
            }
            let most = i128::from(Accuracy::Exact.worth());
            self.has_too_high |= is_blocks && figures.iter().any(|own| own.1 > most);
            let stated = |own: &Entry| Some((own.total_below?.0, own.round));
            if let Some((total, round)) = draft.entries_of(player).filter_map(stated).last() {
                let so_far = &figures[..figures.partition_point(|own| own.0 <= round)];
                let is_sum = total == so_far.iter().map(|own| own.1).sum::<i128>() as f32;
                let is_last = so_far.last().map(|own| own.1 as f32) == Some(total);
                self.total_is_sum |= is_sum && !is_last;
                self.total_is_last |= is_last && !is_sum;
            }
        }
    }

    fn shows(&self, series: &Series) -> Option<Scores> {
        // Running totals fall too, but seldom: at a slip of the pen, or a round that costs points.
        let is_seldom = self.rises >= 20 && self.falls * 5 < self.rises;
        let only_dips = self.rises >= 5 && self.falls * 3 <= self.rises && !self.has_plunge;
        let are_not_running = self.falls > 0 && !is_seldom && !only_dips && !self.has_too_high;
        let are_games = self.has_lone_row && self.has_changing_players;
        match (self.total_is_sum, self.total_is_last) {
            _ if series.said.is_some() => series.said,
            _ if self.example.is_none() && series.is_numbered => Some(Scores::Round),
            _ if self.example.is_none() => Some(Scores::Final),
            (true, true) => None,
            (true, false) => Some(Scores::Round),
            (false, true) => Some(Scores::Running),
            _ if series.is_numbered => are_not_running.then_some(Scores::Round),
            _ => are_games.then_some(Scores::Final),
        }
    }

    /// Warns of a reading that is only likely, and refuses where there is none.
    fn ask(&self, series: &Series, findings: &mut Findings) {
        let readings = [Scores::Round, Scores::Running, Scores::Final];
        let readings = &readings[..if series.is_numbered { 2 } else { 3 }];
        let mut question = Question::plain("What are these numbers?");
        for scores in readings {
            let meaning = format!("they are {}", scores.noun());
            question = question.answer(&["--scores", scores.word()], meaning);
        }
        let is_proven = series.said.is_some()
            || self.total_is_sum != self.total_is_last
            || (series.is_numbered && self.has_uneven_round);
        match (self.shows(series), self.example) {
            (Some(shown), Some((line, _))) if !is_proven => {
                let text = format!("the numbers from here on are read as {}", shown.noun());
                findings.doubt(line, question.warning(text));
            }
            // A bad row may be all that raises the question, and has been reported.
            (None, Some((line, false))) => {
                let nouns = words::series(readings.iter().map(|scores| scores.noun()), "or");
                let cause = format!("the numbers from here on could be {nouns}");
                findings.report(line, Error::refused(cause, question));
            }
            _ => {}
        }
    }
}

fn make_scores(draft: &mut Draft, scores: Scores, options: &Options, findings: &mut Findings) {
    draft.entries.sort_by_key(|entry| entry.round);
    // With no round column, the totals may stand under the scores with nothing to mark them.
    let last_round = draft.last_round();
    let ends_in_sum = |(player, _): &(Name, _)| match &figures_of(draft, player)[..] {
        [rounds @ .., (round, last)] if rounds.len() >= 2 && *round == last_round => {
            *last != 0 && *last == rounds.iter().map(|own| own.1).sum()
        }
        _ => false,
    };
    if scores == Scores::Round
        && !(draft.start.facts.numbers_rounds || options.no_total_row)
        && draft.players.iter().all(ends_in_sum)
        && let Some(last) = draft.entries.last()
    {
        let text = "this row adds up those above it, so it is taken for their total and left out";
        findings.doubt(draft.at(last.line), advice::was_row_played().warning(text));
        draft.entries.retain(|entry| entry.round < last_round);
    }
    for (player, entrant) in &draft.players {
        let mut total = entrant.start_points.unwrap_or(0);
        for entry in draft.entries.iter_mut().filter(|it| it.player == *player) {
            let Some(figure) = entry.figure() else {
                continue;
            };
            let before = if scores == Scores::Running { total } else { 0 };
            entry.played = Played::Score(figure.saturating_sub(before));
            total = figure;
        }
    }
}

/// A game for each set of final totals or places.
fn into_results(mut draft: Draft, scores: Scores) -> Vec<Draft> {
    let mut entries = std::mem::take(&mut draft.entries);
    // With a row a player, games are parted by empty rows, or else end when a player comes again.
    // If neither gives whole games the rows are sorted by player, and keep the numbers they have.
    let has_rounds = draft.start.facts.numbers_rounds || draft.start.facts.has_whole_rounds;
    if !has_rounds && draft.last_round() > 1 {
        let numbers = game_numbers(&entries, true).or_else(|| game_numbers(&entries, false));
        for (entry, number) in entries.iter_mut().zip(numbers.unwrap_or_default()) {
            entry.round = number;
        }
    }
    let mut games: BTreeMap<u32, Vec<Entry>> = BTreeMap::new();
    for mut entry in entries {
        match entry.figure() {
            Some(place) if scores == Scores::Places => {
                entry.remarks.get_or_insert_default().place = u32::try_from(place).ok();
                entry.played = Played::Nothing;
            }
            Some(total) => entry.played = Played::Total(total),
            None => {}
        }
        games.entry(entry.round).or_default().push(entry);
    }
    Vec::from_iter(games.into_values().map(|game| draft.with_entries(game)))
}

/// Each entry's game, unless some game would have a player twice, or only one player.
fn game_numbers(entries: &[Entry], by_empty_rows: bool) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    let mut number = 1;
    let mut at_table: HashSet<&Name> = HashSet::new();
    for (index, entry) in entries.iter().enumerate() {
        let follows_gap = entry.line > entries[index.saturating_sub(1)].line + 1;
        let comes_again = at_table.contains(&entry.player);
        if (by_empty_rows && follows_gap) || (!by_empty_rows && comes_again) {
            if at_table.len() < 2 {
                return None;
            }
            at_table.clear();
            number += 1;
        }
        numbers.push(at_table.insert(&entry.player).then_some(number)?);
    }
    (at_table.len() >= 2).then_some(numbers)
}
