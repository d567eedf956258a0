//! The form for a Superior! pile: tapped card by card, or given as a score.

use maud::{Markup, html};

use super::controls::Form;
use super::{PageRequest, scores};
use crate::rules::superior::{self, Card, Scoring, Suit};
use crate::rules::{LoadedGame, SeatId, Setup};
use crate::serve::steps::{Step, score_field};
use crate::words::Keyword;

/// Only an Ace's suit matters to the score.
const SCORING_CARDS: [&str; 13] = [
    "2", "3", "4", "5", "6", "7", "8", "9", "10", "AH", "AD", "AS", "AC",
];

pub fn draw(request: &PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Markup {
    let Ok(rules) = superior::Rules::of(game.setup()) else {
        return html! {};
    };
    let has_specialty = superior::specialty(game.setup(), seat).is_some();
    let as_score = scores::form(request, game, number, &[seat]);
    let is_score_in_use = as_score.is_refused() || as_score.value(&score_field(seat)).is_some();
    html! {
        @if has_specialty || rules.score == Scoring::Cards {
            (cards(request, game, number, seat, rules))
        } @else {
            (specialty(request, game.setup(), seat))
        }
        details open[is_score_in_use] {
            summary { "Or give a score" }
            (scores::draw(request, game, number, &[seat]))
        }
    }
}

/// It decides which Ace is worth 11, so it is asked for before any pile.
pub fn specialty(request: &PageRequest, setup: &Setup, seat: SeatId) -> Markup {
    let held = superior::specialty(setup, seat);
    let form = Form::new(request, Step::Specialty).for_player(seat);
    form.draw(html! {
        fieldset {
            legend { (setup.name(seat)) "'s specialty" }
            div.options {
                @for &suit in Suit::ALL {
                    button.held[held == Some(suit)] name="suit" value=(suit) {
                        (symbol(suit)) " " (suit.specialty())
                    }
                }
            }
        }
    })
}

fn cards(
    request: &PageRequest,
    game: &LoadedGame,
    number: usize,
    seat: SeatId,
    rules: superior::Rules,
) -> Markup {
    let side = game
        .record
        .round(number)
        .and_then(|it| it.bout()?.side(seat));
    let form = Form::new(request, Step::Pile)
        .in_round(game, number)
        .for_player(seat)
        .called(format!("{}'s pile", game.setup().name(seat)))
        .holding("pile", side.and_then(|side| side.pile.as_ref()))
        .holding("hand", side.and_then(|side| side.hand.as_ref()));
    let keypad = |name, legend| form.part(&[name], keypad(&form, name, legend, game.setup(), seat));
    form.draw(html! {
        (keypad("pile", "Score pile"))
        @if rules.hand_penalty { (keypad("hand", "Left in hand, without J, Q or K")) }
        button.main { "Save the pile" }
    })
}

/// The keys write into a plain field, where cards can be typed as well.
fn keypad(form: &Form, name: &str, legend: &str, setup: &Setup, seat: SeatId) -> Markup {
    let cards = SCORING_CARDS.iter().flat_map(|text| text.parse::<Card>());
    html! {
        fieldset.keypad {
            legend { (legend) }
            div.tapped {
                input name=(name) value=[form.value(name)] aria-label=(legend)
                    autocapitalize="characters" spellcheck="false";
                output aria-label="Worth" {}
            }
            div.keys {
                @for card in cards { (key(card, superior::worth(setup, seat, card))) }
                button.later type="button" data-card="none" data-worth="0" { "None" }
                button type="button" data-erase aria-label="Take the last card back" { "⌫" }
            }
        }
    }
}

fn key(card: Card, worth: i64) -> Markup {
    let label = card.suit.map(|suit| format!("Ace of {suit}"));
    html! {
        button type="button" data-card=(card) data-worth=(worth) aria-label=[label] {
            @if let Some(suit) = card.suit {
                "A" (symbol(suit))
                @if worth > 1 { small { (worth) } }
            } @else {
                (card)
            }
        }
    }
}

fn symbol(suit: Suit) -> Markup {
    // The selector keeps a phone from drawing it as an emoji, which would ignore the colour.
    let symbol = match suit {
        Suit::Hearts => "♥\u{fe0e}",
        Suit::Diamonds => "♦\u{fe0e}",
        Suit::Spades => "♠\u{fe0e}",
        Suit::Clubs => "♣\u{fe0e}",
    };
    html! { span class=(suit) aria-hidden="true" { (symbol) } }
}
