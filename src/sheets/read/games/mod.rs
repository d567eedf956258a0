//! Drafts become games. Their plain numbers are settled, and the rules make a game of each.

mod checks;
mod copies;
mod numbers;
mod places;
mod rounds;
mod seats;
mod setup;
mod terms;
mod totals;
mod verdict;

use super::findings::Findings;
use super::gather::{Draft, Gathered};
use super::{DateSource, Field, Options};
use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::exchange::SheetGame;
use crate::hint::Warnings;
use crate::question::question;
use crate::rules::{Setup, Tally};

/// Gives the setups of the games on record for a day.
pub type Recorded<'a> = &'a dyn Fn(Date) -> Result<Vec<Setup>>;

/// What every step from draft to game needs.
struct Context<'a> {
    options: &'a Options,
    findings: Findings,
    recorded: Recorded<'a>,
}

/// The games in playing order.
pub fn finish(
    gathered: Gathered<'_>,
    options: &Options,
    recorded: Recorded<'_>,
) -> Result<(Vec<SheetGame>, Warnings)> {
    let mut findings = gathered.findings;
    // Asked together, so that one run names every flag that the sheet needs.
    for draft in &gathered.drafts {
        let title = setup::title_of(draft, options).err();
        let date = date_of(draft, options).err();
        for error in title
            .into_iter()
            .chain(date.filter(|_| !gathered.has_bad_date))
        {
            findings.report(draft.start.locate(error));
        }
    }
    if gathered.has_bad_date {
        // Rows whose dates are unknown may have run together.
        findings.require_no_problems()?;
    }
    let mut context = Context {
        options,
        findings,
        recorded,
    };
    let mut drafts = context.settle_numbers(gathered.drafts)?;
    context.findings.require_no_problems()?;
    drafts.sort_by_key(|draft| {
        let (date, file) = (
            date_of(draft, options).ok(),
            draft.start.table.source.file_index,
        );
        (date, file, draft.number.unwrap_or(u32::MAX))
    });
    let (mut built, mut day, mut place_in_day) = (Vec::new(), None, 0);
    for draft in drafts {
        let date = date_of(&draft, options)?;
        let is_same_day = day.replace(date) == Some(date);
        place_in_day = if is_same_day { place_in_day + 1 } else { 0 };
        let source = draft.dated.map_or(DateSource::Flag, |dated| dated.source);
        draft.start.table.note(source, draft.scores);
        let game = context.build(&draft, date, place_in_day);
        built.extend(
            context
                .findings
                .check(game)
                .map(|it| (it, draft.start.table)),
        );
    }
    context.findings.require_no_problems()?;
    if built.is_empty() {
        refuse!("the sheet has a header but no rounds", "Check the file.");
    }
    let games = copies::leave_out(built, &mut context.findings);
    Ok((games, context.findings.warnings))
}

fn date_of(draft: &Draft<'_>, options: &Options) -> Result<Date> {
    let Some(date) = draft.dated.map(|dated| dated.date).or(options.date) else {
        let when = question! { "When was it played?", ["--date", "2026-03-14"] => "it was all on one day" };
        refuse!(
            "the game has no date",
            when.typed("The date, as in 2026-03-14")
        );
    };
    Ok(date)
}

impl Context<'_> {
    fn build(&mut self, draft: &Draft<'_>, date: Date, place_in_day: u32) -> Result<SheetGame> {
        let (locate, place) = (|error| draft.start.locate(error), draft.start.place());
        let mut setup = setup::of(draft, date, self.options)?;
        let guests = seats::seat(&mut setup, draft, self.options)?;
        let seats_named = |text: &str| text.split(';').map(|it| setup.find(it.trim())).collect();
        setup.order = draft.detail(Field::Order, seats_named)?.unwrap_or_default();
        // Games of one day with no time keep their order, a millisecond apart.
        let time = draft
            .dated
            .map_or(0, |it| it.time_of_day)
            .saturating_add(place_in_day);
        let stated = draft.start.text(Field::StartedAt).parse();
        setup.started_at = stated.unwrap_or(date.at(time));
        self.complete_terms(&mut setup, draft)?;
        let mut game = self.play(setup, draft)?;
        if !draft.plan().is_ours {
            self.check_play(&mut game, draft).map_err(locate)?;
        }
        let tally = Tally::of(&game);
        self.compare_figures(draft, &game.setup, &tally)
            .map_err(locate)?;
        self.follow_verdicts(&mut game, &tally, draft)
            .map_err(locate)?;
        game.validate_from(game.rounds.len()).map_err(locate)?;
        if game.setup.ending.is_none() && tally.limit_reached.is_some() {
            // Only a round under way keeps a game going past its limit, and no sheet has that.
            game.rounds.push(game.blank_round(game.seats_now())?);
            let text = "the game has reached its limit but is still being played, so it stays open";
            self.findings.warn(&place, text);
        } else if let Some(round) = tally.played_on_after {
            let text = format!("the target was reached in round {round} and the table played on");
            self.findings.warn(&place, &text);
        }
        Ok(SheetGame {
            game,
            place,
            uuid: draft.start.text(Field::Uuid).parse().ok(),
            has_status: draft.detail(Field::Status, |_| Ok(()))?.is_some(),
            guests,
        })
    }
}
