//! The form for plain scores.

use maud::{Markup, html};

use super::PageRequest;
use super::controls::Form;
use crate::rules::{Cell, LoadedGame, OpenRound, SeatId, Stage};
use crate::serve::fields::minus_field;
use crate::serve::steps::{Step, score_field};

pub fn form<'a>(
    request: &'a PageRequest,
    game: &LoadedGame,
    number: usize,
    seats: &[SeatId],
) -> Form<'a> {
    let mut form = Form::new(request, Step::Scores).in_round(game, number);
    form = match *seats {
        [only] => form
            .for_player(only)
            .called(format!("{}'s score", game.setup().side_name(only))),
        _ => form.called("What you typed".to_owned()),
    };
    for &seat in seats {
        if let Cell::Score(score) = game.cell(number, seat) {
            form = form.holding(&score_field(seat), Some(score.abs())).holding(
                &minus_field(&score_field(seat)),
                (score < 0).then_some("on"),
            );
        }
    }
    form
}

pub fn draw(request: &PageRequest, game: &LoadedGame, number: usize, seats: &[SeatId]) -> Markup {
    let form = form(request, game, number, seats);
    let is_under_way = game
        .under_way()
        .is_some_and(|round| round.number == number && round.stage == Stage::Scores);
    form.draw(html! {
        @for &seat in seats { (form.signed(&score_field(seat), &game.setup().side_name(seat), "")) }
        div.sums {
            @for (sign, label) in [("+", "Add to this score"), ("-", "Take from this score")] {
                button type="button" data-sign=(sign) aria-label=(label) { (sign.replace('-', "−")) " …" }
            }
            button.main { "Save" }
        }
        @if let Some((sweep, points)) = game.setup().form().sweep {
            div.options {
                @for &seat in seats {
                    button name="swept" value={ (seat.0) " " (points) } { (game.setup().side_name(seat)) ": " (sweep) }
                }
            }
        } @else if is_under_way && seats.len() > 1 && !game.setup().has_one_scorer() {
            button name="rest" value="0" { "Save, the rest 0" }
        }
    })
}

/// Who keeps a round that has begun from being scored, and one tap that gives them nothing, or
/// what is left of the hand's total.
pub fn missing(request: &PageRequest, game: &LoadedGame, round: &OpenRound) -> Markup {
    if !round.has_entries() {
        return html! {};
    }
    let awaited = round.awaited_names();
    let score = round.remainder.unwrap_or(0);
    let form = Form::new(request, Step::Rest)
        .in_round(game, round.number)
        .with("rest", score);
    html! {
        div.notice.warning {
            p { "Round " (round.number) " is not over: there is no score yet for " (awaited) "." }
            // Beside a phone that keeps one player's score, the others may be typing theirs.
            @if request.route.seat.is_none() { (form.button(&format!("Give {awaited} {score}"))) }
        }
    }
}
