//! Totals and places: large for those who watch, and as a row of seats for the scorekeeper.

use maud::{Markup, html};

use crate::rules::Cell;
use crate::rules::{LoadedGame, Seat, SeatId, Standing};
use crate::serve::route::Route;
use crate::view;
use crate::words::ordinal;

/// With more players than this, the rows are set closer, and in two columns on a television.
const MOST_ROOMY_PLAYERS: usize = 6;

/// The best first. Each has the colour of their line in the chart.
pub fn by_place(game: &LoadedGame) -> Markup {
    let mut players: Vec<_> = game.players().enumerate().collect();
    players.sort_by_key(|(_, (_, standing))| standing.place);
    html! {
        ol.board.crowded[players.len() > MOST_ROOMY_PLAYERS] aria-label="Totals" {
            @for (position, (seat, standing)) in players {
                li class={ "series-" (position % view::html::charts::MOST_LINES) } {
                    (row(game, seat, standing))
                }
            }
        }
    }
}

fn row(game: &LoadedGame, seat: &Seat, standing: &Standing) -> Markup {
    let is_ranked = game.has_points() || !game.is_playing();
    let dealer = game.under_way().and_then(|round| round.dealer);
    let latest = so_far(game, seat.id).or_else(|| last_score(game, seat.id));
    html! {
        span.place { @if is_ranked { (ordinal(standing.place)) } }
        span.who {
            b { (view::score_table::player_title(seat)) }
            @if dealer.is_some_and(|dealer| dealer.seat == seat.id) { " " span.deals { "deals" } }
            " "
            small { (latest.unwrap_or_default()) }
        }
        " "
        span.total { @if game.has_points() || game.is_playing() { (standing.total) } }
        @if let Some(target) = game.setup().target {
            progress max=(target) value=(standing.total.max(0)) aria-hidden="true" {}
        }
    }
}

/// In seat order. A tap on one turns to that player's entry.
pub fn by_seat(game: &LoadedGame, chosen: Option<SeatId>) -> Markup {
    html! {
        nav.seats aria-label="Players" {
            @for (seat, standing) in game.players().filter(|(seat, _)| !seat.left) {
                a href=(Route::of_game(game.id).with_seat(seat.id).href())
                    aria-current=[(chosen == Some(seat.id)).then_some("true")] {
                    span { (seat.name) } " "
                    b { (standing.total) } " "
                    small {
                        @if let Some(entry) = short_entry(game, seat.id) { (entry) }
                        @else if game.has_points() { (ordinal(standing.place)) }
                    }
                }
            }
        }
    }
}

/// `bid 4/5, won 2`, in the round under way.
fn so_far(game: &LoadedGame, seat: SeatId) -> Option<String> {
    match &game.under_way()?.part(seat)?.cell {
        Cell::Bid(bid) => Some(format!("bid {bid}")),
        Cell::Counting(bid, wins) | Cell::Won(bid, wins) => Some(format!("bid {bid}, won {wins}")),
        Cell::PileSoFar(pile) => Some(format!("pile {pile}")),
        cell => view::game::reason(game.setup(), seat, cell),
    }
}

fn short_entry(game: &LoadedGame, seat: SeatId) -> Option<String> {
    match &game.under_way()?.part(seat)?.cell {
        Cell::Score(score) => Some(format!("{score:+}")),
        cell => cell.notation(),
    }
}

/// `+20 in round 3`, between rounds.
fn last_score(game: &LoadedGame, seat: SeatId) -> Option<String> {
    let (number, _, tally) = game.rounds().last()?;
    let score = tally.score_of(seat)?.score;
    let noun = game.record.kind().round_noun();
    Some(format!("{score:+} in {noun} {number}"))
}
