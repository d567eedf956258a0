//! The stream becomes games. Entries are gathered into drafts, the drafts are dated, their
//! plain numbers are settled, and the rules make a game of each.

mod compare;
mod copies;
mod dating;
mod draft;
mod figures;
mod gather;
mod recorded_terms;
mod rounds;
mod setup;
mod sides;
mod verdict;

use dating::DatedDraft;
use draft::Draft;
pub use gather::Gatherer;

use super::account::TableAccount;
use super::fields::Field;
use super::options::Options;
use super::problems::{AtLine, CHECK_THE_PLAYERS, Located, Problems, SheetLine, at};
use super::stream::TableFacts;
use crate::calendar::{Date, Instant};
use crate::error::{Result, refuse};
use crate::exchange::SheetGame;
use crate::hint::Warnings;
use crate::question::Question;
use crate::rules::{Game, Setup, Tally};

/// Nobody reads more, and a sheet can earn one on every row.
const MOST_WARNINGS: usize = 10_000;

/// Gives the setups of the games on record for a day.
pub type Recorded<'a> = &'a dyn Fn(Date) -> Result<Vec<Setup>>;

pub struct Games {
    /// In playing order.
    pub games: Vec<SheetGame>,
    pub tables: Vec<TableAccount>,
    pub warnings: Warnings,
}

/// A game, and the index of the table that it came from.
struct Built {
    sheet: SheetGame,
    table: usize,
}

/// What every step from draft to game needs.
struct Context<'a> {
    options: &'a Options,
    tables: Vec<TableAccount>,
    problems: Problems,
    warnings: Warnings,
    recorded: Recorded<'a>,
    directions: verdict::Directions,
    /// Each is put once.
    asked: Vec<Question>,
    last_day_asked: Option<(Date, Vec<Setup>)>,
}

impl Context<'_> {
    fn facts(&self, draft: &Draft) -> TableFacts {
        self.tables[draft.table].form.facts
    }

    fn report(&mut self, draft: &Draft, problem: AtLine) {
        self.problems
            .add_in(&self.tables[draft.table].source, problem);
    }

    fn warn(&mut self, draft: &Draft, line: u32, text: String) {
        if self.warnings.len() < MOST_WARNINGS {
            let place = self.tables[draft.table].source.line(line);
            self.warnings.push(place.warning(text));
        }
    }

    fn line_of(&self, draft: &Draft) -> SheetLine {
        self.tables[draft.table].source.line(draft.line)
    }

    fn ask(&mut self, draft: &Draft, text: String, question: Question) {
        self.ask_at(draft, draft.line, text, question);
    }

    fn ask_at(&mut self, draft: &Draft, line: u32, text: String, question: Question) {
        if !self.asked.contains(&question) {
            self.asked.push(question.clone());
            let place = self.tables[draft.table].source.line(line);
            self.warnings
                .push(place.warning(text).with_hint(question.into()));
        }
    }

    fn recorded_on(&mut self, date: Date) -> Result<&[Setup]> {
        let day = match self.last_day_asked.take() {
            Some((asked, setups)) if asked == date => setups,
            _ => (self.recorded)(date)?,
        };
        Ok(&self.last_day_asked.insert((date, day)).1)
    }
}

pub fn finish(gathered: Gatherer, options: &Options, recorded: Recorded<'_>) -> Result<Games> {
    let drafts = gathered.drafts;
    let mut context = Context {
        options,
        tables: gathered.tables,
        problems: gathered.problems,
        warnings: Warnings::new(),
        recorded,
        directions: verdict::Directions::new(),
        asked: Vec::new(),
        last_day_asked: None,
    };
    // Asked first, so that one run names every flag that the sheet needs.
    for draft in drafts.iter().filter(|draft| !draft.entries.is_empty()) {
        if let Err(problem) = setup::title_of(draft, &context) {
            context.report(draft, problem);
        }
    }
    let dated = dating::date_and_join(drafts, &mut context);
    let settled = figures::settle(dated, &mut context)?;
    let built = build_all(settled, &mut context)?;
    verdict::require_one_direction(&mut context);
    compare::totals_at_large(&built, &mut context);
    std::mem::take(&mut context.problems).require_none()?;
    if built.is_empty() {
        refuse!(
            "the sheet has a header but no rounds",
            "Check that it is the right file."
        );
    }
    let built = copies::leave_out(built, &mut context);
    for game in &built {
        context.tables[game.table].games += 1;
    }
    Ok(Games {
        games: built.into_iter().map(|game| game.sheet).collect(),
        tables: context.tables,
        warnings: context.warnings,
    })
}

