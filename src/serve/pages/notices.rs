//! What came of a form, in words, and each next step as a button or a plain sentence.

use maud::{Markup, html};

use super::controls::Form;
use super::{PageRequest, Reply, game};
use crate::app::Direction;
use crate::hint::Hint;
use crate::serve::route::{Route, Screen};
use crate::serve::steps::Step;
use crate::view;

/// The latest change, with the way to take it back. It keeps its height whatever it says, so
/// that the buttons under it stay where the thumb expects them.
pub fn latest(request: &PageRequest) -> Markup {
    let undoable = request.next_change(Direction::Undo);
    html! {
        div.latest {
            @if let Some(Reply::Saved { message, .. }) = &request.reply {
                p.news { (message) }
            } @else {
                p { @if let Some(change) = undoable { "Last: " (change.summary) "." } }
            }
            @if request.next_change(Direction::Redo).is_some() {
                (Form::new(request, Step::Redo).button("Redo"))
            }
            @if undoable.is_some() { (Form::new(request, Step::Undo).button("Undo")) }
        }
        (warnings(request))
    }
}

fn warnings(request: &PageRequest) -> Markup {
    let Some(Reply::Saved { warnings, .. }) = &request.reply else {
        return html! {};
    };
    html! {
        @for warning in warnings {
            div.notice.warning {
                p { (sentence(&warning.text)) }
                // The button for that is just above.
                @if let Some(step) = warning.hint.as_ref().filter(|&step| *step != Hint::Undo) {
                    (hint(request, step))
                }
            }
        }
    }
}

/// The refusal, unless it has been shown already.
pub fn refusal(request: &PageRequest) -> Markup {
    let Some(Reply::Refused { error, .. }) = &request.reply else {
        return html! {};
    };
    if request.is_refusal_shown.replace(true) {
        return html! {};
    }
    // The page says which game it is.
    let game = request.route.game.map(|id| format!("game {id}: "));
    let cause = error.cause.trim_start_matches(&game.unwrap_or_default());
    html! {
        div.notice.refusal role="alert" tabindex="-1" {
            p { b { "Not entered: " (cause) "." } }
            @for step in &error.hints { (hint(request, step)) }
        }
    }
}

/// Whatever the body of the page has had no place for.
pub fn unplaced(request: &PageRequest) -> Markup {
    html! {
        (refusal(request))
        @if let (None, Some(Reply::Saved { message, .. })) = (&request.seen, &request.reply) {
            p.news { (message) }
        }
    }
}

fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

pub fn hint(request: &PageRequest, hint: &Hint) -> Markup {
    let link = |route: Route, label: &str| html! { a.button href=(route.href()) { (label) } };
    let say = |words: &str| html! { p { (words) } };
    match hint {
        Hint::Advice(advice) if advice.contains('`') || advice.contains(" --") => {
            say("The laptop can put this right.")
        }
        Hint::Advice(advice) => say(advice),
        Hint::Undo => Form::new(request, Step::Undo).button("Undo"),
        Hint::Redo => Form::new(request, Step::Redo).button("Redo"),
        Hint::Reopen => Form::new(request, Step::Reopen).button("Play on"),
        Hint::RaiseTarget(target) => Form::new(request, Step::Reopen)
            .with("target", target)
            .button(&format!("Play on to {target}")),
        Hint::RaiseRoundLimit(limit) => Form::new(request, Step::Reopen)
            .with("rounds", limit)
            .button("Play one more"),
        Hint::Rejoin(player) => Form::new(request, Step::Join)
            .with("name", player)
            .button(&format!("Bring {player} back")),
        Hint::Rematch => game::rematch(request),
        Hint::StartGame => link(Route::new(Screen::New, None), "New game"),
        Hint::StartKind(_) => say("Choose it at the top of this page."),
        Hint::EndGame => link(Route::new(Screen::More, request.route.game), "End the game"),
        Hint::UseGame(id) | Hint::EndOtherGame(id) => {
            link(Route::of_game(*id), &format!("Go to game {id}"))
        }
        Hint::MergePlayers { .. } => say("If they are one person, merge them at the laptop."),
        Hint::GiveSpecialty(player) => say(&format!("Choose {player}'s specialty under More.")),
        Hint::CorrectEntry { player, .. }
        | Hint::CorrectPile(player)
        | Hint::CorrectScore { player, .. } => say(&format!("To change it, tap {player}.")),
        // The page shows these already.
        Hint::ShowGame | Hint::ListChanges | Hint::GivePile(_) | Hint::GiveScores => html! {},
        other => at_the_laptop(other),
    }
}

fn at_the_laptop(hint: &Hint) -> Markup {
    let suggestion = view::hint::suggestion(hint);
    // One with no command is about a flag, which means nothing here.
    html! { @if suggestion.command.is_some() { p { (suggestion.purpose) " at the laptop." } } }
}
