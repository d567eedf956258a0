//! Settles whether plain numbers are round scores, running totals or final totals.
//!
//! The three give different winners, so only firm evidence counts: a header that says so, one
//! row a game, a total row, or numbers that fall. Without any, the user is asked.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Context;
use super::dating::{Calendar, DatedDraft};
use super::draft::{Draft, Placed, StatedTotal};
use crate::error::{Error, Result};
use crate::exchange::require_few_enough_games;
use crate::question::Question;
use crate::rules::blocks::Accuracy;
use crate::rules::{Kind, Name};
use crate::sheets::read::options::Scores;
use crate::sheets::read::problems::at;
use crate::sheets::read::stream::Played;
use crate::sheets::read::table::is_total_row;
use crate::words::{self, Keyword};

/// The tables of one grid that are laid out alike are taken to be kept alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Series {
    source: usize,
    said: Option<Scores>,
    is_numbered: bool,
}

impl Series {
    /// `None` for a draft with no plain numbers.
    fn of(draft: &Draft, context: &Context<'_>) -> Option<Self> {
        draft.has_figures().then(|| Self {
            source: draft.key.label.source,
            said: context.facts(draft).scores,
            is_numbered: draft.is_numbered,
        })
    }
}

#[derive(Debug, Default)]
struct Evidence<'a> {
    /// The first draft in which a player has more than one number.
    first_with_several: Option<&'a Draft>,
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
pub fn settle(calendar: Calendar, context: &mut Context<'_>) -> Result<Vec<DatedDraft>> {
    let mut evidence: BTreeMap<Series, Evidence> = BTreeMap::new();
    let dated = calendar.dated.iter().map(|game| &game.draft);
    for draft in dated.chain(&calendar.undated) {
        if let Some(series) = Series::of(draft, context) {
            let kind = draft.key.label.kind.or(context.options.kind);
            evidence.entry(series).or_default().weigh(draft, kind);
        }
    }
    let verdicts = verdicts(&evidence, context);
    if evidence.is_empty() {
        return Ok(calendar.dated);
    }
    let mut settled = Vec::with_capacity(calendar.dated.len());
    for DatedDraft { date, mut draft } in calendar.dated {
        let series = Series::of(&draft, context);
        let verdict = series.and_then(|series| verdicts.get(&series).copied());
        context.tables[draft.table].scores = verdict.or(context.tables[draft.table].scores);
        match verdict {
            Some(scores @ (Scores::Final | Scores::Places)) if !draft.is_broken => {
                let games = into_finals(draft, scores).into_iter();
                settled.extend(games.map(|draft| DatedDraft { date, draft }));
                require_few_enough_games(settled.len())?;
                continue;
            }
            Some(scores) => make_scores(&mut draft, scores, context),
            None => draft.is_broken |= series.is_some(),
        }
        settled.push(DatedDraft { date, draft });
    }
    Ok(settled)
}

fn verdicts(
    evidence: &BTreeMap<Series, Evidence<'_>>,
    context: &mut Context<'_>,
) -> BTreeMap<Series, Scores> {
    let is_flag_needed = evidence
        .iter()
        .any(|(series, own)| own.verdict(*series).is_none());
    let mut verdicts = BTreeMap::new();
    for (&series, own) in evidence {
        let verdict = match (own.verdict(series), context.options.scores) {
            // The flag was given for another tab or file.
            (shown @ Some(Scores::Final | Scores::Places), _)
                if is_flag_needed && context.options.scores != Some(Scores::Places) =>
            {
                shown
            }
            (shown, told) => told.or(shown),
        };
        if let Some(verdict) = verdict {
            verdicts.insert(series, verdict);
            if let (Some(example), None) = (
                own.first_with_several,
                context.options.scores.or(series.said),
            ) && own.is_only_likely(series)
            {
                let text = format!("the numbers from here on are read as {}", verdict.noun());
                context.ask(example, text, question(series));
            }
        } else if let Some(example) = own.first_with_several
            // A bad row may be all that raises the question, and has been reported.
            && !example.is_broken
        {
            context.report(
                example,
                at(example.line)({
                    let nouns =
                        words::series(readings(series).iter().map(|scores| scores.noun()), "or");
                    Error::refused(
                        format!("the numbers from here on could be {nouns}"),
                        question(series),
                    )
                }),
            );
        }
    }
    verdicts
}

