//! The forms for a round, under way or past: a Blocks entry, and plain scores.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use super::controls::Form;
use super::{PageRequest, pile};
use crate::rules::{Kind, LoadedGame, Round, SeatId, blocks, scores};
use crate::serve::steps::{Step, minus_field, score_field};

/// Whose entry comes next: the first with none, and then the first whose wins are missing.
pub fn next_seat(game: &LoadedGame) -> Option<SeatId> {
    let mut waiting = scores::actions::waiting(&game.record);
    if let Some(Round::Blocks(round)) = game.record.open_round() {
        waiting.extend(round.seats_lacking(|entry| entry.won.is_none()));
    }
    waiting.first().copied()
}

/// The round with this number, unless it has yet to begin.
pub fn round(game: &LoadedGame, number: usize) -> Option<&Round> {
    game.record.rounds.get(number.checked_sub(1)?)
}

/// Whether the round is entered a player at a time, and not as everyone's scores at once.
pub fn is_by_player(game: &LoadedGame, number: usize) -> bool {
    match round(game, number) {
        Some(round @ Round::Scores(_)) if !round.is_blank() => false,
        _ => game.record.kind() != Kind::Other,
    }
}

pub fn draw(request: &PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Markup {
    let is_by_player = is_by_player(game, number);
    let everyone =
        round(game, number).map_or_else(|| scores::actions::seats(&game.record), Round::seats);
    html! {
        section.card.entry {
            h2 tabindex="-1" {
                @if is_by_player { (game.setup().name(seat)) } @else { "Scores" }
                " " small { (game.record.kind().round_title()) " " (number) }
            }
            @if !is_by_player {
                (plain_scores(&scores_form(request, game, number, &everyone), game, &everyone))
            } @else if game.record.kind() == Kind::Superior {
                (pile::draw(request, game, number, seat))
            } @else {
                (bid_and_wins(request, game, number, seat))
            }
        }
    }
}

/// Two taps choose the bid and the cards, and the third saves: with the wins, or without.
fn bid_and_wins(request: &PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Markup {
    let held: Option<&blocks::Entry> = match round(game, number) {
        Some(Round::Blocks(round)) => round.entry(seat),
        _ => None,
    };
    let bid = held.and_then(|entry| entry.bid);
    let won = held.and_then(|entry| entry.won);
    let form = Form::new(request, Step::Blocks)
        .with("number", number)
        .for_player(seat)
        .holding("bid", bid.map(blocks::Bid::wins))
        .holding("cards", bid.map(blocks::Bid::cards))
        .holding("won", won);
    let deal = game.setup().deal;
    let is_won = |wins: u8| form.value("won") == Some(&wins.to_string());
    form.draw(html! {
        // Enter presses a form's first button, which must not be the one for no wins.
        button.unseen tabindex="-1" aria-hidden="true" disabled {}
        (choices(&form, "bid", "Bid", 0..=deal))
        (choices(&form, "cards", "Cards held at the bid", 1..=deal))
        fieldset {
            legend { "Won" }
            div.keys.saving {
                @for wins in 0..=deal {
                    button.held[is_won(wins)] name="won" value=(wins)
                        aria-label={ "Won " (wins) ", save" } { (wins) }
                }
                button.later { @if won.is_some() { "Same wins" } @else { "Bid only" } }
            }
        }
    })
}

fn choices(form: &Form, name: &str, legend: &str, numbers: RangeInclusive<u8>) -> Markup {
    html! {
        fieldset {
            legend { (legend) }
            div.keys { @for number in numbers { (form.choice(name, number, number)) } }
        }
    }
}

pub fn scores_form<'a>(
    request: &'a PageRequest,
    game: &LoadedGame,
    number: usize,
    seats: &[SeatId],
) -> Form<'a> {
    let mut form = Form::new(request, Step::Scores).with("number", number);
    if let &[only] = seats {
        form = form.for_player(only);
    }
    for &seat in seats {
        let Some(score) = round(game, number).and_then(|round| round.given_score(seat)) else {
            continue;
        };
        form = form
            .holding(&score_field(seat), Some(score.abs()))
            .holding(&minus_field(seat), (score < 0).then_some("on"));
    }
    form
}

pub fn plain_scores(form: &Form, game: &LoadedGame, seats: &[SeatId]) -> Markup {
    form.draw(html! {
        @for &seat in seats {
            @let name = game.setup().name(seat);
            @let field = score_field(seat);
            @let minus = minus_field(seat);
            div.score {
                label for=(field) { (name) }
                label.choice {
                    input type="checkbox" name=(minus) checked[form.value(&minus).is_some()]
                        aria-label={ "Minus, for " (name) };
                    span aria-hidden="true" { "−" }
                }
                input id=(field) name=(field) value=[form.value(&field)] inputmode="numeric"
                    enterkeyhint="next";
            }
        }
        button.main { "Save" }
    })
}
