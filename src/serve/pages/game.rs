//! The pad of one game: totals and places first, and then how they came about.

use maud::{Markup, html};
use uuid::Uuid;

use super::controls::Form;
use super::{Visit, board, entry, notices, round};
use crate::app::{Direction, Seen};
use crate::rules::{Kind, Pad, Status};
use crate::serve::bgstats;
use crate::serve::place::{Place, Screen};
use crate::serve::steps::Step;
use crate::view::chart::{Chart, Race};
use crate::view::pad::PadTable;
use crate::view::page::{Block, Section};
use crate::view::{self, html::card};

/// A longer game shows only its latest rounds. The rest are a tap away.
const ROUNDS_ON_THE_PAD: usize = 60;

pub fn none_yet() -> Markup {
    html! {
        section.card.waiting {
            h2 { "No game yet" }
            p { "The score will be here as soon as one starts." }
        }
    }
}

pub fn draw(visit: &Visit, seen: &Seen) -> Markup {
    let pad = &seen.pad;
    let scored = pad.game.scored_rounds().len();
    html! {
        @if visit.is_keeper() && pad.is_playing() {
            (keeping(visit, pad))
        } @else {
            @if visit.is_keeper() { (notices::latest(visit)) }
            section.card.standing {
                @if let Some(outcome) = view::game::outcome(pad) { h2.outcome { (outcome) } }
                (board::by_place(pad))
                (state(pad))
                @if !pad.is_playing() { (afterwards(visit, pad)) }
            }
        }
        @if scored > 0 {
            div.last-round { (round::arithmetic(visit, pad, scored)) }
        }
        @if !pad.game.rounds.is_empty() {
            div.paper { (paper(pad)) }
        }
        @if scored > 0 {
            div.race { (race(pad)) }
        }
        @if let Some(note) = &pad.setup().note { p.note.remark { (note) } }
    }
}

fn paper(pad: &Pad) -> Markup {
    let table = PadTable::latest(pad, ROUNDS_ON_THE_PAD);
    card(&Section::new("The pad", Block::Pad(table)))
}

fn race(pad: &Pad) -> Markup {
    let chart = Chart::Race(Race::of(pad));
    card(&Section::new("The race", Block::Chart(chart)))
}

fn keeping(visit: &Visit, pad: &Pad) -> Markup {
    let seat = visit.place.seat.or_else(|| entry::next_seat(pad));
    let number = pad.game.round_number();
    let is_by_player = entry::is_by_player(pad, number);
    html! {
        (board::by_seat(pad, if is_by_player { seat } else { None }))
        (notices::latest(visit))
        @if let Some(seat) = seat { (entry::draw(visit, pad, number, seat)) }
        @if pad.tally.opener.is_some() { section.card { (state(pad)) } }
    }
}

/// Which round it is, who opens it, and what is at stake.
fn state(pad: &Pad) -> Markup {
    if !pad.is_playing() {
        return html! {};
    }
    let kind = pad.game.kind();
    let opens = if kind.has_dealer() {
        "deals"
    } else {
        "goes first"
    };
    let opener = pad.tally.opener.map(|opener| match kind {
        Kind::Blocks => view::blocks::dealer(pad, opener),
        Kind::Superior | Kind::Other => pad.setup().name(opener.seat).to_owned(),
    });
    html! {
        div.state {
            p { b {
                (kind.round_title()) " " (pad.game.round_number())
                @if let Some(opener) = opener { " · " (opener) " " (opens) }
            } }
            @for need in view::blocks::needs(pad) { p { (need) } }
        }
    }
}

/// What can be done with a game that is over.
fn afterwards(visit: &Visit, pad: &Pad) -> Markup {
    let last_change = visit.next_change(Direction::Undo);
    let counts = pad.tally.status == Status::Finished && pad.winners().next().is_some();
    html! {
        div.afterwards {
            @if visit.is_keeper() {
                div #next-game data-live { (rematch(visit)) }
                a.button href=(Place::new(Screen::New, None).href()) { "New game" }
            }
            @if counts {
                a.button.bgstats rel="noreferrer" target="_blank"
                    href=(bgstats::link(pad, last_change.map(|change| change.made_at))) {
                    "Send to BG Stats"
                }
            }
        }
    }
}

/// The button for a rematch, or the way to one that somebody has started already.
pub fn rematch(visit: &Visit) -> Markup {
    let Some(Seen { pad, .. }) = &visit.seen else {
        return html! {};
    };
    if let Some(next) = visit.open.iter().find(|next| is_rematch_of(pad, next)) {
        let href = Place::of_game(next.id).href();
        return html! { a.button.main href=(href) { "Go to the rematch" } };
    }
    // Two scorekeepers who tap at once then ask for the same game, and only one starts.
    let uuid = Uuid::new_v5(&visit.nonce, pad.setup().uuid.as_bytes());
    let form = Form::new(visit, Step::Rematch).starting(uuid);
    form.draw(html! { button.main { "Rematch" } })
}

fn is_rematch_of(old: &Pad, next: &Pad) -> bool {
    let players = |pad: &Pad| Vec::from_iter(pad.setup().playing().map(|seat| seat.player));
    next.id > old.id && next.setup().title() == old.setup().title() && players(next) == players(old)
}
