//! The forms for a round, under way or past, and that for a Blocks entry.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use super::controls::Form;
use super::{PageRequest, pile, scores};
use crate::rules::{Kind, LoadedGame, Round, SeatId, Stage, blocks};
use crate::serve::steps::Step;

pub fn draw(request: &PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Markup {
    let round = game.record.round(number);
    let is_by_player = match game.under_way() {
        Some(open) if open.number == number => open.stage != Stage::Scores,
        _ => !matches!(round, Some(Round::Scores(_))),
    };
    let everyone = round.map_or_else(|| game.record.seats_now(), Round::seats);
    html! {
        section.card.entry {
            h2 tabindex="-1" {
                @if is_by_player { (game.setup().name(seat)) } @else { "Scores" }
                " " small { (game.record.kind().round_title()) " " (number) }
            }
            @if !is_by_player {
                (scores::draw(&scores::form(request, game, number, &everyone), game, &everyone))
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
    let cell = game.record.cell(number, seat);
    let (bid, won) = (cell.bid(), cell.wins());
    let form = Form::new(request, Step::Blocks)
        .in_round(game, number)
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
