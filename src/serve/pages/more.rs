//! The scorekeeper's rarer steps: ending a game, and changing who deals or plays.

use maud::{Markup, html};

use super::controls::Form;
use super::{Visit, game, notices, pile};
use crate::app::Seen;
use crate::hint::Hint;
use crate::rules::{Pad, SeatId};
use crate::serve::place::{Place, Screen};
use crate::serve::steps::Step;

pub fn draw(visit: &Visit, seen: &Seen) -> Markup {
    let pad = &seen.pad;
    let kind = pad.game.kind();
    html! {
        (notices::latest(visit))
        section.card.steps {
            @if pad.is_playing() {
                (Form::new(visit, Step::Finish).button("Finish the game now"))
                (Form::new(visit, Step::Abandon).button("Abandon it, uncounted"))
            } @else {
                div #next-game data-live { (game::rematch(visit)) }
                @for way in ways_to_play_on(pad) { (notices::hint(visit, &way)) }
            }
            a.button href=(Place::new(Screen::New, None).href()) { "New game" }
        }
        @if kind.has_specialties() {
            section.card {
                @for seat in &pad.setup().seats { (pile::specialty(visit, pad.setup(), seat.id)) }
            }
        }
        @if pad.is_playing() && kind.has_dealer() {
            @let dealer = pad.tally.opener.map(|opener| opener.seat);
            (pick_player(Form::new(visit, Step::Dealer), "Who deals this round?", pad, dealer))
        }
        @if pad.is_playing() && kind.has_open_seats() {
            (latecomer(visit))
            (pick_player(Form::new(visit, Step::Leave), "Who is leaving?", pad, None))
        }
    }
}

/// The rules give them as the next steps after refusing more play.
fn ways_to_play_on(pad: &Pad) -> Vec<Hint> {
    let Err(mut refusal) = pad.game.require_playing() else {
        return Vec::new();
    };
    refusal.hints.retain(|hint| *hint != Hint::Rematch);
    refusal.hints
}

fn pick_player(form: Form, question: &str, pad: &Pad, held: Option<SeatId>) -> Markup {
    let buttons = html! {
        fieldset {
            legend { (question) }
            div.options {
                @for seat in pad.setup().playing() {
                    button.held[held == Some(seat.id)] name="player" value=(seat.id.0) {
                        (seat.name)
                    }
                }
            }
        }
    };
    html! { section.card { (form.draw(buttons)) } }
}

fn latecomer(visit: &Visit) -> Markup {
    let form = Form::new(visit, Step::Join);
    let controls = html! {
        (form.text("name", "Who is joining?", None))
        (form.number("points", "Starting points", "0"))
        button { "Join" }
    };
    html! { section.card { (form.draw(controls)) } }
}