impl<'a> Evidence<'a> {
    fn weigh(&mut self, draft: &'a Draft, kind: Option<Kind>) {
        let rounds = Vec::from_iter(draft.entries.chunk_by(|one, next| one.round == next.round));
        let figure = |own: &Placed| match own.entry.played {
            Played::Figure(value) => i128::from(value),
            _ => 0,
        };
        self.has_uneven_round |= draft.entries.iter().map(figure).sum::<i128>() != 0;
        self.has_lone_row |= draft.has_whole_rounds && rounds.len() == 1;
        self.has_changing_players |=
            draft.has_whole_rounds && rounds.iter().any(|round| round.len() < draft.players.len());
        for player in &draft.players {
            let figures = figures_of(draft, &player.name);
            if figures.len() > 1 {
                self.first_with_several.get_or_insert(draft);
            }
            for [before, after] in figures.array_windows() {
                self.weigh_change(before.value, after.value, kind);
            }
            let is_too_high = |figure: &Figure| figure.value > Accuracy::Exact.worth();
            self.has_too_high |= kind == Some(Kind::Blocks) && figures.iter().any(is_too_high);
            if let Some(stated) = draft.totals.iter().rfind(|own| own.player == player.name) {
                self.weigh_total(stated, &figures);
            }
        }
    }

    fn weigh_change(&mut self, before: i64, after: i64, kind: Option<Kind>) {
        if after > before {
            self.rises += 1;
        } else if after < before {
            self.falls += 1;
            // No round of Blocks costs points, so there any fall is too much.
            self.has_plunge |= after < before / 2 || kind == Some(Kind::Blocks);
        }
    }

    fn weigh_total(&mut self, stated: &StatedTotal, figures: &[Figure]) {
        let mut so_far = figures.iter().filter(|own| own.round <= stated.after_round);
        let sum: f64 = so_far.clone().map(|own| own.value as f64).sum();
        let is_sum = stated.total == sum as f32;
        let is_last = so_far
            .next_back()
            .is_some_and(|own| stated.total == own.value as f32);
        self.total_is_sum |= is_sum && !is_last;
        self.total_is_last |= is_last && !is_sum;
    }

    fn verdict(&self, series: Series) -> Option<Scores> {
        if series.said.is_some() {
            return series.said;
        }
        if self.first_with_several.is_none() {
            return Some(if series.is_numbered {
                Scores::Round
            } else {
                Scores::Final
            });
        }
        match (self.total_is_sum, self.total_is_last) {
            (true, false) => Some(Scores::Round),
            (false, true) => Some(Scores::Running),
            (false, false) if series.is_numbered && self.rules_out_running() => Some(Scores::Round),
            (false, false)
                if !series.is_numbered && self.has_lone_row && self.has_changing_players =>
            {
                Some(Scores::Final)
            }
            _ => None,
        }
    }

    fn is_only_likely(&self, series: Series) -> bool {
        self.total_is_sum == self.total_is_last && (!series.is_numbered || !self.has_uneven_round)
    }

    /// Running totals fall too, but seldom: at a slip of the pen, or a round that costs points.
    fn rules_out_running(&self) -> bool {
        let is_seldom = self.rises >= 20 && self.falls * 5 < self.rises;
        let only_dips = self.rises >= 5 && self.falls * 3 <= self.rises && !self.has_plunge;
        self.falls > 0 && !is_seldom && !only_dips && !self.has_too_high
    }
}

fn readings(series: Series) -> &'static [Scores] {
    if series.is_numbered {
        &[Scores::Round, Scores::Running]
    } else {
        &[Scores::Round, Scores::Running, Scores::Final]
    }
}

fn question(series: Series) -> Question {
    let add = |question: Question, scores: &Scores| {
        question.answer(
            &["--scores", scores.word()],
            format!("they are {}", scores.noun()),
        )
    };
    readings(series)
        .iter()
        .fold(Question::plain("What are these numbers?"), add)
}

struct Figure {
    round: u32,
    value: i64,
}

/// A player's numbers, in playing order.
fn figures_of(draft: &Draft, player: &Name) -> Vec<Figure> {
    let theirs = draft
        .entries
        .iter()
        .filter(|own| own.entry.player == *player);
    let mut figures: Vec<Figure> = theirs
        .filter_map(|own| match own.entry.played {
            Played::Figure(value) => Some(Figure {
                round: own.round,
                value,
            }),
            _ => None,
        })
        .collect();
    figures.sort_by_key(|figure| figure.round);
    figures
}

