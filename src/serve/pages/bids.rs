//! The forms for bids and wins in Bidding Blocks.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use super::PageRequest;
use super::controls::Form;
use crate::rules::{Bid, LoadedGame, OpenRound, SeatId};
use crate::serve::steps::Step;
use crate::view;

fn form<'a>(request: &'a PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Form<'a> {
    let cell = game.record.cell(number, seat);
    let noun = if cell.has_entry() { "entry" } else { "bid" };
    Form::new(request, Step::Bid)
        .in_round(game, number)
        .for_player(seat)
        .called(format!("{}'s {noun}", game.setup().name(seat)))
        .holding("bid", cell.bid().map(Bid::wins))
        .holding("cards", cell.bid().and_then(Bid::cards))
        .holding("won", cell.wins())
}

/// Two taps choose the bid and the card, and the third saves: with the wins, or without.
pub fn bid_and_wins(
    request: &PageRequest,
    game: &LoadedGame,
    number: usize,
    seat: SeatId,
) -> Markup {
    let form = form(request, game, number, seat);
    let deal = game.setup().rule().cards_in(game.setup(), number);
    let choices = |name: &str, numbers: RangeInclusive<u8>| {
        html! { @for number in numbers { (form.choice(name, number, number)) } }
    };
    let bid = html! {
        (keys("Bid", choices("bid", 0..=deal)))
        (keys("on card", html! { (choices("cards", 1..=deal)) button.later.saving { "Save bid" } }))
    };
    form.draw(html! {
        // Enter presses a form's first button, which must not be the one for no wins.
        button.unseen tabindex="-1" aria-hidden="true" disabled {}
        (form.part(&["bid", "cards"], bid))
        (won_keys(&form, deal))
    })
}

/// Each player has keys of their own, which stay in place, so no tap can go to another.
pub fn everyones_wins(request: &PageRequest, game: &LoadedGame, round: &OpenRound) -> Markup {
    html! {
        @for part in &round.parts {
            @let form = form(request, game, round.number, part.seat);
            @let words = view::game::entry_in_words(&part.cell);
            (form.draw(html! {
                @for name in ["bid", "cards"] { input type="hidden" name=(name) value=[form.on_record(name)]; }
                h3 { span { (game.setup().name(part.seat)) } " " small { (words.unwrap_or_default()) } }
                (won_keys(&form, game.setup().rule().cards_in(game.setup(), round.number)))
            }))
        }
    }
}

fn won_keys(form: &Form, deal: u8) -> Markup {
    let is_won = |wins: u8| form.on_record("won") == Some(&wins.to_string());
    let buttons = html! {
        @for wins in 0..=deal {
            button.saving.held[is_won(wins)] name="won" value=(wins)
                aria-label={ "Won " (wins) ", save" } { (wins) }
        }
    };
    keys("Won (saves)", buttons)
}

/// The caption takes the place of a key, so that all three groups fit a small phone.
fn keys(caption: &str, keys: Markup) -> Markup {
    html! { div.keys role="group" aria-label=(caption) { span.caption { (caption) } (keys) } }
}
