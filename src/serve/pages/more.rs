//! The scorekeeper's rarer steps: ending a game, and changing who deals or plays.

use maud::{Markup, html};

use super::controls::Form;
use super::{PageRequest, notices, pile, rematch};
use crate::rules::{EntryField, LoadedGame, SeatId};
use crate::serve::route::Screen;
use crate::serve::steps::Step;

pub fn draw(request: &PageRequest, game: &LoadedGame) -> Markup {
    let kind = game.record.kind();
    html! {
        (notices::latest(request))
        section.card.steps {
            @if game.is_playing() {
                (Form::new(request, Step::Finish).button("Finish the game now"))
                (Form::new(request, Step::Abandon).button("Abandon it, uncounted"))
            } @else {
                (rematch::draw(request))
                @for way in game.record.ways_to_play_on(&game.tally) { (notices::hint(request, &way)) }
            }
            @let is_friendly = game.setup().friendly;
            (Form::new(request, Step::Terms).with("friendly", !is_friendly)
                .button(if is_friendly { "Make it count" } else { "Make it a friendly" }))
            a.button href=(request.href(Screen::New)) { "New game" }
        }
        @if game.setup().has_field(EntryField::Score) { (winning_total(request, game)) }
        @if kind.has_specialties() {
            section.card {
                @for seat in &game.setup().seats { (pile::specialty(request, game.setup(), seat.id)) }
            }
        }
        @if game.is_playing() && kind.has_dealer() {
            @let dealer = game.under_way().and_then(|round| round.opener).map(|opener| opener.seat);
            (pick_player(Form::new(request, Step::Dealer), "Who deals this round?", game, dealer))
        }
        @if game.is_playing() && kind.has_open_seats() && !game.setup().has_sides() {
            (latecomer(request, game))
            (pick_player(Form::new(request, Step::Leave), "Who is leaving?", game, None))
        }
    }
}

fn pick_player(form: Form, question: &str, game: &LoadedGame, held: Option<SeatId>) -> Markup {
    let buttons = html! {
        fieldset {
            legend { (question) }
            div.options {
                @for seat in game.setup().playing() {
                    button.held[held == Some(seat.id)] name="player" value=(seat.id.0) {
                        (seat.name)
                    }
                }
            }
        }
    };
    html! { section.card { (form.draw(buttons)) } }
}

fn latecomer(request: &PageRequest, game: &LoadedGame) -> Markup {
    let usual_points = if game.setup().low_wins() {
        "Level"
    } else {
        "0"
    };
    let form = Form::new(request, Step::Join);
    let controls = html! {
        (form.part(&["name"], form.text("name", "Who is joining?", None)))
        (form.signed("points", "Starting points", usual_points))
        button { "Join" }
    };
    html! { section.card { (form.draw(controls)) } }
}

fn winning_total(request: &PageRequest, game: &LoadedGame) -> Markup {
    let buttons = html! {
        fieldset {
            legend { "Which total wins?" }
            div.options {
                @for (low_wins, label) in [(false, "Highest"), (true, "Lowest")] {
                    button.held[game.setup().low_wins() == low_wins] name="low-wins" value=(low_wins) {
                        (label)
                    }
                }
            }
        }
    };
    html! { section.card { (Form::new(request, Step::Terms).draw(buttons)) } }
}
