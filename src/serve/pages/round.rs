//! One round: the arithmetic of each score, and for the scorekeeper the way to correct it.

use maud::{Markup, html};

use super::{PageRequest, entry, notices};
use crate::rules::LoadedGame;
use crate::serve::route::Screen;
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
        } @else {
            section.card { p { "That " (game.record.kind().round_noun()) " has not been scored." } }
        }
        a.button href=(request.href(Screen::Game)) { "Back to the game" }
    }
}

/// Each score of a scored round with its reason, and the way to the other rounds.
pub fn arithmetic(request: &PageRequest, game: &LoadedGame, number: usize) -> Markup {
    let Some((_, round, tally)) = game.scored_rounds().find(|&(own, ..)| own == number) else {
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
                    @let reason = view::game::cell_in_words(setup, scored.seat, &round.cell(scored.seat));
                    li {
                        span { b { (name) } " " small { (reason.unwrap_or_default()) } }
                        " " b { (format!("{:+}", scored.score)) } " "
                        @if request.is_keeper() {
                            a.button href=(here.with_seat(scored.seat).href())
                                aria-label={ "Correct " (name) } { "Correct" }
                        }
                    }
                }
            }
            (other_rounds(request, game, number))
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
