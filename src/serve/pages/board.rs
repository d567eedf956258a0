//! Totals and places: large for those who watch, and as a row of seats for the scorekeeper.

use maud::{Markup, html};

use crate::rules::blocks::{self, Referee};
use crate::rules::{LoadedGame, Round, Seat, SeatId, Standing};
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
    let latest = so_far(game, seat.id).or_else(|| last_score(game, seat.id));
    html! {
        span.place { @if is_ranked { (ordinal(standing.place)) } }
        span.who {
            b { (view::score_table::player_title(seat)) }
            @if deals(game, seat.id) { " " span.deals { "deals" } }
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

fn deals(game: &LoadedGame, seat: SeatId) -> bool {
    let dealer = match game.record.open_round() {
        Some(Round::Blocks(round)) => referee(game, round).and_then(|referee| referee.dealer),
        _ => None,
    };
    let is_dealer = dealer.or(game.tally.opener).map(|dealer| dealer.seat) == Some(seat);
    is_dealer && game.is_playing() && game.record.kind().has_dealer()
}

/// Only where challenges are being logged.
fn referee<'a>(game: &'a LoadedGame, round: &'a blocks::Round) -> Option<Referee<'a>> {
    if round.log.is_empty() {
        return None;
    }
    Referee::replay(game.setup(), round, game.tally.opener).ok()
}

/// `bid 4/5, won 2`, in the round under way.
fn so_far(game: &LoadedGame, seat: SeatId) -> Option<String> {
    let round = game.record.open_round()?;
    if let Some(score) = round.given_score(seat) {
        return Some(format!("scores {score}"));
    }
    match round {
        Round::Blocks(round) => {
            let entry = round.entry(seat)?;
            let logged = referee(game, round).map(|referee| referee.wins(seat));
            let bid = entry.bid.map(|bid| format!("bid {bid}"));
            let won = entry.won.or(logged).map(|won| format!("won {won}"));
            Some(Vec::from_iter(bid.into_iter().chain(won)).join(", "))
        }
        Round::Superior(_) if round.has_entry_from(seat) => {
            view::game::reason(game.setup(), round, seat)
        }
        Round::Superior(bout) => {
            let logged = view::superior::pile_so_far(game.setup(), bout, seat);
            Some(format!("pile {}", logged?))
        }
        Round::Scores(_) => None,
    }
}

/// `+20 in round 3`, between rounds.
fn last_score(game: &LoadedGame, seat: SeatId) -> Option<String> {
    let (number, _, tally) = game.rounds().last()?;
    let score = tally.score_of(seat)?.score;
    let noun = game.record.kind().round_noun();
    Some(format!("{score:+} in {noun} {number}"))
}

fn short_entry(game: &LoadedGame, seat: SeatId) -> Option<String> {
    let round = game.record.open_round()?;
    let score = round.given_score(seat).map(|score| format!("{score:+}"));
    score.or_else(|| round.notation(seat))
}
