//! Totals and places: large for those who watch, and as a row of seats for the scorekeeper.

use maud::{Markup, html};

use crate::rules::{Cell, LoadedGame, Seat, SeatId, Standing};
use crate::serve::route::{Route, Screen};
use crate::view;
use crate::view::names::cut_apart;
use crate::words::ordinal;

/// With more players than this, the rows are set closer, and in two columns on a television.
pub const MOST_ROOMY_PLAYERS: usize = 6;

/// On a small phone. A name in the row of seats may take two lines.
const LETTERS_ACROSS: usize = 36;

/// The best first. Each has the colour of their line in the chart.
pub fn by_place(game: &LoadedGame) -> Markup {
    let mut players: Vec<_> = game.sides().enumerate().collect();
    players.sort_by_key(|(_, (_, standing))| standing.place);
    let is_crowded = players.len() > MOST_ROOMY_PLAYERS;
    let rows = players.len().div_ceil(if is_crowded { 2 } else { 1 });
    html! {
        ol.board.crowded[is_crowded].{ "rows-" (rows) } aria-label="Totals" {
            @for (position, (seat, standing)) in players {
                li class={ "series-" (position % view::html::charts::MOST_LINES) } {
                    (row(game, seat, standing))
                }
            }
        }
    }
}

fn row(game: &LoadedGame, seat: &Seat, standing: &Standing) -> Markup {
    let is_ranked = game.record.has_points() || !game.is_playing();
    let setup = game.setup();
    let dealer = game.under_way().and_then(|round| round.dealer);
    let dealer = dealer.filter(|dealer| setup.first_of_side(dealer.seat) == seat.id);
    let entry = game
        .under_way()
        .and_then(|round| view::game::side_in_words(game, round.number, seat.id));
    let latest = entry.or_else(|| last_score(game, seat.id));
    let need = view::game::need(game, seat.id).into_iter().next();
    html! {
        span.place { @if is_ranked { (ordinal(standing.place)) } }
        span.who {
            span.named {
                b { (view::score_table::player_title(game.setup(), seat)) }
                @if let Some(dealer) = dealer {
                    " " span.deals { @if setup.has_sides() { (setup.name(dealer.seat)) " " } "deals" }
                }
            }
            " "
            small {
                span.entered { (latest.unwrap_or_default()) }
                @if let Some(bags) = view::game::bags(game, standing) { " " span { (bags) } }
                @if let Some(need) = need { " " span.need { (need) } }
            }
        }
        " "
        span.total { @if game.record.has_points() || game.is_playing() { (standing.total) } }
        @if let Some(target) = game.setup().target {
            progress max=(target) value=(standing.total.max(0)) aria-hidden="true" {}
        }
    }
}

/// In seat order. A tap on one chooses the player whom this phone enters for.
pub fn by_seat(game: &LoadedGame, here: Route) -> Markup {
    let number = game.record.round_number();
    let with_cells = game.record.seats_with_cells(number);
    let is_shown = |seat: &Seat| {
        !seat.left && (with_cells.contains(&seat.id) || game.setup().is_first_of_side(seat))
    };
    let shown = Vec::from_iter(game.players().filter(|(seat, _)| is_shown(seat)));
    let names = Vec::from_iter(
        shown
            .iter()
            .map(|(seat, _)| game.record.owner(number, seat.id)),
    );
    let names = cut_apart(
        &names,
        2 * LETTERS_ACROSS / shown.len().clamp(1, MOST_ROOMY_PLAYERS),
    );
    html! {
        nav.seats aria-label="Players" {
            @for ((seat, standing), name) in shown.into_iter().zip(names) {
                @let choice = Route { me: Some(seat.player), ..here.to(Screen::Game) };
                a href=(choice.href()) data-player=(seat.player)
                    aria-current=[(here.seat == Some(seat.id)).then_some("true")] {
                    span { (name) } " "
                    b { (standing.total) } " "
                    small {
                        @if let Some(entry) = short_entry(game, seat.id) { (entry) }
                        @else if game.record.has_points() { (ordinal(standing.place)) }
                    }
                    " " @if let Some(bags) = view::game::bags(game, standing) { small { (bags) } " " }
                    small.need { (view::game::need(game, seat.id).pop().unwrap_or_default()) }
                }
            }
        }
    }
}

fn short_entry(game: &LoadedGame, seat: SeatId) -> Option<String> {
    let Some(part) = game.under_way()?.part(seat) else {
        return Some("sits out".to_owned());
    };
    match part.cell {
        Cell::Bid(bid) if bid.cards().is_none() => Some(bid.in_words()),
        Cell::Bid(bid) => Some(bid.to_string().replace('/', " on ")),
        Cell::Counting(bid, won) | Cell::Won(bid, won) => {
            Some(format!("won {won} of {}", bid.wins()))
        }
        ref cell => cell
            .score(game.setup(), seat)
            .map(|score| format!("{score:+}")),
    }
}

/// `+20 in round 3`, between rounds.
fn last_score(game: &LoadedGame, seat: SeatId) -> Option<String> {
    let (number, _, tally) = game.rounds().last()?;
    let score = tally.score_of(seat)?.score;
    let noun = game.record.kind().round_noun();
    Some(format!("{score:+} in {noun} {number}"))
}