fn make_scores(draft: &mut Draft, scores: Scores, context: &mut Context<'_>) {
    draft.entries.sort_by_key(|placed| placed.round);
    if !draft.is_numbered
        && scores == Scores::Round
        && !context.options.no_total_row
        && let Some(line) = drop_row_of_sums(draft)
    {
        let text = "this row adds up those above it, so it is taken for their total and left out"
            .to_owned();
        context.ask_at(draft, line, text, is_total_row());
    }
    let players = draft.players.iter();
    let mut totals: HashMap<&Name, i64> = players
        .map(|own| (&own.name, own.entrant.start_points.unwrap_or(0)))
        .collect();
    for Placed { entry, .. } in &mut draft.entries {
        let Played::Figure(figure) = entry.played else {
            continue;
        };
        let mut score = figure;
        if let (Scores::Running, Some(total)) = (scores, totals.get_mut(&entry.player)) {
            score = figure.saturating_sub(*total);
            *total = figure;
        }
        entry.played = Played::Score(score);
    }
}

/// With no round column, the totals may stand under the scores with nothing to mark them.
fn drop_row_of_sums(draft: &mut Draft) -> Option<u32> {
    let is_sum = |figures: Vec<Figure>| match &figures[..] {
        [rounds @ .., last] if rounds.len() >= 2 && last.round == draft.last_round() => {
            let sum: i128 = rounds.iter().map(|own| i128::from(own.value)).sum();
            sum == last.value.into() && sum != 0
        }
        _ => false,
    };
    let mut players = draft.players.iter();
    if !players.all(|player| is_sum(figures_of(draft, &player.name))) {
        return None;
    }
    let (last, line) = (draft.last_round(), draft.entries.last()?.entry.line);
    draft.entries.retain(|placed| placed.round < last);
    Some(line)
}

/// A game for each set of final totals.
fn into_finals(mut draft: Draft, scores: Scores) -> Vec<Draft> {
    let mut entries = std::mem::take(&mut draft.entries);
    if !draft.is_numbered && !draft.has_whole_rounds {
        number_games_by_rows(&mut entries);
    }
    entries.sort_by_key(|placed| placed.round);
    let mut games: Vec<Vec<Placed>> = Vec::new();
    for mut placed in entries {
        match placed.entry.played {
            Played::Figure(place) if scores == Scores::Places => {
                placed.entry.remarks.get_or_insert_default().place = u32::try_from(place).ok();
                placed.entry.played = Played::Nothing;
            }
            Played::Figure(total) => placed.entry.played = Played::Total(total),
            _ => {}
        }
        match games.last_mut() {
            Some(game) if game[0].round == placed.round => game.push(placed),
            _ => games.push(vec![placed]),
        }
    }
    games
        .into_iter()
        .map(|game| draft.with_entries(game))
        .collect()
}

/// With a row a player, games are parted by empty rows, or else end when a player comes again.
/// If neither gives whole games the rows are sorted by player, and keep the numbers they have.
fn number_games_by_rows(entries: &mut [Placed]) {
    let has_repeats = entries.iter().any(|placed| placed.round > 1);
    let mut ways = [GameBreak::EmptyRow, GameBreak::RepeatedPlayer].into_iter();
    if has_repeats && let Some(numbers) = ways.find_map(|way| game_numbers(entries, way)) {
        for (placed, number) in entries.iter_mut().zip(numbers) {
            placed.round = number;
        }
    }
}

#[derive(Clone, Copy)]
enum GameBreak {
    EmptyRow,
    RepeatedPlayer,
}

/// Each entry's game, unless some game would have a player twice, or only one player.
fn game_numbers(entries: &[Placed], game_break: GameBreak) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    let mut number = 1;
    let mut at_table: HashSet<&Name> = HashSet::new();
    let mut line_above = entries.first()?.entry.line;
    for Placed { entry, .. } in entries {
        let starts_game = match game_break {
            GameBreak::EmptyRow => entry.line > line_above + 1,
            GameBreak::RepeatedPlayer => at_table.contains(&entry.player),
        };
        if starts_game {
            if at_table.len() < 2 {
                return None;
            }
            at_table.clear();
            number += 1;
        }
        if at_table.contains(&entry.player) {
            return None;
        }
        at_table.insert(&entry.player);
        numbers.push(number);
        line_above = entry.line;
    }
    (at_table.len() >= 2).then_some(numbers)
}
