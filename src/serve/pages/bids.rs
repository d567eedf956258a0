//! The forms for bids and wins.

use maud::{Markup, html};

use super::PageRequest;
use super::controls::Form;
use crate::rules::{Bid, EntryField, LoadedGame, OpenRound, Part, SeatId, Setup, Stage};
use crate::serve::steps::Step;
use crate::view;
use crate::words::capitalised;

fn form<'a>(request: &'a PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Form<'a> {
    let cell = game.record.cell(number, seat);
    let noun = if cell.has_entry() { "entry" } else { "bid" };
    Form::new(request, Step::Bid)
        .in_round(game, number)
        .for_player(seat)
        .called(format!("{}'s {noun}", game.setup().name(seat)))
        .holding(
            "bid",
            cell.bid().map(|bid| {
                if bid.is_blind() {
                    bid
                } else {
                    Bid::plain(bid.wins())
                }
            }),
        )
        .holding("cards", cell.bid().and_then(Bid::cards))
        .holding("won", cell.wins())
}

/// Each bid that can be made, with its label.
fn bids(setup: &Setup, cards: u8) -> Vec<(Bid, String)> {
    let mut bids = Vec::from_iter((0..=cards).map(|wins| (Bid::plain(wins), wins.to_string())));
    if setup.form().has_nil {
        bids[0].1 = "nil".to_owned();
        bids.push((Bid::blind(), Bid::blind().to_string()));
    }
    bids
}

/// Taps choose the bid and any card, and the last saves: with the wins, or without. While the table
/// is bidding, a bid that is one number is saved by its tap.
pub fn bid_and_wins(
    request: &PageRequest,
    game: &LoadedGame,
    number: usize,
    seat: SeatId,
) -> Markup {
    let (form, setup) = (form(request, game, number, seat), game.setup());
    let (deal, has_cards) = (
        setup.rule().cards_in(setup, number),
        setup.has_field(EntryField::Cards),
    );
    let is_bidding = game
        .under_way()
        .is_some_and(|round| (round.number, round.stage) == (number, Stage::Bids));
    if is_bidding && !has_cards {
        return form.draw(saving_keys(&form, "bid", bids(setup, deal)));
    }
    let choices =
        html! { @for (bid, label) in bids(setup, deal) { (form.choice("bid", bid, label)) } };
    let save = html! { button.later.saving { "Save bid" } };
    let bid = html! {
        @if has_cards {
            (keys("Bid", choices))
            (keys("on card", html! { @for card in 1..=deal { (form.choice("cards", card, card)) } (save) }))
        } @else {
            (keys("Bid", html! { (choices) (save) }))
        }
    };
    form.draw(html! {
        // Enter presses a form's first button, which must not be the one for no wins.
        button.unseen tabindex="-1" aria-hidden="true" disabled {}
        (form.part(&["bid", "cards"], bid))
        (won_keys(&form, deal))
    })
}

/// Each player has keys of their own, which stay in place, so no tap can go to another.
pub fn everyones_keys(request: &PageRequest, game: &LoadedGame, round: &OpenRound) -> Markup {
    let cards = game.setup().rule().cards_in(game.setup(), round.number);
    let row = |part: &Part| {
        let form = form(request, game, round.number, part.seat);
        let words = view::game::entry_in_words(&part.cell);
        let is_next = round.awaited().first() == Some(&part.seat)
            && game.setup().form().starts_left_of_dealer;
        form.draw(html! {
            h3 { span { (part.name) } " " small { (words.unwrap_or_default()) @if is_next { " · next" } } }
            @if round.stage == Stage::Bids {
                (saving_keys(&form, "bid", bids(game.setup(), cards)))
            } @else {
                @for name in ["bid", "cards"] { input type="hidden" name=(name) value=[form.on_record(name)]; }
                (won_keys(&form, cards))
            }
        })
    };
    html! { @for part in &round.parts { div.row { (row(part)) } } }
}

fn won_keys(form: &Form, deal: u8) -> Markup {
    saving_keys(
        form,
        "won",
        Vec::from_iter((0..=deal).map(|wins| (wins, wins.to_string()))),
    )
}

fn saving_keys(form: &Form, name: &str, values: Vec<(impl ToString, String)>) -> Markup {
    let caption = capitalised(name);
    let buttons = html! {
        @for (value, label) in values {
            @let value = value.to_string();
            button.saving.held[form.on_record(name) == Some(&value)] name=(name) value=(value)
                aria-label={ (caption) " " (label) ", save" } { (label) }
        }
    };
    keys(&format!("{caption} (saves)"), buttons)
}

/// The caption takes the place of a key, so that all three groups fit a small phone.
fn keys(caption: &str, keys: Markup) -> Markup {
    html! { div.keys role="group" aria-label=(caption) { span.caption { (caption) } (keys) } }
}
