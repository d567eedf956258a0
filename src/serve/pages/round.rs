//! One round: the arithmetic of each score, and for the scorekeeper the way to correct it.

use maud::{Markup, html};

use super::{Visit, entry, notices};
use crate::app::Seen;
use crate::rules::Pad;
use crate::serve::place::Place;
use crate::view;

/// How many rounds on each side of this one are a tap away.
const NEIGHBOURS: usize = 12;

pub fn draw(visit: &Visit, seen: &Seen) -> Markup {
    let pad = &seen.pad;
    let scored = pad.game.scored_rounds().len();
    let number = visit
        .place
        .round
        .filter(|number| (1..=scored).contains(number));
    html! {
        @if visit.is_keeper() { (notices::latest(visit)) }
        @if let Some(number) = number {
            @if let (Some(seat), true) = (visit.place.seat, visit.is_keeper()) {
                (entry::draw(visit, pad, number, seat))
            }
            (arithmetic(visit, pad, number))
        } @else {
            section.card { p { "That " (pad.game.kind().round_noun()) " has not been scored." } }
        }
        a.button href=(Place::of_game(pad.id).href()) { "Back to the game" }
    }
}

/// Each score of a scored round with its reason, and the way to the other rounds.
pub fn arithmetic(visit: &Visit, pad: &Pad, number: usize) -> Markup {
    let Some((_, round, tally)) = pad.scored_rounds().find(|&(own, ..)| own == number) else {
        return html! {};
    };
    let setup = pad.setup();
    let here = Place::of_round(pad.id, number);
    html! {
        section.card {
            h3 { (setup.kind().round_title()) " " (number) }
            ul.reasons {
                @for scored in &tally.scores {
                    @let name = setup.name(scored.seat);
                    @let reason = view::game::reason(setup, round, scored.seat);
                    li {
                        span { b { (name) } " " small { (reason.unwrap_or_default()) } }
                        " " b { (format!("{:+}", scored.score)) } " "
                        @if visit.is_keeper() {
                            a.button href=(here.with_seat(scored.seat).href())
                                aria-label={ "Correct " (name) } { "Correct" }
                        }
                    }
                }
            }
            (other_rounds(pad, number))
        }
    }
}

fn other_rounds(pad: &Pad, shown: usize) -> Markup {
    let last = pad.game.scored_rounds().len();
    let is_offered =
        |&number: &usize| number.abs_diff(shown) <= NEIGHBOURS || number == 1 || number == last;
    let title = pad.game.kind().round_title();
    html! {
        @if last > 1 {
            nav.rounds aria-label={ (title) "s" } {
                @for number in (1..=last).filter(is_offered) {
                    a href=(Place::of_round(pad.id, number).href())
                        aria-label={ (title) " " (number) }
                        aria-current=[(number == shown).then_some("true")] { (number) }
                }
            }
        }
    }
}
