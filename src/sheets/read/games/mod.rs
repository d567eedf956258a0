//! Drafts become games. They are dated, their plain numbers are settled, and the rules make a
//! game of each.

mod compare;
mod copies;
mod dating;
mod figures;
mod recorded_terms;
mod rounds;
mod setup;
mod sides;
mod verdict;

use super::draft::Draft;
use super::findings::{Findings, Line, Located};
use super::{Field, Options, SheetContents, advice};
use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::exchange::SheetGame;
use crate::rules::{Setup, Tally};

/// Gives the setups of the games on record for a day.
pub type Recorded<'a> = &'a dyn Fn(Date) -> Result<Vec<Setup>>;

/// A game, and the draft's line that it came from.
type Built = (SheetGame, Line);

/// What every step from draft to game needs.
struct Context<'a> {
    options: &'a Options,
    findings: Findings,
    directions: verdict::Directions,
    recorded: Recorded<'a>,
    /// The games on record for the day that was last looked up.
    last_day: Option<(Date, Vec<Setup>)>,
}

pub fn finish(
    drafts: Vec<Draft>,
    findings: Findings,
    options: &Options,
    recorded: Recorded<'_>,
) -> Result<SheetContents> {
    let mut context = Context {
        options,
        findings,
        directions: verdict::Directions::new(),
        recorded,
        last_day: None,
    };
    // Asked first, so that one run names every flag that the sheet needs.
    for draft in drafts.iter().filter(|draft| !draft.entries.is_empty()) {
        if let Err(error) = setup::title_of(draft, options) {
            context.findings.report(draft.line, error);
        }
    }
    let dated = dating::date_and_join(drafts, options, &mut context.findings);
    let settled = figures::settle(dated, &mut context)?;
    let built = context.build_all(settled)?;
    let mut findings = context.findings;
    verdict::require_one_direction(context.directions, options, &mut findings);
    compare::totals_at_large(&built, options, &mut findings);
    findings.require_no_problems()?;
    if built.is_empty() {
        let advice = "Check that it is the right file.";
        refuse!("the sheet has a header but no rounds", advice);
    }
    let built = copies::leave_out(built, &mut findings);
    for (_, line) in &built {
        findings.account.tables[line.table].games += 1;
    }
    Ok(SheetContents {
        games: built.into_iter().map(|(game, _)| game).collect(),
        warnings: findings.take_warnings(),
        account: findings.account,
    })
}

impl Context<'_> {
    /// The games of those drafts that have no problem to report.
    fn build_all(&mut self, drafts: Vec<Draft>) -> Result<Vec<Built>> {
        let mut built = Vec::with_capacity(drafts.len());
        let (mut day, mut place_in_day) = (None, 0);
        for mut draft in drafts {
            place_in_day += 1;
            if day != draft.date {
                (day, place_in_day) = (draft.date, 0);
            }
            let (Some(date), Ok(title)) = (day, setup::title_of(&draft, self.options)) else {
                continue;
            };
            draft.entries.sort_by_key(|entry| entry.round);
            let mut setup = match setup::of(&draft, title, date, self.options) {
                Ok(setup) => setup,
                Err(_) if draft.is_broken => continue,
                Err(problem) => {
                    self.findings.report(draft.line, problem);
                    continue;
                }
            };
            // Games of one day with no time keep their order, a millisecond apart.
            let time = draft.dated().map_or(0, |dated| dated.written.time_of_day);
            let stated = draft.parsed(Field::StartedAt);
            setup.started_at = stated.unwrap_or(date.at(time.saturating_add(place_in_day)));
            if recorded_terms::complete(&mut setup, &mut draft, self)? && !draft.is_broken {
                match self.play_out(setup, &draft) {
                    Ok(game) => built.push((game, draft.line)),
                    Err(problem) => self.findings.report(draft.line, problem),
                }
            }
        }
        Ok(built)
    }

    fn play_out(&mut self, setup: Setup, draft: &Draft) -> Located<SheetGame> {
        let seating = setup.kind().require_seats(setup.seats.len());
        seating.map_err(|error| error.with_hint(advice::CHECK_PLAYERS))?;
        let mut game = rounds::play(setup, draft, self)?;
        let findings = &mut self.findings;
        sides::from_columns(&mut game.setup, draft);
        verdict::check(&mut game, draft, &mut self.directions, findings);
        // Each round has been checked, but not against the sides.
        let has_sides = game.setup.has_sides();
        game.validate_from(if has_sides { 0 } else { game.rounds.len() })?;
        let tally = Tally::of(&game);
        if game.setup.ending.is_none() && tally.limit_reached.is_some() {
            // Only a round under way keeps a game going past its limit, and no sheet has that.
            game.rounds.push(game.blank_round(game.seats_now())?);
            let text = "the game has reached its limit but is still being played, so it stays \
                        open, with no entry yet in its next round";
            findings.warn(draft.line, text);
        }
        compare::figures(draft, &game, &tally, findings);
        if let Some(round) = tally.played_on_after {
            let text = format!(
                "the target was reached in round {round} and the table played on, so the last \
                 totals decide"
            );
            findings.warn(draft.line, text);
        }
        sides::from_names(&mut game, draft, self)?;
        let mut players = setup::players(draft)?;
        players.retain(|(_, entrant)| entrant.is_guest);
        Ok(SheetGame {
            stated: setup::stated_terms(draft, &game.setup, self.options),
            game,
            place: self.findings.describe(draft.line),
            uuid: draft.parsed(Field::Uuid),
            guests: players.into_iter().map(|(name, _)| name).collect(),
        })
    }
}
