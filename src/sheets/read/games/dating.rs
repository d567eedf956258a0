//! Gives each draft its date, joins those that are one game, and puts them in playing order.

use std::collections::HashMap;

use super::Context;
use super::draft::{Draft, Label};
use crate::calendar::Date;
use crate::error::Error;
use crate::question::Question;
use crate::sheets::read::account::DateSource;
use crate::sheets::read::dates::{self, DateOrder, Readings};
use crate::sheets::read::problems::{Located, at};
use crate::sheets::read::stream::Dated;
use crate::sheets::read::{cells, titles};

pub struct DatedDraft {
    pub date: Date,
    pub draft: Draft,
}

/// A game's date, and where it came from.
#[derive(Clone, Copy)]
struct Dating {
    date: Date,
    source: DateSource,
}

impl Dating {
    fn new(date: Date, source: DateSource) -> Self {
        Self { date, source }
    }
}

/// What the dates of all the drafts say about each.
struct Clues {
    /// By file, the order of day and month that one of its dates shows.
    orders: HashMap<usize, DateOrder>,
    /// The date of each labelled game, unless it has several.
    by_label: HashMap<Label, Option<Readings>>,
}

pub struct Calendar {
    /// In playing order.
    pub dated: Vec<DatedDraft>,
    /// Those whose date is a problem that has been reported.
    pub undated: Vec<Draft>,
}

pub fn date_and_join(drafts: Vec<Draft>, context: &mut Context<'_>) -> Calendar {
    let mut undated = Vec::new();
    let clues = Clues::among(&drafts, context);
    let mut dated = Vec::with_capacity(drafts.len());
    for draft in drafts {
        let found = date_of(&draft, &clues, context);
        match found.and_then(|dating| unless_on_another_day(dating, &draft, context)) {
            Ok(Dating { date, source }) => {
                context.tables[draft.table].note_dates(source);
                dated.push(DatedDraft { date, draft });
            }
            Err(_) if draft.has_bad_date || draft.entries.is_empty() => {}
            Err(problem) => {
                context.report(&draft, problem);
                undated.push(draft);
            }
        }
    }
    warn_if_past_new_year(&dated, context);
    dated.sort_by_key(|game| game.date);
    let mut games = join(dated, context);
    games.sort_by_cached_key(|game| {
        let label = &game.draft.key.label;
        let number = cells::round_number(&label.game).unwrap_or(u32::MAX);
        (game.date, label.source, number)
    });
    Calendar {
        dated: games,
        undated,
    }
}

/// `--year` gives one year to every date, which is wrong for a season that runs over New Year.
fn warn_if_past_new_year(in_sheet_order: &[DatedDraft], context: &mut Context<'_>) {
    let Some(year) = context.options.year else {
        return;
    };
    let leaps = |[one, next]: &&[DatedDraft; 2]| {
        one.date.year() == next.date.year() && one.date.month().abs_diff(next.date.month()) > 6
    };
    if let Some([one, next]) = in_sheet_order.array_windows().find(leaps) {
        let text = format!(
            "the dates leap from {} to {}. If they are not both of {year}, write in their years",
            one.date, next.date
        );
        context.warn(&next.draft, next.draft.line, text);
    }
}

impl Clues {
    fn among(drafts: &[Draft], context: &Context<'_>) -> Self {
        let mut orders = HashMap::new();
        let mut by_label = HashMap::new();
        for draft in drafts {
            let source = &context.tables[draft.table].source;
            let above = draft
                .dates
                .in_column
                .as_deref()
                .or(draft.dates.in_titles.first());
            let written = above.map(|dated| dated.written).or(source.tab_date);
            if let Some(order) = written.and_then(|written| written.readings.evidence()) {
                orders.entry(source.file_index).or_insert(order);
            }
            let key = &draft.key;
            if key.date.is_some() && !key.label.game.is_empty() {
                let known = by_label.entry(key.label.clone()).or_insert(key.date);
                if *known != key.date {
                    *known = None;
                }
            }
        }
        Self { orders, by_label }
    }
}