fn build_all(drafts: Vec<DatedDraft>, context: &mut Context<'_>) -> Result<Vec<Built>> {
    let mut built = Vec::with_capacity(drafts.len());
    let mut day = None;
    let mut place_in_day = 0;
    for DatedDraft { date, mut draft } in drafts {
        if day != Some(date) {
            day = Some(date);
            place_in_day = 0;
        }
        let start = start_of(&draft, date, place_in_day);
        place_in_day += 1;
        if let Some(sheet) = build(&mut draft, date, start, context)? {
            let table = draft.table;
            built.push(Built { sheet, table });
        }
    }
    Ok(built)
}

/// Games of one day with no time keep their order, a millisecond apart.
fn start_of(draft: &Draft, date: Date, place_in_day: u32) -> Instant {
    let dated = draft
        .dates
        .in_column
        .as_deref()
        .or(draft.dates.in_titles.first());
    let time_of_day = dated.map_or(0, |dated| dated.written.time_of_day);
    date.at(time_of_day.saturating_add(place_in_day))
}

/// The draft's game, or else `None` with its problems reported.
fn build(
    draft: &mut Draft,
    date: Date,
    start: Instant,
    context: &mut Context<'_>,
) -> Result<Option<SheetGame>> {
    if setup::title_of(draft, context).is_err() {
        return Ok(None);
    }
    draft.entries.sort_by_key(|placed| placed.round);
    let mut problems = Vec::new();
    match setup::of(draft, date, start, context) {
        Err(_) if draft.is_broken => {}
        Err(problem) => problems.push(problem),
        Ok(mut setup) => {
            problems = recorded_terms::complete(&mut setup, draft, context)?;
            if problems.is_empty() && !draft.is_broken {
                match play_out(setup, draft, context) {
                    Ok(sheet) => return Ok(Some(sheet)),
                    Err(problem) => problems.push(problem),
                }
            }
        }
    }
    for problem in problems {
        context.report(draft, problem);
    }
    Ok(None)
}

fn play_out(setup: Setup, draft: &Draft, context: &mut Context<'_>) -> Located<SheetGame> {
    let seating = setup.kind().require_seats(setup.seats.len());
    seating.map_err(|error| at(draft.line)(error.with_hint(CHECK_THE_PLAYERS)))?;
    let mut game = Game {
        setup,
        rounds: Vec::new(),
    };
    rounds::add_to(&mut game, draft, context)?;
    sides::from_columns(&mut game, draft)?;
    verdict::check(&mut game, draft, context);
    // Each round has been checked, but not against the sides.
    let trusted = if game.setup.has_sides() {
        0
    } else {
        game.rounds.len()
    };
    game.validate_from(trusted).map_err(at(draft.line))?;
    let tally = Tally::of(&game);
    if game.setup.ending.is_none() && tally.limit_reached.is_some() {
        // Only a round under way keeps a game going past its limit, and no sheet has that round.
        let blank = game.blank_round(game.seats_now());
        game.rounds.push(blank.map_err(at(draft.line))?);
        let text = "the game has reached its limit but is still being played, so it stays \
                    open, with no entry yet in its next round";
        context.warn(draft, draft.line, text.to_owned());
    }
    compare::figures(draft, &game, &tally, context);
    if !context.facts(draft).is_our_export {
        compare::scores_with_bids(draft, &game.setup, context);
    }
    if let Some(round) = tally.played_on_after {
        let text = format!(
            "the target was reached in round {round} and the table played on, so the last \
             totals decide"
        );
        context.warn(draft, draft.line, text);
    }
    sides::from_names(&mut game, draft, context)?;
    Ok(SheetGame {
        stated: setup::stated_terms(draft, &game.setup, context.options),
        game,
        place: context.line_of(draft).to_string(),
        uuid: draft
            .detail(Field::Uuid)
            .and_then(|it| it.text.parse().ok()),
        guests: setup::guests(draft)?,
    })
}
