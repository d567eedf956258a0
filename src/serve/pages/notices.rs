//! What came of a form, in words, and each next step as a button or a plain sentence.

use maud::{Markup, html};
use serde_json::json;

use super::controls::Form;
use super::{PageRequest, Reply, rematch};
use crate::app::Direction;
use crate::error::Error;
use crate::hint::Hint;
use crate::question::Question;
use crate::serve::fields::{ANSWERS, Fields};
use crate::serve::ledger::{CellChange, Save};
use crate::serve::route::{Route, Screen};
use crate::serve::steps::Step;
use crate::view;
use crate::words::capitalised;

/// The latest change, with the way to take it back. It keeps its height whatever it says, so
/// that the buttons under it stay where the thumb expects them.
pub fn latest(request: &PageRequest) -> Markup {
    let undoable = request.next_change(Direction::Undo);
    let is_latest = |own: &Save| Some(&own.change) == undoable;
    let own = request
        .own_last
        .as_ref()
        .filter(|own| is_latest(own) || !own.cells.is_empty());
    let earlier = own
        .filter(|own| !is_latest(own))
        .map(|own| &own.change.summary);
    html! {
        div #news {
            div.latest {
                div.said.two[earlier.is_some()] {
                    @if let Some(Reply::Saved { message, .. }) = &request.reply {
                        p.news { (message) }
                    } @else {
                        p { @if let Some(change) = undoable { "Last: " (change.summary) "." } }
                    }
                    @if let Some(summary) = earlier { " " p { "Yours: " (summary) "." } }
                }
                @if request.undone_start.is_some() {
                    (bring_back(request))
                } @else if request.next_change(Direction::Redo).is_some() {
                    (Form::new(request, Step::Redo).button("Redo"))
                }
                @if undoable.is_some() { (undo(request, own, earlier.is_some())) }
            }
            (warnings(request))
        }
    }
}

/// With no save of its `own`, it is for the game's latest change, and asks first.
fn undo(request: &PageRequest, own: Option<&Save>, is_out_of_turn: bool) -> Markup {
    let form = Form::new(request, Step::Undo).called("The undo".to_owned());
    form.draw(html! {
        input type="hidden" name="save" value=[own.map(|own| own.serial)];
        button { @if is_out_of_turn { "Undo mine" } @else { "Undo" } }
    })
}

/// Tells this phone of its entries that someone else has changed, until that is dismissed.
pub fn lost(request: &PageRequest) -> Markup {
    let (Some(game), [_, ..]) = (&request.game, &request.lost[..]) else {
        return html! {};
    };
    let words = |cell: &CellChange| {
        let (name, noun) = (
            game.record.owner(cell.round, cell.seat),
            game.record.kind().round_noun(),
        );
        let [was, now] = [&cell.after, &game.record.cell(cell.round, cell.seat)]
            .map(view::game::cell_as_written);
        format!(
            "Someone else changed {name}'s {was} in {noun} {} to {now}.",
            cell.round
        )
    };
    let controls = html! {
        @for cell in &request.lost { p { b { (words(cell)) } } }
        button name="dismiss" value="on" { "OK" }
    };
    html! { div.notice.warning.lost role="alert" { (Form::new(request, Step::Dismiss).draw(controls)) } }
}

fn warnings(request: &PageRequest) -> Markup {
    let Some(Reply::Saved { warnings, .. }) = &request.reply else {
        return html! {};
    };
    html! {
        @for warning in warnings {
            div.notice.warning {
                p { (capitalised(&warning.text)) "." }
                // The button for that is just above.
                @if let Some(step) = warning.hint.as_ref().filter(|&step| *step != Hint::Undo) {
                    (hint(request, step))
                }
            }
        }
    }
}

/// Redoes the start of a game, which has no page of its own to offer that on.
fn bring_back(request: &PageRequest) -> Markup {
    let Some(id) = request.undone_start.as_ref().and_then(|change| change.game) else {
        return html! {};
    };
    Form::new(request, Step::BringBack)
        .with("undone", id)
        .button("Redo")
}

pub fn refusal(request: &PageRequest) -> Markup {
    let Some(Reply::Refused { error, fields }) = &request.reply else {
        return html! {};
    };
    if let Some(question) = error.question() {
        return ask(error, question, fields);
    }
    let called = fields.text("called").unwrap_or("That");
    let words = format!("{called} was not saved, because {}.", error.cause);
    // It stands inside a form, where there can be no other. More has these as buttons.
    let is_button = |step: &Hint| {
        use Hint::{PlayOff, RaiseRoundLimit, RaiseTarget, Rejoin, Rematch, Reopen, Undo};
        matches!(
            step,
            Undo | Reopen | PlayOff | RaiseTarget(_) | RaiseRoundLimit(_) | Rejoin(_) | Rematch
        )
    };
    let steps = html! {
        @for step in &error.hints {
            @if is_button(step) {
                a.button href=(request.href(Screen::More)) { (view::hint::suggestion(step).purpose) }
            } @else {
                (hint(request, step))
            }
        }
    };
    refusal_box(&words, steps)
}

/// A form of its own, which sends the entry again just as it came, with the answer.
fn ask(asked: &Error, question: &Question, fields: &Fields) -> Markup {
    let with = |answer: usize| json!(fields.answers().with(asked, answer).replies()).to_string();
    html! {
        div.notice.refusal.question role="alert" tabindex="-1" {
            p { b { (capitalised(&asked.cause)) "." } " " (question.text) }
            form.options method="post" action="./" data-answers=[fields.text("about")] {
                @for (name, value) in fields.entry() { input type="hidden" name=(name) value=(value); }
                @for (index, answer) in question.answers.iter().enumerate() {
                    button name=(ANSWERS) value=(with(index)) { (capitalised(&answer.meaning)) }
                }
                @if question.answers.len() < 2 { button.dismiss type="button" { "No" } }
            }
        }
    }
}

pub fn refusal_box(words: &str, next_steps: Markup) -> Markup {
    html! {
        div.notice.refusal role="alert" tabindex="-1" {
            p { b { (words) } }
            (next_steps)
            button.dismiss type="button" aria-label="Dismiss" { "×" }
        }
    }
}

/// Whatever the body of the page has had no place for.
pub fn unplaced(request: &PageRequest) -> Markup {
    html! {
        (request.refusal.take())
        @if request.game.is_none() && request.undone_start.is_some() { (latest(request)) }
    }
}

pub fn hint(request: &PageRequest, hint: &Hint) -> Markup {
    let link = |route: Route, label: &str| html! { a.button href=(route.href()) { (label) } };
    let say = |words: &str| html! { p { (words) } };
    match hint {
        Hint::Flag(_) => say("The laptop can put this right."),
        Hint::Advice(advice) => say(advice),
        Hint::Undo => undo(request, None, false),
        Hint::Reopen => Form::new(request, Step::Reopen).button("Play on"),
        Hint::PlayOff => Form::new(request, Step::Reopen).button("Play the tie off"),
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
        Hint::StartGame => link(request.route.to(Screen::New), "New game"),
        Hint::EndGame => link(request.route.to(Screen::More), "End the game"),
        Hint::GiveSpecialty(player) => say(&format!("Choose {player}'s specialty under More.")),
        Hint::CorrectCell { player, .. } => {
            say(&format!("To replace that, enter {player}'s again."))
        }
        // The page shows it already.
        Hint::ShowGame => html! {},
        other => say(&(view::hint::suggestion(other).purpose + " at the laptop.")),
    }
}
