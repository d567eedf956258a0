//! Gives each draft its date, joins those that are one game, and puts them in playing order.

use std::collections::HashMap;

use crate::calendar::Date;
use crate::error::{Error, refuse};
use crate::question::Question;
use crate::sheets::read::dates::Written;
use crate::sheets::read::draft::{Draft, Label};
use crate::sheets::read::findings::{Findings, Located};
use crate::sheets::read::titles::Dated;
use crate::sheets::read::{DateOrder, DateSource, Field, Options, advice, cells};

/// What the dates of all the drafts say about each.
#[derive(Default)]
struct Clues {
    /// By file, the order of day and month that one of its dates shows.
    orders: HashMap<usize, DateOrder>,
    /// The date of each labelled game under each title, unless it has several.
    by_label: HashMap<(Label, Option<Written>), Option<Written>>,
}

/// Those whose date is a problem come last, and have none.
pub fn date_and_join(drafts: Vec<Draft>, options: &Options, findings: &mut Findings) -> Vec<Draft> {
    let mut clues = Clues::default();
    for draft in &drafts {
        let file = findings.account.tables[draft.line.table].source.file_index;
        if let Some(order) = draft.dated().and_then(|it| it.written.evidence()) {
            clues.orders.entry(file).or_insert(order);
        }
        let key = &draft.start.key;
        if key.date.is_some() && !key.label.game.is_empty() {
            let game = (key.label.clone(), key.title_date);
            let known = clues.by_label.entry(game).or_insert(key.date);
            known.take_if(|known| Some(*known) != key.date);
        }
    }
    let mut undated = Vec::new();
    let mut dated = Vec::with_capacity(drafts.len());
    for mut draft in drafts {
        match date_of(&draft, &clues, options, findings) {
            Ok((date, source)) => {
                let sources = &mut findings.account.tables[draft.line.table].dates;
                sources.extend((!sources.contains(&source)).then_some(source));
                draft.date = Some(date);
                dated.push((date, draft));
            }
            Err(_) if draft.has_bad_date || draft.entries.is_empty() => {}
            Err(problem) => {
                findings.report(draft.line, problem);
                undated.push(draft);
            }
        }
    }
    // `--year` gives one year to every date, which is wrong for a season that runs over New Year.
    let leaps = |[(one, _), (next, _)]: &&[(Date, Draft); 2]| {
        one.year() == next.year() && one.month().abs_diff(next.month()) > 6
    };
    if let Some(year) = options.year
        && let Some([(one, _), (next, draft)]) = dated.array_windows().find(leaps)
    {
        let advice = format!("If they are not both of {year}, write in their years");
        let text = format!("the dates leap from {one} to {next}. {advice}");
        findings.warn(draft.line, text);
    }
    dated.sort_by_key(|(date, _)| *date);
    let mut games = join(dated.into_iter().map(|(_, draft)| draft), findings);
    games.sort_by_cached_key(|game| {
        let label = &game.start.key.label;
        let number = cells::round_number(&label.game).unwrap_or(u32::MAX);
        (game.date, label.source, number)
    });
    games.extend(undated);
    games
}

/// From a column, else the nearest title, else the user. A date further up in the column is the
/// last resort, unless the game began up there.
fn date_of(
    draft @ Draft { start, .. }: &Draft,
    clues: &Clues,
    options: &Options,
    findings: &mut Findings,
) -> Located<(Date, DateSource)> {
    let table = &findings.account.tables[draft.line.table];
    let shown = clues.orders.get(&table.source.file_index).copied();
    let resolve = |written: Written| written.resolve(options.date_order, shown);
    let read = |dated: &Dated| resolve(dated.written).map_err(|it| dated.blame(it));
    let game = (start.key.label.clone(), start.key.title_date);
    if let (Some(own), Some(_)) = (&start.date_above, start.key.date) {
        return Ok((read(own)?, DateSource::Column));
    } else if let Some(&Some(written)) = clues.by_label.get(&game) {
        return Ok((resolve(written)?, DateSource::Column));
    }
    let day = start.titles.yearless.as_deref();
    if let Some(day) = day
        && let Some(date) = options.year.and_then(|year| day.written.in_year(year))
    {
        return Ok((date, day.source()));
    }
    let found = match (&start.date_above, &start.titles.dates[..], options.date) {
        (Some(above), ..) if draft.first_round() > 1 => Some((read(above)?, DateSource::Column)),
        (Some(above), _, None) => {
            let date = read(above)?;
            let text =
                format!("the game has no date of its own, and takes {date} from the rows above");
            findings.warn(draft.line, text);
            return Ok((date, DateSource::Column));
        }
        (None, [title], _) => Some((read(title)?, title.source())),
        (None, [one, other, ..], None) => {
            let [first, second] = [read(one)?, read(other)?].map(|date| date.to_string());
            let line = one.cell.as_ref().map_or(0, |cell| cell.line);
            let both = format!("{second}, or of {first} as line {line} has it");
            let question = Question::plain("When were they played?")
                .answer(&["--date", &first], format!("it was {first}"))
                .answer(&["--date", &second], format!("it was {second}"));
            let cause = format!("the games below could be of {both}");
            return Err(other.blame(Error::refused(cause, question)));
        }
        (.., told) => told.map(|date| (date, DateSource::Flag)),
    };
    // Games under `9 May` must not take a date from further away.
    let fits =
        |day: &Dated| found.is_some_and(|(it, _)| day.written.in_year(it.year()) == Some(it));
    if let Some(day) = day.filter(|day| !fits(day)) {
        return Err(day.blame(advice::no_year()));
    } else if let Some(found) = found {
        return Ok(found);
    }
    let mut question = Question::new("When was it played?");
    if let Some(header) = &table.form.unread_dates {
        question = question.column(Field::Date, header, format!("{header} holds the date"));
    }
    question = question.answer(&["--date", "2026-03-14"], "it was all played on one day");
    question = question.typed("The date, as in 2026-03-14");
    refuse!("the game has no date", question)
}

fn join(by_date: impl Iterator<Item = Draft>, findings: &mut Findings) -> Vec<Draft> {
    let mut games: Vec<Draft> = Vec::new();
    let mut latest: HashMap<Label, usize> = HashMap::new();
    for draft in by_date {
        let (label, line) = (&draft.start.key.label, draft.line);
        let earlier = latest.get(label).map(|&index| &mut games[index]);
        let Some(earlier) = earlier.filter(|earlier| continues(earlier, &draft)) else {
            latest.insert(label.clone(), games.len());
            games.push(draft);
            continue;
        };
        if let Err(error) = earlier.absorb(draft) {
            findings.report(line, error);
        }
    }
    games
}

/// Whether `later` is more of `earlier`, as when a game runs past midnight.
fn continues(earlier: &Draft, later: &Draft) -> bool {
    let first = later.first_round();
    if later.date == earlier.date {
        let starts_afresh = later.start.is_restart && first <= 1;
        return !(starts_afresh && stands_alone(later) && stands_alone(earlier));
    }
    let is_labelled = !later.start.key.label.game.is_empty();
    let is_next_day = later.date.and_then(Date::previous) == earlier.date;
    let goes_on = matches!(first.checked_sub(earlier.last_round()), Some(0 | 1));
    (is_labelled || is_next_day) && first > 1 && goes_on
}

/// Whether a draft could be a game, and is not just a stray row or a late player's rows.
fn stands_alone(draft: &Draft) -> bool {
    let first = draft.first_round();
    let in_first_round = draft.entries.iter().filter(|own| own.round == first);
    draft.start.facts.has_whole_rounds || in_first_round.count() > 1
}
