//! The pad of one game: totals and places first, and then how they came about.

use maud::{Markup, html};
use uuid::Uuid;

use super::controls::Form;
use super::{PageRequest, board, entry, notices, round};
use crate::app::{Direction, Seen};
use crate::rules::{Kind, LoadedGame, Status};
use crate::serve::bgstats;
use crate::serve::route::{Route, Screen};
use crate::serve::steps::Step;
use crate::view::chart::{Chart, Race};
use crate::view::page::{Block, Section};
use crate::view::score_table::ScoreTable;
use crate::view::{self, html::card};

/// A longer game shows only its latest rounds. The rest are a tap away.
const ROUNDS_SHOWN: usize = 60;

pub fn none_yet() -> Markup {
    html! {
        section.card.waiting {
            h2 { "No game yet" }
            p { "The score will be here as soon as one starts." }
        }
    }
}

pub fn draw(request: &PageRequest, seen: &Seen) -> Markup {
    let game = &seen.game;
    let scored = game.record.scored_rounds().len();
    html! {
        @if request.is_keeper() && game.is_playing() {
            (keeping(request, game))
        } @else {
            @if request.is_keeper() { (notices::latest(request)) }
            section.card.standing {
                @if let Some(outcome) = view::game::outcome(game) { h2.outcome { (outcome) } }
                (board::by_place(game))
                (state(game))
                @if !game.is_playing() { (afterwards(request, game)) }
            }
        }
        @if scored > 0 {
            div.last-round { (round::arithmetic(request, game, scored)) }
        }
        @if !game.record.rounds.is_empty() {
            div.paper { (paper(game)) }
        }
        @if scored > 0 {
            div.race { (race(game)) }
        }
        @if let Some(note) = &game.setup().note { p.note.remark { (note) } }
    }
}

fn paper(game: &LoadedGame) -> Markup {
    let table = ScoreTable::latest(game, ROUNDS_SHOWN);
    card(&Section::new("The pad", Block::Scores(table)))
}

fn race(game: &LoadedGame) -> Markup {
    let chart = Chart::Race(Race::of(game));
    card(&Section::new("The race", Block::Chart(chart)))
}

fn keeping(request: &PageRequest, game: &LoadedGame) -> Markup {
    let seat = request.route.seat.or_else(|| entry::next_seat(game));
    let number = game.record.round_number();
    let is_by_player = entry::is_by_player(game, number);
    html! {
        (board::by_seat(game, if is_by_player { seat } else { None }))
        (notices::latest(request))
        @if let Some(seat) = seat { (entry::draw(request, game, number, seat)) }
        @if game.tally.opener.is_some() { section.card { (state(game)) } }
    }
}

/// Which round it is, who opens it, and what is at stake.
fn state(game: &LoadedGame) -> Markup {
    if !game.is_playing() {
        return html! {};
    }
    let kind = game.record.kind();
    let opens = if kind.has_dealer() {
        "deals"
    } else {
        "goes first"
    };
    let opener = game.tally.opener.map(|opener| match kind {
        Kind::Blocks => view::blocks::dealer(game, opener),
        Kind::Superior | Kind::Other => game.setup().name(opener.seat).to_owned(),
    });
    html! {
        div.state {
            p { b {
                (kind.round_title()) " " (game.record.round_number())
                @if let Some(opener) = opener { " · " (opener) " " (opens) }
            } }
            @for need in view::blocks::needs(game) { p { (need) } }
        }
    }
}

/// What can be done with a game that is over.
fn afterwards(request: &PageRequest, game: &LoadedGame) -> Markup {
    let last_change = request.next_change(Direction::Undo);
    let counts = game.tally.status == Status::Finished && game.winners().next().is_some();
    html! {
        div.afterwards {
            @if request.is_keeper() {
                div #next-game data-live { (rematch(request)) }
                a.button href=(Route::new(Screen::New, None).href()) { "New game" }
            }
            @if counts {
                a.button.bgstats rel="noreferrer" target="_blank"
                    href=(bgstats::link(game, last_change.map(|change| change.made_at))) {
                    "Send to BG Stats"
                }
            }
        }
    }
}

/// The button for a rematch, or the way to one that somebody has started already.
pub fn rematch(request: &PageRequest) -> Markup {
    let Some(Seen { game, .. }) = &request.seen else {
        return html! {};
    };
    if let Some(next) = request.open.iter().find(|next| is_rematch_of(game, next)) {
        let href = Route::of_game(next.id).href();
        return html! { a.button.main href=(href) { "Go to the rematch" } };
    }
    // Two scorekeepers who tap at once then ask for the same game, and only one starts.
    let uuid = Uuid::new_v5(&request.nonce, game.setup().uuid.as_bytes());
    let form = Form::new(request, Step::Rematch).starting(uuid);
    form.draw(html! { button.main { "Rematch" } })
}

fn is_rematch_of(old: &LoadedGame, next: &LoadedGame) -> bool {
    let players =
        |game: &LoadedGame| Vec::from_iter(game.setup().playing().map(|seat| seat.player));
    next.id > old.id && next.setup().title() == old.setup().title() && players(next) == players(old)
}
