//! What the pad says of the latest entry, beyond what its cells show.

use super::hints::Wording;
use crate::app::{App, Changed, Effect, Outcome};
use crate::error::{Error, Result};
use crate::hint::Warning;
use crate::rules::{GameId, LoadedGame, Round, blocks};
use crate::view::page::Block;
use crate::view::{self, Page, Tone};

pub fn blank() -> Page {
    Page::new(None, true)
}

pub fn of_outcome(outcome: &Outcome, wording: Wording<'_>) -> Page {
    let mut page = blank();
    for warning in &outcome.warnings {
        page.say_as(Tone::Warning, word_warning(warning, wording));
    }
    let summary = &outcome.summary;
    match &outcome.effect {
        Effect::Started(game) => view::superior::introduce(&mut page, game.setup()),
        Effect::Resumed(_) => {}
        Effect::Played(changed) => {
            if let Err(error) = tell_ruling(&mut page, changed) {
                page.say_as(Tone::Warning, format!("That is saved, but: {error}."));
            }
        }
        Effect::Corrected { changed, .. } => page.say(view::outcome::correction(changed, summary)),
        Effect::UndoneOrRedone { direction, .. } => {
            page.say(view::outcome::undo_message(*direction, summary));
        }
        _ => page.say(format!("Done: {summary}.")),
    }
    page
}

fn word_warning(warning: &Warning, wording: Wording<'_>) -> String {
    match warning.hint.as_ref().and_then(|hint| wording.word(hint)) {
        Some(step) => format!("Note: {}. {step}", warning.text),
        None => format!("Note: {}.", warning.text),
    }
}

/// What the referee made of the play, where it had any say.
fn tell_ruling(page: &mut Page, Changed { before, after }: &Changed) -> Result<()> {
    let setup = after.setup();
    let Some((_, round, tally)) = after.rounds().last() else {
        return Ok(());
    };
    match (round, before.record.open_round()) {
        (Round::Blocks(round), Some(Round::Blocks(earlier))) => {
            let told = earlier.log.len();
            let mut plays = round.log.iter().skip(told);
            if plays.all(|play| matches!(play, blocks::Play::Win(_))) {
                return Ok(());
            }
            view::blocks::tell(page, setup, round, tally, told)
        }
        (Round::Superior(bout), Some(Round::Superior(earlier))) => {
            view::superior::tell(page, setup, bout, Some(earlier))
        }
        (Round::Superior(bout), None) => view::superior::tell(page, setup, bout, None),
        _ => Ok(()),
    }
}

pub fn of_refusal(refusal: &Error, wording: Wording<'_>) -> Page {
    let mut page = blank();
    page.say_as(Tone::Error, format!("✗ {}", refusal.cause));
    let steps = refusal.hints.iter().filter_map(|hint| wording.word(hint));
    let steps: Vec<String> = steps.collect();
    if steps.is_empty() {
        page.say("Esc clears the line, and ? shows the help.");
    } else {
        page.say(steps.join(" "));
    }
    page
}

pub fn of_change_elsewhere(app: &App, game: GameId) -> Page {
    let latest = app.history(Some(game), 1).unwrap_or_default().pop();
    let mut page = blank();
    match latest {
        Some(change) if !change.undone => page.say(format!("From elsewhere: {}.", change.summary)),
        _ => page.say("The game was changed elsewhere."),
    }
    page
}

/// Why one player scored what they did.
pub struct Sum<'a> {
    pub name: &'a str,
    pub reason: String,
}

/// The last round's, until the next has an entry. Plain scores have none.
pub fn arithmetic(game: &LoadedGame) -> Vec<Sum<'_>> {
    let setup = game.setup();
    let has_moved_on = game
        .record
        .open_round()
        .is_some_and(|round| !round.is_blank());
    let Some(round) = game.record.scored_rounds().last() else {
        return Vec::new();
    };
    if has_moved_on || matches!(round, Round::Scores(_)) {
        return Vec::new();
    }
    let sum = |seat| {
        Some(Sum {
            name: setup.name(seat),
            reason: view::game::reason(setup, round, seat)?,
        })
    };
    round.seats().into_iter().filter_map(sum).collect()
}

pub fn is_refusal(messages: &Page) -> bool {
    matches!(messages.blocks().first(), Some(Block::Text(Tone::Error, _)))
}
