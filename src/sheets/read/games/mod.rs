//! Drafts become games. Their plain numbers are settled, and the rules make a game of each.

mod checks;
mod numbers;
mod places;
mod rounds;
mod seats;
mod setup;
mod terms;
mod totals;
mod winners;

use itertools::Itertools;

use super::findings::Findings;
use super::gather::{Dated, Draft, Gathered};
use super::{Field, Options};
use crate::calendar::Date;
use crate::error::{Error, Result, refuse};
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
        findings.check(draft.start, setup::title_of(draft, options));
        if !gathered.has_bad_date {
            findings.check(draft.start, date_of(draft));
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

    let day = |draft: &Draft<'_>| draft.dated.map(|it| it.date);
    let file = |draft: &Draft<'_>| draft.start.table.source.file_index;
    drafts.sort_by_key(|it| (day(it), file(it), it.number.unwrap_or(u32::MAX)));
    let mut built = Vec::new();
    for (_, of_day) in &drafts.into_iter().chunk_by(day) {
        for (place_in_day, draft) in (0..).zip(of_day) {
            let game = context.build(&draft, place_in_day);
            built.extend(context.findings.check(draft.start, game));
        }
    }
    context.findings.require_no_problems()?;
    if built.is_empty() {
        refuse!("the sheet has a header but no rounds", "Check the file.");
    }
    Ok((built, context.findings.warnings))
}

fn date_of(draft: &Draft<'_>) -> Result<Dated> {
    draft.dated.ok_or_else(|| {
        let when = question! { "When was it played?", ["--date", "2026-03-14"] => "it was all on one day" };
        let when = when.typed("The date, as in 2026-03-14");
        Error::refused("the game has no date", when)
    })
}

impl Context<'_> {
    fn build(&mut self, draft: &Draft<'_>, place_in_day: u32) -> Result<SheetGame> {
        let dated = date_of(draft)?;
        let (table, source) = (draft.start.table, &draft.start.table.source);
        table.scores.update(|known| draft.scores.or(known));
        table.dates.borrow_mut().insert(dated.source);
        table.games.update(|games| games + 1);
        let mut setup = setup::of(draft, dated.date, self.options)?;
        let guests = seats::seat(&mut setup, draft, self.options)?;
        // Games of one day with no time keep their order, a millisecond apart.
        let time = dated.date.at(dated.minute_of_day * 60_000 + place_in_day);
        setup.started_at = draft.start.text(Field::StartedAt).parse().unwrap_or(time);

        self.complete_terms(&mut setup, draft)?;
        let mut game = self.play(setup, draft)?;
        if !draft.plan().is_ours {
            self.check_play(&mut game, draft)?;
        }
        self.compare_scores(draft, &game.setup)?;
        let tally = Tally::of(&game);
        self.follow_winners(&mut game, &tally, draft)?;
        game.validate_from(game.rounds.len())?;
        if game.setup.ending.is_none() && tally.limit_reached.is_some() {
            // Only a round under way keeps a game going past its limit, and no sheet has that.
            game.rounds.push(game.blank_round(game.seats_now())?);
            let text = "the game has reached its limit but is still being played, so it stays open";
            self.findings.warn(draft.start, text);
        } else if let Some(round) = tally.played_on_after {
            let text = format!("the target was reached in round {round} and the table played on");
            self.findings.warn(draft.start, &text);
        }
        let rules = game.setup.rules.other();
        let is_named = rules.is_some_and(|it| self.options.low_wins_in.contains(&it.title));
        Ok(SheetGame {
            has_winning_total: is_named || self.options.low_wins.is_some(),
            game,
            place: draft.start.place(),
            origin: (source.file_index, source.tab.clone(), table.header.line),
            uuid: draft.start.text(Field::Uuid).parse().ok(),
            has_status: draft.detail(Field::Status, |_| Ok(()))?.is_some(),
            guests,
        })
    }
}
