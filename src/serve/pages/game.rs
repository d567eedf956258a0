//! The pad of one game: totals and places first, and then how they came about.

use maud::{Markup, html};

use super::{PageRequest, board, entry, notices, rematch, round};
use crate::app::Direction;
use crate::hint::Hint;
use crate::rules::{LoadedGame, OpenRound, Status};
use crate::serve::bgstats;
use crate::serve::route::Screen;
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

pub fn draw(request: &PageRequest, game: &LoadedGame) -> Markup {
    let scored = game.record.scored_rounds().len();
    html! {
        @if let (true, Some(round)) = (request.is_keeper(), game.under_way()) {
            (keeping(request, game, round))
        } @else {
            @if request.is_keeper() { (notices::latest(request)) }
            section.card.standing {
                @if let Some(outcome) = view::game::outcome(game) { h2.outcome { (outcome) } }
                (board::by_place(game))
                @if let Some(round) = game.under_way() {
                    p.state {
                        (view::game::round_and_dealer(game, round))
                        @for note in &round.notes { " · " (note) }
                    }
                }
                @if !game.is_playing() { (afterwards(request, game)) }
            }
        }
        @if scored > 0 {
            div.last-round { (round::arithmetic(request, game, scored)) }
        }
        @if !game.record.rounds.is_empty() {
            div.paper.crowded[game.setup().seats.len() > board::MOST_ROOMY_PLAYERS] { (paper(game)) }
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

fn keeping(request: &PageRequest, game: &LoadedGame, round: &OpenRound) -> Markup {
    html! {
        (board::by_seat(game, request.route))
        (notices::latest(request))
        (entry::under_way(request, game, round))
    }
}

/// What can be done with a game that is over.
fn afterwards(request: &PageRequest, game: &LoadedGame) -> Markup {
    let last_change = request.next_change(Direction::Undo);
    let counts = game.tally.status == Status::Finished && game.winners().next().is_some();
    html! {
        div.afterwards {
            @if request.is_keeper() {
                (rematch::draw(request))
                a.button href=(request.href(Screen::New)) { "New game" }
                @if game.record.can_be_played_off(&game.tally) { (notices::hint(request, &Hint::PlayOff)) }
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
