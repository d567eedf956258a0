//! One round: the arithmetic of each score, and for the scorekeeper the way to correct it.

use maud::{Markup, html};

use super::{PageRequest, entry, notices};
use crate::rules::{LoadedGame, SeatId};
use crate::serve::route::{Route, Screen};
use crate::view;

/// How many rounds on each side of this one are a tap away.
const NEIGHBOURS: usize = 12;

pub fn draw(request: &PageRequest, game: &LoadedGame) -> Markup {
    let scored = game.record.scored_rounds().len();
    let number = request
        .route
        .round
        .filter(|number| (1..=scored).contains(number));
    html! {
        @if request.is_keeper() { (notices::latest(request)) }
        @if let Some(number) = number {
            @if let (Some(seat), true) = (request.route.seat, request.is_keeper()) {
                (entry::correction(request, game, number, seat))
            }
            (arithmetic(request, game, number))
            section.card {
                p.state { "Totals: " (view::game::totals(game)) "." }
                @if let Some(outcome) = view::game::outcome(game) { p.state { "The game is over. " (outcome) } }
            }
        } @else {
            section.card { p { "That " (game.record.kind().round_noun()) " has not been scored." } }
        }
        a.button href=(request.href(Screen::Game)) { "Back to the game" }
    }
}

/// Each score of a scored round with its reason, and the way to the other rounds.
pub fn arithmetic(request: &PageRequest, game: &LoadedGame, number: usize) -> Markup {
    let Some((_, _, tally)) = game.scored_rounds().find(|&(own, ..)| own == number) else {
        return html! {};
    };
    let setup = game.setup();
    let here = request.route.to_round(number);
    html! {
        section.card {
            h3 { (setup.kind().round_title()) " " (number) }
            ul.reasons {
                @for scored in setup.sides().filter_map(|side| tally.score_of(side.id)) {
                    @let name = setup.side_name(scored.seat);
                    @let reason = view::game::cell_in_words(game, number, scored.seat);
                    li {
                        span { b { (name) } " " small { (reason.unwrap_or_default()) } }
                        " " b { (format!("{:+}", scored.score)) } " "
                        @if request.is_keeper() { (correct(game, here, number, scored.seat)) }
                    }
                }
            }
            (other_rounds(request, game, number))
        }
    }
}

/// A link for each cell of a side.
fn correct(game: &LoadedGame, here: Route, number: usize, side: SeatId) -> Markup {
    let mut seats = game.record.seats_with_cells(number);
    seats.retain(|&seat| game.setup().first_of_side(seat) == side);
    html! {
        @for &seat in &seats {
            @let label = format!("Correct {}", game.record.owner(number, seat));
            a.button href=(here.with_seat(seat).href()) aria-label=(label) {
                @if seats.len() > 1 { (label) } @else { "Correct" }
            }
        }
    }
}

fn other_rounds(request: &PageRequest, game: &LoadedGame, shown: usize) -> Markup {
    let last = game.record.scored_rounds().len();
    let is_offered =
        |&number: &usize| number.abs_diff(shown) <= NEIGHBOURS || number == 1 || number == last;
    let title = game.record.kind().round_title();
    html! {
        @if last > 1 {
            nav.rounds aria-label={ (title) "s" } {
                @for number in (1..=last).filter(is_offered) {
                    a href=(request.route.to_round(number).href())
                        aria-label={ (title) " " (number) }
                        aria-current=[(number == shown).then_some("true")] { (number) }
                }
            }
        }
    }
}
