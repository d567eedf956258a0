//! What the pad says of the latest entry, beyond what its cells show.

use super::commands::Interpreter;
use super::question::Question;
use crate::app::{App, Changed, Effect, Outcome};
use crate::error::Error;
use crate::hint::{Hint, Warning};
use crate::rules::GameId;
use crate::rules::blocks::Play;
use crate::view::hint::{Suggestion, suggestion};
use crate::view::page::Block;
use crate::view::{self, Page, Tone};
use crate::words::argument;

pub fn blank() -> Page {
    Page::new(None, true)
}

pub fn of_outcome(outcome: &Outcome, wording: Wording<'_>) -> Page {
    let mut page = of_warnings(&outcome.warnings, wording);
    let summary = &outcome.summary;
    match &outcome.effect {
        Effect::Started(game) => view::superior::introduce(&mut page, game.setup()),
        Effect::Resumed(_) => {}
        Effect::Played(changed) if is_shown_by_the_cells(changed) => {}
        Effect::Played(changed) => {
            if let Err(error) = view::game::rulings(&mut page, &changed.before, &changed.after) {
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

pub fn of_warnings(warnings: &[Warning], wording: Wording<'_>) -> Page {
    let mut page = blank();
    for Warning { text, hint, .. } in warnings {
        let step = hint.as_ref().and_then(|hint| wording.word(hint));
        page.say_as(
            Tone::Warning,
            format!("Note: {text}. {}", step.unwrap_or_default()),
        );
    }
    page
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

pub fn is_refusal(messages: &Page) -> bool {
    matches!(messages.blocks().first(), Some(Block::Text(Tone::Error, _)))
}

/// A challenge that was only counted needs no words.
fn is_shown_by_the_cells(Changed { before, after }: &Changed) -> bool {
    let round = after.record.round(before.record.round_number());
    let log = round
        .and_then(|round| round.dealt())
        .map(|round| &round.log);
    log.is_some_and(|log| matches!(log.last(), None | Some(Play::Win(_))))
}

/// Words a next step as the pad offers it: by a key where there is one, and else by a command
/// that the pad takes.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub interpreter: &'a dyn Interpreter,
    pub asked: Question,
    pub undo_key: &'static str,
}

impl Wording<'_> {
    /// `None` for a step that cannot be taken from the pad.
    fn word(self, hint: &Hint) -> Option<String> {
        let is_counting = matches!(self.asked, Question::Winner(_));
        let words = match hint {
            Hint::Undo => format!("{} takes back the latest change.", self.undo_key),
            Hint::CorrectCell { player, .. } => {
                format!("To change it, press Esc and go to {player}'s cell with the arrows.")
            }
            Hint::ScoreRound if is_counting => "Enter ends the round.".to_owned(),
            Hint::LogWin if is_counting => "A player's number counts a challenge.".to_owned(),
            Hint::LogWin => "Tab counts challenges.".to_owned(),
            Hint::GiveWins(_) if is_counting => "Tab asks for the final wins.".to_owned(),
            Hint::NameDealer(player) => {
                let name = player.as_deref().map_or("NAME".to_owned(), argument);
                format!("To say who opened the round: `dealer {name}`.")
            }
            Hint::AtShell(..) => view::hint::for_shell(hint),
            Hint::NameFirst => "Say who went first: `first NAME`.".to_owned(),
            _ => match suggestion(hint) {
                Suggestion {
                    purpose,
                    command: None,
                } => purpose,
                Suggestion {
                    purpose,
                    command: Some(command),
                } => {
                    let name = command.split(' ').next()?;
                    return self
                        .interpreter
                        .knows(name)
                        .then(|| format!("{purpose}: `{command}`."));
                }
            },
        };
        Some(words)
    }
}