/// From a column, else a title, else the tab's name, else the user.
fn date_of(draft: &Draft, clues: &Clues, context: &mut Context<'_>) -> Located<Dating> {
    let options = context.options;
    let table = &context.tables[draft.table];
    let shown = clues.orders.get(&table.source.file_index).copied();
    let resolve = |readings: Readings| readings.resolve(options.date_order, shown);
    let resolve_cell =
        |dated: &Dated| resolve(dated.written.readings).map_err(|error| dated.cell.blame(error));
    let above = draft.dates.in_column.as_deref();
    if let (Some(own), Some(_)) = (above, draft.key.date) {
        return Ok(Dating::new(resolve_cell(own)?, DateSource::Column));
    }
    if let Some(&Some(readings)) = clues.by_label.get(&draft.key.label) {
        let date = resolve(readings).map_err(at(draft.line))?;
        return Ok(Dating::new(date, DateSource::Column));
    }
    let day_of_tab = || {
        titles::closing_day(table.source.tab.as_deref()?)
            .filter(|_| draft.dates.in_titles.is_empty())
    };
    let day = draft
        .dates
        .without_year
        .as_ref()
        .map(|day| (day.written, DateSource::Title));
    if let (Some((day, source)), Some(year)) = (
        day.or_else(|| Some((day_of_tab()?, DateSource::Tab))),
        options.year,
    ) && let Some(date) = day.in_year(year)
    {
        return Ok(Dating::new(date, source));
    }
    match (
        above,
        &draft.dates.in_titles[..],
        table.source.tab_date,
        options.date,
    ) {
        (Some(above), _, _, None) => {
            let date = resolve_cell(above)?;
            let text =
                format!("the game has no date of its own, and takes {date} from the rows above");
            context.warn(draft, draft.line, text);
            Ok(Dating::new(date, DateSource::Column))
        }
        (None, [title], ..) => Ok(Dating::new(resolve_cell(title)?, DateSource::Title)),
        (None, [one, other, ..], _, None) => {
            let [one_date, other_date] = [resolve_cell(one)?, resolve_cell(other)?];
            Err(other.cell.blame(Error::refused(
                format!(
                    "the games below could be of {other_date}, or of {one_date} as line {} has it",
                    one.cell.line
                ),
                [one_date, other_date].iter().fold(
                    Question::plain("When were they played?"),
                    |question, date| {
                        question.answer(&["--date", &date.to_string()], format!("it was {date}"))
                    },
                ),
            )))
        }
        (None, [], Some(tab), _) => {
            let in_name = |error: Error| error.within("the tab's name");
            let date = resolve(tab.readings).map_err(in_name);
            Ok(Dating::new(date.map_err(at(table.line))?, DateSource::Tab))
        }
        (.., Some(told)) => Ok(Dating::new(told, DateSource::Flag)),
        (None, [], None, None) if day.is_some() || day_of_tab().is_some() => {
            Err(at(draft.line)(dates::no_year()))
        }
        (None, [], None, None) => Err(at(draft.line)(no_date(table.form.unread_dates.as_deref()))),
    }
}

/// Games under `9 May`, or in a tab of that name, must not take a date from further away.
fn unless_on_another_day(dating: Dating, draft: &Draft, context: &Context<'_>) -> Located<Dating> {
    let Dating { date, source } = dating;
    if let Some(day) = &draft.dates.without_year
        && source != DateSource::Column
        && !day.written.fits(date)
    {
        return Err(day.cell.blame(dates::no_year()));
    }
    let table = &context.tables[draft.table];
    let day_of_tab = table.source.tab.as_deref().and_then(titles::closing_day);
    if source == DateSource::Flag && day_of_tab.is_some_and(|day| !day.fits(date)) {
        return Err(at(table.line)(dates::no_year().within("the tab's name")));
    }
    Ok(dating)
}

fn no_date(unread_column: Option<&str>) -> Error {
    let mut question = Question::new("When was it played?");
    if let Some(header) = unread_column {
        question = question.answer(
            &["--column", &format!("date={header}")],
            format!("{header} holds the date"),
        );
    }
    question = question.answer(&["--date", "2026-03-14"], "it was all played on one day");
    Error::refused(
        "the game has no date",
        question.typed("The date, as in 2026-03-14:"),
    )
}

fn join(dated: Vec<DatedDraft>, context: &mut Context<'_>) -> Vec<DatedDraft> {
    let mut games: Vec<DatedDraft> = Vec::with_capacity(dated.len());
    let mut latest: HashMap<Label, usize> = HashMap::new();
    for game in dated {
        let label = game.draft.key.label.clone();
        let earlier = latest.get(&label).map(|&index| &mut games[index]);
        let Some(earlier) = earlier.filter(|earlier| continues(earlier, &game)) else {
            latest.insert(label, games.len());
            games.push(game);
            continue;
        };
        let line = game.draft.line;
        if let Err(error) = earlier.draft.absorb(game.draft) {
            context.report(&earlier.draft, at(line)(error));
        }
    }
    games
}

/// Whether `later` is more of `earlier`, as when a game runs past midnight.
fn continues(earlier: &DatedDraft, later: &DatedDraft) -> bool {
    let draft = &later.draft;
    if later.date == earlier.date {
        let starts_afresh = draft.is_restart && draft.first_round() <= 1;
        return !(starts_afresh && stands_alone(draft) && stands_alone(&earlier.draft));
    }
    let is_labelled = !draft.key.label.game.is_empty();
    if !is_labelled && later.date.previous() != Some(earlier.date) {
        return false;
    }
    let first = draft.first_round();
    let last = earlier.draft.last_round();
    first > 1 && (last..=last.saturating_add(1)).contains(&first)
}

/// Whether a draft could be a game, and is not just a stray row or a late player's rows.
fn stands_alone(draft: &Draft) -> bool {
    let has_two_players = |round: u32| {
        let mut entries = draft.entries.iter().filter(|own| own.round == round);
        entries.nth(1).is_some()
    };
    draft.has_whole_rounds || has_two_players(draft.first_round())
}
