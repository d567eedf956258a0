//! What came of a form, in words, and each next step as a button or a plain sentence.

use maud::{Markup, html};

use super::controls::Form;
use super::{PageRequest, Reply, rematch};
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

pub fn refusal(request: &PageRequest) -> Markup {
    let Some(Reply::Refused { error, .. }) = &request.reply else {
        return html! {};
    };
    html! {
        div.notice.refusal role="alert" tabindex="-1" {
            p { b { "Not entered: " (error.cause) "." } }
            @for step in &error.hints { (hint(request, step)) }
        }
    }
}

/// Whatever the body of the page has had no place for.
pub fn unplaced(request: &PageRequest) -> Markup {
    html! {
        (request.refusal.take())
        @if let (None, Some(Reply::Saved { message, .. })) = (&request.game, &request.reply) {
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
        Hint::Flag(_) => say("The laptop can put this right."),
        Hint::Advice(advice) => say(advice),
        Hint::Undo => Form::new(request, Step::Undo).button("Undo"),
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
        Hint::Rematch => rematch::draw(request),
        Hint::StartGame => link(Route::new(Screen::New, None), "New game"),
        Hint::EndGame => link(Route::new(Screen::More, request.route.game), "End the game"),
        Hint::UseGame(id) => link(Route::of_game(*id), &format!("Go to game {id}")),
        Hint::GiveSpecialty(player) => say(&format!("Choose {player}'s specialty under More.")),
        Hint::CorrectCell { player, .. } => say(&format!("To change it, tap {player}.")),
        // The page shows it already.
        Hint::ShowGame => html! {},
        other => say(&(view::hint::suggestion(other).purpose + " at the laptop.")),
    }
}
